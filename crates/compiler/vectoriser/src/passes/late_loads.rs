//! Moves each load down to its first use. A GPU has the registers to load everything first, but here the values
//! would be spilled and loaded again.

use std::collections::HashSet;

use crate::Gang;
use crate::analysis::shapes::Shapes;
use crate::ir::{Function, Instruction, Op, Value};

pub fn run(function: &mut Function, hopeful: &Shapes, gang: Gang) {
    if gang.lanes == 1 {
        return;
    }
    let mut uses = vec![0u32; function.value_count()];
    for block in function.blocks() {
        let in_body = function[block].body.iter().flat_map(|&user| function[user].uses());
        in_body.chain(function[block].terminator.uses()).for_each(|used| uses[used.index()] += 1);
    }
    for block in function.blocks() {
        let is_dense = |load: Value| {
            let (address, bytes) = (hopeful[function[load].operands[0]].regular(), function[load].ty.bytes());
            address.is_some_and(|shape| shape.stride(gang) <= 2 * u64::from(bytes) || bytes < 4)
        };
        let mut order = Order { function, placed: Vec::new(), held: Vec::new(), is_held: HashSet::new() };
        for &value in &function[block].body {
            let Instruction { op, operands, .. } = &function[value];
            let mut varying = operands.iter().filter(|&&operand| hopeful[operand].regular().is_none());
            let can_wait = match (op, varying.next(), varying.next()) {
                // The fields of a record are better loaded together.
                (Op::Load(access), None, _) => !access.volatile && is_dense(value),
                // A conversion, say, goes along with what it converts.
                (op, Some(only), None) => {
                    op.is_pure() && order.is_held.contains(only) && uses[only.index()] == 1
                }
                _ => false,
            };
            if can_wait {
                order.hold(value);
                continue;
            }
            if !op.is_removable() && *op != Op::Prefetch {
                order.release_all();
            }
            order.place(value);
        }
        order.release_all();
        function[block].body = order.placed;
    }
}

struct Order<'a> {
    function: &'a Function,
    placed: Vec<Value>,
    held: Vec<Value>,
    is_held: HashSet<Value>,
}

impl Order<'_> {
    fn hold(&mut self, value: Value) {
        self.held.push(value);
        self.is_held.insert(value);
    }

    /// After those of its operands that are still held.
    fn place(&mut self, value: Value) {
        let mut path = vec![value];
        while let Some(&last) = path.last() {
            match self.function[last].uses().find(|used| self.is_held.remove(used)) {
                Some(used) => path.push(used),
                None => self.placed.extend(path.pop()),
            }
        }
    }

    fn release_all(&mut self) {
        for value in std::mem::take(&mut self.held) {
            if self.is_held.remove(&value) {
                self.place(value);
            }
        }
    }
}
