//! Expresses thread indices through the gang's index and the lane, so that their shapes show.

use std::collections::HashMap;

use super::clean;
use crate::gang::{DIV, REM};
use crate::ir::{Binary, Block, Builder, Function, Op, Predicate, Type, Value};
use crate::{Arithmetic, Gang, Tile};

impl Arithmetic for Builder<'_> {
    type Number = Value;

    fn apply(&mut self, binary: Binary, left: Value, right: Value) -> Value {
        self.binary(binary, left, right)
    }

    fn number(&mut self, value: usize) -> Value {
        self.function.constant(Type::I32, value as i128)
    }
}

pub fn run(function: &mut Function, gang: Gang, block: Option<[u32; 3]>) {
    let body = std::mem::take(&mut function[Block::ENTRY].body);
    let mut build = Builder::new(function, Block::ENTRY);
    let coordinates = match gang.tile {
        Some(tile) => in_tile(&mut build, gang, tile),
        None => in_linear_order(&mut build, gang, block),
    };
    let prologue = std::mem::replace(&mut function[Block::ENTRY].body, body);
    let replacements: HashMap<Value, Value> =
        coordinates.into_iter().map(|(op, value)| (function.floating(op, Type::I32), value)).collect();
    clean::replace(function, &replacements);
    function[Block::ENTRY].body.splice(0..0, prologue);
}

fn named([x, y, z]: [Value; 3], rank: Value) -> Vec<(Op, Value)> {
    vec![(Op::ThreadIdx(0), x), (Op::ThreadIdx(1), y), (Op::ThreadIdx(2), z), (Op::ThreadRank, rank)]
}

fn position(build: &mut Builder, gang: Gang, tile: Tile) -> ([Value; 3], Value) {
    let place = [Op::Gang, Op::Lane].map(|op| build.function.floating(op, Type::I32));
    tile.position(gang.row_lanes, place, build)
}

fn in_tile(build: &mut Builder, gang: Gang, tile: Tile) -> Vec<(Op, Value)> {
    let (thread, blocks_on) = position(build, gang, tile);
    let rank = [1, 0].into_iter().fold(thread[2], |rank, axis| {
        let rank = build.by(Binary::Mul, rank, tile.block[axis]);
        build.binary(Binary::Add, rank, thread[axis])
    });
    let mut coordinates = named(thread, rank);
    if tile.blocks > 1 {
        let first = build.function.floating(Op::BlockIdx(0), Type::I32);
        coordinates.push((Op::BlockIdx(0), build.binary(Binary::Add, first, blocks_on)));
    }
    coordinates
}

fn in_linear_order(build: &mut Builder, gang: Gang, block: Option<[u32; 3]>) -> Vec<(Op, Value)> {
    let (size, index) = (sizes(build.function, block), build.function.floating(Op::Gang, Type::I32));
    let (rank, zero) = (in_lanes(build, gang, index), build.number(0));
    let (x, row) = match block {
        Some([_, 1, 1]) => (rank, zero),
        Some([1, ..]) => (zero, rank),
        Some([width, ..]) if (width as usize).is_multiple_of(gang.lanes) => {
            let gangs_in_row = width as usize / gang.lanes;
            let place = build.by(REM, index, gangs_in_row);
            (in_lanes(build, gang, place), build.by(DIV, index, gangs_in_row))
        }
        _ => (build.binary(REM, rank, size[0]), build.binary(DIV, rank, size[0])),
    };
    let (y, z) = match block {
        Some([.., 1]) => (row, zero),
        _ => (build.binary(REM, row, size[1]), build.binary(DIV, row, size[1])),
    };
    named([x, y, z], rank)
}

/// The mask of the lanes that hold a thread.
pub fn occupied_lanes(function: &mut Function, gang: Gang, block: Option<[u32; 3]>) -> Value {
    let body = std::mem::take(&mut function[Block::ENTRY].body);
    let mut build = Builder::new(function, Block::ENTRY);
    let bounds = match gang.tile {
        Some(tile) => bounds_of_tile(&mut build, gang, tile),
        None => bound_of_rank(&mut build, gang, block).into_iter().collect(),
    };
    let all = build.function.constant(Type::BOOL, 1);
    let mask = bounds.into_iter().fold(all, |mask, (value, end)| {
        let within = build.compare(Predicate::Less { signed: true }, value, end);
        build.binary(Binary::And, mask, within)
    });
    function[Block::ENTRY].body.extend(body);
    mask
}

/// Each value, with the end that an occupied lane's is short of.
fn bounds_of_tile(build: &mut Builder, gang: Gang, tile: Tile) -> Vec<(Value, Value)> {
    let ((thread, blocks_on), mut bounds) = (position(build, gang, tile), Vec::new());
    if tile.blocks > 1 {
        bounds.push((blocks_on, build.function.floating(Op::Blocks, Type::I32)));
    }
    for (axis, size) in [(tile.along, gang.row_lanes / tile.blocks), (1 - tile.along, tile.rows)] {
        if !tile.block[axis].is_multiple_of(size) {
            bounds.push((thread[axis], build.number(tile.block[axis])));
        }
    }
    if gang.row_lanes * tile.rows < gang.lanes {
        bounds.push((build.function.floating(Op::Lane, Type::I32), build.number(gang.row_lanes * tile.rows)));
    }
    bounds
}

fn bound_of_rank(build: &mut Builder, gang: Gang, block: Option<[u32; 3]>) -> Option<(Value, Value)> {
    let threads = block.map(|block| block.iter().product::<u32>() as usize);
    if gang.lanes == 1 || threads.is_some_and(|threads| threads % gang.lanes == 0) {
        return None;
    }
    let [x, y, z] = sizes(build.function, block);
    let index = match threads.is_some_and(|threads| threads < gang.lanes) {
        true => build.number(0),
        false => build.function.floating(Op::Gang, Type::I32),
    };
    let (rank, area) = (in_lanes(build, gang, index), build.binary(Binary::Mul, x, y));
    Some((rank, build.binary(Binary::Mul, area, z)))
}

fn sizes(function: &mut Function, block: Option<[u32; 3]>) -> [Value; 3] {
    [0, 1, 2].map(|axis| match block {
        Some(block) => function.constant(Type::I32, block[axis].into()),
        None => function.floating(Op::BlockDim(axis), Type::I32),
    })
}

/// Each lane's number, counting on from that many whole gangs.
fn in_lanes(build: &mut Builder, gang: Gang, gangs: Value) -> Value {
    let (first, lane) =
        (build.by(Binary::Mul, gangs, gang.lanes), build.function.floating(Op::Lane, Type::I32));
    build.binary(Binary::Add, first, lane)
}
