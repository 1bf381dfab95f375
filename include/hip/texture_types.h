/* The types of textures and surfaces. */
#pragma once

#include <hip/channel_descriptor.h>
#include <hip/driver_types.h>
#include <rosehip/generated/texture.h>
#include <rosehip/generated/texture_reference.h>

/* CUDA 12 has dropped texture references, and its programs use the name. */
#if defined(__cplusplus) && !defined(ROSEHIP_CUDA_ABI)
extern "C++" {

/* The attribute gives a variable of this type a twin on the device, which binding fills in. */
template <class T, int Type = hipTextureType1D, hipTextureReadMode Mode = hipReadModeElementType>
struct
#ifdef ROSEHIP_KERNELS
    __attribute__((device_builtin_texture_type))
#endif
    texture : textureReference {
  texture(int isNormalized = 0, hipTextureFilterMode filter = hipFilterModePoint,
          hipTextureAddressMode address = hipAddressModeClamp, hipChannelFormatDesc texel = hipCreateChannelDesc<T>())
      : textureReference() {
    normalized = isNormalized;
    readMode = Mode;
    filterMode = filter;
    addressMode[0] = addressMode[1] = addressMode[2] = address;
    channelDesc = texel;
  }
};
}
#endif
