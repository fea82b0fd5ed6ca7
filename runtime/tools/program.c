// Command lines and exit statuses.

#include "tools/program.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/status.h"

enum { HELP_COLUMN = 24 };

static void print_help(ferry_scope_t *scope, const char *usage, const ferry_option_t *options) {
  printf("%s\n\noptions:\n", usage);
  for (const ferry_option_t *option = options; option->name; option++) {
    const char *placeholder = option->placeholder ? option->placeholder : "";
    printf("  %-*s%s\n", HELP_COLUMN, ferry_format(scope, "%s %s", option->name, placeholder),
           option->help);
  }
  printf("  %-*s%s\n", HELP_COLUMN, "--help, --version", "show this help, or the version");
  printf("\nexit status: 0 success, 1 a check failed, 2 bad usage or input, 3 the device failed\n");
}

static ferry_option_t *option_named(ferry_scope_t *scope, ferry_option_t *options,
                                    const char *name) {
  for (ferry_option_t *option = options; option->name; option++) {
    if (strcmp(option->name, name) == 0) return option;
  }
  ferry_refuse(scope, "there is no option %s; see --help", name);
}

static void store(ferry_scope_t *scope, ferry_option_t *option, const char *value) {
  if (option->once && option->given) ferry_refuse(scope, "%s can be given only once", option->name);
  option->given = true;
  if (option->flag && value) ferry_refuse(scope, "%s takes no value", option->name);
  if (option->flag) {
    *option->flag = true;
    return;
  }
  if (!value) ferry_refuse(scope, "%s needs a value: %s", option->name, option->placeholder);
  if (option->text) *option->text = value;
  if (option->list) FERRY_PUSH(&scope->arena, *option->list, value);
  if (option->number) {
    char *end;
    *option->number = strtod(value, &end);
    if (end == value || *end || !isfinite(*option->number) || *option->number < 0) {
      ferry_refuse(scope, "%s takes a number from 0, not '%s'", option->name, value);
    }
  }
}

// getopt_long would print its own errors, and accept abbreviations that a new option then breaks.
bool ferry_parse_options(ferry_scope_t *scope, char **argv, const char *usage,
                         ferry_option_t *options, ferry_text_list_t *out_operands) {
  bool options_ended = false;
  for (char **word = argv + 1; *word; word++) {
    if (options_ended || (*word)[0] != '-') {
      FERRY_PUSH(&scope->arena, *out_operands, *word);
    } else if (strcmp(*word, "--") == 0) {
      options_ended = true;
    } else if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0) {
      print_help(scope, usage, options);
      return false;
    } else if (strcmp(*word, "--version") == 0) {
      printf("%s %s\n", program_invocation_short_name, FERRY_VERSION);
      return false;
    } else {
      size_t length = strcspn(*word, "=");
      ferry_option_t *option =
          option_named(scope, options, ferry_arena_strndup(&scope->arena, *word, length));
      const char *value = (*word)[length] ? *word + length + 1 : NULL;
      if (!value && !option->flag && word[1]) value = *++word;
      store(scope, option, value);
    }
  }
  return true;
}

void ferry_allow_only(ferry_scope_t *scope, const ferry_option_t *options, const char *names,
                      const char *circumstance) {
  const char *allowed = ferry_format(scope, "%s ", names);
  for (const ferry_option_t *option = options; option->name; option++) {
    if (!option->given || strstr(allowed, ferry_format(scope, "%s ", option->name))) continue;
    ferry_refuse(scope, "%s has no effect %s; leave it out", option->name, circumstance);
  }
}

static void free_pattern(void *pattern) { regfree(pattern); }

// regcomp takes Perl's \d and its like for plain letters, and would silently select too little.
static void refuse_unknown_escapes(ferry_scope_t *scope, const char *filter) {
  for (const char *at = filter; (at = strchr(at, '\\')) && at[1]; at += 2) {
    if (isalpha((unsigned char)at[1]) && !strchr("bBsSwW", at[1])) {
      ferry_refuse(scope, "--filter '%s' cannot have \\%c here; write a range, such as [0-9]",
                   filter, at[1]);
    }
  }
}

const regex_t *ferry_parse_filter(ferry_scope_t *scope, const char *filter) {
  refuse_unknown_escapes(scope, filter);
  regex_t *pattern = FERRY_NEW(&scope->arena, regex_t, 1);
  int error = regcomp(pattern, filter, REG_EXTENDED | REG_NOSUB);
  if (error == REG_ESPACE) ferry_check(scope, ferry_fail_no_memory());
  if (error) {
    char reason[128];
    regerror(error, pattern, reason, sizeof reason);
    ferry_refuse(scope, "--filter '%s' is not a regular expression: %s", filter, reason);
  }
  ferry_defer(scope, free_pattern, pattern);
  return pattern;
}

// When glibc runs out of memory it answers that nothing matched, and only errno tells.
bool ferry_filter_matches(ferry_scope_t *scope, const regex_t *pattern, const char *name) {
  errno = 0;
  if (regexec(pattern, name, 0, NULL, 0) == 0) return true;
  if (errno == ENOMEM) ferry_check(scope, ferry_fail_no_memory());
  return false;
}

uint64_t ferry_timeout_ns(double seconds) { return (uint64_t)(1e9 * FERRY_MIN(seconds, 1e9)); }

void ferry_on_interrupt(void (*handler)(int)) {
  static const int numbers[] = {SIGINT, SIGTERM};
  for (size_t i = 0; i < FERRY_COUNT_OF(numbers); i++) {
    if (signal(numbers[i], handler) == SIG_IGN) signal(numbers[i], SIG_IGN);
  }
}

void ferry_tell(const char *severity, const char *message) {
  fflush(stdout);
  if (!strstr(message, ": error: ")) {
    fprintf(stderr, "%s: %s: ", program_invocation_short_name, severity);
  }
  fprintf(stderr, "%s\n", message);
}

ferry_exit_t ferry_report_failure(ferry_status_t status) {
  ferry_code_t code = ferry_status_code(status);
  ferry_tell("error", ferry_status_message(status));
  ferry_status_free(status);
  bool bad_input = code == FERRY_INVALID_ARGUMENT || code == FERRY_UNSUPPORTED ||
                   code == FERRY_NOT_FOUND || code == FERRY_IO_ERROR;
  return bad_input ? FERRY_EXIT_BAD_INPUT : FERRY_EXIT_DEVICE;
}

typedef struct {
  char **argv;
  ferry_exit_t (*body)(ferry_scope_t *scope, char **argv);
  ferry_exit_t exit;
} program_t;

static void run_body(ferry_scope_t *scope, void *context) {
  program_t *program = context;
  program->exit = program->body(scope, program->argv);
  if (fflush(stdout) != 0) ferry_check(scope, ferry_fail_errno("write", "to standard output"));
  // An earlier flush has dropped what it could not write, and its reason is gone.
  if (ferror(stdout)) {
    ferry_check(
        scope, ferry_fail(FERRY_IO_ERROR, "cannot write to standard output: it is full or closed"));
  }
}

int ferry_program_main(char **argv, ferry_exit_t (*body)(ferry_scope_t *, char **)) {
  program_t program = {.argv = argv, .body = body};
  ferry_status_t status = ferry_scope_run(run_body, &program);
  return (int)(status ? ferry_report_failure(status) : program.exit);
}
