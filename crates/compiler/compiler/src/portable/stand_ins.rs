//! Functions that do in plain code what one instruction of NVIDIA's does. The section of each names LLVM's intrinsic
//! for that, which takes the same arguments.

use anyhow::Result;
use rosehip_llvm::{Builder, Module, Value};

const PREFIX: &str = "rosehip.stands_for.";

pub fn is_stand_in(global: Value<'_>) -> bool {
    global.section().starts_with(PREFIX)
}

pub fn use_instructions(module: &Module<'_>, sm: u32) {
    for function in module.defined_functions() {
        let section = function.section();
        let Some(name) = section.strip_prefix(PREFIX) else { continue };
        for call in function.calls().into_iter().filter(|_| sm >= 80 || !name.starts_with("redux.")) {
            call.replace_with(Builder::before(call).intrinsic(
                &format!("llvm.nvvm.{name}"),
                &[],
                &call.arguments(),
            ));
        }
    }
}

/// Inlines these, and [AMD's products](super::amd_products), where no instruction has replaced them.
pub fn inline(module: &Module<'_>) -> Result<()> {
    let mut functions = module.defined_functions();
    functions.retain(|&function| is_stand_in(function) || super::amd_products::builtin(function).is_some());
    for function in &functions {
        ["optnone", "noinline"].into_iter().for_each(|flag| function.remove_flag(flag));
        function.add_flag("alwaysinline");
        function.set_section("");
    }
    if !functions.is_empty() {
        module.run_passes("always-inline", None)?;
    }
    Ok(())
}
