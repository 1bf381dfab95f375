//! Unrolls the loops in which each thread reads along a row of its own. Several steps' elements then
//! form a record, which a lane loads at once, in place of a gather for each step.

use std::collections::HashMap;

use crate::analysis::linear::Linear;
use crate::analysis::loops::{Loop, Nest};
use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Block, Builder, Edge, Function, Op, Space, Terminator, Type, Value};

const STEPS: usize = 8;
const MAX_BODY: usize = 40;

/// The loops must be closed. Returns whether it has changed any.
pub fn run(function: &mut Function, nest: &Nest, hopeful: &Shapes) -> bool {
    let walks: Vec<&Loop> = nest.loops.iter().filter(|own| walks_rows(function, hopeful, own)).collect();
    walks.iter().for_each(|own| unroll(function, own));
    !walks.is_empty()
}

fn next_values<'f>(function: &'f Function, own: &Loop) -> &'f [Value] {
    &function[own.latch].terminator.edges()[0].arguments
}

/// The loop is one block that only reads, whose exit depends on uniform counters alone, and one of its
/// gathers moves on by an element in each iteration.
fn walks_rows(function: &Function, shapes: &Shapes, own: &Loop) -> bool {
    let header = &function[own.header];
    let Some(condition) =
        header.terminator.condition().filter(|_| own.blocks.len() == 2 && header.body.len() <= MAX_BODY)
    else {
        return false;
    };
    let walk = Walk::new(function, own);
    let walks = |&load: &Value| {
        let instruction = &function[load];
        matches!(instruction.op, Op::Load(_))
            && shapes[instruction.operands[0]].regular().is_none()
            && walk.slope(instruction.operands[0]) == Some(instruction.ty.bytes().into())
    };
    header.body.iter().all(|&value| {
        function[value].op.is_pure()
            || function[value].op.is_removable() && function[value].op.access().is_some()
    }) && shapes[condition].is_uniform()
        && matches!(function[condition].op, Op::Compare(_))
        && function[condition]
            .operands
            .iter()
            .all(|&side| walk.slope(side).is_some() && shapes[side].is_uniform())
        && header.body.iter().any(walks)
}

/// The loop is one block that carries nothing but counters, and writes element after element.
pub fn maps_own_row(function: &Function, own: &Loop) -> bool {
    let walk = Walk::new(function, own);
    let step = |access: Value| {
        Some(walk.slope(function[access].operands[0])? / i64::from(function.accessed_type(access).bytes()))
    };
    let suits = |&value: &Value| match function[value].op {
        Op::Load(_) => matches!(step(value), Some(0 | 1)),
        Op::Store(access) => step(value) == Some(1) && access.space != Space::Private,
        op => op.is_pure(),
    };
    own.blocks.len() == 2
        && walk.counters.len() == walk.parameters.len()
        && walk.body.iter().all(suits)
        && walk.body.iter().any(|&value| matches!(function[value].op, Op::Store(_)))
}

struct Walk<'a> {
    function: &'a Function,
    body: &'a [Value],
    parameters: &'a [Value],
    counters: HashMap<Value, i64>,
}

impl<'a> Walk<'a> {
    fn new(function: &'a Function, own: &Loop) -> Self {
        let header = &function[own.header];
        let counter = |(&counter, &next): (&Value, &Value)| {
            let step = Linear::of(function, next, |_| true);
            (step.terms == [(counter, 1)].into()).then_some((counter, step.constant))
        };
        let counters = header.parameters.iter().zip(next_values(function, own)).filter_map(counter).collect();
        Self { function, body: &header.body, parameters: &header.parameters, counters }
    }

    /// What `value` gains in each iteration, if that is a constant.
    fn slope(&self, value: Value) -> Option<i64> {
        let term = |(term, factor): (Value, i64)| match self.function[term].op {
            _ if self.parameters.contains(&term) => self.counters.get(&term)?.checked_mul(factor),
            _ if !self.body.contains(&term) => Some(0),
            Op::Cast(_) => self.slope(self.function[term].operands[0])?.checked_mul(factor),
            _ => None,
        };
        let terms = Linear::of(self.function, value, |value| self.body.contains(&value)).terms.into_iter();
        terms.map(term).try_fold(0, |sum: i64, slope| sum.checked_add(slope?))
    }
}

/// The header now only looks ahead, and chooses between several steps at once and a single one.
fn unroll(function: &mut Function, own: &Loop) {
    let (original, next) = (function[own.header].clone(), next_values(function, own).to_vec());
    let Terminator::Branch(condition, edges) = &original.terminator else { return };
    let stays_if = edges[0].target == own.latch;
    let carried: Vec<Value> =
        next.iter().map(|&value| function.add_parameter(own.latch, function[value].ty)).collect();
    function[own.latch].terminator = Terminator::Jump(Edge { target: own.header, arguments: carried });
    function[own.header].body.clear();

    // Returns each step's values. The copies that nothing needs, such as the loads in looking ahead, are removed later.
    let repeat = |function: &mut Function, block: Block, count: usize| {
        let mut steps: Vec<HashMap<Value, Value>> = Vec::new();
        for _ in 0..count {
            let arguments = steps
                .last()
                .into_iter()
                .flat_map(|last| next.iter().map(|value| *last.get(value).unwrap_or(value)));
            let mut copies: HashMap<Value, Value> =
                original.parameters.iter().copied().zip(arguments).collect();
            for &value in &original.body {
                let mut instruction = function[value].clone();
                instruction.uses_mut().for_each(|used| *used = *copies.get(used).unwrap_or(used));
                let copy = function.add_value(instruction);
                function[block].body.push(copy);
                copies.insert(value, copy);
            }
            steps.push(copies);
        }
        steps
    };
    let ahead = repeat(function, own.header, STEPS - 1);
    let mut build = Builder::new(function, own.header);
    let always = build.function.constant(Type::BOOL, 1);
    let room = ahead.iter().fold(always, |room, step| {
        let tested = *step.get(condition).unwrap_or(condition);
        let stays = if stays_if { tested } else { build.not(tested) };
        build.binary(Binary::And, room, stays)
    });
    let sides = [STEPS, 1].map(|count| {
        let block = function.add_block();
        let last = repeat(function, block, count).pop().unwrap_or_default();
        let mut terminator = original.terminator.clone();
        terminator.edges_mut()[usize::from(!stays_if)].arguments = next.clone();
        terminator.rename(|value| *last.get(&value).unwrap_or(&value));
        function[block].terminator = terminator;
        Edge::to(block)
    });
    function[own.header].terminator = Terminator::Branch(room, sides);
    for value in function[own.header].body.clone() {
        // A counter that is looked at past its end may wrap.
        if let Op::Binary(binary, _) = function[value].op {
            function[value].op = Op::Binary(binary, Default::default());
        }
    }
}
