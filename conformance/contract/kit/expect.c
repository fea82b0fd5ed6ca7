// Expectations, whose failures show what was expected and what was found.

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/thread.h"
#include "base/writer.h"
#include "conformance/contract/kit/kit.h"

enum { BYTES_SHOWN = 8, POLL_MICROSECONDS = 200 };

uint64_t patience_ns(void) { return ferry_timeout_ns(ferry_patience_seconds()); }

void use_memory(ferry_trial_t *trial, ferry_memory_t memory) {
  const char *lack = ferry_why_no_memory(trial->scope, trial->device, memory);
  if (lack) ferry_trial_unsupported(trial, "%s", lack);
  trial->options.memory = memory;
}

static const char *code_name(ferry_code_t code) {
#define NAMED(code) [code] = #code
  static const char *const names[] = {
      NAMED(FERRY_OK),
      NAMED(FERRY_INVALID_ARGUMENT),
      NAMED(FERRY_UNSUPPORTED),
      NAMED(FERRY_NOT_FOUND),
      NAMED(FERRY_OUT_OF_MEMORY),
      NAMED(FERRY_NOT_MAPPABLE),
      NAMED(FERRY_TIMEOUT),
      NAMED(FERRY_CANCELLED),
      NAMED(FERRY_UNAVAILABLE),
      NAMED(FERRY_DEVICE_FAILED),
      NAMED(FERRY_IO_ERROR),
      NAMED(FERRY_INTERNAL),
  };
#undef NAMED
  return (size_t)code < FERRY_COUNT_OF(names) ? names[code] : "an unknown code";
}

void expect_code(ferry_trial_t *trial, const char *call, ferry_status_t status, ferry_code_t code) {
  if (status) FERRY_HOLD(trial->scope, status);
  FERRY_EXPECT(ferry_status_code(status) == code, "%s: expected %s, got %s%s%s", call,
               code_name(code), code_name(ferry_status_code(status)), status ? ": " : "",
               status ? ferry_status_message(status) : "");
}

void expect_equal(ferry_trial_t *trial, const char *what, uint64_t actual, uint64_t expected) {
  FERRY_EXPECT(actual == expected, "%s: expected %" PRIu64 ", got %" PRIu64, what, expected,
               actual);
}

static const char *hex(ferry_trial_t *trial, const uint8_t *bytes, size_t count) {
  ferry_writer_t text = {.arena = &trial->scope->arena};
  for (size_t i = 0; i < FERRY_MIN(count, BYTES_SHOWN); i++) ferry_write(&text, " %02x", bytes[i]);
  return ferry_writer_text(&text);
}

void expect_bytes(ferry_trial_t *trial, const char *what, const void *actual, const void *expected,
                  size_t size) {
  if (size == 0 || memcmp(actual, expected, size) == 0) return;
  const uint8_t *got = actual, *wanted = expected;
  size_t first = 0, differing = 0;
  while (got[first] == wanted[first]) first++;
  for (size_t i = first; i < size; i++) differing += got[i] != wanted[i];
  ferry_trial_fail(trial, "%s: %zu of %zu bytes differ; from byte %zu, expected%s, got%s", what,
                   differing, size, first, hex(trial, wanted + first, size - first),
                   hex(trial, got + first, size - first));
}

void expect_eventually(ferry_trial_t *trial, const char *what, const _Atomic int *flag) {
  uint64_t deadline = ferry_deadline_after(patience_ns());
  while (!*flag && ferry_now_ns() < deadline) usleep(POLL_MICROSECONDS);
  FERRY_EXPECT(*flag, "expected %s, but that did not happen in %g s", what,
               1e-9 * (double)patience_ns());
}
