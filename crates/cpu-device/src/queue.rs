//! Queues and their markers.
//!
//! A queue has no thread of its own. Whoever takes its turn runs its commands: a pool thread, or a
//! thread that would otherwise only wait for them.

use std::any::Any;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rosehip_device::{Command, Error, ErrorKind, Marker, Queue, Result};

use crate::fault::Fault;
use crate::launch::Prepared;
use crate::pool::{self, Busy, Task};
use crate::{lock, transfer};

/// A submitter this far ahead waits for half of its commands, which keeps memory flat.
const BACKLOG_LIMIT: usize = 8192;
/// It gives up after this long, as the queue may be waiting for something that it has yet to do.
const BACKLOG_PATIENCE: Duration = Duration::from_millis(200);

/// The time since the first call, which is the clock of every CPU device.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// A command's number in its queue, from 1.
type Ticket = u64;

enum Entry {
    Launch(Prepared),
    Command(Command),
    Stamp(Arc<OnceLock<Duration>>),
    /// Sets the queue aside, with no thread, until another CPU queue has come so far.
    Follow(Arc<Shared>, Ticket),
    WaitForOtherDevice(Arc<dyn Marker>),
}

impl Entry {
    /// These run the program's code or wait for it, so a thread of the program must not take them.
    fn may_block(&self) -> bool {
        matches!(
            self,
            Self::Command(Command::Host(_) | Command::WaitValue { .. }) | Self::WaitForOtherDevice(_)
        )
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Turn {
    #[default]
    Free,
    Taken,
    Following,
}

#[derive(Default)]
struct State {
    entries: VecDeque<Entry>,
    turn: Turn,
    /// The pool has the queue on its list.
    scheduled: bool,
    /// The earliest ticket that a sleeping thread waits for.
    awaited: Option<Ticket>,
    followers: Vec<(Ticket, Arc<Shared>)>,
}

struct Shared {
    state: Mutex<State>,
    progress: Condvar,
    /// Both change only under the lock.
    submitted: AtomicU64,
    completed: AtomicU64,
    fault: Arc<Fault>,
    urgent: bool,
}

type Locked<'a> = MutexGuard<'a, State>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Runner {
    Pool,
    WaiterFor(Ticket),
}

impl Shared {
    fn has_completed(&self, ticket: Ticket) -> bool {
        self.completed.load(Ordering::Acquire) >= ticket
    }

    fn last_ticket(&self) -> Ticket {
        self.submitted.load(Ordering::Acquire)
    }

    fn push(self: &Arc<Self>, entry: Entry) -> Ticket {
        let mut state = lock(&self.state);
        state.entries.push_back(entry);
        let ticket = self.last_ticket() + 1;
        self.submitted.store(ticket, Ordering::Release);
        if state.entries.len().is_multiple_of(BACKLOG_LIMIT) && state.turn != Turn::Following {
            self.offer(state);
            self.sleep_until(ticket - BACKLOG_LIMIT as u64 / 2, BACKLOG_PATIENCE);
        } else {
            self.offer(state);
        }
        ticket
    }

    /// Has the pool run the queue, if it can run and nobody else will.
    fn offer(self: &Arc<Self>, mut state: Locked<'_>) {
        if state.turn == Turn::Free && !state.entries.is_empty() && !state.scheduled {
            state.scheduled = true;
            drop(state);
            pool::schedule(self.clone(), self.urgent);
        }
    }

    /// Runs what `runner` may of the queue, if its turn is free.
    fn take_turn<'a>(self: &'a Arc<Self>, mut state: Locked<'a>, runner: Runner) {
        if state.turn != Turn::Free || state.entries.is_empty() {
            return;
        }
        state.turn = Turn::Taken;
        let busy = Busy::begin();
        let may_run = |entry: &mut Entry| match runner {
            Runner::Pool => true,
            Runner::WaiterFor(ticket) => !entry.may_block() && !self.has_completed(ticket),
        };
        while let Some(entry) = state.entries.pop_front_if(may_run) {
            if let Entry::Follow(leader, ticket) = &entry
                && !leader.has_completed(*ticket)
            {
                let (leader, ticket) = (leader.clone(), *ticket);
                state.entries.push_front(entry);
                state.turn = Turn::Following;
                drop(state);
                return leader.add_follower(ticket, self.clone());
            }
            drop(state);
            if catch_unwind(AssertUnwindSafe(|| self.execute(entry, &busy))).is_err() {
                self.fault.raise(Error::new(ErrorKind::Unknown, "the CPU device failed inside a command"));
            }
            state = self.complete_one();
        }
        state.turn = Turn::Free;
        self.offer(state);
    }

    fn execute(&self, entry: Entry, busy: &Busy) {
        match entry {
            Entry::Command(Command::Host(callback)) => busy.idle_during(|| callback(self.fault.check())),
            Entry::Stamp(time) => drop(time.set(now())),
            Entry::Follow(..) => {}
            _ if self.fault.is_raised() => {}
            Entry::Launch(launch) => launch.run(&self.fault),
            // The other device reports its own fault.
            Entry::WaitForOtherDevice(marker) => drop(busy.idle_during(|| marker.synchronize())),
            // SAFETY: the submitter keeps the command's addresses valid until it has run.
            Entry::Command(command) => unsafe { transfer::run(&command, &self.fault, busy) },
        }
    }

    fn complete_one(&self) -> Locked<'_> {
        let mut state = lock(&self.state);
        let completed = self.completed.load(Ordering::Relaxed) + 1;
        self.completed.store(completed, Ordering::Release);
        let wake = state.awaited.take_if(|ticket| *ticket <= completed).is_some();
        let released: Vec<_> = state.followers.extract_if(.., |(ticket, _)| *ticket <= completed).collect();
        if !wake && released.is_empty() {
            return state;
        }
        drop(state);
        if wake {
            self.progress.notify_all();
        }
        released.into_iter().for_each(|(_, follower)| follower.stop_following());
        lock(&self.state)
    }

    fn add_follower(&self, ticket: Ticket, follower: Arc<Self>) {
        let mut state = lock(&self.state);
        if self.has_completed(ticket) {
            drop(state);
            follower.stop_following();
        } else {
            state.followers.push((ticket, follower));
        }
    }

    fn stop_following(self: Arc<Self>) {
        let mut state = lock(&self.state);
        state.turn = Turn::Free;
        self.offer(state);
    }

    fn wait_for(self: &Arc<Self>, ticket: Ticket) -> Result<()> {
        if !self.has_completed(ticket) {
            self.take_turn(lock(&self.state), Runner::WaiterFor(ticket));
            if !self.has_completed(ticket) && !pool::spin_briefly(|| self.has_completed(ticket)) {
                self.sleep_until(ticket, Duration::MAX);
            }
        }
        self.fault.check()
    }

    fn sleep_until(&self, ticket: Ticket, patience: Duration) {
        let pending = |state: &mut State| {
            let pending = !self.has_completed(ticket);
            if pending {
                state.awaited = Some(state.awaited.map_or(ticket, |other| other.min(ticket)));
            }
            pending
        };
        let woken = self.progress.wait_timeout_while(lock(&self.state), patience, pending);
        drop(woken.unwrap_or_else(PoisonError::into_inner));
    }

    fn poll(&self, ticket: Ticket) -> Result<bool> {
        let completed = self.has_completed(ticket);
        self.fault.check().map(|()| completed)
    }
}

impl Task for Shared {
    fn run(self: Arc<Self>) {
        let mut state = lock(&self.state);
        state.scheduled = false;
        self.take_turn(state, Runner::Pool);
    }
}

pub struct CpuQueue(Arc<Shared>);

impl CpuQueue {
    pub fn new(fault: Arc<Fault>, urgent: bool) -> Self {
        Self(Arc::new(Shared {
            state: Mutex::default(),
            progress: Condvar::new(),
            submitted: AtomicU64::new(0),
            completed: AtomicU64::new(0),
            fault,
            urgent,
        }))
    }
}

impl Queue for CpuQueue {
    unsafe fn submit(&self, command: Command) -> Result<()> {
        let entry = match command {
            Command::Launch(launch) => Entry::Launch(Prepared::new(launch)?),
            other => Entry::Command(other),
        };
        self.0.push(entry);
        Ok(())
    }

    fn mark(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        let mut ticket = self.0.last_ticket();
        let time = timed.then(Arc::<OnceLock<Duration>>::default);
        match &time {
            Some(time) if self.0.has_completed(ticket) => drop(time.set(now())),
            Some(time) => ticket = self.0.push(Entry::Stamp(time.clone())),
            None => {}
        }
        Ok(Arc::new(CpuMarker { queue: self.0.clone(), ticket, time }))
    }

    fn wait(&self, marker: &Arc<dyn Marker>) -> Result<()> {
        let entry = match (&**marker as &dyn Any).downcast_ref::<CpuMarker>() {
            Some(ours) if Arc::ptr_eq(&ours.queue, &self.0) || ours.queue.has_completed(ours.ticket) => {
                return Ok(());
            }
            Some(ours) => Entry::Follow(ours.queue.clone(), ours.ticket),
            None => Entry::WaitForOtherDevice(marker.clone()),
        };
        self.0.push(entry);
        Ok(())
    }

    fn is_idle(&self) -> Result<bool> {
        self.0.poll(self.0.last_ticket())
    }

    fn synchronize(&self) -> Result<()> {
        self.0.wait_for(self.0.last_ticket())
    }
}

struct CpuMarker {
    queue: Arc<Shared>,
    ticket: Ticket,
    time: Option<Arc<OnceLock<Duration>>>,
}

impl Marker for CpuMarker {
    fn is_reached(&self) -> Result<bool> {
        self.queue.poll(self.ticket)
    }

    fn synchronize(&self) -> Result<()> {
        self.queue.wait_for(self.ticket)
    }

    fn time(&self) -> Result<Duration> {
        let time = self.time.as_ref().and_then(|time| time.get().copied());
        time.ok_or_else(|| Error::new(ErrorKind::InvalidValue, "the marker is not timed, or not yet reached"))
    }
}
