// The maths libraries beside OpenBLAS and FFTW, on the same cores in one run. A ratio above 1 means that ours is faster.
// An argument chooses the rows whose names contain it.
#include <cblas.h>
#include <cublas_v2.h>
#include <cufft.h>
#include <fftw3.h>
#include <sched.h>
#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <functional>
#include <string>
#include <thread>
#include <vector>

using Work = std::function<void()>;
using Clock = std::chrono::steady_clock;

static std::string wanted;
static cublasHandle_t blas;
static void *a, *b, *c;

static void must(int status) {
  if (status) printf("status %d\n", status), exit(1);
}

static double best_seconds(const Work& work) {
  // The other's idle threads spin for a while.
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
  double best = 1e9;
  for (auto end = Clock::now() + std::chrono::milliseconds(150); Clock::now() < end;) {
    auto start = Clock::now();
    work();
    best = std::min(best, std::chrono::duration<double>(Clock::now() - start).count());
  }
  return best;
}

static Work waited(Work work) {
  return [=] { work(), must(cudaDeviceSynchronize()); };
}

static bool is_wanted(const std::string& name) { return name.find(wanted) != std::string::npos; }

static void compare(const std::string& name, const Work& ours, const char* peer, const Work& theirs) {
  if (!is_wanted(name)) return;
  double own = 1e9, other = 1e9;
  for (int round = 0; round < 3; round++) own = std::min(own, best_seconds(ours)), other = std::min(other, best_seconds(theirs));
  printf("%-28s %10.3f ms  %-9s %10.3f ms  ratio %.2f\n", name.c_str(), own * 1e3, peer, other * 1e3, other / own);
  fflush(stdout);
}

static Work gemm(int n, cudaDataType type) {
  return waited([=] {
    const float single[] = {1, 0};
    const double wide[] = {1, 0};
    const bool is_wide = type == CUDA_R_64F;
    must(cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, is_wide ? (void*)wide : single, a, type, n, b, type, n,
                      is_wide ? (void*)(wide + 1) : single + 1, c, type, n, is_wide ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  });
}

static void fft(std::vector<int> n, int batch, cufftType type, int cores) {
  std::string name = type == CUFFT_R2C ? "fft r2c " : type == CUFFT_C2C ? "fft c2c " : "fft z2z ";
  int size = 1, rank = n.size();
  for (int length : n) name += (size > 1 ? "x" : "") + std::to_string(length), size *= length;
  if (!is_wanted(name += " *" + std::to_string(batch))) return;
  cufftHandle plan;
  must(cufftPlanMany(&plan, rank, n.data(), nullptr, 1, 0, nullptr, 1, 0, type, batch));
  Work ours = waited([=] { must(cufftXtExec(plan, a, c, CUFFT_FORWARD)); });
  fftw_plan_with_nthreads(cores), fftwf_plan_with_nthreads(cores);
  if (type == CUFFT_Z2Z) {
    fftw_plan peer = fftw_plan_many_dft(rank, n.data(), batch, (fftw_complex*)b, nullptr, 1, size, (fftw_complex*)c, nullptr, 1, size, -1, FFTW_MEASURE);
    return compare(name, ours, "FFTW", [=] { fftw_execute(peer); });
  }
  auto *in = (fftwf_complex*)b, *out = (fftwf_complex*)c;
  fftwf_plan peer = type == CUFFT_C2C ? fftwf_plan_many_dft(rank, n.data(), batch, in, nullptr, 1, size, out, nullptr, 1, size, -1, FFTW_MEASURE)
                                      : fftwf_plan_many_dft_r2c(rank, n.data(), batch, (float*)b, nullptr, 1, size, out, nullptr, 1,
                                                                size / n.back() * (n.back() / 2 + 1), FFTW_MEASURE);
  compare(name, ours, "FFTW", [=] { fftwf_execute(peer); });
}

static long peak_mebibytes() {
  rusage usage;
  return getrusage(RUSAGE_SELF, &usage), usage.ru_maxrss >> 10;
}

int main(int count, char** arguments) {
  wanted = count > 1 ? arguments[1] : "";
  cpu_set_t allowed;
  sched_getaffinity(0, sizeof allowed, &allowed);
  must(cublasCreate(&blas));
  // These bytes are an ordinary number in every type.
  for (void** each : {&a, &b, &c}) must(cudaMallocManaged(each, 128 << 20)), must(cudaMemset(*each, 0x3c, 128 << 20));
  must(cudaDeviceSynchronize());

  if (is_wanted("scratch")) {
    const long before = peak_mebibytes();
    gemm(4096, CUDA_R_16BF)();
    printf("scratch of bf16 gemm 4096: %ld MiB\n", peak_mebibytes() - before);
  }
  if (is_wanted("tiny")) {
    const float one = 1;
    Work call = [&] { must(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 4, 4, 4, &one, (float*)a, 4, (float*)b, 4, &one, (float*)c, 4)); };
    printf("tiny sgemm: %.2f us in a row, %.2f us with a wait\n", best_seconds(waited([&] { for (int i = 0; i < 1000; i++) call(); })) * 1e3,
           best_seconds(waited(call)) * 1e6);
  }
  for (int n = 256; n <= 4096; n *= 2) {
    const std::string size = std::to_string(n);
    compare("sgemm " + size, gemm(n, CUDA_R_32F), "OpenBLAS", [=] {
      cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, (float*)a, n, (float*)b, n, 0, (float*)c, n);
    });
    compare("dgemm " + size, gemm(n, CUDA_R_64F), "OpenBLAS", [=] {
      cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, (double*)a, n, (double*)b, n, 0, (double*)c, n);
    });
    compare("f16 gemm " + size, gemm(n, CUDA_R_16F), "our sgemm", gemm(n, CUDA_R_32F));
    compare("bf16 gemm " + size, gemm(n, CUDA_R_16BF), "our sgemm", gemm(n, CUDA_R_32F));
  }

  // FFTW runs on `b`, which its planner clears. Neither's speed depends on the values.
  fftw_init_threads(), fftwf_init_threads();
  fftw_set_timelimit(3), fftwf_set_timelimit(3);
  const std::pair<std::vector<int>, int> shapes[] = {{{64}, 4096}, {{1024}, 256}, {{1000}, 256}, {{1009}, 256},   {{1 << 16}, 4},
                                                     {{1 << 20}, 1}, {{256, 256}, 1}, {{1024, 1024}, 1}, {{128, 128, 128}, 1}};
  for (auto& [n, batch] : shapes) for (cufftType type : {CUFFT_C2C, CUFFT_R2C, CUFFT_Z2Z}) fft(n, batch, type, CPU_COUNT(&allowed));
}
