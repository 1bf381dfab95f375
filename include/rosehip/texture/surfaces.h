/* Reading and writing surfaces in kernels. A surface holds raw bytes, and `x` counts bytes. */
#pragma once

extern "C++" {
#include <rosehip/texture/descriptor.h>

namespace rosehip_detail {

/* Null for a place outside the surface, where a read gives zero and a write is dropped. */
template <class T>
ROSEHIP_DEVICE T* surface_element(hipSurfaceObject_t object, int x, int y, int z, hipSurfaceBoundaryMode mode) {
  const TextureDescriptor& surface = *(const TextureDescriptor*)object;
  const TextureLevel& level = surface.level(0);
  const int offsets = level.size[0] * (int)surface.texel_bytes - (int)sizeof(T) + 1;
  const int inside[3] = {clamp_index(x, offsets), clamp_index(y, level.size[1]), clamp_index(z, level.size[2])};
  const bool is_outside = (inside[0] != x) | (inside[1] != y) | (inside[2] != z);
  if (offsets <= 0 || (is_outside && mode != hipBoundaryModeClamp)) {
    if (mode == hipBoundaryModeTrap) __builtin_trap();
    return nullptr;
  }
  if (mode == hipBoundaryModeClamp) x = inside[0], y = inside[1], z = inside[2];
  return (T*)(level.data + z * level.slice_pitch + (size_t)y * level.row_pitch + x);
}

}  // namespace rosehip_detail

/* Defines both forms of read, and the write, for one shape of surface. The last arguments are its coordinates. */
#define ROSEHIP_SURFACE_SHAPE(name, row, slice, ...)                                                    \
  template <class T>                                                                                    \
  ROSEHIP_DEVICE T name##read(hipSurfaceObject_t object, __VA_ARGS__,                                   \
                              hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {                      \
    const T* element = rosehip_detail::surface_element<T>(object, x, row, slice, mode);                 \
    return element ? *element : T();                                                                    \
  }                                                                                                     \
  template <class T>                                                                                    \
  ROSEHIP_DEVICE void name##read(T* result, hipSurfaceObject_t object, __VA_ARGS__,                     \
                                 hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {                   \
    const T* element = rosehip_detail::surface_element<T>(object, x, row, slice, mode);                 \
    *result = element ? *element : T();                                                                 \
  }                                                                                                     \
  template <class T>                                                                                    \
  ROSEHIP_DEVICE void name##write(T value, hipSurfaceObject_t object, __VA_ARGS__,                      \
                                  hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {                  \
    if (T* element = rosehip_detail::surface_element<T>(object, x, row, slice, mode)) *element = value; \
  }

ROSEHIP_SURFACE_SHAPE(surf1D, 0, 0, int x)
ROSEHIP_SURFACE_SHAPE(surf2D, y, 0, int x, int y)
ROSEHIP_SURFACE_SHAPE(surf3D, y, z, int x, int y, int z)
ROSEHIP_SURFACE_SHAPE(surf1DLayered, 0, layer, int x, int layer)
ROSEHIP_SURFACE_SHAPE(surf2DLayered, y, layer, int x, int y, int layer)
ROSEHIP_SURFACE_SHAPE(surfCubemap, y, face, int x, int y, int face)
ROSEHIP_SURFACE_SHAPE(surfCubemapLayered, y, layer_and_face, int x, int y, int layer_and_face)
#undef ROSEHIP_SURFACE_SHAPE

/* CUDA counts the faces of all layers in one number; HIP names the two apart. */
template <class T>
ROSEHIP_DEVICE void surfCubemapLayeredread(T* result, hipSurfaceObject_t object, int x, int y, int face, int layer) {
  surfCubemapLayeredread(result, object, x, y, 6 * layer + face);
}

template <class T>
ROSEHIP_DEVICE void surfCubemapLayeredwrite(T* value, hipSurfaceObject_t object, int x, int y, int face, int layer) {
  surfCubemapLayeredwrite(*value, object, x, y, 6 * layer + face);
}
}
