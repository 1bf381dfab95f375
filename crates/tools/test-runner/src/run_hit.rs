//! Builds and runs the tests of one HIT file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::hit::{self, Build, Recipe, Script, Test};
use crate::{Outcome, Settings, Stages, TestFile, Verdict, process};

const SKIP_EXIT_CODE: i32 = 127;
const SKIP_MARKER: &str = "HIP_SKIP_THIS_TEST";

pub(crate) fn run(
    file: &TestFile,
    script: &Script,
    settings: &Settings,
    folder: &Path,
    report: &dyn Fn(Outcome),
) {
    let mut session = Session { file, script, settings, folder, built: HashMap::new() };
    if script.tests.is_empty() {
        report(Outcome::timed(file.name.clone(), file, || match session.build_untested_targets() {
            Ok(()) => Verdict::skipped("it has no TEST line"),
            Err(verdict) => verdict,
        }));
    }
    for test in file.selected.iter().map(|&index| &script.tests[index]) {
        report(Outcome::timed(file.name_of(test), file, || {
            session.test(test).err().unwrap_or(Verdict::Passed)
        }));
    }
}

struct Session<'a> {
    file: &'a TestFile,
    script: &'a Script,
    settings: &'a Settings,
    folder: &'a Path,
    /// The result of each build tried so far, by its line.
    built: HashMap<usize, Result<(), Verdict>>,
}

impl<'a> Session<'a> {
    fn expand(&self, word: &str) -> String {
        hit::substitute(word, &self.file.substitutions())
    }

    fn source_folder(&self) -> &'a Path {
        self.file.path.parent().unwrap_or(&self.file.root)
    }

    fn builds_of(&self, target: &str) -> Vec<&'a Build> {
        self.script.builds.iter().filter(|build| self.expand(&build.target) == self.expand(target)).collect()
    }

    fn test(&mut self, test: &Test) -> Result<(), Verdict> {
        let builds = self.builds_of(&test.target);
        if test.excluded || (!builds.is_empty() && builds.iter().all(|build| build.excluded)) {
            return Err(Verdict::skipped("excluded on this platform"));
        }
        let program = self.folder.join(self.expand(&test.target));
        self.build_untested_targets()?;
        builds.into_iter().try_for_each(|build| self.build(build))?;
        if !program.is_file() {
            let name = self.expand(&test.target);
            return Err(Verdict::failed(format!("line {}: nothing has built `{name}`", test.line)));
        }
        if self.settings.stages == Stages::BuildOnly {
            return Err(Verdict::skipped("built, not run"));
        }

        let mut command = self.command(&program);
        command
            .args(test.arguments.iter().map(|word| self.expand(word)))
            .envs(test.environment.iter().cloned());
        let finished = process::run(&mut command, self.settings.run_time_limit, &self.settings.interrupted);
        // The loader also exits with 127, and a missing library or symbol must not pass for a skip.
        let loader_failed = ["error while loading shared libraries", "symbol lookup error"]
            .iter()
            .any(|message| finished.output.contains(message));
        match finished.exit_code() {
            Some(SKIP_EXIT_CODE) if !loader_failed => Err(Verdict::skipped(skip_reason(&finished.output))),
            Some(0) if finished.output.contains(SKIP_MARKER) => {
                Err(Verdict::skipped(skip_reason(&finished.output)))
            }
            Some(0) if !finished.output.contains("PASSED") => {
                Err(finished.failure("the test did not print PASSED".to_owned()))
            }
            _ => finished.expect_success("the test"),
        }
    }

    /// Modules and libraries that tests load are named by no TEST line, so every test needs them.
    fn build_untested_targets(&mut self) -> Result<(), Verdict> {
        for build in &self.script.builds {
            if !self.script.tests.iter().any(|test| self.expand(&test.target) == self.expand(&build.target)) {
                self.build(build)?;
            }
        }
        Ok(())
    }

    fn build(&mut self, build: &Build) -> Result<(), Verdict> {
        if build.excluded || self.settings.stages == Stages::RunOnly {
            return Ok(());
        }
        if let Some(result) = self.built.get(&build.line) {
            return result.clone();
        }
        // Whoever meets this entry before it is replaced has come round a cycle.
        let cycle = Verdict::failed(format!("line {}: `{}` depends on itself", build.line, build.target));
        self.built.insert(build.line, Err(cycle));
        let result = self.build_afresh(build);
        self.built.insert(build.line, result.clone());
        result
    }

    fn build_afresh(&mut self, build: &Build) -> Result<(), Verdict> {
        for name in &build.depends {
            let needed = self.builds_of(name);
            if needed.is_empty() {
                return Err(Verdict::failed(format!(
                    "line {}: nothing in this file builds `{name}`",
                    build.line
                )));
            }
            needed.into_iter().try_for_each(|needed| self.build(needed))?;
        }
        let hipcc = self.settings.tools.hipcc.clone().map_err(Verdict::failed)?;
        let mut command = match &build.recipe {
            Recipe::Hipcc { sources, compile_options, link_options } => {
                self.hipcc_command(&hipcc, &build.target, sources, compile_options, link_options)
            }
            Recipe::Shell(text) => self.shell_command(&hipcc, text),
        };
        process::run(&mut command, self.settings.build_time_limit, &self.settings.interrupted)
            .expect_success(&format!("the build of {}", self.expand(&build.target)))
    }

    fn hipcc_command(
        &self,
        hipcc: &Path,
        target: &str,
        sources: &[String],
        compile: &[String],
        link: &[String],
    ) -> Command {
        let sources: Vec<PathBuf> =
            sources.iter().map(|word| self.source_folder().join(self.expand(word))).collect();
        let given_folders = self.settings.include_folders.iter().map(PathBuf::as_path);
        // With the sources' own folders, a file that is named alone still finds `test_common.h`.
        let source_folders = sources.iter().filter_map(|source| source.parent());
        let mut command = self.command(hipcc);
        for folder in given_folders.chain([self.file.root.as_path()]).chain(source_folders) {
            command.arg("-I").arg(folder);
        }
        command
            .args(compile.iter().map(|word| self.expand(word)))
            .args(&self.settings.hipcc_flags)
            .args(&sources);
        command.arg("-o").arg(self.folder.join(self.expand(target)));
        command.args(link.iter().map(|word| self.expand(word)));
        command
    }

    fn shell_command(&self, hipcc: &Path, text: &str) -> Command {
        let tools = &self.settings.tools;
        let paths = [
            ("S", self.source_folder()),
            ("T", self.folder),
            ("hc", hipcc),
            ("hip-path", &tools.root),
            ("rocm-path", &tools.root),
            ("cxx", Path::new("c++")),
            ("cc", Path::new("cc")),
        ];
        let mut substitutions = self.file.substitutions();
        substitutions.extend(paths.map(|(name, path)| (name, path.to_string_lossy().into_owned())));
        for (_, value) in &mut substitutions {
            *value = shlex::try_quote(value).expect("a path holds no NUL").into_owned();
        }
        let mut command = self.command(Path::new("sh"));
        command.arg("-c").arg(hit::substitute(text, &substitutions));
        command
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder).env("HIP_PATH", &self.settings.tools.root);
        command
    }
}

/// The last thing that the test said, which is usually why it left.
fn skip_reason(output: &str) -> &str {
    let mut lines = output.lines().map(str::trim).filter(|line| !line.is_empty() && *line != SKIP_MARKER);
    lines.next_back().unwrap_or("the test skipped itself")
}
