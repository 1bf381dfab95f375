/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// Arrays: their rules, copies to and from them, and surfaces.
#include "texture_checks.h"

static std::vector<int> download(hipArray_t array, size_t width, size_t height) {
  std::vector<int> texels(width * height);
  CHECK_HIP(hipMemcpy2DFromArray(texels.data(), 4 * width, array, 0, 0, 4 * width, height, hipMemcpyDeviceToHost));
  return texels;
}

static void bad_shapes_and_stale_handles_are_refused() {
  hipArray_t array;
  hipChannelFormatDesc format = hipCreateChannelDesc<float3>();
  CHECK_ERROR(hipErrorInvalidValue, hipMallocArray(&array, &format, 4));
  format = hipCreateChannelDesc<float2>();
  CHECK_ERROR(hipErrorInvalidValue, hipMallocArray(&array, &format, 0));
  CHECK_ERROR(hipErrorInvalidValue, hipMallocArray(&array, &format, SIZE_MAX, SIZE_MAX));
  CHECK_ERROR(hipErrorInvalidValue, hipMalloc3DArray(&array, &format, {4, 5, 6}, hipArrayCubemap));

  HIP_ARRAY3D_DESCRIPTOR shape;
  CHECK_HIP(hipMalloc3DArray(&array, &format, {4, 0, 6}, hipArrayLayered));
  CHECK_HIP(hipArray3DGetDescriptor(&shape, array));
  CHECK(shape.Width == 4 && shape.Height == 0 && shape.Depth == 6 && shape.Flags == hipArrayLayered);
  CHECK(shape.Format == HIP_AD_FORMAT_FLOAT && shape.NumChannels == 2);
  CHECK_HIP(hipFreeArray(array));
  CHECK_ERROR(hipErrorInvalidHandle, hipArray3DGetDescriptor(&shape, array));
  CHECK_ERROR(hipErrorContextIsDestroyed, hipFreeArray(array));

  CHECK_HIP(hipMallocArray(&array, &format, 4));
  CHECK_HIP(hipDeviceReset());
  CHECK_ERROR(hipErrorInvalidHandle, hipGetChannelDesc(&format, array));
}

static void copies() {
  hipArray_t from = array_of({3, 3, 0}, counting<int>(9)).res.array.array;
  hipArray_t to = array_of({3, 3, 0}, std::vector<int>(9)).res.array.array;
  CHECK_HIP(hipMemcpy2DArrayToArray(to, 0, 1, from, 4, 0, 8, 2, hipMemcpyDeviceToDevice));
  CHECK_VALUES(download(to, 3, 3), 0, 0, 0, 1, 2, 0, 4, 5, 0);
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpy2DArrayToArray(to, 8, 0, from, 0, 0, 8, 1, hipMemcpyDeviceToDevice));

  // A linear copy runs on from the end of one row into the next.
  CHECK_HIP(hipMemcpyToArray(to, 8, 0, std::vector<int>(5, 7).data(), 20, hipMemcpyHostToDevice));
  CHECK_VALUES(download(to, 3, 3), 0, 0, 7, 7, 7, 7, 7, 5, 0);
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpyToArray(to, 8, 1, std::vector<int>(5, 9).data(), 20, hipMemcpyHostToDevice));
  std::vector<int> run(4);
  CHECK_HIP(hipMemcpyFromArray(run.data(), to, 4, 1, 16, hipMemcpyDeviceToHost));
  CHECK_VALUES(run, 7, 7, 7, 5);
}

static void surfaces() {
  const hipResourceDesc resource = array_of({3, 2, 0}, counting<int>(6), hipArraySurfaceLoadStore);
  hipSurfaceObject_t surface;
  CHECK_HIP(hipCreateSurfaceObject(&surface, &resource));
  auto row = [=](hipSurfaceBoundaryMode mode) {
    return on_device<int>(5, [=] __device__(int i) { return surf2Dread<int>(surface, 4 * (i - 1), 1, mode); });
  };
  CHECK_VALUES(row(hipBoundaryModeZero), 0, 3, 4, 5, 0);
  CHECK_VALUES(row(hipBoundaryModeClamp), 3, 3, 4, 5, 5);

  on_device<int>(5, [=] __device__(int i) { return surf2Dwrite(10 * i, surface, 4 * (i - 1), 0), 0; });
  CHECK_VALUES(download(resource.res.array.array, 3, 2), 10, 20, 30, 3, 4, 5);
  CHECK_HIP(hipDestroySurfaceObject(surface));
  CHECK_ERROR(hipErrorInvalidValue, hipDestroySurfaceObject(surface));
}

int main() {
  bad_shapes_and_stale_handles_are_refused();
  copies();
  surfaces();
  return passed();
}
