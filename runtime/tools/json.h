// Reading and writing JSON with Jansson, in a scope.

#ifndef FERRY_TOOLS_JSON_H
#define FERRY_TOOLS_JSON_H

#include <jansson.h>

#include "tools/bytes.h"
#include "tools/scope.h"

enum { FERRY_SCHEMA_VERSION = 1 };

// The scope holds a reference to every value that these return.

// Skips a byte order mark, and refuses duplicate keys. Errors name `origin`, a line and a column.
json_t *ferry_json_parse(ferry_scope_t *scope, const char *origin, ferry_bytes_t text);

// json_pack. Pass values with "O", as the scope keeps its own reference. NaN is an error.
json_t *ferry_json_pack(ferry_scope_t *scope, const char *format, ...);

// A string from outside, such as a file's name, which need not be valid UTF-8.
json_t *ferry_json_text(ferry_scope_t *scope, const char *text);

// json_unpack, refusing a mismatch with a message that starts with `origin`.
void ferry_json_unpack(ferry_scope_t *scope, const char *origin, json_t *value, const char *format,
                       ...);

// The string at `key`, or "" if there is none.
const char *ferry_json_field(const json_t *object, const char *key);

void ferry_json_append(ferry_scope_t *scope, json_t *array, json_t *value);

// Sets each of the keys of `fields` in `object`.
void ferry_json_update(ferry_scope_t *scope, json_t *object, json_t *fields);

// The value on one line, with every digit of its numbers.
const char *ferry_json_line(ferry_scope_t *scope, const json_t *value);

// Replaces `path` atomically with "schema_version" and then `fields`.
void ferry_json_save(ferry_scope_t *scope, const char *path, json_t *fields);

#endif  // FERRY_TOOLS_JSON_H
