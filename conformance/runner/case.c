// The register of contract cases, and the ways in which a trial ends early.

#include "conformance/runner/case.h"

#include <stdlib.h>

enum { DEFAULT_PATIENCE_SECONDS = 30 };

static const ferry_contract_case_t *registered;

void ferry_contract_register(ferry_contract_case_t *entry) {
  entry->next = registered;
  registered = entry;
}

const ferry_contract_case_t *ferry_contract_cases(void) { return registered; }

void ferry_trial_fail(ferry_trial_t *trial, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = ferry_arena_vprintf(&trial->scope->arena, format, arguments);
  va_end(arguments);
  ferry_refuse(trial->scope, "%s", message);
}

void ferry_trial_unsupported(ferry_trial_t *trial, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *reason = ferry_arena_vprintf(&trial->scope->arena, format, arguments);
  va_end(arguments);
  trial->unsupported = true;
  ferry_refuse(trial->scope, "%s", reason);
}

double ferry_patience_seconds(void) {
  const char *setting = getenv("FERRY_CONTRACT_PATIENCE");
  if (!setting || !*setting) return DEFAULT_PATIENCE_SECONDS;
  char *end;
  double seconds = strtod(setting, &end);
  return !*end && seconds > 0 ? seconds : 0;
}
