//! Native work: host code that takes its turn in a queue, such as a call into a maths library.
//!
//! A job asks for each piece of memory as it comes to need it, since what it touches may depend on what
//! earlier work wrote: a table of pointers, or a sparse matrix's offsets.

use std::ffi::{CStr, c_char, c_void};
use std::ops::Range;

use crate::{Address, Extent, Result, Strided};

pub trait Native: Send + Sync {
    fn name(&self) -> &'static str;
    /// A graph runs the same job many times. On the CPU, an error is a fault of the device.
    fn run(&self, site: &dyn Site) -> Result<()>;
}

/// Where a job runs.
pub trait Site: Sync {
    /// Where the host finds the operand, with the same pitch, until the job ends.
    fn reach(&self, operand: &Operand) -> Result<Address>;
    /// On a GPU, the driver's stream, whose context is current. The job may add work to it.
    fn driver_stream(&self) -> Option<usize> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum Usage {
    Read,
    /// Every byte is written, and none read first.
    Write,
    Update,
    /// Only some bytes are read, as in a triangular matrix, so the others need hold nothing.
    ReadPart,
    UpdatePart,
}

impl Usage {
    pub fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::ReadPart)
    }

    pub fn reads_all(self) -> bool {
        matches!(self, Self::Read | Self::Update)
    }
}

/// Rows of a device's memory. There is at least one byte, and the rows do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Operand {
    pub name: StaticName,
    pub address: Address,
    pub row_bytes: usize,
    pub rows: usize,
    pub pitch: usize,
    pub usage: Usage,
}

impl Operand {
    pub fn span(&self) -> Range<Address> {
        let bytes = (self.rows - 1).saturating_mul(self.pitch).saturating_add(self.row_bytes);
        self.address..self.address.saturating_add(bytes)
    }

    pub fn extent(&self) -> Extent {
        Extent { row_bytes: self.row_bytes, rows: self.rows, slices: 1 }
    }

    /// The same rows, starting at `address`.
    pub fn at(&self, address: Address) -> Strided {
        Strided { address, row_pitch: self.pitch, slice_pitch: self.pitch * self.rows }
    }
}

/// The address of a C string in a library that stays loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct StaticName(usize);

impl StaticName {
    pub fn new(name: &'static CStr) -> Self {
        Self(name.as_ptr() as usize)
    }

    pub fn get(self) -> &'static str {
        // SAFETY: `new` took a string that lasts.
        unsafe { CStr::from_ptr(self.0 as *const c_char) }.to_str().unwrap_or_default()
    }
}

/// How the maths libraries reach the runtime. It is private: both come from one build.
#[repr(C)]
pub struct Interface {
    /// Takes the job over, even if it fails. This and `describe` return a `hipError_t`.
    pub submit: unsafe extern "C" fn(stream: usize, job: Job) -> u32,
    pub describe: extern "C" fn(stream: usize, facts: &mut StreamFacts) -> u32,
    /// Returns zero if the operand is refused, after which the job must end.
    pub reach: unsafe extern "C" fn(site: *const c_void, operand: &Operand) -> Address,
    /// Zero on the CPU.
    pub driver_stream: unsafe extern "C" fn(site: *const c_void) -> usize,
    pub cores: extern "C" fn() -> usize,
    /// Runs `work` here and on up to `threads - 1` of the CPU device's workers.
    pub share:
        unsafe extern "C" fn(threads: usize, work: unsafe extern "C" fn(*const c_void), data: *const c_void),
}

#[repr(C)]
pub struct Job {
    pub name: StaticName,
    pub data: *mut c_void,
    /// Returns false if the job failed, and has said why.
    pub run: unsafe extern "C" fn(data: *mut c_void, site: *const c_void) -> bool,
    pub release: unsafe extern "C" fn(data: *mut c_void),
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StreamFacts {
    pub is_nvidia: bool,
    pub is_amd: bool,
}
