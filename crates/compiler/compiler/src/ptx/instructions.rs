//! Writes PTX's own instructions out again.

use anyhow::Result;
use rosehip_llvm::{Builder, InlineAssembly, Module, Type, Value};
use rosehip_ptx::table::Treatment;
use rosehip_ptx::{Instruction, Kind, Slot};

use crate::portable::instructions::{self, Expander, SharedAddresses, joint_type, value_type};
use crate::portable::{bundle, reinterpret, unbundle};

/// Drivers from CUDA 12.2 on read it, and it allows 32 KiB of kernel arguments.
const LEAST_VERSION: u32 = 82;

/// Returns the version of PTX that the module needs.
pub fn lower(module: &Module<'_>, sm: u32) -> Result<u32> {
    let calls = instructions::calls(module)?;
    // Only whole families of instructions agree on the layout of an mbarrier or a fragment.
    let lacking: Vec<_> = calls.iter().filter(|call| call.1.sm > sm).map(|call| family(&call.1)).collect();
    let is_expanded = |instruction: &Instruction| {
        instruction.sm > sm
            || (family(instruction).is_some() && lacking.contains(&family(instruction)))
            // The optimiser can work out the address of a variable.
            || instruction.opcode() == "cvta"
    };
    let (expanded, native): (Vec<_>, Vec<_>) = calls.into_iter().partition(|call| is_expanded(&call.1));
    if !expanded.is_empty() {
        Expander::new(module, SharedAddresses::Native)?.replace(&expanded)?;
    }
    native.iter().for_each(|(call, instruction)| write(*call, instruction));
    Ok(native.iter().map(|call| call.1.version).fold(LEAST_VERSION, u32::max))
}

fn family(instruction: &Instruction) -> Option<&'static str> {
    match instruction.opcode() {
        "mbarrier" | "cp" => Some("mbarrier"),
        "wmma" => Some("wmma"),
        _ => None,
    }
}

/// A constraint's letter, and the type that goes with it. There are no registers of one byte.
fn register(ty: Type<'_>) -> (char, Type<'_>) {
    match (ty.bits(), ty.is_float()) {
        (Some(1), _) => ('b', ty),
        (Some(8 | 16), _) => ('h', ty.context().i16()),
        (Some(32), false) => ('r', ty),
        (Some(32), true) => ('f', ty),
        (Some(64), true) => ('d', ty),
        (Some(128), _) => ('q', ty),
        _ => ('l', ty),
    }
}

/// The carry stays in the hardware's flag: instructions that touch it keep their order, within one function.
fn write<'c>(call: Value<'c>, instruction: &Instruction) {
    let (builder, context, signature) = (Builder::before(call), call.context(), instruction.signature());
    let is_written = |slot: &Slot| slot.kind != Kind::Carry;
    let results: Vec<_> =
        signature.each_result().filter(is_written).map(|slot| register(value_type(context, slot))).collect();
    let mut constraints: Vec<String> = results.iter().map(|(letter, _)| format!("={letter}")).collect();
    let (mut operands, mut arguments): (Vec<String>, _) =
        ((0..results.len()).map(|number| format!("${number}")).collect(), Vec::new());
    for (slot, source) in signature.each_source().zip(call.arguments()).filter(|(slot, _)| is_written(slot)) {
        let is_literal = slot.kind == Kind::Immediate
            || (slot.kind == Kind::Value && slot.ty.name == "u32" && !slot.in_braces);
        let literal = reinterpret(&builder, source, context.i64()).as_u64().filter(|_| is_literal);
        operands.push(match literal {
            Some(bits) if source.ty().is_float() => format!("0f{bits:08x}"),
            Some(bits) => bits.to_string(),
            None => {
                let (letter, ty) = register(source.ty());
                constraints.push(letter.into());
                arguments.push(reinterpret(&builder, source, ty));
                format!("${}", constraints.len() - 1)
            }
        });
    }
    let mut operands = operands.into_iter();
    let assembly = InlineAssembly {
        text: instruction.write(|_| operands.next().expect("each slot has an operand")),
        constraints: constraints.join(","),
        has_side_effects: instruction.treatment() != Treatment::Pure,
    };
    let types: Vec<_> = results.iter().map(|result| result.1).collect();
    let written = builder.assembly(&assembly, joint_type(context, &types), &arguments);
    instructions::describe(instruction, written);
    // LLVM allows this only where the callee has it.
    written.remove_flag("speculatable");
    let mut values = unbundle(&builder, written).into_iter();
    let result = |slot: Slot| {
        let ty = value_type(context, slot);
        if is_written(&slot) {
            reinterpret(&builder, values.next().expect("it was given a type"), ty)
        } else {
            ty.zero()
        }
    };
    bundle(&builder, call, &signature.each_result().map(result).collect::<Vec<_>>());
}
