//! A queue that knows which work is ordered before its own.

use std::any::Any;
use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rosehip_cpu_device::{lock, monitored};
use rosehip_device::{Activity, Command, Launch, Marker, Queue, Result};

use crate::Checker;
use crate::backtrace::Backtrace;
use crate::order::{Clock, LaunchWork, Operation, QueueId, Running, Work};
use crate::watch::{self, WatchedLaunch, WatchedNative};

thread_local! {
    /// Without a destructor, since registering one takes the loader's lock, which `dlclose` may be holding.
    static CALLBACK: ManuallyDrop<RefCell<Option<Running>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

/// The callback that this thread is in. The runtime frees memory in stream order from one.
pub fn running_callback() -> Option<Arc<Operation>> {
    CALLBACK.with(|callback| Some(callback.borrow().as_ref()?.operation.clone()))
}

pub struct CheckedQueue {
    checker: &'static Checker,
    backend: Arc<dyn Queue>,
    id: QueueId,
    /// What has finished when the queue's work so far has. Held while submitting, to keep the two in step.
    clock: Mutex<Clock>,
}

impl CheckedQueue {
    pub fn new(checker: &'static Checker, backend: Arc<dyn Queue>) -> Self {
        Self { checker, backend, id: checker.timeline.new_queue(), clock: Mutex::default() }
    }

    fn begin(&self, clock: &mut Clock, work: Work) -> Running {
        self.checker.timeline.begin(self.id, clock, work)
    }

    /// Runs `step` when the queue's work so far has finished, unless the device has faulted.
    fn then(&self, step: impl FnOnce() + Send + 'static) -> Result<()> {
        // SAFETY: the command holds no address.
        unsafe { self.backend.submit(Command::Host(Box::new(|status| status.map_or((), |()| step())))) }
    }
}

impl Queue for CheckedQueue {
    unsafe fn submit(&self, command: Command) -> Result<()> {
        let (checker, mut clock) = (self.checker, lock(&self.clock));
        let command = match command {
            Command::Launch(launch) => {
                let running = self.begin(&mut clock, Work::Launch(LaunchWork::new(&launch)));
                let monitor = Arc::new(WatchedLaunch { checker, running });
                Command::Launch(Launch { kernel: monitored(launch.kernel, monitor), ..launch })
            }
            Command::Copy(copy) => {
                let running = self.begin(&mut clock, Work::Copy(Backtrace::capture()));
                self.then(move || watch::copy(checker, &running, &copy))?;
                Command::Copy(copy)
            }
            Command::Fill(fill) => {
                let running = self.begin(&mut clock, Work::Fill(Backtrace::capture()));
                self.then(move || watch::fill(checker, &running, &fill))?;
                Command::Fill(fill)
            }
            Command::Native(job) => {
                let running = self.begin(&mut clock, Work::Native(job.name(), Backtrace::capture()));
                Command::Native(Arc::new(WatchedNative { checker, running, job }))
            }
            Command::Host(callback) => {
                let earlier = clock.clone();
                let running = self.begin(&mut clock, Work::Callback(Backtrace::capture()));
                Command::Host(Box::new(move |status| {
                    // A callback may tell the rest of the host that the work before it is done.
                    checker.host_learns(&earlier);
                    CALLBACK.with(|current| current.replace(Some(running)));
                    callback(status);
                    CALLBACK.with(|current| current.replace(None));
                }))
            }
            Command::WriteValue { address, bytes, .. } => {
                let earlier = clock.clone();
                self.then(move || {
                    checker.timeline.signal(&earlier);
                    checker.allocations.mark_written(address..address + usize::from(bytes));
                })?;
                command
            }
            Command::WaitValue { .. } => command,
        };
        // SAFETY: the caller vouches for the command's addresses.
        unsafe { self.backend.submit(command) }
    }

    fn mark(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        let clock = lock(&self.clock);
        Ok(Arc::new(CheckedMarker {
            checker: self.checker,
            backend: self.backend.mark(timed)?,
            clock: clock.clone(),
        }))
    }

    fn wait(&self, marker: &Arc<dyn Marker>) -> Result<()> {
        let Some(ours) = (&**marker as &dyn Any).downcast_ref::<CheckedMarker>() else {
            return self.backend.wait(marker);
        };
        let mut clock = lock(&self.clock);
        clock.join(&ours.clock);
        self.backend.wait(&ours.backend)
    }

    fn activity(&self) -> Option<Activity> {
        self.backend.activity()
    }

    fn is_idle(&self) -> Result<bool> {
        self.mark(false)?.is_reached()
    }

    fn synchronize(&self) -> Result<()> {
        self.mark(false)?.synchronize()
    }
}

struct CheckedMarker {
    checker: &'static Checker,
    backend: Arc<dyn Marker>,
    clock: Clock,
}

impl Marker for CheckedMarker {
    fn is_reached(&self) -> Result<bool> {
        let reached = self.backend.is_reached()?;
        if reached {
            self.checker.host_learns(&self.clock);
        }
        Ok(reached)
    }

    fn synchronize(&self) -> Result<()> {
        let outcome = self.backend.synchronize();
        self.checker.host_learns(&self.clock);
        outcome
    }

    fn time(&self) -> Result<Duration> {
        self.backend.time()
    }
}
