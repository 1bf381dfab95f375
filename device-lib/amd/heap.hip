// The device heap. No lane ever waits for another: blocks are cut from the end, and freed ones go on lock-free lists,
// one for each size. Sizes step by a quarter of a power of two.

#include "amd.h"

constexpr u32 UNIT = 16, SIZES = 120;

struct Block {
  u32 size_class, next_free;
  u64 padding;
};

// Offsets count units from here, so none is zero.
struct Heap {
  u64 bytes, used;
  // The first block's offset, under a count of changes that tells a list from an earlier one with the same start.
  u64 free_lists[SIZES];
};

extern "C" __device__ Heap *__rosehip_heap;

HELPER Block *block_at(u32 offset) { return (Block *)__rosehip_heap + offset; }
HELPER u64 starting_with(u64 list, u32 offset) { return ((list >> 32) + 1) << 32 | offset; }
HELPER u64 units_of(u32 size_class) { return size_class < 4 ? size_class : u64(4 + size_class % 4) << (size_class / 4 - 1); }

HELPER bool replace(u64 *word, u64 &expected, u64 value) {
  return __hip_atomic_compare_exchange_strong(word, &expected, value, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, DEVICE);
}

HELPER Block *reuse(u32 size_class) {
  u64 *place = __rosehip_heap->free_lists + size_class, list = __hip_atomic_load(place, __ATOMIC_ACQUIRE, DEVICE);
  while (u32 offset = list) {
    u32 next = __hip_atomic_load(&block_at(offset)->next_free, __ATOMIC_RELAXED, DEVICE);
    if (replace(place, list, starting_with(list, next))) return block_at(offset);
  }
  return nullptr;
}

HELPER Block *cut(u32 size_class) {
  u64 bytes = (units_of(size_class) + 1) * UNIT, used = __hip_atomic_load(&__rosehip_heap->used, __ATOMIC_RELAXED, DEVICE);
  do {
    if (sizeof(Heap) + used + bytes > __rosehip_heap->bytes) return nullptr;
  } while (!replace(&__rosehip_heap->used, used, used + bytes));
  Block *block = block_at((sizeof(Heap) + used) / UNIT);
  block->size_class = size_class;
  return block;
}

EXPORTED __attribute__((noinline)) void *__rosehip_malloc(u64 bytes) {
  if (!bytes || bytes > UNIT * units_of(SIZES - 1)) return nullptr;
  u32 size_class = 1;
  while (UNIT * units_of(size_class) < bytes) size_class++;
  Block *block = reuse(size_class);
  if (!block) block = cut(size_class);
  while (!block && ++size_class < SIZES) block = reuse(size_class);
  return block ? block + 1 : nullptr;
}

EXPORTED __attribute__((noinline)) void __rosehip_free(void *pointer) {
  if (!pointer) return;
  Block *block = (Block *)pointer - 1;
  u64 *place = __rosehip_heap->free_lists + block->size_class, list = __hip_atomic_load(place, __ATOMIC_RELAXED, DEVICE);
  do {
    __hip_atomic_store(&block->next_free, u32(list), __ATOMIC_RELAXED, DEVICE);
  } while (!replace(place, list, starting_with(list, block - block_at(0))));
}
