//! Gives the uniform half of a loop's test a branch of its own, as in `while (steps < limit && !done)`. It then
//! never has to become a mask.

use crate::analysis::loops::Nest;
use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Edge, Function, Op, Terminator};

/// Returns whether it has changed anything.
pub fn run(function: &mut Function, nest: &Nest, hopeful: &Shapes) -> bool {
    let mut changed = false;
    for &block in &nest.order {
        let Some(exit) = nest.innermost(block).and_then(|index| nest.loops[index].exit) else { continue };
        let Terminator::Branch(test, edges) = function[block].terminator.clone() else { continue };
        // The side that either half decides alone.
        let decided = match function[test].op {
            Op::Binary(Binary::Or, _) => 0,
            Op::Binary(Binary::And, _) => 1,
            _ => continue,
        };
        let is_fixed = |half| hopeful[half].exact().is_some_and(|shape| shape.is_uniform());
        let mut halves = [0, 1].map(|side| function[test].operands[side]);
        halves.sort_by_key(|&half| !is_fixed(half));
        if edges[decided].target == exit && is_fixed(halves[0]) && hopeful[halves[1]].regular().is_none() {
            let rest = function.add_block();
            let mut first = edges.clone();
            first[1 - decided] = Edge::to(rest);
            function[block].terminator = Terminator::Branch(halves[0], first);
            function[rest].terminator = Terminator::Branch(halves[1], edges);
            changed = true;
        }
    }
    changed
}
