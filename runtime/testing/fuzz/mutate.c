// Mutations of whole words and numbers. One of bytes nearly always ends at the lexer.

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/macros.h"
#include "testing/fuzz/fuzz.h"

enum { LONGEST_WORD = 40 };

typedef struct {
  char text[LONGEST_WORD];
  size_t at;
  size_t length;
} word_t;

typedef int (*class_t)(int character);

static int is_in_name(int character) { return isalnum(character) || character == '_'; }

// The first run of a class of characters from a random place on. Empty if there is none.
static word_t pick(const uint8_t *data, size_t size, class_t class, unsigned *seed) {
  word_t word = {.at = rand_r(seed) % (size + 1)};
  while (word.at < size && !class(data[word.at])) word.at++;
  while (word.at && class(data[word.at - 1])) word.at--;
  while (word.at + word.length < size && word.length < LONGEST_WORD &&
         class(data[word.at + word.length])) {
    word.length++;
  }
  memcpy(word.text, data + word.at, word.length);
  return word;
}

static word_t edge_number(unsigned *seed) {
  static const char *const numbers[] = {
      "0",  "0",  "1",   "1",     "2",          "3",          "-1",
      "33", "64", "257", "65536", "2147483647", "4294967296", "9223372036854775807"};
  const char *number = numbers[rand_r(seed) % FERRY_COUNT_OF(numbers)];
  word_t word = {.length = strlen(number)};
  memcpy(word.text, number, word.length);
  return word;
}

static bool stands_at(const uint8_t *data, size_t size, size_t at, const word_t *word,
                      class_t class) {
  size_t end = at + word->length;
  return end <= size && memcmp(data + at, word->text, word->length) == 0 &&
         (at == 0 || !class(data[at - 1])) && (end == size || !class(data[end]));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
  if (rand_r(&seed) % 3 == 0) return LLVMFuzzerMutate(data, size, max_size);
  class_t class = rand_r(&seed) % 2 ? isdigit : is_in_name;
  word_t old = pick(data, size, class, &seed);
  if (!old.length) return LLVMFuzzerMutate(data, size, max_size);
  word_t new = class == isdigit ? edge_number(&seed) : pick(data, size, class, &seed);
  // A dimension or a type that changes everywhere leaves the program consistent.
  bool everywhere = rand_r(&seed) % 2;
  for (size_t at = everywhere ? 0 : old.at; at < size; at++) {
    if (!stands_at(data, size, at, &old, class)) continue;
    if (size - old.length + new.length > max_size) break;
    memmove(data + at + new.length, data + at + old.length, size - at - old.length);
    memcpy(data + at, new.text, new.length);
    size = size - old.length + new.length;
    at += new.length;
    if (!everywhere) break;
  }
  return size;
}
