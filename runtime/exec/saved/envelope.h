// The outside of a .ferry file, which is ferry.proto's message File: the magic number, the format,
// the checksum, and the framing of the two parts within.

#ifndef FERRY_EXEC_SAVED_ENVELOPE_H
#define FERRY_EXEC_SAVED_ENVELOPE_H

#include "base/arena.h"
#include "base/file.h"

enum { FERRY_SAVED_FORMAT = 1 };

typedef FERRY_LIST(ferry_piece_t) ferry_pieces_t;

typedef struct ferry_envelope {
  ferry_piece_t executable;  // the packed message
  ferry_piece_t data;
} ferry_envelope_t;

// The pieces of a whole file, which point to the given ones. For use under ferry_arena_run.
ferry_pieces_t ferry_envelope_seal(ferry_arena_t *arena, ferry_piece_t executable,
                                   ferry_pieces_t data);

// Finds the parts of a file that is whole, undamaged and of a known format.
ferry_status_t ferry_envelope_open(ferry_piece_t file, ferry_envelope_t *out_envelope);

// Says that a failure to read a file is damage, and what to do about it. Consumes `status`; success
// and other kinds of failure pass through.
ferry_status_t ferry_blame_damage(ferry_status_t status);

#endif  // FERRY_EXEC_SAVED_ENVELOPE_H
