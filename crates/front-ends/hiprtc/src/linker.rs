//! Links the bitcode of relocatable programs into one code object.

use std::ffi::OsStr;
use std::path::PathBuf;

use crate::workspace::{Failure, Workspace};

#[derive(Default)]
pub struct Linker {
    pub inputs: Vec<Vec<u8>>,
    pub log: Vec<u8>,
    /// The caller reads this in place, until it destroys the linker.
    pub code_object: Vec<u8>,
}

impl Linker {
    pub fn link(&mut self) -> Result<(), Failure> {
        self.log.clear();
        let mut workspace = Workspace::new(&mut self.log)?;
        let files = self
            .inputs
            .iter()
            .enumerate()
            .map(|(index, input)| workspace.write(&format!("{index}.bc"), input));
        let files: Vec<PathBuf> = files.collect::<Result<_, _>>()?;
        // The caller named the architecture when it compiled, and does not name it again.
        let module = files.first().map(|file| workspace.disassemble(file)).transpose()?.unwrap_or_default();
        let architecture =
            module.split_once("\"target-cpu\"=\"").and_then(|(_, rest)| rest.split('"').next());
        let architecture = format!("--offload-arch={}", architecture.unwrap_or_default());

        let mut arguments: Vec<&OsStr> = vec!["--genco".as_ref(), architecture.as_ref()];
        arguments.extend(files.iter().map(|file| file.as_os_str()));
        self.code_object = workspace.drive("hipcc", &arguments)?;
        Ok(())
    }
}
