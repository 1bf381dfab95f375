//! What a file says about its own names.

use std::collections::{HashMap, HashSet};

use crate::source::{Directive, Source};

/// How far `template`, and the kernel's name, may be from `__global__`, in tokens.
const DECLARATION_REACH: usize = 128;

pub(crate) struct Declarations<'a> {
    /// Every definition of each macro.
    pub macros: HashMap<&'a str, Vec<&'a Directive<'a>>>,
    pub template_kernels: HashSet<&'a str>,
}

impl<'a> Declarations<'a> {
    pub fn of(source: &'a Source<'a>) -> Self {
        let mut macros: HashMap<&str, Vec<&Directive>> = HashMap::new();
        for directive in source.directives.iter().filter(|directive| directive.name == "define") {
            macros.entry(source.text(directive.operand())).or_default().push(directive);
        }
        let kernels = source.identifiers().filter(|(_, name)| *name == "__global__").map(|(index, _)| index);
        let templates = kernels.filter(|&index| is_template(source, index));
        Self { macros, template_kernels: templates.filter_map(|index| kernel_name(source, index)).collect() }
    }
}

fn is_template(source: &Source, global: usize) -> bool {
    let before = (global.saturating_sub(DECLARATION_REACH)..global).rev().map(|index| source.text(index));
    before.take_while(|text| !matches!(*text, ";" | "{" | "}")).any(|text| text == "template")
}

fn kernel_name<'a>(source: &Source<'a>, global: usize) -> Option<&'a str> {
    let mut index = global;
    while index < global + DECLARATION_REACH {
        // Attributes such as `__launch_bounds__(256)` come first.
        if source.text(index + 1) == "(" && !source.text(index).starts_with("__") {
            return Some(source.text(index));
        }
        index = source.skip(index);
    }
    None
}

/// Whether the identifier at `index` is being declared or defined, as in `int name`, `T* name;` or `#define name`.
pub(crate) fn is_declared_at(source: &Source, index: usize) -> bool {
    let floor = source.floor(index);
    if index <= floor {
        return index < floor && source.previous(index) == "define";
    }
    let mut before = index - 1;
    while before > floor && index - before < 3 && matches!(source.text(before), "*" | "&") {
        before -= 1;
    }
    let names_a_type =
        matches!(source.text(before), "const" | "static" | "extern" | "typedef" | "inline" | "new")
            || (matches!(source.text(before), "struct" | "enum" | "union") && source.text(index + 1) != "{");
    // `flags & NAME` is an operation, and `T& name =` a declaration.
    let follows_type = before == index - 1 || source.previous(index) == "*" || source.text(index + 1) == "=";
    source.is_name(before)
        && follows_type
        && !names_a_type
        && !source.is_name(index + 1)
        && source.text(before) != "defined"
}
