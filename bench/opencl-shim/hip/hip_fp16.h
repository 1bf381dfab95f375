// Half-precision data for the host side of an OpenCL twin.
#pragma once

using __half = _Float16;
inline __half __float2half(float x) { return __half(x); }
inline float __half2float(__half x) { return x; }
