//! Turns a load from one of two regular places into a load on each side of a branch. LLVM merges such loads by
//! choosing between their addresses, and the result would be a gather.

use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Block, Builder, Edge, Function, Op, Terminator, Value};

const MAX_DEPTH: u32 = 6;
/// Each adds two branches, which take longer to compile than a gather.
const MOST_LOADS: usize = 32;

/// Returns whether it has changed anything.
pub fn run(function: &mut Function, hopeful: &Shapes) -> bool {
    let mut found = Vec::new();
    for block in function.blocks() {
        for (position, &load) in function[block].body.iter().enumerate() {
            if matches!(function[load].op, Op::Load(access) if !access.volatile)
                && let Some(Some(choice)) = choice_in(function, hopeful, function[load].operands[0], 0)
            {
                found.push((block, position, choice));
            }
        }
    }
    if found.len() > MOST_LOADS {
        return false;
    }
    found
        .iter()
        .rev()
        .for_each(|&(block, position, choice)| split(function, hopeful, block, position, choice));
    !found.is_empty()
}

/// The one choice without which `value` would be regular. `Some(None)` if it is so already.
fn choice_in(function: &Function, hopeful: &Shapes, value: Value, depth: u32) -> Option<Option<Value>> {
    let is_regular = |value: &Value| hopeful[*value].regular().is_some();
    let operands = &function[value].operands;
    let is_scaled = || function.as_constant(operands[1]).is_some();
    let keeps_shapes = match function[value].op {
        _ if is_regular(&value) => return Some(None),
        Op::Select => {
            return (!is_regular(&operands[0]) && operands[1..].iter().all(is_regular))
                .then_some(Some(value));
        }
        Op::Cast(_) | Op::Binary(Binary::Add | Binary::Sub, _) => true,
        Op::Binary(Binary::Mul | Binary::Shl, _) => is_scaled(),
        _ => false,
    };
    (keeps_shapes && depth < MAX_DEPTH).then_some(())?;
    let choices = operands.iter().map(|&operand| choice_in(function, hopeful, operand, depth + 1));
    match choices.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect::<Vec<_>>()[..] {
        [only] => Some(Some(only)),
        _ => None,
    }
}

fn split(function: &mut Function, hopeful: &Shapes, block: Block, position: usize, choice: Value) {
    let join = function.split(block, position);
    let (load, choices) = (function[join].body[0], function[choice].operands.clone());
    let original = function[load].clone();
    let sides = [choices[1], choices[2]].map(|chosen| {
        let side = function.add_block();
        let mut build = Builder { function, block: side, location: original.location };
        let address = with_choice(&mut build, hopeful, original.operands[0], choice, chosen);
        let loaded = build.push(original.op, original.ty, &[address, original.operands[1]]);
        function[side].terminator = Terminator::Jump(Edge { target: join, arguments: vec![loaded] });
        Edge::to(side)
    });
    function[block].terminator = Terminator::Branch(choices[0], sides);
    let loaded = function.add_parameter(join, original.ty);
    (function[load].op, function[load].operands) = (Op::Copy, vec![loaded]);
}

fn with_choice(build: &mut Builder, hopeful: &Shapes, value: Value, choice: Value, chosen: Value) -> Value {
    if value == choice || hopeful[value].regular().is_some() {
        return if value == choice { chosen } else { value };
    }
    let step = build.function[value].clone();
    let operands: Vec<_> =
        step.operands.iter().map(|&own| with_choice(build, hopeful, own, choice, chosen)).collect();
    build.push(step.op, step.ty, &operands)
}
