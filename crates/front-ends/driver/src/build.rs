//! Takes each input as far as the command line asks.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::arguments::{Invocation, Item, Language, Sides, Source, Stage};
use crate::{clang, device, host, link, process};

/// A command line, with the folder for its temporary files.
pub struct Build<'a> {
    pub invocation: &'a Invocation,
    folder: TempDir,
    files_made: AtomicUsize,
}

pub fn run(invocation: &Invocation) -> Result<()> {
    process::report(process::SHOW_PATHS, "paths", [rosehip_layout::root()?, rosehip_layout::clang()?]);
    let names_library = invocation.last_flag("-l").is_some() || invocation.last_flag("-Wl,").is_some();
    if invocation.items.iter().all(|item| matches!(item, Item::Flag(_))) && !names_library {
        return clang::ask(invocation);
    }
    let folder =
        tempfile::Builder::new().prefix("hipcc-").tempdir().context("cannot make a temporary folder")?;
    process::remove_if_interrupted(folder.path().into())?;
    let build = Build { invocation, folder, files_made: AtomicUsize::new(0) };
    let sources: Vec<Source> =
        invocation.sources().map(|source| build.prepared(source)).collect::<Result<_>>()?;

    if invocation.stage <= Stage::Syntax || invocation.has_flag("-###") {
        sources.iter().try_for_each(|source| build.examine(source))
    } else if invocation.sides == Sides::DeviceOnly {
        device::build_alone(&build, &sources)
    } else if invocation.stage <= Stage::Object || sources.iter().any(|source| source.language.is_header()) {
        build.compile_each(&sources)
    } else {
        build.compile_and_link(&sources)
    }
}

impl Build<'_> {
    pub fn temporary(&self, extension: &str) -> PathBuf {
        self.folder.path().join(format!("{}.{extension}", self.files_made.fetch_add(1, Ordering::Relaxed)))
    }

    /// A file made from `source`, which `-save-temps` keeps.
    pub fn intermediate(&self, source: &Path, extension: &str) -> PathBuf {
        let name = named_after(source, extension);
        if self.invocation.saves_temporaries() {
            // The dot keeps a name that starts with a dash from being read as an option.
            Path::new(".").join(name)
        } else {
            self.temporary(&name.to_string_lossy())
        }
    }

    /// `source` as both passes are to read it.
    fn prepared(&self, source: &Source) -> Result<Source> {
        let path = &source.path;
        if path == Path::new("-") {
            let copy = self.temporary("stdin");
            io::copy(&mut io::stdin(), &mut File::create(&copy)?)?;
            return Ok(Source { path: copy, ..source.clone() });
        }
        let file = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        let output = self.invocation.output.as_ref().and_then(|output| output.canonicalize().ok());
        if file.is_file() && output == Some(file) {
            bail!("the output would overwrite the source {}", path.display());
        }
        if clang::relies_on_implicit_header(self.invocation, source)? {
            return Ok(Source { language: Language::Cuda, ..source.clone() });
        }
        Ok(source.clone())
    }

    /// The stages that make no code.
    fn examine(&self, source: &Source) -> Result<()> {
        let invocation = self.invocation;
        let has_device_code = source.language.has_device_code();
        let mut passes = Vec::new();
        if has_device_code && invocation.sides == Sides::DeviceOnly && invocation.stage != Stage::Dependencies
        {
            passes.push(clang::device_pass(invocation, source)?);
        } else {
            passes.push(clang::host_pass(invocation, source)?);
        }
        if has_device_code && invocation.sides == Sides::Both && invocation.stage >= Stage::Syntax {
            passes.push(clang::device_pass(invocation, source)?);
        }
        let diagnostics = &invocation.diagnostics;
        passes.iter_mut().try_for_each(|pass| {
            pass.arg(if invocation.stage >= Stage::Syntax { "-fsyntax-only" } else { "-E" });
            diagnostics.run(pass.args(invocation.output.iter().map(|output| clang::joined("-o", output))))
        })?;
        if has_device_code && invocation.sides == Sides::Both && invocation.stage == Stage::Preprocess {
            self.append_device_digest(source)?;
        }
        Ok(())
    }

    /// Compiler caches take the output of `-E` for all that an object depends on, and the host's text
    /// lacks what only the device pass sees.
    fn append_device_digest(&self, source: &Source) -> Result<()> {
        let text = clang::device_pass(self.invocation, source)?.arg("-E").output()?.stdout;
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        let line = format!("/* Digest of the device pass: {digest:016x} */\n");
        Ok(match self.invocation.output.as_ref().filter(|&output| output != Path::new("-")) {
            Some(output) => File::options().append(true).open(output)?.write_all(line.as_bytes()),
            None => io::stdout().write_all(line.as_bytes()),
        }?)
    }

    fn compile_each(&self, sources: &[Source]) -> Result<()> {
        let invocation = self.invocation;
        ensure!(!sources.is_empty(), "no source files to compile");
        ensure!(
            sources.len() == 1 || invocation.output.is_none(),
            "-o cannot name the outputs of several sources"
        );
        sources.iter().try_for_each(|source| {
            let output = invocation.output.clone().unwrap_or_else(|| self.default_output(source));
            self.compile(source, &output, &output)
        })
    }

    fn default_output(&self, source: &Source) -> PathBuf {
        if source.language.is_header() {
            return source.path.with_added_extension("pch");
        }
        let extension =
            match (self.invocation.stage == Stage::Assembly, self.invocation.has_flag("-emit-llvm")) {
                (false, false) => "o",
                (false, true) => "bc",
                (true, false) => "s",
                (true, true) => "ll",
            };
        named_after(&source.path, extension)
    }

    fn compile_and_link(&self, sources: &[Source]) -> Result<()> {
        let output = self.invocation.output.as_deref().unwrap_or(Path::new("a.out"));
        let mut objects = Vec::new();
        for source in sources {
            let object = self.temporary("o");
            self.compile(source, &object, output)?;
            objects.push(object);
        }
        link::run(self, &objects, output)
    }

    /// Writes `output`, on the way to the file `goal` that the user asked for.
    fn compile(&self, source: &Source, output: &Path, goal: &Path) -> Result<()> {
        let invocation = self.invocation;
        let mut pass = clang::host_pass(invocation, source)?;
        pass.arg(if invocation.stage == Stage::Assembly { "-S" } else { "-c" }).arg("-o").arg(output);
        if output != goal {
            // Dependency and coverage files must not land among the temporary ones.
            pass.args(clang::dependency_names(invocation, goal));
            pass.arg("-dumpdir").arg([goal.as_os_str(), "-".as_ref()].into_iter().collect::<OsString>());
        }
        if source.language.has_device_code() && invocation.sides == Sides::Both {
            host::compile(self, source, pass, output)
        } else {
            invocation.diagnostics.run(&mut pass)
        }
    }
}

/// A file in the current folder, as compilers name their outputs.
pub fn named_after(source: &Path, extension: &str) -> PathBuf {
    Path::new(source.file_name().unwrap_or_default()).with_extension(extension)
}

pub fn write_output(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = if path == Path::new("-") { io::stdout().write_all(bytes) } else { fs::write(path, bytes) };
    written.with_context(|| format!("cannot write {}", path.display()))
}
