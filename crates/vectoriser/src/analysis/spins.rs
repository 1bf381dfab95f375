//! Finds the loops in which a thread may be waiting for another.

use std::collections::HashSet;

use super::loops::{Loop, Nest};
use crate::ir::{Block, Function, Op, Value};

/// The loops whose exit depends on polling memory or a clock.
pub fn spinning_loops(function: &Function, nest: &Nest) -> Vec<usize> {
    let homes = function.homes();
    let spins = |&index: &usize| {
        let inside = |value: Value| homes[value.index()].filter(|&home| nest.contains(index, home));
        let (own, slice) =
            (&nest.loops[index], |roots| slice(function, nest, &nest.loops[index], &inside, roots));
        let exiting = own.exit.iter().flat_map(|&exit| nest.cfg.predecessors(exit));
        let conditions = exiting.filter_map(|&block| function[block].terminator.condition()).collect();
        slice(conditions).into_iter().any(|value| {
            let operands = &function[value].operands;
            let fixed = |position: usize| inside(operands[position]).is_none();
            match function[value].op {
                // A loop that follows what it has read is making progress.
                Op::Load(access) => access.volatile && !slice(vec![operands[0]]).contains(&value),
                Op::Atomic { polls, .. } => polls && fixed(0),
                Op::CompareExchange(_) => fixed(0) && fixed(2),
                op => matches!(op, Op::Call { once: true, .. }),
            }
        })
    };
    (0..nest.loops.len()).filter(spins).collect()
}

/// The values in the loop that `roots` depend on.
fn slice(
    function: &Function,
    nest: &Nest,
    own: &Loop,
    inside: &impl Fn(Value) -> Option<Block>,
    mut roots: Vec<Value>,
) -> HashSet<Value> {
    let mut found = HashSet::new();
    while let Some(value) = roots.pop() {
        let Some(home) = inside(value).filter(|_| found.insert(value)) else { continue };
        roots.extend(&function[value].operands);
        let Some(position) = function[home].parameters.iter().position(|&parameter| parameter == value)
        else {
            continue;
        };
        for &from in nest.cfg.predecessors(home) {
            let edges = function[from].terminator.edges().iter().filter(|edge| edge.target == home);
            roots.extend(edges.map(|edge| edge.arguments[position]));
            if home != own.header {
                roots.extend(
                    [from, nest.cfg.parent(home)].iter().filter_map(|&b| function[b].terminator.condition()),
                );
            }
        }
    }
    found
}
