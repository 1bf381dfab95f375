//! Calls and links `device-lib/amd/`, and answers its questions about the card.

use anyhow::Result;
use rosehip_code_object::amd_abi;
use rosehip_llvm::{Builder, Module, Place, Type, Value, Visibility};

use super::Target;
use crate::portable::{self, Library, neutral, space};

const PREFIX: &str = "rosehip.amd.";

pub fn call<'c>(builder: &Builder<'c>, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
    let call = builder.call_named(&format!("{PREFIX}{name}"), result, arguments);
    ["convergent", "nounwind"].into_iter().for_each(|flag| call.callee().add_flag(flag));
    call
}

/// A C string, by a generic pointer.
pub fn text<'c>(builder: &Builder<'c>, text: &str) -> Value<'c> {
    let context = builder.context();
    let constant = builder.constant_in_memory("", context.const_c_string(text.as_bytes()));
    builder.pointer_cast(constant, context.ptr())
}

pub fn fail(builder: &Builder<'_>, reason: &str) {
    call(builder, "fail", builder.context().void(), &[text(builder, reason)]);
}

pub fn link(module: &Module<'_>, target: &Target<'_>) -> Result<()> {
    let context = module.context();
    let block_size = context.range_attribute(32, 1..1025);
    for function in portable::link_needed(module, Module::parse_lazily(context, Library::Amd.bitcode())?)? {
        neutral::strip_attributes(function);
        if !function.has_flag("noinline") {
            function.add_flag("alwaysinline");
        }
        if function.name().starts_with("__rosehip_block_dim_") {
            function.add_attribute(Place::Return, block_size);
        }
    }
    for pointer in [amd_abi::MESSAGES, amd_abi::HEAP].into_iter().filter_map(|name| module.variable(name)) {
        pointer.set_initialiser(Some(pointer.value_type().zero()));
        pointer.set_externally_initialised(true);
        pointer.set_visibility(Visibility::Protected);
    }
    for function in module.functions().into_iter().filter(|function| function.is_declaration()) {
        if let Some(question) = function.name().strip_prefix(PREFIX) {
            function.calls().into_iter().for_each(|call| call.replace_with(answer(question, call, target)));
        }
    }
    for variable in module.variables() {
        if variable.ty().address_space() == Some(space::GENERIC) {
            portable::gpu::move_to_global_memory(module, variable);
        }
    }
    Ok(())
}

/// Replaces the stand-in that the library's `read_warp_lane` uses.
pub fn finish_shuffles(module: &Module<'_>) {
    for call in module.function("llvm.amdgcn.ds.permute").map(Value::calls).unwrap_or_default() {
        call.replace_with(Builder::before(call).intrinsic("llvm.amdgcn.ds.bpermute", &[], &call.arguments()));
    }
}

fn answer<'c>(question: &str, call: Value<'c>, target: &Target<'_>) -> Value<'c> {
    let (builder, context) = (Builder::before(call), call.context());
    match question {
        "wave_size" => context.const_i32(target.wave_size),
        "warp_size" => context.const_i32(target.warp_size),
        "ticks_per_millisecond" => context.const_i32(amd_abi::wall_clock_khz(target.card)),
        "wave_ballot" => {
            let votes =
                builder.intrinsic("llvm.amdgcn.ballot", &[context.int(target.wave_size)], &call.arguments());
            builder.resize_unsigned(votes, context.i64())
        }
        "wave_lane" => {
            let count = |half, before| builder.intrinsic(half, &[], &[context.i32().all_ones(), before]);
            let low = count("llvm.amdgcn.mbcnt.lo", context.const_i32(0));
            let lane = if target.wave_size == 64 { count("llvm.amdgcn.mbcnt.hi", low) } else { low };
            lane.add_attribute(Place::Return, context.range_attribute(32, 0..target.wave_size.into()));
            lane
        }
        _ => unreachable!("the library lacks {question}"),
    }
}
