//! A source with its headers, and what compiling it gave.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr};

use serde::{Deserialize, Serialize};

use crate::front_end::FrontEnd;
use crate::inputs::Inputs;
use crate::options::Options;
use crate::workspace::{Failure, Workspace};
use crate::{cache, preamble};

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

#[derive(Default, Serialize, Deserialize)]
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
        if let Some((compiled, log)) =
            cache::find(&identity).and_then(|kept| postcard::from_bytes(&kept.1).ok())
        {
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
            Ok((compiled, Some(inputs))) => {
                if let Ok(product) = postcard::to_stdvec(&(compiled, &log)) {
                    cache::keep(&identity, inputs, &product);
                }
            }
            Ok((_, None)) | Err(Failure::Refused) => {}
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

    /// Our headers get other names for `own_types`.
    fn build(&self, own_types: &[String], log: &mut Vec<u8>) -> Result<(Compiled, Option<Inputs>), Failure> {
        let options = &self.options;
        let front_end = FrontEnd { options, headers: &self.headers, own_types };
        let (source, settings) = (self.source.without_byte_order_mark(), self.settings(own_types));
        let (includes, rest) = source.split_at(preamble::length(source));
        let preamble = [settings.as_bytes(), self.source.line_mark(1).as_bytes(), includes].concat();
        let line = 1 + includes.iter().filter(|&&byte| byte == b'\n').count();
        let rest =
            [self.source.line_mark(line).as_bytes(), rest, self.naming_functions().as_bytes()].concat();

        // Libraries name each source afresh, so the shared text leaves the name out.
        let shared = [settings.as_bytes(), includes].concat();
        let header = preamble::precompiled(&front_end, &format!("{:?}", (&self.headers, options)), &shared);
        let quick = header.and_then(|header| front_end.bitcode(&rest, Some(&header), log).ok());
        // An error is told as it would be with no precompiled header, which may also be its cause.
        let (bitcode, inputs) = match quick {
            Some(product) => product,
            None => {
                log.clear();
                front_end.bitcode(&[preamble, rest].concat(), None, log)?
            }
        };
        let mut workspace = Workspace::new(log)?;
        let bitcode_file = workspace.write("hiprtc-source.bc", &bitcode)?;

        let mut lowered_names = BTreeMap::new();
        if !self.name_expressions.is_empty() {
            let module = workspace.disassemble(&bitcode_file)?;
            for (index, expression) in self.name_expressions.iter().enumerate() {
                lowered_names.extend(lowered_name(&module, index).map(|name| (expression.clone(), name)));
            }
        }
        let mut lowering = vec!["--genco".as_ref(), bitcode_file.as_os_str()];
        lowering.extend(options.words.iter().map(OsStr::new));
        let code_object = (!options.is_relocatable).then(|| workspace.drive(options.dialect(), &lowering));
        Ok((Compiled { bitcode, code_object: code_object.transpose()?, lowered_names, ptx: None }, inputs))
    }

    /// What comes before the user's text.
    fn settings(&self, own_types: &[String]) -> String {
        let pragma =
            self.options.defaults_to_device.then(|| "#pragma clang force_cuda_host_device begin\n".into());
        own_types.iter().map(|name| format!("#undef {name}\n")).chain(pragma).collect()
    }

    fn naming_functions(&self) -> String {
        // Weak, because programs that are linked together have functions of the same names.
        let functions = self.name_expressions.iter().enumerate().map(|(index, expression)| {
            format!(
                "extern \"C\" [[gnu::weak]] __device__ const void* {NAMING_FUNCTION}{index}() \
                 {{ return (const void*)({expression}); }}\n"
            )
        });
        format!("\n\n#line 1 \"name expressions\"\n{}", functions.collect::<String>())
    }
}

impl Compiled {
    pub fn lowered_name(&self, expression: &str) -> Option<&CString> {
        self.lowered_names.get(expression)
    }
}

impl File {
    /// The text, marked so that diagnostics give the user's name for it.
    pub fn under_its_name(&self) -> Vec<u8> {
        [self.line_mark(1).as_bytes(), self.without_byte_order_mark()].concat()
    }

    fn line_mark(&self, line: usize) -> String {
        let name: String = self.name.bytes().map(|byte| format!("\\{byte:03o}")).collect();
        format!("#line {line} \"{name}\"\n")
    }

    fn without_byte_order_mark(&self) -> &[u8] {
        self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text)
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
