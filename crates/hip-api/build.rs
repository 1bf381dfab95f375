//! Gives the library AMD's soname and symbol versions, and lists the functions that it lacks.

use std::io::{self, ErrorKind};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rosehip_api_table::exports::{self, SONAME};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let defined = exports::defined_functions(Path::new("src"))?;
    let missing = exports::symbols().into_iter().filter(|symbol| !defined.contains(&symbol.name));
    let stubs: String = missing.map(|symbol| format!("stub!({});\n", symbol.name)).collect();
    fs::write(out.join("stubs.rs"), stubs)?;

    let versions = out.join("versions.map");
    fs::write(&versions, exports::version_script())?;
    println!("cargo::rustc-cdylib-link-arg=-Wl,--version-script={}", versions.display());
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{SONAME}");
    // Worker threads outlive `dlclose`.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");

    // Programs ask the loader for the soname, and must run against the build folder as it is.
    let profile = out.ancestors().nth(3).expect("OUT_DIR is PROFILE/build/PACKAGE/out");
    match symlink("libamdhip64.so", profile.join(SONAME)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        result => result,
    }
}
