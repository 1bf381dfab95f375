//! `rosehip check`, and kernels under gdb.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::project::{Project, repository};

fn source(name: &str) -> String {
    fs::read_to_string(repository().join("tests/check").join(name)).unwrap()
}

fn line_of(source: &str, comment: &str) -> usize {
    source.lines().position(|line| line.ends_with(comment)).unwrap() + 1
}

#[test]
fn one_run_finds_each_marked_bug_and_nothing_else() {
    let text = source("faulty.hip");
    let project = Project::with(&[("faulty.hip", &text)]);
    project.run("hipcc -g faulty.hip -o faulty");
    let printed = project.fail("rosehip check --json findings.json -- ./faulty");
    let report: Value = serde_json::from_str(&project.run("cat findings.json")).unwrap();

    let marks = text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with("//"));
    let marked: BTreeSet<(&str, u64)> =
        marks.filter_map(|(line, number)| Some((line.split_once("  // ")?.1, number))).collect();
    let mut missing = marked.clone();
    for finding in report["findings"].as_array().unwrap() {
        let lines = finding["places"].as_array().unwrap().iter().filter_map(|place| place["line"].as_u64());
        let hits: Vec<_> = lines.map(|line| (finding["kind"].as_str().unwrap(), line)).collect();
        assert!(hits.iter().any(|hit| marked.contains(hit)), "a false alarm: {finding:#}");
        missing.retain(|mark| !hits.contains(mark));
    }
    assert_eq!(missing, BTreeSet::new());
    let excerpt = "| __global__ void before_start(int *v) { v[(int)threadIdx.x - 1] = 1; }";
    for expected in
        [excerpt, "^ write in kernel before_start, block (0, 0, 0), thread (0, 0, 0)", "- allocated here"]
    {
        assert!(printed.contains(expected), "no {expected:?} in {printed}");
    }
    assert!(printed.contains("happened 24 times"), "{printed}");
    assert!(!project.fail("rosehip check --no-leaks -- ./faulty").contains("[leak]"));
}

#[test]
fn correct_code_is_clean_and_keeps_its_exit_status() {
    let printed = Project::with(&[]).run(
        r#"for level in -O3 -O0; do
             hipcc $level "$REPOSITORY/tests/check/correct.hip" -o correct
             rosehip check -- ./correct || echo "status $?"
           done"#,
    );
    assert_eq!(printed.matches("PASSED\nstatus 3\n").count(), 2, "{printed}");
    assert_eq!(printed.matches("rosehip check: no findings").count(), 2, "{printed}");
}

#[test]
fn a_library_can_be_closed_while_its_kernel_is_checked() {
    let library = r#"#include <hip/hip_runtime.h>
        #include <unistd.h>
        __global__ void stray(char* p, int i) { p[i] = "0123456789abcdefgh"[i]; }
        extern "C" int start(char* p) {
          if (hipMalloc(&p, 16) || hipLaunchHostFunc(0, [](void*) { usleep(300000); }, nullptr)) return 1;
          stray<<<1, 1>>>(p, 16);
          return 0;
        }"#;
    let program = r#"#include <dlfcn.h>
        int main() {
          void* library = dlopen("./library.so", RTLD_NOW);
          return ((int (*)(char*))dlsym(library, "start"))(0) || dlclose(library);
        }"#;
    let printed = Project::with(&[("library.hip", library), ("main.c", program)]).fail(
        "hipcc -shared -fPIC library.hip -o library.so; cc main.c; timeout 60 rosehip check --no-leaks -- ./a.out",
    );
    assert!(printed.contains("[global-out-of-bounds]") && printed.contains("1 finding"), "{printed}");
}

#[test]
fn a_program_that_is_not_checked_says_so() {
    let project = Project::with(&[]);
    assert!(project.run("rosehip check -- true").contains("nothing was checked"));
    assert!(project.fail("rosehip check -- ./missing").contains("cannot run ./missing"));
}

#[test]
fn gdb_stops_in_one_thread_and_shows_its_variables() {
    let text = source("debugged.hip");
    let (barrier, inlined) = (line_of(&text, "// after the barrier"), line_of(&text, "// inlined"));
    let script = format!(
        "break debugged.hip:{barrier} if threadIdx.x == 5 && blockIdx.x == 2
         run
         print threadIdx\nprint blockIdx\nprint index\nprint tile[63]\nprint scaled[2]\nprint scale\nprint bias
         step\nprint value\nprint threadIdx.x\nfinish\nnext\nprint doubled
         tbreak debugged.hip:{inlined} if blockIdx.x == 2 && threadIdx.x == 7
         continue\nprint value\ndelete\ncontinue\n"
    );
    let project = Project::with(&[("debugged.hip", &text), ("script", &script)]);
    let printed =
        project.run("hipcc -g -O0 debugged.hip && ROSEHIP_DEVICE=cpu gdb -nx -batch -x script ./a.out");
    let values: Vec<_> = printed
        .lines()
        .filter(|line| line.starts_with('$'))
        .filter_map(|line| Some(line.split_once(" = ")?.1))
        .collect();
    let expected = [
        "{x = 5, y = 0, z = 0}",
        "{x = 2, y = 0, z = 0}",
        "133",
        "191",
        "65",
        "{offset = 1, factor = 0.5}",
        "5",
        "186",
        "5",
        "372",
        "368",
    ];
    assert_eq!(values, expected, "{printed}");
    assert!(printed.contains("exited normally"), "{printed}");
}
