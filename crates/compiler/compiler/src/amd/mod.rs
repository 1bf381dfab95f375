//! Compiles the portable form to a code object for an AMD GPU, through LLVM's AMDGPU target and lld.

mod interface;
mod layout;
mod library;
mod meetings;

use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use rosehip_code_object::{CodeObject, amd_abi};
use rosehip_layout::LLVM_VERSION;
use rosehip_llvm::{Builder, Context, Module, Opcode, OptLevel, Place, TargetMachine};

use crate::portable::{self, Scope, amd_products, check, gpu};

/// The first half of LLVM's pipeline. It leaves out the passes that conclude which inputs a kernel needs.
const SIMPLIFY: &str = "thinlto-pre-link<O3>";

/// A card, as a program with some warp size uses it.
pub struct Target<'a> {
    card: &'a str,
    wave_size: u32,
    warp_size: u32,
}

pub fn compile(code: &CodeObject, card: &str) -> Result<Vec<u8>> {
    let cards = amd_abi::CARDS.join(", ");
    ensure!(amd_abi::CARDS.contains(&card), "rosehip makes no code for {card}, only for {cards}");
    let (manifest, warp_size) = (&code.manifest, code.manifest.warp_size);
    let target = Target { card, warp_size, wave_size: if card.starts_with("gfx9") { 64 } else { warp_size } };
    let features = format!("+wavefrontsize{}", target.wave_size);
    let machine = TargetMachine::new("amdgcn-amd-amdhsa", card, &features, OptLevel::Aggressive)?;

    let context = Context::new();
    let module = portable::load_all(&context, code)?;
    module.strip_debug_info();
    if manifest.architecture == card {
        amd_products::restore(&module);
    }
    portable::stand_ins::inline(&module)?;
    portable::instructions::expand_for_amd(&module, manifest)?;
    // The instructions' meanings bring stand-ins of their own.
    portable::stand_ins::inline(&module)?;
    if manifest.promises_lock_step() {
        portable::order_shared_accesses(&module, manifest)?;
    }
    interface::export(&module, manifest)?;
    gpu::unite_dynamic_shared_memory(&module);
    layout::adopt(&module, &machine)?;
    rewrite_instructions(&module);
    meetings::inline_what_meets(&module);
    name_target(&module, &machine);
    check(&module, "retargeting")?;

    module.run_passes(SIMPLIFY, Some(&machine))?;
    let taking_turns = meetings::arrange(&module, manifest)?;
    library::link(&module, &target)?;
    name_target(&module, &machine);
    check(&module, "arranging for lanes to meet")?;

    // The optimiser would take the loop of turns apart, and the wave would not come together between them.
    module.run_passes("always-inline", Some(&machine))?;
    for kernel in &taking_turns {
        kernel.run_passes("sroa,instcombine<no-verify-fixpoint>,early-cse,adce", Some(&machine))?;
        ["noinline", "optnone"].into_iter().for_each(|flag| kernel.add_flag(flag));
    }
    module.run_passes("default<O3>", Some(&machine))?;
    taking_turns.iter().for_each(|kernel| kernel.remove_flag("optnone"));
    gpu::give_loops_one_entry(&module)?;
    library::finish_shuffles(&module);
    check(&module, "optimising")?;
    link(&machine.emit_object(&module).with_context(|| format!("cannot compile the kernels for {card}"))?)
}

fn rewrite_instructions(module: &Module<'_>) {
    for step in portable::all_instructions(module) {
        if let Some(scope) = Scope::of(step) {
            let name = match scope {
                Scope::Warp => "wavefront",
                Scope::Block => "workgroup",
                Scope::Device => "agent",
                Scope::SingleThread | Scope::System => scope.name(),
            };
            step.set_sync_scope(module.context().sync_scope(name));
        } else if step.is(Opcode::FPToSI) || step.is(Opcode::FPToUI) {
            let name = if step.is(Opcode::FPToSI) { "llvm.fptosi.sat" } else { "llvm.fptoui.sat" };
            let float = step.operand(0);
            step.replace_with(Builder::before(step).intrinsic(name, &[step.ty(), float.ty()], &[float]));
        }
    }
    for trap in ["llvm.trap", "llvm.debugtrap"].into_iter().filter_map(|name| module.function(name)) {
        for call in trap.calls() {
            library::fail(&Builder::before(call), "a kernel trapped");
            call.erase();
        }
    }
    gpu::relax_intrinsic_calls(module);
}

/// The optimiser folds some intrinsics only in functions that state their card and wave size.
fn name_target(module: &Module<'_>, machine: &TargetMachine) {
    let mut attributes = vec![("target-cpu", machine.processor()), ("target-features", machine.features())];
    // In doubt, LLVM would keep half of a thread's registers for matrix instructions.
    if !module.functions().iter().any(|function| function.name().starts_with("llvm.amdgcn.mfma")) {
        attributes.push(("amdgpu-agpr-alloc", "0".into()));
    }
    for (key, value) in attributes {
        let attribute = module.context().string_attribute(key, &value);
        module
            .defined_functions()
            .iter()
            .for_each(|function| function.add_attribute(Place::Function, attribute));
    }
}

fn link(object: &[u8]) -> Result<Vec<u8>> {
    let linker = rosehip_layout::llvm_tool("ld.lld").ok().with_context(|| {
        format!("code for AMD GPUs needs lld; install it (Debian: `apt-get install lld-{LLVM_VERSION}`)")
    })?;
    let arguments = ["-shared", "--no-undefined", "--threads=1", "/proc/self/fd/0", "-o", "-"];
    let outcome = rosehip_subprocess::run(Command::new(&linker).args(arguments), object)
        .with_context(|| format!("cannot run {}", linker.display()))?;
    ensure!(outcome.status.success(), "linking failed: {}", String::from_utf8_lossy(&outcome.stderr).trim());
    Ok(outcome.stdout)
}
