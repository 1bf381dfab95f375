/* Generated from crates/libraries/maths-table/table/sparse.txt. Do not edit. */
#pragma once

ROSEHIP_BEGIN_API

typedef enum {
  CUSPARSE_STATUS_SUCCESS = 0,
  CUSPARSE_STATUS_NOT_INITIALIZED = 1,
  CUSPARSE_STATUS_ALLOC_FAILED = 2,
  CUSPARSE_STATUS_INVALID_VALUE = 3,
  CUSPARSE_STATUS_ARCH_MISMATCH = 4,
  CUSPARSE_STATUS_MAPPING_ERROR = 5,
  CUSPARSE_STATUS_EXECUTION_FAILED = 6,
  CUSPARSE_STATUS_INTERNAL_ERROR = 7,
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSPARSE_STATUS_ZERO_PIVOT = 9,
  CUSPARSE_STATUS_NOT_SUPPORTED = 10,
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} cusparseStatus_t;
typedef enum {
  CUSPARSE_POINTER_MODE_HOST = 0,
  CUSPARSE_POINTER_MODE_DEVICE = 1
} cusparsePointerMode_t;
typedef enum {
  CUSPARSE_ACTION_SYMBOLIC = 0,
  CUSPARSE_ACTION_NUMERIC = 1
} cusparseAction_t;
typedef enum {
  CUSPARSE_MATRIX_TYPE_GENERAL = 0,
  CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} cusparseMatrixType_t;
typedef enum {
  CUSPARSE_FILL_MODE_LOWER = 0,
  CUSPARSE_FILL_MODE_UPPER = 1
} cusparseFillMode_t;
typedef enum {
  CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
  CUSPARSE_DIAG_TYPE_UNIT = 1
} cusparseDiagType_t;
typedef enum {
  CUSPARSE_INDEX_BASE_ZERO = 0,
  CUSPARSE_INDEX_BASE_ONE = 1
} cusparseIndexBase_t;
typedef enum {
  CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
  CUSPARSE_OPERATION_TRANSPOSE = 1,
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} cusparseOperation_t;
typedef enum {
  CUSPARSE_DIRECTION_ROW = 0,
  CUSPARSE_DIRECTION_COLUMN = 1
} cusparseDirection_t;
typedef enum {
  CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1
} cusparseSolvePolicy_t;
typedef enum {
  CUSPARSE_FORMAT_CSR = 1,
  CUSPARSE_FORMAT_CSC = 2,
  CUSPARSE_FORMAT_COO = 3,
  CUSPARSE_FORMAT_BLOCKED_ELL = 5,
  CUSPARSE_FORMAT_BSR = 6,
  CUSPARSE_FORMAT_SLICED_ELLPACK = 7
} cusparseFormat_t;
typedef enum {
  CUSPARSE_ORDER_COL = 1,
  CUSPARSE_ORDER_ROW = 2
} cusparseOrder_t;
typedef enum {
  CUSPARSE_INDEX_16U = 1,
  CUSPARSE_INDEX_32I = 2,
  CUSPARSE_INDEX_64I = 3
} cusparseIndexType_t;
typedef enum {
  CUSPARSE_SPMAT_FILL_MODE = 0,
  CUSPARSE_SPMAT_DIAG_TYPE = 1
} cusparseSpMatAttribute_t;
typedef enum {
  CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
  CUSPARSE_CSR2CSC_ALG1 = 1
} cusparseCsr2CscAlg_t;
typedef enum {
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
} cusparseSparseToDenseAlg_t;
typedef enum {
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
} cusparseDenseToSparseAlg_t;
typedef enum {
  CUSPARSE_SPMV_ALG_DEFAULT = 0,
  CUSPARSE_SPMV_COO_ALG1 = 1,
  CUSPARSE_SPMV_CSR_ALG1 = 2,
  CUSPARSE_SPMV_CSR_ALG2 = 3,
  CUSPARSE_SPMV_COO_ALG2 = 4,
  CUSPARSE_SPMV_SELL_ALG1 = 5,
  CUSPARSE_MV_ALG_DEFAULT = 0,
  CUSPARSE_COOMV_ALG = 1,
  CUSPARSE_CSRMV_ALG1 = 2,
  CUSPARSE_CSRMV_ALG2 = 3
} cusparseSpMVAlg_t;
typedef enum {
  CUSPARSE_SPMM_ALG_DEFAULT = 0,
  CUSPARSE_SPMM_COO_ALG1 = 1,
  CUSPARSE_SPMM_COO_ALG2 = 2,
  CUSPARSE_SPMM_COO_ALG3 = 3,
  CUSPARSE_SPMM_CSR_ALG1 = 4,
  CUSPARSE_SPMM_COO_ALG4 = 5,
  CUSPARSE_SPMM_CSR_ALG2 = 6,
  CUSPARSE_SPMM_CSR_ALG3 = 12,
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  CUSPARSE_MM_ALG_DEFAULT = 0,
  CUSPARSE_CSRMM_ALG1 = 4
} cusparseSpMMAlg_t;
typedef enum {
  CUSPARSE_SPSV_ALG_DEFAULT = 0
} cusparseSpSVAlg_t;
typedef enum {
  CUSPARSE_SPSM_ALG_DEFAULT = 0
} cusparseSpSMAlg_t;
typedef enum {
  CUSPARSE_SDDMM_ALG_DEFAULT = 0
} cusparseSDDMMAlg_t;
typedef enum {
  CUSPARSE_SPGEMM_DEFAULT = 0,
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  CUSPARSE_SPGEMM_ALG1 = 3,
  CUSPARSE_SPGEMM_ALG2 = 4,
  CUSPARSE_SPGEMM_ALG3 = 5
} cusparseSpGEMMAlg_t;
typedef struct cusparseContext* cusparseHandle_t;
typedef struct cusparseMatDescr* cusparseMatDescr_t;
typedef struct cusparseSpVecDescr* cusparseSpVecDescr_t;
typedef struct cusparseDnVecDescr* cusparseDnVecDescr_t;
typedef struct cusparseSpMatDescr* cusparseSpMatDescr_t;
typedef struct cusparseDnMatDescr* cusparseDnMatDescr_t;
typedef const struct cusparseSpVecDescr* cusparseConstSpVecDescr_t;
typedef const struct cusparseDnVecDescr* cusparseConstDnVecDescr_t;
typedef const struct cusparseSpMatDescr* cusparseConstSpMatDescr_t;
typedef const struct cusparseDnMatDescr* cusparseConstDnMatDescr_t;
typedef struct cusparseSpSVDescr* cusparseSpSVDescr_t;
typedef struct cusparseSpSMDescr* cusparseSpSMDescr_t;
typedef struct cusparseSpGEMMDescr* cusparseSpGEMMDescr_t;
typedef struct csrilu02Info* csrilu02Info_t;
typedef struct csric02Info* csric02Info_t;
cusparseStatus_t cusparseCreate(cusparseHandle_t* handle);
cusparseStatus_t cusparseDestroy(cusparseHandle_t handle);
cusparseStatus_t cusparseSetStream(cusparseHandle_t handle, cudaStream_t stream);
cusparseStatus_t cusparseGetStream(cusparseHandle_t handle, cudaStream_t* stream);
cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t pointerMode);
cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t* pointerMode);
cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int* version);
cusparseStatus_t cusparseGetProperty(libraryPropertyType type, int* value);
const char* cusparseGetErrorName(cusparseStatus_t status);
const char* cusparseGetErrorString(cusparseStatus_t status);
cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t* descr);
cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t descr);
cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t descr, cusparseMatrixType_t matrixType);
cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t descr, cusparseFillMode_t fill_mode);
cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t descr, cusparseDiagType_t diag_type);
cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t descr, cusparseIndexBase_t base);
cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t descr);
cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t descr);
cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t descr);
cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t descr);
cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t* vector, int64_t size, int64_t nnz, void* indices, void* values, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t* vector, int64_t size, int64_t nnz, const void* indices, const void* values, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t vector, int64_t* size, int64_t* nnz, void** indices, void** values, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t vector, int64_t* size, int64_t* nnz, const void** indices, const void** values, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t vector, void** values);
cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t vector, const void** values);
cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t vector, cusparseIndexBase_t* base);
cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t vector, void* values);
cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t vector);
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t* vector, int64_t size, void* values, cudaDataType valueType);
cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t* vector, int64_t size, const void* values, cudaDataType valueType);
cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t vector, int64_t* size, void** values, cudaDataType* valueType);
cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t vector, int64_t* size, const void** values, cudaDataType* valueType);
cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t vector, void** values);
cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t vector, const void** values);
cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t vector, void* values);
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t vector);
cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t ld, void* values, cudaDataType valueType, cusparseOrder_t order);
cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t ld, const void* values, cudaDataType valueType, cusparseOrder_t order);
cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* ld, void** values, cudaDataType* valueType, cusparseOrder_t* order);
cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* ld, const void** values, cudaDataType* valueType, cusparseOrder_t* order);
cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t matrix, void** values);
cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t matrix, const void** values);
cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t matrix, void* values);
cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t matrix, int batchCount, int64_t batchStride);
cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t matrix, int* batchCount, int64_t* batchStride);
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t matrix);
cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, void* offsets, void* indices, void* values, cusparseIndexType_t offsetType, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, const void* offsets, const void* indices, const void* values, cusparseIndexType_t offsetType, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, void* offsets, void* indices, void* values, cusparseIndexType_t offsetType, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, const void* offsets, const void* indices, const void* values, cusparseIndexType_t offsetType, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, void* rowIndices, void* indices, void* values, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t* matrix, int64_t rows, int64_t cols, int64_t nnz, const void* rowIndices, const void* indices, const void* values, cusparseIndexType_t indexType, cusparseIndexBase_t base, cudaDataType valueType);
cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, void** offsets, void** indices, void** values, cusparseIndexType_t* offsetType, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, const void** offsets, const void** indices, const void** values, cusparseIndexType_t* offsetType, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, void** offsets, void** indices, void** values, cusparseIndexType_t* offsetType, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, const void** offsets, const void** indices, const void** values, cusparseIndexType_t* offsetType, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, void** rowIndices, void** indices, void** values, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz, const void** rowIndices, const void** indices, const void** values, cusparseIndexType_t* indexType, cusparseIndexBase_t* base, cudaDataType* valueType);
cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t matrix, void* offsets, void* indices, void* values);
cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t matrix, void* offsets, void* indices, void* values);
cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t matrix, void* rowIndices, void* indices, void* values);
cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t matrix, int batchCount, int64_t offsetsStride, int64_t batchStride);
cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t matrix, int batchCount, int64_t batchStride);
cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t matrix, int* batchCount);
cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t matrix, cusparseFormat_t* format);
cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t matrix, cusparseIndexBase_t* base);
cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t matrix, int64_t* rows, int64_t* cols, int64_t* nnz);
cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t matrix, void** values);
cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t matrix, const void** values);
cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t matrix, void* values);
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t matrix, cusparseSpMatAttribute_t attribute, const void* value, size_t bytes);
cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t matrix, cusparseSpMatAttribute_t attribute, void* value, size_t bytes);
cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t matrix);
cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t* solver);
cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t solver);
cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t* solver);
cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t solver);
cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t* product);
cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t product);
cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t* info);
cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t info);
cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t* info);
cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t info);
cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void* alpha, cusparseConstSpVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY);
cusparseStatus_t cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY, cusparseSpVecDescr_t vecX);
cusparseStatus_t cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t vecX, cusparseDnVecDescr_t vecY);
cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, const void* result, cudaDataType computeType, size_t* bufferSize);
cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t opA, cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, void* result, cudaDataType computeType, void* buffer);
cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, size_t* bufferSize);
cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* buffer);
cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void* beta, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void* buffer);
cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, size_t* bufferSize);
cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* buffer);
cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void* buffer);
cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t solver, size_t* bufferSize);
cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t solver, void* buffer);
cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t opA, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t alg, cusparseSpSVDescr_t solver);
cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t solver, size_t* bufferSize);
cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t solver, void* buffer);
cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t solver);
cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, size_t* bufferSize);
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA, cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, void* buffer);
cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, size_t* bufferSize);
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* buffer);
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA, cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void* buffer);
cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, size_t* bufferSize);
cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* buffer);
cusparseStatus_t cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void* buffer);
cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t product, size_t* bufferSize, void* buffer);
cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t product, float chunkFraction, size_t* bufferSize, void* buffer, size_t* computeBufferSize);
cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t product, size_t* bufferSize, void* buffer);
cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void* alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, const void* beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t product);
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int* offsets, int nnz, int m, int* rowIndices, cusparseIndexBase_t base);
cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int* rowIndices, int nnz, int m, int* offsets, cusparseIndexBase_t base);
cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* indices, void* newValues, int* newOffsets, int* newIndices, cudaDataType valueType, cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t alg, size_t* bufferSize);
cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnz, const void* values, const int* offsets, const int* indices, void* newValues, int* newOffsets, int* newIndices, cudaDataType valueType, cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t alg, void* buffer);
cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle, int nnz, int* permutation);
cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* offsets, const int* indices, size_t* bufferSize);
cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* offsets, const int* indices, size_t* bufferSize);
cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int* offsets, const int* indices, size_t* bufferSize);
cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descr, const int* offsets, int* indices, int* permutation, void* buffer);
cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int n, int m, int nnz, cusparseMatDescr_t descr, const int* offsets, int* indices, int* permutation, void* buffer);
cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnz, int* major, int* minor, int* permutation, void* buffer);
cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnz, int* minor, int* major, int* permutation, void* buffer);
cusparseStatus_t cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t descr, const float* A, int lda, int* counts, int* total);
cusparseStatus_t cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t descr, const double* A, int lda, int* counts, int* total);
cusparseStatus_t cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t descr, const cuComplex* A, int lda, int* counts, int* total);
cusparseStatus_t cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t direction, int m, int n, cusparseMatDescr_t descr, const cuDoubleComplex* A, int lda, int* counts, int* total);
cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuDoubleComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, int* bufferSize);
cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const float* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const double* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const cuComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const cuDoubleComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseScsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuDoubleComplex* values, const int* offsets, const int* indices, csrilu02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int* position);
cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuComplex* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuDoubleComplex* values, const int* offsets, const int* indices, csric02Info_t info, int* bufferSize);
cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const float* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const double* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const cuComplex* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, const cuDoubleComplex* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseScsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, float* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseDcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, double* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseCcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuComplex* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseZcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descr, cuDoubleComplex* values, const int* offsets, const int* indices, csric02Info_t info, cusparseSolvePolicy_t policy, void* buffer);
cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int* position);

/* These link, and say that they are not supported. */
cusparseStatus_t cusparseBlockedEllGet(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseBsrSetStridedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseConstBlockedEllGet(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateBlockedEll(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateBsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateBsric02Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateBsrilu02Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateBsrsm2Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateBsrsv2Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateColorInfo(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateConstBlockedEll(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateConstBsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateConstSlicedEll(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateCsru2csrInfo(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreatePruneInfo(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCreateSlicedEll(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyBsric02Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyBsrilu02Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyBsrsm2Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyBsrsv2Info(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyColorInfo(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyCsru2csrInfo(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDestroyPruneInfo(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseLoggerForceDisable(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseLoggerOpenFile(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseLoggerSetCallback(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseLoggerSetFile(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseLoggerSetLevel(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseLoggerSetMask(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseRot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpGEMM_getNumProducts(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpGEMMreuse_compute(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpGEMMreuse_copy(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpGEMMreuse_nnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpGEMMreuse_workEstimation(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpMMOp(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpMMOp_createPlan(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpMMOp_destroyPlan(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpSM_updateMatrix(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpSV_updateMatrix(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXbsric02_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXbsrilu02_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXbsrsm2_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXbsrsv2_zeroPivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXcsr2bsrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXcsr2gebsrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXcsrgeam2Nnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXgebsr2gebsrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseXgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsric02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsric02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsric02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsric02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsric02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsric02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrilu02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrilu02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrilu02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrilu02(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrilu02_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrilu02_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrmm(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrmm(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrmm(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrmm(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsm2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsm2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsm2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsm2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsv2_analysis(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsv2_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrsv2_solve(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCbsrxmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDbsrxmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSbsrxmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZbsrxmv(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsr2bsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsr2bsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsr2bsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsr2bsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsr2csr_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsr2csru(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsr2csru(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsr2csru(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsr2csru(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsrcolor(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsrcolor(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsrcolor(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsrcolor(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsrgeam2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsrgeam2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsrgeam2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsrgeam2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsric02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsrilu02_numericBoost(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsru2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsru2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsru2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsru2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCcsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDcsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseScsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZcsru2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2gebsc(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2gebsc_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2gebsc_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2gebsc_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2gebsc_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2gebsc_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2gebsr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2gebsr_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgebsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgebsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgebsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgebsr2gebsr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgemvi(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgemvi(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgemvi(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgemvi(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgemvi_bufferSize(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgpsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgpsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsv2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsv2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsv2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsv2(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsv2StridedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsv2_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsv2_nopivot(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsvInterleavedBatch(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZgtsvInterleavedBatch_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseCnnz_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDnnz_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSnnz_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseZnnz_compress(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneCsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneCsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneCsr2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneCsr2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneCsr2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneCsr2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneCsr2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneCsr2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneCsr2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneCsr2csrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneCsr2csrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneCsr2csrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneCsr2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneCsr2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneCsr2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneCsr2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneCsr2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneCsr2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneDense2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneDense2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneDense2csr(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneDense2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneDense2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneDense2csrByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneDense2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneDense2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneDense2csrByPercentage_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneDense2csrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneDense2csrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneDense2csrNnz(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneDense2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneDense2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneDense2csrNnzByPercentage(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseDpruneDense2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseHpruneDense2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);
cusparseStatus_t cusparseSpruneDense2csr_bufferSizeExt(ROSEHIP_ANY_ARGUMENTS);

ROSEHIP_END_API
