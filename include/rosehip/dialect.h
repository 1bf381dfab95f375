/* Defines ROSEHIP_CUDA_ABI where CUDA's names are the real ones and HIP's stand for them. Elsewhere it is the reverse.
 *
 * The command decides: nvcc or hipcc. For any other compiler the folder does: the stand-in toolkit's, or HIP's. */
#pragma once

#if !defined(ROSEHIP_CUDA_ABI) && !defined(__HIP__) && !defined(__HIP_PLATFORM_AMD__) && defined(__has_include)
#if __has_include(<rosehip_cuda_toolkit.h>)
#define ROSEHIP_CUDA_ABI
/* Host code has always had HIP's names from CUDA's header, and only nvcc can see that a file needs them. */
#define ROSEHIP_IMPLICIT_HIP_NAMES
#endif
#endif
