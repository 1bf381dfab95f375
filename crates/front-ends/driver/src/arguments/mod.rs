//! A compiler command line, sorted into what the driver acts on and what it hands to clang.

mod language;
pub mod response_file;
mod targets;
mod valued_options;

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::diagnostics::Diagnostics;
use crate::process;
pub use language::Language;
pub use targets::{DEFAULT_ARCHITECTURE, Targets};

#[derive(Clone, Copy, Default)]
pub struct Defaults {
    /// Whether `.cpp` files and their kin are HIP.
    pub cxx_is_hip: bool,
    /// Whether host code is optimised when there is no `-O`.
    pub optimise_host: bool,
}

impl Defaults {
    pub fn hipcc() -> Self {
        let cxx_is_hip = env::var_os("HIP_COMPILE_CXX_AS_HIP").is_none_or(|value| value != "0");
        Self { cxx_is_hip, optimise_host: true }
    }

    pub fn clang() -> Self {
        Self::default()
    }
}

/// Where the work stops. Of several, the earliest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Dependencies,
    Preprocess,
    Syntax,
    Assembly,
    Object,
    /// One object file with the device code of the relocatable objects.
    DeviceLink,
    StaticLibrary,
    #[default]
    Link,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sides {
    #[default]
    Both,
    HostOnly,
    DeviceOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Help,
    Version,
    ShortVersion,
    CompileFlags,
    LinkFlags,
}

/// An option for clang.
#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Flag {
    pub option: OsString,
    /// The next word, for an option that takes it.
    pub value: Option<OsString>,
}

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
}

#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Item {
    Flag(Flag),
    Source(Source),
    /// An object file or a library.
    LinkInput(PathBuf),
}

#[derive(Default)]
pub struct Invocation {
    /// In the user's order, which matters to the linker.
    pub items: Vec<Item>,
    pub output: Option<PathBuf>,
    pub stage: Stage,
    pub sides: Sides,
    pub query: Option<Query>,
    pub targets: Targets,
    pub relocatable: bool,
    pub remarks: bool,
    /// The output is PTX for this architecture, which any driver can load.
    pub ptx_for: Option<String>,
    pub defaults: Defaults,
    /// Further options for both passes, which make clang accept what nvcc does.
    pub remedies: Vec<OsString>,
    pub diagnostics: Diagnostics,
}

impl Flag {
    pub fn is(&self, name: &str) -> bool {
        self.option == name
    }

    pub fn starts_with(&self, prefix: &str) -> bool {
        after(&self.option, prefix).is_some()
    }

    /// The value of the option `name`, whether it is joined to it or the next word.
    pub fn value_of(&self, name: &str) -> Option<&OsStr> {
        let joined = after(&self.option, name)?;
        if joined.is_empty() { self.value.as_deref() } else { Some(joined) }
    }

    pub fn words(&self) -> impl Iterator<Item = &OsString> {
        [&self.option].into_iter().chain(&self.value)
    }
}

impl Invocation {
    pub fn parse(arguments: Vec<OsString>, defaults: Defaults) -> Result<Self> {
        let mut parser = Parser::default();
        parser.invocation.defaults = defaults;
        parser.read(arguments)?;
        if parser.invocation.sources().next().is_some() {
            parser.read(words_in_variable("HIPCC_COMPILE_FLAGS_APPEND")?)?;
        }
        if parser.invocation.stage == Stage::Link {
            parser.read(words_in_variable("HIPCC_LINK_FLAGS_APPEND")?)?;
        }
        if parser.architectures.is_empty() {
            parser.architectures.extend(env::var("HCC_AMDGPU_TARGET"));
        }
        let mut invocation = parser.invocation;
        invocation.targets = Targets::from_lists(&parser.architectures)?;
        if parser.embeds_amd_code {
            invocation.targets.embed_amd_code(&parser.architectures)?;
        }
        invocation.targets.optimise = !invocation.last_flag("-O").is_some_and(|level| level.is("-O0"));
        if invocation.has_flag("-mwavefrontsize64") && invocation.targets.warp_size() != 64 {
            bail!("-mwavefrontsize64 is not supported; for warps of 64, use --offload-arch=gfx906");
        }
        Ok(invocation)
    }

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.items.iter().filter_map(|item| if let Item::Flag(flag) = item { Some(flag) } else { None })
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.items.iter().filter_map(|item| if let Item::Source(source) = item { Some(source) } else { None })
    }

    pub fn link_inputs(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        self.items.iter().filter_map(|item| if let Item::LinkInput(path) = item { Some(path) } else { None })
    }

    pub fn defines(&self, name: &str) -> bool {
        self.values_of("-D")
            .any(|text| text.as_bytes().split(|&byte| byte == b'=').next() == Some(name.as_bytes()))
    }

    pub fn has_flag(&self, name: &str) -> bool {
        self.flags().any(|flag| flag.is(name))
    }

    pub fn last_flag(&self, prefix: &str) -> Option<&Flag> {
        self.flags().filter(|flag| flag.starts_with(prefix)).last()
    }

    pub fn values_of(&self, name: &str) -> impl Iterator<Item = &OsStr> {
        self.flags().filter_map(move |flag| flag.value_of(name))
    }

    pub fn writes_dependencies(&self) -> bool {
        self.has_flag("-MD") || self.has_flag("-MMD")
    }

    pub fn saves_temporaries(&self) -> bool {
        self.flags().any(|flag| flag.starts_with("-save-temps") || flag.starts_with("--save-temps"))
    }
}

#[derive(Default)]
struct Parser {
    invocation: Invocation,
    /// From the last `-x`.
    language: Option<Language>,
    architectures: Vec<String>,
    embeds_amd_code: bool,
}

impl Parser {
    fn read(&mut self, arguments: Vec<OsString>) -> Result<()> {
        process::report(process::SHOW_ARGUMENTS, "args", &arguments);
        let mut words = response_file::expand(arguments)?.into_iter();
        while let Some(word) = words.next() {
            if word == "-" || after(&word, "-").is_none() {
                self.add_input(word.into());
                continue;
            }
            let missing = || format!("{} needs a value", word.display());
            let value = valued_options::takes_next_word(&word).then(|| words.next().with_context(missing));
            self.add_flag(Flag { value: value.transpose()?, option: word });
        }
        Ok(())
    }

    fn add_input(&mut self, path: PathBuf) {
        // Some Makefiles pass an empty variable in quotes.
        if path.as_os_str().is_empty() {
            return;
        }
        // `-x hip` is often left in force over the object files that follow it.
        let language = self.language.clone().filter(|_| !language::is_for_linker(&path));
        let item = match language.or_else(|| Language::of_file(&path, self.invocation.defaults)) {
            Some(language) => Item::Source(Source { path, language }),
            None => Item::LinkInput(path),
        };
        self.invocation.items.push(item);
    }

    fn add_flag(&mut self, flag: Flag) {
        let invocation = &mut self.invocation;
        let option = flag.option.to_string_lossy().into_owned();
        let (name, joined) = option.split_once('=').unwrap_or((&option, ""));
        let mut stop_at = |stage: Stage| invocation.stage = invocation.stage.min(stage);
        match name {
            "-c" | "--compile" => stop_at(Stage::Object),
            "-S" => stop_at(Stage::Assembly),
            "-E" => stop_at(Stage::Preprocess),
            "-fsyntax-only" => stop_at(Stage::Syntax),
            "--emit-static-lib" => stop_at(Stage::StaticLibrary),
            "--device-link" => stop_at(Stage::DeviceLink),
            "-M" | "-MM" => {
                stop_at(Stage::Dependencies);
                invocation.items.push(Item::Flag(flag));
            }
            "--genco" | "--cuda-device-only" | "--offload-device-only" => {
                invocation.sides = Sides::DeviceOnly
            }
            "--cuda-host-only" | "--offload-host-only" => invocation.sides = Sides::HostOnly,
            "--cuda-compile-host-device" | "--offload-host-device" => invocation.sides = Sides::Both,
            "-fgpu-rdc" | "-fcuda-rdc" => invocation.relocatable = true,
            "-fno-gpu-rdc" | "-fno-cuda-rdc" => invocation.relocatable = false,
            "-Rpass" if joined == "rosehip" => invocation.remarks = true,
            "--offload-arch" | "--amdgpu-target" | "--cuda-gpu-arch" => {
                let value = flag.value.as_deref().map_or(joined.into(), OsStr::to_string_lossy);
                self.architectures.push(value.into_owned());
            }
            "--amd-code" => self.embeds_amd_code = true,
            "--emit-ptx" => invocation.ptx_for = Some(joined.into()),
            "--help" | "-h" => invocation.query = Some(Query::Help),
            "--version" => {
                invocation.query = Some(Query::Version);
                invocation.items.push(Item::Flag(flag));
            }
            "--short-version" => invocation.query = Some(Query::ShortVersion),
            "--cxxflags" => invocation.query = Some(Query::CompileFlags),
            "--ldflags" => invocation.query = Some(Query::LinkFlags),
            _ if concerns_only_rocm(name) => {}
            _ => {
                if let Some(output) = flag.value_of("-o") {
                    invocation.output = Some(output.into());
                } else if let Some(name) = flag.value_of("-x") {
                    self.language = Language::named(name);
                } else {
                    invocation.items.push(Item::Flag(flag));
                }
            }
        }
    }
}

/// Options that choose AMD's installation or shape its bundles. There is nothing for them to do.
fn concerns_only_rocm(name: &str) -> bool {
    const NAMES: &[&str] = &[
        "--hip-link",
        "--hip-path",
        "--rocm-path",
        "--rocm-device-lib-path",
        "--hip-device-lib-path",
        "--hip-version",
        "--offload-link",
        "--offload-compress",
        "--offload-new-driver",
        "--gpu-bundle-output",
        "--no-gpu-bundle-output",
        "-mcode-object-version",
        "-parallel-jobs",
        "-Xoffload-linker",
    ];
    NAMES.contains(&name) || name.starts_with("--hipcc-")
}

fn words_in_variable(name: &str) -> Result<Vec<OsString>> {
    response_file::split(env::var_os(name).unwrap_or_default().as_bytes()).with_context(|| name.to_owned())
}

pub fn after<'a>(word: &'a OsStr, prefix: &str) -> Option<&'a OsStr> {
    word.as_bytes().strip_prefix(prefix.as_bytes()).map(OsStr::from_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Invocation> {
        Invocation::parse(line.split(' ').map(OsString::from).collect(), Defaults::hipcc())
    }

    fn languages(line: &str) -> Vec<Language> {
        parse(line).unwrap().sources().map(|source| source.language.clone()).collect()
    }

    #[test]
    fn a_file_name_or_x_gives_the_language() {
        use Language::*;
        assert_eq!(languages("a.cpp b.c c.cu d.o e.S"), [Hip, C, Hip, Other("assembler-with-cpp".into())]);
        assert_eq!(languages("-x c++ a.hip -xhip b.c libz.so.1 c.o -x none d.c"), [Cxx, Hip, C]);
    }

    #[test]
    fn the_value_of_an_option_is_no_input() {
        let invocation = parse("-include a.cpp -MF b.c -Xclang -c -o c.cu d.hip").unwrap();
        assert_eq!(invocation.sources().count(), 1);
        assert_eq!(invocation.stage, Stage::Link);
        assert_eq!(invocation.output, Some("c.cu".into()));
    }

    #[test]
    fn the_earliest_stage_wins() {
        assert_eq!(parse("-E -c a.hip").unwrap().stage, Stage::Preprocess);
        assert_eq!(parse("-c -MM a.hip").unwrap().stage, Stage::Dependencies);
        assert_eq!(parse("-c -MMD a.hip").unwrap().stage, Stage::Object);
    }

    #[test]
    fn a_missing_value_is_named() {
        assert_eq!(parse("a.hip -o").err().unwrap().to_string(), "-o needs a value");
    }
}
