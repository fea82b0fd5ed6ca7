// Loads a shared object from memory, through a file that has no name on any disk.

#include "drivers/cpu/library.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/status.h"

enum { PATH_SIZE = 256 };

// Of the file that this code is in. The linker defines it.
extern const ElfW(Ehdr) own_header __asm__("__ehdr_start") __attribute__((visibility("hidden")));

static bool lies_within(uint64_t offset, uint64_t length, size_t size) {
  return offset <= size && length <= size - offset;
}

// dlopen maps segments without asking whether the file has them, and dies of SIGBUS if it does not.
static ferry_status_t check_whole(const char *data, size_t size) {
  ElfW(Ehdr) header;
  if (size < sizeof header || memcmp(data, ELFMAG, SELFMAG) != 0) {
    return ferry_fail(FERRY_INVALID_ARGUMENT, "the kernel library is not a shared object");
  }
  memcpy(&header, data, sizeof header);
  if (header.e_machine != own_header.e_machine) {  // dlopen would say that there is no such file
    return ferry_fail(FERRY_UNSUPPORTED,
                      "the kernels are for another family of processors; compile the program again "
                      "on a machine like this one");
  }
  ElfW(Phdr) segment;
  bool whole = lies_within(header.e_phoff, header.e_phnum * sizeof segment, size);
  for (size_t i = 0; whole && i < header.e_phnum; i++) {
    memcpy(&segment, data + header.e_phoff + i * sizeof segment, sizeof segment);
    whole = lies_within(segment.p_offset, segment.p_filesz, size);
  }
  return whole ? NULL : ferry_fail(FERRY_INVALID_ARGUMENT, "the kernel library is cut short");
}

// dlopen answers a path that it has seen with the library that it loaded then, and descriptors are
// reused. An inode's number is not, while its library is mapped; so the path spells that out in
// binary, with components that lead nowhere: "/." for 1 and "//" for 0.
static bool make_unique_path(int file, char path[PATH_SIZE]) {
  struct stat facts;
  char process[16] = "";  // not "self", which would send a debugger to its own descriptors
  if (fstat(file, &facts) != 0 || readlink("/proc/self", process, sizeof process - 1) < 0) {
    return false;
  }
  char spelling[2 * 64 + 1] = "";
  char *end = spelling;
  for (uint64_t bits = facts.st_ino; bits; bits >>= 1) end = stpcpy(end, bits & 1 ? "/." : "//");
  (void)snprintf(path, PATH_SIZE, "/proc/%s/fd%s/%d", process, spelling, file);
  return true;
}

static ferry_status_t load_through(int file, const void *data, size_t size, void **out_library) {
  char path[PATH_SIZE];
  if (!ferry_write_all(file, data, size)) {
    return ferry_fail_errno("write", "a kernel library to memory");
  }
  if (!make_unique_path(file, path)) return ferry_fail_errno("load kernels through", "/proc/self");
  errno = 0;
  *out_library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (*out_library) return NULL;
  bool lacked_memory = errno == ENOMEM;
  const char *reason = dlerror();
  if (lacked_memory || !reason) return ferry_fail_no_memory();
  size_t length = strlen(path);
  if (strncmp(reason, path, length) == 0) reason += length + strspn(reason + length, ": ");
  return ferry_fail(FERRY_INVALID_ARGUMENT, "cannot load the kernel library: %s", reason);
}

ferry_status_t ferry_cpu_load_library(void *device, const void *data, size_t size,
                                      void **out_library) {
  (void)device;
  FERRY_TRY(check_whole(data, size));
  int file = memfd_create("ferry-kernels", MFD_CLOEXEC);
  if (file < 0) return ferry_fail_errno("create", "a file in memory for kernels");
  ferry_status_t status = load_through(file, data, size, out_library);
  close(file);
  return status;
}

ferry_status_t ferry_cpu_find_kernel(void *library, const char *symbol, void **out_kernel) {
  *out_kernel = dlsym(library, symbol);
  if (*out_kernel) return NULL;
  return ferry_fail(FERRY_NOT_FOUND, "the library has no kernel named '%s'", symbol);
}

void ferry_cpu_unload_library(void *library) { dlclose(library); }
