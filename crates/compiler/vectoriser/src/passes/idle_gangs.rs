//! Finds the gangs at the end of a block that have nothing to do in a region, as under `if (threadIdx.x < n)`.
//! Gangs that go in step all leave a region the same way, so these need not run it.

use std::collections::HashMap;

use crate::analysis::cfg::Cfg;
use crate::ir::{
    Binary, Block, Builder, Cast, Function, Op, Predicate, Terminator, Type, Value, fold, low_mask,
};
use crate::{Gang, Slot};

/// Bounds the work on long chains of arithmetic.
const MOST_DEPTH: u32 = 12;
/// Above any gang's index, and any lane's.
const MOST_THREADS: u128 = 1024;

/// How many of a block's `gangs`, from the first, must run the region. At least one does.
pub fn count_busy(function: &Function, gang: Gang, slots: &[Slot], gangs: usize) -> usize {
    let cfg = Cfg::new(function);
    let is_busy = |&index: &usize| !Trial::new(function, gang, Given::Gang(index)).stays_idle(&cfg, slots);
    (1..gangs).rfind(is_busy).map_or(1, |last| last + 1)
}

/// Where the first idle gang is known only at run time, lets it say that the rest are idle too.
pub fn run(function: &mut Function, gang: Gang, slots: &[Slot]) {
    let cfg = Cfg::new(function);
    let heads_loop = |block: Block| cfg.predecessors(block).iter().any(|&from| cfg.is_back_edge(from, block));
    let trend = Trend { function, slots };
    let decides = |value: Value| {
        trend.falls(value) && Trial::new(function, gang, Given::False(value)).stays_idle(&cfg, slots)
    };
    let mut once = cfg.order.iter().take_while(|&&block| !heads_loop(block));
    let found = once.find_map(|&block| Some((block, function[block].body.iter().position(|&v| decides(v))?)));
    let Some((block, position)) = found else { return };
    let (test, rest) = (function[block].body[position], function[block].body.split_off(position + 1));
    let mut build = Builder::new(function, block);
    let any = build.push(Op::Any, Type::BOOL, &[test]);
    build.push(Op::MoreGangs, Type::Void, &[any]);
    function[block].body.extend(rest);
}

/// How values change from a gang that had no effect to the next, lane by lane.
struct Trend<'a> {
    function: &'a Function,
    slots: &'a [Slot],
}

impl Trend<'_> {
    /// Once false, it stays so. A comparison with a constant is left to [`count_busy`].
    fn falls(&self, value: Value) -> bool {
        let (Op::Compare(Predicate::Less { .. } | Predicate::AtMost { .. }), &[left, right]) =
            (self.function[value].op, &*self.function[value].operands)
        else {
            return false;
        };
        self.function.as_constant(right).is_none()
            && self.is_fixed(right, 0)
            && !self.is_fixed(left, 0)
            && self.bound_of_rising(left, 0).is_some()
    }

    fn is_fixed(&self, value: Value, depth: u32) -> bool {
        let instruction = &self.function[value];
        match instruction.op {
            Op::Gang | Op::PrivateArray(_) | Op::Undefined | Op::Departed => false,
            Op::Restore(slot) => self.slots[slot].whole_block,
            op if op.floats() => true,
            op @ Op::Load(_) if op.is_removable() && instruction.mask.is_none() => {
                self.are_fixed(value, depth)
            }
            op => op.is_pure() && self.are_fixed(value, depth),
        }
    }

    fn are_fixed(&self, user: Value, depth: u32) -> bool {
        depth < MOST_DEPTH / 2 && self.function[user].operands.iter().all(|&v| self.is_fixed(v, depth + 1))
    }

    /// The most that `value` can be, if it never drops and never reaches its sign bit.
    fn bound_of_rising(&self, value: Value, depth: u32) -> Option<u128> {
        let instruction = &self.function[value];
        let of = |position: usize| {
            (depth < MOST_DEPTH / 2)
                .then(|| self.bound_of_rising(instruction.operands[position], depth + 1))?
        };
        let constant = || self.function.as_constant(instruction.operands[1]).and_then(|_| of(1));
        let bound = match instruction.op {
            Op::Gang | Op::Lane => MOST_THREADS,
            Op::Constant(bits) => bits,
            Op::Cast(Cast::Extend { .. } | Cast::ExtendPositive) => of(0)?,
            Op::Binary(Binary::Add, _) => of(0)? + of(1)?,
            Op::Binary(Binary::Mul, _) => of(0)? * of(1)?,
            Op::Binary(Binary::Shl, _) => of(0)? << constant().filter(|&amount| amount < 16)?,
            Op::Binary(Binary::Shr { .. } | Binary::Div { .. }, _) => constant().and(of(0))?,
            _ => return None,
        };
        (bound <= low_mask(instruction.ty.bits().min(32) - 1)).then_some(bound)
    }
}

#[derive(Clone, Copy)]
enum Given {
    Gang(usize),
    /// In every lane.
    False(Value),
}

/// Follows a gang through a region, as far as one fact decides its branches.
struct Trial<'a> {
    function: &'a Function,
    gang: Gang,
    given: Given,
    known: HashMap<(Value, usize), Option<i128>>,
}

impl<'a> Trial<'a> {
    fn new(function: &'a Function, gang: Gang, given: Given) -> Self {
        Self { function, gang, given, known: HashMap::new() }
    }

    /// No path that it may take has an effect or a loop.
    fn stays_idle(mut self, cfg: &Cfg, slots: &[Slot]) -> bool {
        let function = self.function;
        let mut reached = vec![false; function.block_count()];
        reached[Block::ENTRY.index()] = true;
        for &block in &cfg.order {
            if !reached[block.index()] {
                continue;
            }
            let is_harmless = |&value: &Value| match function[value].op {
                Op::Save(slot) => slots[slot].whole_block,
                op => op.is_removable() || matches!(op, Op::Prefetch | Op::MoreGangs),
            };
            if !function[block].body.iter().all(is_harmless) {
                return false;
            }
            let edges = match &function[block].terminator {
                Terminator::Branch(condition, edges) if let Some(holds) = self.value(*condition, 0, 0) => {
                    std::slice::from_ref(&edges[usize::from(holds & 1 == 0)])
                }
                terminator => terminator.edges(),
            };
            if edges.iter().any(|edge| cfg.is_back_edge(block, edge.target)) {
                return false;
            }
            edges.iter().for_each(|edge| reached[edge.target.index()] = true);
        }
        true
    }

    fn value(&mut self, value: Value, lane: usize, depth: u32) -> Option<i128> {
        if let Some(&known) = self.known.get(&(value, lane)) {
            return known;
        }
        let result = (depth < MOST_DEPTH).then(|| self.evaluate(value, lane, depth + 1)).flatten();
        self.known.insert((value, lane), result);
        result
    }

    fn evaluate(&mut self, value: Value, lane: usize, depth: u32) -> Option<i128> {
        let (function, instruction) = (self.function, &self.function[value]);
        let is_false = |known: Option<i128>| known.is_some_and(|known| known & 1 == 0);
        match (instruction.op, self.given) {
            (_, Given::False(denied)) if denied == value => Some(0),
            (Op::Gang, Given::Gang(index)) => Some(index as i128),
            (Op::Lane, _) => Some(lane as i128),
            (Op::Constant(_), _) => function.as_constant(value),
            (Op::Any, _) => (0..self.gang.lanes)
                .all(|lane| is_false(self.value(instruction.operands[0], lane, depth)))
                .then_some(0),
            (op @ (Op::Binary(..) | Op::Compare(_) | Op::Cast(_) | Op::Select), _) => {
                let operands: Vec<Option<i128>> =
                    instruction.operands.iter().map(|&operand| self.value(operand, lane, depth)).collect();
                let is_conjunction = matches!(op, Op::Binary(Binary::And, _)) && instruction.ty == Type::BOOL;
                if is_conjunction && operands.iter().copied().any(is_false) {
                    return Some(0);
                }
                let operands: Vec<i128> = operands.into_iter().collect::<Option<_>>()?;
                let result = fold(op, function[instruction.operands[0]].ty.bits(), &operands)?;
                (instruction.ty.bits() <= 64).then(|| result & low_mask(instruction.ty.bits()) as i128)
            }
            _ => None,
        }
    }
}
