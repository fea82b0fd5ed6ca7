// Moving vectors to and from memory other than whole and in one piece.

#define LANE_STRIDED(i) from[(i)*stride]
#define DEFINE_LOAD_STRIDED(T)                               \
  INLINE v##T load_strided_v##T(const T *from, i64 stride) { \
    return (v##T){FOR_LANES(LANE_STRIDED)};                  \
  }
FOR_STORED_TYPES(DEFINE_LOAD_STRIDED)

// Stores the first `count` columns of a square of vectors, `stride` vectors apart. Each round moves
// one bit of the lane's number into the vector's.
#define DEFINE_TRANSPOSE(T)                                                                    \
  static __attribute__((unused)) void transpose_v##T(const v##T *square, v##T *to, i64 stride, \
                                                     int count) {                              \
    v##T rows[LANES], next[LANES];                                                             \
    UNROLLED EACH_LANE(LANES) rows[lane] = square[lane];                                       \
    UNROLLED for (int round = 0; round < __builtin_ctz(LANES); round++) {                      \
      UNROLLED for (int pair = 0; pair < LANES; pair += 2) {                                   \
        next[pair / 2] = evens_v##T(rows[pair], rows[pair + 1]);                               \
        next[(pair + LANES) / 2] = odds_v##T(rows[pair], rows[pair + 1]);                      \
      }                                                                                        \
      UNROLLED EACH_LANE(LANES) rows[lane] = next[lane];                                       \
    }                                                                                          \
    UNROLLED EACH_LANE(LANES) {                                                                \
      if (lane < count) to[lane * stride] = rows[lane];                                        \
    }                                                                                          \
  }
FOR_ARITHMETIC_TYPES(DEFINE_TRANSPOSE)

// A walk through runs of memory that will be needed later, a cache line at a time.
typedef struct {
  const char *run;
  i64 offset, runs_left;
} lookahead;

#define SELDOM(condition) __builtin_expect(condition, 0)

INLINE void look_ahead(lookahead *ahead, i64 run_bytes, i64 stride_bytes) {
  if (!ahead->runs_left) return;
  __builtin_prefetch(ahead->run + ahead->offset, 0, 2);
  if ((ahead->offset += 64) < run_bytes) return;
  *ahead = (lookahead){ahead->run + stride_bytes, 0, ahead->runs_left - 1};
}

// The first `bytes` of a vector, for the end of a row. They touch no other byte of memory.
// `bytes` is a constant, and less than a register.
#if defined(__AVX512BW__)
typedef char whole_register __attribute__((vector_size(64)));

INLINE void load_part(void *vector, unsigned size, const void *from, unsigned bytes) {
  whole_register loaded =
      __builtin_ia32_loaddquqi512_mask(from, (whole_register){0}, (1ULL << bytes) - 1);
  __builtin_memcpy(vector, &loaded, size);
}

INLINE void store_part(void *to, const void *vector, unsigned size, unsigned bytes) {
  whole_register stored = {0};
  __builtin_memcpy(&stored, vector, size);
  __builtin_ia32_storedquqi512_mask(to, stored, (1ULL << bytes) - 1);
}
#else
INLINE void load_part(void *vector, unsigned size, const void *from, unsigned bytes) {
#if defined(__AVX2__)
  if (size == 32 && bytes % 4 == 0) {
    typedef int words __attribute__((vector_size(32)));
    words wanted = (words){0, 4, 8, 12, 16, 20, 24, 28} < (int)bytes;
    words loaded = __builtin_ia32_maskloadd256(from, wanted);
    __builtin_memcpy(vector, &loaded, size);
    return;
  }
#endif
  __builtin_memset(vector, 0, size);
  __builtin_memcpy(vector, from, bytes);
}

INLINE void store_part(void *to, const void *vector, unsigned size, unsigned bytes) {
  (void)size;
  __builtin_memcpy(to, vector, bytes);
}
#endif
