//! The `hipify` command, which also answers to `hipify-perl` and `hipify-clang`.

mod arguments;
mod files;
mod printing;

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;

pub use arguments::{Arguments, Dialect};

use crate::{Options, Report, translate};

/// Runs the command line of this process. `dialect` applies unless the program was started under another's name.
pub fn run(dialect: Dialect) -> Result<ExitCode> {
    let (dialect, arguments) = Arguments::from_environment(dialect);
    if arguments.roc || arguments.miopen {
        eprintln!("hipify: warning: -roc and -miopen change nothing: library calls get hipBLAS-style names");
    }
    let inputs = files::collect(&arguments)?;
    ensure!(arguments.output.is_none() || inputs.len() == 1, "-o takes one input, not {}", inputs.len());
    let job = Job { dialect, arguments: &arguments };
    let results: Vec<Result<Done>> = inputs.into_par_iter().map(|input| job.process(input?)).collect();

    let mut finished = Vec::new();
    let mut errors = Vec::new();
    for result in results {
        match result {
            Ok(done) => finished.push(done),
            Err(error) => errors.push(format!("{error:#}")),
        }
    }
    let printed = job.print(&finished, &errors);
    for error in &errors {
        eprintln!("hipify: error: {error}");
    }
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the output")
        }
        _ if !errors.is_empty() || (arguments.check && finished.iter().any(|done| done.changed)) => {
            Ok(ExitCode::FAILURE)
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

struct Job<'a> {
    dialect: Dialect,
    arguments: &'a Arguments,
}

/// One file, translated and written.
struct Done {
    path: PathBuf,
    lines: usize,
    changed: bool,
    report: Report,
    /// Its share of the standard output.
    printed: Vec<u8>,
}

impl Job<'_> {
    fn process(&self, path: PathBuf) -> Result<Done> {
        let arguments = self.arguments;
        let is_stdin = path == Path::new("-");
        ensure!(!(is_stdin && arguments.inplace), "standard input cannot be changed in place");
        let original = read(&path)?;
        let backup = files::backup_path(&path, 0);
        // hipify-perl starts again from its backup, and scripts rely on that.
        let earlier = self.dialect == Dialect::Perl && arguments.inplace && backup.is_file();
        let earlier = earlier.then(|| read(&backup)).transpose()?;

        let keep_by_default = self.dialect != Dialect::Native || arguments.cuda_kernel_execution_syntax;
        let options = Options {
            path: (!is_stdin).then_some(&path),
            keep_launch_syntax: keep_by_default && !arguments.hip_kernel_execution_syntax,
            like_hipify_clang: self.dialect == Dialect::Clang,
        };
        let mut translation = translate(earlier.as_ref().unwrap_or(&original), &options)
            .map_err(|error| anyhow!("{}:{error}", path.display()))?;
        translation.report.findings.retain(|finding| !arguments.whitelist.contains(&finding.subject));
        let printed = self.deliver(&path, &original, translation.text.as_slice())?;
        Ok(Done {
            lines: original.split_inclusive(|&byte| byte == b'\n').count(),
            changed: translation.text != original,
            report: translation.report,
            path,
            printed,
        })
    }

    /// Puts the translation where it was asked for. Returns what is to be printed.
    fn deliver(&self, path: &Path, original: &[u8], translated: &[u8]) -> Result<Vec<u8>> {
        let arguments = self.arguments;
        let destination = self.destination(path);
        if arguments.diff {
            return Ok(printing::diff(path, original, translated)?);
        } else if arguments.check {
            let line = format!("{}: not fully translated\n", path.display());
            return Ok(if translated == original { Vec::new() } else { line.into_bytes() });
        } else if arguments.no_output || (arguments.reports() && destination.is_none()) {
            return Ok(Vec::new());
        }
        match destination {
            None => return Ok(translated.to_vec()),
            Some(destination) if files::are_the_same(&destination, path) => {
                // hipify-perl leaves a backup even of a file that it does not change.
                let always = self.dialect == Dialect::Perl && !files::backup_path(path, 0).exists();
                if !arguments.no_backup && (translated != original || always) {
                    files::back_up(path, original)?;
                }
                if translated != original {
                    files::replace(path, translated)?;
                }
            }
            Some(destination) => files::write(&destination, translated)?,
        }
        Ok(Vec::new())
    }

    fn destination(&self, path: &Path) -> Option<PathBuf> {
        let arguments = self.arguments;
        let beside = path.with_added_extension("hip");
        match (&arguments.output, &arguments.o_dir) {
            _ if arguments.inplace => Some(path.to_owned()),
            (Some(file), None) => (file != Path::new("-")).then(|| file.clone()),
            (Some(file), Some(folder)) => Some(folder.join(file)),
            (None, Some(folder)) => Some(folder.join(beside.file_name()?)),
            _ if self.dialect == Dialect::Clang && !arguments.examine && path != Path::new("-") => {
                Some(beside)
            }
            _ => None,
        }
    }

    fn print(&self, finished: &[Done], errors: &[String]) -> io::Result<()> {
        let arguments = self.arguments;
        let mut stdout = io::BufWriter::new(io::stdout().lock());
        let mut stderr = io::BufWriter::new(io::stderr().lock());
        finished.iter().try_for_each(|done| stdout.write_all(&done.printed))?;
        if arguments.json {
            printing::json(finished, errors, &mut stdout)?;
        } else if arguments.examine && self.dialect == Dialect::Native {
            printing::porting_report(finished, &mut stdout)?;
        } else {
            if !arguments.quiet_warnings {
                printing::findings(finished, &mut stderr)?;
            }
            if arguments.print_stats || arguments.examine {
                printing::statistics(finished, &mut stderr)?;
            }
        }
        if let Some(path) = &arguments.o_stats {
            let mut file = io::BufWriter::new(fs::File::create(path)?);
            printing::statistics(finished, &mut file)?;
            file.flush()?;
        }
        stderr.flush()?;
        stdout.flush()
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let result = match path == Path::new("-") {
        true => io::stdin().read_to_end(&mut bytes),
        false => fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    result.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}
