//! The options whose value is the next word, which must not be taken for an input file.

use std::ffi::OsStr;

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "-o", "-x", "-B", "-D", "-U", "-F", "-I", "-L", "-l", "-T", "-e", "-u", "-z",
    "-MF", "-MJ", "-MQ", "-MT", "-dependency-file", "-dumpdir", "-serialize-diagnostics",
    "-include", "-include-pch", "-imacros", "-idirafter", "-iprefix", "-iquote", "-isysroot", "-isystem",
    "-isystem-after", "-cxx-isystem", "-stdlib++-isystem", "-ivfsoverlay", "-iwithprefix",
    "-iwithprefixbefore", "-iwithsysroot", "--include", "--include-directory", "--define-macro",
    "-Xanalyzer", "-Xassembler", "-Xclang", "-Xlinker", "-Xoffload-linker", "-Xopenmp-target",
    "-Xpreprocessor", "-Xcuda-ptxas", "-Xcuda-fatbinary", "-mllvm", "--param", "--std", "--config",
    "-target", "--sysroot", "-resource-dir", "-rpath", "-working-directory", "--offload-arch",
];

pub fn takes_next_word(option: &OsStr) -> bool {
    option.to_str().is_some_and(|name| NAMES.contains(&name) || name.starts_with("-Xarch_"))
}
