//! clang's NVPTX target drops the scope of an atomic builtin. Our headers therefore state it beside each one.

use rosehip_llvm::{Module, Value};

use crate::portable::Scope;

/// Its argument is the scope of every atomic access and fence in the function that calls it.
const MARKER: &str = "__rosehip_atomic_scope";

pub fn apply(module: &Module<'_>) {
    for marker in module.function(MARKER).map(Value::calls).unwrap_or_default() {
        // HIP's numbers, which count from 1.
        let scope =
            marker.operand(0).as_u64().and_then(|number| Scope::ALL.get((number as usize).wrapping_sub(1)));
        let scope = scope.unwrap_or(&Scope::System).id(module.context());
        let atomics = marker.function().instructions().into_iter().filter(|step| step.sync_scope().is_some());
        atomics.for_each(|atomic| atomic.set_sync_scope(scope));
        marker.erase();
    }
}
