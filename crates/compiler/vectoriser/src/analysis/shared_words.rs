//! Which element of which shared variable each lane accesses, where all of that is known.

use std::collections::{HashMap, HashSet};

use super::linear::Linear;
use crate::ir::{Binary, Function, Op, Space, Type, Value};
use crate::{Gang, Region, Shape};

/// An access that takes more vectors than this to make one is quicker through memory.
const MOST_VECTORS: usize = 3;

#[derive(Clone, Debug)]
pub struct Words {
    /// The handle of the variable's address.
    pub variable: u32,
    /// In elements, for each lane that may be active.
    pub indices: Vec<Option<i64>>,
}

/// A gang's loads from shared memory and its stores, each counted by its lanes. A masked load of one element
/// is likely to be a lone thread's.
pub fn traffic(region: &Region, gang: Gang) -> [usize; 2] {
    let function = &region.function;
    let mut counts = [0; 2];
    for access in function.body().filter(|&value| is_shared_access(function, value)) {
        let (is_load, address) = (matches!(function[access].op, Op::Load(_)), function[access].operands[0]);
        let is_for_one = is_load && function[access].mask.is_some() && region.shapes[address].is_uniform();
        counts[usize::from(!is_load)] += if is_for_one { 1 } else { gang.lanes };
    }
    counts
}

/// `None` unless these are all the ways in which the region may reach shared memory. `widths` keeps the size of
/// each variable's elements.
pub fn find(
    region: &Region,
    gang: Gang,
    register_lanes: usize,
    widths: &mut HashMap<u32, u32>,
) -> Option<HashMap<Value, Words>> {
    let function = &region.function;
    if escapes(function) {
        return None;
    }
    let mut of_access = |access: Value| {
        let (words, bytes) = (of_access(region, gang, access)?, function.accessed_type(access).bytes());
        let is_compact = words.indices.chunks(register_lanes).all(|lanes| {
            let vectors = lanes.iter().flatten().map(|index| index.div_euclid(register_lanes as i64));
            vectors.collect::<HashSet<_>>().len() <= MOST_VECTORS
        });
        let has_one_width = *widths.entry(words.variable).or_insert(bytes) == bytes;
        (is_compact && has_one_width && bytes >= 4).then_some((access, words))
    };
    function.body().filter(|&value| is_shared_access(function, value)).map(&mut of_access).collect()
}

fn is_shared_access(function: &Function, value: Value) -> bool {
    function[value].op.access().is_some_and(|access| access.space == Space::Shared)
}

fn variable(function: &Function, value: Value) -> Option<u32> {
    match function[value].op {
        Op::External { handle, space: Some(Space::Shared) } => Some(handle),
        _ => None,
    }
}

/// Whether something other than a plain load or store may come by an address in shared memory.
fn escapes(function: &Function) -> bool {
    let mut addresses: HashSet<Value> =
        function.values().filter(|&own| variable(function, own).is_some()).collect();
    for block in crate::reverse_postorder(function, crate::ir::Block::ENTRY) {
        for &value in &function[block].body {
            let instruction = &function[value];
            let takes_address =
                |first: usize| instruction.operands.iter().skip(first).any(|own| addresses.contains(own));
            match instruction.op {
                Op::Call { once: false, .. } | Op::Probe(_) => return true,
                Op::Copy | Op::Binary(Binary::Add, _) if takes_address(0) => _ = addresses.insert(value),
                Op::Load(_) | Op::Store(_) if is_shared_access(function, value) && !takes_address(1) => {}
                _ if takes_address(0) || is_shared_access(function, value) => return true,
                _ => {}
            }
        }
        if function[block].terminator.uses().any(|used| addresses.contains(&used)) {
            return true;
        }
    }
    false
}

fn of_access(region: &Region, gang: Gang, access: Value) -> Option<Words> {
    let (function, instruction) = (&region.function, &region.function[access]);
    let constant = |value: Value| region.shapes[value].constant(function[value].ty);
    let mut sum = Linear::of(function, instruction.operands[0], |value| constant(value).is_none());
    let (start, handle) = sum.terms.keys().find_map(|&term| Some((term, variable(function, term)?)))?;
    (sum.terms.remove(&start)? == 1 && instruction.op.access()?.scale == 0).then_some(())?;
    let terms = sum
        .terms
        .iter()
        .map(|(&term, &factor)| Some((constant(term)?, factor)))
        .collect::<Option<Vec<_>>>()?;
    let bytes = i64::from(function.accessed_type(access).bytes());
    let offset = |lane: usize| {
        let parts = terms.iter().map(|(term, factor)| term.low_part(lane).wrapping_mul(*factor));
        parts.fold(sum.constant, i64::wrapping_add)
    };
    (0..gang.lanes).all(|lane| offset(lane) % bytes == 0).then_some(())?;

    let known_mask = instruction.mask.map(constant);
    let views = [Some(&region.shapes), region.speculation.as_ref().map(|hopeful| &hopeful.shapes)];
    let is_active = |lane: usize| match (instruction.op, known_mask.flatten()) {
        // The first lane then stands for the others, active or not.
        (Op::Load(_), _) if views.into_iter().flatten().any(|view| view[access] != Shape::Varying) => true,
        (_, mask) => mask.is_none_or(|mask| mask.low_part(lane) & 1 == 1),
    };
    let indices: Vec<_> = (0..gang.lanes).map(|lane| is_active(lane).then(|| offset(lane) / bytes)).collect();
    let are_distinct =
        indices.iter().flatten().collect::<HashSet<_>>().len() == indices.iter().flatten().count();
    let has_known_winners = are_distinct || instruction.ty != Type::Void || !matches!(known_mask, Some(None));
    has_known_winners.then_some(Words { variable: handle, indices })
}
