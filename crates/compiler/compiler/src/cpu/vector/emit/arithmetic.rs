//! Pure operations, on scalars or on one vector. None traps or makes poison, whatever a lane holds.

use rosehip_llvm::{FastMath, FloatPredicate, IntPredicate, Opcode, Type, Value};
use rosehip_vectoriser::Arithmetic;
use rosehip_vectoriser::ir::{Binary, Cast, NoWrap, Op, Predicate};

use super::code::{Code, int};
use crate::cpu::dots::dot;
use crate::cpu::vector::handles::{Elementwise, Handles};

const DOUBLE_FRACTION_BITS: u64 = 52;

impl<'c> Arithmetic for &Code<'c, '_> {
    type Number = Value<'c>;

    fn apply(&mut self, binary: Binary, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.integer(binary, NoWrap::default(), left, right)
    }

    fn number(&mut self, value: usize) -> Value<'c> {
        self.i32(value)
    }
}

impl<'c> Code<'c, '_> {
    /// `result` is the scalar type.
    pub fn apply(
        &self,
        op: Op,
        handles: &Handles<'c>,
        result: Type<'c>,
        operands: &[Value<'c>],
    ) -> Value<'c> {
        let result = like(operands[0], result);
        match op {
            Op::Binary(binary, flags) => self.integer(binary, flags, operands[0], operands[1]),
            Op::Compare(predicate) => self.compare(predicate, operands[0], operands[1]),
            Op::Cast(Cast::Truncate | Cast::Extend { signed: false }) => {
                self.resize_unsigned(operands[0], result)
            }
            Op::Cast(_) => self.resize_signed(operands[0], result),
            Op::Elementwise { handle, .. } => self.elementwise(&handles.functions[handle], result, operands),
            _ => unreachable!("{op:?} is no arithmetic"),
        }
    }

    pub fn compare(&self, predicate: Predicate, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        let predicate = match predicate {
            Predicate::Equal => IntPredicate::Eq,
            Predicate::NotEqual => IntPredicate::Ne,
            Predicate::Less { signed: true } => IntPredicate::Slt,
            Predicate::Less { signed: false } => IntPredicate::Ult,
            Predicate::AtMost { signed: true } => IntPredicate::Sle,
            Predicate::AtMost { signed: false } => IntPredicate::Ule,
        };
        self.icmp(predicate, left, right)
    }

    pub fn integer(&self, binary: Binary, flags: NoWrap, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        let ty = left.ty();
        let amount = || {
            let bits = ty.scalar().bits().expect("it shifts integers");
            match bits.is_power_of_two() {
                true => self.and(right, ty.const_int((bits - 1).into())),
                false => self.urem(right, ty.const_int(bits.into())),
            }
        };
        let extreme = |name: &str| self.intrinsic(name, &[ty], &[left, right]);
        let result = match binary {
            Binary::Add => self.add(left, right),
            Binary::Sub => self.sub(left, right),
            Binary::Mul => self.mul(left, right),
            Binary::MulHigh => {
                let bits = ty.scalar().bits().expect("it multiplies integers");
                let wide = like(left, self.context().int(2 * bits));
                let product = self.mul(self.resize_unsigned(left, wide), self.resize_unsigned(right, wide));
                self.resize_unsigned(self.lshr(product, wide.const_int(bits.into())), ty)
            }
            Binary::Shl => self.shl(left, amount()),
            Binary::Div { signed } => self.divide(signed, false, left, right),
            Binary::Rem { signed } => self.divide(signed, true, left, right),
            Binary::And => self.and(left, right),
            Binary::Or => self.or(left, right),
            Binary::Xor => self.xor(left, right),
            Binary::Shr { signed: true } => self.ashr(left, amount()),
            Binary::Shr { signed: false } => self.lshr(left, amount()),
            Binary::Min { signed } => extreme(if signed { "llvm.smin" } else { "llvm.umin" }),
            Binary::Max { signed } => extreme(if signed { "llvm.smax" } else { "llvm.umax" }),
        };
        if flags != NoWrap::default() && result.is_instruction() {
            result.set_no_signed_wrap(flags.signed);
            result.set_no_unsigned_wrap(flags.unsigned);
        }
        result
    }

    fn divide(&self, signed: bool, remainder: bool, dividend: Value<'c>, divisor: Value<'c>) -> Value<'c> {
        let (ty, context) = (dividend.ty(), self.context());
        let bits = ty.scalar().bits().expect("it divides integers");
        let equal = |left: Value<'c>, right: Value<'c>| self.icmp(IntPredicate::Eq, left, right);
        let (mut dividend, mut divisor) = (dividend, divisor);
        if !divisor.is_constant() {
            (dividend, divisor) = (self.freeze(dividend), self.freeze(divisor));
        }
        let mut undefined = equal(divisor, ty.zero());
        let negates = equal(divisor, ty.all_ones());
        if signed && !negates.is_zero() {
            let lowest = self.shl(ty.const_int(1), ty.const_int((bits - 1).into()));
            undefined = self.or(undefined, self.and(equal(dividend, lowest), negates));
        }
        let divisor = self.select(undefined, ty.const_int(1), divisor);
        let opcodes = [[Opcode::UDiv, Opcode::URem], [Opcode::SDiv, Opcode::SRem]];
        let natively =
            || self.binary(opcodes[usize::from(signed)][usize::from(remainder)], dividend, divisor);
        if !ty.is_vector() || divisor.is_constant() || bits > 32 && bits != 64 {
            return natively();
        }
        if bits == 64 {
            let high = self.lshr(self.or(dividend, divisor), ty.const_int(DOUBLE_FRACTION_BITS));
            let small = self.icmp(IntPredicate::Eq, high, ty.zero());
            let all_small = self.is_zero(self.not(self.bitcast(small, context.int(ty.length() as u32))));
            let by_doubles = || vec![self.divide_by_doubles(remainder, dividend, divisor)];
            return self.if_likely(all_small, by_doubles, || vec![natively()])[0];
        }
        // No processor divides vectors of integers, but a float with room to spare gives the exact quotient.
        let float = like(dividend, if bits <= 16 { context.f32() } else { context.f64() });
        let [to, from] =
            if signed { [Opcode::SIToFP, Opcode::FPToSI] } else { [Opcode::UIToFP, Opcode::FPToUI] };
        let quotient =
            self.cast(from, self.fdiv(self.cast(to, dividend, float), self.cast(to, divisor, float)), ty);
        if remainder { self.sub(dividend, self.mul(quotient, divisor)) } else { quotient }
    }

    /// For numbers that fit a double's fraction, where adding 2^52 converts them.
    fn divide_by_doubles(&self, remainder: bool, dividend: Value<'c>, divisor: Value<'c>) -> Value<'c> {
        let (integer, double) = (dividend.ty(), like(dividend, self.context().f64()));
        let bias = double.const_float((1u64 << DOUBLE_FRACTION_BITS) as f64);
        let bias_bits = self.bitcast(bias, integer);
        let [dividend, divisor] =
            [dividend, divisor].map(|value| self.fsub(self.bitcast(self.or(value, bias_bits), double), bias));
        let quotient = self.intrinsic("llvm.floor", &[double], &[self.fdiv(dividend, divisor)]);
        let result = if remainder { self.fsub(dividend, self.fmul(quotient, divisor)) } else { quotient };
        self.xor(self.bitcast(self.fadd(result, bias), integer), bias_bits)
    }

    fn elementwise(&self, function: &Elementwise, result: Type<'c>, operands: &[Value<'c>]) -> Value<'c> {
        let with_flags = |value: Value<'c>, flags: FastMath| {
            // An inactive lane may well hold a NaN or an infinity.
            value.add_fast_math(FastMath(flags.0 & !(FastMath::NO_NANS | FastMath::NO_INFINITIES).0));
            value
        };
        match *function {
            Elementwise::Binary(opcode, flags) => {
                with_flags(self.binary(opcode, operands[0], operands[1]), flags)
            }
            Elementwise::Dot { signed } => {
                dot(self, self.isa, signed, [operands[0], operands[1], operands[2]])
            }
            Elementwise::Rounded(rounded) => {
                self.rounded(rounded, &operands.iter().map(|&operand| vec![operand]).collect::<Vec<_>>())[0]
            }
            Elementwise::Pair => self.bitcast(self.pairs_of(operands[0], operands[1]), result),
            Elementwise::OnPairs(ref function) => {
                let halves = self.context().f16().vector_of(2 * result.lanes());
                let operands: Vec<_> = operands.iter().map(|&words| self.bitcast(words, halves)).collect();
                self.bitcast(self.elementwise(function, halves, &operands), result)
            }
            Elementwise::Negate => self.fneg(operands[0]),
            Elementwise::Compare(predicate) => self.fcmp(predicate, operands[0], operands[1]),
            Elementwise::Cast(opcode) => self.cast(opcode, operands[0], result),
            Elementwise::Saturate { signed } => self.saturate(signed, operands[0], result),
            Elementwise::Intrinsic { ref name, .. }
                if name == "llvm.fma"
                    && result.scalar() == self.context().f16()
                    && !self.isa.half_arithmetic =>
            {
                self.half_fma(operands)
            }
            Elementwise::Intrinsic { ref name, immediate, flags } => {
                let immediate = immediate.map(|(bits, value)| self.context().int(bits).const_int(value));
                let arguments: Vec<Value<'c>> = operands.iter().copied().chain(immediate).collect();
                with_flags(self.intrinsic(name, &[operands[0].ty()], &arguments), flags)
            }
        }
    }

    /// Floats are interleaved before they are narrowed, which undoes a load's separating them.
    fn pairs_of(&self, low: Value<'c>, high: Value<'c>) -> Value<'c> {
        let lanes = low.ty().lanes();
        let [low, high] = [low, high].map(|part| self.bitcast(part, part.ty().scalar().vector_of(lanes)));
        let order: Vec<_> = (0..2 * lanes).map(|place| Some(place / 2 + place % 2 * lanes)).collect();
        let both = self.shuffle_vector(low, high, &order);
        self.cast(Opcode::FPTrunc, both, like(both, self.context().f16()))
    }

    /// LLVM would call a routine for each lane. The product is exact as a float, and a sum that is
    /// rounded to odd can be rounded again without harm.
    fn half_fma(&self, operands: &[Value<'c>]) -> Value<'c> {
        let (float, bits) =
            (like(operands[0], self.context().f32()), like(operands[0], self.context().i32()));
        let [a, b, addend] = [0, 1, 2].map(|position| self.cast(Opcode::FPExt, operands[position], float));
        let product = self.fmul(a, b);
        let sum = self.fadd(product, addend);
        let added = self.fsub(sum, product);
        let error = self.fadd(self.fsub(product, self.fsub(sum, added)), self.fsub(addend, added));
        let [sum_bits, error_bits] = [sum, error].map(|value| self.bitcast(value, bits));
        let towards_zero = self.add(sum_bits, self.ashr(self.xor(sum_bits, error_bits), bits.const_int(31)));
        let inexact = self.fcmp(FloatPredicate::One, error, float.zero());
        let odd = self.select(inexact, self.or(towards_zero, bits.const_int(1)), sum_bits);
        self.cast(Opcode::FPTrunc, self.bitcast(odd, float), operands[0].ty())
    }

    /// LLVM's own saturating casts go a lane at a time, unless they are what the processor does anyway.
    fn saturate(&self, signed: bool, mut value: Value<'c>, result: Type<'c>) -> Value<'c> {
        let bits = result.scalar().bits().expect("it makes an integer");
        if !result.is_vector()
            || bits > 64
            || self.isa.saturating_conversions && value.ty().scalar().bits() == Some(bits)
        {
            let name = if signed { "llvm.fptosi.sat" } else { "llvm.fptoui.sat" };
            return self.intrinsic(name, &[result, value.ty()], &[value]);
        }
        if value.ty().scalar().bits() == Some(16) {
            value = self.cast(Opcode::FPExt, value, like(value, self.context().f32()));
        }
        let (float, magnitude) = (value.ty(), bits - u32::from(signed));
        let limit = 2f64.powi(magnitude as i32);
        let above =
            |predicate: FloatPredicate, bound: f64| self.fcmp(predicate, value, float.const_float(bound));
        let floor = if signed { -limit } else { 0.0 };
        let raised = self.select(above(FloatPredicate::Ogt, floor), value, float.const_float(floor));
        let converted = self.cast(if signed { Opcode::FPToSI } else { Opcode::FPToUI }, raised, result);
        let greatest = int(result, (u64::MAX >> (64 - magnitude)) as i64);
        let clamped = self.select(above(FloatPredicate::Oge, limit), greatest, converted);
        if signed { self.select(above(FloatPredicate::Ord, 0.0), clamped, result.zero()) } else { clamped }
    }
}

/// `element`, or a vector of it if `value` is a vector.
fn like<'c>(value: Value<'c>, element: Type<'c>) -> Type<'c> {
    if value.ty().is_vector() { element.vector_of(value.ty().length() as u32) } else { element }
}
