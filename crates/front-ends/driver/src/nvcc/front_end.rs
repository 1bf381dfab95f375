//! How clang is made to read CUDA as nvcc does.
//!
//! The target is NVPTX, which takes PTX's operands and NVIDIA's builtins. The language stays clang's HIP mode,
//! with its macros taken away: that is its CUDA mode with `__managed__` added, and its host code registers
//! kernels and variables with the runtime in the one way that all of our objects do.

/// For every language, since CUDA's headers are also read by plain C and C++.
pub const PLATFORM_MACROS: &[&str] = &["-DROSEHIP_CUDA_ABI"];

const OLDEST: u32 = 70;
/// Code for it and later GPUs may use instructions that we refuse, such as `wgmma`.
const HOPPER: u32 = 90;
const KNOWN: [u32; 8] = [OLDEST, 72, 75, 80, 86, 87, 89, HOPPER];

/// clang defines these, and nvcc does not.
#[rustfmt::skip]
const FOREIGN_MACROS: &[&str] = &[
    "__HIP__", "__HIPCC__", "__HIP_DEVICE_COMPILE__", "__HIP_MEMORY_SCOPE_SINGLETHREAD",
    "__HIP_MEMORY_SCOPE_WAVEFRONT", "__HIP_MEMORY_SCOPE_WORKGROUP", "__HIP_MEMORY_SCOPE_AGENT",
    "__HIP_MEMORY_SCOPE_SYSTEM", "__HIP_MEMORY_SCOPE_CLUSTER", "__HIP_API_PER_THREAD_DEFAULT_STREAM__",
    "HIP_API_PER_THREAD_DEFAULT_STREAM", "__NVPTX__", "__PTX__",
];

/// The one architecture to compile for, of those `named` in ascending order. Its code runs on every device.
pub fn architecture(named: &[u32]) -> u32 {
    let ampere_or_ada = named.iter().rfind(|number| (80..HOPPER).contains(number));
    let wanted = ampere_or_ada.or(named.last()).map_or(OLDEST, |&number| number);
    KNOWN.into_iter().rfind(|&known| known <= wanted).unwrap_or(OLDEST)
}

pub fn flags(sm: u32, is_relocatable: bool) -> Vec<String> {
    let mut flags: Vec<String> = [
        "--offload=nvptx64-nvidia-cuda",
        "--cuda-feature=+ptx84",
        "-D__ROSEHIP_NVCC__",
        "-D__CUDACC__",
        // The host may name a constant that no kernel uses.
        "-Xarch_device",
        "-fkeep-static-consts",
        // nvcc's own, such as `nv_diag_suppress`, concern its diagnostics.
        "-Wno-unknown-pragmas",
        "-Wno-unknown-cuda-version",
        // A call across the two sides is an error only in code that is emitted.
        "-fgpu-defer-diag",
        // These warnings are never shown. They say where to mend a build that has failed.
        "-Wnvcc-compat",
        "-Wno-error=nvcc-compat",
    ]
    .map(Into::into)
    .into();
    flags.extend(FOREIGN_MACROS.iter().map(|name| format!("-U{name}")));
    flags.push(format!("-D__CUDA_ARCH_LIST__={sm}0"));
    flags.extend(is_relocatable.then(|| "-D__CUDACC_RDC__".into()));
    flags
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_architecture_is_chosen() {
        assert_eq!(architecture(&[70, 80, 86, 90]), 86);
        assert_eq!(architecture(&[75, 90, 120]), 90);
        assert_eq!(architecture(&[52, 75]), 75);
        assert_eq!(architecture(&[60]), 70);
    }
}
