//! Why a call fails, and each library's status for that.

use std::collections::BTreeSet;
use std::ffi::CStr;
use std::sync::{Mutex, PoisonError};

use rosehip_device::log;

use crate::functions::{Face, Library};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone)]
pub enum Failure {
    NoHandle(&'static str),
    Invalid(String),
    Unsupported(String),
    NoMemory,
    /// The runtime refused, or this library panicked. Either has said why.
    Fault,
    /// One of the library's own, as CUDA numbers it.
    Status(i64, String),
}

macro_rules! ensure {
    ($condition:expr, $($reason:tt)+) => {
        if let false = $condition {
            return Err($crate::failure::Failure::Invalid(format!($($reason)+)));
        }
    };
}

macro_rules! unsupported {
    ($($reason:tt)+) => { $crate::failure::Failure::Unsupported(format!($($reason)+)) };
}
pub(crate) use {ensure, unsupported};

impl Failure {
    pub fn status(&self, face: &Face) -> u64 {
        let [no_handle, invalid, unsupported, no_memory, fault] = match face.library {
            Library::Blas | Library::Lt => [1, 7, 15, 3, 13],
            Library::Rand => [101, 104, if face.is_cuda { 103 } else { 1000 }, 102, 201],
            Library::Fft => [1, 4, 16, 2, 6],
            Library::Sparse => [1, 3, 10, 2, 6],
        };
        let canonical = match self {
            Self::NoHandle(_) => no_handle,
            Self::Invalid(_) => invalid,
            Self::Unsupported(_) => unsupported,
            Self::NoMemory => no_memory,
            Self::Fault => fault,
            Self::Status(status, _) => *status,
        };
        let own = |canonical| face.choices[0].by_canonical(canonical);
        own(canonical).or(own(fault)).map_or(fault, |member| member.value) as u64
    }

    pub fn report(&self, function: &CStr) {
        let function = function.to_string_lossy();
        match self {
            Self::NoHandle(name) => {
                log::error(format_args!("{function}: the {name} is null or was destroyed"))
            }
            Self::Status(_, reason) if reason.is_empty() => {}
            Self::Invalid(reason) | Self::Status(_, reason) => {
                log::error(format_args!("{function}: {reason}"))
            }
            Self::Unsupported(reason) => say_once(format!("{function} is not supported: {reason}")),
            Self::NoMemory => log::error(format_args!("{function}: the host has too little memory")),
            Self::Fault => {}
        }
    }
}

pub fn say_once(message: String) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().unwrap_or_else(PoisonError::into_inner).insert(message.clone()) {
        log::error(message);
    }
}
