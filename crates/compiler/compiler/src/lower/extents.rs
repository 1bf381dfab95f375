//! Finds the arguments whose values would let the CPU's compiler make much better code.

use std::collections::HashSet;

use rosehip_code_object::{Kernel, Parameter};
use rosehip_llvm::{Module, Opcode, Value};

use crate::portable::arguments;

/// How far `is_fixed` and `counts` look.
const DEPTH: u32 = 3;

pub fn find(module: &Module<'_>, kernels: &mut [Kernel]) {
    for kernel in kernels {
        let Some(function) = module.function(&kernel.name) else { continue };
        let integers = arguments::integers(function, &kernel.parameters, &module.data_layout());
        let fixed: HashSet<Value<'_>> = integers.iter().map(|&(value, _)| value).collect();
        for (value, place) in integers {
            let roles = Roles::of(value, &fixed);
            let note = |places: &mut Vec<Parameter>, has_role: bool| {
                places.extend((has_role && !places.contains(&place)).then_some(place));
            };
            note(&mut kernel.extents, roles.is_extent);
            note(&mut kernel.divisors, roles.is_divisor);
        }
    }
}

#[derive(Default)]
struct Roles {
    is_extent: bool,
    is_divisor: bool,
}

impl Roles {
    /// Follows the argument through what is computed from arguments alone, and into callees.
    fn of<'c>(argument: Value<'c>, arguments: &HashSet<Value<'c>>) -> Self {
        use Opcode::*;
        let (mut roles, mut fixed, mut pending) = (Self::default(), arguments.clone(), vec![argument]);
        let mut seen = HashSet::from([argument]);
        while let Some(value) = pending.pop() {
            for user in value.users() {
                let next = match user.opcode() {
                    Some(Call) if !user.callee().is_intrinsic() => receivers(user, value),
                    _ if is_fixed(user, &fixed, DEPTH) => vec![user],
                    opcode => {
                        roles.is_divisor |=
                            matches!(opcode, Some(UDiv | SDiv | URem | SRem)) && user.operand(1) == value;
                        roles.is_divisor |= matches!(opcode, Some(ICmp | Phi))
                            && user.operands().into_iter().chain([user]).any(doubles_or_halves);
                        roles.is_extent |= match opcode {
                            Some(Mul | Shl | LShr | AShr | And) => true,
                            Some(ICmp | Phi) => user.operands().into_iter().any(|side| counts(side, DEPTH)),
                            _ => false,
                        };
                        Vec::new()
                    }
                };
                fixed.extend(&next);
                pending.extend(next.into_iter().filter(|&next| seen.insert(next)));
            }
        }
        roles
    }
}

/// The parameters to which a call passes `value`.
fn receivers<'c>(call: Value<'c>, value: Value<'c>) -> Vec<Value<'c>> {
    let parameters = call.called_function().map(Value::parameters).unwrap_or_default();
    let pairs = parameters.into_iter().zip(call.arguments());
    pairs.filter(|&(_, argument)| argument == value).map(|(parameter, _)| parameter).collect()
}

fn is_fixed<'c>(value: Value<'c>, fixed: &HashSet<Value<'c>>, depth: u32) -> bool {
    let is_arithmetic = || match value.opcode() {
        Some(Opcode::Call) => value.callee().is_intrinsic() && value.operand_count() > 1,
        opcode => value.is_instruction() && !matches!(opcode, Some(Opcode::Load | Opcode::Phi)),
    };
    value.is_constant()
        || fixed.contains(&value)
        || depth > 0
            && value.ty().is_int()
            && is_arithmetic()
            && value.operands().into_iter().all(|operand| is_fixed(operand, fixed, depth - 1))
}

/// Whether `value` looks like a loop's counter.
fn counts(value: Value<'_>, depth: u32) -> bool {
    let is_step = matches!(value.opcode(), Some(Opcode::Add | Opcode::Sub | Opcode::SExt | Opcode::ZExt));
    value.is(Opcode::Phi) || depth > 0 && is_step && counts(value.operand(0), depth - 1)
}

/// Whether `value` is the counter of a tree or a butterfly, before its step or after.
fn doubles_or_halves(value: Value<'_>) -> bool {
    use Opcode::*;
    let steps = |next: Value<'_>| {
        matches!(next.opcode(), Some(Mul | Shl | LShr | AShr | SDiv | UDiv))
            && next.operand(1).is_constant()
            && next.operand(0).is(Phi)
            && next.operand(0).operands().contains(&next)
    };
    steps(value) || value.is(Phi) && value.operands().into_iter().any(steps)
}
