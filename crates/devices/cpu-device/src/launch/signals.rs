//! Turns a kernel's faults into errors, and leaves the program's own faults to the program.
//!
//! A fault reaches us only if our handler is first and the thread does not block the signal. Asking the
//! system would double the cost of a launch, so [`hooks`] keep the handler first and tell of new masks.

mod chain;
mod hooks;
mod redirect;

use std::cell::Cell;
use std::ffi::c_int;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{mem, ptr};

use rosehip_device::{Address, log};
use rosehip_isa::host::{DEFAULT_FLOAT_CONTROL, replace_float_control};

pub use chain::exchange as exchange_fault_action;

use super::resident::{Death, Running};
use crate::mapping::Mapping;
use crate::threading::PerThread;

const FAULT_SIGNALS: [c_int; 4] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE];
/// The program's own handlers run on this stack too.
const SIGNAL_STACK_BYTES: usize = 1 << 20;
/// A thread asks the system anyway at this many launches in each tick of the coarse clock (1 to 10 ms).
/// That finds what a bare system call or `siglongjmp` has changed, and costs a tight loop next to nothing.
const AUDITS_PER_TICK: u32 = 8;

static IS_HOOKED: AtomicBool = AtomicBool::new(false);
static SIGNAL_STACK: PerThread<SignalStack> = PerThread::new(SignalStack::new);

thread_local! {
    /// The count of [`hooks::changes`] at which this thread was last found fit to take a fault.
    static FIT_AT: Cell<u64> = const { Cell::new(0) };
    /// The tick, and the audits made in it.
    static AUDITS: Cell<(i64, u32)> = const { Cell::new((0, 0)) };
}

/// The first call takes the loader's lock, so a thread of the program makes it, as the devices start.
pub fn catch_faults() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        match hooks::install() {
            Ok(()) => IS_HOOKED.store(true, Ordering::Relaxed),
            Err(error) => log::info(format_args!("cannot follow sigaction ({error}), so each launch checks")),
        }
        chain::lead_all();
    });
}

/// Called as a launch is submitted, to make up for changes that the hooks cannot see.
pub fn audit_signals() {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: this only fills `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC_COARSE, &mut time) };
    let (tick, made) = AUDITS.get();
    let made = if tick == time.tv_nsec { made } else { 0 };
    if made < AUDITS_PER_TICK || !IS_HOOKED.load(Ordering::Relaxed) {
        AUDITS.set((time.tv_nsec, made + 1));
        chain::lead_all();
        FIT_AT.set(0);
    }
}

/// Returns only if this thread is not inside a kernel.
fn end_kernel(number: c_int, address: Option<Address>) {
    if let Some(running) = Running::current() {
        running.die(Death::Signal { number, address });
    }
}

/// Makes one of our threads take only its own faults and a profiler's ticks. A program may count on its
/// own threads to get the rest, as with `sigwait`.
pub fn leave_signals_to_program() {
    const ALSO_TAKEN: [c_int; 4] = [libc::SIGPROF, libc::SIGTRAP, libc::SIGABRT, libc::SIGSYS];
    // SAFETY: `sigfillset` initialises the set, and the calls change only this thread's mask.
    unsafe {
        let mut blocked: libc::sigset_t = mem::zeroed();
        libc::sigfillset(&mut blocked);
        for signal in FAULT_SIGNALS.into_iter().chain(ALSO_TAKEN) {
            libc::sigdelset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, ptr::null_mut());
    }
}

/// Prepares a thread, which may be the program's, to run kernels.
pub struct KernelEnvironment {
    float_control: u32,
    /// The thread's own mask, if that blocks a fault's signal.
    mask: Option<libc::sigset_t>,
}

impl KernelEnvironment {
    pub fn enter() -> Self {
        let changes = hooks::changes();
        let mask = if FIT_AT.get() == changes { None } else { make_fit(changes) };
        // The program may have changed the rounding mode or, by -ffast-math, the treatment of subnormals.
        // SAFETY: the value is the default.
        Self { float_control: unsafe { replace_float_control(DEFAULT_FLOAT_CONTROL) }, mask }
    }
}

impl Drop for KernelEnvironment {
    fn drop(&mut self) {
        // SAFETY: the value is an earlier result.
        unsafe { replace_float_control(self.float_control) };
        if let Some(mask) = &self.mask {
            hooks::real_sigmask(libc::SIG_SETMASK, mask);
        }
    }
}

/// Returns the mask to restore after the kernel. A thread that has one comes here at each launch.
#[cold]
fn make_fit(changes: u64) -> Option<libc::sigset_t> {
    thread_local! {
        static CHECKED_AT: Cell<u64> = const { Cell::new(0) };
    }
    catch_faults();
    if CHECKED_AT.replace(changes) != changes {
        chain::lead_all();
        SIGNAL_STACK.with(SignalStack::install);
    }
    // SAFETY: zeroes are an empty set, and the calls touch nothing but the sets.
    let (mask, blocks_faults) = unsafe {
        let mut faults: libc::sigset_t = mem::zeroed();
        FAULT_SIGNALS.into_iter().for_each(|signal| _ = libc::sigaddset(&mut faults, signal));
        let mask = hooks::real_sigmask(libc::SIG_UNBLOCK, &faults);
        (mask, FAULT_SIGNALS.into_iter().any(|signal| libc::sigismember(&mask, signal) == 1))
    };
    FIT_AT.set(if blocks_faults { 0 } else { changes });
    blocks_faults.then_some(mask)
}

/// Where the handler runs when a kernel has used up its own stack.
struct SignalStack(Option<Mapping>);

impl SignalStack {
    fn new() -> Self {
        Self(Mapping::new(SIGNAL_STACK_BYTES).ok())
    }

    /// Leaves a stack that the thread already has.
    fn install(&self) {
        if let Some(memory) = &self.0
            && present_stack().ss_flags & libc::SS_DISABLE != 0
        {
            let stack = libc::stack_t {
                ss_sp: memory.range().start as *mut _,
                ss_flags: 0,
                ss_size: SIGNAL_STACK_BYTES,
            };
            // SAFETY: the stack stays mapped until `drop` removes it.
            unsafe { libc::sigaltstack(&stack, ptr::null_mut()) };
        }
    }
}

impl Drop for SignalStack {
    fn drop(&mut self) {
        let present = present_stack();
        if self.0.as_ref().is_some_and(|memory| memory.range().start == present.ss_sp.addr()) {
            // SAFETY: this only stops the thread from using a signal stack.
            unsafe {
                libc::sigaltstack(&libc::stack_t { ss_flags: libc::SS_DISABLE, ..present }, ptr::null_mut())
            };
        }
    }
}

fn present_stack() -> libc::stack_t {
    let mut present = libc::stack_t { ss_sp: ptr::null_mut(), ss_flags: 0, ss_size: 0 };
    // SAFETY: this only fills `present`.
    unsafe { libc::sigaltstack(ptr::null(), &mut present) };
    present
}
