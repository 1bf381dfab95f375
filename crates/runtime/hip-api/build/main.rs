//! Gives the library AMD's soname and symbol versions, and lists the functions that it lacks.

mod cuda;

use std::io::{self, ErrorKind};
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::{env, fs};

use rosehip_api_table::exports::{self, SONAME};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let missing = exports::symbols().into_iter().filter(|symbol| !symbol.implemented);
    let stubs: String = missing.map(|symbol| format!("stub!({});\n", symbol.name)).collect();
    fs::write(out.join("stubs.rs"), stubs)?;
    fs::write(out.join("cuda_exports.rs"), cuda::exports())?;
    fs::write(out.join("cuda_calls.rs"), cuda::hip_declarations())?;

    let versions = out.join("versions.map");
    fs::write(&versions, exports::version_script())?;
    println!("cargo::rustc-cdylib-link-arg=-Wl,--version-script={}", versions.display());
    // GNU ld refuses a second version script beside rustc's. Where rustc brings no lld of its own, this finds Debian's.
    println!("cargo::rustc-cdylib-link-arg=-fuse-ld=lld");
    println!("cargo::rustc-cdylib-link-arg=-B/usr/lib/llvm-22/bin");
    // A function that the table calls implemented must be defined. One that it calls missing clashes with its stub.
    println!("cargo::rustc-cdylib-link-arg=-Wl,--no-undefined-version");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{SONAME}");
    // The process's cores are noted before OpenMP's start-up code binds the main thread to one of them.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,initfirst");
    // Worker threads outlive `dlclose`.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");

    // Programs ask the loader for the soname, and must run against the build folder as it is.
    let profile = out.ancestors().nth(3).expect("OUT_DIR is PROFILE/build/PACKAGE/out");
    match symlink("libamdhip64.so", profile.join(SONAME)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        result => result,
    }
}
