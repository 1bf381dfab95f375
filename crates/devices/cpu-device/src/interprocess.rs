//! Device memory that other processes use.
//!
//! An allocation is private memory until it is exported. Its pages are then copied into a file, which takes their place.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::io;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use rosehip_device::shared_file::{Purpose, SharedFile, Ticket};
use rosehip_device::{Address, Error, ErrorKind, Interprocess, IpcHandle, Result, log};

use crate::mapping::{Mapping, page_bytes};
use crate::virtual_memory::{mapped, no_room};
use crate::{CpuDevice, lock};

const PURPOSE: Purpose = Purpose("memory");
/// In a handle, the ticket is followed by the allocation's distance into the file, and by its size.
const OFFSET_AT: usize = Ticket::BYTES;
const BYTES_AT: usize = OFFSET_AT + 8;
const READ_WRITE: i32 = libc::PROT_READ | libc::PROT_WRITE;

static EXPORTED: Mutex<BTreeMap<Address, SharedFile>> = Mutex::new(BTreeMap::new());
/// Spares each free a lock in programs that export nothing.
static HAS_EXPORTED: AtomicBool = AtomicBool::new(false);

impl Interprocess for CpuDevice {
    fn export(&self, address: Address, bytes: usize) -> Result<IpcHandle> {
        HAS_EXPORTED.store(true, Ordering::Relaxed);
        // SAFETY: an allocation has its pages to itself, and the trait's caller lets no work use it.
        let file = unsafe { move_to_file(pages_of(address, bytes)) }
            .map_err(no_room)
            .inspect_err(|error| log::error(error))?;
        let mut handle = file.ticket().handle();
        handle[OFFSET_AT..BYTES_AT].copy_from_slice(&(address % page_bytes()).to_le_bytes());
        handle[BYTES_AT..BYTES_AT + 8].copy_from_slice(&bytes.to_le_bytes());
        lock(&EXPORTED).insert(address, file);
        Ok(handle)
    }

    fn exports_in_place(&self) -> bool {
        false
    }

    fn open(&self, handle: &IpcHandle) -> Result<(Address, usize)> {
        let number = |at: usize| usize::from_le_bytes(std::array::from_fn(|index| handle[at + index]));
        let (offset, bytes) = (number(OFFSET_AT), number(BYTES_AT));
        let open = || {
            let file = SharedFile::open(PURPOSE, Ticket::read(handle))?;
            let whole = file.bytes()?;
            if offset >= page_bytes()
                || !(1..=whole).contains(&bytes)
                || pages_of(offset, bytes).len() != whole
            {
                return Err(io::Error::other("it is damaged"));
            }
            Ok((file.map(whole)? + offset, bytes))
        };
        open().map_err(|cause: io::Error| {
            log::error(format_args!("cannot open a handle of another process's memory: {cause}"));
            Error::new(ErrorKind::InvalidValue, cause.to_string())
        })
    }

    fn close(&self, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: these are the pages that `open` mapped.
        drop(unsafe { Mapping::reclaim(pages_of(address, bytes)) });
        Ok(())
    }
}

/// Gives an allocation private pages again, if it was exported. Other processes keep what they have opened.
///
/// # Safety
/// The allocation is being freed.
pub unsafe fn withdraw(address: Address, bytes: usize) {
    if HAS_EXPORTED.load(Ordering::Relaxed) && lock(&EXPORTED).remove(&address).is_some() {
        let pages = pages_of(address, bytes);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_FIXED;
        // SAFETY: the caller's promise. One mapping replaces another of the same extent, which needs no more room.
        unsafe { libc::mmap(pages.start as *mut c_void, pages.len(), READ_WRITE, flags, -1, 0) };
    }
}

fn pages_of(address: Address, bytes: usize) -> Range<Address> {
    address - address % page_bytes()..(address + bytes).next_multiple_of(page_bytes())
}

/// # Safety
/// The pages are readable, and nothing else uses them meanwhile.
unsafe fn move_to_file(pages: Range<Address>) -> io::Result<SharedFile> {
    const PIECE: usize = 64 << 10;
    static ZEROS: [u8; PIECE] = [0; PIECE];
    let file = SharedFile::new(PURPOSE, pages.len())?;
    // SAFETY: the caller's promise.
    let content = unsafe { std::slice::from_raw_parts(pages.start as *const u8, pages.len()) };
    for (index, piece) in content.chunks(PIECE).enumerate() {
        // What was never touched goes on costing nothing.
        if piece != &ZEROS[..piece.len()] {
            file.file().write_all_at(piece, (index * PIECE) as u64)?;
        }
    }
    let (flags, descriptor) = (libc::MAP_SHARED | libc::MAP_FIXED, file.file().as_raw_fd());
    // SAFETY: the new pages hold what the old ones did.
    mapped(unsafe { libc::mmap(pages.start as *mut c_void, pages.len(), READ_WRITE, flags, descriptor, 0) })?;
    Ok(file)
}
