/* Texture sampling, in software. Every test of the descriptor is uniform, so a warp stays together. */
#pragma once

#include <rosehip/texture/descriptor.h>

namespace rosehip_detail {

/* A fetch's result as a GPU's registers would hold it: 32 bits a channel, of an integer or a float. */
template <int N> struct Channels {
  uint32_t bits[N];
  ROSEHIP_DEVICE float real(int channel) const { return __builtin_bit_cast(float, bits[channel]); }
  ROSEHIP_DEVICE void set(int channel, float value) { bits[channel] = __builtin_bit_cast(uint32_t, value); }
};

ROSEHIP_DEVICE uint32_t widen_channel(const TextureDescriptor& texture, uint32_t word, int shift, bool is_colour) {
  uint32_t unused = 32 - texture.channel_bits, raised = word << (unused - shift);
  uint32_t as_unsigned = raised >> unused;
  int as_signed = (int)raised >> unused;
  float value;
  if (texture.kind == hipChannelFormatKindFloat)
    value = __builtin_bit_cast(_Float16, (uint16_t)as_unsigned);
  else if (!(texture.flags & TextureDescriptor::normalized_values))
    return texture.kind == hipChannelFormatKindSigned ? as_signed : as_unsigned;
  else if (texture.kind == hipChannelFormatKindSigned)
    value = __builtin_fmaxf((float)as_signed / (float)(int)(0x7fffffffu >> unused), -1.0f);
  else if (is_colour && texture.linear_light)
    value = texture.linear_light[as_unsigned];
  else
    value = (float)(int)as_unsigned / (float)(int)(0xffffffffu >> unused);
  return __builtin_bit_cast(uint32_t, value);
}

template <int N> ROSEHIP_DEVICE Channels<N> load_texel(const TextureDescriptor& texture, const char* address) {
  uint32_t words[N] = {};
  const uint32_t bytes = texture.texel_bytes;
  if (bytes >= 4) {
#pragma unroll
    for (int i = 0; i < N; i++)
      if (i == 0 || 4u * i < bytes) words[i] = ((const uint32_t*)address)[i];
  } else {
    words[0] = bytes == 2 ? *(const uint16_t*)address : *(const uint8_t*)address;
  }

  Channels<N> texel;
#pragma unroll
  for (int i = 0; i < N; i++) texel.bits[i] = words[i];
  if (texture.channel_bits == 32) return texel;

  const bool is_byte = texture.channel_bits == 8;
#pragma unroll
  for (int i = 0; i < N; i++)
    texel.bits[i] = widen_channel(texture, is_byte ? words[0] : words[i / 2], is_byte ? 8 * i : 16 * (i % 2), i < 3);
  return texel;
}

/* The texel that a coordinate falls in, and for filtering, the weight of the next one. */
struct Position {
  int index;
  float weight;
};

ROSEHIP_DEVICE float limited(float coordinate) {
  const float limit = 1 << 30, raised = coordinate > -limit ? coordinate : -limit;
  return raised < limit ? raised : limit;
}

/* GPUs keep eight bits of the fraction. */
ROSEHIP_DEVICE float in_steps_of_filter(float coordinate) { return __builtin_rintf(coordinate * 256) / 256; }

/* A texel of no weight counts for nothing, even if it is infinite. */
ROSEHIP_DEVICE float add_weighted(float sum, float weight, float texel) { return sum + weight * (weight == 0 ? 0 : texel); }

ROSEHIP_DEVICE Position locate(const TextureDescriptor& texture, const TextureLevel& level, int axis, float coordinate,
                               bool filters) {
  const hipTextureAddressMode mode = texture.address_mode[axis];
  if (mode == hipAddressModeWrap) coordinate -= __builtin_floorf(coordinate);
  if (mode == hipAddressModeMirror) coordinate -= 2 * __builtin_floorf(coordinate / 2);
  if (texture.flags & TextureDescriptor::normalized_coordinates) coordinate *= (float)level.size[axis];
  if (filters) coordinate -= 0.5f;

  coordinate = filters ? in_steps_of_filter(limited(coordinate)) : limited(coordinate);
  const float whole = __builtin_floorf(coordinate);
  return {(int)whole, coordinate - whole};
}

/* `locate` leaves a repeating coordinate within one period, so its index is at most a texel or two outside. */
ROSEHIP_DEVICE int fold_index(hipTextureAddressMode mode, int index, int size) {
  if (mode == hipAddressModeWrap) return index < 0 ? index + size : index < size ? index : index - size;
  if (mode != hipAddressModeMirror) return index;
  index = index < size ? index : 2 * size - 1 - index;
  return index < 0 ? -1 - index : index;
}

/* A place in a texture of `Rank` dimensions. */
template <int Rank> struct TexturePoint {
  float coordinates[Rank];
  int layer;
};

/* One texel of the box that starts at `first`: bit `axis` of `corner` takes the next one along that axis. */
template <int N, int Rank>
ROSEHIP_DEVICE Channels<N> load_corner(const TextureDescriptor& texture, const TextureLevel& level,
                                       const Position (&first)[Rank], int layer, int corner) {
  const size_t strides[3] = {texture.texel_bytes, level.row_pitch, level.slice_pitch};
  size_t offset = Rank < 3 ? clamp_index(layer, level.size[2]) * level.slice_pitch : 0;
  bool is_border = false;
#pragma unroll
  for (int axis = 0; axis < Rank; axis++) {
    const hipTextureAddressMode mode = texture.address_mode[axis];
    const int index = fold_index(mode, first[axis].index + (corner >> axis & 1), level.size[axis]);
    const int inside = clamp_index(index, level.size[axis]);
    is_border |= (mode == hipAddressModeBorder) & (inside != index);
    offset += (uint32_t)inside * strides[axis];
  }
  Channels<N> texel = load_texel<N>(texture, level.data + offset);
#pragma unroll
  for (int i = 0; i < N; i++) texel.bits[i] = is_border ? texture.border[i] : texel.bits[i];
  return texel;
}

template <class T> constexpr bool can_filter() { return Texel<T>::kind == hipChannelFormatKindFloat; }

template <class T, int Rank, int N = Texel<T>::channels>
ROSEHIP_DEVICE Channels<N> sample_level(const TextureDescriptor& texture, int level_index, TexturePoint<Rank> point) {
  const TextureLevel& level = texture.level(level_index);
  const bool filters = can_filter<T>() && (texture.flags & TextureDescriptor::linear);
  Position first[Rank];
#pragma unroll
  for (int axis = 0; axis < Rank; axis++) first[axis] = locate(texture, level, axis, point.coordinates[axis], filters);
  if (!filters) return load_corner<N>(texture, level, first, point.layer, 0);

  Channels<N> sum = {};
#pragma nounroll
  for (int corner = 0; corner < 1 << Rank; corner++) {
    float weight = 1;
#pragma unroll
    for (int axis = 0; axis < Rank; axis++) weight *= corner >> axis & 1 ? first[axis].weight : 1 - first[axis].weight;
    const Channels<N> texel = load_corner<N>(texture, level, first, point.layer, corner);
#pragma unroll
    for (int i = 0; i < N; i++) sum.set(i, add_weighted(sum.real(i), weight, texel.real(i)));
  }
  return sum;
}

template <class T, int N> ROSEHIP_DEVICE T as_texel(const Channels<N>& channels) {
  using Channel = typename Texel<T>::Channel;
  struct {
    Channel values[N];
  } narrowed;
#pragma unroll
  for (int i = 0; i < N; i++) narrowed.values[i] = can_filter<T>() ? (Channel)channels.real(i) : (Channel)channels.bits[i];
  return __builtin_bit_cast(T, narrowed);
}

ROSEHIP_DEVICE const TextureDescriptor& descriptor_of(hipTextureObject_t object) {
  return *(const TextureDescriptor*)object;
}

template <class T> ROSEHIP_DEVICE T fetch_texel(hipTextureObject_t object, int index) {
  const TextureDescriptor& texture = descriptor_of(object);
  const TextureLevel& level = texture.level(0);
  constexpr int N = Texel<T>::channels;
  if ((uint32_t)index >= (uint32_t)level.size[0]) return as_texel<T>(Channels<N>{});
  /* With a stride that is known here, neighbouring threads' loads become one. */
  const bool is_converted = (texture.flags & TextureDescriptor::normalized_values) || texture.kind != Texel<T>::kind;
  if (texture.texel_bytes == sizeof(T) && texture.channel_bits == Texel<T>::bits && (Texel<T>::bits == 32 || !is_converted))
    return ((const T*)level.data)[index];
  return as_texel<T>(load_texel<N>(texture, level.data + (size_t)index * texture.texel_bytes));
}

/* A whole number, clamped to an axis. Added to 2^23, it is the sum's low bits, which is quicker than a conversion. */
ROSEHIP_DEVICE int index_along(const TextureShortcut& shortcut, int axis, float whole) {
  const float raised = whole > 0 ? whole : 0, within = raised < shortcut.last[axis] ? raised : shortcut.last[axis];
  const int index = __builtin_bit_cast(int, within + 8388608.0f) & 0x7fffff;
  return index * (axis == 0 ? 1 : axis == 1 ? shortcut.row_stride : shortcut.slice_stride);
}

template <class Stored, int Rank> ROSEHIP_DEVICE const Stored* first_of_layer(const TextureDescriptor& texture, int layer) {
  const TextureLevel& level = texture.level(0);
  const bool is_first = Rank == 3 || (__builtin_constant_p(layer) && layer == 0);
  return (const Stored*)level.data + (is_first ? 0 : clamp_index(layer, level.size[2]) * texture.shortcut().slice_stride);
}

template <class Stored, int Rank>
ROSEHIP_DEVICE Stored nearest_texel(const TextureDescriptor& texture, TexturePoint<Rank> point) {
  int index = 0;
#pragma unroll
  for (int axis = 0; axis < Rank; axis++)
    index += index_along(texture.shortcut(), axis, __builtin_floorf(point.coordinates[axis]));
  return first_of_layer<Stored, Rank>(texture, point.layer)[index];
}

/* Integers are normalised. */
ROSEHIP_DEVICE float as_real(float channel) { return channel; }
ROSEHIP_DEVICE float as_real(_Float16 channel) { return channel; }
ROSEHIP_DEVICE float as_real(uint8_t channel) { return channel / 255.0f; }
ROSEHIP_DEVICE float as_real(uint16_t channel) { return channel / 65535.0f; }
ROSEHIP_DEVICE float as_real(int16_t channel) { return __builtin_fmaxf(channel / 32767.0f, -1.0f); }

template <class Channel, int N> struct alignas((N == 3 ? 1 : N) * sizeof(Channel)) StoredTexel {
  Channel values[N];
};

template <class Channel, int N, int Rank>
ROSEHIP_DEVICE Channels<N> nearest_as_reals(const TextureDescriptor& texture, TexturePoint<Rank> point) {
  const StoredTexel<Channel, N> stored = nearest_texel<StoredTexel<Channel, N>>(texture, point);
  Channels<N> texel;
#pragma unroll
  for (int i = 0; i < N; i++) texel.set(i, as_real(stored.values[i]));
  return texel;
}

/* As `sample_level` does, for floats or normalised bytes. */
template <class Channel, int N, int Rank>
ROSEHIP_DEVICE Channels<N> filter_by_shortcut(const TextureDescriptor& texture, TexturePoint<Rank> point) {
  int indices[Rank][2];
  float weights[Rank][2];
#pragma unroll
  for (int axis = 0; axis < Rank; axis++) {
    const float coordinate = in_steps_of_filter(limited(point.coordinates[axis] - 0.5f));
    const float whole = __builtin_floorf(coordinate);
    weights[axis][1] = coordinate - whole, weights[axis][0] = 1 - weights[axis][1];
    indices[axis][0] = index_along(texture.shortcut(), axis, whole);
    indices[axis][1] = index_along(texture.shortcut(), axis, whole + 1);
  }
  Channels<N> sum = {};
#pragma unroll
  for (int corner = 0; corner < 1 << Rank; corner++) {
    float weight = 1;
    int index = 0;
#pragma unroll
    for (int axis = 0; axis < Rank; axis++)
      weight *= weights[axis][corner >> axis & 1], index += indices[axis][corner >> axis & 1];
    const StoredTexel<Channel, N> texel = first_of_layer<StoredTexel<Channel, N>, Rank>(texture, point.layer)[index];
#pragma unroll
    for (int i = 0; i < N; i++) sum.set(i, add_weighted(sum.real(i), weight, as_real(texel.values[i])));
  }
  return sum;
}

template <class T, int N> ROSEHIP_DEVICE typename Whole<T>::type as_whole(const Channels<N>& channels) {
  return __builtin_bit_cast(typename Whole<T>::type, as_texel<T>(channels));
}

template <int Rank> ROSEHIP_DEVICE TexturePoint<Rank> point_at(float x, float y, float z, int layer) {
  TexturePoint<Rank> point = {{}, layer};
  point.coordinates[Rank - 1] = z, point.coordinates[Rank / 2] = y, point.coordinates[0] = x;
  return point;
}

/* The CPU inlines a cold function only while that adds little, so a kernel of many fetches still compiles soon.
 * A struct would be passed in memory, and its stores would make each fetch read the descriptor anew. */
#define ROSEHIP_SELDOM(name)                                                             \
  template <class T, int Rank, int N = Texel<T>::channels>                               \
  __device__ inline __attribute__((cold, noinline, pure)) typename Whole<T>::type name( \
      const TextureDescriptor& texture, float x, float y, float z, int layer)

ROSEHIP_SELDOM(sample_in_any_mode) { return as_whole<T>(sample_level<T>(texture, 0, point_at<Rank>(x, y, z, layer))); }

ROSEHIP_SELDOM(sample_converted) {
  constexpr uint32_t linear = TextureDescriptor::linear, normalized = TextureDescriptor::normalized_values;
  const uint32_t form = can_filter<T>() ? texture.shortcut().forms[Rank - 1] : 0;
  const TexturePoint<Rank> point = point_at<Rank>(x, y, z, layer);
  if (form == TextureShortcut::form(linear, hipChannelFormatKindFloat, 32, 4 * N))
    return as_whole<T>(filter_by_shortcut<float, N>(texture, point));
  if (form == TextureShortcut::form(linear | normalized, hipChannelFormatKindUnsigned, 8, N))
    return as_whole<T>(filter_by_shortcut<uint8_t, N>(texture, point));
  if (form == TextureShortcut::form(normalized, hipChannelFormatKindUnsigned, 8, N))
    return as_whole<T>(nearest_as_reals<uint8_t, N>(texture, point));
  if (form == TextureShortcut::form(normalized, hipChannelFormatKindUnsigned, 16, 2 * N))
    return as_whole<T>(nearest_as_reals<uint16_t, N>(texture, point));
  if (form == TextureShortcut::form(normalized, hipChannelFormatKindSigned, 16, 2 * N))
    return as_whole<T>(nearest_as_reals<int16_t, N>(texture, point));
  if (form == TextureShortcut::form(0, hipChannelFormatKindFloat, 16, 2 * N))
    return as_whole<T>(nearest_as_reals<_Float16, N>(texture, point));
  return sample_in_any_mode<T, Rank>(texture, x, y, z, layer);
}
#undef ROSEHIP_SELDOM

template <class T, int Rank> ROSEHIP_DEVICE T sample_texture(hipTextureObject_t object, TexturePoint<Rank> point) {
  const TextureDescriptor& texture = descriptor_of(object);
  constexpr uint32_t as_stored = TextureShortcut::form(0, Texel<T>::kind, 8 * sizeof(typename Texel<T>::Channel), sizeof(T));
  const float(&at)[Rank] = point.coordinates;
  const typename Whole<T>::type texel = texture.shortcut().forms[Rank - 1] == as_stored
      ? nearest_texel<typename Whole<T>::type>(texture, point)
      : sample_converted<T, Rank>(texture, at[0], at[Rank / 2], at[Rank - 1], point.layer);
  return __builtin_bit_cast(T, texel);
}

template <class T, int Rank> ROSEHIP_DEVICE T sample_texture(hipTextureObject_t object, TexturePoint<Rank> point, float level) {
  const TextureDescriptor& texture = descriptor_of(object);
  level = __builtin_fminf(__builtin_fmaxf(level + texture.level_bias, texture.least_level), texture.greatest_level);
  const bool blends = can_filter<T>() && (texture.flags & TextureDescriptor::linear_between_levels);
  const int first = (int)(blends ? level : level + 0.5f);
  const float weight = __builtin_rintf((level - (float)first) * 256) / 256;

  Channels<Texel<T>::channels> result = {};
#pragma nounroll
  for (int step = 0; step < (blends ? 2 : 1); step++) {
    auto texel = sample_level<T>(texture, clamp_index(first + step, texture.level_count), point);
#pragma unroll
    for (int i = 0; i < Texel<T>::channels; i++)
      if (step) texel.set(i, (1 - weight) * result.real(i) + weight * texel.real(i));
    result = texel;
  }
  return as_texel<T>(result);
}

/* How a point moves from one pixel to the next. */
struct Gradient {
  float along[3];
  ROSEHIP_DEVICE Gradient(float x) : along{x, 0, 0} {}
  ROSEHIP_DEVICE Gradient(float2 v) : along{v.x, v.y, 0} {}
  ROSEHIP_DEVICE Gradient(float4 v) : along{v.x, v.y, v.z} {}

  ROSEHIP_DEVICE float squared_texels(const TextureDescriptor& texture) const {
    const bool is_normalized = texture.flags & TextureDescriptor::normalized_coordinates;
    float sum = 0;
#pragma unroll
    for (int axis = 0; axis < 3; axis++) {
      const float texels = is_normalized ? along[axis] * (float)texture.level(0).size[axis] : along[axis];
      sum += texels * texels;
    }
    return sum;
  }
};

template <class T, int Rank>
ROSEHIP_DEVICE T sample_texture(hipTextureObject_t object, TexturePoint<Rank> point, Gradient dx, Gradient dy) {
  const TextureDescriptor& texture = descriptor_of(object);
  return sample_texture<T>(object, point, ::log2f(__builtin_fmaxf(dx.squared_texels(texture), dy.squared_texels(texture))) / 2);
}

/* One channel of the four texels that filtering would blend, anticlockwise from the lower left. */
template <class T> ROSEHIP_DEVICE T gather_texels(hipTextureObject_t object, float x, float y, int channel) {
  const TextureDescriptor& texture = descriptor_of(object);
  const TextureLevel& level = texture.level(0);
  const Position first[2] = {locate(texture, level, 0, x, true), locate(texture, level, 1, y, true)};
  const int corners[4] = {2, 3, 1, 0};
  Channels<Texel<T>::channels> result;
#pragma unroll
  for (int i = 0; i < Texel<T>::channels; i++) {
    const Channels<4> texel = load_corner<4>(texture, level, first, 0, corners[i]);
    result.bits[i] = channel == 0 ? texel.bits[0] : channel == 1 ? texel.bits[1] : channel == 2 ? texel.bits[2] : texel.bits[3];
  }
  return as_texel<T>(result);
}

/* The face of a cube that a direction points at. */
struct CubeFace {
  int index;
  float distance;

  ROSEHIP_DEVICE CubeFace(float x, float y, float z) {
    const float ax = __builtin_fabsf(x), ay = __builtin_fabsf(y), az = __builtin_fabsf(z);
    const int axis = ax > ay && ax > az ? 0 : ay > az ? 1 : 2;
    const float major = axis == 0 ? x : axis == 1 ? y : z;
    index = 2 * axis + (major < 0);
    distance = __builtin_fabsf(major);
  }

  /* A vector's components across the face, in units of its width. */
  ROSEHIP_DEVICE float2 project(float x, float y, float z) const {
    const float s = index == 0 ? -z : index == 1 ? z : index == 5 ? -x : x;
    const float t = index == 2 ? z : index == 3 ? -z : -y;
    return make_float2(s / distance / 2, t / distance / 2);
  }
};

ROSEHIP_DEVICE TexturePoint<2> on_cube(float x, float y, float z, int layer) {
  const CubeFace face(x, y, z);
  const float2 from_centre = face.project(x, y, z);
  return {{from_centre.x + 0.5f, from_centre.y + 0.5f}, 6 * layer + face.index};
}

ROSEHIP_DEVICE float2 across_cube(float x, float y, float z, float4 gradient) {
  return CubeFace(x, y, z).project(gradient.x, gradient.y, gradient.z);
}

#ifndef ROSEHIP_CUDA_ABI
/* What reading a `texture<T, ..., Mode>` gives. */
template <class T, hipTextureReadMode Mode, int N = Texel<T>::channels> struct ReadAs {
  using type = T;
};
template <class T, int N> struct ReadAs<T, hipReadModeNormalizedFloat, N> {
  using type = HIP_vector_type<float, N>;
};
template <class T> struct ReadAs<T, hipReadModeNormalizedFloat, 1> {
  using type = float;
};
#endif

}  // namespace rosehip_detail
