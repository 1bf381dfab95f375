//! The hipify commands, as users and their scripts run them.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use tempfile::TempDir;

const CUDA: &str = "#include <cuda.h>\nk<<<1, 2>>>(cudaSuccess);\n";
const HIP: &str =
    "#include <hip/hip_runtime.h>\nhipLaunchKernelGGL(k, dim3(1), dim3(2), 0, 0, hipSuccess);\n";
const HIP_WITH_CHEVRONS: &str = "#include <hip/hip_runtime.h>\nk<<<1, 2>>>(hipSuccess);\n";

const HIPIFY: &str = env!("CARGO_BIN_EXE_hipify");
const PERL: &str = env!("CARGO_BIN_EXE_hipify-perl");
const CLANG: &str = env!("CARGO_BIN_EXE_hipify-clang");

struct Project(TempDir);

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    /// The exit code, standard output and standard error.
    fn run(&self, program: &str, arguments: &[&str]) -> (i32, String, String) {
        let output = Command::new(program).args(arguments).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }
}

#[test]
fn a_tree_is_changed_in_place_and_a_bad_file_stops_no_other() {
    let odd = "it's \"é\"/b c.cuh";
    let files =
        [("a.cu", CUDA), (odd, CUDA), ("bad.cu", "\nk<<<1;"), ("plain.h", "int x;"), ("notes.txt", CUDA)];
    let project = Project::new(&files);
    let path = project.0.path().join("a.cu");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o750)).unwrap();

    let (code, _, errors) = project.run(HIPIFY, &["--inplace", ".", "missing.cu", "a.cu"]);
    assert_eq!(code, 1);
    assert!(
        errors.contains("bad.cu:2:2: this `<<<`") && errors.contains("cannot read missing.cu"),
        "{errors}"
    );
    for name in ["a.cu", odd] {
        assert_eq!(project.read(name).unwrap(), HIP);
        assert_eq!(project.read(&format!("{name}.prehip")).unwrap(), CUDA);
    }
    for (name, text) in &files[2..] {
        assert_eq!(project.read(name).unwrap(), *text);
        assert_eq!(project.read(&format!("{name}.prehip")), None);
    }
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn no_version_of_a_file_is_lost() {
    let project = Project::new(&[("a.cu", CUDA)]);
    symlink("a.cu", project.0.path().join("link.cu")).unwrap();
    project.run(HIPIFY, &["a.cu", "-o", "./a.cu"]);
    project.write("a.cu", "cudaFree(p); // later work");
    project.run(PERL, &["-inplace", "a.cu"]);
    assert_eq!(project.read("a.cu").unwrap(), HIP_WITH_CHEVRONS, "hipify-perl starts from the backup");
    assert_eq!(project.read("a.cu.prehip").unwrap(), CUDA);
    assert_eq!(project.read("a.cu.prehip.1").unwrap(), "cudaFree(p); // later work");

    project.run(HIPIFY, &["--inplace", "link.cu"]);
    assert_eq!(project.read("a.cu").unwrap(), HIP);
    assert!(project.0.path().join("link.cu").is_symlink());
}

#[test]
fn check_diff_and_examine_change_nothing() {
    let project = Project::new(&[("a.cu", CUDA), ("done.hip", HIP), ("w.h", "#define WARP_SIZE 32\n")]);
    assert_eq!(
        project.run(HIPIFY, &["--check", "-q", "."]),
        (1, "./a.cu: not fully translated\n".into(), "".into())
    );
    assert_eq!(project.run(HIPIFY, &["--check", "done.hip"]).0, 0);
    let diff = project.run(HIPIFY, &["--diff", "a.cu", "done.hip"]).1;
    assert!(
        diff.starts_with("--- a.cu\n+++ a.cu\n@@ -1,2 +1,2 @@\n-#include <cuda.h>\n")
            && !diff.contains("done")
    );
    let report = project.run(HIPIFY, &["--examine", "."]).1;
    assert!(
        report.contains("cudaSuccess => hipSuccess: 1")
            && report.contains("./w.h:1: warning: this assumes 32")
    );
    let json: serde_json::Value =
        serde_json::from_str(&project.run(HIPIFY, &["--examine", "--json", "."]).1).unwrap();
    assert_eq!(json["files"][2]["findings"][0]["kind"], "warp-size");
    assert_eq!(json["summary"]["translated"], 2);
    assert_eq!(project.read("a.cu").unwrap(), CUDA);
}

#[test]
fn the_other_names_keep_their_conventions() {
    let project = Project::new(&[("a.cu", CUDA)]);
    assert_eq!(project.run(HIPIFY, &["a.cu"]).1, HIP);
    assert_eq!(project.run(PERL, &["-quiet-warnings", "-experimental", "a.cu"]).1, HIP_WITH_CHEVRONS);
    assert_eq!(project.run(PERL, &["-hip-kernel-execution-syntax", "-o=b.hip", "a.cu"]).1, "");
    assert_eq!(project.read("b.hip").unwrap(), HIP);
    let (_, printed, statistics) = project.run(PERL, &["-examine", "-inplace", "a.cu"]);
    assert!(printed.is_empty() && statistics.contains("CONVERTED refs count: 2"), "{statistics}");

    let compiler_flags =
        ["--cuda-path=/none", "-I", "x", "-Iy", "-DZ=1", "a.cu", "--", "-std=c++17", "other"];
    assert_eq!(project.run(CLANG, &compiler_flags), (0, "".into(), "".into()));
    assert_eq!(project.read("a.cu.hip").unwrap(), HIP_WITH_CHEVRONS);
    assert_eq!(project.read("a.cu").unwrap(), CUDA);
}

#[test]
fn the_test_runner_passes_a_translation_and_fails_a_missing_one() {
    let run = "// RUN: %run_test hipify \"%s\" \"%t\"";
    let project = Project::new(&[
        ("old.cu", &format!("{run} %cuda_args\n// CHECK: hipLaunchKernelGGL(k\n{CUDA}")),
        (
            "new.cu",
            &format!("{run} %hipify_args %clang_args\n// CHECK: hip_runtime\n// CHECK-NEXT: k<<<1\n{CUDA}"),
        ),
        ("wrong.cu", &format!("{run} %cuda_args\n// CHECK: hipNoSuchName\n{CUDA}")),
    ]);
    let (code, printed, _) = project.run(env!("CARGO_BIN_EXE_rosehip"), &["test", "."]);
    assert!(code == 1 && printed.ends_with("failed: wrong.cu\n2 passed, 1 failed, 0 skipped\n"), "{printed}");
    assert_eq!(project.run(env!("CARGO_BIN_EXE_rosehip"), &["test", ".", "--filter", "none"]).0, 1);
}
