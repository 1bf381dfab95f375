//! Compiles the portable form to PTX, through LLVM's NVPTX target.

mod accesses;
mod atomics;
mod constant_memory;
mod conversions;
mod driver_faults;
mod instructions;
mod interface;
mod lock_step;
mod operations;
mod optimise;
mod packed_bytes;
mod private_pointers;
mod quick_maths;
mod rsqrt;
mod shared_memory;
mod standalone;

use anyhow::{Context as _, Result, ensure};
use rosehip_code_object::{CodeObject, ptx_abi};
use rosehip_llvm::{Context, OptLevel, TargetMachine};

use crate::portable::{self, all_instructions as instructions, check};

/// The targets that this version of PTX knows. A GPU runs the PTX of any earlier one.
const TARGETS: [u32; 8] = [ptx_abi::OLDEST_SM, 72, 75, 80, 86, 87, 89, ptx_abi::NEWEST_SM];
/// With its test rewritten, a loop would count down in one of the uniform registers, which are slow to branch on.
const LLVM_OPTIONS: &[&str] = &["-nvptx-short-ptr", "-disable-lftr"];

/// Who will load the PTX.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// Our own, which follows [`ptx_abi`].
    Runtime,
    AnyDriver,
}

pub fn compile(code: &CodeObject, sm: u32, reader: Reader) -> Result<String> {
    ensure!(
        code.manifest.warp_size == 32,
        "NVIDIA GPUs have 32-lane warps, but this code is built for {}, with 64; use --offload-arch=gfx1030",
        code.manifest.architecture
    );
    let target = target(sm)?;
    let context = Context::new();
    let module = portable::load_all(&context, code)?;
    module.strip_debug_info();
    portable::stand_ins::use_instructions(&module, target);
    portable::stand_ins::inline_except(&module, portable::stand_ins::has_quick_form)?;
    let module = private_pointers::make_generic(module)?;

    if code.manifest.promises_lock_step() {
        portable::order_shared_accesses(&module, &code.manifest)?;
    }
    let machine = machine(target, instructions::lower(&module, target)?)?;
    operations::lower(&module)?;
    conversions::saturate(&module);
    atomics::widen_scopes(&module);
    interface::export(&module, &code.manifest)?;
    if reader == Reader::AnyDriver {
        standalone::name_variables(&module, &code.manifest)?;
    }
    lock_step::inline_what_parts_lanes(&module);
    constant_memory::place(&module);
    portable::gpu::unite_dynamic_shared_memory(&module);
    module.set_target(&machine);
    check(&module, "retargeting")?;

    optimise::run(&module, &machine)?;
    accesses::widen(&module, &machine)?;
    driver_faults::give_loops_one_entry(&module)?;
    lock_step::mark_parting_calls(&module);
    if code.manifest.promises_lock_step() {
        lock_step::rejoin_parted_lanes(&module);
    }
    lock_step::pin_releases(&module);
    if reader == Reader::Runtime {
        shared_memory::append_oversized(&module, &code.manifest);
    }
    atomics::honour_order_and_scope(&module);
    packed_bytes::select_instructions(&module);
    rsqrt::skip_subnormal_steps(&module);
    check(&module, "instruction selection")?;
    Ok(driver_faults::negate_by_multiplying(&machine.emit_assembly(&module)?))
}

fn target(sm: u32) -> Result<u32> {
    let target = TARGETS.into_iter().rfind(|&target| target <= sm);
    target.with_context(|| format!("sm_{sm} is too old; the oldest supported is sm_{}", TARGETS[0]))
}

fn machine(target: u32, version: u32) -> Result<TargetMachine> {
    rosehip_llvm::set_options(LLVM_OPTIONS);
    Ok(TargetMachine::new(
        "nvptx64-nvidia-cuda",
        &format!("sm_{target}"),
        &format!("+ptx{version}"),
        OptLevel::Aggressive,
    )?)
}
