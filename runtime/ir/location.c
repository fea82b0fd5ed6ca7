// Source lines, and errors that say where they are.

#include "ir/location.h"

#include <inttypes.h>
#include <string.h>

#include "base/status.h"

ferry_frame_owner_t ferry_frame_owner(const char *file) {
  static const struct {
    const char *fragment;
    ferry_frame_owner_t owner;
  } paths[] = {
      {"jax/_src/", FERRY_FRAME_JAX},         {"-packages/jax/", FERRY_FRAME_JAX},
      {"site-packages", FERRY_FRAME_PACKAGE}, {"dist-packages", FERRY_FRAME_PACKAGE},
      {"/lib/python3", FERRY_FRAME_PACKAGE},  {"<frozen ", FERRY_FRAME_NONE},
  };
  for (size_t i = 0; i < FERRY_COUNT_OF(paths); i++) {
    if (strstr(file, paths[i].fragment)) return paths[i].owner;
  }
  return FERRY_FRAME_USER;
}

const char *ferry_ir_source_line(const ferry_ir_module_t *module, const ferry_ir_op_t *op) {
  if (!op->location || op->location->frame.owner == FERRY_FRAME_NONE) return NULL;
  const ferry_ir_frame_t *frame = &op->location->frame;
  return ferry_arena_printf(module->arena, "%s:%" PRIu32, frame->file, frame->line);
}

ferry_status_t ferry_ir_error(const char *source_name, uint32_t line, uint32_t column,
                              ferry_code_t code, const char *format, va_list arguments) {
  return ferry_status_prefix(ferry_vfail(code, format, arguments),
                             "%s:%" PRIu32 ":%" PRIu32 ": error", source_name, line, column);
}

void ferry_ir_fail(const ferry_ir_module_t *module, const ferry_ir_op_t *op, ferry_code_t code,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ferry_status_t status =
      ferry_ir_error(module->source_name, op->line, op->column, code, format, arguments);
  va_end(arguments);
  ferry_arena_raise(module->arena, status);
}
