//! Ties the compiler's life to that of the program that it compiles for.

/// The program may be killed, or exit from another thread, and nobody would read the result.
pub fn end_with_caller() {
    // SAFETY: this only asks for a signal.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
}
