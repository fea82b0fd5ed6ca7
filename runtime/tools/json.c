// JSON in a scope.

#include "tools/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/status.h"

// Jansson takes tens of bytes for each one of text.
enum { SHOWN_LENGTH = 160, MAX_TEXT_MIB = 32 };
enum { FOR_PEOPLE = JSON_REAL_PRECISION(12) };

// When memory runs out, Jansson may blame its input, or drop some text and report success. So its
// allocator is watched.
static _Thread_local bool was_refused;

// Its parser even overruns a buffer, so that allocates here, and is abandoned if memory runs out.
static _Thread_local ferry_arena_t *parser_arena;

static void *allocate(size_t size) {
  if (parser_arena) return ferry_arena_alloc(parser_arena, size, 1);
  void *memory = malloc(size);
  was_refused |= !memory;
  return memory;
}

static void deallocate(void *memory) {
  if (!parser_arena) free(memory);
}

__attribute__((constructor)) static void watch_jansson(void) {
  json_set_alloc_funcs(allocate, deallocate);
}

static void require_memory(ferry_scope_t *scope, bool granted) {
  if (granted && !was_refused) return;
  was_refused = false;
  ferry_arena_raise(&scope->arena, ferry_fail_no_memory());
}

static void release(void *value) { json_decref(value); }

// Gives NULL only if there was memory enough.
static json_t *hold(ferry_scope_t *scope, json_t *value) {
  if (value) ferry_defer(scope, release, value);
  require_memory(scope, true);
  return value;
}

static const char *dump(ferry_scope_t *scope, const json_t *value, size_t flags) {
  char *text = json_dumps(value, flags);
  ferry_defer(scope, free, text);
  require_memory(scope, text);
  return text;
}

typedef struct {
  ferry_arena_t arena;
  ferry_bytes_t text;
  json_t *value;
  json_error_t *error;
} parsing_t;

static void parse_in_arena(void *context) {
  parsing_t *p = context;
  p->value = json_loadb(p->text.data, p->text.length, JSON_REJECT_DUPLICATES, p->error);
}

// NULL if the text is malformed.
static json_t *parse(ferry_scope_t *scope, ferry_bytes_t text, json_error_t *out_error) {
  parsing_t p = {.text = text, .error = out_error};
  parser_arena = &p.arena;
  ferry_status_t status = ferry_arena_run(&p.arena, parse_in_arena, &p);
  parser_arena = NULL;
  json_t *copy = json_deep_copy(p.value);
  ferry_arena_reset(&p.arena);
  ferry_check(scope, status);
  return hold(scope, copy);
}

json_t *ferry_json_parse(ferry_scope_t *scope, const char *origin, ferry_bytes_t text) {
  if (ferry_bytes_start_with(text, "\xFF\xFE") || ferry_bytes_start_with(text, "\xFE\xFF")) {
    ferry_refuse(scope, "%s:1:1: error: the text is UTF-16; save it as UTF-8", origin);
  }
  if (ferry_bytes_start_with(text, "\xEF\xBB\xBF")) text = ferry_bytes_after(text, 3);
  if (text.length > (size_t)MAX_TEXT_MIB << 20) {
    ferry_refuse(scope, "%s: the JSON is longer than %d MiB", origin, MAX_TEXT_MIB);
  }
  json_error_t error;
  json_t *value = parse(scope, text, &error);
  if (!value) {
    ferry_refuse(scope, "%s:%d:%d: error: bad JSON: %s", origin, error.line, error.column,
                 error.text);
  }
  return value;
}

json_t *ferry_json_pack(ferry_scope_t *scope, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  json_error_t error;
  json_t *value = json_vpack_ex(&error, 0, format, arguments);
  va_end(arguments);
  if (hold(scope, value)) return value;
  ferry_arena_raise(&scope->arena, ferry_fail(FERRY_INTERNAL, "cannot make JSON: %s", error.text));
}

json_t *ferry_json_text(ferry_scope_t *scope, const char *text) {
  json_t *value = hold(scope, json_string(text));
  if (value) return value;
  char *ascii = ferry_format(scope, "%s", text);
  for (char *c = ascii; *c; c++) {
    if (*c & 0x80) *c = '?';
  }
  return hold(scope, json_string(ascii));
}

void ferry_json_unpack(ferry_scope_t *scope, const char *origin, json_t *value, const char *format,
                       ...) {
  va_list arguments;
  va_start(arguments, format);
  json_error_t error;
  int failed = json_vunpack_ex(value, &error, 0, format, arguments);
  va_end(arguments);
  require_memory(scope, true);
  if (!failed) return;
  const char *reason = error.text;
  if (json_error_code(&error) == json_error_item_not_found && strstr(reason, ": ")) {
    reason = ferry_format(scope, "the key \"%s\" is missing", strstr(reason, ": ") + 2);
  }
  // Jansson does not say which key has the wrong type, so show the value that holds it.
  const char *shown = dump(scope, value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII | FOR_PEOPLE);
  ferry_refuse(scope, "%s: %s, in %.*s%s", origin, reason, SHOWN_LENGTH, shown,
               strlen(shown) > SHOWN_LENGTH ? "..." : "");
}

const char *ferry_json_field(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

void ferry_json_append(ferry_scope_t *scope, json_t *array, json_t *value) {
  require_memory(scope, json_array_append(array, value) == 0);
}

void ferry_json_update(ferry_scope_t *scope, json_t *object, json_t *fields) {
  require_memory(scope, json_object_update(object, fields) == 0);
}

const char *ferry_json_line(ferry_scope_t *scope, const json_t *value) {
  return dump(scope, value, JSON_COMPACT);
}

void ferry_json_save(ferry_scope_t *scope, const char *path, json_t *fields) {
  json_t *document = ferry_json_pack(scope, "{s:i}", "schema_version", FERRY_SCHEMA_VERSION);
  ferry_json_update(scope, document, fields);
  const char *line =
      ferry_format(scope, "%s\n", dump(scope, document, JSON_INDENT(2) | FOR_PEOPLE));
  ferry_check(scope, ferry_file_write(path, line, strlen(line)));
}
