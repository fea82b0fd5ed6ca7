// Reading a custom call's attributes.

#include <string.h>

#include "ferry/custom_call.h"

const ferry_attr_t *ferry_attr_item(const ferry_attr_t *parent, size_t index) {
  bool has_items =
      parent && (parent->kind == FERRY_ATTR_LIST || parent->kind == FERRY_ATTR_DICTIONARY);
  return has_items && index < parent->count ? (const ferry_attr_t *)parent->data + index : NULL;
}

const ferry_attr_t *ferry_attr_find(const ferry_attr_t *dictionary, const char *name) {
  if (!dictionary || dictionary->kind != FERRY_ATTR_DICTIONARY) return NULL;
  for (size_t i = 0; i < dictionary->count; i++) {
    const ferry_attr_t *entry = ferry_attr_item(dictionary, i);
    if (strcmp(entry->name, name) == 0) return entry;
  }
  return NULL;
}

// `last` is the last kind of element that will do.
static ferry_status_t read_scalar(const ferry_attr_t *dictionary, const char *name,
                                  ferry_element_kind_t last, ferry_element_t *out_element,
                                  uint64_t *out_bits) {
  const ferry_attr_t *entry = ferry_attr_find(dictionary, name);
  if (!entry) return ferry_fail(FERRY_INVALID_ARGUMENT, "the attribute '%s' is missing", name);
  if (entry->kind != FERRY_ATTR_SCALAR || ferry_element_kind(entry->element) > last) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the attribute '%s' is not %s", name,
                      last == FERRY_KIND_FLOAT ? "a real number" : "an integer");
  }
  *out_element = entry->element;
  memcpy(out_bits, entry->data, ferry_element_size(entry->element));
  return NULL;
}

ferry_status_t ferry_attr_integer(const ferry_attr_t *dictionary, const char *name,
                                  int64_t *out_value) {
  ferry_element_t element = FERRY_I64;
  uint64_t bits = 0;
  FERRY_TRY(read_scalar(dictionary, name, FERRY_KIND_UNSIGNED, &element, &bits));
  if (element == FERRY_U64 && bits > INT64_MAX) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the attribute '%s' does not fit in an int64_t",
                      name);
  }
  // A double holds any narrower integer exactly.
  *out_value = ferry_element_bits(element) == 64 ? (int64_t)bits
                                                 : (int64_t)ferry_element_to_double(element, bits);
  return NULL;
}

ferry_status_t ferry_attr_float(const ferry_attr_t *dictionary, const char *name,
                                double *out_value) {
  ferry_element_t element = FERRY_F64;
  uint64_t bits = 0;
  FERRY_TRY(read_scalar(dictionary, name, FERRY_KIND_FLOAT, &element, &bits));
  *out_value = ferry_element_to_double(element, bits);
  return NULL;
}
