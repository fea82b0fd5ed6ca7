// Lets the host's C++ compiler build the source that NVRTC and hipRTC take. It follows abi.h.
// Like those compilers it has no standard headers, which also keeps builds quick.

typedef __SIZE_TYPE__ size_t;

static standin_registers_t standin_registers;

#define threadIdx (standin_registers.thread)
#define blockIdx (standin_registers.group)
#define blockDim (standin_registers.group_size)
#define gridDim (standin_registers.grid_size)

#define __global__
#define __device__
#define __host__
#define __constant__
#define __forceinline__ inline
#define __noinline__
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))

#define __syncthreads()                       \
  ({                                          \
    static const int standin_site = __LINE__; \
    standin_registers.barrier(&standin_site); \
  })

// Only an image that calls this has its symbol, which is how a driver that lacks it can tell.
extern "C" inline __attribute__((noinline)) void cudaGraphSetConditional(unsigned long long handle,
                                                                         unsigned value) {
  standin_registers.set_condition(handle, value);
}

// Each vendor has its own way to the clock. The compiler puts the second in place of CUDA's `asm`.
#ifdef __HIPCC_RTC__
static inline long long wall_clock64() { return standin_registers.read_clock(); }
#else
static inline void standin_globaltimer(unsigned long long &ticks) {
  ticks = standin_registers.read_clock();
}
#endif

// Threads take turns only at barriers.
static inline unsigned long long atomicAdd(unsigned long long *sum, unsigned long long term) {
  return (*sum += term) - term;
}

// The compiler puts this in place of __shared__. A section for each kernel lets the device find
// that kernel's arrays and poison them.
#define STANDIN_SHARED(kernel) static __attribute__((used, section("standin_shared_" #kernel)))

#define STANDIN_UNARY(name) \
  double name(double);      \
  float name##f(float);
#define STANDIN_BINARY(name)   \
  double name(double, double); \
  float name##f(float, float);

// clang-format off
extern "C" {
STANDIN_UNARY(acos) STANDIN_UNARY(acosh) STANDIN_UNARY(asin) STANDIN_UNARY(asinh)
STANDIN_UNARY(atan) STANDIN_UNARY(atanh) STANDIN_UNARY(cbrt) STANDIN_UNARY(ceil)
STANDIN_UNARY(cos) STANDIN_UNARY(cosh) STANDIN_UNARY(erf) STANDIN_UNARY(erfc)
STANDIN_UNARY(exp) STANDIN_UNARY(exp2) STANDIN_UNARY(exp10) STANDIN_UNARY(expm1)
STANDIN_UNARY(fabs) STANDIN_UNARY(floor) STANDIN_UNARY(lgamma) STANDIN_UNARY(log)
STANDIN_UNARY(log10) STANDIN_UNARY(log1p) STANDIN_UNARY(log2) STANDIN_UNARY(nearbyint)
STANDIN_UNARY(rint) STANDIN_UNARY(round) STANDIN_UNARY(sin) STANDIN_UNARY(sinh)
STANDIN_UNARY(sqrt) STANDIN_UNARY(tan) STANDIN_UNARY(tanh) STANDIN_UNARY(tgamma)
STANDIN_UNARY(trunc)
STANDIN_BINARY(atan2) STANDIN_BINARY(copysign) STANDIN_BINARY(fmax) STANDIN_BINARY(fmin)
STANDIN_BINARY(fmod) STANDIN_BINARY(hypot) STANDIN_BINARY(nextafter) STANDIN_BINARY(pow)
STANDIN_BINARY(remainder)
double fma(double, double, double);
float fmaf(float, float, float);
double ldexp(double, int);
float ldexpf(float, int);
double frexp(double, int *);
float frexpf(float, int *);
void *memcpy(void *, const void *, size_t);
void *memset(void *, int, size_t);
}
// clang-format on

static inline double rsqrt(double x) { return 1 / sqrt(x); }
static inline float rsqrtf(float x) { return 1 / sqrtf(x); }

static inline void *__cvta_global_to_generic(size_t address) { return (void *)address; }

static inline int __popc(unsigned x) { return __builtin_popcount(x); }
static inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
static inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
static inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }

#define STANDIN_BIT_CAST(name, from, to) \
  static inline to name(from x) { return __builtin_bit_cast(to, x); }
STANDIN_BIT_CAST(__int_as_float, int, float)
STANDIN_BIT_CAST(__uint_as_float, unsigned, float)
STANDIN_BIT_CAST(__float_as_int, float, int)
STANDIN_BIT_CAST(__float_as_uint, float, unsigned)
STANDIN_BIT_CAST(__longlong_as_double, long long, double)
STANDIN_BIT_CAST(__double_as_longlong, double, long long)

struct alignas(16) uint4 {
  unsigned x, y, z, w;
};
struct alignas(16) float4 {
  float x, y, z, w;
};

// The vendors' launch functions learn a kernel's parameters from its binary, and so must ours.
namespace {

template <class Kernel>
struct standin_signature;

template <class... Parameter>
struct standin_signature<void(Parameter...)> {
  static constexpr standin_parameter_t parameters[] = {{sizeof(Parameter), alignof(Parameter)}...,
                                                       {0, 0}};

  // Only braces evaluate a list from left to right, hence the constructor.
  standin_signature(void (*entry)(), Parameter... values) {
    ((void (*)(Parameter...))entry)(values...);
  }

  static void call(void (*entry)(), void *const *arguments) {
    standin_signature{entry, *(Parameter *)*arguments++...};
  }
};

}  // namespace

// The compiler appends one of each for every kernel. A kernel with no arrays has no section.
#define STANDIN_SECTION(kernel)                                            \
  extern "C" __attribute__((weak)) char __start_standin_shared_##kernel[], \
      __stop_standin_shared_##kernel[];
#define STANDIN_ENTRY(kernel, max_threads, ...)     \
  {#kernel,                                         \
   (void (*)())kernel,                              \
   standin_signature<decltype(kernel)>::call,       \
   standin_signature<decltype(kernel)>::parameters, \
   max_threads,                                     \
   __start_standin_shared_##kernel,                 \
   __stop_standin_shared_##kernel,                  \
   &standin_registers},
