//! Expresses thread indices through the gang's index and the lane, so that their shapes show.

use std::collections::HashMap;

use super::clean;
use crate::analysis::shape::Gang;
use crate::ir::{Binary, Block, Builder, Function, Op, Predicate, Type, Value};

const DIV: Binary = Binary::Div { signed: false };
const REM: Binary = Binary::Rem { signed: false };

pub fn run(function: &mut Function, gang: Gang, block: Option<[u32; 3]>) {
    let body = std::mem::take(&mut function[Block::ENTRY].body);
    let (size, index, lanes) =
        (sizes(function, block), function.floating(Op::Gang, Type::I32), gang.lanes as i128);
    let mut build = Builder::new(function, Block::ENTRY);
    let rank = in_lanes(&mut build, gang, index);
    let zero = build.function.constant(Type::I32, 0);
    let (x, row) = match block {
        Some([_, 1, 1]) => (rank, zero),
        Some([1, ..]) => (zero, rank),
        Some([width, ..]) if i128::from(width) % lanes == 0 => {
            let gangs_in_row = i128::from(width) / lanes;
            let place = build.with_constant(REM, index, gangs_in_row);
            (in_lanes(&mut build, gang, place), build.with_constant(DIV, index, gangs_in_row))
        }
        _ => (build.binary(REM, rank, size[0]), build.binary(DIV, rank, size[0])),
    };
    let (y, z) = match block {
        Some([.., 1]) => (row, zero),
        _ => (build.binary(REM, row, size[1]), build.binary(DIV, row, size[1])),
    };
    function[Block::ENTRY].body.extend(body);

    let coordinates =
        [(Op::ThreadIdx(0), x), (Op::ThreadIdx(1), y), (Op::ThreadIdx(2), z), (Op::ThreadRank, rank)];
    let replacements: HashMap<Value, Value> =
        coordinates.map(|(op, value)| (function.floating(op, Type::I32), value)).into();
    clean::replace(function, &replacements);
}

/// The mask of the lanes that hold a thread.
pub fn occupied_lanes(function: &mut Function, gang: Gang, block: Option<[u32; 3]>) -> Value {
    let threads = block.map(|block| block.iter().product::<u32>() as usize);
    if gang.lanes == 1 || threads.is_some_and(|threads| threads % gang.lanes == 0) {
        return function.constant(Type::BOOL, 1);
    }
    let body = std::mem::take(&mut function[Block::ENTRY].body);
    let [x, y, z] = sizes(function, block);
    let index = match threads.is_some_and(|threads| threads < gang.lanes) {
        true => function.constant(Type::I32, 0),
        false => function.floating(Op::Gang, Type::I32),
    };
    let mut build = Builder::new(function, Block::ENTRY);
    let (rank, area) = (in_lanes(&mut build, gang, index), build.binary(Binary::Mul, x, y));
    let threads = build.binary(Binary::Mul, area, z);
    let mask = build.compare(Predicate::Less { signed: true }, rank, threads);
    function[Block::ENTRY].body.extend(body);
    mask
}

fn sizes(function: &mut Function, block: Option<[u32; 3]>) -> [Value; 3] {
    [0, 1, 2].map(|axis| match block {
        Some(block) => function.constant(Type::I32, block[axis].into()),
        None => function.floating(Op::BlockDim(axis), Type::I32),
    })
}

/// Each lane's number, counting on from that many whole gangs.
fn in_lanes(build: &mut Builder, gang: Gang, gangs: Value) -> Value {
    let (first, lane) = (
        build.with_constant(Binary::Mul, gangs, gang.lanes as i128),
        build.function.floating(Op::Lane, Type::I32),
    );
    build.binary(Binary::Add, first, lane)
}
