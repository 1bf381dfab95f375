//! Turns a kernel's calls through pointers into a choice between direct calls, which are inlined and so vectorised.

use anyhow::Result;
use rosehip_llvm::{Builder, IntPredicate, Linkage, Module, Place, TargetMachine, Type, Value};

use crate::cpu::effects::{self, CallEffects, Effects, NEVER_WAITS};

/// A method that calls a method, as a list's calls those of its members, takes two.
const ROUNDS: usize = 2;
const MAX_TARGETS: usize = 16;
/// The most instructions that a kernel grows by.
const MAX_GROWTH: usize = 10_000;

/// `targets` names all the functions whose addresses are taken. `indirect` is what they may do.
pub fn make_direct(
    module: &Module<'_>,
    kernel: &str,
    targets: &[&str],
    indirect: Effects,
    machine: &TargetMachine,
) -> Result<()> {
    let targets: Vec<Value<'_>> = targets.iter().filter_map(|name| module.function(name)).collect();
    let calls = CallEffects::of_module(module, indirect);
    let waiting: Vec<_> =
        targets.iter().copied().filter(|&target| calls.of_function(target).may_wait()).collect();
    let mut room = MAX_GROWTH;
    for _ in 0..ROUNDS {
        let steps = module.function(kernel).into_iter().flat_map(Value::instructions);
        for call in steps.filter(|&step| effects::is_indirect_call(step) && !effects::never_waits(step)) {
            let types: Vec<Type<'_>> = call.arguments().into_iter().map(Value::ty).collect();
            let fits = |target: &Value<'_>| target.value_type() == call.ty().function(&types);
            let fitting: Vec<_> = targets.iter().copied().filter(fits).collect();
            let size: usize = fitting.iter().map(|target| target.instructions().len()).sum();
            if fitting.len() <= MAX_TARGETS && size <= room {
                room -= size;
                let misfits: Vec<_> = waiting.iter().copied().filter(|target| !fits(target)).collect();
                dispatch(module, call, &fitting, &misfits);
            }
        }
        module.run_passes("always-inline,always-inline,function(sroa)", Some(machine))?;
    }
    targets.into_iter().for_each(|target| target.set_linkage(Linkage::Internal));
    Ok(module.run_passes("globaldce", None)?)
}

/// A call to a function of another type is still made through its pointer. If that is one of the `misfits`,
/// which wait for other threads, it traps.
fn dispatch<'c>(module: &Module<'c>, call: Value<'c>, fitting: &[Value<'c>], misfits: &[Value<'c>]) {
    let operands = call.operands();
    let types: Vec<Type<'c>> = operands.iter().map(|operand| operand.ty()).collect();
    let dispatcher = module.add_function("dispatch", call.ty().function(&types));
    dispatcher.set_linkage(Linkage::Internal);
    ["alwaysinline", "convergent"].into_iter().for_each(|flag| dispatcher.add_flag(flag));
    let (builder, mut arguments) = (Builder::at_end(dispatcher.append_block()), dispatcher.parameters());
    let pointer = arguments.pop().expect("a call's last operand is its callee");
    let finish = |result: Value<'c>| builder.ret((!call.ty().is_void()).then_some(result));
    for &target in fitting.iter().chain(misfits) {
        let [chosen, other] = [(); 2].map(|()| dispatcher.append_block());
        builder.branch(builder.icmp(IntPredicate::Eq, pointer, target), chosen, other);
        builder.position_at_end(chosen);
        if fitting.contains(&target) {
            let direct = builder.call(target, &arguments);
            direct.add_flag("alwaysinline");
            finish(direct);
        } else {
            builder.intrinsic("llvm.trap", &[], &[]);
            builder.unreachable();
        }
        builder.position_at_end(other);
    }
    let other = builder.copy(call);
    dispatcher.parameters().into_iter().enumerate().for_each(|(index, own)| other.set_operand(index, own));
    other.set_debug_location(None);
    other.add_attribute(Place::Function, module.context().string_attribute(NEVER_WAITS, ""));
    finish(other);
    call.replace_with(Builder::before(call).call(dispatcher, &operands));
}
