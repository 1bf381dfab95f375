//! Fetches ahead where the processor's own prefetcher cannot: it follows a few streams, each within a
//! page, while a GPU kernel strides down columns and across the rows of a tile.

use std::collections::HashMap;

use crate::analysis::linear::{Linear, add_up};
use crate::analysis::loops::Nest;
use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Block, Builder, Function, Op, Space, Stop, Type, Value};

const CACHE_LINE: u64 = 64;
/// A loop that moves no further than this is a stream.
const MAX_STREAM_STEP: u128 = 256;
/// So is one that moves on by what a gang has just read, up to this.
const MAX_STREAM_SPAN: u64 = 512;
/// The most that a block covers in one iteration along its row.
const MAX_ROW_STEP: u128 = 16 << 10;
/// How far ahead to be, in the cost of one register's instructions.
const LEAD: u32 = 120;
const MAX_ITERATIONS_AHEAD: u32 = 8;
const MAX_DEPTH: u32 = 16;

/// What moves on between an access and the one that is fetched for.
#[derive(Clone, Copy)]
enum Motion {
    Iteration(usize),
    /// Along this axis of the grid.
    Block(usize),
}

/// `tiled` says that a block has several rows.
pub fn run(function: &mut Function, nest: &Nest, careful: &Shapes, hopeful: &Shapes, tiled: bool) {
    let mut incoming = HashMap::new();
    for own in &nest.loops {
        let entry = nest.cfg.predecessors(own.header).iter().find(|&&from| from != own.latch).copied();
        let arguments = |from: Option<Block>| {
            let edges = from.into_iter().flat_map(|from| function[from].terminator.edges());
            edges
                .filter(|edge| edge.target == own.header)
                .flat_map(|edge| edge.arguments.clone())
                .collect::<Vec<_>>()
        };
        let pairs = arguments(entry).into_iter().zip(arguments(Some(own.latch)));
        incoming.extend(function[own.header].parameters.iter().copied().zip(pairs));
    }
    let leads: Vec<u32> =
        (0..nest.loops.len()).map(|index| iterations_ahead(function, nest, hopeful, index)).collect();
    let slopes = Slopes { nest, careful, homes: function.homes(), incoming };
    let later_passes = later_passes(function, nest);
    let mut covered: Vec<(Block, Linear)> = Vec::new();
    function.rewrite(|build, value| {
        build.keep(value);
        let (Op::Load(access) | Op::Store(access)) = build.function[value].op else { return };
        let address = build.function[value].operands[0];
        let Some(shape) = hopeful[address].regular().filter(|shape| shape.has_offsets()) else { return };
        if access.space != Space::Global || access.volatile {
            return;
        }
        let sum = of_first_lane(build.function, address, careful);
        let near = |(block, other): &(Block, Linear)| {
            *block == build.block
                && other.terms == sum.terms
                && other.constant.abs_diff(sum.constant) < CACHE_LINE
        };
        if covered.iter().rev().take(16).any(near) {
            return;
        }
        covered.push((build.block, sum));
        let own_loop = nest.innermost(build.block);
        let step = own_loop.and_then(|index| slopes.of(build, address, Motion::Iteration(index), 0));
        let known_step = step.and_then(|step| build.function.as_constant(step)).map(i128::unsigned_abs);
        let covered = shape.span().1.abs_diff(shape.span().0).min(MAX_STREAM_SPAN) + CACHE_LINE;
        let streams = known_step.is_some_and(|step| step <= MAX_STREAM_STEP.max(covered.into()));
        let by_iteration = |build: &mut Builder| {
            Some(build.with_constant(Binary::Mul, step.filter(|_| !streams)?, leads[own_loop?].into()))
        };
        let by_block = |build: &mut Builder| {
            let step = slopes.of(build, address, Motion::Block(0), 0)?;
            let blocks = match build.function.as_constant(step) {
                Some(step) => (2 * u128::from(CACHE_LINE)).checked_div(step.unsigned_abs())?.max(1),
                None => 1,
            };
            Some(build.with_constant(Binary::Mul, step, blocks as i128))
        };
        // A row that is gone through again is in the cache, and memory is free to bring the next block's.
        let is_row_again = own_loop.is_some_and(|index| later_passes.contains(&index))
            && known_step.is_some_and(|step| step <= MAX_ROW_STEP);
        let next_row = is_row_again.then(|| by_block(build)).flatten();
        let ahead = next_row.or_else(|| by_iteration(build));
        // Nobody else has brought a tile's own column through a volume, and the next tile's lies beside it in memory.
        let is_load = matches!(build.function[value].op, Op::Load(_));
        let walks_column = tiled && is_load && next_row.is_none() && ahead.is_some();
        if walks_column
            && slopes.is_tiles_own(build, address)
            && let Some(distance) = by_block(build)
        {
            build.push(Op::Prefetch, Type::Void, &[address, distance]);
        }
        if let Some(distance) = ahead.or_else(|| tiled.then(|| by_block(build)).flatten()) {
            build.push(Op::Prefetch, Type::Void, &[address, distance]);
        }
    });
}

/// The loops that come after another loop and a reduction, in no loop themselves.
fn later_passes(function: &Function, nest: &Nest) -> Vec<usize> {
    let (mut has_looped, mut has_reduced, mut later) = (false, false, Vec::new());
    for &block in &nest.order {
        let reduces = |&value: &Value| matches!(function[value].op, Op::Stop(Stop::Barrier) | Op::Shuffle);
        later.extend(nest.headed_by(block).filter(|_| has_reduced && nest.enclosing(block).count() == 1));
        match nest.innermost(block) {
            Some(_) => has_looped = true,
            None => has_reduced |= has_looped && function[block].body.iter().any(reduces),
        }
    }
    later
}

fn of_first_lane(function: &Function, address: Value, shapes: &Shapes) -> Linear {
    let mut sum = Linear::of(function, address, |_| true);
    sum.terms.retain(|&term, factor| {
        let known = shapes[term].constant(function[term].ty);
        let part = known.map_or(0, |known| known.low_part(0).wrapping_mul(*factor));
        sum.constant = sum.constant.wrapping_add(part);
        known.is_none()
    });
    sum
}

fn iterations_ahead(function: &Function, nest: &Nest, shapes: &Shapes, index: usize) -> u32 {
    let body = || nest.loops[index].blocks.iter().flat_map(|&block| function[block].body.iter().copied());
    // The block's other gangs run between one iteration and the next.
    if body().any(|value| matches!(function[value].op, Op::Stop(Stop::Barrier | Stop::Yield))) {
        return 2;
    }
    let cost: u32 = body()
        .filter(|&value| shapes[value].regular().is_none())
        .map(|value| function[value].op.cost())
        .sum();
    (LEAD / (4 * cost).max(1)).clamp(1, MAX_ITERATIONS_AHEAD)
}

struct Slopes<'a> {
    nest: &'a Nest,
    careful: &'a Shapes,
    homes: Vec<Option<Block>>,
    /// For each parameter of a loop, its first value and its next.
    incoming: HashMap<Value, (Value, Value)>,
}

impl Slopes<'_> {
    /// By how much `value` is likely to change, as a uniform 64-bit number. A wrong guess only costs time.
    fn of(&self, build: &mut Builder, value: Value, motion: Motion, depth: u32) -> Option<Value> {
        let (instruction, zero) = (build.function[value].clone(), build.function.constant(Type::I64, 0));
        let fixed = match motion {
            Motion::Iteration(index) => !self.is_inside(value, index),
            Motion::Block(axis) => instruction.op.floats() && instruction.op != Op::BlockIdx(axis),
        };
        if fixed {
            return Some(zero);
        }
        let part = |build: &mut Builder, value: Value| {
            self.of(build, value, motion, Some(depth + 1).filter(|&next| next < MAX_DEPTH)?)
        };
        match (instruction.op, &*instruction.operands, motion) {
            (Op::BlockIdx(_), ..) => Some(build.function.constant(Type::I64, 1)),
            (Op::Parameter, _, Motion::Block(_)) => part(build, self.incoming.get(&value)?.0),
            (Op::Parameter, _, Motion::Iteration(index)) => self.step(build, value, index),
            (Op::Cast(_), &[operand], _) => part(build, operand),
            (Op::Binary(binary, _), &[left, right], _) => {
                let slopes = [part(build, left)?, part(build, right)?];
                let (slope, other) = if slopes[0] == zero { (slopes[1], left) } else { (slopes[0], right) };
                match binary {
                    Binary::Add | Binary::Sub => Some(build.binary(binary, slopes[0], slopes[1])),
                    _ if slope == zero => Some(zero),
                    _ if !slopes.contains(&zero) => None,
                    Binary::Min { .. } | Binary::Max { .. } => Some(slope),
                    Binary::Mul | Binary::Shl
                        if (binary == Binary::Mul || other == right) && self.is_uniform(build, other) =>
                    {
                        let factor = build.resize(other, Type::I64, true);
                        Some(build.binary(binary, slope, factor))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn is_tiles_own(&self, build: &mut Builder, address: Value) -> bool {
        let zero = build.function.constant(Type::I64, 0);
        (0..2).all(|axis| self.of(build, address, Motion::Block(axis), 0).is_some_and(|slope| slope != zero))
    }

    fn is_inside(&self, value: Value, index: usize) -> bool {
        self.homes.get(value.index()).copied().flatten().is_some_and(|home| self.nest.contains(index, home))
    }

    fn is_uniform(&self, build: &Builder, value: Value) -> bool {
        build.function.as_constant(value).is_some() || self.careful[value].is_uniform()
    }

    fn step(&self, build: &mut Builder, counter: Value, index: usize) -> Option<Value> {
        let mut step =
            Linear::of(build.function, self.incoming.get(&counter)?.1, |value| self.is_inside(value, index));
        let usable = |&term: &Value| self.is_uniform(build, term) && !self.is_inside(term, index);
        if step.terms.remove(&counter) != Some(1) || !step.terms.keys().all(usable) {
            return None;
        }
        Some(add_up(build, Type::I64, step.terms, step.constant))
    }
}
