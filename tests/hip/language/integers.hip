/* HIT_START
 * BUILD_CMD: integers.ptx %hc --cuda-device-only -S --offload-arch=sm_90 %S/%s -o %T/integers.ptx
 * BUILD: %t %s DEPENDS integers.ptx
 * TEST: %t
 * TEST_NAMED: %t integers_from_ptx integers.ptx
 * HIT_END
 */
// The integer intrinsics against definitions that go bit by bit or field by field.
#include "evaluate.h"

typedef unsigned long long U64;

std::vector<unsigned> set_bits(U64 x) {
  std::vector<unsigned> positions;
  for (unsigned i = 0; i < 64; ++i) {
    if (x >> i & 1) positions.push_back(i);
  }
  return positions;
}

U64 reversed(U64 x, unsigned width) {
  U64 result = 0;
  for (unsigned position : set_bits(x)) result |= 1ull << (width - 1 - position);
  return result;
}

unsigned nth_set(unsigned bits, int base, int offset) {
  if (offset == 0) return bits >> base & 1 ? base : ~0u;
  for (int left = abs(offset), i = base; i >= 0 && i < 32; i += offset > 0 ? 1 : -1) {
    if (bits >> i & 1 && --left == 0) return i;
  }
  return ~0u;
}

long long part(U64 word, int index, int width, bool is_signed) {
  const long long field = word >> index * width & ((1ll << width) - 1);
  return is_signed && field >> (width - 1) ? field - (1ll << width) : field;
}

template <class Function>
unsigned each_field(unsigned a, unsigned b, int width, bool is_signed, Function function) {
  unsigned word = 0;
  for (int i = 0; i < 32 / width; ++i)
    word |= part(function(part(a, i, width, is_signed), part(b, i, width, is_signed)), 0, width, false)
            << i * width;
  return word;
}

long long dot(unsigned a, unsigned b, int a_width, int b_width, bool is_signed, long long sum) {
  for (int i = 0; i < 32 / a_width; ++i)
    sum += part(a, i, a_width, is_signed) * part(b, i, b_width, is_signed);
  return sum;
}

#define FIELDS(width, is_signed, result) \
  each_field(a, b, width, is_signed, []([[maybe_unused]] int x, [[maybe_unused]] int y) { return result; })

// The device's expression and the host's. a, b and c are unsigned; wide joins a and b.
#define CASES(F)                                                                       \
  F(__popcll(wide), set_bits(wide).size())                                             \
  F(__ffs(a), a ? set_bits(a).front() + 1 : 0)                                         \
  F(__clzll(wide), wide ? 63 - set_bits(wide).back() : 64)                             \
  F(__clz(a), a ? 31 - set_bits(a).back() : 32)                                        \
  F(__brev(a), reversed(a, 32))                                                        \
  F(__fns(a, b % 32, int(c % 11) - 5), nth_set(a, b % 32, int(c % 11) - 5))            \
  F(__byte_perm(a, b, c) >> 24, part(wide, c >> 12 & 7, 8, false))                     \
  F(__funnelshift_l(a, b, c), wide << c % 32 >> 32)                                    \
  F(__funnelshift_rc(a, b, c % 40), unsigned(wide >> std::min(c % 40, 32u)))           \
  F(__bitextract_u32(a, b % 16, c % 16), a >> b % 16 & ((1ull << c % 16) - 1))         \
  F(__bitinsert_u32(a, b, 8, 4), (a & ~0xf00u) | (b & 15) << 8)                        \
  F(__mul24(a, b), int(part(a, 0, 24, true) * part(b, 0, 24, true)))                   \
  F(__mulhi(a, b), (long long)int(a) * int(b) >> 32)                                   \
  F(__umul64hi(wide, ~wide* c), (unsigned __int128)wide * (~wide * c) >> 64)           \
  F(__mul64hi(wide, ~wide* c), (__int128)(long long)wide*(long long)(~wide * c) >> 64) \
  F(__rhadd(a, b), ((long long)int(a) + int(b) + 1) >> 1)                              \
  F(__uhadd(a, b), (U64(a) + b) >> 1)                                                  \
  F(__sad(a, b, c), unsigned(llabs((long long)int(a) - int(b)) + c))                   \
  F(min(int(a), b), std::min(a, b))                                                    \
  F(__dp4a(int(a), int(b), int(c)), int(dot(a, b, 8, 8, true, c)))                     \
  F(__dp2a_hi(a, b, c), unsigned(dot(a, b >> 16, 16, 8, false, c)))                    \
  F(amd_mixed_dot(int(a), int(b), int(c), true),                                       \
    std::clamp<long long>(dot(a, b, 4, 4, true, int(c)), INT_MIN, INT_MAX))            \
  F(__vadd4(a, b), FIELDS(8, false, x + y))                                            \
  F(__vsubss4(a, b), FIELDS(8, true, std::clamp(x - y, -128, 127)))                    \
  F(__vaddus2(a, b), FIELDS(16, false, std::min(x + y, 65535)))                        \
  F(__vabsss2(a), FIELDS(16, true, std::min(abs(x), 32767)))                           \
  F(__vaddss4(a, b), FIELDS(8, true, std::clamp(x + y, -128, 127)))                    \
  F(__vsubus4(a, b), FIELDS(8, false, std::max(x - y, 0)))                             \
  F(__vabsdiffs4(a, b), FIELDS(8, true, abs(x - y)))                                   \
  F(__vmins2(a, b), FIELDS(16, true, std::min(x, y)))                                  \
  F(__vavgu2(a, b), FIELDS(16, false, (x + y + 1) / 2))                                \
  F(__vcmpeq4(a, b), FIELDS(8, false, -(x == y)))                                      \
  F(__vneg4(a), FIELDS(8, true, -x))                                                   \
  F(__vavgs4(a, b), FIELDS(8, true, lround((x + y) / 2.0)))                            \
  F(__vcmpgts2(a, b), FIELDS(16, true, -(x > y)))                                      \
  F(__vsetleu4(a, b), FIELDS(8, false, x <= y))                                        \
  F(__vsadu4(a, b), dot(FIELDS(8, false, abs(x - y)), 0x01010101, 8, 8, false, 0))

#define COUNT(...) +1
#define ON_DEVICE(actual, ...) U64(actual),
#define ON_HOST(actual, ...) \
  if (*result++ != U64(__VA_ARGS__)) FAIL("%s of %#x, %#x, %#x is %#llx", #actual, a, b, c, result[-1]);

int main(int argc, char** argv) {
  if (argc > 1) CHECK_HIP(hipModuleLoad(&kernels_in_place_of_own, argv[1]));
  const unsigned edges[] = {0, 1, 0x7fffffff, 0x80000000, 0xffffffff, 0x80808080, 0x7f7f7f7f};
  std::vector<uint3> inputs;
  for (unsigned a : edges) {
    for (unsigned b : edges) {
      for (unsigned c : edges) inputs.push_back({a, b, c});
    }
  }
  while (inputs.size() < 5000) inputs.push_back({random_bits(), random_bits(), random_bits()});

  typedef std::array<U64, 0 CASES(COUNT)> Results;
  const auto results = evaluate<Results>(inputs, [] __device__(uint3 input) {
    const auto [a, b, c] = input;
    const U64 wide = U64(b) << 32 | a;
    return Results{CASES(ON_DEVICE)};
  });
  for (size_t i = 0; i < inputs.size(); ++i) {
    const auto [a, b, c] = inputs[i];
    const U64 wide = U64(b) << 32 | a, *result = results[i].data();
    CASES(ON_HOST)
  }
  return passed();
}
