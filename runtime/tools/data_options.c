// What can be said of the data before any of it is read.

#include "tools/data_options.h"

#include "tools/value.h"

static void spare_values(ferry_scope_t *scope, ferry_outputs_t outputs, const char *role,
                         ferry_text_list_t values) {
  FERRY_FOREACH (text, values) {
    ferry_outputs_spare(scope, outputs, role, ferry_value_path(scope, *text));
  }
}

void ferry_data_spare(ferry_scope_t *scope, const ferry_data_options_t *data,
                      ferry_outputs_t outputs) {
  spare_values(scope, outputs, "an expected output", data->expected);
  ferry_outputs_spare(scope, outputs, "the checkpoint", data->checkpoint);
  if (!data->from) return;
  ferry_model_t lender = ferry_model_open_lender(scope, data->from);
  ferry_model_spare(scope, &lender, outputs);
}

void ferry_data_spare_inputs(ferry_scope_t *scope, const ferry_data_options_t *data,
                             ferry_outputs_t outputs) {
  spare_values(scope, outputs, "an input", data->inputs);
}

void ferry_data_check(ferry_scope_t *scope, const ferry_data_options_t *data,
                      const ferry_model_t *models, size_t count) {
  if (!count && (data->inputs.count || data->expected.count || data->from)) {
    ferry_refuse(scope, "values have no effect without a MODEL; give one");
  }
  bool takes_checkpoint = false, is_checked = data->expected.count;
  for (size_t i = 0; i < count; i++) {
    ferry_model_t model = data->from ? ferry_model_open_lender(scope, data->from) : models[i];
    takes_checkpoint |= ferry_model_takes_checkpoint(&model);
    is_checked |= json_array_size(model.outputs) && !data->inputs.count;
  }
  if (data->checkpoint && !takes_checkpoint) {
    ferry_refuse(scope,
                 "--checkpoint has no effect, as no manifest takes an input from one; leave it "
                 "out, or give arguments with --input @%s",
                 data->checkpoint);
  }
  if (!is_checked && !(isnan(data->rtol) && isnan(data->atol))) {
    ferry_refuse(scope, "%s has no effect, as no result is checked; give --expected-output",
                 isnan(data->rtol) ? "--atol" : "--rtol");
  }
}
