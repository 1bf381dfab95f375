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

/// Builds `faulty` from a source whose comments name kinds, and returns what checking it prints.
fn finds_what_is_marked(name: &str) -> (Project, String) {
    let text = source(name);
    let project = Project::with(&[("faulty.hip", &text)]);
    project.run("hipcc -g faulty.hip -o faulty");
    let printed = project.fail("ROSEHIP_LOG=info rosehip check --json findings.json -- ./faulty");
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
    (project, printed)
}

#[test]
fn the_screen_passes_only_clean_launches_and_undoes_the_others() {
    let (_, printed) = finds_what_is_marked("screened.hip");
    assert!(printed.contains("PASSED"), "{printed}");
    let given_up: Vec<_> = printed.lines().filter(|line| line.contains("thread by thread")).collect();
    assert!(given_up.len() == 8 && given_up.iter().all(|line| !line.contains("clean_")), "{printed}");
}

#[test]
fn an_asynchronous_copy_must_be_awaited() {
    let text = source("read_before_async_copy.cu");
    let awaited = text.replace("wait_group 1", "wait_group 0");
    let project = Project::with(&[("early.cu", &text), ("awaited.cu", &awaited)]);
    let check = |name| {
        format!(
            "\"$(hipconfig --path)/cuda/bin/nvcc\" -arch=sm_80 {name}.cu -o {name}; rosehip check -- ./{name}"
        )
    };
    let printed = project.fail(&check("early"));
    let place = format!("early.cu:{}:", line_of(&text, "// <- here"));
    assert!(printed.contains("[unawaited-copy]") && printed.contains(&place), "{printed}");
    assert!(project.run(&check("awaited")).contains("no findings"));
}

#[test]
fn one_run_finds_each_marked_bug_and_nothing_else() {
    let (project, printed) = finds_what_is_marked("faulty.hip");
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

fn harmless(files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    project.run(r#"cp "$REPOSITORY/tests/check/harmless.hip" 'my races.hip'; hipcc 'my races.hip' -o races"#);
    project
}

#[test]
fn harmless_races_are_warnings_and_hide_no_error() {
    let project = harmless(&[]);
    let printed = project.run("rosehip check -- ./races");
    for expected in ["warning[global-race]", "warning[shared-race]", "2 findings (0 errors, 2 warnings)"] {
        assert!(printed.contains(expected), "no {expected:?} in {printed}");
    }
    project.fail("rosehip check --warnings-as-errors -- ./races");
    assert!(project.fail("rosehip check -- ./races bugs").contains("(2 errors, 2 warnings)"));
    let as_cuda = project.fail("cp 'my races.hip' races.cu; hipcc races.cu -o cuda; rosehip check -- ./cuda");
    assert!(as_cuda.contains("error[shared-race]"), "{as_cuda}");
}

#[test]
fn findings_can_be_chosen_suppressed_capped_and_saved_as_sarif() {
    let known = "\u{feff}# known\r\n\r\nkind=shared-race kernel=swap\r\nkernel=store_* file=my?races.hip\r\n";
    let files = [("known", known), ("elsewhere", "file=races.hip"), ("bad", "kind=leak\nkind=lake\n")];
    let project = harmless(&files);
    let check =
        |flags: &str| project.run(&format!("rosehip check {flags} -- ./races bugs || echo status $?"));
    for (flags, expected) in [
        ("--suppressions known", "1 finding (0 errors, 1 warning)"),
        ("--suppressions elsewhere", "4 findings"),
        ("--suppressions bad", "bad:2: unknown variant `lake`"),
        ("--kinds leak,shared-race", "2 findings (1 error, 1 warning)"),
        ("--kernel 'raise*'", "1 finding (0 errors, 1 warning)"),
        ("--max-findings 1", "3 findings not shown"),
        ("--error-exitcode 7 --sarif found.sarif", "status 7"),
    ] {
        let printed = check(flags);
        assert!(printed.contains(expected), "no {expected:?} for {flags} in {printed}");
    }
    let sarif: Value = serde_json::from_str(&project.run("cat found.sarif")).unwrap();
    let first = &sarif["runs"][0]["results"][0];
    assert_eq!((&first["ruleId"], &first["level"]), (&"global-race".into(), &"warning".into()));
    let place = &first["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "my%20races.hip");
    assert_eq!(place["region"]["startLine"], 4);
}

#[test]
fn a_run_without_shadow_memory_is_not_called_clean() {
    let program = "#include <hip/hip_runtime.h>\nint main() { void *p; (void)hipMalloc(&p, 1 << 30); }";
    let project = Project::with(&[("large.hip", program)]);
    project.run("hipcc large.hip -o large");
    // The first is too little to start with.
    for kibibytes in [6_000_000, 12_000_000] {
        let printed = project.fail(&format!("ulimit -d {kibibytes}; rosehip check --no-leaks ./large"));
        assert!(printed.contains("no shadow memory left") && !printed.contains("no findings"), "{printed}");
    }
}

#[test]
fn compute_sanitizer_serves_scripts_and_ctest() {
    let lists = r#"cmake_minimum_required(VERSION 3.21)
        project(checked NONE)
        set(MEMORYCHECK_TYPE CudaSanitizer)
        include(CTest)
        add_test(NAME stray COMMAND ${CMAKE_SOURCE_DIR}/stray)"#;
    let project = harmless(&[("CMakeLists.txt", lists)]);
    let printed = project.run(
        r#"PATH=$(hipconfig --path)/cuda/bin:$PATH
           nvcc "$REPOSITORY/tests/faults/global_write_past_end.cu" -o stray
           compute-sanitizer --launch-timeout 0 --leak-check=full ./races bugs
           compute-sanitizer --tool racecheck --error-exitcode 9 ./races bugs || echo "status $?"
           cmake -B build -DMEMORYCHECK_COMMAND="$(command -v compute-sanitizer)"
           cd build; ctest -T memcheck"#,
    );
    for expected in [
        "========= ERROR SUMMARY: 0 errors\n",
        "========= RACECHECK SUMMARY: 4 hazards displayed (2 errors, 2 warnings)\nstatus 9",
        "Invalid __global__ access - 1",
    ] {
        assert!(printed.contains(expected), "no {expected:?} in {printed}");
    }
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
         continue\nprint value\ndelete\ntbreak exit\ncontinue\n"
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
    // Short of the end, where gdb can lose its race with a thread that is exiting.
    assert!(printed.contains("hit Temporary breakpoint 3"), "{printed}");
}
