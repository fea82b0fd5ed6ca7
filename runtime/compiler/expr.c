// Interning of expressions, their derived facts, and traversal.

#include "compiler/expr.h"

#include <string.h>

#include "compiler/graph.h"

ferry_element_t signed_type(ferry_element_t type) {
  if (bit_width(type) <= 4) return bit_width(type) == 2 ? FERRY_I2 : FERRY_I4;
  return (ferry_element_t)(FERRY_I8 + __builtin_ctzll(ferry_element_size(type)));
}

ferry_element_t unsigned_type(ferry_element_t type) {
  if (bit_width(type) <= 4) return bit_width(type) == 2 ? FERRY_U2 : FERRY_U4;
  return (ferry_element_t)(FERRY_U8 + __builtin_ctzll(ferry_element_size(type)));
}

static void bound_by_type(struct expr *e) {
  int unused = 64 - bit_width(e->type);
  if (is_signed(e->type)) {
    e->high = INT64_MAX >> unused;
    e->low = -e->high - 1;
  } else {
    e->low = 0;
    e->high = e->type == FERRY_I1 ? 1 : (int64_t)(UINT64_MAX >> FERRY_MAX(unused, 1));
  }
}

static void bound_sum(struct expr *e) {
  int64_t bounds[2] = {e->value, e->value};
  for (int i = 0; i < e->count; i++) {
    for (int upper = 0; upper < 2; upper++) {
      int64_t term = upper == (e->factors[i] > 0) ? e->args[i]->high : e->args[i]->low;
      if (__builtin_mul_overflow(term, e->factors[i], &term) ||
          __builtin_add_overflow(bounds[upper], term, &bounds[upper])) {
        index_overflow(e->pool);
      }
    }
  }
  e->low = bounds[0];
  e->high = bounds[1];
}

static void bound_primitive(struct expr *e) {
  expr_t a = e->args[0];
  if (is_float(a->type)) return;
  if (e->value == FERRY_PRIM_SELECT) {
    e->low = FERRY_MIN(e->args[1]->low, e->args[2]->low);
    e->high = FERRY_MAX(e->args[1]->high, e->args[2]->high);
  } else if (e->value == FERRY_PRIM_MIN) {
    e->low = FERRY_MIN(a->low, e->args[1]->low);
    e->high = FERRY_MIN(a->high, e->args[1]->high);
  } else if (e->value == FERRY_PRIM_MAX) {
    e->low = FERRY_MAX(a->low, e->args[1]->low);
    e->high = FERRY_MAX(a->high, e->args[1]->high);
  } else if (e->value == FERRY_PRIM_CONVERT && a->low >= e->low && a->high <= e->high &&
             a->high < INT64_MAX) {
    e->low = a->low;
    e->high = a->high;
  }
}

static int64_t floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }

static void derive(struct expr *e) {
  e->size = 1;
  e->loads = e->kind == EXPR_LOAD || e->kind == EXPR_READ;
  e->placeholders = e->kind == EXPR_CURRENT || e->kind == EXPR_INCOMING;
  e->variables = e->kind == EXPR_VARIABLE ? variable_bit((int)e->value) : 0;
  for (int i = 0; i < e->count; i++) {
    e->size = FERRY_MIN(e->size + e->args[i]->size, UINT32_MAX / 2);
    e->loads |= e->args[i]->loads;
    e->placeholders |= e->args[i]->placeholders;
    e->variables |= e->args[i]->variables;
  }
  if (e->kind == EXPR_VARIABLE || is_float(e->type)) return;

  bound_by_type(e);
  if (e->kind == EXPR_CONSTANT && (e->type != FERRY_U64 || e->value >= 0)) {
    e->low = e->high = ferry_scalar_to_int(e->type, (uint64_t)e->value);
  } else if (e->factors) {
    bound_sum(e);
  } else if (e->kind == EXPR_QUOTIENT) {
    e->low = floor_div(e->args[0]->low, e->value);
    e->high = floor_div(e->args[0]->high, e->value);
  } else if (e->kind == EXPR_REMAINDER) {
    e->low = 0;
    e->high = e->value - 1;
  } else if (e->kind == EXPR_PRIMITIVE) {
    bound_primitive(e);
  }
}

static bool equal(const void *left, const void *right) {
  expr_t a = left;
  expr_t b = right;
  if (a->kind != b->kind || a->type != b->type || a->value != b->value || a->tensor != b->tensor ||
      a->count != b->count || (a->kind == EXPR_VARIABLE && a->high != b->high)) {
    return false;
  }
  for (int i = 0; i < a->count; i++) {
    if (a->args[i] != b->args[i] || (a->factors && a->factors[i] != b->factors[i])) return false;
  }
  return true;
}

expr_t expr_intern(const struct expr *pattern) {
  uint64_t hash = hash_mix(hash_mix(pattern->kind, pattern->type), (uint64_t)pattern->value);
  hash = hash_mix(hash, pattern->tensor ? pattern->tensor->id : (uint64_t)pattern->high);
  for (int i = 0; i < pattern->count; i++) {
    hash = hash_mix(hash, pattern->args[i]->id);
    if (pattern->factors) hash = hash_mix(hash, (uint64_t)pattern->factors[i]);
  }
  expr_pool_t *pool = pattern->pool;
  expr_t found = map_find_equal(&pool->interned, pattern, hash, equal);
  if (found) return found;

  struct expr *e = ferry_arena_copy(pool->arena, pattern, 1, sizeof *e);
  e->args = ferry_arena_copy(pool->arena, e->args, e->count, sizeof(expr_t));
  if (e->factors) e->factors = ferry_arena_copy(pool->arena, e->factors, e->count, sizeof(int64_t));
  e->id = (uint32_t)pool->interned.count;
  derive(e);
  map_add_item(&pool->interned, e, hash);
  return e;
}

expr_t expr_bits(expr_pool_t *pool, ferry_element_t type, uint64_t bits) {
  bits = type == FERRY_I1 ? bits != 0 : bits & UINT64_MAX >> (64 - bit_width(type));
  return expr_intern(
      &(struct expr){.pool = pool, .kind = EXPR_CONSTANT, .type = type, .value = (int64_t)bits});
}

expr_t expr_index(expr_pool_t *pool, int64_t value) {
  return expr_bits(pool, INDEX, (uint64_t)value);
}

expr_t expr_int(expr_t like, int64_t value) {
  return expr_bits(like->pool, like->type, ferry_scalar_from_int(like->type, value));
}

expr_t expr_real(expr_t like, double value) {
  return expr_bits(like->pool, like->type, ferry_element_from_double(like->type, value));
}

bool expr_equals(expr_t e, double value) {
  return e->kind == EXPR_CONSTANT && ferry_element_to_double(e->type, (uint64_t)e->value) == value;
}

expr_t expr_variable(expr_pool_t *pool, int number, int64_t extent) {
  if (extent <= 1) return expr_index(pool, 0);
  return expr_intern(&(struct expr){
      .pool = pool, .kind = EXPR_VARIABLE, .type = INDEX, .value = number, .high = extent - 1});
}

expr_t expr_placeholder(expr_pool_t *pool, expr_kind_t kind, ferry_element_t type, size_t number) {
  return expr_intern(
      &(struct expr){.pool = pool, .kind = kind, .type = type, .value = (int64_t)number});
}

expr_t expr_read(ferry_element_t type, size_t binding, expr_t address) {
  return expr_intern(&(struct expr){.pool = address->pool,
                                    .kind = EXPR_READ,
                                    .type = type,
                                    .value = (int64_t)binding,
                                    .count = 1,
                                    .args = &address});
}

void expr_collect(expr_t e, map_t *seen, exprs_t *out) {
  if (!map_add(seen, e)) return;
  for (int i = 0; i < e->count; i++) expr_collect(e->args[i], seen, out);
  FERRY_PUSH(seen->arena, *out, e);
}

static void collect(collector_t *collector, expr_t e) {
  if (e->collection == collector->mark) return;
  ((struct expr *)e)->collection = collector->mark;
  for (int i = 0; i < e->count; i++) collect(collector, e->args[i]);
  FERRY_PUSH(e->pool->arena, collector->found, e);
}

exprs_t exprs_of(expr_t root) {
  collector_t collector = collector_new(root->pool);
  collect(&collector, root);
  return collector.found;
}

expr_t expr_with_args(expr_t e, const expr_t *args) {
  if (e->count == 0 || memcmp(args, e->args, e->count * sizeof(expr_t)) == 0) return e;
  switch (e->kind) {
    case EXPR_SUM: {
      expr_t sum = expr_index(e->pool, e->value);
      for (int i = 0; i < e->count; i++) sum = index_add(sum, e->factors[i], args[i]);
      return sum;
    }
    case EXPR_QUOTIENT:
      return index_quotient(args[0], e->value);
    case EXPR_REMAINDER:
      return index_remainder(args[0], e->value);
    case EXPR_PRIMITIVE:
      return expr_primitive((ferry_primitive_t)e->value, e->type, args);
    case EXPR_LOAD:
      return tensor_load(e->tensor, args);
    default:
      return expr_read(e->type, (size_t)e->value, args[0]);
  }
}

expr_t expr_rewrite(rewriter_t *rewriter, expr_t e) {
  if (e->kind == EXPR_VARIABLE) return rewriter->visit(rewriter, e, &e);  // not worth remembering
  expr_t result = map_get(&rewriter->done, e);
  if (result) return result;
  expr_t few[4] = {e};
  expr_t *args = e->count <= 4 ? few : FERRY_NEW(e->pool->arena, expr_t, e->count);
  for (int i = 0; i < e->count; i++) args[i] = expr_rewrite(rewriter, e->args[i]);
  result = rewriter->visit(rewriter, e, args);
  map_put(&rewriter->done, e, result);
  return result;
}

void rewrite_root(void *rewriter, expr_t *root) { *root = expr_rewrite(rewriter, *root); }

void collect_root(void *collector, expr_t *root) { collect(collector, *root); }

static expr_t substitute(rewriter_t *rewriter, expr_t e, const expr_t *args) {
  const expr_t *values = rewriter->context;
  return e->kind == EXPR_VARIABLE && values[e->value] ? values[e->value] : expr_with_args(e, args);
}

rewriter_t expr_substitution(expr_pool_t *pool, const expr_t *values) {
  return (rewriter_t){substitute, (void *)values, {.arena = pool->arena}};
}

expr_t expr_substitute(expr_t e, const expr_t *values) {
  if (!e->variables) return e;
  rewriter_t rewriter = expr_substitution(e->pool, values);
  return expr_rewrite(&rewriter, e);
}
