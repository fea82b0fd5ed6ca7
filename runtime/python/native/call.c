// Waiting for a call, and reading its ledger.

#include "native.h"

// Python's signal handlers run only when this thread asks them to, which it does this often.
#define SLICE_NS UINT64_C(50000000)

// Returns whether the call has ended, in success or not.
static PyObject *wait_for_end(PyObject *self, PyObject *nanoseconds) {
  ferry_call_t *call = unwrap(self, CALL);
  if (!call) return NULL;
  uint64_t left = nanoseconds == Py_None ? FERRY_FOREVER : PyLong_AsUnsignedLongLong(nanoseconds);
  if (PyErr_Occurred()) return NULL;
  while (left > 0 && !ferry_call_has_ended(call)) {
    uint64_t slice = left < SLICE_NS ? left : SLICE_NS;
    ferry_status_t status;
    WITHOUT_GIL(status, ferry_call_wait(call, slice));
    ferry_status_free(status);
    left -= slice;
    if (PyErr_CheckSignals() < 0) return NULL;
  }
  return PyBool_FromLong(ferry_call_has_ended(call));
}

// Raises unless the call has succeeded.
static PyObject *check(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  ferry_call_t *call = unwrap(self, CALL);
  if (!call) return NULL;
  ferry_status_t status = ferry_call_wait(call, 0);
  return status ? raise_status(status) : Py_NewRef(Py_None);
}

static PyObject *cancel(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  ferry_call_t *call = unwrap(self, CALL);
  if (!call) return NULL;
  PyThreadState *thread = PyEval_SaveThread();
  ferry_call_cancel(call);
  PyEval_RestoreThread(thread);
  Py_RETURN_NONE;
}

static uint64_t read_counter(const void *call, ferry_counter_t counter) {
  return ferry_call_counter(call, counter);
}

static PyObject *counters(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_call_t *call = unwrap(self, CALL);
  return call ? counters_of(call, read_counter) : NULL;
}

static PyObject *sites(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_call_t *call = unwrap(self, CALL);
  PyObject *list = call ? PyList_New(0) : NULL;
  const ferry_site_t *site;
  for (size_t i = 0; list && (site = ferry_call_site(call, i)); i++) {
    append(&list, Py_BuildValue("NNK", text(site->location), text(site->cause),
                                (unsigned long long)site->round_trips));
  }
  return list;
}

PyMethodDef call_methods[] = {
    {"wait", wait_for_end, METH_O, NULL},  {"check", check, METH_NOARGS, NULL},
    {"cancel", cancel, METH_NOARGS, NULL}, {"counters", counters, METH_NOARGS, NULL},
    {"sites", sites, METH_NOARGS, NULL},   {0},
};
