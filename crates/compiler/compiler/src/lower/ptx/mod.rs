//! Replaces inline PTX with the instructions that `rosehip-ptx` finds in it. [`module`] reads whole modules.

mod emit;
pub mod module;

use std::collections::HashSet;

use anyhow::Result;
use rosehip_llvm::{Linkage, Module, Opcode, Value};
use rosehip_ptx::{Statement, Translated, Translator};

use super::{Dialect, SourceErrors};
use crate::portable::ProgramOrder;
use crate::portable::instructions::{Expander, SharedAddresses};

fn statements(function: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    function.instructions().into_iter().filter(|call| call.inline_assembly().is_some())
}

fn holders<'c>(module: &Module<'c>) -> impl Iterator<Item = Value<'c>> {
    module.defined_functions().into_iter().filter(|&function| statements(function).next().is_some())
}

/// Keeps the clean-up from merging or dropping statements, which may talk through registers that it cannot see.
pub fn pin_statements(module: &Module<'_>, dialect: &Dialect) {
    if dialect.sm.is_some() {
        holders(module).flat_map(statements).for_each(|call| call.remove_flag("memory"));
    }
}

/// The functions whose own PTX may make other threads' writes visible.
pub fn synchronising_functions<'c>(module: &Module<'c>, dialect: &Dialect) -> Vec<Value<'c>> {
    const SIGNS: [&str; 5] = ["bar", "fence", "acquire", "acq_rel", "wait"];
    let synchronises = |call: Value<'c>| {
        call.inline_assembly().is_some_and(|own| SIGNS.iter().any(|sign| own.text.contains(sign)))
    };
    dialect
        .sm
        .iter()
        .flat_map(|_| holders(module))
        .filter(|&function| statements(function).any(synchronises))
        .collect()
}

/// Returns whether there was any.
pub fn lower(module: &Module<'_>, sm: u32, optimise: bool) -> Result<bool> {
    if holders(module).next().is_none() {
        return Ok(false);
    }
    // It drops the blocks that nothing reaches, whose statements stand in no order.
    holders(module).try_for_each(|function| function.run_passes("unreachableblockelim", None))?;
    inline_tied_functions(module, sm, optimise)?;
    let (expander, mut errors) = (Expander::new(module, SharedAddresses::Relative)?, SourceErrors::default());
    for function in holders(module) {
        let (translator, statements) = translate(function, sm);
        let mut emitter = emit::Emitter::new(&expander, &translator, function);
        for (call, translated) in statements {
            match translated {
                Ok(_) if translator.ties().exits && !is_kernel(function) => {
                    errors.add(
                        call,
                        "the PTX instruction 'exit' is not supported in a function that cannot be inlined",
                    );
                }
                Ok(translated) => emitter.replace(call, &translated),
                Err(reason) => errors.add(call, reason),
            }
        }
    }
    errors.into_result()?;
    super::libraries::link_one(module, expander.into_library())?;
    Ok(true)
}

fn is_kernel(function: Value<'_>) -> bool {
    function.linkage() == Linkage::External
}

type Outcome<'c> = (Value<'c>, Result<Translated, String>);

fn translate(function: Value<'_>, sm: u32) -> (Translator, Vec<Outcome<'_>>) {
    let (mut translator, mut outcomes) = (Translator::new(sm), Vec::new());
    for call in ProgramOrder::new(function).blocks.into_iter().flat_map(|block| block.instructions()) {
        let Some(assembly) = call.inline_assembly() else { continue };
        let statement = Statement {
            text: &assembly.text,
            constraints: &assembly.constraints,
            arguments: call.arguments().into_iter().map(super::assembly::constant_bits).collect(),
        };
        let outcome = match call.is(Opcode::Call) {
            true => translator.statement(&statement).map_err(|error| error.to_string()),
            false => Err("'asm goto' is not supported in device code".into()),
        };
        outcomes.push((call, outcome));
    }
    (translator, outcomes)
}

/// PTX is pasted together after inlining, so a carry or a register can pass from one small function to the next.
fn inline_tied_functions(module: &Module<'_>, sm: u32, optimise: bool) -> Result<()> {
    let mut tried = HashSet::new();
    loop {
        let is_tied = |&function: &Value<'_>| {
            let ties = translate(function, sm).0.ties();
            // A chain often ends by setting a carry that nothing reads.
            let stays_apart = optimise && function.has_flag("noinline");
            ties.takes_carry || ties.shares_names || ties.exits || (ties.leaves_carry && !stays_apart)
        };
        let candidates =
            holders(module).filter(|&function| !is_kernel(function) && !tried.contains(&function.name()));
        let tied: Vec<_> = candidates.filter(is_tied).collect();
        if tied.is_empty() {
            return Ok(());
        }
        for function in tied {
            tried.insert(function.name());
            ["optnone", "noinline"].into_iter().for_each(|flag| function.remove_flag(flag));
            function.calls().into_iter().for_each(|call| call.remove_flag("noinline"));
            function.add_flag("alwaysinline");
        }
        module.run_passes("always-inline", None)?;
    }
}
