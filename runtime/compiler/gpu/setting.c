// What a GPU schedule finds in place when it starts.

#include <inttypes.h>
#include <stdlib.h>

#include "compiler/gpu/schedule.h"

// 64-bit arithmetic takes a GPU several instructions. Half of the range of 32 bits is left free,
// for counters that step past their ends.
static bool has_small_indices(const kernel_t *kernel) {
  double largest = FERRY_MAX(kernel_size(kernel, kernel_outer_variables(kernel)),
                             kernel_size(kernel, kernel_reduced_variables(kernel)));
  exprs_t exprs = kernel_exprs(kernel, PART_ALL);
  FERRY_FOREACH (item, exprs) {
    expr_t e = *item;
    if (e->kind != EXPR_SUM && !is_division(e)) continue;
    double reach = (double)llabs(e->value);
    for (int i = 0; i < e->count; i++) {
      double term = FERRY_MAX(-(double)e->args[i]->low, (double)e->args[i]->high);
      reach += term * (e->factors ? (double)llabs(e->factors[i]) : 2);
    }
    largest = FERRY_MAX(largest, reach);
  }
  return largest < 0x1p30;
}

void emit_setting(emitter_t *e, const routine_t *routine) {
  const kernel_t *kernel = e->kernel;
  int index_bits = has_small_indices(kernel) ? 32 : 64;
  ferry_write_line(e->out, "typedef i%d idx;", index_bits);
  ferry_write_line(e->out, "typedef u%d uidx;", index_bits);
  for (size_t i = 0; i < kernel->bindings.count; i++) {
    const binding_t *binding = &kernel->bindings.items[i];
    const char *type = type_name(binding->type, false);
    if (routine) type = emit_format(e, "ANY(%s)", type);
    const char *address = routine ? emit_format(e, "(GLOBAL %s *)%s", type,
                                                routine_address(routine, binding->operand.slice))
                                  : emit_format(e, "OPERAND(%s, %zu)", type, i);
    ferry_write_line(e->out, "GLOBAL %s%s *%sb%zu = %s;", binding->operand.written ? "" : "const ",
                     type, !routine && !kernel_overwrites(kernel, binding) ? "RESTRICT " : "", i,
                     address);
  }
  if (kernel->enabled) emit_value(e, kernel->enabled);
}

const char *if_enabled(emitter_t *e, int64_t count) {
  if (!e->kernel->enabled) return emit_format(e, "%" PRId64, count);
  return emit_format(e, "(%s ? %" PRId64 " : 0)", emit_value(e, e->kernel->enabled).text, count);
}

totals_t declare_exchange(emitter_t *e, int length) {
  totals_t array = {emit_name(e, "totals"), "", false};
  for (size_t i = 0; i < e->kernel->totals.count; i++) {
    const char *type = type_name(e->kernel->totals.items[i].input->type, false);
    ferry_write_line(e->out, "LOCAL ANY(%s) *%s = (LOCAL ANY(%s) *)&exchange[%zu];", type,
                     total_text(e, array, i), type, i * length);
  }
  return array;
}

void open_unrolled(emitter_t *e, const char *counter, int count) {
  ferry_write_line(e->out, "#pragma unroll");
  ferry_write_line(e->out, "for (int %s = 0; %s < %d; %s++) {", counter, counter, count, counter);
}

void emit_tile_position(emitter_t *e, uint64_t batch_variables, int64_t rows, int height,
                        int64_t columns, int width) {
  ferry_write_line(e->out, "idx first_column = (idx)(WORKGROUP %% %" PRId64 ") * %d;", columns,
                   width);
  ferry_write_line(e->out, "idx first_row = (idx)(WORKGROUP / %" PRId64 " %% %" PRId64 ") * %d;",
                   columns, rows, height);
  bind_digits(e, batch_variables, emit_format(e, "WORKGROUP / %" PRId64, rows * columns));
}
