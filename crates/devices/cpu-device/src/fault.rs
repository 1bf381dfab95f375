//! A device's sticky error.

use std::sync::atomic::Ordering;

use rosehip_device::{Error, Result, log};

use crate::lock;
use crate::sync::{AtomicBool, Mutex};

#[derive(Default)]
pub struct Fault {
    raised: AtomicBool,
    error: Mutex<Option<Error>>,
}

impl Fault {
    /// Keeps and prints the first error; later ones are usually its consequences.
    pub fn raise(&self, error: Error) {
        let mut first = lock(&self.error);
        if first.is_none() {
            log::error(&error);
            *first = Some(error);
            self.raised.store(true, Ordering::Release);
        }
    }

    pub fn is_raised(&self) -> bool {
        self.raised.load(Ordering::Acquire)
    }

    pub fn check(&self) -> Result<()> {
        if !self.is_raised() {
            return Ok(());
        }
        lock(&self.error).clone().map_or(Ok(()), Err)
    }

    pub fn clear(&self) {
        let mut error = lock(&self.error);
        *error = None;
        self.raised.store(false, Ordering::Release);
    }
}
