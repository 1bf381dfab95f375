//! Queues and their markers.
//!
//! A queue has no thread of its own. Whoever takes its turn runs its commands: a pool thread, or a
//! thread that would otherwise only wait for them.

use std::any::Any;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rosehip_device::{Activity, Command, Error, ErrorKind, Marker, Queue, Result};

use crate::fault::Fault;
use crate::launch::{self, Prepared};
use crate::pool::{self, Busy, Task};
use crate::ranges::Gauge;
use crate::sync::{AtomicBool, AtomicU64, Condvar, Mutex, MutexGuard};
use crate::{lock, transfer};

/// After each so many commands, a submitter waits until it is no more ahead, which keeps memory flat.
const BACKLOG: u64 = 8192;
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
    fn may_wait(&self) -> bool {
        match self {
            Self::Launch(launch) => launch.may_wait(),
            Self::Command(Command::WaitValue { .. }) | Self::Follow(..) | Self::WaitForOtherDevice(_) => true,
            Self::Command(_) | Self::Stamp(_) => false,
        }
    }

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
    /// Empty. It changes places with `entries` when a runner takes them all.
    spare: VecDeque<Entry>,
    turn: Turn,
    /// The pool has the queue on its list.
    scheduled: bool,
    followers: Vec<(Ticket, Arc<Shared>)>,
}

/// What the runner touches for each command, apart from what submitters do.
#[repr(align(128))]
struct Completion {
    completed: AtomicU64,
    /// The earliest ticket that a sleeping thread or a follower waits for. It changes under the lock.
    awaited: AtomicU64,
    /// These two describe the entry at the head.
    may_wait: AtomicBool,
    gauge: Gauge,
    fault: Arc<Fault>,
}

struct Shared {
    state: Mutex<State>,
    progress: Condvar,
    /// It changes under the lock.
    submitted: AtomicU64,
    urgent: bool,
    completion: Completion,
}

type Locked<'a> = MutexGuard<'a, State>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Runner {
    Pool,
    WaiterFor(Ticket),
}

impl Shared {
    fn fault(&self) -> &Fault {
        &self.completion.fault
    }

    fn has_completed(&self, ticket: Ticket) -> bool {
        self.completion.completed.load(Ordering::SeqCst) >= ticket
    }

    /// Returns false if the ticket has completed. Otherwise its completion will take the lock and tell.
    fn await_ticket(&self, _locked: &mut State, ticket: Ticket) -> bool {
        self.completion.awaited.fetch_min(ticket, Ordering::SeqCst);
        !self.has_completed(ticket)
    }

    fn last_ticket(&self) -> Ticket {
        self.submitted.load(Ordering::Acquire)
    }

    fn push(self: &Arc<Self>, entry: Entry) -> Ticket {
        let mut state = lock(&self.state);
        state.entries.push_back(entry);
        let ticket = self.last_ticket() + 1;
        self.submitted.store(ticket, Ordering::Release);
        let is_ahead = ticket.is_multiple_of(BACKLOG) && ticket > BACKLOG && state.turn != Turn::Following;
        self.offer(state);
        if is_ahead {
            self.sleep_until(ticket - BACKLOG, BACKLOG_PATIENCE);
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
        while state.entries.front().is_some_and(|entry| self.may_run(runner, entry)) {
            // Taking all at once leaves the lock to a thread that is submitting more.
            let mut batch = std::mem::take(&mut state.spare);
            std::mem::swap(&mut batch, &mut state.entries);
            drop(state);
            let leader = self.run_batch(&mut batch, runner, &busy);
            state = lock(&self.state);
            if !batch.is_empty() {
                batch.append(&mut state.entries);
                std::mem::swap(&mut batch, &mut state.entries);
            }
            state.spare = batch;
            if let Some((leader, ticket)) = leader {
                state.turn = Turn::Following;
                drop(state);
                return leader.add_follower(ticket, self.clone());
            }
        }
        state.turn = Turn::Free;
        self.offer(state);
    }

    fn may_run(&self, runner: Runner, entry: &Entry) -> bool {
        match runner {
            Runner::Pool => true,
            Runner::WaiterFor(ticket) => !entry.may_block() && !self.has_completed(ticket),
        }
    }

    /// Leaves what cannot run yet, and returns the place in another queue that this one must wait for.
    fn run_batch(
        &self,
        batch: &mut VecDeque<Entry>,
        runner: Runner,
        busy: &Busy,
    ) -> Option<(Arc<Self>, Ticket)> {
        loop {
            self.completion.may_wait.store(batch.front()?.may_wait(), Ordering::Relaxed);
            if let Entry::Follow(leader, ticket) = batch.front()?
                && !leader.has_completed(*ticket)
            {
                return Some((leader.clone(), *ticket));
            }
            let entry = batch.pop_front_if(|entry| self.may_run(runner, entry))?;
            if catch_unwind(AssertUnwindSafe(|| self.execute(entry, busy))).is_err() {
                self.fault().raise(Error::new(ErrorKind::Unknown, "the CPU device failed inside a command"));
            }
            let completed = self.completion.completed.fetch_add(1, Ordering::SeqCst) + 1;
            if self.completion.awaited.load(Ordering::SeqCst) <= completed {
                self.announce(completed);
            }
        }
    }

    fn execute(&self, entry: Entry, busy: &Busy) {
        match entry {
            Entry::Command(Command::Host(callback)) => busy.idle_during(|| callback(self.fault().check())),
            Entry::Stamp(time) => drop(time.set(now())),
            Entry::Follow(..) => {}
            _ if self.fault().is_raised() => {}
            Entry::Launch(launch) => launch.run(self.fault(), &self.completion.gauge),
            // The other device reports its own fault.
            Entry::WaitForOtherDevice(marker) => drop(busy.idle_during(|| marker.synchronize())),
            // SAFETY: the submitter keeps the command's addresses valid until it has run.
            Entry::Command(command) => unsafe { transfer::run(&command, self.fault(), busy) },
        }
    }

    /// Wakes the sleepers, who say again what they wait for, and releases the followers.
    fn announce(&self, completed: Ticket) {
        let mut state = lock(&self.state);
        let released: Vec<_> = state.followers.extract_if(.., |(ticket, _)| *ticket <= completed).collect();
        let next = state.followers.iter().map(|(ticket, _)| *ticket).min();
        self.completion.awaited.store(next.unwrap_or(Ticket::MAX), Ordering::SeqCst);
        drop(state);
        self.progress.notify_all();
        released.into_iter().for_each(|(_, follower)| follower.stop_following());
    }

    fn add_follower(&self, ticket: Ticket, follower: Arc<Self>) {
        let mut state = lock(&self.state);
        if self.await_ticket(&mut state, ticket) {
            state.followers.push((ticket, follower));
        } else {
            drop(state);
            follower.stop_following();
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
        self.fault().check()
    }

    fn sleep_until(&self, ticket: Ticket, patience: Duration) {
        let pending = |state: &mut State| !self.has_completed(ticket) && self.await_ticket(state, ticket);
        let woken = self.progress.wait_timeout_while(lock(&self.state), patience, pending);
        drop(woken.unwrap_or_else(PoisonError::into_inner));
    }

    fn poll(&self, ticket: Ticket) -> Result<bool> {
        let completed = self.has_completed(ticket);
        self.fault().check().map(|()| completed)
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
            urgent,
            completion: Completion {
                completed: AtomicU64::new(0),
                awaited: AtomicU64::new(Ticket::MAX),
                may_wait: AtomicBool::new(false),
                gauge: Gauge::default(),
                fault,
            },
        }))
    }
}

impl Queue for CpuQueue {
    unsafe fn submit(&self, command: Command) -> Result<()> {
        let entry = match command {
            Command::Launch(launch) => {
                let prepared = Prepared::new(launch)?;
                launch::audit_signals();
                Entry::Launch(prepared)
            }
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

    fn activity(&self) -> Option<Activity> {
        let Completion { completed, may_wait, gauge, .. } = &self.0.completion;
        Some(Activity {
            progress: [completed.load(Ordering::Relaxed), gauge.read()],
            may_wait: may_wait.load(Ordering::Relaxed),
        })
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
