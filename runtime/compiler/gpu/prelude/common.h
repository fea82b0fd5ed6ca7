// What every GPU dialect defines in the same words.

typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef float f32;

// The steps of a routine use the same bytes as different types, which C assumes that nothing does.
#define ANY(T) any_##T

// A pack, such as f32x4, is read or written by one instruction.
#define DEFINE_PACK(T, N)                                             \
  typedef struct __attribute__((aligned(N * sizeof(T)), may_alias)) { \
    T at[N];                                                          \
  } T##x##N;

#define DEFINE_STORED(T)                       \
  typedef T __attribute__((may_alias)) ANY(T); \
  DEFINE_PACK(T, 2)                            \
  DEFINE_PACK(T, 4)
DEFINE_STORED(i8)
DEFINE_STORED(u8)
DEFINE_STORED(i16)
DEFINE_STORED(u16)
DEFINE_STORED(i32)
DEFINE_STORED(u32)
DEFINE_STORED(i64)
DEFINE_STORED(u64)
DEFINE_STORED(f32)
#ifdef HAS_F64
DEFINE_STORED(f64)
#endif

// U is the unsigned type of the same size, in which arithmetic may wrap.
#define DEFINE_INTEGER_OPERATIONS(T, U)                \
  INLINE T min_##T(T a, T b) { return a < b ? a : b; } \
  INLINE T max_##T(T a, T b) { return a > b ? a : b; } \
  INLINE T mul_add_##T(T a, T b, T c) { return (T)((U)a * (U)b + (U)c); }
DEFINE_INTEGER_OPERATIONS(i32, u32)
DEFINE_INTEGER_OPERATIONS(u32, u32)
DEFINE_INTEGER_OPERATIONS(i64, u64)
DEFINE_INTEGER_OPERATIONS(u64, u64)

// In min and max NaN wins, and -0 is less than +0.
#define DEFINE_FLOAT_OPERATIONS(T, U)                             \
  INLINE T min_##T(T a, T b) {                                    \
    T equal = BITCAST(T, U, BITCAST(U, T, a) | BITCAST(U, T, b)); \
    return a < b ? a : b < a ? b : a == b ? equal : a + b;        \
  }                                                               \
  INLINE T max_##T(T a, T b) {                                    \
    T equal = BITCAST(T, U, BITCAST(U, T, a) & BITCAST(U, T, b)); \
    return a > b ? a : b > a ? b : a == b ? equal : a + b;        \
  }                                                               \
  INLINE T abs_##T(T x) { return MATH_##T(fabs)(x); }             \
  INLINE T sqrt_##T(T x) { return MATH_##T(sqrt)(x); }            \
  INLINE T mul_add_##T(T a, T b, T c) { return MATH_##T(fma)(a, b, c); }
DEFINE_FLOAT_OPERATIONS(f32, u32)
#ifdef HAS_F64
DEFINE_FLOAT_OPERATIONS(f64, u64)
#endif
