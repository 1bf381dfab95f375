//! Ranges of addresses that the program reserves, and memory that it maps into them.

use std::ffi::{c_int, c_void};
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::Arc;

use rosehip_device::shared_file::{Purpose, SharedFile};
use rosehip_device::{Access, Address, Chunk, Error, ErrorKind, Result, VirtualMemory};

use crate::CpuDevice;
use crate::mapping::{HUGE_PAGE, Mapping};
use crate::memory::Memory;

const PURPOSE: Purpose = Purpose("chunk");
const VACANT: c_int = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;

/// Its other mappings are copies of its first, so it takes a descriptor only if it can be exported.
struct CpuChunk {
    home: Mapping,
    file: Option<SharedFile>,
    /// An imported chunk is its maker's expense.
    charged_to: Option<Arc<Memory>>,
}

impl VirtualMemory for CpuDevice {
    /// A GPU's, so that a program which is right here is right there.
    fn granularity(&self) -> Result<usize> {
        Ok(HUGE_PAGE)
    }

    fn reserve(&self, bytes: usize, alignment: usize, wish: Address) -> Result<Address> {
        let alignment = alignment.max(HUGE_PAGE);
        if wish != 0 && wish.is_multiple_of(alignment) {
            // SAFETY: with this flag, the mapping replaces no other.
            let granted = unsafe { map_nothing(wish, bytes, libc::MAP_FIXED_NOREPLACE) };
            if granted.is_ok() {
                return granted;
            }
        }
        // SAFETY: a new mapping disturbs no other, and the pieces that are dropped are its ends.
        unsafe {
            let whole = map_nothing(0, bytes.saturating_add(alignment), 0)?;
            let start = whole.next_multiple_of(alignment);
            drop(Mapping::reclaim(whole..start));
            drop(Mapping::reclaim(start + bytes..whole + bytes + alignment));
            Ok(start)
        }
    }

    fn unreserve(&self, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: the range came from `reserve`.
        drop(unsafe { Mapping::reclaim(address..address + bytes) });
        Ok(())
    }

    fn create(&self, bytes: usize, is_exportable: bool) -> Result<Box<dyn Chunk>> {
        self.memory.charge(bytes)?;
        let chunk = if is_exportable {
            SharedFile::new(PURPOSE, bytes).and_then(CpuChunk::in_file)
        } else {
            CpuChunk::nameless(bytes)
        };
        let mut chunk = chunk.inspect_err(|_| self.memory.refund(bytes)).map_err(no_room)?;
        chunk.charged_to = Some(self.memory.clone());
        Ok(Box::new(chunk))
    }

    fn import(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Chunk>> {
        let chunk = SharedFile::from_descriptor(PURPOSE, file).and_then(CpuChunk::in_file);
        Ok(Box::new(chunk.map_err(|error| Error::new(ErrorKind::InvalidValue, error.to_string()))?))
    }

    fn set_access(&self, address: Address, bytes: usize, access: Access) -> Result<()> {
        protect(address, bytes, access)
    }

    fn unmap(&self, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: the range is a mapping that the program has finished with.
        unsafe { map_nothing(address, bytes, libc::MAP_FIXED) }.map(drop)
    }
}

impl CpuChunk {
    fn nameless(bytes: usize) -> io::Result<Self> {
        let flags = libc::MAP_SHARED | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new mapping disturbs no other, and is ours to own.
        let home = unsafe {
            let start = mapped(libc::mmap(std::ptr::null_mut(), bytes, libc::PROT_NONE, flags, -1, 0))?;
            Mapping::reclaim(start..start + bytes)
        };
        Ok(Self { home, file: None, charged_to: None })
    }

    fn in_file(file: SharedFile) -> io::Result<Self> {
        let bytes = file.bytes()?;
        let start = file.map(bytes)?;
        Ok(Self {
            // SAFETY: the mapping is ours to own.
            home: unsafe { Mapping::reclaim(start..start + bytes) },
            file: Some(file),
            charged_to: None,
        })
    }
}

impl Chunk for CpuChunk {
    fn map(&self, address: Address, bytes: usize, offset: usize) -> Result<()> {
        let home = self.home.range();
        if offset.checked_add(bytes).is_none_or(|end| end > home.len()) {
            return Err(Error::new(ErrorKind::InvalidValue, "the memory is smaller than the mapping"));
        }
        let (source, flags) =
            ((home.start + offset) as *mut c_void, libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED);
        // SAFETY: an old size of zero copies a shared mapping. What it replaces is reserved and empty.
        mapped(unsafe { libc::mremap(source, 0, bytes, flags, address) }).map_err(no_room)?;
        protect(address, bytes, Access::None)
    }

    fn export(&self) -> Result<OwnedFd> {
        let file =
            self.file.as_ref().ok_or_else(|| Error::new(ErrorKind::InvalidValue, "it is not exportable"))?;
        file.file().as_fd().try_clone_to_owned().map_err(no_room)
    }
}

impl Drop for CpuChunk {
    fn drop(&mut self) {
        if let Some(memory) = &self.charged_to {
            memory.refund(self.home.range().len());
        }
    }
}

/// # Safety
/// Nothing uses what the mapping replaces.
unsafe fn map_nothing(address: Address, bytes: usize, placement: c_int) -> Result<Address> {
    // SAFETY: the caller's promise.
    mapped(unsafe { libc::mmap(address as *mut c_void, bytes, libc::PROT_NONE, VACANT | placement, -1, 0) })
        .map_err(no_room)
}

fn protect(address: Address, bytes: usize, access: Access) -> Result<()> {
    let protection = match access {
        Access::None => libc::PROT_NONE,
        Access::Read => libc::PROT_READ,
        Access::ReadWrite => libc::PROT_READ | libc::PROT_WRITE,
    };
    // SAFETY: the pages are the program's, and Rust holds no reference into them.
    let failed = unsafe { libc::mprotect(address as *mut c_void, bytes, protection) } != 0;
    if failed { Err(no_room(io::Error::last_os_error())) } else { Ok(()) }
}

pub fn mapped(result: *mut c_void) -> io::Result<Address> {
    if result == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(result as Address) }
}

pub fn no_room(error: io::Error) -> Error {
    Error::new(ErrorKind::OutOfMemory, format!("cannot map memory: {error}"))
}
