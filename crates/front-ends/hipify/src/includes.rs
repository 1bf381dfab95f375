//! Translates `#include` lines, and adds the runtime's header where nvcc would have.

use std::path::Path;

use crate::headers::{self, RUNTIME};
use crate::lexer::Kind;
use crate::source::{Directive, Source};
use crate::{FindingKind, Work};

const KERNEL_LANGUAGE: [&str; 8] = [
    "__global__",
    "__device__",
    "__host__",
    "__shared__",
    "__constant__",
    "threadIdx",
    "blockIdx",
    "blockDim",
];

pub(crate) fn translate(work: &mut Work) {
    let source = work.source;
    let guard = include_guard(source);
    // The HIP headers included so far, each with the depth of `#if` that it is under.
    let mut included: Vec<(&str, usize)> = Vec::new();
    let (mut depth, mut code_start) = (0_usize, 0);
    let (mut always_has_runtime, mut always_has_kernels) = (false, false);
    let mut note_code = |tokens: std::ops::Range<usize>, depth: usize| {
        always_has_kernels |= !always_has_kernels
            && depth == 0
            && tokens.into_iter().any(|index| is_kernel_language(source, index));
    };
    for directive in &source.directives {
        note_code(code_start..directive.tokens.start, depth);
        code_start = directive.tokens.end;
        match directive.name {
            _ if guard.is_some_and(|guard| guard.tokens == directive.tokens) => {}
            "if" | "ifdef" | "ifndef" => depth += 1,
            "else" | "elif" | "elifdef" | "elifndef" | "endif" if depth > 0 => {
                included.retain(|&(_, under)| under < depth);
                depth -= usize::from(directive.name == "endif");
            }
            "include" | "include_next" => {
                if let Some(header) = translate_include(work, directive, &included) {
                    always_has_runtime |= header == RUNTIME && depth == 0;
                    included.push((header, depth));
                }
            }
            _ => {}
        }
    }
    note_code(code_start..source.tokens.len(), depth);
    if !always_has_runtime && (always_has_kernels || relies_on_nvcc(work)) {
        add_runtime(work, guard);
    }
}

/// Returns the HIP header that the line now includes, unless it was included before.
fn translate_include(
    work: &mut Work,
    directive: &Directive,
    included: &[(&str, usize)],
) -> Option<&'static str> {
    let source = work.source;
    let operand = directive.operand();
    let written = Some(source.text(operand)).filter(|_| source.kind(operand) == Some(Kind::HeaderName))?;
    let header = written.get(1..written.len().checked_sub(1)?)?;
    let is_new = |hip: &'static str| included.iter().all(|&(known, _)| known != hip).then_some(hip);
    let hip = headers::hip_header(header);
    if hip.is_none() && !headers::lacks_equivalent(header) {
        return if header == RUNTIME { is_new(RUNTIME) } else { None };
    }
    let folder = work.options.path.and_then(Path::parent);
    if written.starts_with('"') && folder.is_some_and(|folder| folder.join(header).is_file()) {
        return None;
    }
    let Some(hip) = hip else {
        work.flag(
            operand,
            FindingKind::NoEquivalent,
            header,
            format!("the header `{header}` has no HIP equivalent"),
        );
        return None;
    };
    if let Some(caveat) = headers::caveat(header) {
        let message = format!("`{header}`: {caveat}");
        work.flag(operand, FindingKind::NoEquivalent, header, message);
    }
    work.report.record(header, hip, 1);
    let bytes = source.bytes(directive.tokens.start..operand + 1);
    let follows_directive = source.kind(directive.tokens.start.wrapping_sub(1)) == Some(Kind::DirectiveEnd);
    if is_new(hip).is_some() || !follows_directive || directive.body.len() > 1 {
        work.edits.replace(source.tokens[operand].start + 1..bytes.end - 1, hip);
    } else {
        // The line itself stays, so that line numbers do.
        work.edits.replace(bytes, "");
    }
    is_new(hip)
}

fn is_kernel_language(source: &Source, index: usize) -> bool {
    KERNEL_LANGUAGE.contains(&source.text(index))
        || (source.reads(index, &["<", "<", "<"]) && source.previous(index) != "operator")
}

/// nvcc includes its runtime's header in every `.cu` file unasked.
fn relies_on_nvcc(work: &Work) -> bool {
    let source = work.source;
    let uses_cuda = || {
        !work.report.translated.is_empty()
            || (0..source.tokens.len())
                .any(|index| is_kernel_language(source, index) || source.text(index) == "dim3")
    };
    work.options.like_hipify_clang || (work.options.has_extension(&["cu", "cuh"]) && uses_cuda())
}

/// The `#ifndef NAME` that encloses the whole file, if `NAME` is defined under it.
fn include_guard<'a>(source: &'a Source<'a>) -> Option<&'a Directive<'a>> {
    let skipped = usize::from(source.reads(0, &["#", "pragma", "once"]));
    let (start, directives) = (source.directives[..skipped].last(), &source.directives[skipped..]);
    let guard =
        directives.first().filter(|first| first.tokens.start == start.map_or(0, |once| once.tokens.end))?;
    let condition: Vec<&str> = guard.body.clone().map(|index| source.text(index)).collect();
    let (("ifndef", [name]) | ("if", ["!", "defined", name] | ["!", "defined", "(", name, ")"])) =
        (guard.name, &condition[..])
    else {
        return None;
    };
    let defines_it =
        |directive: &Directive| directive.name == "define" && source.text(directive.operand()) == *name;
    let mut depth = 0;
    let closing = directives.iter().find(|directive| {
        depth += i64::from(directive.name.starts_with("if")) - i64::from(directive.name == "endif");
        depth == 0
    })?;
    (closing.tokens.end == source.tokens.len() && directives.iter().take(3).any(defines_it)).then_some(guard)
}

fn add_runtime(work: &mut Work, guard: Option<&Directive>) {
    let source = work.source;
    let first_line_end = source.text.iter().position(|&byte| byte == b'\n');
    let line_end =
        if first_line_end.is_some_and(|end| source.text[..end].ends_with(b"\r")) { "\r\n" } else { "\n" };
    let line = format!("#include <{RUNTIME}>{line_end}");
    let heading = match &source.directives[..] {
        [once, ..] if source.reads(0, &["#", "pragma", "once"]) => Some(once),
        [_, define, ..] if guard.is_some() && define.name == "define" => Some(define),
        _ => guard,
    };
    match heading.map(|directive| source.tokens[directive.tokens.end - 1]) {
        Some(end) if end.start == end.end => work.edits.insert(end.end, format!("{line_end}{line}")),
        Some(end) => work.edits.insert_first(end.end, line),
        None if source.tokens.is_empty() => {}
        None => work.edits.insert_first(source.start_with_indentation(0), line),
    }
}
