/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++17 -fno-strict-aliasing
 * TEST: %t
 * TEST_NAMED: %t accesses_wide ENVIRONMENT ROSEHIP_COMPILER_LANES=32
 * TEST_NAMED: %t accesses_sse ENVIRONMENT ROSEHIP_COMPILER_PROCESSOR=x86-64-v2 ARCHITECTURE x86_64
 * TEST_NAMED: %t accesses_avx512 ENVIRONMENT ROSEHIP_COMPILER_AS_AVX512=1 ROSEHIP_COMPILER_LANES=32
 * HIT_END
 */
// Each way in which the vector path accesses memory gives what one thread after another would.
#include "compare.h"

#define BOTH __host__ __device__

enum Order { InOrder, Scattered, Some };

template <class T, int Fields, Order order>
struct Records {
  struct In {
    T field[Fields];
  };
  using Out = In;
  using Word = T;
  BOTH void operator()(int i, const In* in, Out* out) const {
    int at = order == Scattered ? i * 37 % 1009 : i;
    if (order == Some && (i * i >> 3) % 3 == 0) return;
    In record = in[at], turned;
    for (int f = 0; f < Fields; f++) turned.field[f] = T(record.field[(f + 1) % Fields] + T(f));
    out[at] = turned;
  }
};

template <class T, int Fields>
void compare_records(const char* name) {
  compare(name, Records<T, Fields, InOrder>());
  compare(name, Records<T, Fields, Scattered>());
  compare(name, Records<T, Fields, Some>());
}

template <class T>
struct Plain {
  using In = T;
  using Out = T;
  using Word = T;
};

// A load that follows a store to the same record must not move above it.
struct ReadsBack : Plain<int> {
  BOTH void operator()(int i, const int* in, int* out) const {
    int* record = out + 4 * i;
    record[0] = in[i];
    int second = record[1];
    record[1] = second + 1;
    record[2] = reinterpret_cast<short*>(record)[0] + second;
  }
};

// Whether these addresses are consecutive, equal or neither is known only at run time.
struct Strided : Plain<float> {
  int from, to;
  BOTH void operator()(int i, const float* in, float* out) const { out[i * to] = in[i * from]; }
};

struct Quotients : Plain<short> {
  int width;
  BOTH void operator()(int i, const short* in, short* out) const {
    int row = i / width, column = i % width, left = column > 0 ? column - 1 : 0;
    out[i] = short(in[row] + 64 * in[row * width + left] + in[i ^ width] + in[i & (width - 1)]);
  }
};

// The loop takes eight steps at once while it can.
template <class T>
struct RowWalk : Plain<T> {
  int pitch, length;
  BOTH void operator()(int i, const T* in, T* out) const {
    unsigned sum = 0;
    for (int k = 0; k < length; k++) sum = sum * 3 + unsigned(in[i * pitch + k]) + unsigned(in[k]);
    out[i] = T(sum % 101);
  }
};

struct Products : Plain<unsigned> {
  BOTH void operator()(int i, const unsigned* in, unsigned* out) const {
    unsigned long long product = 0xd2511f53ull * (in[i] * 0x9e3779b9u);
    out[i] = unsigned(product >> 32) ^ unsigned(product) ^ unsigned(product >> 45);
  }
};

struct PrivateArrays : Plain<int> {
  int count;
  BOTH void operator()(int i, const int* in, int* out) const {
    int counts[40] = {};
    char order[64];
    for (int k = 0; k < 64; k++) order[k] = char(in[i + k] % 40);
    for (int k = 0; k < count; k++) counts[int(order[(k * in[i]) & 63])] += k;
    out[i] = counts[in[i] % 40] + 100 * counts[count % 40];
  }
};

// Elements narrower than a word, from tables at every alignment, by index and by pointer.
template <class T>
struct LookUp : Plain<T> {
  int start;
  BOTH void operator()(int i, const T* in, T* out) const {
    const T *table = in + 200 + start, *either = in[i] % 2 ? table : in + i;
    T sum = T(table[in[i] - 30] + 2 * table[4 * in[i + 1]] + either[in[i + 2]]);
    if (in[i] % 3) sum += table[unsigned(sum & 63)] + in[i % 32 * 50];
    out[i] = sum;
  }
};

// The lanes' indices fit a few registers, from a start that need not be aligned.
template <class T, int Last>
struct SmallTable : Plain<T> {
  int start;
  BOTH void operator()(int i, const T* in, T* out) const {
    if (i % 5) out[i] = (in + start)[(int(in[i]) * 7 + i) & Last];
  }
};

struct EitherPlace : Plain<float> {
  BOTH void operator()(int i, const float* in, float* out) const {
    const float* from = in[i] < 20 ? in + 1000 : in;
    out[i] = from[i] + from[i + 1] * in[in[i + 2] < 40 ? 2 * i : 7];
  }
};

int main() {
  compare_records<float, 2>("pairs of floats");
  compare_records<float, 3>("triples of floats");
  compare_records<int, 7>("seven ints");
  compare_records<double, 3>("triples of doubles");
  compare_records<unsigned char, 3>("triples of bytes");
  compare_records<short, 4>("four shorts");
  compare("rows of four", Records<float, 4, InOrder>(), dim3(4, 16));
  compare("reading back", ReadsBack());
  for (int from : {0, 1, 3})
    for (int to : {1, 2}) compare("strided", Strided{{}, from, to});
  for (int width : {1, 7, 64, 100, 512}) {
    compare("quotients", Quotients{{}, width});
    compare("quotients in odd blocks", Quotients{{}, width}, dim3(10, 7));
  }
  for (int length : {1, 7, 8, 9, 29}) {
    compare("rows of floats", RowWalk<float>{{}, 3, length});
    compare("rows of bytes", RowWalk<unsigned char>{{}, 3, length});
  }
  for (int start : {0, 1, 2, 3}) {
    compare("tables of bytes", LookUp<unsigned char>{{}, start});
    compare("tables of shorts", LookUp<short>{{}, start});
    compare("a table of 32 bytes", SmallTable<unsigned char, 31>{{}, start});
    compare("a table of 32 shorts", SmallTable<short, 31>{{}, start});
    compare("a table of 32 floats", SmallTable<float, 31>{{}, start});
  }
  compare("either place", EitherPlace());
  compare("products", Products());
  compare("private arrays", PrivateArrays{{}, 50});
  return passed();
}
