//! The one program that links LLVM. `hipcc` and the runtime run it.

mod guesses;
mod owner;

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Parser};
use guesses::Guess;
use rosehip_code_object::{CodeObject, Guesses};
use rosehip_compiler::{Input, SourceErrors};

/// LLVM recurses as deeply as a kernel's expressions and calls nest.
const STACK_BYTES: usize = 512 << 20;

/// Compiles device code for hipcc and the runtime.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Link clang's device bitcode, or PTX, and lower it to a code object
    Build(Build),
    /// Compile part of the code object on standard input for a device
    Unit { request_json: String, output: PathBuf, guesses_json: Option<String> },
    /// Print a code object's manifest and portable form
    Show { code_object: PathBuf },
}

#[derive(Args)]
struct Build {
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    #[arg(short)]
    output: PathBuf,
    /// The GPU that the inputs were compiled for
    #[arg(long, default_value = "gfx1030")]
    architecture: String,
    /// Keep the kernels debuggable
    #[arg(long)]
    no_optimise: bool,
    /// Also embed finished code, such as for sm_90, gfx942, x86-64-v3 or native
    #[arg(long, value_name = "TARGET")]
    embed: Vec<String>,
    /// Say what will make kernels slow on the CPU
    #[arg(long)]
    remarks: bool,
    /// Write PTX instead of a code object
    #[arg(long, value_name = "sm_NN")]
    emit_ptx: Option<String>,
}

fn main() -> ExitCode {
    // SAFETY: restores the default action. Our caller may ignore the signal, and we would then get no exit
    // status from the linker.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    let command = Command::parse();
    if let Ok(options) = std::env::var("ROSEHIP_COMPILER_LLVM") {
        rosehip_llvm::set_options(&options.split_whitespace().collect::<Vec<_>>());
    }
    match run(command) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if error.is::<SourceErrors>() => eprintln!("{error}"),
        Err(error) => eprintln!("rosehip-compiler: error: {error:#}"),
    }
    ExitCode::FAILURE
}

fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        worker
            .context("cannot start a thread")?
            .join()
            .map_err(|_panic| anyhow!("this is a bug in rosehip"))?
    })
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Build(options) => write_whole(&options.output, &on_deep_stack(|| build(&options))?),
        Command::Unit { request_json, output, guesses_json } => {
            owner::end_with_caller();
            write_whole(&output, &units(&request_json, guesses_json.as_deref())?)
        }
        Command::Show { code_object } => {
            let text =
                on_deep_stack(|| rosehip_compiler::disassemble(&CodeObject::read(&read(&code_object)?)?))?;
            Ok(std::io::stdout().write_all(text.as_bytes())?)
        }
    }
}

fn units(request_json: &str, guesses_json: Option<&str>) -> Result<Vec<u8>> {
    let request = serde_json::from_str(request_json).context("cannot read the request")?;
    let mut code = Vec::new();
    std::io::stdin().read_to_end(&mut code).context("cannot read the code object")?;
    let compile = |request| on_deep_stack(|| rosehip_compiler::unit(&code, request));
    let Some(guesses_json) = guesses_json else { return compile(&request) };
    let guesses: Guesses = serde_json::from_str(guesses_json).context("cannot read the guesses")?;
    let start = Instant::now();
    // SAFETY: no other thread has been started yet.
    let running: Vec<_> =
        guesses.requests.iter().map(|guess| unsafe { Guess::start(|| compile(guess)) }).collect();
    let wanted = compile(&request);
    let deadline = Instant::now() + start.elapsed() * guesses.patience_percent / 100;
    let others: Vec<_> = running.into_iter().map(|guess| guess?.finish(deadline)).collect();
    guesses::reap_stopped();
    Ok(Guesses::join([wanted?].into_iter().chain(others.into_iter().map(Option::unwrap_or_default))))
}

fn build(options: &Build) -> Result<Vec<u8>> {
    let inputs = options
        .inputs
        .iter()
        .map(|path| Ok(Input { name: path.display().to_string(), bitcode: read(path)? }));
    let inputs = inputs.collect::<Result<Vec<_>>>()?;
    let mut code = rosehip_compiler::build(&inputs, &options.architecture, !options.no_optimise)?;
    if options.remarks {
        rosehip_compiler::remarks(&code)?.iter().for_each(|remark| eprintln!("{remark}"));
    }
    if let Some(target) = &options.emit_ptx {
        return Ok(rosehip_compiler::standalone_ptx(&code, target)?.into_bytes());
    }
    for target in &options.embed {
        code.images.push(rosehip_compiler::ahead_of_time(&code, target)?);
    }
    Ok(code.write())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A new file appears whole or not at all. One that is no plain file, such as `/dev/stdout`, is written in place.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return fs::write(path, bytes);
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut file =
            tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o666)).tempfile_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
