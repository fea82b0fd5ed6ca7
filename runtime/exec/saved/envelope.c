// Protobuf's wire format for one message, by hand: a library would copy the weights, and stop at
// 2 GiB.

#include "exec/saved/envelope.h"

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>
#include <xxhash.h>

#include "base/status.h"
#include "ferry/saved.h"

#define TAG(field, wire_type) ((field) << 3 | (wire_type))

enum { FIXED64 = 1, DELIMITED = 2, FIXED32 = 5, LONGEST_FRAME = 11 };
enum { EXECUTABLE_TAG = TAG(5, DELIMITED), DATA_TAG = TAG(6, DELIMITED) };

// Ferry's hosts are little-endian, as these fields are.
typedef struct __attribute__((packed)) {
  char magic[sizeof FERRY_SAVED_MAGIC - 1];  // with its tag
  uint8_t format_tag;
  uint32_t format;
  uint8_t checksum_tag;
  uint64_t checksum;
  uint8_t size_tag;  // the first byte that the checksum covers
  uint64_t size;
} header_t;

enum { CHECKED_FROM = offsetof(header_t, size_tag) };

// As in PNG, the magic number does not survive a transfer that treats the file as text.
static const header_t blank = {FERRY_SAVED_MAGIC, TAG(2, FIXED32), FERRY_SAVED_FORMAT,
                               .checksum_tag = TAG(3, FIXED64), .size_tag = TAG(4, FIXED64)};

static ferry_piece_t after(ferry_piece_t piece, size_t count) {
  return (ferry_piece_t){(const char *)piece.data + count, piece.size - count};
}

// What goes before a field of `size` bytes.
static ferry_piece_t frame(ferry_arena_t *arena, uint8_t tag, uint64_t size) {
  uint8_t *bytes = FERRY_NEW(arena, uint8_t, LONGEST_FRAME);
  size_t count = 0;
  bytes[count++] = tag;
  for (; size > 0x7f; size >>= 7) bytes[count++] = (uint8_t)(size | 0x80);
  bytes[count++] = (uint8_t)size;
  return (ferry_piece_t){bytes, count};
}

static uint64_t total_size(ferry_pieces_t pieces) {
  uint64_t size = 0;
  FERRY_FOREACH (piece, pieces) size += piece->size;
  return size;
}

static uint64_t checksum(ferry_arena_t *arena, ferry_pieces_t file) {
  XXH3_state_t *state = XXH3_createState();
  if (!state) ferry_arena_raise(arena, ferry_fail_no_memory());
  XXH3_64bits_reset_withSeed(state, FERRY_SAVED_FORMAT);
  for (size_t i = 0; i < file.count; i++) {
    ferry_piece_t piece = i ? file.items[i] : after(file.items[i], CHECKED_FROM);
    XXH3_64bits_update(state, piece.data, piece.size);
  }
  uint64_t sum = XXH3_64bits_digest(state);
  XXH3_freeState(state);
  return sum;
}

ferry_pieces_t ferry_envelope_seal(ferry_arena_t *arena, ferry_piece_t executable,
                                   ferry_pieces_t data) {
  header_t *header = ferry_arena_copy(arena, &blank, 1, sizeof blank);
  ferry_pieces_t file = {0};
  FERRY_PUSH(arena, file, (ferry_piece_t){header, sizeof *header});
  FERRY_PUSH(arena, file, frame(arena, EXECUTABLE_TAG, executable.size));
  FERRY_PUSH(arena, file, executable);
  FERRY_PUSH(arena, file, frame(arena, DATA_TAG, total_size(data)));
  FERRY_FOREACH (piece, data) FERRY_PUSH(arena, file, *piece);
  header->size = total_size(file);
  header->checksum = checksum(arena, file);
  return file;
}

// Takes a field with this tag from the front of `rest`.
static bool unframe(ferry_piece_t *rest, uint8_t tag, ferry_piece_t *out_field) {
  const uint8_t *bytes = rest->data;
  if (!rest->size || bytes[0] != tag) return false;
  uint64_t size = 0;
  for (size_t i = 1; i < rest->size && i < LONGEST_FRAME; i++) {
    size |= (uint64_t)(bytes[i] & 0x7f) << 7 * (i - 1);
    if (bytes[i] & 0x80) continue;
    if (size > rest->size - i - 1) return false;
    *out_field = (ferry_piece_t){bytes + i + 1, size};
    *rest = after(*rest, i + 1 + size);
    return true;
  }
  return false;
}

static ferry_status_t open_contents(ferry_piece_t file, const header_t *header,
                                    ferry_envelope_t *out_envelope) {
  if (file.size < sizeof *header) return ferry_fail(FERRY_INVALID_ARGUMENT, "it is cut short");
  if (header->format_tag != blank.format_tag || header->checksum_tag != blank.checksum_tag ||
      header->size_tag != blank.size_tag || header->format == 0) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "its header is malformed");
  }
  if (header->format > FERRY_SAVED_FORMAT) {
    return ferry_fail(FERRY_UNSUPPORTED,
                      "the file has format %u, which is newer than this Ferry's format %d; "
                      "upgrade Ferry, or compile the program again with this one",
                      header->format, FERRY_SAVED_FORMAT);
  }
  if (header->size != file.size) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "it is %s, with %zu bytes instead of %" PRIu64,
                      file.size < header->size ? "cut short" : "too long", file.size, header->size);
  }
  ferry_piece_t checked = after(file, CHECKED_FROM);
  if (header->checksum != XXH3_64bits_withSeed(checked.data, checked.size, header->format)) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "its checksum does not match");
  }
  ferry_piece_t rest = after(file, sizeof *header);
  if (unframe(&rest, EXECUTABLE_TAG, &out_envelope->executable) &&
      unframe(&rest, DATA_TAG, &out_envelope->data) && rest.size == 0) {
    return NULL;
  }
  return ferry_fail(FERRY_INVALID_ARGUMENT, "its parts do not add up to its size");
}

ferry_status_t ferry_envelope_open(ferry_piece_t file, ferry_envelope_t *out_envelope) {
  header_t header = blank;  // so that the start of a header counts as one that is cut short
  if (file.size) memcpy(&header, file.data, FERRY_MIN(file.size, sizeof header));
  if (memcmp(&header, &blank, sizeof blank.magic) != 0) {
    return ferry_fail(FERRY_INVALID_ARGUMENT,
                      "this is not a .ferry file, or is a damaged one: it lacks the magic number; "
                      "`ferry compile MODEL -o FILE` writes one, to be copied as binary data");
  }
  return ferry_blame_damage(open_contents(file, &header, out_envelope));
}

ferry_status_t ferry_blame_damage(ferry_status_t status) {
  if (ferry_status_code(status) != FERRY_INVALID_ARGUMENT) return status;
  ferry_status_t blamed =
      ferry_fail(FERRY_INVALID_ARGUMENT,
                 "the file is damaged: %s; copy it again, or compile the program again",
                 ferry_status_message(status));
  ferry_status_free(status);
  return blamed;
}
