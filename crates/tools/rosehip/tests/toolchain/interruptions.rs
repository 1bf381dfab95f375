//! A program that is stopped from outside, or whose compiler or cache lets it down.

use crate::project::Project;

/// With an argument, its kernel never ends.
const PROGRAM: &str = r#"
#include <hip/hip_runtime.h>
#include <signal.h>
#include <unistd.h>
__global__ void add(volatile int* p, bool forever) { do *p = *p + 41; while (forever); }
int main(int count, char**) {
  signal(SIGINT, SIG_DFL);
  int* p;
  if (hipMallocManaged(&p, sizeof *p)) return 2;
  *p = 1;
  add<<<1, 1>>>(p, count > 1);
  while (count > 1 && *(volatile int*)p == 1) {}
  if (count > 1) kill(getpid(), SIGINT);
  hipError_t error = hipGetLastError();
  if (error || (error = hipDeviceSynchronize())) return printf("%s\n", hipGetErrorName(error)) > 0;
  printf("%d\n", *p);
}
"#;

#[test]
fn each_mishap_is_named_and_the_next_run_is_right() {
    let project = Project::with(&[
        ("main.hip", PROGRAM),
        ("killed", "#!/bin/sh\necho half > \"$3\"; kill -9 $$"),
        // The program is the compiler's grandparent.
        (
            "interrupting",
            "#!/bin/sh\nkill -$SIGNAL $(cut -d' ' -f4 /proc/$PPID/stat); exec rosehip-compiler \"$@\"",
        ),
    ]);
    project.run("hipcc main.hip; chmod +x killed interrupting; mkdir tmp");
    let run = |script: &str| {
        project.run(&format!("export ROSEHIP_DEVICE=cpu XDG_CACHE_HOME=$PWD/cache TMPDIR=$PWD/tmp; {script}"))
    };

    let absent = run("ROSEHIP_COMPILER=$PWD/absent ./a.out || true");
    assert!(absent.contains("hipError") && absent.contains("absent"), "{absent}");
    let killed = run("ROSEHIP_COMPILER=$PWD/killed ./a.out || true; find tmp -mindepth 1 -printf left");
    assert!(killed.contains("SIGKILL") && !killed.contains("left"), "{killed}");
    for (signal, status) in [("INT", "130\n"), ("KILL", "137\n")] {
        // The compiler inherits descriptor 3, so `cat` waits for its end.
        let stopped = format!("SIGNAL={signal} ROSEHIP_COMPILER=$PWD/interrupting ./a.out 3>&1 || echo $?");
        let left = "find tmp -mindepth 1; find cache -type f";
        assert_eq!(run(&format!("{{ {stopped}; }} 2>/dev/null | cat; {left}")), status);
    }
    assert_eq!(run("timeout 60 ./a.out forever || echo $?"), "130\n");

    assert_eq!(run("./a.out"), "42\n");
    assert_eq!(run("find cache -type f -exec truncate -s 100 {} +; ./a.out"), "42\n");
    assert_eq!(run("env -u XDG_CACHE_HOME -u HOME ./a.out"), "42\n");
    assert_eq!(run("XDG_CACHE_HOME=/proc ./a.out"), "42\n");
    assert_eq!(run("XDG_CACHE_HOME=/proc TMPDIR=/proc ./a.out"), "42\n");
}

#[test]
fn idle_cores_compile_the_next_kernels() {
    let program = r#"
#include <hip/hip_runtime.h>
template <int N> __global__ void add(int* p) { atomicAdd(p, N + EDIT); }
int main() {
  int* p;
  if (hipMallocManaged(&p, 4)) return 1;
  add<1><<<1, 8>>>(p), add<2><<<1, 16>>>(p), add<3><<<1, 32>>>(p), add<4><<<1, 64>>>(p);
  if (hipDeviceSynchronize()) return 1;
  printf("%d\n", *p);
}
"#;
    // It is also more patient, so that no guess comes too late on a busy machine.
    let noting = "#!/bin/sh\necho \"$4\" >> guesses\n\
        exec rosehip-compiler \"$1\" \"$2\" \"$3\" ${4:+\"$(echo \"$4\" | sed 's/percent\":/&1000/')\"}";
    let project = Project::with(&[("main.hip", program), ("noting", noting)]);
    let compilers_started = |edit: u32, sum: &str| {
        project.run(&format!("hipcc -DEDIT={edit} main.hip; chmod +x noting; rm -f guesses"));
        let run = "ROSEHIP_DEVICE=cpu XDG_CACHE_HOME=$PWD/cache ROSEHIP_COMPILER=$PWD/noting ./a.out";
        assert_eq!(project.run(run), sum);
        project.run("cat guesses").lines().count()
    };
    // At first every guess has the wrong block. After an edit they come from the last run.
    assert_eq!(compilers_started(0, "392\n"), 4);
    let cores = std::thread::available_parallelism().unwrap().get();
    assert!(compilers_started(1, "512\n") <= if cores > 1 { 3 } else { 4 });
}
