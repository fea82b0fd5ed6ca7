// Expressions: how one element is computed from its indices.
//
// Every operation of a program becomes an expression over index variables, and fusing two
// operations is substituting one into the other. Expressions are immutable and interned, so equal
// ones are the same pointer, and each constructor simplifies what it builds.

#ifndef FERRY_COMPILER_EXPR_H
#define FERRY_COMPILER_EXPR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "compiler/map.h"
#include "exec/scalar.h"

enum { MAX_VARIABLES = 64 };

// The type of indices. Their arithmetic is exact: it never wraps.
#define INDEX FERRY_I64

typedef struct tensor tensor_t;

typedef enum expr_kind {
  EXPR_CONSTANT,   // `value` holds the stored bytes
  EXPR_VARIABLE,   // the index numbered `value`, from 0 to `high`
  EXPR_SUM,        // the index `value` + factors[0] * args[0] + ...
  EXPR_QUOTIENT,   // the index args[0] / `value`, rounded down
  EXPR_REMAINDER,  // what that leaves, from 0 up to `value`
  EXPR_PRIMITIVE,  // the ferry_primitive_t `value`, applied to args
  EXPR_LOAD,       // the element of `tensor` at the indices args
  EXPR_READ,       // in a kernel: element args[0] of the binding numbered `value`
  // Placeholders, numbered by `value`, that the surrounding node gives a meaning:
  EXPR_CURRENT,   // what has been accumulated or stored so far; in a sort, the left element
  EXPR_INCOMING,  // what is combined with it; in a sort, the right element
} expr_kind_t;

typedef struct expr_pool {
  ferry_arena_t *arena;
  map_t interned;
  uint64_t collections;  // begun so far
} expr_pool_t;

typedef const struct expr *expr_t;

struct expr {
  expr_pool_t *pool;
  expr_kind_t kind;
  ferry_element_t type;
  int64_t value;
  tensor_t *tensor;
  int count;
  const expr_t *args;
  const int64_t *factors;

  // Derived from the above.
  uint32_t id;         // in order of creation
  uint32_t size;       // nodes, counted as a tree; saturates
  uint64_t variables;  // a bit for each variable that it depends on
  bool loads;          // it contains a load or a read
  bool placeholders;
  int64_t low, high;  // inclusive bounds of an integer; a ui64 may also exceed INT64_MAX

  uint64_t collection;  // the last that found it
};

static inline uint64_t variable_bit(int number) { return 1ULL << (unsigned)number % MAX_VARIABLES; }

static inline bool is_float(ferry_element_t type) {
  return ferry_element_kind(type) == FERRY_KIND_FLOAT;
}

static inline bool is_signed(ferry_element_t type) {
  return ferry_element_kind(type) == FERRY_KIND_SIGNED;
}

// The bits that hold a value. A boolean counts as its byte.
static inline int bit_width(ferry_element_t type) {
  return type == FERRY_I1 ? 8 : ferry_element_bits(type);
}

// The integer type of the same width, or a byte for a 6-bit float.
ferry_element_t signed_type(ferry_element_t type);
ferry_element_t unsigned_type(ferry_element_t type);

// --- Leaves (expr.c) ---

// Returns the one expression that equals `pattern`, whose derived fields may be zero.
expr_t expr_intern(const struct expr *pattern);

expr_t expr_bits(expr_pool_t *pool, ferry_element_t type, uint64_t bits);
expr_t expr_index(expr_pool_t *pool, int64_t value);
expr_t expr_variable(expr_pool_t *pool, int number, int64_t extent);
expr_t expr_placeholder(expr_pool_t *pool, expr_kind_t kind, ferry_element_t type, size_t number);
expr_t expr_read(ferry_element_t type, size_t binding, expr_t address);

// A constant of the same type as `like`.
expr_t expr_int(expr_t like, int64_t value);
expr_t expr_real(expr_t like, double value);

// Whether `e` is a constant that equals `value`. A narrow type may have no such constant.
bool expr_equals(expr_t e, double value);

// --- Index arithmetic (expr_index.c) ---

// a + factor * b
expr_t index_add(expr_t a, int64_t factor, expr_t b);

// factor * a + offset
expr_t index_affine(expr_t a, int64_t factor, int64_t offset);

// Both round down, and need a positive divisor.
expr_t index_quotient(expr_t a, int64_t divisor);
expr_t index_remainder(expr_t a, int64_t divisor);

// An integer of any type as an index, clamped to [low, high], where low <= 0 <= high.
expr_t index_clamp(expr_t integer, int64_t low, int64_t high);

// Between indices into row-major `dims` and a position among all their elements.
expr_t index_flatten(expr_pool_t *pool, int rank, const int64_t *dims, const expr_t *indices);
void index_unflatten(expr_t position, int rank, const int64_t *dims, expr_t *out_indices);

// Whether `index` grows by a constant with each step of the variable, and by which.
bool index_stride(expr_t index, int variable, int64_t *out_stride);

static inline bool is_division(expr_t e) {
  return e->kind == EXPR_QUOTIENT || e->kind == EXPR_REMAINDER;
}

// C's division rounds towards zero. This many divisors, added to the dividend, keep it from being
// negative.
static inline int64_t division_lift(expr_t division) {
  return ferry_ceil_div(FERRY_MAX(-division->args[0]->low, 0), division->value);
}

// Raises the failure for an index that does not fit in 64 bits.
_Noreturn void index_overflow(const expr_pool_t *pool);

// --- Primitives (expr_primitive.c) ---

expr_t expr_primitive(ferry_primitive_t primitive, ferry_element_t type, const expr_t *args);
expr_t expr_unary(ferry_primitive_t primitive, expr_t a);
expr_t expr_binary(ferry_primitive_t primitive, expr_t a, expr_t b);
expr_t expr_select(expr_t predicate, expr_t if_true, expr_t if_false);
expr_t expr_convert(ferry_element_t type, expr_t a);
expr_t expr_bitcast(ferry_element_t type, expr_t a);
expr_t expr_not(expr_t a);

#define DEFINE_BINARY(name, PRIMITIVE)                   \
  static inline expr_t expr_##name(expr_t a, expr_t b) { \
    return expr_binary(FERRY_PRIM_##PRIMITIVE, a, b);    \
  }
DEFINE_BINARY(add, ADD)
DEFINE_BINARY(sub, SUB)
DEFINE_BINARY(mul, MUL)
DEFINE_BINARY(div, DIV)
DEFINE_BINARY(min, MIN)
DEFINE_BINARY(max, MAX)
DEFINE_BINARY(and, AND)
DEFINE_BINARY(or, OR)
DEFINE_BINARY(xor, XOR)
DEFINE_BINARY(shl, SHL)
DEFINE_BINARY(shr, SHR)
DEFINE_BINARY(eq, EQ)
DEFINE_BINARY(ne, NE)
DEFINE_BINARY(lt, LT)
DEFINE_BINARY(le, LE)
#undef DEFINE_BINARY

static inline bool expr_is(expr_t e, ferry_primitive_t primitive) {
  return e->kind == EXPR_PRIMITIVE && e->value == primitive;
}

// --- Traversal (expr.c) ---

typedef FERRY_LIST(expr_t) exprs_t;

// Appends the nodes of `e` that are not in `seen`, each after its arguments, and adds them to it.
void expr_collect(expr_t e, map_t *seen, exprs_t *out);

// The distinct nodes of `root`, in that order.
exprs_t exprs_of(expr_t root);

// `e` with other arguments, simplified again.
expr_t expr_with_args(expr_t e, const expr_t *args);

// Rebuilds expressions from the leaves up, visiting each distinct node once.
typedef struct rewriter {
  // Returns what replaces `e`, given what replaced its arguments.
  expr_t (*visit)(struct rewriter *rewriter, expr_t e, const expr_t *args);
  void *context;
  map_t done;
} rewriter_t;

expr_t expr_rewrite(rewriter_t *rewriter, expr_t e);

// Visitors for a structure that holds several expressions: one rewrites each, one collects them.
// A collector marks what it has found, so only the latest may be used.
typedef struct collector {
  uint64_t mark;
  exprs_t found;
} collector_t;

static inline collector_t collector_new(expr_pool_t *pool) {
  return (collector_t){.mark = ++pool->collections};
}

void rewrite_root(void *rewriter, expr_t *root);
void collect_root(void *collector, expr_t *root);

// Replaces variable i by values[i], all at once. A NULL entry leaves its variable alone.
rewriter_t expr_substitution(expr_pool_t *pool, const expr_t *values);
expr_t expr_substitute(expr_t e, const expr_t *values);

#endif  // FERRY_COMPILER_EXPR_H
