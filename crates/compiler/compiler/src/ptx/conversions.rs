//! A GPU's conversion from a float to an integer saturates, whereas LLVM's is undefined out of range.

use rosehip_llvm::{Builder, FloatPredicate, Module, Opcode, Value};

/// Replaces LLVM's conversions by the hardware's, and gives zero for a NaN, as the CPU device does.
pub fn saturate(module: &Module<'_>) {
    for instruction in super::instructions(module) {
        let intrinsic = instruction.called_function().and_then(Value::intrinsic_name);
        let is_word = matches!(instruction.ty().bits(), Some(32 | 64));
        let signed = match (instruction.opcode(), intrinsic.as_deref()) {
            (Some(Opcode::FPToSI), _) => true,
            (Some(Opcode::FPToUI), _) => false,
            (_, Some("llvm.fptosi.sat")) if is_word => true,
            (_, Some("llvm.fptoui.sat")) if is_word => false,
            _ => continue,
        };
        if instruction.ty().scalar().bits().is_some_and(|bits| bits <= 64) {
            convert(instruction, signed);
        }
    }
}

fn convert(conversion: Value<'_>, signed: bool) {
    let (builder, context) = (Builder::before(conversion), conversion.context());
    let (float, integer) = (conversion.operand(0), conversion.ty().scalar());
    let (from_double, to_long) = (float.ty().scalar() == context.f64(), integer.bits() > Some(32));
    let name = format!(
        "llvm.nvvm.{}2{}{}.rz",
        if from_double { "d" } else { "f" },
        if signed { "" } else { "u" },
        if to_long { "ll" } else { "i" }
    );
    let convert_scalar = |float| {
        let float =
            builder.cast(Opcode::FPExt, float, if from_double { context.f64() } else { context.f32() });
        let mut result = builder.intrinsic(&name, &[], &[float]);
        // Only the narrowest conversion gives zero by itself.
        if from_double || to_long {
            result =
                builder.select(builder.fcmp(FloatPredicate::Uno, float, float), result.ty().zero(), result);
        }
        builder.resize_unsigned(result, integer)
    };
    conversion.replace_with(if float.ty().is_vector() {
        let element = |index| builder.extract_element(float, context.const_i64(index));
        builder.vector(&(0..float.ty().length()).map(element).map(convert_scalar).collect::<Vec<_>>())
    } else {
        convert_scalar(float)
    });
}
