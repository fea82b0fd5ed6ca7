// The instruction sets that kernels are built for.

#ifndef FERRY_COMPILER_CPU_MACHINE_H
#define FERRY_COMPILER_CPU_MACHINE_H

#include <stdint.h>

typedef struct machine {
  const char *architecture;  // as a target names it
  const char *flag;          // for the C compiler; may be NULL
  int elf_machine;           // of its code; 0 for whatever the compiler makes
  int register_bytes;
  int register_count;
  int64_t group_bytes;  // of a packed factor: a part of the smallest L2 cache among such machines
} machine_t;

// NULL if there is none of that name.
const machine_t *machine_find(const char *architecture);

#endif  // FERRY_COMPILER_CPU_MACHINE_H
