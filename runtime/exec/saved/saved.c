// The public functions for .ferry files.

#include "ferry/saved.h"

#include <stdlib.h>
#include <string.h>

#include "base/options.h"
#include "base/status.h"
#include "exec/executable.h"
#include "exec/saved/codec.h"
#include "exec/saved/target.h"
#include "hal/device.h"

const ferry_build_info_t *ferry_executable_build_info(const ferry_executable_t *executable) {
  return &executable->plan.origin.build;
}

ferry_status_t ferry_executable_save(const ferry_executable_t *executable, const char *path) {
  return ferry_plan_save(&executable->plan, path);
}

// The plan points into its own copy of the file, which is also the one that is checked.
static ferry_status_t load(ferry_device_t *device, ferry_piece_t file,
                           const ferry_load_options_t *options, ferry_plan_t *plan,
                           ferry_executable_t **out_executable) {
  void *copy = ferry_arena_try_alloc(&plan->arena, file.size, 1);
  if (!copy) return ferry_fail_no_memory();
  if (file.size) file.data = memcpy(copy, file.data, file.size);
  FERRY_TRY(ferry_plan_decode(file, plan));
  const ferry_build_info_t *build = &plan->origin.build;
  ferry_memory_t memory = options->memory ? *options->memory : build->memory;
  ferry_exec_mode_t mode = options->exec ? *options->exec : build->exec;
  FERRY_TRY(ferry_plan_check_target(plan, ferry_device_info(device)->name,
                                    ferry_device_target(device), mode));
  FERRY_FOREACH (library, plan->origin.driver_libraries) {
    if (!device->driver->adopt_library) break;
    FERRY_TRY(device->driver->adopt_library(device->handle, library->name, library->code.data,
                                            library->code.size));
  }
  return ferry_executable_create(device, plan, memory, mode, out_executable);
}

ferry_status_t ferry_executable_load_bytes(ferry_device_t *device, const void *data, size_t size,
                                           const ferry_load_options_t *options,
                                           ferry_executable_t **out_executable) {
  *out_executable = NULL;
  ferry_load_options_t known = {0};
  FERRY_TRY(ferry_read_options(options, &known, sizeof known));
  ferry_plan_t plan = {0};
  ferry_status_t status = load(device, (ferry_piece_t){data, size}, &known, &plan, out_executable);
  ferry_arena_reset(&plan.arena);
  return status;
}

ferry_status_t ferry_executable_load(ferry_device_t *device, const char *path,
                                     const ferry_load_options_t *options,
                                     ferry_executable_t **out_executable) {
  *out_executable = NULL;
  ferry_file_view_t view;
  FERRY_TRY(ferry_file_view(path, &view));
  ferry_status_t status =
      ferry_executable_load_bytes(device, view.data, view.size, options, out_executable);
  ferry_file_view_close(&view);
  return ferry_status_prefix(status, "%s", path);
}

// Its text follows it in the same allocation.
static ferry_status_t copy_info(const ferry_build_info_t *info, ferry_build_info_t **out_copy) {
  size_t length = strlen(info->target);
  size_t compiler_size = strlen(info->compiler) + 1;
  ferry_build_info_t *copy = malloc(sizeof *copy + length + 1 + compiler_size);
  if (!copy) return ferry_fail_no_memory();
  *copy = *info;
  copy->target = memcpy(copy + 1, info->target, length + 1);
  copy->architecture = copy->target + length - strlen(info->architecture);
  copy->compiler = memcpy((char *)(copy + 1) + length + 1, info->compiler, compiler_size);
  *out_copy = copy;
  return NULL;
}

ferry_status_t ferry_saved_inspect(const void *data, size_t size, ferry_build_info_t **out_info) {
  *out_info = NULL;
  ferry_plan_t plan = {0};
  ferry_status_t status = ferry_plan_decode((ferry_piece_t){data, size}, &plan);
  if (!status) status = copy_info(&plan.origin.build, out_info);
  ferry_arena_reset(&plan.arena);
  return status;
}

void ferry_build_info_free(ferry_build_info_t *info) { free(info); }
