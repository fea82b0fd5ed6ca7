// The interface that a vendor implements. The built-in drivers use it too.
//
// A driver only moves bytes and runs kernels. Validation, reference counts, the allocation cache,
// dependency edges, semaphores and the ledger are the HAL's, so a driver can trust what it is
// given. Objects are the driver's own, behind `void *`, and the HAL destroys children before their
// parents. Any thread may call any function, but only one uses a given stream at a time.

#ifndef FERRY_DRIVER_H
#define FERRY_DRIVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ferry/device.h"
#include "ferry/status.h"
#include "ferry/target.h"

// A driver that was built against one release works in every later one. So a later version only
// adds: optional functions at the end of ferry_driver_t, fields at the end of ferry_allocation_t
// and of a device's facts, for which 0 is the old behaviour, and kinds of command, which go only to
// a driver that asks for them. The structs that come in arrays never change their size.
#define FERRY_DRIVER_VERSION 1

// What a driver says about an open device. It arrives zeroed, and the strings that it is given last
// until the device is closed. Each part has room to grow without moving the next.
typedef struct ferry_device_facts {
  union {
    ferry_device_info_t info;
    uint64_t info_room[32];
  };
  union {
    ferry_memory_info_t memory[FERRY_MEMORY_MODE_COUNT];
    uint64_t memory_room[32];
  };
  union {
    ferry_target_t target;
    uint64_t target_room[32];
  };
} ferry_device_facts_t;

// The HAL sets the mode and the size, and the driver the handle.
typedef struct ferry_allocation {
  ferry_memory_t memory;
  size_t size;    // never 0
  bool imported;  // the memory is the user's
  void *handle;   // a device address, or the vendor's object
} ferry_allocation_t;

// Bytes of the allocation at one slot of a stream's table. Commands reach memory in no other way,
// so a graph serves any buffers. Slots that hold the same allocation are never written.
typedef struct ferry_range {
  uint32_t slot;
  bool written;
  uint64_t offset;
  uint64_t length;  // 0 only for a kernel's operand
} ferry_range_t;

typedef enum ferry_command_kind {
  FERRY_COMMAND_DISPATCH = 0,  // its ranges are the kernel's operands
  FERRY_COMMAND_COPY = 1,      // the source, then the destination
  FERRY_COMMAND_FILL = 2,      // the destination
  FERRY_COMMAND_UPDATE = 3,    // the destination
  // These two come only where the target's control_flow allows them, with no update in a body.
  FERRY_COMMAND_WHILE = 4,  // runs its one body while the selector is not 0
  FERRY_COMMAND_CASE = 5,   // runs the body that the selector numbers, or else the last
} ferry_command_kind_t;

// The ranges of a while or a case.
enum {
  FERRY_RANGE_SELECTOR = 0,  // an unsigned integer of 1 or 4 bytes
  FERRY_RANGE_TALLY = 1,     // one of 8 bytes, to which each run of a body adds 1
  FERRY_RANGE_BODIES = 2,    // from here on, every range of the bodies' commands
};

// It may be empty. Its commands' dependencies are on one another.
typedef struct ferry_command_body {
  const struct ferry_command *commands;
  size_t count;
} ferry_command_body_t;

// What a trace calls a piece of work. A driver only hands it back. It is aligned to 8.
typedef struct ferry_label ferry_label_t;

// A command, and all that it points to, outlives every graph and every stream's work that uses it.
typedef struct ferry_command {
  ferry_command_kind_t kind;
  uint32_t range_count;
  const ferry_range_t *ranges;
  union {
    struct {
      void *kernel;
      uint32_t workgroups;
      uint64_t scratch_bytes;
    } dispatch;
    struct {
      uint64_t pattern;
      uint32_t pattern_size;
    } fill;
    struct {
      const void *data;
    } update;
    struct {
      const ferry_command_body_t *bodies;
      uint32_t body_count;  // at least 1
    } control;
  };
  // In a graph: the earlier commands, by index, that must end before this one starts.
  const uint32_t *dependencies;
  uint32_t dependency_count;
  // For tracing. A probe is NULL, or an unsigned integer of 1 or 8 bytes in a dispatch's operand.
  const ferry_label_t *label;
  const ferry_range_t *probe;
} ferry_command_t;

// One run of a dispatch, a copy, a fill, an update, a store, an upload or a download.
typedef struct ferry_device_timing {
  const ferry_label_t *label;
  uint64_t begin, end;     // in ticks of the device's clock, which may start anywhere
  uint64_t before, after;  // what the command's probe held then, if it has one
} ferry_device_timing_t;

typedef struct ferry_clock_reading {
  uint64_t ticks;
  uint64_t host_ns;  // by CLOCK_MONOTONIC
} ferry_clock_reading_t;

// The work that has ended since a stream's last report.
typedef struct ferry_timing_report {
  const ferry_device_timing_t *timings;
  size_t count;
  // How many commands of those kinds ran in the bodies of control flow, whether timed or not.
  uint64_t body_commands;
  // The timings lie between these. The host's clock was read before the device's for the first,
  // and after it for the last: the sooner after, the better the two are aligned.
  ferry_clock_reading_t first, last;
  double ns_per_tick;    // to within 0.2%
  const char *loss;      // why some timings are missing, or NULL
  uint64_t reserved[4];  // 0; later versions take fields from here
} ferry_timing_report_t;

// The HAL's own. Later versions add fields at the end.
typedef struct ferry_tracer {
  // To be called by whichever thread is using the stream. It copies what it needs.
  void (*report)(struct ferry_tracer *tracer, const ferry_timing_report_t *report);
  const ferry_label_t *transfer;  // during a call of `store`, `upload` or `download`: its label
} ferry_tracer_t;

// Every function is required, except as noted.
typedef struct ferry_driver {
  uint32_t version;      // FERRY_DRIVER_VERSION
  uint32_t struct_size;  // sizeof(ferry_driver_t)
  const char *name;      // letters, digits, '_' and '-'

  // Devices. Counting fails with FERRY_UNAVAILABLE where the vendor's library is missing. `close`
  // may be called from within a callback of `flush`.
  ferry_status_t (*count_devices)(uint32_t *out_count);
  ferry_status_t (*open)(uint32_t ordinal, ferry_device_facts_t *out_facts, void **out_device);
  void (*close)(void *device);

  // Memory, aligned to FERRY_BUFFER_ALIGNMENT. After FERRY_OUT_OF_MEMORY, the HAL frees its cache
  // and asks again. `import` may be NULL if no mode is importable. The HAL stages copies in
  // host-local memory, which every device must be able to allocate and map.
  ferry_status_t (*allocate)(void *device, ferry_allocation_t *allocation);
  ferry_status_t (*import)(void *device, void *data, ferry_allocation_t *allocation);
  void (*deallocate)(void *device, const ferry_allocation_t *allocation);
  ferry_status_t (*map)(void *device, const ferry_allocation_t *allocation, void **out_data);
  void (*unmap)(void *device, const ferry_allocation_t *allocation, void *data);

  // Kernels, which their library owns.
  ferry_status_t (*load_library)(void *device, const void *data, size_t size, void **out_library);
  ferry_status_t (*find_kernel)(void *library, const char *symbol, void **out_kernel);
  void (*unload_library)(void *library);

  // Graphs. Several streams may launch one at once.
  ferry_status_t (*build_graph)(void *device, const ferry_command_t *commands, size_t count,
                                void **out_graph);
  void (*destroy_graph)(void *graph);

  // Streams. Work takes effect in the order of issue, but need not start before a `synchronize` or
  // a `flush`. A stream is idle when it is new, after `synchronize` whatever that returns, and from
  // the callback of `flush` on.
  ferry_status_t (*create_stream)(void *device, void **out_stream);
  void (*destroy_stream)(void *stream);

  // Gives an idle stream the table for the work that follows; the array can be freed afterwards.
  // Once another thread has set `*cancelled`, which is to be read atomically, the driver may drop
  // work that has not started, and may then fail with FERRY_CANCELLED.
  ferry_status_t (*bind)(void *stream, const ferry_allocation_t *const *table, size_t count,
                         const bool *cancelled);

  ferry_status_t (*issue)(void *stream, const ferry_command_t *commands, size_t count);
  ferry_status_t (*launch)(void *stream, void *graph);

  // Writes the low bytes of `bits`, at most 8.
  ferry_status_t (*store)(void *stream, const ferry_range_t *destination, uint64_t bits);

  // Copies from and to mapped host-local memory, which stays mapped until the stream is idle.
  ferry_status_t (*upload)(void *stream, const void *source, const ferry_range_t *destination);
  ferry_status_t (*download)(void *stream, const ferry_range_t *source, void *destination);

  // Returns once all the work has ended. A driver may use the waiting thread to do it.
  ferry_status_t (*synchronize)(void *stream);

  // Starts the work and returns. Unless that fails, one of the driver's threads calls `done` once
  // the work has ended, holding no lock. The stream is not used in between.
  ferry_status_t (*flush)(void *stream, void (*done)(void *context, ferry_status_t status),
                          void *context);

  // Optional: for a driver whose copies and waits at its vendor's API are not one for each that the
  // HAL asks for. Gives an idle stream the counters, by ferry_counter_t, of the work that follows.
  // The driver adds every copy between host and device, and each wait, allocation and graph build
  // that the HAL did not ask for. The HAL then counts no copy itself, and no wait for a semaphore:
  // the wait behind `flush` stands for that. Host-visible memory is read and written by staging.
  void (*meter)(void *stream, uint64_t *counters);

  // Optional: does now what the stream's first launch of this graph otherwise would.
  ferry_status_t (*prepare)(void *stream, void *graph);

  // Optional: how often `map`, `import` and `deallocate` have waited, for the device's total.
  uint64_t (*count_memory_waits)(void *device);

  // Optional: for a device that cannot read `*cancelled`. Another thread calls it after setting
  // that, while the stream is bound and may be in use, to end the loops that run on the device.
  void (*interrupt)(void *stream);

  // Optional: takes a library of the driver's own kernels from a .ferry file that the device can
  // run, so as not to build it. A name that the driver does not know is no failure.
  ferry_status_t (*adopt_library)(void *device, const char *name, const void *data, size_t size);

  // Optional: has a bound, idle stream time the work that follows, until it is given NULL, which
  // cannot fail. Each run of a command is reported once, before the stream is idle again. Timing
  // must not order independent commands, and what it allocates, builds or copies is not metered.
  // Without this function, or if it fails, the work runs untimed and the trace says so.
  ferry_status_t (*trace)(void *stream, ferry_tracer_t *tracer);
} ferry_driver_t;

// Makes a driver's devices known to ferry_device_enumerate and ferry_device_open. The table is
// copied. Its name must be new, and must last as long as the process.
//
// Fails with FERRY_UNSUPPORTED if it was built for a later release's interface.
FERRY_API ferry_status_t ferry_driver_register(const ferry_driver_t *driver);

// Starts the definition of a plug-in's entry point, for ferry_driver_plugin_load:
//
//   FERRY_DRIVER_PLUGIN { return &my_driver; }
//
// It may be called more than once, and returns the same table each time.
#define FERRY_DRIVER_PLUGIN                                  \
  FERRY_API const ferry_driver_t *ferry_driver_plugin(void); \
  const ferry_driver_t *ferry_driver_plugin(void)

#endif  // FERRY_DRIVER_H
