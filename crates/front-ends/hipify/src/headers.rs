//! Which headers are the CUDA toolkit's, and what HIP calls them.

pub(crate) const RUNTIME: &str = "hip/hip_runtime.h";

pub(crate) fn hip_header(cuda: &str) -> Option<&'static str> {
    if cuda.starts_with("cub/") && cuda.ends_with(".cuh") {
        return Some("hipcub/hipcub.hpp");
    }
    Some(match cuda.strip_suffix(".h")? {
        "cuda" | "cuda_runtime" | "device_launch_parameters" | "texture_fetch_functions" => RUNTIME,
        "device_atomic_functions" | "sm_20_atomic_functions" | "sm_32_atomic_functions" => RUNTIME,
        "sm_60_atomic_functions" | "sm_20_intrinsics" | "sm_30_intrinsics" | "sm_32_intrinsics" => RUNTIME,
        "sm_35_intrinsics" | "sm_61_intrinsics" | "texture_indirect_functions" | "driver_functions" => {
            RUNTIME
        }
        "surface_indirect_functions" | "surface_functions" | "cuda_surface_types" => RUNTIME,
        "cuda_runtime_api" | "cuda_profiler_api" | "cudaProfiler" | "builtin_types" => {
            "hip/hip_runtime_api.h"
        }
        "thrust/system/cuda/error" => "thrust/system/hip/error.h",
        "thrust/system/cuda/execution_policy" => "thrust/system/hip/execution_policy.h",
        "thrust/system/cuda/memory" => "thrust/system/hip/memory.h",
        "thrust/system/cuda/memory_resource" => "thrust/system/hip/memory_resource.h",
        "thrust/system/cuda/pointer" => "thrust/system/hip/pointer.h",
        "thrust/system/cuda/vector" => "thrust/system/hip/vector.h",
        "channel_descriptor" => "hip/channel_descriptor.h",
        "cooperative_groups" => "hip/hip_cooperative_groups.h",
        "cuComplex" => "hip/hip_complex.h",
        "cuda_bf16" => "hip/hip_bf16.h",
        "cuda_fp16" => "hip/hip_fp16.h",
        "cuda_fp8" => "hip/hip_fp8.h",
        "cuda_gl_interop" | "cudaGL" => "hip/hip_gl_interop.h",
        "cuda_texture_types" => "hip/hip_texture_types.h",
        "device_functions" => "hip/device_functions.h",
        "driver_types" => "hip/driver_types.h",
        "library_types" => "hip/library_types.h",
        "math_constants" => "hip/hip_math_constants.h",
        "math_functions" => "hip/math_functions.h",
        "nvrtc" => "hip/hiprtc.h",
        "surface_types" => "hip/surface_types.h",
        "texture_types" => "hip/texture_types.h",
        "vector_types" | "vector_functions" => "hip/hip_vector_types.h",
        "cooperative_groups/reduce" | "cooperative_groups/scan" => "hip/hip_cooperative_groups.h",
        "cublas" | "cublas_v2" | "cublas_api" => "hipblas/hipblas.h",
        "cublasLt" => "hipblaslt/hipblaslt.h",
        "cufft" => "hipfft/hipfft.h",
        "cufftXt" => "hipfft/hipfftXt.h",
        "cusparse" | "cusparse_v2" => "hipsparse/hipsparse.h",
        "curand" => "hiprand/hiprand.h",
        "curand_mtgp32_host" => "hiprand/hiprand_mtgp32_host.h",
        "curand_mtgp32dc_p_11213" => "rocrand/rocrand_mtgp32_11213.h",
        "curand_kernel"
        | "curand_discrete"
        | "curand_discrete2"
        | "curand_globals"
        | "curand_lognormal"
        | "curand_mrg32k3a"
        | "curand_mtgp32"
        | "curand_mtgp32_kernel"
        | "curand_normal"
        | "curand_normal_static"
        | "curand_philox4x32_x"
        | "curand_poisson"
        | "curand_precalc"
        | "curand_uniform" => "hiprand/hiprand_kernel.h",
        "cusolverDn"
        | "cusolverMg"
        | "cusolverRf"
        | "cusolverSp"
        | "cusolverSp_LOWLEVEL_PREVIEW"
        | "cusolver_common" => "hipsolver/hipsolver.h",
        _ => return None,
    })
}

/// Whether a header with no translation is the toolkit's. `cuda/...` counts only without an extension, as in libcu++.
pub(crate) fn lacks_equivalent(header: &str) -> bool {
    #[rustfmt::skip]
    const STEMS: &[&str] = &[
        "mma", "cudnn", "cutensor", "cupti", "cudla", "cufile", "cublasXt", "cusparseLt", "cufftw", "nvml", "nvjpeg",
        "nvvm", "nvJitLink", "nvToolsExt", "npp", "nppi", "npps", "nppdefs", "cudaEGL", "cuda_egl_interop",
        "cudaVDPAU", "cuda_vdpau_interop", "cudaD3D9", "cudaD3D10", "cudaD3D11", "cuda_d3d9_interop",
        "cuda_d3d10_interop", "cuda_d3d11_interop", "cuda_pipeline", "cuda_pipeline_primitives", "cuda_awbarrier",
        "cuda_occupancy", "cuda_device_runtime_api", "cudaTypedefs", "cooperative_groups/memcpy_async",
    ];
    header.strip_suffix(".h").is_some_and(|stem| STEMS.contains(&stem))
        || (header.starts_with("cuda/") && !header.contains('.'))
        || ["nvtx3/", "thrust/system/cuda/"].iter().any(|folder| header.starts_with(folder))
}

/// What the translation of a header does not bring along.
pub(crate) fn caveat(header: &str) -> Option<&'static str> {
    match header {
        "cublas.h" => Some("hipBLAS lacks cuBLAS's legacy interface, whose calls take no handle"),
        _ if header.starts_with("cooperative_groups/") => {
            Some("AMD's cooperative groups may lack these algorithms")
        }
        _ => None,
    }
}
