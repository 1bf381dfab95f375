// nvcc's tests for extended lambdas. rosehip's plugin for clang declares the members that they look for.
#pragma once

namespace rosehip_detail {

#define ROSEHIP_QUALIFIER(name, member)                                  \
  template <class Closure, class = __SIZE_TYPE__>                        \
  struct name {                                                          \
    static constexpr bool value = false;                                 \
  };                                                                     \
  template <class Closure>                                               \
  struct name<Closure, typename Closure::member> {                       \
    static constexpr bool value = true;                                  \
  };
ROSEHIP_QUALIFIER(SaysHost, __rosehip_host)
ROSEHIP_QUALIFIER(SaysDevice, __rosehip_device)
#undef ROSEHIP_QUALIFIER

template <class Closure>
struct Lambda {
  static constexpr bool is_device = SaysDevice<Closure>::value && !SaysHost<Closure>::value;
  static constexpr bool is_host_device = SaysDevice<Closure>::value && SaysHost<Closure>::value;
};

}  // namespace rosehip_detail

#define __nv_is_extended_device_lambda_closure_type(...) (::rosehip_detail::Lambda<__VA_ARGS__>::is_device)
#define __nv_is_extended_host_device_lambda_closure_type(...) (::rosehip_detail::Lambda<__VA_ARGS__>::is_host_device)
// Here the host always knows what a lambda returns.
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) (::rosehip_detail::Lambda<__VA_ARGS__>::is_device)
