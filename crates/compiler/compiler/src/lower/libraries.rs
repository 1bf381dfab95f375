//! Links the common library and AMD's maths library, until neither has more to give.

use anyhow::{Context, Result};
use rosehip_llvm::{Linkage, Module, Place, Value, Visibility};

use super::{Dialect, intrinsics, launch_packets, nvptx};
use crate::portable::{self, LIBRARY_OPERATIONS, Library, OPERATION_PREFIX, Operation, link_needed, neutral};

/// How `ocml.bc` is told to keep to IEEE arithmetic, on a GPU with fast fused multiply-adds.
const OCML_CONTROLS: [(&str, u64); 5] = [
    ("__oclc_unsafe_math_opt", 0),
    ("__oclc_finite_only_opt", 0),
    ("__oclc_daz_opt", 0),
    ("__oclc_correctly_rounded_sqrt32", 1),
    ("__oclc_ISA_version", 10300),
];

pub fn link(module: &Module<'_>, dialect: &Dialect) -> Result<()> {
    launch_packets::lower(module);
    loop {
        let common = Module::parse_lazily(module.context(), Library::Common.bitcode())?;
        intrinsics::lower(module, &common, dialect);
        // The common library goes first, because it replaces some of the maths library's functions.
        let is_defined =
            |name: &str| common.function(name).is_some_and(|function| !function.is_declaration());
        let has_grown = if declares(module, is_defined) {
            link_one(module, common)?
        } else {
            declares(module, |name| name.starts_with("__ocml_")) && link_one(module, load_ocml(module)?)?
        };
        if !has_grown {
            break;
        }
    }
    nvptx::spaces::lower_constant_queries(module);
    describe_operations(module);
    Ok(())
}

/// Returns whether `library` had anything that `module` needs.
pub fn link_one<'c>(module: &Module<'c>, library: Module<'c>) -> Result<bool> {
    let linked = link_needed(module, library)?;
    linked.iter().copied().for_each(neutral::strip_attributes);
    Ok(!linked.is_empty())
}

/// Those that take and give only numbers, and do more than call another.
pub fn maths_functions<'c>(module: &Module<'c>) -> impl Iterator<Item = Value<'c>> {
    module.defined_functions().into_iter().filter(|function| {
        function.name().starts_with("__ocml_")
            && !function.has_flag("alwaysinline")
            && function.parameters().iter().all(|parameter| parameter.ty().address_space().is_none())
    })
}

fn declares(module: &Module<'_>, is_wanted: impl Fn(&str) -> bool) -> bool {
    module
        .functions()
        .iter()
        .any(|function| function.is_declaration() && function.is_used() && is_wanted(&function.name()))
}

fn load_ocml<'c>(module: &Module<'c>) -> Result<Module<'c>> {
    let path = rosehip_layout::ocml()?;
    let cannot_read = || format!("cannot read {}", path.display());
    let bitcode = std::fs::read(&path).with_context(cannot_read)?;
    let ocml = Module::parse_lazily(module.context(), &bitcode).with_context(cannot_read)?;
    for (name, value) in OCML_CONTROLS {
        if let Some(control) = ocml.variable(name) {
            control.set_initialiser(Some(control.value_type().const_int(value)));
            control.set_linkage(Linkage::Internal);
        }
    }
    Ok(ocml)
}

fn describe_operations(module: &Module<'_>) {
    for function in module.functions().into_iter().filter(|function| function.is_declaration()) {
        let name = function.name();
        if let Some(operation) = Operation::from_name(&name) {
            operation.describe(function);
        } else if name.strip_prefix(OPERATION_PREFIX).is_some_and(|name| LIBRARY_OPERATIONS.contains(&name)) {
            portable::describe_pure(function);
        } else {
            continue;
        }
        neutral::strip_attributes(function);
        function.set_visibility(Visibility::Default);
        for call in function.calls() {
            ["convergent", "memory"]
                .into_iter()
                .for_each(|name| call.remove_attribute(Place::Function, name));
        }
    }
}
