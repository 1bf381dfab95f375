//! Decides what a module keeps, and which of that exists once per device.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rosehip_code_object::{Kernel, Symbol, SymbolKind};
use rosehip_llvm::{Linkage, Module, Opcode, TypeKind, Value, Visibility};

use super::users::is_address_taken;
use crate::portable::space;

const MANAGED_SUFFIX: &str = ".managed";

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
            let is_root = kernels.contains(&global) || (global.is_variable() && is_visible_to_host(global));
            global.set_linkage(if is_root { Linkage::External } else { Linkage::Internal });
        }
        global.set_visibility(Visibility::Default);
        global.set_section("");
    }
    Ok(module.run_passes("globaldce", None)?)
}

fn is_visible_to_host(variable: Value<'_>) -> bool {
    variable.is_externally_initialised() || variable.visibility() == Visibility::Protected
}

/// clang's vtables hold functions as pointers to global memory, which no other target can express.
pub fn make_function_tables_generic(module: &Module<'_>) {
    for old in module.variables() {
        let name = old.name();
        let is_table = ["_ZTV", "_ZTC"].iter().any(|prefix| name.starts_with(prefix));
        let Some(entries) = old.initialiser().filter(|_| is_table).map(with_generic_pointers) else {
            continue;
        };
        let new = module.add_constant("", entries, space::GLOBAL);
        new.set_alignment(old.alignment());
        new.set_linkage(old.linkage());
        old.replace_with(new);
        new.set_name(&name);
    }
}

fn with_generic_pointers(constant: Value<'_>) -> Value<'_> {
    let (context, ty) = (constant.context(), constant.ty());
    let elements = || -> Vec<_> {
        (0..ty.length() as u32)
            .filter_map(|index| constant.const_element(index))
            .map(with_generic_pointers)
            .collect()
    };
    match ty.kind() {
        TypeKind::Struct => context.const_struct(&elements(), ty.is_packed()),
        TypeKind::Array if ty.element().is_pointer() => {
            context.ptr().array_of(ty.length()).const_aggregate(&elements())
        }
        TypeKind::Pointer if constant.is_zero() => context.ptr().zero(),
        TypeKind::Pointer if constant.is(Opcode::IntToPtr) => {
            constant.operand(0).const_int_to_pointer(context.ptr())
        }
        TypeKind::Pointer => constant.strip_pointer_casts().const_pointer_cast(context.ptr()),
        _ => constant,
    }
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
