// The parser of command-line values.

#include "tools/value.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/float_format.h"
#include "tools/tensor_file.h"

enum { QUOTED_LENGTH = 100 };

#define SPACES " \t\r\n"
#define BRACKETS "[]"

// Reads a float from the start of `text`. Returns its end, or NULL if there is none that fits.
static const char *take_float(const char *text, ferry_element_t element, uint64_t *out_bits) {
  char *end;
  errno = 0;
  // Going through a double would round an f32 twice.
  double value = element == FERRY_F32 ? strtof(text, &end) : strtod(text, &end);
  if (end == text || (isinf(value) && errno == ERANGE)) return NULL;
  *out_bits = ferry_element_from_double(element, value);
  double stored = ferry_element_to_double(element, *out_bits);
  ferry_float_format_t format = ferry_float_format(element);
  bool saturates = format.family == FERRY_FLOAT_FINITE &&
                   fabs(value) > ferry_element_to_double(element, format.largest);
  bool same_class = !isnan(stored) == !isnan(value) && !isinf(stored) == !isinf(value);
  return same_class && !saturates ? end : NULL;
}

// Each of these reads all of `word`, and returns false if it is no element of that type.

static bool parse_float(const char *word, ferry_element_t element, uint64_t *out_bits) {
  const char *end = take_float(word, element, out_bits);
  return end && !*end;
}

// "1", "2j" or "1+2j", as two parts.
static bool parse_complex(const char *word, ferry_element_t element, uint64_t *out_bits) {
  ferry_element_t part = ferry_element_part(element);
  const char *end = take_float(word, part, &out_bits[0]);
  if (end && *end == 'j') {
    out_bits[1] = out_bits[0];
    out_bits[0] = 0;
  } else if (end && (*end == '+' || *end == '-')) {
    end = take_float(end, part, &out_bits[1]);
  } else {
    return end && !*end;
  }
  return end && strcmp(end, "j") == 0;
}

static bool parse_integer(const char *word, ferry_element_t element, uint64_t *out_bits) {
  bool negative = word[0] == '-';
  const char *digits = word + (negative || word[0] == '+');
  if (!isdigit((unsigned char)*digits)) return false;
  char *end;
  errno = 0;
  uint64_t magnitude = strtoull(digits, &end, strncmp(digits, "0x", 2) == 0 ? 16 : 10);
  uint64_t all_ones = UINT64_MAX >> (64 - ferry_element_bits(element));
  uint64_t limit = negative ? 0 : all_ones;
  if (ferry_element_kind(element) == FERRY_KIND_SIGNED) limit = all_ones / 2 + negative;
  *out_bits = (negative ? -magnitude : magnitude) & all_ones;
  return !*end && !errno && magnitude <= limit;
}

static bool parse_bool(const char *word, ferry_element_t element, uint64_t *out_bits) {
  *out_bits = strcasecmp(word, "true") == 0;
  if (*out_bits || strcasecmp(word, "false") == 0) return true;
  return parse_integer(word, element, out_bits);
}

static bool (*const element_parsers[])(const char *, ferry_element_t, uint64_t *) = {
    [FERRY_KIND_BOOL] = parse_bool,        [FERRY_KIND_SIGNED] = parse_integer,
    [FERRY_KIND_UNSIGNED] = parse_integer, [FERRY_KIND_FLOAT] = parse_float,
    [FERRY_KIND_COMPLEX] = parse_complex,
};

static void parse_elements(ferry_scope_t *scope, const char *origin, const char *text,
                           ferry_tensor_t *tensor) {
  ferry_element_t element = tensor->info.element;
  char *data = ferry_arena_alloc(&scope->arena, strlen(text) / 2 + 1, ferry_element_size(element));
  char *out = data;
  size_t given = 0;
  for (text += strspn(text, SPACES BRACKETS); *text; given++) {
    size_t length = strcspn(text, "," SPACES BRACKETS);
    if (!length) ferry_refuse(scope, "%s: an element is missing before a comma", origin);
    const char *word = ferry_arena_strndup(&scope->arena, text, length);
    uint64_t parts[2] = {0};
    if (!element_parsers[ferry_element_kind(element)](word, element, parts)) {
      ferry_refuse(scope, "%s: '%s' is not a number that %s can hold", origin, word,
                   ferry_element_name(element));
    }
    for (size_t i = 0; i < ferry_part_count(element); i++) {
      out = mempcpy(out, &parts[i], ferry_element_size(ferry_element_part(element)));
    }
    text += length + strspn(text + length, SPACES BRACKETS);
    if (*text == ',') text += 1 + strspn(text + 1, SPACES BRACKETS);
  }
  size_t count = ferry_tensor_count(&tensor->info);
  if (given != count && given != 1) {
    ferry_refuse(scope, "%s: %zu elements are given, but %s has %zu; give them all, or one for all",
                 origin, given, ferry_type_text(scope, &tensor->info), count);
  }
  tensor->data = data;
  tensor->splat = given != count;
}

const char *ferry_path_after_at(ferry_scope_t *scope, const char *text) {
  const char *home = getenv("HOME");
  return home && strncmp(text, "@~/", 3) == 0 ? ferry_format(scope, "%s%s", home, text + 2)
                                              : text + 1;
}

const char *ferry_value_path(ferry_scope_t *scope, const char *text) {
  if (text[0] == '@') return ferry_path_after_at(scope, text);
  const char *equals = strstr(text, "=@");
  return equals ? ferry_path_after_at(scope, equals + 1) : NULL;
}

// Gives no tensors if `text` starts with neither "@" nor a type.
static ferry_tensor_list_t parse_unnamed(ferry_scope_t *scope, const char *origin,
                                         const char *text) {
  if (text[0] == '@') {
    const char *advice = ferry_format(scope, "for raw bytes give the type, as in 4xf32=%s", text);
    return ferry_tensor_file_read(scope, ferry_path_after_at(scope, text), advice);
  }
  ferry_tensor_list_t tensors = {0};
  ferry_tensor_t tensor;
  if (!ferry_tensor_parse_type(scope, origin, text, strcspn(text, "="), &tensor)) return tensors;
  const char *equals = strchr(text, '=');
  if (equals && equals[1] == '@') {
    ferry_tensor_file_read_raw(scope, ferry_path_after_at(scope, equals + 1), &tensor);
  } else {
    parse_elements(scope, origin, equals ? equals + 1 : "0", &tensor);
  }
  FERRY_PUSH(&scope->arena, tensors, tensor);
  return tensors;
}

ferry_value_t ferry_value_parse(ferry_scope_t *scope, const char *text) {
  bool shorten = strlen(text) > QUOTED_LENGTH && !strchr(text, '@');
  ferry_value_t value = {.text =
                             shorten ? ferry_format(scope, "%.*s...", QUOTED_LENGTH, text) : text};
  value.tensors = parse_unnamed(scope, value.text, text);
  if (value.tensors.count) return value;

  const char *equals = strchr(text, '=');
  if (equals && equals != text) value.tensors = parse_unnamed(scope, value.text, equals + 1);
  if (!value.tensors.count && access(text, F_OK) == 0) {
    ferry_refuse(scope, "'%s' is a file, which a value names with @; write @%s", text, text);
  }
  if (!value.tensors.count) {
    ferry_refuse(scope,
                 "'%s' starts with no known type; write a value like 2x3xf32=1, 2xi32=1,2 or "
                 "@x.npy, with a type as StableHLO spells it: i1, i32, ui8, bf16, complex<f32>",
                 value.text);
  }
  if (value.tensors.count > 1) {
    ferry_refuse(scope, "%s: one name is given to %zu arrays", value.text, value.tensors.count);
  }
  value.tensors.items->info.name = ferry_arena_strndup(&scope->arena, text, equals - text);
  value.named = true;
  return value;
}
