// The kernels that time a stream's work for a trace, on CUDA and HIP. Each runs as one thread.
// drivers/gpu/stamps.c reads what they write.

typedef unsigned long long u64;

enum { ENDS = 1, IN_BODY = 2 };  // the low bits of a tag

// In device memory, where atomics need no support from the bus.
struct counts {
  u64 stamps, body_commands;
};

struct stamp {
  u64 tag, ticks, probed;
};

// In pinned memory, where the host can read it without a copy. The stamps follow.
struct logbook {
  u64 opened, sealed;
  counts totals;
};

static __device__ u64 read_clock() {
#ifdef __HIPCC_RTC__
  return (u64)wall_clock64();
#else
  u64 ticks;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(ticks));
  return ticks;
#endif
}

static __device__ u64 read_probe(u64 table, u64 operand, u64 size) {
  u64 value = 0;
  for (u64 i = 0; i < size; i++) {
    u64 address = ((const u64 *)table)[operand >> 48] + (operand << 16 >> 16) + i;
    value |= (u64)(*(const unsigned char *)address) << 8 * i;
  }
  return value;
}

extern "C" __global__ void ferry_open_log(counts *counted, logbook *book) {
  book->opened = read_clock();
  counted->stamps = counted->body_commands = 0;
}

extern "C" __global__ void ferry_seal_log(counts *counted, logbook *book) {
  book->totals = *counted;
  book->sealed = read_clock();
}

// A full log still counts. The clock is read as close to the command as can be.
extern "C" __global__ void ferry_stamp(counts *counted, logbook *book, u64 capacity, u64 tag,
                                       u64 table, u64 probe, u64 probe_size) {
  u64 arrival = read_clock();
  if (tag % 4 == (ENDS | IN_BODY)) atomicAdd(&counted->body_commands, 1ULL);
  u64 index = atomicAdd(&counted->stamps, 1ULL);
  if (index >= capacity) return;
  stamp &entry = ((stamp *)(book + 1))[index];
  entry.tag = tag;
  entry.probed = read_probe(table, probe, probe_size);
  entry.ticks = tag & ENDS ? arrival : read_clock();
}
