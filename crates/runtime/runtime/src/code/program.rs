//! A code object that the program has handed over, built in or through the module calls.

use std::ffi::CStr;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rosehip_code_object::{CodeObject, FormatError, HEADER_BYTES, Manifest, SymbolKind};
use rosehip_device::log;
use rustc_hash::FxHashMap;

use super::managed::ManagedVariable;
use super::{Function, ptx};
use crate::{Address, Device, Error, Result, ensure, platform, unique_id};

pub struct Program {
    pub(super) id: u64,
    /// Where a built-in code object lies. Most are never used, so it is read only when needed.
    image: Address,
    contents: OnceLock<Result<Contents>>,
    pub(super) managed: Mutex<FxHashMap<String, Arc<ManagedVariable>>>,
    /// Held while a device loads the code, which can take a compilation.
    pub(super) loading: Mutex<()>,
    /// Held while kernels that launch kernels run, because all write to one queue.
    pub(super) launching: Mutex<()>,
    /// Each context has its own variables, as with a library of CUDA's.
    pub is_per_context: AtomicBool,
}

pub(super) struct Contents {
    pub code: Arc<CodeObject>,
    pub kernels: FxHashMap<String, usize>,
    pub symbols: FxHashMap<String, usize>,
}

/// A variable's place on one device.
#[derive(Clone, Copy)]
pub struct Variable {
    pub address: Address,
    pub bytes: usize,
}

impl Program {
    pub fn from_bytes(bytes: &[u8]) -> Result<Arc<Self>> {
        Ok(Self::new(0, OnceLock::from(Ok(Contents::read(bytes)?))))
    }

    /// Copies the code object at `image`, or assembles the PTX there.
    ///
    /// # Safety
    /// `image` must point to a whole code object of some kind, or to a C string.
    pub unsafe fn from_image(image: Address) -> Result<Arc<Self>> {
        // SAFETY: the caller's promise.
        Self::from_bytes(unsafe { stored_bytes(image) }?)
    }

    /// # Safety
    /// As for `from_image`, for as long as the program is registered.
    pub(super) unsafe fn built_in(image: Address) -> Arc<Self> {
        Self::new(image, OnceLock::new())
    }

    fn new(image: Address, contents: OnceLock<Result<Contents>>) -> Arc<Self> {
        Arc::new(Self {
            id: unique_id(),
            image,
            contents,
            managed: Mutex::default(),
            loading: Mutex::default(),
            launching: Mutex::default(),
            is_per_context: AtomicBool::new(false),
        })
    }

    pub(super) fn contents(&self) -> Result<&Contents> {
        // SAFETY: promised to `built_in`; `unload` settles the contents before the image goes.
        let contents = self.contents.get_or_init(|| Contents::read(unsafe { stored_bytes(self.image) }?));
        contents.as_ref().map_err(|&error| error)
    }

    /// A library may carry code for AMD's GPUs that the program never runs, so looking says nothing of that.
    pub(super) fn is_ours(&self) -> bool {
        // SAFETY: promised to `built_in`, while the contents are unread.
        let header = || unsafe { &*(self.image as *const [u8; HEADER_BYTES]) };
        let is_foreign =
            || self.image != 0 && matches!(CodeObject::stored_length(header()), Err(FormatError::Foreign));
        self.contents.get().map_or_else(|| !is_foreign(), Result::is_ok)
    }

    pub fn manifest(&self) -> Result<&Manifest> {
        Ok(&self.contents()?.code.manifest)
    }

    /// Loads the code now, so that a device that cannot run it says so at once.
    pub fn load_on(&self, device: &'static Device) -> Result<()> {
        device.instances.get(device, self).map(drop)
    }

    /// One function for each kernel.
    pub fn functions(self: &Arc<Self>) -> Result<Vec<Function>> {
        Ok(self.manifest()?.kernels.iter().map(|kernel| Function::new(self, &kernel.name)).collect())
    }

    pub fn variable(&self, device: &'static Device, name: &str) -> Result<Variable> {
        // The host has a managed variable even if no kernel mentions it.
        if let Some(managed) = self.managed.lock().get(name) {
            return Ok(managed.place());
        }
        let contents = self.contents()?;
        let index = *contents.symbols.get(name).ok_or(Error::NotFound)?;
        let symbol = &contents.code.manifest.symbols[index];
        ensure(symbol.kind != SymbolKind::Function, Error::NotFound)?;
        let instance = device.instances.get(device, self)?;
        match self.managed.lock().get(name) {
            Some(managed) => Ok(managed.place()),
            None => instance.variable(index, symbol.bytes as usize),
        }
    }

    /// Waits for all work, since any of it may be running this code, and takes the code off the devices.
    pub fn unload(&self) {
        platform::drain();
        self.contents.get_or_init(|| Err(Error::InvalidImage));
        for device in platform::devices() {
            device.instances.remove(self);
        }
    }
}

impl Contents {
    fn read(bytes: &[u8]) -> Result<Self> {
        let assembled = |texts: &[(&str, &[u8])]| {
            let code = ptx::link(texts, ptx::Check::Now).inspect_err(|failure| log::error(&failure.1));
            Self::read(&code.map_err(|_| Error::InvalidPtx)?)
        };
        if ptx::is_ptx(bytes) {
            return assembled(&[("PTX", bytes)]);
        }
        let code = CodeObject::read(bytes).map_err(explain)?;
        if let Some(texts) = ptx::texts_to_assemble(&code) {
            return assembled(&texts);
        }
        let manifest = &code.manifest;
        let kernels = manifest.kernels.iter().map(|kernel| kernel.name.clone()).zip(0..).collect();
        let names = manifest.symbols.iter().map(|symbol| symbol.name.as_str()).zip(0..);
        let statics = names.clone().filter_map(|(name, index)| Some((name_of_static(name)?, index)));
        let symbols = statics.chain(names).map(|(name, index)| (name.into(), index)).collect();
        Ok(Self { code: Arc::new(code), kernels, symbols })
    }
}

/// NVIDIA's compilers do not mangle a `static` variable at file scope.
fn name_of_static(mangled: &str) -> Option<&str> {
    Some(mangled.strip_prefix("_ZL")?.trim_start_matches(|digit: char| digit.is_ascii_digit()))
}

/// # Safety
/// As for `Program::from_image`, during `'a`.
unsafe fn stored_bytes<'a>(image: Address) -> Result<&'a [u8]> {
    /// No format that we know has a zero this early.
    const SIGNATURE_BYTES: usize = 4;
    ensure(image != 0, Error::InvalidImage)?;
    // SAFETY: text has its terminator, and each format that we know has a zero in its header.
    let text = unsafe { CStr::from_ptr(image as *const libc::c_char) }.to_bytes();
    if ptx::is_ptx(text) {
        return Ok(text);
    } else if text.len() < SIGNATURE_BYTES {
        return Err(explain(FormatError::Unrecognised));
    }
    // SAFETY: every code object is longer than our header, which then gives the whole length.
    unsafe {
        let length = CodeObject::stored_length(&*(image as *const [u8; HEADER_BYTES])).map_err(explain)?;
        Ok(std::slice::from_raw_parts(image as *const u8, length))
    }
}

fn explain(error: FormatError) -> Error {
    log::error(&error);
    match error {
        FormatError::Foreign => Error::NoBinaryForGpu,
        _ => Error::InvalidImage,
    }
}
