//! Which blocks should run one after another, to find their data in the cache.

use super::loops::Nest;
use super::shapes::Shapes;
use crate::ir::{Function, Op, Space, Value};

/// Whether the vectors that a loop loads are the same for a whole column of the grid, as where `blockIdx.y` picks a
/// sample and each thread goes through its own weights.
pub fn favours_columns(function: &Function, nest: &Nest, shapes: &Shapes) -> bool {
    let in_loops = nest.order.iter().filter(|&&block| nest.innermost(block).is_some());
    let address = |&value: &Value| match function[value].op {
        Op::Load(access) if access.space == Space::Global => Some(&function[value].operands),
        _ => None,
    };
    let is_vector = |parts: &&Vec<Value>| {
        parts.iter().any(|&part| shapes[part].regular().is_none_or(|own| own.has_offsets()))
    };
    let loads: Vec<_> =
        in_loops.flat_map(|&block| &function[block].body).filter_map(address).filter(is_vector).collect();
    let follows = |axis: usize| {
        let reached = computed_from(function, nest, Op::BlockIdx(axis));
        loads.iter().any(|parts| parts.iter().any(|part| reached[part.index()]))
    };
    !loads.is_empty() && follows(0) && !follows(1)
}

/// By value. What only a loop's later iterations bring is missed, which can only cost time.
fn computed_from(function: &Function, nest: &Nest, source: Op) -> Vec<bool> {
    let mut reached: Vec<bool> = function.values().map(|value| function[value].op == source).collect();
    for &block in &nest.order {
        for &value in &function[block].body {
            reached[value.index()] = function[value].operands.iter().any(|operand| reached[operand.index()]);
        }
        for edge in function[block].terminator.edges() {
            for (parameter, argument) in function[edge.target].parameters.iter().zip(&edge.arguments) {
                reached[parameter.index()] |= reached[argument.index()];
            }
        }
    }
    reached
}
