//! `-fgpu-rdc`: objects carry bitcode, and one code object is made from all of it when they are linked.
//!
//! Each such object refers to a code object and to its handle by names of its own. The device link
//! defines all of those names, so that the objects share one module.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use object::read::archive::ArchiveFile;
use object::read::elf::ElfFile64;
use object::{Endianness, Object, ObjectKind, ObjectSection, ObjectSymbol, ReadCache, ReadRef};
use serde::{Deserialize, Serialize};

use crate::arguments::Targets;
use crate::build::Build;
use crate::{clang, device, process};

/// Where clang embeds a file. Linkers keep it in a partial link, and leave it out of a program.
const SECTION: &str = ".llvm.offloading";
/// A record's first line is this and the version of its format.
const MAGIC: &str = "rosehip-rdc-";
/// Fields that a reader may pass over can be added to the header without raising it.
const VERSION: u32 = 1;
const CODE_OBJECT_PREFIX: &str = "__hip_fatbin_";
const HANDLE_PREFIX: &str = "__hip_gpubin_handle_";

#[derive(Serialize, Deserialize)]
struct Header {
    targets: Targets,
    bitcode_bytes: usize,
}

/// What an object carries: the magic, a line of JSON, and the bitcode.
pub fn record(targets: &Targets, bitcode: &[u8]) -> Result<Vec<u8>> {
    let header = serde_json::to_vec(&Header { targets: targets.clone(), bitcode_bytes: bitcode.len() })?;
    Ok([format!("{MAGIC}{VERSION}\n").as_bytes(), &header, b"\n", bitcode].concat())
}

#[derive(PartialEq)]
struct Unit {
    targets: Targets,
    bitcode: Vec<u8>,
}

/// A partial link joins its objects' records, with zeros between them. What other compilers keep in the
/// section, such as OpenMP's offloaded code, is not ours to link.
fn read_records(mut section: &[u8]) -> Result<Vec<Unit>> {
    let mut units = Vec::new();
    while let Some(start) = section.windows(MAGIC.len()).position(|bytes| bytes == MAGIC.as_bytes()) {
        section = &section[start + MAGIC.len()..];
        let version = String::from_utf8_lossy(take_line(&mut section));
        ensure!(
            version.trim_end().parse() == Ok(VERSION),
            "its relocatable device code has format version {}, and this release reads up to {VERSION}; upgrade rosehip",
            version.trim_end().chars().take(16).collect::<String>().escape_debug()
        );
        units.push(take_unit(&mut section).context("its device code is damaged")?);
    }
    Ok(units)
}

fn take_unit(section: &mut &[u8]) -> Result<Unit> {
    let header: Header = serde_json::from_slice(take_line(section))?;
    let bitcode = section.split_off(..header.bitcode_bytes).context("it is cut short")?;
    Ok(Unit { targets: header.targets, bitcode: bitcode.into() })
}

fn take_line<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let line = text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    *text = &text[line.len()..];
    line
}

#[derive(Default)]
pub struct DeviceLink {
    units: Vec<Unit>,
    wanted_symbols: BTreeSet<String>,
    /// By an earlier device link.
    defined_symbols: BTreeSet<String>,
}

impl DeviceLink {
    /// Takes every member of an archive: the host linker cannot see which ones device code calls.
    pub fn gather(files: &[PathBuf]) -> Result<Self> {
        let mut link = Self::default();
        for path in files {
            link.add_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        }
        link.wanted_symbols = &link.wanted_symbols - &link.defined_symbols;
        Ok(link)
    }

    pub fn is_needed(&self) -> bool {
        !self.wanted_symbols.is_empty()
    }

    pub fn write_object(&self, build: &Build, output: &Path) -> Result<()> {
        let mut text = String::from(".section .note.GNU-stack,\"\",@progbits\n");
        if self.is_needed() {
            let code_object = self.link(build)?;
            text += ".section .hip_fatbin,\"a\"\n.balign 4096\n";
            self.define(&mut text, CODE_OBJECT_PREFIX)?;
            let path: String =
                code_object.as_os_str().as_bytes().iter().map(|byte| format!("\\{byte:03o}")).collect();
            writeln!(text, ".incbin \"{path}\"\n.bss\n.balign 8")?;
            self.define(&mut text, HANDLE_PREFIX)?;
            text += ".zero 8\n";
        }
        let assembly = build.temporary("s");
        fs::write(&assembly, text)?;
        process::run(clang::driver()?.arg("-c").arg(assembly).arg("-o").arg(output))
    }

    fn define(&self, text: &mut String, prefix: &str) -> std::fmt::Result {
        let mut symbols = self.wanted_symbols.iter().filter(|symbol| symbol.starts_with(prefix));
        symbols.try_for_each(|symbol| writeln!(text, ".globl {symbol}\n.hidden {symbol}\n{symbol}:"))
    }

    fn link(&self, build: &Build) -> Result<PathBuf> {
        let mut targets = self.units[0].targets.clone();
        targets.embedded.extend(build.invocation.targets.embedded.iter().cloned());
        let mut files = Vec::new();
        for unit in &self.units {
            let (one, other) = (&targets.architecture, &unit.targets.architecture);
            ensure!(one == other, "cannot link device code for {one} with device code for {other}");
            targets.embedded.extend(unit.targets.embedded.iter().cloned());
            targets.optimise &= unit.targets.optimise;
            let file = build.temporary("bc");
            fs::write(&file, &unit.bitcode)?;
            files.push(file);
        }
        let code_object = build.temporary("hipfb");
        process::run(&mut device::lowering(&files, &targets, build.invocation.remarks, &code_object)?)?;
        Ok(code_object)
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let file = ReadCache::new(File::open(path)?);
        let Ok(archive) = ArchiveFile::parse(&file) else { return self.add_object(&file) };
        for member in archive.members() {
            let member = member?;
            if member.is_thin() {
                let folder = path.parent().unwrap_or(path);
                self.add_file(&folder.join(std::ffi::OsStr::from_bytes(member.name())))?;
            } else {
                let (offset, size) = member.file_range();
                self.add_object(file.range(offset, size))?;
            }
        }
        Ok(())
    }

    /// Whatever is not an ELF object, such as a linker script, is the linker's to judge.
    fn add_object<'data>(&mut self, data: impl ReadRef<'data>) -> Result<()> {
        let Ok(object) = ElfFile64::<Endianness, _>::parse(data) else { return Ok(()) };
        let records = object.section_by_name(SECTION).map(|section| section.data()).transpose()?;
        let units = read_records(records.unwrap_or_default())?;
        let may_be_linked = object.section_by_name(".hip_fatbin").is_some();
        if object.kind() != ObjectKind::Relocatable || (units.is_empty() && !may_be_linked) {
            return Ok(());
        }
        for symbol in object.symbols() {
            let Some(name) = symbol.name().ok().filter(|name| is_module_symbol(name)) else { continue };
            if !symbol.is_undefined() {
                self.defined_symbols.insert(name.into());
            } else if !units.is_empty() {
                self.wanted_symbols.insert(name.into());
            }
        }
        for unit in units {
            // A library may be named twice, to resolve a cycle.
            if !self.units.contains(&unit) {
                self.units.push(unit);
            }
        }
        Ok(())
    }
}

fn is_module_symbol(name: &str) -> bool {
    let identity = name.strip_prefix(CODE_OBJECT_PREFIX).or_else(|| name.strip_prefix(HANDLE_PREFIX));
    identity.is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_records_are_told_apart() {
        let targets = Targets::from_lists(&[]).unwrap();
        let section =
            [record(&targets, b"one\n\0").unwrap(), vec![0; 3], record(&targets, b"two").unwrap()].concat();
        let bitcode: Vec<_> = read_records(&section).unwrap().into_iter().map(|unit| unit.bitcode).collect();
        assert_eq!(bitcode, [&b"one\n\0"[..], b"two"]);
        assert!(read_records(&section[..section.len() - 1]).is_err());
    }

    #[test]
    fn a_foreign_record_is_skipped_and_a_newer_one_is_refused_by_name() {
        let ours = record(&Targets::from_lists(&[]).unwrap(), b"one").unwrap();
        assert_eq!(read_records(&[&b"\x10\xff\x10\xad other"[..], &ours].concat()).unwrap().len(), 1);
        let message = read_records(&[&ours[..], b"\0rosehip-rdc-27\n{}"].concat()).err().unwrap().to_string();
        assert!(message.contains("format version 27") && !message.contains("damaged"), "{message}");
    }
}
