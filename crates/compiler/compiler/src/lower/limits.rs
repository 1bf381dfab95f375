//! Refuses code that no device could run, or that would take without end to compile.

use anyhow::{Result, ensure};
use rosehip_code_object::Kernel;
use rosehip_llvm::{Module, Opcode, Value, demangle};

use super::SourceErrors;
use crate::portable;

/// Counted before any optimisation, which usually leaves a tenth.
const MOST_INSTRUCTIONS: u64 = 50_000_000;
/// An H100's, which no device exceeds.
const MOST_SHARED_BYTES: u32 = 227 << 10;
const MOST_PRIVATE_BYTES: u64 = 16 << 20;

pub fn check_forced_inlining(module: &Module<'_>) -> Result<()> {
    for (function, size) in portable::inlined_sizes(module, |function, _| function.has_flag("alwaysinline")) {
        ensure!(
            size <= MOST_INSTRUCTIONS,
            "'{}' has more than {MOST_INSTRUCTIONS} instructions once the __forceinline__ functions are inlined",
            demangle(&function.name())
        );
    }
    Ok(())
}

pub fn check_memory(module: &Module<'_>, kernels: &[Kernel]) -> Result<(), SourceErrors> {
    let (layout, mut errors) = (module.data_layout(), SourceErrors::default());
    let bytes = |variable: Value<'_>| {
        layout.size_of(variable.allocated_type()).saturating_mul(variable.operand(0).as_u64().unwrap_or(0))
    };
    for function in module.defined_functions() {
        let variables =
            function.entry_block().instructions().into_iter().filter(|step| step.is(Opcode::Alloca));
        let total = variables.map(bytes).fold(0, u64::saturating_add);
        if total > MOST_PRIVATE_BYTES {
            errors.add(
                function,
                format!("local variables take {total} bytes; the limit is {MOST_PRIVATE_BYTES}"),
            );
        }
    }
    for kernel in kernels.iter().filter(|kernel| kernel.static_shared_bytes > MOST_SHARED_BYTES) {
        let total = kernel.static_shared_bytes;
        let message = format!("shared variables take {total} bytes; the limit is {MOST_SHARED_BYTES}");
        module.function(&kernel.name).into_iter().for_each(|function| errors.add(function, &message));
    }
    errors.into_result()
}
