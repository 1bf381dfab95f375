// flags: -lcusparse
// Sampled products, solving for several sides, incomplete factors, sorting and sparse vectors, with CSC, wide indices and base 1.
#include <cusparse.h>

#include "common.h"

int main() {
  const cusparseOperation_t N = CUSPARSE_OPERATION_NON_TRANSPOSE, T = CUSPARSE_OPERATION_TRANSPOSE;
  const cusparseIndexType_t I = CUSPARSE_INDEX_32I, L = CUSPARSE_INDEX_64I;
  const cusparseIndexBase_t ZERO = CUSPARSE_INDEX_BASE_ZERO, ONE = CUSPARSE_INDEX_BASE_ONE;
  const cudaDataType F = CUDA_R_32F;
  float one = 1, two = 2, zero = 0;
  char* buffer = zeros<char>(1 << 22);
  size_t bytes;
  cusparseHandle_t h;
  CK(cusparseCreate(&h));
  int *offsets = array({0, 3, 5, 8, 11}), *cols = array({0, 2, 3, 1, 2, 0, 1, 2, 0, 2, 3});
  auto entries = [] { return array<float>({4, 1, 2, 2, 1, 1, 1, 8, 2, 3, 4}); };
  auto dense = [&](int rows, int count, float* values, cusparseOrder_t order) {
    cusparseDnMatDescr_t made;
    CK(cusparseCreateDnMat(&made, rows, count, order == CUSPARSE_ORDER_ROW ? count : rows, values, F, order));
    return made;
  };

  float* values = entries();
  cusparseSpMatDescr_t csr, csc;
  CK(cusparseCreateCsr(&csr, 4, 4, 11, offsets, cols, values, I, I, ZERO, F));
  auto left = dense(4, 6, noise<float>(24, 3), CUSPARSE_ORDER_ROW), right = dense(4, 6, noise<float>(24, 3), CUSPARSE_ORDER_COL);
  CK(cusparseSDDMM_bufferSize(h, N, T, &two, left, right, &one, csr, F, CUSPARSE_SDDMM_ALG_DEFAULT, &bytes));
  CK(cusparseSDDMM(h, N, T, &two, left, right, &one, csr, F, CUSPARSE_SDDMM_ALG_DEFAULT, buffer));
  show("SDDMM", values, 11);

  float* out = zeros<float>(24);
  CK(cusparseCreateCsc(&csc, 4, 4, 11, array<int64_t>({1, 4, 6, 9, 12}), array<int64_t>({1, 3, 4, 2, 3, 1, 2, 3, 1, 3, 4}), entries(), L, L, ONE, F));
  for (auto op : {N, T}) {
    CK(cusparseSpMM(h, op, N, &one, csc, right, &zero, dense(4, 6, out, CUSPARSE_ORDER_COL), F, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
    show("SpMM by CSC", out, 24);
  }

  CK(cusparseSpMatSetValues(csr, entries()));
  for (auto op : {N, T}) {
    cusparseSpSMDescr_t solver;
    auto solution = dense(4, 6, out, CUSPARSE_ORDER_ROW);
    CK(cusparseSpSM_createDescr(&solver));
    CK(cusparseSpSM_bufferSize(h, op, N, &two, csr, left, solution, F, CUSPARSE_SPSM_ALG_DEFAULT, solver, &bytes));
    CK(cusparseSpSM_analysis(h, op, N, &two, csr, left, solution, F, CUSPARSE_SPSM_ALG_DEFAULT, solver, buffer));
    CK(cusparseSpSM_solve(h, op, N, &two, csr, left, solution, F, CUSPARSE_SPSM_ALG_DEFAULT, solver));
    show("SpSM", out, 24, 5);
  }

  cusparseMatDescr_t descr;
  csrilu02Info_t lu;
  csric02Info_t cholesky;
  int size, position;
  const cusparseSolvePolicy_t policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
  CK(cusparseCreateMatDescr(&descr));
  for (float first : {4, 0}) {
    (values = entries())[0] = first;
    CK(cusparseCreateCsrilu02Info(&lu));
    CK(cusparseScsrilu02_bufferSize(h, 4, 11, descr, values, offsets, cols, lu, &size));
    CK(cusparseScsrilu02_analysis(h, 4, 11, descr, values, offsets, cols, lu, policy, buffer));
    CK(cusparseScsrilu02(h, 4, 11, descr, values, offsets, cols, lu, policy, buffer));
    int status = cusparseXcsrilu02_zeroPivot(h, lu, &position);
    printf("zero pivot: status %d at %d\n", status, position);
    if (first) show("incomplete LU", values, 11);
  }
  CK(cusparseCreateCsric02Info(&cholesky));
  CK(cusparseScsric02_bufferSize(h, 4, 11, descr, values = entries(), offsets, cols, cholesky, &size));
  CK(cusparseScsric02_analysis(h, 4, 11, descr, values, offsets, cols, cholesky, policy, buffer));
  CK(cusparseScsric02(h, 4, 11, descr, values, offsets, cols, cholesky, policy, buffer));
  show("incomplete Cholesky", values, 11);

  int *rows = array({2, 0, 1, 0, 2}), *others = array({1, 3, 0, 2, 0}), *order = array({0, 1, 2, 3, 4});
  CK(cusparseXcoosortByRow(h, 3, 4, 5, rows, others, order, buffer));
  show("sorted rows", rows, 5);
  int *jumbled = array({3, 0, 2, 2, 1}), *moved = array({0, 1, 2, 3, 4});
  CK(cusparseXcsrsort(h, 2, 4, 5, descr, offsets, jumbled, moved, buffer));
  show("sorted columns", jumbled, 5), show("from", moved, 5);

  cusparseSpVecDescr_t x;
  cusparseDnVecDescr_t y;
  float *few = array<float>({5, -1}), *all = array<float>({1, 2, 3, 4}), dot;
  CK(cusparseCreateSpVec(&x, 4, 2, array({2, 4}), few, I, ONE, F));
  CK(cusparseCreateDnVec(&y, 4, all, F));
  CK(cusparseAxpby(h, &one, x, &two, y));
  CK(cusparseSpVV(h, N, x, y, &dot, F, buffer));
  CK(cusparseGather(h, y, x));
  show("axpby", all, 4), show("dot", &dot, 1), show("gathered", few, 2);
  puts("PASSED");
}
