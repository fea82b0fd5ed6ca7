// The whole public API, except the driver interface for vendors, which is in ferry/driver.h.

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
