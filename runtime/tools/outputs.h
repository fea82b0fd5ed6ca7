// The files that a program is told to write. They are vetted before any work is done, so that none
// fails late, and none takes the place of an input or of another output.

#ifndef FERRY_TOOLS_OUTPUTS_H
#define FERRY_TOOLS_OUTPUTS_H

#include "tools/scope.h"

typedef FERRY_LIST(struct ferry_output) ferry_outputs_t;

// Notes the file that `option` names, unless `path` is NULL, and returns the path to write to.
// Refuses one that cannot be written or is an earlier output.
//
// "-" is standard output. Once an output has taken that, `stdout` prints to standard error.
const char *ferry_outputs_add(ferry_scope_t *scope, ferry_outputs_t *outputs, const char *option,
                              const char *path);

// Refuses to go on if an output is the file at `path`, by whatever name or link. `role` says what
// that file is, as in "a plug-in". `path` may be NULL.
void ferry_outputs_spare(ferry_scope_t *scope, ferry_outputs_t outputs, const char *role,
                         const char *path);

#endif  // FERRY_TOOLS_OUTPUTS_H
