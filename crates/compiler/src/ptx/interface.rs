//! Shapes what the driver sees of a module: its kernels and its variables. All else becomes internal.

use anyhow::{Context, Result};
use rosehip_code_object::{Kernel, Manifest, SymbolKind, ptx_abi};
use rosehip_llvm::{Builder, Linkage, Module, Place, Value};

const PTX_KERNEL_CONVENTION: u32 = 71;

pub fn export(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    for global in module.globals().into_iter().filter(|global| !global.is_declaration()) {
        global.set_linkage(Linkage::Internal);
        // Kernels cannot be debugged on the GPU, so `-O0` would only make them slow.
        if global.is_function() && global.has_flag("optnone") {
            ["optnone", "noinline"].into_iter().for_each(|flag| global.remove_flag(flag));
        }
    }
    let find = |name: &str| module.global(name).with_context(|| format!("this code object lacks {name}"));
    for (index, symbol) in manifest.symbols.iter().enumerate() {
        if symbol.kind != SymbolKind::Function {
            let variable = find(&symbol.name)?;
            variable.set_linkage(Linkage::External);
            variable.set_name(&ptx_abi::symbol_name(index));
        }
    }
    for kernel in &manifest.kernels {
        make_entry(module, find(&kernel.name)?, kernel);
    }
    Ok(())
}

/// Moves the body into a new function, since aggregate parameters change their type.
fn make_entry<'c>(module: &Module<'c>, old: Value<'c>, kernel: &Kernel) {
    let context = module.context();
    let aggregate = |index: usize| old.attribute(Place::Parameter(index), "byref")?.type_value();
    let parameters = old.parameters().into_iter().enumerate();
    let types: Vec<_> =
        parameters.clone().map(|(index, old)| aggregate(index).map_or(old.ty(), |_| context.ptr())).collect();
    old.set_name("");
    let entry = module.add_function(&ptx_abi::kernel_name(&kernel.name), context.void().function(&types));
    entry.set_calling_convention(PTX_KERNEL_CONVENTION);
    let copy_attributes =
        |place| old.attributes(place).into_iter().for_each(|each| entry.add_attribute(place, each));
    copy_attributes(Place::Function);
    old.move_blocks_to(entry);

    let builder = Builder::new(context);
    builder.position_at_start(entry.entry_block());
    for (index, parameter) in parameters {
        let place = Place::Parameter(index);
        parameter.replace_all_uses_with(builder.pointer_cast(entry.parameter(index), parameter.ty()));
        copy_attributes(place);
        if let Some(ty) = aggregate(index) {
            // The kernel never writes to it, so it is read where the driver put it, with no copy.
            entry.remove_attribute(place, "byref");
            entry.add_attribute(place, context.type_attribute("byval", ty));
            entry.add_attribute(place, context.string_attribute("nvvm.grid_constant", ""));
            ["readonly", "noalias"]
                .into_iter()
                .for_each(|flag| entry.add_attribute(place, context.attribute(flag)));
        }
    }
    old.replace_with(entry);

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
