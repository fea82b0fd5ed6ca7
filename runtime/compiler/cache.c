// The kernel cache: a file for each entry, named by its key and closed by a checksum.
//
// Processes share it without a lock or an index, so none can leave either in a bad state. An
// entry's time of modification is that of its last use.

#include "compiler/cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "base/arena.h"
#include "base/file.h"
#include "base/size.h"

#define EXTENSION ".kernels"

enum { DEFAULT_LIMIT = 1 << 30, KEY_DIGITS = 32 };

void cache_key_add(cache_key_t *key, const void *data, size_t size) {
  XXH128_hash_t added = XXH3_128bits(data, size);
  uint64_t both[] = {key->words[0], key->words[1], added.low64, added.high64};
  XXH128_hash_t hash = XXH3_128bits(both, sizeof both);
  *key = (cache_key_t){{hash.low64, hash.high64}};
}

static bool succeeded(ferry_status_t status) {
  ferry_status_free(status);
  return !status;
}

static bool find_folder(char *path) {
  static const struct {
    const char *variable;
    const char *below;
  } places[] = {{"FERRY_CACHE_DIR", ""}, {"XDG_CACHE_HOME", "/ferry"}, {"HOME", "/.cache/ferry"}};
  for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
    const char *root = getenv(places[i].variable);
    if (root && *root) return snprintf(path, PATH_MAX, "%s%s", root, places[i].below) < PATH_MAX;
  }
  return false;
}

// False if the setting is malformed.
static bool find_limit(uint64_t *out_bytes) {
  *out_bytes = DEFAULT_LIMIT;
  return ferry_size_setting("FERRY_CACHE_SIZE", out_bytes);
}

ferry_status_t cache_check_settings(void) {
  uint64_t limit;
  if (find_limit(&limit)) return NULL;
  return ferry_fail(FERRY_INVALID_ARGUMENT,
                    "FERRY_CACHE_SIZE is '%s'; give a size like 500M or 2G, or 0 for no cache",
                    getenv("FERRY_CACHE_SIZE"));
}

typedef struct {
  char folder[PATH_MAX];
  char entry[PATH_MAX];
  uint64_t limit;
} place_t;

// Entries are native code, so a folder that anyone could have filled is not used.
static bool find_place(cache_key_t key, place_t *place) {
  struct stat facts;
  return find_limit(&place->limit) && place->limit && find_folder(place->folder) &&
         succeeded(ferry_make_private_folder(place->folder)) && stat(place->folder, &facts) == 0 &&
         facts.st_uid == geteuid() && !(facts.st_mode & S_IWOTH) &&
         snprintf(place->entry, PATH_MAX, "%s/%016" PRIx64 "%016" PRIx64 EXTENSION, place->folder,
                  key.words[0], key.words[1]) < PATH_MAX;
}

// Covers the key too, so that an entry under the wrong name counts as damaged.
static cache_key_t checksum(cache_key_t key, const void *data, size_t size) {
  cache_key_add(&key, data, size);
  return key;
}

// Nor is an entry that someone else could have written, as the folder's group may.
static char *read_entry(int file, cache_key_t key, size_t *out_size) {
  struct stat facts;
  if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_uid != geteuid() ||
      facts.st_mode & (S_IWGRP | S_IWOTH) || (size_t)facts.st_size <= sizeof key) {
    return NULL;
  }
  char *data = malloc(facts.st_size);
  if (data && read(file, data, facts.st_size) == facts.st_size) {
    *out_size = facts.st_size - sizeof key;
    cache_key_t sum = checksum(key, data, *out_size);
    if (memcmp(data + *out_size, &sum, sizeof sum) == 0) return data;
  }
  free(data);
  return NULL;
}

bool cache_get(cache_key_t key, char **out_data, size_t *out_size) {
  place_t place;
  int file = find_place(key, &place) ? open(place.entry, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
  if (file < 0) return false;
  *out_data = read_entry(file, key, out_size);
  if (*out_data) (void)futimens(file, NULL);
  close(file);
  return *out_data;
}

typedef struct {
  const char *name;
  uint64_t size;
  double used_at;
} entry_t;

typedef struct {
  ferry_arena_t arena;
  DIR *folder;
  uint64_t limit;
} trimming_t;

static int oldest_first(const void *a, const void *b) {
  double first = ((const entry_t *)a)->used_at, second = ((const entry_t *)b)->used_at;
  return (first > second) - (first < second);
}

// An entry, or a draft of one that a killed process left. The folder may hold a user's files too.
static bool is_ours(const char *name) {
  return strspn(name, "0123456789abcdef") == KEY_DIGITS &&
         strncmp(name + KEY_DIGITS, EXTENSION, strlen(EXTENSION)) == 0;
}

static void remove_oldest(void *context) {
  trimming_t *t = context;
  FERRY_LIST(entry_t) entries = {0};
  uint64_t total = 0;
  struct stat facts;
  for (const struct dirent *file; (file = readdir(t->folder));) {
    if (!is_ours(file->d_name) ||
        fstatat(dirfd(t->folder), file->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0) {
      continue;
    }
    entry_t entry = {ferry_arena_strndup(&t->arena, file->d_name, strlen(file->d_name)),
                     facts.st_size,
                     (double)facts.st_mtim.tv_sec + 1e-9 * (double)facts.st_mtim.tv_nsec};
    FERRY_PUSH(&t->arena, entries, entry);
    total += entry.size;
  }
  if (total <= t->limit) return;
  qsort(entries.items, entries.count, sizeof *entries.items, oldest_first);
  FERRY_FOREACH (entry, entries) {
    if (total <= t->limit) break;
    (void)unlinkat(dirfd(t->folder), entry->name, 0);
    total -= entry->size;
  }
}

static void trim(const place_t *place) {
  trimming_t t = {.folder = opendir(place->folder), .limit = place->limit};
  if (!t.folder) return;
  ferry_status_free(ferry_arena_run(&t.arena, remove_oldest, &t));
  ferry_arena_reset(&t.arena);
  closedir(t.folder);
}

void cache_put(cache_key_t key, const void *data, size_t size) {
  place_t place;
  if (!find_place(key, &place)) return;
  cache_key_t sum = checksum(key, data, size);
  ferry_piece_t pieces[] = {{data, size}, {&sum, sizeof sum}};
  if (size + sizeof sum <= place.limit) {
    ferry_status_free(ferry_file_write_private(place.entry, pieces, FERRY_COUNT_OF(pieces)));
  }
  trim(&place);
}
