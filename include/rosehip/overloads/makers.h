/* Constructors of the types that describe copies, for C and C++. */
#pragma once

ROSEHIP_C_INLINE hipPitchedPtr make_hipPitchedPtr(void* address, size_t pitch, size_t width, size_t height) {
  hipPitchedPtr pointer = {address, pitch, width, height};
  return pointer;
}

ROSEHIP_C_INLINE hipPos make_hipPos(size_t x, size_t y, size_t z) {
  hipPos position = {x, y, z};
  return position;
}

ROSEHIP_C_INLINE hipExtent make_hipExtent(size_t width, size_t height, size_t depth) {
  hipExtent extent = {width, height, depth};
  return extent;
}
