// The block pool.

#include "base/block_pool.h"
#include "base/host_memory.h"

#include <stdint.h>
#include <stdlib.h>

void ferry_block_pool_init(ferry_block_pool_t *pool, size_t block_size) {
  *pool = (ferry_block_pool_t){.mutex = PTHREAD_MUTEX_INITIALIZER, .block_size = block_size};
}

void ferry_block_pool_deinit(ferry_block_pool_t *pool) {
  ferry_block_pool_give(NULL, pool->free_blocks);
  pthread_mutex_destroy(&pool->mutex);
}

static ferry_block_t *allocate(size_t size) {
  if (size > PTRDIFF_MAX - sizeof(ferry_block_t) || !ferry_host_memory_claim(size)) return NULL;
  ferry_block_t *block = malloc(sizeof *block + size);
  if (!block) ferry_host_memory_release(size);
  return block;
}

ferry_block_t *ferry_block_pool_take(ferry_block_pool_t *pool, size_t size) {
  ferry_block_t *block = NULL;
  if (pool && size <= pool->block_size) {
    size = pool->block_size;
    pthread_mutex_lock(&pool->mutex);
    block = pool->free_blocks;
    if (block) pool->free_blocks = block->next;
    pthread_mutex_unlock(&pool->mutex);
  }
  if (!block) block = allocate(size);
  if (block) {
    block->next = NULL;
    block->size = size;
  }
  return block;
}

void ferry_block_pool_give(ferry_block_pool_t *pool, ferry_block_t *blocks) {
  while (blocks) {
    ferry_block_t *block = blocks;
    blocks = block->next;
    if (pool && block->size == pool->block_size) {
      pthread_mutex_lock(&pool->mutex);
      block->next = pool->free_blocks;
      pool->free_blocks = block;
      pthread_mutex_unlock(&pool->mutex);
    } else {
      ferry_host_memory_release(block->size);
      free(block);
    }
  }
}
