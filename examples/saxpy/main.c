/* Host code needs no HIP compiler: this is plain C. */
#include <stdio.h>

#include "saxpy.h"

enum { COUNT = 1000 };

int main(void) {
  float values[COUNT];
  for (int index = 0; index < COUNT; ++index) values[index] = (float)index;

  void* buffer;
  hipError_t error = hipMalloc(&buffer, sizeof values);
  if (!error) error = hipMemcpy(buffer, values, sizeof values, hipMemcpyHostToDevice);
  if (!error) error = saxpy(COUNT, 2, buffer, buffer);
  if (!error) error = hipMemcpy(values, buffer, sizeof values, hipMemcpyDeviceToHost);
  if (!error) error = hipFree(buffer);

  int wrong = 0;
  for (int index = 0; index < COUNT; ++index) wrong += values[index] != 3.0f * (float)index;
  puts(error ? hipGetErrorString(error) : wrong ? "FAILED" : "PASSED");
  return error || wrong;
}
