// What the parts of ferry._native share. The module wraps the handles of the public C API and no
// more: no object of it refers to another, so all that keeps a device alive is the runtime's own.

#ifndef FERRY_PYTHON_NATIVE_H
#define FERRY_PYTHON_NATIVE_H

#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030b0000
#include <Python.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ferry/ferry.h"

typedef enum { DEVICE, BUFFER, MAPPING, EXECUTABLE, CALL, TRACE, KIND_COUNT } handle_kind_t;

typedef struct {
  PyObject base;
  handle_kind_t kind;
  void *pointer;           // owned
  ferry_device_t *device;  // not owned: `pointer` retains it
  size_t size;             // of a mapping
  unsigned forks;          // `fork_count` when it was made
} handle_t;

// How many forks lie between this process and the one that loaded the module.
extern unsigned fork_count;

// Each kind's methods.
extern PyMethodDef device_methods[], buffer_methods[], executable_methods[], call_methods[],
    trace_methods[];

int add_handle_types(PyObject *module);

// Takes over `pointer`, and releases it if this fails.
PyObject *wrap(handle_kind_t kind, void *pointer, ferry_device_t *device);

// Raises, and returns NULL, for an object of another kind or one that was made before a fork.
void *unwrap(PyObject *object, handle_kind_t kind);

static inline ferry_device_t *device_of(PyObject *handle) { return ((handle_t *)handle)->device; }

// Raises the exception for a failure, which it frees, and returns NULL.
PyObject *raise_status(ferry_status_t status);

// Sets `status` to the value of `expression`, during which other Python threads run.
#define WITHOUT_GIL(status, expression)                \
  do {                                                 \
    PyThreadState *saved_thread = PyEval_SaveThread(); \
    (status) = (expression);                           \
    PyEval_RestoreThread(saved_thread);                \
  } while (0)

// Programs and vendors' compilers supply these bytes, so they need not be UTF-8. NULL gives None.
PyObject *text(const char *bytes);

// Takes over `item`. If that is NULL or cannot be added, clears `*list`.
void append(PyObject **list, PyObject *item);

// Converters, for "O&", from a mode's name to its enumeration.
int parse_memory(PyObject *name, void *out_memory);
int parse_detensor(PyObject *name, void *out_detensor);
int parse_exec(PyObject *name, void *out_exec);

// A dictionary of the counters that `read` gives for `source`.
PyObject *counters_of(const void *source, uint64_t (*read)(const void *, ferry_counter_t));

// Methods and functions that live with their subject rather than with their table.
PyObject *device_open(PyObject *module, PyObject *arguments);
PyObject *device_compile(PyObject *self, PyObject *arguments);
PyObject *device_load(PyObject *self, PyObject *arguments);
PyObject *device_upload(PyObject *self, PyObject *arguments);
PyObject *device_borrow(PyObject *self, PyObject *arguments);
PyObject *buffer_to_dlpack(PyObject *self, PyObject *arguments);
PyObject *start_trace(PyObject *module, PyObject *max_zones);
PyObject *from_dlpack(PyObject *module, PyObject *capsule);

// Gives back the memory of Python objects that buffers have finished borrowing.
void return_loans(void);

#endif  // FERRY_PYTHON_NATIVE_H
