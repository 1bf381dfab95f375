//! Names a unit by everything that decides its content.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::sync::LazyLock;

use rosehip_code_object::Request;

use crate::Compiler;

/// Changes with the layout of the cache or of its entries.
const CACHE_VERSION: u32 = 1;
/// Environment variables that start so are the compiler's switches.
const SWITCH_PREFIX: &[u8] = b"ROSEHIP_COMPILER_";
/// The lines of `/proc/cpuinfo` that identify a processor, on x86-64 and AArch64.
const PROCESSOR_FIELDS: [&str; 6] = ["vendor_id", "cpu family", "model", "flags", "CPU part", "Features"];

pub(crate) struct Key {
    hash: blake3::Hash,
    extension: &'static str,
}

impl Key {
    pub fn new(code: &blake3::Hash, request: &Request, compiler: &Compiler) -> Self {
        static PROCESSOR: LazyLock<Vec<String>> = LazyLock::new(processor);
        let (processor, extension) = match request {
            Request::Ptx { .. } => (None, "ptx"),
            Request::Amd { .. } => (None, "hsaco"),
            Request::Assemble { .. } => (None, "co"),
            _ => (Some(&*PROCESSOR), "so"),
        };
        let mut switches: Vec<_> =
            std::env::vars_os().filter(|(name, _)| name.as_bytes().starts_with(SWITCH_PREFIX)).collect();
        switches.sort();
        let parts = (CACHE_VERSION, code, request, processor, compiler, switches);
        Self { hash: blake3::hash(format!("{parts:?}").as_bytes()), extension }
    }

    pub fn named(name: &str, compiler: &Compiler) -> Self {
        Self { hash: blake3::hash(format!("{CACHE_VERSION}{compiler:?}{name}").as_bytes()), extension: "rtc" }
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", &self.hash.to_hex()[..32], self.extension)
    }

    /// Covers the key too, so that a sound entry under the wrong name is refused.
    pub fn checksum(&self, content: &[u8]) -> blake3::Hash {
        blake3::keyed_hash(self.hash.as_bytes(), content)
    }
}

fn processor() -> Vec<String> {
    let lines = File::open("/proc/cpuinfo").into_iter().flat_map(|file| BufReader::new(file).lines());
    let first_core = lines.map_while(Result::ok).take_while(|line| !line.is_empty());
    first_core.filter(|line| PROCESSOR_FIELDS.iter().any(|field| line.starts_with(field))).collect()
}
