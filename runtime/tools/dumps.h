// What --dump-ir and --dump-kernels do, for the programs that have them.

#ifndef FERRY_TOOLS_DUMPS_H
#define FERRY_TOOLS_DUMPS_H

#include "ferry/compiler.h"
#include "tools/outputs.h"

// The folders to write into. NULL asks for no dump.
typedef struct ferry_dumps {
  const char *ir;
  const char *kernels;
} ferry_dumps_t;

// The rows of a program's table of options that fill one.
// clang-format off
#define FERRY_DUMP_OPTIONS(dumps)                                                                  \
  {"--dump-ir", "DIR", "write the program after each stage of the compiler", .text = &(dumps).ir}, \
  {"--dump-kernels", "DIR", "write the generated source", .text = &(dumps).kernels}
// clang-format on

// Notes as outputs the files in these folders that a dump could replace.
void ferry_dumps_add_outputs(ferry_scope_t *scope, ferry_dumps_t dumps, ferry_outputs_t *outputs);

// Makes the folders, and returns `options` with them.
ferry_compile_options_t ferry_dumps_start(ferry_scope_t *scope, ferry_dumps_t dumps,
                                          ferry_compile_options_t options);

#endif  // FERRY_TOOLS_DUMPS_H
