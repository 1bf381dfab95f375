//! Finds what no renaming can port, and a person should look at.

use crate::lexer::Kind;
use crate::source::Source;
use crate::{FindingKind, Work, names};

pub(crate) fn inspect(work: &mut Work) {
    let source = work.source;
    for (index, name) in source.identifiers() {
        if let Some((kind, message)) = concern(source, index, name) {
            work.flag(index, kind, name, message);
        }
    }
}

fn concern(source: &Source, index: usize, name: &str) -> Option<(FindingKind, String)> {
    Some(match name {
        "CUDART_VERSION"
        | "CUDA_VERSION"
        | "__CUDA_API_VERSION"
        | "__CUDART_API_VERSION"
        | "__CUDACC_VER_MAJOR__"
        | "__CUDACC_VER_MINOR__"
        | "__NVCC__" => {
            (FindingKind::VersionTest, format!("HIP does not define `{name}`, so `#if` reads it as 0"))
        }
        "__CUDA_ARCH__" | "__CUDA_ARCH_LIST__" => (
            FindingKind::ArchitectureTest,
            format!(
                "HIP has no `{name}`: `__HIP_DEVICE_COMPILE__` tells the pass, and `__HIP_ARCH_HAS_*` the features"
            ),
        ),
        "asm" | "__asm" | "__asm__" if is_ptx(source, index) => {
            (FindingKind::InlinePtx, "inline PTX does not compile as HIP".to_owned())
        }
        _ if source.is_pasted(index) && is_part_of_cuda_name(name) => {
            (FindingKind::TokenPasting, format!("`{name}` is pasted into a name, which was not translated"))
        }
        _ if assumes_warp_size(source, index, name) => {
            (FindingKind::WarpSize, "this assumes 32 lanes in a warp, and some AMD GPUs have 64".to_owned())
        }
        _ => return None,
    })
}

/// PTX puts types after dots (`mov.u32`); GCN's and x86's assembly do not.
fn is_ptx(source: &Source, keyword: usize) -> bool {
    let Some(parenthesis) = (keyword + 1..keyword + 4).find(|&index| source.text(index) == "(") else {
        return false;
    };
    let literals = (parenthesis + 1..).take_while(|&index| source.kind(index) == Some(Kind::Literal));
    literals.map(|index| source.text(index)).any(|text| {
        let is_dotted = |triple: &[u8]| matches!(triple, [b'a'..=b'z' | b'0'..=b'9', b'.', b'a'..=b'z']);
        text.as_bytes().windows(3).any(is_dotted)
            || ["trap;", "exit;", "brkpt;"].iter().any(|statement| text.contains(statement))
    })
}

fn is_part_of_cuda_name(part: &str) -> bool {
    const PREFIXES: [&str; 8] = ["cuda", "cu", "cublas", "cusparse", "cusolver", "curand", "cufft", "nvrtc"];
    PREFIXES.iter().any(|prefix| part.trim_end_matches('_').eq_ignore_ascii_case(prefix))
        || names::hip_name(part).is_some()
        || names::looks_like_cuda(part)
}

fn assumes_warp_size(source: &Source, index: usize, name: &str) -> bool {
    let number = |index: usize| source.text(index).trim_end_matches(['u', 'U']);
    let splits_into_warps = |at: usize| {
        matches!((source.text(at), number(at + 1)), ("%" | "/", "32") | ("&", "31" | "0x1f" | "0x1F"))
            || (source.reads(at, &[">", ">"]) && number(at + 2) == "5")
    };
    let is_full_mask = |at: usize| number(at).eq_ignore_ascii_case("0xffffffff");
    let value = index + 1 + usize::from(source.text(index + 1) == "=");
    let mentions =
        |word: &[u8]| name.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    match name {
        "threadIdx" => splits_into_warps(index + 3),
        "tid" => splits_into_warps(index + 1),
        _ if name.starts_with("__") && name.ends_with("_sync") => is_full_mask(index + 2),
        _ if source.kind(value) != Some(Kind::Number) => false,
        _ => {
            let is_size = mentions(b"size") || mentions(b"threads") || mentions(b"width") || name.len() == 4;
            (number(value) == "32" && mentions(b"warp") && is_size)
                || (is_full_mask(value) && mentions(b"mask") && (mentions(b"full") || mentions(b"warp")))
        }
    }
}
