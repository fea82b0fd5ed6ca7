// Fails each of the driver's OpenCL calls in turn, on a real implementation. Ferry must report the
// error, release every object, and neither crash, hang nor give wrong data.
//
// The linker sends the driver's call of ferry_cl_load here, where the table gets its wrappers.

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/status.h"
#include "drivers/opencl/api.h"
#include "drivers/opencl/platform.h"
#include "drivers/opencl/stream.h"
#include "hal/testing/fixture.h"
#include "hal/testing/pocl_leaks.h"

#define ROW(name, required) name,
typedef enum { FERRY_CL_FUNCTIONS(ROW) FUNCTION_COUNT } function_t;
#undef ROW

#define ROW(name, required) "cl" #name,
static const char *const function_names[] = {FERRY_CL_FUNCTIONS(ROW)};
#undef ROW

typedef enum { CONTEXT, QUEUE, PROGRAM, KERNEL, BUFFER, SVM, MAP, EVENT, KIND_COUNT } kind_t;
static const char *const kind_names[KIND_COUNT] = {"contexts", "queues", "programs", "kernels",
                                                   "buffers",  "SVM",    "maps",     "events"};

enum { INJECTED = CL_OUT_OF_RESOURCES, MAX_WORDS = 256 };

static ferry_cl_api_t real;
static atomic_int live[KIND_COUNT];
_Alignas(FERRY_BUFFER_ALIGNMENT) static uint32_t imported[MAX_WORDS];

// One tour. The driver's threads make some of the calls.
static struct {
  atomic_int countdown;  // to the call that fails
  _Atomic function_t failed;
  atomic_bool excused;     // that failure need not be reported
  atomic_bool releasing;   // the tour is over, but for its releases
  atomic_bool unfinished;  // something has been enqueued since the last wait
  atomic_bool import_mapped;
  atomic_bool import_released_early;
  atomic_bool dropping_fills;  // they are neither counted nor enqueued
} run;

// A build takes far longer than a tour, so all tours share one real context and one real program.
static struct {
  cl_context context;
  cl_program program;
  bool built;
} kept;

static bool may_go_unreported(function_t function) {
  switch (function) {
    case ReleaseCommandQueue:  // nothing can be done about a release that fails
    case ReleaseContext:
    case ReleaseEvent:
    case ReleaseKernel:
    case ReleaseMemObject:
    case ReleaseProgram:
    case SVMAlloc:  // it gives no error code, so it is taken for lack of memory and tried again
      return true;
    case EnqueueUnmapMemObject:  // these are also steps of a release
    case Finish:
    case Flush:
    case WaitForEvents:
      return run.releasing;
    default:
      return false;
  }
}

static bool fails(function_t function) {
  if (--run.countdown != 0) return false;
  run.excused = may_go_unreported(function);
  run.failed = function;
  return true;
}

static void *refuse(cl_int *error) {
  *error = INJECTED;
  return NULL;
}

static void *created(kind_t kind, void *object) {
  if (object) live[kind]++;
  return object;
}

static cl_int enqueued(cl_int error, const cl_event *event) {
  if (error) return error;
  run.unfinished = true;
  if (event) live[EVENT]++;
  return CL_SUCCESS;
}

static cl_int waited(cl_int error) {
  if (!error) run.unfinished = false;
  return error;
}

// A release that is made to fail still counts, as the driver has done all that it can.
static cl_int released(function_t function, kind_t kind, cl_int error) {
  if (fails(function)) error = INJECTED;
  live[kind]--;
  return error;
}

#define CALL(name, ...) (fails(name) ? INJECTED : real.name(__VA_ARGS__))
#define CREATE(kind, name, ...) \
  (fails(name) ? refuse(error) : created(kind, real.name(__VA_ARGS__, error)))
#define EVENTS cl_uint wait_count, const cl_event *waits, cl_event *event
#define ENQUEUE(name, ...) enqueued(CALL(name, __VA_ARGS__, wait_count, waits, event), event)
#define ANSWER size_t size, void *value, size_t *out_size
#define QUERY(name, ...) CALL(name, __VA_ARGS__, size, value, out_size)

static cl_int wrap_GetPlatformIDs(cl_uint capacity, cl_platform_id *ids, cl_uint *count) {
  return CALL(GetPlatformIDs, capacity, ids, count);
}

static cl_int wrap_GetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity,
                                cl_device_id *ids, cl_uint *count) {
  return CALL(GetDeviceIDs, platform, type, capacity, ids, count);
}

static cl_int wrap_GetPlatformInfo(cl_platform_id platform, cl_platform_info query, ANSWER) {
  return QUERY(GetPlatformInfo, platform, query);
}

static cl_int wrap_GetDeviceInfo(cl_device_id id, cl_device_info query, ANSWER) {
  if (!fails(GetDeviceInfo)) return real.GetDeviceInfo(id, query, size, value, out_size);
  run.excused = query == CL_DEVICE_HOST_UNIFIED_MEMORY || query == CL_DEVICE_DOUBLE_FP_CONFIG ||
                query == CL_DEVICE_SVM_CAPABILITIES;
  return INJECTED;
}

static cl_int wrap_GetEventProfilingInfo(cl_event event, cl_profiling_info query, ANSWER) {
  return QUERY(GetEventProfilingInfo, event, query);
}

static cl_int wrap_GetKernelInfo(cl_kernel kernel, cl_kernel_info query, ANSWER) {
  return QUERY(GetKernelInfo, kernel, query);
}

static cl_int wrap_GetProgramBuildInfo(cl_program program, cl_device_id id,
                                       cl_program_build_info query, ANSWER) {
  return QUERY(GetProgramBuildInfo, program, id, query);
}

static cl_context wrap_CreateContext(const cl_context_properties *properties, cl_uint count,
                                     const cl_device_id *ids,
                                     void (*notify)(const char *, const void *, size_t, void *),
                                     void *data, cl_int *error) {
  if (fails(CreateContext)) return refuse(error);
  *error = CL_SUCCESS;
  if (!kept.context) kept.context = real.CreateContext(properties, count, ids, notify, data, error);
  return created(CONTEXT, kept.context);
}

static cl_program wrap_CreateProgramWithSource(cl_context context, cl_uint count,
                                               const char **texts, const size_t *sizes,
                                               cl_int *error) {
  if (fails(CreateProgramWithSource)) return refuse(error);
  *error = CL_SUCCESS;
  if (!kept.program) {
    kept.program = real.CreateProgramWithSource(context, count, texts, sizes, error);
  }
  return created(PROGRAM, kept.program);
}

static cl_int wrap_BuildProgram(cl_program program, cl_uint count, const cl_device_id *ids,
                                const char *options, void (*notify)(cl_program, void *),
                                void *data) {
  if (fails(BuildProgram)) return INJECTED;
  if (kept.built) return CL_SUCCESS;
  cl_int error = real.BuildProgram(program, count, ids, options, notify, data);
  kept.built = !error;
  return error;
}

static cl_command_queue wrap_CreateCommandQueue(cl_context context, cl_device_id id,
                                                cl_command_queue_properties flags, cl_int *error) {
  return CREATE(QUEUE, CreateCommandQueue, context, id, flags);
}

static cl_kernel wrap_CreateKernel(cl_program program, const char *symbol, cl_int *error) {
  return CREATE(KERNEL, CreateKernel, program, symbol);
}

static cl_mem wrap_CreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *storage,
                                cl_int *error) {
  return CREATE(BUFFER, CreateBuffer, context, flags, size, storage);
}

static void *wrap_SVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size,
                           cl_uint alignment) {
  return fails(SVMAlloc) ? NULL : created(SVM, real.SVMAlloc(context, flags, size, alignment));
}

static void wrap_SVMFree(cl_context context, void *address) {
  real.SVMFree(context, address);
  live[SVM]--;
}

static cl_int wrap_ReleaseContext(cl_context context) {
  return released(ReleaseContext, CONTEXT, context == kept.context ? 0 : CL_INVALID_CONTEXT);
}

static cl_int wrap_ReleaseProgram(cl_program program) {
  return released(ReleaseProgram, PROGRAM, program == kept.program ? 0 : CL_INVALID_PROGRAM);
}

static cl_int wrap_ReleaseCommandQueue(cl_command_queue queue) {
  return released(ReleaseCommandQueue, QUEUE, real.ReleaseCommandQueue(queue));
}

static cl_int wrap_ReleaseKernel(cl_kernel kernel) {
  return released(ReleaseKernel, KERNEL, real.ReleaseKernel(kernel));
}

static cl_int wrap_ReleaseMemObject(cl_mem memory) {
  return released(ReleaseMemObject, BUFFER, real.ReleaseMemObject(memory));
}

static cl_int wrap_ReleaseEvent(cl_event event) {
  return released(ReleaseEvent, EVENT, real.ReleaseEvent(event));
}

static void *wrap_EnqueueMapBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking,
                                   cl_map_flags flags, size_t offset, size_t size, EVENTS,
                                   cl_int *error) {
  void *address = CREATE(MAP, EnqueueMapBuffer, queue, memory, blocking, flags, offset, size,
                         wait_count, waits, event);
  if (address == imported) run.import_mapped = true;
  return address;
}

static cl_int wrap_EnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void *address,
                                         EVENTS) {
  cl_int error = ENQUEUE(EnqueueUnmapMemObject, queue, memory, address);
  if (!error || run.releasing) live[MAP]--;
  if (!error && address == imported) run.import_mapped = false;
  return error;
}

static cl_int wrap_EnqueueBarrierWithWaitList(cl_command_queue queue, EVENTS) {
  return ENQUEUE(EnqueueBarrierWithWaitList, queue);
}

static cl_int wrap_EnqueueMarkerWithWaitList(cl_command_queue queue, EVENTS) {
  return ENQUEUE(EnqueueMarkerWithWaitList, queue);
}

static cl_int wrap_EnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to,
                                     size_t from_offset, size_t to_offset, size_t size, EVENTS) {
  return ENQUEUE(EnqueueCopyBuffer, queue, from, to, from_offset, to_offset, size);
}

static cl_int wrap_EnqueueFillBuffer(cl_command_queue queue, cl_mem memory, const void *pattern,
                                     size_t pattern_size, size_t offset, size_t size, EVENTS) {
  if (run.dropping_fills) return CL_SUCCESS;
  return ENQUEUE(EnqueueFillBuffer, queue, memory, pattern, pattern_size, offset, size);
}

static cl_int wrap_EnqueueReadBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking,
                                     size_t offset, size_t size, void *to, EVENTS) {
  return ENQUEUE(EnqueueReadBuffer, queue, memory, blocking, offset, size, to);
}

static cl_int wrap_EnqueueWriteBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking,
                                      size_t offset, size_t size, const void *from, EVENTS) {
  return ENQUEUE(EnqueueWriteBuffer, queue, memory, blocking, offset, size, from);
}

static cl_int wrap_EnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank,
                                        const size_t *offset, const size_t *global,
                                        const size_t *local, EVENTS) {
  return ENQUEUE(EnqueueNDRangeKernel, queue, kernel, rank, offset, global, local);
}

static cl_int wrap_SetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  return CALL(SetKernelArg, kernel, index, size, value);
}

static cl_int wrap_Flush(cl_command_queue queue) { return CALL(Flush, queue); }

static cl_int wrap_Finish(cl_command_queue queue) { return waited(CALL(Finish, queue)); }

static cl_int wrap_WaitForEvents(cl_uint count, const cl_event *events) {
  return waited(CALL(WaitForEvents, count, events));
}

ferry_status_t __real_ferry_cl_load(void);
ferry_status_t __wrap_ferry_cl_load(void);
ferry_status_t __wrap_ferry_cl_load(void) {
  FERRY_TRY(__real_ferry_cl_load());
  real = ferry_cl;
#define WRAP(name, required) ferry_cl.name = real.name ? wrap_##name : NULL;
  FERRY_CL_FUNCTIONS(WRAP)
#undef WRAP
  return NULL;
}

// With a step of 0, no call fails.
static void arm(int step) {
  run.countdown = step;
  run.failed = FUNCTION_COUNT;
  run.excused = run.releasing = run.unfinished = run.dropping_fills = false;
  run.import_mapped = run.import_released_early = false;
}

static const char source[] =
    "kernel void add(global uint *from, ulong from_offset, global uint *to, ulong to_offset) {\n"
    "  to[to_offset / 4 + get_global_id(0)] += from[from_offset / 4 + get_global_id(0)];\n"
    "}\n";

// What a tour has made so far.
typedef struct {
  ferry_device_t *device;
  size_t bytes;  // of each buffer: a word for each thread of a workgroup
  ferry_buffer_t *buffers[FERRY_MEMORY_MODE_COUNT];
  ferry_mapping_t *mappings[FERRY_MEMORY_MODE_COUNT];
  ferry_buffer_t *import;
  ferry_library_t *library;
  ferry_kernel_t *kernel;
  ferry_command_buffer_t *commands;
} tour_t;

static ferry_status_t tour_memory(tour_t *tour, ferry_memory_t memory) {
  const ferry_memory_info_t *info = ferry_device_memory_info(tour->device, memory);
  if (!info->allocatable) return NULL;
  uint32_t written = 100 + memory;
  uint32_t word = 0;
  FERRY_TRY(ferry_buffer_allocate(tour->device, memory, tour->bytes, &tour->buffers[memory]));
  FERRY_TRY(ferry_buffer_write(tour->buffers[memory], 0, &written, 4));
  FERRY_TRY(ferry_buffer_read(tour->buffers[memory], 0, &word, 4));
  assert_int_equal(word, written);
  if (!info->mappable) return NULL;
  FERRY_TRY(ferry_buffer_map(tour->buffers[memory], 0, 4, &tour->mappings[memory]));
  assert_int_equal(*(uint32_t *)ferry_mapping_data(tour->mappings[memory]), written);
  return NULL;
}

static ferry_status_t submit(tour_t *tour) {
  FERRY_TRY(ferry_command_buffer_finish(tour->commands));
  FERRY_TRY(fixture_run(tour->device, tour->commands, NULL, 0));
  ferry_command_buffer_release(tour->commands);
  tour->commands = NULL;
  return NULL;
}

static ferry_status_t tour_commands(tour_t *tour, ferry_exec_mode_t mode) {
  ferry_span_t local = span_in(tour->buffers[FERRY_MEMORY_DEVICE_LOCAL], 0, tour->bytes);
  ferry_span_t host = span_in(tour->buffers[FERRY_MEMORY_HOST_LOCAL], 0, tour->bytes);
  ferry_binding_t bindings[] = {{host, false}, {span_in(tour->import, 0, tour->bytes), true}};
  uint32_t first = 5;
  imported[0] = imported[1] = 10;
  FERRY_TRY(ferry_command_buffer_create(tour->device, mode, 0, &tour->commands));
  FERRY_TRY(ferry_command_buffer_fill(tour->commands, local, 7, 4));
  FERRY_TRY(ferry_command_buffer_update(tour->commands, &first, span_in(local.buffer, 0, 4)));
  FERRY_TRY(ferry_command_buffer_copy(tour->commands, local, host));
  FERRY_TRY(ferry_command_buffer_dispatch(tour->commands, tour->kernel, 1, bindings, 2));
  FERRY_TRY(submit(tour));
  assert_int_equal(imported[0], 15);
  assert_int_equal(imported[1], 17);
  return NULL;
}

// Enough commands for a stream to wait for an earlier lap. Only the calls between them are swept.
static ferry_status_t tour_laps(tour_t *tour) {
  ferry_span_t word = span_in(tour->buffers[FERRY_MEMORY_DEVICE_LOCAL], 0, 4);
  FERRY_TRY(ferry_command_buffer_create(tour->device, FERRY_EXEC_STREAM, 0, &tour->commands));
  for (int i = 0; i < 2 * FERRY_CL_LAP; i++) {
    FERRY_TRY(ferry_command_buffer_fill(tour->commands, word, 0, 4));
  }
  run.dropping_fills = true;
  return submit(tour);
}

static void note_release(void *context) {
  (void)context;
  run.import_released_early = run.unfinished;
}

static ferry_status_t tour_everything(tour_t *tour) {
  FERRY_TRY(ferry_device_open("opencl", &tour->device));
  tour->bytes = 4 * ferry_device_target(tour->device)->workgroup_size;
  for (ferry_memory_t memory = 0; memory < FERRY_MEMORY_MODE_COUNT; memory++) {
    FERRY_TRY(tour_memory(tour, memory));
  }
  FERRY_TRY(ferry_buffer_import(tour->device, FERRY_MEMORY_HOST_LOCAL, imported, sizeof imported,
                                note_release, NULL, &tour->import));
  FERRY_TRY(ferry_library_load(tour->device, source, sizeof source - 1, &tour->library));
  FERRY_TRY(ferry_kernel_find(tour->library, "add", 0, &tour->kernel));
  FERRY_TRY(tour_commands(tour, FERRY_EXEC_STREAM));
  FERRY_TRY(tour_commands(tour, FERRY_EXEC_GRAPH));
  return tour_laps(tour);
}

static void release_everything(tour_t *tour) {
  run.releasing = true;
  ferry_command_buffer_release(tour->commands);
  ferry_kernel_release(tour->kernel);
  ferry_library_release(tour->library);
  ferry_buffer_release(tour->import);
  for (ferry_memory_t memory = 0; memory < FERRY_MEMORY_MODE_COUNT; memory++) {
    ferry_mapping_release(tour->mappings[memory]);
    ferry_buffer_release(tour->buffers[memory]);
  }
  ferry_device_release(tour->device);
  assert_eventually(live[CONTEXT] <= 0);  // one of the driver's threads may be the one to close it
}

static int complain(int step, const char *complaint, const char *detail) {
  print_error("call %d, %s: %s%s\n", step,
              run.failed == FUNCTION_COUNT ? "past the end" : function_names[run.failed], complaint,
              detail);
  return 1;
}

// Returns how many things went wrong.
static int tour_failing_at(int step, bool traced) {
  arm(step);
  ferry_trace_t *trace = NULL;
  if (traced) assert_ok(ferry_trace_start(NULL, &trace));
  tour_t tour = {0};
  ferry_status_t status = tour_everything(&tour);
  int faults = 0;
  if (run.unfinished) faults += complain(step, "work was left running", "");
  if (tour.import && !run.import_mapped && run.failed != EnqueueMapBuffer) {
    faults += complain(step, "the host did not get its imported memory back", "");
  }
  release_everything(&tour);
  if (run.import_released_early) faults += complain(step, "an import was released in use", "");
  for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
    if (atomic_exchange(&live[kind], 0)) faults += complain(step, "unbalanced ", kind_names[kind]);
  }

  // Where only the timing of work fails, the trace is the place to say so.
  if (trace && !status && ferry_trace_loss(trace)) run.excused = true;
  ferry_trace_release(trace);

  const char *message = ferry_status_message(status);
  if (run.failed == FUNCTION_COUNT || run.excused) {
    if (status) faults += complain(step, "a needless error: ", message);
  } else if (ferry_status_code(status) != FERRY_DEVICE_FAILED ||
             !strstr(message, function_names[run.failed])) {
    faults += complain(step, "the failure was not reported: ", message);
  }
  ferry_status_free(status);
  return faults;
}

// How a search for devices ended, as a child's exit status.
enum { HANDLED = 10, MISHANDLED, NOTHING_FAILED, NO_DEVICE };

static int search_failing_at(int step) {
  arm(step);
  uint32_t count = 0;
  ferry_status_t status = ferry_cl_count_devices(&count);
  ferry_code_t code = ferry_status_code(status);
  if (status) print_message("with call %d to fail: %s\n", step, ferry_status_message(status));
  ferry_status_free(status);
  if (run.failed == FUNCTION_COUNT) return code == FERRY_OK ? NOTHING_FAILED : NO_DEVICE;
  if (code != FERRY_OK) return code == FERRY_UNAVAILABLE ? HANDLED : MISHANDLED;
  // A platform or a device that does not answer is passed over, and others may be found.
  return count > 0 && run.failed != GetPlatformIDs ? HANDLED : MISHANDLED;
}

// A process searches only once, so each step has its own, forked before this one loads OpenCL.
TEST(each_call_of_the_search_for_devices_fails_in_turn) {
  int step = 0;
  int outcome;
  do {
    step++;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) _exit(search_failing_at(step));
    assert_true(child > 0);
    assert_int_equal(waitpid(child, &outcome, 0), child);
    assert_true(WIFEXITED(outcome));
    outcome = WEXITSTATUS(outcome);
  } while (outcome == HANDLED);
  if (outcome == NO_DEVICE) {
    print_message("skipped: there is no OpenCL device\n");
    skip();
  }
  assert_int_equal(outcome, NOTHING_FAILED);
  assert_true(step > 3);
}

TEST(each_call_of_a_tour_fails_in_turn) {
  arm(0);
  ferry_device_t *device;
  ferry_status_t status = ferry_device_open("opencl", &device);
  if (ferry_status_code(status) == FERRY_UNAVAILABLE) {
    print_message("skipped: %s\n", ferry_status_message(status));
    ferry_status_free(status);
    skip();
  }
  assert_ok(status);
  bool has_svm = ferry_device_memory_info(device, FERRY_MEMORY_HOST_VISIBLE)->allocatable;
  ferry_device_release(device);

  // These start as swept: the search's, one that follows a failure, and one that cannot fail.
  bool swept[FUNCTION_COUNT + 1] = {[GetPlatformIDs] = true,
                                    [GetDeviceIDs] = true,
                                    [GetProgramBuildInfo] = true,
                                    [SVMFree] = true,
                                    [SVMAlloc] = !has_svm};
  int faults = 0;
  for (int traced = 0; traced < 2; traced++) {
    int step = 0;
    do {
      faults += tour_failing_at(++step, traced);
      swept[run.failed] = true;
    } while (run.failed != FUNCTION_COUNT);
    print_message("%d calls\n", step - 1);
  }
  if (kept.program) real.ReleaseProgram(kept.program);
  real.ReleaseContext(kept.context);
  assert_int_equal(faults, 0);
  for (function_t function = 0; function < FUNCTION_COUNT; function++) {
    if (!swept[function]) fail_msg("the tour never calls %s", function_names[function]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_call_of_the_search_for_devices_fails_in_turn),
      cmocka_unit_test(each_call_of_a_tour_fails_in_turn),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
