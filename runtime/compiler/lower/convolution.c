// Convolutions, as a sum of products over a padded image.
//
// A transposed convolution, such as a strided one's gradient, dilates its image by some period, so
// most taps would meet a hole. Which taps do not depends on the output's phase in that period:
//
//   output[period step - phase + low] = the sum over k of image[step + k] filter[period k + phase]
//
// Such an axis is left undilated, and each phase takes its own taps alone.

#include "compiler/lower/lowering.h"

enum { MOST_PHASED_AXES = 3 };  // each can double the number of sums

// One spatial axis. Its period is 1 unless it is taken by phases.
typedef struct {
  int64_t period, low;
  int64_t taps, outputs;
} axis_t;

// Phases of an axis that have equally many taps, and the steps that they take.
typedef struct {
  int64_t first_phase, phases, taps;
  int64_t first_step, steps;  // counted from the axis's first
} span_t;

static int64_t quotient_up(int64_t a, int64_t b) { return a > 0 ? ferry_ceil_div(a, b) : a / b; }

static int64_t first_step(axis_t axis) { return quotient_up(-axis.low, axis.period); }

static int64_t count_steps(axis_t axis) {
  return quotient_up(axis.outputs - 1 - axis.low, axis.period) + 1 - first_step(axis);
}

static axis_t describe_axis(const lowering_t *l, int s) {
  axis_t axis = {
      .period = int_or(ints(l, "lhs_dilation"), s, 1),
      .low = int_or(ints(l, "padding"), 2 * s, 0),
      .taps = operand(l, 1)->shape.dims[ints(l, "kernel_spatial_dimensions").items[s]],
      .outputs = result_shape(l).dims[ints(l, "output_spatial_dimensions").items[s]],
  };
  bool phased = axis.period > 1 && axis.period <= axis.outputs && axis.taps > 0 &&
                l->op->code != FERRY_OP_DYNAMIC_CONV && shape_size(result_shape(l)) > 0 &&
                result_shape(l).rank <= 2 + MOST_PHASED_AXES &&
                int_or(ints(l, "window_strides"), s, 1) == 1 &&
                int_or(ints(l, "rhs_dilation"), s, 1) == 1;
  return phased ? axis : (axis_t){1, 0, axis.taps, axis.outputs};
}

// The first phases have one tap more than the others, unless the period divides the taps.
static span_t describe_span(axis_t axis, bool longer) {
  int64_t border = axis.taps % axis.period;
  int64_t first = longer ? 0 : border;
  int64_t end = longer ? border : axis.period;
  int64_t begin = quotient_up(first - axis.low, axis.period);
  int64_t stop = quotient_up(axis.outputs - 1 - axis.low + end, axis.period);
  return (span_t){first, end - first, axis.taps / axis.period + longer, begin - first_step(axis),
                  stop - begin};
}

// dynamic_conv's padding is data, but the result's shape says how much of the image is read.
static tensor_t *pad_by_data(const lowering_t *l, tensor_t *image, expr_t zero) {
  ferry_ints_t spatial = ints(l, "input_spatial_dimensions");
  int64_t *dims =
      ferry_arena_copy(l->graph->arena, image->shape.dims, image->shape.rank, sizeof *dims);
  expr_t low[FERRY_MAX_RANK] = {0};
  expr_t interior[FERRY_MAX_RANK] = {0};
  for (int s = 0; s < spatial.count; s++) {
    int64_t d = spatial.items[s];
    int64_t windows = result_shape(l).dims[ints(l, "output_spatial_dimensions").items[s]];
    int64_t taps = operand(l, 1)->shape.dims[ints(l, "kernel_spatial_dimensions").items[s]];
    dims[d] = FERRY_MAX(windows - 1, 0) * int_or(ints(l, "window_strides"), s, 1) +
              (taps - 1) * int_or(ints(l, "rhs_dilation"), s, 1) + 1;
    low[d] = tensor_load(operand(l, 2), (expr_t[]){expr_index(&l->graph->pool, s), zero_index(l)});
    interior[d] = expr_index(&l->graph->pool, int_or(ints(l, "lhs_dilation"), s, 1) - 1);
  }
  return make_dynamic_pad(l, image, zero, (shape_t){image->shape.rank, dims}, low, interior);
}

// Padding is made up front, so that the sum itself has no edges to test for.
static tensors_t pad_image(const lowering_t *l, const axis_t *axes) {
  ferry_ints_t spatial = ints(l, "input_spatial_dimensions");
  ferry_ints_t edges = ints(l, "padding");
  ferry_ints_t dilations = ints(l, "lhs_dilation");
  padding_t padding[FERRY_MAX_RANK] = {0};
  for (int s = 0; s < spatial.count; s++) {
    int64_t d = spatial.items[s];
    padding[d] = (padding_t){int_or(edges, 2 * s, 0), int_or(edges, 2 * s + 1, 0),
                             int_or(dilations, s, 1) - 1};
    if (axes[s].period < 2) continue;
    int64_t read = count_steps(axes[s]) + ferry_ceil_div(axes[s].taps, axes[s].period) - 1;
    int64_t low = -first_step(axes[s]);
    padding[d] = (padding_t){low, read - low - operand(l, 0)->shape.dims[d], 0};
  }
  tensors_t image = operand_range(l, 0, 1);
  FERRY_FOREACH (part, image) {
    expr_t zero = expr_bits(&l->graph->pool, (*part)->type, 0);
    *part = l->op->code == FERRY_OP_DYNAMIC_CONV ? pad_by_data(l, *part, zero)
                                                 : make_pad(l, *part, zero, padding);
  }
  return image;
}

// Which of the groups that an attribute counts an output feature belongs to.
static expr_t group_of(const lowering_t *l, expr_t feature, const char *attribute) {
  int64_t groups = ferry_ir_int(l->op, attribute, 1);
  return index_quotient(feature, FERRY_MAX((feature->high + 1) / groups, 1));
}

// Gives the two factors at the indices `output`, which count steps, and adds the sum's variables.
static void load_factors(const lowering_t *l, node_t *node, tensors_t image, const axis_t *axes,
                         const span_t *spans, const expr_t *phases, const expr_t *output,
                         number_t out_factors[2]) {
  ferry_ints_t image_spatial = ints(l, "input_spatial_dimensions");
  ferry_ints_t filter_spatial = ints(l, "kernel_spatial_dimensions");
  ferry_ints_t output_spatial = ints(l, "output_spatial_dimensions");
  int64_t image_batch = ferry_ir_int(l->op, "input_batch_dimension", 0);
  int64_t filter_input = ferry_ir_int(l->op, "kernel_input_feature_dimension", 0);
  int64_t output_batch = ferry_ir_int(l->op, "output_batch_dimension", 0);
  shape_t shape = result_shape(l);
  expr_t feature = output[ferry_ir_int(l->op, "output_feature_dimension", 0)];

  expr_t in_image[FERRY_MAX_RANK];
  expr_t in_filter[FERRY_MAX_RANK];
  in_filter[ferry_ir_int(l->op, "kernel_output_feature_dimension", 0)] = feature;
  for (int d = 0; d < shape.rank; d++) {  // the sum runs in the image's order
    int s = ferry_ints_find(image_spatial, d);
    if (d == image_batch) {
      in_image[d] = index_add(output[output_batch], shape.dims[output_batch],
                              group_of(l, feature, "batch_group_count"));
    } else if (s < 0) {
      int64_t channels = operand(l, 1)->shape.dims[filter_input];
      in_filter[filter_input] = add_variable(l, node, channels);
      in_image[d] =
          index_add(in_filter[filter_input], channels, group_of(l, feature, "feature_group_count"));
    } else {
      expr_t k = add_variable(l, node, spans[s].taps);
      expr_t corner = index_affine(output[output_spatial.items[s]],
                                   int_or(ints(l, "window_strides"), s, 1), spans[s].first_step);
      in_image[d] = index_add(corner, int_or(ints(l, "rhs_dilation"), s, 1), k);
      expr_t tap = phases ? index_add(phases[s], axes[s].period, k) : k;
      bool reversed = int_or(ints(l, "window_reversal"), s, false);
      in_filter[filter_spatial.items[s]] = reversed ? index_affine(tap, -1, axes[s].taps - 1) : tap;
    }
  }
  out_factors[0] = load_number(image, in_image);
  out_factors[1] = load_number(operand_parts(l, 1), in_filter);
}

// Stores the sums of one span of each axis in `periods`, which holds whole periods of the result.
static void sum_spans(const lowering_t *l, tensors_t image, const axis_t *axes, const span_t *spans,
                      tensors_t periods) {
  ferry_ints_t spatial = ints(l, "output_spatial_dimensions");
  shape_t shape = result_shape(l);
  int64_t dims[FERRY_MAX_RANK];  // the phases, and then the result's dimensions
  for (int d = 0; d < shape.rank; d++) {
    int s = ferry_ints_find(spatial, d);
    dims[spatial.count + d] = s < 0 ? shape.dims[d] : spans[s].steps;
    if (s >= 0) dims[s] = spans[s].taps ? spans[s].phases : 0;
  }
  shape_t space = copy_shape(l, (shape_t){spatial.count + shape.rank, dims});
  if (shape_size(space) == 0) return;

  expr_t *variables = graph_variables(l->graph, space);
  const expr_t *output = variables + spatial.count;
  expr_t phases[MOST_PHASED_AXES];
  expr_t at[FERRY_MAX_RANK];
  for (int d = 0; d < shape.rank; d++) {
    at[d] = output[d];
    int s = ferry_ints_find(spatial, d);
    if (s < 0) continue;
    phases[s] = index_affine(variables[s], 1, spans[s].first_phase);
    int64_t last = (spans[s].first_step + 1) * axes[s].period - 1;
    at[d] = index_add(index_affine(output[d], axes[s].period, last), -1, phases[s]);
  }
  node_t *node = begin_nest(l, NODE_COMPUTE, space);
  number_t factors[2];
  load_factors(l, node, image, axes, spans, phases, output, factors);
  number_t sum = sum_products(l, node, factors[0], factors[1], result_type(l, 0));
  for (size_t part = 0; part < periods.count; part++) {
    periods.items[part] = make_update(l, periods.items[part], space, part ? sum.im : sum.re, at);
  }
}

static void convolve_by_phases(const lowering_t *l, tensors_t image, const axis_t *axes) {
  ferry_ints_t spatial = ints(l, "output_spatial_dimensions");
  shape_t shape = result_shape(l);
  int64_t *dims = ferry_arena_copy(l->graph->arena, shape.dims, shape.rank, sizeof *dims);
  expr_t *at = graph_variables(l->graph, shape);
  bool gaps = false;  // some phase has no tap
  for (int s = 0; s < spatial.count; s++) {
    int64_t d = spatial.items[s];
    dims[d] = count_steps(axes[s]) * axes[s].period;
    at[d] = index_affine(at[d], 1, (1 - first_step(axes[s])) * axes[s].period - 1 - axes[s].low);
    gaps |= axes[s].taps < axes[s].period;
  }
  shape_t whole = {shape.rank, dims};
  expr_t zero = expr_bits(&l->graph->pool, result_type(l, 0), 0);
  tensors_t periods = {0};
  for (size_t part = 0; part < FERRY_MAX(image.count, operand_parts(l, 1).count); part++) {
    FERRY_PUSH(l->graph->arena, periods,
               gaps ? make_map(l, whole, zero) : make_undefined(l, zero->type, whole));
  }
  for (unsigned longer = 0; longer < 1U << spatial.count; longer++) {
    span_t spans[MOST_PHASED_AXES] = {0};
    for (int s = 0; s < spatial.count; s++) spans[s] = describe_span(axes[s], longer >> s & 1);
    sum_spans(l, image, axes, spans, periods);
  }
  set_number_result(l, load_number(periods, at));
}

void lower_convolution(const lowering_t *l) {
  shape_t shape = result_shape(l);
  axis_t axes[FERRY_MAX_RANK] = {0};
  span_t spans[FERRY_MAX_RANK] = {0};
  bool phased = false;
  for (int s = 0; s < shape.rank - 2; s++) {
    axes[s] = describe_axis(l, s);
    spans[s] = describe_span(axes[s], false);
    phased |= axes[s].period > 1;
  }
  tensors_t image = pad_image(l, axes);
  if (phased) {
    convolve_by_phases(l, image, axes);
    return;
  }
  node_t *node = begin_nest(l, NODE_COMPUTE, shape);
  number_t factors[2];
  load_factors(l, node, image, axes, spans, NULL, graph_variables(l->graph, shape), factors);
  set_sum_result(l, node, factors[0], factors[1]);
}
