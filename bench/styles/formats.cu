// Narrow and wide numbers, textures and surfaces in other formats, and strided copies.
#include "style.h"

constexpr int SIDE = 512, N = SIDE * SIDE;

#define CONVERT(name, In, Out, high, ...)                                                     \
  BOTH void name##_at(int i, int k, const In *in, Out *out) { __VA_ARGS__; }                  \
  KERNELS(__global__ void name(int n, int k, const In *in, Out *out) {                        \
    if (GLOBAL_X < n) name##_at(GLOBAL_X, k, in, out);                                        \
  })                                                                                          \
  STYLE(name) {                                                                               \
    int n = given(N), k = given(1000);                                                        \
    In *in = uniform<In>(8 * N, 1, high);                                                     \
    Out *out = zeros<Out>(8 * N);                                                             \
    LAUNCH(name<<<blocks(n), 256>>>(n, k, in, out));                                          \
    PLAIN(const In *__restrict from = in; Out *__restrict to = out; int m = n; EACH(i, m) name##_at(i, k, from, to)); \
    return checksum(out, 8 * N);                                                              \
  }
CONVERT(bytes_added, u8, u8, 256, out[i] = in[i] + in[N + i])
CONVERT(bytes_through_a_table, u8, u8, 256, out[i] = in[N + in[i]])
CONVERT(bytes_to_lower_case, u8, u8, 128, u8 c = in[i]; if (c >= 'A' && c <= 'Z') c += 32; out[i] = c)
CONVERT(bytes_stored_if_large, u8, u8, 256, if (in[i] > 128) out[i] = 1)
CONVERT(bytes_to_hexadecimal, u8, u8, 256, out[2 * i] = "0123456789abcdef"[in[i] >> 4]; out[2 * i + 1] = "0123456789abcdef"[in[i] & 15])
CONVERT(three_bytes_to_four_digits, u8, u8, 256, u32 bits = in[3 * i] << 16 | in[3 * i + 1] << 8 | in[3 * i + 2];
        EACH(c, 4) out[4 * i + c] = 48 + (bits >> 6 * c & 63))
CONVERT(pixels_to_planes, u8, float, 256, EACH(c, 3) out[c * N + i] = in[3 * i + c] * (1 / 255.0f))
CONVERT(planes_to_pixels, float, u8, 255, EACH(c, 3) out[3 * i + c] = in[c * N + i])
CONVERT(luma_and_shared_chroma, u8, u8, 256, int at = N + i / SIDE / 2 * SIDE + (i % SIDE & ~1);
        EACH(c, 3) out[3 * i + c] = min(max(in[i] + ((c + 1) * (in[at + c % 2] - 128) >> 1), 0), 255))
CONVERT(bits_from_bytes, u8, u8, 3, u8 bits = 0; EACH(b, 8) bits |= (in[8 * i + b] & 1) << b; out[i] = bits)
CONVERT(stereo_to_mono, short, short, 30000, out[i] = (in[2 * i] + in[2 * i + 1]) / 2)
CONVERT(shorts_saturated, short, short, 30000, out[i] = min(in[i] + in[N + i], 32767))
CONVERT(bytes_swapped, u32, u32, 4e9, u32 x = in[i]; out[i] = x >> 24 | (x >> 8 & 0xff00) | (x << 8 & 0xff0000) | x << 24)
CONVERT(longs_added, u64, u64, 1e18, out[i] = in[i] + in[N + i])
CONVERT(longs_by_ten, u64, u64, 1e18, out[i] = in[i] / 10 + in[i] % 1000003)
CONVERT(longs_by_longs, u64, u64, 1e18, out[i] = in[i] / (in[N + i] >> 20 | 1))
CONVERT(decimal_digits_of_a_long, u64, int, 1e18, int sum = 0; for (u64 x = in[i]; x; x /= 10) sum += x % 10; out[i] = sum)
CONVERT(leading_zeros_of_a_long, u64, int, 1e18, out[i] = __builtin_clzll(in[i]))
CONVERT(longs_to_doubles, u64, double, 1e18, out[i] = in[i])
CONVERT(doubles_to_floats, double, float, 100, out[i] = in[i])
CONVERT(floats_rounded_to_longs, float, long long, 1e6, out[i] = llroundf(in[i]))
CONVERT(double_root_and_quotient, double, double, 100, out[i] = sqrt(in[i]) / in[N + i])
CONVERT(double_error_function, double, double, 4, out[i] = erfc(in[i] - 2))
CONVERT(double_log_gamma, double, double, 30, out[i] = lgamma(in[i]))
CONVERT(double_tangent, double, double, 30, out[i] = fabs(tan(in[i])) < 9)
CONVERT(double_remainder, double, double, 1e6, out[i] = fmod(in[i], k * 0.37))
CONVERT(float_gamma, float, float, 9, out[i] = tgammaf(in[i]))
CONVERT(float_inverse_sinh, float, float, 30, out[i] = asinhf(in[i]))
CONVERT(float_taken_apart, float, float, 1e6, int exponent; out[i] = frexpf(in[i], &exponent); out[i] += ldexpf(1, exponent % 4))
CONVERT(float_next_and_whole, float, float, 1e3, float whole; out[i] = nextafterf(modff(in[i], &whole), 2))

KERNELS(template <class Pixel> cudaArray_t array_of(const void *pixels, cudaExtent size, cudaChannelFormatDesc format) {
          cudaArray_t array;
          cudaMalloc3DArray(&array, &format, size, cudaArraySurfaceLoadStore);
          cudaMemcpy3DParms copy = {};
          copy.srcPtr = make_cudaPitchedPtr((void *)pixels, size.width * sizeof(Pixel), size.width, size.height);
          copy.dstArray = array, copy.kind = cudaMemcpyDefault;
          copy.extent = make_cudaExtent(size.width, size.height, max(size.depth, size_t(1)));
          cudaMemcpy3D(&copy);
          return array;
        }
        template <class Pixel> cudaResourceDesc image_of(const void *pixels, cudaExtent size = {SIDE, SIDE, 0},
                                                         cudaChannelFormatDesc format = cudaCreateChannelDesc<Pixel>()) {
          cudaResourceDesc resource = {};
          resource.res.array.array = array_of<Pixel>(pixels, size, format);
          return resource;
        }
        template <class Pixel> cudaResourceDesc buffer_of(void *pixels) {
          cudaResourceDesc resource = {cudaResourceTypeLinear};
          resource.res.linear = {pixels, cudaCreateChannelDesc<Pixel>(), N * sizeof(Pixel)};
          return resource;
        }
        cudaTextureObject_t texture_of(cudaResourceDesc resource, cudaTextureAddressMode mode = cudaAddressModeClamp,
                                       cudaTextureReadMode read = cudaReadModeElementType, bool is_normalised = false) {
          cudaTextureDesc sampling = {{mode, mode, mode}};
          cudaTextureObject_t image;
          sampling.readMode = read, sampling.normalizedCoords = is_normalised;
          cudaCreateTextureObject(&image, &resource, &sampling, nullptr);
          return image;
        }
        cudaSurfaceObject_t surface_of(cudaResourceDesc resource) {
          cudaSurfaceObject_t surface;
          cudaCreateSurfaceObject(&surface, &resource);
          return surface;
        })
// `fetch` and `plain` each give the value at x and y.
#define SAMPLE(name, Number, object, fetch, plain)                                                         \
  KERNELS(__global__ void name(u64 image, float *out) { int x = GLOBAL_X, y = GLOBAL_Y; out[y * SIDE + x] = fetch; }) \
  STYLE(name) {                                                                                            \
    Number *in = uniform<Number>(4 * N, 0, 200);                                                           \
    float *out = zeros<float>(N);                                                                          \
    SETUP(u64 image = object);                                                                             \
    LAUNCH(name<<<dim3(SIDE / 16, SIDE / 16), dim3(16, 16)>>>(image, out));                                \
    PLAIN(float *__restrict to = out; EACH(y, SIDE) EACH(x, SIDE) { int at = y * SIDE + x; to[at] = plain; }); \
    return checksum(out, N);                                                                               \
  }
SAMPLE(texture_of_shorts, short, texture_of(image_of<short>(in)), tex2D<short>(image, x, y), in[at])
SAMPLE(texture_of_bytes, u8, texture_of(image_of<u8>(in)), tex2D<u8>(image, x, y), in[at])
SAMPLE(texture_of_halves, _Float16, texture_of(image_of<short>(in, {SIDE, SIDE, 0}, cudaCreateChannelDescHalf())),
       tex2D<float>(image, x, y), in[at])
SAMPLE(texture_of_normalised_shorts, unsigned short,
       texture_of(image_of<unsigned short>(in), cudaAddressModeClamp, cudaReadModeNormalizedFloat), tex2D<float>(image, x, y), in[at] / 65535.0f)
SAMPLE(texture_of_normalised_pixels, u8, texture_of(image_of<uchar4>(in), cudaAddressModeClamp, cudaReadModeNormalizedFloat),
       tex2D<float4>(image, x, y).y, in[4 * at + 1] / 255.0f)
SAMPLE(texture_of_float4, float, texture_of(image_of<float4>(in)), tex2D<float4>(image, x, y).z, in[4 * at + 2])
SAMPLE(texture_with_a_border, float, texture_of(image_of<float>(in), cudaAddressModeBorder), tex2D<float>(image, x - 1, y), x ? in[at - 1] : 0)
SAMPLE(texture_that_wraps, float, texture_of(image_of<float>(in), cudaAddressModeWrap, cudaReadModeElementType, true),
       tex2D<float>(image, (x + 8.5f) / SIDE, (y + 0.5f) / SIDE), in[y * SIDE + (x + 8) % SIDE])
SAMPLE(texture_of_a_volume, float, texture_of(image_of<float>(in, {SIDE, 32, SIDE / 32})), tex3D<float>(image, x, y % 32, y / 32), in[at])
SAMPLE(buffer_of_floats, float, texture_of(buffer_of<float>(in)), tex1Dfetch<float>(image, y * SIDE + x), in[at])
SAMPLE(buffer_of_bytes, u8, texture_of(buffer_of<u8>(in)), tex1Dfetch<u8>(image, y * SIDE + x), in[at])
SAMPLE(surface_of_floats, float, surface_of(image_of<float>(in)), surf2Dread<float>(image, 4 * x, y), in[at])
SAMPLE(surface_of_pixels, u8, surface_of(image_of<uchar4>(in)), surf2Dread<uchar4>(image, 4 * x, y).y, in[4 * at + 1])

STYLE(copy_of_rows_of_three_bytes) {
  int rows = given(N), width = given(3);
  u8 *in = uniform<u8>(4 * N, 0, 256), *out = zeros<u8>(3 * N);
  LAUNCH(cudaMemcpy2D(out, width, in, 4, width, rows, cudaMemcpyDefault));
  PLAIN(EACH(row, rows) EACH(x, width) out[row * width + x] = in[row * 4 + x]);
  return checksum(out, 3 * N);
}
