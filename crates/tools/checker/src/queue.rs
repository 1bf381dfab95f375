//! A queue that knows which work is ordered before its own.

use std::any::Any;
use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rosehip_cpu_device::{lock, monitored};
use rosehip_device::{Activity, Address, Command, Copy, Launch, Marker, Queue, Result, Strided};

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

    fn begin(&self, clock: &mut Clock, work: Work, command: &Command) -> Result<Running> {
        let checker = self.checker;
        let begin = || checker.timeline.begin(self.id, clock, work);
        let (running, is_held) = checker.gate.admit(checker, || self.claims(command), begin);
        if is_held {
            // SAFETY: the command holds no address.
            unsafe { self.backend.submit(Command::Host(Box::new(|_| checker.gate.pass()))) }?;
        }
        Ok(running)
    }

    /// The pinned and managed memory that a command is plainly given.
    fn claims(&self, command: &Command) -> Vec<Range<Address>> {
        let find = |pointer| self.checker.allocations.shared_with_host(pointer);
        match command {
            Command::Launch(launch) => launch
                .arguments
                .as_chunks()
                .0
                .iter()
                .filter_map(|&word| find(usize::from_ne_bytes(word)))
                .collect(),
            Command::Copy(Copy { to, from, extent }) => {
                let first_row =
                    |end: &Strided| find(end.address).map(|_| end.address..end.address + extent.row_bytes);
                [to, from].into_iter().filter_map(first_row).collect()
            }
            _ => Vec::new(),
        }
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
        let earlier = clock.clone();
        let work = match &command {
            Command::Launch(launch) => Work::Launch(LaunchWork::new(launch)),
            Command::Copy(_) => Work::Copy(Backtrace::capture()),
            Command::Fill(_) => Work::Fill(Backtrace::capture()),
            Command::Native(job) => Work::Native(job.name(), Backtrace::capture()),
            _ => Work::Callback(Backtrace::capture()),
        };
        let running = self.begin(&mut clock, work, &command)?;
        // The command is not over, and its memory not to be protected, until this is dropped.
        let mut unfinished = None;
        let command = match command {
            Command::Launch(launch) => {
                let monitor = Arc::new(WatchedLaunch { checker, running });
                Command::Launch(Launch { kernel: monitored(launch.kernel, monitor), ..launch })
            }
            Command::Copy(copy) => {
                let operation = unfinished.insert(running).operation.clone();
                self.then(move || watch::copy(checker, operation, &copy))?;
                Command::Copy(copy)
            }
            Command::Fill(fill) => {
                let operation = unfinished.insert(running).operation.clone();
                self.then(move || watch::fill(checker, operation, &fill))?;
                Command::Fill(fill)
            }
            Command::Native(job) => Command::Native(Arc::new(WatchedNative { checker, running, job })),
            Command::Host(callback) => {
                Command::Host(Box::new(move |status| {
                    // A callback may tell the rest of the host that the work before it is done.
                    checker.host_learns(&earlier);
                    CALLBACK.with(|current| current.replace(Some(running)));
                    callback(status);
                    CALLBACK.with(|current| current.replace(None));
                }))
            }
            Command::WriteValue { address, bytes, .. } => {
                unfinished = Some(running);
                self.then(move || {
                    checker.timeline.signal(&earlier);
                    checker.allocations.mark_written(address..address + usize::from(bytes));
                })?;
                command
            }
            Command::WaitValue { .. } => {
                unfinished = Some(running);
                command
            }
        };
        let is_launch = matches!(command, Command::Launch(_));
        // SAFETY: the caller vouches for the command's addresses.
        let submit = || unsafe { self.backend.submit(command) };
        if is_launch { checker.gate.pause_during(submit) } else { submit() }?;
        unfinished.map_or(Ok(()), |running| self.then(move || drop(running)))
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
        self.checker.gate.open_if_closed();
        let reached = self.backend.is_reached()?;
        if reached {
            self.checker.host_learns(&self.clock);
        }
        Ok(reached)
    }

    fn synchronize(&self) -> Result<()> {
        self.checker.gate.open_if_closed();
        let outcome = self.backend.synchronize();
        self.checker.host_learns(&self.clock);
        outcome
    }

    fn time(&self) -> Result<Duration> {
        self.backend.time()
    }
}
