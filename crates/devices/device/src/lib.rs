//! The trait that every device implements.
//!
//! A device allocates, copies, loads, launches and signals. HIP's rules for arguments and for order
//! between streams belong to the runtime, so a device reports only what a caller cannot foresee.

mod command;
mod error;
pub mod gpu;
pub mod log;
pub mod native;
pub mod printf;
mod properties;
pub mod shared_file;
mod sharing;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

pub use command::{Command, Comparison, Copy, Extent, Fill, Launch, Strided};
pub use error::{Error, ErrorKind, Result};
pub use properties::{DeviceKind, KernelLimits, Properties};
use rosehip_code_object::CodeObject;
pub use sharing::{Access, Chunk, Interprocess, IpcHandle, VirtualMemory};

/// An address in the one space that the host and all devices share.
pub type Address = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryKind {
    Device,
    /// Host memory that every device can reach.
    Pinned,
    Managed,
}

/// What a range of host memory is, for a device that has to pin it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HostRange {
    pub is_read_only: bool,
    /// Another device's registers or memory.
    pub is_io: bool,
}

/// What `hipDeviceSetLimit` sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Per thread.
    Stack,
    PrintfBuffer,
    Heap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Automatic,
    Spin,
    Yield,
    Sleep,
}

/// A hint about a range of managed memory. `true` sets it and `false` withdraws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    ReadMostly(bool),
    Preferred(Place, bool),
    AccessedBy(Place, bool),
}

/// The host, or the device that is being told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Host,
    Device,
}

pub trait Device: Send + Sync {
    fn properties(&self) -> &Properties;
    /// Whether the device watches for the program's bugs. The runtime then reuses no memory, and
    /// asks whether work has finished only when the program does.
    fn is_checking(&self) -> bool {
        false
    }
    /// Tells such a device the name of a launch's error, and `None` once the program has read an error.
    fn set_unread_error(&self, _launch_error: Option<&str>) {}
    fn free_memory(&self) -> Result<usize>;

    /// `bytes` is not zero. The result is a multiple of 256, and of the page size unless `kind` is `Device`.
    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address>;
    /// No queued work uses the allocation any more.
    fn free(&self, kind: MemoryKind, address: Address, bytes: usize) -> Result<()>;
    /// Returns the address at which kernels reach the range.
    fn register_host(&self, address: Address, bytes: usize, range: HostRange) -> Result<Address>;
    fn unregister_host(&self, address: Address) -> Result<()>;

    /// Managed memory that no reset takes away, and that is never freed.
    fn allocate_for_good(&self, bytes: usize) -> Result<Address> {
        self.allocate(MemoryKind::Managed, bytes)
    }
    /// Whether the host may touch managed memory while kernels run.
    fn shares_managed_memory(&self) -> bool {
        true
    }

    fn virtual_memory(&self) -> Option<&dyn VirtualMemory> {
        None
    }
    fn interprocess(&self) -> Option<&dyn Interprocess> {
        None
    }

    /// A device that shares the host's memory has nothing to do.
    fn advise(&self, _address: Address, _bytes: usize, _advice: Advice) -> Result<()> {
        Ok(())
    }

    /// Whether kernels here can be given access to `peer`'s memory.
    fn can_reach(&self, peer: &Properties) -> bool {
        self.properties().kind == DeviceKind::Cpu && peer.kind == DeviceKind::Cpu
    }
    /// Opens or closes the way to a peer that `can_reach` allows. Between CPU devices it is always open.
    fn set_peer_access(&self, _peer: &Properties, _enabled: bool) -> Result<()> {
        Ok(())
    }
    /// Makes room for at least `bytes`. A device with no fixed bound has nothing to do.
    fn set_limit(&self, _limit: Limit, _bytes: usize) -> Result<()> {
        Ok(())
    }

    /// How a thread passes the time while it waits for the device. A device with one way has nothing to do.
    fn set_waiting(&self, _waiting: Waiting) -> Result<()> {
        Ok(())
    }

    /// Makes a fresh instance of a module, with its own variables.
    fn load(&self, code: &Arc<CodeObject>) -> Result<Arc<dyn Module>>;
    /// A lower `priority` runs sooner.
    fn create_queue(&self, priority: i32) -> Result<Arc<dyn Queue>>;

    /// The error of the kernel that faulted, if one has. It stays until `reset`. This is called on
    /// every API call, so it must be cheap.
    fn fault(&self) -> Option<Error>;
    /// Called when all queues, modules and allocations are gone.
    fn reset(&self) -> Result<()>;
}

/// Runs commands in order, apart from the caller. Queues never wait for each other by themselves.
/// Dropping a queue lets its work finish.
pub trait Queue: Send + Sync {
    /// # Safety
    /// Every address in `command` must stay valid until it has run.
    unsafe fn submit(&self, command: Command) -> Result<()>;
    /// Moves managed memory, in order. A device that shares the host's memory has nothing to do.
    fn prefetch(&self, _address: Address, _bytes: usize, _to: Place) -> Result<()> {
        Ok(())
    }
    /// A marker that is reached when all earlier commands have finished.
    fn mark(&self, timed: bool) -> Result<Arc<dyn Marker>>;
    /// The same, for a thread that wants to sleep while it waits for the marker.
    fn mark_for_sleeper(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        self.mark(timed)
    }
    /// Holds later commands back until `marker`, which may be another device's, is reached.
    fn wait(&self, marker: &Arc<dyn Marker>) -> Result<()>;
    fn is_idle(&self) -> Result<bool>;
    fn synchronize(&self) -> Result<()>;
    /// `None` if the device cannot look into its work.
    fn activity(&self) -> Option<Activity> {
        None
    }
}

/// What a queue is doing, for an exiting process that must decide whether that will ever end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    /// The commands that have finished, and the blocks that the running one has started.
    pub progress: [u64; 2],
    /// Whether the running command is of a kind that can wait for the host or for other work.
    pub may_wait: bool,
}

pub trait Marker: Any + Send + Sync {
    fn is_reached(&self) -> Result<bool>;
    fn synchronize(&self) -> Result<()>;
    /// When a timed marker was reached, counted from an instant that is fixed for its device.
    fn time(&self) -> Result<Duration>;
}

pub trait Module: Send + Sync {
    /// By index into the manifest's kernels. The kernel keeps its module loaded.
    fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>>;
    /// By index into the manifest's symbols.
    fn symbol(&self, index: usize) -> Result<Address>;
}

pub trait Kernel: Any + Send + Sync {
    fn name(&self) -> &str;
    fn limits(&self) -> Result<KernelLimits>;
    /// How many such blocks one multiprocessor holds at once.
    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32>;
}
