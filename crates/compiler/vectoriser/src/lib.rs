//! The SPMD vectoriser: a thread's code in, a block's vector code out.
//!
//! Threads run in gangs, one to a SIMD lane. [`vectorise`] returns a gang's code, cut into regions at
//! barriers, with the shape of every value; the caller turns that into instructions.

#![forbid(unsafe_code)]

mod analysis;
mod gang;
pub mod ir;
mod passes;
mod program;
mod width;

pub use analysis::bound::upper_bound;
pub use analysis::cfg::reverse_postorder;
pub use analysis::groups::likely_group;
pub use analysis::linear::Linear;
use analysis::loops::Nest;
pub use analysis::records::{Record, find as find_records};
pub use analysis::shape::{Regular, Shape};
pub use analysis::shapes::Shapes;
use analysis::shapes::View;
pub use analysis::shared_words::Words;
pub use analysis::transfer::Assumption;
pub use gang::{Arithmetic, Gang, Tile};
use ir::{Function, Op, Phase, Stop, Value};
use passes::clean;
pub use passes::speculate::{Exit, Speculation};
pub use program::{Program, Region, Site, Slot, Start};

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
    pub freedom: Freedom,
    pub warp_size: usize,
    /// How many 32-bit lanes a vector register has.
    pub register_lanes: usize,
    pub registers: usize,
    /// Loads, stores and gathers can leave out lanes.
    pub has_masks: bool,
    /// Overrides the choice of width, where the kernel leaves one.
    pub lanes: Option<usize>,
    /// Checks the code after each pass, and panics if it is malformed.
    pub verifies: bool,
}

/// Which threads the caller lets share a gang. The kernel's own code may allow less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Freedom {
    Linear,
    /// Any of a block's, as long as they run in their linear order.
    InOrder,
    AnyOrder,
    /// Also those of neighbouring blocks.
    AcrossBlocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    ControlFlow,
}

impl Target {
    fn check(&self, function: &Function, phase: Phase, pass: &str) {
        if self.verifies
            && let Err(fault) = function.verify(phase)
        {
            let mut text = String::new();
            _ = function.print(&mut text, |_| String::new());
            panic!("after {pass}: {fault}\n{text}");
        }
    }
}

pub fn vectorise(mut kernel: Kernel, target: &Target) -> Result<Program, Unsupported> {
    clean::values(&mut kernel.function);
    passes::field_stores::run(&mut kernel.function);
    passes::latches::run(&mut kernel.function);
    let nest = Nest::new(&kernel.function)?;
    target.check(&kernel.function, Phase::Thread, "import");

    let gang = width::choose(&kernel, &nest, target, target.freedom);
    if gang.tile.is_none() {
        return for_gang(kernel, nest, gang, target);
    }
    let program = for_gang(kernel.clone(), Nest::new(&kernel.function)?, gang, target)?;
    if program.sites.is_empty() {
        return Ok(program);
    }
    // The runtime, which sites call, knows threads only in their linear order.
    let gang = width::choose(&kernel, &nest, target, Freedom::Linear);
    for_gang(kernel, nest, gang, target)
}

fn for_gang(mut kernel: Kernel, nest: Nest, gang: Gang, target: &Target) -> Result<Program, Unsupported> {
    assign_lanes(&mut kernel, &nest, gang, target);
    let Kernel { mut function, private_arrays } = kernel;
    let function = &mut function;

    let nest = reshape(function, nest, gang, target)?;
    simplify_accesses(function, &nest, gang, target);
    let plan = passes::meetings::run(function, &nest, gang);
    target.check(function, Phase::Thread, "meetings");
    let nest = if plan.forks() { Nest::new(function)? } else { nest };

    let occupied = passes::coordinates::occupied_lanes(function, gang, target.block);
    let [careful, hopeful] =
        [View::Careful, View::Hopeful].map(|view| Shapes::of_thread(function, &nest, gang, view));
    let whole_block = Shapes::of_thread(function, &nest, Gang::LONE, View::WholeBlock);
    let is_self_contained = |value: Value| !matches!(function[value].op, Op::Call { .. } | Op::Probe(_));
    let by_columns = plan.sites.is_empty()
        && gang.blocks() == 1
        && function.body().all(is_self_contained)
        && analysis::block_order::favours_columns(function, &nest, &hopeful);
    passes::yields::run(function, &nest, &whole_block, &hopeful);
    target.check(function, Phase::Thread, "yields");
    let has_rows = target.block.is_some_and(|[_, y, z]| y * z > 1);
    passes::prefetch::run(function, &nest, &careful, &hopeful, has_rows);
    target.check(function, Phase::Thread, "prefetch");
    passes::addresses::run(function, &careful, &hopeful);
    target.check(function, Phase::Thread, "addresses");
    let in_step = plan.sites.is_empty() && stops_in_step(function, &whole_block);
    let shareable =
        in_step.then(|| Shapes::of_thread(function, &nest, Gang::LONE, View::WholeBlockWithoutMemory));
    passes::linearise::run(function, &nest, &careful.divergence, &plan, occupied);
    clean::everything(function);
    clean::repeats(function);
    target.check(function, Phase::Gang, "linearise");
    passes::store_backs::run(function, &Shapes::of_gang(function, gang, View::Careful, &[]), gang);
    target.check(function, Phase::Gang, "store_backs");

    let (regions, slots) = cut(function, gang, shareable.as_ref());
    regions.iter().for_each(|region| target.check(&region.function, Phase::Region, "regions"));
    let mut program =
        Program { gang, regions, slots, private_arrays, in_step, by_columns, sites: plan.sites };
    if let Some(block) = target.block.filter(|_| in_step && gang.lanes > 1) {
        passes::own_copies::run(&mut program, gang.count_in(block), target.register_lanes);
        let copies = program.regions.iter().flat_map(|region| &region.copies);
        copies.for_each(|copy| target.check(&copy.function, Phase::Region, "own_copies"));
    }
    Ok(program)
}

/// The passes that add branches.
fn reshape(
    function: &mut Function,
    mut nest: Nest,
    gang: Gang,
    target: &Target,
) -> Result<Nest, Unsupported> {
    let mut hopeful = Shapes::of_thread(function, &nest, gang, View::Hopeful);
    if passes::uniform_exits::run(function, &nest, &hopeful) | passes::either_place::run(function, &hopeful) {
        target.check(function, Phase::Thread, "uniform_exits or either_place");
        nest = Nest::new(function)?;
        hopeful = Shapes::of_thread(function, &nest, gang, View::Hopeful);
    }
    let unrolled = passes::row_walks::run(function, &nest, &hopeful);
    target.check(function, Phase::Thread, "row_walks");
    if unrolled { Nest::new(function) } else { Ok(nest) }
}

fn assign_lanes(kernel: &mut Kernel, nest: &Nest, gang: Gang, target: &Target) {
    passes::coordinates::run(&mut kernel.function, gang, target.block);
    target.check(&kernel.function, Phase::Thread, "coordinates");
    passes::private_arrays::run(&mut kernel.function, &mut kernel.private_arrays, gang.lanes);
    target.check(&kernel.function, Phase::Thread, "private_arrays");
    passes::close_loops::run(&mut kernel.function, nest);
    target.check(&kernel.function, Phase::Thread, "close_loops");
}

fn simplify_accesses(function: &mut Function, nest: &Nest, gang: Gang, target: &Target) {
    let [careful, hopeful] =
        [View::Careful, View::Hopeful].map(|view| Shapes::of_thread(function, nest, gang, view));
    passes::widen::run(function, &careful, &hopeful, gang);
    target.check(function, Phase::Thread, "widen");
    passes::narrow_products::run(function, &careful);
    target.check(function, Phase::Thread, "narrow_products");
    clean::copies(function);
    clean::values(function);
    passes::close_loops::run(function, nest);
    let careful = Shapes::of_thread(function, nest, gang, View::Careful);
    passes::private_parts::run(function, &careful, gang);
    target.check(function, Phase::Thread, "private_parts");
    passes::narrow_fields::run(function, &careful, gang);
    target.check(function, Phase::Thread, "narrow_fields");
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

/// `whole_block` is given if the gangs go in step, and so can share slots.
fn cut(function: &mut Function, gang: Gang, whole_block: Option<&Shapes>) -> (Vec<Region>, Vec<Slot>) {
    let [careful, hopeful] =
        [View::Careful, View::Hopeful].map(|view| Shapes::of_gang(function, gang, view, &[]));
    passes::late_loads::run(function, &hopeful, gang);
    let cut = passes::regions::run(function, &hopeful);
    let slot = |&value: &Value| {
        let shared =
            whole_block.is_some_and(|shapes| shapes[value].is_uniform()) && careful[value].is_uniform();
        Slot::new(function[value].ty, &careful[value], &hopeful[value], shared)
    };
    let slots: Vec<Slot> = cut.slots.iter().map(slot).collect();
    let region = |(mut function, after): (Function, Option<Start>)| {
        if whole_block.is_some() {
            passes::idle_gangs::run(&mut function, gang, &slots);
        }
        Region::new(function, after, gang, &slots)
    };
    (cut.regions.into_iter().map(region).collect(), slots)
}
