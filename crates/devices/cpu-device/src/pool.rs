//! The threads that run queues and help with large commands.
//!
//! A ready queue always gets a thread, a new one if need be, so a kernel that spins or a callback that
//! blocks starves no other queue. Help with a command is given only while a core is free. A thread
//! without work spins for a moment and then sleeps.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Once};
use std::time::Duration;

use rosehip_device::log;

pub use crate::affinity::cores;
use crate::lock;
use crate::sync::thread::{self, Thread};
use crate::sync::{AtomicBool, AtomicUsize, Instant, Mutex, MutexGuard, statics};

const SPIN: Duration = Duration::from_micros(60);
/// How long a spinning thread leaves a ready queue to its submitter, who may be about to wait for it
/// and can then run it with no hand-over at all.
const GRACE: Duration = Duration::from_micros(2);
/// Each thread that finds work wakes this many more, so that no one thread pays for waking them all.
const WAKE_FAN_OUT: usize = 3;
/// With this many more busy threads than cores, another joins only if no queue has been taken for a while.
const OVERLOAD: usize = 16;
const OVERLOAD_PATIENCE: Duration = Duration::from_millis(5);
/// Host callbacks run on these stacks.
const STACK_BYTES: usize = 8 << 20;

pub trait Task: Send + Sync {
    fn run(self: Arc<Self>);
}

/// Work that any number of threads may join. It returns when nothing is left to start.
type Work<'a> = dyn Fn() + Sync + 'a;

struct Job {
    work: &'static Work<'static>,
    owner: Thread,
    helpers: AtomicUsize,
}

struct Posted {
    job: Arc<Job>,
    vacancies: usize,
}

struct Sleeper {
    thread: Thread,
    woken: AtomicBool,
}

struct State {
    ready: VecDeque<Arc<dyn Task>>,
    jobs: Vec<Posted>,
    /// The last to fall asleep has the warmest caches, and is the first to be woken.
    sleepers: Vec<Arc<Sleeper>>,
    /// Threads that are spinning or waking up, and will look for work unasked.
    searchers: usize,
    tasks_taken: u64,
}

/// What spinning threads watch, apart from the lock and from each other.
#[repr(align(128))]
struct Counter(AtomicUsize);

statics! {
    static STATE: Mutex<State> = Mutex::new(State::EMPTY);
    static TASKS_SCHEDULED: Counter = Counter(AtomicUsize::new(0));
    static JOBS_POSTED: Counter = Counter(AtomicUsize::new(0));
    /// Threads, the program's among them, that are using a core for a command.
    static BUSY: Counter = Counter(AtomicUsize::new(0));
}

impl Counter {
    fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    fn add(&self, change: isize) {
        self.0.fetch_add(change as usize, Ordering::Relaxed);
    }
}

/// Counts the current thread as using a core.
pub struct Busy(());

impl Busy {
    pub fn begin() -> Self {
        BUSY.add(1);
        Self(())
    }

    /// Lends the core to other work while `wait` blocks.
    pub fn idle_during<T>(&self, wait: impl FnOnce() -> T) -> T {
        BUSY.add(-1);
        recruit(lock(&STATE));
        let result = wait();
        BUSY.add(1);
        result
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        BUSY.add(-1);
    }
}

fn free_cores() -> usize {
    cores().saturating_sub(BUSY.get())
}

/// Waits a moment for `done`, unless that would take a core from other work.
pub fn spin_briefly(done: impl Fn() -> bool) -> bool {
    spin_until(SPIN, || done() || free_cores() == 0) && done()
}

fn spin_until(limit: Duration, done: impl Fn() -> bool) -> bool {
    let start = Instant::now();
    while !done() {
        if start.elapsed() > limit {
            return false;
        }
        std::hint::spin_loop();
    }
    true
}

pub fn schedule(task: Arc<dyn Task>, urgent: bool) {
    let mut state = lock(&STATE);
    if urgent {
        state.ready.push_front(task);
    } else {
        state.ready.push_back(task);
    }
    TASKS_SCHEDULED.add(1);
    recruit(state);
}

/// Runs `work` here and on up to `threads - 1` other threads, and returns when all have finished.
pub fn share(threads: usize, work: &Work<'_>) {
    if threads <= 1 {
        return work();
    }
    // SAFETY: `Withdrawal` outlives every use of the reference, even if `work` panics.
    let shared = unsafe { std::mem::transmute::<&Work<'_>, &'static Work<'static>>(work) };
    let job = Arc::new(Job { work: shared, owner: thread::current(), helpers: AtomicUsize::new(0) });
    let mut state = lock(&STATE);
    state.jobs.push(Posted { job: job.clone(), vacancies: threads - 1 });
    JOBS_POSTED.add(1);
    recruit(state);
    let _withdrawal = Withdrawal(job);
    work();
}

/// When dropped, takes a job off offer and waits for its helpers.
struct Withdrawal(Arc<Job>);

impl Drop for Withdrawal {
    fn drop(&mut self) {
        lock(&STATE).withdraw(&self.0);
        let finished = || self.0.helpers.load(Ordering::Acquire) == 0;
        while !spin_until(SPIN, finished) {
            thread::park();
        }
    }
}

enum Assignment {
    Run(Arc<dyn Task>),
    Help(Arc<Job>, Busy),
}

impl State {
    const EMPTY: Self =
        Self { ready: VecDeque::new(), jobs: Vec::new(), sleepers: Vec::new(), searchers: 0, tasks_taken: 0 };

    fn withdraw(&mut self, job: &Arc<Job>) {
        self.jobs.retain(|posted| !Arc::ptr_eq(&posted.job, job));
    }

    fn take_assignment(&mut self) -> Option<Assignment> {
        if let Some(task) = self.ready.pop_front() {
            self.tasks_taken += 1;
            return Some(Assignment::Run(task));
        }
        let posted = self.jobs.iter_mut().find(|posted| posted.vacancies > 0 && free_cores() > 0)?;
        posted.vacancies -= 1;
        posted.job.helpers.fetch_add(1, Ordering::Relaxed);
        Some(Assignment::Help(posted.job.clone(), Busy::begin()))
    }

    /// One searcher is enough for any number of ready queues, as it calls the next when it takes one.
    fn searchers_wanted(&self) -> usize {
        let vacancies: usize = self.jobs.iter().map(|posted| posted.vacancies).sum();
        vacancies.min(free_cores()).max(usize::from(!self.ready.is_empty()))
    }
}

/// Wakes or starts the threads that the waiting work needs.
fn recruit(mut state: MutexGuard<'_, State>) {
    let missing = state.searchers_wanted().saturating_sub(state.searchers).min(WAKE_FAN_OUT);
    if missing == 0 {
        return;
    }
    let staying = state.sleepers.len().saturating_sub(missing);
    let sleepers = state.sleepers.split_off(staying);
    let new_threads = missing - sleepers.len();
    state.searchers += missing;
    drop(state);
    for sleeper in sleepers {
        sleeper.woken.store(true, Ordering::Release);
        sleeper.thread.unpark();
    }
    (0..new_threads).for_each(|_| start_thread());
}

fn start_thread() {
    if let Err(error) = crate::threading::start_worker(STACK_BYTES, serve) {
        // The work is not lost: other threads take it later, or whoever waits for it.
        static REPORTED: Once = Once::new();
        REPORTED.call_once(|| log::error(format_args!("cannot start a worker thread: {error}")));
        lock(&STATE).searchers -= 1;
    }
}

/// A worker's life. It is counted among the searchers whenever it has no assignment and is awake.
fn serve() {
    crate::launch::leave_signals_to_program();
    let me = Arc::new(Sleeper { thread: thread::current(), woken: AtomicBool::new(false) });
    let mut state = wait_out_overload();
    let mut worth_spinning = true;
    loop {
        if let Some(assignment) = state.take_assignment() {
            state.searchers -= 1;
            recruit(state);
            state = carry_out(assignment);
            state.searchers += 1;
            worth_spinning = true;
        } else if worth_spinning && state.searchers <= free_cores().min(cores() - 1) {
            let seen = (TASKS_SCHEDULED.get(), JOBS_POSTED.get());
            drop(state);
            worth_spinning = spin_until(SPIN, || (TASKS_SCHEDULED.get(), JOBS_POSTED.get()) != seen);
            spin_until(GRACE, || JOBS_POSTED.get() != seen.1);
            state = lock(&STATE);
        } else {
            state.searchers -= 1;
            state.sleepers.push(me.clone());
            drop(state);
            while !me.woken.swap(false, Ordering::Acquire) {
                thread::park();
            }
            state = lock(&STATE);
            worth_spinning = true;
        }
    }
}

/// Keeps thousands of ready queues from becoming as many threads while those that there are get through them.
fn wait_out_overload() -> MutexGuard<'static, State> {
    let (mut state, mut seen) = (lock(&STATE), None);
    while BUSY.get() >= cores() + OVERLOAD && seen.replace(state.tasks_taken) != Some(state.tasks_taken) {
        drop(state);
        thread::sleep(OVERLOAD_PATIENCE);
        state = lock(&STATE);
    }
    state
}

fn carry_out(assignment: Assignment) -> MutexGuard<'static, State> {
    match assignment {
        Assignment::Run(task) => task.run(),
        Assignment::Help(job, _busy) => {
            (job.work)();
            lock(&STATE).withdraw(&job);
            if job.helpers.fetch_sub(1, Ordering::Release) == 1 {
                job.owner.unpark();
            }
        }
    }
    lock(&STATE)
}
