//! `src/sync.rs`, on loom.

use std::sync::atomic::Ordering;
use std::sync::{LockResult, PoisonError};
use std::time::Duration;

pub use loom::sync::{Mutex, MutexGuard};

macro_rules! statics {
    ($($(#[$note:meta])* static $name:ident: $ty:ty = $value:expr;)*) => {
        loom::lazy_static! { $($(#[$note])* static ref $name: $ty = $value;)* }
    };
}
pub(crate) use statics;

/// Loom takes a sequentially consistent access for one that only acquires and releases, but models such fences.
/// One between such a write and such a read gives the order that the queues rely on.
macro_rules! atomic {
    ($name:ident, $ty:ty, $($update:ident),*) => {
        #[derive(Default)]
        pub struct $name(loom::sync::atomic::$name);

        impl $name {
            pub fn new(value: $ty) -> Self {
                Self(loom::sync::atomic::$name::new(value))
            }

            pub fn load(&self, ordering: Ordering) -> $ty {
                if ordering == Ordering::SeqCst && WRITTEN_IN_ORDER.with(std::cell::Cell::take) {
                    loom::sync::atomic::fence(ordering);
                }
                self.0.load(ordering)
            }

            pub fn store(&self, value: $ty, ordering: Ordering) {
                self.0.store(value, noted(ordering));
            }

            $(pub fn $update(&self, value: $ty, ordering: Ordering) -> $ty {
                self.0.$update(value, noted(ordering))
            })*
        }
    };
}

loom::thread_local! {
    static WRITTEN_IN_ORDER: std::cell::Cell<bool> = std::cell::Cell::new(false);
}

fn noted(ordering: Ordering) -> Ordering {
    WRITTEN_IN_ORDER.with(|written| written.set(written.get() || ordering == Ordering::SeqCst));
    ordering
}

atomic!(AtomicBool, bool, swap);
atomic!(AtomicU64, u64, fetch_add, fetch_min);
atomic!(AtomicUsize, usize, fetch_add, fetch_sub);

/// It never times out, so a lost wake-up shows as a deadlock.
pub struct Condvar(loom::sync::Condvar);

impl Condvar {
    pub fn new() -> Self {
        Self(loom::sync::Condvar::new())
    }

    pub fn notify_all(&self) {
        self.0.notify_all();
    }

    pub fn wait_timeout_while<'a, T>(
        &self,
        mut guard: MutexGuard<'a, T>,
        _patience: Duration,
        mut pending: impl FnMut(&mut T) -> bool,
    ) -> LockResult<MutexGuard<'a, T>> {
        while pending(&mut guard) {
            guard = self.0.wait(guard).unwrap_or_else(PoisonError::into_inner);
        }
        Ok(guard)
    }
}

/// Every spin is over after one look.
pub struct Instant;

impl Instant {
    pub fn now() -> Self {
        Self
    }

    pub fn elapsed(&self) -> Duration {
        Duration::MAX
    }
}

/// Parking, with a way to end the workers, which otherwise never do.
pub mod thread {
    use std::panic::{catch_unwind, resume_unwind};
    use std::sync::Arc;

    use super::{Condvar, Duration, Mutex};
    use crate::lock;

    #[derive(Default)]
    struct Signals {
        is_unparked: bool,
        is_dismissed: bool,
    }

    struct Dismissed;

    #[derive(Clone)]
    pub struct Thread(Arc<(Mutex<Signals>, Condvar)>);

    loom::thread_local! {
        static CURRENT: std::cell::OnceCell<Thread> = std::cell::OnceCell::new();
    }

    std::thread_local! {
        /// Loom runs all of a model's threads on one real one. It must not see this list, which would order them.
        static WORKERS: std::cell::RefCell<Vec<(Thread, loom::thread::JoinHandle<()>)>> = Default::default();
    }

    impl Thread {
        fn new() -> Self {
            Self(Arc::new((Mutex::default(), Condvar::new())))
        }

        fn signal(&self, change: impl FnOnce(&mut Signals)) {
            change(&mut lock(&self.0.0));
            self.0.1.notify_all();
        }

        pub fn unpark(&self) {
            self.signal(|signals| signals.is_unparked = true);
        }
    }

    pub fn current() -> Thread {
        CURRENT.with(|current| current.get_or_init(Thread::new).clone())
    }

    pub fn park() {
        let Thread(own) = current();
        let is_quiet = |signals: &mut Signals| !signals.is_unparked && !signals.is_dismissed;
        let mut signals = own.1.wait_timeout_while(lock(&own.0), Duration::MAX, is_quiet).unwrap();
        let is_unparked = std::mem::take(&mut signals.is_unparked);
        drop(signals);
        if !is_unparked {
            resume_unwind(Box::new(Dismissed));
        }
    }

    pub fn sleep(_: Duration) {
        loom::thread::yield_now();
    }

    pub fn start_worker(_stack_bytes: usize, body: fn()) -> std::io::Result<()> {
        let thread = Thread::new();
        let own = thread.clone();
        let handle = loom::thread::Builder::new().stack_size(1 << 16).spawn(move || {
            CURRENT.with(|current| _ = current.set(own));
            if let Err(panic) = catch_unwind(body)
                && !panic.is::<Dismissed>()
            {
                resume_unwind(panic);
            }
        })?;
        WORKERS.with_borrow_mut(|workers| workers.push((thread, handle)));
        Ok(())
    }

    pub fn dismiss_workers() {
        while let Some((thread, handle)) = WORKERS.with_borrow_mut(Vec::pop) {
            thread.signal(|signals| signals.is_dismissed = true);
            handle.join().unwrap();
        }
    }
}
