//! The calls that we use from NVIDIA's driver, loaded with `dlopen`.

use std::ffi::{CStr, c_char, c_void};

pub use rosehip_device::gpu::Handle;
use rosehip_device::{Address, Error, ErrorKind, IpcHandle, Result, log};

use crate::{explained, library};

/// CUDA 12.2, which reads the version of PTX that the compiler writes.
const OLDEST_VERSION: i32 = 12_020;
pub const WAY_OUT: &str = "or set ROSEHIP_DEVICE=cpu";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
#[must_use]
pub struct Status(i32);

impl Status {
    pub const SUCCESS: Self = Self(0);
    /// The process is exiting, and the driver has gone first.
    pub const DEINITIALISED: Self = Self(4);
    const STUB_LIBRARY: Self = Self(34);
    const NO_DEVICE: Self = Self(100);
    pub const NOT_READY: Self = Self(600);
    pub const PEER_ALREADY_ENABLED: Self = Self(704);
    pub const PEER_NOT_ENABLED: Self = Self(705);

    pub fn kind(self) -> ErrorKind {
        match self.0 {
            1 | 400 | 500 | 713 => ErrorKind::InvalidValue,
            2 => ErrorKind::OutOfMemory,
            46 | 100..=102 => ErrorKind::NoDevice,
            200 | 218 => ErrorKind::InvalidImage,
            209 => ErrorKind::NoCode,
            221 | 223 => ErrorKind::CompilerFailed,
            36 | 222 | 803 | 804 => ErrorKind::DriverTooOld,
            215 | 217 | 800 | 801 => ErrorKind::NotSupported,
            700 | 716 | 717 => ErrorKind::IllegalAddress,
            701 => ErrorKind::LaunchOutOfResources,
            710 => ErrorKind::Assert,
            712 => ErrorKind::AlreadyRegistered,
            226 | 702 | 714 | 715 | 718 | 719 | 721 | 810 | 911 => ErrorKind::LaunchFailure,
            214 | 220 => ErrorKind::Uncorrectable,
            720 => ErrorKind::CooperativeLaunchTooLarge,
            _ => ErrorKind::Unknown,
        }
    }

    /// Whether a kernel died or the GPU failed, which leaves the context unusable.
    pub fn is_fault(self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::IllegalAddress
                | ErrorKind::Assert
                | ErrorKind::LaunchFailure
                | ErrorKind::Uncorrectable
        )
    }
}

/// One side of `CUDA_MEMCPY3D`.
#[derive(Default)]
#[repr(C)]
pub struct CopySide {
    pub origin: [usize; 4],
    pub memory_type: u32,
    pub host: Address,
    pub address: Address,
    pub array: Handle,
    pub reserved: usize,
    pub row_pitch: usize,
    pub rows_per_slice: usize,
}

/// `CUDA_MEMCPY3D`.
#[repr(C)]
pub struct BoxCopy {
    pub from: CopySide,
    pub to: CopySide,
    pub row_bytes: usize,
    pub rows: usize,
    pub slices: usize,
}

/// `CUmemLocation`, of a GPU.
#[repr(C)]
pub struct Location {
    pub kind: u32,
    pub device: i32,
}

/// `CUmemAllocationProp`.
#[repr(C)]
pub struct ChunkProperties {
    pub kind: u32,
    pub handle_types: u32,
    pub location: Location,
    pub reserved: [usize; 2],
}

/// `CUmemAccessDesc`.
#[repr(C)]
pub struct Grant {
    pub location: Location,
    pub flags: u32,
}

/// `CUipcMemHandle`, which is passed by value.
#[repr(C)]
pub struct ByValue(pub IpcHandle);

pub type Callback = unsafe extern "C" fn(Handle, Status, *mut c_void);
type Pointers = *const *const u8;

rosehip_device::driver_calls! {
    Driver -> Status;

    cuInit(u32);
    cuDriverGetVersion(*mut i32);
    cuGetErrorString(Status, *mut *const c_char);

    cuDeviceGetCount(*mut i32);
    cuDeviceGet(*mut i32, i32);
    cuDeviceGetName(*mut u8, i32, i32);
    cuDeviceGetUuid_v2(*mut [u8; 16], i32);
    cuDeviceGetAttribute(*mut u32, u32, i32);
    cuDeviceTotalMem_v2(*mut usize, i32);
    cuDeviceCanAccessPeer(*mut i32, i32, i32);
    cuDevicePrimaryCtxRetain(*mut Handle, i32);
    cuDevicePrimaryCtxRelease_v2(i32);
    cuDevicePrimaryCtxSetFlags_v2(i32, u32);

    cuCtxSetCurrent(Handle);
    cuCtxSynchronize();
    cuCtxSetLimit(u32, usize);
    cuCtxEnablePeerAccess(Handle, u32);
    cuCtxDisablePeerAccess(Handle);

    cuMemGetInfo_v2(*mut usize, *mut usize);
    cuMemAlloc_v2(*mut Address, usize);
    cuMemAllocManaged(*mut Address, usize, u32);
    cuMemHostAlloc(*mut Address, usize, u32);
    cuMemFree_v2(Address);
    cuMemFreeHost(Address);
    cuMemHostRegister_v2(Address, usize, u32);
    cuMemHostUnregister(Address);
    cuMemHostGetDevicePointer_v2(*mut Address, Address, u32);
    cuPointerGetAttribute(*mut u32, u32, Address);
    cuMemAdvise(Address, usize, u32, i32);
    cuMemPrefetchAsync(Address, usize, i32, Handle);

    cuMemGetAddressRange_v2(*mut Address, *mut usize, Address);
    cuMemGetAllocationGranularity(*mut usize, *const ChunkProperties, u32);
    cuMemAddressReserve(*mut Address, usize, usize, Address, u64);
    cuMemAddressFree(Address, usize);
    cuMemCreate(*mut Handle, usize, *const ChunkProperties, u64);
    cuMemRelease(Handle);
    cuMemMap(Address, usize, usize, Handle, u64);
    cuMemUnmap(Address, usize);
    cuMemSetAccess(Address, usize, *const Grant, usize);
    cuMemExportToShareableHandle(*mut i32, Handle, u32, u64);
    cuMemImportFromShareableHandle(*mut Handle, usize, u32);
    cuIpcGetMemHandle(*mut IpcHandle, Address);
    cuIpcOpenMemHandle_v2(*mut Address, ByValue, u32);
    cuIpcCloseMemHandle(Address);

    cuMemcpyAsync(Address, Address, usize, Handle);
    cuMemcpy3DAsync_v2(*const BoxCopy, Handle);
    cuMemsetD8Async(Address, u8, usize, Handle);
    cuMemsetD16Async(Address, u16, usize, Handle);
    cuMemsetD32Async(Address, u32, usize, Handle);
    cuMemsetD2D8Async(Address, usize, u8, usize, usize, Handle);
    cuMemsetD2D16Async(Address, usize, u16, usize, usize, Handle);
    cuMemsetD2D32Async(Address, usize, u32, usize, usize, Handle);

    cuLinkCreate_v2(u32, *const u32, *mut usize, *mut Handle);
    cuLinkAddData_v2(Handle, u32, *const c_char, usize, *const c_char, u32, *const u32, *mut usize);
    cuLinkComplete(Handle, *mut *const c_char, *mut usize);
    cuLinkDestroy(Handle);
    cuModuleLoadDataEx(*mut Handle, *const c_char, u32, *const u32, *mut usize);
    cuModuleUnload(Handle);
    cuModuleGetFunction(*mut Handle, Handle, *const c_char);
    cuModuleGetGlobal_v2(*mut Address, *mut usize, Handle, *const c_char);
    cuFuncGetAttribute(*mut u32, u32, Handle);
    cuFuncSetAttribute(Handle, u32, u32);
    cuOccupancyMaxActiveBlocksPerMultiprocessor(*mut u32, Handle, u32, usize);
    cuLaunchKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, Pointers, Pointers);
    cuLaunchCooperativeKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, Pointers);

    cuStreamCreateWithPriority(*mut Handle, u32, i32);
    cuStreamDestroy_v2(Handle);
    cuStreamQuery(Handle);
    cuStreamSynchronize(Handle);
    cuStreamWaitEvent(Handle, Handle, u32);
    cuStreamAddCallback(Handle, Callback, *mut c_void, u32);
    cuStreamWaitValue32_v2(Handle, Address, u32, u32);
    cuStreamWriteValue32_v2(Handle, Address, u32, u32);
    cuStreamWriteValue64_v2(Handle, Address, u64, u32);

    cuEventCreate(*mut Handle, u32);
    cuEventRecord(Handle, Handle);
    cuEventQuery(Handle);
    cuEventSynchronize(Handle);
    cuEventElapsedTime(*mut f32, Handle, Handle);
}

impl Driver {
    /// Loads and initialises the driver. There is none if it is not installed or finds no GPU.
    pub fn start() -> Result<Option<&'static Self>> {
        let Some(library) = library::open() else { return Ok(None) };
        let too_old = |sign: String| {
            let advice = format!("install driver 535 (CUDA 12.2) or later, {WAY_OUT}");
            explained(ErrorKind::DriverTooOld, format!("NVIDIA's driver is too old ({sign}); {advice}"))
        };
        let driver = Self::bind(library).map_err(|name| too_old(format!("it lacks {name}")))?;
        // Initialising it leaves threads and handlers behind, so it is never unloaded.
        let driver: &Self = Box::leak(Box::new(driver));

        // SAFETY: the flags must be zero.
        match unsafe { (driver.cuInit)(0) } {
            Status::SUCCESS => {}
            Status::NO_DEVICE => return Ok(None),
            Status::STUB_LIBRARY => {
                let advice = "take the toolkit's `stubs` folder off the library path";
                log::error(format_args!("no GPU is used, since libcuda.so.1 is a stub; {advice}, {WAY_OUT}"));
                return Ok(None);
            }
            status => {
                let cause = driver.error(status);
                let message = format!("NVIDIA's driver does not start ({cause}); mend it, {WAY_OUT}");
                return Err(explained(cause.kind, message));
            }
        }
        // SAFETY: the driver fills in the version.
        let version = driver.query(|version| unsafe { (driver.cuDriverGetVersion)(version) })?;
        if version < OLDEST_VERSION {
            return Err(too_old(format!("CUDA {}.{}", version / 1000, version % 1000 / 10)));
        }
        Ok(Some(driver))
    }

    /// Runs a call that needs no context, and returns what it fills in.
    pub fn query<T: Default>(&self, call: impl FnOnce(*mut T) -> Status) -> Result<T> {
        let mut value = T::default();
        match call(&raw mut value) {
            Status::SUCCESS => Ok(value),
            status => Err(self.error(status)),
        }
    }

    #[cold]
    pub fn error(&self, status: Status) -> Error {
        let mut text = std::ptr::null();
        // SAFETY: the driver fills in a static string, or null.
        let _ = unsafe { (self.cuGetErrorString)(status, &mut text) };
        // SAFETY: as above.
        let text = if text.is_null() { c"unknown error" } else { unsafe { CStr::from_ptr(text) } };
        Error::new(status.kind(), format!("{}, CUDA error {}", text.to_string_lossy(), status.0))
    }
}
