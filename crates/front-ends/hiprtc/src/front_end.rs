//! clang's pass over a program's text.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::json;

use crate::inputs::{self, Account, Inputs};
use crate::options::Options;
use crate::program::File;
use crate::workspace::{Failure, Workspace};

/// Where clang sees the files that were given in memory. A precompiled header records it, so it never changes.
const OWN_FOLDER: &str = "/hiprtc-program/headers";
const PREAMBLE: &str = "hiprtc-preamble";

pub struct FrontEnd<'a> {
    pub options: &'a Options,
    pub headers: &'a [File],
    /// Our headers get other names for these.
    pub own_types: &'a [String],
}

pub struct Precompiled {
    pub text: Vec<u8>,
    pub bytes: Vec<u8>,
    pub inputs: Inputs,
}

/// What a pass wrote, and what it depends on if that is known.
type Product = (Vec<u8>, Option<Inputs>);

impl FrontEnd<'_> {
    pub fn bitcode(
        &self,
        text: &[u8],
        header: Option<&Precompiled>,
        log: &mut Vec<u8>,
    ) -> Result<Product, Failure> {
        let mut workspace = Workspace::new(log)?;
        let source = workspace.write("hiprtc-source", text)?;
        let Some(header) = header else {
            return self.pass(&mut workspace, &[source.as_ref()], [b"", text], &Inputs::default());
        };
        let stored = workspace.write("hiprtc-preamble.pch", &header.bytes)?;
        let words = ["-include-pch".as_ref(), stored.as_ref(), source.as_ref()];
        self.pass(&mut workspace, &words, [&header.text, text], &header.inputs)
    }

    /// There is none if clang has anything to say, since each program's log must then say it.
    pub fn precompile(&self, text: &[u8]) -> Option<Precompiled> {
        let mut log = Vec::new();
        let mut workspace = Workspace::new(&mut log).ok()?;
        workspace.is_precompiling = true;
        let preamble = Path::new(OWN_FOLDER).join(PREAMBLE);
        let mut words = ["-Xclang=-emit-pch", "-Xclang=-fno-pch-timestamp"].map(OsStr::new).to_vec();
        // The driver wants a source that is on the disk, and that stays there.
        words.extend(["-include".as_ref(), preamble.as_os_str(), "/dev/null".as_ref()]);
        let (bytes, inputs) = self.pass(&mut workspace, &words, [text, b""], &Inputs::default()).ok()?;
        drop(workspace);
        log.is_empty().then_some(Precompiled { text: text.into(), bytes, inputs: inputs? })
    }

    fn pass(
        &self,
        workspace: &mut Workspace<'_>,
        last_words: &[&OsStr],
        [preamble, source]: [&[u8]; 2],
        earlier: &Inputs,
    ) -> Result<Product, Failure> {
        let (options, started) = (self.options, SystemTime::now());
        let renames: Vec<_> =
            self.own_types.iter().map(|name| format!("-D{name}=__rosehip_{name}")).collect();
        let stand_ins = rosehip_layout::root()?.join("include/rosehip/rtc_stand_ins");
        let rule = workspace.folder().join("hiprtc-source.d");
        let overlay = self.write_headers(workspace, preamble)?;

        let mut words: Vec<&OsStr> = ["--cuda-device-only", "-emit-llvm", "-c"].map(OsStr::new).into();
        words.extend(options.is_relocatable.then_some(OsStr::new("-fgpu-rdc")));
        words.extend([
            "-ivfsoverlay".as_ref(),
            overlay.as_os_str(),
            "-idirafter".as_ref(),
            stand_ins.as_os_str(),
        ]);
        let folders = ["-iquote", OWN_FOLDER, "-iquote", ".", "-I", OWN_FOLDER];
        words.extend(folders.iter().chain(options.prelude()).map(OsStr::new));
        // The driver's own -MD would cost a host pass.
        let account = ["-v", "-sys-header-deps", "-MT", "-", "-dependency-file", &rule.to_string_lossy()]
            .map(|word| format!("-Xclang={word}"));
        words.extend(account.iter().map(OsStr::new));
        words.extend(renames.iter().map(OsStr::new).chain(options.words.iter().map(AsRef::as_ref)));
        let output = workspace.drive(options.dialect(), &[&words, last_words].concat());
        let search_path = inputs::take_search_path(workspace.log);

        let inputs = || {
            let account = Account {
                started,
                files: inputs::prerequisites(&std::fs::read_to_string(rule).ok()?),
                search_path: search_path.filter(|_| !options.names_file_of_options())?,
                own_paths: [workspace.folder(), OWN_FOLDER.as_ref(), "/dev/null".as_ref()],
                own_texts: self.headers.iter().map(|header| &*header.text).chain([source]).collect(),
            };
            Inputs::of(account, earlier)
        };
        Ok((output?, inputs()))
    }

    /// A header's name may lead anywhere, as `../a.h` does. Each is therefore written under a number,
    /// and the overlay that is returned shows it to clang under its name.
    fn write_headers(&self, workspace: &Workspace, preamble: &[u8]) -> std::io::Result<PathBuf> {
        let headers = self.headers.iter().map(|header| (&*header.name, header.under_its_name()));
        let mut files = Vec::new();
        for (index, (name, text)) in headers.chain([(PREAMBLE, preamble.into())]).enumerate() {
            let stored = workspace.write(&format!("hiprtc-header-{index}"), &text)?;
            let shown = Path::new(OWN_FOLDER).join(name);
            files.push(json!({"type": "file", "name": shown.to_string_lossy(), "external-contents": stored.to_string_lossy()}));
        }
        let overlay = json!({"version": 0, "use-external-names": false, "roots": files});
        workspace.write("hiprtc-overlay.json", overlay.to_string().as_bytes())
    }
}
