/* HIT_START
 * BUILD: %t %s
 * BUILD_CMD: stored_objects cp %S/version_1.co %S/version_1_finished.co %T
 * TEST_NAMED: %t stored_portable version_1.co
 * TEST_NAMED: %t stored_scalar version_1.co ENVIRONMENT ROSEHIP_SCALAR=1
 * TEST_NAMED: %t stored_finished version_1_finished.co ENVIRONMENT ROSEHIP_COMPILER=missing ARCHITECTURE x86_64
 * HIT_END
 */
// Every later runtime must run the code objects that an earlier release stored.

#include "../check.h"

static void launch(hipModule_t module, const char* name, unsigned blocks, dim3 block, void** arguments) {
  hipFunction_t kernel;
  CHECK_HIP(hipModuleGetFunction(&kernel, module, name));
  CHECK_HIP(hipModuleLaunchKernel(kernel, blocks, 1, 1, block.x, block.y, 1, 64 * sizeof(int), 0, arguments, nullptr));
}

int main(int count, char** arguments) {
  CHECK_EQ(count, 2);
  hipModule_t module;
  CHECK_HIP(hipModuleLoad(&module, arguments[1]));
  hipDeviceptr_t weights;
  size_t bytes;
  int odd_weight = 7;
  CHECK_HIP(hipModuleGetGlobal(&weights, &bytes, module, "weights"));
  CHECK_EQ(bytes, 2 * sizeof(int));
  CHECK_HIP(hipMemcpy(static_cast<int*>(weights) + 1, &odd_weight, sizeof odd_weight, hipMemcpyHostToDevice));

  struct {
    char offset;
    double scale;
  } settings = {9, 10};
  int *out, total = 100 + 128 * 127 / 2;
  CHECK_HIP(hipMallocManaged(&out, 128 * sizeof(int)));
  void *compute_arguments[] = {&settings, &out}, *finish_arguments[] = {&total};
  launch(module, "prepare", 1, 1, nullptr);
  launch(module, "compute", 2, dim3(16, 4), compute_arguments);
  launch(module, "finish", 1, 1, finish_arguments);
  CHECK_HIP(hipDeviceSynchronize());

  for (int i = 0; i < 128; ++i) {
    const int thread = i % 64, mirror = 63 - thread;
    CHECK_EQ(out[i], mirror * (mirror % 2 ? 7 : 3) + (thread ^ 33) + 8 + 32 + 9 + (i < 64 ? 10 : 20));
  }
  return passed();
}
