//! Lists the core's functions, and builds the faces, which cargo cannot: each needs its own soname.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use rosehip_maths_table::model::Vendor;
use rosehip_maths_table::{absent, generate};

const NEEDED: [&str; 2] = ["librosehip_maths.so", "libamdhip64.so.7"];

fn shared_library(source: &Path, soname: Option<&str>, output: &Path) -> Command {
    let compiler = env::var_os("RUSTC_LINKER").or_else(|| env::var_os("CC")).unwrap_or("cc".into());
    let mut command = Command::new(compiler);
    command.args(["-std=gnu11", "-O1", "-shared", "-fPIC", "-nostdlib", "-fno-stack-protector"]);
    command.args(soname.map(|name| format!("-Wl,-soname,{name}"))).arg(source).arg("-o").arg(output);
    command
}

fn run(command: &mut Command) -> io::Result<()> {
    command.status()?.success().then_some(()).ok_or_else(|| io::Error::other(format!("{command:?} failed")))
}

fn unversioned(soname: &str) -> &str {
    soname.rsplit_once('.').map_or(soname, |(name, _)| name)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{},-z,nodelete", NEEDED[0]);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let faces = rosehip_maths_table::faces();
    fs::write(out.join("functions.rs"), generate::functions(&faces))?;

    // What the faces need is not built yet, so empty libraries lend their names.
    let empty = out.join("empty.c");
    fs::write(&empty, "")?;
    NEEDED.iter().try_for_each(|name| run(&mut shared_library(&empty, Some(name), &out.join(name))))?;

    let build_folder = out.ancestors().nth(3).expect("OUT_DIR is in the build folder");
    let build = |name: &str, soname: Option<&str>, text: &str, options: &[String]| {
        let source = out.join(name).with_extension("c");
        fs::write(&source, text)?;
        let mut command = shared_library(&source, soname, &build_folder.join(name));
        command.args([
            "-I../../../include",
            "-Wl,--no-as-needed,--disable-new-dtags,-rpath,$ORIGIN:$ORIGIN/../../lib",
        ]);
        run(command.args(options).args(NEEDED.map(|name| out.join(name))))
    };
    for (number, face) in faces.iter().enumerate() {
        let text = generate::face_source(&faces, number);
        build(unversioned(face.soname), Some(face.soname), &text, &[])?;
        if face.vendor == Vendor::Cuda {
            // For the linker scripts in packaging/cuda.
            build(&format!("librosehip_{}.so", face.prefix), None, &text, &[])?;
        }
    }
    for library in absent::libraries() {
        let script = out.join("versions.map");
        fs::write(&script, library.version_script.as_deref().unwrap_or("{ global: *; };"))?;
        build(
            unversioned(&library.soname),
            Some(&library.soname),
            &library.source,
            &[format!("-Wl,--version-script={}", script.display())],
        )?;
    }
    Ok(())
}
