//! The program's own resources, whose lives graphs can prolong.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::HostFunction;

pub struct UserObject {
    destructor: HostFunction,
    /// Called after the destructor, so that the handle can be dropped.
    forget: fn(&Arc<UserObject>),
    /// Once zero, it stays so.
    references: AtomicU64,
}

/// References that a graph or an executable holds until it is dropped.
pub(super) struct References {
    object: Arc<UserObject>,
    count: u32,
}

impl UserObject {
    pub fn new(destructor: HostFunction, references: u32, forget: fn(&Arc<Self>)) -> Arc<Self> {
        Arc::new(Self { destructor, forget, references: AtomicU64::new(references.into()) })
    }

    pub fn retain(&self, count: u32) {
        self.change(|held| held.checked_add(count.into()));
    }

    /// As in AMD's runtime, releasing more references than there are does nothing.
    pub fn release(self: &Arc<Self>, count: u32) {
        if self.change(|held| held.checked_sub(count.into())) == Some(count.into()) {
            self.destructor.call();
            (self.forget)(self);
        }
    }

    /// Returns the count before the change, if one was made.
    fn change(&self, new_count: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        let update = |held: u64| new_count(held).filter(|_| held != 0);
        self.references.fetch_update(Ordering::AcqRel, Ordering::Acquire, update).ok()
    }
}

impl References {
    pub fn adopt(object: Arc<UserObject>, count: u32) -> Self {
        Self { object, count }
    }

    /// Moves up to `count` references to `object` out of `held`.
    pub fn take(held: &mut Vec<Self>, object: &Arc<UserObject>, count: u32) -> Self {
        let mut taken = 0;
        for references in held.iter_mut().filter(|references| Arc::ptr_eq(&references.object, object)) {
            let part = references.count.min(count - taken);
            references.count -= part;
            taken += part;
        }
        held.retain(|references| references.count > 0);
        Self::adopt(object.clone(), taken)
    }
}

impl Clone for References {
    fn clone(&self) -> Self {
        self.object.retain(self.count);
        Self::adopt(self.object.clone(), self.count)
    }
}

impl Drop for References {
    fn drop(&mut self) {
        self.object.release(self.count);
    }
}
