// flags: -lcublas -ldl
// Every standard routine, in every type, gives what the reference BLAS gives on random shapes, steps and options.
#include <cublas_v2.h>
#include <dlfcn.h>
#include <glob.h>

#include <complex>
#include <cstring>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "common.h"

using std::string;

// The types, the name with `?` for a type's letter, and the parameters. `r` marks a real scalar, and `=` the result.
const char* ROUTINES[] = {
    "sdcz ?scal n alpha x incx", "c csscal n ralpha x incx", "z zdscal n ralpha x incx", "sdcz ?axpy n alpha x incx y incy",
    "sdcz ?copy n x incx y incy", "sdcz ?swap n x incx y incy", "sd ?rot n x incx y incy alpha beta",
    "c csrot n x incx y incy ralpha rbeta", "z zdrot n x incx y incy ralpha rbeta", "sd ?rotm n x incx y incy param",
    "sd ?rotg A B C x", "cz ?rotg A B C x", "sd ?rotmg A B C x y",
    "sd ?dot n x incx y incy =T", "cz ?dotu n x incx y incy =T", "cz ?dotc n x incx y incy =T",
    "sd ?nrm2 n x step =R", "c scnrm2 n x step =R", "z dznrm2 n x step =R", "sd ?asum n x step =R", "c scasum n x step =R",
    "z dzasum n x step =R", "sdcz i?amax n x step =I",
    "sdcz ?gemv trans m n alpha A ld x incx beta y incy", "sdcz ?gbmv trans m n kl k alpha A ld x incx beta y incy",
    "sd ?symv uplo n alpha A ld x incx beta y incy", "cz ?hemv uplo n alpha A ld x incx beta y incy",
    "sd ?sbmv uplo n k alpha A ld x incx beta y incy", "cz ?hbmv uplo n k alpha A ld x incx beta y incy",
    "sd ?spmv uplo n alpha A x incx beta y incy", "cz ?hpmv uplo n alpha A x incx beta y incy",
    "sdcz ?trmv uplo trans diag n A ld x incx", "sdcz ?tbmv uplo trans diag n k A ld x incx", "sdcz ?tpmv uplo trans diag n A x incx",
    "sdcz ?trsv uplo trans diag n A ld x incx", "sdcz ?tbsv uplo trans diag n k A ld x incx", "sdcz ?tpsv uplo trans diag n A x incx",
    "sd ?ger m n alpha x incx y incy A ld", "cz ?geru m n alpha x incx y incy A ld", "cz ?gerc m n alpha x incx y incy A ld",
    "sd ?syr uplo n alpha x incx A ld", "cz ?her uplo n ralpha x incx A ld", "sd ?spr uplo n alpha x incx A",
    "cz ?hpr uplo n ralpha x incx A", "sd ?syr2 uplo n alpha x incx y incy A ld", "cz ?her2 uplo n alpha x incx y incy A ld",
    "sd ?spr2 uplo n alpha x incx y incy A", "cz ?hpr2 uplo n alpha x incx y incy A",
    "sdcz ?gemm trans transb m n k alpha A ld B ld beta C ld", "sdcz ?symm side uplo m n alpha A ld B ld beta C ld",
    "cz ?hemm side uplo m n alpha A ld B ld beta C ld", "sdcz ?syrk uplo NT n k alpha A ld beta C ld",
    "cz ?herk uplo NC n k ralpha A ld rbeta C ld", "sdcz ?syr2k uplo NT n k alpha A ld B ld beta C ld",
    "cz ?her2k uplo NC n k alpha A ld B ld rbeta C ld", "sdcz ?trsm side uplo trans diag m n alpha A ld B ld",
    "sdcz ?trmm side uplo trans diag m n alpha A ld B ld",
};

// Each option's letters, in the order of cuBLAS's values. A dot is a value that the routine does not take.
const std::map<string, string> OPTIONS = {{"trans", "NTC"}, {"transb", "NTC"}, {"NT", "NT"}, {"NC", "N.C"},
                                          {"uplo", "LU"},   {"diag", "NU"},    {"side", "LR"}};

std::mt19937 engine(1);
int below(int limit) { return engine() % limit; }
double uniform() { return engine() * 0x1p-31 - 1; }

void *reference, *device;
cublasHandle_t handle;

template <class Result> Result invoke(void* function, std::vector<size_t> w) {
  using W = size_t;
  w.resize(16, 1);  // Fortran takes the lengths of its strings last.
  return ((Result(*)(W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W))function)(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8],
                                                                               w[9], w[10], w[11], w[12], w[13], w[14], w[15]);
}

template <class T, class R> bool agrees(const string& name, const std::vector<string>& parameters, int most) {
  const string routine = name.substr(1);
  auto sign = [] { return below(3) ? 1 : -1; };
  std::map<string, int> numbers = {{"m", below(most)}, {"n", below(most)}, {"k", below(most)}, {"kl", below(most / 4 + 1)},
                                   {"incx", (1 + below(3) / 2) * sign()}, {"incy", (1 + below(4) / 2 * 2) * sign()}, {"step", 1 + below(2)}};
  const int n = numbers["n"], k = numbers["k"], ld = numbers["ld"] = most + most / 4 + 1 + below(3), size = ld * most + 8;
  std::map<string, char> letters;
  for (auto& [option, choices] : OPTIONS) {
    do letters[option] = choices[numbers[option] = below(choices.size())];
    while (letters[option] == '.');
  }
  if (routine == "scal" || routine.substr(1) == "scal") numbers["incx"] = abs(numbers["incx"]);

  // A, B, C, x and y, and then the scalars.
  std::vector<T> ours(5 * size + 8);
  for (size_t i = 0; i < ours.size() * sizeof(T) / sizeof(R); i++) ((R*)ours.data())[i] = uniform();
  T *alpha = &ours[5 * size], *beta = alpha + 1, *param = alpha + 2;
  for (T* scalar : {alpha, beta}) *scalar = below(3) ? *scalar : T(below(2));
  *param = T(below(4) - 2);
  // The reference loses part of its matrix if it has to rescale twice.
  if (routine == "rotmg") ours[0] = std::abs(ours[0]) * (below(2) ? 1 : 1e-9);
  // With nothing to do, cuBLAS still makes the diagonal real, and the reference does not.
  if (routine == "herk" || routine == "her2k") *beta = std::real(*beta) == 1 ? T(-1) : *beta;
  if (routine[0] == 't') {
    // A heavy diagonal keeps a solution small.
    const bool is_lower = letters["uplo"] == 'L';
    for (int i = 0; i < size; i++) ours[i] /= R(most);
    for (int j = 0; j < (routine[1] == 'r' ? most : n); j++) {
      int packed = is_lower ? j * n - j * (j - 1) / 2 : j * (j + 3) / 2;
      ours[routine[1] == 'r' ? j * ld + j : routine[1] == 'b' ? j * ld + (is_lower ? 0 : k) : packed] += R(2);
    }
  }
  std::vector<T> theirs = ours;
  const size_t bytes = ours.size() * sizeof(T);
  const bool on_device = below(2) || routine.substr(0, 4) == "rotg" || routine == "rotmg";
  CK(cudaMemcpy(device, ours.data(), bytes, cudaMemcpyHostToDevice));
  CK(cublasSetPointerMode(handle, on_device ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST));

  const std::map<string, int> places = {{"A", 0}, {"B", size}, {"C", 2 * size}, {"x", 3 * size}, {"y", 4 * size}, {"alpha", 5 * size},
                                        {"ralpha", 5 * size}, {"beta", 5 * size + 1}, {"rbeta", 5 * size + 1}, {"param", 5 * size + 2}};
  auto address = [&](int place) { return size_t((on_device || place < 5 * size ? (T*)device : ours.data()) + place); };
  std::vector<size_t> words = {size_t(handle)}, fortran;
  for (const string& parameter : parameters) {
    if (parameter[0] == '=') {
      words.push_back(address(5 * size + 7));
    } else if (places.count(parameter)) {
      words.push_back(address(places.at(parameter))), fortran.push_back(size_t(&theirs[places.at(parameter)]));
    } else {
      words.push_back(numbers.at(parameter));
      fortran.push_back(letters.count(parameter) ? size_t(&letters[parameter]) : size_t(&numbers[parameter]));
    }
  }
  if (routine == "trmm") words.insert(words.end(), {address(size), size_t(ld)});
  CK(invoke<int>(dlsym(RTLD_DEFAULT, ("cublas" + string(1, toupper(name[0])) + routine + "_v2").c_str()), words));
  CK(cudaMemcpy(ours.data(), device, on_device ? bytes : 5 * size * sizeof(T), cudaMemcpyDeviceToHost));

  void* function = dlsym(reference, (name + "_").c_str());
  if (parameters.back() == "=T") theirs.back() = invoke<T>(function, fortran);
  else if (parameters.back() == "=R") *(R*)&theirs.back() = invoke<R>(function, fortran);
  else if (parameters.back() == "=I") return invoke<int>(function, fortran) == *(int*)&ours.back();
  else invoke<void>(function, fortran);
  for (size_t i = 0; i < ours.size(); i++) {
    if (std::abs(ours[i] - theirs[i]) <= (sizeof(R) == 4 ? 1e-4 : 1e-12) * (1 + std::abs(theirs[i]))) continue;
    printf("%s differs at %zu of array %zu, with m %d, n %d and k %d\n", name.c_str(), i % size, i / size, numbers["m"], n, k);
    return false;
  }
  return true;
}

int main() {
  glob_t found;
  reference = dlopen(glob("/usr/lib/*/blas/libblas.so.3", 0, nullptr, &found) ? "libblas.so.3" : found.gl_pathv[0], RTLD_NOW);
  if (!reference) return puts(dlerror()), 1;
  CK(cublasCreate(&handle));
  CK(cudaMalloc(&device, 16 << 20));
  int calls = 0, wrong = 0;
  for (const char* line : ROUTINES) {
    std::istringstream words(line);
    string types, pattern;
    words >> types >> pattern;
    std::vector<string> parameters;
    for (string word; words >> word;) parameters.push_back(word);
    for (char type : types) {
      string name = pattern;
      if (size_t at = name.find('?'); at != string::npos) name[at] = type;
      auto check = type == 's'   ? agrees<float, float>
                   : type == 'd' ? agrees<double, double>
                   : type == 'c' ? agrees<std::complex<float>, float>
                                 : agrees<std::complex<double>, double>;
      for (int round = 0; round < 40; round++, calls++) wrong += !check(name, parameters, round < 20 ? 6 : round < 38 ? 45 : 290);
    }
  }
  printf("%d calls, %d wrong\n%s\n", calls, wrong, wrong ? "FAILED" : "PASSED");
  return wrong != 0;
}
