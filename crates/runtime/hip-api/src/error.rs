//! The thread's last error, and the names and descriptions of errors.

use std::cell::Cell;
use std::ffi::CStr;

use rosehip_device::log;

use crate::entry::plain_entry_points;
use crate::prelude::*;

thread_local! {
    static LAST_ERROR: Cell<hipError_t> = const { Cell::new(hipSuccess) };
    static HAS_UNREAD_ERROR: Cell<bool> = const { Cell::new(false) };
    static LAST_STATUS: Cell<hipError_t> = const { Cell::new(hipSuccess) };
}

pub fn status(result: Result<()>) -> hipError_t {
    result.map_or_else(|error| error as hipError_t, |()| hipSuccess)
}

/// Remembers how the call `name` ended.
pub fn report(name: &str, result: Result<()>) -> hipError_t {
    let status = status(result);
    LAST_STATUS.set(status);
    if status != hipSuccess && status != hipErrorNotReady {
        LAST_ERROR.set(status);
        log::info(format_args!("{name} returned {}", self::name(status).to_string_lossy()));
        // What `<<<>>>` calls. The results of other calls are the program's to see.
        if name.starts_with("hipLaunchKernel") {
            HAS_UNREAD_ERROR.set(true);
            set_unread_error(self::name(status).to_str().ok());
        }
    }
    status
}

fn set_unread_error(error: Option<&str>) {
    platform::devices().iter().for_each(|device| device.backend().set_unread_error(error));
}

fn note_error_read() {
    if HAS_UNREAD_ERROR.replace(false) {
        set_unread_error(None);
    }
}

/// A kernel's fault cannot be cleared.
fn or_fault(last: hipError_t) -> hipError_t {
    note_error_read();
    if last == hipSuccess && !platform::devices().is_empty() && !platform::is_forked() {
        return status(thread::device().check_fault());
    }
    last
}

fn name(error: hipError_t) -> &'static CStr {
    error_name(error).unwrap_or(c"hipErrorUnknown")
}

fn give_text(error: hipError_t, text: &'static CStr, out: Out<*const c_char>) -> hipError_t {
    status(ensure(error_name(error).is_some(), Error::InvalidValue).and_then(|()| out.set(text.as_ptr())))
}

plain_entry_points! {
    fn hipGetLastError() -> hipError_t {
        LAST_STATUS.set(hipSuccess);
        or_fault(LAST_ERROR.replace(hipSuccess))
    } else { hipErrorUnknown }

    fn hipPeekAtLastError() -> hipError_t {
        or_fault(LAST_ERROR.get())
    } else { hipErrorUnknown }

    /// The result of the last call, even if that succeeded.
    fn hipExtGetLastError() -> hipError_t {
        LAST_STATUS.replace(hipSuccess)
    } else { hipErrorUnknown }

    fn hipGetErrorName(error: hipError_t) -> *const c_char {
        name(error).as_ptr()
    } else { std::ptr::null() }

    fn hipGetErrorString(error: hipError_t) -> *const c_char {
        description(error).as_ptr()
    } else { std::ptr::null() }

    fn hipDrvGetErrorName(error: hipError_t, text: Out<*const c_char>) -> hipError_t {
        give_text(error, name(error), text)
    } else { hipErrorUnknown }

    fn hipDrvGetErrorString(error: hipError_t, text: Out<*const c_char>) -> hipError_t {
        give_text(error, description(error), text)
    } else { hipErrorUnknown }
}

/// Programs print and compare these, so they are the values that HIP and CUDA return.
pub fn description(error: hipError_t) -> &'static CStr {
    match error {
        hipSuccess => c"no error",
        hipErrorInvalidValue => c"invalid argument",
        hipErrorOutOfMemory => c"out of memory",
        hipErrorNotInitialized => c"initialization error",
        hipErrorDeinitialized => c"driver shutting down",
        hipErrorProfilerDisabled => c"profiler disabled while using external profiling tool",
        hipErrorProfilerNotInitialized => c"profiler is not initialized",
        hipErrorProfilerAlreadyStarted => c"profiler already started",
        hipErrorProfilerAlreadyStopped => c"profiler already stopped",
        hipErrorInvalidConfiguration => c"invalid configuration argument",
        hipErrorInvalidPitchValue => c"invalid pitch argument",
        hipErrorInvalidSymbol => c"invalid device symbol",
        hipErrorInvalidDevicePointer => c"invalid device pointer",
        hipErrorInvalidMemcpyDirection => c"invalid copy direction for memcpy",
        hipErrorInsufficientDriver => c"driver version is insufficient for runtime version",
        hipErrorMissingConfiguration => c"__global__ function call is not configured",
        hipErrorPriorLaunchFailure => c"unspecified launch failure in prior launch",
        hipErrorInvalidDeviceFunction => c"invalid device function",
        hipErrorNoDevice => c"no ROCm-capable device is detected",
        hipErrorInvalidDevice => c"invalid device ordinal",
        hipErrorInvalidImage => c"device kernel image is invalid",
        hipErrorInvalidContext => c"invalid device context",
        hipErrorContextAlreadyCurrent => c"context is already current context",
        hipErrorMapFailed => c"mapping of buffer object failed",
        hipErrorUnmapFailed => c"unmapping of buffer object failed",
        hipErrorArrayIsMapped => c"array is mapped",
        hipErrorAlreadyMapped => c"resource already mapped",
        hipErrorNoBinaryForGpu => c"no kernel image is available for execution on the device",
        hipErrorAlreadyAcquired => c"resource already acquired",
        hipErrorNotMapped => c"resource not mapped",
        hipErrorNotMappedAsArray => c"resource not mapped as array",
        hipErrorNotMappedAsPointer => c"resource not mapped as pointer",
        hipErrorECCNotCorrectable => c"uncorrectable ECC error encountered",
        hipErrorUnsupportedLimit => c"limit is not supported on this architecture",
        hipErrorContextAlreadyInUse => c"exclusive-thread device already in use by a different thread",
        hipErrorPeerAccessUnsupported => c"peer access is not supported between these two devices",
        hipErrorInvalidKernelFile => c"invalid kernel file",
        hipErrorInvalidGraphicsContext => c"invalid OpenGL or DirectX context",
        hipErrorInvalidSource => c"device kernel image is invalid",
        hipErrorFileNotFound => c"file not found",
        hipErrorSharedObjectSymbolNotFound => c"shared object symbol not found",
        hipErrorSharedObjectInitFailed => c"shared object initialization failed",
        hipErrorOperatingSystem => c"OS call failed or operation not supported on this OS",
        hipErrorInvalidHandle => c"invalid resource handle",
        hipErrorIllegalState => c"the operation cannot be performed in the present state",
        hipErrorNotFound => c"named symbol not found",
        hipErrorNotReady => c"device not ready",
        hipErrorIllegalAddress => c"an illegal memory access was encountered",
        hipErrorLaunchOutOfResources => c"too many resources requested for launch",
        hipErrorLaunchTimeOut => c"the launch timed out and was terminated",
        hipErrorPeerAccessAlreadyEnabled => c"peer access is already enabled",
        hipErrorPeerAccessNotEnabled => c"peer access has not been enabled",
        hipErrorSetOnActiveProcess => c"cannot set while device is active in this process",
        hipErrorContextIsDestroyed => c"context is destroyed",
        hipErrorAssert => c"device-side assert triggered",
        hipErrorHostMemoryAlreadyRegistered => c"part or all of the requested memory range is already mapped",
        hipErrorHostMemoryNotRegistered => c"pointer does not correspond to a registered memory region",
        hipErrorLaunchFailure => c"unspecified launch failure",
        hipErrorCooperativeLaunchTooLarge => c"too many blocks in cooperative launch",
        hipErrorNotSupported => c"operation not supported",
        hipErrorStreamCaptureUnsupported => c"operation not permitted when stream is capturing",
        hipErrorStreamCaptureInvalidated => c"operation failed due to a previous error during capture",
        hipErrorStreamCaptureMerge => c"operation would result in a merge of separate capture sequences",
        hipErrorStreamCaptureUnmatched => c"capture was not ended in the same stream as it began",
        hipErrorStreamCaptureUnjoined => c"capturing stream has unjoined work",
        hipErrorStreamCaptureIsolation => c"dependency created on uncaptured work in another stream",
        hipErrorStreamCaptureImplicit => {
            c"operation would make the legacy stream depend on a capturing blocking stream"
        }
        hipErrorCapturedEvent => c"operation not permitted on an event last recorded in a capturing stream",
        hipErrorStreamCaptureWrongThread => {
            c"attempt to terminate a thread-local capture sequence from another thread"
        }
        hipErrorGraphExecUpdateFailure => {
            c"the graph update was not performed because it included changes which violated \
              constraints specific to instantiated graph update"
        }
        hipErrorRuntimeMemory => c"runtime memory call returned error",
        hipErrorRuntimeOther => c"runtime call other than memory returned error",
        hipErrorUnknown => c"unknown error",
        _ => error_name(error).unwrap_or(c"unknown error"),
    }
}
