// What the compiler produces and the executor runs: thunks, kernels and a signature, as plain data.

#ifndef FERRY_EXEC_PLAN_H
#define FERRY_EXEC_PLAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"
#include "exec/scalar.h"
#include "ferry/custom_call.h"
#include "ferry/executable.h"
#include "ferry/saved.h"
#include "ferry/target.h"

// A call's buffers are numbered: these two, then the arguments, then the results.
enum {
  FERRY_BUFFER_TEMPORARIES,  // the frame's arena
  FERRY_BUFFER_CONSTANTS,    // never written
  FERRY_BUFFER_FIRST_ARGUMENT,
};

// A range of one of a call's buffers. Never empty.
typedef struct ferry_slice {
  uint32_t buffer;
  uint64_t offset;
  uint64_t length;
} ferry_slice_t;

// A kernel's operand. The slices that commands read and write give a graph its edges.
typedef struct ferry_operand {
  ferry_slice_t slice;
  bool written;  // and perhaps read too
} ferry_operand_t;

// A scalar that moves between the low bytes of a host register and a slice of up to 8 bytes.
// A readback clears the register's other bytes.
typedef struct ferry_transfer {
  uint32_t reg;
  ferry_slice_t slice;
} ferry_transfer_t;

// Of computations within computations, and of attributes within attributes.
enum { FERRY_MAX_CALL_DEPTH = 16 };

// An operand or a result of a custom call.
typedef struct ferry_plan_tensor {
  ferry_tensor_info_t info;  // its name is ""
  const int64_t *layout;     // its `rank` dimensions, from the one that varies fastest
  ferry_slice_t slice;       // empty if the tensor is; a result may have that of an operand
} ferry_plan_tensor_t;

typedef FERRY_LIST(ferry_plan_tensor_t) ferry_plan_tensors_t;

// A function that a custom call's handler may invoke.
typedef struct ferry_computation {
  const char *name;
  const char *text;  // a StableHLO module whose @main it is
  // Has the signature. Its own arena is empty, since the outermost plan's owns it too.
  const struct ferry_plan *plan;
} ferry_plan_computation_t;

typedef struct ferry_plan_call {
  const char *target;
  // A dictionary. The `data` of a list or a dictionary is an array of ferry_attr_t.
  ferry_attr_t attributes;
  ferry_plan_tensors_t operands;
  ferry_plan_tensors_t results;
  FERRY_LIST(ferry_plan_computation_t) computations;
  // The entries of the plan's sites that pay for a host handler's round trip, and for all that its
  // computations make.
  uint32_t site;
  uint32_t computation_site;
  bool has_effect;  // such calls run in their order, though they share no memory
} ferry_plan_call_t;

typedef enum ferry_thunk_kind {
  FERRY_THUNK_DISPATCH,
  FERRY_THUNK_COPY,
  FERRY_THUNK_FILL,
  FERRY_THUNK_SCALAR,    // host scalar code
  FERRY_THUNK_UPLOAD,    // queue-ordered updates from host registers; no wait
  FERRY_THUNK_READBACK,  // copies to host registers that share one wait: a round trip
  // Commands or host work, by the kind of handler that it is given when it is loaded.
  FERRY_THUNK_CUSTOM_CALL,
  // Runs its body while the register is not 0. Earlier thunks set that for the first test, and the
  // body for each later one.
  FERRY_THUNK_WHILE,
  FERRY_THUNK_CASE,  // runs the body that the register numbers, or else the last
  // The same two as commands, which look at the slice. Their bodies hold nothing but commands,
  // so a custom call in one needs a device handler.
  FERRY_THUNK_DEVICE_WHILE,
  FERRY_THUNK_DEVICE_CASE,
  // Runs its first body a batch of times and then its second once, until the register is 0.
  FERRY_THUNK_BATCHES,
} ferry_thunk_kind_t;

typedef struct ferry_thunk ferry_thunk_t;
typedef FERRY_LIST(ferry_thunk_t) ferry_thunks_t;

struct ferry_thunk {
  ferry_thunk_kind_t kind;
  const char *location;  // the source line that it came from
  union {
    struct {
      uint32_t kernel;
      FERRY_LIST(ferry_operand_t) operands;
      const char *name;  // in traces: its operations
      // Also for traces. Empty; or within an operand, the flag of 1 byte without which the kernel
      // does nothing, or the tally of 8 of the loop that it is.
      ferry_slice_t probe;
    } dispatch;
    struct {
      ferry_slice_t source, destination;  // equally long, and disjoint
    } copy;
    struct {
      ferry_slice_t destination;
      uint64_t pattern;
      uint32_t pattern_size;  // 1, 2, 4 or 8
    } fill;
    FERRY_LIST(ferry_instruction_t) scalar;
    struct {
      FERRY_LIST(ferry_transfer_t) scalars;
      uint32_t site;  // for a readback: the entry of the plan's sites that pays for it
      bool steers;    // and whether an entry of its controls does too
      uint32_t control;
    } transfer;
    const ferry_plan_call_t *call;
    struct {
      ferry_transfer_t selector;
      uint32_t index;  // in the plan's controls
      FERRY_LIST(ferry_thunks_t) bodies;
    } control;
  };
};

// Built kernels, in the form that the target's dialect names.
typedef struct ferry_plan_library {
  const void *data;
  size_t size;
} ferry_plan_library_t;

typedef struct ferry_plan_kernel {
  const char *symbol;
  uint32_t library;
  uint32_t workgroups;     // at least 1; work too small to share out has exactly 1
  uint64_t scratch_bytes;  // for each running workgroup
  bool needs_f64;          // said only of GPU kernels
} ferry_plan_kernel_t;

// Kernels that a driver would otherwise build for itself.
typedef struct ferry_driver_library {
  const char *name;
  ferry_plan_library_t code;
} ferry_driver_library_t;

// How a program came to be. A computation's plan leaves this zeroed.
typedef struct ferry_origin {
  ferry_build_info_t build;
  ferry_dialect_t dialect;
  uint32_t workgroup_size;
  bool is_likeness;         // it was placed as for another device
  const char *source_name;  // with which some locations start; may be NULL
  // Only a file has use for these and for `build.compiler`. A plan that came from one has them, and
  // the compiler's has a function that adds them when it is saved, under ferry_arena_run.
  FERRY_LIST(ferry_driver_library_t) driver_libraries;
  void (*complete)(struct ferry_origin *origin, ferry_arena_t *arena, bool steers);
} ferry_origin_t;

typedef struct ferry_plan {
  ferry_arena_t arena;  // owns everything below

  ferry_origin_t origin;
  FERRY_LIST(ferry_tensor_info_t) arguments;
  FERRY_LIST(ferry_tensor_info_t) results;
  uint64_t temporary_bytes;
  FERRY_LIST(uint8_t) constants;   // the contents of FERRY_BUFFER_CONSTANTS
  FERRY_LIST(uint64_t) registers;  // the host registers' values when a call starts

  FERRY_LIST(ferry_plan_library_t) libraries;
  FERRY_LIST(ferry_plan_kernel_t) kernels;
  FERRY_LIST(ferry_site_t) sites;        // distinct, with counts of 0
  FERRY_LIST(ferry_control_t) controls;  // with counts of 0
  // Where the device counts the iterations that the host does not see: 8 bytes for each control,
  // which the thunks clear. Empty if the host sees them all.
  ferry_slice_t tallies;
  ferry_thunks_t thunks;
} ferry_plan_t;

static inline ferry_slice_t ferry_plan_tally(const ferry_plan_t *plan, uint32_t control) {
  return (ferry_slice_t){plan->tallies.buffer, plan->tallies.offset + control * sizeof(uint64_t),
                         sizeof(uint64_t)};
}

// Counts the arguments, and then the results.
static inline const ferry_tensor_info_t *ferry_plan_tensor_info(const ferry_plan_t *plan,
                                                                size_t index) {
  size_t arguments = plan->arguments.count;
  return index < arguments ? &plan->arguments.items[index]
                           : &plan->results.items[index - arguments];
}

static inline bool ferry_strategy_is_on_device(ferry_strategy_t strategy) {
  return strategy != FERRY_STRATEGY_HOST && strategy != FERRY_STRATEGY_READBACK;
}

static inline bool ferry_thunk_has_bodies(const ferry_thunk_t *thunk) {
  return thunk->kind >= FERRY_THUNK_WHILE;
}

// Whether it always goes into a command buffer.
static inline bool ferry_thunk_is_command(const ferry_thunk_t *thunk) {
  return thunk->kind <= FERRY_THUNK_FILL || thunk->kind == FERRY_THUNK_DEVICE_WHILE ||
         thunk->kind == FERRY_THUNK_DEVICE_CASE;
}

// Loads a plan on a device of the target that it was built for.
//
// Takes over the plan's arena, whether it succeeds or not.
ferry_status_t ferry_executable_create(ferry_device_t *device, ferry_plan_t *plan,
                                       ferry_memory_t memory, ferry_exec_mode_t mode,
                                       ferry_executable_t **out_executable);

#endif  // FERRY_EXEC_PLAN_H
