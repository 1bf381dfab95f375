//! Instructions that only compute.

use rosehip_llvm::{self as llvm, IntPredicate, Opcode};
use rosehip_vectoriser::ir::{Binary, Cast, NoWrap, Op, Predicate, Type, Value};

use super::{Importer, Result, members};
use crate::cpu::vector::handles::Elementwise;

pub const DIVISION_COST: u32 = 5;

impl<'c> Importer<'c, '_> {
    pub(super) fn arithmetic(
        &mut self,
        step: llvm::Value<'c>,
        opcode: Opcode,
        ty: Type,
        operands: &[Value],
    ) -> Option<Value> {
        use Opcode::*;
        let flags = NoWrap { signed: step.no_signed_wrap(), unsigned: step.no_unsigned_wrap() };
        let binary = |binary: Binary| Op::Binary(binary, flags);
        let op = match opcode {
            Add => binary(Binary::Add),
            Sub => binary(Binary::Sub),
            Mul => binary(Binary::Mul),
            UDiv | SDiv => binary(Binary::Div { signed: opcode == SDiv }),
            URem | SRem => binary(Binary::Rem { signed: opcode == SRem }),
            And => binary(Binary::And),
            Or if step.is_disjoint() && ty != Type::BOOL => {
                Op::Binary(Binary::Add, NoWrap { signed: true, unsigned: true })
            }
            Or => binary(Binary::Or),
            Xor => binary(Binary::Xor),
            Shl => binary(Binary::Shl),
            LShr | AShr => binary(Binary::Shr { signed: opcode == AShr }),
            Select => Op::Select,
            ZExt if step.is_non_negative() => Op::Cast(Cast::ExtendPositive),
            Trunc | ZExt | SExt | PtrToInt | PtrToAddr | IntToPtr | AddrSpaceCast => {
                return Some(self.build().resize(operands[0], ty, opcode == SExt));
            }
            Freeze if self.kernel.function[operands[0]].op == Op::Undefined => {
                return Some(self.constant(ty, 0));
            }
            Freeze => return Some(operands[0]),
            ICmp => return Some(self.compare(step.int_predicate(), operands[0], operands[1])),
            _ => return self.float_arithmetic(step, opcode, ty, operands),
        };
        Some(self.build().push(op, ty, operands))
    }

    fn float_arithmetic(
        &mut self,
        step: llvm::Value<'c>,
        opcode: Opcode,
        ty: Type,
        operands: &[Value],
    ) -> Option<Value> {
        use Opcode::*;
        let (function, cost) = match opcode {
            FAdd | FSub | FMul => (Elementwise::Binary(opcode, step.fast_math()), 1),
            FDiv => (Elementwise::Binary(opcode, step.fast_math()), DIVISION_COST),
            FNeg => (Elementwise::Negate, 1),
            FCmp => (Elementwise::Compare(step.float_predicate()), 1),
            UIToFP if step.is_non_negative() => (Elementwise::Cast(SIToFP), 1),
            UIToFP | SIToFP | FPTrunc | FPExt => (Elementwise::Cast(opcode), 1),
            // A GPU converts to at least 32 bits, clamping, and cuts narrower results from that.
            FPToSI | FPToUI => {
                let saturate = Elementwise::Saturate { signed: opcode == FPToSI };
                let wide = self.elementwise(saturate, 4, Type::Int(ty.bits().max(32)), operands);
                return Some(self.build().resize(wide, ty, false));
            }
            _ => return None,
        };
        Some(self.elementwise(function, cost, ty, operands))
    }

    fn compare(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        use IntPredicate::*;
        let signed = matches!(predicate, Slt | Sle | Sgt | Sge);
        let (left, right) =
            if matches!(predicate, Ugt | Uge | Sgt | Sge) { (right, left) } else { (left, right) };
        let predicate = match predicate {
            Eq => Predicate::Equal,
            Ult | Ugt | Slt | Sgt => Predicate::Less { signed },
            Ule | Uge | Sle | Sge => Predicate::AtMost { signed },
            Ne | Other => Predicate::NotEqual,
        };
        self.build().compare(predicate, left, right)
    }

    /// The same bits as another scalar type.
    pub(super) fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        match self.kernel.function[value].op {
            _ if self.ty(value) == ty => value,
            op @ (Op::Constant(_) | Op::Undefined) => self.kernel.function.floating(op, ty),
            _ => self.elementwise(Elementwise::Cast(Opcode::BitCast), 0, ty, &[value]),
        }
    }

    /// The `ty` that starts at bit `start` of `parts`, laid end to end from the low bits up.
    pub(super) fn bit_field(&mut self, parts: &[Value], start: u32, ty: Type) -> Value {
        let integer = Type::Int(ty.bits());
        let (mut field, mut position) = (self.constant(integer, 0), 0);
        for &part in parts {
            let (from, bits) = (position, self.ty(part).bits());
            position += bits;
            if from == start && bits == ty.bits() {
                return self.reinterpret(part, ty);
            }
            if position > start && from < start + ty.bits() {
                let part = self.reinterpret(part, Type::Int(bits));
                let mut build = self.build();
                let high = build.with_constant(
                    Binary::Shr { signed: false },
                    part,
                    start.saturating_sub(from).into(),
                );
                let sized = build.resize(high, integer, false);
                let placed = build.with_constant(Binary::Shl, sized, from.saturating_sub(start).into());
                field = build.binary(Binary::Or, field, placed);
            }
        }
        self.reinterpret(field, ty)
    }

    pub(super) fn bitcast(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let parts = self.scalars(step.operand(0))?;
        let leaves = self.leaves(step.ty())?.into_iter().zip(0..);
        Ok(leaves.map(|((ty, _), index)| self.bit_field(&parts, index * ty.bits(), ty)).collect())
    }

    pub(super) fn field(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let mut whole = self.scalars(step.operand(0))?;
        let (mut ty, mut start) = (step.operand(0).ty(), 0);
        for index in step.indices() {
            let members = members(ty).unwrap_or_default();
            for &earlier in &members[..index as usize] {
                start += self.leaves(earlier)?.len();
            }
            ty = members[index as usize];
        }
        let place = start..start + self.leaves(ty)?.len();
        if step.is(Opcode::ExtractValue) {
            return Ok(whole[place].to_vec());
        }
        whole.splice(place, self.scalars(step.operand(1))?);
        Ok(whole)
    }

    pub(super) fn element(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let elements = self.scalars(step.operand(0))?;
        let undefined = self.kernel.function.undefined(self.ty(elements[0]));
        if step.is(Opcode::ShuffleVector) {
            let both = [elements, self.scalars(step.operand(1))?].concat();
            return Ok(step
                .shuffle_mask()
                .into_iter()
                .map(|at| at.map_or(undefined, |at| both[at as usize]))
                .collect());
        }
        let index = self.scalar(step.operand(step.operand_count() - 1))?;
        let inserted = step.is(Opcode::InsertElement).then(|| self.scalar(step.operand(1))).transpose()?;
        let mut build = self.build();
        let mut choose = |position: usize, then: Value, otherwise: Value| {
            let position = build.function.constant(build.ty(index), position as i128);
            let here = build.compare(Predicate::Equal, index, position);
            build.select(here, then, otherwise)
        };
        let elements = elements.into_iter().enumerate();
        Ok(match inserted {
            Some(new) => elements.map(|(position, old)| choose(position, new, old)).collect(),
            None => vec![
                elements.fold(undefined, |chosen, (position, element)| choose(position, element, chosen)),
            ],
        })
    }
}
