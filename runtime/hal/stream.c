// Streams, and the pool that they come from.

#include "hal/stream.h"

#include "hal/device.h"
#include "hal/stream_pool.h"

void ferry_stream_pool_init(ferry_stream_pool_t *pool) {
  *pool = (ferry_stream_pool_t){.mutex = PTHREAD_MUTEX_INITIALIZER};
}

void ferry_stream_pool_deinit(ferry_device_t *device) {
  ferry_stream_pool_t *pool = &device->streams;
  for (size_t i = 0; i < pool->count; i++) device->driver->destroy_stream(pool->handles[i]);
  pthread_mutex_destroy(&pool->mutex);
}

ferry_status_t ferry_stream_open(ferry_device_t *device, ferry_stream_t *out_stream) {
  *out_stream = (ferry_stream_t){0};
  ferry_stream_pool_t *pool = &device->streams;
  pthread_mutex_lock(&pool->mutex);
  void *handle = pool->count ? pool->handles[--pool->count] : NULL;
  pthread_mutex_unlock(&pool->mutex);
  if (!handle) FERRY_TRY(device->driver->create_stream(device->handle, &handle));
  *out_stream = (ferry_stream_t){.device = device, .driver = device->driver, .handle = handle};
  return NULL;
}

void ferry_stream_close(ferry_stream_t *stream) {
  if (!stream->device) return;
  ferry_stream_unbind(stream);
  ferry_stream_pool_t *pool = &stream->device->streams;
  pthread_mutex_lock(&pool->mutex);
  bool kept = pool->count < FERRY_IDLE_STREAMS;
  if (kept) pool->handles[pool->count++] = stream->handle;
  pthread_mutex_unlock(&pool->mutex);
  if (!kept) stream->driver->destroy_stream(stream->handle);
  *stream = (ferry_stream_t){0};
}

static void charge_to(ferry_stream_t *stream, ferry_ledger_t *ledger) {
  stream->ledger = ledger;
  if (stream->driver->meter) stream->driver->meter(stream->handle, ledger->counters);
}

ferry_status_t ferry_stream_prepare(ferry_stream_t *stream, const ferry_command_buffer_t *commands,
                                    ferry_ledger_t *ledger) {
  if (!commands->graph || !stream->driver->prepare) return NULL;
  charge_to(stream, ledger);
  return stream->driver->prepare(stream->handle, commands->graph);
}

ferry_status_t ferry_stream_bind(ferry_stream_t *stream, const ferry_allocation_t *const *table,
                                 size_t count, const bool *cancelled, ferry_ledger_t *ledger) {
  static const bool never = false;
  charge_to(stream, ledger);
  ferry_stream_unbind(stream);
  FERRY_TRY(stream->driver->bind(stream->handle, table, count, cancelled ? cancelled : &never));
  if (ferry_is_tracing()) ferry_stream_join_trace(stream);
  return NULL;
}

ferry_status_t ferry_stream_finish(ferry_stream_t *stream, ferry_status_t status) {
  ferry_ledger_post_one(FERRY_COUNTER_WAITS, stream->device);
  ferry_status_t outcome = stream->trace ? ferry_stream_wait_traced(stream, FERRY_ZONE_WAIT)
                                         : stream->driver->synchronize(stream->handle);
  if (!status) return outcome;
  ferry_status_free(outcome);
  return status;
}
