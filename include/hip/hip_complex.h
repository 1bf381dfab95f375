/* Complex numbers as float2 and double2, for C and C++. */
#pragma once

#include <hip/hip_vector_types.h>

#ifdef __cplusplus
#define ROSEHIP_COMPLEX ROSEHIP_HOST_DEVICE
#else
#define ROSEHIP_COMPLEX static __inline__
#endif

typedef float2 hipFloatComplex;
typedef double2 hipDoubleComplex;
typedef hipFloatComplex hipComplex;

#define ROSEHIP_PRECISION(Real, Complex, f)                                                                       \
  ROSEHIP_COMPLEX Complex make_##Complex(Real real, Real imaginary) {                                             \
    return make_##Real##2(real, imaginary);                                                                       \
  }                                                                                                               \
  ROSEHIP_COMPLEX Real hipCreal##f(Complex z) { return z.x; }                                                     \
  ROSEHIP_COMPLEX Real hipCimag##f(Complex z) { return z.y; }                                                     \
  ROSEHIP_COMPLEX Real hipCsqabs##f(Complex z) { return z.x * z.x + z.y * z.y; }                                  \
  ROSEHIP_COMPLEX Complex hipConj##f(Complex z) { return make_##Complex(z.x, -z.y); }                             \
  ROSEHIP_COMPLEX Complex hipCadd##f(Complex a, Complex b) { return make_##Complex(a.x + b.x, a.y + b.y); }       \
  ROSEHIP_COMPLEX Complex hipCsub##f(Complex a, Complex b) { return make_##Complex(a.x - b.x, a.y - b.y); }       \
  ROSEHIP_COMPLEX Complex hipCmul##f(Complex a, Complex b) {                                                      \
    return make_##Complex(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);                                          \
  }                                                                                                               \
  ROSEHIP_COMPLEX Complex hipCfma##f(Complex a, Complex b, Complex c) {                                           \
    return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.y * b.x + c.y + a.x * b.y);                              \
  }                                                                                                               \
  /* A power of two that brings z near 1 if its square would overflow or vanish. Otherwise 1, so that ordinary */ \
  /* numbers get exactly the results of the textbook formulas. */                                                 \
  ROSEHIP_COMPLEX Real rosehip_complex_scale##f(Complex z) {                                                      \
    const Real size = __builtin_fabs##f(z.x) + __builtin_fabs##f(z.y);                                            \
    const Real large = (Real)(sizeof(Real) == 4 ? 1125899906842624.0 : 3.273390607896142e150);                    \
    const Real step = large * (Real)(sizeof(Real) == 4 ? 1099511627776.0 : 1.2676506002282294e30);                \
    return size > large ? 1 / step : size < 1 / large ? step : 1;                                                 \
  }                                                                                                               \
  ROSEHIP_COMPLEX Real hipCabs##f(Complex z) {                                                                    \
    const Real scale = rosehip_complex_scale##f(z);                                                               \
    return __builtin_sqrt##f(hipCsqabs##f(make_##Complex(z.x * scale, z.y * scale))) / scale;                     \
  }                                                                                                               \
  ROSEHIP_COMPLEX Complex hipCdiv##f(Complex a, Complex b) {                                                      \
    const Real scale = rosehip_complex_scale##f(b);                                                               \
    const Complex divisor = make_##Complex(b.x * scale, b.y * scale);                                             \
    const Complex product = hipCmul##f(make_##Complex(a.x * scale, a.y * scale), hipConj##f(divisor));            \
    return make_##Complex(product.x / hipCsqabs##f(divisor), product.y / hipCsqabs##f(divisor));                  \
  }
ROSEHIP_PRECISION(float, hipFloatComplex, f)
ROSEHIP_PRECISION(double, hipDoubleComplex, )
#undef ROSEHIP_PRECISION

ROSEHIP_COMPLEX hipComplex make_hipComplex(float real, float imaginary) {
  return make_float2(real, imaginary);
}
ROSEHIP_COMPLEX hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) { return make_double2(z.x, z.y); }
ROSEHIP_COMPLEX hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) {
  return make_float2((float)z.x, (float)z.y);
}

#undef ROSEHIP_COMPLEX
