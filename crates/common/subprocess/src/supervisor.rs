//! The process that stands between the program and the tool.
//!
//! A child can be made to end without a signal, and `wait` then passes over it, but `exec` undoes that. So
//! such a child, which shares our memory and never calls `exec`, starts the tool and waits for it. It
//! borrows the stack and the thread-local values of a thread that sleeps meanwhile, as after `vfork`.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::{io, mem, ptr};

const STACK_BYTES: usize = 256 << 10;
const LAST_SIGNAL: c_int = 64;

unsafe extern "C" {
    /// `clone`, by the name that ThreadSanitizer does not take for a `fork`.
    fn __clone(
        body: extern "C" fn(*mut c_void) -> c_int,
        stack: *mut c_void,
        flags: c_int,
        job: *mut c_void,
        ...
    ) -> c_int;
}

struct Job<'a> {
    command: &'a mut Command,
    outcome: Option<io::Result<ExitStatus>>,
}

/// The calling thread takes its signals as usual while it waits.
pub fn status(command: &mut Command) -> io::Result<ExitStatus> {
    let mut job = Job { command, outcome: None };
    // Not the standard library's thread, which takes the loader's lock: a library's constructor may be our caller.
    // SAFETY: the attributes are initialised before use, and `job` outlives the thread.
    let error = unsafe {
        let (mut thread, mut attributes) = (0, mem::zeroed());
        libc::pthread_attr_init(&mut attributes);
        libc::pthread_attr_setstacksize(&mut attributes, 32 * STACK_BYTES);
        let mask = block_all_signals();
        let error = libc::pthread_create(&mut thread, &attributes, lend_thread, (&raw mut job).cast());
        libc::pthread_sigmask(libc::SIG_SETMASK, &mask, ptr::null_mut());
        libc::pthread_attr_destroy(&mut attributes);
        if error == 0 { libc::pthread_join(thread, ptr::null_mut()) } else { error }
    };
    job.outcome.unwrap_or_else(|| Err(io::Error::from_raw_os_error(error)))
}

extern "C" fn lend_thread(job: *mut c_void) -> *mut c_void {
    let mut stack = MaybeUninit::<[u128; STACK_BYTES / 16]>::uninit();
    // SAFETY: the stack is aligned, and this thread sleeps until the child has ended. The job is then ours again.
    unsafe {
        let child =
            __clone(supervise, stack.as_mut_ptr().add(1).cast(), libc::CLONE_VM | libc::CLONE_VFORK, job);
        let job = &mut *job.cast::<Job<'_>>();
        if child < 0 {
            // QEMU's emulation of a process has only the ordinary kind of child.
            job.outcome = Some(job.command.status());
        } else {
            let mut status = 1 << 8;
            libc::waitpid(child, &mut status, libc::__WCLONE);
            // The child was killed, or Valgrind gave it a copy of our memory.
            job.outcome.get_or_insert(Ok(ExitStatus::from_raw(status)));
        }
    }
    ptr::null_mut()
}

extern "C" fn supervise(job: *mut c_void) -> c_int {
    // SAFETY: the job's owner sleeps. The calls change only this process, which has descriptors and actions of its own.
    let job = unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        // A group of its own spares the tool the Ctrl-C, which a program may handle and survive.
        libc::setpgid(0, 0);
        reset_signals();
        &mut *job.cast::<Job<'_>>()
    };
    let tool = job.command.spawn();
    block_all_signals();
    // SAFETY: nothing here uses a descriptor again. The program must not find that a pipe it closed is still open.
    unsafe { libc::syscall(libc::SYS_close_range, 0, u32::MAX, 0) };
    let outcome = job.outcome.insert(tool.and_then(|mut tool| tool.wait()));
    c_int::from(!outcome.as_ref().is_ok_and(ExitStatus::success))
}

fn block_all_signals() -> libc::sigset_t {
    // SAFETY: `sigfillset` initialises the set, and the call changes only this thread's mask.
    unsafe {
        let (mut all, mut old) = mem::zeroed();
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &all, &mut old);
        old
    }
}

/// Drops the program's handlers, what it ignores and what is pending, and unblocks everything. These are bare
/// system calls, because sanitisers and our own runtime keep records of `sigaction` in the memory that we share.
unsafe fn reset_signals() {
    for signal in 1..=LAST_SIGNAL {
        for handler in [libc::SIG_IGN, libc::SIG_DFL] {
            // SAFETY: this is the system's `sigaction`: a handler, no flags, no restorer and an empty mask.
            unsafe { libc::syscall(libc::SYS_rt_sigaction, signal, &[handler, 0, 0, 0], 0_usize, 8_usize) };
        }
    }
    // SAFETY: this is the system's empty set.
    unsafe { libc::syscall(libc::SYS_rt_sigprocmask, libc::SIG_SETMASK, &0_u64, 0_usize, 8_usize) };
}
