//! The symbols of `libamdhip64`, and which of them the library implements.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

pub const SONAME: &str = "libamdhip64.so.7";

pub struct Symbol {
    pub name: String,
    /// Such as `4.2`.
    pub version: &'static str,
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for entry in crate::entries() {
        let Some(function) = entry.function() else { continue };
        for (suffix, version) in [("", function.version), ("_spt", function.per_thread_version)] {
            symbols
                .extend(version.map(|version| Symbol { name: format!("{}{suffix}", entry.name), version }));
        }
    }
    symbols
}

/// The linker script that gives each symbol its version. Each version inherits the one before.
pub fn version_script() -> String {
    let mut versions: BTreeMap<&str, String> = BTreeMap::new();
    for Symbol { name, version } in symbols() {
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

/// The names of the functions that the Rust files under `folder` define, as `fn NAME` or `fn ... / NAME`.
pub fn defined_functions(folder: &Path) -> io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            names.extend(defined_functions(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path)?;
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let words: Vec<&str> =
                code.flat_map(|line| line.split([' ', '('])).filter(|w| !w.is_empty()).collect();
            let definitions = words.windows(2).filter(|pair| matches!(pair[0], "fn" | "/"));
            names.extend(definitions.map(|pair| pair[1].to_owned()));
        }
    }
    Ok(names)
}
