// Drives a fuzz target without libFuzzer, so that any build with sanitizers can run it.
//
// usage: TARGET COUNT LAST SEED...
// Tries each seed, and COUNT mutants of it that are the same on every run. The file LAST holds the
// input that is being tried, so after a crash it is the one to blame.

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/macros.h"
#include "testing/fuzz/fuzz.h"

enum { GROWTH = 1024, MOST_CHANGES = 3, LONGEST_CUT = 16 };

static unsigned seed = 1;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size) {
  (void)max_size;
  if (!size) return 0;
  size_t at = rand_r(&seed) % size;
  size_t cut = 1 + rand_r(&seed) % FERRY_MIN(size - at, LONGEST_CUT);
  switch (rand_r(&seed) % 8) {
    case 0:
      return at;
    case 1:
      memmove(data + at, data + at + cut, size - at - cut);
      return size - cut;
    case 2:
      data[at] = (uint8_t)rand_r(&seed);
      return size;
    default:
      data[at] ^= 1U << rand_r(&seed) % 8;
      return size;
  }
}

// The target gets a copy of the exact size, past whose end a sanitizer sees any read.
static bool try_input(int last, const uint8_t *data, size_t size) {
  if (pwrite(last, data, size, 0) != (ssize_t)size || ftruncate(last, (off_t)size)) return false;
  uint8_t *copy = malloc(FERRY_MAX(size, 1));
  if (!copy) return false;
  LLVMFuzzerTestOneInput(memcpy(copy, data, size), size);
  free(copy);
  return true;
}

static bool try_seed(int last, const char *path, long count) {
  char *original;
  size_t length;
  ferry_status_free(ferry_file_read(path, &original, &length));
  uint8_t *data = original ? malloc(length + GROWTH) : NULL;
  bool ok = data;
  for (long i = 0; ok && i <= count; i++) {
    memcpy(data, original, length);
    size_t size = length;
    for (int left = i ? 1 + rand_r(&seed) % MOST_CHANGES : 0; left; left--) {
      size = LLVMFuzzerCustomMutator(data, size, length + GROWTH, rand_r(&seed));
    }
    ok = try_input(last, data, size);
  }
  if (!ok) perror(path);
  free(data);
  free(original);
  return ok;
}

int main(int argc, char **argv) {
  int last = argc > 3 ? open(argv[2], O_WRONLY | O_CREAT | O_CLOEXEC, 0666) : -1;
  if (last < 0) {
    fprintf(stderr, "usage: %s COUNT LAST SEED...\n", argv[0]);
    return 2;
  }
  long count = strtol(argv[1], NULL, 10);
  for (int i = 3; i < argc; i++) {
    if (!try_seed(last, argv[i], count)) return 2;
  }
  printf("%s: %ld inputs\n", argv[0], (argc - 3) * (count + 1));
  return 0;
}
