// One row for each operation. Supporting another takes a code in ops.h and a row here, and a
// function of its own only if its syntax or its constraints are like no other's.

#include "ir/op_table.h"

#include "ir/parser/syntax.h"
#include "ir/verifier/rules.h"

enum {
  BOOL = 1 << FERRY_KIND_BOOL,
  SIGNED = 1 << FERRY_KIND_SIGNED,
  INTEGER = SIGNED | 1 << FERRY_KIND_UNSIGNED,
  FLOAT = 1 << FERRY_KIND_FLOAT,
  COMPLEX = 1 << FERRY_KIND_COMPLEX,
  INEXACT = FLOAT | COMPLEX,
  NUMBER = INTEGER | INEXACT,
  ANY = BOOL | NUMBER,
  ORDERED = ANY & ~COMPLEX,
  VALUE = ANY | FERRY_TAKES_TUPLES,
  MANY = FERRY_VARIADIC,
};

#define FIELDS(...) ((const ferry_field_t[]){__VA_ARGS__, {0}})
#define REQUIRED(kind, name, keyword) \
  { name, FERRY_FIELD_##kind, true, keyword }
#define OPTIONAL(kind, name, keyword) \
  { name, FERRY_FIELD_##kind, false, keyword }

#define ROW(...) \
  { __VA_ARGS__ }
#define OP(name, operands, results, regions, kinds, syntax, rule, fields)                          \
  ROW(name, operands, results, regions, kinds, ferry_syntax_##syntax, ferry_verify_##rule, fields, \
      NULL)
#define GENERIC(name, operands, results, regions, kinds, rule, fields) \
  ROW(name, operands, results, regions, kinds, NULL, ferry_verify_##rule, fields, NULL)
#define ELEMENTWISE(name, operands, kinds) OP(name, operands, 1, 0, kinds, plain, same_types, NULL)
#define PREDICATE(name) OP(name, 1, 1, 0, FLOAT, plain, predicate, NULL)
#define BROADCASTING(name, operands, code)                                                        \
  ROW("chlo.broadcast_" name, operands, 1, 0, ANY, ferry_syntax_plain, ferry_verify_broadcasting, \
      FIELDS(OPTIONAL(INTS, "broadcast_dimensions", NULL)),                                       \
      &(const ferry_opcode_t){FERRY_OP_##code})
#define BATCH_NORM(kind, operands, results)                                              \
  GENERIC("stablehlo.batch_norm_" #kind, operands, results, 0, FLOAT, batch_norm_##kind, \
          FIELDS(REQUIRED(FLOAT, "epsilon", NULL), REQUIRED(INT, "feature_index", NULL)))
#define CHECK(name) OP(name, 2, 0, 0, ANY, check, check, NULL)
#define CHECK_CONST(name) \
  OP(name, 1, 0, 0, ANY, check, check, FIELDS(REQUIRED(DENSE, "value", NULL)))

#define GATHER_FIELDS                                                                \
  OPTIONAL(INTS, "offset_dims", NULL), OPTIONAL(INTS, "collapsed_slice_dims", NULL), \
      OPTIONAL(INTS, "operand_batching_dims", NULL),                                 \
      OPTIONAL(INTS, "start_indices_batching_dims", NULL),                           \
      OPTIONAL(INTS, "start_index_map", NULL), OPTIONAL(INT, "index_vector_dim", NULL)
#define CONVOLUTION_FIELDS                                                                         \
  OPTIONAL(INTS, "window_strides", "stride"), OPTIONAL(PAIRS, "padding", "pad"),                   \
      OPTIONAL(INTS, "lhs_dilation", "lhs_dilate"), OPTIONAL(INTS, "rhs_dilation", "rhs_dilate"),  \
      OPTIONAL(BOOLS, "window_reversal", "reverse"), REQUIRED(INT, "input_batch_dimension", NULL), \
      REQUIRED(INT, "input_feature_dimension", NULL),                                              \
      OPTIONAL(INTS, "input_spatial_dimensions", NULL),                                            \
      REQUIRED(INT, "kernel_input_feature_dimension", NULL),                                       \
      REQUIRED(INT, "kernel_output_feature_dimension", NULL),                                      \
      OPTIONAL(INTS, "kernel_spatial_dimensions", NULL),                                           \
      REQUIRED(INT, "output_batch_dimension", NULL),                                               \
      REQUIRED(INT, "output_feature_dimension", NULL),                                             \
      OPTIONAL(INTS, "output_spatial_dimensions", NULL),                                           \
      REQUIRED(INT, "feature_group_count", NULL), REQUIRED(INT, "batch_group_count", NULL)
#define DOT_FIELDS                                        \
  OPTIONAL(INTS, "lhs_batching_dimensions", NULL),        \
      OPTIONAL(INTS, "rhs_batching_dimensions", NULL),    \
      OPTIONAL(INTS, "lhs_contracting_dimensions", NULL), \
      OPTIONAL(INTS, "rhs_contracting_dimensions", NULL)

static const ferry_op_info_t table[FERRY_OP_COUNT] = {
    [FERRY_OP_CBRT] = ELEMENTWISE("stablehlo.cbrt", 1, INEXACT),
    [FERRY_OP_CEIL] = ELEMENTWISE("stablehlo.ceil", 1, FLOAT),
    [FERRY_OP_COSINE] = ELEMENTWISE("stablehlo.cosine", 1, INEXACT),
    [FERRY_OP_COUNT_LEADING_ZEROS] = ELEMENTWISE("stablehlo.count_leading_zeros", 1, INTEGER),
    [FERRY_OP_EXPONENTIAL] = ELEMENTWISE("stablehlo.exponential", 1, INEXACT),
    [FERRY_OP_EXPONENTIAL_MINUS_ONE] = ELEMENTWISE("stablehlo.exponential_minus_one", 1, INEXACT),
    [FERRY_OP_FLOOR] = ELEMENTWISE("stablehlo.floor", 1, FLOAT),
    [FERRY_OP_LOG] = ELEMENTWISE("stablehlo.log", 1, INEXACT),
    [FERRY_OP_LOG_PLUS_ONE] = ELEMENTWISE("stablehlo.log_plus_one", 1, INEXACT),
    [FERRY_OP_LOGISTIC] = ELEMENTWISE("stablehlo.logistic", 1, INEXACT),
    [FERRY_OP_NEGATE] = ELEMENTWISE("stablehlo.negate", 1, NUMBER),
    [FERRY_OP_NOT] = ELEMENTWISE("stablehlo.not", 1, BOOL | INTEGER),
    [FERRY_OP_POPCNT] = ELEMENTWISE("stablehlo.popcnt", 1, INTEGER),
    [FERRY_OP_ROUND_NEAREST_AFZ] = ELEMENTWISE("stablehlo.round_nearest_afz", 1, FLOAT),
    [FERRY_OP_ROUND_NEAREST_EVEN] = ELEMENTWISE("stablehlo.round_nearest_even", 1, FLOAT),
    [FERRY_OP_RSQRT] = ELEMENTWISE("stablehlo.rsqrt", 1, INEXACT),
    [FERRY_OP_SIGN] = ELEMENTWISE("stablehlo.sign", 1, SIGNED | INEXACT),
    [FERRY_OP_SINE] = ELEMENTWISE("stablehlo.sine", 1, INEXACT),
    [FERRY_OP_SQRT] = ELEMENTWISE("stablehlo.sqrt", 1, INEXACT),
    [FERRY_OP_TAN] = ELEMENTWISE("stablehlo.tan", 1, INEXACT),
    [FERRY_OP_TANH] = ELEMENTWISE("stablehlo.tanh", 1, INEXACT),

    [FERRY_OP_ADD] = ELEMENTWISE("stablehlo.add", 2, ANY),
    [FERRY_OP_AND] = ELEMENTWISE("stablehlo.and", 2, BOOL | INTEGER),
    [FERRY_OP_ATAN2] = ELEMENTWISE("stablehlo.atan2", 2, INEXACT),
    [FERRY_OP_DIVIDE] = ELEMENTWISE("stablehlo.divide", 2, NUMBER),
    [FERRY_OP_MAXIMUM] = ELEMENTWISE("stablehlo.maximum", 2, ANY),
    [FERRY_OP_MINIMUM] = ELEMENTWISE("stablehlo.minimum", 2, ANY),
    [FERRY_OP_MULTIPLY] = ELEMENTWISE("stablehlo.multiply", 2, ANY),
    [FERRY_OP_OR] = ELEMENTWISE("stablehlo.or", 2, BOOL | INTEGER),
    [FERRY_OP_POWER] = ELEMENTWISE("stablehlo.power", 2, NUMBER),
    [FERRY_OP_REMAINDER] = ELEMENTWISE("stablehlo.remainder", 2, INTEGER | FLOAT),
    [FERRY_OP_SHIFT_LEFT] = ELEMENTWISE("stablehlo.shift_left", 2, INTEGER),
    [FERRY_OP_SHIFT_RIGHT_ARITHMETIC] = ELEMENTWISE("stablehlo.shift_right_arithmetic", 2, INTEGER),
    [FERRY_OP_SHIFT_RIGHT_LOGICAL] = ELEMENTWISE("stablehlo.shift_right_logical", 2, INTEGER),
    [FERRY_OP_SUBTRACT] = ELEMENTWISE("stablehlo.subtract", 2, NUMBER),
    [FERRY_OP_XOR] = ELEMENTWISE("stablehlo.xor", 2, BOOL | INTEGER),

    [FERRY_OP_ABS] = OP("stablehlo.abs", 1, 1, 0, SIGNED | INEXACT, plain, part, NULL),
    [FERRY_OP_CLAMP] = OP("stablehlo.clamp", 3, 1, 0, ANY, plain, clamp, NULL),
    [FERRY_OP_COMPARE] = OP(
        "stablehlo.compare", 2, 1, 0, ANY, compare, compare,
        FIELDS(REQUIRED(TEXT, "comparison_direction", NULL), OPTIONAL(TEXT, "compare_type", NULL))),
    [FERRY_OP_COMPLEX] = OP("stablehlo.complex", 2, 1, 0, FLOAT, plain, complex, NULL),
    [FERRY_OP_CONVERT] = OP("stablehlo.convert", 1, 1, 0, ANY, plain, convert, NULL),
    [FERRY_OP_IMAG] = OP("stablehlo.imag", 1, 1, 0, INEXACT, plain, part, NULL),
    [FERRY_OP_IS_FINITE] = PREDICATE("stablehlo.is_finite"),
    [FERRY_OP_MAP] =
        GENERIC("stablehlo.map", MANY, 1, 1, ANY, map, FIELDS(REQUIRED(INTS, "dimensions", NULL))),
    [FERRY_OP_REAL] = OP("stablehlo.real", 1, 1, 0, INEXACT, plain, part, NULL),
    [FERRY_OP_REDUCE_PRECISION] =
        OP("stablehlo.reduce_precision", 1, 1, 0, FLOAT, reduce_precision, reduce_precision,
           FIELDS(REQUIRED(INT, "exponent_bits", NULL), REQUIRED(INT, "mantissa_bits", NULL))),
    [FERRY_OP_SELECT] = OP("stablehlo.select", 3, 1, 0, ANY, plain, select, NULL),

    [FERRY_OP_BITCAST_CONVERT] =
        OP("stablehlo.bitcast_convert", 1, 1, 0, ANY, plain, bitcast_convert, NULL),
    [FERRY_OP_BROADCAST] = OP("stablehlo.broadcast", 1, 1, 0, ANY, plain, broadcast,
                              FIELDS(REQUIRED(INTS, "broadcast_sizes", "sizes"))),
    [FERRY_OP_BROADCAST_IN_DIM] =
        OP("stablehlo.broadcast_in_dim", 1, 1, 0, ANY, plain, broadcast_in_dim,
           FIELDS(REQUIRED(INTS, "broadcast_dimensions", "dims"))),
    [FERRY_OP_CONCATENATE] = OP("stablehlo.concatenate", MANY, 1, 0, ANY, plain, concatenate,
                                FIELDS(REQUIRED(INT, "dimension", "dim"))),
    [FERRY_OP_CONSTANT] = OP("stablehlo.constant", 0, 1, 0, ANY, constant, constant,
                             FIELDS(REQUIRED(DENSE, "value", NULL))),
    [FERRY_OP_DYNAMIC_SLICE] = OP("stablehlo.dynamic_slice", MANY, 1, 0, ANY, plain, dynamic_slice,
                                  FIELDS(REQUIRED(INTS, "slice_sizes", "sizes"))),
    [FERRY_OP_DYNAMIC_UPDATE_SLICE] =
        OP("stablehlo.dynamic_update_slice", MANY, 1, 0, ANY, plain, dynamic_update_slice, NULL),
    [FERRY_OP_GATHER] = GENERIC("stablehlo.gather", 2, 1, 0, ANY, gather,
                                FIELDS(GATHER_FIELDS, REQUIRED(INTS, "slice_sizes", NULL))),
    [FERRY_OP_GET_DIMENSION_SIZE] =
        OP("stablehlo.get_dimension_size", 1, 1, 0, ANY, plain, get_dimension_size,
           FIELDS(REQUIRED(INT, "dimension", "dim"))),
    [FERRY_OP_IOTA] = OP("stablehlo.iota", 0, 1, 0, ANY, plain, iota,
                         FIELDS(REQUIRED(INT, "iota_dimension", "dim"))),
    [FERRY_OP_PAD] = OP("stablehlo.pad", 2, 1, 0, ANY, plain, pad,
                        FIELDS(REQUIRED(INTS, "edge_padding_low", "low"),
                               REQUIRED(INTS, "edge_padding_high", "high"),
                               REQUIRED(INTS, "interior_padding", "interior"))),
    [FERRY_OP_PARTITION_ID] = OP("stablehlo.partition_id", 0, 1, 0, ANY, list, process_id, NULL),
    [FERRY_OP_REPLICA_ID] = OP("stablehlo.replica_id", 0, 1, 0, ANY, list, process_id, NULL),
    [FERRY_OP_RESHAPE] = OP("stablehlo.reshape", 1, 1, 0, ANY, plain, reshape, NULL),
    [FERRY_OP_REVERSE] = OP("stablehlo.reverse", 1, 1, 0, ANY, plain, reverse,
                            FIELDS(REQUIRED(INTS, "dimensions", "dims"))),
    [FERRY_OP_SLICE] =
        OP("stablehlo.slice", 1, 1, 0, ANY, slice, slice,
           FIELDS(REQUIRED(INTS, "start_indices", NULL), REQUIRED(INTS, "limit_indices", NULL),
                  REQUIRED(INTS, "strides", NULL))),
    [FERRY_OP_TORCH_INDEX_SELECT] =
        GENERIC("stablehlo.torch_index_select", 2, 1, 0, ANY, torch_index_select,
                FIELDS(REQUIRED(INT, "dim", NULL), REQUIRED(INT, "batch_dims", NULL))),
    [FERRY_OP_TRANSPOSE] = OP("stablehlo.transpose", 1, 1, 0, ANY, plain, transpose,
                              FIELDS(REQUIRED(INTS, "permutation", "dims"))),

    [FERRY_OP_DYNAMIC_BROADCAST_IN_DIM] =
        OP("stablehlo.dynamic_broadcast_in_dim", 2, 1, 0, ANY, plain, broadcast_in_dim,
           FIELDS(REQUIRED(INTS, "broadcast_dimensions", "dims"))),
    [FERRY_OP_DYNAMIC_CONV] = OP("stablehlo.dynamic_conv", 3, 1, 0, ANY, convolution, convolution,
                                 FIELDS(CONVOLUTION_FIELDS)),
    [FERRY_OP_DYNAMIC_GATHER] =
        GENERIC("stablehlo.dynamic_gather", 3, 1, 0, ANY, gather, FIELDS(GATHER_FIELDS)),
    [FERRY_OP_DYNAMIC_IOTA] = OP("stablehlo.dynamic_iota", 1, 1, 0, INTEGER, plain, iota,
                                 FIELDS(REQUIRED(INT, "iota_dimension", "dim"))),
    [FERRY_OP_DYNAMIC_PAD] = OP("stablehlo.dynamic_pad", 5, 1, 0, ANY, plain, dynamic_pad, NULL),
    [FERRY_OP_DYNAMIC_RESHAPE] =
        OP("stablehlo.dynamic_reshape", 2, 1, 0, ANY, plain, reshape, NULL),
    [FERRY_OP_REAL_DYNAMIC_SLICE] =
        OP("stablehlo.real_dynamic_slice", 4, 1, 0, ANY, plain, real_dynamic_slice, NULL),

    [FERRY_OP_CONVOLUTION] = OP("stablehlo.convolution", 2, 1, 0, ANY, convolution, convolution,
                                FIELDS(CONVOLUTION_FIELDS)),
    [FERRY_OP_DOT] = OP("stablehlo.dot", 2, 1, 0, ANY, dot, dot, NULL),
    [FERRY_OP_DOT_GENERAL] =
        OP("stablehlo.dot_general", 2, 1, 0, ANY, dot_general, dot_general, FIELDS(DOT_FIELDS)),
    [FERRY_OP_EINSUM] = OP("stablehlo.einsum", 2, 1, 0, ANY, plain, einsum,
                           FIELDS(REQUIRED(TEXT, "einsum_config", "config"))),
    [FERRY_OP_REDUCE] = OP("stablehlo.reduce", MANY, MANY, 1, ANY, reduce, reduce,
                           FIELDS(REQUIRED(INTS, "dimensions", "dimensions"))),
    [FERRY_OP_REDUCE_WINDOW] = GENERIC(
        "stablehlo.reduce_window", MANY, MANY, 1, ANY, reduce_window,
        FIELDS(REQUIRED(INTS, "window_dimensions", NULL), OPTIONAL(INTS, "window_strides", NULL),
               OPTIONAL(INTS, "base_dilations", NULL), OPTIONAL(INTS, "window_dilations", NULL),
               OPTIONAL(PAIRS, "padding", NULL))),
    [FERRY_OP_SCATTER] = GENERIC("stablehlo.scatter", MANY, MANY, 1, ANY, scatter,
                                 FIELDS(OPTIONAL(INTS, "update_window_dims", NULL),
                                        OPTIONAL(INTS, "inserted_window_dims", NULL),
                                        OPTIONAL(INTS, "input_batching_dims", NULL),
                                        OPTIONAL(INTS, "scatter_indices_batching_dims", NULL),
                                        OPTIONAL(INTS, "scatter_dims_to_operand_dims", NULL),
                                        OPTIONAL(INT, "index_vector_dim", NULL))),
    [FERRY_OP_SELECT_AND_SCATTER] =
        GENERIC("stablehlo.select_and_scatter", 3, 1, 2, ANY, select_and_scatter,
                FIELDS(OPTIONAL(INTS, "window_dimensions", NULL),
                       OPTIONAL(INTS, "window_strides", NULL), OPTIONAL(PAIRS, "padding", NULL))),
    [FERRY_OP_SORT] =
        GENERIC("stablehlo.sort", MANY, MANY, 1, ANY, sort,
                FIELDS(OPTIONAL(INT, "dimension", NULL), OPTIONAL(INT, "is_stable", NULL))),
    [FERRY_OP_UNARY_EINSUM] = OP("stablehlo.unary_einsum", 1, 1, 0, ANY, plain, einsum,
                                 FIELDS(REQUIRED(TEXT, "einsum_config", "config"))),

    [FERRY_OP_BATCH_NORM_GRAD] = BATCH_NORM(grad, 5, 3),
    [FERRY_OP_BATCH_NORM_INFERENCE] = BATCH_NORM(inference, 5, 1),
    [FERRY_OP_BATCH_NORM_TRAINING] = BATCH_NORM(training, 3, 3),
    [FERRY_OP_CHOLESKY] = OP("stablehlo.cholesky", 1, 1, 0, INEXACT, plain, cholesky,
                             FIELDS(OPTIONAL(BOOL, "lower", "lower"))),
    [FERRY_OP_FFT] =
        OP("stablehlo.fft", 1, 1, 0, INEXACT, plain, fft,
           FIELDS(REQUIRED(TEXT, "fft_type", "type"), REQUIRED(INTS, "fft_length", "length"))),
    [FERRY_OP_RNG] = OP("stablehlo.rng", 3, 1, 0, ORDERED, plain, rng,
                        FIELDS(REQUIRED(TEXT, "rng_distribution", "distribution"))),
    [FERRY_OP_RNG_BIT_GENERATOR] =
        OP("stablehlo.rng_bit_generator", 1, 2, 0, ANY, plain, rng_bit_generator,
           FIELDS(REQUIRED(TEXT, "rng_algorithm", "algorithm"))),
    [FERRY_OP_TRIANGULAR_SOLVE] =
        GENERIC("stablehlo.triangular_solve", 2, 1, 0, INEXACT, triangular_solve,
                FIELDS(REQUIRED(BOOL, "left_side", NULL), REQUIRED(BOOL, "lower", NULL),
                       REQUIRED(BOOL, "unit_diagonal", NULL), REQUIRED(TEXT, "transpose_a", NULL))),

    [FERRY_OP_AFTER_ALL] = OP("stablehlo.after_all", MANY, 1, 0, VALUE, list, tokens, NULL),
    [FERRY_OP_CALL] =
        OP("func.call", MANY, MANY, 0, VALUE, call, call, FIELDS(REQUIRED(TEXT, "callee", NULL))),
    [FERRY_OP_CASE] = GENERIC("stablehlo.case", 1, MANY, MANY, VALUE, case, NULL),
    [FERRY_OP_COMPOSITE] =
        OP("stablehlo.composite", MANY, MANY, 0, VALUE, composite, composite,
           FIELDS(REQUIRED(TEXT, "name", NULL), REQUIRED(TEXT, "decomposition", NULL))),
    [FERRY_OP_CREATE_TOKEN] = OP("stablehlo.create_token", 0, 1, 0, VALUE, list, tokens, NULL),
    [FERRY_OP_CUSTOM_CALL] = OP("stablehlo.custom_call", MANY, MANY, MANY, VALUE, call, custom_call,
                                FIELDS(REQUIRED(TEXT, "call_target_name", NULL))),
    [FERRY_OP_GET_TUPLE_ELEMENT] =
        OP("stablehlo.get_tuple_element", 1, 1, 0, VALUE, get_tuple_element, get_tuple_element,
           FIELDS(REQUIRED(INT, "index", NULL))),
    [FERRY_OP_IF] = GENERIC("stablehlo.if", 1, MANY, 2, VALUE, if, NULL),
    [FERRY_OP_OPTIMIZATION_BARRIER] =
        OP("stablehlo.optimization_barrier", MANY, MANY, 0, VALUE, pairwise, identity, NULL),
    [FERRY_OP_RETURN] = OP("stablehlo.return", MANY, 0, 0, VALUE, pairwise, nothing, NULL),
    [FERRY_OP_SHARDING_CONSTRAINT] =
        OP("sdy.sharding_constraint", 1, 1, 0, ANY, sharding_constraint, identity, NULL),
    [FERRY_OP_TUPLE] = OP("stablehlo.tuple", MANY, 1, 0, VALUE, list, tuple, NULL),
    [FERRY_OP_WHILE] = OP("stablehlo.while", MANY, MANY, 2, VALUE, while, while, NULL),

    [FERRY_OP_CHLO_ACOS] = ELEMENTWISE("chlo.acos", 1, INEXACT),
    [FERRY_OP_CHLO_ACOSH] = ELEMENTWISE("chlo.acosh", 1, INEXACT),
    [FERRY_OP_CHLO_ASIN] = ELEMENTWISE("chlo.asin", 1, INEXACT),
    [FERRY_OP_CHLO_ASIN_ACOS_KERNEL] = ELEMENTWISE("chlo._asin_acos_kernel", 1, COMPLEX),
    [FERRY_OP_CHLO_ASINH] = ELEMENTWISE("chlo.asinh", 1, INEXACT),
    [FERRY_OP_CHLO_ATAN] = ELEMENTWISE("chlo.atan", 1, INEXACT),
    [FERRY_OP_CHLO_ATANH] = ELEMENTWISE("chlo.atanh", 1, INEXACT),
    [FERRY_OP_CHLO_BESSEL_I1E] = ELEMENTWISE("chlo.bessel_i1e", 1, FLOAT),
    [FERRY_OP_CHLO_CONJ] = ELEMENTWISE("chlo.conj", 1, INEXACT),
    [FERRY_OP_CHLO_CONSTANT_LIKE] =
        GENERIC("chlo.constant_like", 1, 1, 0, ANY, constant_like, NULL),
    [FERRY_OP_CHLO_COSH] = ELEMENTWISE("chlo.cosh", 1, INEXACT),
    [FERRY_OP_CHLO_DIGAMMA] = ELEMENTWISE("chlo.digamma", 1, FLOAT),
    [FERRY_OP_CHLO_ERF] = ELEMENTWISE("chlo.erf", 1, FLOAT),
    [FERRY_OP_CHLO_ERF_INV] = ELEMENTWISE("chlo.erf_inv", 1, FLOAT),
    [FERRY_OP_CHLO_ERFC] = ELEMENTWISE("chlo.erfc", 1, FLOAT),
    [FERRY_OP_CHLO_IS_INF] = PREDICATE("chlo.is_inf"),
    [FERRY_OP_CHLO_IS_NEG_INF] = PREDICATE("chlo.is_neg_inf"),
    [FERRY_OP_CHLO_IS_POS_INF] = PREDICATE("chlo.is_pos_inf"),
    [FERRY_OP_CHLO_LGAMMA] = ELEMENTWISE("chlo.lgamma", 1, FLOAT),
    [FERRY_OP_CHLO_MULHI] = ELEMENTWISE("chlo.mulhi", 2, INTEGER),
    [FERRY_OP_CHLO_NEXT_AFTER] = ELEMENTWISE("chlo.next_after", 2, FLOAT),
    [FERRY_OP_CHLO_POLYGAMMA] = ELEMENTWISE("chlo.polygamma", 2, FLOAT),
    [FERRY_OP_CHLO_RAGGED_DOT] =
        GENERIC("chlo.ragged_dot", 3, 1, 0, ANY, ragged_dot,
                FIELDS(DOT_FIELDS, REQUIRED(INTS, "lhs_ragged_dimensions", NULL),
                       OPTIONAL(INTS, "rhs_group_dimensions", NULL))),
    [FERRY_OP_CHLO_SCAN] = OP(
        "chlo.scan", MANY, MANY, 1, ANY, scan, scan,
        FIELDS(REQUIRED(INT, "dimension", "dimension"), REQUIRED(INTS, "operandSegmentSizes", NULL),
               OPTIONAL(INT, "scan_dim_size", NULL), OPTIONAL(BOOL, "is_reverse", NULL))),
    [FERRY_OP_CHLO_SINH] = ELEMENTWISE("chlo.sinh", 1, INEXACT),
    [FERRY_OP_CHLO_SQUARE] = ELEMENTWISE("chlo.square", 1, NUMBER),
    [FERRY_OP_CHLO_TAN] = ELEMENTWISE("chlo.tan", 1, INEXACT),
    [FERRY_OP_CHLO_TOP_K] =
        OP("chlo.top_k", 1, 2, 0, ORDERED, top_k, top_k, FIELDS(REQUIRED(INT, "k", "k"))),
    [FERRY_OP_CHLO_ZETA] = ELEMENTWISE("chlo.zeta", 2, FLOAT),

    [FERRY_OP_CHLO_BROADCAST_ADD] = BROADCASTING("add", 2, ADD),
    [FERRY_OP_CHLO_BROADCAST_AND] = BROADCASTING("and", 2, AND),
    [FERRY_OP_CHLO_BROADCAST_ATAN2] = BROADCASTING("atan2", 2, ATAN2),
    [FERRY_OP_CHLO_BROADCAST_COMPARE] = BROADCASTING("compare", 2, COMPARE),
    [FERRY_OP_CHLO_BROADCAST_COMPLEX] = BROADCASTING("complex", 2, COMPLEX),
    [FERRY_OP_CHLO_BROADCAST_DIVIDE] = BROADCASTING("divide", 2, DIVIDE),
    [FERRY_OP_CHLO_BROADCAST_MAXIMUM] = BROADCASTING("maximum", 2, MAXIMUM),
    [FERRY_OP_CHLO_BROADCAST_MINIMUM] = BROADCASTING("minimum", 2, MINIMUM),
    [FERRY_OP_CHLO_BROADCAST_MULTIPLY] = BROADCASTING("multiply", 2, MULTIPLY),
    [FERRY_OP_CHLO_BROADCAST_NEXT_AFTER] = BROADCASTING("next_after", 2, CHLO_NEXT_AFTER),
    [FERRY_OP_CHLO_BROADCAST_OR] = BROADCASTING("or", 2, OR),
    [FERRY_OP_CHLO_BROADCAST_POLYGAMMA] = BROADCASTING("polygamma", 2, CHLO_POLYGAMMA),
    [FERRY_OP_CHLO_BROADCAST_POWER] = BROADCASTING("power", 2, POWER),
    [FERRY_OP_CHLO_BROADCAST_REMAINDER] = BROADCASTING("remainder", 2, REMAINDER),
    [FERRY_OP_CHLO_BROADCAST_SELECT] = BROADCASTING("select", 3, SELECT),
    [FERRY_OP_CHLO_BROADCAST_SHIFT_LEFT] = BROADCASTING("shift_left", 2, SHIFT_LEFT),
    [FERRY_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC] =
        BROADCASTING("shift_right_arithmetic", 2, SHIFT_RIGHT_ARITHMETIC),
    [FERRY_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL] =
        BROADCASTING("shift_right_logical", 2, SHIFT_RIGHT_LOGICAL),
    [FERRY_OP_CHLO_BROADCAST_SUBTRACT] = BROADCASTING("subtract", 2, SUBTRACT),
    [FERRY_OP_CHLO_BROADCAST_XOR] = BROADCASTING("xor", 2, XOR),
    [FERRY_OP_CHLO_BROADCAST_ZETA] = BROADCASTING("zeta", 2, CHLO_ZETA),

    [FERRY_OP_CHECK_ALMOST_EQ] = CHECK("check.expect_almost_eq"),
    [FERRY_OP_CHECK_ALMOST_EQ_CONST] = CHECK_CONST("check.expect_almost_eq_const"),
    [FERRY_OP_CHECK_CLOSE] = CHECK("check.expect_close"),
    [FERRY_OP_CHECK_EQ] = CHECK("check.expect_eq"),
    [FERRY_OP_CHECK_EQ_CONST] = CHECK_CONST("check.expect_eq_const"),
};

const ferry_op_info_t *ferry_op_info(ferry_opcode_t code) { return &table[code]; }

const char *ferry_op_name(ferry_opcode_t code) { return table[code].name; }
