//! Memory that another process of the same user can open, given a few bytes.
//!
//! It is a file with no name in any folder, which the other process reaches through `/proc/PID/fd`. So nothing is left
//! behind, however its holders end. A random name tells it from whatever has that descriptor later.

use std::ffi::{CStr, CString};
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::ptr;

use crate::Address;

pub struct SharedFile {
    file: File,
    name: u128,
}

/// Where one process holds a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    pub name: u128,
    /// The process in the high half, and its descriptor in the low.
    pub holder: u64,
}

/// What a file is for. One made for another purpose is refused.
#[derive(Clone, Copy)]
pub struct Purpose(pub &'static str);

impl SharedFile {
    /// It reads as zeros.
    pub fn new(purpose: Purpose, bytes: usize) -> io::Result<Self> {
        let mut name = [0; 16];
        // SAFETY: the buffer has the size that is given.
        succeed(unsafe { libc::getrandom(name.as_mut_ptr().cast(), name.len(), 0) } >= 0)?;
        let name = u128::from_le_bytes(name);
        let file = nameless_file(&CString::new(format!("{}{name:032x}", purpose.prefix()))?)?;
        file.set_permissions(Permissions::from_mode(0o600))?;
        file.set_len(bytes as u64)?;
        Ok(Self { file, name })
    }

    pub fn open(purpose: Purpose, ticket: Ticket) -> io::Result<Self> {
        let stale = || io::Error::new(ErrorKind::NotFound, "it is stale, damaged or another user's");
        // Only what has the right name is opened, since opening some files has effects.
        if !ticket.is_held(purpose) {
            return Err(stale());
        }
        let opened = Self::adopt(purpose, File::options().read(true).write(true).open(ticket.path())?)?;
        // SAFETY: `geteuid` has no requirements.
        let is_own = opened.file.metadata()?.uid() == unsafe { libc::geteuid() };
        if is_own && opened.name == ticket.name { Ok(opened) } else { Err(stale()) }
    }

    /// For a descriptor that the program was given.
    pub fn from_descriptor(purpose: Purpose, descriptor: BorrowedFd<'_>) -> io::Result<Self> {
        Self::adopt(purpose, descriptor.try_clone_to_owned()?.into())
    }

    fn adopt(purpose: Purpose, file: File) -> io::Result<Self> {
        let name = purpose.name_at(&format!("/proc/self/fd/{}", file.as_raw_fd()));
        let foreign = || io::Error::new(ErrorKind::InvalidInput, "it was not exported as such");
        Ok(Self { name: name.ok_or_else(foreign)?, file })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn bytes(&self) -> io::Result<usize> {
        Ok(self.file.metadata()?.len() as usize)
    }

    pub fn ticket(&self) -> Ticket {
        Ticket { name: self.name, holder: u64::from(std::process::id()) << 32 | self.file.as_raw_fd() as u64 }
    }

    /// The caller unmaps it.
    pub fn map(&self, bytes: usize) -> io::Result<Address> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: a new mapping disturbs no other.
        let start =
            unsafe { libc::mmap(ptr::null_mut(), bytes, access, libc::MAP_SHARED, self.file.as_raw_fd(), 0) };
        succeed(start != libc::MAP_FAILED).map(|()| start as Address)
    }
}

impl Ticket {
    pub const BYTES: usize = 24;

    /// From the start of a handle.
    pub fn read(handle: &[u8; 64]) -> Self {
        let (name, holder) = (std::array::from_fn(|i| handle[i]), std::array::from_fn(|i| handle[16 + i]));
        Self { name: u128::from_le_bytes(name), holder: u64::from_le_bytes(holder) }
    }

    pub fn handle(self) -> [u8; 64] {
        let mut handle = [0; 64];
        handle[..16].copy_from_slice(&self.name.to_le_bytes());
        handle[16..Self::BYTES].copy_from_slice(&self.holder.to_le_bytes());
        handle
    }

    pub fn is_of_this_process(self) -> bool {
        self.holder >> 32 == u64::from(std::process::id())
    }

    /// False once the holder has closed the file, or has ended.
    pub fn is_held(self, purpose: Purpose) -> bool {
        purpose.name_at(&self.path()) == Some(self.name)
    }

    fn path(self) -> String {
        format!("/proc/{}/fd/{}", self.holder >> 32, self.holder as u32)
    }
}

impl Purpose {
    fn prefix(self) -> String {
        format!("rosehip-{}-", self.0)
    }

    fn name_at(self, link: &str) -> Option<u128> {
        let target = fs::read_link(link).ok()?;
        let name = target.to_str()?.strip_prefix("/memfd:")?.strip_prefix(&self.prefix())?;
        u128::from_str_radix(name.get(..32)?, 16).ok()
    }
}

fn nameless_file(name: &CStr) -> io::Result<File> {
    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(name.as_ptr(), libc::MFD_CLOEXEC) };
    // SAFETY: the descriptor is new, so nothing else owns it.
    succeed(descriptor >= 0).map(|()| unsafe { File::from_raw_fd(descriptor) })
}

fn succeed(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}
