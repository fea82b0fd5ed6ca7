// Saved executables: .ferry files, which run with neither the program's text nor a compiler.
//
// Such a file holds native code. Trust it as you would a shared library.

#ifndef FERRY_SAVED_H
#define FERRY_SAVED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/compiler.h"
#include "ferry/device.h"
#include "ferry/executable.h"
#include "ferry/status.h"

// What every .ferry file starts with.
#define FERRY_SAVED_MAGIC "\t\211FERRY\r\n"

// How a program was built. Later versions add fields at the end.
typedef struct ferry_build_info {
  const char *target;        // as ferry_compile_for takes it: "cuda:sm_90"
  const char *architecture;  // "sm_90"; a device may run more than its own
  ferry_memory_t memory;
  ferry_detensor_t detensor;  // never FERRY_DETENSOR_DEFAULT
  uint32_t forbidden_strategies;
  ferry_exec_mode_t exec;
  bool exec_is_fixed;     // control flow was placed for that mode, so it loads in no other
  uint64_t program_hash;  // XXH3 of the text
  // What built a file's machine code, as ferry_compiler_describe names it. "" unless the program
  // came from a file, and for OpenCL.
  const char *compiler;
} ferry_build_info_t;

// Zero is every field's default: start from {.struct_size = sizeof(ferry_load_options_t)}.
typedef struct ferry_load_options {
  size_t struct_size;
  // NULL for the mode that the file was saved with.
  const ferry_memory_t *memory;
  const ferry_exec_mode_t *exec;
} ferry_load_options_t;

// The executable owns the answer, whose modes are those that it runs in.
FERRY_API const ferry_build_info_t *ferry_executable_build_info(
    const ferry_executable_t *executable);

// Replaces the file at `path` atomically. The same program, options and toolchain give the same
// bytes. A program that was compiled `like` another device fails with FERRY_UNSUPPORTED.
FERRY_API ferry_status_t ferry_executable_save(const ferry_executable_t *executable,
                                               const char *path);

// Loads a .ferry file on `device`. The file is not needed afterwards, and `options` may be NULL.
//
// A damaged file fails with FERRY_INVALID_ARGUMENT. One of a newer format, or for a target that
// the device cannot run, fails with FERRY_UNSUPPORTED.
FERRY_API ferry_status_t ferry_executable_load(ferry_device_t *device, const char *path,
                                               const ferry_load_options_t *options,
                                               ferry_executable_t **out_executable);

// The same for a file's contents, of any alignment, which can be freed afterwards.
FERRY_API ferry_status_t ferry_executable_load_bytes(ferry_device_t *device, const void *data,
                                                     size_t size,
                                                     const ferry_load_options_t *options,
                                                     ferry_executable_t **out_executable);

// Checks a file's contents as far as that needs no device, and runs none of its code.
// The answer is for ferry_build_info_free.
FERRY_API ferry_status_t ferry_saved_inspect(const void *data, size_t size,
                                             ferry_build_info_t **out_info);

// Accepts NULL.
FERRY_API void ferry_build_info_free(ferry_build_info_t *info);

#endif  // FERRY_SAVED_H
