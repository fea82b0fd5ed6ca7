// Takes the place of malloc and its kin in the whole process, libraries and threads included.

#ifndef FERRY_TESTING_FAILING_ALLOCATOR_H
#define FERRY_TESTING_FAILING_ALLOCATOR_H

#include <stdbool.h>

// Fails the allocation that follows `count` more, and with `for_good` every later one too.
void fail_allocation_after(long count, bool for_good);

// From now on, counts and fails only the allocations that one library asks for itself: the one that
// holds `address`.
void fail_only_allocations_of(const void *address);

// Lets allocations succeed again. Returns whether one failed.
bool stop_failing_allocations(void);

#endif  // FERRY_TESTING_FAILING_ALLOCATOR_H
