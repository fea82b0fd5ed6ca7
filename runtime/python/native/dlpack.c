// DLPack capsules of host memory, in both directions. The layouts of version 1 are declared here,
// because the header in Debian 12 and Ubuntu 22.04 is from before DLPack had versions.

#include "native.h"

enum { DL_CPU = 1, DL_READ_ONLY = 1, DL_COPIED = 2, DL_MAJOR = 1, DL_MINOR = 1 };

typedef struct {
  void *data;
  int32_t device_type;
  int32_t device_id;
  int32_t rank;
  uint8_t code;
  uint8_t bits;
  uint16_t lanes;
  int64_t *shape;
  int64_t *strides;  // in elements; NULL for row-major
  uint64_t byte_offset;
} dl_tensor_t;

typedef struct dl_legacy {
  dl_tensor_t tensor;
  void *context;
  void (*deleter)(struct dl_legacy *self);
} dl_legacy_t;

typedef struct dl_versioned {
  uint32_t major;
  uint32_t minor;
  void *context;
  void (*deleter)(struct dl_versioned *self);
  uint64_t flags;
  dl_tensor_t tensor;
} dl_versioned_t;

// A consumer takes a tensor over by renaming its capsule.
static const char LEGACY[] = "dltensor";
static const char VERSIONED[] = "dltensor_versioned";
static const char USED_LEGACY[] = "used_dltensor";
static const char USED_VERSIONED[] = "used_dltensor_versioned";

// Ends a tensor that is still under its first name.
static void destroy_capsule(PyObject *capsule) {
  if (PyCapsule_IsValid(capsule, LEGACY)) {
    dl_legacy_t *managed = PyCapsule_GetPointer(capsule, LEGACY);
    if (managed->deleter) managed->deleter(managed);
  } else if (PyCapsule_IsValid(capsule, VERSIONED)) {
    dl_versioned_t *managed = PyCapsule_GetPointer(capsule, VERSIONED);
    if (managed->deleter) managed->deleter(managed);
  }
}

// It holds no Python object, so a consumer may delete it on any thread, at any time.
typedef struct {
  union {
    dl_legacy_t legacy;
    dl_versioned_t versioned;
  };
  ferry_mapping_t *mapping;  // or else
  void *copy;
  unsigned forks;
  int64_t dimensions[];  // the shape, and then the strides
} export_t;

static void delete_export(export_t *export) {
  if (export->forks == fork_count) ferry_mapping_release(export->mapping);
  free(export->copy);
  free(export);
}

static void delete_legacy(dl_legacy_t *self) { delete_export(self->context); }

static void delete_versioned(dl_versioned_t *self) { delete_export(self->context); }

static ferry_status_t expose(ferry_buffer_t *buffer, bool copies, export_t *export) {
  size_t size = ferry_buffer_size(buffer);
  if (!copies) return ferry_buffer_map(buffer, 0, size, &export->mapping);
  // Aligned, so that the consumer need not copy it again.
  if (posix_memalign(&export->copy, FERRY_BUFFER_ALIGNMENT, size ? size : 1) != 0) {
    return ferry_fail(FERRY_OUT_OF_MEMORY, "cannot allocate %zu bytes for a copy", size);
  }
  return ferry_buffer_read(buffer, 0, export->copy, size);
}

PyObject *buffer_to_dlpack(PyObject *self, PyObject *arguments) {
  ferry_buffer_t *buffer = unwrap(self, BUFFER);
  dl_tensor_t tensor = {.device_type = DL_CPU, .lanes = 1};
  PyObject *shape;
  int versioned;
  int copies;
  if (!buffer || !PyArg_ParseTuple(arguments, "O!bbpp", &PyTuple_Type, &shape, &tensor.code,
                                   &tensor.bits, &versioned, &copies)) {
    return NULL;
  }
  tensor.rank = PyTuple_Size(shape);
  export_t *export = calloc(1, sizeof *export + 2 * sizeof(int64_t) * tensor.rank);
  if (!export) return PyErr_NoMemory();
  export->forks = fork_count;
  tensor.shape = export->dimensions;
  tensor.strides = export->dimensions + tensor.rank;
  uint64_t stride = 1;
  for (int32_t i = tensor.rank; i-- > 0; stride *= tensor.shape[i]) {
    tensor.shape[i] = PyLong_AsLongLong(PyTuple_GetItem(shape, i));
    tensor.strides[i] = stride;
  }

  ferry_status_t status = NULL;
  if (!PyErr_Occurred()) WITHOUT_GIL(status, expose(buffer, copies, export));
  if (status) raise_status(status);
  PyObject *capsule = NULL;
  if (!PyErr_Occurred()) {
    tensor.data = copies ? export->copy : ferry_mapping_data(export->mapping);
    uint64_t flags = copies ? DL_COPIED : DL_READ_ONLY;
    if (versioned) {
      export->versioned =
          (dl_versioned_t){DL_MAJOR, DL_MINOR, export, delete_versioned, flags, tensor};
    } else {
      export->legacy = (dl_legacy_t){tensor, export, delete_legacy};
    }
    capsule = PyCapsule_New(export, versioned ? VERSIONED : LEGACY, destroy_capsule);
  }
  if (!capsule) delete_export(export);
  return capsule;
}

static PyObject *list_of(const int64_t *values, int32_t count) {
  if (!values && count > 0) Py_RETURN_NONE;
  PyObject *list = PyList_New(0);
  for (int32_t i = 0; list && i < count; i++) append(&list, PyLong_FromLongLong(values[i]));
  return list;
}

// Returns an owner, which is a fresh capsule, and then the tensor's description.
PyObject *from_dlpack(PyObject *Py_UNUSED(module), PyObject *capsule) {
  bool versioned = PyCapsule_IsValid(capsule, VERSIONED);
  if (!versioned && !PyCapsule_IsValid(capsule, LEGACY)) {
    return PyErr_Format(PyExc_BufferError, "%R is not an unused DLPack capsule", capsule);
  }
  const char *name = versioned ? VERSIONED : LEGACY;
  void *managed = PyCapsule_GetPointer(capsule, name);
  if (versioned && ((dl_versioned_t *)managed)->major != DL_MAJOR) {
    return PyErr_Format(PyExc_BufferError, "the tensor is of DLPack %u, and Ferry reads DLPack %d",
                        ((dl_versioned_t *)managed)->major, DL_MAJOR);
  }
  const dl_tensor_t *tensor =
      versioned ? &((dl_versioned_t *)managed)->tensor : &((dl_legacy_t *)managed)->tensor;
  PyObject *owner = PyCapsule_New(managed, name, destroy_capsule);
  if (!owner) return NULL;
  PyCapsule_SetName(capsule, versioned ? USED_VERSIONED : USED_LEGACY);
  return Py_BuildValue(
      "NiK(iii)NN", owner, tensor->device_type,
      (unsigned long long)(uintptr_t)tensor->data + tensor->byte_offset, tensor->code, tensor->bits,
      tensor->lanes, list_of(tensor->shape, tensor->rank), list_of(tensor->strides, tensor->rank));
}
