// Index arithmetic: its simplifications, and that none of them changes a value or breaks a bound.

#include "compiler/expr.h"
#include "base/testing.h"

static const int64_t extents[] = {6, 4, 10};

typedef struct {
  expr_pool_t pool;
  expr_t variables[3];
  uint64_t random;
} bench_t;

static void with_bench(void (*body)(void *bench)) {
  ferry_arena_t arena = {0};
  bench_t bench = {.pool = {.arena = &arena, .interned = {.arena = &arena}}, .random = 1};
  assert_ok(ferry_arena_run(&arena, body, &bench));
  ferry_arena_reset(&arena);
}

static bench_t *prepare(void *context) {
  bench_t *b = context;
  for (int v = 0; v < 3; v++) b->variables[v] = expr_variable(&b->pool, v, extents[v]);
  return b;
}

static void check_reshapes(void *context) {
  bench_t *b = prepare(context);
  expr_t position = index_flatten(&b->pool, 3, extents, b->variables);
  expr_t indices[3];
  index_unflatten(position, 3, extents, indices);
  assert_memory_equal(indices, b->variables, sizeof indices);

  static const int64_t other[] = {5, 16, 3};
  index_unflatten(position, 3, other, indices);
  assert_ptr_equal(index_flatten(&b->pool, 3, other, indices), position);
}

TEST(reshapes_cancel) { with_bench(check_reshapes); }

static int64_t pick(bench_t *b, int64_t low, int64_t high) {
  b->random = hash_mix(b->random, 1);
  return low + (int64_t)(b->random % (uint64_t)(high - low + 1));
}

// Builds a random index, and computes in plain C what it should be at `point`.
static expr_t random_index(bench_t *b, int depth, const int64_t *point, int64_t *out_value) {
  if (depth == 0) {
    int64_t v = pick(b, 0, 2);
    *out_value = point[v];
    return b->variables[v];
  }
  int64_t value;
  int64_t other;
  expr_t index = random_index(b, depth - 1, point, &value);
  int64_t n = pick(b, 1, 12);
  int64_t remainder = (value % n + n) % n;
  switch (pick(b, 0, 4)) {
    case 0:
      *out_value = (value - remainder) / n;
      return index_quotient(index, n);
    case 1:
      *out_value = remainder;
      return index_remainder(index, n);
    case 2:
      *out_value = FERRY_MIN(FERRY_MAX(value, -1), n);
      return index_clamp(index, -1, n);
    case 3:
      *out_value = 7 - n * value;
      return index_affine(index, -n, 7);
    default:
      index = index_add(index, n, random_index(b, depth - 1, point, &other));
      *out_value = value + n * other;
      return index;
  }
}

static void check_random_indices(void *context) {
  bench_t *b = prepare(context);
  for (int trial = 0; trial < 20000; trial++) {
    int64_t point[3];
    expr_t constants[3];
    for (int v = 0; v < 3; v++) {
      point[v] = pick(b, 0, extents[v] - 1);
      constants[v] = expr_index(&b->pool, point[v]);
    }
    int64_t value;
    expr_t index = random_index(b, 1 + trial % 5, point, &value);
    assert_ptr_equal(expr_substitute(index, constants), expr_index(&b->pool, value));
    assert_true(index->low <= value && value <= index->high);
  }
}

TEST(simplified_indices_keep_their_values) { with_bench(check_random_indices); }

static void check_float_identities(void *context) {
  expr_t x = expr_placeholder(&prepare(context)->pool, EXPR_CURRENT, FERRY_F32, 0);
  assert_ptr_equal(expr_add(x, expr_real(x, -0.0)), x);
  assert_ptr_not_equal(expr_add(x, expr_real(x, 0.0)), x);
  assert_true(expr_is(expr_mul(x, expr_real(x, 0)), FERRY_PRIM_MUL));
  assert_ptr_equal(expr_div(x, expr_real(x, 4)), expr_mul(x, expr_real(x, 0.25)));
  assert_true(expr_is(expr_div(x, expr_real(x, 3)), FERRY_PRIM_DIV));
}

TEST(only_exact_float_identities_apply) { with_bench(check_float_identities); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reshapes_cancel),
      cmocka_unit_test(simplified_indices_keep_their_values),
      cmocka_unit_test(only_exact_float_identities_apply),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
