/* Overloads that take a texture reference by name. */
#pragma once

inline hipError_t hipBindTexture(size_t* offset, const textureReference& reference, const void* memory,
                                 const hipChannelFormatDesc& format, size_t bytes = UINT_MAX) {
  return hipBindTexture(offset, &reference, memory, &format, bytes);
}

inline hipError_t hipBindTexture(size_t* offset, const textureReference& reference, const void* memory,
                                 size_t bytes = UINT_MAX) {
  return hipBindTexture(offset, &reference, memory, &reference.channelDesc, bytes);
}

inline hipError_t hipBindTexture2D(size_t* offset, const textureReference& reference, const void* memory,
                                   const hipChannelFormatDesc& format, size_t width, size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &reference, memory, &format, width, height, pitch);
}

inline hipError_t hipBindTexture2D(size_t* offset, const textureReference& reference, const void* memory, size_t width,
                                   size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &reference, memory, &reference.channelDesc, width, height, pitch);
}

inline hipError_t hipBindTextureToArray(const textureReference& reference, hipArray_const_t array,
                                        const hipChannelFormatDesc& format) {
  return hipBindTextureToArray(&reference, array, &format);
}

inline hipError_t hipBindTextureToArray(const textureReference& reference, hipArray_const_t array) {
  hipChannelFormatDesc format;
  hipError_t error = hipGetChannelDesc(&format, array);
  return error ? error : hipBindTextureToArray(&reference, array, &format);
}

inline hipError_t hipBindTextureToMipmappedArray(const textureReference& reference, hipMipmappedArray_const_t mipmap,
                                                 const hipChannelFormatDesc& format) {
  return hipBindTextureToMipmappedArray(&reference, mipmap, &format);
}

inline hipError_t hipBindTextureToMipmappedArray(const textureReference& reference, hipMipmappedArray_const_t mipmap) {
  hipArray_t level;
  hipChannelFormatDesc format;
  hipError_t error = hipGetMipmappedArrayLevel(&level, mipmap, 0);
  if (!error) error = hipGetChannelDesc(&format, level);
  return error ? error : hipBindTextureToMipmappedArray(&reference, mipmap, &format);
}

inline hipError_t hipUnbindTexture(const textureReference& reference) { return hipUnbindTexture(&reference); }
