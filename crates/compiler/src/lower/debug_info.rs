//! clang says where a variable is with an operator that names AMD's address spaces, and gdb cannot read it.

use anyhow::Result;
use rosehip_llvm::Module;

const IN_ADDRESS_SPACE: [&str; 2] =
    ["DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef", "DW_OP_constu, 2, DW_OP_swap, DW_OP_xderef"];

/// The C API cannot edit these expressions, so this goes through the module's text.
pub fn flatten_address_spaces(module: Module<'_>) -> Result<Module<'_>> {
    let original = module.to_string();
    let flatten = |text: String, operators: &str| {
        let start = format!("!DIExpression({operators}");
        text.replace(&format!("{start}, "), "!DIExpression(").replace(&start, "!DIExpression(")
    };
    let text = IN_ADDRESS_SPACE.into_iter().fold(original.clone(), flatten);
    if text == original {
        return Ok(module);
    }
    module.context().discard_value_names(false);
    Ok(Module::parse_text(module.context(), &text)?)
}
