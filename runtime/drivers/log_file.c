// Each entry is one write to a file that is open for appending, so threads and processes can share
// it, and a crash loses nothing. A log that can no longer be written does not fail the work.

#include "drivers/log_file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "drivers/command.h"

typedef struct kernel_name {
  struct kernel_name *next;
  const void *library;
  const void *kernel;
  char symbol[];
} kernel_name_t;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static kernel_name_t *names;
static atomic_int file = -1;
static atomic_ulong calls;

ferry_status_t ferry_log_open(const char *path) {
  pthread_mutex_lock(&mutex);
  if (file < 0) file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  ferry_status_t status = file < 0 ? ferry_fail_errno("write", path) : NULL;
  pthread_mutex_unlock(&mutex);
  return status;
}

void ferry_log_name_kernel(const void *library, const void *kernel, const char *symbol) {
  size_t size = strlen(symbol) + 1;
  kernel_name_t *name = malloc(sizeof *name + size);
  if (!name) return;
  memcpy(name->symbol, symbol, size);
  name->library = library;
  name->kernel = kernel;
  pthread_mutex_lock(&mutex);
  name->next = names;
  names = name;
  pthread_mutex_unlock(&mutex);
}

void ferry_log_forget_library(const void *library) {
  pthread_mutex_lock(&mutex);
  for (kernel_name_t **link = &names, *name; (name = *link);) {
    if (name->library == library) {
      *link = name->next;
      free(name);
    } else {
      link = &name->next;
    }
  }
  pthread_mutex_unlock(&mutex);
}

// --- Commands ---

static void print_dispatch(FILE *out, const ferry_command_t *command) {
  pthread_mutex_lock(&mutex);
  const kernel_name_t *name = names;
  while (name && name->kernel != command->dispatch.kernel) name = name->next;
  (void)fprintf(out, " %s workgroups=%u scratch=%" PRIu64, name ? name->symbol : "?",
                command->dispatch.workgroups, command->dispatch.scratch_bytes);
  pthread_mutex_unlock(&mutex);
}

static void print_commands(FILE *out, ferry_command_body_t list, int indent) {
  static const char *const kinds[] = {
      [FERRY_COMMAND_DISPATCH] = "dispatch", [FERRY_COMMAND_COPY] = "copy",
      [FERRY_COMMAND_FILL] = "fill",         [FERRY_COMMAND_UPDATE] = "update",
      [FERRY_COMMAND_WHILE] = "while",       [FERRY_COMMAND_CASE] = "case"};
  for (size_t index = 0; index < list.count; index++) {
    const ferry_command_t *command = &list.commands[index];
    bool is_control = ferry_command_is_control(command);
    (void)fprintf(out, "\n%*s%zu: %s", indent, "", index, kinds[command->kind]);
    if (command->kind == FERRY_COMMAND_DISPATCH) print_dispatch(out, command);
    if (command->kind == FERRY_COMMAND_FILL) {
      (void)fprintf(out, " pattern=0x%" PRIx64 " pattern_size=%u", command->fill.pattern,
                    command->fill.pattern_size);
    }
    for (uint32_t i = 0; i < (is_control ? FERRY_RANGE_BODIES : command->range_count); i++) {
      (void)fprintf(out, " " FERRY_LOG_RANGE_FORMAT, FERRY_LOG_RANGE(&command->ranges[i]));
    }
    for (uint32_t i = 0; i < command->dependency_count; i++) {
      (void)fprintf(out, "%s%u", i ? "," : " after ", command->dependencies[i]);
    }
    for (uint32_t i = 0; is_control && i < command->control.body_count; i++) {
      (void)fprintf(out, "\n%*sbody %u:", indent + 2, "", i);
      print_commands(out, command->control.bodies[i], indent + 4);
    }
  }
}

// --- Entries ---

typedef struct {
  ferry_log_call_t call;  // 0 for a new one
  const char *lead;
  ferry_command_body_t commands;
  const ferry_allocation_t *const *table;
  size_t slot_count;
} entry_t;

__attribute__((format(printf, 2, 0))) static ferry_log_call_t write_entry(entry_t entry,
                                                                          const char *format,
                                                                          va_list arguments) {
  ferry_log_call_t call = entry.call ? entry.call : ++calls;
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream(&text, &length);
  if (!out) return call;
  (void)fprintf(out, "[%d:%d] #%lu %s", getpid(), gettid(), call, entry.lead ? entry.lead : "");
  (void)vfprintf(out, format, arguments);
  print_commands(out, entry.commands, 4);
  for (size_t slot = 0; slot < entry.slot_count; slot++) {
    (void)fprintf(out, "\n    s%zu: " FERRY_LOG_ALLOCATION_FORMAT, slot,
                  FERRY_LOG_ALLOCATION(entry.table[slot]));
  }
  (void)fputc('\n', out);
  if (fclose(out) == 0) (void)!write(file, text, length);
  free(text);
  return call;
}

// The body of a function whose last parameters are `format` and its arguments.
#define WRITE_ENTRY(...)                                                             \
  va_list arguments;                                                                 \
  va_start(arguments, format);                                                       \
  ferry_log_call_t written = write_entry((entry_t){__VA_ARGS__}, format, arguments); \
  va_end(arguments);                                                                 \
  (void)written

ferry_log_call_t ferry_log_call(const char *format, ...) {
  WRITE_ENTRY(0);
  return written;
}

ferry_log_call_t ferry_log_commands(ferry_command_body_t commands, const char *format, ...) {
  WRITE_ENTRY(.commands = commands);
  return written;
}

ferry_log_call_t ferry_log_table(const ferry_allocation_t *const *table, size_t count,
                                 const char *format, ...) {
  WRITE_ENTRY(.table = table, .slot_count = count);
  return written;
}

FERRY_PRINTF(2) static void write_outcome(ferry_log_call_t call, const char *format, ...) {
  WRITE_ENTRY(.call = call, .lead = "  -> ");
}

ferry_status_t ferry_log_outcome(ferry_log_call_t call, ferry_status_t status) {
  if (status) {
    write_outcome(call, "FAILED with code %d: %s", (int)ferry_status_code(status),
                  ferry_status_message(status));
  } else {
    write_outcome(call, "ok");
  }
  return status;
}

ferry_status_t ferry_log_result(ferry_log_call_t call, ferry_status_t status, const char *format,
                                ...) {
  if (status) return ferry_log_outcome(call, status);
  WRITE_ENTRY(.call = call, .lead = "  -> ok: ");
  return NULL;
}
