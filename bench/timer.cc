// The project's only C++: one benchmark at a time through Google Benchmark, reported into memory.

#include "bench/timer.h"

#include <benchmark/benchmark.h>

#include <cerrno>
#include <cstring>
#include <exception>
#include <new>
#include <sstream>

namespace {

// Ends a benchmark. State::SkipWithError would too, but crashes if only some repetitions call it.
struct Failure {
  ferry_status_t status;
};

// One batch, so that crossing into C costs nothing for each iteration.
void run_batch(benchmark::State &state, const ferry_timer_t *timer) {
  while (state.KeepRunningBatch(state.max_iterations)) {
    ferry_status_t status = timer->run(timer->context, state.max_iterations);
    if (status) throw Failure{status};
  }
}

// Gives what `body` reports, and lets no exception reach C.
template <typename Body>
ferry_status_t capture(char **out_json, Body body) {
  try {
    benchmark::BenchmarkReporter::Context::executable_name = program_invocation_name;
    std::ostringstream json;
    json.exceptions(std::ios::badbit);  // or it would drop what it has no memory for
    benchmark::JSONReporter reporter;
    reporter.SetOutputStream(&json);
    body(reporter);
    *out_json = strdup(json.str().c_str());
    if (!*out_json) throw std::bad_alloc();
    return nullptr;
  } catch (const Failure &failure) {
    return failure.status;
  } catch (const std::exception &error) {
    return ferry_fail(FERRY_INTERNAL, "Google Benchmark failed: %s", error.what());
  }
}

}  // namespace

ferry_status_t ferry_timer_measure(const ferry_timer_t *timer, char **out_json) {
  ferry_status_t status = capture(out_json, [timer](benchmark::BenchmarkReporter &reporter) {
    benchmark::RegisterBenchmark("benchmark", run_batch, timer)
        ->MinTime(timer->min_seconds)
        ->Repetitions(timer->repetitions)
        ->UseRealTime()
        ->MeasureProcessCPUTime();  // kernels run on other threads
    benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  });
  benchmark::ClearRegisteredBenchmarks();
  return status;
}

ferry_status_t ferry_timer_describe_machine(char **out_json) {
  return capture(out_json, [](benchmark::BenchmarkReporter &reporter) {
    reporter.ReportContext(benchmark::BenchmarkReporter::Context());
    reporter.Finalize();
  });
}
