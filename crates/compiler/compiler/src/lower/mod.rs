//! Lowers clang's unoptimised AMDGPU or NVPTX bitcode to the portable form and its manifest.

mod amd_matrices;
mod assembly;
mod children;
mod debug_info;
mod diagnostics;
mod divisible;
mod extents;
mod intrinsics;
mod kernels;
mod launch_packets;
mod libraries;
mod limits;
mod nvptx;
mod printf;
mod ptx;
mod restrict;
mod symbols;
mod unset_values;
mod users;
mod validate;
mod variadics;
mod virtual_calls;

use anyhow::{Context as _, Result, ensure};
use rosehip_code_object::Manifest;
use rosehip_llvm::{DataLayout, Module, Opcode, PassOptions, Value};

pub use debug_info::flatten_address_spaces;
pub use diagnostics::SourceErrors;
pub use nvptx::{adopt, check_calls, constants::copy_for_host};
pub use ptx::module::read as read_ptx;
pub use symbols::reunite_static_variables;

use crate::portable::{self, Scope, neutral};

/// Shared by all targets, so it is worth doing once: what is left of C++'s abstractions after this is
/// cheap to load, and dead code that we could not lower is gone. Loops and memory are left to the targets.
const CLEAN_UP: &str = "function(lower-expect,sroa,early-cse,simplifycfg),\
    cgscc(devirt<4>(inline,function(sroa,early-cse,simplifycfg))),\
    function(lower-constant-intrinsics),globaldce";
const CLEAN_UP_FOR_DEBUGGING: &str = "always-inline,function(lower-constant-intrinsics),globaldce";
const CLEAN_UP_INLINE_THRESHOLD: i32 = 75;

/// The GPU that device code behaves as, and how it is compiled.
#[derive(Clone, Debug)]
pub struct Dialect {
    pub architecture: String,
    /// The number in an architecture such as `sm_80`, for CUDA code.
    pub sm: Option<u32>,
    pub warp_size: u32,
    pub optimise: bool,
}

pub fn run(module: &Module<'_>, architecture: &str, optimise: bool) -> Result<Manifest> {
    ensure!(module.triple().starts_with("amdgcn"), "the input is for {}, not a GPU", module.triple());
    let dialect = Dialect {
        architecture: architecture.into(),
        sm: architecture.strip_prefix("sm_").and_then(|number| number.parse().ok()),
        warp_size: kernels::warp_size(module, architecture)?,
        optimise,
    };
    // AMD's triple stays until the end, because under it LLVM assumes no C library.
    module.set_data_layout(&DataLayout::new(portable::DATA_LAYOUT));

    unset_values::allow(module);
    let mut kernels = kernels::collect(module)?;
    children::prepare(module, &kernels);
    symbols::keep_reachable(module, &kernels)?;
    limits::check_forced_inlining(module)?;
    module.functions().into_iter().for_each(neutral::strip_attributes);
    virtual_calls::make_tables_generic(module);
    printf::pack_arguments(module);
    rewrite_before_clean_up(module);
    variadics::expand(module)?;
    amd_matrices::lower(module, &dialect)?;
    libraries::link(module, &dialect)?;
    ptx::pin_statements(module, &dialect);
    restrict::drop_across_barriers(module, &dialect)?;
    clean_up(module, &dialect)?;
    // Assembly waits for the clean-up, which makes its immediate operands constant.
    if assembly::lower(module, &dialect)? {
        libraries::link(module, &dialect)?;
        clean_up(module, &dialect)?;
    }
    for function in module.defined_functions() {
        neutral::rewrite_instructions(function, !optimise);
    }
    module.run_passes("strip-dead-prototypes", None)?;
    module.set_triple(portable::TRIPLE);
    validate::run(module)?;

    let symbols = symbols::export(module, &kernels);
    kernels::measure_shared_memory(module, &mut kernels)?;
    children::find_parents(module, &mut kernels);
    extents::find(module, &mut kernels);
    divisible::find(module, &mut kernels);
    limits::check_memory(module, &kernels)?;
    if crate::verifies() {
        module.verify().context("lowering broke the module")?;
    }
    Ok(Manifest {
        architecture: dialect.architecture,
        warp_size: dialect.warp_size,
        optimise,
        kernels,
        symbols,
        has_system_atomics: has_system_atomics(module),
    })
}

fn has_system_atomics(module: &Module<'_>) -> bool {
    module.defined_functions().into_iter().flat_map(Value::instructions).any(|step| {
        matches!(step.opcode(), Some(Opcode::AtomicRMW | Opcode::AtomicCmpXchg))
            && Scope::of(step) == Some(Scope::System)
    })
}

fn rewrite_before_clean_up(module: &Module<'_>) {
    for instruction in module.defined_functions().into_iter().flat_map(Value::instructions) {
        match instruction.opcode() {
            Some(Opcode::FRem) => intrinsics::lower_remainder(instruction),
            Some(Opcode::Call) => virtual_calls::call_through_generic_pointer(instruction),
            _ => {}
        }
    }
}

fn clean_up(module: &Module<'_>, dialect: &Dialect) -> Result<()> {
    let passes = if dialect.optimise { CLEAN_UP } else { CLEAN_UP_FOR_DEBUGGING };
    let tuning = PassOptions { inline_threshold: Some(CLEAN_UP_INLINE_THRESHOLD), ..PassOptions::default() };
    // A target may have its own form of a maths function, which it finds by name.
    libraries::maths_functions(module).for_each(|function| function.add_flag("noinline"));
    module.run_passes_with(passes, None, tuning)?;
    libraries::maths_functions(module).for_each(|function| function.remove_flag("noinline"));
    Ok(())
}
