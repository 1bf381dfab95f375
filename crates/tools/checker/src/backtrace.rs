//! Where in the host's code a call into the runtime was made.

use std::ffi::{CStr, c_void};
use std::ops::Range;
use std::ptr;

use rosehip_device::Address;

use crate::finding::Stack;

/// Enough to get out of an unoptimised runtime.
const DEPTH: usize = 64;
const CALLERS_SHOWN: usize = 8;

/// Return addresses, which are cheap to take and are looked up only for a finding.
#[derive(Clone, Default)]
pub struct Backtrace(Box<[Address]>);

impl Backtrace {
    pub fn capture() -> Self {
        let mut frames = [ptr::null_mut::<c_void>(); DEPTH];
        // SAFETY: the buffer has room for `DEPTH` addresses.
        let depth = unsafe { libc::backtrace(frames.as_mut_ptr(), DEPTH as i32) };
        Self(frames[..depth as usize].iter().map(|&frame| frame as Address).collect())
    }

    /// Called in a signal handler: where the fault was, unless that is in the runtime.
    pub fn of_fault() -> Option<Self> {
        let frames = Self::capture().0;
        let path =
            |frame: &Address| LoadedFile::containing(*frame).map(|file| file.path()).unwrap_or_default();
        let runtime = path(&(Self::capture as *const () as Address));
        let is_ours = |frame: &Address| path(frame) == runtime || is_front(&path(frame));
        // The handler's frames, then the system's way back, and perhaps a function such as `memcpy`.
        let handlers = frames.iter().take_while(|frame| is_ours(frame)).count();
        let is_system =
            |frame: &&Address| ["/libc.so", "linux-vdso"].iter().any(|name| path(frame).contains(name));
        let system = frames[handlers..].iter().take_while(is_system).count();
        let mut own: Box<[Address]> = frames[handlers + system..].into();
        // The faulting instruction's address is no return address.
        *own.first_mut().filter(|first| !is_ours(first))? += usize::from(system == 1);
        Some(Self(own))
    }

    /// The program's own frames.
    pub fn stack(&self) -> Stack {
        let runtime = LoadedFile::containing(Self::capture as *const () as Address).map(|file| file.bias);
        // A return address belongs to the instruction after the call.
        let calls = self.0.iter().filter_map(|&frame| Some((LoadedFile::containing(frame - 1)?, frame - 1)));
        let own = calls.skip_while(|(file, _)| Some(file.bias) == runtime || is_front(&file.path()));
        Stack::Machine(
            own.take(CALLERS_SHOWN).map(|(file, call)| (file.path(), (call - file.bias) as u64)).collect(),
        )
    }
}

/// Whether the file only passes the program's calls on to the runtime.
fn is_front(path: &str) -> bool {
    let is_face = |library: &&str| {
        ["cu", "hip", "roc"].iter().any(|vendor| path.contains(&format!("/lib{vendor}{library}.so")))
    };
    ["/libcudart", "/librosehip_cu", "/librosehip_maths"].iter().any(|name| path.contains(name))
        || ["blas", "blasLt", "blaslt", "rand", "fft", "sparse"].iter().any(is_face)
}

pub struct LoadedFile {
    bias: Address,
    extent: Range<Address>,
    /// Empty for the program itself.
    name: String,
}

impl LoadedFile {
    /// `dladdr` would wait for the loader's lock, which `dlclose` holds while it waits for kernels.
    pub fn containing(address: Address) -> Option<Self> {
        unsafe extern "C" fn list(file: *mut libc::dl_phdr_info, _: usize, files: *mut c_void) -> i32 {
            // SAFETY: the loader describes a loaded file, and passes on the pointer from below.
            unsafe { (*files.cast::<Vec<LoadedFile>>()).push(LoadedFile::new(&*file)) };
            0
        }
        let mut files: Vec<Self> = Vec::new();
        // SAFETY: `files` outlives the call.
        unsafe { libc::dl_iterate_phdr(Some(list), (&raw mut files).cast()) };
        files.into_iter().find(|file| file.extent.contains(&address))
    }

    unsafe fn new(file: &libc::dl_phdr_info) -> Self {
        // SAFETY: the caller vouches for the description.
        let (headers, name) = unsafe {
            (
                std::slice::from_raw_parts(file.dlpi_phdr, file.dlpi_phnum.into()),
                CStr::from_ptr(file.dlpi_name),
            )
        };
        let segments = || headers.iter().filter(|header| header.p_type == libc::PT_LOAD);
        let start = segments().map(|segment| segment.p_vaddr).min().unwrap_or(0) as Address;
        let end = segments().map(|segment| segment.p_vaddr + segment.p_memsz).max().unwrap_or(0) as Address;
        let bias = file.dlpi_addr as Address;
        Self { bias, extent: bias + start..bias + end, name: name.to_string_lossy().into_owned() }
    }

    fn path(&self) -> String {
        let path =
            if self.name.is_empty() { std::env::current_exe() } else { std::path::absolute(&self.name) };
        path.unwrap_or_default().display().to_string()
    }

    /// Whether it is compiled device code, whose constants kernels may read.
    pub fn is_unit(&self) -> bool {
        rosehip_cpu_device::has_unit_within(&self.extent)
    }
}
