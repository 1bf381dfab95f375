/* Reading and writing surfaces in kernels. A surface holds raw bytes, and `x` counts bytes. */
#pragma once

extern "C++" {
#include <rosehip/texture/descriptor.h>

namespace rosehip_detail {

template <class T> struct SurfaceElement {
  T* address;
  /* Outside the surface, a read gives zero and a write is dropped. */
  bool exists;

  ROSEHIP_DEVICE T read() const {
    typename Whole<T>::type whole = {};
    if (exists) __builtin_memcpy((void*)&whole, address, sizeof(T));
    T value;
    __builtin_memcpy((void*)&value, &whole, sizeof(T));
    return value;
  }
  ROSEHIP_DEVICE void write(const T& value) const {
    if (exists) *address = value;
  }
};

template <class T>
ROSEHIP_DEVICE SurfaceElement<T> surface_element(hipSurfaceObject_t object, int x, int y, int z, hipSurfaceBoundaryMode mode) {
  const TextureDescriptor& surface = *(const TextureDescriptor*)object;
  const TextureLevel& level = surface.level(0);
  const int offsets = level.size[0] * (int)surface.texel_bytes - (int)sizeof(T) + 1;
  if (mode == hipBoundaryModeClamp)
    x = clamp_index(x, offsets), y = clamp_index(y, level.size[1]), z = clamp_index(z, level.size[2]);
  const bool exists = (offsets > 0) & ((uint32_t)x < (uint32_t)offsets) & ((uint32_t)y < (uint32_t)level.size[1]) &
                      ((uint32_t)z < (uint32_t)level.size[2]);
  if (!exists && mode == hipBoundaryModeTrap) __builtin_trap();
  return {(T*)(level.data + z * level.slice_pitch + (size_t)y * level.row_pitch + x), exists};
}

}  // namespace rosehip_detail

/* Defines both forms of read, and the write, for one shape of surface. The last arguments are its coordinates. */
#define ROSEHIP_SURFACE_SHAPE(name, row, slice, ...)                                                    \
  template <class T>                                                                                    \
  ROSEHIP_DEVICE T name##read(hipSurfaceObject_t object, __VA_ARGS__,                                   \
                              hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {                      \
    return rosehip_detail::surface_element<T>(object, x, row, slice, mode).read();                      \
  }                                                                                                     \
  template <class T>                                                                                    \
  ROSEHIP_DEVICE void name##read(T* result, hipSurfaceObject_t object, __VA_ARGS__,                     \
                                 hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {                   \
    *result = rosehip_detail::surface_element<T>(object, x, row, slice, mode).read();                   \
  }                                                                                                     \
  template <class T>                                                                                    \
  ROSEHIP_DEVICE void name##write(T value, hipSurfaceObject_t object, __VA_ARGS__,                      \
                                  hipSurfaceBoundaryMode mode = hipBoundaryModeZero) {                  \
    rosehip_detail::surface_element<T>(object, x, row, slice, mode).write(value);                       \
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
