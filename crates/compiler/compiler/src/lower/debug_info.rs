//! clang says where a variable is with an operator that names the GPU's address spaces, and gdb cannot read it.

use anyhow::Result;
use rosehip_llvm::Module;

/// DWARF's numbers for AMD's generic and shared address spaces, and NVIDIA's constant, global and shared ones.
const ADDRESS_SPACES: [u32; 5] = [1, 3, 4, 5, 8];

/// The C API cannot edit these expressions, so this goes through the module's text.
pub fn flatten_address_spaces(module: Module<'_>) -> Result<Module<'_>> {
    let original = module.to_string();
    let flatten = |text: String, space: u32| {
        let start = format!("!DIExpression(DW_OP_constu, {space}, DW_OP_swap, DW_OP_xderef");
        text.replace(&format!("{start}, "), "!DIExpression(").replace(&start, "!DIExpression(")
    };
    let text = ADDRESS_SPACES.into_iter().fold(original.clone(), flatten);
    if text == original {
        return Ok(module);
    }
    module.context().discard_value_names(false);
    Ok(Module::parse_text(module.context(), &text)?)
}
