// The whole public API, except the driver interface for vendors, which is in ferry/driver.h.
//
// These rules hold in every header, unless it says otherwise:
//
// - Ownership. A handle that comes through an `out_` parameter is the caller's to release. What a
//   function returns by pointer is borrowed from its first argument, and lasts as long as that; a
//   constant's name lasts for ever. Arguments are borrowed for the call: Ferry copies or retains
//   what it keeps. No pointer may be NULL, except a callback's context and an empty array.
// - Threads. Any thread may call any function, and several may use one handle at once, as long as
//   a reference to it is held.
// - Failure. A function that fails gives NULL for its handle, and leaves nothing to release but the
//   status. Besides the codes that it names, it may give FERRY_INVALID_ARGUMENT for an argument
//   that breaks its contract, FERRY_OUT_OF_MEMORY, or what the device or a file failed with.
// - Versions. A constant keeps its value, but an enum may gain more. A struct with a `struct_size`
//   may gain fields. To set one that the library is too old for is FERRY_UNSUPPORTED.

#ifndef FERRY_FERRY_H
#define FERRY_FERRY_H

#include "ferry/buffer.h"
#include "ferry/check.h"
#include "ferry/command_buffer.h"
#include "ferry/compiler.h"
#include "ferry/custom_call.h"
#include "ferry/device.h"
#include "ferry/element.h"
#include "ferry/executable.h"
#include "ferry/kernel.h"
#include "ferry/ledger.h"
#include "ferry/queue.h"
#include "ferry/saved.h"
#include "ferry/semaphore.h"
#include "ferry/status.h"
#include "ferry/target.h"
#include "ferry/trace.h"

#endif  // FERRY_FERRY_H
