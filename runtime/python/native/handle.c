// The Python objects that each own one reference to an object of the runtime.

#include "native.h"

static int export_mapping(PyObject *self, Py_buffer *view, int flags) {
  const handle_t *handle = (handle_t *)self;
  return PyBuffer_FillInfo(view, self, ferry_mapping_data(handle->pointer), handle->size,
                           /*readonly=*/1, flags);
}

static void release_device(void *pointer) { ferry_device_release(pointer); }
static void release_buffer(void *pointer) { ferry_buffer_release(pointer); }
static void release_mapping(void *pointer) { ferry_mapping_release(pointer); }
static void release_executable(void *pointer) { ferry_executable_release(pointer); }
static void release_call(void *pointer) { ferry_call_release(pointer); }
static void release_trace(void *pointer) { ferry_trace_release(pointer); }

static struct {
  const char *name;
  void (*release)(void *pointer);
  PyType_Slot behaviour;
  PyTypeObject *type;
} kinds[KIND_COUNT] = {
    [DEVICE] = {"ferry._native.Device", release_device, {Py_tp_methods, device_methods}, NULL},
    [BUFFER] = {"ferry._native.Buffer", release_buffer, {Py_tp_methods, buffer_methods}, NULL},
    [MAPPING] = {"ferry._native.Mapping", release_mapping, {Py_bf_getbuffer, export_mapping}, NULL},
    [EXECUTABLE] = {"ferry._native.Executable",
                    release_executable,
                    {Py_tp_methods, executable_methods},
                    NULL},
    [CALL] = {"ferry._native.Call", release_call, {Py_tp_methods, call_methods}, NULL},
    [TRACE] = {"ferry._native.Trace", release_trace, {Py_tp_methods, trace_methods}, NULL},
};

static void deallocate(PyObject *self) {
  const handle_t *handle = (handle_t *)self;
  // Closing an inherited device would wait for threads that the child does not have.
  if (handle->forks == fork_count) kinds[handle->kind].release(handle->pointer);
  PyObject *type = (PyObject *)Py_TYPE(self);
  PyObject_Free(self);
  Py_DECREF(type);
  return_loans();
}

int add_handle_types(PyObject *module) {
  for (int kind = 0; kind < KIND_COUNT; kind++) {
    PyType_Slot slots[] = {{Py_tp_dealloc, deallocate}, kinds[kind].behaviour, {0, NULL}};
    PyType_Spec spec = {
        .name = kinds[kind].name,
        .basicsize = sizeof(handle_t),
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE,
        .slots = slots,
    };
    kinds[kind].type = (PyTypeObject *)PyType_FromSpec(&spec);
    if (!kinds[kind].type || PyModule_AddType(module, kinds[kind].type) < 0) return -1;
  }
  return 0;
}

PyObject *wrap(handle_kind_t kind, void *pointer, ferry_device_t *device) {
  handle_t *handle = (handle_t *)PyType_GenericAlloc(kinds[kind].type, 0);
  if (!handle) {
    kinds[kind].release(pointer);
    return NULL;
  }
  handle->kind = kind;
  handle->pointer = pointer;
  handle->device = device;
  handle->forks = fork_count;
  return &handle->base;
}

void *unwrap(PyObject *object, handle_kind_t kind) {
  if (Py_TYPE(object) != kinds[kind].type) {
    return PyErr_Format(PyExc_TypeError, "expected a %s, but got %R", kinds[kind].name, object);
  }
  const handle_t *handle = (handle_t *)object;
  if (handle->forks == fork_count) return handle->pointer;
  return raise_status(ferry_fail(FERRY_UNAVAILABLE,
                                 "the device was opened before this process was forked; open one "
                                 "in this process, or start processes with the 'spawn' method"));
}
