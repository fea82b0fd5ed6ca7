// From a node to the kernel form.

#include "compiler/kernel.h"

#include "compiler/storage.h"

typedef struct {
  kernel_t *kernel;
  map_t numbers;  // a tensor to its binding's number, as an index expression
} binder_t;

static size_t add_binding(kernel_t *kernel, const tensor_t *tensor, bool written) {
  FERRY_PUSH(kernel->pool->arena, kernel->bindings,
             (binding_t){tensor->type, {tensor->storage->slice, written}});
  return kernel->bindings.count - 1;
}

static expr_t address_of(const tensor_t *tensor, const expr_t *indices) {
  return index_flatten(tensor->pool, tensor->shape.rank, tensor->shape.dims, indices);
}

static expr_t bind_load(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  binder_t *binder = rewriter->context;
  if (e->kind != EXPR_LOAD) return expr_with_args(e, args);
  expr_t number = map_get(&binder->numbers, e->tensor);
  if (!number) {
    number = expr_index(e->pool, (int64_t)add_binding(binder->kernel, e->tensor, false));
    map_put(&binder->numbers, e->tensor, number);
  }
  return expr_read(e->type, (size_t)number->value, address_of(e->tensor, args));
}

static expr_t shift_read(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const int64_t *starts = rewriter->context;
  if (e->kind != EXPR_READ) return expr_with_args(e, args);
  return expr_read(e->type, (size_t)e->value, index_affine(args[0], 1, -starts[e->value]));
}

// Narrows each binding to the elements that the kernel can touch. Kernels on different slices of a
// tensor then have the same source, and a graph sees that they are independent.
static void narrow_bindings(kernel_t *kernel) {
  size_t count = kernel->bindings.count;
  int64_t *starts = FERRY_NEW(kernel->pool->arena, int64_t, count);
  int64_t *lasts = FERRY_NEW(kernel->pool->arena, int64_t, count);
  for (size_t i = 0; i < count; i++) starts[i] = INT64_MAX;
  exprs_t accesses = kernel_exprs(kernel, PART_ALL);
  FERRY_FOREACH (write, kernel->writes) {
    FERRY_PUSH(kernel->pool->arena, accesses,
               expr_read(write->value->type, write->binding, write->address));
  }
  FERRY_FOREACH (e, accesses) {
    if ((*e)->kind != EXPR_READ) continue;
    starts[(*e)->value] = FERRY_MIN(starts[(*e)->value], (*e)->args[0]->low);
    lasts[(*e)->value] = FERRY_MAX(lasts[(*e)->value], (*e)->args[0]->high);
  }
  for (size_t i = 0; i < count; i++) {
    ferry_slice_t *slice = &kernel->bindings.items[i].operand.slice;
    int64_t size = (int64_t)ferry_element_size(kernel->bindings.items[i].type);
    int64_t last = FERRY_MIN(lasts[i], (int64_t)slice->length / size - 1);
    starts[i] = FERRY_MIN(FERRY_MAX(starts[i], 0), last);
    slice->offset += (uint64_t)(starts[i] * size);
    slice->length = (uint64_t)((last - starts[i] + 1) * size);
  }
  FERRY_FOREACH (write, kernel->writes) {
    write->address = index_affine(write->address, 1, -starts[write->binding]);
  }
  kernel_rewrite(kernel, &(rewriter_t){shift_read, starts, {.arena = kernel->pool->arena}});
}

kernel_t kernel_from_node(graph_t *graph, const node_t *node) {
  const nest_t *nest = &node->nest;
  kernel_t kernel = {.pool = &graph->pool,
                     .outer_count = nest->outer_count,
                     .count = nest->count,
                     .ordered = nest->ordered,
                     .commutes = reduction_commutes(nest),
                     .location = node->location,
                     .guard = nest->guard,
                     .segment = nest->segment,
                     .less = nest->less};
  for (int v = 0; v < nest->count; v++) kernel.extents[v] = nest->extents[v];
  for (size_t i = 0; i < nest->accumulators.count; i++) {
    accumulator_t from = nest->accumulators.items[i];
    expr_t neutral = accumulator_neutral(nest, i);
    FERRY_PUSH(
        graph->arena, kernel.totals,
        (total_t){from.initial, from.input, from.combine, neutral, accumulator_merge(nest, i)});
  }
  for (size_t i = 0; i < nest->stores.count; i++) {
    const tensor_t *result = node->results.items[i];
    store_t store = nest->stores.items[i];
    write_t write = {add_binding(&kernel, result, true), address_of(result, store.indices),
                     store.value, NULL};
    if (nest->less) {
      FERRY_PUSH(graph->arena, kernel.totals, (total_t){.input = store.value});
      write.value = expr_placeholder(&graph->pool, EXPR_CURRENT, result->type, i);
      kernel.kept = tensor_size(result) / nest_outer_size(nest);
    }
    FERRY_PUSH(graph->arena, kernel.writes, write);
  }
  binder_t binder = {&kernel, {.arena = graph->arena}};
  kernel_rewrite(&kernel, &(rewriter_t){bind_load, &binder, {.arena = graph->arena}});
  kernel_normalize_variables(&kernel);
  narrow_bindings(&kernel);

  FERRY_FOREACH (write, kernel.writes) {
    if (kernel.guard)
      write->replaced = expr_read(write->value->type, write->binding, write->address);
  }
  kernel_legalize(&kernel);
  return kernel;
}

static void each_root(kernel_t *kernel, nest_part_t part, void (*visit)(void *, expr_t *),
                      void *context) {
  FERRY_FOREACH (total, kernel->totals) {
    expr_t *roots[] = {&total->initial, &total->neutral, &total->input, &total->combine,
                       &total->merge};
    for (size_t i = 0; part & PART_REDUCTION && i < FERRY_COUNT_OF(roots); i++) {
      if (*roots[i]) visit(context, roots[i]);
    }
  }
  if (!(part & PART_STORES)) return;
  FERRY_FOREACH (write, kernel->writes) {
    visit(context, &write->value);
    visit(context, &write->address);
  }
  if (kernel->guard) visit(context, &kernel->guard);
  if (kernel->segment) visit(context, &kernel->segment);
  if (kernel->less) visit(context, &kernel->less);
}

void kernel_rewrite(kernel_t *kernel, rewriter_t *rewriter) {
  ferry_arena_t *arena = kernel->pool->arena;
  kernel->totals.capacity = kernel->totals.count;
  kernel->totals.items =
      ferry_arena_copy(arena, kernel->totals.items, kernel->totals.count, sizeof(total_t));
  kernel->writes.capacity = kernel->writes.count;
  kernel->writes.items =
      ferry_arena_copy(arena, kernel->writes.items, kernel->writes.count, sizeof(write_t));
  each_root(kernel, PART_ALL, rewrite_root, rewriter);
}

exprs_t kernel_exprs(const kernel_t *kernel, nest_part_t part) {
  collector_t collector = collector_new(kernel->pool);
  each_root((kernel_t *)kernel, part, collect_root, &collector);
  return collector.found;
}

bool kernel_overwrites(const kernel_t *kernel, const binding_t *binding) {
  FERRY_FOREACH (other, kernel->bindings) {
    if (other->operand.written && slices_overlap(other->operand.slice, binding->operand.slice)) {
      return true;
    }
  }
  return false;
}

static uint64_t id_of(expr_t e) { return e ? e->id + 1ULL : 0; }

kernel_form_t kernel_form(const kernel_t *kernel) {
  kernel_form_t form = {0};
#define ADD(...)                                                           \
  for (size_t i = 0; i < FERRY_COUNT_OF(((uint64_t[]){__VA_ARGS__})); i++) \
  FERRY_PUSH(kernel->pool->arena, form, ((uint64_t[]){__VA_ARGS__})[i])
  ADD(kernel->outer_count, kernel->count, kernel->ordered, kernel->commutes, kernel->kept,
      kernel->bindings.count, kernel->totals.count, kernel->writes.count, id_of(kernel->guard),
      id_of(kernel->segment), id_of(kernel->less), id_of(kernel->enabled));
  for (int v = 0; v < kernel->count; v++) ADD(kernel->extents[v]);
  FERRY_FOREACH (b, kernel->bindings) {
    bool overwritten = kernel_overwrites(kernel, b);
    ADD(b->type, b->operand.written, overwritten, b->operand.slice.length,
        b->operand.slice.offset % FERRY_BUFFER_ALIGNMENT);
  }
  FERRY_FOREACH (t, kernel->totals) {
    ADD(id_of(t->initial), id_of(t->input), id_of(t->combine), id_of(t->neutral), id_of(t->merge));
  }
  FERRY_FOREACH (w, kernel->writes) {
    ADD(w->binding, id_of(w->address), id_of(w->value), id_of(w->replaced));
  }
#undef ADD
  return form;
}

double kernel_size(const kernel_t *kernel, uint64_t variables) {
  double size = 1;
  for (int v = 0; v < kernel->count; v++) {
    if (variables & variable_bit(v)) size *= (double)kernel->extents[v];
  }
  return size;
}

bool kernel_sums_products(const kernel_t *kernel, expr_t *out_left, expr_t *out_right) {
  if (kernel->totals.count != 1 || kernel->less || !kernel->commutes) return false;
  const total_t *total = kernel->totals.items;
  if (!expr_is(total->combine, FERRY_PRIM_ADD) || !expr_is(total->input, FERRY_PRIM_MUL))
    return false;
  *out_left = total->input->args[0];
  *out_right = total->input->args[1];
  return true;
}

bool gathers_along(exprs_t exprs, int variable) {
  FERRY_FOREACH (e, exprs) {
    int64_t stride;
    if ((*e)->kind != EXPR_READ) continue;
    if (!index_stride((*e)->args[0], variable, &stride) || (stride != 0 && stride != 1))
      return true;
  }
  return false;
}
