//! Shapes what AMD's runtime sees of a module: its kernels and its variables.

use anyhow::Result;
use rosehip_code_object::{Kernel, Manifest, amd_abi};
use rosehip_llvm::{Builder, Module, Place, Value, Visibility, demangle};

use super::library;
use crate::portable::{gpu, space};

const KERNEL_CONVENTION: u32 = 91;
const MOST_THREADS: u32 = 1024;

pub fn export(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    for variable in gpu::export_symbols(module, manifest)? {
        variable.set_visibility(Visibility::Protected);
    }
    let context = module.context();
    for kernel in &manifest.kernels {
        let entry = gpu::make_entry(module, kernel, context.ptr_in(space::CONSTANT))?;
        entry.set_calling_convention(KERNEL_CONVENTION);
        entry.set_visibility(Visibility::Protected);
        let threads = kernel.max_threads.unwrap_or(MOST_THREADS).min(MOST_THREADS);
        let state =
            |key, value: &str| entry.add_attribute(Place::Function, context.string_attribute(key, value));
        state("amdgpu-flat-work-group-size", &format!("1,{threads}"));
        state("uniform-work-group-size", "true");
        // In HIP source the second bound counts waves, and in CUDA source blocks.
        if let Some(waves) = kernel.min_blocks.filter(|_| manifest.sm().is_none()) {
            state("amdgpu-waves-per-eu", &waves.to_string());
        }
        if kernel.static_shared_bytes > amd_abi::SHARED_BYTES {
            refuse(module, entry, kernel);
        }
    }
    Ok(())
}

pub fn is_entry(function: Value<'_>) -> bool {
    function.calling_convention() == KERNEL_CONVENTION
}

/// The module's other kernels still run.
fn refuse<'c>(module: &Module<'c>, entry: Value<'c>, kernel: &Kernel) {
    let (name, bytes, most) = (demangle(&kernel.name), kernel.static_shared_bytes, amd_abi::SHARED_BYTES);
    let (body, start) = (entry.entry_block(), entry.append_block());
    start.move_before(body);
    let builder = Builder::new(module.context());
    builder.position_at_end(start);
    library::fail(&builder, &format!("{name} has {bytes} bytes of shared memory, and AMD GPUs allow {most}"));
    builder.ret(None);
}
