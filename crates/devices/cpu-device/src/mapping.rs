//! Address space that costs memory only where it is touched.

use std::io;
use std::ops::Range;
use std::sync::LazyLock;

use rosehip_device::{Address, Error, ErrorKind, Result};

pub const HUGE_PAGE: usize = 2 << 20;

pub fn page_bytes() -> usize {
    // SAFETY: `sysconf` has no preconditions.
    static BYTES: LazyLock<usize> = LazyLock::new(|| unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize);
    *BYTES
}

/// Zeroed, readable and writable pages.
pub struct Mapping {
    start: Address,
    bytes: usize,
}

impl Mapping {
    pub fn new(bytes: usize) -> Result<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        let access = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: a new anonymous mapping disturbs no other.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), bytes, access, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            let message = format!("cannot map {bytes} bytes: {}", io::Error::last_os_error());
            return Err(Error::new(ErrorKind::OutOfMemory, message));
        }
        Ok(Self { start: start as Address, bytes: bytes.next_multiple_of(page_bytes()) })
    }

    /// Starts at a multiple of `alignment`, which is a multiple of the page size.
    pub fn aligned(bytes: usize, alignment: usize) -> Result<Self> {
        let whole = Self::new(bytes.saturating_add(alignment))?.leak();
        let start = whole.start.next_multiple_of(alignment);
        let end = start + bytes.next_multiple_of(page_bytes());
        // SAFETY: the three pieces are apart, and together they are the mapping just leaked.
        unsafe {
            drop(Self::reclaim(whole.start..start));
            drop(Self::reclaim(end..whole.end));
            Ok(Self::reclaim(start..end))
        }
    }

    pub fn range(&self) -> Range<Address> {
        self.start..self.start + self.bytes
    }

    pub fn leak(self) -> Range<Address> {
        std::mem::ManuallyDrop::new(self).range()
    }

    /// # Safety
    /// `range` comes from `leak`, and nothing else owns it.
    pub unsafe fn reclaim(range: Range<Address>) -> Self {
        Self { start: range.start, bytes: range.len() }
    }

    /// Only a hint: the system may have no huge pages, or use them everywhere.
    pub fn prefer_huge_pages(&self, huge: bool) {
        let advice = if huge { libc::MADV_HUGEPAGE } else { libc::MADV_NOHUGEPAGE };
        // SAFETY: this advice changes no contents.
        unsafe { libc::madvise(self.start as *mut _, self.bytes, advice) };
    }

    /// Gives whole pages their memory now. Only a hint.
    pub fn populate(&self, pages: Range<Address>) {
        assert!(self.start <= pages.start && pages.end <= self.range().end);
        // SAFETY: this advice changes no contents.
        unsafe { libc::madvise(pages.start as *mut _, pages.len(), libc::MADV_POPULATE_WRITE) };
    }

    /// Gives back the memory of the whole pages within `range`, which then read as zero.
    pub fn discard(&self, range: Range<Address>) {
        assert!(self.start <= range.start && range.end <= self.range().end);
        let pages = range.start.next_multiple_of(page_bytes())..range.end - range.end % page_bytes();
        if !pages.is_empty() {
            // SAFETY: the pages are ours and stay mapped.
            unsafe { libc::madvise(pages.start as *mut _, pages.len(), libc::MADV_DONTNEED) };
        }
    }

    /// Makes whole pages of the mapping fault when they are touched.
    pub fn guard(&self, pages: Range<Address>) -> Result<()> {
        assert!(self.start <= pages.start && pages.end <= self.range().end);
        // SAFETY: the pages are ours, and Rust holds no reference into them.
        if unsafe { libc::mprotect(pages.start as *mut _, pages.len(), libc::PROT_NONE) } != 0 {
            let message = format!("cannot protect a guard page: {}", io::Error::last_os_error());
            return Err(Error::new(ErrorKind::OutOfMemory, message));
        }
        Ok(())
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        if self.bytes != 0 {
            // SAFETY: this value owns the pages.
            unsafe { libc::munmap(self.start as *mut _, self.bytes) };
        }
    }
}
