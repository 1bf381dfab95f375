//! A handle is a number that is never reused, so a stale or wild one is an error, not a crash.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rosehip_api_table::types::hiprtcResult;

use super::Result;

/// A pointer to C.
pub type Handle = usize;

pub struct Handles<T> {
    /// Each object has its own lock, so that threads can compile at the same time.
    objects: Mutex<BTreeMap<Handle, Arc<Mutex<T>>>>,
    error: hiprtcResult,
}

impl<T> Handles<T> {
    /// `error` is the result for a handle that is not in the table.
    pub const fn new(error: hiprtcResult) -> Self {
        Self { objects: Mutex::new(BTreeMap::new()), error }
    }

    pub fn insert(&self, object: T) -> Handle {
        // Far from the small numbers that an uninitialised handle tends to hold.
        static NEXT: AtomicUsize = AtomicUsize::new(1 << 56);
        let handle = NEXT.fetch_add(1, Ordering::Relaxed);
        lock(&self.objects).insert(handle, Arc::new(Mutex::new(object)));
        handle
    }

    pub fn with(&self, handle: Handle, action: impl FnOnce(&mut T) -> Result<()>) -> Result<()> {
        let object = lock(&self.objects).get(&handle).cloned().ok_or(self.error)?;
        action(&mut lock(&object))
    }

    pub fn remove(&self, handle: Handle) -> Result<()> {
        lock(&self.objects).remove(&handle).map(drop).ok_or(self.error)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
