/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// Half, bfloat16 and fp8 on the device and the host, against a search of each format's values.
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp8.h>

#include "evaluate.h"

enum Mode { nearest, toward_zero, up, down };

struct Format {
  int mantissa_bits, bias;
  unsigned largest, sign;

  double magnitude(unsigned code) const {
    const int exponent = code >> mantissa_bits, unit = 1 << mantissa_bits;
    return std::ldexp(code % unit + (exponent ? unit : 0), std::max(exponent, 1) - bias - mantissa_bits);
  }

  // The code after the largest stands for overflow. `excess` is what the exact value has beyond `x`.
  unsigned round(double x, Mode mode = nearest, double excess = 0) const {
    const bool negative = std::signbit(x);
    const double size = std::fabs(x);
    unsigned low = 0;
    for (unsigned step = sign / 2; step; step /= 2) {
      if (low + step <= largest && magnitude(low + step) <= size) low += step;
    }
    const double middle = (magnitude(low) + magnitude(low + 1)) / 2;
    const bool tie_away = excess != 0 ? (excess < 0) == negative : low & 1;
    const bool away = mode == nearest
                          ? size > middle || (size == middle && tie_away)
                          : std::isinf(x) || (mode == (negative ? down : up) && size > magnitude(low));
    return (negative ? sign : 0) | (low + away);
  }

  double value(unsigned code) const {
    const unsigned rest = code & ~sign;
    return std::copysign(rest <= largest       ? magnitude(rest)
                         : rest == largest + 1 ? INFINITY
                                               : NAN,
                         code & sign ? -1 : 1);
  }

  void expect(const char* what, unsigned code, double x, Mode mode = nearest, double excess = 0) const {
    if (std::isnan(x) ? !std::isnan(value(code)) : code != round(x, mode, excess)) {
      FAIL("%s in mode %d: %a gave %#x, not %#x", what, mode, x, code, round(x, mode, excess));
    }
  }
};
const Format binary16{10, 15, 0x7bff, 0x8000}, bfloat16{7, 127, 0x7f7f, 0x8000};

// Values of the format, the ties between them, and the nearest doubles and floats on either side of those.
std::vector<double> hard_cases(const Format& format) {
  std::vector<double> cases = special_values<double>();
  for (unsigned code = format.largest; code <= format.largest;
       code -= code < 40 || format.sign < 256 ? 1 : 13) {
    const double tie = (format.magnitude(code) + format.magnitude(code + 1)) / 2;
    for (double x : {format.magnitude(code), tie, std::nextafter(tie, 0), std::nextafter(tie, INFINITY),
                     tie * (1 + 0x1p-22)}) {
      cases.insert(cases.end(), {x, -x});
    }
  }
  return cases;
}

typedef std::array<unsigned short, 10> Codes;
template <class... Reals>
__host__ __device__ Codes codes_of(Reals... reals) {
  return {reinterpret<unsigned short>(reals)...};
}

template <class Input, class Function, class Check>
void on_both_sides(const std::vector<Input>& inputs, Function function, Check check) {
  const auto results = evaluate<Codes>(inputs, function);
  for (size_t i = 0; i < inputs.size(); ++i)
    check(inputs[i], results[i]), check(inputs[i], function(inputs[i]));
}

#define MODES(name, x) name##_rn(x), name##_rz(x), name##_ru(x), name##_rd(x)
#define CONVERSIONS(name)                                                                                    \
  [] __host__ __device__(double x) {                                                                         \
    return codes_of(__double2##name(x), MODES(__float2##name, float(x)), MODES(__ll2##name, as_integer(x))); \
  }
__host__ __device__ long long as_integer(double x) { return fabs(x) < 9e15 ? (long long)x : 0; }

template <class Function>
void test_conversions(const Format& format, Function function) {
  on_both_sides(hard_cases(format), function, [&](double x, Codes codes) {
    format.expect("from double", codes[0], x);
    for (Mode mode : {nearest, toward_zero, up, down}) {
      format.expect("from float", codes[1 + mode], float(x), mode);
      format.expect("from an integer", codes[5 + mode], double(as_integer(x)), mode);
    }
  });
}

template <class Real, class Pair>
void test_arithmetic(const Format& format) {
  std::vector<ushort3> inputs;
  const unsigned one = format.round(1);
  for (int i = 0; i < 20000; ++i) {
    inputs.push_back(make_ushort3(random_bits(), random_bits(), random_bits()));
    // Products that are often ties, with an addend that is barely there.
    inputs.push_back(make_ushort3(one + random_bits() % 4000, format.round(1.5), random_bits() & 0x8003));
  }
  auto function = [] __host__ __device__(ushort3 bits) {
    const Real a = reinterpret<Real>(bits.x), b = reinterpret<Real>(bits.y), c = reinterpret<Real>(bits.z);
    const Pair product = Pair(c, a) * Pair(a, b);
    return codes_of(a + b, a - b, product.y, a / b, __hfma(a, b, c), __hmax(a, b), __hadd_sat(a, b), -a,
                    Real((a < b) + 2 * __hgeu(a, b) + 4 * (a != b) + 8 * __hne(a, b)));
  };
  on_both_sides(inputs, function, [&](ushort3 bits, Codes codes) {
    const double a = format.value(bits.x), b = format.value(bits.y), c = format.value(bits.z),
                 fused = a * b + c;
    const double excess = fabs(a * b) > fabs(c) ? c - (fused - a * b) : a * b - (fused - c);
    format.expect("+", codes[0], a + b);
    format.expect("-", codes[1], a - b);
    format.expect("*", codes[2], a * b);
    format.expect("/", codes[3], a / b);
    format.expect("fma", codes[4], fused, nearest, excess);
    format.expect("max", codes[5], a == b ? std::signbit(a) ? b : a : fmax(a, b));
    format.expect("saturation", codes[6], a + b > 0 ? fmin(a + b, 1) : 0);
    format.expect("negation", codes[7], -a);
    format.expect("comparisons", codes[8], (a < b) + 2 * !(a < b) + 4 * (a != b) + 8 * (a < b || a > b));
  });
}

void test_to_integers() {
  std::vector<unsigned short> inputs(0x10000);
  for (unsigned code = 0; code < inputs.size(); ++code) inputs[code] = code;
  auto function = [] __host__ __device__(unsigned short code) {
    const half x = __ushort_as_half(code);
    return codes_of(__half2short_rn(x), __half2ushort_ru(x), __bfloat162short_rd(__ushort_as_bfloat16(code)),
                    half(float(x)));
  };
  on_both_sides(inputs, function, [](unsigned short code, Codes codes) {
    auto clamped = [](double x, double low, double high) {
      return std::isnan(x) ? 0 : std::clamp(x, low, high);
    };
    CHECK_EQ(short(codes[0]), clamped(rint(binary16.value(code)), -32768, 32767));
    CHECK_EQ(codes[1], clamped(ceil(binary16.value(code)), 0, 65535));
    CHECK_EQ(short(codes[2]), clamped(floor(bfloat16.value(code)), -32768, 32767));
    binary16.expect("round trip", codes[3], binary16.value(code));
  });
}

template <class Real>
void test_fp8(const Format& format) {
  const bool unsigned_zero = format.largest == 0x7f;
  auto function = [] __host__ __device__(double x) {
    return Codes{Real(x).__x, __hip_cvt_double_to_fp8(x, __HIP_NOSAT, Real::__default_interpret),
                 __bfloat16_as_ushort(float(Real(x)))};
  };
  on_both_sides(hard_cases(format), function, [&](double x, Codes codes) {
    if (std::isnan(x) || (unsigned_zero && std::isinf(x))) {
      CHECK_EQ(codes[0], unsigned_zero ? 0x80 : 0x7f);
      CHECK(std::isnan(bfloat16.value(codes[2])));
      return;
    }
    const unsigned size = format.round(fabs(x)),
                   sign = std::signbit(x) && !(unsigned_zero && size == 0) ? 0x80 : 0;
    CHECK_EQ(codes[0], sign | std::min(size, format.largest));
    CHECK_EQ(codes[1], unsigned_zero && size > 0x7f ? 0x80 : sign | size);
    CHECK(bfloat16.value(codes[2]) == format.value(codes[0]));
  });
}

__global__ void accumulate(half2* halves, __hip_bfloat16* sum) {
  const half neighbour = __shfl_xor(half(threadIdx.x % 2), 1);
  atomicAdd(halves, half2(neighbour, hexp2(half(2))));
  atomicAdd(sum, __hip_bfloat16(1));
}

void test_atomics() {
  struct Sums {
    half2 halves;
    __hip_bfloat16 sum;
  }* sums;
  CHECK_HIP(hipMallocManaged(&sums, sizeof *sums));
  *sums = {};
  accumulate<<<3, 64>>>(&sums->halves, &sums->sum);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK(sums->halves == half2(96, 768) && float(sums->sum) == 192);
  CHECK_HIP(hipFree(sums));
}

int main() {
  static_assert(std::is_trivial<half2>::value && sizeof(half2) == 4 && alignof(__hip_bfloat162) == 4);
  test_conversions(binary16, CONVERSIONS(half));
  test_conversions(bfloat16, CONVERSIONS(bfloat16));
  test_arithmetic<half, half2>(binary16);
  test_arithmetic<__hip_bfloat16, __hip_bfloat162>(bfloat16);
  test_to_integers();
  test_fp8<__hip_fp8_e4m3>({3, 7, 0x7e, 0x80});
  test_fp8<__hip_fp8_e5m2>({2, 15, 0x7b, 0x80});
  test_fp8<__hip_fp8_e4m3_fnuz>({3, 8, 0x7f, 0x80});
  test_fp8<__hip_fp8_e5m2_fnuz>({2, 16, 0x7f, 0x80});
  test_atomics();
  CHECK(float4(__hip_fp8x4_e4m3(make_float4(1, -2, 1000, 0.3f))) == make_float4(1, -2, 448, 0.3125f));
  CHECK(hip_bfloat16(1.99f, hip_bfloat16::truncate) + hip_bfloat16(1.999f) == 3.984375f);
  return passed();
}
