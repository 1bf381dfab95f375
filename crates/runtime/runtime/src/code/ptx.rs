//! PTX text, which becomes a code object like any other.
//!
//! Where every device is NVIDIA's, that holds the text as it is, for the driver. It then needs no compiler of ours,
//! and may have any instruction.

use std::collections::HashSet;
use std::sync::Arc;

pub use rosehip_code_object::ptx_abi::is_ptx;
use rosehip_code_object::{
    CodeObject, Image, Kernel, LAUNCH_QUEUE, Manifest, Parameter, Symbol, SymbolKind, ptx_abi,
};
use rosehip_device::{DeviceKind, ErrorKind};
use rosehip_ptx::{Entry, Outline, Space};

use crate::{Error, platform, thread};

/// An error, with the log of what is wrong.
type Result<T> = std::result::Result<T, (Error, String)>;

/// When NVIDIA's driver is to see the text. It assembles all that it sees, which takes time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Now,
    OnLoading,
}

/// Links named inputs into one code object.
pub fn link(inputs: &[(&str, &[u8])], check: Check) -> Result<Vec<u8>> {
    match (inputs, inputs.iter().find(|input| !is_ptx(text_of(input.1)))) {
        ([], _) => Err((Error::InvalidValue, "there is nothing to link".into())),
        (_, None) => match is_for_nvidia_alone().then(|| verbatim(inputs)).transpose()?.flatten() {
            Some(code) if check == Check::Now => checked(Arc::new(code)),
            Some(code) => Ok(code.write()),
            None => {
                rosehip_kernel_cache::assemble(inputs).map_err(|error| (Error::InvalidPtx, error.to_string()))
            }
        },
        ([(_, bytes)], _) if CodeObject::read(bytes).is_ok() => Ok(bytes.to_vec()),
        (_, Some((name, _))) => {
            Err((Error::InvalidImage, format!("{name} is not PTX; hiprtcLinkCreate links bitcode")))
        }
    }
}

/// The texts in a code object that was linked for NVIDIA's driver, if this process has other devices.
pub(super) fn texts_to_assemble(code: &CodeObject) -> Option<Vec<(&str, &[u8])>> {
    let texts = code.images.iter().map(|image| ("PTX", &*image.bytes));
    (ptx_abi::is_verbatim(code) && !is_for_nvidia_alone()).then(|| texts.collect())
}

fn text_of(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

fn is_for_nvidia_alone() -> bool {
    let devices = platform::devices();
    !devices.is_empty() && devices.iter().all(|device| device.properties().kind == DeviceKind::Nvidia)
}

fn checked(code: Arc<CodeObject>) -> Result<Vec<u8>> {
    thread::device().backend().load(&code).map(|_| code.write()).map_err(|error| {
        let log = error.to_string();
        (if error.kind == ErrorKind::InvalidImage { Error::InvalidPtx } else { error.into() }, log)
    })
}

/// There is none for PTX that counts on NVIDIA's runtime: its textures, its launches from kernels, and its
/// managed variables.
fn verbatim(inputs: &[(&str, &[u8])]) -> Result<Option<CodeObject>> {
    let (mut manifest, mut images) =
        (Manifest { warp_size: 32, optimise: true, ..Manifest::default() }, Vec::new());
    let mut names = HashSet::new();
    for (name, bytes) in inputs {
        let text = String::from_utf8_lossy(text_of(bytes));
        let outline = Outline::read(&text)
            .map_err(|error| (Error::InvalidPtx, format!("{name}, line {}: {error}", error.line)))?;
        if outline.uses_images
            || outline.imports.iter().any(|name| name.trim_start_matches('_').starts_with("cuda"))
            || outline.variables.iter().any(|variable| variable.is_managed || variable.name == LAUNCH_QUEUE)
        {
            return Ok(None);
        }
        manifest.architecture = format!("sm_{}", outline.sm);
        let kernels = outline.kernels.iter().map(|entry| kernel(&outline, entry));
        manifest.kernels.extend(kernels.filter(|kernel| names.insert(kernel.name.clone())));
        let variables = outline.variables.into_iter().filter(|variable| names.insert(variable.name.clone()));
        manifest.symbols.extend(variables.map(|variable| Symbol {
            kind: if variable.space == Space::Constant { SymbolKind::Constant } else { SymbolKind::Variable },
            name: variable.name,
            bytes: variable.bytes,
        }));
        images.push(Image { kind: ptx_abi::VERBATIM, bytes: text_of(bytes).into() });
    }
    Ok(Some(CodeObject::new(manifest, images)))
}

fn kernel<'a>(outline: &Outline<'a>, entry: &Entry<'a>) -> Kernel {
    let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
    let parameters = entry.parameters.iter().scan(0u64, |end, parameter| {
        let offset = end.next_multiple_of(parameter.alignment.into());
        *end = offset + parameter.bytes;
        Some(Parameter { offset: narrow(offset), bytes: narrow(parameter.bytes) })
    });
    Kernel {
        name: entry.name.into(),
        parameters: parameters.collect(),
        // The driver refuses a kernel that really has more.
        static_shared_bytes: narrow(outline.static_shared_bytes(entry.name))
            .min(ptx_abi::DEFAULT_SHARED_BYTES),
        max_threads: entry.bounds.0.map(narrow),
        min_blocks: entry.bounds.1.map(narrow),
        ..Kernel::default()
    }
}
