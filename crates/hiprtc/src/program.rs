//! A source with its headers, and what compiling it gave.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr};
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use crate::options::Options;
use crate::workspace::{Failure, Workspace};

/// Each name expression becomes the result of a function with this prefix and its index.
const NAMING_FUNCTION: &str = "__hiprtc_name_";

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
}

pub struct Compiled {
    pub bitcode: Vec<u8>,
    /// For `hipModuleLoadData`. Relocatable code has none until it is linked.
    pub code_object: Option<Vec<u8>>,
    lowered_names: BTreeMap<String, CString>,
}

impl Program {
    pub fn new(source: File, headers: Vec<File>) -> Self {
        Self { source, headers, name_expressions: Vec::new(), log: Vec::new(), compiled: None }
    }

    pub fn add_name_expression(&mut self, expression: String) {
        self.name_expressions.push(expression);
    }

    /// Returns whether it succeeded. The log holds the warnings and errors.
    pub fn compile(&mut self, options: &Options) -> bool {
        let mut log = Vec::new();
        let result = self.build(options, &mut log);
        if let Err(failure @ (Failure::Toolchain(_) | Failure::System(_))) = &result {
            log.extend(format!("hiprtc: error: {failure}\n").bytes());
        }
        self.log = log;
        self.compiled = result.ok();
        self.compiled.is_some()
    }

    fn build(&self, options: &Options, log: &mut Vec<u8>) -> Result<Compiled, Failure> {
        let mut workspace = Workspace::new(log)?;
        let source = workspace.write("hiprtc-source", &self.whole_source(options)?)?;
        let overlay = self.write_headers(&workspace)?;
        let folder = workspace.folder().to_owned();
        let given: Vec<&OsStr> = options.words.iter().map(AsRef::as_ref).collect();

        let mut arguments: Vec<&OsStr> = ["--cuda-device-only", "-emit-llvm", "-c"].map(OsStr::new).into();
        arguments.extend(options.is_relocatable.then_some(OsStr::new("-fgpu-rdc")));
        arguments.extend(["-ivfsoverlay".as_ref(), overlay.as_os_str(), "-I".as_ref(), folder.as_os_str()]);
        arguments.extend(["-iquote", "."].iter().chain(options.prelude()).map(OsStr::new));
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
        Ok(Compiled { bitcode, code_object: code_object.transpose()?, lowered_names })
    }

    fn whole_source(&self, options: &Options) -> std::io::Result<Vec<u8>> {
        let mut text = Vec::new();
        if options.defaults_to_device {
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
