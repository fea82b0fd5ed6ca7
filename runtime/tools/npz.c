// .npz archives in memory, through libzip.

#include "tools/npz.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

#include "base/host_memory.h"
#include "base/status.h"
#include "tools/npy.h"

static void free_source(void *source) { zip_source_free(source); }

static void close_member(void *member) { zip_fclose(member); }

// Takes the archive's address, because a successful zip_close has already freed it.
static void discard_archive(void *resource) {
  zip_t **archive = resource;
  if (*archive) zip_discard(*archive);
}

// libzip does not always say that it failed for want of memory, but errno does.
static _Noreturn void refuse(ferry_scope_t *scope, const char *origin, const char *reason) {
  if (errno == ENOMEM) ferry_check(scope, ferry_fail_no_memory());
  ferry_refuse(scope, "%s: %s", origin, reason);
}

static zip_source_t *make_source(ferry_scope_t *scope, ferry_bytes_t bytes) {
  zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.length, 0, NULL);
  if (!source) ferry_check(scope, ferry_fail_no_memory());
  ferry_defer(scope, free_source, source);
  return source;
}

static zip_t **open_archive(ferry_scope_t *scope, const char *origin, zip_source_t *source,
                            int flags) {
  zip_t **archive = FERRY_NEW(&scope->arena, zip_t *, 1);
  errno = 0;
  *archive = zip_open_from_source(source, flags, NULL);
  if (!*archive) refuse(scope, origin, "the .npz archive is damaged or cut short");
  zip_source_keep(source);  // the archive took the scope's reference
  ferry_defer(scope, discard_archive, archive);
  return archive;
}

// Folders, and the attributes that macOS stores beside each file.
static bool is_clutter(const char *name) {
  return !*name || name[strlen(name) - 1] == '/' || strncmp(name, "__MACOSX/", 9) == 0;
}

// Looks at the archive's directory, before anything is unpacked.
static void survey(ferry_scope_t *scope, const char *origin, zip_t *archive, size_t length) {
  enum { BEST_DEFLATE_RATIO = 1032 };
  uint64_t total = 0;
  zip_stat_t facts;
  for (zip_uint64_t i = 0; zip_stat_index(archive, i, 0, &facts) == 0; i++) {
    if (strcmp(basename(facts.name), "data.pkl") == 0) {
      ferry_refuse(scope, "%s is a PyTorch pickle; save it with safetensors.torch.save_file",
                   origin);
    }
    bool bounded = facts.comp_method == ZIP_CM_STORE || facts.comp_method == ZIP_CM_DEFLATE;
    if (__builtin_add_overflow(total, facts.size, &total) ||
        (bounded && facts.size / BEST_DEFLATE_RATIO > length)) {
      ferry_refuse(scope, "%s: the .npz archive is damaged: it cannot hold what it lists", origin);
    }
  }
  if (total <= ferry_host_memory_room()) return;
  ferry_check(scope, ferry_status_prefix(ferry_fail_no_room(total), "cannot unpack %s", origin));
}

static ferry_tensor_t read_member(ferry_scope_t *scope, const char *origin, zip_t *archive,
                                  zip_uint64_t index) {
  zip_stat_t facts;
  errno = 0;
  zip_file_t *member =
      zip_stat_index(archive, index, 0, &facts) == 0 ? zip_fopen_index(archive, index, 0) : NULL;
  if (!member) refuse(scope, origin, zip_strerror(archive));
  ferry_defer(scope, close_member, member);
  origin = ferry_format(scope, "%s, member %s", origin, facts.name);

  // libzip verifies the checksum only on the read that finds the end.
  char *data = FERRY_NEW(&scope->arena, char, facts.size);
  char extra;
  if (zip_fread(member, data, facts.size) != (zip_int64_t)facts.size ||
      zip_fread(member, &extra, 1) != 0) {
    refuse(scope, origin, "the data is damaged");
  }
  ferry_tensor_t tensor = ferry_npy_decode(scope, origin, &(ferry_bytes_t){data, facts.size});

  const char *dot = strrchr(facts.name, '.');
  size_t length = dot && strcmp(dot, ".npy") == 0 ? (size_t)(dot - facts.name) : strlen(facts.name);
  tensor.info.name = ferry_arena_strndup(&scope->arena, facts.name, length);
  return tensor;
}

ferry_tensor_list_t ferry_npz_decode(ferry_scope_t *scope, const char *origin,
                                     ferry_bytes_t bytes) {
  zip_t *archive = *open_archive(scope, origin, make_source(scope, bytes), ZIP_RDONLY);
  survey(scope, origin, archive, bytes.length);
  ferry_tensor_list_t tensors = {0};
  for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); i++) {
    const char *name = zip_get_name(archive, i, 0);
    if (name && is_clutter(name)) continue;
    FERRY_PUSH(&scope->arena, tensors, read_member(scope, origin, archive, i));
  }
  return tensors;
}

// With all in memory, only a lack of it can fail a write.
static void require(ferry_scope_t *scope, bool succeeded) {
  if (!succeeded) ferry_check(scope, ferry_fail_no_memory());
}

// 1 January 1980, which NumPy writes too, so that equal arrays make equal files.
enum { FIRST_DOS_DATE = 1 << 5 | 1 };

ferry_bytes_t ferry_npz_encode(ferry_scope_t *scope, ferry_tensor_list_t tensors) {
  zip_source_t *file = make_source(scope, (ferry_bytes_t){0});
  zip_t **archive = open_archive(scope, "the output", file, ZIP_TRUNCATE);
  for (size_t i = 0; i < tensors.count; i++) {
    zip_source_t *member = make_source(scope, ferry_npy_encode(scope, &tensors.items[i]));
    require(scope, zip_file_add(*archive, ferry_format(scope, "arr_%zu.npy", i), member, 0) >= 0);
    zip_source_keep(member);
    require(scope, zip_set_file_compression(*archive, i, ZIP_CM_STORE, 0) == 0);
    require(scope, zip_file_set_dostime(*archive, i, 0, FIRST_DOS_DATE, 0) == 0);
  }
  require(scope, zip_close(*archive) == 0);
  *archive = NULL;

  zip_stat_t facts;
  require(scope, zip_source_stat(file, &facts) == 0 && zip_source_open(file) == 0);
  char *data = FERRY_NEW(&scope->arena, char, facts.size);
  require(scope, zip_source_read(file, data, facts.size) == (zip_int64_t)facts.size);
  return (ferry_bytes_t){data, facts.size};
}
