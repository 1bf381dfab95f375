float gelu(float x) { return 0.5f * x * (1.0f + tanh(0.7978845608f * (x + 0.044715f * x * x * x))); }

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define vload_half(i, pointer) (float)pointer[i]
#define vstore_half(value, i, pointer) pointer[i] = (half)(value)
#endif

kernel void gelu_half(global const half *in, global const half *bias, global half *out, int channels,
                      int n) {
  long i = get_global_id(0);
  if (i < n) vstore_half(gelu(vload_half(i, in) + vload_half(i % channels, bias)), i, out);
}
