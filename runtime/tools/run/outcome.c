// The report of a run. One that was like another device has counts, and no time anywhere.

#include "tools/run/outcome.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/writer.h"
#include "tools/report.h"

enum { ELEMENTS_SHOWN = 32, RESULTS_SHOWN = 20, PLACES_SHOWN = 10, WORST_SHOWN = 5 };

static const char more[] = "  and more; --json has them all\n";

static uint64_t round_trips(const ferry_outcome_t *outcome) {
  return ferry_call_counter(outcome->workload->call, FERRY_COUNTER_ROUND_TRIPS);
}

static bool exceeds_budget(const ferry_outcome_t *outcome) {
  return outcome->has_budget && round_trips(outcome) > outcome->max_round_trips;
}

bool ferry_outcome_is_sound(const ferry_outcome_t *outcome) {
  return !outcome->mismatch && !exceeds_budget(outcome);
}

static const char *verdict(const ferry_outcome_t *outcome) {
  if (!outcome->workload->expected.count) return "unchecked";
  return outcome->mismatch ? "failed" : "passed";
}

static void print_results(ferry_scope_t *scope, ferry_tensor_list_t results) {
  for (size_t i = 0; i < results.count && i < RESULTS_SHOWN; i++) {
    printf("%s: %s\n", ferry_tensor_label(scope, "result", i, &results.items[i].info),
           ferry_tensor_text(scope, &results.items[i], ELEMENTS_SHOWN));
  }
  if (results.count > RESULTS_SHOWN) printf("and %zu more\n", results.count - RESULTS_SHOWN);
}

static void print_counters(const ferry_workload_t *workload) {
  const ferry_config_t *config = &workload->config;
  printf("\nFerry's counters for one warm call on %s%s/%s/%s/%s", config->like ? "like-" : "",
         config->like ? config->like : config->device, config->memory, config->detensor,
         config->exec);
  if (config->without) printf(", without %s", config->without);
  printf(":\n");
  for (ferry_counter_t counter = 0; counter < ferry_counter_count(); counter++) {
    printf("  %-20s%12" PRIu64 "\n", ferry_counter_name(counter),
           ferry_call_counter(workload->call, counter));
  }
}

// Each on a new line.
static const char *worst_sites(ferry_scope_t *scope, const ferry_call_t *call, size_t count) {
  ferry_writer_t text = {.arena = &scope->arena};
  const ferry_site_t *site;
  for (size_t i = 0; i < count && (site = ferry_call_site(call, i)); i++) {
    ferry_write(&text, "\n  %8" PRIu64 "  %s: %s", site->round_trips, site->location, site->cause);
  }
  return ferry_writer_text(&text);
}

static void print_places(ferry_scope_t *scope, const ferry_call_t *call) {
  if (ferry_call_site(call, 0)) {
    printf("\nround trips, worst first:%s\n", worst_sites(scope, call, PLACES_SHOWN));
  }
  if (ferry_call_site(call, PLACES_SHOWN)) fputs(more, stdout);
  const ferry_control_t *control;
  for (size_t i = 0; i < PLACES_SHOWN && (control = ferry_call_control(call, i)); i++) {
    printf("%s  %8" PRIu64 "  %s: %s, %s%s", i ? "" : "\niterations:\n", control->iterations,
           control->location, control->is_loop ? "loop" : "branch",
           ferry_strategy_name(control->strategy),
           control->data_dependent ? " (data-dependent)" : "");
    if (control->is_loop && control->strategy == FERRY_STRATEGY_GUARDED) {
      printf(", %" PRIu64 " wasted", control->wasted_iterations);
    }
    printf("\n");
  }
  if (ferry_call_control(call, PLACES_SHOWN)) fputs(more, stdout);
}

static void print_times(ferry_scope_t *scope, const ferry_outcome_t *outcome) {
  const ferry_workload_t *workload = outcome->workload;
  const char *caveat = ferry_report_caveat(scope, workload);
  if (workload->config.like) {
    printf("%s\n", caveat);
    return;
  }
  printf("%s %.1f ms, first call %.3f ms, warm call %.3f ms",
         workload->config.saved ? "load" : "compile", 1e3 * workload->compile_seconds,
         1e3 * outcome->first_seconds, 1e3 * outcome->warm.median);
  if (outcome->warm.samples > 1) printf(", the median of %zu", outcome->warm.samples);
  if (caveat) printf(" (%s)", caveat);
  printf("\n");
}

void ferry_outcome_print(ferry_scope_t *scope, const ferry_outcome_t *outcome) {
  const ferry_workload_t *workload = outcome->workload;
  print_results(scope, outcome->results);
  print_counters(workload);
  print_places(scope, workload->call);
  printf("\ndevice: %s\n", ferry_device_info(workload->device)->description);
  print_times(scope, outcome);
  printf("outputs: %s\n", verdict(outcome));
  if (outcome->mismatch) ferry_tell("error", outcome->mismatch);
  if (!exceeds_budget(outcome)) return;
  uint64_t trips = round_trips(outcome);
  ferry_tell("error", ferry_format(scope,
                                   "%" PRIu64 " round trip%s, above the budget of %" PRIu64
                                   "; `ferry explain` says why. Worst first:%s",
                                   trips, trips == 1 ? "" : "s", outcome->max_round_trips,
                                   worst_sites(scope, workload->call, WORST_SHOWN)));
}

static json_t *results_json(ferry_scope_t *scope, ferry_tensor_list_t results) {
  json_t *list = ferry_json_pack(scope, "[]");
  FERRY_FOREACH (result, results) {
    ferry_json_append(
        scope, list,
        ferry_json_pack(scope, "{s:O, s:s}", "name", ferry_json_text(scope, result->info.name),
                        "type", ferry_type_text(scope, &result->info)));
  }
  return list;
}

static json_t *times_json(ferry_scope_t *scope, const ferry_outcome_t *outcome) {
  if (outcome->workload->config.like) return NULL;
  return ferry_json_pack(scope, "{s:f, s:f, s:f, s:f, s:f, s:I}",              //
                         "compile", 1e3 * outcome->workload->compile_seconds,  //
                         "first_call", 1e3 * outcome->first_seconds,           //
                         "warm_call", 1e3 * outcome->warm.median,              //
                         "warm_call_low", 1e3 * outcome->warm.low,             //
                         "warm_call_high", 1e3 * outcome->warm.high,           //
                         "warm_call_samples", (json_int_t)outcome->warm.samples);
}

static json_t *budget_json(ferry_scope_t *scope, const ferry_outcome_t *outcome) {
  if (!outcome->has_budget) return NULL;
  return ferry_json_pack(scope, "{s:I, s:b}", "max_round_trips",
                         (json_int_t)outcome->max_round_trips, "exceeded", exceeds_budget(outcome));
}

json_t *ferry_outcome_json(ferry_scope_t *scope, const ferry_outcome_t *outcome) {
  const ferry_workload_t *workload = outcome->workload;
  json_t *mismatch = outcome->mismatch ? ferry_json_text(scope, outcome->mismatch) : NULL;
  json_t *report =
      ferry_json_pack(scope, "{s:s, s:O, s:O, s:O, s:s, s:O*, s:O*, s:O, s:O*, s:O}",  //
                      "ferry_version", FERRY_VERSION,                                  //
                      "model", ferry_json_text(scope, outcome->model->name),           //
                      "program", ferry_json_text(scope, outcome->model->program),      //
                      "config", ferry_report_config(scope, workload),                  //
                      "check", verdict(outcome),                                       //
                      "mismatch", mismatch,                                            //
                      "budget", budget_json(scope, outcome),                           //
                      "results", results_json(scope, outcome->results),                //
                      "times_ms", times_json(scope, outcome),                          //
                      "counters", ferry_report_counters(scope, workload->call));
  ferry_json_update(scope, report, ferry_report_places(scope, workload->call));
  return report;
}
