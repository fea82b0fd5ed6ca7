// LU factors with partial pivoting, as LAPACK's getrf gives them.
//
// Columns go in panels. A loop eliminates a panel's columns one at a time, within the panel. Then
// the other columns exchange the same rows, a substitution finds the rows of U to the panel's
// right, and one product updates all that lies below those.

#include "compiler/lower/matrices.h"

// The state of a panel's loop.
enum {
  PIVOTS,   // [matrix, column]: the row that each step took, counting from the panel's first
  ORDER,    // [matrix, row]: where each row was before the panel
  COLUMNS,  // from here on, the parts of [matrix, column, row]
};

static expr_t load_row_number(tensor_t *numbers, const expr_t *indices, int64_t rows) {
  return index_clamp(tensor_load(numbers, indices), 0, rows - 1);
}

// A row's element once rows `j` and `p` have changed places, given those rows' elements.
static number_t exchanged(expr_t row, number_t own, expr_t j, number_t at_j, expr_t p,
                          number_t at_p) {
  return number_select(expr_eq(row, j), at_p, number_select(expr_eq(row, p), at_j, own));
}

// `order` once row `j` of each matrix has changed places with row `pivots[j]`.
static tensor_t *exchange_rows(const lowering_t *l, tensor_t *order, tensor_t *pivots, expr_t j) {
  expr_t *i = graph_variables(l->graph, order->shape);
  expr_t p = load_row_number(pivots, (expr_t[]){i[0], j}, order->shape.dims[1]);
  expr_t source = expr_select(expr_eq(i[1], j), p, expr_select(expr_eq(i[1], p), j, i[1]));
  source = index_clamp(source, 0, order->shape.dims[1] - 1);
  return make_map(l, order->shape, tensor_load(order, (expr_t[]){i[0], source}));
}

static tensor_t *make_first_order(const lowering_t *l, int64_t matrices, int64_t rows) {
  shape_t shape = MAKE_SHAPE(l, matrices, rows);
  return make_map(l, shape, expr_convert(FERRY_I32, graph_variables(l->graph, shape)[1]));
}

// The first of the largest elements of column `j`, from row `j` down. LAPACK measures a complex one
// by the sum of its parts' magnitudes.
static tensor_t *choose_pivot(const lowering_t *l, tensors_t columns, expr_t j) {
  const int64_t *dims = columns.items[0]->shape.dims;
  shape_t shape = {1, dims};
  expr_t *i = graph_variables(l->graph, shape);
  node_t *largest = begin_nest(l, NODE_COMPUTE, shape);
  node_t *first = begin_nest(l, NODE_COMPUTE, shape);
  add_variable(l, largest, dims[2]);
  expr_t row = add_variable(l, first, dims[2]);
  number_t x = load_number(columns, (expr_t[]){i[0], j, row});
  expr_t size = x.im ? expr_add(magnitude(x.re), magnitude(x.im)) : magnitude(x.re);
  expr_t open = expr_le(j, row);
  expr_t zero = expr_real(size, 0);
  tensor_t *most = make_fold(l, largest, FERRY_PRIM_MAX, zero, expr_select(open, size, zero));
  expr_t is_largest = expr_not(expr_lt(size, tensor_load(most, i)));
  return find_first(l, first, expr_and(open, is_largest), row, dims[2] - 1);
}

static tensors_t eliminate_column(const lowering_t *l, expr_t j, tensors_t state,
                                  const void *context) {
  (void)context;
  tensors_t columns = {state.items + COLUMNS, state.count - COLUMNS, 0};
  shape_t shape = columns.items[0]->shape;
  expr_t *i = graph_variables(l->graph, shape);
  tensor_t *chosen = choose_pivot(l, columns, j);
  expr_t p = load_row_number(chosen, i, shape.dims[2]);

  // The new column of L. One of zeros has no pivot, and stays as it is.
  shape_t line = MAKE_SHAPE(l, shape.dims[0], shape.dims[2]);
  expr_t row = graph_variables(l->graph, line)[1];
  number_t pivot = load_number(columns, (expr_t[]){i[0], j, p});
  number_t x = exchanged(row, load_number(columns, (expr_t[]){i[0], j, row}), j,
                         load_number(columns, (expr_t[]){i[0], j, j}), p, pivot);
  tensors_t ratios =
      make_numbers(l, line, number_select(number_is_zero(pivot), x, number_divide(x, pivot)));

  number_t ratio = load_number(ratios, (expr_t[]){i[0], i[2]});
  number_t top = load_number(columns, (expr_t[]){i[0], i[1], p});
  x = exchanged(i[2], load_number(columns, i), j, load_number(columns, (expr_t[]){i[0], i[1], j}),
                p, top);
  number_t lower =
      number_select(expr_eq(i[1], j), ratio, number_subtract(x, number_multiply(ratio, top)));
  x = number_select(expr_and(expr_lt(j, i[2]), expr_le(j, i[1])), lower, x);

  tensor_t *pivots = make_update(l, state.items[PIVOTS], chosen->shape, tensor_load(chosen, i),
                                 (expr_t[]){i[0], j});
  tensors_t next = {0};
  FERRY_PUSH(l->graph->arena, next, pivots);
  FERRY_PUSH(l->graph->arena, next, exchange_rows(l, state.items[ORDER], pivots, j));
  append_parts(l, &next, make_numbers(l, shape, x));
  return next;
}

// The part of every matrix that starts at a row and a column.
typedef struct {
  shape_t shape;
  expr_t *own;   // its variables
  expr_t at[3];  // and where those are in the whole
} window_t;

static window_t make_window(const lowering_t *l, tensors_t a, int64_t row, int64_t rows,
                            int64_t column, int64_t columns) {
  shape_t shape = MAKE_SHAPE(l, a.items[0]->shape.dims[0], rows, columns);
  expr_t *i = graph_variables(l->graph, shape);
  return (window_t){shape, i, {i[0], index_affine(i[1], 1, row), index_affine(i[2], 1, column)}};
}

static void store_window(const lowering_t *l, tensors_t a, window_t window, number_t value) {
  tensors_t parts = make_numbers(l, window.shape, value);
  for (size_t part = 0; part < a.count; part++) {
    a.items[part] = make_update(l, a.items[part], window.shape,
                                tensor_load(parts.items[part], window.own), window.at);
  }
}

// Factors `count` columns from the diagonal element `first` on, and exchanges whole rows to match.
// Gives their pivots.
static tensor_t *factor_panel(const lowering_t *l, tensors_t a, int64_t first, int64_t count) {
  const int64_t *dims = a.items[0]->shape.dims;
  int64_t rows = dims[1] - first;
  window_t flipped = make_window(l, a, first, count, first, rows);
  number_t x = load_number(a, (expr_t[]){flipped.at[0], flipped.at[2], flipped.at[1]});
  tensors_t state = {0};
  FERRY_PUSH(l->graph->arena, state, make_undefined(l, FERRY_I32, MAKE_SHAPE(l, dims[0], count)));
  FERRY_PUSH(l->graph->arena, state, make_first_order(l, dims[0], rows));
  append_parts(l, &state, make_numbers(l, flipped.shape, x));
  state = make_counted_loop(l, count, state, eliminate_column, NULL);

  if (count < dims[2]) {
    window_t rest = make_window(l, a, first, rows, 0, dims[2]);
    expr_t row = index_affine(load_row_number(state.items[ORDER], rest.own, rows), 1, first);
    store_window(l, a, rest, load_number(a, (expr_t[]){rest.at[0], row, rest.at[2]}));
  }
  window_t panel = make_window(l, a, first, rows, first, count);
  tensors_t columns = {state.items + COLUMNS, a.count, 0};
  store_window(l, a, panel,
               load_number(columns, (expr_t[]){panel.own[0], panel.own[2], panel.own[1]}));
  return state.items[PIVOTS];
}

static void update_right_of_panel(const lowering_t *l, tensors_t a, int64_t first, int64_t count) {
  const int64_t *dims = a.items[0]->shape.dims;
  int64_t end = first + count;
  window_t corner = make_window(l, a, first, count, first, count);
  number_t c = load_number(a, corner.at);
  c = number_select(expr_lt(corner.own[2], corner.own[1]), c, number_constant(c, 0));
  window_t right = make_window(l, a, first, count, end, dims[2] - end);
  tensors_t u = solve_lower(l, make_numbers(l, corner.shape, c), (tensors_t){0},
                            make_numbers(l, right.shape, load_number(a, right.at)));
  store_window(l, a, right, load_number(u, right.own));
  if (end == dims[1]) return;

  window_t rest = make_window(l, a, end, dims[1] - end, end, dims[2] - end);
  node_t *node = begin_nest(l, NODE_COMPUTE, rest.shape);
  expr_t k = add_variable(l, node, count);
  number_t ratio = load_number(a, (expr_t[]){rest.at[0], rest.at[1], index_affine(k, 1, first)});
  number_t known = sum_products(
      l, node, ratio, load_number(u, (expr_t[]){rest.own[0], k, rest.own[2]}), c.re->type);
  store_window(l, a, rest, number_subtract(load_number(a, rest.at), known));
}

// Sets the first two results: the factors, and the pivots counting from `origin`.
static tensors_t factor(const lowering_t *l, int64_t origin, tensor_t **out_pivots) {
  shape_t shape = stack_shape(l, result_shape(l), false);
  expr_t *i = graph_variables(l->graph, shape);
  tensors_t a = make_numbers(l, shape, load_entry(l, 0, i[0], i[1], i[2], false));
  int64_t steps = FERRY_MIN(shape.dims[1], shape.dims[2]);
  tensor_t *pivots = make_undefined(l, FERRY_I32, MAKE_SHAPE(l, shape.dims[0], steps));
  for (int64_t first = 0; first < steps && shape.dims[0]; first += panel_width(steps)) {
    int64_t count = FERRY_MIN(panel_width(steps), steps - first);
    tensor_t *own = factor_panel(l, a, first, count);
    if (first + count < shape.dims[2]) update_right_of_panel(l, a, first, count);
    i = graph_variables(l->graph, own->shape);
    expr_t p = tensor_load(own, i);
    pivots = make_update(l, pivots, own->shape, expr_add(p, expr_int(p, first + origin)),
                         (expr_t[]){i[0], index_affine(i[1], 1, first)});
  }
  expr_t at[3];
  locate_result(l, false, at);
  set_number_result(l, load_number(a, at));
  set_reshaped_result(l, 1, pivots);
  *out_pivots = pivots;
  return a;
}

static tensors_t apply_pivot(const lowering_t *l, expr_t j, tensors_t order, const void *pivots) {
  tensors_t next = {0};
  FERRY_PUSH(l->graph->arena, next,
             exchange_rows(l, order.items[0], *(tensor_t *const *)pivots, j));
  return next;
}

static void set_permutation(const lowering_t *l, size_t index, tensor_t *pivots) {
  shape_t shape = shape_of(l->op->results.items[index]->type);
  tensor_t *order = make_first_order(l, pivots->shape.dims[0], shape.dims[shape.rank - 1]);
  int64_t steps = tensor_size(order) ? FERRY_MIN(pivots->shape.dims[1], order->shape.dims[1]) : 0;
  set_reshaped_result(
      l, index,
      make_counted_loop(l, steps, (tensors_t){&order, 1, 1}, apply_pivot, &pivots).items[0]);
}

void lower_getrf(const lowering_t *l) {
  tensor_t *pivots;
  set_reshaped_result(l, 2, find_fault(l, factor(l, 1, &pivots), number_is_zero));
}

void lower_lu_decomposition(const lowering_t *l) {
  tensor_t *pivots;
  factor(l, 0, &pivots);
  set_permutation(l, 2, pivots);
}

void lower_pivots_to_permutation(const lowering_t *l) {
  shape_t shape = operand(l, 0)->shape;
  shape_t flat =
      MAKE_SHAPE(l, shape_size((shape_t){shape.rank - 1, shape.dims}), shape.dims[shape.rank - 1]);
  set_permutation(l, 0, make_reshape(l, operand(l, 0), flat));
}
