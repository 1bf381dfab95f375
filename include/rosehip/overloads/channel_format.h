/* The channel format that goes with a C++ type. */
#pragma once

#ifdef __cplusplus
extern "C++" {

namespace rosehip_detail {

/* A type that is no texel has no channels. */
template <class T> struct Texel {
  static constexpr int channels = 0, bits = 0;
  static constexpr hipChannelFormatKind kind = hipChannelFormatKindNone;
};

template <class C, int N, hipChannelFormatKind Kind> struct TexelOf {
  using Channel = C;
  static constexpr int channels = N, bits = 8 * sizeof(C);
  static constexpr hipChannelFormatKind kind = Kind;
};

#define ROSEHIP_TEXELS(Channel, vector, Kind)                                               \
  template <> struct Texel<Channel> : TexelOf<Channel, 1, hipChannelFormatKind##Kind> {};   \
  template <> struct Texel<vector##1> : TexelOf<Channel, 1, hipChannelFormatKind##Kind> {}; \
  template <> struct Texel<vector##2> : TexelOf<Channel, 2, hipChannelFormatKind##Kind> {}; \
  template <> struct Texel<vector##3> : TexelOf<Channel, 3, hipChannelFormatKind##Kind> {}; \
  template <> struct Texel<vector##4> : TexelOf<Channel, 4, hipChannelFormatKind##Kind> {};
ROSEHIP_TEXELS(signed char, char, Signed)
ROSEHIP_TEXELS(unsigned char, uchar, Unsigned)
ROSEHIP_TEXELS(short, short, Signed)
ROSEHIP_TEXELS(unsigned short, ushort, Unsigned)
ROSEHIP_TEXELS(int, int, Signed)
ROSEHIP_TEXELS(unsigned int, uint, Unsigned)
ROSEHIP_TEXELS(float, float, Float)
#undef ROSEHIP_TEXELS
template <> struct Texel<char> : Texel<signed char> {};

inline hipChannelFormatDesc channel_format(int channels, int bits, hipChannelFormatKind kind) {
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}

}  // namespace rosehip_detail

template <class T> inline hipChannelFormatDesc hipCreateChannelDesc() {
  using Texel = rosehip_detail::Texel<T>;
  return rosehip_detail::channel_format(Texel::channels, Texel::bits, Texel::kind);
}

inline hipChannelFormatDesc hipCreateChannelDescHalf1() { return {16, 0, 0, 0, hipChannelFormatKindFloat}; }
inline hipChannelFormatDesc hipCreateChannelDescHalf2() { return {16, 16, 0, 0, hipChannelFormatKindFloat}; }
inline hipChannelFormatDesc hipCreateChannelDescHalf4() { return {16, 16, 16, 16, hipChannelFormatKindFloat}; }
inline hipChannelFormatDesc hipCreateChannelDescHalf() { return hipCreateChannelDescHalf1(); }
}
#endif
