// The start of every generated CUDA or HIP source. common.h follows.

typedef long long i64;
typedef unsigned long long u64;
typedef double f64;

#define HAS_F64
#define INLINE static __device__ inline
#define THREAD threadIdx.x
#define WORKGROUP blockIdx.x

// A pointer that is merely cast from an integer might be to any memory, and its loads are slower.
#ifdef __CUDACC_RTC__
#define IN_GLOBAL_MEMORY(address) __cvta_global_to_generic(address)
#else
#define IN_GLOBAL_MEMORY(address) (void *)(__attribute__((address_space(1))) void *)(address)
#endif

// An operand is a slot of the stream's table in its high 16 bits, and an offset in the others.
#define OPERAND(T, n) ((T *)IN_GLOBAL_MEMORY(table[o##n >> 48] + (o##n & 0xffffffffffff)))
#define RESTRICT __restrict__
#define GLOBAL
#define LOCAL
#define GLOBAL_BARRIER() __syncthreads()
#define CANCELLED (*(const volatile u32 *)table[-1])

#define MATH_f32(name) name##f
#define MATH_f64(name) name
#define popcount_32 __popc
#define popcount_64 __popcll
#define clz_32 __clz
#define clz_64 __clzll

template <typename To, typename From>
INLINE To bit_cast(From x) {
  union {
    From from;
    To to;
  } both = {x};
  return both.to;
}
#define BITCAST(To, From, x) bit_cast<To, From>(x)
