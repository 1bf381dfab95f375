use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rosehip_test_runner::{
    self as runner, Filter, Outcome, Regex, Settings, Stages, Summary, Tools, Verdict,
};

/// Build and run HIT tests, and check hipify tests
#[derive(clap::Args)]
pub struct Arguments {
    /// Test files, and folders to search
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Add an include folder
    #[arg(short = 'I', value_name = "DIR")]
    include_folders: Vec<PathBuf>,
    /// Add a flag to every BUILD line
    #[arg(long = "hipcc-flag", value_name = "FLAG", allow_hyphen_values = true)]
    hipcc_flags: Vec<String>,
    /// Run only the tests whose name matches
    #[arg(short, long, value_name = "REGEX")]
    filter: Option<Regex>,
    /// Leave out the tests whose name matches
    #[arg(long, value_name = "REGEX")]
    exclude: Option<Regex>,
    /// Print the tests' names and stop
    #[arg(long)]
    list: bool,
    /// Files to work on at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Time limit of one test
    #[arg(long, value_name = "SECONDS", default_value_t = 120)]
    timeout: u64,
    /// Time limit of one build
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    build_timeout: u64,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Build here and keep the programs [default: a temporary folder]
    #[arg(long, value_name = "DIR")]
    build_dir: Option<PathBuf>,
    /// Build the programs but do not run them
    #[arg(long, conflicts_with = "no_build")]
    build_only: bool,
    /// Run the programs that are already in the build folder
    #[arg(long, requires = "build_dir")]
    no_build: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let filter = Filter { only: arguments.filter.clone(), except: arguments.exclude.clone() };
    let files = runner::discover(&arguments.paths, &filter)?;
    let names: Vec<String> = files.iter().flat_map(|file| file.test_names()).collect();
    ensure!(
        !names.is_empty(),
        "no test found: a test has a HIT block or a `// RUN: %run_test hipify` line, and must pass the filters"
    );
    let mut stdout = io::stdout();
    if arguments.list {
        writeln!(stdout, "{}", names.join("\n"))?;
        return Ok(ExitCode::SUCCESS);
    }

    // Created first, so that a bad path does not cost a whole run.
    let create =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let junit = arguments.junit.as_ref().map(create).transpose()?;
    let mut finished = 0;
    let outcomes = runner::run(&files, &settings(arguments)?, |outcome| {
        finished += 1;
        // A closed pipe is reported below, once the tests have ended and been cleaned up.
        let _ = writeln!(stdout, "[{finished}/{}] {}", names.len(), describe(outcome, stdout.is_terminal()));
    })?;
    if let Some(file) = junit {
        let mut writer = BufWriter::new(file);
        runner::write_junit(&outcomes, &mut writer)
            .and_then(|()| writer.flush())
            .context("cannot write the XML")?;
    }
    for outcome in outcomes.iter().filter(|outcome| matches!(outcome.verdict, Verdict::Failed { .. })) {
        writeln!(stdout, "failed: {}", outcome.name)?;
    }
    let summary = Summary::of(&outcomes);
    writeln!(stdout, "{summary}")?;
    Ok(if summary.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn settings(arguments: Arguments) -> Result<Settings> {
    let tool = |found: rosehip_layout::Result<PathBuf>| found.map_err(|error| error.to_string());
    Ok(Settings {
        tools: Tools {
            hipcc: tool(rosehip_layout::command("hipcc")),
            hipify: tool(rosehip_layout::command("hipify")),
            file_check: rosehip_layout::llvm_tool("FileCheck").map_err(|_| {
                format!(
                    "FileCheck is missing (Debian: `apt-get install llvm-{}-tools`)",
                    rosehip_layout::LLVM_VERSION
                )
            }),
            root: rosehip_layout::root()?,
        },
        include_folders: arguments.include_folders.iter().map(path::absolute).collect::<io::Result<_>>()?,
        hipcc_flags: arguments.hipcc_flags,
        build_folder: arguments.build_dir,
        stages: match (arguments.build_only, arguments.no_build) {
            (true, _) => Stages::BuildOnly,
            (_, true) => Stages::RunOnly,
            _ => Stages::BuildAndRun,
        },
        jobs: arguments.jobs.map_or_else(thread::available_parallelism, Ok)?,
        build_time_limit: Duration::from_secs(arguments.build_timeout),
        run_time_limit: Duration::from_secs(arguments.timeout),
        interrupted: runner::interrupt_on_signals()?,
    })
}

fn describe(outcome: &Outcome, coloured: bool) -> String {
    let (word, colour, details) = match &outcome.verdict {
        Verdict::Passed => ("PASS", 32, String::new()),
        Verdict::Skipped { reason } => ("SKIP", 33, format!(": {reason}")),
        Verdict::Failed { reason, output } => {
            let indented: String = output.lines().flat_map(|line| ["\n    ", line]).collect();
            ("FAIL", 31, format!(": {reason}{indented}"))
        }
    };
    let word = if coloured { format!("\x1b[{colour}m{word}\x1b[0m") } else { word.to_owned() };
    format!("{word} {} ({:.1} s){details}", outcome.name, outcome.duration.as_secs_f64())
}
