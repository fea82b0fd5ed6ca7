// The CPU schedule for sorts: each row is copied to scratch memory as records, sorted, and written.

#include <inttypes.h>

#include "compiler/cpu/schedule.h"

enum { CYCLES_PER_RECORD = 8 };

// Whether keeping a sorted list beats merging: it is short, or few of the records will enter it.
static bool is_worth_inserting(int64_t kept, int64_t length) {
  return kept <= 24 || (kept <= 256 && kept * kept <= 4 * length);
}

static void define_record(emitter_t *e, expr_kind_t kind, const char *record) {
  for (size_t i = 0; i < e->kernel->totals.count; i++) {
    emit_define(e, kind, e->kernel->totals.items[i].input->type, i,
                (value_t){emit_format(e, "%s.f%zu", record, i), false});
  }
}

static void emit_record_type(emitter_t *e) {
  ferry_write_line(e->out, "typedef struct {");
  for (size_t i = 0; i < e->kernel->totals.count; i++) {
    ferry_write_line(e->out, "%s f%zu;", type_name(e->kernel->totals.items[i].input->type, false),
                     i);
  }
  ferry_write_line(e->out, "} OWN(record);");

  scope_t scope = e->scope;
  ferry_write_line(
      e->out, "INLINE int OWN(less)(void *const *bindings, OWN(record) left, OWN(record) right) {");
  emit_bindings(e);
  define_record(e, EXPR_CURRENT, "left");
  define_record(e, EXPR_INCOMING, "right");
  const char *less = emit_value(e, e->kernel->less).text;
  ferry_write_line(e->out, "return %s;", less);
  ferry_write_line(e->out, "}");
  ferry_write_line(e->out, "DEFINE_SORT(OWN(record), OWN(less), OWN(insert), OWN(sort))");
  emit_leave(e, scope);
}

// Inserts a vector of records, unless none goes before the last that is kept.
static void emit_insertions(emitter_t *e, const void *context, const char *start, int length) {
  (void)context;
  const kernel_t *kernel = e->kernel;
  emit_bind_lanes(e, kernel->outer_count, start, length);
  for (size_t i = 0; i < kernel->totals.count; i++) {
    expr_t input = kernel->totals.items[i].input;
    emit_define(e, EXPR_CURRENT, input->type, i, emit_value(e, input));
  }
  scope_t scope = e->scope;
  ferry_write_line(e->out, "int enters = %s < %" PRId64 ";", start, kernel->kept);
  ferry_write_line(e->out, "if (!enters) {");
  define_record(e, EXPR_INCOMING, emit_format(e, "records[%" PRId64 "]", kernel->kept - 1));
  const char *mask = emit_vector(e, kernel->less);
  ferry_write_line(e->out, "enters = ANY_LANE(%s);", mask);
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);

  ferry_write_line(e->out, "if (enters) EACH_LANE(%d) {", length);
  for (size_t i = 0; i < kernel->totals.count; i++) {
    expr_t input = kernel->totals.items[i].input;
    value_t field = emit_value(e, input);
    ferry_write_line(e->out, "record.f%zu = %s%s%s;", i,
                     field.vector && input->type == FERRY_I1 ? "-" : "", field.text,
                     field.vector ? "[lane]" : "");
  }
  ferry_write_line(e->out, "OWN(insert)(bindings, records, %s + lane, %" PRId64 ", record);", start,
                   kernel->kept);
  ferry_write_line(e->out, "}");
}

static void emit_merging(emitter_t *e, int64_t length) {
  const kernel_t *kernel = e->kernel;
  int position = kernel->outer_count;
  scope_t scope = e->scope;
  open_loops(e, variable_bit(position), kernel_exprs(kernel, PART_REDUCTION));
  for (size_t i = 0; i < kernel->totals.count; i++) {
    const char *field = emit_value(e, kernel->totals.items[i].input).text;
    ferry_write_line(e->out, "records[%s].f%zu = %s;", e->variables[position], i, field);
  }
  close_loops(e, variable_bit(position));
  emit_leave(e, scope);
  ferry_write_line(e->out,
                   "records = OWN(sort)(bindings, records, records + %" PRId64 ", %" PRId64 ");",
                   length, length);
}

launch_t emit_sort(emitter_t *e) {
  const kernel_t *kernel = e->kernel;
  int position = kernel->outer_count;
  int64_t length = kernel->extents[position];
  bool inserts = is_worth_inserting(kernel->kept, length);
  int64_t rows = (int64_t)kernel_size(kernel, kernel_outer_variables(kernel));
  double passes = inserts ? 1 : 64 - __builtin_clzll((uint64_t)length);

  emit_record_type(e);
  int64_t workgroups =
      open_kernel(e, rows, workgroups_for(kernel_size(kernel, ~0ULL) * passes * CYCLES_PER_RECORD));
  bind_digits(e, kernel_outer_variables(kernel), "unit");
  ferry_write_line(e->out, "OWN(record) *records = scratch, record;");
  if (inserts) {
    emit_invariants(e, kernel_exprs(kernel, PART_REDUCTION));
    emit_runs(e, length, "0", emit_format(e, "%" PRId64, length), e->lanes, emit_insertions, NULL);
  } else {
    emit_merging(e, length);
  }

  emit_bind(e, position, open_range(e, "0", emit_format(e, "%" PRId64, kernel->kept), 1));
  define_record(e, EXPR_CURRENT, emit_format(e, "records[%s]", e->variables[position]));
  emit_writes(e);
  ferry_write_line(e->out, "}");
  close_kernel(e);

  int64_t record_bytes = 0;  // at most: a field of 8 bytes may need 4 of padding before it
  FERRY_FOREACH (total, kernel->totals)
    record_bytes += bit_width(total->input->type) == 64 ? 16 : 4;
  return (launch_t){workgroups, record_bytes * (inserts ? kernel->kept : 2 * length)};
}
