//! Turns nvcc's options into hipcc's.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use anyhow::{Context, Result, bail};

use crate::arguments::{after, response_file};
use crate::clang::joined;

/// It has half, bfloat16 and warp reductions, so code that tests for them is not left out in silence.
const DEFAULT_COMPUTE_CAPABILITY: u32 = 80;

/// Options with no value, by their names, and the options of hipcc's that they become.
#[rustfmt::skip]
const SWITCHES: &[(&str, &str)] = &[
    ("-dc --device-c", "-c -fgpu-rdc"),
    ("-dw --device-w", "-c"),
    ("-dlink", "--device-link"),
    ("-lib --lib", "--emit-static-lib"),
    ("-cubin --cubin -fatbin --fatbin", "--genco"),
    ("--shared", "-shared"),
    ("--debug", "-g"),
    ("--preprocess", "-E"),
    ("--generate-dependencies", "-M"),
    ("--generate-nonsystem-dependencies", "-MM"),
    ("--generate-dependencies-with-compile", "-MD"),
    ("--generate-nonsystem-dependencies-with-compile", "-MMD"),
    ("--disable-warnings", "-w"),
    // Unlike -ffast-math, nvcc's option keeps infinities, NaNs and the order of sums.
    ("-use_fast_math --use_fast_math",
     "-fgpu-approx-transcendentals -Xarch_device -fapprox-func -Xarch_device -freciprocal-math"),
    // clang's OpenMP code needs its own runtime.
    ("-lgomp", "-lomp"),
    // The stand-ins for these tie a program to this installation's path, and nvcc links the runtime anyway.
    ("-lcuda -lcudart -lcudart_static -lcudadevrt -lculibos -lnvToolsExt -lnvidia-ml", "-lamdhip64"),
    // clang always allows these, so only their macros are left to define.
    ("-expt-relaxed-constexpr --expt-relaxed-constexpr", "-D__CUDACC_RELAXED_CONSTEXPR__"),
    ("-expt-extended-lambda --expt-extended-lambda -extended-lambda --extended-lambda",
     "-D__CUDACC_EXTENDED_LAMBDA__"),
    ("--compile", "-c"),
    ("--device-link", "--device-link"),
    ("--profile", "-pg"),
    ("--generate-dependency-targets", "-MP"),
    ("--no-exceptions -noeh", "-fno-exceptions"),
    ("--Wreorder", "-Wreorder"),
    ("--Wno-deprecated-declarations", "-Wno-deprecated-declarations"),
    // These tune NVIDIA's own tools.
    ("--m64 -nohdinitlist --no-host-device-initializer-list -nohdmoveforward --no-host-device-move-forward \
      -nodlink --no-device-link -noprof --dont-use-profile -ewp --extensible-whole-program --save-temps \
      --Wext-lambda-captures-this --Wdefault-stream-launch -Wmissing-launch-bounds --Wmissing-launch-bounds \
      -no-err-no --no-display-error-number -lto --lto -gen-opt-lto --gen-opt-lto -m64 -lineinfo --generate-line-info -restrict --restrict -link --link \
      -forward-unknown-to-host-compiler --forward-unknown-to-host-compiler -forward-unknown-to-host-linker \
      --forward-unknown-to-host-linker -allow-unsupported-compiler --allow-unsupported-compiler \
      -Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets \
      -res-usage --resource-usage -src-in-ptx --source-in-ptx -keep --keep -dlto --dlink-time-opt \
      -extra-device-vectorization --extra-device-vectorization -nocompress --no-compress \
      -err-no --display-error-number -Wext-lambda-captures-this -Wdefault-stream-launch", ""),
];

#[derive(Clone, Copy)]
enum Meaning {
    /// hipcc's option, with the value as the next word.
    Renamed(&'static str),
    /// hipcc's option, joined to each item of a list.
    Each(&'static str),
    Macros,
    HostCompilerOptions,
    LinkerOptions,
    OptionsFiles,
    Architecture,
    /// The options for one value; other values mean the default.
    When(&'static str, &'static str),
    Ignored,
}

/// Options whose value follows an equals sign or is the next word.
#[rustfmt::skip]
const VALUED: &[(&str, Meaning)] = &[
    ("-o --output-file", Meaning::Renamed("-o")),
    ("-x --x", Meaning::Renamed("-x")),
    ("-std --std", Meaning::Each("-std=")),
    ("-O --optimize", Meaning::Each("-O")),
    ("-D --define-macro", Meaning::Macros),
    ("-U --undefine-macro", Meaning::Each("-U")),
    ("-I --include-path", Meaning::Each("-I")),
    ("-isystem --system-include", Meaning::Each("-isystem")),
    ("-include --pre-include", Meaning::Renamed("-include")),
    ("-L --library-path", Meaning::Each("-L")),
    ("-l --library", Meaning::Each("-l")),
    ("-MF --dependency-output", Meaning::Renamed("-MF")),
    ("-MT --dependency-target-name", Meaning::Renamed("-MT")),
    ("-ftemplate-depth --ftemplate-depth", Meaning::Each("-ftemplate-depth=")),
    ("-ftemplate-backtrace-limit --ftemplate-backtrace-limit", Meaning::Each("-ftemplate-backtrace-limit=")),
    ("-Xcompiler --compiler-options", Meaning::HostCompilerOptions),
    ("-Xlinker --linker-options", Meaning::LinkerOptions),
    ("-optf --options-file", Meaning::OptionsFiles),
    ("-arch --gpu-architecture -gencode --generate-code", Meaning::Architecture),
    ("-rdc --relocatable-device-code", Meaning::When("true", "-fgpu-rdc")),
    ("-fmad --fmad", Meaning::When("false", "-Xarch_device -ffp-contract=off")),
    ("-ftz --ftz", Meaning::When("true", "-fgpu-flush-denormals-to-zero")),
    ("-prec-div --prec-div", Meaning::When("false", "-Xarch_device -freciprocal-math")),
    ("-Werror --Werror", Meaning::When("all-warnings", "-Werror")),
    ("-default-stream --default-stream",
     Meaning::When("per-thread", "-fgpu-default-stream=per-thread -DCUDA_API_PER_THREAD_DEFAULT_STREAM")),
    ("-code --gpu-code -ccbin --compiler-bindir -cudart --cudart -cudadevrt --cudadevrt -m --machine \
      -maxrregcount --maxrregcount -prec-sqrt --prec-sqrt -t --threads -split-compile --split-compile \
      -Xptxas --ptxas-options -Xnvlink --nvlink-options -Xcudafe -Xfatbin -Xcicc -keep-dir --keep-dir \
      -diag-suppress --diag-suppress -diag-warn --diag-warn -diag-error --diag-error -dopt --dopt \
      -brief-diag --brief-diagnostics -opt-info --optimization-info -Ofc --Ofast-compile -jtd --jump-table-density \
      -device-entity-has-hidden-visibility --device-entity-has-hidden-visibility -frandom-seed --frandom-seed \
      -arbin --archiver-binary -Xarchive --archive-options -ldir --libdevice-directory -target-dir --target-directory \
      -compress-mode --compress-mode -static-global-template-stub --static-global-template-stub",
     Meaning::Ignored),
];

#[derive(Default)]
pub struct Translation {
    /// For hipcc.
    pub words: Vec<OsString>,
    pub debugs_device_code: bool,
    pub is_verbose: bool,
    pub is_dry_run: bool,
    pub wants_help: bool,
    pub wants_version: bool,
    wants_ptx: bool,
    named_capabilities: BTreeSet<u32>,
}

impl Translation {
    pub fn of(arguments: Vec<OsString>) -> Result<Self> {
        let mut translation = Self::default();
        translation.read(arguments, true)?;
        if translation.wants_ptx {
            let oldest = translation.compute_capabilities()[0];
            translation.add(&format!("--cuda-device-only -S --emit-ptx=sm_{oldest}"));
        }
        Ok(translation)
    }

    /// In ascending order, and never empty.
    pub fn compute_capabilities(&self) -> Vec<u32> {
        let named = Vec::from_iter(self.named_capabilities.iter().copied());
        if named.is_empty() { vec![DEFAULT_COMPUTE_CAPABILITY] } else { named }
    }

    fn read(&mut self, arguments: Vec<OsString>, is_command_line: bool) -> Result<()> {
        let mut words = response_file::expand(arguments)?.into_iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let name = text.split_once('=').map_or(&*text, |(name, _)| name);
            let Some(meaning) = look_up(VALUED, name) else {
                self.read_switch(&word);
                continue;
            };
            let value = after(&word, &format!("{name}=")).map(OsStr::to_owned).or_else(|| words.next());
            let value = value.with_context(|| format!("{name} needs a value"))?;
            if matches!(meaning, Meaning::OptionsFiles) && !is_command_line {
                bail!("an options file cannot name another, as one does with {}", value.display());
            }
            self.read_value(meaning, &value)?;
        }
        Ok(())
    }

    fn read_switch(&mut self, word: &OsStr) {
        let name = word.to_string_lossy();
        match &*name {
            "-G" | "--device-debug" => {
                self.debugs_device_code = true;
                self.add("-g");
            }
            "-v" | "--verbose" => self.is_verbose = true,
            "-dryrun" | "--dryrun" => self.is_dry_run = true,
            "-h" | "--help" => self.wants_help = true,
            "-V" | "--version" => self.wants_version = true,
            "-ptx" | "--ptx" => self.wants_ptx = true,
            _ if let Some(list) = after(word, "-D") => self.define(list),
            _ => match look_up(SWITCHES, &name) {
                Some(replacement) => self.add(replacement),
                None => self.words.push(word.into()),
            },
        }
    }

    fn read_value(&mut self, meaning: Meaning, value: &OsStr) -> Result<()> {
        let items = value.as_bytes().split(|&byte| byte == b',').map(OsStr::from_bytes);
        match meaning {
            Meaning::Renamed(option) => self.words.extend([option.into(), value.into()]),
            Meaning::Each(option) => self.words.extend(items.map(|item| joined(option, item))),
            Meaning::Macros => self.define(value),
            Meaning::HostCompilerOptions => self.words.extend(passed_on(value)?),
            Meaning::LinkerOptions => {
                self.words.extend(passed_on(value)?.into_iter().flat_map(|word| ["-Xlinker".into(), word]));
            }
            Meaning::OptionsFiles => self.read(items.map(|path| joined("@", path)).collect(), false)?,
            Meaning::Architecture => {
                let text = value.to_string_lossy();
                let numbers = text.split('_').skip(1).filter_map(|rest| {
                    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok()
                });
                self.named_capabilities.extend(numbers);
            }
            Meaning::When(wanted, options) if value == wanted => self.add(options),
            Meaning::When(..) | Meaning::Ignored => {}
        }
        Ok(())
    }

    /// A comma parts two macros, unless it is escaped, quoted or among a macro's parameters. nvcc would also
    /// part `X=1,2`, and then refuse it.
    fn define(&mut self, list: &OsStr) {
        let (mut macros, mut depth, mut is_quoted) = (vec![b"-D".to_vec()], 0, false);
        for (at, &byte) in list.as_bytes().iter().enumerate() {
            let current = macros.last_mut().expect("there is always one");
            let starts_name =
                list.as_bytes().get(at + 1).is_some_and(|&next| next.is_ascii_alphabetic() || next == b'_');
            is_quoted ^= byte == b'"';
            depth += i32::from(b"(<{".contains(&byte)) - i32::from(b")>}".contains(&byte));
            if byte == b','
                && current.pop_if(|last| *last == b'\\').is_none()
                && starts_name
                && depth == 0
                && !is_quoted
            {
                macros.push(b"-D".to_vec());
            } else {
                current.push(byte);
            }
        }
        self.words.extend(macros.into_iter().map(OsString::from_vec));
    }

    fn add(&mut self, options: &str) {
        self.words.extend(options.split_whitespace().map(Into::into));
    }
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(names, _)| names.split_whitespace().any(|known| known == name)).map(|entry| entry.1)
}

/// nvcc hands a list to a shell, with spaces for the commas that are not escaped or quoted.
fn passed_on(list: &OsStr) -> Result<Vec<OsString>> {
    let mut text = list.as_bytes().to_vec();
    let (mut is_escaped, mut is_quoted) = (false, false);
    for byte in &mut text {
        match byte {
            b',' if !is_escaped && !is_quoted => *byte = b' ',
            b'"' if !is_escaped => is_quoted = !is_quoted,
            _ => {}
        }
        is_escaped = *byte == b'\\' && !is_escaped;
    }
    response_file::split(&text).with_context(|| format!("cannot read the options {}", list.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translate(line: &str) -> Translation {
        Translation::of(response_file::split(line.as_bytes()).unwrap()).unwrap()
    }

    #[test]
    fn a_value_is_joined_or_apart() {
        let words = translate("-std c++17 --include-path=a,b -DX=1,2 -ccbin g++ -rdc=true -o=out a.cu").words;
        assert_eq!(words, ["-std=c++17", "-Ia", "-Ib", "-DX=1,2", "-fgpu-rdc", "-o", "out", "a.cu"]);
    }

    #[test]
    fn a_comma_parts_macros_unless_it_is_in_a_value() {
        let words = translate(r"--define-macro A=1,B=2 '-DC=x\,y' '-DF(a,b)=p<a,b>'").words;
        assert_eq!(words, ["-DA=1", "-DB=2", "-DC=x,y", "-DF(a,b)=p<a,b>"]);
    }

    #[test]
    fn lists_are_passed_on() {
        let words =
            translate(r#"-Xcompiler -Wall,-fPIC -Xcompiler='-g -Wl\,-s' -Xlinker '-rpath,"a,b"'"#).words;
        assert_eq!(words, ["-Wall", "-fPIC", "-g", "-Wl,-s", "-Xlinker", "-rpath", "-Xlinker", "a,b"]);
    }

    #[test]
    fn architectures_are_collected() {
        let translation =
            translate("-arch=sm_90a --generate-code=arch=compute_70,code=[compute_70,sm_75] -ptx");
        assert_eq!(translation.compute_capabilities(), [70, 75, 90]);
        assert_eq!(translation.words, ["--cuda-device-only", "-S", "--emit-ptx=sm_70"]);
    }
}
