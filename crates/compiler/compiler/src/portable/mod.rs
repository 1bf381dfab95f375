//! The portable form (`docs/portable-form.md`), as the back ends meet it.

pub mod amd_products;
pub mod arguments;
mod bits;
pub mod gpu;
mod growth;
pub mod instructions;
mod library;
mod load;
pub mod lock_step;
pub mod neutral;
mod operation;
mod order;
mod place;
pub mod pointers;
pub mod product;
mod scope;
pub mod stand_ins;
mod steps;

use anyhow::{Context as _, Result};
use rosehip_llvm::{Module, Value};

pub use bits::{bundle, reinterpret, unbundle};
pub use growth::inlined_sizes;
pub use library::{Library, link_library, link_needed};
pub use load::{load_all, load_kernel, load_symbols};
pub use operation::{Axis, LIBRARY_OPERATIONS, OPERATION_PREFIX, Operation, Shuffle, describe_pure};
pub use order::{GIVE_LOOPS_ONE_ENTRY, ProgramOrder};
pub use place::users_place;
pub use scope::Scope;
pub use steps::order_shared_accesses;

pub const TRIPLE: &str = "unknown-rosehip-unknown";
pub const DATA_LAYOUT: &str = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64";

/// The address spaces.
pub mod space {
    pub const GENERIC: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const SHARED: u32 = 3;
    pub const CONSTANT: u32 = 4;
    pub const PRIVATE: u32 = 5;
}

pub fn check(module: &Module<'_>, step: &str) -> Result<()> {
    if crate::verifies() {
        module.verify().with_context(|| format!("{step} broke the module"))?;
    }
    Ok(())
}

pub fn all_instructions<'c>(module: &Module<'c>) -> impl Iterator<Item = Value<'c>> {
    module.defined_functions().into_iter().flat_map(Value::instructions)
}
