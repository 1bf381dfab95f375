use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// `cargo test` does not build the libraries that programs link. After `cargo build`, this builds nothing.
pub static BUILD_FOLDER: LazyLock<&Path> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--workspace"]).args((!cfg!(debug_assertions)).then_some("--release"));
    // Build scripts would see these as changes.
    for (name, _) in
        env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        cargo.env_remove(name);
    }
    succeeded(cargo.current_dir(repository()).output().unwrap());
    Path::new(env!("CARGO_BIN_EXE_hipcc")).parent().unwrap()
});

pub static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("toolchain");
    _ = fs::remove_dir_all(&folder);
    let archive = folder.join("rosehip.tar.gz");
    succeeded(
        Command::new(repository().join("packaging/archive"))
            .arg(*BUILD_FOLDER)
            .arg(&archive)
            .output()
            .unwrap(),
    );
    let root = folder.join("rosé hip");
    rosehip::bundle::unpack(&fs::read(archive).unwrap(), &root).unwrap();
    root
});

/// A user's folder, where shell commands run with the installation's `bin` on `PATH`.
pub struct Project(TempDir);

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::new().unwrap());
        for (name, text) in files {
            let path = project.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        project
    }

    /// Returns all that the script printed.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        succeeded(self.shell(script))
    }

    #[track_caller]
    pub fn fail(&self, script: &str) -> String {
        let output = self.shell(script);
        assert_eq!(output.status.code(), Some(1), "{}", printed(&output));
        printed(&output)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    fn shell(&self, script: &str) -> Output {
        let path = env::var_os("PATH").unwrap();
        let path = env::join_paths([ROOT.join("bin")].into_iter().chain(env::split_paths(&path))).unwrap();
        let mut bash = Command::new("bash");
        bash.args(["-e", "-o", "pipefail", "-c", script]).current_dir(&self.0);
        bash.env("PATH", path).env("ROOT", &*ROOT).env("REPOSITORY", repository());
        // Cargo points the first at the build folder, and `make test` sets the others.
        for name in ["LD_LIBRARY_PATH", "MAKEFLAGS", "MAKELEVEL"] {
            bash.env_remove(name);
        }
        bash.output().unwrap()
    }
}

#[track_caller]
fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}\n{}", output.status, printed(&output));
    printed(&output)
}

fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&*output.stdout, &output.stderr].concat()).into_owned()
}
