//! Gives clang's NVPTX bitcode the shape of its AMDGPU bitcode, so that one lowering serves both, and the two
//! can be linked.

pub mod constants;
mod parameters;
mod scopes;
pub mod spaces;

use anyhow::{Result, ensure};
use rosehip_llvm::{Builder, Linkage, Module, Opcode, Value, Visibility, demangle};

use super::variadics;
use crate::portable::{Operation, space};

pub const AMD_TRIPLE: &str = "amdgcn-amd-amdhsa";
/// The size of `textureReference`.
const TEXTURE_REFERENCE_BYTES: u64 = 88;

/// Leaves any other module as it is.
pub fn adopt(module: &Module<'_>) -> Result<()> {
    if !module.triple().starts_with("nvptx64") {
        return Ok(());
    }
    // `va_arg` is already compiled for this target's convention, which the triple selects.
    variadics::expand(module)?;
    module.set_triple(AMD_TRIPLE);
    scopes::apply(module);
    parameters::convert(module);
    rename_printf(module);
    for variable in module.variables().into_iter().filter(|variable| !variable.is_declaration()) {
        let is_device_variable =
            matches!(variable.ty().address_space(), Some(space::GLOBAL | space::CONSTANT));
        if is_device_variable && !matches!(variable.linkage(), Linkage::Internal | Linkage::Private) {
            variable.set_visibility(Visibility::Protected);
        }
        if is_texture_handle(variable) {
            give_room_for_reference(module, variable);
        }
    }
    Ok(())
}

/// The two targets pass structures differently, so code of one cannot hand them to code of the other.
pub fn check_calls(module: &Module<'_>) -> Result<()> {
    for function in
        module.defined_functions().into_iter().filter(|function| !function.value_type().is_variadic())
    {
        let ty = function.value_type();
        let agrees = |call: &Value<'_>| {
            call.ty() == ty.return_type()
                && call.arguments().iter().map(|value| value.ty()).eq(ty.parameters())
        };
        ensure!(
            function.calls().iter().all(agrees),
            "the device function '{}' is called from a file that was compiled in another dialect, which passes \
             structures differently; compile both files with the same command",
            demangle(&function.name())
        );
    }
    Ok(())
}

/// clang has packed the arguments as the operation takes them.
fn rename_printf(module: &Module<'_>) {
    let declaration = module.function("vprintf").filter(|function| function.is_declaration());
    for call in declaration.map(Value::calls).unwrap_or_default() {
        if call.operand(1).is(Opcode::Alloca) {
            call.operand(1).set_alignment(call.operand(1).alignment().max(8));
        }
        call.replace_with(Operation::Printf.call(&Builder::before(call), &call.arguments()));
    }
}

/// No other variable that the host can name is left undefined.
fn is_texture_handle(variable: Value<'_>) -> bool {
    variable.ty().address_space() == Some(space::GLOBAL)
        && variable.value_type() == variable.context().i64()
        && variable.initialiser().is_some_and(Value::is_undef)
}

/// clang makes a texture reference a handle of 64 bits. Here it is the whole structure, which binding fills.
fn give_room_for_reference<'c>(module: &Module<'c>, handle: Value<'c>) {
    let (name, ty) = (handle.name(), module.context().i8().array_of(TEXTURE_REFERENCE_BYTES));
    let reference = module.add_variable("", ty, space::GLOBAL);
    reference.set_initialiser(Some(ty.zero()));
    reference.set_alignment(8);
    reference.set_linkage(handle.linkage());
    reference.set_externally_initialised(true);
    handle.replace_with(reference);
    reference.set_name(&name);
}
