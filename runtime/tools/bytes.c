// Mapping and reading files.

#include "tools/bytes.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/file.h"

static void close_view(void *view) { ferry_file_view_close(view); }

ferry_bytes_t ferry_bytes_load(ferry_scope_t *scope, const char *path) {
  ferry_file_view_t *view = FERRY_NEW(&scope->arena, ferry_file_view_t, 1);
  ferry_check(scope, ferry_file_view(path, view));
  ferry_defer(scope, close_view, view);
  if (view->mapped) FERRY_PUSH(&scope->arena, scope->files, view);
  ferry_bytes_t bytes = {view->data, view->size};
  if (ferry_bytes_start_with(bytes, FERRY_LFS_MAGIC)) {
    ferry_refuse(scope, "%s is " FERRY_LFS_ADVICE, path);
  }
  return bytes;
}

void ferry_bytes_evict(const ferry_scope_t *scope, ferry_bytes_t bytes) {
  FERRY_FOREACH (file, scope->files) {
    size_t offset = (uintptr_t)bytes.data - (uintptr_t)(*file)->data;
    if (offset >= (*file)->size) continue;
    size_t lead = offset % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)bytes.data - lead, lead + bytes.length, MADV_DONTNEED);
  }
}

bool ferry_bytes_start_with(ferry_bytes_t bytes, const char *prefix) {
  return bytes.length >= strlen(prefix) && memcmp(bytes.data, prefix, strlen(prefix)) == 0;
}
