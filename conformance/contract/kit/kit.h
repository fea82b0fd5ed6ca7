// What the contract's cases share: variants, objects that the trial releases, and expectations.

#ifndef FERRY_CONFORMANCE_CONTRACT_KIT_KIT_H
#define FERRY_CONFORMANCE_CONTRACT_KIT_KIT_H

#include <inttypes.h>

#include "conformance/runner/case.h"
#include "tools/hold.h"

// --- Variants ---

// Defines the case "contract/GROUP/NAME/VARIANT" as a statement, which sees `trial`.
#define VARIANT(group, name, variant, ...)                                                       \
  static void group##_##name##_##variant(ferry_trial_t *trial) { __VA_ARGS__; }                  \
  __attribute__((constructor)) static void register_##group##_##name##_##variant(void) {         \
    static ferry_contract_case_t self = {#group, #name "/" #variant, group##_##name##_##variant, \
                                         0};                                                     \
    ferry_contract_register(&self);                                                              \
  }

// A variant for each execution mode, whichever was configured.
#define IN_EACH_EXEC(group, name, ...)                                             \
  VARIANT(group, name, graph, trial->options.exec = FERRY_EXEC_GRAPH; __VA_ARGS__) \
  VARIANT(group, name, stream, trial->options.exec = FERRY_EXEC_STREAM; __VA_ARGS__)

// The same for memory modes.
#define IN_HOST_MEMORY(group, name, ...)                                                        \
  VARIANT(group, name, host_visible, use_memory(trial, FERRY_MEMORY_HOST_VISIBLE); __VA_ARGS__) \
  VARIANT(group, name, host_local, use_memory(trial, FERRY_MEMORY_HOST_LOCAL); __VA_ARGS__)
#define IN_EACH_MEMORY(group, name, ...)                                                        \
  VARIANT(group, name, device_local, use_memory(trial, FERRY_MEMORY_DEVICE_LOCAL); __VA_ARGS__) \
  IN_HOST_MEMORY(group, name, __VA_ARGS__)

// Like FERRY_CASE, for a body that has the variants of one of those three.
#define CASE(variants, group, name)                 \
  static void group##_##name(ferry_trial_t *trial); \
  variants(group, name, group##_##name(trial)) static void group##_##name(ferry_trial_t *trial)

// Sets the trial's memory mode. The trial is unsupported if the device says that it lacks it.
void use_memory(ferry_trial_t *trial, ferry_memory_t memory);

// --- Expectations ---

// ferry_patience_seconds, as a wait takes it.
uint64_t patience_ns(void);

#define EXPECT_OK(call) expect_code(trial, #call, call, FERRY_OK)
#define EXPECT_CODE(call, code) expect_code(trial, #call, call, code)
#define EXPECT_EQUAL(what, actual, expected) expect_equal(trial, what, actual, expected)

// Consumes `status`.
void expect_code(ferry_trial_t *trial, const char *call, ferry_status_t status, ferry_code_t code);
void expect_equal(ferry_trial_t *trial, const char *what, uint64_t actual, uint64_t expected);
void expect_bytes(ferry_trial_t *trial, const char *what, const void *actual, const void *expected,
                  size_t size);

// Polls, with patience, until the flag is not 0.
void expect_eventually(ferry_trial_t *trial, const char *what, const _Atomic int *flag);

// --- Objects. The trial releases each when it ends, unless release_now has. ---

// Hands over one reference.
void keep(ferry_trial_t *trial, void (*release)(void *object), void *object);
#define KEEP(object) keep(trial, FERRY_DROP_FOR(object), object)
void release_now(void *object);

ferry_device_t *open_device(ferry_trial_t *trial);
ferry_buffer_t *keep_buffer(ferry_trial_t *trial, ferry_buffer_t *buffer);
ferry_buffer_t *new_buffer(ferry_trial_t *trial, size_t size);
ferry_buffer_t *buffer_of(ferry_trial_t *trial, const void *data, size_t size);
void *read_buffer(ferry_trial_t *trial, ferry_buffer_t *buffer);
ferry_mapping_t *map_buffer(ferry_trial_t *trial, ferry_buffer_t *buffer, size_t offset,
                            size_t length);
ferry_semaphore_t *new_semaphore(ferry_trial_t *trial);
ferry_command_buffer_t *new_commands(ferry_trial_t *trial, uint32_t slot_count);

// `source` is in the language of kernels/kernels.cu; NULL stands for that file.
ferry_library_t *build_library(ferry_trial_t *trial, const char *source);
ferry_kernel_t *find_kernel(ferry_trial_t *trial, ferry_library_t *library, const char *symbol);
uint32_t workgroup_size(const ferry_trial_t *trial);

// 32 bits of a seeded sequence.
uint64_t next_random(uint64_t *state);

// Bytes that follow from the seed, and have no pattern.
uint8_t *noise(ferry_trial_t *trial, uint64_t seed, size_t size);

// --- Submitting ---

// A timepoint with no semaphore is left out.
ferry_status_t submit(ferry_device_t *device, ferry_timepoint_t wait,
                      ferry_command_buffer_t *commands, ferry_buffer_t *const *buffers,
                      size_t buffer_count, ferry_timepoint_t signal);
#define NO_WAIT ((ferry_timepoint_t){0})
#define AT(semaphore, value) ((ferry_timepoint_t){semaphore, value})

void await(ferry_trial_t *trial, ferry_timepoint_t timepoint);
void submit_and_wait(ferry_trial_t *trial, ferry_command_buffer_t *commands,
                     ferry_buffer_t *const *buffers, size_t buffer_count);

// Finished commands that run one kernel on all of one buffer.
ferry_command_buffer_t *record_kernel(ferry_trial_t *trial, ferry_kernel_t *kernel,
                                      uint32_t workgroups, ferry_buffer_t *buffer);

// Calls `body` on `count` new threads, numbered from 0, joins them, and raises the first failure.
// They may not use the trial.
void run_threads(ferry_trial_t *trial, size_t count,
                 ferry_status_t (*body)(void *context, size_t number), void *context);

#endif  // FERRY_CONFORMANCE_CONTRACT_KIT_KIT_H
