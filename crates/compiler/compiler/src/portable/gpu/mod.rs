//! The steps that the back ends for NVIDIA's and AMD's GPUs share.

mod calls;
mod interface;
mod memory;

use anyhow::Result;
pub use calls::{Callers, is_real_call, relax_intrinsic_calls};
pub use interface::{export_symbols, make_entry};
pub use memory::{
    dynamic_memory, index_by_bytes, move_to_global_memory, shared_variables, unite_dynamic_shared_memory,
};
use rosehip_llvm::Module;

use super::{GIVE_LOOPS_ONE_ENTRY, ProgramOrder};

/// Returns whether any loop had more.
pub fn give_loops_one_entry(module: &Module<'_>) -> Result<bool> {
    let mut functions = module.defined_functions();
    functions.retain(|&function| ProgramOrder::new(function).loops.iter().any(|own| !own.has_one_entry));
    for function in &functions {
        function.run_passes(&format!("lower-switch,{GIVE_LOOPS_ONE_ENTRY}"), None)?;
    }
    Ok(!functions.is_empty())
}
