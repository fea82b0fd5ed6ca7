// Arenas.

#include "base/arena.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "base/host_memory.h"
#include "base/status.h"

enum { ALIGNMENT = 16, HEAP_BLOCK_SIZE = 64 * 1024 };

// AddressSanitizer sees only blocks, unless it is told which of their bytes are given out.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define FERRY_ASAN
#endif
#endif
#if defined(FERRY_ASAN) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GAP = 1 };  // at least, after each allocation
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
enum { GAP = 0 };
#endif

struct ferry_arena_exit {
  jmp_buf target;
  ferry_status_t volatile status;
};

void ferry_arena_reset(ferry_arena_t *arena) {
  ferry_block_pool_give(arena->pool, arena->blocks);
  arena->blocks = NULL;
  arena->used = 0;
}

static void *give_out(void *memory, size_t bytes) {
  ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
  return memset(memory, 0, bytes);
}

void *ferry_arena_try_alloc(ferry_arena_t *arena, size_t count, size_t size) {
  size_t wanted;
  if (__builtin_mul_overflow(count, size, &wanted) || wanted > PTRDIFF_MAX) return NULL;
  size_t gap = wanted < HEAP_BLOCK_SIZE ? GAP : 0;  // a larger one has a block to itself
  size_t bytes = (wanted + gap + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);

  ferry_block_t *current = arena->blocks;
  if (!current || bytes > current->size - arena->used) {
    size_t block_size = arena->pool ? arena->pool->block_size : HEAP_BLOCK_SIZE;
    ferry_block_t *block = ferry_block_pool_take(arena->pool, FERRY_MAX(bytes, block_size));
    if (!block) return NULL;
    ASAN_POISON_MEMORY_REGION(block->data, block->size);
    if (current && bytes >= block_size) {  // it fills the block, so keep filling the current one
      block->next = current->next;
      current->next = block;
      return give_out(block->data, wanted);
    }
    block->next = current;
    arena->blocks = current = block;
    arena->used = 0;
  }
  arena->used += bytes;
  return give_out(current->data + arena->used - bytes, wanted);
}

ferry_status_t ferry_arena_run(ferry_arena_t *arena, void (*body)(void *), void *context) {
  struct ferry_arena_exit exit = {.status = NULL};
  struct ferry_arena_exit *outer = arena->exit;
  arena->exit = &exit;
  if (setjmp(exit.target) == 0) body(context);
  arena->exit = outer;
  return exit.status;
}

void ferry_arena_raise(ferry_arena_t *arena, ferry_status_t status) {
  arena->exit->status = status;
  longjmp(arena->exit->target, 1);
}

void *ferry_arena_alloc(ferry_arena_t *arena, size_t count, size_t size) {
  void *memory = ferry_arena_try_alloc(arena, count, size);
  if (memory) return memory;
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes)) bytes = SIZE_MAX;
  ferry_arena_raise(arena, ferry_fail_no_room(FERRY_MAX(bytes, HEAP_BLOCK_SIZE)));
}

void *ferry_arena_copy(ferry_arena_t *arena, const void *source, size_t count, size_t size) {
  void *copy = ferry_arena_alloc(arena, count, size);
  return count ? memcpy(copy, source, count * size) : copy;
}

char *ferry_arena_strndup(ferry_arena_t *arena, const char *text, size_t length) {
  return memcpy(ferry_arena_alloc(arena, length + 1, 1), text, length);
}

char *ferry_arena_vprintf(ferry_arena_t *arena, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  int length = vsnprintf(NULL, 0, format, again);
  va_end(again);
  if (length < 0) ferry_arena_raise(arena, ferry_fail_no_memory());
  char *text = ferry_arena_alloc(arena, (size_t)length + 1, 1);
  (void)vsnprintf(text, (size_t)length + 1, format, arguments);
  return text;
}

char *ferry_arena_printf(ferry_arena_t *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = ferry_arena_vprintf(arena, format, arguments);
  va_end(arguments);
  return text;
}

void *ferry_arena_grow(ferry_arena_t *arena, void *items, size_t count, size_t *capacity,
                       size_t size) {
  if (count < *capacity) return items;
  *capacity = FERRY_MAX(2 * count, 4);
  void *grown = ferry_arena_alloc(arena, *capacity, size);
  return count ? memcpy(grown, items, count * size) : grown;
}
