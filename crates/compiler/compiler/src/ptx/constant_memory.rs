//! Decides what lives in NVIDIA's constant bank.
//!
//! On AMD GPUs, constant memory is only global memory that does not change, so clang puts every table
//! and string there. NVIDIA's bank is small, and slow when lanes read different addresses. It gets the
//! `__constant__` variables that fit, and the rest move to global memory.

use rosehip_llvm::{Builder, Module, Opcode, Value};

use super::accesses::{ends_of_copy, is_copy};
use crate::portable::gpu::move_to_global_memory;
use crate::portable::space;

const BANK_BYTES: u64 = 64 << 10;
/// The maths functions' coefficients get what room the program leaves.
const MATHS_TERMS: &str = "__rosehip_terms_";

pub fn place(module: &Module<'_>) {
    let layout = module.data_layout();
    let mut variables = module.variables();
    variables.retain(|&variable| is_constant_pointer(variable));
    variables.iter().for_each(|variable| variable.expand_constant_users());
    super::instructions(module).for_each(use_generic_pointers);

    // Padding is counted at its worst, since the assembler chooses the order.
    let bytes = |variable: Value<'_>| {
        layout.size_of(variable.value_type()) + u64::from(layout.alignment_of_variable(variable) - 1)
    };
    variables.sort_by_key(|&variable| (variable.name().starts_with(MATHS_TERMS), bytes(variable)));
    let mut room = BANK_BYTES;
    for variable in variables {
        match room.checked_sub(bytes(variable)).filter(|_| variable.is_externally_initialised()) {
            Some(left) => room = left,
            None => move_to_global_memory(module, variable),
        }
    }
}

fn is_constant_pointer(value: Value<'_>) -> bool {
    value.ty().address_space() == Some(space::CONSTANT)
}

/// Redoes an instruction on generic pointers, between casts. Each cast into the constant space then meets
/// one out of it, and the optimiser removes both.
fn use_generic_pointers(old: Value<'_>) {
    if !old.operands().into_iter().any(is_constant_pointer) || old.is(Opcode::AddrSpaceCast) {
        return;
    }
    let (builder, ptr) = (Builder::before(old), old.context().ptr());
    let generic = |index: usize| match old.operand(index) {
        pointer if is_constant_pointer(pointer) => builder.pointer_cast(pointer, ptr),
        other => other,
    };
    let new = match old.opcode() {
        Some(Opcode::GetElementPtr) => {
            builder.gep_with(old.source_element_type(), generic(0), &old.operands()[1..], old.gep_flags())
        }
        Some(Opcode::Select) => builder.select(generic(0), generic(1), generic(2)),
        Some(Opcode::Phi) => {
            let phi = builder.phi(ptr);
            for (index, (_, block)) in old.incoming().into_iter().enumerate() {
                // A block that is listed twice must bring the same value.
                let earlier = phi.incoming().into_iter().find(|&(_, earlier)| earlier == block);
                builder.position_before(block.terminator().expect("a predecessor has a terminator"));
                phi.add_incoming(earlier.map_or_else(|| generic(index), |(value, _)| value), block);
            }
            builder.position_at_start(old.block());
            phi
        }
        Some(Opcode::Load | Opcode::PtrToInt | Opcode::ICmp) => {
            return (0..old.operand_count()).for_each(|index| old.set_operand(index, generic(index)));
        }
        Some(Opcode::Call) if is_copy(old) => {
            // Constant memory cannot overlap what is written.
            let [to, (_, alignment)] = ends_of_copy(old);
            builder.memcpy(to, (generic(1), alignment), old.operand(2));
            return old.erase();
        }
        _ => return,
    };
    old.replace_with(builder.pointer_cast(new, old.ty()));
}
