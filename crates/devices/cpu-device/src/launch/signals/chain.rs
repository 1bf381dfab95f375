//! Keeps our handler first for the signals of faults, with the program's own action behind it.
//!
//! All of this may run in a signal handler, or in a child between `fork` and `exec`, so it takes no lock.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicI32, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::{mem, ptr};

use super::{FAULT_SIGNALS, end_kernel, hooks};

type Handler = unsafe extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// A program that sets an action without the C library learns of our handler, and may call it as the
/// one that it replaced. So we come back with the next handler here, and each has its own action behind it.
const HANDLERS: [Handler; 8] =
    [handle::<0>, handle::<1>, handle::<2>, handle::<3>, handle::<4>, handle::<5>, handle::<6>, handle::<7>];

static CHAINS: [Chain; FAULT_SIGNALS.len()] = [const { Chain::new() }; FAULT_SIGNALS.len()];

struct Chain {
    actions: [Action; HANDLERS.len()],
    /// How many of our handlers have been taken into use.
    used: AtomicUsize,
}

/// A reader that races with a writer may mix two actions, which is harmless: every handler gets all arguments.
struct Action {
    handler: AtomicUsize,
    flags: AtomicI32,
    mask: AtomicU64,
}

impl Action {
    const fn new() -> Self {
        Self { handler: AtomicUsize::new(libc::SIG_DFL), flags: AtomicI32::new(0), mask: AtomicU64::new(0) }
    }

    fn get(&self) -> libc::sigaction {
        let mut action = plain_action(self.handler.load(SeqCst), self.flags.load(SeqCst));
        // SAFETY: a set starts with a word that has a bit for each of Linux's signals.
        unsafe { (&raw mut action.sa_mask).cast::<u64>().write(self.mask.load(SeqCst)) };
        action
    }

    fn set(&self, action: &libc::sigaction) {
        // SAFETY: as in `get`.
        self.mask.store(unsafe { (&raw const action.sa_mask).cast::<u64>().read() }, SeqCst);
        self.flags.store(action.sa_flags, SeqCst);
        self.handler.store(action.sa_sigaction, SeqCst);
    }
}

impl Chain {
    const fn new() -> Self {
        Self { actions: [const { Action::new() }; HANDLERS.len()], used: AtomicUsize::new(0) }
    }

    fn of(signal: c_int) -> Option<&'static Self> {
        FAULT_SIGNALS.iter().position(|&ours| ours == signal).map(|index| &CHAINS[index])
    }

    /// Puts our handler first unless it is, and returns the action behind it.
    fn lead(&self, signal: c_int) -> &Action {
        let mut present = plain_action(libc::SIG_DFL, 0);
        hooks::real_sigaction(signal, None, Some(&mut present));
        if let Some(link) = link_of(&present) {
            // `signal` puts a saved handler back without its flags.
            if present.sa_flags & OUR_FLAGS != OUR_FLAGS {
                install(signal, link);
            }
            return &self.actions[link];
        }
        let mut known = self.actions.iter().take(self.used.load(SeqCst));
        let link = known
            .position(|action| action.handler.load(SeqCst) == present.sa_sigaction)
            .unwrap_or_else(|| self.used.fetch_add(1, SeqCst) % HANDLERS.len());
        self.actions[link].set(&present);
        install(signal, link);
        &self.actions[link]
    }
}

pub fn lead_all() {
    CHAINS.iter().zip(FAULT_SIGNALS).for_each(|(chain, signal)| _ = chain.lead(signal));
}

/// `sigaction` as the program sees it: returns its old action. `None` if the signal is not a fault's.
pub fn exchange(signal: c_int, new: Option<libc::sigaction>) -> Option<libc::sigaction> {
    let action = Chain::of(signal)?.lead(signal);
    let old = action.get();
    if let Some(new) = new {
        link_of(&new).map_or_else(|| action.set(&new), |link| install(signal, link));
    }
    Some(old)
}

pub fn plain_action(handler: libc::sighandler_t, flags: c_int) -> libc::sigaction {
    // SAFETY: zeroes are a valid `sigaction`, with an empty mask.
    libc::sigaction { sa_sigaction: handler, sa_flags: flags, ..unsafe { mem::zeroed() } }
}

fn link_of(action: &libc::sigaction) -> Option<usize> {
    (0..HANDLERS.len()).find(|&link| address_of(link) == action.sa_sigaction)
}

/// Through one table, since a function may have an address for each place that names it.
fn address_of(link: usize) -> libc::sighandler_t {
    static TABLE: [Handler; HANDLERS.len()] = HANDLERS;
    TABLE[link] as libc::sighandler_t
}

/// The handler leaves a kernel without returning, so the signal must not stay blocked.
const OUR_FLAGS: c_int = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_NODEFER;

fn install(signal: c_int, link: usize) {
    hooks::real_sigaction(signal, Some(&plain_action(address_of(link), OUR_FLAGS | libc::SA_RESTART)), None);
}

unsafe extern "C" fn handle<const LINK: usize>(
    signal: c_int,
    info: *mut libc::siginfo_t,
    machine: *mut c_void,
) {
    // SAFETY: the system passes a valid `siginfo_t`, and so does a handler that passes the signal on.
    let (code, address) = unsafe { ((*info).si_code, (*info).si_addr() as usize) };
    let was_sent = code <= 0;
    if !was_sent {
        // The processor does not say which address it refused when that is not a possible one.
        end_kernel(signal, (code != libc::SI_KERNEL).then_some(address));
    }
    let Some(behind) = Chain::of(signal).map(|chain| &chain.actions[LINK]) else { return };
    let action = behind.get();
    // The rest is what the system would have done with the program's action.
    match action.sa_sigaction {
        libc::SIG_IGN if was_sent => {}
        libc::SIG_DFL | libc::SIG_IGN => {
            // A fault happens again on return, now with the default action.
            hooks::real_sigaction(signal, Some(&plain_action(libc::SIG_DFL, 0)), None);
            if was_sent {
                // SAFETY: `raise` has no preconditions.
                unsafe { libc::raise(signal) };
            }
        }
        handler => {
            if action.sa_flags & libc::SA_RESETHAND != 0 {
                behind.handler.store(libc::SIG_DFL, SeqCst);
            }
            let mut blocked = action.sa_mask;
            // SAFETY: the calls are async-signal-safe. The system too gives every handler all three arguments.
            unsafe {
                if action.sa_flags & libc::SA_NODEFER == 0 {
                    libc::sigaddset(&mut blocked, signal);
                }
                // Through the hook, since the handler may leave by a jump and keep this mask.
                libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, ptr::null_mut());
                mem::transmute::<usize, Handler>(handler)(signal, info, machine);
            }
        }
    }
}
