// Cholesky factors and triangular solves. Both are forward substitution, which finds one row at a
// time:
//
//   x[j] = (b[j] - the sum over k < j of c[j, k] x[k]) / d[j]
//
// A solve is given c and d. A factorization finds the transpose of its factor, and takes c and d
// from the rows that it has found. Rows go in panels.

#include <string.h>

#include "compiler/lower/matrices.h"

typedef struct {
  shape_t shape;  // of x
  tensors_t b;
  tensors_t c;         // zero on and above the diagonal; empty in a factorization
  tensors_t diagonal;  // one column; empty in a factorization, and where it is all ones
} system_t;

// Some rows of x. In a factorization they start at the diagonal, since all before it is zero.
typedef struct {
  const system_t *system;
  int64_t first_row, first_column;
  shape_t shape;
  tensors_t b;  // less what earlier panels account for
} panel_t;

// Some rows of x that have been found, and where they start in it.
typedef struct {
  tensors_t x;
  int64_t first_row, first_column, rows;
} known_t;

// What the known rows account for in `rows` rows of a panel, from `row` on.
static number_t sum_known(const lowering_t *l, const panel_t *panel, known_t known, expr_t row,
                          int64_t rows) {
  shape_t shape = MAKE_SHAPE(l, panel->shape.dims[0], rows, panel->shape.dims[2]);
  expr_t *i = graph_variables(l->graph, shape);
  node_t *node = begin_nest(l, NODE_COMPUTE, shape);
  expr_t j = index_add(index_affine(row, 1, panel->first_row), 1, i[1]);
  expr_t k = add_variable(l, node, known.rows);
  number_t c =
      panel->system->c.count
          ? load_number(panel->system->c, (expr_t[]){i[0], j, index_affine(k, 1, known.first_row)})
          : number_conjugate(
                load_number(known.x, (expr_t[]){i[0], k, index_affine(j, 1, -known.first_column)}));
  expr_t column = index_affine(i[2], 1, panel->first_column - known.first_column);
  return sum_products(l, node, c, load_number(known.x, (expr_t[]){i[0], k, column}), c.re->type);
}

static number_t factor_row(tensors_t rest, const expr_t *i, expr_t j) {
  number_t value = load_number(rest, i);
  expr_t pivot = root_of(tensor_load(rest.items[0], (expr_t[]){i[0], i[1], j}));
  number_t diagonal = number_constant(value, 0);
  diagonal.re = expr_select(expr_lt(i[2], j), diagonal.re, pivot);
  number_t beyond = {expr_div(value.re, pivot), value.im ? expr_div(value.im, pivot) : NULL};
  return number_select(expr_lt(j, i[2]), beyond, diagonal);
}

static void store_rows(const lowering_t *l, tensors_t into, tensors_t rows, expr_t row,
                       int64_t column) {
  shape_t shape = rows.items[0]->shape;
  expr_t *i = graph_variables(l->graph, shape);
  expr_t at[] = {i[0], index_add(row, 1, i[1]), index_affine(i[2], 1, column)};
  for (size_t part = 0; part < into.count; part++) {
    into.items[part] =
        make_update(l, into.items[part], shape, tensor_load(rows.items[part], i), at);
  }
}

// The panel's rows from this one on are still zero, so the sum can run over all of them.
static tensors_t find_row(const lowering_t *l, expr_t step, tensors_t rows, const void *context) {
  const panel_t *panel = context;
  const system_t *system = panel->system;
  shape_t shape = MAKE_SHAPE(l, panel->shape.dims[0], 1, panel->shape.dims[2]);
  expr_t *i = graph_variables(l->graph, shape);
  known_t own = {rows, panel->first_row, panel->first_column, panel->shape.dims[1]};
  number_t value = number_subtract(load_number(panel->b, (expr_t[]){i[0], step, i[2]}),
                                   sum_known(l, panel, own, step, 1));
  if (!system->c.count) {
    value = factor_row(make_numbers(l, shape, value), i, step);
  } else if (system->diagonal.count) {
    expr_t j = index_affine(step, 1, panel->first_row);
    value = number_divide(value, load_number(system->diagonal, (expr_t[]){i[0], j, i[1]}));
  }
  tensors_t next = {0};
  append_parts(l, &next, rows);
  store_rows(l, next, make_numbers(l, shape, value), step, 0);
  return next;
}

static tensors_t substitute(const lowering_t *l, const system_t *system) {
  const int64_t *dims = system->shape.dims;
  int64_t width = panel_width(dims[1]);
  number_t zero =
      number_constant(load_number(system->b, graph_variables(l->graph, system->shape)), 0);
  tensors_t x = make_numbers(l, system->shape, zero);
  for (int64_t first = 0; first < dims[1] && shape_size(system->shape) > 0; first += width) {
    int64_t count = FERRY_MIN(width, dims[1] - first);
    int64_t column = system->c.count ? 0 : first;
    panel_t panel = {system, first, column, MAKE_SHAPE(l, dims[0], count, dims[2] - column), {0}};
    expr_t *i = graph_variables(l->graph, panel.shape);
    number_t b = load_number(
        system->b, (expr_t[]){i[0], index_affine(i[1], 1, first), index_affine(i[2], 1, column)});
    if (first) {
      known_t earlier = {.x = x, .rows = first};
      b = number_subtract(b, sum_known(l, &panel, earlier, zero_index(l), count));
    }
    panel.b = make_numbers(l, panel.shape, b);
    tensors_t rows =
        make_counted_loop(l, count, make_numbers(l, panel.shape, zero), find_row, &panel);
    if (count == dims[1]) return rows;
    store_rows(l, x, rows, expr_index(&l->graph->pool, first), column);
  }
  return x;
}

tensors_t solve_lower(const lowering_t *l, tensors_t c, tensors_t diagonal, tensors_t b) {
  return substitute(l, &(system_t){b.items[0]->shape, b, c, diagonal});
}

// An upper factor is found from the upper triangle as it stands, and a lower one from the
// transpose. Either way, this gives an upper one.
static tensors_t factor(const lowering_t *l, bool lower) {
  system_t system = {.shape = stack_shape(l, result_shape(l), false)};
  expr_t *i = graph_variables(l->graph, system.shape);
  system.b = make_numbers(l, system.shape, load_entry(l, 0, i[0], i[1], i[2], lower));
  return substitute(l, &system);
}

void lower_cholesky(const lowering_t *l) {
  bool lower = ferry_ir_int(l->op, "lower", false);
  tensors_t x = factor(l, lower);

  // A pivot that is not positive spoils every later one, so the last tells whether all were.
  expr_t i[3];
  locate_result(l, lower, i);
  expr_t last = expr_index(&l->graph->pool, FERRY_MAX(x.items[0]->shape.dims[1] - 1, 0));
  expr_t definite = above(tensor_load(x.items[0], (expr_t[]){i[0], last, last}), 0);
  number_t value = load_number(x, i);
  set_number_result(l, number_select(definite, value, number_constant(value, NAN)));
}

static expr_t is_not_positive(number_t pivot) { return expr_not(above(pivot.re, 0)); }

// The other triangle stays as it was.
void lower_potrf(const lowering_t *l, bool lower) {
  tensors_t x = factor(l, lower);
  expr_t i[3];
  locate_result(l, lower, i);
  set_number_result(l, number_select(expr_le(i[1], i[2]), load_number(x, i),
                                     load_entry(l, 0, i[0], i[1], i[2], lower)));
  set_reshaped_result(l, 1, find_fault(l, x, is_not_positive));
}

// A system on the right is transposed into one on the left, and an upper one is numbered backwards.
void lower_trsm(const lowering_t *l, solve_form_t form) {
  bool transposed = form.on_right != form.transposed;
  bool backwards = transposed == form.lower;
  shape_t shape = stack_shape(l, result_shape(l), form.on_right);
  int64_t n = shape.dims[1];
  int64_t step = backwards ? -1 : 1;
  int64_t start = backwards ? FERRY_MAX(n - 1, 0) : 0;

  expr_t *i = graph_variables(l->graph, shape);
  expr_t row = index_affine(i[1], step, start);
  tensors_t b = make_numbers(l, shape, load_entry(l, 1, i[0], row, i[2], form.on_right));

  shape_t square = MAKE_SHAPE(l, shape.dims[0], n, n);
  i = graph_variables(l->graph, square);
  number_t c = load_entry(l, 0, i[0], row, index_affine(i[2], step, start), transposed);
  number_t d = load_entry(l, 0, i[0], row, row, false);
  if (form.conjugated) {
    c = number_conjugate(c);
    d = number_conjugate(d);
  }
  tensors_t strict =
      make_numbers(l, square, number_select(expr_lt(i[2], i[1]), c, number_constant(c, 0)));
  tensors_t diagonal = {0};
  if (!form.unit_diagonal) diagonal = make_numbers(l, MAKE_SHAPE(l, shape.dims[0], n, 1), d);
  tensors_t x = solve_lower(l, strict, diagonal, b);

  locate_result(l, form.on_right, i);
  i[1] = index_affine(i[1], step, start);
  set_number_result(l, load_number(x, i));
}

void lower_triangular_solve(const lowering_t *l) {
  const char *operation = ferry_ir_string(l->op, "transpose_a");
  lower_trsm(l, (solve_form_t){.on_right = !ferry_ir_int(l->op, "left_side", false),
                               .lower = ferry_ir_int(l->op, "lower", false),
                               .unit_diagonal = ferry_ir_int(l->op, "unit_diagonal", false),
                               .transposed = strcmp(operation, "NO_TRANSPOSE") != 0,
                               .conjugated = strcmp(operation, "ADJOINT") == 0});
}
