// Walks folders, and gives each case a name that no other has.

#include "conformance/runner/suite.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "conformance/runner/test_file.h"
#include "tools/folder.h"

typedef struct {
  const char *path;
  const char *name;  // relative to the folder that the user named
} file_t;

typedef FERRY_LIST(file_t) files_t;

static bool ends_with(const char *name, const char *ending) {
  return strlen(name) >= strlen(ending) &&
         strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

// Hidden entries are left out, and links to folders, which may form a cycle, are not followed.
static void find_files(ferry_scope_t *scope, file_t folder, const char *extension, files_t *files) {
  ferry_text_list_t names = ferry_folder_names(scope, folder.path);
  const char *slash = folder.path[strlen(folder.path) - 1] == '/' ? "" : "/";
  FERRY_FOREACH (name, names) {
    file_t file = {ferry_format(scope, "%s%s%s", folder.path, slash, *name),
                   ferry_format(scope, "%s%s%s", folder.name, *folder.name ? "/" : "", *name)};
    struct stat facts;
    if (lstat(file.path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
      find_files(scope, file, extension, files);
    } else if (ends_with(*name, extension)) {
      FERRY_PUSH(&scope->arena, *files, file);
    }
  }
}

static files_t files_at(ferry_scope_t *scope, const char *path) {
  struct stat facts;
  if (stat(path, &facts) != 0) ferry_check(scope, ferry_fail_errno("read", path));
  files_t files = {0};
  if (S_ISDIR(facts.st_mode)) {
    find_files(scope, (file_t){path, ""}, ".mlir", &files);
    if (!files.count) ferry_refuse(scope, "there is no .mlir file under %s", path);
  } else if (S_ISREG(facts.st_mode)) {
    FERRY_PUSH(&scope->arena, files, (file_t){path, basename(ferry_format(scope, "%s", path))});
  } else {
    ferry_refuse(scope, "%s is neither a file nor a folder", path);
  }
  return files;
}

// By name, and cases of one name in the order of the suite.
static int compare_cases(const void *left, const void *right) {
  const ferry_case_t *a = *(const ferry_case_t *const *)left;
  const ferry_case_t *b = *(const ferry_case_t *const *)right;
  int order = strcmp(a->name, b->name);
  return order ? order : (a > b) - (a < b);
}

// The second case of a name becomes NAME~2, and so on.
static void number_repeats(ferry_scope_t *scope, ferry_suite_t suite) {
  ferry_case_t **sorted = FERRY_NEW(&scope->arena, ferry_case_t *, suite.count);
  for (size_t i = 0; i < suite.count; i++) sorted[i] = &suite.items[i];
  qsort(sorted, suite.count, sizeof(ferry_case_t *), compare_cases);
  for (size_t first = 0, i = 1; i < suite.count; i++) {
    if (strcmp(sorted[i]->name, sorted[first]->name) != 0) first = i;
    if (i > first) sorted[i]->name = ferry_format(scope, "%s~%zu", sorted[i]->name, i - first + 1);
  }
}

ferry_suite_t ferry_corpus_suite(ferry_scope_t *scope, ferry_text_list_t paths) {
  ferry_suite_t suite = {0};
  FERRY_FOREACH (path, paths) {
    files_t files = files_at(scope, *path);
    FERRY_FOREACH (file, files) {
      ferry_suite_t cases = ferry_split_test_file(scope, file->path);
      FERRY_FOREACH (found, cases) {
        found->name =
            cases.count > 1 ? ferry_format(scope, "%s/%s", file->name, found->name) : file->name;
        FERRY_PUSH(&scope->arena, suite, *found);
      }
    }
  }
  number_repeats(scope, suite);
  return suite;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(((const ferry_case_t *)a)->name, ((const ferry_case_t *)b)->name);
}

static void add_contract(ferry_scope_t *scope, ferry_suite_t *suite) {
  for (const ferry_contract_case_t *entry = ferry_contract_cases(); entry; entry = entry->next) {
    const char *group = ferry_format(scope, "contract/%s", entry->group);
    FERRY_PUSH(&scope->arena, *suite,
               (ferry_case_t){ferry_format(scope, "%s/%s", group, entry->name), group, "",
                              .body = entry->body});
  }
  if (suite->count) qsort(suite->items, suite->count, sizeof *suite->items, compare_names);
}

static const char *cases_folder(ferry_scope_t *scope) {
  char *program = realpath("/proc/self/exe", NULL);
  if (!program) ferry_check(scope, ferry_fail_errno("find", "this program"));
  ferry_defer(scope, free, program);
  return ferry_format(scope, "%s/share/ferry/cases", dirname(dirname(program)));
}

// A case's name has c64 and c128, which need no quotes in a shell.
static const char *element_called(const char *name) {
  if (strcmp(name, "c64") == 0) return ferry_element_name(FERRY_C64);
  return strcmp(name, "c128") == 0 ? ferry_element_name(FERRY_C128) : name;
}

// OPERATION.mlir has a module for each element type. OPERATION-TYPE.mlir.gz is one program on
// large tensors, which is not read until it runs.
static void add_operations(ferry_scope_t *scope, ferry_suite_t *suite) {
  const char *folder = cases_folder(scope);
  files_t files = files_at(scope, folder);
  FERRY_FOREACH (file, files) {
    ferry_suite_t cases = ferry_split_test_file(scope, file->path);
    FERRY_FOREACH (found, cases) {
      found->program.signed_zeros = true;
      found->element = element_called(found->name);
      found->name = ferry_format(scope, "op/%s/%s", found->operation, found->name);
      FERRY_PUSH(&scope->arena, *suite, *found);
    }
  }
  files_t large = {0};
  find_files(scope, (file_t){folder, ""}, ".mlir.gz", &large);
  FERRY_FOREACH (file, large) {
    char *rest = basename(ferry_format(scope, "%s", file->name));
    const char *operation = strsep(&rest, "-");
    const char *type = rest ? strsep(&rest, ".") : "";
    FERRY_PUSH(&scope->arena, *suite,
               (ferry_case_t){ferry_format(scope, "op/%s/%s/large", operation, type), operation,
                              element_called(type),
                              .program = {file->path, .compressed = true, .signed_zeros = true}});
  }
}

ferry_suite_t ferry_builtin_suite(ferry_scope_t *scope) {
  ferry_suite_t suite = {0};
  add_contract(scope, &suite);
  add_operations(scope, &suite);
  return suite;
}
