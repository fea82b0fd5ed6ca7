// The loops that every CPU schedule is built from.

#include <inttypes.h>

#include "compiler/cpu/schedule.h"

void emit_bindings(emitter_t *e) {
  for (size_t i = 0; i < e->kernel->bindings.count; i++) {
    const binding_t *binding = &e->kernel->bindings.items[i];
    ferry_write_line(e->out, "%s%s *b%zu = bindings[%zu];",
                     binding->operand.written ? "" : "const ", type_name(binding->type, false), i,
                     i);
  }
}

int64_t open_kernel(emitter_t *e, int64_t units, int64_t most_workgroups) {
  int64_t workgroups = FERRY_MIN(units, most_workgroups);
  ferry_write_line(e->out, "void KERNEL(void *const *bindings, u32 workgroup, void *scratch) {");
  emit_bindings(e);
  if (e->kernel->enabled) {
    ferry_write_line(e->out, "if (!%s) return;", emit_value(e, e->kernel->enabled).text);
  }
  emit_invariants(e, kernel_exprs(e->kernel, PART_STORES));
  if (units == workgroups) {
    ferry_write_line(e->out, "i64 unit = %s;", units == 1 ? "0" : "workgroup");
    ferry_write_line(e->out, "{");
  } else {
    ferry_write_line(e->out, "i64 last = (workgroup + 1LL) * %" PRId64 " / %" PRId64 ";", units,
                     workgroups);
    ferry_write_line(
        e->out, "for (i64 unit = workgroup * %" PRId64 "LL / %" PRId64 "; unit < last; unit++) {",
        units, workgroups);
  }
  return workgroups;
}

void close_kernel(emitter_t *e) {
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "}");
}

void emit_span(emitter_t *e, const char *name, const char *end, const char *index, int64_t length,
               int64_t extent) {
  ferry_write_line(e->out,
                   "i64 %s = %s * %" PRId64 ", %s = min_i64(%s + %" PRId64 ", %" PRId64 ");", name,
                   index, length, end, name, length, extent);
}

void emit_runs(emitter_t *e, int64_t extent, const char *begin, const char *end, int step,
               run_body_t body, const void *context) {
  scope_t scope = e->scope;
  int rest = (int)(extent % step);
  if (extent >= step) {
    const char *limit = rest ? emit_format(e, "min_i64(%s, %" PRId64 ")", end, extent - rest) : end;
    body(e, context, open_range(e, begin, limit, step), step);
    ferry_write_line(e->out, "}");
    emit_leave(e, scope);
  }
  if (rest) {
    ferry_write_line(e->out, "if (%s == %" PRId64 ") {", end, extent);
    body(e, context, emit_format(e, "%" PRId64 "LL", extent - rest), rest);
    ferry_write_line(e->out, "}");
    emit_leave(e, scope);
  }
}
