// Reading broadcasts, einsum labels, scans and ragged dimensions from attributes.

#include "ir/dimensions.h"

#include <string.h>

ferry_ints_t ferry_ir_alignment(const ferry_ir_module_t *module, const ferry_ir_op_t *op,
                                size_t operand) {
  int rank = op->operands.items[operand]->type.rank;
  int missing = op->results.items[0]->type.rank - rank;
  if (rank && missing) {
    ferry_ints_t given = ferry_ir_ints(module, op, "broadcast_dimensions");
    if (given.count) return given;
  }
  int64_t *last = FERRY_NEW(module->arena, int64_t, rank);
  for (int d = 0; d < rank; d++) last[d] = missing + d;
  return (ferry_ints_t){last, rank};
}

static bool is_letter(int c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Reads one tensor's labels, and gives what follows them, or NULL.
static const char *read_labels(const char *text, int rank, uint8_t *out_labels) {
  int count = 0;
  int dots = -1;  // how many letters come before `...`
  for (; is_letter(*text) || *text == ' ' || *text == '.'; text++) {
    if (*text == '.') {
      if (dots >= 0 || strncmp(text, "...", 3) != 0) return NULL;
      dots = count;
      text += 2;
    } else if (*text != ' ') {
      if (count == rank) return NULL;
      out_labels[count++] = (uint8_t)*text;
    }
  }
  if (dots < 0) return count == rank ? text : NULL;
  int unnamed = rank - count;
  memmove(out_labels + dots + unnamed, out_labels + dots, count - dots);
  for (int i = 0; i < unnamed; i++) out_labels[dots + i] = (uint8_t)(unnamed - 1 - i);
  return text;
}

// With no arrow, the result has the unnamed dimensions and then each letter that is used once.
static bool imply_result(const int *uses, int rank, uint8_t *out_labels) {
  int count = 0;
  for (int i = 0; i < FERRY_LABEL_COUNT; i++) {
    int label = i < FERRY_MAX_RANK ? FERRY_MAX_RANK - 1 - i : i;
    if (is_letter(label) ? uses[label] != 1 : !uses[label]) continue;
    if (count == rank) return false;
    out_labels[count++] = (uint8_t)label;
  }
  return count == rank;
}

bool ferry_ir_einsum(const ferry_ir_op_t *op, ferry_einsum_t *out_labels) {
  const char *text = ferry_ir_string(op, "einsum_config");
  int uses[FERRY_LABEL_COUNT] = {0};
  for (size_t i = 0; i < op->operands.count; i++) {
    int rank = op->operands.items[i]->type.rank;
    if (i && *text++ != ',') return false;
    text = read_labels(text, rank, out_labels->operands[i]);
    if (!text) return false;
    for (int d = 0; d < rank; d++) uses[out_labels->operands[i][d]]++;
  }
  int rank = op->results.items[0]->type.rank;
  if (!*text) return imply_result(uses, rank, out_labels->result);
  text = strncmp(text, "->", 2) == 0 ? read_labels(text + 2, rank, out_labels->result) : NULL;
  return text && !*text;
}

ferry_scan_t ferry_ir_scan(const ferry_ir_module_t *module, const ferry_ir_op_t *op) {
  ferry_ints_t counts = ferry_ir_ints(module, op, "operandSegmentSizes");
  size_t carries = counts.count == 2 ? (size_t)counts.items[1] : SIZE_MAX;
  if (carries > op->operands.count || carries > op->results.count) {
    return (ferry_scan_t){.length = -1};
  }
  ferry_scan_t scan = {op->operands.count - carries, op->results.count - carries, carries,
                       ferry_ir_int(op, "scan_dim_size", -1)};
  if (scan.inputs || scan.outputs) {
    ferry_ir_type_t type = (scan.inputs ? op->operands : op->results).items[0]->type;
    int64_t axis = ferry_ir_int(op, "dimension", 0);
    scan.length = axis >= 0 && axis < type.rank ? type.dims[axis] : -1;
  }
  return scan;
}

// The prefix is the batch dimensions and then those of the ragged one's kind, up to the ragged one.
ferry_ragged_t ferry_ir_ragged(const ferry_ir_module_t *module, const ferry_ir_op_t *op) {
  ferry_ints_t batch = ferry_ir_ints(module, op, "lhs_batching_dimensions");
  ferry_ints_t summed = ferry_ir_ints(module, op, "lhs_contracting_dimensions");
  int64_t axis = ferry_ir_ints(module, op, "lhs_ragged_dimensions").items[0];
  ferry_ragged_t ragged = {.axis = axis,
                           .mode = ferry_ints_find(batch, axis) >= 0    ? FERRY_RAGGED_BATCH
                                   : ferry_ints_find(summed, axis) >= 0 ? FERRY_RAGGED_CONTRACTING
                                                                        : FERRY_RAGGED_FREE};
  for (int i = 0; i < batch.count && batch.items[i] != axis; i++) {
    ragged.prefix[ragged.prefix_count++] = batch.items[i];
  }
  for (int i = 0; ragged.mode == FERRY_RAGGED_CONTRACTING && summed.items[i] != axis; i++) {
    ragged.prefix[ragged.prefix_count++] = summed.items[i];
  }
  for (int d = 0; ragged.mode == FERRY_RAGGED_FREE && d < axis; d++) {
    if (ferry_ints_find(batch, d) < 0 && ferry_ints_find(summed, d) < 0)
      ragged.prefix[ragged.prefix_count++] = d;
  }
  return ragged;
}
