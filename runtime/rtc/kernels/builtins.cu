// The driver's own kernels, for CUDA and HIP. They run on any grid.
//
// A vendor's copy and memset nodes hold addresses, so a graph with them would serve only one set of
// buffers. These find theirs as a program's kernels do, and take operands as plain addresses where
// there is no table.

typedef unsigned long long u64;

struct alignas(16) wide {
  u64 low, high;
};

static __device__ unsigned char *locate(u64 table, u64 operand) {
  if (!table) return (unsigned char *)operand;
  return (unsigned char *)(((const u64 *)table)[operand >> 48] + (operand << 16 >> 16));
}

static __device__ u64 this_thread() { return (u64)blockIdx.x * blockDim.x + threadIdx.x; }
static __device__ u64 thread_count() { return (u64)gridDim.x * blockDim.x; }

// How many of `length` bytes come before the first aligned word.
template <typename word>
static __device__ u64 head_of(const unsigned char *bytes, u64 length) {
  u64 head = (0 - (u64)bytes) % sizeof(word);
  return head < length ? head : length;
}

// The two are equally far from a word's boundary.
template <typename word>
static __device__ void copy_words(const unsigned char *from, unsigned char *to, u64 length) {
  u64 head = head_of<word>(to, length);
  u64 words = (length - head) / sizeof(word);
  u64 tail = head + words * sizeof(word);
  u64 thread = this_thread();
  if (thread < head) to[thread] = from[thread];
  for (u64 i = thread; i < words; i += thread_count()) {
    ((word *)(to + head))[i] = ((const word *)(from + head))[i];
  }
  if (tail + thread < length) to[tail + thread] = from[tail + thread];
}

extern "C" __global__ void ferry_copy(u64 table, u64 source, u64 destination, u64 length) {
  const unsigned char *from = locate(table, source);
  unsigned char *to = locate(table, destination);
  u64 skew = (u64)from ^ (u64)to;
  if (skew % sizeof(wide) == 0) {
    copy_words<wide>(from, to, length);
  } else if (skew % sizeof(unsigned) == 0) {
    copy_words<unsigned>(from, to, length);
  } else {
    copy_words<unsigned char>(from, to, length);
  }
}

// Byte i becomes byte i % 8 of the pattern.
extern "C" __global__ void ferry_fill(u64 table, u64 destination, u64 length, u64 pattern) {
  unsigned char *to = locate(table, destination);
  u64 head = head_of<u64>(to, length);
  u64 words = (length - head) / 8;
  u64 tail = head + words * 8;
  u64 rotated = head ? pattern >> 8 * head | pattern << (64 - 8 * head) : pattern;
  u64 thread = this_thread();
  if (thread < head) to[thread] = (unsigned char)(pattern >> 8 * thread);
  for (u64 i = thread; i < words; i += thread_count()) ((u64 *)(to + head))[i] = rotated;
  if (tail + thread < length) to[tail + thread] = (unsigned char)(rotated >> 8 * thread);
}
