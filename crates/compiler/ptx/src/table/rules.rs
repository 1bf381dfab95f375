//! What a row's pattern cannot say: modifiers that do not go together.

use crate::{Class, Instruction, Type};

pub fn is_coherent(instruction: &Instruction) -> bool {
    let has_any = |modifiers: &[&str]| modifiers.iter().any(|modifier| instruction.has(modifier));
    let types: Vec<Type> = instruction.types().collect();
    match (instruction.opcode(), &*types) {
        ("atom" | "red", _) => !(instruction.is_shared() && instruction.has("L2::cache_hint")),
        ("cvt", &[to, from]) if instruction.has("sat") && !instruction.has("pack") => !holds(to, from),
        ("set" | "setp", &[.., from]) => {
            let orders = match from.class {
                Class::Bits => has_any(&["eq", "ne"]),
                Class::Signed => !has_any(&["lo", "ls", "hi", "hs"]),
                _ => true,
            };
            let is_bfloat = |ty: &Type| ty.name.starts_with("bf");
            let flushes = !types.iter().any(is_bfloat) && from.bits < 64;
            let mixes_halves = types[0].name.starts_with("f16") && is_bfloat(&from)
                || types[0].name == "bf16x2" && !is_bfloat(&from);
            orders && (flushes || !instruction.has("ftz")) && !mixes_halves
        }
        ("mov", &[ty]) => !(instruction.has("v4") && ty.bits == 64),
        // A second operation needs its operand.
        (opcode, _) if opcode.starts_with('v') && has_any(&["add", "min", "max"]) => {
            instruction.signature().written() == 4
        }
        _ => true,
    }
}

/// Whether one integer type has every value of another.
fn holds(to: Type, from: Type) -> bool {
    match (to.class, from.class) {
        (Class::Signed, Class::Unsigned) => to.bits > from.bits,
        (Class::Signed, Class::Signed) | (Class::Unsigned, Class::Unsigned) => to.bits >= from.bits,
        _ => false,
    }
}
