//! The symbols of `libamdhip64`, and which of them the library implements.

use std::collections::BTreeMap;

pub const SONAME: &str = "libamdhip64.so.7";

/// The Rust types of a function's parameters and of its result.
pub fn rust_signature(function: &str) -> Option<(Vec<&'static str>, &'static str)> {
    let mut lines = include_str!(concat!(env!("OUT_DIR"), "/signatures.txt")).lines();
    let (parameters, result) =
        lines.find_map(|line| line.strip_prefix(function)?.strip_prefix('|'))?.split_once('|')?;
    Some((parameters.split_terminator(';').collect(), result))
}

pub struct Symbol {
    pub name: String,
    /// Such as `4.2`.
    pub version: &'static str,
    pub implemented: bool,
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for entry in crate::entries() {
        let Some(function) = entry.function() else { continue };
        for (suffix, version) in [("", function.version), ("_spt", function.per_thread_version)] {
            let (name, implemented) = (format!("{}{suffix}", entry.name), function.implemented);
            symbols.extend(version.map(|version| Symbol { name, version, implemented }));
        }
    }
    symbols
}

/// The version of the symbols of CUDA's ABI. With it, a program that also has NVIDIA's runtime keeps the two apart.
pub const CUDA_SYMBOL_VERSION: &str = "rosehip_cuda_1";

pub fn cuda_symbols() -> Vec<String> {
    let both = |function: &crate::cuda::CudaFunction| [Some(function.symbol()), function.per_thread_symbol()];
    crate::cuda::functions().iter().flat_map(both).flatten().collect()
}

/// The linker script that gives each symbol its version. Each version inherits the one before.
pub fn version_script() -> String {
    let mut versions: BTreeMap<&str, String> = BTreeMap::new();
    for Symbol { name, version, .. } in symbols() {
        *versions.entry(version).or_default() += &format!("  {name};\n");
    }
    let mut script = String::new();
    let mut previous = String::new();
    for (version, names) in versions {
        script += &format!("hip_{version} {{\n{names}}} {previous};\n");
        previous = format!("hip_{version}");
    }
    let names: String = cuda_symbols().iter().map(|name| format!("  {name};\n")).collect();
    script + &format!("{CUDA_SYMBOL_VERSION} {{\n{names}}};\n")
}
