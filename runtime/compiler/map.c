// Open addressing with linear probing, at most three quarters full.

#include "compiler/map.h"

typedef struct map_entry {
  const void *key;
  const void *value;
  uint64_t hash;
} entry_t;

// The entry of this key, or the empty one where it belongs.
static entry_t *probe(const map_t *map, const void *key, uint64_t hash,
                      bool (*equal)(const void *, const void *)) {
  for (size_t i = hash;; i++) {
    entry_t *entry = &map->entries[i & (map->capacity - 1)];
    if (!entry->key || entry->key == key) return entry;
    if (equal && entry->hash == hash && equal(entry->key, key)) return entry;
  }
}

static void insert(map_t *map, entry_t added) {
  if (4 * map->count >= 3 * map->capacity) {
    map_t old = *map;
    map->capacity = FERRY_MAX(2 * old.capacity, 8);
    map->entries = FERRY_NEW(map->arena, entry_t, map->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
      entry_t entry = old.entries[i];
      if (entry.key) *probe(map, entry.key, entry.hash, NULL) = entry;
    }
  }
  entry_t *entry = probe(map, added.key, added.hash, NULL);
  map->count += !entry->key;
  *entry = added;
}

void *map_find_equal(const map_t *map, const void *item, uint64_t hash,
                     bool (*equal)(const void *, const void *)) {
  return map->count ? (void *)probe(map, item, hash, equal)->value : NULL;
}

void map_add_item(map_t *map, const void *item, uint64_t hash) {
  insert(map, (entry_t){item, item, hash});
}

void *map_get(const map_t *map, const void *key) {
  return map_find_equal(map, key, hash_mix(0, (uintptr_t)key), NULL);
}

void map_put(map_t *map, const void *key, const void *value) {
  insert(map, (entry_t){key, value, hash_mix(0, (uintptr_t)key)});
}

bool map_add(map_t *map, const void *key) {
  if (map_get(map, key)) return false;
  map_put(map, key, key);
  return true;
}
