use std::path::PathBuf;
use std::{env, fs, io};

use rosehip_api_table::exports::{self, SONAME};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-cdylib-link-arg=-Wl,--filter={SONAME}");
    println!("cargo::rustc-cdylib-link-arg=-Wl,--disable-new-dtags,-rpath,$ORIGIN");
    let names: Vec<String> =
        exports::symbols().into_iter().map(|symbol| symbol.name).chain(exports::cuda_symbols()).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("symbols.rs"), format!("placeholders!({});\n", names.join(" ")))
}
