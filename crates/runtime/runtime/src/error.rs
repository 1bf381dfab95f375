//! The ways in which a call can fail, numbered as HIP numbers them.

use rosehip_api_table::types;
use rosehip_device::ErrorKind;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Error {
    InvalidValue = types::hipErrorInvalidValue,
    OutOfMemory = types::hipErrorOutOfMemory,
    NotInitialized = types::hipErrorNotInitialized,
    Deinitialized = types::hipErrorDeinitialized,
    InvalidConfiguration = types::hipErrorInvalidConfiguration,
    InvalidPitchValue = types::hipErrorInvalidPitchValue,
    InvalidSymbol = types::hipErrorInvalidSymbol,
    InvalidDevicePointer = types::hipErrorInvalidDevicePointer,
    InvalidMemcpyDirection = types::hipErrorInvalidMemcpyDirection,
    InsufficientDriver = types::hipErrorInsufficientDriver,
    MissingConfiguration = types::hipErrorMissingConfiguration,
    InvalidDeviceFunction = types::hipErrorInvalidDeviceFunction,
    NoDevice = types::hipErrorNoDevice,
    InvalidDevice = types::hipErrorInvalidDevice,
    InvalidImage = types::hipErrorInvalidImage,
    InvalidContext = types::hipErrorInvalidContext,
    NoBinaryForGpu = types::hipErrorNoBinaryForGpu,
    InvalidPtx = types::hipErrorInvalidKernelFile,
    UnsupportedLimit = types::hipErrorUnsupportedLimit,
    PeerAccessUnsupported = types::hipErrorPeerAccessUnsupported,
    FileNotFound = types::hipErrorFileNotFound,
    SharedObjectInitFailed = types::hipErrorSharedObjectInitFailed,
    InvalidHandle = types::hipErrorInvalidHandle,
    IllegalState = types::hipErrorIllegalState,
    NotFound = types::hipErrorNotFound,
    NotReady = types::hipErrorNotReady,
    IllegalAddress = types::hipErrorIllegalAddress,
    LaunchOutOfResources = types::hipErrorLaunchOutOfResources,
    PeerAccessAlreadyEnabled = types::hipErrorPeerAccessAlreadyEnabled,
    PeerAccessNotEnabled = types::hipErrorPeerAccessNotEnabled,
    ContextIsDestroyed = types::hipErrorContextIsDestroyed,
    Assert = types::hipErrorAssert,
    HostMemoryAlreadyRegistered = types::hipErrorHostMemoryAlreadyRegistered,
    HostMemoryNotRegistered = types::hipErrorHostMemoryNotRegistered,
    LaunchFailure = types::hipErrorLaunchFailure,
    CooperativeLaunchTooLarge = types::hipErrorCooperativeLaunchTooLarge,
    NotSupported = types::hipErrorNotSupported,
    StreamCaptureUnsupported = types::hipErrorStreamCaptureUnsupported,
    StreamCaptureInvalidated = types::hipErrorStreamCaptureInvalidated,
    StreamCaptureMerge = types::hipErrorStreamCaptureMerge,
    StreamCaptureUnmatched = types::hipErrorStreamCaptureUnmatched,
    StreamCaptureUnjoined = types::hipErrorStreamCaptureUnjoined,
    StreamCaptureIsolation = types::hipErrorStreamCaptureIsolation,
    StreamCaptureImplicit = types::hipErrorStreamCaptureImplicit,
    CapturedEvent = types::hipErrorCapturedEvent,
    StreamCaptureWrongThread = types::hipErrorStreamCaptureWrongThread,
    GraphExecUpdateFailure = types::hipErrorGraphExecUpdateFailure,
    OperatingSystem = types::hipErrorOperatingSystem,
    InvalidChannelDescriptor = types::hipErrorInvalidChannelDescriptor,
    InvalidTexture = types::hipErrorInvalidTexture,
    Uncorrectable = types::hipErrorECCNotCorrectable,
    Unknown = types::hipErrorUnknown,
}

/// Fails with `error` unless `condition` holds.
pub fn ensure(condition: bool, error: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(error) }
}

impl From<rosehip_device::Error> for Error {
    fn from(error: rosehip_device::Error) -> Self {
        match error.kind {
            ErrorKind::OutOfMemory => Self::OutOfMemory,
            ErrorKind::InvalidValue => Self::InvalidValue,
            ErrorKind::NotSupported => Self::NotSupported,
            ErrorKind::AlreadyRegistered => Self::HostMemoryAlreadyRegistered,
            ErrorKind::NoCode => Self::NoBinaryForGpu,
            ErrorKind::InvalidImage => Self::InvalidImage,
            ErrorKind::CompilerFailed => Self::SharedObjectInitFailed,
            ErrorKind::DriverTooOld => Self::InsufficientDriver,
            ErrorKind::NoDevice => Self::NoDevice,
            ErrorKind::LaunchOutOfResources => Self::LaunchOutOfResources,
            ErrorKind::CooperativeLaunchTooLarge => Self::CooperativeLaunchTooLarge,
            ErrorKind::IllegalAddress => Self::IllegalAddress,
            ErrorKind::Assert => Self::Assert,
            ErrorKind::LaunchFailure => Self::LaunchFailure,
            ErrorKind::Uncorrectable => Self::Uncorrectable,
            ErrorKind::InvalidHandle => Self::InvalidHandle,
            ErrorKind::Unknown => Self::Unknown,
        }
    }
}
