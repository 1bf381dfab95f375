// Runs a function on the device, one thread for each input.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

#include "../check.h"

template <class Input, class Output, class Function>
__global__ void evaluate_kernel(const Input* inputs, Output* outputs, size_t count, Function function) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) outputs[i] = function(inputs[i]);
}

// Another build of the program's kernels, if a test loads one.
inline hipModule_t kernels_in_place_of_own;

template <class Output, class Input, class Function>
std::vector<Output> evaluate(const std::vector<Input>& inputs, Function function, unsigned block = 128) {
  Input* device_inputs;
  Output* device_outputs;
  std::vector<Output> outputs(inputs.size());
  CHECK_HIP(hipMalloc(&device_inputs, inputs.size() * sizeof(Input)));
  CHECK_HIP(hipMalloc(&device_outputs, inputs.size() * sizeof(Output)));
  CHECK_HIP(hipMemcpy(device_inputs, inputs.data(), inputs.size() * sizeof(Input), hipMemcpyHostToDevice));
  size_t count = inputs.size();
  const unsigned grid = (count + block - 1) / block;
  if (kernels_in_place_of_own) {
    hipFunction_t kernel;
    const auto own = reinterpret_cast<const void*>(evaluate_kernel<Input, Output, Function>);
    CHECK_HIP(hipModuleGetFunction(&kernel, kernels_in_place_of_own, hipKernelNameRefByPtr(own, nullptr)));
    void* arguments[] = {&device_inputs, &device_outputs, &count, &function};
    CHECK_HIP(hipModuleLaunchKernel(kernel, grid, 1, 1, block, 1, 1, 0, nullptr, arguments, nullptr));
  } else {
    evaluate_kernel<<<grid, block>>>(device_inputs, device_outputs, count, function);
    CHECK_HIP(hipGetLastError());
  }
  CHECK_HIP(hipMemcpy(outputs.data(), device_outputs, inputs.size() * sizeof(Output), hipMemcpyDeviceToHost));
  CHECK_HIP(hipFree(device_inputs));
  CHECK_HIP(hipFree(device_outputs));
  return outputs;
}

template <class To, class From>
__host__ __device__ To reinterpret(From from) {
  return __builtin_bit_cast(To, from);
}

inline unsigned long long random_bits() {
  static std::mt19937_64 generator(1);
  return generator();
}

inline double random_between(double low, double high) {
  return low + (high - low) * (random_bits() >> 11) * 0x1p-53;
}

template <class Real>
Real random_pattern() {
  const unsigned long long bits = random_bits();
  Real value;
  std::memcpy(&value, &bits, sizeof value);
  return std::isnan(value) ? std::numeric_limits<Real>::quiet_NaN() : value;
}

template <class Real>
std::vector<Real> special_values() {
  using Limits = std::numeric_limits<Real>;
  std::vector<Real> values = {Limits::quiet_NaN()};
  for (Real x :
       {Real(0), Limits::denorm_min(), Limits::min(), Limits::epsilon(), Real(0.5), Real(1), Real(1.5),
        Real(2), Real(2.5), Real(3), 1 / Limits::epsilon(), Limits::max(), Limits::infinity()}) {
    values.insert(values.end(), {x, -x});
  }
  return values;
}

// Every pair of special values, then any bit patterns, then numbers of ordinary sizes.
template <class Real>
std::vector<std::array<Real, 3>> real_inputs(size_t count) {
  const std::vector<Real> special = special_values<Real>();
  std::vector<std::array<Real, 3>> inputs;
  for (Real x : special) {
    for (Real y : special) inputs.push_back({x, y, special[random_bits() % special.size()]});
  }
  while (inputs.size() < count) {
    inputs.push_back({random_pattern<Real>(), random_pattern<Real>(), random_pattern<Real>()});
    for (double size : {1.0, 8.0, 120.0}) {
      auto draw = [&] { return Real(random_between(-size, size)); };
      inputs.push_back({draw(), draw(), draw()});
    }
  }
  return inputs;
}

// The same number with the same sign, or both NaN.
template <class Real>
bool identical(Real a, Real b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}
