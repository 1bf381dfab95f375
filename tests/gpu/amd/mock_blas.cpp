// A mock of AMD's hipBLAS. Like it, this needs libamdhip64.so.7, and works only if that means AMD's.

#include <hip/hip_runtime_api.h>

namespace {
hipStream_t stream;
}

extern "C" {
int hipblasCreate(void **handle) { return *handle = &stream, 0; }
int hipblasDestroy(void *) { return 0; }
int hipblasSetPointerMode(void *, int mode) { return mode; }
int hipblasSetStream(void *, hipStream_t chosen) { return stream = chosen, 0; }

// Writes the number that it was given for the transposition.
int hipblasSgemv(void *, int operation, int, int, const float *, const float *, int, const float *, int, const float *, float *y, int) {
  return hipMemsetD32Async(y, operation, 1, stream);
}
}
