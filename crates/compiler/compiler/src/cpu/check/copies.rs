//! On the CPU a `cp.async` is over at once. These notes tell the checker how long it may take on a GPU.

use rosehip_code_object::cpu_abi::check::Event;
use rosehip_llvm::{Builder, Module};
use rosehip_ptx::Instruction;

use super::note;

/// Runs before PTX's instructions are expanded.
pub fn note_copies(module: &Module<'_>) {
    let none = module.context().const_i32(0);
    for function in module.functions() {
        let name = function.name();
        let Some(instruction) = Instruction::of_operation(&name) else { continue };
        let does = |action: &str| instruction.actions().any(|own| own.starts_with(action));
        let is_named = |part: &str| name.contains(&format!("cp.async.{part}"));
        for call in function.calls() {
            let builder = Builder::before(call);
            if is_named("commit_group") {
                note(&builder, Event::CommitCopies, none);
            } else if is_named("wait_group") {
                note(&builder, Event::AwaitCopies, builder.resize_unsigned(call.arguments()[0], none.ty()));
            } else if is_named("wait_all") || does("cp.async.arrive") {
                // An mbarrier orders the copies from here on, as it does any write.
                note(&builder, Event::CommitCopies, none);
                note(&builder, Event::AwaitCopies, none);
            } else if does("cp.async") {
                note(&builder, Event::BeginCopy, none);
                builder.position_after(call);
                note(&builder, Event::EndCopy, none);
            }
        }
    }
}
