//! The SPMD vectoriser: a thread's code in, a block's vector code out.
//!
//! Threads run in gangs, one to a SIMD lane. [`vectorise`] returns a gang's code, cut into regions at
//! barriers, with the shape of every value; the caller turns that into instructions.

#![forbid(unsafe_code)]

mod analysis;
pub mod ir;
mod passes;

pub use analysis::cfg::reverse_postorder;
use analysis::loops::Nest;
pub use analysis::records::{Record, find as find_records};
pub use analysis::shape::{Gang, Regular, Shape};
pub use analysis::shapes::Shapes;
use analysis::shapes::View;
pub use analysis::transfer::Assumption;
use analysis::width;
use ir::{Block, Builder, Function, Op, Stop, Type, Value};
use passes::clean;
pub use passes::speculate::{Exit, Speculation};

/// A mask must fit in a general register.
const MAX_LANES: usize = 64;
/// Past this many instructions, a region's second version costs more to compile than it is worth.
const MAX_SPECULATED: usize = 6000;

/// One thread's code, with one returning block. Each loop has one back edge, and at most one exit block,
/// which nothing else enters.
#[derive(Clone, Default)]
pub struct Kernel {
    pub function: Function,
    pub private_arrays: Vec<PrivateArray>,
}

#[derive(Clone, Copy, Debug)]
pub struct PrivateArray {
    pub bytes: u64,
    pub alignment: u32,
}

pub struct Target {
    /// `None` if the code must serve any block.
    pub block: Option<[u32; 3]>,
    pub warp_size: usize,
    /// How many 32-bit lanes a vector register has.
    pub register_lanes: usize,
    pub registers: usize,
    /// Overrides the choice of width, where the kernel leaves one.
    pub lanes: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    ControlFlow,
}

pub struct Program {
    pub gang: Gang,
    /// Every gang starts in the first.
    pub regions: Vec<Region>,
    pub slots: Vec<Slot>,
    /// The sizes are a gang's.
    pub private_arrays: Vec<PrivateArray>,
    /// All gangs go through the same regions in the same order.
    pub in_step: bool,
}

pub struct Region {
    pub function: Function,
    /// The stop that it follows.
    pub after: Option<Stop>,
    /// The careful view.
    pub shapes: Shapes,
    pub speculation: Option<Speculation>,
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

pub fn vectorise(mut kernel: Kernel, target: &Target) -> Result<Program, Unsupported> {
    clean::values(&mut kernel.function);
    passes::latches::run(&mut kernel.function);
    let nest = Nest::new(&kernel.function)?;
    let gang = gang_of(choose_lanes(&kernel, &nest, target), target);
    let entry_mask = assign_lanes(&mut kernel, &nest, gang, target);
    let hopeful = Shapes::of_thread(&kernel.function, &nest, gang, View::Hopeful);
    let unrolled = passes::row_walks::run(&mut kernel.function, &nest, &hopeful);
    let nest = if unrolled { Nest::new(&kernel.function)? } else { nest };
    simplify_accesses(&mut kernel.function, &nest, gang);
    let Kernel { mut function, private_arrays, .. } = kernel;
    let function = &mut function;

    let view = |function: &Function, view: View| Shapes::of_thread(function, &nest, gang, view);
    let (careful, hopeful) = (view(function, View::Careful), view(function, View::Hopeful));
    let whole_block = Shapes::of_thread(function, &nest, Gang { lanes: 1, row_lanes: 1 }, View::WholeBlock);
    passes::yields::run(function, &nest, &whole_block, &hopeful);
    let tiled = target.block.is_some_and(|[_, y, z]| y * z > 1);
    passes::prefetch::run(function, &nest, &careful, &hopeful, tiled);
    passes::addresses::run(function, &careful, &hopeful);
    let in_step = stops_in_step(function, &whole_block);
    passes::linearise::run(function, &nest, &careful.divergence, function[entry_mask].operands[0]);
    function[entry_mask].op = Op::Copy;
    clean::everything(function);

    let [careful, hopeful] =
        [View::Careful, View::Hopeful].map(|view| Shapes::of_gang(function, gang, view, &[]));
    let cut = passes::regions::run(function, &hopeful);
    let slot = |&value: &Value| {
        let whole_block = in_step && whole_block[value].is_uniform() && careful[value].is_uniform();
        Slot::new(function[value].ty, &careful[value], &hopeful[value], whole_block)
    };
    let slots: Vec<Slot> = cut.slots.iter().map(slot).collect();
    let regions =
        cut.regions.into_iter().map(|(function, after)| Region::new(function, after, gang, &slots)).collect();
    Ok(Program { gang, regions, slots, private_arrays, in_step })
}

/// Gives the kernel its lanes, and returns an instruction whose operand is the mask of the block's
/// threads. The instruction keeps the mask alive until there are masks to use it in.
fn assign_lanes(kernel: &mut Kernel, nest: &Nest, gang: Gang, target: &Target) -> Value {
    let function = &mut kernel.function;
    let mask = passes::coordinates::run(function, gang, target.block);
    let holder = Builder::new(function, Block::ENTRY).push(Op::Vote, Type::Void, &[mask]);
    passes::private_arrays::run(function, &mut kernel.private_arrays, gang.lanes);
    passes::close_loops::run(function, nest);
    holder
}

fn simplify_accesses(function: &mut Function, nest: &Nest, gang: Gang) {
    let [careful, hopeful] =
        [View::Careful, View::Hopeful].map(|view| Shapes::of_thread(function, nest, gang, view));
    passes::widen::run(function, &careful, &hopeful, gang);
    passes::narrow_products::run(function, &careful);
    clean::copies(function);
    clean::values(function);
    passes::close_loops::run(function, nest);
    passes::narrow_fields::run(function, &Shapes::of_thread(function, nest, gang, View::Careful), gang);
}

fn choose_lanes(kernel: &Kernel, nest: &Nest, target: &Target) -> usize {
    if width::needs_whole_warps(&kernel.function) {
        return target.warp_size;
    }
    let threads = target.block.map_or(usize::MAX, |block| block.iter().product::<u32>() as usize);
    let fit = |lanes: usize| lanes.min(threads).min(MAX_LANES).next_power_of_two();
    let usual = fit((4 * target.register_lanes).min(32));
    let (mut trial, gang) = (kernel.clone(), gang_of(usual, target));
    assign_lanes(&mut trial, nest, gang, target);
    let shapes = Shapes::of_thread(&trial.function, nest, gang, View::Hopeful);
    if width::lanes_may_wait_for_each_other(&trial.function, nest, &shapes) {
        return 1;
    }
    let fastest = match width::fastest(&trial.function, nest, &shapes, target, usual) {
        wider if wider > usual && !threads.is_multiple_of(wider) => usual,
        lanes => lanes,
    };
    let narrowest = if width::may_rely_on_lock_step(&kernel.function, nest) { target.warp_size } else { 1 };
    fit(target.lanes.unwrap_or(fastest).max(narrowest))
}

fn gang_of(lanes: usize, target: &Target) -> Gang {
    const SHORTEST_ROW: usize = 4;
    let row = target.block.filter(|[_, y, z]| y * z > 1).map(|[x, ..]| x as usize);
    let row = row.filter(|&row| row.is_power_of_two() && row >= SHORTEST_ROW);
    Gang { lanes, row_lanes: row.unwrap_or(lanes).min(lanes) }
}

/// Every stop is a barrier that the whole block reaches together.
fn stops_in_step(function: &Function, whole_block: &Shapes) -> bool {
    function.blocks().all(|block| {
        function[block].body.iter().all(|&value| match function[value].op {
            Op::Stop(stop) => stop == Stop::Barrier && !whole_block.divergence.apart.contains(&block),
            _ => true,
        })
    })
}

impl Slot {
    fn new(ty: Type, careful: &Shape, hopeful: &Shape, whole_block: bool) -> Self {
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
    fn new(mut function: Function, after: Option<Stop>, gang: Gang, slots: &[Slot]) -> Self {
        let affordable = function.body().count() <= MAX_SPECULATED;
        let speculation = affordable.then(|| passes::speculate::run(&mut function, gang, slots)).flatten();
        let kept: Vec<Shape> = slots.iter().map(|slot| slot.shape.clone()).collect();
        let shapes = Shapes::of_gang(&function, gang, View::Careful, &kept);
        Self { function, after, shapes, speculation }
    }
}

impl std::fmt::Display for Program {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(out, "{:?}, in step: {}", self.gang, self.in_step)?;
        for (index, region) in self.regions.iter().enumerate() {
            writeln!(out, "region {index}, after {:?}", region.after)?;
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
