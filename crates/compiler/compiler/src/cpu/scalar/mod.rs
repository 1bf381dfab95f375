//! The scalar path: a kernel as it stands, run once for each thread.

mod order;
mod stops;

use std::collections::HashSet;

use rosehip_code_object::Parameter;
use rosehip_code_object::cpu_abi::Context;
use rosehip_llvm::{Builder, Module, Opcode, Place, Value};

use super::effects::{CallEffects, Effects};
pub use order::order_accesses;

/// Turns the kernel into a `ThreadEntry`.
pub fn make_entry<'c>(module: &Module<'c>, function: Value<'c>, parameters: &[Parameter], name: &str) {
    let context = module.context();
    let entry = module.add_function(name, context.void().function(&[context.ptr()]));
    function.move_blocks_to(entry);
    entry.set_metadata("dbg", function.subprogram());
    let attributes = function.attributes(Place::Function).into_iter();
    attributes.for_each(|attribute| entry.add_attribute(Place::Function, attribute));
    // What it said of the kernel's arguments does not hold of the context.
    entry.remove_flag("memory");

    let builder = Builder::new(context);
    builder.position_at_start(entry.entry_block());
    let field = builder.offset(entry.parameter(0), std::mem::offset_of!(Context, arguments) as u64);
    let arguments = builder.load(context.ptr(), field);
    for (index, (parameter, place)) in function.parameters().into_iter().zip(parameters).enumerate() {
        let address = builder.offset(arguments, place.offset.into());
        let value = if function.attribute(Place::Parameter(index as _), "byref").is_some() {
            builder.pointer_cast(address, parameter.ty())
        } else {
            let value = builder.load(parameter.ty(), address);
            value.set_alignment(1);
            value
        };
        parameter.replace_all_uses_with(value);
    }
    function.erase();
}

/// Makes `functions` behave as a GPU's threads do, and returns all that they do to other threads.
/// `steps` are the plain accesses that a warp makes in lock step.
pub fn lower<'c>(
    module: &Module<'c>,
    functions: &[Value<'c>],
    indirect: Effects,
    steps: &HashSet<Value<'c>>,
) -> Effects {
    let calls = CallEffects::new(functions, indirect, steps);
    for &function in functions {
        stops::insert(function, &calls, steps);
        super::arithmetic::define(function);
        // A fault must be a fault, not a licence for LLVM to drop the code that leads to it.
        function.add_flag("null_pointer_is_valid");
        // Large frames then cannot jump over their stack's guard.
        function
            .add_attribute(Place::Function, module.context().string_attribute("probe-stack", "inline-asm"));
    }
    calls.all()
}

/// Enough for the variables of any chain of calls that does not recurse.
pub fn stack_bytes(module: &Module<'_>, functions: &[Value<'_>]) -> u64 {
    let layout = module.data_layout();
    let variables =
        functions.iter().flat_map(|function| function.instructions()).filter(|step| step.is(Opcode::Alloca));
    let bytes = |variable: Value<'_>| {
        let count = variable.operand(0).as_u64().unwrap_or(0);
        layout.size_of(variable.allocated_type()) * count + u64::from(variable.alignment())
    };
    variables.map(bytes).sum()
}
