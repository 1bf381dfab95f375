/* Complex numbers as float2 and double2, for C and C++. ROSEHIP_NAME(before, after) puts the vendor's word in a name. */

#include <hip/hip_vector_types.h>

#ifdef __cplusplus
#define ROSEHIP_COMPLEX ROSEHIP_HOST_DEVICE
#else
#define ROSEHIP_COMPLEX static __inline__
#endif

typedef float2 ROSEHIP_NAME(, FloatComplex), ROSEHIP_NAME(, Complex);
typedef double2 ROSEHIP_NAME(, DoubleComplex);

#define ROSEHIP_PRECISION(Real, Complex, word, f)                                                                 \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(make_, word)(Real real, Real imaginary) {                                  \
    return make_##Complex(real, imaginary);                                                                       \
  }                                                                                                               \
  ROSEHIP_COMPLEX Real ROSEHIP_NAME(, Creal##f)(Complex z) { return z.x; }                                        \
  ROSEHIP_COMPLEX Real ROSEHIP_NAME(, Cimag##f)(Complex z) { return z.y; }                                        \
  ROSEHIP_COMPLEX Real ROSEHIP_NAME(, Csqabs##f)(Complex z) { return z.x * z.x + z.y * z.y; }                     \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(, Conj##f)(Complex z) { return make_##Complex(z.x, -z.y); }                \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(, Cadd##f)(Complex a, Complex b) {                                         \
    return make_##Complex(a.x + b.x, a.y + b.y);                                                                  \
  }                                                                                                               \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(, Csub##f)(Complex a, Complex b) {                                         \
    return make_##Complex(a.x - b.x, a.y - b.y);                                                                  \
  }                                                                                                               \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(, Cmul##f)(Complex a, Complex b) {                                         \
    return make_##Complex(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);                                          \
  }                                                                                                               \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(, Cfma##f)(Complex a, Complex b, Complex c) {                              \
    return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.y * b.x + c.y + a.x * b.y);                              \
  }                                                                                                               \
  /* A power of two that brings z near 1 if its square would overflow or vanish. Otherwise 1, so that ordinary */ \
  /* numbers get exactly the results of the textbook formulas. */                                                 \
  ROSEHIP_COMPLEX Real ROSEHIP_NAME(rosehip_, _scale##f)(Complex z) {                                             \
    const Real size = __builtin_fabs##f(z.x) + __builtin_fabs##f(z.y);                                            \
    const Real large = (Real)(sizeof(Real) == 4 ? 1125899906842624.0 : 3.273390607896142e150);                    \
    const Real step = large * (Real)(sizeof(Real) == 4 ? 1099511627776.0 : 1.2676506002282294e30);                \
    return size > large ? 1 / step : size < 1 / large ? step : 1;                                                 \
  }                                                                                                               \
  ROSEHIP_COMPLEX Real ROSEHIP_NAME(, Cabs##f)(Complex z) {                                                       \
    const Real scale = ROSEHIP_NAME(rosehip_, _scale##f)(z);                                                      \
    return __builtin_sqrt##f(ROSEHIP_NAME(, Csqabs##f)(make_##Complex(z.x * scale, z.y * scale))) / scale;        \
  }                                                                                                               \
  ROSEHIP_COMPLEX Complex ROSEHIP_NAME(, Cdiv##f)(Complex a, Complex b) {                                         \
    const Real scale = ROSEHIP_NAME(rosehip_, _scale##f)(b);                                                      \
    const Complex divisor = make_##Complex(b.x * scale, b.y * scale);                                             \
    const Complex product =                                                                                       \
        ROSEHIP_NAME(, Cmul##f)(make_##Complex(a.x * scale, a.y * scale), ROSEHIP_NAME(, Conj##f)(divisor));      \
    const Real square = ROSEHIP_NAME(, Csqabs##f)(divisor);                                                       \
    return make_##Complex(product.x / square, product.y / square);                                                \
  }
ROSEHIP_PRECISION(float, float2, FloatComplex, f)
ROSEHIP_PRECISION(double, double2, DoubleComplex, )
#undef ROSEHIP_PRECISION

ROSEHIP_COMPLEX float2 ROSEHIP_NAME(make_, Complex)(float real, float imaginary) {
  return make_float2(real, imaginary);
}
ROSEHIP_COMPLEX double2 ROSEHIP_NAME(, ComplexFloatToDouble)(float2 z) { return make_double2(z.x, z.y); }
ROSEHIP_COMPLEX float2 ROSEHIP_NAME(, ComplexDoubleToFloat)(double2 z) { return make_float2((float)z.x, (float)z.y); }

#undef ROSEHIP_COMPLEX
#undef ROSEHIP_NAME
