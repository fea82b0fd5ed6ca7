// The comparison of tensors.

#include "tools/compare.h"

#include <math.h>

#include "base/writer.h"

enum { DIFFERENCES_SHOWN = 5 };

// A float of 8 bits or fewer has no room for a tolerance that would still tell right from wrong.
static const double default_rtols[FERRY_ELEMENT_COUNT] = {
    [FERRY_F16] = 0x1p-7, [FERRY_BF16] = 0x1p-5, [FERRY_F32] = 1e-4, [FERRY_F64] = 1e-11};

static double root_mean_square(const ferry_tensor_t *tensor) {
  size_t count = tensor->splat ? 1 : ferry_tensor_count(&tensor->info);
  long double sum = 0;  // a double's square can overflow a double
  size_t finite = 0;
  size_t parts = ferry_part_count(tensor->info.element);
  for (size_t i = 0; i < count * parts; i++) {
    long double value = ferry_element_to_double(tensor->info.element,
                                                ferry_tensor_part(tensor, i / parts, i % parts));
    if (!isfinite(value)) continue;
    sum += value * value;
    finite++;
  }
  return finite ? (double)sqrtl(sum / finite) : 0;
}

ferry_expectation_t ferry_expect(const ferry_tensor_t *tensor, double rtol, double atol) {
  ferry_expectation_t expectation = {.type = tensor->info, .samples = *tensor, .stride = 1};
  if (ferry_has_floats(tensor->info.element)) {
    expectation.rtol = isnan(rtol) ? default_rtols[ferry_element_part(tensor->info.element)] : rtol;
    expectation.atol = isnan(atol) ? expectation.rtol * root_mean_square(tensor) : atol;
  }
  return expectation;
}

static bool part_passes(const ferry_expectation_t *expected, uint64_t got, uint64_t wanted) {
  ferry_element_t element = expected->type.element;
  if (element == FERRY_I1) return !got == !wanted;
  if (!ferry_has_floats(element)) return got == wanted;
  double a = ferry_element_to_double(element, got);
  double b = ferry_element_to_double(element, wanted);
  if (!isfinite(a) || !isfinite(b)) return a == b || (isnan(a) && isnan(b));
  return fabs(a - b) <= expected->atol + expected->rtol * fabs(b);
}

typedef struct {
  const ferry_tensor_t *actual;
  const ferry_expectation_t *expected;
} comparison_t;

static bool sample_passes(const void *context, size_t sample) {
  const ferry_tensor_t *actual = ((const comparison_t *)context)->actual;
  const ferry_expectation_t *expected = ((const comparison_t *)context)->expected;
  for (size_t part = 0; part < ferry_part_count(actual->info.element); part++) {
    if (!part_passes(expected, ferry_tensor_part(actual, sample * expected->stride, part),
                     ferry_tensor_part(&expected->samples, sample, part))) {
      return false;
    }
  }
  return true;
}

static void write_position(ferry_writer_t *text, const ferry_tensor_info_t *info, size_t index) {
  size_t step = ferry_tensor_count(info);
  for (size_t axis = 0; axis < info->rank; axis++) {
    step /= info->dims[axis];
    ferry_write(text, "%s%zu", axis ? ", " : "", index / step % info->dims[axis]);
  }
}

ferry_differences_t ferry_differences(ferry_scope_t *scope, const ferry_tensor_t *actual,
                                      const ferry_tensor_t *samples, size_t stride,
                                      bool (*passes)(const void *context, size_t sample),
                                      const void *context) {
  ferry_writer_t shown = {.arena = &scope->arena};
  size_t differing = 0;
  for (size_t i = 0, count = ferry_tensor_count(&samples->info); i < count; i++) {
    if (passes(context, i) || differing++ >= DIFFERENCES_SHOWN) continue;
    ferry_write(&shown, "\n  at [");
    write_position(&shown, &actual->info, i * stride);
    ferry_write(&shown, "]: expected %s, got %s", ferry_tensor_element_text(scope, samples, i),
                ferry_tensor_element_text(scope, actual, i * stride));
  }
  return (ferry_differences_t){differing, ferry_writer_text(&shown)};
}

const char *ferry_compare(ferry_scope_t *scope, const ferry_tensor_t *actual,
                          const ferry_expectation_t *expected) {
  if (!ferry_tensor_same_type(&actual->info, &expected->type)) {
    return ferry_format(scope, "expected %s, got %s", ferry_type_text(scope, &expected->type),
                        ferry_type_text(scope, &actual->info));
  }
  ferry_element_t element = actual->info.element;
  ferry_differences_t found = ferry_differences(scope, actual, &expected->samples, expected->stride,
                                                sample_passes, &(comparison_t){actual, expected});
  if (!found.count) return NULL;
  const char *tolerance = ferry_has_floats(element) ? ferry_format(scope, " (rtol %g, atol %g)",
                                                                   expected->rtol, expected->atol)
                                                    : "";
  return ferry_format(scope, "%zu of %zu %selements differ%s%s", found.count,
                      ferry_tensor_count(&expected->samples.info),
                      expected->stride > 1 ? "sampled " : "", tolerance, found.first);
}
