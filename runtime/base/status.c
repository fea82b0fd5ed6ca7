// Failures: a code and a message, shared by reference count.

#include "base/status.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/refcount.h"

struct ferry_status {
  ferry_refcount_t references;
  ferry_code_t code;
  char *message;
  bool is_static;  // its address would not tell: a program and its library each have this file
};

// Stands for any failure that there was no memory to describe.
static struct ferry_status no_memory = {
    .code = FERRY_OUT_OF_MEMORY, .message = "out of memory", .is_static = true};

ferry_status_t ferry_fail_no_memory(void) { return &no_memory; }

ferry_status_t ferry_vfail(ferry_code_t code, const char *format, va_list arguments) {
  ferry_status_t status = malloc(sizeof *status);
  if (!status || vasprintf(&status->message, format, arguments) < 0) {
    free(status);
    return &no_memory;
  }
  ferry_refcount_init(&status->references);
  status->code = code;
  status->is_static = false;
  return status;
}

ferry_status_t ferry_fail(ferry_code_t code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ferry_status_t status = ferry_vfail(code, format, arguments);
  va_end(arguments);
  return status;
}

ferry_status_t ferry_status_prefix(ferry_status_t status, const char *format, ...) {
  if (!status) return NULL;
  va_list arguments;
  va_start(arguments, format);
  char *context = NULL;
  int length = vasprintf(&context, format, arguments);
  va_end(arguments);
  if (length < 0) return status;
  ferry_status_t prefixed = ferry_fail(status->code, "%s: %s", context, status->message);
  free(context);
  ferry_status_free(status);
  return prefixed;
}

ferry_status_t ferry_status_clone(ferry_status_t status) {
  if (status && !status->is_static) ferry_refcount_retain(&status->references);
  return status;
}

ferry_code_t ferry_status_code(ferry_status_t status) { return status ? status->code : FERRY_OK; }

const char *ferry_status_message(ferry_status_t status) { return status ? status->message : "ok"; }

void ferry_status_free(ferry_status_t status) {
  if (!status || status->is_static || !ferry_refcount_release(&status->references)) return;
  free(status->message);
  free(status);
}
