/* What a texture or surface object points to, in device memory.
 *
 * The runtime writes it (crates/runtime/runtime/src/texture/descriptor.rs) and compiled programs read it, so it is a stored
 * format: fields keep their place and meaning. The levels follow the header, so the header grows at its front: a new
 * field, of the texture or of its levels, goes in the prefix that lies before the object's address. */
#pragma once

namespace rosehip_detail {

struct TextureLevel {
  char* data;
  size_t slice_pitch;
  uint32_t row_pitch;
  /* In texels. The third counts slices, layers or faces. */
  int size[3];
};

/* What a fetch from the first level needs, if it is clamped and its coordinates count texels. This ends the prefix. */
struct TextureShortcut {
  /* For fetches of one, two and three dimensions: a `form`, or zero if there is no shortcut. */
  uint32_t forms[3];
  /* The greatest index along each axis. Below 2^23. */
  float last[3];
  /* In texels. Every texel's number fits an `int`. */
  int row_stride, slice_stride;

  static constexpr ROSEHIP_HOST_DEVICE uint32_t form(uint32_t flags, hipChannelFormatKind kind, uint32_t channel_bits,
                                                     uint32_t texel_bytes) {
    return flags | kind << 8 | channel_bits << 16 | texel_bytes << 24;
  }
};

struct TextureDescriptor {
  enum Flag : uint32_t { normalized_coordinates = 1, linear = 2, linear_between_levels = 4, normalized_values = 8 };

  uint32_t flags;
  hipChannelFormatKind kind;
  uint32_t channel_bits;
  uint32_t texel_bytes;
  hipTextureAddressMode address_mode[3];
  int level_count;
  /* The bits of each channel's value, as a fetch returns it. */
  uint32_t border[4];
  float level_bias, least_level, greatest_level;
  /* How long the prefix is. Where it has no field yet, it is zero. */
  uint32_t prefix_bytes;
  /* For sRGB, the value of each byte; otherwise null. */
  const float* linear_light;
  /* `level_count` levels follow. */

  ROSEHIP_DEVICE const TextureLevel& level(int index) const { return ((const TextureLevel*)(this + 1))[index]; }
  ROSEHIP_DEVICE const TextureShortcut& shortcut() const { return ((const TextureShortcut*)this)[-1]; }
};

static_assert(sizeof(TextureDescriptor) == 72 && sizeof(TextureLevel) == 32 && sizeof(TextureShortcut) == 32,
              "built programs rely on these sizes");

/* A small texel as one integer, so that it need not be taken apart where the ways of reading it join. */
template <class T, int Bytes = sizeof(T), int Alignment = alignof(T)> struct Whole { using type = T; };
template <class T> struct Whole<T, 2, 2> { using type = uint16_t; };
template <class T> struct Whole<T, 4, 4> { using type = uint32_t; };

ROSEHIP_DEVICE int clamp_index(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

}  // namespace rosehip_detail
