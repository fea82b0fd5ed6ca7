// How every Ferry function reports failure.

#ifndef FERRY_STATUS_H
#define FERRY_STATUS_H

#ifdef __cplusplus
#define FERRY_API extern "C" __attribute__((visibility("default")))
#else
#define FERRY_API __attribute__((visibility("default")))
#endif

typedef enum ferry_code {
  FERRY_OK = 0,
  FERRY_INVALID_ARGUMENT = 1,  // bad input: a malformed program, a wrong shape, a bad range
  FERRY_UNSUPPORTED = 2,       // valid input that Ferry or this device cannot handle
  FERRY_NOT_FOUND = 3,         // a file or a name that does not exist
  FERRY_OUT_OF_MEMORY = 4,
  FERRY_NOT_MAPPABLE = 5,
  FERRY_TIMEOUT = 6,
  FERRY_CANCELLED = 7,
  FERRY_UNAVAILABLE = 8,  // the device, its driver or its toolchain is missing
  FERRY_DEVICE_FAILED = 9,
  FERRY_IO_ERROR = 10,
  FERRY_INTERNAL = 11,  // a fault in Ferry itself
} ferry_code_t;

// NULL is success. Anything else is a failure that its receiver owns, and must pass on or free.
typedef struct ferry_status *ferry_status_t;

// Makes a failure with a printf-style message. Never returns NULL, even with no memory left.
FERRY_API ferry_status_t ferry_fail(ferry_code_t code, const char *format, ...)
    __attribute__((format(printf, 2, 3), warn_unused_result, returns_nonnull));

// Puts "CONTEXT: " in front of the message. Consumes `status`; success passes through.
FERRY_API ferry_status_t ferry_status_prefix(ferry_status_t status, const char *format, ...)
    __attribute__((format(printf, 2, 3), warn_unused_result));

// Returns a second reference to the same failure, to be freed separately. Accepts NULL.
FERRY_API ferry_status_t ferry_status_clone(ferry_status_t status);

// FERRY_OK for NULL.
FERRY_API ferry_code_t ferry_status_code(ferry_status_t status);

// The place, the cause and the way out. Valid until the status is freed. "ok" for NULL.
FERRY_API const char *ferry_status_message(ferry_status_t status);

// Accepts NULL.
FERRY_API void ferry_status_free(ferry_status_t status);

// Returns from the calling function if `expression` fails.
#define FERRY_TRY(expression)                       \
  do {                                              \
    ferry_status_t ferry_try_status = (expression); \
    if (ferry_try_status) return ferry_try_status;  \
  } while (0)

#endif  // FERRY_STATUS_H
