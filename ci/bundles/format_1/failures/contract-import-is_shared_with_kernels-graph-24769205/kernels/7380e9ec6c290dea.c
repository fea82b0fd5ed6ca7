#define THREADS 64
// Makes kernels.cu plain C, in which one call does the work of a whole workgroup.

#define EXTERN
#define __global__
#define __shared__
#define __syncthreads()

#define NO_OPERANDS void *const *bindings, unsigned WORKGROUP, void *scratch
#define FIRST_OPERAND NO_OPERANDS
#define NEXT_OPERAND(n)
#define OPERAND(T, n) ((T *)bindings[n])

#define EACH_THREAD(t) for (unsigned t = 0; t < THREADS; t++)
#define SYSTEM_LOAD(pointer) __atomic_load_n(pointer, __ATOMIC_ACQUIRE)

// The contract's own kernels. THREADS, the size of a workgroup, and a dialect's prelude come first.

// A workgroup for each byte. No order of two blends, and no repeat of one, gives the same bytes.
EXTERN __global__ void blend(FIRST_OPERAND NEXT_OPERAND(1)) {
  EACH_THREAD(t) {
    if (t == 0) {
      OPERAND(unsigned char, 1)
      [WORKGROUP] =
          5 * OPERAND(unsigned char, 1)[WORKGROUP] + OPERAND(unsigned char, 0)[WORKGROUP] + 1;
    }
  }
}

EXTERN __global__ void number_threads(FIRST_OPERAND) {
  EACH_THREAD(t) OPERAND(unsigned, 0)[WORKGROUP * THREADS + t] = WORKGROUP * THREADS + t;
}

// Each workgroup reverses 16 KiB, through as much shared memory.
EXTERN __global__ void reverse_words(FIRST_OPERAND) {
  __shared__ unsigned words[4096];
  EACH_THREAD(t) {
    for (unsigned i = t; i < 4096; i += THREADS)
      words[i] = OPERAND(unsigned, 0)[WORKGROUP * 4096 + i];
  }
  __syncthreads();
  EACH_THREAD(t) {
    for (unsigned i = t; i < 4096; i += THREADS)
      OPERAND(unsigned, 0)[WORKGROUP * 4096 + i] = words[4095 - i];
  }
}

// Takes word 1 through as many steps of a generator as word 0 says. It is slow, and cannot be
// hurried.
EXTERN __global__ void grind(FIRST_OPERAND) {
  EACH_THREAD(t) {
    if (t == 0) {
      unsigned state = OPERAND(unsigned, 0)[1];
      for (unsigned i = OPERAND(unsigned, 0)[0]; i > 0; i--)
        state = (state ^ state >> 15) * 2654435761u + i;
      OPERAND(unsigned, 0)[1] = state;
    }
  }
}

// Ends once the host has set the word.
EXTERN __global__ void wait_at_gate(FIRST_OPERAND) {
  EACH_THREAD(t) {
    while (t == 0 && !SYSTEM_LOAD(OPERAND(unsigned, 0))) {
    }
  }
}

