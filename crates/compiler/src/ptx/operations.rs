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
    portable::link_library(module, Library::Nvidia)?;
    // The special-function unit's logarithm is too coarse near 1, so the CPU's polynomials serve.
    portable::link_library(module, Library::Cpu)?;
    module.functions().into_iter().filter(|function| function.is_intrinsic()).for_each(relax_calls);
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
        Operation::Printf => driver_function("vprintf", &arguments),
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

/// clang marks every call that it knows nothing of as convergent, which stops loops from unrolling.
fn relax_calls(intrinsic: Value<'_>) {
    if !intrinsic.has_flag("convergent") {
        intrinsic.calls().into_iter().for_each(|call| call.remove_flag("convergent"));
    }
}
