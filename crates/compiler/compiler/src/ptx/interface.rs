//! Shapes what the driver sees of a module: its kernels and its variables. All else becomes internal.

use anyhow::Result;
use rosehip_code_object::{Kernel, Manifest};
use rosehip_llvm::{Module, Place, Value};

use crate::portable::gpu;

const PTX_KERNEL_CONVENTION: u32 = 71;

pub fn export(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    gpu::export_symbols(module, manifest)?;
    for kernel in &manifest.kernels {
        describe_entry(gpu::make_entry(module, kernel, module.context().ptr())?, kernel);
    }
    Ok(())
}

fn describe_entry(entry: Value<'_>, kernel: &Kernel) {
    let context = entry.context();
    entry.set_calling_convention(PTX_KERNEL_CONVENTION);
    for place in (0..entry.parameters().len()).map(Place::Parameter) {
        if let Some(ty) = entry.attribute(place, "byref").and_then(|attribute| attribute.type_value()) {
            // The kernel never writes to it, so it is read where the driver put it, with no copy.
            entry.remove_attribute(place, "byref");
            entry.add_attribute(place, context.type_attribute("byval", ty));
            entry.add_attribute(place, context.string_attribute("nvvm.grid_constant", ""));
            ["readonly", "noalias"]
                .into_iter()
                .for_each(|flag| entry.add_attribute(place, context.attribute(flag)));
        }
    }
    let min_blocks = kernel.max_threads.and(kernel.min_blocks);
    for (key, bound) in [("nvvm.maxntid", kernel.max_threads), ("nvvm.minctasm", min_blocks)] {
        if let Some(bound) = bound {
            entry.add_attribute(Place::Function, context.string_attribute(key, &bound.to_string()));
        }
    }
}

pub fn is_entry(function: Value<'_>) -> bool {
    function.calling_convention() == PTX_KERNEL_CONVENTION
}
