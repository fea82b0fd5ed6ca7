// A .npy array is a magic string, a version, a Python dictionary that gives the type, order and
// shape, and then the elements.

#include "tools/npy.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/writer.h"

enum { MAGIC_SIZE = 6, VERSION_SIZE = 2, DATA_ALIGNMENT = 64 };

// ml_dtypes saves the types that NumPy lacks as opaque bytes: two for bf16, and one for any that is
// not listed.
#define OPAQUE_BYTE "V1"
static const char *const type_codes[FERRY_ELEMENT_COUNT] = {
    [FERRY_I1] = "b1",  [FERRY_I8] = "i1",  [FERRY_I16] = "i2",   [FERRY_I32] = "i4",
    [FERRY_I64] = "i8", [FERRY_U8] = "u1",  [FERRY_U16] = "u2",   [FERRY_U32] = "u4",
    [FERRY_U64] = "u8", [FERRY_F16] = "f2", [FERRY_BF16] = "V2",  [FERRY_F32] = "f4",
    [FERRY_F64] = "f8", [FERRY_C64] = "c8", [FERRY_C128] = "c16",
};

typedef struct {
  ferry_scope_t *scope;
  const char *origin;
  const char *text;  // the dictionary
} header_t;

static const char *skip_spaces(const char *text) {
  while (isspace((unsigned char)*text)) text++;
  return text;
}

static bool is_quote(char c) { return c == '\'' || c == '"'; }

static _Noreturn void refuse_key(const header_t *header, const char *key) {
  ferry_refuse(header->scope, "%s: the .npy header has no valid '%s'", header->origin, key);
}

static const char *value_of(const header_t *header, const char *key) {
  const char *at = strstr(header->text, key);
  if (!at || !is_quote(at[strlen(key)])) refuse_key(header, key);
  at = skip_spaces(at + strlen(key) + 1);
  if (*at != ':') refuse_key(header, key);
  return skip_spaces(at + 1);
}

static ferry_element_t read_type(const header_t *header, bool *out_big_endian, bool *out_opaque) {
  const char *at = value_of(header, "descr");
  if (*at == '[') {
    ferry_refuse(header->scope, "%s: the array is structured; save each field as its own array",
                 header->origin);
  }
  const char *end = is_quote(*at) ? strchr(at + 1, *at) : NULL;
  if (!end) refuse_key(header, "descr");
  const char *descr = ferry_arena_strndup(&header->scope->arena, at + 1, end - at - 1);
  *out_big_endian = descr[0] == '>';
  const char *code = descr + strspn(descr, "<>|=");
  *out_opaque = strcmp(code, OPAQUE_BYTE) == 0;
  if (*out_opaque) return FERRY_U8;
  if (strcmp(code, "f1") == 0) return FERRY_F8E5M2;  // ml_dtypes writes this; NumPy cannot read it
  for (size_t i = 0; i < FERRY_COUNT_OF(type_codes); i++) {
    if (type_codes[i] && strcmp(code, type_codes[i]) == 0) return (ferry_element_t)i;
  }
  ferry_refuse(header->scope,
               "%s: the element type '%s' is not supported; save booleans or numbers",
               header->origin, descr);
}

static bool read_fortran_order(const header_t *header) {
  const char *at = value_of(header, "fortran_order");
  if (strncmp(at, "True", 4) == 0) return true;
  if (strncmp(at, "False", 5) == 0) return false;
  refuse_key(header, "fortran_order");
}

static ferry_tensor_t read_shape(const header_t *header, ferry_element_t element) {
  const char *at = value_of(header, "shape");
  if (*at != '(') refuse_key(header, "shape");
  int64_t dims[FERRY_TENSOR_MAX_RANK];
  size_t rank = 0;
  for (at = skip_spaces(at + 1); *at != ')';) {
    if (!isdigit((unsigned char)*at)) refuse_key(header, "shape");
    if (rank == FERRY_COUNT_OF(dims)) {
      ferry_refuse(header->scope, "%s: the 'shape' has more than %d dimensions", header->origin,
                   FERRY_TENSOR_MAX_RANK);
    }
    char *end;
    errno = 0;
    dims[rank++] = strtoll(at, &end, 10);
    at = skip_spaces(end + (*end == 'L'));  // Python 2 wrote 3L
    if (errno || (*at != ',' && *at != ')')) refuse_key(header, "shape");
    at = skip_spaces(at + (*at == ','));
  }
  return ferry_tensor_make(header->scope, header->origin, element, rank, dims);
}

static const char *swap_bytes(ferry_scope_t *scope, const ferry_tensor_t *tensor) {
  size_t last =
      ferry_element_size(ferry_element_part(tensor->info.element)) - 1;  // a power of two, less 1
  char *data = FERRY_NEW(&scope->arena, char, tensor->info.byte_size);
  for (size_t at = 0; at < tensor->info.byte_size; at++) data[at] = tensor->data[at ^ last];
  return data;
}

static const char *to_row_major(ferry_scope_t *scope, const ferry_tensor_t *tensor) {
  const ferry_tensor_info_t *info = &tensor->info;
  size_t size = ferry_element_size(info->element);
  char *data = FERRY_NEW(&scope->arena, char, info->byte_size);
  for (size_t from = 0, count = ferry_tensor_count(info); from < count; from++) {
    size_t to = 0;
    for (size_t axis = 0, rest = from; axis < info->rank; rest /= info->dims[axis++]) {
      to = to * info->dims[axis] + rest % info->dims[axis];
    }
    memcpy(data + to * size, tensor->data + from * size, size);
  }
  return data;
}

static const char *take(ferry_scope_t *scope, const char *origin, ferry_bytes_t *bytes,
                        size_t count) {
  if (count > bytes->length) {
    ferry_refuse(scope, "%s: the .npy array is cut short: it needs %zu more bytes", origin,
                 count - bytes->length);
  }
  const char *start = bytes->data;
  *bytes = ferry_bytes_after(*bytes, count);
  return start;
}

static header_t take_header(ferry_scope_t *scope, const char *origin, ferry_bytes_t *bytes) {
  if (!ferry_bytes_start_with(*bytes, FERRY_NPY_MAGIC)) {
    ferry_refuse(scope, "%s: found other bytes where a .npy array should start", origin);
  }
  unsigned char major = take(scope, origin, bytes, MAGIC_SIZE + VERSION_SIZE)[MAGIC_SIZE];
  if (major < 1 || major > 3) {
    ferry_refuse(scope, "%s: version %d of the .npy format is not supported", origin, major);
  }
  uint32_t length = 0;
  size_t length_size = major == 1 ? 2 : 4;
  memcpy(&length, take(scope, origin, bytes, length_size), length_size);
  const char *text = take(scope, origin, bytes, length);
  return (header_t){scope, origin, ferry_arena_strndup(&scope->arena, text, length)};
}

ferry_tensor_t ferry_npy_decode(ferry_scope_t *scope, const char *origin, ferry_bytes_t *bytes) {
  header_t header = take_header(scope, origin, bytes);
  bool big_endian, opaque;
  ferry_tensor_t tensor = read_shape(&header, read_type(&header, &big_endian, &opaque));
  tensor.opaque = opaque;
  tensor.data = take(scope, origin, bytes, tensor.info.byte_size);
  if (big_endian) tensor.data = swap_bytes(scope, &tensor);
  if (read_fortran_order(&header)) tensor.data = to_row_major(scope, &tensor);
  return tensor;
}

ferry_bytes_t ferry_npy_encode(ferry_scope_t *scope, const ferry_tensor_t *tensor) {
  const ferry_tensor_info_t *info = &tensor->info;
  ferry_writer_t header = {.arena = &scope->arena};
  ferry_write(&header, "{'descr': '%c%s', 'fortran_order': False, 'shape': (",
              ferry_element_size(info->element) == 1 ? '|' : '<',
              type_codes[info->element] ? type_codes[info->element] : OPAQUE_BYTE);
  for (size_t axis = 0; axis < info->rank; axis++) {
    ferry_write(&header, "%" PRId64 ", ", info->dims[axis]);
  }
  ferry_write(&header, "), }");

  const int64_t prefix_size = MAGIC_SIZE + VERSION_SIZE + sizeof(uint16_t);
  size_t start = ferry_round_up(prefix_size + (int64_t)header.length + 1, DATA_ALIGNMENT);
  uint16_t length = (uint16_t)(start - prefix_size);
  char *file = FERRY_NEW(&scope->arena, char, start + info->byte_size);
  memset(file, ' ', start);
  char *at = mempcpy(file, FERRY_NPY_MAGIC "\1\0", MAGIC_SIZE + VERSION_SIZE);
  at = mempcpy(at, &length, sizeof length);
  memcpy(at, header.text, header.length);
  file[start - 1] = '\n';
  memcpy(file + start, ferry_tensor_dense(scope, tensor), info->byte_size);
  return (ferry_bytes_t){file, start + info->byte_size};
}
