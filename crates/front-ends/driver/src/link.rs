//! The last step: a program, a library, or the object that holds linked device code.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::arguments::{Invocation, Item, Stage, response_file};
use crate::build::Build;
use crate::{clang, process, relocatable};

/// Well under the kernel's limit on a command line.
const MOST_ARGUMENT_BYTES: usize = 100_000;

/// `objects` stand for the sources, in order.
pub fn run(build: &Build, objects: &[PathBuf], output: &Path) -> Result<()> {
    let invocation = build.invocation;
    let own_files = objects.iter().chain(invocation.link_inputs());
    let searched: Vec<PathBuf> = own_files.clone().cloned().chain(libraries(invocation)).collect();
    if invocation.stage == Stage::DeviceLink {
        return relocatable::DeviceLink::gather(&searched)?.write_object(build, output);
    }
    // A partial link passes relocatable device code on, unless the user asks for it to be linked.
    let is_partial = invocation.has_flag("-r");
    let mut device_code = None;
    if !is_partial || invocation.relocatable {
        let link = relocatable::DeviceLink::gather(&searched)?;
        if link.is_needed() {
            link.write_object(build, device_code.insert(build.temporary("device.o")))?;
        }
    }
    if invocation.stage == Stage::StaticLibrary {
        return archive(own_files.chain(&device_code), output);
    }

    let mut words = if is_partial { Vec::new() } else { search_flags()? };
    words.extend(device_code.map(Into::into));
    let mut objects = objects.iter();
    for item in &invocation.items {
        match item {
            Item::Flag(flag) => words.extend(flag.words().cloned()),
            Item::Source(_) => words.extend(objects.next().map(Into::into)),
            Item::LinkInput(path) => words.push(path.into()),
        }
    }
    if !is_partial {
        words.extend(runtime_libraries()?);
        words.extend(clang_builtins()?.map(Into::into));
    }
    if words.iter().map(|word| word.len()).sum::<usize>() > MOST_ARGUMENT_BYTES {
        let file = build.temporary("rsp");
        fs::write(&file, response_file::join(words.iter().map(OsString::as_os_str)))?;
        words = vec![clang::joined("@", file)];
    }
    process::run(clang::driver()?.args(["--driver-mode=g++", "-no-hip-rt"]).args(words).arg("-o").arg(output))
}

/// Before HIP 7 the runtime held hiprtc too, so older Makefiles do not name it.
fn runtime_libraries() -> Result<Vec<OsString>> {
    let hiprtc = rosehip_layout::libraries()?.join("libhiprtc.so").exists().then_some("-lhiprtc");
    let words =
        ["-Wl,--push-state,--as-needed", "-lamdhip64"].into_iter().chain(hiprtc).chain(["-Wl,--pop-state"]);
    Ok(words.map(Into::into).collect())
}

/// Host code that converts to `__bf16` calls functions that libgcc lacks before GCC 13.
fn clang_builtins() -> Result<Option<PathBuf>> {
    let name = format!("../lib/linux/libclang_rt.builtins-{}.a", std::env::consts::ARCH);
    Ok(Some(rosehip_layout::clang_headers()?.join(name)).filter(|library| library.is_file()))
}

/// What another compiler needs to link the runtime.
pub fn runtime_flags() -> Result<Vec<OsString>> {
    Ok(search_flags()?.into_iter().chain(["-lamdhip64".into()]).collect())
}

/// These come first, and the run path is of the old kind, which outranks `LD_LIBRARY_PATH`: neither the
/// linker nor the loader then takes AMD's library for ours.
fn search_flags() -> Result<Vec<OsString>> {
    let folder = rosehip_layout::libraries()?;
    let run_path = clang::joined("-rpath=", &folder);
    Ok(vec![clang::joined("-L", &folder), "-Xlinker".into(), run_path, "-Wl,--disable-new-dtags".into()])
}

/// The files that the `-l` options name in the `-L` folders.
fn libraries(invocation: &Invocation) -> impl Iterator<Item = PathBuf> {
    invocation.values_of("-l").filter_map(|name| {
        let names = match crate::arguments::after(name, ":") {
            Some(exact) => vec![PathBuf::from(exact)],
            None => ["so", "a"]
                .map(|kind| Path::new(&clang::joined("lib", name)).with_added_extension(kind))
                .into(),
        };
        let folders = invocation.values_of("-L").map(Path::new);
        folders.flat_map(|folder| names.iter().map(|name| folder.join(name))).find(|path| path.is_file())
    })
}

fn archive<'a>(members: impl Iterator<Item = &'a PathBuf>, output: &Path) -> Result<()> {
    if output.is_file() {
        fs::remove_file(output).with_context(|| format!("cannot replace {}", output.display()))?;
    }
    process::run(Command::new("ar").arg("qcsD").arg(output).args(members))
}
