//! Appends instructions to a block, folding what is obvious.

use super::{Binary, Block, Cast, Function, Instruction, Meeting, NoWrap, Op, Predicate, Type, Value, fold};

pub struct Builder<'f> {
    pub function: &'f mut Function,
    pub block: Block,
    pub location: u32,
}

impl<'f> Builder<'f> {
    pub fn new(function: &'f mut Function, block: Block) -> Self {
        Self { function, block, location: 0 }
    }

    /// Appends an existing instruction.
    pub fn keep(&mut self, value: Value) {
        self.function[self.block].body.push(value);
    }

    pub fn push(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        if let Some(simpler) = self.simplify(op, ty, operands) {
            return simpler;
        }
        let instruction =
            Instruction { op, ty, operands: operands.to_vec(), mask: None, location: self.location };
        let value = self.function.add_value(instruction);
        self.keep(value);
        value
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function[value].ty
    }

    pub fn binary(&mut self, binary: Binary, left: Value, right: Value) -> Value {
        self.push(Op::Binary(binary, NoWrap::default()), self.ty(left), &[left, right])
    }

    pub fn with_constant(&mut self, binary: Binary, left: Value, right: i128) -> Value {
        let right = self.function.constant(self.ty(left), right);
        self.binary(binary, left, right)
    }

    pub fn not(&mut self, value: Value) -> Value {
        self.with_constant(Binary::Xor, value, -1)
    }

    pub fn compare(&mut self, predicate: Predicate, left: Value, right: Value) -> Value {
        self.push(Op::Compare(predicate), Type::BOOL, &[left, right])
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.push(Op::Select, self.ty(then), &[condition, then, otherwise])
    }

    pub fn any(&mut self, mask: Value) -> Value {
        self.push(Op::Any, Type::BOOL, &[mask])
    }

    /// A meeting that exchanges nothing and names no lanes.
    pub fn meet(&mut self, kind: Meeting) -> Value {
        let nothing = self.function.constant(Type::I32, 0);
        self.push(Op::Meet(kind), Type::Void, &[nothing, nothing])
    }

    /// Truncates or extends an integer to `ty`.
    pub fn resize(&mut self, value: Value, ty: Type, signed: bool) -> Value {
        match self.ty(value).bits().cmp(&ty.bits()) {
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Less => self.push(Op::Cast(Cast::Extend { signed }), ty, &[value]),
            std::cmp::Ordering::Greater => self.push(Op::Cast(Cast::Truncate), ty, &[value]),
        }
    }

    fn simplify(&mut self, op: Op, ty: Type, operands: &[Value]) -> Option<Value> {
        let constants: Vec<_> = operands.iter().map(|&value| self.function.as_constant(value)).collect();
        if let Some(known) = constants.iter().copied().collect::<Option<Vec<i128>>>()
            && let Some(&last) = operands.last()
            && let Some(result) = fold(op, self.ty(last).bits(), &known)
        {
            return Some(self.function.constant(ty, result));
        }
        match op {
            Op::Binary(binary, _)
                if binary.commutes() && constants[0].is_some() && constants[1].is_none() =>
            {
                Some(self.push(op, ty, &[operands[1], operands[0]]))
            }
            Op::Binary(binary, _) => self.simplify_binary(binary, operands[0], operands[1], constants[1]?),
            Op::Select => self.simplify_select(operands, &constants),
            Op::Any => constants[0].map(|_| operands[0]),
            Op::Cast(Cast::Truncate) => match self.function[operands[0]] {
                Instruction { op: Op::Cast(cast), operands: ref inner, .. } => {
                    Some(self.resize(inner[0], ty, cast != Cast::Extend { signed: false }))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn simplify_binary(
        &mut self,
        binary: Binary,
        left: Value,
        right: Value,
        constant: i128,
    ) -> Option<Value> {
        let power_of_two = constant > 0 && constant.count_ones() == 1;
        match (binary, constant) {
            (Binary::Add | Binary::Sub | Binary::Or | Binary::Xor | Binary::Shl | Binary::Shr { .. }, 0)
            | (Binary::Mul | Binary::Div { .. }, 1)
            | (Binary::And, -1) => Some(left),
            (Binary::Mul | Binary::And, 0) | (Binary::Or, -1) => Some(right),
            (Binary::Div { signed: false }, _) if power_of_two => {
                Some(self.with_constant(Binary::Shr { signed: false }, left, constant.ilog2().into()))
            }
            (Binary::Rem { signed: false }, _) if power_of_two => {
                Some(self.with_constant(Binary::And, left, constant - 1))
            }
            _ => None,
        }
    }

    fn simplify_select(&mut self, operands: &[Value], constants: &[Option<i128>]) -> Option<Value> {
        let &[condition, then, otherwise] = operands else { return None };
        let undefined = |value: Value| self.function[value].op == Op::Undefined;
        if then == otherwise || constants[0] == Some(-1) || undefined(otherwise) {
            return Some(then);
        }
        if constants[0] == Some(0) || undefined(then) {
            return Some(otherwise);
        }
        let (binary, inverted, other) = match (self.ty(then) == Type::BOOL, constants[1], constants[2]) {
            (true, Some(-1), _) => (Binary::Or, false, otherwise),
            (true, Some(_), _) => (Binary::And, true, otherwise),
            (true, _, Some(0)) => (Binary::And, false, then),
            (true, _, Some(_)) => (Binary::Or, true, then),
            _ => return None,
        };
        let condition = if inverted { self.not(condition) } else { condition };
        Some(self.binary(binary, condition, other))
    }
}
