//! Loads the shared objects that the compiler makes.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::ops::Range;
use std::os::fd::{AsRawFd, FromRawFd};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use libloading::Library;
use rosehip_code_object::cpu_abi::{self, KernelDescriptor, Layout, Services};
use rosehip_device::{Address, Error, ErrorKind, Result};

use crate::{launch, lock, threading};

/// The files whose variables some module is using. The loader would hand out the same ones again.
static OCCUPIED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Units whose last user was a worker, which must not take the loader's lock. The next load closes them.
static ABANDONED: Mutex<Vec<Loaded>> = Mutex::new(Vec::new());

/// The address of each loaded unit's services, once for each load.
static SERVICE_TABLES: Mutex<Vec<Address>> = Mutex::new(Vec::new());

/// Answers without the loader's lock, so a worker may ask.
pub fn has_unit_within(addresses: &Range<Address>) -> bool {
    lock(&SERVICE_TABLES).iter().any(|table| addresses.contains(table))
}

pub struct Unit(ManuallyDrop<Loaded>);

struct Loaded {
    library: Library,
    services: Address,
    layout: Layout,
    /// Dropped after the library.
    _origin: Origin,
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let mut tables = lock(&SERVICE_TABLES);
        if let Some(index) = tables.iter().position(|&table| table == self.services) {
            tables.swap_remove(index);
        }
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: the field is not used again.
        let loaded = unsafe { ManuallyDrop::take(&mut self.0) };
        if threading::is_worker() {
            lock(&ABANDONED).push(loaded);
        }
    }
}

enum Origin {
    File,
    OccupiedFile(PathBuf),
    /// The loader knows a library by its name, so the descriptor in that name must not be used again.
    Memory {
        _file: File,
    },
}

impl Drop for Origin {
    fn drop(&mut self) {
        if let Self::OccupiedFile(path) = self {
            lock(&OCCUPIED).remove(path);
        }
    }
}

impl Unit {
    /// For a unit without variables, which all modules can share.
    pub fn shared(compiled: &rosehip_kernel_cache::Unit) -> Result<Self> {
        // A cache on a file system that forbids execution is still good for its bytes.
        let from_file = compiled.path().and_then(|path| Self::open(path, Origin::File).ok());
        from_file.map_or_else(|| Self::from_bytes(compiled.bytes()), Ok)
    }

    /// Loads a unit with fresh variables. Debuggers and profilers cope best with a real file.
    pub fn instance(compiled: &rosehip_kernel_cache::Unit) -> Result<Self> {
        let Some(path) = compiled.path() else { return Self::from_bytes(compiled.bytes()) };
        let vacant = lock(&OCCUPIED).insert(path.to_owned());
        let from_file =
            vacant.then(|| Self::open(path, Origin::OccupiedFile(path.to_owned())).ok()).flatten();
        from_file.map_or_else(|| Self::from_bytes(compiled.bytes()), Ok)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let file = memory_file(bytes).map_err(|error| cannot_load(&error))?;
        // Not `self`: a debugger opens this path too.
        let path = format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd());
        Self::open(Path::new(&path), Origin::Memory { _file: file })
    }

    fn open(path: &Path, origin: Origin) -> Result<Self> {
        let abandoned = std::mem::take(&mut *lock(&ABANDONED));
        drop(abandoned);
        // SAFETY: units have no constructors.
        let library = unsafe { Library::new(path) }.map_err(|error| cannot_load(&error))?;
        // SAFETY: a unit that exports this name gives it this type.
        let layout = address_in(&library, cpu_abi::LAYOUT).map_or(Layout::VERSION_1, |at| unsafe { *at });
        if layout.services_bytes > Layout::CURRENT.services_bytes {
            let message = "this CPU code needs services of a later release of rosehip";
            return Err(Error::new(ErrorKind::InvalidImage, message));
        }
        let services: *mut u8 = address_in(&library, cpu_abi::SERVICES)?;
        let ours: *const Services = &launch::SERVICES;
        // SAFETY: both tables are at least this long. If the unit is running already, this changes nothing.
        unsafe { services.copy_from_nonoverlapping(ours.cast(), layout.services_bytes as usize) };
        lock(&SERVICE_TABLES).push(services.addr());
        Ok(Self(ManuallyDrop::new(Loaded { library, services: services.addr(), layout, _origin: origin })))
    }

    /// Its pointers are good for as long as the unit lives.
    pub fn descriptor(&self, kernel: &str) -> Result<KernelDescriptor> {
        let stored: *mut u8 =
            address_in(&self.0.library, &format!("{}{kernel}", cpu_abi::DESCRIPTOR_PREFIX))?;
        let bytes = self.0.layout.descriptor_bytes.min(Layout::CURRENT.descriptor_bytes);
        let mut descriptor = MaybeUninit::<KernelDescriptor>::zeroed();
        // SAFETY: both are at least this long, and zero is a value of every field.
        unsafe {
            stored.copy_to_nonoverlapping(descriptor.as_mut_ptr().cast(), bytes as usize);
            Ok(descriptor.assume_init())
        }
    }

    pub fn symbols(&self) -> Result<*const *mut u8> {
        Ok(address_in::<*mut u8>(&self.0.library, cpu_abi::SYMBOLS)?.cast_const())
    }
}

fn address_in<T>(library: &Library, name: &str) -> Result<*mut T> {
    // SAFETY: any symbol may be taken as its address.
    let symbol = unsafe { library.get::<*mut T>(name) };
    symbol.map(|address| *address).map_err(|error| cannot_load(&error))
}

fn memory_file(bytes: &[u8]) -> io::Result<File> {
    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"rosehip-unit".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the descriptor is new, so nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.write_all(bytes)?;
    Ok(file)
}

fn cannot_load(error: &dyn std::error::Error) -> Error {
    let cause = error.source().unwrap_or(error);
    Error::new(ErrorKind::InvalidImage, format!("cannot load compiled CPU code: {cause}"))
}

pub use rosehip_isa::host::has as processor_has;
