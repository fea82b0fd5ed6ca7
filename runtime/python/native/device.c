// Opening a device, and asking about it.

#include "native.h"

PyObject *device_open(PyObject *Py_UNUSED(module), PyObject *arguments) {
  const char *name;
  if (!PyArg_ParseTuple(arguments, "s:Device", &name)) return NULL;
  ferry_device_t *device;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_device_open(name, &device));
  return status ? raise_status(status) : wrap(DEVICE, device, device);
}

static PyObject *identity(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  return PyLong_FromVoidPtr(device_of(self));
}

static PyObject *info(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_device_info_t *facts = ferry_device_info(device_of(self));
  return Py_BuildValue("NNNI", text(facts->name), text(facts->description),
                       text(ferry_device_target(device_of(self))->architecture), facts->threads);
}

static PyObject *memory_info(PyObject *self, PyObject *name) {
  ferry_memory_t memory;
  if (!parse_memory(name, &memory)) return NULL;
  const ferry_memory_info_t *facts = ferry_device_memory_info(device_of(self), memory);
  return Py_BuildValue("NNNNN", PyBool_FromLong(facts->allocatable),
                       PyBool_FromLong(facts->mappable), PyBool_FromLong(facts->importable),
                       PyBool_FromLong(facts->slow), text(facts->reason));
}

static uint64_t read_counter(const void *device, ferry_counter_t counter) {
  return ferry_device_counter(device, counter);
}

static PyObject *counters(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_device_t *device = unwrap(self, DEVICE);
  return device ? counters_of(device, read_counter) : NULL;
}

static PyObject *trim(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  ferry_device_t *device = unwrap(self, DEVICE);
  if (!device) return NULL;
  PyThreadState *thread = PyEval_SaveThread();
  ferry_device_trim(device);
  PyEval_RestoreThread(thread);
  Py_RETURN_NONE;
}

PyMethodDef device_methods[] = {
    {"identity", identity, METH_NOARGS, NULL},
    {"info", info, METH_NOARGS, NULL},
    {"memory_info", memory_info, METH_O, NULL},
    {"counters", counters, METH_NOARGS, NULL},
    {"trim", trim, METH_NOARGS, NULL},
    {"upload", device_upload, METH_VARARGS, NULL},
    {"borrow", device_borrow, METH_VARARGS, NULL},
    {"compile", device_compile, METH_VARARGS, NULL},
    {"load", device_load, METH_VARARGS, NULL},
    {0},
};
