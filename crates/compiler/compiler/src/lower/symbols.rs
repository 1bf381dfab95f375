//! Decides what a module keeps, and which of that exists once per device.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rosehip_code_object::{Kernel, MANAGED_SUFFIX, Symbol, SymbolKind};
use rosehip_llvm::{Linkage, Module, Value, Visibility};

use super::users::is_address_taken;
use crate::portable::space;

/// Under `-fgpu-rdc`, clang renames a static variable when it finds that the host uses it. Device code that
/// came earlier in the file is left with a declaration of the old name.
pub fn reunite_static_variables(module: &Module<'_>) {
    for definition in module.variables().into_iter().filter(|variable| !variable.is_declaration()) {
        let name = definition.name();
        let old = name.split_once(".static.").filter(|_| !name.ends_with(MANAGED_SUFFIX));
        if let Some(old) = old.and_then(|(stem, _)| module.variable(stem)).filter(|old| old.is_declaration())
        {
            old.replace_with(definition.const_pointer_cast(old.ty()));
        }
    }
}

/// Leaves the kernels and the variables that the host can name as the only external definitions, and drops
/// what they do not reach.
pub fn keep_reachable(module: &Module<'_>, kernels: &[Kernel]) -> Result<()> {
    ensure!(
        module.variable("llvm.global_ctors").is_none() && module.variable("llvm.global_dtors").is_none(),
        "device variables that need a constructor or destructor to run are not supported"
    );
    for alias in module.aliases() {
        alias.replace_all_uses_with(alias.aliasee());
        alias.set_linkage(Linkage::Internal);
    }
    let kernels: HashSet<_> = kernels.iter().filter_map(|kernel| module.function(&kernel.name)).collect();
    for global in module.globals() {
        if global.linkage() == Linkage::Appending {
            global.erase();
            continue;
        }
        if global.is_variable() && global.ty().address_space() == Some(space::SHARED) {
            // A weak declaration too stands for dynamic shared memory.
            global.set_linkage(if global.is_declaration() { Linkage::External } else { Linkage::Internal });
        } else if !global.is_declaration() && global.linkage() != Linkage::Private {
            if awaits_values(global) {
                global.set_externally_initialised(true);
            }
            let is_root = kernels.contains(&global) || (global.is_variable() && is_visible_to_host(global));
            global.set_linkage(if is_root { Linkage::External } else { Linkage::Internal });
        }
        global.set_visibility(Visibility::Default);
        if !crate::portable::stand_ins::is_stand_in(global) {
            global.set_section("");
        }
    }
    Ok(module.run_passes("globaldce", None)?)
}

fn is_visible_to_host(variable: Value<'_>) -> bool {
    // clang offers the host every `constexpr` value of the C++ library, some thousand for each file.
    let is_standard =
        ["_ZSt", "_ZNSt", "_ZN9__gnu_cxx"].iter().any(|prefix| variable.name().starts_with(prefix));
    let is_offered = variable.is_externally_initialised() || variable.visibility() == Visibility::Protected;
    is_offered && !(is_standard && variable.is_read_only())
}

/// A `static __constant__` variable with no value, which a host that loads the module fills in by name.
fn awaits_values(global: Value<'_>) -> bool {
    global.is_variable()
        && global.ty().address_space() == Some(space::CONSTANT)
        && global.name().starts_with("_ZL")
        && global.is_used()
        && global.initialiser().is_some_and(Value::is_zero)
}

/// Gives each symbol external linkage, and lists them. Constant data that is no symbol is copied into each
/// unit that uses it, where it can be folded.
pub fn export(module: &Module<'_>, kernels: &[Kernel]) -> Vec<Symbol> {
    let mut pending = module.variables();
    pending.retain(|&variable| needs_one_copy(variable));
    pending.extend(module.defined_functions().into_iter().filter(|&function| is_address_taken(function)));
    let mut chosen: HashSet<_> = pending.iter().copied().collect();
    while let Some(global) = pending.pop() {
        let pointees =
            global.is_variable().then(|| global.initialiser()).flatten().map(globals_in).unwrap_or_default();
        pending.extend(pointees.into_iter().filter(|&pointee| !is_shared(pointee) && chosen.insert(pointee)));
    }
    for kernel in kernels.iter().filter_map(|kernel| module.function(&kernel.name)) {
        chosen.remove(&kernel);
    }

    let layout = module.data_layout();
    let describe = |(index, global): (usize, Value<'_>)| {
        if global.linkage() == Linkage::Private {
            global.set_name(&format!("__rosehip_constant_{index}"));
        }
        global.set_linkage(Linkage::External);
        global.set_unnamed_address(false);
        let (name, bytes) =
            (global.name(), if global.is_function() { 0 } else { layout.size_of(global.value_type()) });
        let kind = match global.ty().address_space() {
            _ if global.is_function() => SymbolKind::Function,
            _ if module.variable(&format!("{name}{MANAGED_SUFFIX}")).is_some() => SymbolKind::Managed,
            Some(space::CONSTANT) => SymbolKind::Constant,
            _ => SymbolKind::Variable,
        };
        Symbol { name, kind, bytes }
    };
    module.globals().into_iter().filter(|global| chosen.contains(global)).enumerate().map(describe).collect()
}

fn needs_one_copy(variable: Value<'_>) -> bool {
    let holds_addresses = || variable.initialiser().is_some_and(|value| !globals_in(value).is_empty());
    !is_shared(variable)
        && (variable.linkage() == Linkage::External || !variable.is_read_only() || holds_addresses())
}

fn is_shared(global: Value<'_>) -> bool {
    global.ty().address_space() == Some(space::SHARED)
}

fn globals_in(constant: Value<'_>) -> Vec<Value<'_>> {
    if constant.is_compound_constant() {
        constant.operands().into_iter().flat_map(globals_in).collect()
    } else {
        constant.is_global().then_some(constant).into_iter().collect()
    }
}
