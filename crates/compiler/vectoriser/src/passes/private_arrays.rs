//! Lays out each private array for a whole gang.
//!
//! Where every access to an array can be seen, the lanes' elements are interleaved, so that a uniform
//! index makes one vector access. Otherwise each lane has a copy of its own.

use std::collections::HashMap;

use super::clean;
use crate::PrivateArray;
use crate::analysis::cfg::reverse_postorder;
use crate::ir::{Binary, Block, Builder, Function, Op, Space, Type, Value};

/// Which array an integer is an address in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Unset,
    Array(usize),
    Other,
}

/// Turns the sizes in `arrays` from a thread's into a gang's.
pub fn run(function: &mut Function, arrays: &mut [PrivateArray], lanes: usize) {
    if lanes == 1 || arrays.is_empty() {
        return;
    }
    let origins = origins(function);
    let granules = granules(function, &origins, arrays.len());
    function.rewrite(|build, value| {
        if build.function[value].op.access().is_some()
            && let Origin::Array(array) = origins[build.function[value].operands[0].index()]
            && let Some(granule) = granules[array]
        {
            interleave(build, value, array, granule, lanes);
        }
        build.keep(value);
    });

    let body = std::mem::take(&mut function[Block::ENTRY].body);
    let mut copies = HashMap::new();
    for (index, array) in arrays.iter_mut().enumerate() {
        array.bytes = array.bytes.next_multiple_of(granules[index].unwrap_or(array.alignment).into());
        if granules[index].is_none() {
            // Copies a large power of two apart would all fall in one cache set.
            array.bytes += if array.bytes % 512 == 0 { array.alignment.max(64).into() } else { 0 };
            let root = function.floating(Op::PrivateArray(index), Type::I64);
            let mut build = Builder::new(function, Block::ENTRY);
            let distance = lane_times(&mut build, array.bytes);
            copies.insert(root, build.binary(Binary::Add, root, distance));
        }
        array.bytes *= lanes as u64;
    }
    let prologue = std::mem::replace(&mut function[Block::ENTRY].body, body);
    clean::replace(function, &copies);
    function[Block::ENTRY].body.splice(0..0, prologue);
}

fn lane_times(build: &mut Builder, bytes: u64) -> Value {
    let lane = build.function.floating(Op::Lane, Type::I32);
    let lane = build.resize(lane, Type::I64, true);
    build.with_constant(Binary::Mul, lane, bytes.into())
}

fn interleave(build: &mut Builder, access: Value, array: usize, granule: u32, lanes: usize) {
    let root = build.function.floating(Op::PrivateArray(array), Type::I64);
    let offset = build.binary(Binary::Sub, build.function[access].operands[0], root);
    let within =
        if build.function.accessed_type(access).bytes() == granule { 0 } else { i128::from(granule) - 1 };
    let (whole, rest) =
        (build.with_constant(Binary::And, offset, !within), build.with_constant(Binary::And, offset, within));
    let row = build.with_constant(Binary::Mul, whole, lanes as i128);
    let column = lane_times(build, granule.into());
    let address =
        [row, rest, column].into_iter().fold(root, |sum, part| build.binary(Binary::Add, sum, part));
    let instruction = &mut build.function[access];
    instruction.operands[0] = address;
    if let Some(access) = instruction.op.access_mut() {
        access.space = Space::Private;
        access.alignment = access.alignment.min(granule);
    }
}

fn origins(function: &Function) -> Vec<Origin> {
    let first = |value: Value| match function[value].op {
        Op::PrivateArray(array) => Origin::Array(array),
        Op::Undefined => Origin::Unset,
        op if op.floats() => Origin::Other,
        _ => Origin::Unset,
    };
    let mut origins: Vec<Origin> = function.values().map(first).collect();
    let order = reverse_postorder(function, Block::ENTRY);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut flow = |origins: &mut [Origin], to: Value, origin: Origin| {
            let joined = join(origins[to.index()], origin);
            changed |= std::mem::replace(&mut origins[to.index()], joined) != joined;
        };
        for &block in &order {
            for &value in &function[block].body {
                let from = |position: usize| origins[function[value].operands[position].index()];
                let origin = match function[value].op {
                    Op::Binary(Binary::Add | Binary::Sub, _) if !matches!(from(1), Origin::Array(_)) => {
                        from(0)
                    }
                    Op::Select => join(from(1), from(2)),
                    _ => Origin::Other,
                };
                flow(&mut origins, value, origin);
            }
            for edge in function[block].terminator.edges() {
                for (&parameter, argument) in function[edge.target].parameters.iter().zip(&edge.arguments) {
                    let origin = origins[argument.index()];
                    flow(&mut origins, parameter, origin);
                }
            }
        }
    }
    origins
}

fn join(a: Origin, b: Origin) -> Origin {
    match (a, b) {
        (Origin::Unset, origin) | (origin, Origin::Unset) => origin,
        _ if a == b => a,
        _ => Origin::Other,
    }
}

/// For each array that can be interleaved, the size of its largest access.
fn granules(function: &Function, origins: &[Origin], count: usize) -> Vec<Option<u32>> {
    let mut granules = vec![Some(1); count];
    let mut note = |used: Value, user: Value, bytes: Option<u32>| {
        if let Origin::Array(array) = origins[used.index()]
            && origins[user.index()] != origins[used.index()]
        {
            granules[array] = granules[array].zip(bytes).map(|(a, b): (u32, u32)| a.max(b));
        }
    };
    for user in function.body() {
        let instruction = &function[user];
        for (position, &used) in instruction.operands.iter().enumerate() {
            let bytes = match instruction.op {
                Op::Load(access) | Op::Store(access) if position == 0 => {
                    Some(function.accessed_type(user).bytes()).filter(|&bytes| access.alignment >= bytes)
                }
                Op::Compare(_) => Some(1),
                Op::Binary(Binary::Sub, _)
                    if origins[instruction.operands[1 - position].index()] == origins[used.index()] =>
                {
                    Some(1)
                }
                _ => None,
            };
            note(used, user, bytes);
        }
    }
    for edge in function.blocks().flat_map(|block| function[block].terminator.edges()) {
        edge.arguments
            .iter()
            .zip(&function[edge.target].parameters)
            .for_each(|(&used, &user)| note(used, user, None));
    }
    granules
}
