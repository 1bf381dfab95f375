// flags: -lcufft
// Transforms of random ranks, sizes, batches and layouts, in place and not, match the definition.
#include <cufft.h>

#include <complex>
#include <random>
#include <vector>

#include "common.h"

using Complex = std::complex<double>;
std::mt19937 engine(3);

// Where each element of a batch lies, row by row.
std::vector<int> places(const std::vector<int>& lengths, const std::vector<int>& embed, int stride, int distance, int batch) {
  std::vector<int> all = {0}, next;
  for (size_t axis = 0; axis < lengths.size(); axis++, all = next, next.clear()) {
    for (int place : all) for (int i = 0; i < lengths[axis]; i++) next.push_back(place * embed[axis] + i);
  }
  for (int item = 0; item < batch; item++) for (int place : all) next.push_back(item * distance + place * stride);
  return next;
}

int main() {
  double *first = zeros<double>(1 << 20), *second = zeros<double>(1 << 20);
  int wrong = 0;
  for (int round = 0; round < 150; round++) {
    const int rank = 1 + round % 3, batch = 1 + engine() % 4, layout = engine() % 4;
    const bool is_real = engine() % 2, in_place = layout == 0;
    std::vector<int> n;
    for (int axis = 0; axis < rank; axis++) n.push_back(1 + (axis + 1 == rank) + engine() % (rank == 1 ? 300 : rank == 2 ? 24 : 9));
    std::vector<int> half = n, embed = n, spectrum_embed;
    if (is_real) half.back() = n.back() / 2 + 1;
    if (is_real && in_place) embed.back() = 2 * half.back();
    spectrum_embed = half;
    if (layout == 2) embed.back() += 3, spectrum_embed.back() += 1;
    int distances[2] = {1, 1}, stride = layout == 3 ? batch : 1;
    for (int axis = 0; axis < rank && layout != 3; axis++) distances[0] *= embed[axis], distances[1] *= spectrum_embed[axis];
    auto signal_at = places(n, embed, stride, distances[0], batch), spectrum_at = places(half, spectrum_embed, stride, distances[1], batch);

    double *signal = first, *spectrum = in_place ? first : second;
    auto sample = [&](int at) { return is_real ? Complex(signal[at]) : ((Complex*)signal)[at]; };
    for (int at : signal_at) for (int part = 0; part < 2 - is_real; part++) signal[at * (2 - is_real) + part] = int(engine() % 19) - 9;
    std::vector<Complex> given;
    for (int at : signal_at) given.push_back(sample(at));
    const int size = given.size() / batch, bins = spectrum_at.size() / batch;

    cufftHandle there, back;
    int *a = layout < 2 ? nullptr : embed.data(), *b = layout < 2 ? nullptr : spectrum_embed.data();
    CK(cufftPlanMany(&there, rank, n.data(), a, stride, distances[0], b, stride, distances[1], is_real ? CUFFT_D2Z : CUFFT_Z2Z, batch));
    CK(cufftPlanMany(&back, rank, n.data(), b, stride, distances[1], a, stride, distances[0], is_real ? CUFFT_Z2D : CUFFT_Z2Z, batch));
    auto *complex_signal = (cufftDoubleComplex*)signal, *bins_at = (cufftDoubleComplex*)spectrum;
    CK(is_real ? cufftExecD2Z(there, signal, bins_at) : cufftExecZ2Z(there, complex_signal, bins_at, CUFFT_FORWARD));
    done();
    for (int trial = 0; trial < 12; trial++) {
      const int bin = engine() % spectrum_at.size();
      Complex sum;
      for (int i = 0; i < size; i++) {
        double turns = 0;
        for (int axis = rank - 1, p = i, q = bin % bins; axis >= 0; p /= n[axis], q /= half[axis], axis--) turns += double(p % n[axis] * (q % half[axis])) / n[axis];
        sum += given[bin / bins * size + i] * std::polar(1.0, -2 * M_PI * turns);
      }
      wrong += !(std::abs(sum - ((Complex*)spectrum)[spectrum_at[bin]]) < 1e-8);
    }
    CK(is_real ? cufftExecZ2D(back, bins_at, signal) : cufftExecZ2Z(back, bins_at, complex_signal, CUFFT_INVERSE));
    done();
    for (size_t i = 0; i < given.size(); i++) wrong += !(std::abs(sample(signal_at[i]) / double(size) - given[i]) < 1e-10);
    CK(cufftDestroy(there));
    CK(cufftDestroy(back));
  }
  printf("%d wrong\n%s\n", wrong, wrong ? "FAILED" : "PASSED");
  return wrong != 0;
}
