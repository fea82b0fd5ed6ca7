// Follows the stand-ins' prelude. Built with -fsanitize=thread, a kernel calls a hook at each of
// its accesses; these hooks take the sanitizer's place, and record the loads.

#define __shared__ static
#define UNWATCHED __attribute__((no_sanitize_thread))

struct load_t {
  size_t site, address, bytes;
};

struct recording_t {
  size_t low, high;  // the addresses of global memory
  load_t *loads;
  size_t capacity, count;
};

static recording_t *recording;

// A byte reads as 1 the first time at each site, and then as 0. So every flag is set, and a loop on
// one runs once.
UNWATCHED static void record(void *site, void *address, size_t bytes) {
  recording_t &r = *recording;
  if ((size_t)address < r.low || (size_t)address >= r.high) return;
  if (bytes == 1) {
    size_t i = r.count;
    while (i > 0 && r.loads[i - 1].site != (size_t)site) i--;
    *(char *)address = i == 0 && r.count < r.capacity;
  }
  if (r.count < r.capacity) r.loads[r.count++] = {(size_t)site, (size_t)address, bytes};
}

#define HOOKS(bytes)                                     \
  UNWATCHED void __tsan_write##bytes(void *) {}          \
  UNWATCHED void __tsan_read##bytes(void *address) {     \
    record(__builtin_return_address(0), address, bytes); \
  }

extern "C" {
HOOKS(1)
HOOKS(2)
HOOKS(4)
HOOKS(8)
HOOKS(16)
UNWATCHED void __tsan_write_range(void *, long) {}
UNWATCHED void __tsan_read_range(void *address, long bytes) {
  record(__builtin_return_address(0), address, bytes);
}
UNWATCHED void __tsan_init() {}
UNWATCHED void __tsan_func_entry(void *) {}
UNWATCHED void __tsan_func_exit(void *) {}

// The next kernel to be called runs as this thread of the first workgroup, through every barrier.
UNWATCHED void become_thread(unsigned thread, recording_t *into) {
  standin_registers.thread.x = thread;
  standin_registers.barrier = [](const int *) {};
  recording = into;
}
}
