//! Fuses multiplications into additions as a GPU's compiler does, and forbids any further fusing: left
//! to the code generator, it would fall differently on the two paths.

use rosehip_llvm::{Builder, FastMath, Opcode, TypeKind, Value};

pub fn fuse(function: Value<'_>, has_fma: bool) {
    let fusable = |value: Value<'_>| {
        has_fma && matches!(value.ty().scalar().kind(), TypeKind::Float | TypeKind::Double)
    };
    let mut products = Vec::new();
    for step in function.instructions() {
        let is_multiply_add =
            step.called_function().and_then(Value::intrinsic_name).is_some_and(|name| name == "llvm.fmuladd");
        if is_multiply_add {
            let (builder, operands) = (Builder::before(step), step.arguments());
            let result = match fusable(step) {
                true => builder.intrinsic("llvm.fma", &[step.ty()], &operands),
                false => builder.fadd(builder.fmul(operands[0], operands[1]), operands[2]),
            };
            replace(step, result);
        } else if may_contract(step, Opcode::FMul) {
            products.push(step);
        } else if may_contract(step, Opcode::FAdd) || may_contract(step, Opcode::FSub) {
            let fused = if fusable(step) { fused(step) } else { None };
            replace(step, fused.unwrap_or_else(|| rebuilt(step)));
        }
    }
    for product in products {
        if product.is_used() {
            replace(product, rebuilt(product));
        } else {
            product.erase();
        }
    }
}

fn may_contract(value: Value<'_>, opcode: Opcode) -> bool {
    value.is_instruction() && value.is(opcode) && value.fast_math().contains(FastMath::CONTRACT)
}

/// The multiplication that `value` is, and whether it is negated.
fn product(value: Value<'_>) -> Option<(Value<'_>, bool)> {
    if value.is(Opcode::FNeg) {
        return product(value.operand(0)).map(|(product, negated)| (product, !negated));
    }
    may_contract(value, Opcode::FMul).then_some((value, false))
}

fn fused(sum: Value<'_>) -> Option<Value<'_>> {
    let terms = [(sum.operand(0), false), (sum.operand(1), sum.is(Opcode::FSub))];
    let candidates = (0..2).filter_map(|side| Some((side, product(terms[side].0)?)));
    // Of two products, the one with fewer other uses is likelier to need no multiplication of its own.
    let (side, (product, negated)) = candidates.min_by_key(|(_, (product, _))| product.users().len())?;
    let builder = Builder::before(sum);
    let signed = |value, negate| if negate { builder.fneg(value) } else { value };
    let (addend, subtracted) = terms[1 - side];
    let operands = [
        signed(product.operand(0), negated != terms[side].1),
        product.operand(1),
        signed(addend, subtracted),
    ];
    Some(builder.intrinsic("llvm.fma", &[sum.ty()], &operands))
}

/// The C API can add flags to an instruction, but not remove them.
fn rebuilt(step: Value<'_>) -> Value<'_> {
    Builder::before(step).binary(
        step.opcode().expect("it is an instruction"),
        step.operand(0),
        step.operand(1),
    )
}

fn replace<'c>(old: Value<'c>, new: Value<'c>) {
    new.add_fast_math(FastMath(old.fast_math().0 & !FastMath::CONTRACT.0));
    old.replace_with(new);
}
