//! Makes `fmin` and `fmax` the same on every processor: as on a GPU, -0 is below +0 and any NaN loses.

use rosehip_llvm::{Builder, Value};

pub fn define(function: Value<'_>) {
    for step in function.instructions() {
        let exact = match step.called_function().and_then(Value::intrinsic_name).as_deref() {
            Some("llvm.minnum") => "llvm.minimumnum",
            Some("llvm.maxnum") => "llvm.maximumnum",
            _ => continue,
        };
        let call = Builder::before(step).intrinsic(exact, &[step.ty()], &step.arguments());
        call.add_fast_math(step.fast_math());
        step.replace_with(call);
    }
}
