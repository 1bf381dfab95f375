//! Which identifiers are CUDA's, and what HIP calls them.
//!
//! The runtime's and the driver's come from the API table, the rest from the files in `names/`. There, a line
//! `cublas -> hipblas` is a rule, and the words under it list the endings that HIP really has, so that no name is
//! invented. `{S,D}` stands for each choice, and `[_v2]` for a part that CUDA may have and HIP lacks.
//! A word `CUDA=HIP` is an exception to the rules.

use std::sync::LazyLock;

use rosehip_api_table::model::Kind;
use rustc_hash::{FxHashMap, FxHashSet};

const LISTS: [&str; 7] = [
    include_str!("../names/language.names"),
    include_str!("../names/math_constants.names"),
    include_str!("../names/blas.names"),
    include_str!("../names/fft.names"),
    include_str!("../names/rand.names"),
    include_str!("../names/solver.names"),
    include_str!("../names/sparse.names"),
];

/// Beginnings of NVIDIA's names that the table of translations cannot teach us, since HIP has none like them.
#[rustfmt::skip]
const FOREIGN_PREFIXES: &[&str] = &[
    "cublas", "CUBLAS", "curand", "CURAND", "cufft", "CUFFT", "cusparse", "CUSPARSE", "cusolver", "CUSOLVER", "cudnn",
    "CUDNN", "cutensor", "CUTENSOR", "cupti", "CUPTI", "cudla", "nvrtc", "NVRTC", "nvtx", "nvml", "NVML", "nvjpeg",
    "NVJPEG", "nvJitLink", "nvvm", "NvSci", "nppi", "npps", "Npp", "NPP", "CUB", "CubDebug", "CU", "__nv", "__NV",
    "cudaEgl", "cudaEGL", "cuEGL", "cudaD3D9", "cudaD3D10", "cudaD3D11", "cuD3D9", "cuD3D10", "cuD3D11", "cudaVDPAU",
    "cuVDPAU", "cudaCluster", "cudaAsyncNotification", "cudaCG", "cudaInitDevice", "cuTensorMap", "cuMulticast",
    "cuGreenCtx", "cuCoredump", "cuParamSet", "cuSurfRef", "cuSurfObject", "nvcuda",
];

pub(crate) fn hip_name(cuda: &str) -> Option<&'static str> {
    static NAMES: LazyLock<FxHashMap<String, String>> = LazyLock::new(|| {
        let api = rosehip_api_table::cuda_names().map(|(cuda, hip)| (cuda.name.to_owned(), hip.to_owned()));
        let names = api.chain(tags()).chain(LISTS.into_iter().flat_map(read_list));
        names.filter(|(cuda, hip)| cuda != hip).collect()
    });
    NAMES.get(cuda).map(String::as_str)
}

pub(crate) fn hip6_name(cuda: &str) -> Option<&'static str> {
    static NAMES: LazyLock<FxHashMap<String, String>> =
        LazyLock::new(|| read_list(include_str!("../names/hip6.names")).into_iter().collect());
    NAMES.get(cuda).map(String::as_str)
}

/// `struct CUuuid_st` needs HIP's tag: a typedef's name cannot follow `struct`.
fn tags() -> impl Iterator<Item = (String, String)> {
    rosehip_api_table::entries().flat_map(|entry| {
        let tag = match entry.kind {
            Kind::Enum { tag, .. } | Kind::Record { tag, .. } => Some(tag),
            _ => None,
        };
        let cuda_tags =
            entry.cuda_names.iter().filter(|cuda| cuda.name.ends_with("_st") || cuda.name.ends_with("_enum"));
        cuda_tags.filter_map(move |cuda| Some((cuda.name.to_owned(), tag?.to_owned())))
    })
}

/// Whether a name that has no translation looks like one of NVIDIA's, as `cudaGraphConditionalHandle` does and
/// `cudaCheck` does not.
pub(crate) fn looks_like_cuda(name: &str) -> bool {
    static FAMILIES: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| rosehip_api_table::cuda_names().filter_map(|(cuda, _)| family(cuda.name)).collect());
    let start = name
        .trim_start_matches('_')
        .as_bytes()
        .first_chunk()
        .map(|pair: &[u8; 2]| pair.map(|byte| byte | 0x20));
    if !matches!(start.as_ref(), Some(b"cu" | b"nv" | b"np")) || names_a_checking_macro(name) {
        return false;
    }
    let starts_a_word = |prefix: &&str| {
        name.strip_prefix(prefix).is_some_and(|rest| match rest.as_bytes() {
            [] => *prefix == "nvcuda",
            [next, ..] if prefix.ends_with(char::is_uppercase) && !prefix.starts_with('c') => *next == b'_',
            [next, ..] => !next.is_ascii_lowercase(),
        })
    };
    FOREIGN_PREFIXES.iter().any(starts_a_word) || family(name).is_some_and(|family| FAMILIES.contains(family))
}

/// Nearly every project wraps its calls in a `CUBLAS_CHECK` or a `cufftSafeCall` from a header of its own.
fn names_a_checking_macro(name: &str) -> bool {
    ["CHECK", "Check", "Errchk", "_TRY", "_ASSERT"].iter().any(|word| name.contains(word))
        || ["_CALL", "Call"].iter().any(|end| name.ends_with(end))
}

/// A runtime or driver name's prefix and first word: `cudaGraph`, `cuMem`, `CUstream`, `CUDA_ERROR`.
fn family(name: &str) -> Option<&str> {
    let word_end = |from: usize, continues: fn(char) -> bool| {
        Some(
            &name
                [..name[from..].find(|character| !continues(character)).map_or(name.len(), |end| from + end)],
        )
    };
    match name.as_bytes() {
        [b'c', b'u', b'd', b'a', b'A'..=b'Z', b'a'..=b'z', ..] => word_end(5, char::is_lowercase),
        [b'c', b'u', b'd', b'a', b'G', b'L', ..] => Some(&name[..6]),
        [b'c', b'u', b'G', b'L', ..] => Some(&name[..4]),
        [b'c', b'u', b'A'..=b'Z', b'a'..=b'z', ..] | [b'C', b'U', b'a'..=b'z', ..] => {
            word_end(3, char::is_lowercase)
        }
        [b'C', b'U', b'D', b'A', b'_', ..] => word_end(5, char::is_alphanumeric),
        _ => None,
    }
}

fn read_list(list: &str) -> Vec<(String, String)> {
    let mut names = Vec::new();
    let (mut cuda_prefix, mut hip_prefix) = ("", "");
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        if let Some(rule) = line.split_once(" -> ") {
            (cuda_prefix, hip_prefix) = rule;
        } else if let Some((cuda, hip)) = line.split_once('=') {
            names.push((cuda.to_owned(), hip.to_owned()));
        } else {
            for ending in line.split_whitespace().flat_map(expand_braces) {
                let plain = ending.replace("[_v2]", "");
                for cuda_ending in [&plain, &ending.replace("[_v2]", "_v2")] {
                    names.push(([cuda_prefix, cuda_ending].concat(), [hip_prefix, &plain].concat()));
                }
            }
        }
    }
    names
}

fn expand_braces(word: &str) -> Vec<String> {
    let Some((head, rest)) = word.split_once('{') else { return vec![word.to_owned()] };
    let (choices, tail) = rest.split_once('}').expect("braces in the lists of names are balanced");
    let tails = expand_braces(tail);
    choices
        .split(',')
        .flat_map(|choice| tails.iter().map(move |tail| [head, choice, tail].concat()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_translation_is_translated_again() {
        let api = rosehip_api_table::cuda_names().map(|(_, hip)| hip.to_owned());
        for hip in api.chain(LISTS.into_iter().flat_map(read_list).map(|(_, hip)| hip)) {
            assert_eq!(hip_name(&hip), None, "{hip}");
        }
    }

    #[test]
    fn rules_cover_only_the_names_that_hip_has() {
        assert_eq!(hip_name("cublasZgemm_v2_64"), Some("hipblasZgemm_64"));
        assert_eq!(hip_name("cublasIsamax"), Some("hipblasIsamax"));
        assert_eq!(hip_name("CUFFT_INVERSE"), Some("HIPFFT_BACKWARD"));
        assert_eq!(hip_name("cublasXtCreate"), None);
    }

    #[test]
    fn a_project_name_does_not_look_like_cuda() {
        for name in [
            "cublasXtCreate",
            "cudaGraphConditionalHandle",
            "CU_TARGET_COMPUTE_90",
            "cudaEGLStreamX",
            "nvcuda",
        ] {
            assert!(looks_like_cuda(name), "{name}");
        }
        for name in
            ["cudaCheck", "CUDA_CHECK", "CUBLAS_CHECK", "cudaStatus", "CUBE", "CURRENT", "cube", "cuda", "CU"]
        {
            assert!(!looks_like_cuda(name), "{name}");
        }
    }
}
