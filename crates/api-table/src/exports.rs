//! The symbols of `libamdhip64`, and which of them the library implements.

use std::collections::BTreeMap;

pub const SONAME: &str = "libamdhip64.so.7";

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
    script
}
