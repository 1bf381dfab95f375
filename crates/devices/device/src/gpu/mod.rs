//! What the devices over NVIDIA's driver and AMD's runtime share. Both offer streams and events of the same kind.

mod boxes;
mod callback;
mod gate;
mod marker;
pub mod native;
mod order;
pub mod rocm;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use boxes::{is_contiguous, parts};
pub use callback::{HostWork, call_back, is_in_callback, outside_callbacks, run_callback};
pub use gate::SpareWords;
pub use marker::{Events, GpuMarker};
pub use order::Order;

use crate::{Address, Copy, Error, ErrorKind, Result, log};

pub const PAGE_BYTES: usize = 4096;

/// A context, module, function, stream or event. The driver lets any thread use one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Handle(pub usize);

/// One GPU, as its vendor's driver serves it. The driver checks handles, and its flags for events are CUDA's.
pub trait Vendor: Send + Sync + 'static {
    fn events(&self) -> &Events;
    fn spare_words(&self) -> &SpareWords;
    /// Whether its streams and events have gone with a reset.
    fn is_released(&self) -> bool;

    fn create_event(&self, flags: u32) -> Result<Handle>;
    fn record_event(&self, event: Handle, stream: Handle) -> Result<()>;
    fn is_event_reached(&self, event: Handle) -> Result<bool>;
    fn synchronize_event(&self, event: Handle) -> Result<()>;
    fn milliseconds_between(&self, start: Handle, end: Handle) -> Result<f32>;

    fn synchronize_stream(&self, stream: Handle) -> Result<()>;
    /// The event may be that of another of this vendor's GPUs.
    fn wait_for_event(&self, stream: Handle, event: Handle) -> Result<()>;
    /// Holds the stream back until a 32-bit word of [`Vendor::pinned_page`] has counted up to `value`.
    fn wait_for_count(&self, stream: Handle, word: Address, value: u32) -> Result<()>;
    fn pinned_page(&self) -> Result<Address>;
    fn is_pageable(&self, address: Address) -> bool;

    /// # Safety
    /// Both boxes stay valid until the copy has run.
    unsafe fn copy(&self, stream: Handle, copy: Copy) -> Result<()>;
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An error whose code alone would not tell the user what to do.
pub fn explained(kind: ErrorKind, message: impl Into<String>) -> Error {
    let error = Error::new(kind, message);
    log::error(&error);
    error
}

/// Drivers pack small allocations together, so only whole pages keep the next one aligned.
pub fn in_whole_pages(bytes: usize) -> Result<usize> {
    let pages = bytes.checked_next_multiple_of(PAGE_BYTES);
    pages.ok_or_else(|| Error::new(ErrorKind::OutOfMemory, "no memory is that large"))
}

impl crate::Advice {
    /// Both vendors number the withdrawal of each piece of advice after its setting.
    pub fn number_and_place(self) -> (u32, crate::Place) {
        let (setting, place, set) = match self {
            Self::ReadMostly(set) => (1, crate::Place::Device, set),
            Self::Preferred(place, set) => (3, place, set),
            Self::AccessedBy(place, set) => (5, place, set),
        };
        (setting + u32::from(!set), place)
    }
}

impl crate::Waiting {
    /// Both vendors' flag for it.
    pub fn flag(self) -> u32 {
        match self {
            Self::Automatic => 0,
            Self::Spin => 1,
            Self::Yield => 2,
            Self::Sleep => 4,
        }
    }
}

/// Declares `$table`, with a function pointer for each of a driver's calls, and `bind`, which names any that it lacks.
#[macro_export]
macro_rules! driver_calls {
    ($table:ident -> $status:ty; $($name:ident($($parameter:ty),*);)*) => {
        #[allow(non_snake_case)]
        pub struct $table {
            $(pub $name: unsafe extern "C" fn($($parameter),*) -> $status,)*
            _library: libloading::Library,
        }

        impl $table {
            fn bind(library: libloading::Library) -> std::result::Result<Self, &'static str> {
                Ok(Self {
                    // SAFETY: each signature is the documented one, and the library stays loaded.
                    $($name: *unsafe { library.get(stringify!($name)) }.map_err(|_| stringify!($name))?,)*
                    _library: library,
                })
            }
        }
    };
}
