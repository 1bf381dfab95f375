//! Finds the kernels, and describes them for the manifest.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use rosehip_code_object::{Kernel, MOST_ARGUMENT_BYTES, Parameter};
use rosehip_llvm::{Builder, DataLayout, Module, Opcode, Place, Value, demangle};

use super::users::Callers;
use crate::portable::space;

pub const AMD_KERNEL_CONVENTION: u32 = 91;
/// The least and the most, with a comma between.
pub const MAX_THREADS_ATTRIBUTE: &str = "amdgpu-flat-work-group-size";
pub const MIN_BLOCKS_ATTRIBUTE: &str = "amdgpu-waves-per-eu";
const C_CONVENTION: u32 = 0;
/// clang states this bound for a kernel that has none.
const DEFAULT_MAX_THREADS: u32 = 1024;

/// The code's own features decide, because `-mwavefrontsize64` shows nowhere else.
pub fn warp_size(module: &Module<'_>, architecture: &str) -> Result<u32> {
    let is_wide_by_default =
        |processor: &str| !processor.starts_with("gfx1") && !processor.starts_with("sm_");
    let mut is_wide = None;
    for function in module.defined_functions() {
        let (Some(processor), Some(features)) =
            (text(function, "target-cpu"), text(function, "target-features"))
        else {
            continue;
        };
        let has_wide_feature = features.contains("+wavefrontsize64");
        ensure!(
            is_wide_by_default(&processor) == is_wide_by_default(architecture)
                && *is_wide.get_or_insert(has_wide_feature) == has_wide_feature,
            "'{}' was compiled for {processor}, with another warp size than the rest of this {architecture} code",
            demangle(&function.name())
        );
    }
    Ok(if is_wide.unwrap_or(is_wide_by_default(architecture)) { 64 } else { 32 })
}

/// Describes each kernel, and makes it an ordinary function.
pub fn collect(module: &Module<'_>) -> Result<Vec<Kernel>> {
    let layout = module.data_layout();
    let mut functions = module.defined_functions();
    functions.retain(|function| function.calling_convention() == AMD_KERNEL_CONVENTION);
    let collect_one = |function: Value<'_>| {
        function.set_calling_convention(C_CONVENTION);
        function.parameters().into_iter().for_each(cast_pointer_openly);
        let name = function.name();
        let parameters = parameters(function, &layout).with_context(|| {
            format!(
                "the parameters of '{}' take more than {MOST_ARGUMENT_BYTES} bytes; pass a pointer",
                demangle(&name)
            )
        })?;
        let max_threads =
            number(function, MAX_THREADS_ATTRIBUTE, 1).filter(|&most| most != DEFAULT_MAX_THREADS);
        let min_blocks = number(function, MIN_BLOCKS_ATTRIBUTE, 0);
        Ok(Kernel { name, parameters, max_threads, min_blocks, ..Kernel::default() })
    };
    functions.into_iter().map(collect_one).collect()
}

fn text(function: Value<'_>, attribute: &str) -> Option<String> {
    function.attribute(Place::Function, attribute)?.string_value()
}

fn number(function: Value<'_>, attribute: &str, position: usize) -> Option<u32> {
    text(function, attribute)?.split(',').nth(position)?.parse().ok().filter(|&number| number != 0)
}

fn parameters(kernel: Value<'_>, layout: &DataLayout) -> Option<Vec<Parameter>> {
    let mut end: u32 = 0;
    let place_one = |(index, parameter): (usize, Value<'_>)| {
        let attribute = |name| kernel.attribute(Place::Parameter(index), name);
        let (ty, stated_alignment) = match attribute("byref") {
            Some(by_reference) => {
                (by_reference.type_value()?, attribute("align").and_then(|align| align.int_value()))
            }
            None => (parameter.ty(), None),
        };
        let alignment = stated_alignment.map_or(layout.alignment_of(ty), |bytes| bytes as u32);
        let (offset, bytes) = (end.checked_next_multiple_of(alignment)?, layout.size_of(ty).try_into().ok()?);
        end = offset.checked_add(bytes).filter(|&end| end as usize <= MOST_ARGUMENT_BYTES)?;
        Some(Parameter { offset, bytes })
    };
    kernel.parameters().into_iter().enumerate().map(place_one).collect()
}

/// clang makes a global pointer generic by storing it as one and loading it as the other. That would become
/// a trip through an integer, which hides the pointer from alias analysis.
fn cast_pointer_openly(parameter: Value<'_>) {
    if parameter.ty().address_space() != Some(space::GLOBAL) {
        return;
    }
    let is_reloaded_as_global = |slot: Value<'_>| {
        slot.users().iter().any(|user| user.is(Opcode::Load) && user.ty() == parameter.ty())
    };
    for store in parameter.users().into_iter().filter(|user| user.is(Opcode::Store)) {
        if store.operand(0) == parameter && !is_reloaded_as_global(store.operand(1)) {
            store.set_operand(0, Builder::before(store).pointer_cast(parameter, parameter.context().ptr()));
        }
    }
}

/// Counts the shared variables that each kernel can reach.
pub fn measure_shared_memory(module: &Module<'_>, kernels: &mut [Kernel]) -> Result<()> {
    let (layout, callers) = (module.data_layout(), Callers::new(module));
    let mut variables = module.variables();
    variables.retain(|variable| {
        variable.ty().address_space() == Some(space::SHARED) && !variable.is_declaration()
    });
    variables.sort_by_key(|&variable| std::cmp::Reverse(layout.alignment_of_variable(variable)));
    let mut bytes: HashMap<Value<'_>, u64> = HashMap::new();
    for variable in variables {
        for function in callers.reaching([variable]) {
            let end = bytes.entry(function).or_default();
            let start = end.next_multiple_of(layout.alignment_of_variable(variable).into());
            *end = start.saturating_add(layout.size_of(variable.value_type())).min(1 << 32);
        }
    }
    for kernel in kernels {
        let total =
            module.function(&kernel.name).and_then(|function| bytes.get(&function)).map_or(0, |&bytes| bytes);
        kernel.static_shared_bytes = u32::try_from(total)
            .ok()
            .with_context(|| format!("{} uses more than 4 GiB of shared memory", demangle(&kernel.name)))?;
    }
    Ok(())
}
