//! Where in the host's code a call into the runtime was made.

use std::ffi::{CStr, c_char, c_void};
use std::{mem, ptr};

use rosehip_code_object::cpu_abi;
use rosehip_device::Address;

use crate::finding::Stack;

/// Enough to get out of an unoptimised runtime.
const DEPTH: usize = 64;
const CALLERS_SHOWN: usize = 8;
const RTLD_DL_LINKMAP: i32 = 2;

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

    /// The program's own frames.
    pub fn stack(&self) -> Stack {
        let runtime = LoadedFile::containing(Self::capture as *const () as Address).map(|file| file.bias);
        // A return address belongs to the instruction after the call.
        let calls = self.0.iter().filter_map(|&frame| Some((LoadedFile::containing(frame - 1)?, frame - 1)));
        let own =
            calls.skip_while(|(file, _)| Some(file.bias) == runtime || file.path().contains("/libcudart"));
        Stack::Machine(
            own.take(CALLERS_SHOWN).map(|(file, call)| (file.path(), (call - file.bias) as u64)).collect(),
        )
    }
}

/// The start of the loader's `link_map`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LoadedFile {
    bias: Address,
    name: *const c_char,
}

impl LoadedFile {
    pub fn containing(address: Address) -> Option<Self> {
        let mut map = ptr::null_mut::<c_void>();
        // SAFETY: `dladdr1` accepts any address, and on success points `map` to a `link_map`.
        unsafe {
            let found = libc::dladdr1(address as *const _, &mut mem::zeroed(), &mut map, RTLD_DL_LINKMAP);
            (found != 0).then(|| *map.cast::<Self>())
        }
    }

    fn path(&self) -> String {
        // SAFETY: the loader keeps the name while the file is loaded.
        match unsafe { CStr::from_ptr(self.name) }.to_string_lossy() {
            name if name.is_empty() => std::env::current_exe().unwrap_or_default().display().to_string(),
            name => std::path::absolute(&*name).unwrap_or_default().display().to_string(),
        }
    }

    /// Whether it is compiled device code, whose constants kernels may read.
    pub fn is_unit(&self) -> bool {
        let marker = format!("{}\0", cpu_abi::SERVICES);
        // SAFETY: both names are C strings, and the handle is closed once.
        unsafe {
            let handle = libc::dlopen(self.name, libc::RTLD_LAZY | libc::RTLD_NOLOAD);
            if handle.is_null() {
                return false;
            }
            let found = !libc::dlsym(handle, marker.as_ptr().cast()).is_null();
            libc::dlclose(handle);
            found
        }
    }
}
