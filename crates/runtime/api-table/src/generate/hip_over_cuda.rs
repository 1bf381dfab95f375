//! HIP's names on top of CUDA's own ABI, for source that mixes the two.

use super::cuda_header::{TEXTURE_REFERENCE, names, own_version, type_name};
use super::hip_header::{declaration, used_types};
use crate::model::{CudaApi, Entry, HIP_ONLY_OFFSET, Kind};

/// The topics whose headers are the same under both ABIs.
pub const INDEPENDENT_TOPICS: [&str; 2] = ["jit", "rtc"];

/// What the headers define by hand, after `hip` or `cuda`.
#[rustfmt::skip]
const HAND_WRITTEN: &[(&str, &str)] = &[
    ("make_", "Extent"), ("make_", "PitchedPtr"), ("make_", "Pos"), ("", "LaunchKernelEx"),
    ("", "CreateChannelDescHalf"), ("", "CreateChannelDescHalf1"), ("", "CreateChannelDescHalf2"),
    ("", "CreateChannelDescHalf4"), ("", "OccupancyMaxPotentialBlockSizeWithFlags"),
    ("", "OccupancyMaxPotentialBlockSizeVariableSMem"), ("", "OccupancyMaxPotentialBlockSizeVariableSMemWithFlags"),
];

fn entries() -> impl Iterator<Item = &'static Entry> {
    crate::topics()
        .iter()
        .filter(|topic| !INDEPENDENT_TOPICS.contains(&topic.name))
        .flat_map(|topic| &topic.entries)
}

/// HIP's device properties have more fields than CUDA's, so they and their functions stay HIP's. So does a
/// function that takes other parameters in CUDA.
fn cuda_name(entry: &Entry) -> Option<&'static str> {
    match entry.kind {
        Kind::Rename { target } if target.ends_with("R0600") => None,
        Kind::Function(ref function) => {
            let own = own_version(entry, CudaApi::Runtime).and_then(Entry::function);
            let is_alike = own.is_none_or(|own| own.parameters.len() == function.parameters.len());
            names(entry, CudaApi::Runtime).first().copied().filter(|_| is_alike)
        }
        _ => type_name(entry, CudaApi::Runtime),
    }
}

fn renames() -> Vec<(String, String)> {
    let mut renames = Vec::new();
    for entry in entries().filter(|entry| entry.name != TEXTURE_REFERENCE) {
        let Some(name) = cuda_name(entry) else { continue };
        renames.push((entry.name.into(), name.into()));
        let Kind::Enum { values, .. } = &entry.kind else { continue };
        let is_renumbered = entry.name != "hipError_t" && entry.is_renumbered();
        for value in values {
            let cuda = value.cuda_names.iter().find(|cuda| cuda.api() == CudaApi::Runtime);
            let offset = if is_renumbered { format!("{HIP_ONLY_OFFSET} + ") } else { String::new() };
            let number = || format!("(({name})({offset}{}))", value.value);
            renames.push((value.name.into(), cuda.map_or_else(number, |cuda| cuda.name.into())));
        }
    }
    let by_hand =
        HAND_WRITTEN.iter().map(|(head, tail)| (format!("{head}hip{tail}"), format!("{head}cuda{tail}")));
    renames.into_iter().chain(by_hand).collect()
}

/// Lets a header that is written in HIP's names define CUDA's.
pub fn borrow_names() -> String {
    let define = |(hip, cuda): (String, String)| {
        format!("#pragma push_macro(\"{hip}\")\n#undef {hip}\n#define {hip} {cuda}\n")
    };
    renames().into_iter().map(define).collect()
}

pub fn return_names() -> String {
    renames().into_iter().map(|(hip, _)| format!("#pragma pop_macro(\"{hip}\")\n")).collect()
}

/// Whether a declaration would hand HIP a structure that has CUDA's layout.
fn has_other_layout(entry: &Entry) -> bool {
    let own = own_version(entry, CudaApi::Runtime);
    own.is_some_and(|own| {
        matches!(own.kind, Kind::Record { .. }) && !matches!(entry.kind, Kind::Rename { .. })
    }) || used_types(entry)
        .iter()
        .any(|ty| entries().find(|used| used.name == ty.base()).is_some_and(has_other_layout))
}

/// What HIP has and CUDA lacks.
pub fn header() -> String {
    let mut own: Vec<_> =
        entries().filter(|entry| cuda_name(entry).is_none() && !has_other_layout(entry)).collect();
    // This structure holds a mipmapped array by value, and CUDA's is opaque.
    own.retain(|entry| !entry.name.contains("ArrayMapInfo") && entry.name != "hipMemMapArrayAsync");
    own.retain(|entry| !(entry.name.starts_with("__hip") && entry.function().is_some()));
    own.sort_by_key(|entry| entry.function().is_some());
    // C names a structure that has no typedef only with its keyword.
    let handles = entries().filter(|entry| matches!(entry.kind, Kind::Opaque)).filter_map(cuda_name);
    let handles = handles.map(|name| format!("typedef struct {name} {name};\n"));
    let declarations: String = handles.chain(own.into_iter().map(declaration)).collect();
    let includes = ["cuda_runtime.h", "rosehip/generated/jit.h", "rosehip/generated/borrow_hip_names.h"];
    let includes: String = includes.iter().map(|name| format!("#include <{name}>\n")).collect();
    format!("{includes}\nROSEHIP_BEGIN_API\n\n{declarations}\nROSEHIP_END_API\n").replace("\n\n\n", "\n\n")
}
