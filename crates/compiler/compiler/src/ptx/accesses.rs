//! Makes memory accesses as wide as their alignment allows.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use rosehip_llvm::{Builder, Module, Opcode, Place, TargetMachine, Value};

use crate::portable::gpu::index_by_bytes;

/// A longer copy would take too many registers.
const LONGEST_SPELT_COPY: u64 = 128;

pub fn widen(module: &Module<'_>, machine: &TargetMachine) -> Result<()> {
    super::instructions(module).filter(|&instruction| is_copy(instruction)).for_each(spell_out_copy);
    module.run_passes("function(sroa,infer-address-spaces,early-cse)", Some(machine))?;
    module.defined_functions().into_iter().for_each(|function| reconcile_strides(module, function));
    Ok(module.run_passes("function(load-store-vectorizer)", Some(machine))?)
}

/// LLVM 22's load and store vectoriser compares two indexings of one pointer without their element types,
/// so it takes `((float3*)p)[i]` for `((float4*)p)[i]`. Where types differ, this indexes by bytes.
fn reconcile_strides<'c>(module: &Module<'c>, function: Value<'c>) {
    let indexings: Vec<_> = function.instructions().into_iter().filter(|&value| is_indexing(value)).collect();
    let origins: Vec<_> = indexings.iter().map(|&indexing| origin(indexing)).collect();
    let mut types: HashMap<_, HashSet<_>> = HashMap::new();
    for (indexing, origin) in indexings.iter().zip(&origins) {
        types.entry(origin).or_default().insert(indexing.source_element_type());
    }
    let layout = module.data_layout();
    for (&indexing, origin) in indexings.iter().zip(&origins) {
        if types[origin].len() > 1 {
            index_by_bytes(indexing, &layout);
        }
    }
}

/// Whether `value` steps from a pointer by a varying amount.
pub fn is_indexing(value: Value<'_>) -> bool {
    value.is(Opcode::GetElementPtr)
        && value.ty().is_pointer()
        && !value.operands()[1..].iter().all(|index| index.is_constant())
}

/// The pointer that this one is derived from, and through how many indexings.
pub fn origin(mut pointer: Value<'_>) -> (Value<'_>, usize) {
    let mut depth = 0;
    while pointer.is(Opcode::GetElementPtr) || pointer.is(Opcode::AddrSpaceCast) {
        depth += usize::from(is_indexing(pointer));
        pointer = pointer.operand(0);
    }
    (pointer, depth)
}

pub fn is_copy(instruction: Value<'_>) -> bool {
    let name = instruction.called_function().and_then(Value::intrinsic_name).unwrap_or_default();
    name.starts_with("llvm.memcpy") || name == "llvm.memmove"
}

/// A copy's destination and source, each with its alignment.
pub fn ends_of_copy(copy: Value<'_>) -> [(Value<'_>, u32); 2] {
    [0, 1].map(|index| {
        let stated = copy.attribute(Place::Parameter(index), "align").and_then(|align| align.int_value());
        (copy.operand(index), stated.unwrap_or(1) as u32)
    })
}

/// Changing one field of a `float4` leaves a copy of the other three. As loads and stores, they can join
/// that field's again.
fn spell_out_copy(copy: Value<'_>) {
    let is_volatile = !copy.operand(3).is_zero();
    let bytes =
        copy.operand(2).as_u64().filter(|bytes| (1..=LONGEST_SPELT_COPY).contains(bytes) && !is_volatile);
    let Some(bytes) = bytes else { return };
    let [to, from] = ends_of_copy(copy);
    // Only words of one size are joined, and what is aligned to just 8 is likely part of a `double4`.
    let word_bytes = match 1 << (u64::from(to.1 | from.1) | bytes).trailing_zeros() {
        16.. => 4,
        unit => unit,
    };
    if bytes / word_bytes > 32 {
        return;
    }
    let (builder, word) = (Builder::before(copy), copy.context().int(8 * word_bytes as u32));
    let aligned = |access: Value<'_>, alignment: u32, offset: u64| {
        access.set_alignment(1 << (u64::from(alignment) | offset).trailing_zeros());
    };
    let load = |offset| (offset, builder.load(word, builder.offset(from.0, offset)));
    let loads: Vec<_> = (0..bytes).step_by(word_bytes as usize).map(load).collect();
    for (offset, load) in loads {
        aligned(load, from.1, offset);
        aligned(builder.store(load, builder.offset(to.0, offset)), to.1, offset);
    }
    copy.erase();
}
