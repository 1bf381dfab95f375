//! What a code object says about its module, readable without LLVM.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

/// Twice what CUDA allows.
pub const MOST_ARGUMENT_BYTES: usize = 64 << 10;
/// Follows a managed variable's name, in the name of its initial value.
pub const MANAGED_SUFFIX: &str = ".managed";
/// The variable in which kernels write down the launches that they ask for.
pub const LAUNCH_QUEUE: &str = "__rosehip_launches";
const MOST_SYMBOL_BYTES: u64 = 1 << 46;
const LONGEST_ARCHITECTURE: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// The AMD GPU that the module behaves as, such as `gfx1030`, or `sm_NN` for CUDA code.
    pub architecture: String,
    /// 32 or 64.
    pub warp_size: u32,
    /// False at `-O0`: kernels then take the scalar path and stay debuggable.
    pub optimise: bool,
    pub kernels: Vec<Kernel>,
    /// What exists once per device. On the CPU, an index here is an index into the symbol table.
    pub symbols: Vec<Symbol>,
    /// Whether some update must be atomic between devices and the host.
    pub has_system_atomics: bool,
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
    /// It may write to [`LAUNCH_QUEUE`].
    pub launches_kernels: bool,
    /// The integers among the arguments that bound a loop, or scale, shift or mask an index. They only affect speed.
    pub extents: Vec<Parameter>,
    /// Likewise, those that each thread divides by, or that bound a loop whose counter doubles or halves.
    pub divisors: Vec<Parameter>,
    /// It loops, and a block's warps have no way to meet, so they may run on different cores.
    pub is_divisible: bool,
}

/// A parameter's place in the packed argument buffer, where each has its natural alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// HIP source may rely on a warp's lanes running in step. CUDA source may not.
    pub fn promises_lock_step(&self) -> bool {
        self.sm().is_none()
    }

    pub fn kernel(&self, name: &str) -> Option<&Kernel> {
        self.kernels.iter().find(|kernel| kernel.name == name)
    }

    /// The number in `sm_NN`, if nvcc built the module.
    pub fn sm(&self) -> Option<u32> {
        self.architecture.strip_prefix("sm_")?.parse().ok()
    }

    /// Checks what the manifest's users rely on.
    pub(crate) fn validate(&self) -> Result<(), String> {
        let require = |holds: bool, fault: &str, name: &str| {
            if holds { Ok(()) } else { Err(format!("{fault} {name:?}")) }
        };
        let is_plain = self.architecture.len() <= LONGEST_ARCHITECTURE && !self.architecture.contains('\0');
        require(is_plain, "its architecture is", &self.architecture)?;
        require(matches!(self.warp_size, 32 | 64), "the warp size is impossible for", &self.architecture)?;
        let mut names = HashSet::new();
        for name in self
            .kernels
            .iter()
            .map(|kernel| &kernel.name)
            .chain(self.symbols.iter().map(|symbol| &symbol.name))
        {
            require(
                !name.is_empty() && !name.contains('\0') && names.insert(&**name),
                "it has a bad or repeated name,",
                name,
            )?;
        }
        for kernel in &self.kernels {
            let in_order = kernel.parameters.windows(2).all(|pair| pair[0].end() <= pair[1].offset as usize);
            let fit = in_order && kernel.argument_bytes() <= MOST_ARGUMENT_BYTES;
            require(fit, "the parameters overlap or overflow in", &kernel.name)?;
            require(kernel.max_threads != Some(0), "no thread may run", &kernel.name)?;
        }
        for Symbol { name, kind, bytes } in &self.symbols {
            require(*bytes <= MOST_SYMBOL_BYTES, "no memory could hold", name)?;
            let is_pointer_to_value = || *bytes == 8 && names.contains(&*format!("{name}{MANAGED_SUFFIX}"));
            require(*kind != SymbolKind::Managed || is_pointer_to_value(), "there is no storage for", name)?;
        }
        Ok(())
    }
}

impl Parameter {
    fn end(self) -> usize {
        self.offset as usize + self.bytes as usize
    }
}

impl Kernel {
    pub fn argument_bytes(&self) -> usize {
        self.parameters.iter().map(|parameter| parameter.end()).max().unwrap_or(0)
    }
}
