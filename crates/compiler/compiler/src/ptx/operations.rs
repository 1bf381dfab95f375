//! Gives each portable operation its meaning: a special register, a function of the driver's, or a
//! function of `device-lib/nvidia/`.

use anyhow::Result;
use rosehip_llvm::{Builder, Module, Value};

use crate::portable::{self, Axis, Library, Operation};

pub fn lower(module: &Module<'_>) -> Result<()> {
    for name in ["vprintf", "__assertfail", "malloc", "free"] {
        // The headers define functions of these names, which call the operations.
        module.global(name).inspect(|taken| taken.set_name(&format!("{name}_of_program")));
    }
    for (call, operation) in Operation::calls(module) {
        if let Some(replacement) = lower_call(call, operation) {
            call.replace_with(replacement);
        }
    }
    super::quick_maths::link(module)?;
    // It has the operations that need nothing of the processor.
    portable::link_library(module, Library::Cpu)?;
    // Under its own name, this would have been answered when the library was compiled.
    for call in module.function("rosehip.is.constant").map(Value::calls).unwrap_or_default() {
        let value = call.operand(0);
        call.replace_with(Builder::before(call).intrinsic("llvm.is.constant", &[value.ty()], &[value]));
    }
    portable::gpu::relax_intrinsic_calls(module);
    Ok(())
}

/// None leaves the operation to the library.
fn lower_call<'c>(call: Value<'c>, operation: Operation) -> Option<Value<'c>> {
    let (builder, mut arguments) = (Builder::before(call), call.arguments());
    let register = |name: &str| builder.intrinsic(&format!("llvm.nvvm.read.ptx.sreg.{name}"), &[], &[]);
    let coordinate = |name: &str, axis: Axis| register(&format!("{name}.{}", ["x", "y", "z"][axis.index()]));
    let driver_function = |name: &str, arguments: &[Value<'c>]| {
        let call = builder.call_named(name, call.ty(), arguments);
        operation.describe(call.callee());
        call
    };
    Some(match operation {
        Operation::ThreadIdx(axis) => coordinate("tid", axis),
        Operation::BlockIdx(axis) => coordinate("ctaid", axis),
        Operation::BlockDim(axis) => coordinate("ntid", axis),
        Operation::GridDim(axis) => coordinate("nctaid", axis),
        Operation::LaneId => register("laneid"),
        Operation::Clock => register("clock64"),
        Operation::WallClock => register("globaltimer"),
        Operation::Printf if is_simple_format(arguments[0]) => driver_function("vprintf", &arguments),
        Operation::Printf => builder.call_named("__rosehip_rewriting_printf", call.ty(), &arguments),
        Operation::Malloc => driver_function("malloc", &arguments),
        Operation::Free => driver_function("free", &arguments),
        Operation::AssertFail => {
            let bytes_per_character = call.context().const_i64(1);
            arguments.push(bytes_per_character);
            driver_function("__assertfail", &arguments)
        }
        Operation::Barrier
        | Operation::BarrierCount
        | Operation::ActiveMask
        | Operation::Ballot
        | Operation::Shuffle(_)
        | Operation::WarpBarrier
        | Operation::GridBarrier
        | Operation::Sleep => return None,
    })
}

/// Whether the driver's `printf` surely understands this format.
fn is_simple_format(format: Value<'_>) -> bool {
    let format = format.strip_pointer_casts();
    let is_fixed = format.is_variable() && format.is_read_only() && !format.is_externally_initialised();
    is_fixed
        && format.initialiser().and_then(Value::as_bytes).is_some_and(|text| has_simple_conversions(&text))
}

fn has_simple_conversions(format: &[u8]) -> bool {
    const MOST_ARGUMENTS: usize = 32;
    let mut conversions = format.split(|&byte| byte == b'%').skip(1);
    conversions.clone().count() <= MOST_ARGUMENTS
        && conversions.all(|conversion| {
            let length = conversion.iter().position(|byte| !b"#+- .0123456789".contains(byte));
            !matches!(conversion[length.unwrap_or(0)..], [b'*' | b'h' | b'z' | b't' | b'j' | b'L', ..])
        })
}

#[cfg(test)]
mod tests {
    use super::has_simple_conversions;

    #[test]
    fn only_formats_that_the_driver_lacks_are_rewritten() {
        for simple in ["", "the size", "%d %5.2f %lld %s 100%%", &"%d".repeat(32)] {
            assert!(has_simple_conversions(simple.as_bytes()), "{simple}");
        }
        for other in ["%zu", "%d %08hhx", "%.*f", "%-4jd", &"%d".repeat(33)] {
            assert!(!has_simple_conversions(other.as_bytes()), "{other}");
        }
    }
}
