//! The steps that both paths share. Whatever decides a result is settled here, so that they agree.

use anyhow::Result;
use rosehip_llvm::{Linkage, Module, Opcode, Visibility};

use super::contraction;
use super::processor::Processor;
use crate::portable::{self, Library, space};

/// The second round takes the calls through pointers that the first has made direct.
const FLATTEN: &str = "always-inline,function(sroa),always-inline,function(sroa),globaldce";

/// If `flat`, leaves `roots` with everything inlined into them that does not recurse.
pub fn run(module: &Module<'_>, flat: bool, processor: &Processor, roots: &[&str]) -> Result<()> {
    portable::link_library(module, Library::Cpu)?;
    module.set_target(&processor.optimising);
    hide_shared_contents(module);
    let functions = module.defined_functions();
    for function in functions.iter().filter(|function| !roots.contains(&&*function.name())) {
        function.set_linkage(Linkage::Internal);
    }
    if flat {
        flatten(module, processor)?;
    }
    for function in module.defined_functions() {
        contraction::fuse(function, processor.has_fma());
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

fn flatten(module: &Module<'_>, processor: &Processor) -> Result<()> {
    for function in module.defined_functions() {
        function.remove_flag("optnone");
        function.remove_flag("noinline");
        function.add_flag("alwaysinline");
        let calls = function.instructions().into_iter().filter(|step| step.is(Opcode::Call));
        calls.for_each(|call| call.remove_flag("noinline"));
    }
    module.run_passes(FLATTEN, Some(&processor.optimising))?;
    module.defined_functions().into_iter().for_each(|function| function.remove_flag("alwaysinline"));
    Ok(())
}
