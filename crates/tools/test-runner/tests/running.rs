//! Whole runs, with a stand-in for hipcc that turns a source's `//sh ` lines into a shell script.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use rosehip_test_runner::{Filter, Outcome, Regex, Settings, Stages, Summary, Tools, Verdict};

const HIPCC: &str = r#"#!/bin/sh
flags=
while [ $# -gt 0 ]; do
  case $1 in -I) shift ;; -o) output=$2; shift ;; -*) flags="$flags $1" ;; *) source=$1 ;; esac
  shift
done
if grep -q '#error' "$source"; then echo "it does not compile"; exit 1; fi
{ echo '#!/bin/sh'; echo "flags='$flags'"; sed -n 's|^//sh ||p' "$source" | tr -d '\r'; } > "$output"
chmod +x "$output"
"#;

fn settings(folder: &Path) -> Settings {
    let hipcc = folder.join("hipcc");
    fs::write(&hipcc, HIPCC).unwrap();
    fs::set_permissions(&hipcc, fs::Permissions::from_mode(0o755)).unwrap();
    Settings {
        tools: Tools {
            hipcc: Ok(hipcc),
            hipify: Err("no hipify here".into()),
            file_check: Err("no FileCheck here".into()),
            root: folder.into(),
        },
        include_folders: Vec::new(),
        hipcc_flags: Vec::new(),
        build_folder: None,
        stages: Stages::BuildAndRun,
        jobs: 2.try_into().unwrap(),
        build_time_limit: Duration::from_secs(60),
        run_time_limit: Duration::from_secs(60),
        interrupted: Default::default(),
    }
}

fn hit(directives: &[&str], script: &str) -> Vec<u8> {
    format!("/* HIT_START\n * {}\n * HIT_END\n */\n//sh {script}\n", directives.join("\n * ")).into_bytes()
}

fn plain(script: &str) -> Vec<u8> {
    hit(&["BUILD: %t %s", "TEST: %t"], script)
}

fn run(sources: &Path, filter: &Filter, settings: &Settings) -> Vec<Outcome> {
    let files = rosehip_test_runner::discover(&[sources.into()], filter).unwrap();
    rosehip_test_runner::run(&files, settings, |_| ()).unwrap()
}

fn brief(outcomes: &[Outcome]) -> Vec<String> {
    let line = |outcome: &Outcome| match &outcome.verdict {
        Verdict::Passed => format!("{}: passed", outcome.name),
        Verdict::Failed { reason, .. } => format!("{}: failed, {reason}", outcome.name),
        Verdict::Skipped { reason } => format!("{}: skipped, {reason}", outcome.name),
    };
    outcomes.iter().map(line).collect()
}

// One test, because a script that one thread is writing cannot be started while another forks.
#[test]
fn runs_give_the_right_verdicts() {
    let folder = tempfile::tempdir().unwrap();
    let sources = folder.path().join("it's \"mine\" %t é");
    fs::create_dir_all(sources.join("deep")).unwrap();
    let files = [
        ("a_pass.hip", plain("echo PASSED")),
        ("b_silent.hip", plain("echo fine")),
        ("c_exit.hip", plain("printf 'PASSED <&\\033'; exit 3")),
        ("d_skip.hip", plain("echo no GPU; exit 127")),
        ("e_skip.hip", plain("echo HIP_SKIP_THIS_TEST")),
        ("f_loader.hip", plain("echo 'x: error while loading shared libraries: y'; exit 127")),
        ("g_broken.hip", plain("\n#error")),
        ("h_excluded.hip", hit(&["BUILD: %t %s EXCLUDE_HIP_PLATFORM nvcc hcc", "TEST: %t"], "\n#error")),
        ("i_unbuilt.hip", hit(&["BUILD: %t %s", "TEST: other"], "echo PASSED")),
        ("j_cycle.hip", hit(&["BUILD: %t %s DEPENDS %t", "TEST: %t"], "echo PASSED")),
        ("k_translation.cu", b"// RUN: %run_test hipify \"%s\" \"%t\" %cuda_args\n".to_vec()),
        (
            "l windows.hip",
            b"\xef\xbb\xbf/* HIT_START\r\n* BUILD: %t %s\r\n* RUN: %t\r\n*/ // caf\xe9\r\n//sh echo PASSED"
                .to_vec(),
        ),
        (
            "deep/options.cpp",
            hit(
                &[
                    "BUILD: %t %s HIPCC_OPTIONS -DA NVCC_OPTIONS -DB LINK_OPTIONS -lm HCC_OPTIONS -DC",
                    "TEST: %t -N 4 ENVIRONMENT X=1",
                    "RUN_NAMED: %t other -N 5",
                ],
                r#"[ "$flags $* $X" = " -DA -DC -lm -N 4 1" ] && echo PASSED"#,
            ),
        ),
        (
            "deep/shell.cpp",
            hit(
                &[
                    "BUILD_CMD: %t cp first %T/%t DEPENDS first",
                    "BUILD_CMD: first %hc %S/%s -o first",
                    "TEST: %t",
                ],
                "echo PASSED",
            ),
        ),
        ("prose.cpp", b"/*\n * TEST: this is no test\n */".to_vec()),
    ];
    for (name, text) in &files {
        fs::write(sources.join(name), text).unwrap();
    }
    let mut settings = settings(folder.path());

    let outcomes = run(&sources, &Filter::default(), &settings);
    assert_eq!(
        brief(&outcomes),
        [
            "a_pass.tst: passed",
            "b_silent.tst: failed, the test did not print PASSED",
            "c_exit.tst: failed, the test ended with exit status: 3",
            "d_skip.tst: skipped, no GPU",
            "deep/options-N4.X=1.tst: passed",
            "deep/other.tst: failed, the test ended with exit status: 1",
            "deep/shell.tst: passed",
            "e_skip.tst: skipped, the test skipped itself",
            "f_loader.tst: failed, the test ended with exit status: 127",
            "g_broken.tst: failed, the build of g_broken ended with exit status: 1",
            "h_excluded.tst: skipped, excluded on this platform",
            "j_cycle.tst: failed, line 2: `%t` depends on itself",
            "k_translation.cu: failed, no hipify here",
            "l windows.tst: passed",
            "other.tst: failed, line 3: nothing has built `other`",
        ]
    );
    assert_eq!(Summary::of(&outcomes).to_string(), "4 passed, 8 failed, 3 skipped");
    assert_eq!(
        fs::read_dir(&sources).unwrap().count(),
        files.len() - 1,
        "nothing is built among the sources"
    );

    let mut xml = Vec::new();
    rosehip_test_runner::write_junit(&outcomes, &mut xml).unwrap();
    let xml = String::from_utf8(xml).unwrap();
    assert!(xml.contains(r#"tests="15" failures="8" errors="0" skipped="3""#), "{xml}");
    assert!(xml.contains(">PASSED &lt;&amp;\u{fffd}</failure>"), "{xml}");

    let only_first = Filter { only: Regex::new("^[ab]_").ok(), except: Regex::new("silent").ok() };
    settings.build_folder = Some(folder.path().join("kept"));
    settings.stages = Stages::BuildOnly;
    assert_eq!(brief(&run(&sources, &only_first, &settings)), ["a_pass.tst: skipped, built, not run"]);
    settings.stages = Stages::RunOnly;
    fs::write(sources.join("a_pass.hip"), plain("\n#error")).unwrap();
    assert_eq!(brief(&run(&sources, &only_first, &settings)), ["a_pass.tst: passed"]);

    settings.stages = Stages::BuildAndRun;
    settings.run_time_limit = Duration::from_millis(100);
    fs::write(sources.join("a_pass.hip"), plain("sleep 1000 & echo PASSED; wait")).unwrap();
    assert_eq!(
        brief(&run(&sources, &only_first, &settings)),
        ["a_pass.tst: failed, the test timed out after 0.1 s"]
    );
}
