// Wide reads and writes. Buffers are aligned, so a slice's offset and an address's factors say
// whether one is possible.

#include "compiler/gpu/packs.h"

#include <stdlib.h>

#include "compiler/gpu/schedule.h"

// Lanes multiply the code, and each wide access holds a register for each of them.
enum { MOST_EXPRS = 256, MOST_WIDE_ACCESSES = 16 };

static bool is_wide(const kernel_t *kernel, expr_t access, pack_t pack) {
  if (access->kind != EXPR_READ || access->placeholders || pack.width == 1) return false;
  expr_t address = access->args[0];
  int64_t stride;
  if (!index_stride(address, pack.variable, &stride) || stride != 1) return false;
  const binding_t *binding = &kernel->bindings.items[access->value];
  int64_t size = (int64_t)ferry_element_size(binding->type);
  int64_t offset = (int64_t)binding->operand.slice.offset;
  if (address->kind == EXPR_SUM) {
    offset += address->value % pack.width * size;
    for (int i = 0; i < address->count; i++) {
      bool steps = address->args[i]->variables & variable_bit(pack.variable);
      if (!steps && address->factors[i] % pack.width) return false;
    }
  }
  return offset % (pack.width * size) == 0;
}

// Whether neighbouring threads share all of their sectors or none, however many steps each takes.
static bool is_indifferent(expr_t access, int variable) {
  int64_t stride;
  return index_stride(access->args[0], variable, &stride) &&
         (stride == 0 || llabs(stride) >= SECTOR_BYTES * 8 / bit_width(access->type));
}

pack_t pack_for_reads(const kernel_t *kernel, exprs_t exprs, int variable, int width) {
  pack_t pack = {variable, width};
  pack_t none = {variable, 1};
  if (kernel->extents[variable] % width || exprs.count > MOST_EXPRS) return none;
  int wide = 0;
  FERRY_FOREACH (e, exprs) {
    if (is_wide(kernel, *e, pack)) {
      wide++;
    } else if ((*e)->kind == EXPR_READ && !is_indifferent(*e, variable)) {
      return none;
    }
  }
  return wide > 0 && wide <= MOST_WIDE_ACCESSES ? pack : none;
}

static expr_t destination(const kernel_t *kernel, const write_t *write) {
  return expr_read(kernel->bindings.items[write->binding].type, write->binding, write->address);
}

pack_t pack_for_writes(const kernel_t *kernel, exprs_t exprs, int variable, int width) {
  if (kernel->guard || kernel->ordered) return (pack_t){variable, 1};
  exprs_t accesses = {0};
  FERRY_FOREACH (e, exprs) FERRY_PUSH(kernel->pool->arena, accesses, *e);
  FERRY_FOREACH (write, kernel->writes) {
    FERRY_PUSH(kernel->pool->arena, accesses, destination(kernel, write));
  }
  return pack_for_reads(kernel, accesses, variable, width);
}

static const char *pack_type(emitter_t *e, expr_t access, pack_t pack) {
  ferry_element_t type = e->kernel->bindings.items[access->value].type;
  return emit_format(e, "%sx%d", type_name(type, false), pack.width);
}

// All lanes of a wide access, as one object. Its address is forgotten, being the first lane's.
static const char *whole_pack(emitter_t *e, expr_t access, pack_t pack, const char *qualifier) {
  scope_t scope = e->scope;
  const char *address = emit_value(e, access->args[0]).text;
  emit_leave(e, scope);
  return emit_format(e, "*(GLOBAL %s%s *)&b%d[%s]", qualifier, pack_type(e, access, pack),
                     (int)access->value, address);
}

lanes_t open_lanes(emitter_t *e, pack_t pack, exprs_t exprs) {
  lanes_t lanes = {pack, e->variables[pack.variable], e->scope};
  FERRY_FOREACH (read, exprs) {
    if (!is_wide(e->kernel, *read, pack)) continue;
    const char *source = whole_pack(e, *read, pack, "const ");
    const char *name = emit_name(e, "pack");
    ferry_write_line(e->out, "%s %s = %s;", pack_type(e, *read, pack), name, source);
    emit_know(e, *read, (value_t){emit_format(e, "%s.at[lane]", name), false});
  }
  open_unrolled(e, "lane", pack.width);
  emit_bind(e, pack.variable, emit_format(e, "(%s + lane)", lanes.first));
  return lanes;
}

void close_lanes(emitter_t *e, lanes_t lanes) {
  ferry_write_line(e->out, "}");
  emit_bind(e, lanes.pack.variable, lanes.first);
  emit_leave(e, lanes.scope);
}

totals_t declare_lane_totals(emitter_t *e, pack_t pack, bool neutral) {
  totals_t totals = element_of(e, declare_array(e, "", false, pack.width), "lane");
  lanes_t lanes = open_lanes(e, pack, (exprs_t){0});
  assign_totals(e, totals, declare_totals(e, false, neutral));
  close_lanes(e, lanes);
  return totals;
}

void accumulate_lanes(emitter_t *e, pack_t pack, totals_t totals) {
  lanes_t lanes = open_lanes(e, pack, kernel_exprs(e->kernel, PART_REDUCTION));
  accumulate(e, totals, 1);
  close_lanes(e, lanes);
}

void write_lanes(emitter_t *e, pack_t pack, totals_t totals) {
  const kernel_t *kernel = e->kernel;
  const char *stem = emit_name(e, "out");
  for (size_t i = 0; i < kernel->writes.count; i++) {
    expr_t to = destination(kernel, &kernel->writes.items[i]);
    if (!is_wide(kernel, to, pack)) continue;
    ferry_write_line(e->out, "%s %s_%zu;", pack_type(e, to, pack), stem, i);
  }
  lanes_t lanes = open_lanes(e, pack, kernel_exprs(kernel, PART_STORES));
  define_totals(e, EXPR_CURRENT, totals);
  FERRY_FOREACH (write, kernel->writes) emit_value(e, write->value);
  for (size_t i = 0; i < kernel->writes.count; i++) {
    const write_t *write = &kernel->writes.items[i];
    const char *to =
        is_wide(kernel, destination(kernel, write), pack)
            ? emit_format(e, "%s_%zu.at[lane]", stem, i)
            : emit_format(e, "b%zu[%s]", write->binding, emit_value(e, write->address).text);
    ferry_write_line(e->out, "%s = %s;", to, emit_value(e, write->value).text);
  }
  close_lanes(e, lanes);
  for (size_t i = 0; i < kernel->writes.count; i++) {
    expr_t to = destination(kernel, &kernel->writes.items[i]);
    if (!is_wide(kernel, to, pack)) continue;
    ferry_write_line(e->out, "%s = %s_%zu;", whole_pack(e, to, pack, ""), stem, i);
  }
}
