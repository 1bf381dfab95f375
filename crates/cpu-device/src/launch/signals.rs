//! Turns a kernel's faults into errors, and leaves the program's own faults to the program.

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use super::resident::{Death, Running};
use crate::mapping::Mapping;
use crate::threading::PerThread;

const SIGNALS: [c_int; 4] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE];
/// The program's own handlers run on this stack too.
const SIGNAL_STACK_BYTES: usize = 1 << 20;

/// What the program had set for each of `SIGNALS`.
static PREVIOUS: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

static SIGNAL_STACK: PerThread<Option<SignalStack>> = PerThread::new(SignalStack::install);

/// Makes one of our threads take only its own faults and a profiler's ticks. A program may count on its
/// own threads to get the rest, as with `sigwait`.
pub fn leave_signals_to_program() {
    const ALSO_TAKEN: [c_int; 4] = [libc::SIGPROF, libc::SIGTRAP, libc::SIGABRT, libc::SIGSYS];
    // SAFETY: `sigfillset` initialises the set, and the calls change only this thread's mask.
    unsafe {
        let mut blocked: libc::sigset_t = mem::zeroed();
        libc::sigfillset(&mut blocked);
        for signal in SIGNALS.into_iter().chain(ALSO_TAKEN) {
            libc::sigdelset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, ptr::null_mut());
    }
}

/// Prepares a thread, which may be the program's, to run kernels.
pub struct KernelEnvironment {
    float_control: u32,
}

impl KernelEnvironment {
    pub fn enter() -> Self {
        PREVIOUS.get_or_init(|| SIGNALS.map(install_handler));
        SIGNAL_STACK.with(|_| ());
        // The program may have changed the rounding mode or, by -ffast-math, the treatment of subnormals.
        Self { float_control: float_control::replace(float_control::DEFAULT) }
    }
}

impl Drop for KernelEnvironment {
    fn drop(&mut self) {
        float_control::replace(self.float_control);
    }
}

#[cfg(target_arch = "x86_64")]
mod float_control {
    pub const DEFAULT: u32 = 0x1f80;

    pub fn replace(new: u32) -> u32 {
        let mut old = 0u32;
        // SAFETY: both operands point to locals, and `new` is the default or an earlier value.
        unsafe {
            std::arch::asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &mut old, in(reg) &new, options(nostack))
        };
        old
    }
}

#[cfg(target_arch = "aarch64")]
mod float_control {
    pub const DEFAULT: u32 = 0;

    pub fn replace(new: u32) -> u32 {
        let old: u64;
        // SAFETY: `new` is the default or an earlier value.
        unsafe {
            std::arch::asm!("mrs {}, fpcr", "msr fpcr, {}", out(reg) old, in(reg) u64::from(new), options(nostack))
        };
        old as u32
    }
}

fn install_handler(signal: c_int) -> libc::sigaction {
    // SAFETY: zeroes are a valid `sigaction`, and `on_signal` has the signature that SA_SIGINFO asks for.
    unsafe {
        let (mut action, mut previous): (libc::sigaction, libc::sigaction) = mem::zeroed();
        action.sa_sigaction = on_signal as *const () as usize;
        // The handler leaves a kernel without returning, so the signal must not stay blocked.
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_NODEFER;
        libc::sigaction(signal, &action, &mut previous);
        previous
    }
}

unsafe extern "C" fn on_signal(number: c_int, info: *mut libc::siginfo_t, machine: *mut c_void) {
    // SAFETY: the system passes a valid `siginfo_t`.
    let (code, address) = unsafe { ((*info).si_code, (*info).si_addr() as usize) };
    let was_sent = code <= 0;
    if !was_sent && let Some(running) = Running::current() {
        // The processor does not say which address it refused when that is not a possible one.
        running.die(Death::Signal { number, address: (code != libc::SI_KERNEL).then_some(address) });
    }
    let index = SIGNALS.iter().position(|&signal| signal == number);
    let Some((previous, index)) = PREVIOUS.get().zip(index) else { return };
    // SAFETY: these are the arguments that the program's handler would have had.
    unsafe { forward(&previous[index], number, info, machine, was_sent) };
}

/// Does what the system would have done with the program's `action`.
unsafe fn forward(
    action: &libc::sigaction,
    number: c_int,
    info: *mut libc::siginfo_t,
    machine: *mut c_void,
    was_sent: bool,
) {
    type Plain = unsafe extern "C" fn(c_int);
    type WithInfo = unsafe extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);
    // SAFETY: the calls are async-signal-safe, and the flags say which type the handler has.
    unsafe {
        match action.sa_sigaction {
            libc::SIG_IGN if was_sent => {}
            libc::SIG_DFL | libc::SIG_IGN => {
                // A fault happens again on return, now with the default action.
                libc::signal(number, libc::SIG_DFL);
                if was_sent {
                    libc::raise(number);
                }
            }
            handler => {
                let mut blocked = action.sa_mask;
                if action.sa_flags & libc::SA_NODEFER == 0 {
                    libc::sigaddset(&mut blocked, number);
                }
                libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, ptr::null_mut());
                if action.sa_flags & libc::SA_RESETHAND != 0 {
                    libc::signal(number, libc::SIG_DFL);
                }
                if action.sa_flags & libc::SA_SIGINFO != 0 {
                    mem::transmute::<usize, WithInfo>(handler)(number, info, machine);
                } else {
                    mem::transmute::<usize, Plain>(handler)(number);
                }
            }
        }
    }
}

/// Where the handler runs when a kernel has used up its own stack.
struct SignalStack {
    _memory: Mapping,
}

impl SignalStack {
    /// Leaves a stack that the thread already has.
    fn install() -> Option<Self> {
        // SAFETY: zeroes are a valid `stack_t`, and the new stack stays mapped until `drop` removes it.
        unsafe {
            let mut present: libc::stack_t = mem::zeroed();
            libc::sigaltstack(ptr::null(), &mut present);
            if present.ss_flags & libc::SS_DISABLE == 0 {
                return None;
            }
            let memory = Mapping::new(SIGNAL_STACK_BYTES).ok()?;
            let stack = libc::stack_t {
                ss_sp: memory.range().start as *mut _,
                ss_flags: 0,
                ss_size: SIGNAL_STACK_BYTES,
            };
            libc::sigaltstack(&stack, ptr::null_mut());
            Some(Self { _memory: memory })
        }
    }
}

impl Drop for SignalStack {
    fn drop(&mut self) {
        let none =
            libc::stack_t { ss_sp: ptr::null_mut(), ss_flags: libc::SS_DISABLE, ss_size: SIGNAL_STACK_BYTES };
        // SAFETY: this only stops the thread from using a signal stack.
        unsafe { libc::sigaltstack(&none, ptr::null_mut()) };
    }
}
