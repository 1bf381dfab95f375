//! Turns both of clang's forms of `printf` into the operation, which takes packed arguments.

use rosehip_llvm::{Builder, Module, Opcode, Value};

use crate::portable::Operation;

pub fn pack_arguments(module: &Module<'_>) {
    let calls_of =
        |name| module.function(name).filter(|function| function.is_declaration()).map(Value::calls);
    calls_of("printf").into_iter().flatten().for_each(lower_variadic_call);
    calls_of("__ockl_printf_begin").into_iter().flatten().for_each(lower_chain);
}

fn lower_variadic_call(call: Value<'_>) {
    let (builder, context) = (Builder::before(call), call.context());
    // C promotes `float`, but not the 16-bit types.
    let promote = |value: Value<'_>| value.ty().is_float();
    let arguments = call.arguments().split_off(1).into_iter();
    let arguments: Vec<_> = arguments
        .map(|value| if promote(value) { builder.cast(Opcode::FPExt, value, context.f64()) } else { value })
        .collect();
    let packed = pack(&builder, &arguments);
    call.replace_with(Operation::Printf.call(&builder, &[call.operand(0), packed]));
}

/// `__builtin_printf` becomes a chain of calls, each taking the last one's result and adding one argument.
/// Every number is widened to 64 bits on the way, so only the format can tell how to pack it.
fn lower_chain(begin: Value<'_>) {
    let next = |link: &Value<'_>| link.users().iter().any(|user| user.is(Opcode::Call));
    let chain: Vec<_> =
        std::iter::successors(Some(begin), |link| next(link).then(|| link.users()[0])).collect();
    let is_string = |link: Value<'_>| link.callee().name() == "__ockl_printf_append_string_n";
    let values: Vec<_> =
        chain[1..].iter().map(|&link| link.operand(if is_string(link) { 1 } else { 2 })).collect();
    let last = chain[chain.len() - 1];
    let (builder, context) = (Builder::before(last), last.context());
    let count = context.const_i32(values.len() as u32 - 1);
    let arguments = [values[0], pack(&builder, &values[1..]), count];
    last.replace_all_uses_with(builder.call_named("rosehip.printf.widened", context.i64(), &arguments));
    chain.into_iter().rev().for_each(Value::erase);
}

fn pack<'c>(builder: &Builder<'c>, values: &[Value<'c>]) -> Value<'c> {
    let context = builder.context();
    if values.is_empty() {
        return context.ptr().zero();
    }
    let ty = context.struct_type(&values.iter().map(|value| value.ty()).collect::<Vec<_>>(), false);
    let buffer = builder.block().function().add_alloca(ty);
    buffer.set_alignment(buffer.alignment().max(8));
    for (&value, index) in values.iter().zip(0..) {
        builder.store(value, builder.gep(ty, buffer, &[context.const_i32(0), context.const_i32(index)]));
    }
    buffer
}
