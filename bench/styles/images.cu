// Two and three dimensions: block shapes, interleaved bytes, textures and copies.
#include "style.h"

constexpr int SIDE = 600, AREA = SIDE * SIDE;

BOTH float relaxed(const float *in, int at, int side) { return 0.25f * (in[at - 1] + in[at + 1] + in[at - side] + in[at + side]); }
KERNELS(template <bool X_IS_ROW> __global__ void relax(const float *in, float *out, int side) {
  int row = X_IS_ROW ? GLOBAL_X : GLOBAL_Y, column = X_IS_ROW ? GLOBAL_Y : GLOBAL_X;
  if (row > 0 && row < side - 1 && column > 0 && column < side - 1) out[row * side + column] = relaxed(in, row * side + column, side);
})
#define STENCIL(name, x_is_row, width, height)                                                                    \
  STYLE(name) {                                                                                                   \
    int side = given(SIDE);                                                                                       \
    float *in = uniform(AREA), *out = zeros<float>(AREA);                                                         \
    LAUNCH(relax<x_is_row><<<dim3(blocks(side, width), blocks(side, height)), dim3(width, height)>>>(in, out, side)); \
    PLAIN(EACH(y, side - 2) EACH(x, side - 2) out[(y + 1) * side + x + 1] = relaxed(in, (y + 1) * side + x + 1, side)); \
    return checksum(out, AREA);                                                                                   \
  }
STENCIL(stencil_16_by_16, false, 16, 16)
STENCIL(stencil_10_by_10, false, 10, 10)
STENCIL(stencil_20_by_20, false, 20, 20)
STENCIL(stencil_4_by_4, false, 4, 4)
STENCIL(stencil_with_x_as_row, true, 16, 16)

KERNELS(template <bool X_IS_ROW> __global__ void multiply(const float *a, const float *b, float *c, int side) {
  int row = X_IS_ROW ? GLOBAL_X : GLOBAL_Y, column = X_IS_ROW ? GLOBAL_Y : GLOBAL_X;
  if (row >= side || column >= side) return;
  float sum = 0;
  EACH(k, side) sum += a[row * side + k] * b[k * side + column];
  c[row * side + column] = sum;
})
#define PRODUCT(name, x_is_row, width)                                                                               \
  STYLE(name) {                                                                                                      \
    int side = given(200);                                                                                           \
    float *a = uniform(side * side), *b = uniform(side * side), *c = zeros<float>(side * side);                      \
    LAUNCH(multiply<x_is_row><<<dim3(blocks(side, width), blocks(side, width)), dim3(width, width)>>>(a, b, c, side)); \
    PLAIN(memset(c, 0, side * side * sizeof *c);                                                                     \
          EACH(i, side) EACH(k, side) EACH(j, side) c[i * side + j] += a[i * side + k] * b[k * side + j]);           \
    return checksum(c, side * side);                                                                                 \
  }
PRODUCT(product_with_x_as_row, true, 16)
PRODUCT(product_10_by_10, false, 10)
PRODUCT(product_20_by_20, false, 20)

KERNELS(__global__ void multiply_tiles(const float *a, const float *b, float *c, int side) {
  __shared__ float left[20][20], right[20][20];
  float sum = 0;
  for (int start = 0; start < side; start += 20) {
    left[threadIdx.y][threadIdx.x] = a[GLOBAL_Y * side + start + threadIdx.x];
    right[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * side + GLOBAL_X];
    __syncthreads();
    EACH(k, 20) sum += left[threadIdx.y][k] * right[k][threadIdx.x];
    __syncthreads();
  }
  c[GLOBAL_Y * side + GLOBAL_X] = sum;
})
STYLE(tiles_of_20_by_20) {
  int side = given(200);
  float *a = uniform(side * side), *b = uniform(side * side), *c = zeros<float>(side * side);
  LAUNCH(multiply_tiles<<<dim3(10, 10), dim3(20, 20)>>>(a, b, c, side));
  PLAIN(memset(c, 0, side * side * sizeof *c);
        EACH(i, side) EACH(k, side) EACH(j, side) c[i * side + j] += a[i * side + k] * b[k * side + j]);
  return checksum(c, side * side);
}

#define PIXELS(name, in_bytes, out_bytes, ...)                                                \
  BOTH void name##_pixel(const u8 *from, u8 *to, int side) { __VA_ARGS__; }                   \
  KERNELS(__global__ void name(const u8 *in, u8 *out, int side) {                             \
    int x = GLOBAL_X, y = GLOBAL_Y, at = y * side + x;                                        \
    if (x < side && y < side) name##_pixel(in + at * in_bytes, out + at * out_bytes, side);   \
  })                                                                                          \
  STYLE(name) {                                                                               \
    int side = given(SIDE);                                                                   \
    u8 *in = uniform<u8>((AREA + 3 * SIDE) * in_bytes, 0, 256), *out = zeros<u8>(AREA * out_bytes); \
    LAUNCH(name<<<dim3(blocks(side, 16), blocks(side, 16)), dim3(16, 16)>>>(in, out, side));  \
    PLAIN(const u8 *__restrict from = in; u8 *__restrict to = out; int width = side;          \
          EACH(at, width * width) name##_pixel(from + at * in_bytes, to + at * out_bytes, width)); \
    return checksum(out, AREA * out_bytes);                                                   \
  }
PIXELS(rgb_to_grey, 3, 1, *to = u8(0.21f * from[0] + 0.71f * from[1] + 0.07f * from[2]))
PIXELS(rgb_to_bgr, 3, 3, u8 r = from[0], g = from[1], b = from[2]; to[0] = b, to[1] = g, to[2] = r)
PIXELS(rgb_brighten, 3, 3, EACH(c, 3) to[c] = min(from[c] + 30, 255))
PIXELS(rgb_to_rgba, 3, 4, EACH(c, 3) to[c] = from[c]; to[3] = 255)
PIXELS(rgba_premultiply, 4, 4, EACH(c, 3) to[c] = from[c] * from[3] / 255; to[3] = from[3])
PIXELS(threshold_bytes, 1, 1, *to = *from > 100 ? 255 : 0)
PIXELS(box_blur_bytes, 1, 1, int sum = 0; EACH(y, 3) EACH(x, 3) sum += from[y * side + x]; *to = sum / 9)

BOTH float filtered(const float *in, const float *taps, int x, int y, int side, int radius) {
  float sum = 0;
  for (int dy = -radius; dy <= radius; dy++)
    for (int dx = -radius; dx <= radius; dx++)
      sum += *taps++ * in[min(max(y + dy, 0), side - 1) * side + min(max(x + dx, 0), side - 1)];
  return sum;
}
KERNELS(__global__ void filter(const float *in, const float *taps, float *out, int side, int radius) {
  if (GLOBAL_X < side && GLOBAL_Y < side) out[GLOBAL_Y * side + GLOBAL_X] = filtered(in, taps, GLOBAL_X, GLOBAL_Y, side, radius);
})
STYLE(filter_clamped_at_edges) {
  int side = given(300), radius = given(2);
  float *in = uniform(AREA), *taps = uniform(25), *out = zeros<float>(AREA);
  LAUNCH(filter<<<dim3(blocks(side, 16), blocks(side, 16)), dim3(16, 16)>>>(in, taps, out, side, radius));
  PLAIN(EACH(y, side) EACH(x, side) out[y * side + x] = filtered(in, taps, x, y, side, radius));
  return checksum(out, AREA);
}

BOTH float pooled(const float *in, int i, int side) {
  const float *corner = in + i / (side / 2) * 2 * side + i % (side / 2) * 2;
  return fmaxf(fmaxf(corner[0], corner[1]), fmaxf(corner[side], corner[side + 1]));
}
KERNELS(__global__ void pool(const float *in, float *out, int side) {
  if (GLOBAL_X < side * side / 4) out[GLOBAL_X] = pooled(in, GLOBAL_X, side);
})
STYLE(max_pooling) {
  int side = given(SIDE);
  float *in = uniform(AREA), *out = zeros<float>(AREA / 4);
  LAUNCH(pool<<<blocks(AREA / 4), 256>>>(in, out, side));
  PLAIN(EACH(i, side * side / 4) out[i] = pooled(in, i, side));
  return checksum(out, AREA / 4);
}

KERNELS(__global__ void turn(const float *in, float *out, int side) {
  if (GLOBAL_X < side && GLOBAL_Y < side) out[GLOBAL_X * side + GLOBAL_Y] = in[GLOBAL_Y * side + GLOBAL_X];
})
STYLE(transpose_without_tiles) {
  int side = given(SIDE);
  float *in = uniform(AREA), *out = zeros<float>(AREA);
  LAUNCH(turn<<<dim3(blocks(side, 32), blocks(side, 8)), dim3(32, 8)>>>(in, out, side));
  PLAIN(EACH(x, side) EACH(y, side) out[x * side + y] = in[y * side + x]);
  return checksum(out, AREA);
}

BOTH double heated(const double *in, int at, int side) {
  return in[at] + 0.1 * (in[at - 1] + in[at + 1] + in[at - side] + in[at + side] + in[at - side * side] + in[at + side * side]);
}
KERNELS(__global__ void heat(const double *in, double *out, int side) {
  int z = blockIdx.z * blockDim.z + threadIdx.z, at = ((z + 1) * side + GLOBAL_Y + 1) * side + GLOBAL_X + 1;
  out[at] = heated(in, at, side);
})
STYLE(cube_8_by_8_by_8) {
  int side = given(50), volume = side * side * side;
  double *in = uniform<double>(volume), *out = zeros<double>(volume);
  LAUNCH(heat<<<dim3(6, 6, 6), dim3(8, 8, 8)>>>(in, out, side));
  PLAIN(EACH(z, side - 2) EACH(y, side - 2) EACH(x, side - 2) {
    int at = ((z + 1) * side + y + 1) * side + x + 1;
    out[at] = heated(in, at, side);
  });
  return checksum(out, volume);
}

KERNELS(template <class Pixel> cudaTextureObject_t texture_of(const void *pixels, int side, cudaTextureFilterMode filter,
                                                             cudaTextureReadMode read = cudaReadModeElementType) {
          cudaChannelFormatDesc format = cudaCreateChannelDesc<Pixel>();
          cudaResourceDesc resource = {};
          cudaTextureDesc sampling = {};
          cudaTextureObject_t image;
          sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
          sampling.filterMode = filter, sampling.readMode = read;
          cudaMallocArray(&resource.res.array.array, &format, side, side);
          cudaMemcpy2DToArray(resource.res.array.array, 0, 0, pixels, side * sizeof(Pixel), side * sizeof(Pixel), side, cudaMemcpyDefault);
          cudaCreateTextureObject(&image, &resource, &sampling, nullptr);
          return image;
        }
        template <class Pixel> __global__ void sample(cudaTextureObject_t image, Pixel *out, int side, float scale) {
          out[GLOBAL_Y * side + GLOBAL_X] = tex2D<Pixel>(image, GLOBAL_X * scale + 0.5f, GLOBAL_Y * scale + 0.5f);
        })
#define TEXTURE(name, Stored, Number, Read, Result, numbers, filter, read, scale, ...)                   \
  STYLE(name) {                                                                                          \
    int side = given(512);                                                                               \
    Number *in = uniform<Number>(side * side * numbers, 0, 256);                                         \
    Result *out = zeros<Result>(side * side * numbers);                                                  \
    SETUP(cudaTextureObject_t image = texture_of<Stored>(in, side, cudaFilterMode##filter, cudaReadMode##read)); \
    LAUNCH(sample<<<dim3(side / 16, side / 16), dim3(16, 16)>>>(image, (Read *)out, side, scale));       \
    PLAIN(int width = side; __VA_ARGS__);                                                                \
    return checksum(out, side * side * numbers);                                                         \
  }
BOTH float blended(const float *in, int side, float x, float y) {
  int left = x, top = y, right = min(left + 1, side - 1), bottom = min(top + 1, side - 1);
  float across = x - left, down = y - top;
  return (1 - down) * ((1 - across) * in[top * side + left] + across * in[top * side + right]) +
         down * ((1 - across) * in[bottom * side + left] + across * in[bottom * side + right]);
}
TEXTURE(texture_of_floats, float, float, float, float, 1, Point, ElementType, 1, EACH(i, width * width) out[i] = in[i])
TEXTURE(texture_of_uchar4, uchar4, u8, uchar4, u8, 4, Point, ElementType, 1, memcpy(out, in, 4 * width * width))
TEXTURE(texture_of_normalised_bytes, u8, u8, float, float, 1, Point, NormalizedFloat, 1,
        EACH(i, width * width) out[i] = in[i] / 255.0f)
TEXTURE(texture_bilinear, float, float, float, float, 1, Linear, ElementType, 0.75f,
        EACH(y, width) EACH(x, width) out[y * width + x] = blended(in, width, x * 0.75f, y * 0.75f))

STYLE(copy_of_short_rows) {
  int rows = given(1 << 16), width = given(4);
  float *in = uniform(rows * 16), *out = zeros<float>(rows * width);
  LAUNCH(cudaMemcpy2D(out, 4 * width, in, 64, 4 * width, rows, cudaMemcpyDefault));
  PLAIN(EACH(row, rows) EACH(x, width) out[row * width + x] = in[row * 16 + x]);
  return checksum(out, rows * width);
}

STYLE(fill_of_a_column) {
  int rows = given(1 << 16), *out = zeros<int>(rows * 8);
  LAUNCH(cudaMemset2D(out, 32, 1, 4, rows));
  PLAIN(EACH(row, rows) out[row * 8] = 0x01010101);
  return checksum(out, rows * 8);
}
