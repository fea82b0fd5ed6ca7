// The custom calls that JAX emits for everyday functions, and that Ferry lowers like operations.
// They so run on every device, with no handler and no round trip.
//
// The verifier knows nothing of a custom call's types or attributes, so they are checked here.

#include <fnmatch.h>
#include <string.h>

#include "compiler/lower/lowering.h"
#include "ir/attribute.h"

static _Noreturn void refuse(const lowering_t *l, const char *need) {
  ferry_ir_fail(l->module, l->op, FERRY_INVALID_ARGUMENT, "the custom call '%s' needs %s",
                ferry_ir_string(l->op, "call_target_name"), need);
}

static _Noreturn void refuse_types(const lowering_t *l, const char *need) {
  ferry_arena_t *arena = l->graph->arena;
  refuse(l,
         ferry_arena_printf(arena, "%s, not %s -> %s", need,
                            ferry_ir_types_text(arena, ferry_ir_types_of(arena, l->op->operands)),
                            ferry_ir_types_text(arena, ferry_ir_types_of(arena, l->op->results))));
}

// --- Types ---

// What a signature's letters have stood for so far.
typedef struct {
  ferry_ir_type_t batch;
  int64_t sizes['z' - 'a' + 1];  // each one more than its size, or 0
} binding_t;

static bool fits_word(binding_t *binding, const char *word, int rank, ferry_ir_type_t type) {
  ferry_ir_type_t batch = binding->batch;
  if (type.form != FERRY_FORM_TENSOR || type.rank != batch.rank + rank) return false;
  bool right_element =
      word[0] == 'I' ? type.element == FERRY_I32
                     : type.element == batch.element && is_float(ferry_element_part(type.element));
  for (int d = 0; d < rank; d++) {
    int64_t *size = &binding->sizes[word[d + 1] - 'a'];
    if (!*size) *size = type.dims[batch.rank + d] + 1;
    if (*size != type.dims[batch.rank + d] + 1 || *size > INT32_MAX) return false;
  }
  type.rank = batch.rank;
  return right_element && ferry_ir_same_shape(type, batch);
}

static bool fits_words(binding_t *binding, const char *words, ferry_ir_values_t values) {
  FERRY_FOREACH (value, values) {
    size_t length = strcspn(words, " ");
    if (!length || !fits_word(binding, words, (int)length - 1, (*value)->type)) return false;
    words += length + (words[length] == ' ');
  }
  return !*words;
}

// Each list has a word for each tensor. `F` is floats or complex numbers of one type, and `I` is
// i32. Lower-case letters name the dimensions that follow the batch dimensions, which all share.
// `k` is the smaller of `m` and `n`, where there are both.
static void require_types(const lowering_t *l, const char *operands, const char *results) {
  binding_t binding = {0};
  if (l->op->operands.count) binding.batch = l->op->operands.items[0]->type;
  binding.batch.rank -= (int)strcspn(operands, " ") - 1;
  bool fits = binding.batch.rank >= 0 && fits_words(&binding, operands, l->op->operands);
  binding.sizes['k' - 'a'] = FERRY_MIN(binding.sizes['m' - 'a'], binding.sizes['n' - 'a']);
  if (fits && fits_words(&binding, results, l->op->results)) return;
  refuse_types(l, ferry_arena_printf(l->graph->arena,
                                     "the form (%s) -> (%s), in which F is a float or complex "
                                     "type, I is i32, and small letters are the last dimensions",
                                     operands, results));
}

// --- Attributes ---

// -1 if there is no such integer or boolean.
static int64_t setting(const lowering_t *l, const char *name) {
  const ferry_ir_attribute_t *found =
      ferry_ir_child(ferry_ir_attribute(l->op, "mhlo.backend_config"), name);
  if (!found) found = ferry_ir_child(ferry_ir_attribute(l->op, "backend_config"), name);
  bool is_integer =
      found && (found->kind == FERRY_ATTRIBUTE_INTEGER || found->kind == FERRY_ATTRIBUTE_BOOL);
  return is_integer ? found->integer : -1;
}

// One of LAPACK's options, which are letters.
static char option(const lowering_t *l, const char *name, const char *choices) {
  int64_t code = setting(l, name);
  if (code >= 'A' && code <= 'Z' && strchr(choices, (int)code)) return (char)code;
  refuse(l, ferry_arena_printf(l->graph->arena, "a '%s' that is the code of a letter of \"%s\"",
                               name, choices));
}

// --- Targets ---

static void lapack_potrf(const lowering_t *l) {
  require_types(l, "Fnn", "Fnn I");
  lower_potrf(l, option(l, "uplo", "LU") == 'L');
}

static void solver_potrf(const lowering_t *l) {
  require_types(l, "Fnn", "Fnn I");
  if (setting(l, "lower") < 0) refuse(l, "a boolean 'lower'");
  lower_potrf(l, setting(l, "lower") != 0);
}

static void lapack_trsm(const lowering_t *l) {
  char operation = option(l, "trans_x", "NTC");
  solve_form_t form = {.on_right = option(l, "side", "LR") == 'R',
                       .lower = option(l, "uplo", "LU") == 'L',
                       .unit_diagonal = option(l, "diag", "NU") == 'U',
                       .transposed = operation != 'N',
                       .conjugated = operation == 'C'};
  require_types(l, form.on_right ? "Fnn Fmn" : "Fmm Fmn", "Fmn");
  lower_trsm(l, form);
}

static void getrf(const lowering_t *l) {
  require_types(l, "Fmn", "Fmn Ik I");
  lower_getrf(l);
}

static void lu_decomposition(const lowering_t *l) {
  require_types(l, "Fmn", "Fmn Ik Im");
  lower_lu_decomposition(l);
}

static void pivots_to_permutation(const lowering_t *l) {
  require_types(l, "Ip", "Im");
  lower_pivots_to_permutation(l);
}

static bool selects_along(const lowering_t *l, size_t index, int64_t axis) {
  ferry_ir_type_t input = l->op->operands.items[index]->type;
  ferry_ir_type_t result = l->op->results.items[index]->type;
  if (axis < 0 || axis >= input.rank || result.rank != input.rank ||
      result.element != input.element ||
      !ferry_ir_same_shape(input, l->op->operands.items[0]->type) ||
      !ferry_ir_same_shape(result, l->op->results.items[0]->type)) {
    return false;
  }
  for (int d = 0; d < input.rank; d++) {
    if (d == axis ? result.dims[d] > input.dims[d] : result.dims[d] != input.dims[d]) return false;
  }
  return true;
}

static const ferry_ir_function_t *find_comparator(const lowering_t *l) {
  ferry_arena_t *arena = l->graph->arena;
  ferry_ir_types_t pairs = {0};
  for (size_t i = 0; i < 2 * l->op->results.count; i++) {
    FERRY_PUSH(arena, pairs, ferry_ir_scalar_type(l->op->results.items[i / 2]->type.element));
  }
  if (l->op->computations.count == 1) {
    const ferry_ir_region_t *body = &l->op->computations.items[0]->body;
    ferry_ir_values_t results = ferry_ir_region_results(body);
    if (ferry_ir_same_types(ferry_ir_types_of(arena, body->arguments), pairs) &&
        results.count == 1 &&
        ferry_ir_same_type(results.items[0]->type, ferry_ir_scalar_type(FERRY_I1))) {
      return l->op->computations.items[0];
    }
  }
  refuse(l, ferry_arena_printf(arena, "one called computation, of the type %s -> tensor<i1>",
                               ferry_ir_types_text(arena, pairs)));
}

// The exact answer meets every recall target.
static void approx_top_k(const lowering_t *l) {
  size_t count = l->op->results.count;
  int64_t axis = setting(l, "reduction_dim");
  bool fits = count > 0 && l->op->operands.count == 2 * count;
  for (size_t i = 0; fits && i < count; i++) fits = selects_along(l, i, axis);
  if (!fits) {
    refuse_types(l,
                 "inputs of one shape, an initial value for each, and results that are the inputs "
                 "cut short along 'reduction_dim'");
  }
  lower_sort_by(l, find_comparator(l), (int)axis);
}

// Zeros, so that results repeat even if the program reads what it has not written.
static void allocate_buffer(const lowering_t *l) {
  if (l->op->results.count != 1 || l->op->results.items[0]->type.form != FERRY_FORM_TENSOR) {
    refuse_types(l, "one tensor as its result");
  }
  set_number_result(l, (number_t){expr_bits(&l->graph->pool, result_type(l, 0), 0), NULL});
}

// These say where or how a value is held, which makes no difference on one device.
static void annotation(const lowering_t *l) {
  ferry_arena_t *arena = l->graph->arena;
  if (!ferry_ir_same_types(ferry_ir_types_of(arena, l->op->operands),
                           ferry_ir_types_of(arena, l->op->results))) {
    refuse_types(l, "results of its operands' types");
  }
  lower_identity(l);
}

static const struct {
  const char *pattern;
  void (*lower)(const lowering_t *l);
} builtins[] = {
    {"AllocateBuffer", allocate_buffer},
    {"ApproxTopK", approx_top_k},
    {"LayoutConstraint", annotation},
    {"LuDecomposition", lu_decomposition},
    {"Sharding", annotation},
    {"annotate_device_placement", annotation},
    {"xla.sdy.FuncResultSharding", annotation},
    {"@(cu|hip)_lu_pivots_to_permutation", pivots_to_permutation},
    {"@(cu|hip)solver_potrf_ffi", solver_potrf},
    {"@(cusolver_|hipsolver_|lapack_[sdcz])getrf_ffi", getrf},
    {"lapack_[sdcz]potrf_ffi", lapack_potrf},
    {"lapack_[sdcz]trsm_ffi", lapack_trsm},
};

bool lower_builtin_call(const lowering_t *l) {
  const char *target = ferry_ir_string(l->op, "call_target_name");
  for (size_t i = 0; i < FERRY_COUNT_OF(builtins); i++) {
    if (fnmatch(builtins[i].pattern, target, FNM_EXTMATCH) == 0) {
      builtins[i].lower(l);
      return true;
    }
  }
  return false;
}
