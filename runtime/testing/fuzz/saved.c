// Fuzzes the checks of the .ferry loader. None of a file's code is loaded.
//
// An input is tried as a file. Then, to get past the checksum, it is sealed into one: its first
// two bytes give the size of the data, and the rest is the executable's message.

#include <string.h>

#include "exec/saved/codec.h"
#include "exec/saved/envelope.h"
#include "exec/saved/target.h"
#include "testing/fuzz/fuzz.h"

static void check(ferry_piece_t file) {
  ferry_plan_t plan = {0};
  ferry_status_t status = ferry_plan_decode(file, &plan);
  if (!status) {
    ferry_target_t device = {.struct_size = sizeof device,
                             .dialect = plan.origin.dialect,
                             .architecture = plan.origin.build.architecture,
                             .workgroup_size = 256,
                             .max_operands = 64,
                             .control_flow = FERRY_CONTROL_FLOW_IN_GRAPHS};
    status = ferry_plan_check_target(&plan, "device", &device, plan.origin.build.exec);
  }
  fuzz_judge(status);
  ferry_arena_reset(&plan.arena);
}

typedef struct {
  ferry_arena_t arena;
  ferry_piece_t message;
  uint16_t data_size;
} sealing_t;

static void seal_and_check(void *context) {
  sealing_t *s = context;
  ferry_piece_t data = {FERRY_NEW(&s->arena, char, s->data_size), s->data_size};
  ferry_pieces_t pieces =
      ferry_envelope_seal(&s->arena, s->message, (ferry_pieces_t){.items = &data, .count = 1});
  size_t size = 0;
  FERRY_FOREACH (piece, pieces) size += piece->size;
  char *file = FERRY_NEW(&s->arena, char, size);
  char *at = file;
  FERRY_FOREACH (piece, pieces) at = mempcpy(at, piece->data, piece->size);
  check((ferry_piece_t){file, size});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  check((ferry_piece_t){data, size});
  if (size < sizeof(uint16_t)) return 0;
  sealing_t s = {.message = {data + sizeof(uint16_t), size - sizeof(uint16_t)}};
  memcpy(&s.data_size, data, sizeof s.data_size);
  fuzz_judge(ferry_arena_run(&s.arena, seal_and_check, &s));
  ferry_arena_reset(&s.arena);
  return 0;
}
