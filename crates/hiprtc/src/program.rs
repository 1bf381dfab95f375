//! A source with its headers, and what compiling it gave.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr};
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use crate::cache;
use crate::options::Options;
use crate::workspace::{Failure, Workspace};

/// Each name expression becomes the result of a function with this prefix and its index.
const NAMING_FUNCTION: &str = "__hiprtc_name_";

#[derive(Debug)]
pub struct File {
    pub name: String,
    pub text: Vec<u8>,
}

pub struct Program {
    source: File,
    headers: Vec<File>,
    name_expressions: Vec<String>,
    pub log: Vec<u8>,
    pub compiled: Option<Compiled>,
    options: Options,
}

#[derive(Default)]
pub struct Compiled {
    pub bitcode: Vec<u8>,
    /// For `hipModuleLoadData`. Relocatable code has none until it is linked.
    pub code_object: Option<Vec<u8>>,
    pub lowered_names: BTreeMap<String, CString>,
    /// Made when it is asked for, with its terminator.
    pub ptx: Option<Vec<u8>>,
}

impl Program {
    pub fn new(source: File, headers: Vec<File>) -> Self {
        Self {
            source,
            headers,
            name_expressions: Vec::new(),
            log: Vec::new(),
            compiled: None,
            options: Options::default(),
        }
    }

    pub fn add_name_expression(&mut self, expression: String) {
        self.name_expressions.push(expression);
    }

    /// Returns whether it succeeded. The log holds the warnings and errors.
    pub fn compile(&mut self, options: Options) -> bool {
        let identity = format!("{:?}", (&self.source, &self.headers, &self.name_expressions, &options));
        self.options = options;
        if let Some((compiled, log)) = cache::find(&identity) {
            (self.compiled, self.log) = (Some(compiled), log);
            return true;
        }
        let mut log = Vec::new();
        let mut result = self.build(&[], &mut log);
        if result.is_err() && String::from_utf8_lossy(&log).contains("redefinition with different types") {
            log.clear();
            result = self.build(&self.own_integer_types(), &mut log);
        }
        match &result {
            Ok((compiled, files_read)) => cache::keep(&identity, compiled, &log, files_read),
            Err(Failure::Refused) => {}
            Err(failure) => log.extend(format!("hiprtc: error: {failure}\n").bytes()),
        }
        (self.compiled, self.log) = (result.ok().map(|built| built.0), log);
        self.compiled.is_some()
    }

    pub fn has_refused_option(&self) -> bool {
        let log = String::from_utf8_lossy(&self.log);
        ["unknown argument", "unsupported option", "unknown option"].iter().any(|words| log.contains(words))
    }

    pub fn ptx(&mut self) -> Option<&[u8]> {
        let (compiled, options, log) = (self.compiled.as_mut()?, &self.options, &mut self.log);
        let mut write = || {
            let mut workspace = Workspace::new(log)?;
            let bitcode = workspace.write("hiprtc-source.bc", &compiled.bitcode)?;
            let mut arguments = vec!["-ptx".as_ref(), bitcode.as_os_str()];
            arguments.extend(
                options
                    .words
                    .iter()
                    .map(OsStr::new)
                    .chain(options.is_relocatable.then_some("-rdc=true".as_ref())),
            );
            workspace.drive("nvcc", &arguments).map(|text| [&*text, b"\0"].concat())
        };
        if compiled.ptx.is_none() {
            compiled.ptx = write().ok();
        }
        compiled.ptx.as_deref()
    }

    /// The vendors' compilers read no system header, so a source may define these for itself.
    fn own_integer_types(&self) -> Vec<String> {
        let sized =
            [8, 16, 32, 64].into_iter().flat_map(|bits| [format!("int{bits}_t"), format!("uint{bits}_t")]);
        let others = ["intptr_t", "uintptr_t", "intmax_t", "uintmax_t", "ssize_t"].map(String::from);
        let texts: Vec<_> = self
            .headers
            .iter()
            .chain([&self.source])
            .map(|file| String::from_utf8_lossy(&file.text))
            .collect();
        let is_defined = |name: &String| {
            texts.iter().any(|text| [";", " ="].iter().any(|end| text.contains(&format!(" {name}{end}"))))
        };
        sized.chain(others).filter(is_defined).collect()
    }

    /// Our headers get other names for `own_types`. Also returns the files on disk that were read.
    fn build(&self, own_types: &[String], log: &mut Vec<u8>) -> Result<(Compiled, Vec<PathBuf>), Failure> {
        let (options, mut workspace) = (&self.options, Workspace::new(log)?);
        let renames: Vec<_> = own_types.iter().map(|name| format!("-D{name}=__rosehip_{name}")).collect();
        let stand_ins = rosehip_layout::root()?.join("include/rosehip/rtc_stand_ins");
        let dependencies = workspace.folder().join("hiprtc-source.d");
        let source = workspace.write("hiprtc-source", &self.whole_source(own_types)?)?;
        let overlay = self.write_headers(&workspace)?;
        let folder = workspace.folder().to_owned();
        let given: Vec<&OsStr> = options.words.iter().map(AsRef::as_ref).collect();

        let mut arguments: Vec<&OsStr> = ["--cuda-device-only", "-emit-llvm", "-c"].map(OsStr::new).into();
        arguments.extend(options.is_relocatable.then_some(OsStr::new("-fgpu-rdc")));
        arguments.extend(["-ivfsoverlay".as_ref(), overlay.as_os_str(), "-I".as_ref(), folder.as_os_str()]);
        arguments.extend(["-iquote", "."].iter().chain(options.prelude()).map(OsStr::new));
        // The driver's own -MMD would cost a host pass.
        let list_files =
            ["-dependency-file".as_ref(), dependencies.as_os_str(), "-MT".as_ref(), "-".as_ref()];
        arguments.extend(list_files.into_iter().flat_map(|word| ["-Xclang".as_ref(), word]));
        arguments.extend(["-idirafter".as_ref(), stand_ins.as_os_str()]);
        arguments.extend(renames.iter().map(OsStr::new));
        arguments.extend(given.iter().copied().chain([source.as_os_str()]));
        let bitcode = workspace.drive(options.dialect(), &arguments)?;
        let bitcode_file = workspace.write("hiprtc-source.bc", &bitcode)?;

        let mut lowered_names = BTreeMap::new();
        if !self.name_expressions.is_empty() {
            let module = workspace.disassemble(&bitcode_file)?;
            for (index, expression) in self.name_expressions.iter().enumerate() {
                lowered_names.extend(lowered_name(&module, index).map(|name| (expression.clone(), name)));
            }
        }
        let lowering = [&["--genco".as_ref(), bitcode_file.as_os_str()], &*given].concat();
        let code_object = (!options.is_relocatable).then(|| workspace.drive(options.dialect(), &lowering));
        let mut files_read = cache::prerequisites(&std::fs::read_to_string(dependencies)?);
        files_read.retain(|file| !file.starts_with(&folder));
        Ok((
            Compiled { bitcode, code_object: code_object.transpose()?, lowered_names, ptx: None },
            files_read,
        ))
    }

    fn whole_source(&self, own_types: &[String]) -> std::io::Result<Vec<u8>> {
        let mut text = Vec::new();
        own_types.iter().try_for_each(|name| writeln!(text, "#undef {name}"))?;
        if self.options.defaults_to_device {
            writeln!(text, "#pragma clang force_cuda_host_device begin")?;
        }
        text.extend(self.source.under_its_name());
        writeln!(text, "\n\n#line 1 \"name expressions\"")?;
        for (index, expression) in self.name_expressions.iter().enumerate() {
            // Weak, because programs that are linked together have functions of the same names.
            let declaration =
                format!("extern \"C\" [[gnu::weak]] __device__ const void* {NAMING_FUNCTION}{index}()");
            writeln!(text, "{declaration} {{ return (const void*)({expression}); }}")?;
        }
        Ok(text)
    }

    /// A header's name may lead anywhere, as `../a.h` does. Each is therefore written under a number,
    /// and the overlay that is returned shows it to clang under its name.
    fn write_headers(&self, workspace: &Workspace) -> std::io::Result<PathBuf> {
        let mut files = Vec::new();
        for (index, header) in self.headers.iter().enumerate() {
            let stored = workspace.write(&format!("hiprtc-header-{index}"), &header.under_its_name())?;
            let shown = workspace.folder().join(&header.name);
            files.push(json!({"type": "file", "name": shown.to_string_lossy(), "external-contents": stored.to_string_lossy()}));
        }
        let overlay = json!({"version": 0, "use-external-names": false, "roots": files});
        workspace.write("hiprtc-overlay.json", overlay.to_string().as_bytes())
    }
}

impl Compiled {
    pub fn lowered_name(&self, expression: &str) -> Option<&CString> {
        self.lowered_names.get(expression)
    }
}

impl File {
    /// The text, marked so that diagnostics give the user's name for it.
    fn under_its_name(&self) -> Vec<u8> {
        let name: String = self.name.bytes().map(|byte| format!("\\{byte:03o}")).collect();
        let text = self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text);
        [format!("#line 1 \"{name}\"\n").as_bytes(), text].concat()
    }
}

/// The symbol whose address naming function `index` returns, in LLVM's text for `module`.
fn lowered_name(module: &str, index: usize) -> Option<CString> {
    let signature = format!("@{NAMING_FUNCTION}{index}()");
    let body = module.lines().skip_while(|line| !(line.starts_with("define") && line.contains(&signature)));
    let result = body.take_while(|&line| line != "}").find(|line| line.starts_with("  ret "))?;
    let name = result.split_once('@')?.1.split([' ', ',', ')']).next()?;
    CString::new(name.trim_matches('"')).ok()
}
