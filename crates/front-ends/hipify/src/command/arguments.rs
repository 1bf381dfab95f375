//! The command line.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, CommandFactory, Parser};

/// Whose defaults and output conventions to follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Native,
    Perl,
    Clang,
}

const COMPATIBILITY: &str = "As in hipify-perl and hipify-clang (one dash also works)";

/// Flags of AMD's tools that steer a compiler or a table which this one does not have.
const IGNORED_SWITCHES: [&str; 9] = [
    "experimental",
    "amap",
    "default-preprocessor",
    "skip-excluded-preprocessor-conditional-blocks",
    "use-hip-data-types",
    "save-temps",
    "print-stats-csv",
    "no-undocumented-features",
    "v",
];
const IGNORED_OPTIONS: [&str; 11] = [
    "cuda-path",
    "cuda-gpu-arch",
    "clang-resource-directory",
    "temp-dir",
    "extra-arg",
    "extra-arg-before",
    "std",
    "I",
    "D",
    "p",
    "x",
];

/// Translates CUDA source to HIP. With no other flag it prints the translation.
#[derive(Debug, Parser)]
#[command(name = "hipify", version, args_override_self = true)]
#[command(group(ArgGroup::new("destination").args(["output", "inplace", "diff", "check"])))]
pub struct Arguments {
    /// Source files, folders to search, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,
    /// Write the translation to this file
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// Change the files, and keep each original as FILE.prehip
    #[arg(short, long, alias = "in-place")]
    pub(super) inplace: bool,
    /// Keep no .prehip files
    #[arg(long)]
    pub(super) no_backup: bool,
    /// Print the changes as a unified diff
    #[arg(long)]
    pub(super) diff: bool,
    /// Name the files that would change, and fail if there are any
    #[arg(long)]
    pub(super) check: bool,
    /// Print a porting report: what translates, and what needs a person
    #[arg(long)]
    pub(super) examine: bool,
    /// Print the porting report as JSON
    #[arg(long, conflicts_with_all = ["diff", "check"])]
    pub(super) json: bool,
    /// Keep `<<<>>>` [default under the names hipify-perl and hipify-clang]
    #[arg(long)]
    pub(super) cuda_kernel_execution_syntax: bool,
    /// Write launches as hipLaunchKernelGGL [default]; it wins over the flag above
    #[arg(long)]
    pub(super) hip_kernel_execution_syntax: bool,
    /// Do not warn of what needs a person
    #[arg(short, long)]
    pub(super) quiet_warnings: bool,
    /// Do not warn of these names
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub(super) whitelist: Vec<String>,
    /// Leave out these folders
    #[arg(long, value_name = "DIR,...", value_delimiter = ',')]
    pub(super) exclude_dirs: Vec<PathBuf>,
    /// Leave out these files
    #[arg(long, value_name = "FILE,...", value_delimiter = ',')]
    pub(super) exclude_files: Vec<PathBuf>,

    /// Write no translation
    #[arg(long, help_heading = COMPATIBILITY)]
    pub(super) no_output: bool,
    /// Print counts of the translated names on standard error
    #[arg(long, help_heading = COMPATIBILITY)]
    pub(super) print_stats: bool,
    /// Write those counts to this file
    #[arg(long, value_name = "FILE", help_heading = COMPATIBILITY)]
    pub(super) o_stats: Option<PathBuf>,
    /// Write each translation to DIR/FILE.hip
    #[arg(long, value_name = "DIR", conflicts_with = "inplace", help_heading = COMPATIBILITY)]
    pub(super) o_dir: Option<PathBuf>,
    #[arg(long, hide = true)]
    pub(super) roc: bool,
    #[arg(long, hide = true)]
    pub(super) miopen: bool,
}

impl Arguments {
    pub(super) fn from_environment(dialect: Dialect) -> (Dialect, Self) {
        let mut words = env::args_os();
        let program = words.next().unwrap_or_default();
        let dialect = match Path::new(&program).file_name().and_then(|name| name.to_str()) {
            Some("hipify-perl") => Dialect::Perl,
            Some("hipify-clang") => Dialect::Clang,
            _ => dialect,
        };
        let mut arguments = Self::parse_from([program].into_iter().chain(modernise(words, dialect)));
        // For AMD's tools, -examine overrides every way of writing.
        arguments.no_output |= arguments.examine && dialect != Dialect::Native;
        (dialect, arguments)
    }

    pub(super) fn reports(&self) -> bool {
        self.examine || self.json
    }

    /// Whether the translations would all go to the standard output, one after another.
    pub(super) fn only_prints(&self) -> bool {
        !(self.inplace || self.diff || self.check || self.no_output || self.reports())
    }
}

/// Gives `-inplace` its second dash, and drops the flags that are meant for a compiler.
fn modernise(mut words: impl Iterator<Item = OsString>, dialect: Dialect) -> Vec<OsString> {
    let command = Arguments::command();
    let is_long = |name: &str| {
        matches!(name, "help" | "version")
            || command.get_arguments().any(|argument| argument.get_long() == Some(name))
    };
    let mut modern = Vec::new();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let flag = text.trim_start_matches('-');
        let name = flag.split('=').next().unwrap_or_default();
        if text == "--" {
            modern.extend([word].into_iter().chain(words.by_ref()).filter(|_| dialect != Dialect::Clang));
        } else if !text.starts_with('-') {
            modern.push(word);
        } else if IGNORED_OPTIONS.contains(&flag) {
            words.next();
        } else if is_long(name) || name == "o" {
            let dashes = text.len() - flag.len();
            modern.push(respell(&word, dashes, if name == "o" { "-" } else { "--" }));
        } else if !IGNORED_SWITCHES.contains(&name)
            && !IGNORED_OPTIONS.contains(&name)
            && !flag.starts_with(['I', 'D'])
        {
            modern.push(word);
        }
    }
    modern
}

fn respell(word: &OsString, old_dashes: usize, new_dashes: &str) -> OsString {
    use std::os::unix::ffi::{OsStrExt, OsStringExt};
    OsString::from_vec([new_dashes.as_bytes(), &word.as_bytes()[old_dashes..]].concat())
}
