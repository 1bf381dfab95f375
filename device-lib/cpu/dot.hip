// Dot products of packed bytes on the CPU.

template <class Byte>
static inline __attribute__((device, always_inline)) unsigned dot4(unsigned a, unsigned b, unsigned sum) {
  return sum + Byte(a) * Byte(b) + Byte(a >> 8) * Byte(b >> 8) + Byte(a >> 16) * Byte(b >> 16) +
         Byte(a >> 24) * Byte(b >> 24);
}

extern "C" __attribute__((device)) int __rosehip_dot4_i8(int a, int b, int sum) {
  return dot4<signed char>(a, b, sum);
}

extern "C" __attribute__((device)) int __rosehip_dot4_u8(int a, int b, int sum) {
  return dot4<unsigned char>(a, b, sum);
}
