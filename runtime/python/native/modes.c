// The modes, by the names that users write.

#include "native.h"

// Returns the index of `name` among `count` choices. Otherwise raises, and returns -1.
static int choose(const char *option, PyObject *name, const char *const *choices, int count) {
  for (int i = 0; i < count && PyUnicode_Check(name); i++) {
    if (PyUnicode_CompareWithASCIIString(name, choices[i]) == 0) return i;
  }
  char list[128];
  for (int i = 0, used = 0; i < count; i++) {
    used += snprintf(list + used, sizeof list - used, "%s'%s'", i ? ", " : "", choices[i]);
  }
  PyObject *given = PyObject_Repr(name);
  const char *given_text = given ? PyUnicode_AsUTF8AndSize(given, NULL) : NULL;
  if (given_text) {
    raise_status(
        ferry_fail(FERRY_INVALID_ARGUMENT, "%s=%s is not one of %s", option, given_text, list));
  }
  Py_XDECREF(given);
  return -1;
}

int parse_memory(PyObject *name, void *out_memory) {
  const char *names[FERRY_MEMORY_MODE_COUNT];
  for (int i = 0; i < FERRY_MEMORY_MODE_COUNT; i++) names[i] = ferry_memory_name(i);
  int index = choose("memory", name, names, FERRY_MEMORY_MODE_COUNT);
  *(ferry_memory_t *)out_memory = index;
  return index >= 0;
}

int parse_detensor(PyObject *name, void *out_detensor) {
  static const char *const names[] = {"off", "all", "loops", "auto"};
  int index = choose("detensor", name, names, sizeof names / sizeof *names);
  *(ferry_detensor_t *)out_detensor = FERRY_DETENSOR_OFF + index;
  return index >= 0;
}

int parse_exec(PyObject *name, void *out_exec) {
  static const char *const names[] = {[FERRY_EXEC_GRAPH] = "graph", [FERRY_EXEC_STREAM] = "stream"};
  int index = choose("exec", name, names, sizeof names / sizeof *names);
  *(ferry_exec_mode_t *)out_exec = index;
  return index >= 0;
}
