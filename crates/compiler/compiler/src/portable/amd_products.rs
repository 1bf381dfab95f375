//! AMD's matrix builtins in the portable form. Each call is to a function of its own, which holds the product as shuffles
//! and multiply-adds and is named after the builtin, so that the card which has the instruction can use it.

use rosehip_llvm::{Builder, Linkage, Module, Value};

const PREFIX: &str = "__rosehip_matrix.";

/// Replaces a builtin's `call`. `expand` is given its arguments, with the constants among them as they are.
pub fn wrap<'c, E>(
    module: &Module<'c>,
    call: Value<'c>,
    expand: impl FnOnce(&Builder<'c>, &[Value<'c>]) -> Result<Value<'c>, E>,
) -> Result<(), E> {
    // LLVM makes the name unique by adding to its end.
    let function =
        module.add_function(&format!("{PREFIX}{}:", call.callee().name()), call.callee().value_type());
    function.set_linkage(Linkage::Internal);
    ["noinline", "convergent", "nounwind"].into_iter().for_each(|flag| function.add_flag(flag));
    let given = call.arguments();
    let pass =
        |(&given, parameter): (&Value<'c>, _)| if given.as_u64().is_some() { given } else { parameter };
    let builder = Builder::at_end(function.append_block());
    builder
        .ret(Some(expand(&builder, &given.iter().zip(function.parameters()).map(pass).collect::<Vec<_>>())?));
    call.replace_with(Builder::before(call).call(function, &given));
    Ok(())
}

/// For the card that the program was built for.
pub fn restore(module: &Module<'_>) {
    for function in module.defined_functions() {
        let Some(builtin) = builtin(function) else { continue };
        for call in function.calls() {
            call.replace_with(Builder::before(call).call_named(&builtin, call.ty(), &call.arguments()));
        }
    }
}

pub fn builtin(function: Value<'_>) -> Option<String> {
    Some(function.name().strip_prefix(PREFIX)?.split_once(':')?.0.to_owned())
}
