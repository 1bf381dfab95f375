//! Finds `kernel<<<configuration>>>(arguments)` and writes it as `hipLaunchKernelGGL`.

use std::ops::Range;

use crate::declarations::Declarations;
use crate::edits::Edits;
use crate::lexer::Kind;
use crate::source::{Source, is_blank};
use crate::{FindingKind, SyntaxError, Work};

pub(crate) fn translate(work: &mut Work) -> Result<(), SyntaxError> {
    let source = work.source;
    let mut after_last_launch = 0;
    for opening in (0..source.tokens.len()).filter(|&index| opens_launch(source, index)) {
        if opening < after_last_launch {
            continue;
        }
        work.report.launches += 1;
        let rewritten = match find_closing(source, opening)? {
            Some(closing) => {
                let floor = std::mem::replace(&mut after_last_launch, closing + 3).max(source.floor(opening));
                translate_one(work, floor, opening, closing)
            }
            None => Err("a directive interrupts it"),
        };
        if let (Err(reason), false) = (rewritten, work.options.keep_launch_syntax) {
            let message = format!("this launch keeps `<<<>>>`, which hipcc accepts, because {reason}");
            work.flag(opening, FindingKind::LaunchKept, "<<<", message);
        }
    }
    Ok(())
}

/// Editors that do not know CUDA write `<< <`, which nvcc accepts.
fn opens_launch(source: &Source, index: usize) -> bool {
    source.text[source.tokens[index].start..].starts_with(b"<<")
        && source.reads(index, &["<", "<", "<"])
        && source.previous(index) != "operator"
}

/// The first token of `>>>`, or `None` if a directive comes before it.
fn find_closing(source: &Source, opening: usize) -> Result<Option<usize>, SyntaxError> {
    let mut index = opening + 3;
    loop {
        match (source.kind(index), source.text(index)) {
            (Some(Kind::DirectiveStart), _) => return Ok(None),
            (None | Some(Kind::DirectiveEnd), _) | (_, ";" | ")" | "]" | "}") => break,
            _ if opens_launch(source, index) => break,
            // Template arguments may end just before it, as in `<<<n, size<T>>>>` or `<<<a<b<c<T>>>::n, 1>>>`.
            _ if source.reads(index, &[">", ">", ">"]) && !matches!(source.text(index + 3), ">" | "::") => {
                return Ok(Some(index));
            }
            _ => index = source.skip(index),
        }
    }
    Err(source.error(opening, "this `<<<` has no matching `>>>`"))
}

fn translate_one(work: &mut Work, floor: usize, opening: usize, closing: usize) -> Result<(), &'static str> {
    let source = work.source;
    let parts = if work.options.keep_launch_syntax {
        Err("that was asked for")
    } else {
        parts(work, floor, opening, closing)
    };
    match &parts {
        Ok(launch) => rewrite(work, launch),
        Err(_) => {
            for (first, joined) in [(opening, "<<<"), (closing, ">>>")] {
                if is_blank_between(source, first, first + 2) {
                    work.edits.replace(source.bytes(first..first + 3), joined);
                }
            }
        }
    }
    parts.map(drop)
}

struct Launch {
    kernel: Range<usize>,
    /// Grid, block and perhaps shared memory and stream.
    configuration: Vec<Range<usize>>,
    /// The token after the `(` of the arguments.
    first_argument: usize,
}

fn parts(work: &Work, floor: usize, opening: usize, closing: usize) -> Result<Launch, &'static str> {
    let source = work.source;
    let parenthesis = closing + 3;
    let end = source.partner(parenthesis).filter(|_| source.text(parenthesis) == "(");
    let end = end.ok_or("its arguments do not follow it")?;
    let start = kernel_start(source, opening, floor).ok_or("the kernel is named elsewhere")?;
    if source.holds_directive(&(start..end)) {
        return Err("a directive interrupts it");
    }
    let configuration = source.split_arguments(opening + 3..closing);
    let may_be_several =
        |part: &Range<usize>| part.is_empty() || expands_to_several(work, source.text(part.start));
    if !(2..=4).contains(&configuration.len()) || configuration.iter().any(may_be_several) {
        return Err("a macro supplies several parts of its configuration");
    }
    Ok(Launch { kernel: start..opening, configuration, first_argument: parenthesis + 1 })
}

fn expands_to_several(work: &Work, name: &str) -> bool {
    let definitions = work.declarations.macros.get(name).map_or(&[][..], Vec::as_slice);
    name == "__VA_ARGS__"
        || definitions.iter().any(|definition| work.source.has_bare_comma(definition.body.clone()))
}

/// Walks back over a postfix expression: `ns::kernel<T>`, `table[i].kernel`, `(*pointer)`, `choose(n)`, `a##b`.
fn kernel_start(source: &Source, opening: usize, floor: usize) -> Option<usize> {
    let before = |index: usize| index.checked_sub(1).filter(|&previous| previous >= floor);
    let ends_operand = |index: usize| match source.text(index) {
        ">" | "]" => true,
        // Unless it is the condition in `if (x) (*pointer)<<<...`.
        ")" => source
            .partner(index)
            .and_then(before)
            .is_none_or(|name| source.is_name(name) || source.kind(name) != Some(Kind::Identifier)),
        _ => source.is_name(index),
    };
    let is_decltype = |closing: usize| {
        source.text(closing) == ")"
            && source.partner(closing).is_some_and(|opening| source.previous(opening) == "decltype")
    };
    let mut last = before(opening)?;
    loop {
        let first = match source.text(last) {
            ")" | "]" => source.partner(last)?,
            ">" => source.template_start(last)?,
            _ if source.is_name(last) || source.is_pasted(last) => last,
            _ => return None,
        };
        let Some(mut previous) = before(first) else { return (first >= floor).then_some(first) };
        if first < last && ends_operand(previous) {
            last = previous;
            continue;
        }
        if source.text(previous) == "template" && matches!(source.previous(previous), "::" | "." | "->") {
            previous = before(previous)?;
        }
        last = match (source.text(previous), before(previous)) {
            ("::", Some(scope)) if source.is_name(scope) || source.text(scope) == ">" => scope,
            ("::", Some(scope)) if is_decltype(scope) => return source.partner(scope).and_then(before),
            ("::", _) => return Some(previous),
            ("." | "->" | "##", object) => object?,
            _ => return Some(first),
        };
    }
}

fn rewrite(work: &mut Work, launch: &Launch) {
    let source = work.source;
    let name = source.text(launch.kernel.end - 1);
    // Template arguments hold commas, at which the macro would split the name.
    let may_hold_commas =
        launch.kernel.clone().any(|index| matches!(source.text(index), "<" | "__VA_ARGS__"))
            || work.declarations.template_kernels.contains(name)
            || work.declarations.macros.contains_key(name);
    let (opening, mut pending) = match may_hold_commas {
        true => ("hipLaunchKernelGGL(HIP_KERNEL_NAME(", ")"),
        false => ("hipLaunchKernelGGL(", ""),
    };
    work.edits.insert(source.tokens[launch.kernel.start].start, opening);

    let mut last = launch.kernel.end - 1;
    for (position, part) in launch.configuration.iter().enumerate() {
        let is_dim3 = source.reads(part.start, &["dim3", "("]) && source.skip(part.start + 1) == part.end;
        let wrapper = match position {
            0 | 1 if !is_dim3 => "dim3(",
            _ if source.has_bare_comma(part.clone()) => "(",
            _ => "",
        };
        join(work, last, part.start, format!("{pending},"), wrapper);
        (last, pending) = (part.end - 1, if wrapper.is_empty() { "" } else { ")" });
    }
    let defaults = ", 0".repeat(4 - launch.configuration.len());
    let comma = if source.text(launch.first_argument) == ")" { "" } else { "," };
    join(work, last, launch.first_argument, format!("{pending}{defaults}{comma}"), "");
}

/// Drops the tokens between two that stay, and adds text to each of those. Comments and line breaks are kept.
fn join(work: &mut Work, left: usize, right: usize, after_left: String, before_right: &'static str) {
    let source = work.source;
    let gap = source.tokens[left].end..source.tokens[right].start;
    let space = if after_left.ends_with(',') { " " } else { "" };
    if is_blank_between(source, left, right) {
        work.edits.replace(gap, format!("{after_left}{space}{before_right}"));
    } else {
        work.edits.insert(gap.start, after_left);
        (left + 1..right).for_each(|index| work.edits.replace(source.bytes(index..index + 1), ""));
        work.edits.insert(gap.end, before_right);
    }
}

fn is_blank_between(source: &Source, left: usize, right: usize) -> bool {
    source.tokens[left..=right].windows(2).all(|pair| is_blank(&source.text[pair[0].end..pair[1].start]))
}

/// Writes out each use of a one-line macro such as `#define START kernel<<<1, 64>>>`, so that it can be rewritten.
pub(crate) fn expand_half_launches(source: &Source) -> Vec<u8> {
    let macros = Declarations::of(source).macros;
    let mut edits = Edits::default();
    for (index, name) in source.identifiers() {
        let Some([definition]) = macros.get(name).map(Vec::as_slice) else { continue };
        let body = definition.body.clone();
        if definition.is_object_like_macro()
            && body.len() > 3
            && source.reads(body.end - 3, &[">", ">", ">"])
            && source.line(body.start) == source.line(body.end)
            && source.text(index + 1) == "("
            && index > body.end
            && let Ok(text) = str::from_utf8(&source.text[source.bytes(body)])
            && text.contains("<<<")
        {
            edits.replace(source.bytes(index..index + 1), text.to_owned());
        }
    }
    edits.apply(source.text)
}
