//! The calls whose arguments differ between CUDA and HIP.

use std::ops::Range;

use crate::declarations::is_declared_at;
use crate::{FindingKind, Work};

/// `hipGetProcAddress` asks which HIP its caller was written for. 6.3 is the first with today's struct layouts.
const HIP_VERSION_ARGUMENT: &str = "603";

enum Change {
    WrapSymbol(usize),
    CastKernel(usize),
    /// Put this text in as the argument at this position.
    Insert(usize, &'static str),
    Remove(usize),
    CallInstead(&'static str),
    Advise(&'static str),
}

fn changes(function: &str, hip: &str, argument_count: usize) -> &'static [Change] {
    use Change::*;
    const LOOKS_UP: Change = Advise("the name that it looks up must become HIP's");
    let function = function.strip_prefix("cuda").unwrap_or(function);
    match (function, argument_count) {
        ("MemcpyToSymbol" | "MemcpyToSymbolAsync", _) => &[WrapSymbol(0)],
        ("MemcpyFromSymbol" | "MemcpyFromSymbolAsync" | "GetSymbolAddress" | "GetSymbolSize", _) => {
            &[WrapSymbol(1)]
        }
        ("GetTextureReference" | "GraphMemcpyNodeSetParamsToSymbol", _) => &[WrapSymbol(1)],
        ("GraphMemcpyNodeSetParamsFromSymbol" | "GraphExecMemcpyNodeSetParamsToSymbol", _) => {
            &[WrapSymbol(2)]
        }
        ("GraphExecMemcpyNodeSetParamsFromSymbol", _) => &[WrapSymbol(3)],
        ("GraphAddMemcpyNodeToSymbol", _) => &[WrapSymbol(4)],
        ("GraphAddMemcpyNodeFromSymbol", _) => &[WrapSymbol(5)],
        ("FuncSetCacheConfig" | "FuncSetSharedMemConfig" | "FuncSetAttribute", _) => &[CastKernel(0)],
        ("LaunchKernel" | "LaunchCooperativeKernel", _) => &[CastKernel(0)],
        ("FuncGetAttributes", _) => &[CastKernel(1)],
        ("MallocHost", 2) => &[CallInstead("hipHostMalloc"), Insert(2, "hipHostMallocDefault")],
        ("MallocHost", 3) => &[CallInstead("hipHostMalloc")],
        ("EventCreate", 2) => &[CallInstead("hipEventCreateWithFlags")],
        ("GraphInstantiate", 2) => &[CallInstead("hipGraphInstantiateWithFlags"), Insert(2, "0")],
        ("GraphInstantiate" | "cuGraphInstantiate", 3) => &[CallInstead("hipGraphInstantiateWithFlags")],
        ("StreamGetCaptureInfo" | "cuStreamGetCaptureInfo", 4..=6) => {
            &[CallInstead("hipStreamGetCaptureInfo_v2")]
        }
        ("GraphExecUpdate" | "cuGraphExecUpdate", 3) => {
            &[Advise("HIP's form takes the failing node and the result as two arguments, not one struct")]
        }
        ("GetDriverEntryPoint", _) if hip == "hipGetProcAddress" => {
            &[Insert(2, HIP_VERSION_ARGUMENT), LOOKS_UP]
        }
        ("GetDriverEntryPoint" | "cuGetProcAddress", _) => &[LOOKS_UP],
        ("cuMemcpy", 3) | ("cuMemcpyAsync", 4) => &[Insert(3, "hipMemcpyDefault")],
        ("cuOccupancyMaxPotentialBlockSize", 6) | ("cuOccupancyMaxPotentialBlockSizeWithFlags", 7) => &[
            Remove(3),
            Advise("HIP takes no function from block size to shared memory, so that argument was removed"),
        ],
        _ => &[],
    }
}

/// Edits the arguments if the CUDA name at `index` is called. Returns the HIP function if the call decides it.
pub(crate) fn adapt(work: &mut Work, index: usize, hip: &str) -> Option<&'static str> {
    let source = work.source;
    let name = source.text(index);
    let inside = index + 2..source.partner(index + 1).filter(|_| source.text(index + 1) == "(")?;
    let arguments = source.split_arguments(inside.clone());
    // With directives or `__VA_ARGS__` among them, the commas do not tell which argument is which.
    let is_plain =
        |argument: &Range<usize>| !argument.is_empty() && source.text(argument.end - 1) != "__VA_ARGS__";
    if is_declared_at(source, index) || source.holds_directive(&inside) || !arguments.iter().all(is_plain) {
        return None;
    }
    let mut replacement = None;
    for change in changes(name, hip, arguments.len()) {
        match *change {
            Change::CallInstead(function) => replacement = Some(function),
            Change::Advise(advice) => {
                work.flag(index, FindingKind::ChangedArguments, name, format!("`{name}`: {advice}"))
            }
            _ => drop(edit_argument(work, change, &arguments)),
        }
    }
    replacement
}

/// Does nothing to an argument that the call lacks.
fn edit_argument(work: &mut Work, change: &Change, arguments: &[Range<usize>]) -> Option<()> {
    let source = work.source;
    let bytes = |position: usize| arguments.get(position).map(|tokens| source.bytes(tokens.clone()));
    match *change {
        Change::WrapSymbol(position) => {
            let tokens = arguments.get(position)?.clone();
            if source.text(tokens.start) != "HIP_SYMBOL" && !source.has_bare_comma(tokens) {
                work.edits.wrap(bytes(position)?, "HIP_SYMBOL(");
            }
        }
        Change::CastKernel(position) => {
            let first = arguments.get(position)?.start;
            let is_cast = source.reads(first, &["(", "void"])
                || source.reads(first, &["(", "const", "void"])
                || matches!(source.text(first), "reinterpret_cast" | "nullptr" | "NULL");
            if !is_cast && !work.options.has_extension(&["c"]) {
                work.edits.wrap(bytes(position)?, "reinterpret_cast<const void*>(");
            }
        }
        Change::Insert(position, text) => work.edits.insert(bytes(position - 1)?.end, format!(", {text}")),
        Change::Remove(position) => work.edits.replace(bytes(position - 1)?.end..bytes(position)?.end, ""),
        Change::CallInstead(_) | Change::Advise(_) => {}
    }
    Some(())
}
