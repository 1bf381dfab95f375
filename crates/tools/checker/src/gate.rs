//! Holds commands back until the host asks after them, and meanwhile keeps the host out of their memory.
//!
//! So a missing wait shows whatever the timing, and a launch knows whether another will overlap it. A host that
//! touches the memory takes a fault, which is recorded. It then carries on.

use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::{Condvar, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, ptr};

use rosehip_cpu_device::{lock, page_bytes};
use rosehip_device::{Address, MemoryKind};

use crate::backtrace::Backtrace;
use crate::memory::Origin;
use crate::{CHECKER, Checker, watch};

/// A host that has not asked by then may be waiting in some way of its own.
const LONGEST_HOLD: Duration = Duration::from_millis(20);
const MOST_HELD: usize = 64;
/// How long a host's access waits for the commands to show what they use. They may be waiting for the host.
const LONGEST_VERDICT: Duration = Duration::from_millis(500);
/// Protecting takes time in proportion to the memory. It gets this much, and a tenth of the run.
const FREE_PROTECTING: Duration = Duration::from_millis(100);

static EARLIER_ACTION: OnceLock<libc::sigaction> = OnceLock::new();

pub struct Gate {
    state: Mutex<State>,
    opened: Condvar,
    started: Instant,
}

#[derive(Default)]
struct State {
    closed_at: Option<Instant>,
    held: usize,
    pauses: usize,
    protected: Vec<Range<Address>>,
    protecting: Duration,
    /// Where a host's access has been let through for reading. If it faults again, it writes.
    tried_as_read: Option<Address>,
}

impl State {
    fn set_access(&mut self, range: &Range<Address>, access: c_int) {
        let (began, start) = (Instant::now(), range.start - range.start % page_bytes());
        // SAFETY: the pages are the checker's own, and no command is running. If this fails, they stay as they were.
        unsafe { libc::mprotect(start as *mut c_void, range.end - start, access) };
        self.protecting += began.elapsed();
    }
}

impl Gate {
    pub fn new() -> Self {
        Self { state: Mutex::default(), opened: Condvar::new(), started: Instant::now() }
    }

    fn protect(&self, state: &mut State, range: Range<Address>, access: c_int) {
        let is_affordable = state.protecting < FREE_PROTECTING + self.started.elapsed() / 10;
        if is_affordable && !state.protected.contains(&range) && handles_faults() {
            state.set_access(&range, access);
            state.protected.push(range);
        }
    }

    fn unprotect(&self, state: &mut State) {
        for range in mem::take(&mut state.protected) {
            state.set_access(&range, libc::PROT_READ | libc::PROT_WRITE);
        }
    }

    /// Calls `begin`, which adds a command that may use the `claimed` memory. If it is to be held, the queue must `pass` first.
    pub fn admit<T>(
        &self,
        checker: &Checker,
        claimed: impl FnOnce() -> Vec<Range<Address>>,
        begin: impl FnOnce() -> T,
    ) -> (T, bool) {
        let mut state = lock(&self.state);
        if state.closed_at.is_none() && checker.timeline.is_idle() {
            (state.closed_at, state.held) = (Some(Instant::now()), 0);
        }
        state.held += 1;
        if state.held > MOST_HELD {
            state.closed_at = None;
        }
        match state.closed_at {
            Some(_) => {
                claimed().into_iter().for_each(|range| self.protect(&mut state, range, libc::PROT_NONE))
            }
            None => self.unprotect(&mut state),
        }
        (begin(), state.closed_at.is_some())
    }

    /// The time that `submit` takes to compile a kernel does not count towards the hold.
    pub fn pause_during<T>(&self, submit: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        lock(&self.state).pauses += 1;
        let result = submit();
        let mut state = lock(&self.state);
        state.pauses -= 1;
        state.closed_at = state.closed_at.map(|since| Instant::now().min(since + began.elapsed()));
        result
    }

    pub fn pass(&self) {
        let mut state = lock(&self.state);
        while state.closed_at.is_some_and(|since| state.pauses > 0 || since.elapsed() < LONGEST_HOLD) {
            state =
                self.opened.wait_timeout(state, LONGEST_HOLD / 4).unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(state);
        self.open_if_closed();
    }

    pub fn open_if_closed(&self) {
        if lock(&self.state).closed_at.is_some() {
            self.open();
        }
    }

    pub fn open(&self) {
        let mut state = lock(&self.state);
        self.unprotect(&mut state);
        if state.closed_at.take().is_some() {
            self.opened.notify_all();
        }
    }

    /// Device memory is never the host's, but can be protected only while no command runs.
    pub fn guard_device_memory(&self, checker: &Checker) {
        let slabs = checker.allocations.device_slabs();
        let mut state = lock(&self.state);
        if checker.timeline.is_idle() {
            slabs.into_iter().for_each(|slab| self.protect(&mut state, slab, libc::PROT_NONE));
        }
    }

    /// Returns whether the fault comes of our protection, which is then gone.
    fn handle(&self, checker: &'static Checker, address: Address) -> bool {
        let Some((allocation, _)) =
            checker.allocations.find(address).or_else(|| Some((checker.allocations.nearest(address)?, None)))
        else {
            return false;
        };
        let Origin::Runtime(kind) = allocation.origin else { return false };
        let writes = lock(&self.state).tried_as_read.take() == Some(address);
        self.open();
        let Some(place) = Backtrace::of_fault() else { return true };
        if kind == MemoryKind::Device {
            watch::report_host_access(checker, &allocation, address, place.stack());
            return true;
        }
        let began = Instant::now();
        while !checker.timeline.is_idle() {
            if began.elapsed() > LONGEST_VERDICT {
                return true;
            }
            std::thread::sleep(LONGEST_HOLD / 100);
        }
        watch::host_access(checker, address, writes, place);
        let mut state = lock(&self.state);
        if !writes && checker.timeline.is_idle() {
            state.tried_as_read = Some(address);
            self.protect(&mut state, address..address + 1, libc::PROT_READ);
        }
        true
    }
}

unsafe extern "C" fn on_fault(_: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    // SAFETY: the system passes a valid `siginfo_t`.
    let address = unsafe { (*info).si_addr() } as Address;
    if !CHECKER.get().is_some_and(|checker| checker.gate.handle(checker, address)) {
        // The fault happens again, and goes there.
        rosehip_cpu_device::exchange_fault_action(libc::SIGSEGV, Some(*EARLIER_ACTION.wait()));
    }
}

/// Whether this thread's faults come to us. They do not once the program has set a handler of its own.
fn handles_faults() -> bool {
    let (handler, exchange) = (on_fault as *const () as usize, rosehip_cpu_device::exchange_fault_action);
    // SAFETY: zeroes are a valid action and a valid set, and the calls only fill and read the set.
    let (none, is_blocked): (libc::sigaction, _) = unsafe {
        let mut mask: libc::sigset_t = mem::zeroed();
        libc::pthread_sigmask(libc::SIG_BLOCK, ptr::null(), &mut mask);
        (mem::zeroed(), libc::sigismember(&mask, libc::SIGSEGV) == 1)
    };
    let ours =
        libc::sigaction { sa_sigaction: handler, sa_flags: libc::SA_SIGINFO | libc::SA_NODEFER, ..none };
    EARLIER_ACTION.get_or_init(|| exchange(libc::SIGSEGV, Some(ours)).unwrap_or(none));
    !is_blocked && exchange(libc::SIGSEGV, None).is_some_and(|action| action.sa_sigaction == handler)
}
