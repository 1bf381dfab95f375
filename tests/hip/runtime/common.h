// What the tests of the runtime share.
#pragma once

#include "../check.h"

// Holds a stream back until the test lets it go, so that order is checked without any clock.
class Gate {
 public:
  explicit Gate(hipStream_t stream) {
    CHECK_HIP(hipHostMalloc(&word_, sizeof *word_));
    *word_ = 0;
    CHECK_HIP(hipStreamWaitValue32(stream, word_, 1, hipStreamWaitValueEq));
  }
  ~Gate() {
    open();
    CHECK_HIP(hipHostFree(word_));
  }
  void open() { __atomic_store_n(word_, 1, __ATOMIC_RELEASE); }

 private:
  unsigned* word_;
};

// The device's value at `address`, once the null stream has got there.
template <class T>
T fetch(const T* address) {
  T value;
  CHECK_HIP(hipMemcpy(&value, address, sizeof value, hipMemcpyDeviceToHost));
  return value;
}

template <class T>
T* zeroed(size_t count = 1) {
  T* memory;
  CHECK_HIP(hipMalloc(&memory, count * sizeof(T)));
  CHECK_HIP(hipMemset(memory, 0, count * sizeof(T)));
  CHECK_HIP(hipStreamSynchronize(0));
  return memory;
}
