//! The steps that both paths share. Whatever decides a result is settled here, so that they agree.

use anyhow::Result;
use rosehip_llvm::{Linkage, Module, Value, Visibility};

use super::processor::Processor;
use super::{contraction, extremes, inlining};
use crate::portable::{self, Library, space, stand_ins};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inlining {
    None,
    Usual,
    /// Also what is usually called for a gang at once. The results are the same.
    Most,
}

/// Only `roots` keep their linkage, and no function that `is_kept` is inlined.
pub fn run(
    module: &Module<'_>,
    inlining: Inlining,
    processor: &Processor,
    roots: &[&str],
    is_kept: &dyn Fn(Value<'_>) -> bool,
) -> Result<()> {
    portable::link_library(module, Library::Cpu)?;
    module.set_target(&processor.optimising);
    hide_shared_contents(module);
    for function in module.defined_functions().into_iter().filter(|&own| stand_ins::is_stand_in(own)) {
        portable::describe_pure(function);
        function.calls().into_iter().for_each(|call| call.remove_flag("convergent"));
    }
    let functions = module.defined_functions();
    for function in functions.iter().filter(|function| !roots.contains(&&*function.name())) {
        function.set_linkage(Linkage::Internal);
    }
    let spared = match inlining {
        Inlining::None => Vec::new(),
        _ => inlining::flatten(module, &processor.optimising, is_kept)?,
    };
    for function in module.defined_functions() {
        contraction::fuse(function, processor.has_fma());
        extremes::define(function);
    }
    if inlining == Inlining::Most && !spared.is_empty() {
        inlining::inline(module, &processor.optimising, &spared)?;
    }
    Ok(())
}

/// As declarations, shared variables have no value that LLVM could know.
fn hide_shared_contents(module: &Module<'_>) {
    for variable in module.variables() {
        if variable.ty().address_space() == Some(space::SHARED) && !variable.is_declaration() {
            variable.set_initialiser(None);
            variable.set_linkage(Linkage::External);
            variable.set_visibility(Visibility::Default);
            variable.set_section(super::shared_memory::STATIC_SECTION);
        }
    }
    super::shared_memory::merge_dynamic(module);
}
