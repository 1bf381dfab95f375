// What only kernels can do with a 16-bit real: maths, shuffles and atomics. See family.inc.

#define ROSEHIP_MATHS(name, result)                                        \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE ROSEHIP_ONE h##name(ROSEHIP_ONE x) {  \
    return result(static_cast<float>(x));                                  \
  }                                                                        \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE ROSEHIP_TWO h2##name(ROSEHIP_TWO a) { \
    return {h##name(a.x), h##name(a.y)};                                   \
  }
ROSEHIP_MATHS(sin, sinf)
ROSEHIP_MATHS(cos, cosf)
ROSEHIP_MATHS(tanh, tanhf)
ROSEHIP_MATHS(tanh_approx, tanhf)
ROSEHIP_MATHS(exp, expf)
ROSEHIP_MATHS(exp2, exp2f)
ROSEHIP_MATHS(exp10, exp10f)
ROSEHIP_MATHS(log, logf)
ROSEHIP_MATHS(log2, log2f)
ROSEHIP_MATHS(log10, log10f)
ROSEHIP_MATHS(sqrt, sqrtf)
ROSEHIP_MATHS(rsqrt, rsqrtf)
ROSEHIP_MATHS(rcp, __frcp_rn)
ROSEHIP_MATHS(ceil, ceilf)
ROSEHIP_MATHS(floor, floorf)
ROSEHIP_MATHS(trunc, truncf)
ROSEHIP_MATHS(rint, rintf)
#undef ROSEHIP_MATHS

namespace rosehip_detail {
template <>
struct Promoted<ROSEHIP_ONE> {
  typedef ROSEHIP_ONE type;
};
template <>
struct Promoted<ROSEHIP_TWO> {
  typedef ROSEHIP_TWO type;
};
}  // namespace rosehip_detail

// A pair is atomic in each half, as in CUDA.
#define ROSEHIP_ATOMIC_SUM(name, scope)                                                          \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE ROSEHIP_ONE name(ROSEHIP_ONE* address, ROSEHIP_ONE value) { \
    return rosehip_detail::fetch_add<scope>(ROSEHIP_FORMAT(), address, value);                   \
  }                                                                                              \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE ROSEHIP_TWO name(ROSEHIP_TWO* address, ROSEHIP_TWO value) { \
    return {name(&address->x, value.x), name(&address->y, value.y)};                             \
  }
ROSEHIP_ATOMIC_SUM(atomicAdd, ROSEHIP_DEVICE_SCOPE)
ROSEHIP_ATOMIC_SUM(unsafeAtomicAdd, ROSEHIP_DEVICE_SCOPE)
ROSEHIP_ATOMIC_SUM(atomicAdd_block, ROSEHIP_BLOCK_SCOPE)
ROSEHIP_ATOMIC_SUM(atomicAdd_system, ROSEHIP_SYSTEM_SCOPE)
#undef ROSEHIP_ATOMIC_SUM
