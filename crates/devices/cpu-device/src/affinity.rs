//! The cores that the process was given.
//!
//! `taskset`, a job scheduler or a control group confines a process from its start. Binding one of its
//! threads later, as OpenMP does, says where that thread runs and not how large the device is.

use std::ffi::{CStr, CString, c_int, c_void};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, mem, ptr, thread};

use crate::loaded;

/// Linux has at most 8,192 processors.
const WORDS: usize = 128;
const OPENMP_BINDING_VARIABLES: [&str; 4] =
    ["OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"];

type Mask = [u64; WORDS];

static AT_LOAD: [AtomicU64; WORDS] = [const { AtomicU64::new(0) }; WORDS];

/// The library is linked with `-z initfirst`, so this runs before the start-up code of those loaded with it.
#[used]
#[unsafe(link_section = ".init_array")]
static NOTE_AT_LOAD: extern "C" fn() = {
    extern "C" fn note() {
        // SAFETY: this fills the array. It is a bare system call because no sanitiser has started yet.
        unsafe { libc::syscall(libc::SYS_sched_getaffinity, 0, size_of::<Mask>(), AT_LOAD.as_ptr()) };
    }
    note
};

struct Given {
    mask: Mask,
    cores: usize,
}

static GIVEN: LazyLock<Given> = LazyLock::new(|| {
    let mut mask = AT_LOAD.each_ref().map(|word| word.load(Ordering::Relaxed));
    let mut own: Mask = [0; WORDS];
    // SAFETY: the buffer has the size that is given.
    unsafe { libc::sched_getaffinity(0, size_of::<Mask>(), own.as_mut_ptr().cast()) };
    mask.iter_mut().zip(own).for_each(|(word, own)| *word |= own);
    for core in openmp_cores().into_iter().filter(|&core| core < 64 * WORDS) {
        mask[core / 64] |= 1 << (core % 64);
    }
    // The count comes from the calling thread's mask, less what the control group forbids, and from its quota.
    // SAFETY: `pthread_self` has no preconditions.
    let confine = |mask: &Mask| confine(unsafe { libc::pthread_self() }, mask);
    let is_bound = mask != own;
    is_bound.then(|| confine(&mask));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    is_bound.then(|| confine(&own));
    Given { mask, cores }
});

/// How many cores the process may keep busy. The first call may take the loader's lock.
pub fn cores() -> usize {
    GIVEN.cores
}

/// Frees a new thread of the binding that it inherited.
pub fn unbind(thread: libc::pthread_t) {
    confine(thread, &GIVEN.mask);
}

fn confine(thread: libc::pthread_t, mask: &Mask) {
    // SAFETY: the thread is running, and the buffer has the size that is given.
    unsafe { libc::pthread_setaffinity_np(thread, size_of::<Mask>(), mask.as_ptr().cast()) };
}

/// An OpenMP library that was loaded before this one, as in Python, has already bound the thread that
/// loaded us. Its places are then the record of what the process was given.
fn openmp_cores() -> Vec<usize> {
    let mut libraries: Vec<CString> = Vec::new();
    if OPENMP_BINDING_VARIABLES.iter().any(|name| env::var_os(name).is_some()) {
        loaded::for_each_object(&mut |object| {
            // SAFETY: the loader names each object with a C string.
            let path = unsafe { CStr::from_ptr(object.dlpi_name) };
            let file = path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
            if [&b"libgomp"[..], b"libomp.", b"libomp-", b"libiomp"].iter().any(|name| file.starts_with(name))
            {
                libraries.push(path.into());
            }
        });
    }
    libraries.iter().filter_map(|library| places_of(library)).flatten().collect()
}

fn places_of(library: &CStr) -> Option<Vec<usize>> {
    let function = |name: &CStr| loaded::symbol(library, name).map(ptr::with_exposed_provenance::<c_void>);
    // SAFETY: OpenMP specifies these three signatures, and each buffer has room for its place's cores.
    unsafe {
        let places: extern "C" fn() -> c_int = mem::transmute_copy(&function(c"omp_get_num_places")?);
        let size: extern "C" fn(c_int) -> c_int = mem::transmute_copy(&function(c"omp_get_place_num_procs")?);
        let list: unsafe extern "C" fn(c_int, *mut c_int) =
            mem::transmute_copy(&function(c"omp_get_place_proc_ids")?);
        let cores_of = |place: c_int| {
            let mut cores = vec![0; size(place).max(0) as usize];
            list(place, cores.as_mut_ptr());
            cores
        };
        Some((0..places()).flat_map(cores_of).map(|core| core as usize).collect())
    }
}
