//! Expresses thread indices through the gang's index and the lane, so that their shapes show.

use std::collections::HashMap;

use super::clean;
use crate::analysis::shape::Gang;
use crate::ir::{Binary, Block, Builder, Function, Op, Predicate, Type, Value};

const DIV: Binary = Binary::Div { signed: false };
const REM: Binary = Binary::Rem { signed: false };

/// Returns the mask of the lanes that hold a thread.
pub fn run(function: &mut Function, gang: Gang, block: Option<[u32; 3]>) -> Value {
    let body = std::mem::take(&mut function[Block::ENTRY].body);
    let size = [0, 1, 2].map(|axis| match block {
        Some(block) => function.constant(Type::I32, block[axis].into()),
        None => function.floating(Op::BlockDim(axis), Type::I32),
    });
    let (index, lane) = (function.floating(Op::Gang, Type::I32), function.floating(Op::Lane, Type::I32));
    let lanes = gang.lanes as i128;

    let mut build = Builder::new(function, Block::ENTRY);
    let in_lanes = |build: &mut Builder, gangs: Value| {
        let first = build.with_constant(Binary::Mul, gangs, lanes);
        build.binary(Binary::Add, first, lane)
    };
    let rank = in_lanes(&mut build, index);
    let zero = build.function.constant(Type::I32, 0);
    let (x, row) = match block {
        Some([_, 1, 1]) => (rank, zero),
        Some([1, ..]) => (zero, rank),
        Some([width, ..]) if i128::from(width) % lanes == 0 => {
            let gangs_in_row = i128::from(width) / lanes;
            let place = build.with_constant(REM, index, gangs_in_row);
            (in_lanes(&mut build, place), build.with_constant(DIV, index, gangs_in_row))
        }
        _ => (build.binary(REM, rank, size[0]), build.binary(DIV, rank, size[0])),
    };
    let (y, z) = match block {
        Some([.., 1]) => (row, zero),
        _ => (build.binary(REM, row, size[1]), build.binary(DIV, row, size[1])),
    };
    let area = build.binary(Binary::Mul, size[0], size[1]);
    let threads = build.binary(Binary::Mul, area, size[2]);
    let mask = match build.function.as_constant(threads) {
        Some(threads) if threads % lanes == 0 => build.function.constant(Type::BOOL, 1),
        _ if lanes == 1 => build.function.constant(Type::BOOL, 1),
        Some(threads_known) if threads_known < lanes => {
            build.compare(Predicate::Less { signed: true }, lane, threads)
        }
        _ => build.compare(Predicate::Less { signed: true }, rank, threads),
    };
    function[Block::ENTRY].body.extend(body);

    let coordinates =
        [(Op::ThreadIdx(0), x), (Op::ThreadIdx(1), y), (Op::ThreadIdx(2), z), (Op::ThreadRank, rank)];
    let replacements: HashMap<Value, Value> =
        coordinates.map(|(op, value)| (function.floating(op, Type::I32), value)).into();
    clean::replace(function, &replacements);
    mask
}
