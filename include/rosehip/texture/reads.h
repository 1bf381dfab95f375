/* Reading textures in kernels. */
#pragma once

extern "C++" {
#include <rosehip/texture/sampling.h>

#define ROSEHIP_LIST(...) __VA_ARGS__

#ifdef ROSEHIP_CUDA_ABI
#define ROSEHIP_REFERENCE_READ(...)
#else
#define ROSEHIP_REFERENCE_READ(name, parameters, ...)                                            \
  template <class Stored, int Type, hipTextureReadMode Mode,                                     \
            class T = typename rosehip_detail::ReadAs<Stored, Mode>::type>                       \
  ROSEHIP_DEVICE T name(const texture<Stored, Type, Mode>& reference, ROSEHIP_LIST parameters) { \
    const hipTextureObject_t object = reference.textureObject;                                   \
    return rosehip_detail::__VA_ARGS__;                                                          \
  }
#endif

/* Defines a function in its three forms: from an object, from an object into a pointer, and from a reference. */
#define ROSEHIP_TEXTURE_READ(name, parameters, ...)                                                            \
  template <class T> ROSEHIP_DEVICE T name(hipTextureObject_t object, ROSEHIP_LIST parameters) {               \
    return rosehip_detail::__VA_ARGS__;                                                                        \
  }                                                                                                            \
  template <class T> ROSEHIP_DEVICE void name(T* result, hipTextureObject_t object, ROSEHIP_LIST parameters) { \
    *result = rosehip_detail::__VA_ARGS__;                                                                     \
  }                                                                                                            \
  ROSEHIP_REFERENCE_READ(name, parameters, __VA_ARGS__)

/* Defines the plain, the level-of-detail and the gradient function for one shape of texture. */
#define ROSEHIP_TEXTURE_SHAPE(name, coordinates, point, Gradient, gradients)             \
  ROSEHIP_TEXTURE_READ(name, coordinates, sample_texture<T>(object, ROSEHIP_LIST point)) \
  ROSEHIP_TEXTURE_READ(name##Lod, (ROSEHIP_LIST coordinates, float level),               \
                       sample_texture<T>(object, ROSEHIP_LIST point, level))             \
  ROSEHIP_TEXTURE_READ(name##Grad, (ROSEHIP_LIST coordinates, Gradient dx, Gradient dy), \
                       sample_texture<T>(object, ROSEHIP_LIST point, ROSEHIP_LIST gradients))

ROSEHIP_TEXTURE_SHAPE(tex1D, (float x), (rosehip_detail::TexturePoint<1>{{x}, 0}), float, (dx, dy))
ROSEHIP_TEXTURE_SHAPE(tex2D, (float x, float y), (rosehip_detail::TexturePoint<2>{{x, y}, 0}), float2, (dx, dy))
ROSEHIP_TEXTURE_SHAPE(tex3D, (float x, float y, float z), (rosehip_detail::TexturePoint<3>{{x, y, z}, 0}),
                      float4, (dx, dy))
ROSEHIP_TEXTURE_SHAPE(tex1DLayered, (float x, int layer), (rosehip_detail::TexturePoint<1>{{x}, layer}),
                      float, (dx, dy))
ROSEHIP_TEXTURE_SHAPE(tex2DLayered, (float x, float y, int layer),
                      (rosehip_detail::TexturePoint<2>{{x, y}, layer}), float2, (dx, dy))
ROSEHIP_TEXTURE_SHAPE(texCubemap, (float x, float y, float z), (rosehip_detail::on_cube(x, y, z, 0)), float4,
                      (rosehip_detail::across_cube(x, y, z, dx), rosehip_detail::across_cube(x, y, z, dy)))
ROSEHIP_TEXTURE_SHAPE(texCubemapLayered, (float x, float y, float z, int layer),
                      (rosehip_detail::on_cube(x, y, z, layer)), float4,
                      (rosehip_detail::across_cube(x, y, z, dx), rosehip_detail::across_cube(x, y, z, dy)))
ROSEHIP_TEXTURE_READ(tex1Dfetch, (int index), fetch_texel<T>(object, index))
ROSEHIP_TEXTURE_READ(tex2Dgather, (float x, float y, int channel = 0), gather_texels<T>(object, x, y, channel))

#undef ROSEHIP_TEXTURE_SHAPE
#undef ROSEHIP_TEXTURE_READ
#undef ROSEHIP_REFERENCE_READ
#undef ROSEHIP_LIST
}
