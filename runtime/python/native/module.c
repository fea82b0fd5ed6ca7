// The module ferry._native: its functions, its exceptions, and what it does at a fork and at exit.

#include <pthread.h>

#include "native.h"

// Some work cannot be cancelled, and the process must exit all the same.
#define EXIT_PATIENCE_NS UINT64_C(5000000000)

unsigned fork_count;

static PyObject *exception_for;  // ferry.errors.exception_for

PyObject *text(const char *bytes) {
  if (!bytes) Py_RETURN_NONE;
  return PyUnicode_DecodeUTF8(bytes, strlen(bytes), "replace");
}

PyObject *raise_status(ferry_status_t status) {
  PyObject *exception = PyObject_CallFunction(exception_for, "iN", (int)ferry_status_code(status),
                                              text(ferry_status_message(status)));
  ferry_status_free(status);
  if (exception) PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
  Py_XDECREF(exception);
  return NULL;
}

void append(PyObject **list, PyObject *item) {
  if (!item || !*list || PyList_Append(*list, item) < 0) Py_CLEAR(*list);
  Py_XDECREF(item);
}

PyObject *counters_of(const void *source, uint64_t (*read)(const void *, ferry_counter_t)) {
  PyObject *counters = PyDict_New();
  for (size_t i = 0; counters && i < ferry_counter_count(); i++) {
    PyObject *value = PyLong_FromUnsignedLongLong(read(source, i));
    if (!value || PyDict_SetItemString(counters, ferry_counter_name(i), value) < 0) {
      Py_CLEAR(counters);
    }
    Py_XDECREF(value);
  }
  return counters;
}

static PyObject *cancel_all(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing)) {
  ferry_status_t still_running;
  WITHOUT_GIL(still_running, ferry_call_cancel_all(0));
  ferry_status_free(still_running);
  Py_RETURN_NONE;
}

static PyObject *load_plugin(PyObject *Py_UNUSED(module), PyObject *arguments) {
  const char *path;
  if (!PyArg_ParseTuple(arguments, "y:load_plugin", &path)) return NULL;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_plugin_load(path));
  return status ? raise_status(status) : Py_NewRef(Py_None);
}

static PyObject *load_driver(PyObject *Py_UNUSED(module), PyObject *arguments) {
  const char *path, *name;
  if (!PyArg_ParseTuple(arguments, "y:load_driver", &path)) return NULL;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_driver_plugin_load(path, &name));
  return status ? raise_status(status) : PyUnicode_FromString(name);
}

// Runs once the interpreter has gone, so that every `atexit` function can still wait for results.
static void end_calls(void) { ferry_status_free(ferry_call_cancel_all(EXIT_PATIENCE_NS)); }

static void count_fork(void) { fork_count++; }

static PyMethodDef functions[] = {
    {"open_device", device_open, METH_VARARGS, NULL},
    {"from_dlpack", from_dlpack, METH_O, NULL},
    {"start_trace", start_trace, METH_O, NULL},
    {"cancel_all", cancel_all, METH_NOARGS, NULL},
    {"load_driver", load_driver, METH_VARARGS, NULL},
    {"load_plugin", load_plugin, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ferry._native",
    .m_doc = "The handles of Ferry's C API. Use the classes of `ferry` instead.",
    .m_size = -1,
    .m_methods = functions,
};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
  PyObject *errors = PyImport_ImportModule("ferry.errors");
  if (!errors) return NULL;
  exception_for = PyObject_GetAttrString(errors, "exception_for");
  Py_DECREF(errors);
  if (!exception_for) return NULL;
  if (pthread_atfork(NULL, NULL, count_fork) != 0 || Py_AtExit(end_calls) < 0) {
    return PyErr_Format(PyExc_ImportError, "ferry cannot register its fork and exit handlers");
  }
  PyObject *module = PyModule_Create(&definition);
  if (module && add_handle_types(module) < 0) Py_CLEAR(module);
  return module;
}
