//! What can go wrong inside a device.

pub type Result<T> = std::result::Result<T, Error>;

/// Whoever makes an error that needs explaining prints the explanation, once.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    OutOfMemory,
    InvalidValue,
    NotSupported,
    AlreadyRegistered,
    /// The code object has nothing that this device can run.
    NoCode,
    InvalidImage,
    CompilerFailed,
    DriverTooOld,
    NoDevice,
    LaunchOutOfResources,
    CooperativeLaunchTooLarge,
    IllegalAddress,
    Assert,
    /// A trap, a stack overflow, or another way for a kernel to die.
    LaunchFailure,
    /// The device's memory has lost data.
    Uncorrectable,
    /// A handle from another process that is stale, or is not for this user or device.
    InvalidHandle,
    Unknown,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }
}
