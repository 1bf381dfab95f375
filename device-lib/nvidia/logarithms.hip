// Logarithms, and the inverse hyperbolic functions.

#include "logarithms.h"

EXPORTED f32 __rosehip_logf(f32 x) { return natural_log(factorise(x)); }
EXPORTED f32 __rosehip_log2f(f32 x) { return log_to_base(factorise(x), {1, 0}, FLOAT_LOG2_E); }

QUICK(log10, f32, f32 x) {
  return log_to_base(factorise(x), {0x1.344134p-2f, 0x1.09f79ep-26f}, {0x1.bcb7bp-2f, 0x1.526e5p-26f});
}
QUICK(log, f64, f64 x) { return RARELY(!is_moderate(x)) ? general_log(x) : natural_log(factorise(x)); }
QUICK(log2, f64, f64 x) {
  return RARELY(!is_moderate(x)) ? general_log2(x) : log_to_base(factorise(x), {1, 0}, LOG2_E);
}
QUICK(log10, f64, f64 x) {
  return RARELY(!is_moderate(x)) ? general_log10(x) : log_to_base(factorise(x), LOG10_2, LOG10_E);
}

template <class Float>
HELPER Float log_of_one_plus(Float x) {
  return natural_log(factorise_one_plus(x));
}

QUICK(log1p, f32, f32 x) { return log_of_one_plus(x); }
QUICK(log1p, f64, f64 x) { return RARELY(!is_moderate(1 + x)) ? general_log1p(x) : log_of_one_plus(x); }

// The logarithm shrinks the error of the unit's root.
HELPER f32 inner_root(f32 x) { return is_constant(x) ? __builtin_sqrtf(x) : nvvm::sqrt_flushed(x); }
HELPER f64 inner_root(f64 x) { return root(x); }

// log(a + sqrt(1 + a^2)), with the 1 taken out of the root.
#define ASINH(Float)                                                                     \
  QUICK(asinh, Float, Float x) {                                                         \
    if (RARELY(!is_within(x, Float(0x1p48)))) return general_asinh(x);                   \
    Float a = magnitude(x), share = a * reciprocal(1 + inner_root(mad(a, a, Float(1)))); \
    return with_sign_of(log_of_one_plus(mad(a, share, a)), x);                           \
  }
FOR_BOTH_PRECISIONS(ASINH)

#define ACOSH(Float)                                                              \
  QUICK(acosh, Float, Float x) {                                                  \
    if (RARELY(!is_between(x, Float(1), Float(0x1p48)))) return general_acosh(x); \
    Float excess = x - 1;                                                         \
    return log_of_one_plus(excess + inner_root(mad(excess, x, excess)));          \
  }
FOR_BOTH_PRECISIONS(ACOSH)

// Half of log((1 + a) / (1 - a)), where `ratio` is a / (1 - a).
template <class Float>
HELPER Float inverse_tanh(Float x, Float ratio) {
  return with_sign_of(Float(0.5) * log_of_one_plus(mad(2 * magnitude(x), ratio, 2 * magnitude(x))), x);
}

// Outside the domain, all that matters is that the ratio is well below -1.
QUICK(atanh, f32, f32 x) {
  f32 a = min_number(magnitude(x), 2.0f);
  return inverse_tanh(x, a * reciprocal(1 - a));
}

QUICK(atanh, f64, f64 x) {
  return RARELY(!is_within(x, 1.0)) ? general_atanh(x) : inverse_tanh(x, magnitude(x) * reciprocal(1 - magnitude(x)));
}
