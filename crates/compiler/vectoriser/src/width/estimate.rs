//! What a gang's threads cost together in vectors, and one after another. The unit is a scalar instruction.

use std::collections::HashMap;

use crate::Gang;
use crate::analysis::bound::upper_bound;
use crate::analysis::linear::Linear;
use crate::analysis::loops::{Loop, Nest};
use crate::analysis::shape::Regular;
use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Block, Function, Op, Space, Type, Value};

/// How often a loop is taken to run.
const TRIPS: f64 = 10.0;
/// The share of its lanes that a divergent loop is taken to keep busy.
const DIVERGENT_OCCUPANCY: f64 = 0.6;
/// The share of threads that is taken to follow one side of a divergent branch, and the least that any code gets.
const SIDE_SHARE: f64 = 0.6;
const LEAST_SHARE: f64 = 0.2;
/// A lone thread's average loss from mispredicting a divergent branch.
const MISPREDICTION: f64 = 3.0;
const LOCK: f64 = 20.0;
/// A lone thread's loop goes no faster than this if each step adds to a float.
const SUM_LATENCY: f64 = 10.0;
/// The next thread starts early enough to hide a chain of this many float operations. In a longer one, each costs this.
const HIDDEN_CHAIN: u32 = 24;
const CHAINED_STEP: f64 = 6.0;

/// Lanes this near share a load or store.
const NEAR_BYTES: u64 = 16;
/// Lanes this near usually access a record's other fields too, with the same instructions.
const RECORD_BYTES: u64 = 64;
/// Lanes whose distance is a multiple of this compete for a few sets of the cache.
const CONFLICT_BYTES: u64 = 1024;

/// For each vector that is permuted out of a table of up to four registers.
const LOOK_UP: f64 = 8.0;

/// Without masks, the instructions that find an active lane and make its access, counted in NEON code.
const MASKED_LANE: f64 = 8.0;

#[derive(Default)]
pub struct Estimate {
    pub scalar: f64,
    pub vector: f64,
    /// The part of `vector` that is on 64-bit lanes.
    pub double_width: f64,
    /// Some access is far from a plain vector's.
    pub is_scattered: bool,
    /// The part of `vector` that is in each loop and in no inner one.
    by_loop: Vec<f64>,
}

pub struct Subject<'a> {
    pub function: &'a Function,
    pub nest: &'a Nest,
    pub shapes: &'a Shapes,
    pub gang: Gang,
    pub register_lanes: usize,
    pub has_masks: bool,
}

impl Estimate {
    pub fn new(subject: &Subject<'_>) -> Self {
        let &Subject { function, nest, shapes, gang: Gang { lanes, .. }, .. } = subject;
        let mut estimate = Self { by_loop: vec![0.0; nest.loops.len()], ..Self::default() };
        let mut shares = vec![1.0; function.block_count()];
        for &block in &nest.order {
            let narrowing = if shapes.divergence.narrowed.contains(&block) { SIDE_SHARE } else { 1.0 };
            let share = LEAST_SHARE.max(shares[nest.cfg.parent(block).index()] * narrowing);
            shares[block.index()] = share;
            let runs = TRIPS.powi(nest.enclosing(block).count() as i32);
            let divergent = nest.enclosing(block).filter(|index| shapes.divergence.loops.contains(index));
            let occupancy = DIVERGENT_OCCUPANCY.powi(divergent.count() as i32);
            estimate.scalar += runs * share * subject.scalar_cost(block) * lanes as f64;
            for &value in &function[block].body {
                let once = subject.vector_cost(value).max(subject.lane_by_lane(value, share * occupancy));
                let cost = runs * once / occupancy;
                estimate.is_scattered |= function[value].op.access().is_some() && once > lanes as f64;
                estimate.vector += cost;
                if function[value].ty.bits() == 64 && shapes[value].regular().is_none() {
                    estimate.double_width += cost;
                }
                nest.innermost(block).into_iter().for_each(|index| estimate.by_loop[index] += cost);
            }
        }
        estimate
    }

    /// The costliest loop, unless the code outside all loops costs more.
    pub fn hottest_loop(&self) -> Option<usize> {
        let hottest = (0..self.by_loop.len()).max_by(|&a, &b| self.by_loop[a].total_cmp(&self.by_loop[b]));
        hottest.filter(|_| 2.0 * self.by_loop.iter().sum::<f64>() > self.vector)
    }
}

impl Subject<'_> {
    fn scalar_cost(&self, block: Block) -> f64 {
        let branching =
            if self.shapes.divergence.branches.contains_key(&block) { MISPREDICTION } else { 0.0 };
        let waiting = self.nest.headed_by(block).map_or(0.0, |index| self.waiting(&self.nest.loops[index]));
        self.instructions(block).max(CHAINED_STEP * self.longest_chain(block)) + branching + waiting
    }

    /// The most float operations of which each waits for the one before.
    fn longest_chain(&self, block: Block) -> f64 {
        let mut lengths: HashMap<Value, u32> = HashMap::new();
        for &value in &self.function[block].body {
            let instruction = &self.function[value];
            let before = instruction.operands.iter().filter_map(|operand| lengths.get(operand)).max();
            let is_arithmetic = instruction.ty.is_float() && matches!(instruction.op, Op::Elementwise { .. });
            lengths.insert(value, before.unwrap_or(&0) + u32::from(is_arithmetic));
        }
        lengths.into_values().max().filter(|&length| length > HIDDEN_CHAIN).unwrap_or(0).into()
    }

    /// Extensions and most address arithmetic come free with a scalar load or store.
    fn instructions(&self, block: Block) -> f64 {
        let cost = |&value: &Value| {
            let is_address_part = self.function[value].ty == Type::I64 && self.function[value].op.is_pure();
            let is_cheap = is_address_part && self.function[value].op.cost() == 1;
            self.locking(value) + if is_cheap { 0.4 } else { f64::from(self.function[value].op.cost()) }
        };
        self.function[block].body.iter().map(cost).sum()
    }

    /// What each lone thread pays for an atomic that a gang makes once, because its lanes share the address.
    fn locking(&self, value: Value) -> f64 {
        let instruction = &self.function[value];
        let is_locked = matches!(instruction.op, Op::Atomic { access, .. } if access.space == Space::Global);
        if is_locked && self.shapes[instruction.operands[0]].is_uniform() { LOCK } else { 0.0 }
    }

    fn waiting(&self, own: &Loop) -> f64 {
        let is_float = |&value: &Value| self.function[value].ty.is_float();
        let work: f64 = own.blocks.iter().map(|&block| self.instructions(block)).sum();
        if self.function[own.header].parameters.iter().any(is_float) {
            (SUM_LATENCY - work).max(0.0)
        } else {
            0.0
        }
    }

    fn vector_cost(&self, value: Value) -> f64 {
        let instruction = &self.function[value];
        let (lanes, registers) =
            (self.gang.lanes as f64, self.gang.lanes.div_ceil(self.register_lanes) as f64);
        let cost = f64::from(instruction.op.cost());
        match instruction.op {
            Op::Load(access) | Op::Store(access) => {
                let is_load = matches!(instruction.op, Op::Load(_));
                match self.shapes[instruction.operands[0]].regular() {
                    Some(shape) => registers.max(self.separate_accesses(shape, access.space)),
                    None if is_load && !self.has_masks && self.is_later_field(instruction.operands[0]) => {
                        lanes
                    }
                    None if is_load && self.has_masks && self.is_small_table(value) => LOOK_UP * registers,
                    None if is_load => 3.5 * lanes,
                    None => 5.0 * lanes,
                }
            }
            Op::Call { is_formula: true, .. } if self.shapes[value].is_uniform() => cost,
            Op::Call { gang_cost: Some(_), .. } => cost * registers + 2.0 * lanes,
            Op::Atomic { .. } | Op::CompareExchange(_) | Op::Call { .. } => 2.0 * lanes,
            _ if self.shapes[value].regular().is_some() => cost,
            _ if matches!(instruction.ty, Type::Int(65..)) => 2.0 * cost * lanes,
            _ => cost * registers * f64::from(instruction.ty.bits().div_ceil(32)),
        }
    }

    fn is_small_table(&self, load: Value) -> bool {
        let varies = |value: Value| !self.shapes[value].is_uniform();
        let terms = Linear::of(self.function, self.function[load].operands[0], varies).terms.into_iter();
        let reach =
            |(term, factor): (Value, i64)| upper_bound(self.function, term).saturating_mul(factor as u128);
        terms.filter(|&(term, _)| varies(term)).map(reach).fold(0, u128::saturating_add)
            < 16 * self.register_lanes as u128
    }

    /// With no gather instruction, a record's other fields come with the loads of its first.
    fn is_later_field(&self, address: Value) -> bool {
        let sum = &self.function[address];
        matches!(sum.op, Op::Binary(Binary::Add, _))
            && self.function.as_constant(sum.operands[1]).is_some_and(|offset| offset < RECORD_BYTES.into())
    }

    /// What an access costs if it must visit each active lane, or else nothing. `active` is their share.
    fn lane_by_lane(&self, value: Value, active: f64) -> f64 {
        let instruction = &self.function[value];
        let shape = || &self.shapes[instruction.operands[0]];
        let needs_mask = match instruction.op {
            // A load of neighbours may read the inactive lanes too, and so may a store to the block's own memory.
            Op::Load(_) => shape().regular().is_none(),
            Op::Store(access) => {
                shape().regular().is_none() || access.space == Space::Global && !shape().is_uniform()
            }
            _ => false,
        };
        if needs_mask && active < 1.0 && !self.has_masks {
            MASKED_LANE * active * self.gang.lanes as f64
        } else {
            0.0
        }
    }

    fn separate_accesses(&self, shape: &Regular, space: Space) -> f64 {
        let cost = |lane: usize| match shape.offset(lane).abs_diff(shape.offset(lane - 1)) {
            gap if gap <= NEAR_BYTES => 0.0,
            gap if gap <= RECORD_BYTES => 1.0,
            gap if gap.is_multiple_of(CONFLICT_BYTES) && space == Space::Global => 8.0,
            _ => 2.5,
        };
        (1..self.gang.lanes).map(cost).sum()
    }
}
