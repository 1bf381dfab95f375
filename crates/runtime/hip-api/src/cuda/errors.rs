//! CUDA's names and messages for errors.

use std::ffi::{CStr, CString};
use std::sync::LazyLock;

use rosehip_api_table::cuda::errors;
use rosehip_api_table::model::CudaApi;

use crate::error::{description, status};
use crate::prelude::*;

/// The two that HIP numbers otherwise.
pub const INVALID_TEXTURE: hipError_t = 18;
pub const INVALID_CHANNEL_DESCRIPTOR: hipError_t = 20;

const UNKNOWN: &CStr = c"unrecognized error code";

type Names = LazyLock<Vec<(hipError_t, CString)>>;
static RUNTIME_NAMES: Names = LazyLock::new(|| names(CudaApi::Runtime));
static DRIVER_NAMES: Names = LazyLock::new(|| names(CudaApi::Driver));

fn names(api: CudaApi) -> Vec<(hipError_t, CString)> {
    errors(api).into_iter().map(|(number, name)| (number, CString::new(name).unwrap_or_default())).collect()
}

fn name(names: &'static Names, error: hipError_t) -> Option<&'static CStr> {
    names.iter().find(|(number, _)| *number == error).map(|(_, name)| name.as_c_str())
}

pub fn cudaGetErrorName(error: hipError_t) -> *const c_char {
    name(&RUNTIME_NAMES, error).unwrap_or(UNKNOWN).as_ptr()
}

pub fn cudaGetErrorString(error: hipError_t) -> *const c_char {
    name(&RUNTIME_NAMES, error).map_or(UNKNOWN, |_| message(error)).as_ptr()
}

pub fn cuGetErrorName(error: hipError_t, out: Out<*const c_char>) -> hipError_t {
    give(name(&DRIVER_NAMES, error), out)
}

pub fn cuGetErrorString(error: hipError_t, out: Out<*const c_char>) -> hipError_t {
    give(name(&DRIVER_NAMES, error).map(|_| message(error)), out)
}

fn give(text: Option<&CStr>, out: Out<*const c_char>) -> hipError_t {
    status(
        out.set(text.map_or(std::ptr::null(), CStr::as_ptr)).and(ensure(text.is_some(), Error::InvalidValue)),
    )
}

/// Programs print and compare these, so they are the values that CUDA returns.
#[rustfmt::skip]
fn message(error: hipError_t) -> &'static CStr {
    match error {
        hipErrorProfilerNotInitialized => c"profiler not initialized: call cudaProfilerInitialize()",
        cudaErrorInvalidHostPointer => c"invalid host pointer",
        INVALID_TEXTURE => c"invalid texture reference",
        cudaErrorInvalidTextureBinding => c"texture is not bound to a pointer",
        INVALID_CHANNEL_DESCRIPTOR => c"invalid channel descriptor",
        cudaErrorAddressOfConstant => c"invalid address of constant",
        cudaErrorTextureFetchFailed => c"fetch from texture failed",
        cudaErrorTextureNotBound => c"cannot fetch from a texture that is not bound",
        cudaErrorSynchronizationError => c"incorrect use of __syncthreads()",
        cudaErrorInvalidFilterSetting => c"linear filtering not supported for non-float type",
        cudaErrorInvalidNormSetting => c"read as normalized float not supported for 32-bit non float type",
        cudaErrorMixedDeviceExecution => c"device emulation mode and device execution mode cannot be mixed",
        cudaErrorNotYetImplemented => c"feature not yet implemented",
        cudaErrorMemoryValueTooLarge => c"memory size or pointer value too large to fit in 32 bit",
        cudaErrorStubLibrary => c"CUDA driver is a stub library",
        hipErrorInsufficientDriver => c"CUDA driver version is insufficient for CUDA runtime version",
        cudaErrorCallRequiresNewerDriver => c"API call is not supported in the installed CUDA driver",
        cudaErrorInvalidSurface => c"invalid surface reference",
        cudaErrorDuplicateVariableName => c"duplicate global variable looked up by string name",
        cudaErrorDuplicateTextureName => c"duplicate texture looked up by string name",
        cudaErrorDuplicateSurfaceName => c"duplicate surface looked up by string name",
        cudaErrorDevicesUnavailable => c"CUDA-capable device(s) is/are busy or unavailable",
        cudaErrorIncompatibleDriverContext => c"incompatible driver context",
        cudaErrorLaunchMaxDepthExceeded => c"launch would exceed maximum depth of nested launches",
        cudaErrorLaunchFileScopedTex => c"launch failed because kernel uses unsupported, file-scoped textures (texture objects are supported)",
        cudaErrorLaunchFileScopedSurf => c"launch failed because kernel uses unsupported, file-scoped surfaces (surface objects are supported)",
        cudaErrorSyncDepthExceeded => c"cudaDeviceSynchronize failed because caller's grid depth exceeds cudaLimitDevRuntimeSyncDepth",
        cudaErrorLaunchPendingCountExceeded => c"launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount",
        hipErrorNoDevice => c"no CUDA-capable device is detected",
        cudaErrorDeviceNotLicensed => c"device doesn't have valid Grid license",
        cudaErrorSoftwareValidityNotEstablished => c"integrity checks failed",
        cudaErrorStartupFailure => c"startup failure in cuda runtime",
        hipErrorInvalidKernelFile => c"a PTX JIT compilation failed",
        cudaErrorNvlinkUncorrectable => c"uncorrectable NVLink error detected during the execution",
        cudaErrorJitCompilerNotFound => c"PTX JIT compiler library not found",
        cudaErrorUnsupportedPtxVersion => c"the provided PTX was compiled with an unsupported toolchain.",
        cudaErrorJitCompilationDisabled => c"PTX JIT compilation was disabled",
        cudaErrorUnsupportedExecAffinity => c"the provided execution affinity is not supported",
        cudaErrorUnsupportedDevSideSync => c"the provided PTX contains unsupported call to cudaDeviceSynchronize",
        cudaErrorLossyQuery => c"attempted introspection would be semantically lossy",
        cudaErrorLaunchIncompatibleTexturing => c"launch uses incompatible texturing mode",
        cudaErrorTooManyPeers => c"peer mapping resources exhausted",
        cudaErrorHardwareStackError => c"hardware stack error",
        cudaErrorIllegalInstruction => c"an illegal instruction was encountered",
        cudaErrorMisalignedAddress => c"misaligned address",
        cudaErrorInvalidAddressSpace => c"operation not supported on global/shared address space",
        cudaErrorInvalidPc => c"invalid program counter",
        cudaErrorNotPermitted => c"operation not permitted",
        cudaErrorSystemNotReady => c"system not yet initialized",
        cudaErrorSystemDriverMismatch => c"system has unsupported display driver / cuda driver combination",
        cudaErrorCompatNotSupportedOnDevice => c"forward compatibility was attempted on non supported HW",
        cudaErrorMpsConnectionFailed => c"MPS client failed to connect to the MPS control daemon or the MPS server",
        cudaErrorMpsRpcFailure => c"the remote procedural call between the MPS server and the MPS client failed",
        cudaErrorMpsServerNotReady => c"MPS server is not ready to accept new MPS client requests",
        cudaErrorMpsMaxClientsReached => c"the hardware resources required to create MPS client have been exhausted",
        cudaErrorMpsMaxConnectionsReached => c"the hardware resources required to support device connections have been exhausted",
        cudaErrorMpsClientTerminated => c"the MPS client has been terminated by the server",
        cudaErrorCdpNotSupported => c"is using CUDA Dynamic Parallelism, but the current configuration, like MPS, does not support it",
        cudaErrorCdpVersionMismatch => c"unsupported interaction between different versions of CUDA Dynamic Parallelism",
        cudaErrorTimeout => c"wait operation timed out",
        cudaErrorExternalDevice => c"an async error has occured in external entity outside of CUDA",
        cudaErrorInvalidClusterSize => c"a kernel launch error has occurred due to cluster misconfiguration",
        _ => description(error),
    }
}
