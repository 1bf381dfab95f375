//! Keeps a warp's accesses to shared memory in order.

use std::collections::HashSet;

use anyhow::Result;
use rosehip_code_object::Manifest;
use rosehip_llvm::{Builder, Module, Opcode, PassOptions, Value};

use super::lock_step::{Conflicts, SharedAccesses};
use super::{Operation, space};

/// About what LLVM would inline for a GPU anyway.
const INLINE_THRESHOLD: i32 = 2500;

/// Puts a warp barrier before each shared access that is `volatile`, or that conflicts with an earlier one, so
/// that the lanes that run it together have all finished the one before.
pub fn order_shared_accesses(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    if !module.variables().iter().any(|variable| variable.ty().address_space() == Some(space::SHARED)) {
        return Ok(());
    }
    let mut steps = conflicting(module, manifest);
    if !steps.is_empty() {
        // Across a call, any two accesses may conflict.
        let tuning = PassOptions { inline_threshold: Some(INLINE_THRESHOLD), ..PassOptions::default() };
        module.run_passes_with("cgscc(inline,function(sroa)),globaldce", None, tuning)?;
        steps = conflicting(module, manifest);
    }
    for access in super::all_instructions(module) {
        let is_plain = access.is(Opcode::Load) || access.is(Opcode::Store);
        let is_volatile =
            is_plain && access.is_volatile() && access.accessed_pointer().is_some_and(may_be_shared);
        if is_volatile || steps.contains(&access) {
            let builder = Builder::before(access);
            Operation::WarpBarrier.call(&builder, &[Operation::ActiveMask.call(&builder, &[])]);
        }
    }
    Ok(())
}

fn conflicting<'c>(module: &Module<'c>, manifest: &Manifest) -> HashSet<Value<'c>> {
    let accesses = SharedAccesses::new(module, Value::is_declaration, Conflicts::ReadsWithIndependentWrites);
    let steps = |function: Value<'c>| accesses.steps(function, manifest.kernel(&function.name()).is_none());
    module.defined_functions().into_iter().flat_map(steps).collect()
}

fn may_be_shared(pointer: Value<'_>) -> bool {
    match (pointer.ty().address_space(), pointer.opcode()) {
        (Some(space::GENERIC), Some(Opcode::GetElementPtr | Opcode::AddrSpaceCast)) => {
            may_be_shared(pointer.operand(0))
        }
        (Some(space::GENERIC), opcode) => opcode != Some(Opcode::Alloca),
        (space, _) => space == Some(space::SHARED),
    }
}
