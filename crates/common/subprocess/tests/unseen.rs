//! One test, since it changes how the whole process treats its children.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use rosehip_subprocess::run;

static SIGNALLED: AtomicBool = AtomicBool::new(false);

extern "C" fn note(_: i32) {
    SIGNALLED.store(true, Ordering::SeqCst);
}

#[test]
fn a_tool_is_unseen_and_its_ending_is_known() {
    let shell = |script: &str| run(Command::new("sh").args(["-c", script]), b"input").unwrap();
    for action in [note as *const () as usize, libc::SIG_IGN] {
        // SAFETY: the handler only stores to an atomic.
        unsafe { libc::signal(libc::SIGCHLD, action) };
        let output = std::thread::scope(|scope| {
            let tool = scope.spawn(|| shell("sleep 0.1; cat; echo said >&2; exit 3"));
            while !tool.is_finished() {
                // SAFETY: no status is asked for.
                assert_eq!(unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) }, -1);
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            tool.join().unwrap()
        });
        assert_eq!(
            (output.status.code(), &*output.stdout, &*output.stderr),
            (Some(3), &b"input"[..], &b"said\n"[..])
        );
        assert_eq!(shell("kill -TERM $$").status.signal(), Some(libc::SIGTERM));
        assert_eq!(run(&mut Command::new("/absent"), b"").unwrap_err().kind(), std::io::ErrorKind::NotFound);
    }
    assert!(!SIGNALLED.load(Ordering::SeqCst));
}
