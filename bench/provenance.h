// Where a result comes from: the commits, the machine and its tools.

#ifndef FERRY_BENCH_PROVENANCE_H
#define FERRY_BENCH_PROVENANCE_H

#include "tools/json.h"
#include "tools/workload.h"

// For a file's context: {"ferry_version", "ferry_commit", "ferry_dirty", "machine"}. The commit is
// left out of a build from neither a checkout nor an archive of one.
json_t *ferry_describe_build_and_machine(ferry_scope_t *scope);

// For a row's configuration: {"driver", "compiler"}, each with its version.
json_t *ferry_describe_tools(ferry_scope_t *scope, const ferry_device_t *device,
                             const ferry_build_info_t *saved);

// For a row: {"program_hash", "inputs_hash"}.
json_t *ferry_describe_work(ferry_scope_t *scope, const ferry_workload_t *workload);

// For a row: {"model_commit", "model_dirty"} of the git repository that holds the file `program`,
// or {} if none does.
json_t *ferry_describe_repository(ferry_scope_t *scope, const char *program);

#endif  // FERRY_BENCH_PROVENANCE_H
