//! Gives a module's kernels and variables the names by which the runtime finds them. All else becomes internal.

use anyhow::{Context, Result};
use rosehip_code_object::{Kernel, Manifest, SymbolKind, ptx_abi};
use rosehip_llvm::{Builder, Linkage, Module, Place, Type, Value};

/// Returns the variables.
pub fn export_symbols<'c>(module: &Module<'c>, manifest: &Manifest) -> Result<Vec<Value<'c>>> {
    for global in module.globals().into_iter().filter(|global| !global.is_declaration()) {
        global.set_linkage(Linkage::Internal);
        // Kernels cannot be debugged on the GPU, so `-O0` would only make them slow.
        if global.is_function() && global.has_flag("optnone") {
            ["optnone", "noinline"].into_iter().for_each(|flag| global.remove_flag(flag));
        }
    }
    let variables =
        manifest.symbols.iter().enumerate().filter(|(_, symbol)| symbol.kind != SymbolKind::Function);
    variables
        .map(|(index, symbol)| {
            let variable = find(module, &symbol.name)?;
            variable.set_linkage(Linkage::External);
            variable.set_name(&ptx_abi::symbol_name(index));
            Ok(variable)
        })
        .collect()
}

/// Moves a kernel's body into a new function, whose aggregate parameters have the type `by_reference`.
pub fn make_entry<'c>(module: &Module<'c>, kernel: &Kernel, by_reference: Type<'c>) -> Result<Value<'c>> {
    let (context, old) = (module.context(), find(module, &kernel.name)?);
    let is_aggregate = |index: usize| old.attribute(Place::Parameter(index), "byref").is_some();
    let parameters = old.parameters().into_iter().enumerate();
    let types: Vec<_> = parameters
        .clone()
        .map(|(index, old)| if is_aggregate(index) { by_reference } else { old.ty() })
        .collect();
    old.set_name("");
    let entry = module.add_function(&ptx_abi::kernel_name(&kernel.name), context.void().function(&types));
    let copy_attributes =
        |place| old.attributes(place).into_iter().for_each(|each| entry.add_attribute(place, each));
    copy_attributes(Place::Function);
    old.move_blocks_to(entry);

    let builder = Builder::new(context);
    builder.position_at_start(entry.entry_block());
    for (index, parameter) in parameters {
        parameter.replace_all_uses_with(builder.pointer_cast(entry.parameter(index), parameter.ty()));
        copy_attributes(Place::Parameter(index));
    }
    old.replace_with(entry);
    Ok(entry)
}

fn find<'c>(module: &Module<'c>, name: &str) -> Result<Value<'c>> {
    module.global(name).with_context(|| format!("this code object lacks {name}"))
}
