//! Whether a pointer is to constant memory. A device may keep that anywhere, so the variables themselves decide.

use rosehip_llvm::{Builder, IntPredicate, Module, Opcode, Value};

use crate::portable::space;

/// What the common library's address-space queries call.
const QUERY: &str = "rosehip.is_constant";

pub fn lower_constant_queries(module: &Module<'_>) {
    let Some(query) = module.function(QUERY) else { return };
    let (context, layout) = (module.context(), module.data_layout());
    let mut variables = module.variables();
    variables.retain(|variable| {
        let is_constant = variable.ty().address_space() == Some(space::CONSTANT);
        is_constant && variable.is_externally_initialised() && is_mentioned(*variable)
    });
    for call in query.calls() {
        let builder = Builder::before(call);
        let number = |pointer| {
            builder.cast(Opcode::PtrToInt, builder.pointer_cast(pointer, context.ptr()), context.i64())
        };
        let within = variables.iter().map(|&variable| {
            let offset = builder.sub(number(call.operand(0)), number(variable));
            builder.icmp(IntPredicate::Ult, offset, context.const_i64(layout.size_of(variable.value_type())))
        });
        call.replace_with(within.fold(context.const_bool(false), |any, one| builder.or(one, any)));
    }
}

/// Whether device code could get its address. libcu++ alone has hundreds of constants that none does.
fn is_mentioned(value: Value<'_>) -> bool {
    value.users().into_iter().any(|user| match user.is_global() {
        true => !user.name().starts_with("llvm."),
        false => !user.is_constant() || is_mentioned(user),
    })
}
