/* HIT_START
 * BUILD_CMD: %t %cxx -std=c++11 -Wall -Wextra -Werror -I%hip-path/include %S/%s -o %T/%t
 * BUILD_CMD: %t_c %cc -x c -std=c99 -Wall -Wextra -Werror -I%hip-path/include %S/%s -o %T/%t_c -lm
 * TEST: %t
 * TEST: %t_c
 * HIT_END
 */
// The host's own compilers see the same types as hipcc does.
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_math_constants.h>
#ifdef __cplusplus
#include <cuda_fp8.h>
#include <hip/hip_cooperative_groups.h>
#endif

#include "../check.h"

int main(void) {
  const hipDoubleComplex quotient =
      hipCdiv(make_hipDoubleComplex(-1e300, 7e300), make_hipDoubleComplex(1e300, 3e300));
  CHECK_NEAR(quotient.x, 2, 1e-15);
  CHECK_NEAR(quotient.y, 1, 1e-15);
  CHECK(sizeof(float3) == 12 && __alignof__(float4) == 16 && __alignof__(short2) == 4 &&
        sizeof(hip_bfloat16) == 2);
  CHECK(HIP_PI_F == (float)HIP_PI && HIP_PI_LO > 0);
#ifdef __cplusplus
  CHECK(make_int2(1, 2) * 3 == make_int2(3, 6));
  CHECK(__half_as_ushort(half(0.1) + half(1)) == 0x3c66 && float(__nv_fp8_e5m2(1e9)) == 57344);
#endif
  return passed();
}
