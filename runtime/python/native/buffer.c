// Buffers: making them from the bytes of Python objects, and getting at theirs.

#include <stdatomic.h>

#include "native.h"

static ferry_status_t upload(ferry_device_t *device, ferry_memory_t memory, const Py_buffer *bytes,
                             ferry_buffer_t **out_buffer) {
  FERRY_TRY(ferry_buffer_allocate(device, memory, bytes->len, out_buffer));
  ferry_status_t status = ferry_buffer_write(*out_buffer, 0, bytes->buf, bytes->len);
  if (status) ferry_buffer_release(*out_buffer);
  return status;
}

PyObject *device_upload(PyObject *self, PyObject *arguments) {
  ferry_device_t *device = unwrap(self, DEVICE);
  ferry_memory_t memory;
  Py_buffer bytes;
  if (!device || !PyArg_ParseTuple(arguments, "O&y*", parse_memory, &memory, &bytes)) return NULL;
  ferry_buffer_t *buffer;
  ferry_status_t status;
  WITHOUT_GIL(status, upload(device, memory, &bytes, &buffer));
  PyBuffer_Release(&bytes);
  return status ? raise_status(status) : wrap(BUFFER, buffer, device);
}

// A Python object's memory, which a buffer uses as its own.
typedef struct loan {
  Py_buffer bytes;
  struct loan *next;
} loan_t;

static loan_t *_Atomic finished_loans;

// This may run on one of the runtime's threads, which must never wait for the GIL: its holder may
// be closing the device, and so be waiting for that thread.
static void finish_loan(void *context) {
  loan_t *loan = context;
  loan->next = finished_loans;
  while (!atomic_compare_exchange_weak(&finished_loans, &loan->next, loan)) continue;
}

void return_loans(void) {
  if (!finished_loans) return;
  for (loan_t *loan = atomic_exchange(&finished_loans, NULL), *next; loan; loan = next) {
    next = loan->next;
    PyBuffer_Release(&loan->bytes);
    free(loan);
  }
}

PyObject *device_borrow(PyObject *self, PyObject *arguments) {
  ferry_device_t *device = unwrap(self, DEVICE);
  if (!device) return NULL;
  loan_t *loan = malloc(sizeof *loan);
  if (!loan) return PyErr_NoMemory();
  ferry_memory_t memory;
  if (!PyArg_ParseTuple(arguments, "O&y*", parse_memory, &memory, &loan->bytes)) {
    free(loan);
    return NULL;
  }
  ferry_buffer_t *buffer;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_buffer_import(device, memory, loan->bytes.buf, loan->bytes.len,
                                          finish_loan, loan, &buffer));
  if (!status) return wrap(BUFFER, buffer, device);
  PyBuffer_Release(&loan->bytes);
  free(loan);
  return raise_status(status);
}

static PyObject *get_device(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  if (!unwrap(self, BUFFER)) return NULL;
  ferry_device_retain(device_of(self));
  return wrap(DEVICE, device_of(self), device_of(self));
}

static PyObject *read_into(PyObject *self, PyObject *arguments) {
  ferry_buffer_t *buffer = unwrap(self, BUFFER);
  Py_buffer bytes;
  Py_ssize_t offset;
  if (!buffer || !PyArg_ParseTuple(arguments, "w*n", &bytes, &offset)) return NULL;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_buffer_read(buffer, offset, bytes.buf, bytes.len));
  PyBuffer_Release(&bytes);
  return status ? raise_status(status) : Py_NewRef(Py_None);
}

static PyObject *is_mappable(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_buffer_t *buffer = unwrap(self, BUFFER);
  if (!buffer) return NULL;
  ferry_memory_t memory = ferry_buffer_memory(buffer);
  return PyBool_FromLong(ferry_device_memory_info(device_of(self), memory)->mappable);
}

static PyObject *map(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  ferry_buffer_t *buffer = unwrap(self, BUFFER);
  if (!buffer) return NULL;
  size_t size = ferry_buffer_size(buffer);
  ferry_mapping_t *mapping;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_buffer_map(buffer, 0, size, &mapping));
  if (status) return raise_status(status);
  PyObject *handle = wrap(MAPPING, mapping, device_of(self));
  if (handle) ((handle_t *)handle)->size = size;
  return handle;
}

PyMethodDef buffer_methods[] = {
    {"device", get_device, METH_NOARGS, NULL},
    {"read_into", read_into, METH_VARARGS, NULL},
    {"is_mappable", is_mappable, METH_NOARGS, NULL},
    {"map", map, METH_NOARGS, NULL},
    {"to_dlpack", buffer_to_dlpack, METH_VARARGS, NULL},
    {0},
};
