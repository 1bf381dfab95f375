// The forms of GemmEx that take a data type as their compute type, under the includer's names.

extern "C++" {
inline ROSEHIP_BLAS(Status_t) ROSEHIP_BLAS(GemmEx)(
    ROSEHIP_BLAS(Handle_t) handle, ROSEHIP_BLAS(Operation_t) transa, ROSEHIP_BLAS(Operation_t) transb, int m, int n, int k,
    const void* alpha, const void* a, ROSEHIP_DATA_TYPE a_type, int lda, const void* b, ROSEHIP_DATA_TYPE b_type, int ldb,
    const void* beta, void* c, ROSEHIP_DATA_TYPE c_type, int ldc, ROSEHIP_DATA_TYPE compute, ROSEHIP_BLAS(GemmAlgo_t) algo) {
  return ROSEHIP_BLAS(GemmEx)(handle, transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc,
                              ROSEHIP_COMPUTE_TYPE(compute), algo);
}

inline ROSEHIP_BLAS(Status_t) ROSEHIP_BLAS(GemmBatchedEx)(
    ROSEHIP_BLAS(Handle_t) handle, ROSEHIP_BLAS(Operation_t) transa, ROSEHIP_BLAS(Operation_t) transb, int m, int n, int k,
    const void* alpha, const void* const* a, ROSEHIP_DATA_TYPE a_type, int lda, const void* const* b,
    ROSEHIP_DATA_TYPE b_type, int ldb, const void* beta, void* const* c, ROSEHIP_DATA_TYPE c_type, int ldc, int count,
    ROSEHIP_DATA_TYPE compute, ROSEHIP_BLAS(GemmAlgo_t) algo) {
  return ROSEHIP_BLAS(GemmBatchedEx)(handle, transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type,
                                     ldc, count, ROSEHIP_COMPUTE_TYPE(compute), algo);
}

inline ROSEHIP_BLAS(Status_t) ROSEHIP_BLAS(GemmStridedBatchedEx)(
    ROSEHIP_BLAS(Handle_t) handle, ROSEHIP_BLAS(Operation_t) transa, ROSEHIP_BLAS(Operation_t) transb, int m, int n, int k,
    const void* alpha, const void* a, ROSEHIP_DATA_TYPE a_type, int lda, long long a_stride, const void* b,
    ROSEHIP_DATA_TYPE b_type, int ldb, long long b_stride, const void* beta, void* c, ROSEHIP_DATA_TYPE c_type, int ldc,
    long long c_stride, int count, ROSEHIP_DATA_TYPE compute, ROSEHIP_BLAS(GemmAlgo_t) algo) {
  return ROSEHIP_BLAS(GemmStridedBatchedEx)(handle, transa, transb, m, n, k, alpha, a, a_type, lda, a_stride, b, b_type, ldb,
                                            b_stride, beta, c, c_type, ldc, c_stride, count, ROSEHIP_COMPUTE_TYPE(compute), algo);
}
}

#undef ROSEHIP_BLAS
#undef ROSEHIP_COMPUTE_TYPE
#undef ROSEHIP_DATA_TYPE
