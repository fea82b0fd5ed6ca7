// What a library of kernels, built by a stand-in's compiler, shares with the device that runs it.
// This text is C, and is also the start of every such library's C++.

#ifndef STANDIN_KERNEL_ABI_H
#define STANDIN_KERNEL_ABI_H

typedef struct {
  unsigned x, y, z;
} standin_index_t;

// What the running thread sees. The device sets it, and runs one thread at a time.
typedef struct {
  standin_index_t thread, group, group_size, grid_size;
  // Each barrier in the source passes an address of its own, which holds its line.
  void (*barrier)(const int *site);
  void (*set_condition)(unsigned long long handle, unsigned value);
  unsigned long long (*read_clock)(void);
} standin_registers_t;

typedef struct {
  unsigned size, alignment;
} standin_parameter_t;

typedef struct {
  const char *name;
  void (*entry)(void);
  // Calls `entry` with the values that `arguments` point to.
  void (*call)(void (*entry)(void), void *const *arguments);
  const standin_parameter_t *parameters;  // ended by one of size 0
  unsigned max_threads;
  char *shared, *shared_end;
  standin_registers_t *registers;
} standin_entry_t;

// A library exports one, as `standin_image`.
typedef struct {
  const char *architecture;
  int compiler_major;
  const standin_entry_t *entries;  // ended by one with no name
} standin_image_t;

#endif  // STANDIN_KERNEL_ABI_H
