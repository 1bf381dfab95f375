/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * TEST_NAMED: %t sampling_scalar ENVIRONMENT ROSEHIP_SCALAR=1
 * HIT_END
 */
// Each shape and format of texture, with values worked out by hand.
#include "texture_checks.h"

static hipTextureDesc sampling(hipTextureFilterMode filter, hipTextureAddressMode mode, bool normalized = false) {
  hipTextureDesc description = {};
  description.filterMode = description.mipmapFilterMode = filter;
  for (auto& axis : description.addressMode) axis = mode;
  description.normalizedCoords = normalized;
  return description;
}

static hipTextureObject_t texture_of(hipResourceDesc resource, hipTextureDesc description = {},
                                     const hipResourceViewDesc* view = nullptr) {
  hipTextureObject_t texture;
  CHECK_HIP(hipCreateTextureObject(&texture, &resource, &description, view));
  return texture;
}

// Samples at `first`, and then in steps.
static std::vector<float> along(hipTextureObject_t texture, float first, float step, int count) {
  return on_device<float>(count, [=] __device__(int i) { return tex1D<float>(texture, first + step * i); });
}

static void address_modes_and_filters() {
  const hipResourceDesc row = array_of<float>({3, 0, 0}, {10, 20, 40});
  auto point = [&](hipTextureAddressMode mode) {
    hipTextureDesc description = sampling(hipFilterModePoint, mode, true);
    description.borderColor[0] = -1;
    return along(texture_of(row, description), -3.5f / 3, 1.0f / 3, 11);
  };
  CHECK_VALUES(point(hipAddressModeClamp), 10, 10, 10, 10, 10, 20, 40, 40, 40, 40, 40);
  CHECK_VALUES(point(hipAddressModeWrap), 40, 10, 20, 40, 10, 20, 40, 10, 20, 40, 10);
  CHECK_VALUES(point(hipAddressModeMirror), 40, 40, 20, 10, 10, 20, 40, 40, 20, 10, 10);
  CHECK_VALUES(point(hipAddressModeBorder), -1, -1, -1, -1, 10, 20, 40, -1, -1, -1, -1);

  const hipTextureObject_t linear = texture_of(row, sampling(hipFilterModeLinear, hipAddressModeBorder));
  CHECK_VALUES(along(linear, 0, 0.75f, 5), 5, 12.5, 20, 35, 20);
  // Weights have eight bits, and no coordinate can leave the array.
  CHECK_VALUES(along(linear, 0.5f + 1.0f / 1024, 1.0f / 256, 2), 10, 10 + 10.0 / 256);
  CHECK_VALUES(along(linear, -1e30f, 2e30f, 2), 0, 0);
  CHECK_VALUES(along(linear, NAN, 0, 1), 0);
  CHECK_VALUES(along(texture_of(row, sampling(hipFilterModeLinear, hipAddressModeWrap, true)), 0, 1, 2), 25, 25);
}

static void formats() {
  hipTextureDesc fractions = sampling(hipFilterModePoint, hipAddressModeClamp);
  fractions.readMode = hipReadModeNormalizedFloat;
  CHECK_VALUES(along(texture_of(array_of<signed char>({3, 0, 0}, {-128, -127, 127}), fractions), 0, 1, 3), -1, -1, 1);
  CHECK_VALUES(along(texture_of(array_of<ushort>({2, 0, 0}, {13107, 65535}), fractions), 0, 1, 2), 0.2, 1);
  const hipResourceDesc halves = array_of<ushort>({2, 0, 0}, {0x3c00, 0xc100}, 0, hipCreateChannelDescHalf());
  CHECK_VALUES(along(texture_of(halves), 0, 1, 2), 1, -2.5);

  fractions.sRGB = 1;
  const hipTextureObject_t colour = texture_of(array_of<uchar4>({1, 0, 0}, {{0, 51, 255, 51}}), fractions);
  CHECK_VALUES(on_device<float>(4, [=] __device__(int i) { return tex1D<float4>(colour, 0)[i]; }), 0, 0.0331048, 1, 0.2);
  const hipTextureObject_t shorts = texture_of(array_of<short4>({1, 0, 0}, {{-1, 2, -300, 400}}));
  CHECK_VALUES(on_device<int>(4, [=] __device__(int i) { return tex1D<int4>(shorts, 0)[i]; }), -1, 2, -300, 400);

  hipResourceViewDesc as_floats = {};
  as_floats.format = hipResViewFormatFloat1;
  CHECK_VALUES(along(texture_of(array_of<int>({1, 0, 0}, {0x40400000}), {}, &as_floats), 0, 0, 1), 3);
}

// Clamped coordinates that count texels take shortcuts. With sides that are powers of two, normalised ones name the
// same places exactly, and take the general way.
template <class Stored>
static void shortcuts(hipTextureReadMode read, hipChannelFormatDesc format = hipCreateChannelDesc<Stored>()) {
  std::vector<Stored> texels(8 * 4 * 2);
  for (size_t i = 0; i < texels.size(); i++) texels[i] = Stored(i * 2654435761u >> 9 & 0xbbff);
  const hipResourceDesc image = array_of<Stored>({8, 8, 0}, texels, 0, format);
  const hipResourceDesc volume = array_of<Stored>({8, 4, 2}, texels, 0, format);
  for (hipTextureFilterMode filter : {hipFilterModePoint, hipFilterModeLinear}) {
    std::vector<float2> results[2];
    for (int is_normalized : {0, 1}) {
      hipTextureDesc description = sampling(filter, hipAddressModeClamp, is_normalized);
      description.readMode = read;
      const hipTextureObject_t flat = texture_of(image, description), deep = texture_of(volume, description);
      const float unit = is_normalized ? 0.125f : 1;
      results[is_normalized] = on_device<float2>(200, [=] __device__(int i) {
        const float ends[] = {NAN, INFINITY, -INFINITY, 1e9f};
        const float x = i < 4 ? ends[i] : i % 23 * 0.47f - 1.5f, y = i % 17 * 0.61f - 1, z = i % 7 * 0.45f - 0.3f;
        const float wide = is_normalized ? 2 : 1;
        return make_float2(tex2D<float>(flat, x * unit, y * unit),
                           tex3D<float>(deep, x * unit, y * unit * wide, z * unit * wide * wide));
      });
    }
    for (size_t i = 0; i < results[0].size(); i++) CHECK(results[0][i] == results[1][i]);
  }
}

static void linear_and_pitched_memory() {
  hipResourceDesc resource = {};
  void* memory;
  CHECK_HIP(hipMalloc(&memory, 512));
  CHECK_HIP(hipMemcpy(memory, counting<int>(128).data(), 512, hipMemcpyHostToDevice));
  resource.resType = hipResourceTypeLinear;
  resource.res.linear = {memory, hipCreateChannelDesc<int2>(), 16};
  const hipTextureObject_t pairs = texture_of(resource);
  CHECK_VALUES(on_device<int>(4, [=] __device__(int i) { return tex1Dfetch<int2>(pairs, i - 1).y; }), 0, 1, 3, 0);
  resource.res.linear.sizeInBytes = 1024;
  const hipTextureObject_t overstated = texture_of(resource);
  CHECK_VALUES(on_device<int>(2, [=] __device__(int i) { return tex1Dfetch<int2>(overstated, 63 + i).y; }), 127, 0);

  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D = {memory, hipCreateChannelDesc<int>(), 2, 2, 256};
  const hipTextureObject_t square = texture_of(resource);
  CHECK_VALUES(on_device<int>(4, [=] __device__(int i) { return tex2Dgather<int4>(square, 1, 1)[i]; }), 64, 65, 1, 0);

  hipTextureObject_t refused;
  const hipTextureDesc description = {};
  resource.res.pitch2D.height = 3;
  CHECK_ERROR(hipErrorInvalidValue, hipCreateTextureObject(&refused, &resource, &description, nullptr));
  CHECK_HIP(hipDestroyTextureObject(square));
  CHECK_ERROR(hipErrorInvalidValue, hipDestroyTextureObject(square));
}

static void volumes_layers_and_cubes() {
  const hipTextureDesc linear = sampling(hipFilterModeLinear, hipAddressModeClamp);
  const hipTextureObject_t volume = texture_of(array_of({2, 2, 2}, counting<float>(8)), linear);
  CHECK_VALUES(on_device<float>(2, [=] __device__(int i) { return tex3D<float>(volume, 1, 0.75f, 0.5f + i); }), 1, 5);
  const hipTextureObject_t layers = texture_of(array_of({2, 0, 3}, counting<float>(6), hipArrayLayered), linear);
  CHECK_VALUES(on_device<float>(4, [=] __device__(int i) { return tex1DLayered<float>(layers, 1, i); }), 0.5, 2.5, 4.5, 4.5);

  // Towards each face of the second cube, a little in the positive direction of the other two axes.
  const hipTextureObject_t cubes = texture_of(array_of({2, 2, 12}, counting<int>(48), hipArrayCubemap | hipArrayLayered));
  auto towards_face = [=] __device__(int face) {
    float3 direction = {0.25f, 0.25f, 0.25f};
    direction[face / 2] = face % 2 ? -1 : 1;
    return texCubemapLayered<int>(cubes, direction.x, direction.y, direction.z, 1);
  };
  CHECK_VALUES(on_device<int>(6, towards_face), 24, 29, 35, 37, 41, 44);
}

static void mipmaps() {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeMipmappedArray;
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  CHECK_HIP(hipMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, {4, 4, 0}, 99));
  hipArray_t level;
  for (size_t i = 0, side = 4; side > 0; i++, side /= 2) {
    CHECK_HIP(hipGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, i));
    upload(level, {side, side, 0}, std::vector<float>(side * side, 10.0f * i));
  }
  CHECK_ERROR(hipErrorInvalidValue, hipGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, 3));

  hipTextureDesc description = sampling(hipFilterModeLinear, hipAddressModeClamp, true);
  description.maxMipmapLevelClamp = 9;
  const hipTextureObject_t mipmap = texture_of(resource, description);
  auto by_level = [=] __device__(int i) { return tex2DLod<float>(mipmap, 0.5f, 0.5f, 0.75f * i); };
  auto by_gradient = [=] __device__(int i) { return tex2DGrad<float>(mipmap, 0.5f, 0.5f, {0.5f * i, 0}, {0, 0}); };
  CHECK_VALUES(on_device<float>(4, by_level), 0, 7.5, 15, 20);
  CHECK_VALUES(on_device<float>(3, by_gradient), 0, 10, 20);
  CHECK_HIP(hipFreeMipmappedArray(resource.res.mipmap.mipmap));
}

texture<unsigned char, 2, hipReadModeNormalizedFloat> reference;

static void references() {
  reference.filterMode = hipFilterModeLinear;
  auto middle = [] __device__(int) { return tex2D(reference, 1.0f, 0.5f); };
  CHECK_HIP(hipBindTextureToArray(reference, array_of<unsigned char>({2, 1, 0}, {0, 255}).res.array.array));
  CHECK_VALUES(on_device<float>(1, middle), 0.5);
  CHECK_HIP(hipBindTextureToArray(reference, array_of<unsigned char>({2, 1, 0}, {0, 102}).res.array.array));
  CHECK_VALUES(on_device<float>(1, middle), 0.2);
  CHECK_HIP(hipTexRefSetFilterMode(&reference, hipFilterModePoint));
  CHECK_VALUES(on_device<float>(1, middle), 0.4);
  CHECK_HIP(hipUnbindTexture(reference));
}

int main() {
  address_modes_and_filters();
  formats();
  shortcuts<float>(hipReadModeElementType);
  shortcuts<unsigned char>(hipReadModeNormalizedFloat);
  shortcuts<ushort>(hipReadModeNormalizedFloat);
  shortcuts<short>(hipReadModeNormalizedFloat);
  shortcuts<ushort>(hipReadModeElementType, hipCreateChannelDescHalf());
  linear_and_pitched_memory();
  volumes_layers_and_cubes();
  mipmaps();
  references();
  return passed();
}
