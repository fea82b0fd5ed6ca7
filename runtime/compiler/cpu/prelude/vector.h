// The start of every generated CPU source: vector types, and what C has no operator for.
//
// LANES is 4, 8 or 16, and is defined before this text. A vector of booleans is a vi32 whose lanes
// are 0 or -1. No system header is included, because parsing one takes longer than most kernels.
//
// Kernels are built with -ffp-contract=off, so that a program's own arithmetic rounds at each
// operation. Code that wants a fused multiply-add asks for it with mul_add.

#define INLINE static inline __attribute__((always_inline, unused))
#define EACH_LANE(count) for (int lane = 0; lane < (count); lane++)
#define UNROLLED _Pragma("GCC unroll 16")

#if defined(__AVX512F__)
#define REGISTER_BYTES 64
#elif defined(__AVX2__)
#define REGISTER_BYTES 32
#else
#define REGISTER_BYTES 16
#endif

#if LANES == 4
#define FOR_LANES(f) f(0), f(1), f(2), f(3)
#elif LANES == 8
#define FOR_LANES(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#else
#define FOR_LANES(f)                                                                             \
  f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8), f(9), f(10), f(11), f(12), f(13), f(14), \
      f(15)
#endif

// The scalar T; vT, which is LANES of them; and mT, which is a vT anywhere in memory.
#define DEFINE_TYPE(T, C)                                         \
  typedef C T;                                                    \
  typedef C v##T __attribute__((vector_size(LANES * sizeof(C)))); \
  typedef C m##T __attribute__((vector_size(LANES * sizeof(C)), aligned(1), may_alias));
DEFINE_TYPE(i8, signed char)
DEFINE_TYPE(u8, unsigned char)
DEFINE_TYPE(i16, short)
DEFINE_TYPE(u16, unsigned short)
DEFINE_TYPE(i32, int)
DEFINE_TYPE(u32, unsigned)
DEFINE_TYPE(i64, long long)
DEFINE_TYPE(u64, unsigned long long)
DEFINE_TYPE(f32, float)
DEFINE_TYPE(f64, double)

typedef i64 idx;
typedef u64 uidx;

#define FOR_ARITHMETIC_TYPES(f) f(i32) f(u32) f(i64) f(u64) f(f32) f(f64)
#define FOR_STORED_TYPES(f) f(i8) f(u8) f(i16) f(u16) FOR_ARITHMETIC_TYPES(f)

#define CONVERT(T, x) __builtin_convertvector(x, T)
#define BITCAST(To, From, x) \
  (((union {                 \
     From from;              \
     To to;                  \
   }){x})                    \
       .to)

#define LANE_NUMBER(i) (i)
#define LANE_EVEN(i) (2 * (i))
#define LANE_ODD(i) (2 * (i) + 1)
#define LANE_X(i) x
#define LANE_NUMBERS ((vi32){FOR_LANES(LANE_NUMBER)})

#ifdef __clang__
#define SHUFFLE(I, a, b, f) __builtin_shufflevector(a, b, FOR_LANES(f))
#else
#define SHUFFLE(I, a, b, f) __builtin_shuffle(a, b, (I){FOR_LANES(f)})
#endif

#define DEFINE_SPLAT(T) \
  INLINE v##T splat_v##T(T x) { return (v##T){FOR_LANES(LANE_X)}; }
FOR_STORED_TYPES(DEFINE_SPLAT)

#define BLEND_BY_BITS(mask, a, b) ((a & mask) | (b & ~mask))
#define BLEND_vi64(mask, a, b) BLEND_BY_BITS(CONVERT(vi64, mask), a, b)
#if defined(__AVX2__) && LANES == 8
#define BLEND_vi32(mask, a, b) __builtin_ia32_blendvps256((vf32)b, (vf32)a, (vf32)mask)
#define ANY_LANE(mask) __builtin_ia32_movmskps256((vf32)(mask))
#else
#define BLEND_vi32 BLEND_BY_BITS
#define ANY_LANE(mask) __builtin_memcmp(&(vi32[]){mask}, &(vi32){0}, sizeof(vi32))
#endif

// For each type that arithmetic is done in. I is the signed vector type of the same size.
// evens and odds take every other lane of a, and then of b.
#define DEFINE_LANE_OPERATIONS(T, I)                                                               \
  INLINE v##T select_v##T(vi32 mask, v##T a, v##T b) { return (v##T)BLEND_##I(mask, (I)a, (I)b); } \
  INLINE v##T evens_v##T(v##T a, v##T b) { return SHUFFLE(I, a, b, LANE_EVEN); }                   \
  INLINE v##T odds_v##T(v##T a, v##T b) { return SHUFFLE(I, a, b, LANE_ODD); }
DEFINE_LANE_OPERATIONS(i32, vi32)
DEFINE_LANE_OPERATIONS(u32, vi32)
DEFINE_LANE_OPERATIONS(f32, vi32)
DEFINE_LANE_OPERATIONS(i64, vi64)
DEFINE_LANE_OPERATIONS(u64, vi64)
DEFINE_LANE_OPERATIONS(f64, vi64)

#define DEFINE_INTEGER_OPERATIONS(T)                                                       \
  INLINE T min_##T(T a, T b) { return a < b ? a : b; }                                     \
  INLINE T max_##T(T a, T b) { return a > b ? a : b; }                                     \
  INLINE v##T min_v##T(v##T a, v##T b) { return select_v##T(CONVERT(vi32, a < b), a, b); } \
  INLINE v##T max_v##T(v##T a, v##T b) { return select_v##T(CONVERT(vi32, a > b), a, b); } \
  INLINE T mul_add_##T(T a, T b, T c) { return a * b + c; }                                \
  INLINE v##T mul_add_v##T(v##T a, v##T b, v##T c) { return a * b + c; }
DEFINE_INTEGER_OPERATIONS(i32)
DEFINE_INTEGER_OPERATIONS(u32)
DEFINE_INTEGER_OPERATIONS(i64)
DEFINE_INTEGER_OPERATIONS(u64)

// What one instruction does on x86, where a vector of T fits in a register:
//   mul_add(a, b, c)  a * b + c, fused where the machine can
//   lesser(a, b)      a < b ? a : b, so b if either is NaN; greater likewise
#define DEFINE_X86_OPERATIONS(T, suffix, fused)                      \
  INLINE T mul_add_##T(T a, T b, T c) { return FMA_##T(a, b, c); }   \
  INLINE v##T mul_add_v##T(v##T a, v##T b, v##T c) { return fused; } \
  INLINE v##T lesser_v##T(v##T a, v##T b) {                          \
    __asm__("vmin" suffix " %2, %1, %0" : "=v"(a) : "v"(a), "v"(b)); \
    return a;                                                        \
  }                                                                  \
  INLINE v##T greater_v##T(v##T a, v##T b) {                         \
    __asm__("vmax" suffix " %2, %1, %0" : "=v"(a) : "v"(a), "v"(b)); \
    return a;                                                        \
  }                                                                  \
  INLINE v##T sqrt_v##T(v##T a) {                                    \
    __asm__("vsqrt" suffix " %1, %0" : "=v"(a) : "v"(a));            \
    return a;                                                        \
  }

#define DEFINE_PORTABLE_OPERATIONS(T, square_root)                                             \
  INLINE T mul_add_##T(T a, T b, T c) { return a * b + c; }                                    \
  INLINE v##T mul_add_v##T(v##T a, v##T b, v##T c) { return a * b + c; }                       \
  INLINE v##T lesser_v##T(v##T a, v##T b) { return select_v##T(CONVERT(vi32, a < b), a, b); }  \
  INLINE v##T greater_v##T(v##T a, v##T b) { return select_v##T(CONVERT(vi32, a > b), a, b); } \
  INLINE v##T sqrt_v##T(v##T a) {                                                              \
    EACH_LANE(LANES) a[lane] = square_root(a[lane]);                                           \
    return a;                                                                                  \
  }

#define FMA_f32 __builtin_fmaf
#define FMA_f64 __builtin_fma

#if !defined(__FMA__) || LANES * 4 > REGISTER_BYTES
DEFINE_PORTABLE_OPERATIONS(f32, __builtin_sqrtf)
#elif LANES == 16
DEFINE_X86_OPERATIONS(f32, "ps", __builtin_ia32_vfmaddps512_mask(a, b, c, 0xffff, 4))
#elif LANES == 8
DEFINE_X86_OPERATIONS(f32, "ps", __builtin_ia32_vfmaddps256(a, b, c))
#else
DEFINE_X86_OPERATIONS(f32, "ps", __builtin_ia32_vfmaddps(a, b, c))
#endif

#if !defined(__FMA__) || LANES * 8 > REGISTER_BYTES
DEFINE_PORTABLE_OPERATIONS(f64, __builtin_sqrt)
#elif LANES == 8
DEFINE_X86_OPERATIONS(f64, "pd", __builtin_ia32_vfmaddpd512_mask(a, b, c, 0xff, 4))
#else
DEFINE_X86_OPERATIONS(f64, "pd", __builtin_ia32_vfmaddpd256(a, b, c))
#endif

// min and max are IEEE 754's minimum and maximum: NaN wins, and -0 is less than +0. Taking the
// operands in both orders gives both of them exactly when they are zeros or unordered.
// Floats of magnitude WHOLE and above have no fraction, so adding it rounds to an integer.
#define DEFINE_FLOAT_OPERATIONS(T, I, SIGN, WHOLE)                                              \
  INLINE T min_##T(T a, T b) {                                                                  \
    return a < b ? a : b < a ? b : a == b ? (__builtin_signbit(a) ? a : b) : a + b;             \
  }                                                                                             \
  INLINE T max_##T(T a, T b) {                                                                  \
    return a > b ? a : b > a ? b : a == b ? (__builtin_signbit(a) ? b : a) : a + b;             \
  }                                                                                             \
  INLINE v##T min_v##T(v##T a, v##T b) {                                                        \
    I one = (I)lesser_v##T(a, b), other = (I)lesser_v##T(b, a);                                 \
    return select_v##T(CONVERT(vi32, a != a), a,                                                \
                       select_v##T(CONVERT(vi32, b != b), b, (v##T)(one | other)));             \
  }                                                                                             \
  INLINE v##T max_v##T(v##T a, v##T b) {                                                        \
    I one = (I)greater_v##T(a, b), other = (I)greater_v##T(b, a);                               \
    return select_v##T(CONVERT(vi32, a != a), a,                                                \
                       select_v##T(CONVERT(vi32, b != b), b, (v##T)(one & other)));             \
  }                                                                                             \
  INLINE v##T abs_v##T(v##T x) { return (v##T)((I)x & ~SIGN); }                                 \
  INLINE v##T copysign_v##T(v##T x, v##T sign) {                                                \
    return (v##T)(((I)x & ~SIGN) | ((I)sign & SIGN));                                           \
  }                                                                                             \
  INLINE v##T rint_v##T(v##T x) {                                                               \
    v##T size = abs_v##T(x);                                                                    \
    return select_v##T(CONVERT(vi32, size < WHOLE), copysign_v##T(size + WHOLE - WHOLE, x), x); \
  }                                                                                             \
  INLINE v##T floor_v##T(v##T x) {                                                              \
    v##T nearest = rint_v##T(x);                                                                \
    return select_v##T(CONVERT(vi32, nearest > x), nearest - 1, nearest);                       \
  }                                                                                             \
  INLINE v##T ceil_v##T(v##T x) { return -floor_v##T(-x); }
DEFINE_FLOAT_OPERATIONS(f32, vi32, (-0x7fffffff - 1), 0x1p23f)
DEFINE_FLOAT_OPERATIONS(f64, vi64, (-0x7fffffffffffffffLL - 1), 0x1p52)

INLINE f32 abs_f32(f32 x) { return __builtin_fabsf(x); }
INLINE f64 abs_f64(f64 x) { return __builtin_fabs(x); }
INLINE f32 sqrt_f32(f32 x) { return __builtin_sqrtf(x); }
INLINE f64 sqrt_f64(f64 x) { return __builtin_sqrt(x); }

// The C library's plain lgamma writes to a global variable.
f32 lgammaf_r(f32 x, int *sign);
f64 lgamma_r(f64 x, int *sign);
INLINE f32 lgamma_f32(f32 x) { return lgammaf_r(x, &(int){0}); }
INLINE f64 lgamma_f64(f64 x) { return lgamma_r(x, &(int){0}); }
