//! Loads and stores through 64-bit addresses.

use crate::machine::{Machine, destination};
use crate::modifiers::Modifiers;
use crate::syntax::{Operand, Term};
use crate::table::Type;
use crate::{NodeId, Reason};

/// Every access already goes as far as any of these could ask.
const CACHE_POLICIES: [&str; 9] = ["glc", "slc", "dlc", "sc0", "sc1", "nt", "nv", "th", "scope"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Access {
    pub stores: bool,
    pub words: u32,
    /// `global_*` instructions end with a base address, or `off`.
    pub has_base: bool,
}

pub fn run(
    machine: &mut Machine<'_>,
    operation: &str,
    access: Access,
    operands: &[Operand],
    modifiers: &mut Modifiers,
) -> Result<(), Reason> {
    if operands.iter().any(|&operand| operand != operand.term.into()) {
        return Err("the operands of a load or store take no modifiers".into());
    }
    CACHE_POLICIES.into_iter().for_each(|policy| drop(modifiers.take(policy)));
    let offset = modifiers.number("offset", -1 << 23..=(1 << 23) - 1)?.unwrap_or(0);
    let (data, place) = if access.stores { (1, 0) } else { (0, 1) };
    let base = operands.get(2).map_or(Term::Off, |base| base.term);
    let address = address(machine, operands[place].term, base)?;
    let address = machine.program.call_with("add_u64", &[address], &[offset]);
    let register = destination(operands[data].term)?;
    if access.stores {
        let value = machine.read_words(register, access.words)?;
        machine.program.call(operation, &[address, value]);
        Ok(())
    } else {
        let value = machine.program.call(operation, &[address]);
        machine.write(register, access.words, value)
    }
}

fn address(machine: &mut Machine<'_>, place: Term, base: Term) -> Result<NodeId, Reason> {
    if base == Term::Off {
        return machine.read(place, Type::Bits64);
    }
    let terms = [machine.read(base, Type::Bits64)?, machine.read(place, Type::Bits32)?];
    Ok(machine.program.call("add_u64", &terms))
}
