//! How the runtime calls CPU code, and how that code calls back.
//!
//! CPU code comes as shared objects, called units. A unit exports [`LAYOUT`], [`SERVICES`], one
//! [`KernelDescriptor`] for each kernel in it and, if it holds the module's symbols, [`SYMBOLS`].
//! Programs built ahead of time store units, so fields may only be added at the end of these structs.

pub mod check;
pub mod gangs;

use std::ffi::{c_char, c_void};

/// The unit's [`Layout`].
pub const LAYOUT: &str = "rosehip_layout";
/// A [`Services`] that the runtime fills after loading the unit.
pub const SERVICES: &str = "rosehip_services";
/// An array with the address of each of the manifest's symbols.
pub const SYMBOLS: &str = "rosehip_symbols";
/// Followed by a kernel's name, its [`KernelDescriptor`].
pub const DESCRIPTOR_PREFIX: &str = "rosehip_kernel.";

/// Shared memory starts at a multiple of this.
pub const SHARED_ALIGNMENT: usize = 256;
/// This many bytes before and after a block's shared memory are mapped and belong to its worker, so
/// vector code may load, blend and store whole vectors there.
pub const SHARED_PADDING: usize = 4096;

/// How long the structs that lie in a unit were when it was built. The runtime touches no more of them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub services_bytes: u32,
    pub descriptor_bytes: u32,
}

impl Layout {
    pub const CURRENT: Self = Self {
        services_bytes: size_of::<Services>() as u32,
        descriptor_bytes: size_of::<KernelDescriptor>() as u32,
    };
    /// Units of format version 1 do not export theirs.
    pub const VERSION_1: Self = Self { services_bytes: 14 * 8, descriptor_bytes: 56 };
}

/// Where a thread is in its launch.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// The packed arguments.
    pub arguments: *const u8,
    /// The [`SYMBOLS`] of this device's instance of the module.
    pub symbols: *const *mut u8,
    /// Static shared variables, then the launch's dynamic shared memory.
    pub shared: *mut u8,
    pub grid_dim: [u32; 3],
    pub block_dim: [u32; 3],
    /// Vector code sets this and `thread_idx` itself, before each call to scalar code or a service.
    pub block_idx: [u32; 3],
    pub thread_idx: [u32; 3],
    /// Scalar code sets this before it stops, or calls a function that may.
    pub position: *const Position,
    /// Where dynamic shared memory starts, for functions that serve more than one kernel.
    pub dynamic_shared: *mut u8,
    /// The runtime's own, under the checker: what watches the block, and the thread's linear index.
    pub monitor: *mut c_void,
    pub thread_rank: u32,
    /// The start and end of the block's stack, then of its fibres' stacks: where all local variables lie.
    pub stacks: [usize; 4],
    pub dynamic_shared_bytes: usize,
    /// Scalar code sets this to its `file:line` before a barrier or a warp function.
    pub source_line: *const c_char,
    /// Set for a kernel with [`flags::GANGS_WAIT`].
    pub gangs: *mut gangs::Gangs,
}

/// How far a thread has come in one function. `length` words follow this header: a number for the
/// function, the place and iteration of each enclosing loop, and the place of the stop or call.
/// Places count in program order, so the lanes whose words compare lowest, callers first, are behind.
#[repr(C)]
pub struct Position {
    pub caller: *const Position,
    pub length: u64,
}

/// Why a thread stops for the others. Most are the portable form's operations. The numbers are stored.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Counts the threads whose `value` is not zero. It needs no [`Position`].
    Barrier = 0,
    ActiveMask = 1,
    Ballot = 2,
    ShuffleIdx = 3,
    ShuffleUp = 4,
    ShuffleDown = 5,
    ShuffleXor = 6,
    WarpBarrier = 7,
    /// Keeps a warp in lock step round an access to memory.
    Step = 8,
    /// A step in a loop that the thread may repeat until another thread changes memory.
    Poll = 9,
}

impl Stop {
    /// It waits for the lanes that its mask names, wherever they make the same call.
    pub fn has_mask(self) -> bool {
        !matches!(self, Self::Barrier | Self::ActiveMask | Self::Step | Self::Poll)
    }
}

/// The vector path: runs the blocks whose linear indices (x fastest) are in `first..end`.
pub type BlocksEntry = unsafe extern "C" fn(context: *mut Context, first: u64, end: u64);
/// The scalar path: runs one thread.
pub type ThreadEntry = unsafe extern "C" fn(context: *mut Context);

/// In a unit whose descriptors are shorter, the missing fields count as zero.
#[repr(C)]
pub struct KernelDescriptor {
    /// Exactly one of the two entries is set.
    pub blocks: Option<BlocksEntry>,
    pub thread: Option<ThreadEntry>,
    /// Why the kernel is on the scalar path; null on the vector path.
    pub scalar_reason: *const c_char,
    /// Stack for one call of the entry, not counting recursion and services.
    pub stack_bytes: u64,
    /// Where dynamic shared memory starts.
    pub static_shared_bytes: u32,
    /// The entry is fastest when given at least this many blocks at a time.
    pub blocks_per_call: u32,
    /// A set of [`flags`].
    pub flags: u32,
    /// Listed only for the checker.
    pub shared_variable_count: u32,
    pub shared_variables: *const check::SharedVariable,
    /// With [`flags::GANGS_WAIT`]: the threads in a gang, and the sizes of what [`gangs::Gangs`] points to.
    pub gang_lanes: u32,
    pub record_bytes: u32,
    pub private_bytes: u64,
}

pub mod flags {
    /// Threads may wait for other blocks or the host, so a worker claims one block at a time.
    pub const SPINS: u32 = 1;
    /// On the scalar path, threads stop for each other and need a fibre each.
    pub const NEEDS_FIBRES: u32 = 2;
    /// On the vector path, the code has [`super::gangs::Site`]s.
    pub const GANGS_WAIT: u32 = 4;
}

/// The runtime's side of the portable form's operations.
#[repr(C)]
pub struct Services {
    /// The running thread's context, for functions that were not inlined into an entry.
    pub context: unsafe extern "C" fn() -> *mut Context,
    pub printf: unsafe extern "C" fn(format: *const c_char, arguments: *const u8) -> i32,
    pub assert_fail: unsafe extern "C" fn(*const c_char, *const c_char, u32, *const c_char) -> !,
    pub trap: unsafe extern "C" fn() -> !,
    pub malloc: unsafe extern "C" fn(bytes: u64) -> *mut c_void,
    pub free: unsafe extern "C" fn(pointer: *mut c_void),
    pub clock: unsafe extern "C" fn() -> u64,
    pub wall_clock: unsafe extern "C" fn() -> u64,
    /// The caller is waiting: lets other blocks run, and ends the kernel if the device has faulted.
    pub sleep: unsafe extern "C" fn(),
    pub grid_barrier: unsafe extern "C" fn(),
    /// Waits for the other threads that take part, and returns the operation's result.
    pub stop: unsafe extern "C" fn(kind: Stop, mask: u64, value: u32, operand: u32, width: u32) -> u64,
    /// Follows a read that a loop may be polling, with a digest of its address and value.
    pub polled: unsafe extern "C" fn(digest: u64),
    /// Comes before an access to `address`, which was computed from `base`, the start of `extent` bytes.
    /// Returns the address to use: a harmless one if the access is bad.
    pub check_access: unsafe extern "C" fn(
        context: *mut Context,
        site: *const check::Site,
        address: usize,
        bytes: u64,
        base: usize,
        extent: u64,
    ) -> usize,
    pub check_event: unsafe extern "C" fn(
        context: *mut Context,
        site: *const check::Site,
        event: check::Event,
        operand: usize,
    ) -> usize,
    /// Vector code's `stop`. Returns what each lane offered, or zero for one that takes no part.
    pub wait: unsafe extern "C" fn(arrival: *const gangs::Arrival) -> *const u32,
    /// Returns 0 if the entry must return at once.
    pub probe: unsafe extern "C" fn(context: *mut Context, probe: *const check::Probe) -> u32,
    /// Claims the first and the end of more blocks for the running entry. They are equal if there are none.
    pub more_blocks: unsafe extern "C" fn(range: *mut [u64; 2]),
}
