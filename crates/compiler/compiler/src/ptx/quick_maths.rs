//! Puts the quick forms in `device-lib/nvidia/` in place of the portable maths functions, which stay for the
//! arguments that those leave to them.

use anyhow::Result;
use rosehip_llvm::{Builder, Module, Value};

use crate::portable::{Library, link_library};

const QUICK: &str = "rosehip.quick.";
const GENERAL: &str = "rosehip.general.";

/// Links the whole of what `module` needs from NVIDIA's library.
pub fn link(module: &Module<'_>) -> Result<()> {
    let library = Module::parse_lazily(module.context(), Library::Nvidia.bitcode())?;
    let mut replaced = Vec::new();
    for function in module.functions() {
        let name = original_name(function);
        if library.function(&format!("{QUICK}{name}")).is_none() {
            continue;
        }
        for call in function.calls() {
            let quick = format!("{QUICK}{name}");
            call.replace_with(Builder::before(call).call_named(&quick, call.ty(), &call.arguments()));
        }
        replaced.push((name, function));
    }
    link_library(module, Library::Nvidia)?;
    for (name, function) in replaced {
        let Some(general) = module.function(&format!("{GENERAL}{name}")) else { continue };
        general.replace_with(function);
        function.set_section("");
        function.remove_flag("alwaysinline");
        ["noinline", "cold"].into_iter().for_each(|flag| function.add_flag(flag));
    }
    Ok(())
}

/// Linking numbers the second copy of an internal function.
fn original_name(function: Value<'_>) -> String {
    let name = function.name();
    match name.split_once('.') {
        Some((original, _)) if !function.is_intrinsic() => original.into(),
        _ => name,
    }
}
