// The start of every generated OpenCL source, which makes it read like CUDA. common.h follows.

#pragma OPENCL FP_CONTRACT OFF

typedef long i64;
typedef ulong u64;

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define HAS_F64
typedef double f64;
#endif

#define INLINE static inline
#define THREAD ((uint)get_local_id(0))
#define WORKGROUP ((uint)get_group_id(0))
#define __shared__ __local

// PoCL takes a branch that comes straight after a barrier the way its first thread does, for every
// thread. A store in between keeps the optimiser from making them neighbours.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define BARRIER(fences)      \
  do {                       \
    barrier(fences);         \
    volatile int spacer = 0; \
  } while (0)
#else
#define BARRIER(fences) barrier(fences)
#endif
#define __syncthreads() BARRIER(CLK_LOCAL_MEM_FENCE)

#define OPERAND(T, n) ((__global T *)(p##n + o##n))
#define GLOBAL __global
#define RESTRICT restrict
#define LOCAL __local
#define GLOBAL_BARRIER() BARRIER(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define CANCELLED 0  // the host cannot reach a kernel that is running

#define MATH_f32(name) name
#define MATH_f64(name) name
#define popcount_32 popcount
#define popcount_64 popcount
#define clz_32 clz
#define clz_64 clz

#define AS_i32 as_int
#define AS_u32 as_uint
#define AS_f32 as_float
#define AS_i64 as_long
#define AS_u64 as_ulong
#define AS_f64 as_double
#define BITCAST(To, From, x) AS_##To((From)(x))
