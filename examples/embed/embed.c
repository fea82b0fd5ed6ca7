// Compiles a program, calls it, and saves it for load.c.
//
//   cc embed.c -o embed $(pkg-config --cflags --libs ferry) && ./embed square.ferry

#include <ferry/ferry.h>
#include <stdio.h>
#include <string.h>

static const char text[] =
    "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {\n"
    "  %0 = stablehlo.multiply %x, %x : tensor<4xf32>\n"
    "  return %0 : tensor<4xf32>\n"
    "}\n";

int main(int argc, char **argv) {
  float x[4] = {1, 2, 3, 4}, y[4];
  ferry_device_t *device = NULL;
  ferry_executable_t *program = NULL;
  ferry_buffer_t *input = NULL;
  ferry_call_t *call = NULL;

  ferry_status_t status = ferry_device_open("cpu", &device);
  if (!status) status = ferry_compile(device, text, strlen(text), NULL, &program);
  if (!status) status = ferry_buffer_allocate(device, FERRY_MEMORY_DEVICE_LOCAL, sizeof x, &input);
  if (!status) status = ferry_buffer_write(input, 0, x, sizeof x);
  if (!status) status = ferry_executable_run(program, &input, 1, &call);
  if (!status) status = ferry_buffer_read(ferry_call_result(call, 0), 0, y, sizeof y);
  if (!status) {
    printf("%g %g %g %g, in %d round trips\n", y[0], y[1], y[2], y[3],
           (int)ferry_call_counter(call, FERRY_COUNTER_ROUND_TRIPS));
  }
  if (!status && argc > 1) status = ferry_executable_save(program, argv[1]);

  // Any order will do, and so will NULL.
  ferry_device_release(device);
  ferry_executable_release(program);
  ferry_buffer_release(input);
  ferry_call_release(call);
  if (!status) return 0;
  fprintf(stderr, "embed: %s\n", ferry_status_message(status));
  ferry_status_free(status);
  return 1;
}
