//! The vector path: lifts a kernel into the vectoriser's IR and emits what comes back.

mod constant_copies;
mod emit;
mod handles;
mod import;
pub mod indirect;
mod isa;
mod known_arguments;
mod lock_step;
mod normalise;

use rosehip_code_object::{KnownArgument, Parameter};
use rosehip_llvm::{Module, TargetMachine, Value};
use rosehip_vectoriser::{Freedom, Gang, Target, Unsupported, vectorise};

use super::effects::{Effects, has_indirect_calls};
use super::exports::GangSizes;
use super::shared_memory;
use crate::portable::Operation;
use crate::portable::stand_ins::directed_rounding;
use isa::Isa;

/// The signed and the unsigned one.
const DOT_PRODUCTS: [&str; 2] = ["__rosehip_dot4_i8", "__rosehip_dot4_u8"];
/// The largest block that code for any block shape must serve.
const MAX_THREADS: u32 = 1024;

/// In more emitted instructions than this, simplifying loop counters can take longer than all other passes together.
const MOST_FOR_LOOP_COUNTERS: usize = 40_000;
/// LLVM vectorises the loops that a lone thread runs, or a whole gang as one, in code up to this size.
const MOST_FOR_LOOP_VECTORS: usize = 2000;

/// For the emitted code. `instcombine` is left out: it narrows masks to one bit a lane, which
/// processors without mask registers pay for at every use.
pub fn pipeline(module: &Module<'_>, compiled: &Compiled) -> String {
    let size: usize = module.defined_functions().iter().map(|function| function.instructions().len()).sum();
    let counters = if size <= MOST_FOR_LOOP_COUNTERS { "loop(indvars,loop-deletion)," } else { "" };
    let along_rows = match compiled.gang.lanes {
        _ if !compiled.has_scalar_accesses || size > MOST_FOR_LOOP_VECTORS => "",
        1 => "loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg,",
        _ => "loop-vectorize,instsimplify,simplifycfg,",
    };
    format!(
        "function(simplifycfg,sroa,early-cse,simplifycfg,jump-threading,correlated-propagation,simplifycfg,\
        loop-mssa(licm),{counters}early-cse<memssa>,instsimplify,adce,simplifycfg,{along_rows}sink),globaldce"
    )
}

/// Such a function must not be inlined.
pub fn is_emitted_whole(function: Value<'_>, isa: &Isa) -> bool {
    DOT_PRODUCTS.contains(&&*function.name())
        || isa.rounding.is_some() && directed_rounding(function).is_some()
}

pub struct Options<'a> {
    pub parameters: &'a [Parameter],
    /// `None` if the code must serve any block.
    pub block: Option<[u32; 3]>,
    /// The grid is wide enough for neighbouring blocks to share a gang.
    pub wide_grid: bool,
    pub known: &'a [KnownArgument],
    pub warp_size: u32,
    /// A warp's accesses to plain shared memory keep their order.
    pub lock_step: bool,
    /// What a call through a pointer may do.
    pub indirect: Effects,
    pub entry_name: &'a str,
    pub machine: &'a TargetMachine,
    pub isa: &'a Isa,
}

pub struct Compiled {
    pub stack_bytes: u64,
    /// The descriptor's.
    pub flags: u32,
    pub gangs: GangSizes,
    pub gang: Gang,
    /// Some loop may be of a kind that LLVM can vectorise.
    pub has_scalar_accesses: bool,
    /// Each gather, scatter, locked atomic and call, with its place.
    pub remarks: Vec<String>,
}

/// Replaces the kernel with a `BlocksEntry`, or says why it must stay scalar.
pub fn compile(module: &Module<'_>, kernel: &str, options: &Options<'_>) -> Result<Compiled, String> {
    // The vectors of one operation are emitted side by side, so that their latencies overlap. LLVM's
    // scheduler would finish one vector's whole chain first, to save registers.
    rosehip_llvm::set_options(&["-enable-misched=false"]);
    let function = module.function(kernel).ok_or("the kernel is missing")?;
    if options.lock_step {
        lock_step::mark(module, function)?;
    }
    known_arguments::substitute(module, function, options);
    normalise::run(module, function, options).map_err(|error| error.to_string())?;
    if crate::verifies() {
        module.verify().expect("normalising broke the kernel");
    }

    let isa = options.isa;
    let target = Target {
        block: options.block,
        freedom: freedom(module, options),
        warp_size: options.warp_size as usize,
        register_lanes: isa.register_lanes,
        registers: isa.registers,
        has_masks: isa.has_masked_access(4),
        lanes: std::env::var("ROSEHIP_COMPILER_LANES").ok().and_then(|lanes| lanes.parse().ok()),
        verifies: crate::verifies(),
    };
    let attempt = || {
        let (imported, handles) = import::run(module, function, options)?;
        Ok::<_, String>(vectorise(imported, &target).map(|program| (program, handles)))
    };
    let (program, handles) = match attempt()? {
        Ok(vectorised) => vectorised,
        Err(Unsupported::ControlFlow) => {
            normalise::untangle(function, options).map_err(|error| error.to_string())?;
            attempt()?.map_err(|_| "its loops could not be given single entries and exits")?
        }
    };
    if let Some(folder) = std::env::var_os("ROSEHIP_COMPILER_DUMP") {
        let path = std::path::Path::new(&folder).join(kernel.chars().take(200).collect::<String>());
        std::fs::write(path.with_added_extension("gang"), program.to_string())
            .map_err(|error| error.to_string())?;
    }
    let compiled = emit::run(module, &program, &handles, isa, options);
    function.erase();
    Ok(compiled)
}

fn freedom(module: &Module<'_>, options: &Options<'_>) -> Freedom {
    let steps = || module.defined_functions().into_iter().flat_map(Value::instructions);
    let is_called = |operation| steps().any(|step| Operation::of_call(step) == Some(operation));
    let has_shared = module.variables().into_iter().any(|own| shared_memory::is_shared(own) && own.is_used());
    if is_called(Operation::Printf) {
        // Nothing promises the order of lines, but people read them.
        Freedom::InOrder
    } else if !options.wide_grid
        || has_shared
        || has_indirect_calls(module)
        || is_called(Operation::GridBarrier)
    {
        Freedom::AnyOrder
    } else {
        Freedom::AcrossBlocks
    }
}
