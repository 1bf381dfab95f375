//! On an AMD GPU, finds AMD's own hipBLAS and hipFFT, which take the calls that cuBLAS and cuFFT would.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::sync::OnceLock;

use libloading::os::unix::Library as Loaded;
use rosehip_device::gpu::rocm;

use crate::failure::{Result, say_once, unsupported};
use crate::functions::{FUNCTIONS, Function, Library, Shape};
use crate::nvidia::Vendor;

/// Each of ROCm 7's libraries, and then those that it needs of which we have one with the same name.
const BLAS: &[&str] = &["libhipblas.so.3", "librocblas.so.5", "librocsolver.so.0", "libhipblaslt.so.1"];
const FFT: &[&str] = &["libhipfft.so.0", "librocfft.so.0"];

/// AMD's library, and its function with the same parameters as this one.
pub fn library_for(function: &'static Function) -> Option<(&'static Vendor, &'static Function)> {
    static LOADED: [OnceLock<Option<Vendor>>; 2] = [const { OnceLock::new() }; 2];
    let (slot, names) = match function.face.library {
        Library::Blas => (&LOADED[0], BLAS),
        Library::Fft => (&LOADED[1], FFT),
        _ => return None,
    };
    let counterpart = counterpart(function)?;
    let load = || {
        let library = open(names);
        if library.is_none() {
            let name = names[0];
            say_once(format!(
                "AMD's {name} is not beside its runtime, or does not load, so its calls run on the host, which is slower"
            ));
        }
        Some(Vendor { library: library?, amd_face: Some(counterpart.face) })
    };
    Some((slot.get_or_init(load).as_ref()?, counterpart))
}

fn counterpart(function: &'static Function) -> Option<&'static Function> {
    let twin = function.nvidia?;
    let fits = |other: &&Function| other.nvidia == Some(twin) && other.name.to_bytes().starts_with(b"hip");
    FUNCTIONS.iter().find(fits)
}

/// Gives the enums among a call's words AMD's values.
pub fn renumber(function: &'static Function, words: &mut [u64]) -> Result<()> {
    for (word, parameter) in words.iter_mut().zip(counterpart(function).map_or(&[][..], |own| own.parameters))
    {
        if let Some(choice) = parameter.choice.filter(|_| parameter.shape == Shape::Value) {
            let member = choice.by_canonical(*word as i64);
            *word = member.ok_or_else(|| unsupported!("AMD's library lacks this {}", parameter.name))?.value
                as u64;
        }
    }
    Ok(())
}

/// The loader answers a library's need for `libamdhip64.so.7` with ours, which is loaded first. So it is given one that
/// needs AMD's by their paths, which `RTLD_DEEPBIND` then searches ahead of all else.
fn open(names: &[&str]) -> Option<Loaded> {
    let (_, runtime) = rocm::runtime()?;
    let mut paths: Vec<_> = names.iter().map(|name| runtime.with_file_name(name)).collect();
    paths[0].exists().then_some(())?;
    paths.retain(|path| path.exists());
    let mut identity = [0; 24];
    File::open(&runtime).ok()?.read_exact(&mut identity).ok()?;
    paths.insert(0, runtime);
    // SAFETY: the file is new and ours alone, and loading AMD's libraries has no requirements.
    unsafe {
        let descriptor = libc::memfd_create(c"rosehip-rocm".as_ptr(), libc::MFD_CLOEXEC);
        // It stays open, since the loader would take the next file with its number for the same library.
        let file = Box::leak(Box::new((descriptor >= 0).then(|| File::from_raw_fd(descriptor))?));
        file.write_all(&library_that_needs(&paths, identity)).ok()?;
        Loaded::open(
            Some(format!("/proc/self/fd/{}", file.as_raw_fd())),
            libc::RTLD_NOW | libc::RTLD_DEEPBIND,
        )
        .ok()
    }
}

/// A 64-bit ELF library with nothing but a dynamic section. `identity` is how another one for this machine starts.
fn library_that_needs(paths: &[PathBuf], identity: [u8; 24]) -> Vec<u8> {
    const NEEDED: u64 = 1;
    const STRINGS: u64 = 5;
    const SYMBOLS: u64 = 6;
    const READ_AND_WRITE: u64 = 6 << 32;
    const HEADER_BYTES: u64 = 64;
    const SEGMENT_BYTES: u64 = 56;
    const DYNAMIC_START: u64 = HEADER_BYTES + 3 * SEGMENT_BYTES;

    // The zeros serve as the empty symbol and the empty string.
    let (mut strings, mut dynamic) = (vec![0; 24], Vec::new());
    for path in paths {
        dynamic.extend([NEEDED, strings.len() as u64]);
        strings.extend(path.as_os_str().as_bytes().iter().chain(&[0]));
    }
    let dynamic_bytes = 8 * (dynamic.len() as u64 + 6);
    let strings_start = DYNAMIC_START + dynamic_bytes;
    dynamic.extend([STRINGS, strings_start, SYMBOLS, strings_start, 0, 0]);

    let segment = |kind: u32, start, bytes, alignment| {
        [u64::from(kind) | READ_AND_WRITE, start, start, start, bytes, bytes, alignment]
    };
    let words = [
        &[0, HEADER_BYTES, 0, HEADER_BYTES << 32 | SEGMENT_BYTES << 48, 3][..],
        &segment(libc::PT_LOAD, 0, strings_start + strings.len() as u64, 1 << 16),
        &segment(libc::PT_DYNAMIC, DYNAMIC_START, dynamic_bytes, 8),
        &segment(libc::PT_GNU_STACK, 0, 0, 16),
        &dynamic,
    ];
    identity.into_iter().chain(words.concat().into_iter().flat_map(u64::to_le_bytes)).chain(strings).collect()
}
