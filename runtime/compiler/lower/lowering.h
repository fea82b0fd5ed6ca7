// What the files of the lowering pass share.

#ifndef FERRY_COMPILER_LOWER_LOWERING_H
#define FERRY_COMPILER_LOWER_LOWERING_H

#include "compiler/graph.h"
#include "compiler/lower/number.h"
#include "ir/dimensions.h"
#include "ir/type.h"

// Where lowering stands. Each nested function and region works on a copy.
typedef struct lowering {
  graph_t *graph;
  const ferry_ir_module_t *module;
  block_t *block;     // receives new nodes
  tensors_t *values;  // the parts of each value in the current function, by its id
  bool opaque;        // constants are device data; never so in a region of scalars
  size_t *budget;     // operations that may still be lowered
  map_t *tables;      // the constants that Fourier transforms have made so far
  const ferry_ir_op_t *op;
  size_t part;  // 1 while an operation that only moves elements moves their imaginary parts
  const char *source_line;  // the user's, of this operation or the call around it; may be NULL
  const char *location;     // that, or else the operation's line in the text
} lowering_t;

static inline shape_t shape_of(ferry_ir_type_t type) { return (shape_t){type.rank, type.dims}; }

// A shape of these sizes, in the arena.
#define MAKE_SHAPE(l, ...) \
  copy_shape(l, (shape_t){FERRY_COUNT_OF(((int64_t[]){__VA_ARGS__})), (int64_t[]){__VA_ARGS__}})

static inline shape_t copy_shape(const lowering_t *l, shape_t shape) {
  shape.dims = ferry_arena_copy(l->graph->arena, shape.dims, shape.rank, sizeof(int64_t));
  return shape;
}

// --- The current operation ---

static inline tensors_t operand_parts(const lowering_t *l, size_t index) {
  return l->values[l->op->operands.items[index]->id];
}

// A real operand, or the current part of a complex one.
static inline tensor_t *operand(const lowering_t *l, size_t index) {
  tensors_t parts = operand_parts(l, index);
  return parts.items[FERRY_MIN(l->part, parts.count - 1)];
}

// Of each part.
static inline ferry_element_t result_type(const lowering_t *l, size_t index) {
  return ferry_element_part(l->op->results.items[index]->type.element);
}

static inline shape_t result_shape(const lowering_t *l) {
  return shape_of(l->op->results.items[0]->type);
}

static inline ferry_ints_t ints(const lowering_t *l, const char *name) {
  return ferry_ir_ints(l->module, l->op, name);
}

// An entry of an optional attribute.
static inline int64_t int_or(ferry_ints_t list, int index, int64_t if_absent) {
  return list.count ? list.items[index] : if_absent;
}

static inline expr_t zero_index(const lowering_t *l) { return expr_index(&l->graph->pool, 0); }

// --- Values, which are lists of real tensors (values.c) ---

size_t count_parts(ferry_ir_type_t type);
void append_parts(const lowering_t *l, tensors_t *list, tensors_t parts);

// The parts of `count` operands, one after another.
tensors_t operand_range(const lowering_t *l, size_t first, size_t count);

static inline tensors_t all_operands(const lowering_t *l) {
  return operand_range(l, 0, l->op->operands.count);
}

// Deals `parts` out among the values.
void bind_values(const lowering_t *l, ferry_ir_values_t values, tensor_t *const *parts);

static inline void set_results(const lowering_t *l, tensor_t *const *parts) {
  bind_values(l, l->op->results, parts);
}

// Sets a real result, or the current part of a complex one.
void set_result(const lowering_t *l, size_t index, tensor_t *tensor);

// The type of each part of each result, all of which are tensors.
ferry_element_t *result_part_types(const lowering_t *l);

expr_t *load_each(const lowering_t *l, tensors_t tensors, const expr_t *indices);
number_t load_number(tensors_t parts, const expr_t *indices);

// A map for each part of `value`.
tensors_t make_numbers(const lowering_t *l, shape_t shape, number_t value);

// Sets the first result to a map of `value`, converted to its type.
void set_number_result(const lowering_t *l, number_t value);

// Sets a real result to a tensor of as many elements.
void set_reshaped_result(const lowering_t *l, size_t index, tensor_t *tensor);

// `shape`, and its variables, with one more dimension at `axis`.
shape_t insert_dimension(const lowering_t *l, shape_t shape, int axis, int64_t size);
expr_t *insert_index(const lowering_t *l, shape_t shape, int axis, expr_t index);

// The parts along a new dimension. A buffer holds a complex tensor so, with that dimension last.
tensor_t *stack_parts(const lowering_t *l, tensors_t parts, int axis);
tensors_t split_pairs(const lowering_t *l, tensor_t *pairs);

// --- Building (build.c) ---

// `data` must last as long as the graph.
tensor_t *make_literal(const lowering_t *l, ferry_element_t type, shape_t shape,
                       const uint8_t *data);

tensor_t *make_undefined(const lowering_t *l, ferry_element_t type, shape_t shape);

// A tensor whose element at graph_variables(shape) is `value`.
tensor_t *make_map(const lowering_t *l, shape_t shape, expr_t value);

tensor_t *make_reshape(const lowering_t *l, tensor_t *source, shape_t shape);

// A node over the outer variables `space`, for the caller to fill in and append.
node_t *begin_nest(const lowering_t *l, node_kind_t kind, shape_t space);

// Adds a reduced variable to a nest.
expr_t add_variable(const lowering_t *l, node_t *node, int64_t extent);

// Adds a result that starts as `base` and gets `value` at `indices`, to a node already appended.
tensor_t *add_update(const lowering_t *l, node_t *node, tensor_t *base, expr_t value,
                     const expr_t *indices);

// `base`, with `value` stored at `indices` for each point of `space`. No two points may collide.
tensor_t *make_update(const lowering_t *l, tensor_t *base, shape_t space, expr_t value,
                      const expr_t *indices);

// Padding for each dimension, as stablehlo.pad defines it.
typedef struct padding {
  int64_t low, high, interior;
} padding_t;

tensor_t *make_pad(const lowering_t *l, tensor_t *source, expr_t filler, const padding_t *padding);

// The same, where the padding is data. A dimension whose `low` is NULL is left alone.
tensor_t *make_dynamic_pad(const lowering_t *l, tensor_t *source, expr_t filler, shape_t shape,
                           const expr_t *low, const expr_t *interior);

// Finishes a nest that has accumulators, and gives a tensor of each of `types` for them (stages.c).
tensor_t **finish_reduction(const lowering_t *l, node_t *node, const ferry_element_t *types);

// --- Sums, over the reduced variables of a nest that has no accumulators yet (sums.c) ---

tensor_t *make_sum(const lowering_t *l, node_t *node, expr_t term);

// The same with another commutative primitive.
tensor_t *make_fold(const lowering_t *l, node_t *node, ferry_primitive_t primitive, expr_t initial,
                    expr_t term);

// The sum of left * right, with parts of `type`, as an element at the nest's outer variables.
number_t sum_products(const lowering_t *l, const node_t *node, number_t left, number_t right,
                      ferry_element_t type);

// Sets the only result to that sum.
void set_sum_result(const lowering_t *l, const node_t *node, number_t left, number_t right);

// --- Regions (lower.c) ---

// Appends a region's operations to the current block, and gives the parts of what it returns.
tensors_t lower_region(const lowering_t *outer, const ferry_ir_region_t *region,
                       tensors_t arguments);

// Where lowering stands in a function that the current operation calls.
lowering_t enter_function(const lowering_t *outer, const ferry_ir_function_t *function);

// What a region of scalars returns for these arguments, which are converted to its types. Both
// lists have an entry for each part.
expr_t *apply_scalars(const lowering_t *l, const ferry_ir_region_t *body, const expr_t *arguments);

static inline expr_t *apply_region(const lowering_t *l, size_t region, const expr_t *arguments) {
  return apply_scalars(l, &l->op->regions.items[region], arguments);
}

// --- Control flow (control.c) ---

node_t *append_yield(const lowering_t *l, tensors_t yields);

// Gives the next state, for a `step` that counts from 0.
typedef tensors_t (*loop_step_t)(const lowering_t *l, expr_t step, tensors_t state,
                                 const void *context);

tensors_t make_counted_loop(const lowering_t *l, int64_t count, tensors_t state, loop_step_t step,
                            const void *context);

// How many iterations a loop has finished, as an index. Its body must still be being lowered.
expr_t count_iterations(const lowering_t *l, node_t *loop);

// --- Operations ---

// Lowers `code` as the current operation, if it is element-wise.
bool lower_elementwise(const lowering_t *l, ferry_opcode_t code);

// Indices into an operand whose dimension d becomes the result's targets[d] (shape.c).
expr_t *broadcast_indices(const lowering_t *l, ferry_ints_t targets);

// A signed integer that orders floats as IEEE 754's totalOrder does.
expr_t total_order_key(expr_t x);

// An element-wise operation on complex operands (complex.c), or NULL.
typedef number_t (*complex_formula_t)(const number_t *operands);
complex_formula_t complex_formula(ferry_opcode_t code);

// values.c
void lower_identity(const lowering_t *l);
void lower_get_tuple_element(const lowering_t *l);

// control.c
void lower_while(const lowering_t *l);
void lower_branches(const lowering_t *l);
void lower_scan(const lowering_t *l);

// custom_call.c
void lower_custom_call(const lowering_t *l);

// elementwise.c
void lower_map(const lowering_t *l);

// shape.c
void lower_constant(const lowering_t *l);
void lower_constant_like(const lowering_t *l);
void lower_get_dimension_size(const lowering_t *l);
void lower_process_id(const lowering_t *l);
void lower_iota(const lowering_t *l);
void lower_broadcast(const lowering_t *l);
void lower_broadcast_in_dim(const lowering_t *l);
void lower_reshape(const lowering_t *l);
void lower_transpose(const lowering_t *l);
void lower_slice(const lowering_t *l);
void lower_reverse(const lowering_t *l);
void lower_concatenate(const lowering_t *l);
void lower_pad(const lowering_t *l);
void lower_dynamic_pad(const lowering_t *l);
void lower_bitcast_convert(const lowering_t *l);

// indexing.c
void lower_dynamic_slice(const lowering_t *l);
void lower_real_dynamic_slice(const lowering_t *l);
void lower_torch_index_select(const lowering_t *l);
void lower_dynamic_update_slice(const lowering_t *l);
void lower_gather(const lowering_t *l);
void lower_scatter(const lowering_t *l);

// reduce.c
void lower_reduce(const lowering_t *l);
void lower_reduce_window(const lowering_t *l);
void lower_select_and_scatter(const lowering_t *l);

// contract.c
void lower_dot_general(const lowering_t *l);
void lower_dot(const lowering_t *l);
void lower_einsum(const lowering_t *l);
void lower_ragged_dot(const lowering_t *l);

// convolution.c
void lower_convolution(const lowering_t *l);

// sort.c
void lower_sort(const lowering_t *l);
void lower_top_k(const lowering_t *l);

// Each result is the start of an operand, once those are sorted together.
void lower_sort_by(const lowering_t *l, const ferry_ir_function_t *comparator, int axis);

// batch_norm.c
void lower_batch_norm_inference(const lowering_t *l);
void lower_batch_norm_training(const lowering_t *l);
void lower_batch_norm_grad(const lowering_t *l);

// fft.c
void lower_fft(const lowering_t *l);

// triangular.c
void lower_cholesky(const lowering_t *l);
void lower_triangular_solve(const lowering_t *l);

typedef struct solve_form {
  bool on_right, lower, unit_diagonal, transposed, conjugated;
} solve_form_t;

void lower_potrf(const lowering_t *l, bool lower);
void lower_trsm(const lowering_t *l, solve_form_t form);

// lu.c
void lower_getrf(const lowering_t *l);
void lower_lu_decomposition(const lowering_t *l);
void lower_pivots_to_permutation(const lowering_t *l);

// Lowers the current custom call, if its target is one that Ferry knows (builtin_calls.c).
bool lower_builtin_call(const lowering_t *l);

// random.c
void lower_rng_bit_generator(const lowering_t *l);
void lower_rng(const lowering_t *l);

#endif  // FERRY_COMPILER_LOWER_LOWERING_H
