//! Libraries that programs such as CuPy load whether or not they call them.

use crate::parse::{choices, number};

pub struct Absent {
    pub soname: String,
    /// For the linker, if the symbols have a version.
    pub version_script: Option<String>,
    pub source: String,
}

pub fn libraries() -> Vec<Absent> {
    let text = include_str!("../table/absent.txt").replace("\n  ", " ");
    let library = |line: &str| {
        let [soname, version, status, names @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("bad line: {line}")
        };
        let define = |name: String| match name.strip_prefix('*') {
            Some(name) => format!("const char* {name}() {{ return \"rosehip does not have {soname}\"; }}\n"),
            None => {
                format!("int {name}() {{ return __rosehipMathsLack(0, __func__), {}; }}\n", number(status))
            }
        };
        let functions: String = names.iter().flat_map(|pattern| choices(pattern)).map(define).collect();
        Absent {
            soname: soname.to_string(),
            version_script: (*version != "-").then(|| format!("{version} {{ global: *; }};\n")),
            source: format!("int __rosehipMathsLack(unsigned long face, const char* name);\n{functions}"),
        }
    };
    text.lines().filter(|line| !line.starts_with('#')).map(library).collect()
}
