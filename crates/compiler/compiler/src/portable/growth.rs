//! How large inlining makes each function. Calls that nest can double the size at every level.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Module, Value};

/// Each function's count of instructions after inlining. Callees come first, and `is_inlined` decides on
/// each, given its own count.
pub fn inlined_sizes<'c>(
    module: &Module<'c>,
    mut is_inlined: impl FnMut(Value<'c>, u64) -> bool,
) -> Vec<(Value<'c>, u64)> {
    let mut cost_of_call: HashMap<Value<'c>, u64> = HashMap::new();
    let measure = |function: Value<'c>| {
        let cost = |step: Value<'c>| step.called_function().and_then(|callee| cost_of_call.get(&callee));
        let costs = function.instructions().into_iter().map(|step| cost(step).copied().unwrap_or(1));
        let size = costs.fold(0, u64::saturating_add);
        if is_inlined(function, size) {
            cost_of_call.insert(function, size);
        }
        (function, size)
    };
    callees_first(module).into_iter().map(measure).collect()
}

fn callees_first<'c>(module: &Module<'c>) -> Vec<Value<'c>> {
    let callees = |function: Value<'c>| -> Vec<Value<'c>> {
        let called = function.instructions().into_iter().filter_map(Value::called_function);
        called.filter(|callee| !callee.is_declaration()).collect()
    };
    let (mut finished, mut seen) = (Vec::new(), HashSet::new());
    let mut path = vec![(None, module.defined_functions())];
    while let Some((function, unvisited)) = path.last_mut() {
        match unvisited.pop() {
            Some(next) if seen.insert(next) => path.push((Some(next), callees(next))),
            Some(_) => {}
            None => {
                finished.extend(*function);
                path.pop();
            }
        }
    }
    finished
}
