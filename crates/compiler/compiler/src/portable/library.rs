//! Linking the bitcode that `build.rs` makes from `device-lib/`.

use anyhow::Result;
use rosehip_llvm::{Linkage, Module, Value};

use super::neutral;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    /// What lowering puts in place of AMD's intrinsics.
    Common,
    /// The operations of GCN assembly.
    Gcn,
    /// The meaning of PTX's instructions.
    Ptx,
    Cpu,
    Nvidia,
    Amd,
}

impl Library {
    pub fn bitcode(self) -> &'static [u8] {
        match self {
            Self::Common => include_bytes!(concat!(env!("OUT_DIR"), "/common.bc")),
            Self::Gcn => include_bytes!(concat!(env!("OUT_DIR"), "/gcn.bc")),
            Self::Ptx => include_bytes!(concat!(env!("OUT_DIR"), "/ptx.bc")),
            Self::Cpu => include_bytes!(concat!(env!("OUT_DIR"), "/cpu.bc")),
            Self::Nvidia => include_bytes!(concat!(env!("OUT_DIR"), "/nvidia.bc")),
            Self::Amd => include_bytes!(concat!(env!("OUT_DIR"), "/amd.bc")),
        }
    }
}

/// Defines the target library's functions that `module` declares, as internal and always inlined.
pub fn link_library(module: &Module<'_>, library: Library) -> Result<()> {
    for function in link_needed(module, Module::parse_lazily(module.context(), library.bitcode())?)? {
        neutral::strip_attributes(function);
        neutral::rewrite_instructions(function, false);
        if !function.has_flag("noinline") {
            function.add_flag("alwaysinline");
        }
    }
    Ok(())
}

/// Links what `module` declares and `library` defines, as internal. Returns the new functions.
pub fn link_needed<'c>(module: &Module<'c>, library: Module<'c>) -> Result<Vec<Value<'c>>> {
    // The library keeps its data layout, by which the allocas in its unread bodies are stored.
    library.set_triple(&module.triple());
    for global in library.globals().into_iter().filter(|global| !global.is_declaration()) {
        // No other global has this linkage once a module is lowered, so it also marks what was linked.
        match global.linkage() {
            Linkage::Appending => global.erase(),
            _ => global.set_linkage(Linkage::LinkOnceODR),
        }
    }
    module.link(library)?;
    let mut linked = module.globals();
    linked.retain(|global| global.linkage() == Linkage::LinkOnceODR);
    linked.iter().for_each(|global| global.set_linkage(Linkage::Internal));
    linked.retain(|global| global.is_function());
    Ok(linked)
}
