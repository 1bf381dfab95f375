//! Makes each value that outlives its loop pass through a parameter of the loop's exit. That is where
//! lanes that leave in different iterations keep their own copies.

use std::collections::HashMap;

use crate::analysis::loops::Nest;
use crate::ir::{Block, Function, Value};

pub fn run(function: &mut Function, nest: &Nest) {
    let mut closer = Closer { nest, homes: function.homes(), closed: HashMap::new(), passed: Vec::new() };
    for &block in &nest.order {
        for user in function[block].body.clone() {
            for position in 0..function[user].operands.len() {
                let used = function[user].operands[position];
                function[user].operands[position] = closer.seen_from(function, used, block);
            }
        }
        let mut terminator = std::mem::take(&mut function[block].terminator);
        terminator.rename(|used| closer.seen_from(function, used, block));
        function[block].terminator = terminator;
    }
    for (exit, value) in closer.passed {
        let mut exiting = nest.cfg.predecessors(exit).to_vec();
        exiting.dedup();
        for block in exiting {
            let edges = function[block].terminator.edges_mut().iter_mut();
            edges.filter(|edge| edge.target == exit).for_each(|edge| edge.arguments.push(value));
        }
    }
}

struct Closer<'a> {
    nest: &'a Nest,
    homes: Vec<Option<Block>>,
    closed: HashMap<(Value, usize), Value>,
    /// Each new parameter's block and argument, in order.
    passed: Vec<(Block, Value)>,
}

impl Closer<'_> {
    fn seen_from(&mut self, function: &mut Function, value: Value, user: Block) -> Value {
        let Some(home) = self.homes[value.index()] else { return value };
        let left = self.nest.enclosing(home).take_while(|&index| !self.nest.contains(index, user));
        left.fold(value, |inner, index| {
            *self.closed.entry((value, index)).or_insert_with(|| {
                let exit =
                    self.nest.loops[index].exit.expect("a use outside a loop is reached through its exit");
                self.passed.push((exit, inner));
                function.add_parameter(exit, function[value].ty)
            })
        })
    }
}
