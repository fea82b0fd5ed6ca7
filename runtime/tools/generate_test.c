// Tests of generated inputs, against the examples in docs/model-format.md.

#include "tools/generate.h"

#include "tools/testing.h"

typedef struct {
  ferry_element_t element;
  double low;
  double high;
} range_t;

static const char *three(ferry_scope_t *scope, const void *input) {
  const range_t *range = input;
  ferry_tensor_t tensor = ferry_tensor_make(scope, "x", range->element, 1, (int64_t[]){3});
  ferry_generate_uniform(scope, "x", &tensor, 1, range->low, range->high);
  return ferry_tensor_text(scope, &tensor, 3);
}

TEST(gives_the_documented_values) {
  assert_gives(three, (&(range_t){FERRY_F32, -1, 1}), "3xf32=0.13312304,0.49156344,0.9420054");
  assert_gives(three, (&(range_t){FERRY_I32, -5, 100}), "3xi32=60,44,10");
}

TEST(refuses_an_integer_range_with_no_values) {
  assert_refuses(three, (&(range_t){FERRY_I32, 3, 3}), "low the smaller");
  assert_refuses(three, (&(range_t){FERRY_I32, 0.25, 0.5}), "must be integers");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(gives_the_documented_values),
      cmocka_unit_test(refuses_an_integer_range_with_no_values),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
