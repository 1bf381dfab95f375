//! Splits a job over the CPU device's workers.

use std::cell::RefCell;
use std::ffi::c_void;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytemuck::Pod;

use crate::failure::{Failure, Result};
use crate::objects::lock;
use crate::queue::runtime;

/// Less work than this does not repay waking a thread.
const LEAST_NANOSECONDS: usize = 20_000;
const MOST_KEPT_BYTES: usize = 4 << 20;

/// How many threads some work may use.
#[derive(Clone, Copy)]
pub struct Threads(pub usize);

impl Threads {
    pub const ONE: Self = Self(1);

    pub fn all() -> Self {
        Self((runtime().cores)())
    }

    /// For work that would take one thread about this long.
    pub fn worth(self, nanoseconds: usize) -> Self {
        Self((nanoseconds / LEAST_NANOSECONDS).clamp(1, self.0))
    }

    pub fn each(self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        if self.0.min(count) <= 1 {
            return (0..count).for_each(task);
        }
        let (next, panic) = (AtomicUsize::new(0), Mutex::new(None));
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
        let work = || {
            if let Err(cause) = catch_unwind(AssertUnwindSafe(|| std::iter::from_fn(take).for_each(task))) {
                *lock(&panic) = Some(cause);
            }
        };
        unsafe extern "C" fn enter(work: *const c_void) {
            // SAFETY: this is the reference below, which outlasts the sharing.
            unsafe { (*work.cast::<&(dyn Fn() + Sync)>())() }
        }
        let work: &(dyn Fn() + Sync) = &work;
        // SAFETY: any thread may call `work`, which does not unwind.
        unsafe { (runtime().share)(self.0.min(count), enter, (&raw const work).cast()) };
        let cause = lock(&panic).take();
        if let Some(cause) = cause {
            resume_unwind(cause);
        }
    }

    /// Covers `0..count` with ranges of at most `most`.
    pub fn ranges(self, count: usize, most: usize, task: &(dyn Fn(Range<usize>) + Sync)) {
        let step = count.div_ceil(count.div_ceil(most).max(1).next_multiple_of(self.0)).max(1);
        self.each(count.div_ceil(step), &|index| task(index * step..count.min((index + 1) * step)));
    }

    /// As `ranges`, but stops at a failure.
    pub fn try_ranges(
        self,
        count: usize,
        most: usize,
        task: &(dyn Fn(Range<usize>) -> Result<()> + Sync),
    ) -> Result<()> {
        let failure = std::sync::OnceLock::<Failure>::new();
        self.ranges(count, most, &|range| {
            if let Some(Err(cause)) = failure.get().is_none().then(|| task(range)) {
                _ = failure.set(cause);
            }
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Lends memory with any contents. Each thread keeps some, since fresh pages cost more than filling them.
pub fn with_scratch<T: Pod, R>(count: usize, work: impl FnOnce(&mut [T]) -> R) -> R {
    const LINE: usize = 64;
    thread_local!(static KEPT: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) });
    let (mut memory, bytes) = (KEPT.with_borrow_mut(Vec::pop).unwrap_or_default(), count * size_of::<T>());
    if memory.len() < bytes + LINE {
        memory = vec![0; bytes + LINE];
    }
    let start = memory.as_ptr().align_offset(LINE);
    let result = work(bytemuck::cast_slice_mut(&mut memory[start..start + bytes]));
    if memory.len() <= MOST_KEPT_BYTES + LINE {
        KEPT.with_borrow_mut(|kept| kept.push(memory));
    }
    result
}

/// Compiles `work`, which must be `#[inline(always)]`, for this processor's widest vectors.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(work)
}
