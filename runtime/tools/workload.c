// From a model and a command line to calls of the runtime.

#include "tools/workload.h"

#include <stdlib.h>
#include <xxhash.h>

#include "base/thread.h"
#include "base/writer.h"
#include "tools/bind.h"
#include "tools/hold.h"

enum { NOTES_SHOWN = 5, MAX_SAMPLES = 1000000, UPLOAD_PIECE_BYTES = 16 << 20 };

static double now(void) { return 1e-9 * (double)ferry_now_ns(); }

static void release_workload(void *resource) {
  ferry_workload_t *workload = resource;
  ferry_call_release(workload->call);
  ferry_executable_release(workload->executable);
}

static ferry_value_list_t parse_values(ferry_scope_t *scope, ferry_text_list_t texts) {
  ferry_value_list_t values = {0};
  FERRY_FOREACH (text, texts) FERRY_PUSH(&scope->arena, values, ferry_value_parse(scope, *text));
  return values;
}

static ferry_slots_t slots_of(ferry_scope_t *scope, const ferry_executable_t *executable,
                              const char *noun, size_t count,
                              const ferry_tensor_info_t *(*info)(const ferry_executable_t *,
                                                                 size_t)) {
  ferry_slots_t slots = {noun, FERRY_NEW(&scope->arena, ferry_slot_t, count), .count = count};
  for (size_t i = 0; i < count; i++) slots.items[i].info = info(executable, i);
  return slots;
}

static void bind_and_tell(ferry_scope_t *scope, ferry_slots_t *slots, ferry_value_list_t values,
                          bool optional) {
  ferry_bind(scope, slots, values, optional);
  size_t count = slots->notes.count;
  for (size_t i = 0; i < count && i < NOTES_SHOWN; i++) ferry_tell("note", slots->notes.items[i]);
  if (count > NOTES_SHOWN) {
    ferry_tell("note", ferry_format(scope, "and %zu more like these", count - NOTES_SHOWN));
  }
}

static void require_entries(ferry_scope_t *scope, const ferry_model_t *model, const json_t *entries,
                            const ferry_slots_t *slots) {
  if (json_array_size(entries) == slots->count) return;
  ferry_refuse(scope, "%s describes %zu %ss, but the program has %zu; export the model again",
               model->manifest, json_array_size(entries), slots->noun, slots->count);
}

static ferry_tensor_t argument_value(ferry_scope_t *scope, ferry_model_t *model,
                                     const ferry_slots_t *slots, size_t index) {
  const ferry_slot_t *slot = &slots->items[index];
  if (!slot->tensor) {
    require_entries(scope, model, model->inputs, slots);
    return ferry_model_input(scope, model, index, slot->info);
  }
  if (!ferry_tensor_same_type(slot->info, &slot->tensor->info)) {
    ferry_refuse(scope, "%s must be %s, but %s is %s; %s",
                 ferry_tensor_label(scope, slots->noun, index, slot->info),
                 ferry_type_text(scope, slot->info), slot->origin,
                 ferry_type_text(scope, &slot->tensor->info),
                 slot->info->element != slot->tensor->info.element
                     ? "nothing is converted, so give that type, as with NumPy's astype"
                     : "check the inputs' order, or export the program for that shape");
  }
  return *slot->tensor;
}

void ferry_workload_add_argument(ferry_scope_t *scope, ferry_workload_t *workload,
                                 ferry_memory_t memory, const void *data, size_t size) {
  ferry_buffer_t *buffer;
  ferry_check(scope, ferry_buffer_allocate(workload->device, memory, size, &buffer));
  FERRY_HOLD(scope, buffer);
  FERRY_PUSH(&scope->arena, workload->arguments, buffer);
  // In pieces, so that a file's weights and their copy are never both resident.
  for (size_t offset = 0; offset < size; offset += UPLOAD_PIECE_BYTES) {
    ferry_bytes_t piece = {(const char *)data + offset,
                           FERRY_MIN(size - offset, UPLOAD_PIECE_BYTES)};
    ferry_check(scope, ferry_buffer_write(buffer, offset, piece.data, piece.length));
    workload->inputs_hash = XXH3_64bits_withSeed(piece.data, piece.length, workload->inputs_hash);
    ferry_bytes_evict(scope, piece);
  }
}

static void upload_arguments(ferry_scope_t *scope, ferry_workload_t *workload, ferry_model_t *model,
                             ferry_memory_t memory, ferry_value_list_t values) {
  ferry_slots_t slots =
      slots_of(scope, workload->executable, "argument",
               ferry_executable_argument_count(workload->executable), ferry_executable_argument);
  if (model->saved && !model->manifest && slots.count && !values.count) {
    ferry_tell("note", "a .ferry file holds no inputs; --data-from MODEL takes a model folder's");
  }
  bind_and_tell(scope, &slots, values, model->manifest);
  for (size_t i = 0; i < slots.count; i++) {
    ferry_tensor_t tensor = argument_value(scope, model, &slots, i);
    ferry_workload_add_argument(scope, workload, memory, ferry_tensor_dense(scope, &tensor),
                                tensor.info.byte_size);
  }
}

static void expect_results(ferry_scope_t *scope, ferry_workload_t *workload,
                           const ferry_model_t *model, const ferry_data_options_t *data,
                           ferry_value_list_t values) {
  ferry_slots_t slots =
      slots_of(scope, workload->executable, "result",
               ferry_executable_result_count(workload->executable), ferry_executable_result);
  if (values.count) {
    bind_and_tell(scope, &slots, values, false);
    FERRY_FOREACH (slot, slots) {
      FERRY_PUSH(&scope->arena, workload->expected,
                 ferry_expect(slot->tensor, data->rtol, data->atol));
    }
  } else if (json_array_size(model->outputs) && !data->inputs.count) {
    require_entries(scope, model, model->outputs, &slots);
    for (size_t i = 0; i < slots.count; i++) {
      ferry_expectation_t output = ferry_model_output(scope, model, i);
      if (!isnan(data->rtol)) output.rtol = data->rtol;
      if (!isnan(data->atol)) output.atol = data->atol;
      FERRY_PUSH(&scope->arena, workload->expected, output);
    }
  }
}

static ferry_workload_t *create(ferry_scope_t *scope, ferry_device_t *device,
                                const ferry_config_t *config, ferry_memory_t memory) {
  const char *lack = ferry_why_no_memory(scope, device, memory);
  if (lack) ferry_refuse(scope, "%s; choose another --memory", lack);
  ferry_workload_t *workload = FERRY_NEW(&scope->arena, ferry_workload_t, 1);
  workload->config = *config;
  workload->device = device;
  ferry_defer(scope, release_workload, workload);
  return workload;
}

ferry_workload_t *ferry_workload_compile(ferry_scope_t *scope, ferry_device_t *device,
                                         ferry_bytes_t text, const ferry_config_t *config,
                                         ferry_compile_options_t options) {
  ferry_workload_t *workload = create(scope, device, config, options.memory);
  double start = now();
  ferry_check(scope,
              ferry_compile(device, text.data, text.length, &options, &workload->executable));
  workload->compile_seconds = now() - start;
  workload->program_hash = ferry_executable_build_info(workload->executable)->program_hash;
  return workload;
}

static ferry_workload_t *load_saved(ferry_scope_t *scope, ferry_device_t *device,
                                    const ferry_model_t *model, const ferry_config_t *config,
                                    ferry_compile_options_t options) {
  if (options.dump_ir || options.dump_kernels) {
    ferry_refuse(scope, "%s is compiled already, so it has no stages or source to dump",
                 model->program);
  }
  ferry_workload_t *workload = create(scope, device, config, options.memory);
  ferry_load_options_t modes = {sizeof modes, &options.memory, &options.exec};
  double start = now();
  ferry_status_t status = ferry_executable_load_bytes(
      device, model->contents.data, model->contents.length, &modes, &workload->executable);
  ferry_check(scope, ferry_status_prefix(status, "%s", model->program));
  workload->compile_seconds = now() - start;
  workload->program_hash = model->saved->program_hash;
  return workload;
}

ferry_workload_t *ferry_workload_prepare(ferry_scope_t *scope, ferry_device_t *device,
                                         ferry_model_t model, const ferry_config_t *config,
                                         ferry_compile_options_t options,
                                         const ferry_data_options_t *data) {
  // These come first, so that a slip in a value is reported without a wait for the compiler.
  ferry_value_list_t inputs = parse_values(scope, data->inputs);
  ferry_value_list_t expected = parse_values(scope, data->expected);
  if (data->from) ferry_model_borrow_data(scope, &model, data->from);

  options.source_name = model.program;
  ferry_workload_t *workload =
      model.saved ? load_saved(scope, device, &model, config, options)
                  : ferry_workload_compile(scope, device, ferry_bytes_load(scope, model.program),
                                           config, options);
  upload_arguments(scope, workload, &model, options.memory, inputs);
  expect_results(scope, workload, &model, data, expected);
  return workload;
}

ferry_status_t ferry_workload_call(ferry_workload_t *workload) {
  ferry_call_release(workload->call);
  workload->call = NULL;
  return ferry_executable_run(workload->executable, workload->arguments.items,
                              workload->arguments.count, &workload->call);
}

double ferry_workload_timed_call(ferry_scope_t *scope, ferry_workload_t *workload) {
  double start = now();
  ferry_check(scope, ferry_workload_call(workload));
  return now() - start;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

ferry_call_times_t ferry_workload_time_calls(ferry_scope_t *scope, ferry_workload_t *workload,
                                             double min_seconds) {
  FERRY_LIST(double) times = {0};
  size_t fewest = min_seconds > 0 ? 3 : 1;
  for (double spent = 0;
       times.count < fewest || (spent < min_seconds && times.count < MAX_SAMPLES);) {
    double seconds = ferry_workload_timed_call(scope, workload);
    FERRY_PUSH(&scope->arena, times, seconds);
    spent += seconds;
  }
  qsort(times.items, times.count, sizeof *times.items, compare_times);
  const double *sorted = times.items;
  size_t last = times.count - 1;
  return (ferry_call_times_t){times.count, sorted[last / 4],
                              (sorted[last / 2] + sorted[last - last / 2]) / 2,
                              sorted[last - last / 4]};
}

ferry_tensor_list_t ferry_workload_results(ferry_scope_t *scope, const ferry_workload_t *workload) {
  ferry_tensor_list_t results = {0};
  const ferry_tensor_info_t *info;
  for (size_t i = 0; (info = ferry_executable_result(workload->executable, i)); i++) {
    char *data = FERRY_NEW(&scope->arena, char, info->byte_size);
    ferry_check(scope,
                ferry_buffer_read(ferry_call_result(workload->call, i), 0, data, info->byte_size));
    FERRY_PUSH(&scope->arena, results, (ferry_tensor_t){.info = *info, .data = data});
  }
  return results;
}

const char *ferry_workload_check(ferry_scope_t *scope, const ferry_workload_t *workload,
                                 ferry_tensor_list_t results) {
  ferry_writer_t text = {.arena = &scope->arena};
  for (size_t i = 0; i < workload->expected.count; i++) {
    const char *wrong = ferry_compare(scope, &results.items[i], &workload->expected.items[i]);
    if (!wrong) continue;
    ferry_write(&text, "%s%s: %s", text.length ? "\n" : "",
                ferry_tensor_label(scope, "result", i, &results.items[i].info), wrong);
  }
  return text.text;
}
