/* Generated from crates/libraries/maths-table/table/sparse.txt. Do not edit. */
#pragma once

ROSEHIP_BEGIN_API

typedef enum {
  HIPSPARSE_STATUS_SUCCESS = 0,
  HIPSPARSE_STATUS_NOT_INITIALIZED = 1,
  HIPSPARSE_STATUS_ALLOC_FAILED = 2,
  HIPSPARSE_STATUS_INVALID_VALUE = 3,
  HIPSPARSE_STATUS_ARCH_MISMATCH = 4,
  HIPSPARSE_STATUS_MAPPING_ERROR = 5,
  HIPSPARSE_STATUS_EXECUTION_FAILED = 6,
  HIPSPARSE_STATUS_INTERNAL_ERROR = 7,
  HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  HIPSPARSE_STATUS_ZERO_PIVOT = 9,
  HIPSPARSE_STATUS_NOT_SUPPORTED = 10,
  HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} hipsparseStatus_t;
typedef enum {
  HIPSPARSE_POINTER_MODE_HOST = 0,
  HIPSPARSE_POINTER_MODE_DEVICE = 1
} hipsparsePointerMode_t;
typedef enum {
  HIPSPARSE_ACTION_SYMBOLIC = 0,
  HIPSPARSE_ACTION_NUMERIC = 1
} hipsparseAction_t;
typedef enum {
  HIPSPARSE_MATRIX_TYPE_GENERAL = 0,
  HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} hipsparseMatrixType_t;
typedef enum {
  HIPSPARSE_FILL_MODE_LOWER = 0,
  HIPSPARSE_FILL_MODE_UPPER = 1
} hipsparseFillMode_t;
typedef enum {
  HIPSPARSE_DIAG_TYPE_NON_UNIT = 0,
  HIPSPARSE_DIAG_TYPE_UNIT = 1
} hipsparseDiagType_t;
typedef enum {
  HIPSPARSE_INDEX_BASE_ZERO = 0,
  HIPSPARSE_INDEX_BASE_ONE = 1
} hipsparseIndexBase_t;
typedef enum {
  HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,
  HIPSPARSE_OPERATION_TRANSPOSE = 1,
  HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} hipsparseOperation_t;
typedef enum {
  HIPSPARSE_DIRECTION_ROW = 0,
  HIPSPARSE_DIRECTION_COLUMN = 1
} hipsparseDirection_t;
typedef enum {
  HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} hipsparseSolvePolicy_t;
typedef enum {
  HIPSPARSE_FORMAT_CSR = 1,
  HIPSPARSE_FORMAT_CSC = 2,
  HIPSPARSE_FORMAT_COO = 3,
  HIPSPARSE_FORMAT_COO_AOS = 4,
  HIPSPARSE_FORMAT_BLOCKED_ELL = 5
} hipsparseFormat_t;
typedef enum {
  HIPSPARSE_ORDER_COL = 1,
  HIPSPARSE_ORDER_ROW = 2,
  HIPSPARSE_ORDER_COLUMN = 1
} hipsparseOrder_t;
typedef enum {
  HIPSPARSE_INDEX_16U = 1,
  HIPSPARSE_INDEX_32I = 2,
  HIPSPARSE_INDEX_64I = 3
} hipsparseIndexType_t;
typedef enum {
  HIPSPARSE_SPMAT_FILL_MODE = 0,
  HIPSPARSE_SPMAT_DIAG_TYPE = 1
} hipsparseSpMatAttribute_t;
typedef enum {
  HIPSPARSE_CSR2CSC_ALG_DEFAULT = 0,
  HIPSPARSE_CSR2CSC_ALG1 = 1,
  HIPSPARSE_CSR2CSC_ALG2 = 2
} hipsparseCsr2CscAlg_t;
typedef enum {
  HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} hipsparseSparseToDenseAlg_t;
typedef enum {
  HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} hipsparseDenseToSparseAlg_t;
typedef enum {
  HIPSPARSE_SPMV_ALG_DEFAULT = 0,
  HIPSPARSE_SPMV_COO_ALG1 = 1,
  HIPSPARSE_SPMV_CSR_ALG1 = 2,
  HIPSPARSE_SPMV_CSR_ALG2 = 3,
  HIPSPARSE_SPMV_COO_ALG2 = 4,
  HIPSPARSE_MV_ALG_DEFAULT = 0,
  HIPSPARSE_COOMV_ALG = 1,
  HIPSPARSE_CSRMV_ALG1 = 2,
  HIPSPARSE_CSRMV_ALG2 = 3
} hipsparseSpMVAlg_t;
typedef enum {
  HIPSPARSE_SPMM_ALG_DEFAULT = 0,
  HIPSPARSE_SPMM_COO_ALG1 = 1,
  HIPSPARSE_SPMM_COO_ALG2 = 2,
  HIPSPARSE_SPMM_COO_ALG3 = 3,
  HIPSPARSE_SPMM_CSR_ALG1 = 4,
  HIPSPARSE_SPMM_COO_ALG4 = 5,
  HIPSPARSE_SPMM_CSR_ALG2 = 6,
  HIPSPARSE_SPMM_CSR_ALG3 = 12,
  HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  HIPSPARSE_MM_ALG_DEFAULT = 0,
  HIPSPARSE_CSRMM_ALG1 = 4
} hipsparseSpMMAlg_t;
typedef enum {
  HIPSPARSE_SPSV_ALG_DEFAULT = 0
} hipsparseSpSVAlg_t;
typedef enum {
  HIPSPARSE_SPSM_ALG_DEFAULT = 0
} hipsparseSpSMAlg_t;
typedef enum {
  HIPSPARSE_SDDMM_ALG_DEFAULT = 0
} hipsparseSDDMMAlg_t;
typedef enum {
  HIPSPARSE_SPGEMM_DEFAULT = 0,
  HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC = 1,
  HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2,
  HIPSPARSE_SPGEMM_ALG1 = 3,
  HIPSPARSE_SPGEMM_ALG2 = 4,
  HIPSPARSE_SPGEMM_ALG3 = 5
} hipsparseSpGEMMAlg_t;
typedef void* hipsparseHandle_t;
typedef struct hipsparseMatDescr* hipsparseMatDescr_t;
typedef struct hipsparseSpVecDescr* hipsparseSpVecDescr_t;
typedef struct hipsparseDnVecDescr* hipsparseDnVecDescr_t;
typedef struct hipsparseSpMatDescr* hipsparseSpMatDescr_t;
typedef struct hipsparseDnMatDescr* hipsparseDnMatDescr_t;
typedef const struct hipsparseSpVecDescr* hipsparseConstSpVecDescr_t;
typedef const struct hipsparseDnVecDescr* hipsparseConstDnVecDescr_t;
typedef const struct hipsparseSpMatDescr* hipsparseConstSpMatDescr_t;
typedef const struct hipsparseDnMatDescr* hipsparseConstDnMatDescr_t;
typedef struct hipsparseSpSVDescr* hipsparseSpSVDescr_t;
typedef struct hipsparseSpSMDescr* hipsparseSpSMDescr_t;
typedef struct hipsparseSpGEMMDescr* hipsparseSpGEMMDescr_t;
typedef struct csrilu02Info* csrilu02Info_t;
typedef struct csric02Info* csric02Info_t;
hipsparseStatus_t hipsparseCreate(hipsparseHandle_t* handle);
hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle);
hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t stream);
hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t* stream);
hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t pointerMode);
hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t* pointerMode);
hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int* version);
const char* hipsparseGetErrorName(hipsparseStatus_t status);
const char* hipsparseGetErrorString(hipsparseStatus_t status);
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t* descr);
hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descr);
hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descr, hipsparseMatrixType_t matrixType);
hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descr, hipsparseFillMode_t fill_mode);
hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descr, hipsparseDiagType_t diag_type);
hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descr, hipsparseIndexBase_t base);
hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t descr);
hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t descr);
hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t descr);
hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t descr);
hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t* vector, int64_t size, int64_t nnz, void* indices, void* values, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t* vector, int64_t size, int64_t nnz, const void* indices, const void* values, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t vector, int64_t* size, int64_t* nnz, void** indices, void** values, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t vector, int64_t* size, int64_t* nnz, const void** indices, const void** values, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t vector, void** values);
hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t vector, const void** values);
hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t vector, hipsparseIndexBase_t* base);
hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t vector, void* values);
hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t vector);
hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t* vector, int64_t size, void* values, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t* vector, int64_t size, const void* values, hipDataType valueType);
hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t vector, int64_t* size, void** values, hipDataType* valueType);
hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t vector, int64_t* size, const void** values, hipDataType* valueType);
hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t vector, void** values);
hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t vector, const void** values);
hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t vector, void* values);
hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t vector);
hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t ld, void* values, hipDataType valueType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t ld, const void* values, hipDataType valueType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* ld, void** values, hipDataType* valueType, hipsparseOrder_t* order);
hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, hipDataType* valueType, hipsparseOrder_t* order);
hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t matrix, void** values);
hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t matrix, const void** values);
hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t matrix, void* values);
hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t matrix, int batchCount, int64_t batchStride);
hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t matrix, int* batchCount, int64_t* batchStride);
hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t matrix);
hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, void* offsets, void* indices, void* values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, const void* offsets, const void* indices, const void* values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, void* offsets, void* indices, void* values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, const void* offsets, const void* indices, const void* values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, void* rowIndices, void* indices, void* values, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, const void* rowIndices, const void* indices, const void* values, hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType valueType);
hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, void** offsets, void** indices, void** values, hipsparseIndexType_t* offsetType, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, const void** offsets, const void** indices, const void** values, hipsparseIndexType_t* offsetType, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, void** offsets, void** indices, void** values, hipsparseIndexType_t* offsetType, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, const void** offsets, const void** indices, const void** values, hipsparseIndexType_t* offsetType, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, void** rowIndices, void** indices, void** values, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, const void** rowIndices, const void** indices, const void** values, hipsparseIndexType_t* indexType, hipsparseIndexBase_t* base, hipDataType* valueType);
hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t matrix, void* offsets, void* indices, void* values);
hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t matrix, void* offsets, void* indices, void* values);
hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t matrix, void* rowIndices, void* indices, void* values);
hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t matrix, int batchCount, int64_t offsetsStride, int64_t batchStride);
hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t matrix, int batchCount, int64_t batchStride);
hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t matrix, int* batchCount);
hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t matrix, hipsparseFormat_t* format);
hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t matrix, hipsparseIndexBase_t* base);
hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz);
hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t matrix, void** values);
hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t matrix, const void** values);
hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t matrix, void* values);
hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t matrix, hipsparseSpMatAttribute_t attribute, const void* value, size_t bytes);
hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t matrix, hipsparseSpMatAttribute_t attribute, void* value, size_t bytes);
hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t matrix);
hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t* solver);
hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t solver);
hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t* solver);
hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t solver);
hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t* product);
hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t product);
hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t* info);
hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info);
hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t* info);
hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info);
hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void* alpha, hipsparseConstSpVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY);
hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY, hipsparseSpVecDescr_t vecX);
hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY);
hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, const void* result, hipDataType computeType, size_t* bufferSize);
hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY, void* result, hipDataType computeType, void* buffer);
hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, size_t* bufferSize);
hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void* beta, hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, size_t* bufferSize);
hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t solver, size_t* bufferSize);
hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t solver, void* buffer);
hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t solver);
hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t solver, size_t* bufferSize);
hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t solver, void* buffer);
hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t solver, void* buffer);
hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, size_t* bufferSize);
hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA, hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, size_t* bufferSize);
hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA, hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, size_t* bufferSize);
hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t product, size_t* bufferSize, void* buffer);
hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t product, size_t* bufferSize, void* buffer);
hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void* alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void* beta, hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t product);
hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int* offsets, int nnz, int m, int* rowIndices, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int* rowIndices, int nnz, int m, int* offsets, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* indices, void* newValues, int* newOffsets, int* newIndices, hipDataType valueType, hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t alg, size_t* bufferSize);
hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* indices, void* newValues, int* newOffsets, int* newIndices, hipDataType valueType, hipsparseAction_t action, hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t alg, void* buffer);
hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int nnz, int* permutation);
hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* offsets, const int* indices, size_t* bufferSize);
hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* offsets, const int* indices, size_t* bufferSize);
hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int* offsets, const int* indices, size_t* bufferSize);
hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz, hipsparseMatDescr_t descr, const int* offsets, int* indices, int* permutation, void* buffer);
hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int n, int m, int nnz, hipsparseMatDescr_t descr, const int* offsets, int* indices, int* permutation, void* buffer);
hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int* major, int* minor, int* permutation, void* buffer);
hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz, int* minor, int* major, int* permutation, void* buffer);
hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t descr, const float* A, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t descr, const double* A, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t descr, const hipComplex* A, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t descr, const hipDoubleComplex* A, int lda, int* counts, int* total);
hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipDoubleComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const float* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const double* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const hipComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const hipDoubleComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipDoubleComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info, int* position);
hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipComplex* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipDoubleComplex* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const float* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const double* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const hipComplex* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, const hipDoubleComplex* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipComplex* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descr, hipDoubleComplex* values, const int* offsets, const int* indices, csric02Info_t info, hipsparseSolvePolicy_t policy, void* buffer);
hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info, int* position);

/* These link, and say that they are not supported. */
hipsparseStatus_t hipsparseBlockedEllGet(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseConstBlockedEllGet(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCooAoSGet(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCopyMatDescr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateBlockedEll(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateBsric02Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateBsrilu02Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateBsrsm2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateBsrsv2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateColorInfo(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateConstBlockedEll(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateCooAoS(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateCsrgemm2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateCsrsm2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateCsrsv2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateCsru2csrInfo(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreateHybMat(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCreatePruneInfo(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyBsric02Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyBsrilu02Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyBsrsm2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyBsrsv2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyColorInfo(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyCsrgemm2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyCsrsm2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyCsrsv2Info(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyCsru2csrInfo(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyHybMat(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDestroyPruneInfo(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseGetGitRevision(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseRot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpGEMMreuse_compute(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpGEMMreuse_copy(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpGEMMreuse_nnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpMatSetStridedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXbsric02_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsr2bsrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsr2gebsrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsrgeam2Nnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsrgeamNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsrgemm2Nnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsrgemmNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseXgebsr2gebsrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCaxpyi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDaxpyi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSaxpyi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZaxpyi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsric02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsric02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsric02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsric02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrilu02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrilu02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrilu02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrilu02(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCbsrxmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDbsrxmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSbsrxmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZbsrxmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsc2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsc2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsc2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsc2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2bsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2bsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2bsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2bsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2csru(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2csru(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2csru(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2csru(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2dense(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsr2hyb(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsr2hyb(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsr2hyb(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsr2hyb(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrcolor(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrcolor(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrcolor(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrcolor(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrgeam(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrgeam(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrgeam(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrgeam(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrgeam2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrgeam2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrgeam2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrgeam2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrgemm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrgemm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrgemm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrgemm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrgemm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrgemm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrgemm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrgemm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrmm(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrmm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrmm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrmm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrmm2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsru2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsru2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsru2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsru2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCcsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDcsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseScsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZcsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCdense2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDdense2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSdense2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZdense2csc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCdense2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDdense2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSdense2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZdense2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCdoti(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDdoti(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSdoti(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZdoti(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgemmi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgemmi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgemmi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgemmi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgemvi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgemvi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgemvi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgemvi(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgthr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgthr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgthr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgthr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgthrz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgthrz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgthrz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgthrz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsv2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsv2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsv2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsv2(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseChyb2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDhyb2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseShyb2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZhyb2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseChybmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDhybmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseShybmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZhybmv(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCnnz_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDnnz_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSnnz_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZnnz_compress(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCsctr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDsctr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSsctr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZsctr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseCdotci(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseZdotci(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csr(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csrNnz(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDpruneDense2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSpruneDense2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseDroti(ROSEHIP_ANY_ARGUMENTS);
hipsparseStatus_t hipsparseSroti(ROSEHIP_ANY_ARGUMENTS);

ROSEHIP_END_API
