//! Host work that a driver runs in a stream's order, on a thread from which it may not be called.

use std::cell::Cell;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::Result;

pub type HostWork = Box<dyn FnOnce(Result<()>) + Send>;

thread_local! {
    static IN_CALLBACK: Cell<bool> = const { Cell::new(false) };
}

pub fn is_in_callback() -> bool {
    IN_CALLBACK.get()
}

/// For destroying a driver's object, from wherever its last owner happened to be dropped.
pub fn outside_callbacks(work: impl FnOnce() + Send + 'static) {
    if is_in_callback() {
        // If no thread can be had, the object is left.
        let _ = std::thread::Builder::new().spawn(work);
    } else {
        work();
    }
}

/// `add` gives the driver a callback that passes its data to [`run_callback`]. If it fails, the work runs at once.
pub fn call_back<V>(
    vendor: &Arc<V>,
    work: HostWork,
    add: impl FnOnce(*mut c_void) -> Result<()>,
) -> Result<()> {
    let data = Box::into_raw(Box::new((Arc::clone(vendor), work)));
    add(data.cast()).inspect_err(|error| {
        // SAFETY: the driver did not take the box.
        let (_, work) = *unsafe { Box::from_raw(data) };
        work(Err(error.clone()));
    })
}

/// # Safety
/// `data` is from [`call_back`] for the same `V`, and is given once.
pub unsafe fn run_callback<V>(data: *mut c_void, outcome: impl FnOnce(&V) -> Result<()>) {
    // SAFETY: the caller vouches for it.
    let (vendor, work) = *unsafe { Box::from_raw(data.cast::<(Arc<V>, HostWork)>()) };
    IN_CALLBACK.set(true);
    // The panic has been printed, and must not unwind into the driver.
    let _ = catch_unwind(AssertUnwindSafe(move || work(outcome(&vendor))));
    IN_CALLBACK.set(false);
}
