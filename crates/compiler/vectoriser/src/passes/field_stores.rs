//! Brings together the stores to a record's fields, where loads lie between them that might alias:
//! `to[0] = f(from[0]); to[1] = f(from[1])`. A test chooses between that order and the original.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use super::clean;
use crate::analysis::linear::{Linear, add_up};
use crate::ir::{Binary, Block, Builder, Edge, Function, Op, Predicate, Space, Terminator, Type, Value};

/// The most instructions that are copied for one record, and the most records that are read meanwhile.
const MAX_COPIED: usize = 120;
const MAX_SOURCES: usize = 3;
const MAX_RECORD_BYTES: i64 = 64;

type Terms = BTreeMap<Value, i64>;

/// Instructions from a record's first store to its last.
struct Window {
    positions: Range<usize>,
    target: (Terms, Range<i64>),
    sources: BTreeMap<Terms, Range<i64>>,
}

pub fn run(function: &mut Function) {
    let mut pending: Vec<Block> = function.blocks().collect();
    let mut changed = false;
    while let Some(block) = pending.pop() {
        if let Some(window) = (0..function[block].body.len()).find_map(|start| window(function, block, start))
        {
            pending.push(split(function, block, window));
            changed = true;
        }
    }
    if changed {
        clean::values(function);
    }
}

/// The address's terms, and the bytes that a plain access to global memory covers from there.
fn extent(function: &Function, access: Value) -> Option<(Terms, Range<i64>)> {
    function[access].op.access().filter(|own| !own.volatile && own.space == Space::Global)?;
    let Linear { terms, constant } = Linear::of(function, function[access].operands[0], |_| true);
    (constant.unsigned_abs() < 1 << 32)
        .then(|| (terms, constant..constant + i64::from(function.accessed_type(access).bytes())))
}

fn window(function: &Function, block: Block, start: usize) -> Option<Window> {
    let body = &function[block].body[start..];
    let mut target = matches!(function[body[0]].op, Op::Store(_)).then(|| extent(function, body[0]))??;
    let (mut sources, mut found) = (BTreeMap::<Terms, Range<i64>>::new(), None);
    for (offset, &value) in body.iter().enumerate().take(MAX_COPIED).skip(1) {
        let op = function[value].op;
        if op.is_pure() {
            continue;
        }
        let Some((terms, bytes)) = extent(function, value) else { break };
        if terms.keys().any(|&term| depends_on_load(function, &body[..offset], term)) {
            break;
        }
        let cover = |known: &Range<i64>| known.start.min(bytes.start)..known.end.max(bytes.end);
        let adjoins = bytes.start == target.1.end || bytes.end == target.1.start;
        match op {
            Op::Load(_) if terms != target.0 => {
                let known = sources.entry(terms).or_insert(bytes.clone());
                *known = cover(known);
            }
            Op::Store(_) if terms == target.0 && adjoins && sources.len() <= MAX_SOURCES => {
                target.1 = cover(&target.1);
                let positions = start..start + offset + 1;
                found = Some(Window { positions, target: target.clone(), sources: sources.clone() });
            }
            _ => break,
        }
    }
    found.filter(|found| {
        !found.sources.is_empty() && found.target.1.end - found.target.1.start <= MAX_RECORD_BYTES
    })
}

fn depends_on_load(function: &Function, earlier: &[Value], value: Value) -> bool {
    earlier.contains(&value) && after_loads(function, earlier).contains(&value)
}

/// The accesses among `values`, and all that is computed from them.
fn after_loads(function: &Function, values: &[Value]) -> HashSet<Value> {
    let mut late = HashSet::new();
    for &value in values {
        if !function[value].op.is_pure() || function[value].uses().any(|used| late.contains(&used)) {
            late.insert(value);
        }
    }
    late
}

/// Returns the block of what follows the window.
fn split(function: &mut Function, block: Block, window: Window) -> Block {
    let tail = function.split(block, window.positions.end);
    let values = function[block].body.split_off(window.positions.start);
    let late = after_loads(function, &values);
    let (late, early): (Vec<Value>, Vec<Value>) = values.into_iter().partition(|value| late.contains(value));
    function[block].body.extend(early);

    let mut build = Builder::new(function, block);
    let always = build.function.constant(Type::BOOL, 1);
    let apart = window.sources.iter().fold(always, |all, source| {
        let apart = are_apart(&mut build, &window.target, source);
        build.binary(Binary::And, all, apart)
    });
    let (stores, results): (Vec<Value>, Vec<Value>) =
        late.iter().partition(|&&value| function[value].ty == Type::Void);
    let sides = [[&*results, &stores].concat(), late].map(|order| {
        let (side, mut copies) = (function.add_block(), HashMap::new());
        for value in order {
            let mut instruction = function[value].clone();
            instruction.uses_mut().for_each(|used| *used = *copies.get(used).unwrap_or(used));
            let copy = function.add_value(instruction);
            function[side].body.push(copy);
            copies.insert(value, copy);
        }
        let arguments = results.iter().map(|result| copies[result]).collect();
        function[side].terminator = Terminator::Jump(Edge { target: tail, arguments });
        Edge::to(side)
    });
    function[block].terminator = Terminator::Branch(apart, sides);
    for &result in &results {
        (function[result].op, function[result].operands) = (Op::Parameter, Vec::new());
    }
    function[tail].parameters = results;
    tail
}

fn are_apart(
    build: &mut Builder,
    (to, written): &(Terms, Range<i64>),
    (from, read): (&Terms, &Range<i64>),
) -> Value {
    let mut terms = to.clone();
    for (&term, &factor) in from {
        let total = terms.entry(term).or_default();
        *total = total.wrapping_sub(factor);
    }
    // From the first byte that is read to the last that is written.
    let distance = add_up(build, Type::I64, terms, written.end - 1 - read.start);
    let reach =
        build.function.constant(Type::I64, (written.end - written.start + read.end - read.start - 1).into());
    build.compare(Predicate::AtMost { signed: false }, reach, distance)
}
