//! Puts constants in place of the arguments that the launch is known to have.

use std::collections::HashSet;

use rosehip_llvm::{Module, Opcode, Value};

use super::Options;
use crate::cpu::arithmetic;
use crate::portable::arguments;

pub fn substitute<'c>(module: &Module<'c>, kernel: Value<'c>, options: &Options<'_>) {
    let known = |(read, place)| Some((read, options.known.iter().find(|known| known.place == place)?.value));
    let reads = arguments::integers(kernel, options.parameters, &module.data_layout());
    let reads: Vec<(Value<'c>, u64)> = reads.into_iter().filter_map(known).collect();
    let affected = computed_from(reads.iter().map(|&(read, _)| read).collect());
    // LLVM makes poison of a constant shift or division that has no result, where the running code would have one.
    let is_decided = |step: &Value<'c>| affected.contains(&step.operand(step.operand_count() - 1));
    let mut decided = kernel.instructions();
    decided.retain(|step| affected.contains(step) && is_decided(step));
    reads.into_iter().for_each(|(read, value)| read.replace_all_uses_with(read.ty().const_int(value)));
    decided.into_iter().for_each(arithmetic::define_step);
}

fn computed_from(mut pending: Vec<Value<'_>>) -> HashSet<Value<'_>> {
    let mut found: HashSet<Value<'_>> = pending.iter().copied().collect();
    while let Some(value) = pending.pop() {
        let users = value.users().into_iter().filter(|user| !user.is(Opcode::Load));
        pending.extend(users.filter(|&user| found.insert(user)));
    }
    found
}
