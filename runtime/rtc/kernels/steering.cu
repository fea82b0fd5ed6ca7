// The kernels that steer CUDA's conditional nodes. Each runs as one thread.
//
// They are a library apart from the other builtins, since a driver that has no conditional nodes
// cannot link the function below.

typedef unsigned long long u64;

extern "C" __device__ void cudaGraphSetConditional(unsigned long long handle, unsigned value);

// A look at the cancel word crosses the bus, so a loop takes one in this many iterations.
enum { POLL_INTERVAL = 16 };

template <typename type>
static __device__ type &at(u64 table, u64 operand) {
  return *(type *)(((const u64 *)table)[operand >> 48] + (operand << 16 >> 16));
}

static __device__ unsigned read_selector(u64 table, u64 selector, u64 size) {
  return size == 1 ? at<unsigned char>(table, selector) : at<unsigned>(table, selector);
}

static __device__ unsigned choose(u64 table, u64 selector, u64 size, u64 last) {
  unsigned choice = read_selector(table, selector, size);
  return choice < last ? choice : (unsigned)last;
}

static __device__ bool is_cancelled(u64 table) {
  return *(const volatile unsigned *)((const u64 *)table)[-1];
}

// Comes before a WHILE node, and last in its body. A cancelled loop's tally stays where it polls,
// so the loop ends at once each time that an outer one enters it again.
extern "C" __global__ void ferry_steer_while(u64 table, u64 selector, u64 tally, u64 size,
                                             u64 handle) {
  u64 &iterations = at<u64>(table, tally);
  bool goes_on = read_selector(table, selector, size) &&
                 !(iterations % POLL_INTERVAL == 0 && is_cancelled(table));
  iterations += goes_on;
  cudaGraphSetConditional(handle, goes_on);
}

extern "C" __global__ void ferry_steer_switch(u64 table, u64 selector, u64 tally, u64 size,
                                              u64 last, u64 handle) {
  at<u64>(table, tally)++;
  cudaGraphSetConditional(handle, choose(table, selector, size, last));
}

// For the IF nodes of up to four bodies, from the one numbered `first`.
extern "C" __global__ void ferry_steer_ifs(u64 table, u64 selector, u64 tally, u64 size, u64 last,
                                           u64 first, u64 a, u64 b, u64 c, u64 d) {
  if (first == 0) at<u64>(table, tally)++;
  unsigned choice = choose(table, selector, size, last);
  const u64 handles[] = {a, b, c, d};
  for (u64 i = 0; i < 4 && first + i <= last; i++) {
    cudaGraphSetConditional(handles[i], choice == first + i);
  }
}

// Drivers before 12.8 hang at a body that has no node.
extern "C" __global__ void ferry_idle() {}
