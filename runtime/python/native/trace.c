// Starting a trace, and writing it.

#include "native.h"

PyObject *start_trace(PyObject *Py_UNUSED(module), PyObject *max_zones) {
  ferry_trace_options_t options = {sizeof options, PyLong_AsSize_t(max_zones)};
  if (PyErr_Occurred()) return NULL;
  ferry_trace_t *trace;
  ferry_status_t status = ferry_trace_start(&options, &trace);
  return status ? raise_status(status) : wrap(TRACE, trace, NULL);
}

static PyObject *stop(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  ferry_trace_t *trace = unwrap(self, TRACE);
  if (!trace) return NULL;
  ferry_trace_stop(trace);
  Py_RETURN_NONE;
}

// Returns whether the traced work has ended.
static PyObject *wait_for_work(PyObject *self, PyObject *nanoseconds) {
  const ferry_trace_t *trace = unwrap(self, TRACE);
  if (!trace) return NULL;
  uint64_t timeout_ns = PyLong_AsUnsignedLongLong(nanoseconds);
  if (PyErr_Occurred()) return NULL;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_trace_wait(trace, timeout_ns));
  bool ended = !status;
  ferry_status_free(status);
  return PyBool_FromLong(ended);
}

static PyObject *summary(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_trace_t *trace = unwrap(self, TRACE);
  if (!trace) return NULL;
  unsigned long long collected = ferry_trace_zones_collected(trace);
  unsigned long long expected = ferry_trace_zones_expected(trace);
  return Py_BuildValue("KKN", expected, collected, text(ferry_trace_loss(trace)));
}

static PyObject *write_file(PyObject *self, PyObject *arguments) {
  const ferry_trace_t *trace = unwrap(self, TRACE);
  const char *path;
  if (!trace || !PyArg_ParseTuple(arguments, "y:write", &path)) return NULL;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_trace_write(trace, path));
  return status ? raise_status(status) : Py_NewRef(Py_None);
}

PyMethodDef trace_methods[] = {
    {"stop", stop, METH_NOARGS, NULL},
    {"wait", wait_for_work, METH_O, NULL},
    {"summary", summary, METH_NOARGS, NULL},
    {"write", write_file, METH_VARARGS, NULL},
    {0},
};
