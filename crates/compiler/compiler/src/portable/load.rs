//! Loading a code object's module, or only the part that is needed.

use anyhow::{Context as _, Result};
use rosehip_code_object::{CodeObject, SymbolKind};
use rosehip_llvm::{Context, Linkage, Module};

use super::{instructions, stand_ins};

const DAMAGED: &str = "this code object's portable form is damaged";

pub fn load_all<'c>(context: &'c Context, code: &CodeObject) -> Result<Module<'c>> {
    Module::parse(context, bitcode(code)?).context(DAMAGED)
}

/// One kernel and what it reaches, for the CPU. The manifest's variables are only declared. Its functions are internal
/// copies, so a back end must take their addresses from the module's symbols. Those that `also` names are loaded too.
/// `annotate` sees PTX's instructions before they are expanded.
pub fn load_kernel<'c>(
    context: &'c Context,
    code: &CodeObject,
    name: &str,
    also: &[&str],
    annotate: fn(&Module<'_>),
) -> Result<Module<'c>> {
    code.manifest.kernel(name).with_context(|| format!("this code object has no kernel {name}"))?;
    let source = Module::parse_lazily(context, bitcode(code)?).context(DAMAGED)?;
    for symbol in code.manifest.symbols.iter().filter(|symbol| symbol.kind != SymbolKind::Function) {
        source.variable(&symbol.name).context(DAMAGED)?.set_initialiser(None);
    }
    let others = instructions::Barriers::in_functions_called_through_pointers(&source, &code.manifest);
    let module = extract(source, code, &[&[name], also].concat())?;
    annotate(&module);
    instructions::expand_for_cpu(&module, module.function(name), others)?;
    Ok(module)
}

/// The manifest's symbols and what they reach.
pub fn load_symbols<'c>(context: &'c Context, code: &CodeObject) -> Result<Module<'c>> {
    let names: Vec<_> = code.manifest.symbols.iter().map(|symbol| &*symbol.name).collect();
    let module = extract(Module::parse_lazily(context, bitcode(code)?).context(DAMAGED)?, code, &names)?;
    instructions::expand_for_cpu(&module, None, instructions::Barriers::default())?;
    Ok(module)
}

fn bitcode(code: &CodeObject) -> Result<&[u8]> {
    code.portable().context("this code object has no portable form")
}

/// Linking into an empty module reads the external definitions, and only those internal ones that they use.
fn extract<'c>(source: Module<'c>, code: &CodeObject, roots: &[&str]) -> Result<Module<'c>> {
    let kernels = code.manifest.kernels.iter().map(|kernel| &kernel.name);
    let functions = code.manifest.symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Function);
    for name in kernels.chain(functions.map(|symbol| &symbol.name)) {
        source.function(name).context(DAMAGED)?.set_linkage(Linkage::Internal);
    }
    for name in roots {
        source.global(name).context(DAMAGED)?.set_linkage(Linkage::External);
    }
    let module = Module::new(source.context(), &source.source_file_name());
    module.link(source).context(DAMAGED)?;
    // The vector path may have instructions for these.
    stand_ins::inline_except(&module, |function| stand_ins::directed_rounding(function).is_some())?;
    Ok(module)
}
