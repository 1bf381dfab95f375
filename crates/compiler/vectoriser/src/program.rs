//! What the vectoriser returns.

use std::collections::HashMap;

use crate::Gang;
use crate::PrivateArray;
use crate::analysis::cfg::Cfg;
use crate::analysis::shape::Shape;
use crate::analysis::shapes::{Shapes, View};
use crate::analysis::shared_words::Words;
use crate::ir::{Block, Builder, Function, Meeting, Op, Stop, Type, Value};
use crate::passes::idle_gangs;
use crate::passes::speculate::{self, Speculation};

/// Past this many instructions, a region's second version costs more to compile than it is worth.
const MAX_SPECULATED: usize = 800;
const MAX_SPECULATED_WITH_LOOP: usize = 3000;

pub struct Program {
    pub gang: Gang,
    /// Every gang starts in the first.
    pub regions: Vec<Region>,
    pub slots: Vec<Slot>,
    /// The sizes are a gang's.
    pub private_arrays: Vec<PrivateArray>,
    /// All gangs go through the same regions in the same order.
    pub in_step: bool,
    /// The grid's blocks should run with `y` changing fastest.
    pub by_columns: bool,
    pub sites: Vec<Site>,
}

/// A meeting at which a gang may have to call the runtime.
#[derive(Debug)]
pub struct Site {
    pub kind: Meeting,
    pub location: u32,
    /// Even in a gang that is whole, its lanes may have to wait for others of the gang.
    pub may_block: bool,
    /// The code can carry on from here with any subset of the gang's lanes.
    pub forks: bool,
    /// In program order, that of each enclosing loop, the outermost first, and then its own.
    pub places: Vec<u32>,
}

impl Program {
    /// How many of a block's `gangs`, from the first, must run `region` if all go in step.
    pub fn busy_gangs(&self, region: &Region, gangs: usize) -> usize {
        idle_gangs::count_busy(&region.function, self.gang, &self.slots, gangs)
    }
}

impl Site {
    pub(crate) fn new(kind: Meeting, location: u32) -> Self {
        Self { kind, location, may_block: false, forks: false, places: Vec::new() }
    }
}

/// The stop that a region follows.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub stop: Stop,
    pub location: u32,
}

pub struct Region {
    pub function: Function,
    pub after: Option<Start>,
    /// The careful view.
    pub shapes: Shapes,
    pub speculation: Option<Speculation>,
    /// If there are any, each gang that has work here runs its own.
    pub copies: Vec<Region>,
    /// By access. If any region has some, they are the kernel's only accesses to shared memory.
    pub words: HashMap<Value, Words>,
}

/// A value that is kept from one region to another.
pub struct Slot {
    pub ty: Type,
    pub shape: Shape,
    /// The shape that hopeful code tests for when it restores the value.
    pub hoped: Shape,
    /// One copy serves the whole block. Each gang must see what it held when the region began.
    pub whole_block: bool,
}

impl Slot {
    pub(crate) fn new(ty: Type, careful: &Shape, hopeful: &Shape, whole_block: bool) -> Self {
        let shape = if *careful == Shape::Free { Shape::UNIFORM } else { careful.clone() };
        let hoped = match &shape {
            Shape::Varying if ty == Type::BOOL && hopeful.is_uniform() => Shape::UNIFORM,
            Shape::Regular(regular) => Shape::Regular(regular.taken_for_granted()),
            _ => Shape::Varying,
        };
        Self { ty, shape, hoped, whole_block }
    }
}

impl Region {
    /// Whether `block` is all of a loop that goes through memory, and in which no lane differs from another.
    pub fn is_scalar_loop(&self, block: Block) -> bool {
        let (function, own) = (&self.function, &self.function[block]);
        let leads_back =
            |next: Block| function[next].body.is_empty() && function[next].successors().eq([block]);
        let is_scalar = |&value: &Value| {
            let instruction = &function[value];
            (instruction.op.is_removable() || matches!(instruction.op, Op::Store(_)))
                && instruction.operands.iter().all(|&operand| self.shapes[operand].is_uniform())
        };
        own.successors().any(|next| next == block || leads_back(next))
            && own.body.iter().all(is_scalar)
            && own.body.iter().any(|&value| function[value].op.access().is_some())
    }

    pub(crate) fn new(mut function: Function, after: Option<Start>, gang: Gang, slots: &[Slot]) -> Self {
        if function.body().any(|value| matches!(function[value].op, Op::Present { .. })) {
            // The gang may have forked in an earlier region.
            Builder::new(&mut function, Block::ENTRY).push(Op::Present { changed: true }, Type::BOOL, &[]);
            function[Block::ENTRY].body.rotate_right(1);
        }
        let cfg = Cfg::new(&function);
        let loops = cfg
            .order
            .iter()
            .any(|&block| function[block].successors().any(|next| cfg.is_back_edge(block, next)));
        let affordable =
            function.body().count() <= if loops { MAX_SPECULATED_WITH_LOOP } else { MAX_SPECULATED };
        let speculation = affordable.then(|| speculate::run(&mut function, gang, slots)).flatten();
        let kept: Vec<Shape> = slots.iter().map(|slot| slot.shape.clone()).collect();
        let shapes = Shapes::of_gang(&function, gang, View::Careful, &kept);
        Self { function, after, shapes, speculation, copies: Vec::new(), words: HashMap::new() }
    }
}

impl std::fmt::Display for Program {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(out, "{:?}, in step: {}", self.gang, self.in_step)?;
        self.sites.iter().try_for_each(|site| writeln!(out, "{site:?}"))?;
        for (index, region) in self.regions.iter().enumerate() {
            writeln!(out, "region {index}, after {:?}, in {} copies", region.after, region.copies.len())?;
            region.function.print(out, |value| match &region.speculation {
                Some(hopeful) if hopeful.shapes[value] != region.shapes[value] => {
                    format!("{}; hopefully {}", region.shapes[value], hopeful.shapes[value])
                }
                _ => region.shapes[value].to_string(),
            })?;
        }
        Ok(())
    }
}
