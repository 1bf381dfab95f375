//! PTX for users, who may give it to any driver: its variables have their own names, and the driver manages the
//! managed ones.

use anyhow::{Context, Result};
use rosehip_code_object::{MANAGED_SUFFIX, Manifest, SymbolKind, ptx_abi};
use rosehip_llvm::{Linkage, Module};

pub fn name_variables(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    let context = module.context();
    let find = |name: &str| {
        let index = manifest.symbols.iter().position(|symbol| symbol.name == name);
        index
            .and_then(|index| module.variable(&ptx_abi::symbol_name(index)))
            .with_context(|| format!("this code object lacks {name}"))
    };
    for symbol in manifest.symbols.iter().filter(|symbol| !symbol.name.ends_with(MANAGED_SUFFIX)) {
        let variable = match symbol.kind {
            SymbolKind::Function => continue,
            SymbolKind::Variable | SymbolKind::Constant => find(&symbol.name)?,
            SymbolKind::Managed => {
                let (pointer, value) =
                    (find(&symbol.name)?, find(&format!("{}{MANAGED_SUFFIX}", symbol.name))?);
                pointer.set_initialiser(Some(value.const_pointer_cast(pointer.value_type())));
                pointer.set_linkage(Linkage::Internal);
                pointer.set_externally_initialised(false);
                pointer.set_read_only(true);
                let annotation = [
                    value.as_metadata(),
                    context.metadata_string("managed"),
                    context.const_i32(1).as_metadata(),
                ];
                module.add_named_metadata("nvvm.annotations", context.metadata_node(&annotation));
                value
            }
        };
        variable.set_name(&ptx_abi::kernel_name(&symbol.name));
    }
    Ok(())
}
