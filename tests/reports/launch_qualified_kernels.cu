// Any qualified expression may name a launch's kernel.
void launch(int* x) {
  // CHECK: hipLaunchKernelGGL(decltype(table)::kernel, dim3(1), dim3(2), 0, 0, x);
  decltype(table)::kernel<<<1, 2>>>(x);
  // CHECK: hipLaunchKernelGGL(HIP_KERNEL_NAME(::outer::Of<int>::template kernel<sizeof(*x) < 8>), dim3(1)
  ::outer::Of<int>::template kernel<sizeof(*x) < 8><<<1, 2>>>(x);
}
