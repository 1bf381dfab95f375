//! Gives CUDA's identifiers their HIP names.

use std::collections::{HashMap, HashSet};

use crate::declarations::is_declared_at;
use crate::source::Source;
use crate::{FindingKind, Work, calls, names};

pub(crate) fn translate(work: &mut Work) {
    let source = work.source;
    let mut meanings = Meanings::default();
    let mut foreign = Vec::new();
    for (index, name) in source.identifiers() {
        let Some(hip) = translation_at(work, index, name) else {
            foreign
                .extend((names::looks_like_cuda(name) && !source.is_pasted(index)).then_some((index, name)));
            continue;
        };
        if source.is_pasted(index) {
            continue;
        }
        let hip = calls::adapt(work, index, hip).unwrap_or(hip);
        work.edits.replace(source.bytes(index..index + 1), hip);
        work.report.record(name, hip, 1);
        // Two functions that become one do no harm; two types or values make duplicate overloads or labels.
        if !hip.is_empty() && (source.text(index + 1) != "(" || is_declared_at(source, index)) {
            meanings.note(work, index, hip);
        }
    }

    let own: HashSet<&str> =
        foreign.iter().filter(|&&(index, _)| is_declared_at(source, index)).map(|&(_, name)| name).collect();
    for (index, name) in foreign {
        if !own.contains(name) && !matches!(source.previous(index), "." | "->") {
            work.flag(index, FindingKind::NoEquivalent, name, format!("`{name}` has no HIP equivalent"));
        }
    }
}

fn translation_at(work: &Work, index: usize, name: &str) -> Option<&'static str> {
    let source = work.source;
    match name {
        "cub" if !names_a_namespace(source, index) => None,
        "cuda" if is_in_thrust(source, index) => Some("hip"),
        "__CUDA_ARCH__" => asks_only_which_pass(source, index).then_some("__HIP_DEVICE_COMPILE__"),
        _ if work.options.like_hipify_clang && names::hip6_name(name).is_some() => names::hip6_name(name),
        _ => names::hip_name(name).filter(|hip| !hip.is_empty() || can_vanish(work, index, name)),
    }
}

/// A directive that defines or tests a macro cannot do without its name.
fn can_vanish(work: &Work, index: usize, name: &str) -> bool {
    !work.declarations.macros.contains_key(name)
        && work.source.directive_around(index).is_none_or(|directive| directive.name == "define")
}

/// `cub` is also a word, and so a fine name for a variable.
fn names_a_namespace(source: &Source, index: usize) -> bool {
    let start = if source.previous(index) == "::" { index - 1 } else { index };
    let is_alias = source.previous(start) == "=" && source.text(start.wrapping_sub(3)) == "namespace";
    source.text(index + 1) == "::" || source.previous(start) == "namespace" || is_alias
}

/// `thrust::cuda` or `thrust::system::cuda`.
fn is_in_thrust(source: &Source, index: usize) -> bool {
    source.reads(index.wrapping_sub(2), &["thrust", "::"])
        || source.reads(index.wrapping_sub(4), &["thrust", "::", "system", "::"])
}

/// `#ifdef __CUDA_ARCH__` has a HIP form. A condition that also reads the value has none.
fn asks_only_which_pass(source: &Source, index: usize) -> bool {
    let is_tested = |index: usize| {
        matches!(source.previous(index), "ifdef" | "ifndef" | "elifdef" | "elifndef" | "defined")
            || source.reads(index.wrapping_sub(2), &["defined", "("])
    };
    const LONGEST_CONDITION: usize = 256;
    source.directive_around(index).is_some_and(|directive| {
        let mut mentions = directive.body.clone().filter(|&index| source.text(index) == "__CUDA_ARCH__");
        is_tested(index) && directive.body.len() <= LONGEST_CONDITION && mentions.all(is_tested)
    })
}

/// The CUDA names that this file has used for each HIP name.
#[derive(Default)]
struct Meanings<'a>(HashMap<&'static str, Vec<&'a str>>);

impl<'a> Meanings<'a> {
    fn note(&mut self, work: &mut Work<'a>, index: usize, hip: &'static str) {
        let name = work.source.text(index);
        let known = self.0.entry(hip).or_default();
        if known.contains(&name) {
            return;
        }
        // `cudaError` and `cudaError_t` were one already; the driver's `CUresult` was not.
        let was_distinct = |other: &&&str| other.trim_end_matches("_t") != name.trim_end_matches("_t");
        if let Some(other) = known.iter().find(was_distinct) {
            let message =
                format!("`{other}` and `{name}` both become `{hip}`: look for duplicate overloads and cases");
            work.flag(index, FindingKind::MergedNames, name, message);
        }
        known.push(name);
    }
}
