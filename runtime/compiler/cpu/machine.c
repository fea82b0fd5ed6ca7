// The table of instruction sets.

#include "compiler/cpu/machine.h"

#include <elf.h>
#include <string.h>

#include "base/macros.h"

enum { KIB = 1024 };

static const machine_t machines[] = {
    {"x86-64-v4", "-march=x86-64-v4", EM_X86_64, 64, 32, 320LL * KIB},
    {"x86-64-v3", "-march=x86-64-v3", EM_X86_64, 32, 16, 128LL * KIB},
    {"aarch64", NULL, EM_AARCH64, 16, 32, 128LL * KIB},
    {"generic", NULL, EM_NONE, 16, 16, 128LL * KIB},
};

const machine_t *machine_find(const char *architecture) {
  for (size_t i = 0; i < FERRY_COUNT_OF(machines); i++) {
    if (strcmp(machines[i].architecture, architecture) == 0) return &machines[i];
  }
  return NULL;
}
