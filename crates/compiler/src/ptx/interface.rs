//! Shapes what the driver sees of a module: its kernels and its variables. All else becomes internal.

use anyhow::{Context, Result};
use rosehip_code_object::{Kernel, Manifest, SymbolKind, ptx_abi};
use rosehip_llvm::{Builder, Linkage, Module, Place, Value};

use crate::portable::space;

pub const PTX_KERNEL_CONVENTION: u32 = 71;
/// Enough for the widest access that a thread can make.
const DYNAMIC_SHARED_ALIGNMENT: u32 = 16;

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
    align_dynamic_shared_memory(module);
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

/// Every declaration must name the same address, which each would round up to its own alignment.
fn align_dynamic_shared_memory(module: &Module<'_>) {
    let mut declarations = module.variables();
    declarations
        .retain(|variable| variable.is_declaration() && variable.ty().address_space() == Some(space::SHARED));
    let alignment =
        declarations.iter().map(|variable| variable.alignment()).fold(DYNAMIC_SHARED_ALIGNMENT, u32::max);
    // One variable also tells the optimiser that they overlap.
    let memory =
        module.add_variable("__rosehip_dynamic_shared", module.context().i8().array_of(0), space::SHARED);
    memory.set_alignment(alignment);
    declarations.into_iter().for_each(|declaration| declaration.replace_with(memory));
}
