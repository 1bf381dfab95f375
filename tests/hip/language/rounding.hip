/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// Arithmetic and conversions in the four rounding modes, against the host processor's own modes.
#include <cfenv>

#include "evaluate.h"

#define MODES(name, ...) \
  name##_rn(__VA_ARGS__), name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__), name##_rd(__VA_ARGS__)
const int host_modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};

// `reference` reads volatile operands, so that it is computed while the mode is set.
template <class Result, class Reference>
Result in_mode(int mode, Reference reference) {
  fesetround(host_modes[mode]);
  const volatile Result result = reference();
  fesetround(FE_TONEAREST);
  return result;
}

#define EXPECT(Result, reference)                                                                   \
  for (int mode = 0; mode < 4; ++mode, ++result) {                                                  \
    const Result expected = in_mode<Result>(mode, [&] { return reference; });                       \
    if (!identical<long double>(static_cast<Result>(*result), expected)) {                          \
      FAIL("%s in mode %d of input %zu is %La, not %La", #reference, mode, i, (long double)*result, \
           (long double)expected);                                                                  \
    }                                                                                               \
  }

template <class Real, class Function>
void test_arithmetic(Function function) {
  auto inputs = real_inputs<Real>(20000);
  // Sums that cancel, and products that are barely seen beside their addend.
  for (int i = 0; i < 5000; ++i) {
    const Real x = random_pattern<Real>(), y = Real(random_between(-2, 2));
    inputs.push_back({x, y, -x * y});
    inputs.push_back({x, std::ldexp(y, -int(random_bits() % 120)), x});
  }
  const auto results = evaluate<std::array<Real, 28>>(inputs, function);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const volatile Real x = inputs[i][0], y = inputs[i][1], z = inputs[i][2];
    const Real* result = results[i].data();
    EXPECT(Real, x + y)
    EXPECT(Real, x - y)
    EXPECT(Real, x * y)
    EXPECT(Real, x / y)
    EXPECT(Real, 1 / x)
    EXPECT(Real, std::sqrt(Real(x)))
    EXPECT(Real, std::fma(Real(x), Real(y), Real(z)))
  }
}

void test_to_reals() {
  std::vector<unsigned long long> inputs = {0,          1,          ~0ull,      1ull << 63,
                                            ~0ull >> 1, 0x7fffffff, 0x80000000, 0xffffffff};
  while (inputs.size() < 5000)
    inputs.push_back(random_bits() >> random_bits() % 64), inputs.push_back(random_bits());
  const auto results = evaluate<std::array<double, 28>>(inputs, [] __device__(unsigned long long n) {
    return std::array<double, 28>{MODES(__int2float, n),
                                  MODES(__uint2float, n),
                                  MODES(__ll2float, n),
                                  MODES(__ull2float, n),
                                  MODES(__ll2double, n),
                                  MODES(__ull2double, n),
                                  MODES(__double2float, __longlong_as_double(n))};
  });
  for (size_t i = 0; i < inputs.size(); ++i) {
    const volatile unsigned long long n = inputs[i];
    const volatile long double as_int = int(n), as_unsigned = unsigned(n), as_signed = (long long)n,
                               whole = n;
    const double* result = results[i].data();
    EXPECT(float, float(as_int))
    EXPECT(float, float(as_unsigned))
    EXPECT(float, float(as_signed))
    EXPECT(float, float(whole))
    EXPECT(double, double(as_signed))
    EXPECT(double, double(whole))
    EXPECT(float, float(reinterpret<double>(n)))
  }
}

template <class Integer>
Integer saturated(long double x) {
  using Limits = std::numeric_limits<Integer>;
  return std::isnan(x)
             ? 0
             : Integer(std::clamp(rintl(x), (long double)Limits::min(), (long double)Limits::max()));
}

#define TO_INTEGERS(name)                                                                        \
  const auto& [x, y, z] = input;                                                                 \
  std::array<unsigned long long, 16> results;                                                    \
  const long long narrow[] = {MODES(name##2int, x), MODES(name##2uint, x), MODES(name##2ll, x)}; \
  const unsigned long long wide[] = {MODES(name##2ull, x)};                                      \
  for (int k = 0; k < 16; ++k) results[k] = k < 12 ? narrow[k] : wide[k - 12];                   \
  return results;

template <class Real, class Function>
void test_to_integers(Function function) {
  const auto inputs = real_inputs<Real>(5000);
  const auto results = evaluate<std::array<unsigned long long, 16>>(inputs, function);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const volatile Real x = inputs[i][0];
    const unsigned long long* result = results[i].data();
    EXPECT(int, saturated<int>(x))
    EXPECT(unsigned, saturated<unsigned>(x))
    EXPECT(long long, saturated<long long>(x))
    EXPECT(unsigned long long, saturated<unsigned long long>(x))
  }
}

#define ARITHMETIC(Real, prefix, fused)                                               \
  [] __device__(std::array<Real, 3> input) {                                          \
    const auto [x, y, z] = input;                                                     \
    return std::array<Real, 28>{                                                      \
        MODES(prefix##add, x, y), MODES(prefix##sub, x, y), MODES(prefix##mul, x, y), \
        MODES(prefix##div, x, y), MODES(prefix##rcp, x),    MODES(prefix##sqrt, x),   \
        MODES(fused, x, y, z)};                                                       \
  }

int main() {
  test_arithmetic<float>(ARITHMETIC(float, __f, __fmaf));
  test_arithmetic<double>(ARITHMETIC(double, __d, __fma));
  test_to_reals();
  test_to_integers<float>([] __device__(std::array<float, 3> input) { TO_INTEGERS(__float) });
  test_to_integers<double>([] __device__(std::array<double, 3> input) { TO_INTEGERS(__double) });
  return passed();
}
