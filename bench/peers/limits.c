// What one core can do at best. Python runs each function on every core at once.

#include <stddef.h>

#ifdef __AVX512F__
enum { LANES = 16 };
#elif defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

// Enough independent chains to hide the latency of two pipelines, and few enough for 16 registers.
enum { CHAINS = 12, STREAMS = 4 };

typedef float vector_t __attribute__((vector_size(LANES * sizeof(float)), aligned(4)));

double multiply_and_add(long steps, float *inout);
void read_through(const vector_t *data, size_t bytes, float *out);

// Returns how many operations it did, at two for each multiply-add.
double multiply_and_add(long steps, float *inout) {
  vector_t zero = {0};
  vector_t factor = zero + inout[0];
  vector_t totals[CHAINS];
  for (int i = 0; i < CHAINS; i++) totals[i] = zero + (float)i;
  for (long step = 0; step < steps; step++) {
#pragma GCC unroll 16
    for (int i = 0; i < CHAINS; i++) totals[i] = totals[i] * factor + factor;
  }
  for (int i = 0; i < CHAINS; i++) zero += totals[i];
  for (int lane = 0; lane < LANES; lane++) inout[1] += zero[lane];
  return 2.0 * LANES * CHAINS * (double)steps;
}

// Several streams keep more requests in flight than one does.
void read_through(const vector_t *data, size_t bytes, float *out) {
  size_t length = bytes / sizeof *data / STREAMS;
  vector_t totals[STREAMS] = {{0}};
  for (size_t at = 0; at < length; at++) {
#pragma GCC unroll 16
    for (int i = 0; i < STREAMS; i++) totals[i] += data[i * length + at];
  }
  for (int i = 0; i < STREAMS * LANES; i++) *out += totals[i / LANES][i % LANES];
}
