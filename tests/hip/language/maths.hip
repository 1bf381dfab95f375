/* HIT_START
 * BUILD_CMD: maths.ptx %hc --cuda-device-only -S --offload-arch=sm_90 %S/%s -o %T/maths.ptx
 * BUILD: %t %s DEPENDS maths.ptx
 * TEST: %t
 * TEST_NAMED: %t maths_from_ptx maths.ptx
 * HIT_END
 */
// The maths library against long double, special values included. The bounds, in ulps, are for float and double.
// NVIDIA's GPUs have functions of their own, which any device can run from the PTX.
#include <map>

#include "evaluate.h"

typedef long double Wide;

Wide sine_pi(Wide x, int quarter_turns) {
  int quadrant = 0;
  const Wide angle = M_PIl * remquol(x, 0.5, &quadrant);
  quadrant += quarter_turns;
  return (quadrant & 2 ? -1 : 1) * (quadrant & 1 ? cosl(angle) : sinl(angle));
}

// The inverse of a function that rises over [-40, 40].
template <class Function>
Wide inverse(Function function, Wide target, Wide lowest, Wide highest) {
  if (!(target > lowest && target < highest))
    return target == lowest ? -INFINITY : target == highest ? INFINITY : NAN;
  Wide low = -40, high = 40;
  for (int round = 0; round < 90; ++round)
    (function((low + high) / 2) < target ? low : high) = (low + high) / 2;
  return low;
}
Wide wide_erfinv(Wide x) {
  return fabsl(x) < 1e-5 ? (x + x * x * x * M_PIl / 12) / M_2_SQRTPIl : inverse(erfl, x, -1, 1);
}
Wide wide_erfcinv(Wide x) {
  return x == 1 ? 0 : inverse([](Wide y) { return -erfcl(y); }, -x, -2, 0);
}
Wide wide_erfcx(Wide x) {
  return x > 100 ? (1 - (1 - (3 - 7.5 / (x * x)) / (2 * x * x)) / (2 * x * x)) * M_2_SQRTPIl / 2 / x
                 : expl(x * x) * erfcl(x);
}

// Name, device expression, reference, bounds.
#define ELEMENTARY(F)                       \
  F(exp, std::exp(x), expl(x), 2, 1)        \
  F(exp2, exp2(x), exp2l(x), 2, 1)          \
  F(exp10, exp10(x), exp10l(x), 2, 1)       \
  F(expm1, expm1(x), expm1l(x), 1, 1)       \
  F(log, std::log(x), logl(x), 1, 1)        \
  F(log2, log2(x), log2l(x), 1, 1)          \
  F(log10, log10(x), log10l(x), 2, 1)       \
  F(log1p, log1p(x), log1pl(x), 1, 1)       \
  F(pow, std::pow(x, y), powl(x, y), 1, 1)  \
  F(pow_int, pow(x, -3), powl(x, -3), 1, 1) \
  F(cube, pow(x, 3), powl(x, 3), 1, 1)      \
  F(fourth, pow(x, 4), powl(x, 4), 1, 1)    \
  F(sqrt, sqrt(x), sqrtl(x), 0, 0)          \
  F(rsqrt, rsqrt(x), 1 / sqrtl(x), 2, 1)    \
  F(cbrt, cbrt(x), cbrtl(x), 1, 1)          \
  F(rcbrt, rcbrt(x), 1 / cbrtl(x), 1, 1)    \
  F(hypot, hypot(x, y), hypotl(x, y), 3, 2) \
  F(rhypot, sizeof x == 4 ? rhypotf(x, y) : rhypot(x, y), 1 / hypotl(x, y), 3, 2) \
  F(norm, length_of(x, y, z), hypotl(hypotl(x, y), z), 1, 2)

#define TRIGONOMETRIC(F)                          \
  F(sin, std::sin(x), sinl(x), 2, 2)              \
  F(cos, cos(x), cosl(x), 2, 2)                   \
  F(tan, tan(x), tanl(x), 4, 2)                   \
  F(sincos, cosine_of(x), cosl(x), 2, 2)          \
  F(sinpi, sinpi(x) + 0, sine_pi(x, 0) + 0, 2, 2) \
  F(cospi, cospi(x) + 0, sine_pi(x, 1) + 0, 2, 2) \
  F(asin, asin(x), asinl(x), 2, 2)                \
  F(acos, acos(x), acosl(x), 2, 2)                \
  F(atan, atan(x), atanl(x), 2, 2)                \
  F(atan2, atan2(x, y), atan2l(x, y), 3, 2)

#define HYPERBOLIC(F)                 \
  F(sinh, sinh(x), sinhl(x), 3, 2)    \
  F(cosh, cosh(x), coshl(x), 2, 1)    \
  F(tanh, tanh(x), tanhl(x), 2, 1)    \
  F(asinh, asinh(x), asinhl(x), 3, 2) \
  F(acosh, acosh(x), acoshl(x), 4, 2) \
  F(atanh, atanh(x), atanhl(x), 3, 2)

#define SPECIAL(F)                                        \
  F(erf, erf(x), erfl(x), 2, 2)                           \
  F(erfc, erfc(x), erfcl(x), 4, 5)                        \
  F(erfcx, erfcx(x), wide_erfcx(x), 1, 4)                 \
  F(erfinv, erfinv(x), wide_erfinv(x), 1, 5)              \
  F(erfcinv, erfcinv(x) + 0, wide_erfcinv(x), 1, 6)       \
  F(normcdf, normcdf(x), erfcl(-x* M_SQRT1_2l) / 2, 5, 5) \
  F(tgamma, tgamma(x), tgammal(x), 1, 10)                 \
  F(lgamma, lgamma(fabs(x)), lgammal(fabsl(x)), 6, 4)

#define EXACT(F)                                                     \
  F(floor, floor(x), floorl(x), 0, 0)                                \
  F(ceil, ceil(x), ceill(x), 0, 0)                                   \
  F(trunc, trunc(x), truncl(x), 0, 0)                                \
  F(round, round(x), roundl(x), 0, 0)                                \
  F(rint, rint(x), rintl(x), 0, 0)                                   \
  F(fmin, fmin(x, y) + 0, fminl(x, y) + 0, 0, 0)                     \
  F(max, max(x, y) + 0, fmaxl(x, y) + 0, 0, 0)                       \
  F(fdim, fdim(x, y), std::fdim(x, y), 0, 0)                         \
  F(fma, fma(x, y, z), std::fma(x, y, z), 0, 0)                      \
  F(fmod, fmod(x, y), fmodl(x, y), 0, 0)                             \
  F(remainder, remainder(x, y), remainderl(x, y), 0, 0)              \
  F(nextafter, nextafter(x, y) + 0, std::nextafter(x, y) + 0, 0, 0)  \
  F(logb, logb(x), logbl(x), 0, 0)                                   \
  F(ilogb, ilogb(x) / 256, std::ilogb(x) / 256, 0, 0)                \
  F(ldexp, ldexp(x, -130), ldexpl(x, -130), 0, 0)                    \
  F(frexp, fraction_and_exponent(x), fraction_and_exponent(x), 0, 0) \
  F(modf, modf(x, &z), std::modf(x, &z), 0, 0)

template <class Real>
__device__ Real length_of(Real x, Real y, Real z) {
  const Real point[] = {x, y, z};
  if constexpr (sizeof(Real) == 4)
    return normf(3, point);
  else
    return norm(3, point);
}

template <class Real>
__device__ Real cosine_of(Real x) {
  Real sine, cosine;
  sincos(x, &sine, &cosine);
  return cosine;
}

template <class Real>
__host__ __device__ Real fraction_and_exponent(Real x) {
  int exponent;
  const Real fraction = std::frexp(x, &exponent);
  return std::isfinite(x) ? fraction + exponent : fraction;
}

std::map<std::string, int> failures;

// Errors are counted from the correctly rounded result, as HIP's and CUDA's tables count them.
template <class Real>
void check(const char* name, const std::array<Real, 3>& input, Real actual, Wide exact, int bound) {
  Real low = Real(exact), high = low;
  for (int i = 0; i < bound; ++i)
    low = std::nextafter(low, Real(-INFINITY)), high = std::nextafter(high, Real(INFINITY));
  // A long double has too few digits to decide every tie of a double.
  const bool near_tie =
      fabsl(actual - exact) < 0.5005L * fabsl(std::nextafter(actual, Real(exact)) - Wide(actual));
  const bool special = !std::isfinite(exact) || exact == 0;
  if (special ? identical(actual, Real(exact))
              : (low <= actual && actual <= high) || (sizeof(Real) == 8 && near_tie))
    return;
  const std::string function = name + std::string(sizeof(Real) == 4 ? "f" : "");
  if (failures[function]++ % 25 == 0)
    printf("%s(%a, %a) is %a, not %a\n", function.c_str(), input[0], input[1], actual, Real(exact));
}

#define ON_DEVICE(name, expression, reference, float_bound, double_bound) Real(expression),
#define COUNT(...) +1
#define ON_HOST(name, expression, reference, float_bound, double_bound) \
  check(#name, inputs[i], *result++, reference, sizeof(Real) == 4 ? float_bound : double_bound);

// One kernel for a whole list, which is much quicker to compile than one for each function.
#define TEST(LIST)                                                                            \
  {                                                                                           \
    typedef std::array<Real, 0 LIST(COUNT)> Results;                                          \
    const auto results = evaluate<Results>(inputs, [] __device__(std::array<Real, 3> input) { \
      [[maybe_unused]] auto [x, y, z] = input;                                                \
      return Results{LIST(ON_DEVICE)};                                                        \
    });                                                                                       \
    for (size_t i = 0; i < inputs.size(); ++i) {                                              \
      [[maybe_unused]] auto [x, y, z] = inputs[i];                                            \
      const Real* result = results[i].data();                                                 \
      LIST(ON_HOST)                                                                           \
    }                                                                                         \
  }

template <class Real>
void test_precision() {
  const auto inputs = real_inputs<Real>(6000);
  TEST(ELEMENTARY)
  TEST(TRIGONOMETRIC)
  TEST(HYPERBOLIC)
  TEST(SPECIAL)
  TEST(EXACT)
}

// Programs cast such powers and logarithms to integers, so those that can be exact must be.
template <class Real>
void test_exact_results() {
  std::vector<std::array<Real, 3>> cases;
  for (int base = 2; base < 200; ++base) {
    Wide power = 1;
    for (int n = 0; Real(power) == power && power < 1e19L; ++n, power *= base)
      cases.push_back({Real(base), Real(n), Real(power)});
  }
  const auto results = evaluate<std::array<Real, 4>>(cases, [] __device__(std::array<Real, 3> input) {
    const auto [base, n, power] = input;
    return std::array<Real, 4>{pow(base, n), pow(base, int(n)), pow(base * base, Real(0.5)),
                               base == 2 ? log2(power) : log10(power)};
  });
  for (size_t i = 0; i < cases.size(); ++i) {
    const auto [base, n, power] = cases[i];
    CHECK(results[i][0] == power && results[i][1] == power && results[i][2] == base);
    CHECK((base != 2 && base != 10) || results[i][3] == n);
  }
}

// Bessel functions have zeros, so their bounds are absolute, but for the tiny values of J at high orders.
void test_bessel() {
  std::vector<std::array<double, 2>> inputs;
  for (int i = 0; i < 1000; ++i)
    inputs.push_back({double(int(random_bits() % 100) - 10), random_between(0.01, 90)});
  const auto results = evaluate<double2>(inputs, [] __device__(std::array<double, 2> input) {
    return make_double2(jn(int(input[0]), input[1]), yn(int(input[0]), input[1]));
  });
  for (size_t i = 0; i < inputs.size(); ++i) {
    const auto [order, x] = inputs[i];
    const double j = jnl(int(order), x), y = ynl(int(order), x);
    CHECK_NEAR(results[i].x, j, x < order ? 1e-12 * fabs(j) + 1e-300 : 1e-13);
    CHECK(std::isinf(y) ? results[i].y == y : fabs(results[i].y - y) <= 1e-12 * fmax(1, fabs(y)));
  }
}

void test_fast_intrinsics() {
  std::vector<float> inputs;
  for (int i = 0; i < 1000; ++i) inputs.push_back(float(random_between(0.01, 3)));
  const auto results = evaluate<std::array<float, 8>>(inputs, [] __device__(float x) {
    return std::array<float, 8>{__expf(x), __exp10f(x),   __logf(x),        __sinf(x),
                                __cosf(x), __powf(-x, 3), __fdividef(1, x), __saturatef(x - 1)};
  });
  for (size_t i = 0; i < inputs.size(); ++i) {
    const double x = inputs[i];
    const double expected[] = {exp(x), exp10(x),   log(x), sin(x),
                               cos(x), -x * x * x, 1 / x,  std::clamp(x - 1, 0.0, 1.0)};
    for (int k = 0; k < 8; ++k) CHECK_NEAR(results[i][k], expected[k], 2e-6 * fmax(1, fabs(expected[k])));
  }
}

void test_host_extensions() {
  for (double x : {1e-300, 1e-9, 0.1, 0.5, 0.999}) {
    CHECK_NEAR(erf(erfinv(x)), x, 1e-15 * x);
    CHECK_NEAR(erfc(erfcinv(x)), x, 1e-12 * x);
    CHECK_NEAR(normcdf(normcdfinv(x)), x, 1e-12 * x);
    CHECK_NEAR(erfcx(200 * x), double(wide_erfcx(200 * x)), 1e-15);
  }
  CHECK(rsqrtf(4) == 0.5f && sinpi(1e10) == 0 && cospi(3.0) == -1 && std::isnan(erfinv(2.0)) &&
        std::isinf(erfinv(1.0)));
}

int main(int argc, char** argv) {
  if (argc > 1) CHECK_HIP(hipModuleLoad(&kernels_in_place_of_own, argv[1]));
  test_precision<float>();
  test_precision<double>();
  CHECK(failures.empty());
  test_exact_results<float>();
  test_exact_results<double>();
  test_bessel();
  test_fast_intrinsics();
  test_host_extensions();
  return passed();
}
