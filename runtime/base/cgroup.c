// Finding a process's control groups.

#include "base/cgroup.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/macros.h"

int64_t ferry_kernel_figure(const char *folder, const char *name, const char *label) {
  char path[PATH_MAX];
  if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path) return -1;
  char *text;
  size_t length;
  ferry_status_free(ferry_file_read(path, &text, &length));
  const char *found = text ? strstr(text, label) : NULL;
  int64_t figure = -1;
  if (found) {
    char *end;
    figure = strtoll(found + strlen(label), &end, 10);
    if (end == found + strlen(label)) figure = -1;
  }
  free(text);
  return figure;
}

// A group is bound by its ancestors' limits too. Walking up also finds the group of a container
// that sees the host's path in /proc, but has only its own group mounted.
static uint64_t least_of_lineage(const char *root, const char *controller, const char *group,
                                 int group_length, ferry_cgroup_reader_t *read) {
  char folder[PATH_MAX];
  int length = snprintf(folder, sizeof folder, "%s/%s%.*s", root, controller, group_length, group);
  uint64_t least = UINT64_MAX;
  if (length >= (int)sizeof folder) return least;
  for (int end = length; end >= length - group_length; end--) {
    if (end < length && folder[end] != '/') continue;
    folder[end] = '\0';
    uint64_t allowed = read(folder, !*controller);
    least = FERRY_MIN(least, allowed);
  }
  return least;
}

// Commas separate the list, and a colon ends it.
static bool has_controller(const char *list, const char *controller) {
  for (;; list++) {
    size_t length = strcspn(list, ",:");
    if (length == strlen(controller) && memcmp(list, controller, length) == 0) return true;
    list += length;
    if (*list != ',') return false;
  }
}

uint64_t ferry_cgroup_least(const char *membership, const char *root, const char *controller,
                            ferry_cgroup_reader_t *read) {
  uint64_t least = UINT64_MAX;
  // Each line is "ID:CONTROLLERS:GROUP", and version 2's has no controllers.
  for (const char *line = membership; *line;) {
    const char *end = strchrnul(line, '\n');
    const char *first = memchr(line, ':', (size_t)(end - line));
    const char *second = first ? memchr(first + 1, ':', (size_t)(end - first - 1)) : NULL;
    if (second && (second == first + 1 || has_controller(first + 1, controller))) {
      uint64_t allowed = least_of_lineage(root, second == first + 1 ? "" : controller, second + 1,
                                          (int)(end - second - 1), read);
      least = FERRY_MIN(least, allowed);
    }
    line = *end ? end + 1 : end;
  }
  return least;
}

uint64_t ferry_own_cgroup_least(const char *controller, ferry_cgroup_reader_t *read) {
  char *membership;
  size_t length;
  ferry_status_free(ferry_file_read("/proc/self/cgroup", &membership, &length));
  uint64_t least =
      ferry_cgroup_least(membership ? membership : "", "/sys/fs/cgroup", controller, read);
  free(membership);
  return least;
}
