// The GPU schedule for sorts of short rows. A workgroup brings the records of a row, or of a few,
// into shared memory. They stay where they are while it merges their numbers, round by round.

#include <inttypes.h>

#include "compiler/gpu/schedule.h"

int64_t records_in_shared_memory(size_t wide_fields, size_t fields) {
  size_t bytes = (fields + wide_fields) * sizeof(int32_t) + 2 * sizeof(uint16_t);
  return (int64_t)(MAX_SHARED_BYTES / bytes);
}

typedef struct {
  int threads;
  int length;  // of a row
  int share;   // rows of one workgroup
  totals_t records;
} sorter_t;

// Opens a loop over the first `count` positions of each of the workgroup's rows.
static void open_positions(emitter_t *e, const sorter_t *s, int count) {
  const char *slot = open_range(e, "THREAD", if_enabled(e, (int64_t)s->share * count), s->threads);
  ferry_write_line(e->out, "idx row = (idx)WORKGROUP * %d + %s / %d;", s->share, slot, count);
  ferry_write_line(e->out, "idx start = %s / %d * %d, at = %s %% %d;", slot, count, s->length, slot,
                   count);
}

// A row past the end wraps around.
static void bind_position(emitter_t *e) {
  bind_digits(e, kernel_outer_variables(e->kernel), "row");
  emit_bind(e, e->kernel->outer_count, "at");
}

static totals_t record_at(emitter_t *e, const sorter_t *s, const char *position) {
  return element_of(e, s->records, emit_format(e, "order[side][start + %s]", position));
}

// Whether the record at `later` goes before the one at `earlier`.
static const char *overtakes(emitter_t *e, const sorter_t *s, const char *later,
                             const char *earlier) {
  scope_t scope = e->scope;
  define_totals(e, EXPR_CURRENT, record_at(e, s, later));
  define_totals(e, EXPR_INCOMING, record_at(e, s, earlier));
  const char *less = emit_value(e, e->kernel->less).text;
  emit_leave(e, scope);
  return less;
}

static void emit_records(emitter_t *e, const sorter_t *s) {
  scope_t scope = e->scope;
  open_positions(e, s, s->length);
  bind_position(e);
  totals_t record = element_of(e, s->records, "start + at");
  for (size_t i = 0; i < e->kernel->totals.count; i++) {
    const char *field = emit_value(e, e->kernel->totals.items[i].input).text;
    ferry_write_line(e->out, "%s = %s;", total_text(e, record, i), field);
  }
  ferry_write_line(e->out, "order[0][start + at] = (u16)(start + at);");
  ferry_write_line(e->out, "}");
  emit_leave(e, scope);
}

// Merges the runs at `first` and `second`. Of the records ahead of a position, those before `left`
// are from the first run, and so those before `diagonal - left` from the second. A position that
// is not kept is needed by none that is.
static void emit_round(emitter_t *e, const sorter_t *s) {
  ferry_writer_t *out = e->out;
  open_positions(e, s, s->length);
  ferry_write_line(out, "idx first = at & -(2 * run);");
  ferry_write_line(out, "if (at - first >= %" PRId64 ") continue;", e->kernel->kept);
  ferry_write_line(out, "idx second = min_i32(first + run, %d), end = min_i32(second + run, %d);",
                   s->length, s->length);
  ferry_write_line(out, "idx diagonal = second + at;");
  ferry_write_line(out, "idx left = max_i32(first, diagonal - end), most = min_i32(second, at);");
  ferry_write_line(out, "while (left < most) {");
  ferry_write_line(out, "idx middle = (left + most) / 2;");
  ferry_write_line(out, "if (%s) most = middle;",
                   overtakes(e, s, "diagonal - middle - 1", "middle"));
  ferry_write_line(out, "else left = middle + 1;");
  ferry_write_line(out, "}");
  ferry_write_line(out, "idx right = diagonal - left, source = left < second ? left : right;");
  ferry_write_line(out, "if (left < second && right < end) {");
  ferry_write_line(out, "if (%s) source = right;", overtakes(e, s, "right", "left"));
  ferry_write_line(out, "}");
  ferry_write_line(out, "order[1 - side][start + at] = order[side][start + source];");
  ferry_write_line(out, "}");
}

int64_t emit_shared_rows(emitter_t *e, int threads) {
  const kernel_t *kernel = e->kernel;
  if (!kernel->less) return 0;
  size_t wide_fields = 0;
  FERRY_FOREACH (field, kernel->totals) wide_fields += bit_width(field->input->type) == 64;
  int room = (int)FERRY_MIN(records_in_shared_memory(wide_fields, kernel->totals.count), threads);
  int64_t rows = (int64_t)kernel_size(kernel, kernel_outer_variables(kernel));
  sorter_t s = {.threads = threads, .length = (int)kernel->extents[kernel->outer_count]};
  s.share = FERRY_MAX(room / s.length, 1);
  s.records = declare_array(e, "__shared__ ", false, s.share * s.length);
  ferry_write_line(e->out, "__shared__ u16 order[2][%d];", s.share * s.length);

  emit_records(e, &s);
  ferry_write_line(e->out, "__syncthreads();");
  ferry_write_line(e->out, "idx side = 0;");
  ferry_write_line(e->out, "for (idx run = 1; run < %s; run *= 2, side = 1 - side) {",
                   if_enabled(e, s.length));
  emit_round(e, &s);
  ferry_write_line(e->out, "__syncthreads();");
  ferry_write_line(e->out, "}");

  open_positions(e, &s, (int)kernel->kept);
  ferry_write_line(e->out, "if (row >= %" PRId64 ") continue;", rows);
  bind_position(e);
  define_totals(e, EXPR_CURRENT, record_at(e, &s, "at"));
  emit_writes(e);
  ferry_write_line(e->out, "}");
  return ferry_ceil_div(rows, s.share);
}
