//! Adds the stops that the source does not have. A gang may always let others run first.

use crate::analysis::linear::Linear;
use crate::analysis::loops::{Loop, Nest};
use crate::analysis::shapes::Shapes;
use crate::ir::{Block, Builder, Function, Op, Space, Stop, Type, Value};

pub fn run(function: &mut Function, nest: &Nest, whole_block: &Shapes, hopeful: &Shapes) {
    for (index, own) in nest.loops.iter().enumerate() {
        if nest.is_innermost(index)
            && strides_by_grid(function, own, whole_block)
            && streams(function, own, whole_block, hopeful)
        {
            stop_at_start(function, own.header);
        }
    }
}

/// Alone, a gang would touch one cache line of each stretch that the whole grid covers.
fn strides_by_grid(function: &Function, own: &Loop, whole_block: &Shapes) -> bool {
    let next = &function[own.latch].terminator.edges()[0].arguments;
    function[own.header].parameters.iter().zip(next).any(|(&counter, &next)| {
        let mut step = Linear::of(function, next, |value| !whole_block[value].is_uniform()).terms;
        step.remove(&counter) == Some(1) && step.keys().any(|&term| comes_from_grid(function, term, 0))
    })
}

fn comes_from_grid(function: &Function, value: Value, depth: u32) -> bool {
    let instruction = &function[value];
    matches!(instruction.op, Op::GridDim(_))
        || depth < 6
            && instruction.op.is_pure()
            && instruction.operands.iter().any(|&operand| comes_from_grid(function, operand, depth + 1))
}

/// Neighbouring gangs touch neighbouring global memory, and nothing else stops them.
fn streams(function: &Function, own: &Loop, whole_block: &Shapes, hopeful: &Shapes) -> bool {
    let body = || own.blocks.iter().flat_map(|&block| &function[block].body).map(|&value| &function[value]);
    body().all(|instruction| !matches!(instruction.op, Op::Stop(_)))
        && body().any(|instruction| {
            instruction.op.access().is_some_and(|access| access.space == Space::Global && access.scale == 0)
                && hopeful[instruction.operands[0]].regular().is_some()
                && !whole_block[instruction.operands[0]].is_uniform()
        })
}

/// At the loop's start rather than its end, so that its body belongs to one region only.
fn stop_at_start(function: &mut Function, header: Block) {
    Builder::new(function, header).push(Op::Stop(Stop::Yield), Type::Void, &[]);
    function[header].body.rotate_right(1);
}
