//! The order between commands: queues, markers, and what the host has waited for.

use std::collections::BTreeMap;
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use rosehip_code_object::cpu_abi::check::{FIRST_MODULE_SITE, Site, UNNUMBERED_SITE};
use rosehip_cpu_device::lock;
use rosehip_device::{Kernel, Launch};

use super::{Tick, Ticks};
use crate::backtrace::Backtrace;

/// With this many operations on record, they are forgotten at the next chance.
const CROWDED: usize = 16 << 10;

pub type QueueId = u64;
/// Counts all queues' commands in the order of their submission.
pub type OperationId = u32;

/// A set of operations that holds, with each, all that is ordered before it.
#[derive(Clone, Default)]
pub struct Clock {
    /// All below this are in the set, which keeps it small however many queues there have been.
    floor: OperationId,
    latest: BTreeMap<QueueId, OperationId>,
}

impl Clock {
    pub fn floor(&self) -> OperationId {
        self.floor
    }

    pub fn covers(&self, operation: &Operation) -> bool {
        operation.id < self.floor
            || self.latest.get(&operation.queue).is_some_and(|&latest| operation.id <= latest)
    }

    pub fn join(&mut self, other: &Self) {
        self.floor = self.floor.max(other.floor);
        for (&queue, &id) in &other.latest {
            self.latest.entry(queue).and_modify(|latest| *latest = id.max(*latest)).or_insert(id);
        }
    }
}

pub struct Operation {
    pub id: OperationId,
    queue: QueueId,
    /// What is ordered before it.
    pub earlier: Clock,
    pub work: Work,
    /// Every access before this time is ordered before it.
    settled_time: OnceLock<Tick>,
}

pub enum Work {
    Launch(LaunchWork),
    Copy(Backtrace),
    Fill(Backtrace),
    Callback(Backtrace),
    /// One access by the host's own code.
    Host(Backtrace),
    /// With the name of the library's function.
    Native(&'static str, Backtrace),
}

impl Work {
    /// Where the host asked for it. A launch is known by its kernel instead.
    pub fn call(&self) -> Backtrace {
        match self {
            Self::Copy(call)
            | Self::Fill(call)
            | Self::Callback(call)
            | Self::Host(call)
            | Self::Native(_, call) => call.clone(),
            Self::Launch(_) => Backtrace::default(),
        }
    }
}

pub struct LaunchWork {
    /// Keeps the sites loaded.
    pub kernel: Arc<dyn Kernel>,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    /// The arrays of the kernel's sites and of its module's.
    site_tables: [AtomicPtr<Site>; 2],
    /// Its records then cover whole ranges, in which it may have skipped some words, and name no thread.
    pub was_screened: AtomicBool,
}

impl LaunchWork {
    pub fn new(launch: &Launch) -> Self {
        Self {
            kernel: launch.kernel.clone(),
            grid: launch.grid,
            block: launch.block,
            site_tables: Default::default(),
            was_screened: false.into(),
        }
    }

    fn table_of(&self, number: u32) -> Option<(&AtomicPtr<Site>, usize)> {
        let (table, index) = number.checked_sub(FIRST_MODULE_SITE).map_or((0, number), |index| (1, index));
        (number != UNNUMBERED_SITE).then(|| (&self.site_tables[table], index as usize))
    }

    /// Makes this site and its neighbours known by number.
    pub fn note_site(&self, site: &Site) {
        if let Some((table, index)) = self.table_of(site.number) {
            table.store(ptr::from_ref(site).wrapping_sub(index).cast_mut(), Ordering::Relaxed);
        }
    }

    /// `number` is that of a site which has made an access in this launch.
    pub fn site(&self, number: u32) -> Option<&Site> {
        let (table, index) = self.table_of(number)?;
        let table = table.load(Ordering::Relaxed);
        // SAFETY: the site lies in this table, which `kernel` keeps loaded.
        (!table.is_null()).then(|| unsafe { &*table.add(index) })
    }
}

/// An operation that has not yet finished.
pub struct Running {
    pub operation: Arc<Operation>,
    timeline: &'static Timeline,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.timeline.unfinished.fetch_sub(1, Ordering::Release);
    }
}

#[derive(Default)]
pub struct Timeline {
    state: Mutex<State>,
    unfinished: AtomicUsize,
    queues: AtomicU64,
}

#[derive(Default)]
struct State {
    /// The id of the first of `operations`.
    first: OperationId,
    operations: Vec<Arc<Operation>>,
    /// One for all of the host's threads, since what orders them cannot be seen from here.
    host: Clock,
    /// What came before the words that queues have written for other queues to wait on.
    signalled: Clock,
    /// The latest in order of submission that has started.
    latest_started: OperationId,
    /// The latest that is not ordered after all before it.
    latest_overlap: Option<OperationId>,
}

impl State {
    fn get(&self, id: OperationId) -> Option<&Arc<Operation>> {
        self.operations.get(id.checked_sub(self.first)? as usize)
    }

    fn raise_floor(&self, clock: &mut Clock) {
        clock.floor = clock.floor.max(self.first);
        while self.get(clock.floor).is_some_and(|operation| clock.covers(operation)) {
            clock.floor += 1;
        }
        clock.latest.retain(|_, latest| *latest >= clock.floor);
    }

    fn tell_host(&mut self, clock: &Clock) {
        let mut host = std::mem::take(&mut self.host);
        host.join(clock);
        self.raise_floor(&mut host);
        self.host = host;
    }
}

impl Timeline {
    pub fn new_queue(&self) -> QueueId {
        self.queues.fetch_add(1, Ordering::Relaxed)
    }

    /// Adds an operation to a queue and its clock.
    pub fn begin(&'static self, queue: QueueId, clock: &mut Clock, work: Work) -> Running {
        let mut state = lock(&self.state);
        clock.join(&state.host);
        state.raise_floor(clock);
        let (id, is_host) =
            (state.first + state.operations.len() as OperationId, matches!(work, Work::Host(_)));
        let operation =
            Arc::new(Operation { id, queue, earlier: clock.clone(), work, settled_time: OnceLock::new() });
        state.operations.push(operation.clone());
        if clock.floor != id && !is_host {
            state.latest_overlap = Some(id);
        }
        clock.latest.insert(queue, id);
        if is_host {
            state.tell_host(clock);
        }
        self.unfinished.fetch_add(1, Ordering::Relaxed);
        Running { operation, timeline: self }
    }

    pub fn operation(&self, id: OperationId) -> Option<Arc<Operation>> {
        lock(&self.state).get(id).cloned()
    }

    /// What is ordered before an operation that is starting now, and a time before which all is. That
    /// time saves looking up whose an access was, and is zero unless the operation runs alone.
    pub fn start(&self, operation: &Operation, ticks: &Ticks) -> (Clock, Tick) {
        let mut state = lock(&self.state);
        let mut clock = operation.earlier.clone();
        clock.join(&state.signalled);
        state.latest_started = state.latest_started.max(operation.id);
        let is_alone = clock.floor == operation.id && state.latest_started == operation.id;
        (clock, *operation.settled_time.get_or_init(|| if is_alone { ticks.horizon() } else { 0 }))
    }

    /// Whether all before it is ordered before it, and nothing after it has started.
    pub fn is_alone(&self, operation: &Operation) -> bool {
        operation.earlier.floor == operation.id && lock(&self.state).latest_started == operation.id
    }

    /// Whether some operation from the `first` on is not ordered after all before it.
    pub fn overlaps_since(&self, first: OperationId) -> bool {
        lock(&self.state).latest_overlap.is_some_and(|latest| latest >= first)
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.load(Ordering::Acquire) == 0
    }

    pub fn signal(&self, clock: &Clock) {
        let mut state = lock(&self.state);
        let mut signalled = std::mem::take(&mut state.signalled);
        signalled.join(clock);
        state.raise_floor(&mut signalled);
        state.signalled = signalled;
    }

    /// A kernel has published its results in memory that the host, or a waiting queue, may be watching.
    pub fn announce(&self, operation: &Operation) {
        let mut clock = operation.earlier.clone();
        clock.latest.insert(operation.queue, operation.id);
        lock(&self.state).tell_host(&clock);
        self.signal(&clock);
    }

    /// Calls `forget` if the host now knows of all work and there is much to forget. No work starts meanwhile.
    pub fn host_learns(&self, clock: &Clock, crowded: bool, forget: impl FnOnce()) {
        let mut state = lock(&self.state);
        state.tell_host(clock);
        let settled = state.get(state.host.floor).is_none() && self.unfinished.load(Ordering::Acquire) == 0;
        if settled && (crowded || state.operations.len() >= CROWDED) {
            state.first += state.operations.len() as OperationId;
            state.operations.clear();
            forget();
        }
    }
}
