//! The calls that we use from AMD's runtime.

use std::ffi::{c_char, c_void};

use rosehip_api_table::types::hipDeviceProp_tR0600;
use rosehip_device::gpu::{Handle, explained};
use rosehip_device::{Address, Error, ErrorKind, Result};

use crate::library::{self, OLDEST_ROCM};
use crate::{WAY_OUT, machine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
#[must_use]
pub struct Status(i32);

impl Status {
    pub const SUCCESS: Self = Self(0);
    pub const NOT_READY: Self = Self(600);
    pub const PEER_ALREADY_ENABLED: Self = Self(704);
    pub const PEER_NOT_ENABLED: Self = Self(705);

    pub fn error(self) -> Error {
        let kind = match self.0 {
            1 | 9 | 12 | 17 | 400 | 500 | 713 => ErrorKind::InvalidValue,
            2 => ErrorKind::OutOfMemory,
            35 => ErrorKind::DriverTooOld,
            100 | 101 => ErrorKind::NoDevice,
            200 | 218 | 303 => ErrorKind::InvalidImage,
            209 => ErrorKind::NoCode,
            214 => ErrorKind::Uncorrectable,
            215 | 217 | 801 => ErrorKind::NotSupported,
            700 => ErrorKind::IllegalAddress,
            701 => ErrorKind::LaunchOutOfResources,
            712 => ErrorKind::AlreadyRegistered,
            702 | 719 => ErrorKind::LaunchFailure,
            720 => ErrorKind::CooperativeLaunchTooLarge,
            _ => ErrorKind::Unknown,
        };
        Error::new(kind, format!("HIP error {}", self.0))
    }

    pub fn result(self) -> Result<()> {
        if self == Self::SUCCESS { Ok(()) } else { Err(self.error()) }
    }
}

pub type Callback = unsafe extern "C" fn(Handle, Status, *mut c_void);
type Pointers = *const *const u8;

rosehip_device::driver_calls! {
    Runtime -> Status;

    hipInit(u32);
    hipRuntimeGetVersion(*mut i32);
    hipGetDeviceCount(*mut i32);
    hipGetDevicePropertiesR0600(*mut hipDeviceProp_tR0600, i32);
    hipSetDevice(i32);
    hipSetDeviceFlags(u32);
    hipDeviceSynchronize();
    hipDeviceSetLimit(u32, usize);
    hipDeviceCanAccessPeer(*mut i32, i32, i32);
    hipDeviceEnablePeerAccess(i32, u32);
    hipDeviceDisablePeerAccess(i32);

    hipMemGetInfo(*mut usize, *mut usize);
    hipMalloc(*mut Address, usize);
    hipMallocManaged(*mut Address, usize, u32);
    hipHostMalloc(*mut Address, usize, u32);
    hipFree(Address);
    hipHostFree(Address);
    hipHostRegister(Address, usize, u32);
    hipHostUnregister(Address);
    hipHostGetDevicePointer(*mut Address, Address, u32);
    hipMemGetAddressRange(*mut Address, *mut usize, Address);
    hipMemAdvise(Address, usize, u32, i32);
    hipMemPrefetchAsync(Address, usize, i32, Handle);

    hipMemcpyAsync(Address, Address, usize, u32, Handle);
    hipMemcpy2DAsync(Address, usize, Address, usize, usize, usize, u32, Handle);
    hipMemsetD8Async(Address, u8, usize, Handle);
    hipMemsetD16Async(Address, u16, usize, Handle);
    hipMemsetD32Async(Address, u32, usize, Handle);
    hipMemset2DAsync(Address, usize, u32, usize, usize, Handle);

    hipModuleLoadData(*mut Handle, *const u8);
    hipModuleUnload(Handle);
    hipModuleGetFunction(*mut Handle, Handle, *const c_char);
    hipModuleGetGlobal(*mut Address, *mut usize, Handle, *const c_char);
    hipFuncGetAttribute(*mut u32, u32, Handle);
    hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(*mut u32, Handle, u32, usize);
    hipModuleLaunchKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, Pointers, Pointers);
    hipModuleLaunchCooperativeKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, Pointers);

    hipStreamCreateWithPriority(*mut Handle, u32, i32);
    hipStreamDestroy(Handle);
    hipStreamQuery(Handle);
    hipStreamSynchronize(Handle);
    hipStreamWaitEvent(Handle, Handle, u32);
    hipStreamAddCallback(Handle, Callback, *mut c_void, u32);
    hipStreamWaitValue32(Handle, Address, u32, u32, u32);
    hipStreamWaitValue64(Handle, Address, u64, u32, u64);
    hipStreamWriteValue32(Handle, Address, u32, u32);
    hipStreamWriteValue64(Handle, Address, u64, u32);

    hipEventCreateWithFlags(*mut Handle, u32);
    hipEventRecord(Handle, Handle);
    hipEventQuery(Handle);
    hipEventSynchronize(Handle);
    hipEventElapsedTime(*mut f32, Handle, Handle);
}

impl Runtime {
    /// Loads and initialises the runtime, and counts its GPUs, of which there is at least one.
    pub fn start() -> Result<(&'static Self, i32)> {
        let runtime =
            Self::bind(library::open()?).map_err(|name| library::too_old(&format!("it lacks {name}")))?;
        // Initialising it leaves threads and handlers behind, so it is never unloaded.
        let runtime: &Self = Box::leak(Box::new(runtime));
        let (mut version, mut count) = (0, 0);
        // SAFETY: the flags must be zero, and the runtime fills in the numbers.
        let started = unsafe {
            let has_version = (runtime.hipRuntimeGetVersion)(&mut version) == Status::SUCCESS;
            let version = (version / 10_000_000, version / 100_000 % 100);
            if has_version && version < OLDEST_ROCM {
                return Err(library::too_old(&format!("{}.{}", version.0, version.1)));
            }
            (runtime.hipInit)(0).result().and_then(|()| (runtime.hipGetDeviceCount)(&mut count).result())
        };
        if started.is_err() || count <= 0 {
            let code = started.err().map_or(String::new(), |error| format!(" ({error})"));
            let message = format!("AMD's runtime finds no GPU{code}: {}, {WAY_OUT}", machine::obstacle());
            return Err(explained(ErrorKind::NoDevice, message));
        }
        Ok((runtime, count))
    }
}
