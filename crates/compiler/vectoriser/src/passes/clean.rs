//! Removes what the other passes leave behind.

use std::collections::HashMap;

use crate::analysis::cfg::Cfg;
use crate::ir::{Block, BlockData, Function, Op, Terminator, Value};

/// Keeps the blocks that the entry reaches as they are, and so a function's canonical form.
pub fn values(function: &mut Function) {
    drop_unreachable_blocks(function);
    forward_parameters(function);
    dead_values(function);
}

pub fn everything(function: &mut Function) {
    for block in function.blocks() {
        if let Terminator::Branch(condition, edges) = &function[block].terminator
            && let Some(known) = function.as_constant(*condition)
        {
            function[block].terminator = Terminator::Jump(edges[usize::from(known == 0)].clone());
        }
    }
    values(function);
    merge_blocks(function);
}

/// Replaces each value by the end of its chain of replacements.
pub fn replace(function: &mut Function, replacements: &HashMap<Value, Value>) {
    function.rename(|value| resolve(replacements, value));
}

pub fn copies(function: &mut Function) {
    let copies = function.body().filter(|&value| function[value].op == Op::Copy);
    let replacements = copies.map(|value| (value, function[value].operands[0])).collect();
    replace(function, &replacements);
}

/// Replaces each pure instruction that repeats an earlier one of its block.
pub fn repeats(function: &mut Function) {
    let mut replacements = HashMap::new();
    for block in Cfg::new(function).order {
        let mut known = HashMap::new();
        for &value in function[block].body.iter().filter(|&&value| function[value].op.is_pure()) {
            let instruction = &function[value];
            let uses: Vec<Value> = instruction.uses().map(|used| resolve(&replacements, used)).collect();
            let first = *known.entry((instruction.op, instruction.ty, uses)).or_insert(value);
            replacements.extend((first != value).then_some((value, first)));
        }
    }
    replace(function, &replacements);
    dead_values(function);
}

fn resolve(replacements: &HashMap<Value, Value>, mut value: Value) -> Value {
    while let Some(&next) = replacements.get(&value) {
        value = next;
    }
    value
}

fn drop_unreachable_blocks(function: &mut Function) {
    let cfg = Cfg::new(function);
    function
        .blocks()
        .filter(|&block| !cfg.reaches(block))
        .for_each(|block| function[block] = BlockData::default());
}

/// What each edge passes to each parameter.
fn incoming(function: &Function) -> Vec<Vec<Value>> {
    let mut incoming = vec![Vec::new(); function.value_count()];
    for block in function.blocks() {
        for edge in function[block].terminator.edges() {
            for (parameter, &argument) in function[edge.target].parameters.iter().zip(&edge.arguments) {
                incoming[parameter.index()].push(argument);
            }
        }
    }
    incoming
}

/// Replaces each parameter that only ever gets one value.
fn forward_parameters(function: &mut Function) {
    let incoming = incoming(function);
    let mut replacements = HashMap::new();
    loop {
        let known = replacements.len();
        for parameter in function.blocks().flat_map(|block| function[block].parameters.iter().copied()) {
            let arguments =
                incoming[parameter.index()].iter().map(|&argument| resolve(&replacements, argument));
            let others: Vec<Value> = arguments.filter(|&argument| argument != parameter).collect();
            if !replacements.contains_key(&parameter)
                && let [first, rest @ ..] = &*others
                && rest.iter().all(|other| other == first)
            {
                replacements.insert(parameter, *first);
            }
        }
        if replacements.len() == known {
            return replace(function, &replacements);
        }
    }
}

pub fn dead_values(function: &mut Function) {
    let incoming = incoming(function);
    let mut live = vec![false; function.value_count()];
    let mut pending: Vec<Value> =
        function.body().filter(|&value| !function[value].op.is_removable()).collect();
    pending.extend(function.blocks().filter_map(|block| function[block].terminator.condition()));
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut live[value.index()], true) {
            pending.extend(function[value].uses().chain(incoming[value.index()].iter().copied()));
        }
    }
    for block in function.blocks() {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            let mut parameters = function[edge.target].parameters.iter();
            edge.arguments.retain(|_| parameters.next().is_some_and(|parameter| live[parameter.index()]));
        }
        function[block].terminator = terminator;
    }
    for block in function.blocks() {
        function[block].parameters.retain(|value| live[value.index()]);
        function[block].body.retain(|value| live[value.index()]);
    }
}

/// Joins each block to its only predecessor, if that goes nowhere else.
fn merge_blocks(function: &mut Function) {
    let cfg = Cfg::new(function);
    let follower = |function: &Function, block: Block| match &function[block].terminator {
        Terminator::Jump(edge) if cfg.predecessors(edge.target).len() == 1 => Some(edge.target),
        _ => None,
    };
    for &block in &cfg.order {
        while let Some(next) = follower(function, block) {
            let next = std::mem::take(&mut function[next]);
            function[block].body.extend(next.body);
            function[block].terminator = next.terminator;
        }
    }
}
