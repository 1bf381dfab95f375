//! Finds the loops in which a thread could wait for another: all that read atomic or `volatile` memory.

use std::collections::{BTreeSet, HashSet};

use super::loops::Nest;
use crate::ir::{Binary, Function, Op, Space, Value};

pub fn polling_loops(function: &Function, nest: &Nest) -> BTreeSet<usize> {
    let used = function.used_values();
    let polls = |value: &Value| match function[*value].op {
        Op::Call { polls, .. } => polls,
        op => {
            op.access().is_some_and(|own| own.volatile && own.space != Space::Private && used.contains(value))
        }
    };
    let polling = nest.order.iter().filter(|&&block| function[block].body.iter().any(polls));
    polling.flat_map(|&block| nest.enclosing(block)).collect()
}

/// Whether a loop seems to end, at the latest, when a counter reaches a limit. It is only a hint.
pub fn is_counted(function: &Function, nest: &Nest, index: usize) -> bool {
    let (own, homes) = (&nest.loops[index], function.homes());
    let is_fixed = |value: &Value| homes[value.index()].is_none_or(|home| !nest.contains(index, home));
    let nexts = &function[own.latch].terminator.edges()[0].arguments;
    let mut counters = HashSet::new();
    for (&parameter, &next) in function[own.header].parameters.iter().zip(nexts) {
        let operands = &function[next].operands;
        if matches!(function[next].op, Op::Binary(Binary::Add | Binary::Sub, _))
            && operands.contains(&parameter)
            && operands.iter().any(is_fixed)
        {
            counters.extend([parameter, next]);
        }
    }
    let is_counter = |value: &Value| {
        counters.contains(value)
            || matches!(function[*value].op, Op::Cast(_)) && counters.contains(&function[*value].operands[0])
    };
    let exiting = own.exit.iter().flat_map(|&exit| nest.cfg.predecessors(exit));
    exiting.filter_map(|&block| function[block].terminator.condition()).any(|condition| {
        let operands = &function[condition].operands;
        matches!(function[condition].op, Op::Compare(_))
            && operands.iter().any(is_counter)
            && operands.iter().any(is_fixed)
    })
}
