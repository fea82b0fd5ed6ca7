// Whatever does not fail goes on to the C library's allocator, or to a sanitizer's.

#include "testing/failing_allocator.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

// A sanitizer allocates while it starts, before any code that it has instrumented can run.
#define BARE __attribute__((no_sanitize("address", "thread", "undefined")))

static atomic_bool is_armed, is_for_good;
static atomic_long left;
static _Thread_local bool is_spared;
static uintptr_t first_caller, last_caller = UINTPTR_MAX;

void fail_allocation_after(long count, bool for_good) {
  left = count;
  is_for_good = for_good;
  is_armed = true;
}

static int find_callers(struct dl_phdr_info *library, size_t size, void *address) {
  (void)size;
  const ElfW(Phdr) *segments = library->dlpi_phdr;
  first_caller = last_caller = library->dlpi_addr;
  for (size_t i = 0; i < library->dlpi_phnum; i++) {
    if (segments[i].p_type != PT_LOAD) continue;
    last_caller = library->dlpi_addr + segments[i].p_vaddr + segments[i].p_memsz;
  }
  return first_caller <= (uintptr_t)address && (uintptr_t)address < last_caller;
}

void fail_only_allocations_of(const void *address) {
  dl_iterate_phdr(find_callers, (void *)address);
}

bool stop_failing_allocations(void) {
  is_armed = false;
  return left < 0;
}

BARE static bool fails(const void *caller) {
  if (!is_armed || is_spared) return false;
  if ((uintptr_t)caller < first_caller || (uintptr_t)caller > last_caller) return false;
  long before = atomic_fetch_sub(&left, 1);
  if (before > 0 || (before < 0 && !is_for_good)) return false;
  errno = ENOMEM;
  return true;
}

// NOLINTBEGIN(bugprone-macro-parentheses): these are lists of parameters and arguments
#define REPLACE(name, next, parameters, arguments)                                         \
  void *libc_##name parameters __asm__("__libc_" #next);                                   \
  __attribute__((weak)) void *sanitizer_##name parameters __asm__("__interceptor_" #next); \
  __attribute__((visibility("default"))) void *failing_##name parameters __asm__(#name);   \
  BARE void *failing_##name parameters {                                                   \
    if (fails(__builtin_return_address(0))) return NULL;                                   \
    return sanitizer_##name ? sanitizer_##name arguments : libc_##name arguments;          \
  }
// NOLINTEND(bugprone-macro-parentheses)

REPLACE(malloc, malloc, (size_t size), (size))
REPLACE(calloc, calloc, (size_t count, size_t size), (count, size))
REPLACE(realloc, realloc, (void *memory, size_t size), (memory, size))
REPLACE(aligned_alloc, memalign, (size_t alignment, size_t size), (alignment, size))

__attribute__((visibility("default"))) int failing_posix_memalign(
    void **out_memory, size_t alignment, size_t size) __asm__("posix_memalign");
BARE int failing_posix_memalign(void **out_memory, size_t alignment, size_t size) {
  if (fails(__builtin_return_address(0))) return ENOMEM;
  void *memory =
      (sanitizer_aligned_alloc ? sanitizer_aligned_alloc : libc_aligned_alloc)(alignment, size);
  if (memory) *out_memory = memory;
  return memory ? 0 : ENOMEM;
}

// A sanitizer calls this as each thread starts, and aborts if it fails.
__attribute__((visibility("default"))) int spared_getattr(
    pthread_t thread, pthread_attr_t *out_attributes) __asm__("pthread_getattr_np");
BARE int spared_getattr(pthread_t thread, pthread_attr_t *out_attributes) {
  is_spared = true;
  int (*next)(pthread_t, pthread_attr_t *) = dlsym(RTLD_NEXT, "pthread_getattr_np");
  int error = next(thread, out_attributes);
  is_spared = false;
  return error;
}
