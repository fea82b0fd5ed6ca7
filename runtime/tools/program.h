// What the command-line programs share: their options, their messages and their exit statuses.

#ifndef FERRY_TOOLS_PROGRAM_H
#define FERRY_TOOLS_PROGRAM_H

#include <regex.h>
#include <stdbool.h>
#include <stdint.h>

#include "tools/scope.h"

typedef enum ferry_exit {
  FERRY_EXIT_SUCCESS = 0,
  FERRY_EXIT_CHECK_FAILED = 1,
  FERRY_EXIT_BAD_INPUT = 2,
  FERRY_EXIT_DEVICE = 3,  // the device is missing or failed
  FERRY_EXIT_INTERRUPTED = 130,
} ferry_exit_t;

typedef FERRY_LIST(const char *) ferry_text_list_t;

// An option stores its value through the one pointer that is set. A table ends with a zeroed row.
typedef struct ferry_option {
  const char *name;
  const char *placeholder;  // for its value, in the help; NULL for a flag
  const char *help;
  bool *flag;
  const char **text;
  ferry_text_list_t *list;  // it may be repeated
  double *number;           // finite, and not negative
  bool once;                // a second is refused; otherwise it replaces the first
  bool given;               // set by the parser
} ferry_option_t;

// Stores the options, and gives the other words. Returns false if it has answered --help or
// --version, so that the program has nothing left to do.
bool ferry_parse_options(ferry_scope_t *scope, char **argv, const char *usage,
                         ferry_option_t *options, ferry_text_list_t *out_operands);

// Refuses any option that was given and is not among `names`, which spaces part. The message is
// "OPTION has no effect " and then `circumstance`.
void ferry_allow_only(ferry_scope_t *scope, const ferry_option_t *options, const char *names,
                      const char *circumstance);

// The value of --filter, an extended regular expression, compiled.
const regex_t *ferry_parse_filter(ferry_scope_t *scope, const char *filter);

bool ferry_filter_matches(ferry_scope_t *scope, const regex_t *pattern, const char *name);

// The value of --timeout.
uint64_t ferry_timeout_ns(double seconds);

// Sets what Ctrl-C and SIGTERM do, unless the program was started with them ignored.
void ferry_on_interrupt(void (*handler)(int number));

// Prints "PROGRAM: SEVERITY: MESSAGE" on standard error, unless the message names its own place.
void ferry_tell(const char *severity, const char *message);

// Prints a failure, frees it, and returns the exit status that it stands for.
ferry_exit_t ferry_report_failure(ferry_status_t status);

// Runs a program's body in a scope, and returns its exit status.
int ferry_program_main(char **argv, ferry_exit_t (*body)(ferry_scope_t *scope, char **argv));

#endif  // FERRY_TOOLS_PROGRAM_H
