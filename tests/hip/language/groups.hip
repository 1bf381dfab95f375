/* HIT_START
 * BUILD: %t %s
 * BUILD: %t_64 %s HIPCC_OPTIONS --offload-arch=gfx90a
 * TEST: %t
 * TEST: %t ENVIRONMENT ROSEHIP_SCALAR=1
 * TEST: %t_64 ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
// Warp functions and cooperative groups, against the same collectives over lists of threads.
#include <hip/hip_cooperative_groups.h>

#include <numeric>

#include "evaluate.h"

namespace cg = cooperative_groups;
typedef unsigned long long U64;
constexpr unsigned threads = 256;

struct Odd {
  short values[3];
};

struct Collectives {
  U64 size, rank, sum, least, prefix, first, above, below, ballot, matches, any;
};

template <class Group>
__device__ Collectives collectives(const Group& group, int value) {
  const Odd odd = group.shfl_down(Odd{{0, 0, short(value)}}, 1);
  group.sync();
  return {group.size(),
          cg::thread_group(group).thread_rank(),
          U64(cg::reduce(group, double(value), cg::plus<double>())),
          U64(cg::reduce(group, value, cg::less<int>())),
          U64(cg::exclusive_scan(group, value)),
          group.shfl(U64(value) << 32, 0) >> 32,
          U64(odd.values[2]),
          U64(group.shfl_up(value, 2)),
          group.ballot(value % 2),
          group.match_any(value % 5),
          U64(group.any(value == 7))};
}

// `label` says which threads of the block are in one group.
template <class Label>
std::vector<int> members(const std::vector<int>& values, unsigned thread, Label label, unsigned* rank) {
  std::vector<int> found;
  for (unsigned other = 0; other < threads; ++other) {
    if (other == thread) *rank = found.size();
    if (label(other) == label(thread)) found.push_back(values[other]);
  }
  return found;
}

template <class Function, class Label>
void test_group(const std::vector<int>& values, Function function, Label label) {
  const auto results = evaluate<Collectives>(values, function, threads);
  for (unsigned thread = 0; thread < threads; ++thread) {
    unsigned rank = 0;
    const std::vector<int> group = members(values, thread, label, &rank);
    const Collectives& result = results[thread];
    U64 ballot = 0, matches = 0;
    for (size_t i = 0; i < group.size(); ++i) {
      ballot |= U64(group[i] % 2) << i;
      matches |= U64(group[i] % 5 == group[rank] % 5) << i;
    }
    CHECK_EQ(result.size, group.size());
    CHECK_EQ(result.rank, rank);
    CHECK_EQ(result.sum, std::accumulate(group.begin(), group.end(), 0));
    CHECK_EQ(result.least, *std::min_element(group.begin(), group.end()));
    CHECK_EQ(result.prefix, std::accumulate(group.begin(), group.begin() + rank, 0));
    CHECK_EQ(result.first, group[0]);
    CHECK_EQ(result.above, group[rank + 1 < group.size() ? rank + 1 : rank]);
    CHECK_EQ(result.below, group[rank >= 2 ? rank - 2 : rank]);
    CHECK_EQ(result.ballot, ballot);
    CHECK_EQ(result.matches, matches);
    CHECK_EQ(result.any, std::count(group.begin(), group.end(), 7) != 0);
  }
}

void test_groups_within_a_warp(const std::vector<int>& values) {
  test_group(
      values,
      []
      __device__(int value) { return collectives(cg::tiled_partition<8>(cg::this_thread_block()), value); },
      [](unsigned thread) { return thread / 8; });
  test_group(
      values,
      [] __device__(int value) {
        return collectives(
            cg::labeled_partition(cg::tiled_partition<warpSize>(cg::this_thread_block()), value % 3), value);
      },
      [&](unsigned thread) { return thread / warpSize * 3 + values[thread] % 3; });
  test_group(
      values,
      [] __device__(int value) {
        const auto half =
            cg::binary_partition(cg::tiled_partition(cg::this_thread_block(), 16), threadIdx.x % 2);
        return collectives(cg::tiled_partition(half, 4), value);
      },
      [](unsigned thread) { return thread / 8 * 2 + thread % 2; });
}

void test_short_tile() {
  const auto sizes = evaluate<unsigned>(
      std::vector<int>(43),
      [] __device__(int) { return cg::tiled_partition(cg::this_thread_block(), 8).size(); }, 43);
  for (unsigned thread = 0; thread < 43; ++thread) CHECK_EQ(sizes[thread], thread < 40 ? 8 : 3);
}

// The tiles run different numbers of rounds, which a barrier of the whole block could not serve.
void test_wide_tiles(const std::vector<int>& values) {
  const auto results = evaluate<int3>(
      values,
      [] __device__(int value) {
        const auto tile = cg::tiled_partition<128>(cg::this_thread_block());
        static_assert(
            std::is_same<decltype(tile), const cg::thread_block_tile<128, cg::thread_block>>::value);
        int sum = 0;
        for (unsigned round = 0; round <= tile.meta_group_rank(); ++round)
          sum += cg::reduce(tile, value, cg::plus<int>());
        return make_int3(sum, tile.shfl(value, 100), tile.all(threadIdx.x != 200));
      },
      threads);
  for (unsigned thread = 0; thread < threads; ++thread) {
    const auto tile = values.begin() + thread / 128 * 128;
    CHECK(results[thread] ==
          make_int3((thread / 128 + 1) * std::accumulate(tile, tile + 128, 0), tile[100], thread < 128));
  }
}

void test_masks(const std::vector<int>& values) {
  const auto results = evaluate<std::array<U64, 5>>(
      values,
      [] __device__(int value) {
        int same = 0;
        const U64 odd = __ballot_sync(0xffffffff, value % 2), peers = value % 2 ? odd : ~odd;
        const U64 agreed = __match_all_sync(peers, value % 2 * 0.5, &same);
        return std::array<U64, 5>{U64(__reduce_add_sync(0xffffffff, value)),
                                  U64(__reduce_max_sync(peers, value)), U64(__popcll(agreed) * same),
                                  U64(__shfl_xor(short(value), 1)), U64(__all_sync(~0ull, value))};
      },
      threads);
  for (unsigned thread = 0, rank; thread < threads; ++thread) {
    const auto warp = members(values, thread, [](unsigned other) { return other / warpSize; }, &rank);
    const auto peers = members(
        values, thread, [&](unsigned other) { return other / warpSize * 2 + values[other] % 2; }, &rank);
    CHECK_EQ(results[thread][0], std::accumulate(warp.begin(), warp.end(), 0));
    CHECK_EQ(results[thread][1], *std::max_element(peers.begin(), peers.end()));
    CHECK_EQ(results[thread][2], peers.size());
    CHECK_EQ(results[thread][3], values[thread ^ 1]);
    CHECK_EQ(results[thread][4], std::count(warp.begin(), warp.end(), 0) == 0);
  }
}

int main() {
  std::vector<int> values(threads);
  for (int& value : values) value = random_bits() % 50;
  test_groups_within_a_warp(values);
  test_short_tile();
  test_wide_tiles(values);
  test_masks(values);
  return passed();
}
