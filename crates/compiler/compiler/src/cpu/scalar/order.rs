//! Gives atomic and `volatile` accesses one order on every processor: a load acquires, a store releases and
//! an update is a full fence. GPU code often omits fences that a GPU's in-order issue makes needless.
//! The vector path keeps the same rule.

use rosehip_isa::MemoryOrder;
use rosehip_llvm::{Builder, Opcode, Ordering, Value};

use crate::cpu::effects::{Effects, underlying_object};
use crate::portable::{Scope, space};

/// This follows the checker's instrumentation, which must see only the program's own fences.
pub fn order_accesses(functions: &[Value<'_>], order: MemoryOrder) {
    use Ordering::*;
    if order == MemoryOrder::Total {
        return;
    }
    for step in functions.iter().flat_map(|function| function.instructions()).filter(|&step| is_seen(step)) {
        let (before, after) = match step.opcode() {
            Some(Opcode::Load) => (None, Some(Acquire)),
            // Vector code's loads are plain ones, which may pass even a sequentially consistent store.
            Some(Opcode::Store) if step.ordering() != SequentiallyConsistent => (Some(Release), None),
            _ => (Some(Release), Some(SequentiallyConsistent)),
        };
        for (ordering, place) in [(before, Some(step)), (after, step.next())] {
            if let (Some(ordering), Some(place)) = (ordering, place) {
                Builder::before(place).fence(ordering, Scope::System.id(step.context()));
            }
        }
    }
}

/// Whether another core may be watching. A block, with its shared memory, stays on one.
fn is_seen(step: Value<'_>) -> bool {
    let Some(pointer) = step.accessed_pointer() else {
        let is_intrinsic = step.called_function().is_some_and(Value::is_intrinsic);
        return is_intrinsic && Effects::of_instruction(step).contains(Effects::READS);
    };
    let object = underlying_object(pointer);
    let is_own = object.is(Opcode::Alloca) || object.ty().address_space() == Some(space::SHARED);
    !is_own && (step.is_volatile() || step.ordering() != Ordering::NotAtomic)
}
