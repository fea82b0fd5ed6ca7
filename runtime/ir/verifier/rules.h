// The rules that the table of operations refers to. Each raises unless the operation meets its
// constraints in the specification, and can rely on the counts and fields of the operation's row.

#ifndef FERRY_IR_VERIFIER_RULES_H
#define FERRY_IR_VERIFIER_RULES_H

#include "ir/verifier/verifier.h"

// elementwise.c
void ferry_verify_broadcasting(const ferry_verifier_t *v);
void ferry_verify_clamp(const ferry_verifier_t *v);
void ferry_verify_compare(const ferry_verifier_t *v);
void ferry_verify_complex(const ferry_verifier_t *v);
void ferry_verify_convert(const ferry_verifier_t *v);
void ferry_verify_map(const ferry_verifier_t *v);
void ferry_verify_part(const ferry_verifier_t *v);
void ferry_verify_predicate(const ferry_verifier_t *v);
void ferry_verify_reduce_precision(const ferry_verifier_t *v);
void ferry_verify_same_types(const ferry_verifier_t *v);
void ferry_verify_select(const ferry_verifier_t *v);

// shapes.c
void ferry_verify_bitcast_convert(const ferry_verifier_t *v);
void ferry_verify_broadcast(const ferry_verifier_t *v);
void ferry_verify_broadcast_in_dim(const ferry_verifier_t *v);
void ferry_verify_concatenate(const ferry_verifier_t *v);
void ferry_verify_constant(const ferry_verifier_t *v);
void ferry_verify_constant_like(const ferry_verifier_t *v);
void ferry_verify_get_dimension_size(const ferry_verifier_t *v);
void ferry_verify_iota(const ferry_verifier_t *v);
void ferry_verify_pad(const ferry_verifier_t *v);
void ferry_verify_process_id(const ferry_verifier_t *v);
void ferry_verify_reshape(const ferry_verifier_t *v);
void ferry_verify_reverse(const ferry_verifier_t *v);
void ferry_verify_slice(const ferry_verifier_t *v);
void ferry_verify_transpose(const ferry_verifier_t *v);

// indexing.c
void ferry_verify_dynamic_pad(const ferry_verifier_t *v);
void ferry_verify_dynamic_slice(const ferry_verifier_t *v);
void ferry_verify_dynamic_update_slice(const ferry_verifier_t *v);
void ferry_verify_gather(const ferry_verifier_t *v);
void ferry_verify_real_dynamic_slice(const ferry_verifier_t *v);
void ferry_verify_scatter(const ferry_verifier_t *v);
void ferry_verify_torch_index_select(const ferry_verifier_t *v);

// windows.c
void ferry_verify_convolution(const ferry_verifier_t *v);
void ferry_verify_reduce_window(const ferry_verifier_t *v);
void ferry_verify_select_and_scatter(const ferry_verifier_t *v);

// products.c
void ferry_verify_dot(const ferry_verifier_t *v);
void ferry_verify_dot_general(const ferry_verifier_t *v);
void ferry_verify_einsum(const ferry_verifier_t *v);
void ferry_verify_ragged_dot(const ferry_verifier_t *v);

// reductions.c
void ferry_verify_reduce(const ferry_verifier_t *v);
void ferry_verify_sort(const ferry_verifier_t *v);
void ferry_verify_top_k(const ferry_verifier_t *v);

// algorithms.c
void ferry_verify_batch_norm_grad(const ferry_verifier_t *v);
void ferry_verify_batch_norm_inference(const ferry_verifier_t *v);
void ferry_verify_batch_norm_training(const ferry_verifier_t *v);
void ferry_verify_cholesky(const ferry_verifier_t *v);
void ferry_verify_fft(const ferry_verifier_t *v);
void ferry_verify_rng(const ferry_verifier_t *v);
void ferry_verify_rng_bit_generator(const ferry_verifier_t *v);
void ferry_verify_triangular_solve(const ferry_verifier_t *v);

// ../custom_call.c
void ferry_verify_custom_call(const ferry_verifier_t *v);

// control.c
void ferry_verify_call(const ferry_verifier_t *v);
void ferry_verify_case(const ferry_verifier_t *v);
void ferry_verify_check(const ferry_verifier_t *v);
void ferry_verify_composite(const ferry_verifier_t *v);
void ferry_verify_get_tuple_element(const ferry_verifier_t *v);
void ferry_verify_identity(const ferry_verifier_t *v);
void ferry_verify_if(const ferry_verifier_t *v);
void ferry_verify_nothing(const ferry_verifier_t *v);
void ferry_verify_scan(const ferry_verifier_t *v);
void ferry_verify_tokens(const ferry_verifier_t *v);
void ferry_verify_tuple(const ferry_verifier_t *v);
void ferry_verify_while(const ferry_verifier_t *v);

#endif  // FERRY_IR_VERIFIER_RULES_H
