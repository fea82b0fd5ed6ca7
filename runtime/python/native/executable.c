// Compiling, loading and saving a program, reading its signature, and starting a call.

#include "native.h"

PyObject *device_compile(PyObject *self, PyObject *arguments) {
  ferry_device_t *device = unwrap(self, DEVICE);
  ferry_compile_options_t options = {.struct_size = sizeof options};
  const char *source;
  Py_ssize_t length;
  if (!device || !PyArg_ParseTuple(arguments, "s#sO&O&O&:compile", &source, &length,
                                   &options.source_name, parse_memory, &options.memory,
                                   parse_detensor, &options.detensor, parse_exec, &options.exec)) {
    return NULL;
  }
  ferry_executable_t *executable;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_compile(device, source, length, &options, &executable));
  return status ? raise_status(status) : wrap(EXECUTABLE, executable, device);
}

PyObject *device_load(PyObject *self, PyObject *arguments) {
  ferry_device_t *device = unwrap(self, DEVICE);
  const char *path;
  PyObject *memory_name;
  PyObject *exec_name;
  if (!device || !PyArg_ParseTuple(arguments, "yOO:load", &path, &memory_name, &exec_name))
    return NULL;
  ferry_memory_t memory;
  ferry_exec_mode_t exec;
  ferry_load_options_t options = {
      .struct_size = sizeof options,
      .memory = memory_name == Py_None ? NULL : &memory,
      .exec = exec_name == Py_None ? NULL : &exec,
  };
  if (options.memory && !parse_memory(memory_name, &memory)) return NULL;
  if (options.exec && !parse_exec(exec_name, &exec)) return NULL;
  ferry_executable_t *executable;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_executable_load(device, path, &options, &executable));
  return status ? raise_status(status) : wrap(EXECUTABLE, executable, device);
}

static PyObject *save(PyObject *self, PyObject *arguments) {
  const ferry_executable_t *executable = unwrap(self, EXECUTABLE);
  const char *path;
  if (!executable || !PyArg_ParseTuple(arguments, "y:save", &path)) return NULL;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_executable_save(executable, path));
  return status ? raise_status(status) : Py_NewRef(Py_None);
}

static PyObject *get_memory(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  const ferry_executable_t *executable = unwrap(self, EXECUTABLE);
  if (!executable) return NULL;
  return text(ferry_memory_name(ferry_executable_build_info(executable)->memory));
}

static PyObject *describe_tensor(const ferry_tensor_info_t *info) {
  PyObject *shape = PyList_New(0);
  for (uint32_t i = 0; shape && i < info->rank; i++) {
    append(&shape, PyLong_FromLongLong(info->dims[i]));
  }
  if (!shape) return NULL;
  return Py_BuildValue("NNs", text(info->name), shape, ferry_element_name(info->element));
}

static PyObject *describe_tensors(PyObject *self,
                                  const ferry_tensor_info_t *(*get)(const ferry_executable_t *,
                                                                    size_t)) {
  const ferry_executable_t *executable = unwrap(self, EXECUTABLE);
  PyObject *list = executable ? PyList_New(0) : NULL;
  for (size_t i = 0; list && get(executable, i); i++) {
    append(&list, describe_tensor(get(executable, i)));
  }
  return list;
}

static PyObject *get_arguments(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  return describe_tensors(self, ferry_executable_argument);
}

static PyObject *get_results(PyObject *self, PyObject *Py_UNUSED(nothing)) {
  return describe_tensors(self, ferry_executable_result);
}

// Takes over the call and its results, and gives them as a pair.
static PyObject *wrap_call(ferry_call_t *call, ferry_buffer_t **results, size_t count,
                           ferry_device_t *device) {
  PyObject *buffers = PyList_New(0);
  for (size_t i = 0; i < count; i++) append(&buffers, wrap(BUFFER, results[i], device));
  return Py_BuildValue("NN", wrap(CALL, call, device), buffers);
}

// The handles come in tuples, which no other thread can change while this one is without the GIL.
static PyObject *start(PyObject *self, PyObject *arguments) {
  ferry_executable_t *executable = unwrap(self, EXECUTABLE);
  PyObject *buffers;
  PyObject *earlier;
  if (!executable ||
      !PyArg_ParseTuple(arguments, "O!O!", &PyTuple_Type, &buffers, &PyTuple_Type, &earlier)) {
    return NULL;
  }
  size_t count = PyTuple_Size(buffers);
  size_t after_count = PyTuple_Size(earlier);
  size_t result_count = ferry_executable_result_count(executable);
  PyObject *started = NULL;
  ferry_buffer_t **operands = PyMem_Calloc(count + result_count, sizeof *operands);
  ferry_call_t **after = PyMem_Calloc(after_count, sizeof *after);
  if (!operands || !after) {
    PyErr_NoMemory();
    goto free_arrays;
  }
  for (size_t i = 0; i < count; i++) {
    if (!(operands[i] = unwrap(PyTuple_GetItem(buffers, i), BUFFER))) goto free_arrays;
  }
  for (size_t i = 0; i < after_count; i++) {
    if (!(after[i] = unwrap(PyTuple_GetItem(earlier, i), CALL))) goto free_arrays;
  }

  ferry_call_options_t options = {
      .struct_size = sizeof options,
      .after = after,
      .after_count = after_count,
      .out_results = operands + count,
      .borrows_threads = true,
  };
  ferry_call_t *call;
  ferry_status_t status;
  WITHOUT_GIL(status, ferry_executable_start(executable, operands, count, &options, &call));
  started = status ? raise_status(status)
                   : wrap_call(call, options.out_results, result_count, device_of(self));

free_arrays:
  PyMem_Free(after);
  PyMem_Free(operands);
  return started;
}

PyMethodDef executable_methods[] = {
    {"arguments", get_arguments, METH_NOARGS, NULL},
    {"results", get_results, METH_NOARGS, NULL},
    {"memory", get_memory, METH_NOARGS, NULL},
    {"save", save, METH_VARARGS, NULL},
    {"start", start, METH_VARARGS, NULL},
    {0},
};
