//! Stands in for the C library's functions that change how signals are handled.
//!
//! An action for a fault's signal is kept behind our handler. Any other change is made as asked, and
//! counted, so that a launch need not ask the system whether its thread can still take a fault.

use std::ffi::{CStr, c_int};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering};
use std::{io, mem, ptr};

use libc::sighandler_t;
use rosehip_device::Address;

use super::chain;
use super::redirect::{self, Redirection};
use crate::loaded;

const SIGACTION: usize = 0;
const SIGNAL: usize = 1;
const SYSV_SIGNAL: usize = 2;
const PTHREAD_SIGMASK: usize = 3;
const SIGALTSTACK: usize = 5;
const COUNT: usize = 11;

static ORIGINALS: [AtomicUsize; COUNT] = [const { AtomicUsize::new(0) }; COUNT];
/// A child has actions of its own, and after `vfork` it has our memory too.
static PROCESS: AtomicU32 = AtomicU32::new(0);
static CHANGES: AtomicU64 = AtomicU64::new(1);

fn stand_ins() -> [(&'static CStr, *const ()); COUNT] {
    [
        (c"sigaction", sigaction as _),
        (c"signal", signal::<SIGNAL, { libc::SA_RESTART }> as _),
        (c"sysv_signal", signal::<SYSV_SIGNAL, { libc::SA_RESETHAND | libc::SA_NODEFER }> as _),
        (c"pthread_sigmask", counted::<PTHREAD_SIGMASK> as _),
        (c"sigprocmask", counted::<4> as _),
        (c"sigaltstack", signal_stack as _),
        (c"sigblock", counted::<6> as _),
        (c"sigsetmask", counted::<7> as _),
        (c"sighold", counted::<8> as _),
        (c"sigset", counted::<9> as _),
        (c"sigignore", counted::<10> as _),
    ]
}

/// Called once, before all else here, by a thread that may take the loader's lock.
pub fn install() -> io::Result<()> {
    PROCESS.store(std::process::id(), Ordering::SeqCst);
    let mut redirections = Vec::new();
    for ((name, to), original) in stand_ins().into_iter().zip(&ORIGINALS) {
        if let Some(from) = loaded::symbol(c"libc.so.6", name) {
            original.store(from, Ordering::SeqCst);
            redirections.push(Redirection { from, to: to as Address });
        }
    }
    // SAFETY: each stand-in takes its original's arguments, and this library is never unloaded.
    unsafe { redirect::apply(&redirections) }
}

/// Differs from its last value if any thread's mask or signal stack may have changed. It is never zero.
pub fn changes() -> u64 {
    CHANGES.load(Ordering::Acquire)
}

pub fn real_sigaction(signal: c_int, new: Option<&libc::sigaction>, old: Option<&mut libc::sigaction>) {
    let (new, old) = (new.map_or(ptr::null(), ptr::from_ref), old.map_or(ptr::null_mut(), ptr::from_mut));
    // SAFETY: these are `sigaction`'s arguments.
    unsafe { call(SIGACTION, [signal as usize, new as usize, old as usize]) };
}

/// Changes this thread's mask without counting that, and returns the old one.
pub fn real_sigmask(how: c_int, set: &libc::sigset_t) -> libc::sigset_t {
    // SAFETY: zeroes are an empty set, and these are `pthread_sigmask`'s arguments.
    unsafe {
        let mut old: libc::sigset_t = mem::zeroed();
        call(PTHREAD_SIGMASK, [how as usize, ptr::from_ref(set) as usize, &raw mut old as usize]);
        old
    }
}

/// All of the originals take at most three integers or pointers, in registers, and return one.
unsafe fn call(original: usize, [first, second, third]: [usize; 3]) -> usize {
    type Original = unsafe extern "C" fn(usize, usize, usize) -> usize;
    // SAFETY: `install` has stored the function, and the caller vouches for the arguments.
    unsafe {
        mem::transmute::<usize, Original>(ORIGINALS[original].load(Ordering::Relaxed))(first, second, third)
    }
}

unsafe extern "C" fn counted<const ORIGINAL: usize>(first: usize, second: usize, third: usize) -> usize {
    // SAFETY: these are the program's arguments for that function.
    let result = unsafe { call(ORIGINAL, [first, second, third]) };
    CHANGES.fetch_add(1, Ordering::Release);
    result
}

/// A query must not count, since a thread makes one whenever the count has changed.
unsafe extern "C" fn signal_stack(new: usize, old: usize) -> usize {
    // SAFETY: these are the program's arguments for that function.
    unsafe { if new == 0 { call(SIGALTSTACK, [new, old, 0]) } else { counted::<SIGALTSTACK>(new, old, 0) } }
}

fn exchange(signal: c_int, new: Option<libc::sigaction>) -> Option<libc::sigaction> {
    (std::process::id() == PROCESS.load(Ordering::Relaxed)).then(|| chain::exchange(signal, new))?
}

unsafe extern "C" fn sigaction(
    signal: c_int,
    new: *const libc::sigaction,
    old: *mut libc::sigaction,
) -> c_int {
    // SAFETY: each pointer is null or valid, as the C library too assumes.
    unsafe {
        match exchange(signal, new.as_ref().copied()) {
            Some(_) if old.is_null() => {}
            Some(action) => old.write(action),
            None => return call(SIGACTION, [signal as usize, new as usize, old as usize]) as c_int,
        }
    }
    0
}

unsafe extern "C" fn signal<const ORIGINAL: usize, const FLAGS: c_int>(
    signal: c_int,
    handler: sighandler_t,
) -> sighandler_t {
    let is_valid = handler != libc::SIG_ERR;
    let old = is_valid.then(|| exchange(signal, Some(chain::plain_action(handler, FLAGS)))).flatten();
    // SAFETY: these are the program's arguments for that function.
    old.map_or_else(|| unsafe { call(ORIGINAL, [signal as usize, handler, 0]) }, |old| old.sa_sigaction)
}
