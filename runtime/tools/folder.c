// Names are sorted by their bytes, so the order is the same on every file system and in any locale.

#include "tools/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

static void close_folder(void *folder) { closedir(folder); }

static int compare_texts(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

ferry_text_list_t ferry_folder_names(ferry_scope_t *scope, const char *path) {
  DIR *stream = opendir(path);
  if (!stream) ferry_arena_raise(&scope->arena, ferry_fail_errno("read", path));
  ferry_defer(scope, close_folder, stream);
  ferry_text_list_t names = {0};
  for (const struct dirent *entry; (entry = readdir(stream));) {
    if (entry->d_name[0] == '.') continue;
    FERRY_PUSH(&scope->arena, names, ferry_format(scope, "%s", entry->d_name));
  }
  if (names.count) qsort(names.items, names.count, sizeof *names.items, compare_texts);
  return names;
}
