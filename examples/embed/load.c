// Calls the program that embed.c has saved, on a machine that needs no C compiler.
//
//   cc load.c -o load $(pkg-config --cflags --libs ferry-runtime) && ./load square.ferry

#include <ferry/ferry.h>
#include <stdio.h>

int main(int argc, char **argv) {
  const char *path = argc > 1 ? argv[1] : "square.ferry";
  float x[4] = {5, 6, 7, 8}, y[4];
  ferry_device_t *device = NULL;
  ferry_executable_t *program = NULL;
  ferry_buffer_t *input = NULL;
  ferry_call_t *call = NULL;

  ferry_status_t status = ferry_device_open("cpu", &device);
  if (!status) status = ferry_executable_load(device, path, NULL, &program);
  if (!status) {
    ferry_memory_t memory = ferry_executable_build_info(program)->memory;
    status = ferry_buffer_allocate(device, memory, sizeof x, &input);
  }
  if (!status) status = ferry_buffer_write(input, 0, x, sizeof x);
  if (!status) status = ferry_executable_run(program, &input, 1, &call);
  if (!status) status = ferry_buffer_read(ferry_call_result(call, 0), 0, y, sizeof y);
  if (!status) printf("%g %g %g %g\n", y[0], y[1], y[2], y[3]);

  ferry_call_release(call);
  ferry_buffer_release(input);
  ferry_executable_release(program);
  ferry_device_release(device);
  if (!status) return 0;
  fprintf(stderr, "load: %s\n", ferry_status_message(status));
  ferry_status_free(status);
  return 1;
}
