//! Makes every private pointer generic.
//!
//! AMD's calling convention passes structs by private pointers. The optimiser replaces a private copy that is
//! never written with its original, a kernel's parameter or a constant, and keeps the cast. On NVIDIA that
//! reads local memory at the original's address. Spaces are inferred again once nothing is replaced any more.

use anyhow::{Context as _, Result};
use rosehip_llvm::{Module, Value};

use crate::portable::space;

const PRIVATE: &str = "ptr addrspace(5)";
const NULL_CASTS: [&str; 2] =
    ["addrspacecast (ptr null to ptr addrspace(5))", "addrspacecast (ptr addrspace(5) null to ptr)"];

/// The C API cannot change the type of a value or of a function, so this goes through the module's text.
pub fn make_generic(module: Module<'_>) -> Result<Module<'_>> {
    let is_private = |value: Value<'_>| value.ty().address_space() == Some(space::PRIVATE);
    if !super::instructions(&module).any(is_private) {
        return Ok(module);
    }
    let text: String = module.to_string().split_inclusive('\n').map(with_generic_pointers).collect();
    Module::parse_text(module.context(), &text).context("cannot make private pointers generic")
}

fn with_generic_pointers(line: &str) -> String {
    if !line.contains(PRIVATE) {
        return line.into();
    }
    let rewrite = |code: &str| {
        NULL_CASTS
            .iter()
            .fold(code.to_owned(), |code, cast| code.replace(cast, "null"))
            .replace(PRIVATE, "ptr")
    };
    // Every other piece is quoted: a name, or the user's text.
    let pieces = line
        .split('"')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 0 { rewrite(piece) } else { piece.into() });
    let line = pieces.collect::<Vec<String>>().join("\"");
    if line.contains("addrspace(") { line } else { line.replacen(" = addrspacecast ", " = bitcast ", 1) }
}
