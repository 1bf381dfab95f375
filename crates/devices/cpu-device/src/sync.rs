//! All by which the pool's and the queues' threads meet. `tests/model` puts a model checker in its place.

pub use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
pub use std::sync::{Condvar, Mutex, MutexGuard};
pub use std::thread;
pub use std::time::Instant;

/// The model checker makes these afresh for each run.
macro_rules! statics {
    ($($(#[$note:meta])* static $name:ident: $ty:ty = $value:expr;)*) => {
        $($(#[$note])* static $name: $ty = $value;)*
    };
}
pub(crate) use statics;
