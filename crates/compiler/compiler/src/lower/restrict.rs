//! To LLVM, no call can touch memory behind a `__restrict__` pointer. A barrier does, in effect: it brings
//! other threads' writes through that same pointer.

use anyhow::Result;
use rosehip_llvm::{Module, Place, Value};

use super::Dialect;
use super::users::Callers;
use crate::portable::Operation;

/// Drops `noalias` from the pointers that a function with a barrier may write through.
pub fn drop_across_barriers(module: &Module<'_>, dialect: &Dialect) -> Result<()> {
    let barriers =
        [Operation::Barrier, Operation::BarrierCount, Operation::WarpBarrier, Operation::GridBarrier];
    let barriers = barriers.into_iter().filter_map(|barrier| module.function(&barrier.name()));
    let holders = super::ptx::synchronising_functions(module, dialect);
    let mut functions = Callers::new(module).reaching(barriers.chain(holders.iter().copied()));
    functions.extend(holders);
    functions.retain(|&function| written_restrict_parameters(function).next().is_some());
    if dialect.optimise && !functions.is_empty() {
        // Finds the pointers that are only read, before inlining spreads `noalias` over a body.
        module.run_passes("function(sroa),cgscc(function-attrs)", None)?;
    }
    for function in functions {
        written_restrict_parameters(function).for_each(|place| function.remove_attribute(place, "noalias"));
    }
    Ok(())
}

fn written_restrict_parameters(function: Value<'_>) -> impl Iterator<Item = Place> {
    (0..function.parameters().len()).map(Place::Parameter).filter(move |&place| {
        let has = |name| function.attribute(place, name).is_some();
        has("noalias") && !has("readonly") && !has("sret")
    })
}
