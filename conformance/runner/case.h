// How a case of the runtime's contract is written, in C against the public API:
//
//   FERRY_CASE(buffer, empty_is_allowed) {
//     ferry_buffer_t *buffer;
//     ferry_check(trial->scope, ferry_buffer_allocate(trial->device, memory, 0, &buffer));
//     ...
//     FERRY_EXPECT(ferry_buffer_size(buffer) == 0, "its size is %zu", ferry_buffer_size(buffer));
//   }
//
// A case passes by returning. It fails through FERRY_EXPECT, or by raising any status in its scope.
// Either way, what it gave to ferry_defer is then released. Only its own thread may end it.

#ifndef FERRY_CONFORMANCE_RUNNER_CASE_H
#define FERRY_CONFORMANCE_RUNNER_CASE_H

#include "ferry/ferry.h"
#include "tools/config.h"
#include "tools/scope.h"

// One run of one case.
typedef struct ferry_trial {
  ferry_scope_t *scope;
  ferry_device_t *device;           // opened for this trial alone, and has options.memory
  ferry_config_t config;            // by name; a case may open config.device again
  ferry_compile_options_t options;  // the three modes of `config`
  bool unsupported;                 // set by ferry_trial_unsupported
} ferry_trial_t;

// Defines and registers the case "contract/GROUP/NAME". Its body sees `trial`.
#define FERRY_CASE(group, name)                                              \
  static void group##_##name(ferry_trial_t *trial);                          \
  __attribute__((constructor)) static void register_##group##_##name(void) { \
    static ferry_contract_case_t self = {#group, #name, group##_##name, 0};  \
    ferry_contract_register(&self);                                          \
  }                                                                          \
  static void group##_##name(ferry_trial_t *trial)

// Fails the trial with a printf-style message, unless `condition` holds.
#define FERRY_EXPECT(condition, ...) ((condition) ? (void)0 : ferry_trial_fail(trial, __VA_ARGS__))

_Noreturn void ferry_trial_fail(ferry_trial_t *trial, const char *format, ...) FERRY_PRINTF(2);

// Ends the trial because the device lacks a feature, which the message names. This is no pass.
_Noreturn void ferry_trial_unsupported(ferry_trial_t *trial, const char *format, ...)
    FERRY_PRINTF(2);

// How long anything may take before it counts as a hang: $FERRY_CONTRACT_PATIENCE, or 30. It is 0
// if the variable is malformed.
double ferry_patience_seconds(void);

// --- For FERRY_CASE and the runner ---

typedef struct ferry_contract_case {
  const char *group;
  const char *name;
  void (*body)(ferry_trial_t *trial);
  const struct ferry_contract_case *next;
} ferry_contract_case_t;

void ferry_contract_register(ferry_contract_case_t *entry);

// The first of all that are registered, in no particular order.
const ferry_contract_case_t *ferry_contract_cases(void);

#endif  // FERRY_CONFORMANCE_RUNNER_CASE_H
