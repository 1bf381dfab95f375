//! The cache under faults, with a shell script for a compiler.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rosehip_code_object::Manifest;

use super::*;

const ECHO_REQUEST: &str = r#"printf %s "$2$LD_PRELOAD" > "$3""#;
const LIMIT: u64 = 1 << 20;

struct Bench {
    home: TempDir,
    compiler: Compiler,
}

impl Bench {
    fn new(script: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("compiler");
        // Written by a child, because a file that a forking process has open cannot be executed.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        assert!(Command::new("sh").args(["-c", write]).arg(&path).arg(script).status().unwrap().success());
        Self { compiler: Compiler::at(path).unwrap(), home }
    }

    fn folder(&self) -> PathBuf {
        self.home.path().join("cache")
    }

    fn unit(&self, sm: u32) -> Result<Unit, Error> {
        let store = Store::open(&self.folder(), LIMIT).ok();
        source("gfx1030").unit_from(store.as_ref(), &self.compiler, &Request::Ptx { sm }, 0)
    }
}

fn source(architecture: &str) -> Source {
    let manifest = Manifest { architecture: architecture.into(), ..Manifest::default() };
    Source::new(Arc::new(CodeObject::new(manifest, Vec::new())))
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Runs one of the ignored tests below in a process of its own.
fn child(test: &str, bench: &Bench) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--exact", test]).env("TEST_HOME", bench.home.path());
    command.stdout(std::process::Stdio::null());
    command
}

fn unit_in_child() -> Option<Result<Unit, Error>> {
    let compiler = Compiler::at(Path::new(&std::env::var_os("TEST_HOME")?).join("compiler")).unwrap();
    Some(source("gfx1030").unit_from(Store::for_user().as_ref(), &compiler, &Request::Ptx { sm: 90 }, 0))
}

#[test]
#[ignore = "run by other tests, as a process"]
fn child_compiles_while_ignoring_sigchld() {
    // SAFETY: ignoring a signal has no requirements.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_IGN) };
    if let Some(unit) = unit_in_child() {
        assert_eq!(unit.unwrap().bytes(), br#"{"Ptx":{"sm":90}}"#);
    }
}

#[test]
fn a_unit_is_compiled_once() {
    let bench = Bench::new(ECHO_REQUEST);
    let (first, second) = (bench.unit(90).unwrap(), bench.unit(90).unwrap());
    assert_eq!((first.was_cached(), second.was_cached()), (false, true));
    assert_eq!(second.bytes(), br#"{"Ptx":{"sm":90}}"#);
    assert!(fs::read(second.path().unwrap()).unwrap().starts_with(second.bytes()));
    assert_eq!(fs::metadata(bench.folder()).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn the_compiler_reads_the_code_object() {
    assert_eq!(Bench::new(r#"cat > "$3""#).unit(90).unwrap().bytes(), source("gfx1030").code().write());
}

#[test]
fn code_request_and_compiler_each_make_a_new_entry() {
    let (bench, other) = (Bench::new(ECHO_REQUEST), Bench::new(ECHO_REQUEST));
    let store = Store::open(&bench.folder(), LIMIT).unwrap();
    let cases =
        [("gfx1030", 90, &bench), ("gfx90a", 90, &bench), ("gfx1030", 80, &bench), ("gfx1030", 90, &other)];
    for (architecture, sm, bench) in cases {
        let unit = source(architecture).unit_from(Some(&store), &bench.compiler, &Request::Ptx { sm }, 0);
        assert!(!unit.unwrap().was_cached());
    }
}

#[test]
fn a_damaged_entry_is_replaced() {
    let bench = Bench::new(ECHO_REQUEST);
    let unit = bench.unit(90).unwrap();
    let sound = fs::read(unit.path().unwrap()).unwrap();
    let flipped = [&[sound[0] ^ 1], &sound[1..]].concat();
    let misplaced = fs::read(bench.unit(80).unwrap().path().unwrap()).unwrap();
    for damaged in [&[][..], &sound[..sound.len() - 1], &flipped, &misplaced] {
        fs::write(unit.path().unwrap(), damaged).unwrap();
        assert!(!bench.unit(90).unwrap().was_cached());
        assert_eq!(fs::read(unit.path().unwrap()).unwrap(), sound);
    }
}

#[test]
fn what_others_can_write_to_is_not_used() {
    let bench = Bench::new(ECHO_REQUEST);
    let entry = bench.unit(90).unwrap().path().unwrap().to_owned();
    for exposed in entry.ancestors().take(4) {
        set_mode(exposed, 0o777);
        assert!(!bench.unit(90).unwrap().was_cached(), "{exposed:?}");
        set_mode(exposed, 0o700);
        assert!(bench.unit(90).unwrap().was_cached(), "{exposed:?}");
    }
}

#[test]
fn an_unwritable_cache_gives_a_temporary_file() {
    let bench = Bench::new(ECHO_REQUEST);
    let shelf = bench.unit(90).unwrap().path().unwrap().parent().unwrap().to_owned();
    // Unlike a mode, a file in the folder's place stops the superuser too.
    fs::remove_dir_all(&shelf).unwrap();
    fs::write(&shelf, "").unwrap();
    let unit = bench.unit(90).unwrap();
    let path = unit.path().unwrap().to_owned();
    assert_eq!(fs::read(&path).unwrap(), unit.bytes());
    drop(unit);
    assert!(!path.parent().unwrap().exists());
}

#[test]
fn the_cache_keeps_to_its_limit_and_can_be_emptied() {
    let bench = Bench::new(r#"head -c 30000 /dev/zero > "$3""#);
    for sm in 0..64 {
        assert!(bench.unit(sm).unwrap().path().unwrap().exists());
    }
    assert!(bench.unit(63).unwrap().was_cached());
    let held = usage(&bench.folder());
    assert!(held.bytes <= LIMIT && held.entries > 8, "{held:?}");
    assert_eq!(clean(&bench.folder()).unwrap(), held);
    assert_eq!(clean(&bench.folder()).unwrap(), Usage::default());
}

#[test]
fn a_unit_too_large_for_the_cache_is_still_served() {
    let bench = Bench::new(r#"head -c 100000 /dev/zero > "$3""#);
    assert_eq!(fs::read(bench.unit(90).unwrap().path().unwrap()).unwrap().len(), 100_000);
    assert_eq!(usage(&bench.folder()), Usage::default());
}

#[test]
fn a_failed_or_killed_compiler_is_named_and_leaves_nothing() {
    for (script, cause) in
        [("echo bad kernel >&2; exit 1", "bad kernel"), (r#"echo half > "$3"; kill -9 $$"#, "SIGKILL")]
    {
        let bench = Bench::new(script);
        let message = bench.unit(90).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!(usage(&bench.folder()), Usage::default());
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let bench = Bench::new(ECHO_REQUEST);
    let path = bench.home.path().join("compiler");
    fs::remove_file(&path).unwrap();
    assert!(bench.unit(90).err().unwrap().to_string().contains(path.to_str().unwrap()));
    assert!(Compiler::at(path).unwrap_err().contains("cannot find"));
}

#[test]
fn sixteen_processes_fill_one_cache() {
    let bench = Bench::new(ECHO_REQUEST);
    let mut command = child("tests::child_compiles_while_ignoring_sigchld", &bench);
    command.env("XDG_CACHE_HOME", bench.home.path());
    let children: Vec<_> = (0..16).map(|_| command.spawn().unwrap()).collect();
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!(usage(&bench.home.path().join("rosehip/kernels")).entries, 1);
}

#[test]
fn a_process_needs_no_home_or_temporary_folder_and_keeps_its_preloads() {
    let bench = Bench::new(ECHO_REQUEST);
    let mut command = child("tests::child_compiles_while_ignoring_sigchld", &bench);
    command.env_remove("XDG_CACHE_HOME").env_remove("HOME").env("LD_PRELOAD", "libm.so.6");
    command.env("TMPDIR", "/dev/null/none");
    assert!(command.status().unwrap().success());
}
