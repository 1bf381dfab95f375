//! Plans a region's hopeful version, which takes every assumption for granted.
//!
//! That version tests a block's assumptions before the block has any effect. If one fails, the gang
//! carries on at the start of the same block in the careful version, until the region ends.

use std::collections::{BTreeMap, BTreeSet};

use crate::Gang;
use crate::Slot;
use crate::analysis::cfg::Cfg;
use crate::analysis::liveness::live_in;
use crate::analysis::shape::Shape;
use crate::analysis::shapes::{Shapes, View};
use crate::ir::{Block, Function, Op, Value};

pub struct Speculation {
    pub shapes: Shapes,
    /// The blocks that test assumptions.
    pub exits: BTreeMap<Block, Exit>,
}

pub struct Exit {
    /// The instructions that run before the test, and have no effect.
    pub early: BTreeSet<Value>,
    /// What the careful version needs to take over, with the block's parameters.
    pub live: Vec<Value>,
}

/// Splits blocks so that each assumption can be tested at the start of one.
pub fn run(function: &mut Function, gang: Gang, slots: &[Slot]) -> Option<Speculation> {
    let hoped: Vec<Shape> = slots.iter().map(|slot| slot.hoped.clone()).collect();
    let shapes = Shapes::of_gang(function, gang, View::Hopeful, &hoped);
    let assumes = |function: &Function, value: Value| match function[value].op {
        Op::Restore(slot) => slots[slot].hoped != slots[slot].shape,
        Op::Present { changed } => changed,
        _ => shapes.assumptions.contains_key(&value) && shapes[value] != Shape::Varying,
    };
    let mut tested = Vec::new();
    let mut pending = Cfg::new(function).order;
    while let Some(block) = pending.pop() {
        let (mut early, mut late) = (BTreeSet::new(), BTreeSet::new());
        for (position, value) in function[block].body.clone().into_iter().enumerate() {
            let instruction = &function[value];
            let ready = match instruction.op {
                Op::Restore(slot) => !late.iter().any(|&other: &Value| function[other].op == Op::Save(slot)),
                Op::Present { changed } => {
                    !changed || !late.iter().any(|&other: &Value| matches!(function[other].op, Op::Wait(_)))
                }
                op => op.is_pure() && !instruction.operands.iter().any(|operand| late.contains(operand)),
            };
            if !ready && assumes(function, value) {
                pending.push(function.split(block, position));
                break;
            }
            if ready && shapes[value] != Shape::Varying { &mut early } else { &mut late }.insert(value);
        }
        if early.iter().any(|&value| assumes(function, value)) {
            tested.push((block, early));
        }
    }
    let live = live_in(function, &Cfg::new(function));
    let exit = |(block, early): (Block, BTreeSet<Value>)| {
        (
            block,
            Exit {
                early,
                live: live[block.index()].iter().chain(&function[block].parameters).copied().collect(),
            },
        )
    };
    (!tested.is_empty()).then(|| Speculation { exits: tested.into_iter().map(exit).collect(), shapes })
}
