//! Gives a GPU's results where LLVM's are undefined or the processor would trap. The vector path's emitter gives the same.

use rosehip_llvm::{Builder, IntPredicate, Opcode, Value};

pub fn define(function: Value<'_>) {
    function.instructions().into_iter().for_each(define_step);
}

pub fn define_step(step: Value<'_>) {
    match step.opcode() {
        Some(Opcode::FPToSI) => saturate(step, "llvm.fptosi.sat"),
        Some(Opcode::FPToUI) => saturate(step, "llvm.fptoui.sat"),
        Some(Opcode::UDiv | Opcode::URem) => make_divisor_safe(step, false),
        Some(Opcode::SDiv | Opcode::SRem) => make_divisor_safe(step, true),
        Some(Opcode::Shl | Opcode::LShr | Opcode::AShr) => wrap_shift(step),
        _ => {}
    }
}

/// A GPU converts to at least 32 bits, clamping, and cuts narrower results from that.
fn saturate(cast: Value<'_>, intrinsic: &str) {
    let (builder, source, ty) = (Builder::before(cast), cast.operand(0), cast.ty());
    let word = cast.context().i32();
    let wide = match ty.scalar().bits() {
        Some(32..) => ty,
        _ if ty.is_vector() => word.vector_of(ty.length() as u32),
        _ => word,
    };
    let clamped = builder.intrinsic(intrinsic, &[wide, source.ty()], &[source]);
    cast.replace_with(builder.resize_unsigned(clamped, ty));
}

/// Divides by one where the division has no result.
fn make_divisor_safe(division: Value<'_>, signed: bool) {
    if division.operand(1).as_i64().is_some_and(|divisor| divisor != 0 && divisor != -1) {
        return;
    }
    let (builder, ty) = (Builder::before(division), division.ty());
    let [dividend, divisor] = [0, 1].map(|index| builder.freeze(division.operand(index)));
    let equal = |left, right| builder.icmp(IntPredicate::Eq, left, right);
    let mut undefined = equal(divisor, ty.zero());
    if signed {
        let bits = ty.scalar().bits().expect("it divides integers");
        let lowest = builder.shl(ty.const_int(1), ty.const_int(u64::from(bits) - 1));
        undefined =
            builder.or(undefined, builder.and(equal(dividend, lowest), equal(divisor, ty.all_ones())));
    }
    division.set_operand(0, dividend);
    division.set_operand(1, builder.select(undefined, ty.const_int(1), divisor));
}

/// AMD's GPUs use only the low bits of the amount.
fn wrap_shift(shift: Value<'_>) {
    let bits = shift.ty().scalar().bits().expect("it shifts integers");
    let amount = Builder::before(shift).urem(shift.operand(1), shift.ty().const_int(bits.into()));
    shift.set_operand(1, amount);
}
