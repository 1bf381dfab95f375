//! Follows a pointer back to the one that it was computed from, which names its object.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Builder, Opcode, Value};

use crate::cpu::effects::underlying_object;

#[derive(Default)]
pub struct Origins<'c> {
    /// For each phi or select among several objects, one that chooses among their origins in the same way.
    choices: HashMap<Value<'c>, Value<'c>>,
}

impl<'c> Origins<'c> {
    pub fn of(&mut self, pointer: Value<'c>) -> Value<'c> {
        let pointer = underlying_object(pointer);
        if let Some(&choice) = self.choices.get(&pointer) {
            return choice;
        }
        if let Some(only) = only_origin(pointer) {
            return only;
        }
        let (builder, generic) = (Builder::before(pointer), pointer.context().ptr());
        if pointer.is(Opcode::Select) {
            let [then, otherwise] = [1, 2].map(|index| self.of(pointer.operand(index)));
            let [then, otherwise] = [then, otherwise].map(|origin| builder.pointer_cast(origin, generic));
            let choice = builder.select(pointer.operand(0), then, otherwise);
            self.choices.insert(pointer, choice);
            return choice;
        }
        let choice = builder.phi(generic);
        self.choices.insert(pointer, choice);
        let mut edges = HashMap::new();
        for (value, block) in pointer.incoming() {
            let origin = self.of(value);
            builder.position_before(block.terminator().expect("a predecessor is complete"));
            choice.add_incoming(
                *edges.entry(block).or_insert_with(|| builder.pointer_cast(origin, generic)),
                block,
            );
        }
        choice
    }
}

/// The origin that `pointer` has whichever way its phis and selects go.
fn only_origin(pointer: Value<'_>) -> Option<Value<'_>> {
    let (mut pending, mut seen, mut only) = (vec![pointer], HashSet::from([pointer]), None);
    while let Some(value) = pending.pop() {
        let sources = match value.opcode() {
            Some(Opcode::Phi) => value.operands(),
            Some(Opcode::Select) => vec![value.operand(1), value.operand(2)],
            _ if only.replace(value).is_some() => return None,
            _ => continue,
        };
        pending.extend(sources.into_iter().map(underlying_object).filter(|&source| seen.insert(source)));
    }
    only.or(Some(pointer))
}
