//! What a code object says about its module, readable without LLVM.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// The AMD GPU that the module behaves as, such as `gfx1030`.
    pub architecture: String,
    /// 32 or 64.
    pub warp_size: u32,
    /// False at `-O0`: kernels then take the scalar path and stay debuggable.
    pub optimise: bool,
    pub kernels: Vec<Kernel>,
    /// What exists once per device. On the CPU, an index here is an index into the symbol table.
    pub symbols: Vec<Symbol>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kernel {
    /// The mangled name, as the host code registers it.
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub static_shared_bytes: u32,
    /// From `__launch_bounds__`.
    pub max_threads: Option<u32>,
    /// The second argument of `__launch_bounds__`.
    pub min_blocks: Option<u32>,
}

/// A parameter's place in the packed argument buffer, where each has its natural alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameter {
    pub offset: u32,
    pub bytes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol {
    pub name: String,
    pub kind: SymbolKind,
    /// Zero for a function.
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SymbolKind {
    /// A `__device__` variable, a static local, or a vtable.
    Variable,
    /// A `__constant__` variable.
    Constant,
    /// The pointer through which kernels reach a `__managed__` variable; the runtime fills it.
    /// The variable's initial value is the symbol `NAME.managed`.
    Managed,
    /// A function whose address is taken.
    Function,
}

impl Manifest {
    pub fn kernel(&self, name: &str) -> Option<&Kernel> {
        self.kernels.iter().find(|kernel| kernel.name == name)
    }
}

impl Kernel {
    pub fn argument_bytes(&self) -> usize {
        self.parameters.iter().map(|p| p.offset as usize + p.bytes as usize).max().unwrap_or(0)
    }
}
