//! Finds the accesses that a thread makes to neighbouring fields, which can be made as one.

use std::collections::BTreeMap;

use super::linear::Linear;
use crate::ir::{Block, Function, Op, Space, Value};

/// How far ahead to look for a record's other fields, in memory accesses.
const WINDOW: usize = 48;

/// Loads, or stores, of consecutive fields of one size. Loads can all be made where the first of them
/// is, and stores where the last is.
#[derive(Clone, Debug)]
pub struct Record {
    /// In the order of their addresses.
    pub fields: Vec<Value>,
    /// The field in whose place all are accessed.
    pub anchor: Value,
}

struct Touch {
    value: Value,
    /// `None` for an effect that nothing may cross.
    address: Option<Linear>,
    bytes: i64,
    /// It has been tried as the start of a record, or is in one.
    settled: bool,
}

/// Only accesses that are `wanted` become fields.
pub fn find(function: &Function, block: Block, wanted: impl Fn(Value) -> bool) -> Vec<Record> {
    let touch = |&value: &Value| match function[value].op {
        Op::Load(access) | Op::Store(access) if !access.volatile => {
            let address = Some(Linear::of(function, function[value].operands[0], |_| true));
            Some(Touch {
                value,
                address,
                bytes: function.accessed_type(value).bytes().into(),
                settled: !wanted(value),
            })
        }
        Op::Save(_) | Op::Restore(_) | Op::Prefetch => None,
        op => (!op.is_pure()).then_some(Touch { value, address: None, bytes: 0, settled: true }),
    };
    let mut touches: Vec<Touch> = function[block].body.iter().filter_map(touch).collect();
    let mut records = Vec::new();
    let mut first = 0;
    while let Some(touch) = touches.get_mut(first) {
        if std::mem::replace(&mut touch.settled, true) {
            first += 1;
            continue;
        }
        let end = touches.len().min(first + WINDOW);
        records.extend(gather(function, &mut touches[first..end]));
    }
    records
}

/// The record of the first access, if it has one. Its fields move to its anchor, so that later records
/// see the order that will be emitted.
fn gather(function: &Function, touches: &mut [Touch]) -> Option<Record> {
    let (first, loads) = (&touches[0], is_load(function, &touches[0]));
    let mut members = BTreeMap::from([(first.address.as_ref()?.constant, 0)]);
    for (position, later) in touches.iter().enumerate().skip(1) {
        let crosses = |other: &Touch| conflict(function, other, later);
        if !loads && members.values().any(|&member| crosses(&touches[member])) {
            break;
        }
        if !later.settled
            && is_load(function, later) == loads
            && same_record(function, first, later)
            && !(loads && touches[..position].iter().any(crosses))
        {
            members.entry(later.address.as_ref()?.constant).or_insert(position);
        }
    }
    let members: Vec<(i64, usize)> = members.into_iter().collect();
    let mut runs = members.chunk_by(|a, b| b.0.wrapping_sub(a.0) == first.bytes);
    let run = runs.find(|run| run.len() > 1 && run.iter().any(|&(_, position)| position == 0))?;
    let last = run.iter().map(|&(_, position)| position).max()?;
    let fields: Vec<Value> = run.iter().map(|&(_, position)| touches[position].value).collect();
    let anchor = touches[if loads { 0 } else { last }].value;
    run.iter().for_each(|&(_, position)| touches[position].settled = true);
    touches[..=last].sort_by_key(|touch| fields.contains(&touch.value) != loads);
    Some(Record { fields, anchor })
}

fn is_load(function: &Function, touch: &Touch) -> bool {
    matches!(function[touch.value].op, Op::Load(_))
}

fn same_base(function: &Function, a: &Touch, b: &Touch) -> bool {
    let index = |touch: &Touch| {
        (function[touch.value].operands[1], function[touch.value].op.access().map(|access| access.scale))
    };
    matches!((&a.address, &b.address), (Some(x), Some(y)) if x.terms == y.terms && index(a) == index(b))
}

fn same_record(function: &Function, a: &Touch, b: &Touch) -> bool {
    a.bytes == b.bytes && function[a.value].mask == function[b.value].mask && same_base(function, a, b)
}

/// An offset from an argument or a global variable is in global memory. Other addresses may be anywhere.
fn known_space(function: &Function, touch: &Touch) -> Option<Space> {
    let (space, terms) = (function[touch.value].op.access()?.space, &touch.address.as_ref()?.terms);
    let mut unscaled = terms.iter().filter(|&(_, &factor)| factor == 1).map(|(&term, _)| function[term].op);
    let has_root =
        matches!((unscaled.next(), unscaled.next()), (Some(Op::External { space: None, .. }), None));
    (space != Space::Global || has_root).then_some(space)
}

/// Whether one thread's two accesses must keep their order.
fn conflict(function: &Function, a: &Touch, b: &Touch) -> bool {
    let (Some(x), Some(y)) = (&a.address, &b.address) else { return true };
    let apart = match same_base(function, a, b) {
        true => !(1 - b.bytes..a.bytes).contains(&y.constant.wrapping_sub(x.constant)),
        false => matches!([a, b].map(|touch| known_space(function, touch)), [Some(x), Some(y)] if x != y),
    };
    !(apart || is_load(function, a) && is_load(function, b))
}
