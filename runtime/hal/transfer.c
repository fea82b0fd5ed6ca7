// Copies between the host's own memory and a buffer: through a mapping where the mode has them,
// and otherwise through host-local staging, a piece at a time.

#include <string.h>

#include "base/macros.h"
#include "hal/buffer.h"
#include "hal/device.h"
#include "hal/stream.h"

enum { STAGING_BYTES = 4 << 20 };

typedef struct {
  ferry_buffer_t *buffer;
  size_t offset;
  size_t length;
  const char *source;  // for a write
  char *destination;   // for a read
  ferry_ledger_t ledger;
} transfer_t;

static ferry_status_t copy_mapped(transfer_t *transfer) {
  FERRY_HOST_ZONE(FERRY_ZONE_COPY, transfer->source ? "write mapped" : "read mapped", NULL);
  ferry_mapping_t *mapping;
  FERRY_TRY(ferry_buffer_map(transfer->buffer, transfer->offset, transfer->length, &mapping));
  if (transfer->source) {
    memmove(ferry_mapping_data(mapping), transfer->source, transfer->length);
  } else {
    memmove(transfer->destination, ferry_mapping_data(mapping), transfer->length);
  }
  ferry_mapping_release(mapping);
  if (transfer->buffer->device->driver->meter) return NULL;  // no byte has left the host
  (transfer->source ? ferry_ledger_count_h2d : ferry_ledger_count_d2h)(&transfer->ledger,
                                                                       transfer->length);
  return NULL;
}

static ferry_status_t copy_pieces(transfer_t *transfer, ferry_stream_t *stream, void *staging) {
  const ferry_allocation_t *table[] = {&transfer->buffer->allocation};
  FERRY_TRY(ferry_stream_bind(stream, table, 1, NULL, &transfer->ledger));
  for (size_t done = 0; done < transfer->length; done += STAGING_BYTES) {
    ferry_range_t piece = {.written = transfer->source != NULL,
                           .offset = transfer->offset + done,
                           .length = FERRY_MIN(transfer->length - done, STAGING_BYTES)};
    if (transfer->source) {
      memcpy(staging, transfer->source + done, piece.length);
      FERRY_TRY(ferry_stream_finish(stream, ferry_stream_upload(stream, staging, &piece)));
    } else {
      FERRY_TRY(ferry_stream_finish(stream, ferry_stream_download(stream, &piece, staging)));
      memcpy(transfer->destination + done, staging, piece.length);
    }
  }
  return NULL;
}

static ferry_status_t copy_staged(transfer_t *transfer) {
  ferry_device_t *device = transfer->buffer->device;
  size_t size = FERRY_MIN(transfer->length, STAGING_BYTES);
  ferry_buffer_t *staging;
  FERRY_TRY(
      ferry_buffer_create(device, FERRY_MEMORY_HOST_LOCAL, size, &transfer->ledger, &staging));
  ferry_mapping_t *mapping;
  ferry_status_t status = ferry_buffer_map(staging, 0, size, &mapping);
  if (status) goto release_staging;
  ferry_stream_t stream;
  status = ferry_stream_open(device, &stream);
  if (status) goto release_mapping;

  status = copy_pieces(transfer, &stream, ferry_mapping_data(mapping));

  ferry_stream_close(&stream);
release_mapping:
  ferry_mapping_release(mapping);
release_staging:
  ferry_buffer_release(staging);
  return status;
}

// Through a mapping, host-visible memory would migrate by page faults, which no driver can count.
static bool needs_staging(const ferry_device_t *device, ferry_memory_t memory) {
  if (device->driver->meter && memory == FERRY_MEMORY_HOST_VISIBLE) return true;
  return !device->facts.memory[memory].mappable;
}

static ferry_status_t copy(transfer_t *transfer) {
  FERRY_TRY(ferry_buffer_check_range(transfer->buffer, transfer->offset, transfer->length));
  if (transfer->length == 0) return NULL;
  if (!transfer->source && !transfer->destination) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the host's side of a copy is NULL");
  }
  ferry_device_t *device = transfer->buffer->device;
  bool staged = needs_staging(device, transfer->buffer->allocation.memory);
  ferry_status_t status = staged ? copy_staged(transfer) : copy_mapped(transfer);
  ferry_ledger_post(&transfer->ledger, device);
  return status;
}

ferry_status_t ferry_buffer_write(ferry_buffer_t *buffer, size_t offset, const void *source,
                                  size_t length) {
  return copy(&(transfer_t){buffer, offset, length, .source = source});
}

ferry_status_t ferry_buffer_read(ferry_buffer_t *buffer, size_t offset, void *destination,
                                 size_t length) {
  return copy(&(transfer_t){buffer, offset, length, .destination = destination});
}
