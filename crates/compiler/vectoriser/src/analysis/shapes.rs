//! Finds every value's shape, working down from the most optimistic.

use std::collections::BTreeMap;
use std::ops::Index;

use super::cfg::reverse_postorder;
use super::divergence::Divergence;
use super::loops::Nest;
use super::shape::{LowBits, Regular, Shape};
use super::transfer::{Assumption, Operation};
use crate::Gang;
use crate::ir::{Binary, Block, Function, Op, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Holds in every run. A shape that needs an assumption is marked so, and is no use to masks.
    Careful,
    /// Holds for as long as every assumption does.
    Hopeful,
    /// Only says whether a value is uniform across the whole block.
    WholeBlock,
    /// Likewise, but trusts no load. LLVM may have made one thread's load every thread's, and then it can race
    /// with a store: the others see another value, which they never use.
    WholeBlockWithoutMemory,
}

impl View {
    fn is_of_block(self) -> bool {
        matches!(self, Self::WholeBlock | Self::WholeBlockWithoutMemory)
    }
}

pub struct Shapes {
    shapes: Vec<Shape>,
    /// What each instruction takes for granted, beyond its operands' shapes.
    pub assumptions: BTreeMap<Value, Assumption>,
    pub divergence: Divergence,
}

impl Index<Value> for Shapes {
    type Output = Shape;
    /// A value that was added after the analysis may be anything.
    fn index(&self, value: Value) -> &Shape {
        self.shapes.get(value.index()).unwrap_or(&Shape::Varying)
    }
}

impl Shapes {
    /// For one thread's code, whose branches may diverge.
    pub fn of_thread(function: &Function, nest: &Nest, gang: Gang, view: View) -> Self {
        let mut positions = vec![0; function.block_count()];
        nest.order.iter().enumerate().for_each(|(position, block)| positions[block.index()] = position);
        let mut solver = Solver::new(function, gang, view, &[]);
        loop {
            solver.solve(&nest.order);
            let found = &mut solver.found;
            let known = found.divergence.branches.len();
            for &block in &nest.order {
                let diverges = function[block].terminator.condition().is_some_and(|c| !found[c].is_uniform());
                if diverges && !found.divergence.branches.contains_key(&block) {
                    found.divergence.add_branch(function, nest, &positions, block);
                }
            }
            if found.divergence.branches.len() == known {
                return solver.found;
            }
        }
    }

    /// For a gang's code, whose branches are all uniform. `slots` are the shapes of the frame's slots.
    pub fn of_gang(function: &Function, gang: Gang, view: View, slots: &[Shape]) -> Self {
        let mut solver = Solver::new(function, gang, view, slots);
        solver.solve(&reverse_postorder(function, Block::ENTRY));
        solver.found
    }

    /// The operands of a commutative operation, with the one that has offsets first.
    pub fn ordered_operands(&self, function: &Function, value: Value) -> Vec<Value> {
        let mut operands = function[value].operands.clone();
        let rank = |operand: Value| {
            let regular = self[operand].regular();
            regular.map(|regular| (regular.has_offsets(), !regular.is_constant(function[operand].ty)))
        };
        if matches!(function[value].op, Op::Binary(binary, _) if binary.commutes())
            && rank(operands[0]) < rank(operands[1])
        {
            operands.swap(0, 1);
        }
        operands
    }
}

struct Solver<'a> {
    function: &'a Function,
    gang: Gang,
    view: View,
    slots: &'a [Shape],
    found: Shapes,
}

impl<'a> Solver<'a> {
    fn new(function: &'a Function, gang: Gang, view: View, slots: &'a [Shape]) -> Self {
        let shapes = function.values().map(|value| floating_shape(function, value, gang, view)).collect();
        let found = Shapes { shapes, assumptions: BTreeMap::new(), divergence: Divergence::default() };
        Self { function, gang, view, slots, found }
    }

    fn solve(&mut self, order: &[Block]) {
        let function = self.function;
        let mut stale = vec![true; function.value_count()];
        let mut users = vec![Vec::new(); function.value_count()];
        function
            .body()
            .for_each(|user| function[user].uses().for_each(|used| users[used.index()].push(user)));
        let mut changed = true;
        while std::mem::take(&mut changed) {
            let mut widen =
                |found: &mut Shapes, stale: &mut [bool], gang: Gang, value: Value, shape: &Shape| {
                    let wider = found[value].join(shape, gang, function[value].ty);
                    if wider != found[value] {
                        found.shapes[value.index()] = wider;
                        users[value.index()].iter().for_each(|user: &Value| stale[user.index()] = true);
                        changed = true;
                    }
                };
            for &block in order {
                for &value in &function[block].body {
                    if std::mem::take(&mut stale[value.index()]) {
                        let shape = self.evaluate(value);
                        widen(&mut self.found, &mut stale, self.gang, value, &shape);
                    }
                }
                for edge in function[block].terminator.edges() {
                    let joins = self.found.divergence.joins.contains(&edge.target);
                    for (&parameter, &argument) in
                        function[edge.target].parameters.iter().zip(&edge.arguments)
                    {
                        let shape = if joins { Shape::Varying } else { self.found[argument].clone() };
                        widen(&mut self.found, &mut stale, self.gang, parameter, &shape);
                    }
                }
            }
        }
    }

    fn evaluate(&mut self, value: Value) -> Shape {
        let instruction = &self.function[value];
        let whole_block = self.view.is_of_block();
        if self.gang.lanes == 1 && !whole_block {
            return Shape::UNIFORM;
        }
        let shape = |position: usize| &self.found[instruction.operands[position]];
        let uniform_if = |uniform: bool| if uniform { Shape::UNIFORM } else { Shape::Varying };
        let all_active = instruction.mask.is_none_or(|mask| self.found[mask].is_uniform());
        match instruction.op {
            Op::Present { .. } if self.view == View::Hopeful => {
                Shape::Regular(Regular::uniform(LowBits::new(1, 1)))
            }
            Op::Copy | Op::Meet(_) | Op::Result(_) => shape(0).clone(),
            Op::Departed if shape(1).is_uniform() => Shape::Free,
            Op::Departed => shape(0).clone(),
            Op::Binary(..) | Op::Compare(_) | Op::Cast(_) => self.arithmetic(value),
            Op::Select => self.select(value),
            Op::Elementwise { .. } => self.scalar_function(&instruction.operands, instruction.ty, true),
            Op::Load(_) if self.view == View::WholeBlockWithoutMemory => Shape::Varying,
            Op::Load(access) if access.volatile && whole_block => Shape::Varying,
            // A row with no active lane may have no valid address.
            Op::Load(_) => self.scalar_function(&instruction.operands, instruction.ty, all_active),
            Op::Any | Op::Ballot | Op::Call { once: true, .. } => uniform_if(!whole_block),
            Op::Call { is_formula: true, .. } => {
                self.scalar_function(&instruction.operands, Type::I32, false)
            }
            Op::Shuffle => uniform_if(shape(1).is_uniform() && !whole_block),
            Op::Votes => Shape::UNIFORM,
            Op::Restore(slot) => self.slots[slot].clone(),
            _ => Shape::Varying,
        }
    }

    /// The shape of what is computed once for each distinct set of operands.
    fn scalar_function(&self, operands: &[Value], ty: Type, rows_allowed: bool) -> Shape {
        if operands.iter().all(|&operand| self.found[operand].is_uniform()) {
            return Shape::UNIFORM;
        }
        let rows = Regular::UNIFORM.by_rows(self.gang, ty);
        let fits = |&operand: &Value| {
            self.found[operand]
                .exact()
                .is_some_and(|shape| shape.fits(&rows, self.gang, self.function[operand].ty))
        };
        Shape::of((rows_allowed && operands.iter().all(fits)).then(|| rows.clone()), ty)
    }

    fn select(&self, value: Value) -> Shape {
        let (instruction, gang) = (&self.function[value], self.gang);
        let [condition, then, otherwise] =
            [0, 1, 2].map(|position| &self.found[instruction.operands[position]]);
        if let Some(known) = condition.constant(Type::BOOL).filter(|known| known.is_uniform()) {
            return if known.low_part(0) == 1 { then.clone() } else { otherwise.clone() };
        }
        if condition.is_uniform() || *then == Shape::Free || *otherwise == Shape::Free {
            let joined = then.join(otherwise, gang, instruction.ty);
            return if condition.is_uniform() || joined == Shape::Free { joined } else { Shape::Varying };
        }
        // Lanes that choose between two offsets from the same known base.
        let constant = |shape: &'_ Shape, ty: Type| shape.constant(ty).cloned();
        let chosen = || {
            let condition = constant(condition, Type::BOOL)?;
            let sides = [constant(otherwise, instruction.ty)?, constant(then, instruction.ty)?];
            let pick = |lane: usize| sides[(condition.low_part(lane) & 1) as usize].low_part(lane);
            Some(Regular::constant(gang, instruction.ty, pick))
        };
        Shape::of(chosen(), instruction.ty)
    }

    fn arithmetic(&mut self, value: Value) -> Shape {
        let (function, instruction) = (self.function, &self.function[value]);
        self.found.assumptions.remove(&value);
        let operands = self.found.ordered_operands(function, value);
        let operand_type = function[operands[0]].ty;
        if operand_type.bits() > 64 || instruction.ty.bits() > 64 {
            return self.scalar_function(&operands, instruction.ty, true);
        }
        let Some(shapes) =
            operands.iter().map(|&a| self.found[a].regular().cloned()).collect::<Option<Vec<_>>>()
        else {
            return Shape::Varying;
        };
        let operation = Operation {
            gang: self.gang,
            op: instruction.op,
            operand_type,
            result_type: instruction.ty,
            operands: &shapes,
            looks_like_mask: operands.get(1).is_some_and(|&right| looks_like_mask(function, right)),
        };
        let Some((mut result, mut assumption)) = operation.shape() else { return Shape::Varying };
        if instruction.ty == Type::BOOL && result.per_row && matches!(instruction.op, Op::Compare(_)) {
            (result, assumption) = (Regular::UNIFORM, Some(Assumption::Unanimous));
        }
        result.assumed =
            self.view != View::Hopeful && (assumption.is_some() || shapes.iter().any(|a| a.assumed));
        self.found.assumptions.extend(assumption.map(|assumption| (value, assumption)));
        Shape::of(Some(result), instruction.ty)
    }
}

fn looks_like_mask(function: &Function, value: Value) -> bool {
    match function[value].op {
        Op::Binary(Binary::Add | Binary::Xor, _) => {
            function.as_constant(function[value].operands[1]) == Some(-1)
        }
        Op::Cast(_) | Op::Copy => looks_like_mask(function, function[value].operands[0]),
        op => matches!(op, Op::External { .. }),
    }
}

fn floating_shape(function: &Function, value: Value, gang: Gang, view: View) -> Shape {
    let ty = function[value].ty;
    match function[value].op {
        Op::Constant(bits) if matches!(ty, Type::Int(..=64)) => {
            Shape::Regular(Regular::uniform(LowBits::new(ty.bits(), bits as u64)))
        }
        Op::Gang | Op::Lane | Op::PrivateArray(_) if view.is_of_block() => Shape::Varying,
        Op::Lane => Shape::Regular(Regular::constant(gang, ty, |lane| lane as i64)),
        Op::ThreadIdx(_) | Op::ThreadRank => Shape::Varying,
        op if op.floats() && op != Op::Undefined => Shape::UNIFORM,
        _ => Shape::Free,
    }
}
