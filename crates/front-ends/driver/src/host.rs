//! Compiles a HIP source into a host object that holds its device code.
//!
//! The two passes run at the same time. clang reads the file to embed only once it has parsed the
//! source, and only if the source has kernels or device variables. That file is therefore a named pipe:
//! the host pass waits at it for the device code, and code that is never asked for is never lowered.

use std::ffi::CString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result};

use crate::arguments::Source;
use crate::build::Build;
use crate::{clang, device, relocatable};

/// Runs `host_pass`, which writes `output`, together with the device pass.
pub fn compile(build: &Build, source: &Source, mut host_pass: Command, output: &Path) -> Result<()> {
    let invocation = build.invocation;
    let bitcode = build.intermediate(&source.path, "device.bc");
    let mut device_pass = device::bitcode_pass(invocation, source, &bitcode)?;
    let pipe = build.temporary("embedded");
    make_pipe(&pipe).with_context(|| format!("cannot create {}", pipe.display()))?;
    if invocation.relocatable {
        host_pass.arg("-Xclang").arg(clang::joined("-fembed-offload-object=", &pipe));
    } else {
        host_pass.args(["-Xclang", "-fcuda-include-gpubinary", "-Xclang"]).arg(&pipe);
    }

    let diagnostics = &invocation.diagnostics;
    let host_has_ended = AtomicBool::new(false);
    let supply_device_code = || -> Result<()> {
        let compiled = diagnostics.run(&mut device_pass);
        // This waits for a reader, and must happen even after an error, to let the host pass go on.
        let mut writer = File::options().write(true).open(&pipe)?;
        fs::remove_file(&pipe)?;
        compiled?;
        if host_has_ended.load(Ordering::SeqCst) {
            return Ok(());
        }
        let bytes = embedded_code(build, source, &bitcode)?;
        // Under `-save-temps`, a later step of clang's reads the file again.
        fs::write(&pipe, &bytes)?;
        Ok(writer.write_all(&bytes)?)
    };
    let (host, device) = thread::scope(|scope| {
        let supplier = scope.spawn(supply_device_code);
        let host = diagnostics.run(&mut host_pass);
        host_has_ended.store(true, Ordering::SeqCst);
        // Releases the supplier, if the host pass never opened the pipe.
        let _reader = File::options().read(true).write(true).open(&pipe);
        (host, supplier.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    if device.is_err() && output.is_file() {
        // `make` would take it for finished.
        fs::remove_file(output)?;
    }
    host.and(device)
}

fn embedded_code(build: &Build, source: &Source, bitcode: &Path) -> Result<Vec<u8>> {
    let invocation = build.invocation;
    if invocation.relocatable {
        return relocatable::record(&invocation.targets, &fs::read(bitcode)?);
    }
    let code_object = build.intermediate(&source.path, "hipfb");
    invocation.diagnostics.run(&mut device::lowering(
        &[bitcode.into()],
        &invocation.targets,
        invocation.remarks,
        &code_object,
    )?)?;
    Ok(fs::read(code_object)?)
}

fn make_pipe(path: &Path) -> io::Result<()> {
    let path = CString::new(path.as_os_str().as_bytes())?;
    // SAFETY: `path` is a C string that outlives the call.
    if unsafe { libc::mkfifo(path.as_ptr(), 0o600) } == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
