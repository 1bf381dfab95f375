//! On an NVIDIA GPU, hands calls to NVIDIA's own libraries. This is the edge with them, and with those of AMD's that
//! copy their interfaces.
//!
//! The program's handles and descriptors are always ours. A job makes NVIDIA's as it runs, in the stream's context.

pub mod blas;
pub mod fft;
pub mod lt;
pub mod rand;
pub mod sparse;

use std::env;
use std::ffi::CStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use libloading::os::unix::Library as Loaded;

use crate::call::{Call, MOST_ARGUMENTS};
use crate::failure::{Failure, Result, say_once, unsupported};
use crate::functions::{Face, Library};
use crate::objects::lock;
use crate::queue::Queue;

/// One of NVIDIA's libraries, or of AMD's.
pub struct Vendor {
    pub library: Loaded,
    /// For AMD's, the face with the same names and numbers.
    pub amd_face: Option<&'static Face>,
}

/// Something that NVIDIA's library made, and the function that destroys it.
pub struct Made {
    vendor: &'static Vendor,
    pub word: u64,
    destroy: &'static CStr,
}

/// NVIDIA's counterpart to an object of ours, made at first use.
#[derive(Default)]
pub struct Twin(Mutex<Option<Made>>);

/// A call's arguments, with copies of the host memory that they borrow.
struct Arguments {
    words: [u64; MOST_ARGUMENTS],
    copies: Vec<(usize, [u128; 3])>,
}

fn folders() -> Vec<PathBuf> {
    let toolkits = ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let listed = env::split_paths(&env::var_os("LD_LIBRARY_PATH").unwrap_or_default()).collect::<Vec<_>>();
    let system =
        [format!("/usr/lib/{}-linux-gnu", env::consts::ARCH), "/usr/lib64".into()].map(PathBuf::from);
    let usual = ["/usr/local/cuda", "/opt/cuda"].map(PathBuf::from);
    match env::var_os("ROSEHIP_NVIDIA_LIBRARIES") {
        Some(chosen) => env::split_paths(&chosen).collect(),
        None => listed
            .into_iter()
            .chain(toolkits.chain(usual).map(|root| root.join("lib64")))
            .chain(system)
            .collect(),
    }
}

impl Vendor {
    /// Ours have the same sonames and symbols, so NVIDIA's is opened by its path and binds to itself.
    fn open(path: &Path) -> Option<Self> {
        // SAFETY: it is NVIDIA's library or ours, and loading either has no requirements.
        let library = unsafe { Loaded::open(Some(path), libc::RTLD_NOW | libc::RTLD_DEEPBIND) }.ok()?;
        let library = Self { library, amd_face: None };
        library.address(c"__rosehipMathsFace").is_err().then_some(library)
    }

    /// NVIDIA's library for this call, if the queue is a GPU's and it has one.
    fn of(call: &Call, queue: Queue) -> Option<(&'static Self, &'static CStr)> {
        static LOADED: [OnceLock<Option<Vendor>>; 5] = [const { OnceLock::new() }; 5];
        if queue.facts.is_amd {
            return crate::amd::library_for(call.function).map(|(vendor, function)| (vendor, function.name));
        } else if !queue.facts.is_nvidia {
            return None;
        }
        let library = call.function.face.library;
        let (name, versions, package) = match library {
            Library::Blas => ("libcublas", [13, 12], "cuBLAS"),
            Library::Lt => ("libcublasLt", [13, 12], "cuBLAS"),
            Library::Rand => ("libcurand", [11, 10], "cuRAND"),
            Library::Fft => ("libcufft", [12, 11], "cuFFT"),
            Library::Sparse => ("libcusparse", [13, 12], "cuSPARSE"),
        };
        let load = || {
            let paths = folders()
                .into_iter()
                .flat_map(|folder| versions.map(|version| folder.join(format!("{name}.so.{version}"))));
            let found =
                paths.filter(|path| path.is_absolute() && path.exists()).find_map(|path| Self::open(&path));
            if found.is_none() {
                say_once(format!(
                    "NVIDIA's {name} was not found, so its calls run on the host, which is slower; install {package}, \
                     or name its folder in ROSEHIP_NVIDIA_LIBRARIES"
                ));
            }
            found
        };
        LOADED[library as usize].get_or_init(load).as_ref().zip(call.function.nvidia)
    }

    fn maker(&self) -> &'static str {
        if self.amd_face.is_some() { "AMD" } else { "NVIDIA" }
    }

    /// Of NVIDIA's name for a function and AMD's, the one that this library has.
    fn own(&self, names: [&'static CStr; 2]) -> &'static CStr {
        names[usize::from(self.amd_face.is_some())]
    }

    fn address(&self, name: &CStr) -> Result<*const ()> {
        // SAFETY: it is only an address as yet.
        let symbol = unsafe { self.library.get::<*const ()>(name) };
        symbol.map(|symbol| *symbol).map_err(|_| unsupported!("{}'s library lacks {name:?}", self.maker()))
    }

    fn call(&self, name: &CStr, words: &[u64]) -> Result<()> {
        self.call_with_reals(name, words, [0.0; 2])
    }

    /// Integers and reals are passed apart, and a function ignores those beyond its own.
    fn call_with_reals(&self, name: &CStr, words: &[u64], reals: [f64; 2]) -> Result<()> {
        macro_rules! call {
            ($($at:literal)*) => {{
                let word = |at: usize| words.get(at).copied().unwrap_or(0);
                // SAFETY: each caller gives the arguments of the function that it names.
                unsafe { std::mem::transmute::<*const (), extern "C" fn(f64, f64, $(call!(@$at)),*) -> i32>(self.address(name)?)(reals[0], reals[1], $(word($at)),*) }
            }};
            (@$at:literal) => { u64 };
        }
        match call!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23) {
            0 => Ok(()),
            status => {
                let member = self.amd_face.and_then(|face| face.choices[0].by_value(status.into()));
                let canonical = member.map_or(status.into(), |member| member.canonical);
                Err(Failure::Status(canonical, format!("{}'s {name:?} returned {status}", self.maker())))
            }
        }
    }

    /// Calls a function whose first argument is where it puts what it makes.
    fn make(&'static self, [create, destroy]: [&'static CStr; 2], words: &[u64]) -> Result<Made> {
        let mut word = 0u64;
        self.call(create, &[&[&raw mut word as u64], words].concat())?;
        Ok(Made { vendor: self, word, destroy })
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        _ = self.vendor.call(self.destroy, &[self.word]);
    }
}

impl Twin {
    fn with(&self, make: impl FnOnce() -> Result<Made>, work: impl FnOnce(u64) -> Result<()>) -> Result<()> {
        let mut slot = lock(&self.0);
        let made = slot.take().map_or_else(make, Ok)?;
        work(slot.insert(made).word)
    }
}

impl Arguments {
    fn of(call: &Call) -> Result<Self> {
        let borrowed = call.borrowed.take();
        let copy = |(place, bytes): (usize, usize)| {
            let mut copy = [0; 3];
            bytemuck::bytes_of_mut(&mut copy)[..bytes]
                .copy_from_slice(call.host_bytes(call.function.parameters[place].name, bytes)?);
            Ok((place, copy))
        };
        Ok(Self { words: call.words, copies: borrowed.into_iter().map(copy).collect::<Result<_>>()? })
    }

    /// Lends the words, which point at fresh copies.
    fn with(&self, work: impl FnOnce(&mut [u64]) -> Result<()>) -> Result<()> {
        let (mut words, mut copies) = (self.words, self.copies.clone());
        copies.iter_mut().for_each(|(place, copy)| words[*place] = copy.as_mut_ptr() as u64);
        work(&mut words)
    }
}
