//! Reports whatever is left that the portable form does not allow, so that no kernel fails to compile at
//! its launch.

use rosehip_llvm::{Module, Opcode, Value, demangle};

use super::SourceErrors;
use super::users::mentions;
use crate::portable::{LIBRARY_OPERATIONS, OPERATION_PREFIX, Operation, Scope, space};

const SEPARATE_COMPILATION_HINT: &str = "if another file defines it, compile and link with -fgpu-rdc";

/// Lowering replaces these at the usual types. At any other, a target would look for a C library.
#[rustfmt::skip]
const LIBRARY_INTRINSICS: &[&str] = &[
    "exp", "exp2", "exp10", "log", "log2", "log10", "pow", "powi", "ldexp", "frexp", "modf",
    "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "sincos", "sincospi",
    "lround", "llround", "lrint", "llrint",
];

pub fn run(module: &Module<'_>) -> Result<(), SourceErrors> {
    let mut errors = SourceErrors::default();
    for global in module.globals().into_iter().filter(|global| global.is_declaration()) {
        if let Some(message) = fault_in_declaration(global) {
            mentions(global).into_iter().for_each(|user| errors.add(user, &message));
        }
    }
    for instruction in module.defined_functions().into_iter().flat_map(Value::instructions) {
        if let Some(message) = fault_in_instruction(instruction) {
            errors.add(instruction, message);
        }
    }
    errors.into_result()
}

fn fault_in_declaration(global: Value<'_>) -> Option<String> {
    let name = global.name();
    if global.is_variable() {
        let is_dynamic_shared = global.ty().address_space() == Some(space::SHARED);
        let message = format!("undefined device variable '{}'; {SEPARATE_COMPILATION_HINT}", demangle(&name));
        return (!is_dynamic_shared).then_some(message);
    }
    if let Some(operation) = Operation::from_name(&name) {
        let expected = operation.function_type(global.context());
        return (global.value_type() != expected)
            .then(|| format!("'{name}' must have the type {expected:?}"));
    }
    if name.strip_prefix(OPERATION_PREFIX).is_some_and(|name| LIBRARY_OPERATIONS.contains(&name))
        || rosehip_ptx::Instruction::is_operation(&name)
    {
        return None;
    }
    let Some(intrinsic) = global.intrinsic_name() else {
        return Some(format!("undefined device function '{}'; {SEPARATE_COMPILATION_HINT}", demangle(&name)));
    };
    match intrinsic.split('.').collect::<Vec<_>>().as_slice() {
        [_, "amdgcn", rest @ ..] => {
            Some(format!("__builtin_amdgcn_{} ({name}) is not supported", rest.join("_")))
        }
        [_, "r600" | "nvvm" | "x86" | "aarch64" | "read_register" | "write_register", ..]
        | [_, "experimental", "constrained", ..]
        | [_, "get" | "set" | "reset", "fpenv" | "fpmode" | "rounding"] => {
            Some(format!("the intrinsic {name} is not supported in device code"))
        }
        [_, function] if LIBRARY_INTRINSICS.contains(function) => {
            Some(format!("{name} is not supported at this type"))
        }
        _ => None,
    }
}

fn fault_in_instruction(instruction: Value<'_>) -> Option<&'static str> {
    match instruction.opcode()? {
        Opcode::IndirectBr | Opcode::CallBr => Some("a computed goto is not supported in device code"),
        Opcode::IntToPtr if instruction.operand(0).ty().bits() == Some(32) => {
            matches!(instruction.ty().address_space(), Some(space::SHARED | space::PRIVATE))
                .then_some("a 32-bit integer cannot hold a shared or private address; use a generic pointer")
        }
        _ if instruction.sync_scope().is_some() && Scope::of(instruction).is_none() => {
            Some("unknown synchronisation scope")
        }
        _ => None,
    }
}
