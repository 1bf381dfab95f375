//! Work for a stream or a graph node, validated and not yet enqueued.

use std::ffi::c_void;
use std::sync::Arc;

use rosehip_device::native::Native;
use rosehip_device::{Command, Comparison};

use crate::code::KernelLaunch;
use crate::memory::{self, Fill, Prefetch, Transfer};
use crate::{Address, Error, Result, Stream, ensure, thread};

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would cost each copy an allocation")]
pub enum Operation {
    /// A copy or fill of no bytes.
    Nothing,
    Launch(KernelLaunch),
    Copy(Transfer),
    Fill(Fill),
    Prefetch(Prefetch),
    /// A library's job, which a graph shows as a kernel.
    Native(Arc<dyn Native>),
    /// Skipped after a fault.
    Host(HostFunction),
    /// Runs even after a fault, which is its argument.
    Callback(Arc<dyn Fn(Result<()>) + Send + Sync>),
    WriteValue {
        word: Word,
        value: u64,
    },
    WaitValue {
        word: Word,
        value: u64,
        mask: u64,
        comparison: Comparison,
    },
}

/// A function of the program's, with its argument.
#[derive(Clone, Copy)]
pub struct HostFunction {
    function: unsafe extern "C" fn(*mut c_void),
    data: Address,
}

/// Four or eight aligned bytes that a device can reach.
#[derive(Clone, Copy)]
pub struct Word {
    address: Address,
    bytes: u8,
}

impl Operation {
    /// For each end of a copy or fill, the device whose own memory it is.
    pub(crate) fn devices(&self) -> [Option<usize>; 2] {
        match self {
            Self::Copy(transfer) => transfer.devices(),
            Self::Fill(fill) => [fill.device(); 2],
            _ => [None; 2],
        }
    }

    pub(crate) fn submit_to(self, stream: &Arc<Stream>) -> Result<()> {
        let command = match self {
            Self::Nothing => return Ok(()),
            Self::Prefetch(prefetch) => return prefetch.submit_to(stream),
            Self::Launch(launch) if launch.function().declaration()?.launches_kernels => {
                return launch.run_with_children(stream);
            }
            Self::Launch(launch) => Command::Launch(launch.into_command(stream.device())?),
            Self::Copy(transfer) => Command::Copy(transfer.command()),
            Self::Fill(fill) => Command::Fill(fill.command()),
            Self::Native(job) => Command::Native(job),
            Self::Host(function) => Command::Host(Box::new(move |status| {
                if status.is_ok() {
                    thread::run_callback(|| function.call());
                }
            })),
            Self::Callback(callback) => Command::Host(Box::new(move |status| {
                thread::run_callback(|| callback(status.map_err(Error::from)));
            })),
            Self::WriteValue { word: Word { address, bytes }, value } => {
                Command::WriteValue { address, bytes, value }
            }
            Self::WaitValue { word: Word { address, bytes }, value, mask, comparison } => {
                if stream.device().is_gpu() {
                    crate::code::registry::load_all(stream.device());
                }
                Command::WaitValue { address, bytes, value, mask, comparison }
            }
        };
        // SAFETY: each address lies in an allocation, and freeing one waits for queued work; or it is
        // pageable memory, for which whoever made the transfer vouched.
        stream.in_order(|queue| unsafe { queue.submit(command) })
    }
}

impl HostFunction {
    /// # Safety
    /// `function` must be safe to call with `data` from any thread, whenever the operation runs.
    pub unsafe fn new(function: unsafe extern "C" fn(*mut c_void), data: *mut c_void) -> Self {
        Self { function, data: data as Address }
    }

    pub fn parts(&self) -> (unsafe extern "C" fn(*mut c_void), *mut c_void) {
        (self.function, self.data as *mut c_void)
    }

    pub fn call(&self) {
        // SAFETY: promised to `new`.
        unsafe { (self.function)(self.data as *mut c_void) }
    }
}

impl Word {
    pub fn new(address: Address, bytes: u8) -> Result<Self> {
        ensure(address.is_multiple_of(bytes.into()), Error::InvalidValue)?;
        Ok(Self { address: memory::holding(address, bytes.into())?.device_address(address), bytes })
    }
}
