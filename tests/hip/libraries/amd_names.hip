// What only AMD's libraries have: batches of every routine, rocBLAS, their own statuses and random sequences.
/* HIT_START
 * BUILD: %t %s LINK_OPTIONS -lhipblas -lrocblas -lhiprand -lhipfft -lhipsparse
 * TEST: %t
 * HIT_END
 */
#include <hipblas/hipblas.h>
#include <hipfft/hipfft.h>
#include <hiprand/hiprand_kernel.h>
#include <hipsparse/hipsparse.h>
#include <rocblas/rocblas.h>

#include <cstdio>
#include <cstring>

#include "../../libraries/common.h"

#define EXPECT(condition) CK(!(condition))

template <class State> __global__ void draw(unsigned* out, int subsequence, int offset) {
  State state;
  hiprand_init(9, subsequence, offset, &state);
  *out = hiprand(&state);
}

// The host API's output `at` is a kernel's draw.
template <class State> void compare(hiprandRngType_t type, int at, int subsequence, int offset) {
  unsigned* out = zeros<unsigned>(at + 2);
  hiprandGenerator_t generator;
  CK(hiprandCreateGenerator(&generator, type));
  CK(hiprandSetPseudoRandomGeneratorSeed(generator, 9));
  CK(hiprandGenerate(generator, out, at + 1));
  draw<State><<<1, 1>>>(out + at + 1, subsequence, offset);
  done();
  EXPECT(out[at] == out[at + 1]);
}

int main() {
  hipblasHandle_t handle;
  CK(hipblasCreate(&handle));
  float *x = array<float>({1, 2, 3, 4, 5, 6}), *y = zeros<float>(6), two = 2, zero = 0, dots[2];
  CK(hipblasSaxpyBatched(handle, 3, &two, array({x + 3, x}), 1, array({y, y + 3}), 1, 2));
  CK(hipblasSdotStridedBatched(handle, 3, x, 1, 3, y, 1, 3, 2, dots));
  EXPECT(dots[0] == 64 && dots[1] == 64 && y[0] == 8);
  EXPECT(hipblasSgemv(handle, hipblasOperation_t(0), 2, 2, &two, x, 2, x, 1, &zero, y, 1) == HIPBLAS_STATUS_INVALID_VALUE);
  EXPECT(hipblasStrtri(handle, HIPBLAS_FILL_MODE_LOWER, HIPBLAS_DIAG_UNIT, 2, x, 2, y, 2) == HIPBLAS_STATUS_NOT_SUPPORTED);
  EXPECT(!strcmp(hipblasStatusToString(HIPBLAS_STATUS_ALLOC_FAILED), "HIPBLAS_STATUS_ALLOC_FAILED"));
  CK(hipblasDestroy(handle));
  EXPECT(hipblasSscal(handle, 3, &two, x, 1) == HIPBLAS_STATUS_NOT_INITIALIZED);

  rocblas_handle roc;
  const rocblas_datatype real = rocblas_datatype_f32_r;
  CK(rocblas_create_handle(&roc));
  CK(rocblas_gemm_ex(roc, rocblas_operation_transpose, rocblas_operation_none, 1, 1, 3, &two, x, real, 3, x, real, 3, &two, x + 5, real, 1,
                     y, real, 1, real, rocblas_gemm_algo_standard, 0, 0));
  done();
  EXPECT(y[0] == 40 && x[5] == 6);
  EXPECT(rocblas_sgemv(roc, rocblas_operation_none, -1, 2, &two, x, 2, x, 1, &zero, y, 1) == rocblas_status_invalid_size);

  hipfftHandle plan;
  EXPECT(hipfftPlan1d(&plan, 0, HIPFFT_C2C, 1) == HIPFFT_INVALID_SIZE);
  EXPECT(hipsparseSetStream(nullptr, nullptr) == HIPSPARSE_STATUS_NOT_INITIALIZED);

  compare<hiprandState>(HIPRAND_RNG_PSEUDO_XORWOW, 700, 700, 0);
  compare<hiprandStateMRG32k3a>(HIPRAND_RNG_PSEUDO_MRG32K3A, 131075, 3, 1);
  compare<hiprandStatePhilox4_32_10>(HIPRAND_RNG_PSEUDO_PHILOX4_32_10, 700, 0, 700);
  puts("PASSED");
}
