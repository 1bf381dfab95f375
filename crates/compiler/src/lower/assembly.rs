//! Lowers GCN inline assembly.

use rosehip_llvm::{Module, Value};

use super::{Dialect, SourceErrors};

/// Returns whether there was any.
pub fn lower(module: &Module<'_>, _dialect: &Dialect) -> Result<bool, SourceErrors> {
    let mut errors = SourceErrors::default();
    for call in module.defined_functions().into_iter().flat_map(Value::instructions) {
        if let Some(assembly) = call.inline_assembly() {
            errors.add(call, format_args!("unsupported assembly '{}'", assembly.text));
        }
    }
    errors.into_result().map(|()| false)
}
