//! The vector path: lifts a kernel into the vectoriser's IR and emits what comes back.

mod constant_copies;
mod emit;
pub mod gang_calls;
mod handles;
mod import;
pub mod indirect;
mod isa;
mod known_arguments;
mod lock_step;
mod normalise;
mod scalars;

use rosehip_code_object::{KnownArgument, Parameter};
use rosehip_llvm::{Linkage, Module, TargetMachine, Value};
use rosehip_vectoriser::{Freedom, Gang, Target, Unsupported, vectorise};

use super::effects::{Effects, has_indirect_calls};
use super::exports::GangSizes;
use super::shared_memory;
use crate::portable::Operation;
use crate::portable::stand_ins::directed_rounding;
use gang_calls::GangCall;
use isa::Isa;

/// The signed and the unsigned one.
const DOT_PRODUCTS: [&str; 2] = ["__rosehip_dot4_i8", "__rosehip_dot4_u8"];
/// The largest block that code for any block shape must serve.
const MAX_THREADS: u32 = 1024;

/// In more emitted instructions than this, simplifying loop counters can take longer than all other passes together.
const MOST_FOR_LOOP_COUNTERS: usize = 40_000;
/// Each region is a loop, and for each loop that and strength reduction go back through all the tests before it.
const MOST_REGIONS_FOR_LOOP_COUNTERS: usize = 64;
/// LLVM vectorises the loops that a lone thread runs, or a whole gang as one, in code up to this size.
const MOST_FOR_LOOP_VECTORS: usize = 2000;

/// For the emitted code. `instcombine` is left out: it narrows masks to one bit a lane, which
/// processors without mask registers pay for at every use.
pub fn pipeline(module: &Module<'_>, compiled: &Compiled<'_>) -> String {
    let size: usize = module.defined_functions().iter().map(|function| function.instructions().len()).sum();
    let has_many_loops = compiled.regions > MOST_REGIONS_FOR_LOOP_COUNTERS;
    rosehip_llvm::set_options(&[&format!("-disable-lsr={has_many_loops}")]);
    let counters =
        if size <= MOST_FOR_LOOP_COUNTERS && !has_many_loops { "loop(indvars,loop-deletion)," } else { "" };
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

#[derive(Clone, Copy)]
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
    /// Functions that were not inlined may run for a gang at once.
    pub calls_for_gangs: bool,
    pub entry_name: &'a str,
    pub machine: &'a TargetMachine,
    pub isa: &'a Isa,
}

pub struct Compiled<'c> {
    pub entry: Value<'c>,
    pub stack_bytes: u64,
    /// The descriptor's.
    pub flags: u32,
    pub gangs: GangSizes,
    pub gang: Gang,
    pub regions: usize,
    /// Some loop may be of a kind that LLVM can vectorise.
    pub has_scalar_accesses: bool,
    /// Each gather, scatter, locked atomic and call, with its place.
    pub remarks: Vec<String>,
}

/// Replaces the kernel with a `BlocksEntry`, or says why it must stay scalar.
pub fn compile<'c>(module: &Module<'c>, kernel: &str, options: &Options<'_>) -> Result<Compiled<'c>, String> {
    // The vectors of one operation are emitted side by side, so that their latencies overlap. LLVM's
    // scheduler would finish one vector's whole chain first, to save registers.
    rosehip_llvm::set_options(&["-enable-misched=false"]);
    let function = module.function(kernel).ok_or("the kernel is missing")?;
    if options.lock_step {
        lock_step::mark(module, function)?;
    }
    known_arguments::substitute(module, function, options);
    replace(module, function, options)
}

/// Writes the kernel's entry, and erases the kernel.
fn replace<'c>(
    module: &Module<'c>,
    function: Value<'c>,
    options: &Options<'_>,
) -> Result<Compiled<'c>, String> {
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
        let name = if gang_calls::is_entry_name(options.entry_name) {
            options.entry_name.into()
        } else {
            function.name()
        };
        let path = std::path::Path::new(&folder).join(name.chars().take(200).collect::<String>());
        std::fs::write(path.with_added_extension("gang"), program.to_string())
            .map_err(|error| error.to_string())?;
    }
    let (mut compiled, calls) = emit::run(module, &program, &handles, isa, options);
    for call in calls {
        let callee = define(module, &call, program.gang.lanes, options)?;
        compiled.stack_bytes += callee.stack_bytes;
        compiled.remarks.extend(callee.remarks);
    }
    function.erase();
    Ok(compiled)
}

fn define<'c>(
    module: &Module<'c>,
    call: &GangCall<'c>,
    lanes: usize,
    caller: &Options<'_>,
) -> Result<Compiled<'c>, String> {
    let name = format!("{}.{}", call.entry.name(), call.call.callee().name());
    let options = Options {
        parameters: &[Parameter { offset: 0, bytes: 8 }],
        block: Some([lanes as u32, 1, 1]),
        wide_grid: false,
        known: &[],
        entry_name: &name,
        // The fence after such stores would cost more than most calls.
        isa: &Isa { streaming_fence: None, ..*caller.isa },
        ..*caller
    };
    let (kernel, inner) = call.kernel(module, lanes);
    inner.add_flag("alwaysinline");
    module.run_passes("always-inline", Some(caller.machine)).map_err(|error| error.to_string())?;
    kernel.run_passes("sroa", Some(caller.machine)).map_err(|error| error.to_string())?;
    let compiled = replace(module, kernel, &options).or_else(|_| {
        kernel.erase();
        replace(module, call.kernel(module, lanes).0, &Options { calls_for_gangs: false, ..options })
    })?;
    compiled.entry.set_linkage(Linkage::Internal);
    call.entry.replace_all_uses_with(compiled.entry);
    call.entry.erase();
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
