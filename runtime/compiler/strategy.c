// The strategy pass: how each loop and branch runs under `auto`.
//
// What a body costs shows only once it is fused, and fusion depends on what is chosen here. So the
// costs are read from a second copy of the program, compiled with everything on the device. They
// are fixed estimates in nanoseconds, so that a program's counters are the same on every machine.

#include <math.h>

#include "compiler/emit/primitives.h"
#include "compiler/passes.h"
#include "compiler/routine.h"
#include "compiler/steering.h"
#include "compiler/storage.h"
#include "exec/handlers.h"

typedef struct {
  double launch;       // of a kernel, idle or not; or the upload of a scalar
  double idle_thread;  // of a kernel that finds its flag clear
  double round_trip;
  double decision;   // by the device's own control flow
  double barrier;    // between two steps of one kernel
  double operation;  // on one element, by one workgroup
  double fork;       // of sharing a kernel among workgroups,
  double speed_up;   // and how much faster it then runs
  size_t tensors;    // that one kernel can bind, besides the temporaries and the constants
} costs_t;

// An OpenCL device may be a CPU, and need offer no more than 64 operands.
static const costs_t dialect_costs[] = {
    [FERRY_DIALECT_CPU] = {15, 0, 150, 10, 0, 1.0 / 30, 300, 4, 446},
    [FERRY_DIALECT_CUDA] = {3000, 0.005, 30000, 5000, 100, 1.0 / 30, 0, 64, 446},
    [FERRY_DIALECT_HIP] = {3000, 0.005, 30000, 5000, 100, 1.0 / 30, 0, 64, 446},
    [FERRY_DIALECT_OPENCL] = {3000, 0.04, 30000, 5000, 100, 1.0 / 30, 0, 64, 62},
};

enum { MAX_KERNEL_STEPS = 128 };  // since compilers take more than linear time

// What is known of a loop or a branch, and of all that is inside it.
typedef struct {
  size_t steps;          // of a kernel that would hold it
  bool tiny;             // one thread would take them all
  size_t shared_loops;   // that are not tiny, itself included
  const char *obstacle;  // why such a kernel is not the way to run it; NULL if it is
  double idle;           // the time to issue all its bodies under clear flags, if that can be done
  bool pinned;           // the host needs a scalar that it computes
  const node_t *call;    // a custom call in it; one that needs the host, if any does
  bool calls_host;
} facts_t;

typedef struct {
  const abilities_t *abilities;
  const costs_t *costs;
  graph_t *trial;
  facts_t *facts;  // by control
} chooser_t;

static bool allows(const chooser_t *c, ferry_strategy_t strategy) {
  return c->abilities->strategies & 1U << strategy;
}

bool has_device_handler(const abilities_t *abilities, const node_t *call) {
  const ferry_handler_t *handler = ferry_handler_find(call->call->target, abilities->handlers);
  return handler && handler->record;
}

// --- Weighing ---

// In operations on one element.
static double weigh_exprs(exprs_t exprs) {
  static const double weights[] = {
      [FORM_OPERATOR] = 1, [FORM_VECTOR_FUNCTION] = 20, [FORM_LANE_BY_LANE] = 200};
  double weight = 0;
  FERRY_FOREACH (e, exprs) {
    if ((*e)->kind == EXPR_PRIMITIVE) weight += weights[primitive_form(*e)];
    weight += is_division(*e) ? 8 : (*e)->kind == EXPR_LOAD;
  }
  return weight;
}

static double weigh_nest(graph_t *graph, const node_t *node) {
  const nest_t *nest = &node->nest;
  double stores = weigh_exprs(node_exprs(graph, node, PART_STORES)) + (double)nest->stores.count;
  if (node->kind == NODE_SORT) return nest_size(nest) * stores * 16 * log2(nest_size(nest) + 1);
  double work = (double)nest_outer_size(nest) * stores +
                nest_size(nest) * weigh_exprs(node_exprs(graph, node, PART_REDUCTION));
  return nest->ordered ? 16 * work : work;  // one step at a time
}

typedef struct {
  double together;  // the time as steps of one kernel
  double apart;     // the time as kernels of their own, which neighbouring scalars share
  double idle;      // the same, if they have nothing to do
  size_t steps;
  double largest;  // of those, in elements
  bool has_scalars;
} tab_t;

static void add_work(const chooser_t *c, tab_t *tab, double operations, double threads,
                     double elements) {
  const costs_t *costs = c->costs;
  double alone = operations * costs->operation;
  double launch = elements == 1 && tab->has_scalars ? 0 : costs->launch;
  tab->has_scalars |= elements == 1;
  tab->steps++;
  tab->largest = fmax(tab->largest, elements);
  tab->together += costs->barrier + alone;
  tab->apart += launch + fmin(alone, costs->fork + alone / costs->speed_up);
  tab->idle += launch + threads * costs->idle_thread;
}

// Leaves out the bodies of the block's own control flow.
static tab_t weigh_block(const chooser_t *c, const block_t *block) {
  tab_t tab = {0};
  FERRY_FOREACH (item, block->nodes) {
    const node_t *node = *item;
    FERRY_FOREACH (copy, node->copies) {
      uint64_t bytes = copy->to->slice.length;
      double words = (double)bytes / (double)ferry_element_size(copy_word(bytes));
      add_work(c, &tab, 2 * words, words, words);
    }
    if (node->blocks.count) add_work(c, &tab, 1, 1, 2);  // its gate, or its kernel
    if (!node->nest.stores.count) continue;
    // A reduction may have a workgroup for each result.
    double size = nest_size(&node->nest);
    double threads = fmin(size, 256 * (double)nest_outer_size(&node->nest));
    add_work(c, &tab, weigh_nest(c->trial, node), threads, size);
  }
  return tab;
}

// --- Choosing ---

// For each decision, batches waste at most half an iteration, and a branch all bodies but one.
static bool is_worth_guarding(const chooser_t *c, const node_t *node) {
  double idle = c->facts[node->control].idle;
  double share = node->kind == NODE_LOOP ? 0.5 : 1 - 1 / (double)node->blocks.count;
  return isfinite(idle) && share * idle <= c->costs->round_trip;
}

// The best strategy but a single kernel, for a node in a block that the host drives.
static ferry_strategy_t choose_apart(const chooser_t *c, const node_t *node) {
  const facts_t *facts = &c->facts[node->control];
  bool hosted = allows(c, FERRY_STRATEGY_HOST) && node->steering != STEERED_BY_FRESH_DATA;
  if (facts->pinned || (hosted && node->steering == STEERED_BY_CONSTANTS)) {
    return FERRY_STRATEGY_HOST;
  }
  if (allows(c, FERRY_STRATEGY_DEVICE) && !facts->calls_host) return FERRY_STRATEGY_DEVICE;
  if (hosted) return FERRY_STRATEGY_HOST;  // one readback, however many decisions follow from it
  return allows(c, FERRY_STRATEGY_GUARDED) && is_worth_guarding(c, node) ? FERRY_STRATEGY_GUARDED
                                                                         : FERRY_STRATEGY_READBACK;
}

static double decision_cost(const chooser_t *c, const node_t *node) {
  switch (choose_apart(c, node)) {
    case FERRY_STRATEGY_DEVICE:
      return c->costs->decision;
    case FERRY_STRATEGY_READBACK:
      return c->costs->round_trip;
    default:
      return c->costs->launch;
  }
}

static size_t count_tensors(graph_t *graph, const node_t *node) {
  node_t bodies = {.blocks = node->blocks};
  return node_inputs(graph, &bodies).count + node->results.count + 1;  // and its selector
}

// `loss` is the most that one run of a body would lose inside a kernel.
static const char *find_obstacle(const chooser_t *c, const node_t *node, double loss) {
  const facts_t *facts = &c->facts[node->control];
  if (facts->call) return "it holds a custom call";
  if (!allows(c, FERRY_STRATEGY_KERNEL)) return "that is ruled out here";
  if (loss > decision_cost(c, node)) return "its tensors are too large for one workgroup";
  if (facts->steps > MAX_KERNEL_STEPS) return "it has too many steps";
  if (count_tensors(c->trial, node) > c->costs->tensors) return "it uses too many tensors";
  // PoCL hangs or crashes on many kernels that have two loops with barriers in them.
  if (c->abilities->dialect == FERRY_DIALECT_OPENCL && facts->shared_loops > 1) {
    return "an OpenCL kernel can hold only one loop over tensors";
  }
  return facts->obstacle;
}

// No flag can switch off what a handler does, so it is never issued ahead.
static void add_call(facts_t *facts, const node_t *call, bool needs_host) {
  if (!facts->call || (needs_host && !facts->calls_host)) facts->call = call;
  facts->calls_host |= needs_host;
  facts->idle = INFINITY;
}

static void add_nested(const chooser_t *c, facts_t *facts, const node_t *inner) {
  const facts_t *nested = &c->facts[inner->control];
  facts->steps += nested->steps;
  facts->tiny &= nested->tiny;
  facts->shared_loops += nested->shared_loops;
  if (nested->call) add_call(facts, nested->call, nested->calls_host);
  if (!nested->obstacle) return;
  facts->obstacle = "it holds a loop or a branch that is not";
  facts->idle += inner->kind == NODE_LOOP ? INFINITY : nested->idle - c->costs->launch;
}

// `node` is the trial's. The facts of the control flow inside it are known.
static void find_facts(const chooser_t *c, const node_t *node) {
  facts_t *facts = &c->facts[node->control];
  *facts = (facts_t){.tiny = true, .idle = c->costs->launch};
  double loss = -INFINITY;
  FERRY_FOREACH (block, node->blocks) {
    tab_t tab = weigh_block(c, *block);
    loss = fmax(loss, tab.together - tab.apart);
    facts->steps += tab.steps;
    facts->tiny &= tab.largest <= TINY_STEP;
    facts->idle += tab.idle;
    FERRY_FOREACH (inner, (*block)->nodes) {
      if ((*inner)->blocks.count) add_nested(c, facts, *inner);
      if ((*inner)->call) add_call(facts, *inner, !has_device_handler(c->abilities, *inner));
    }
  }
  facts->shared_loops += node->kind == NODE_LOOP && !facts->tiny;
  facts->obstacle = find_obstacle(c, node, loss);
}

// The strategy of the control flow around the node has been chosen.
static ferry_strategy_t choose(const chooser_t *c, const node_t *node) {
  const facts_t *facts = &c->facts[node->control];
  const node_t *outer = node->block->owner;
  if (outer && ferry_strategy_is_on_device(outer->strategy)) {
    return facts->obstacle ? outer->strategy : FERRY_STRATEGY_KERNEL;
  }
  ferry_strategy_t apart = choose_apart(c, node);
  // A branch that the host can take for nothing would gain nothing in a kernel.
  bool costless = apart == FERRY_STRATEGY_HOST && node->kind == NODE_CASE &&
                  node->steering == STEERED_BY_CONSTANTS;
  return facts->obstacle || facts->pinned || costless ? apart : FERRY_STRATEGY_KERNEL;
}

// Control flow on the device must not compute a scalar that the host steers by: reading that back
// would be a round trip that `loops` does not make. Returns whether any did.
static bool pin_suppliers(const chooser_t *c, graph_t *graph, const int *data_depths) {
  bool found = false;
  tensors_t needed = scalars_behind(graph, data_depths, host_selectors(graph));
  FERRY_FOREACH (tensor, needed) {
    const node_t *region = device_region_of(tensor_origin(*tensor));
    if (region) found = c->facts[region->control].pinned = true;
  }
  return found;
}

// Why the node has to make round trips, or to issue work that may be idle.
static const char *give_reason(const chooser_t *c, const node_t *node) {
  const facts_t *facts = &c->facts[node->control];
  bool waits =
      !ferry_strategy_is_on_device(node->strategy) && node->steering != STEERED_BY_CONSTANTS;
  if (facts->call && waits && !facts->pinned) {
    return ferry_arena_printf(
        c->trial->arena, "The custom call '%s' at %s keeps it on the host, since %s.",
        facts->call->call->target, facts->call->location,
        facts->calls_host ? "it has no device handler"
                          : "its commands can be neither issued ahead nor part of one kernel");
  }
  if (node->strategy < FERRY_STRATEGY_GUARDED || !facts->obstacle) return NULL;
  const char *unguarded = "";
  if (node->strategy == FERRY_STRATEGY_READBACK && !is_worth_guarding(c, node)) {
    unguarded = isfinite(facts->idle)
                    ? " Issuing its work ahead would waste more than the waits cost."
                    : " Its work cannot be issued ahead, since it holds a loop of several kernels.";
  }
  return ferry_arena_printf(c->trial->arena, "It is not one kernel, since %s.%s", facts->obstacle,
                            unguarded);
}

void choose_strategies(graph_t *graph, graph_t *trial, const abilities_t *abilities) {
  nodes_t controls = find_control_flow(graph);
  const int *data_depths = find_data_depths(graph);
  nodes_t twins = find_control_flow(trial);
  FERRY_FOREACH (twin, twins) (*twin)->strategy = FERRY_STRATEGY_DEVICE;
  place(trial, FERRY_DETENSOR_AUTO);
  fuse(trial);
  if (abilities->split) abilities->split(trial);
  order(trial, FERRY_DETENSOR_AUTO);
  plan_memory(trial);

  chooser_t c = {abilities, &dialect_costs[abilities->dialect], trial,
                 FERRY_NEW(graph->arena, facts_t, controls.count)};
  for (size_t i = twins.count; i-- > 0;) find_facts(&c, twins.items[i]);
  do {
    FERRY_FOREACH (node, controls) (*node)->strategy = choose(&c, *node);
  } while (pin_suppliers(&c, graph, data_depths));
  FERRY_FOREACH (node, controls) (*node)->reason = give_reason(&c, *node);
}
