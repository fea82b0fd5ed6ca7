// The fuse pass. It walks the program backwards, so that when it comes to a node, each use of it is
// known as a load in some kernel, in that kernel's own variables. The node then meets one of four
// fates:
//
//   inlined    a map whose expression replaces those loads
//   absorbed   a reduction that runs inside its only user, which becomes its epilogue
//   joined     a map that must be stored, and becomes another result of its first user or a sibling
//   kept       a kernel of its own

#include <string.h>

#include "compiler/naming.h"
#include "compiler/passes.h"

enum {
  MAX_COPIES = 3,            // of one computation, over all kernels
  MAX_OPERATIONS = 400,      // in one kernel, since C compilers take more than linear time
  DIVISION_OPERATIONS = 12,  // what dividing an index counts as; this ends chains of shuffles
  MAX_INPUTS = 48,           // of one kernel; with its results, what any OpenCL device can bind
  MAX_RESULTS = 8,  // of one kernel, since each is a stream for the memory system to follow
};

typedef struct {
  node_t *kernel;
  expr_t load;  // NULL where the whole tensor is needed
  bool in_reduction;
} use_t;

typedef struct {
  FERRY_LIST(use_t) uses;
  size_t readers;          // nodes that read it before fusion
  const node_t *updater;   // the first update of it, which wants to overwrite it
  expr_t definition;       // what replaces its loads, over its own indices
  const tensor_t *viewed;  // the larger tensor of which it is computed from views, element-wise
  bool stencil;            // from more than one
  const node_t *moved_to;  // the only kernel in which it does so; NULL for all
} tensor_info_t;

typedef struct {
  map_t seen[2];  // subexpressions whose loads are recorded, by in_reduction
  map_t loaded;   // the tensors that it reads, as things stand
  size_t inputs;
  size_t operations;
  bool removed;
} node_info_t;

typedef struct {
  graph_t *graph;
  tensor_info_t *tensors;
  node_info_t *nodes;
  const node_t *rewriting;
} fuser_t;

static tensor_info_t *info(const fuser_t *f, const tensor_t *tensor) {
  return &f->tensors[tensor->id];
}

static void add_uses(const fuser_t *f, node_t *kernel, expr_t e, bool in_reduction) {
  node_info_t *facts = &f->nodes[kernel->position];
  exprs_t added = {0};
  facts->seen[in_reduction].arena = facts->loaded.arena = f->graph->arena;
  expr_collect(e, &facts->seen[in_reduction], &added);
  FERRY_FOREACH (item, added) {
    facts->operations += (*item)->kind == EXPR_PRIMITIVE || (*item)->kind == EXPR_LOAD;
    facts->operations += is_division(*item) ? DIVISION_OPERATIONS : 0;
    if ((*item)->kind != EXPR_LOAD) continue;
    facts->inputs += map_add(&facts->loaded, (*item)->tensor);
    FERRY_PUSH(f->graph->arena, info(f, (*item)->tensor)->uses,
               (use_t){kernel, *item, in_reduction});
  }
}

static void keep(const fuser_t *f, node_t *node) {
  FERRY_FOREACH (operand, node->operands) {
    FERRY_PUSH(f->graph->arena, info(f, *operand)->uses, (use_t){.kernel = node});
  }
  exprs_t reduction = node_exprs(f->graph, node, PART_REDUCTION);
  exprs_t stores = node_exprs(f->graph, node, PART_STORES);
  FERRY_FOREACH (e, reduction) add_uses(f, node, *e, true);
  FERRY_FOREACH (e, stores) add_uses(f, node, *e, node->kind == NODE_SORT);
}

// Whether running `node` as part of `kernel` would read a large tensor after an update has wanted
// to overwrite it, and so cost a copy of all of it.
static bool delays_update(const fuser_t *f, const node_t *node, const node_t *kernel) {
  tensors_t inputs = node_inputs(f->graph, node);
  FERRY_FOREACH (input, inputs) {
    const node_t *updater = info(f, *input)->updater;
    if (updater && updater->position <= kernel->position &&
        tensor_size(node->results.items[0]) < tensor_size(*input)) {
      return true;
    }
  }
  return false;
}

static bool is_view(const node_t *node) {
  return node && node_is_map(node) && node->nest.stores.items[0].value->kind == EXPR_LOAD;
}

// Whether `node` can run as part of `kernel`. A full kernel still takes views, which cost little
// there and much on their own.
static bool has_room(const fuser_t *f, const node_t *node, const node_t *kernel) {
  const node_info_t *facts = &f->nodes[kernel->position];
  return facts->operations <= (size_t)MAX_OPERATIONS * (is_view(node) ? 2 : 1) &&
         facts->inputs + node_inputs(f->graph, node).count <= MAX_INPUTS + 1 &&
         !delays_update(f, node, kernel);
}

// --- Inlining ---

// Whether computing the map again costs less than storing and loading it: it is one simple
// operation on a single large tensor, and that tensor will be in memory in any case.
static bool is_cheap(const fuser_t *f, const node_t *node) {
  expr_t value = node->nest.stores.items[0].value;
  if (!expr_is(value, FERRY_PRIM_ADD) && !expr_is(value, FERRY_PRIM_SUB) &&
      !expr_is(value, FERRY_PRIM_MUL) && !expr_is(value, FERRY_PRIM_CONVERT)) {
    return false;
  }
  int large = 0;
  for (int i = 0; i < value->count; i++) {
    if (!value->args[i]->loads) continue;
    const tensor_t *source = value->args[i]->tensor;
    if (!source) return false;
    bool shared = info(f, source)->readers > 1;
    while (is_view(source->node)) source = source->node->nest.stores.items[0].value->tensor;
    if (tensor_size(source) < nest_outer_size(&node->nest)) continue;
    if (large++ || (source->node && source->node->kind == NODE_COMPUTE && !shared)) return false;
  }
  return true;
}

// A view of what a kernel updates has to be copied out first. For a stencil, it is cheaper to keep
// what is computed from all of them.
static bool splits_stencil(const tensor_info_t *result, const node_t *kernel) {
  return result->stencil && kernel->operands.count && kernel->operands.items[0] == result->viewed;
}

static bool can_inline(const fuser_t *f, const node_t *node) {
  const tensor_info_t *result = info(f, node->results.items[0]);
  double size = nest_size(&node->nest);
  double total = 0;
  double most = 0;
  bool view = is_view(node);
  FERRY_FOREACH (use, result->uses) {
    const node_t *kernel = use->kernel;
    if (!use->load || (!view && kernel->block != node->block) || !has_room(f, node, kernel) ||
        splits_stencil(result, kernel)) {
      return false;
    }
    double evaluations =
        use->in_reduction ? nest_size(&kernel->nest) : (double)nest_outer_size(&kernel->nest);
    total += evaluations;
    most = FERRY_MAX(most, evaluations);
  }
  if (view) return true;
  // A kernel computes a scalar once, ahead of its loops.
  return result->uses.count <= MAX_COPIES &&
         (size == 1 || total <= size || (most <= size && is_cheap(f, node)));
}

static void inline_map(const fuser_t *f, const node_t *node) {
  tensor_info_t *result = info(f, node->results.items[0]);
  result->definition = node->nest.stores.items[0].value;
  FERRY_FOREACH (use, result->uses) {
    node_info_t *facts = &f->nodes[use->kernel->position];
    name_fusion(f->graph, use->kernel, node);
    facts->inputs -= map_get(&facts->loaded, use->load->tensor) != NULL;
    map_put(&facts->loaded, use->load->tensor, NULL);
    add_uses(f, use->kernel, expr_substitute(result->definition, use->load->args),
             use->in_reduction);
  }
}

// --- Absorbing and joining ---

// Whether `use` is in the stores of a kernel that could compute `node` there, once for each
// element.
static bool can_host(const fuser_t *f, const node_t *node, const use_t *use) {
  const node_t *kernel = use->kernel;
  return use->load && !use->in_reduction && kernel->block == node->block && !kernel->nest.guard &&
         nest_outer_size(&kernel->nest) == nest_outer_size(&node->nest) &&
         has_room(f, node, kernel);
}

// Whether splitting variables can rid an index of its divisions.
static bool is_regular(expr_t index) {
  if (is_division(index)) {
    expr_t dividend = index->args[0];
    return dividend->kind != EXPR_SUM && is_regular(dividend) &&
           (dividend->high + 1) % index->value == 0;
  }
  for (int i = 0; index->kind == EXPR_SUM && i < index->count; i++) {
    if (!is_regular(index->args[i])) return false;
  }
  return index->kind != EXPR_PRIMITIVE;
}

// The use that stands for all uses of a reduction, if one kernel can absorb it.
static const use_t *absorbing_use(const fuser_t *f, const node_t *node) {
  const use_t *first = NULL;
  FERRY_FOREACH (result, node->results) {
    FERRY_FOREACH (use, info(f, *result)->uses) {
      if (!first) first = use;
      if (use->kernel != first->kernel || !can_host(f, node, use)) return NULL;
      for (int d = 0; d < use->load->count; d++) {
        if (use->load->args[d] != first->load->args[d] || !is_regular(use->load->args[d]))
          return NULL;
      }
    }
  }
  return first && !first->kernel->nest.accumulators.count ? first : NULL;
}

static void absorb(const fuser_t *f, const node_t *node, use_t use) {
  const nest_t *from = &node->nest;
  nest_t *into = &use.kernel->nest;
  name_fusion(f->graph, use.kernel, node);
  int64_t *extents = FERRY_NEW(f->graph->arena, int64_t, into->count + from->count);
  memcpy(extents, into->extents, into->count * sizeof *extents);
  into->extents = extents;
  expr_t variables[MAX_VARIABLES];
  for (int v = 0; v < from->outer_count; v++) variables[v] = use.load->args[v];
  for (int v = from->outer_count; v < from->count; v++) {
    if (from->ordered & variable_bit(v)) into->ordered |= variable_bit(into->count);
    extents[into->count] = from->extents[v];
    variables[v] = expr_variable(&f->graph->pool, into->count++, from->extents[v]);
  }
  FERRY_FOREACH (original, from->accumulators) {
    accumulator_t moved = *original;
    moved.input = expr_substitute(moved.input, variables);
    FERRY_PUSH(f->graph->arena, into->accumulators, moved);
    add_uses(f, use.kernel, moved.initial, true);
    add_uses(f, use.kernel, moved.input, true);
    add_uses(f, use.kernel, moved.combine, true);
  }
  FERRY_FOREACH (result, node->results) {
    info(f, *result)->definition = from->stores.items[(*result)->position].value;
  }
}

static bool has_place_for(const node_t *kernel, const tensor_t *tensor) {
  return !kernel->operands.count && kernel->results.count < MAX_RESULTS &&
         shape_equal(tensor->shape, (shape_t){kernel->nest.outer_count, kernel->nest.extents});
}

// The kernel that a map can join: its first user, if that reads it element for element.
static node_t *joinable_kernel(const fuser_t *f, const node_t *node) {
  tensor_t *tensor = node->results.items[0];
  node_t *first = info(f, tensor)->uses.items[0].kernel;
  FERRY_FOREACH (use, info(f, tensor)->uses) {
    if (use->kernel->position < first->position) first = use->kernel;
  }
  if (!has_place_for(first, tensor)) return NULL;
  expr_t own_element = tensor_load(tensor, node->nest.stores.items[0].indices);
  FERRY_FOREACH (use, info(f, tensor)->uses) {
    if (use->kernel == first && (use->load != own_element || !can_host(f, node, use))) return NULL;
  }
  return first;
}

// Or else a map that comes before any user, and reads one of the same tensors: one pass then does.
static node_t *sibling_kernel(const fuser_t *f, const node_t *node) {
  const tensor_t *tensor = node->results.items[0];
  size_t limit = SIZE_MAX;
  FERRY_FOREACH (use, info(f, tensor)->uses) limit = FERRY_MIN(limit, use->kernel->position);
  tensors_t inputs = node_inputs(f->graph, node);
  FERRY_FOREACH (input, inputs) {
    const node_t *updater = info(f, *input)->updater;
    if (updater) limit = FERRY_MIN(limit, updater->position);
  }
  FERRY_FOREACH (input, inputs) {
    if (tensor_size(tensor) == 1 || !shape_equal((*input)->shape, tensor->shape)) continue;
    expr_t element = tensor_load(*input, node->nest.stores.items[0].indices);
    const tensor_info_t *shared = info(f, *input);
    // The nearest are last. Looking at only those keeps this linear.
    for (size_t i = shared->uses.count; i-- > 0 && i + MAX_RESULTS >= shared->uses.count;) {
      const use_t *use = &shared->uses.items[i];
      node_t *kernel = use->kernel;
      if (use->load == element && kernel->position < limit && !kernel->nest.accumulators.count &&
          has_place_for(kernel, tensor) && can_host(f, node, use)) {
        return kernel;
      }
    }
  }
  return NULL;
}

static void join(const fuser_t *f, const node_t *node, node_t *kernel) {
  tensor_t *tensor = node->results.items[0];
  store_t store = node->nest.stores.items[0];
  info(f, tensor)->definition = store.value;
  info(f, tensor)->moved_to = kernel;
  name_fusion(f->graph, kernel, node);
  tensor->node = kernel;
  tensor->position = kernel->results.count;
  FERRY_PUSH(f->graph->arena, kernel->results, tensor);
  FERRY_PUSH(f->graph->arena, kernel->nest.stores, store);
  add_uses(f, kernel, store.value, false);
}

// --- The pass ---

// Returns whether the node has gone into others.
static bool merge(const fuser_t *f, const node_t *node) {
  if (node->kind != NODE_COMPUTE || node->operands.count || node->results.items[0]->on_host) {
    return false;
  }
  if (!node_is_map(node)) {
    const use_t *use = absorbing_use(f, node);
    if (use) absorb(f, node, *use);
    return use != NULL;
  }
  if (can_inline(f, node)) {
    inline_map(f, node);
    return true;
  }
  node_t *kernel = info(f, node->results.items[0])->uses.count ? joinable_kernel(f, node) : NULL;
  if (!kernel) kernel = sibling_kernel(f, node);
  if (kernel) join(f, node, kernel);
  return kernel != NULL;
}

static expr_t expand(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const fuser_t *f = rewriter->context;
  const tensor_info_t *loaded = e->kind == EXPR_LOAD ? info(f, e->tensor) : NULL;
  if (!loaded || !loaded->definition || (loaded->moved_to && loaded->moved_to != f->rewriting)) {
    return expr_with_args(e, args);
  }
  // Expanding with the original indices meets exactly the loads that were recorded as uses.
  return expr_rewrite(rewriter, expr_substitute(loaded->definition, e->args));
}

static void rebuild(fuser_t *f, block_t *block) {
  nodes_t nodes = block_take_nodes(block);
  FERRY_FOREACH (node, nodes) {
    if (f->nodes[(*node)->position].removed) continue;
    f->rewriting = *node;
    node_rewrite(*node, &(rewriter_t){expand, f, {.arena = f->graph->arena}});
    FERRY_FOREACH (inner, (*node)->blocks) rebuild(f, *inner);
    node_append(f->graph, block, *node);
  }
}

static void note_views(const fuser_t *f, const node_t *map) {
  const tensor_t *tensor = map->results.items[0];
  tensor_info_t *own = info(f, tensor);
  tensors_t inputs = node_inputs(f->graph, map);
  FERRY_FOREACH (input, inputs) {
    const tensor_info_t *source = info(f, *input);
    bool cuts = is_view(map) && tensor_size(tensor) < tensor_size(*input);
    const tensor_t *viewed = source->viewed ? source->viewed : cuts ? *input : NULL;
    if (!viewed || (own->stencil && viewed != own->viewed)) continue;
    own->stencil = source->stencil || viewed == own->viewed;
    own->viewed = viewed;
  }
}

void fuse(graph_t *graph) {
  nodes_t nodes = graph_number(graph);
  fuser_t f = {graph, FERRY_NEW(graph->arena, tensor_info_t, graph->tensor_count),
               FERRY_NEW(graph->arena, node_info_t, nodes.count), NULL};
  for (size_t i = nodes.count; i-- > 0;) {
    const node_t *node = nodes.items[i];
    tensors_t inputs = node->blocks.count ? node->operands : node_inputs(graph, node);
    FERRY_FOREACH (input, inputs) info(&f, *input)->readers++;
    for (size_t r = 0; r < node->results.count && node->kind != NODE_LOOP; r++) {
      if (node_start(node, r)) info(&f, node_start(node, r))->updater = node;
    }
  }
  FERRY_FOREACH (node, nodes) {
    if (node_is_map(*node)) note_views(&f, *node);
  }
  for (size_t i = nodes.count; i-- > 0;) {
    f.nodes[i].removed = merge(&f, nodes.items[i]);
    if (!f.nodes[i].removed) keep(&f, nodes.items[i]);
  }
  rebuild(&f, &graph->body);
  graph_prune(graph);
}
