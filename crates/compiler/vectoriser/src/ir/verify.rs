//! Checks that a pass has left a function well formed.

use super::{Block, Cast, Function, Instruction, Op, Terminator, Type, Value, wait};
use crate::analysis::cfg::Cfg;
use crate::analysis::loops::Nest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Thread,
    Gang,
    Region,
}

impl Function {
    /// Returns the first fault.
    pub fn verify(&self, phase: Phase) -> Result<(), String> {
        let (cfg, mut places) = (Cfg::new(self), vec![None; self.value_count()]);
        for &block in &cfg.order {
            for (position, value) in self[block].definitions().enumerate() {
                let is_parameter = position < self[block].parameters.len();
                if places[value.index()].replace((block, position)).is_some()
                    || self[value].op.floats()
                    || is_parameter != (self[value].op == Op::Parameter)
                {
                    return Err(format!("{value:?} does not belong in {block:?}"));
                }
            }
        }
        for &block in &cfg.order {
            let is_available = |used: Value, position: usize| match places[used.index()] {
                Some((home, own)) if home == block => own < position,
                Some((home, _)) => cfg.dominates(home, block),
                None => self[used].op.floats(),
            };
            for (position, value) in self[block].definitions().enumerate() {
                let instruction = &self[value];
                if !instruction.uses().all(|used| is_available(used, position)) {
                    return Err(format!("{value:?} uses a value that may not be defined"));
                } else if !self.is_well_typed(instruction) {
                    return Err(format!("{value:?} has operands of the wrong type"));
                } else if !phase.allows(instruction) {
                    return Err(format!("{value:?} cannot be in a {phase:?}'s code"));
                }
            }
            let end = &self[block].terminator;
            if !end.uses().all(|used| is_available(used, usize::MAX)) || !self.is_good_end(end, phase) {
                return Err(format!("{block:?} has a bad end"));
            }
        }
        if phase == Phase::Thread && Nest::new(self).is_err() {
            return Err("its loops are not in canonical form".into());
        }
        Ok(())
    }

    fn types(&self, values: &[Value]) -> Vec<Type> {
        values.iter().map(|&value| self[value].ty).collect()
    }

    fn is_good_end(&self, end: &Terminator, phase: Phase) -> bool {
        end.condition().is_none_or(|condition| self[condition].ty == Type::BOOL)
            && (phase == Phase::Region || !matches!(end, Terminator::Suspend(_)))
            && end.edges().iter().all(|edge| {
                edge.target != Block::ENTRY
                    && self.types(&edge.arguments) == self.types(&self[edge.target].parameters)
            })
    }

    fn is_well_typed(&self, instruction: &Instruction) -> bool {
        let (ty, operands) = (instruction.ty, self.types(&instruction.operands));
        let is_int = |ty: Type| matches!(ty, Type::Int(_));
        let fits = match (instruction.op, &*operands) {
            (Op::Copy, _) => operands == [ty],
            (Op::Binary(..), _) => is_int(ty) && operands == [ty, ty],
            (Op::Compare(_), &[left, right]) => ty == Type::BOOL && is_int(left) && left == right,
            (Op::Cast(cast), &[from]) => {
                is_int(from)
                    && is_int(ty)
                    && from != ty
                    && (cast == Cast::Truncate) == (ty.bits() < from.bits())
            }
            (Op::Compare(_) | Op::Cast(_), _) => false,
            (Op::Select, _) => operands == [Type::BOOL, ty, ty],
            (Op::Departed, _) => operands == [ty, Type::BOOL],
            (Op::Any | Op::Ballot | Op::Vote | Op::MoreGangs, _) => operands == [Type::BOOL],
            (Op::Shuffle, _) => operands == [ty, Type::I32],
            (Op::Load(_), _) => operands == [Type::I64, Type::I32],
            (Op::Store(_), _) => operands.len() == 3 && operands.starts_with(&[Type::I64, Type::I32]),
            (Op::Atomic { .. }, _) => operands == [Type::I64, Type::I32, ty],
            (Op::CompareExchange(_), _) => operands == [Type::I64, Type::I32, ty, ty],
            (Op::Meet(_), _) => operands.len() == 2,
            (Op::Wait(_), _) => operands.get(wait::BUSY..wait::COUNTERS) == Some(&[Type::BOOL; 3]),
            _ => true,
        };
        fits && instruction.mask.is_none_or(|mask| self[mask].ty == Type::BOOL && !instruction.op.is_pure())
    }
}

impl Phase {
    fn allows(self, instruction: &Instruction) -> bool {
        match instruction.op {
            Op::Meet(_) => self == Self::Thread,
            Op::Stop(_) => self != Self::Region,
            Op::Save(_) | Op::Restore(_) | Op::MoreGangs => self == Self::Region,
            Op::Departed | Op::Present { .. } => self != Self::Thread,
            _ => self != Self::Thread || instruction.mask.is_none(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Binary, Builder, Edge};
    use super::*;

    #[test]
    fn a_value_from_one_side_of_a_branch_is_not_available_after_it() {
        let mut function = Function::default();
        let [side, end] = [(); 2].map(|()| function.add_block());
        let (lane, condition) = (function.floating(Op::Lane, Type::I32), function.undefined(Type::BOOL));
        function[Block::ENTRY].terminator = Terminator::Branch(condition, [side, end].map(Edge::to));
        function[side].terminator = Terminator::Jump(Edge::to(end));
        let sum = Builder::new(&mut function, side).binary(Binary::Add, lane, lane);
        assert_eq!(function.verify(Phase::Thread), Ok(()));
        Builder::new(&mut function, end).binary(Binary::Add, sum, lane);
        assert!(function.verify(Phase::Thread).unwrap_err().contains("may not be defined"));
    }

    #[test]
    fn an_edge_must_match_its_parameters() {
        let mut function = Function::default();
        let end = function.add_block();
        function.add_parameter(end, Type::I64);
        let arguments = vec![function.constant(Type::I32, 0)];
        function[Block::ENTRY].terminator = Terminator::Jump(Edge { target: end, arguments });
        assert!(function.verify(Phase::Gang).unwrap_err().contains("bad end"));
    }
}
