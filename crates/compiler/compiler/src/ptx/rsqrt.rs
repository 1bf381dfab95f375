//! Three of the four steps of `rsqrtf` serve subnormals, which `length² + epsilon` cannot be.

use rosehip_llvm::{Builder, Module, Opcode, Value};

/// How far `is_at_least` looks.
const DEPTH: u32 = 8;

pub fn skip_subnormal_steps(module: &Module<'_>) {
    for call in module.function("llvm.nvvm.rsqrt.approx.f").map(Value::calls).unwrap_or_default() {
        if is_at_least(call.operand(0), f32::MIN_POSITIVE.into(), DEPTH) {
            call.replace_with(Builder::before(call).intrinsic(
                "llvm.nvvm.rsqrt.approx.ftz.f",
                &[],
                &call.arguments(),
            ));
        }
    }
}

/// Whether `value` is surely `bound` or more, unless it is a NaN. `bound` is not negative.
fn is_at_least(value: Value<'_>, bound: f64, depth: u32) -> bool {
    if let Some(constant) = value.as_f64() {
        return constant >= bound;
    }
    if depth == 0 || !value.is_instruction() {
        return false;
    }
    let operand = |index: usize, bound: f64| is_at_least(value.operand(index), bound, depth - 1);
    let product_is_positive = || value.operand(0) == value.operand(1) || (operand(0, 0.0) && operand(1, 0.0));
    match (value.opcode(), value.called_function().and_then(Value::intrinsic_name).as_deref()) {
        (Some(Opcode::FAdd), _) => {
            [(0, 1), (1, 0)].into_iter().any(|(a, b)| operand(a, bound) && operand(b, 0.0))
        }
        (Some(Opcode::FMul), _) => bound == 0.0 && product_is_positive(),
        (_, Some("llvm.fma" | "llvm.fmuladd")) => operand(2, bound) && product_is_positive(),
        (_, Some("llvm.fabs")) => bound == 0.0,
        _ => false,
    }
}
