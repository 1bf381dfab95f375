//! Reads what kernels send to the host: their `printf` output, and why they have failed.

use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rosehip_code_object::amd_abi::{LONGEST_MESSAGE, MessageHeader, RING_BYTES, Ring};
use rosehip_device::gpu::lock;
use rosehip_device::{Address, Error, ErrorKind, Result, log, printf};

/// How long a kernel may wait for room in the ring, or its output for the host to ask.
const READING_INTERVAL: Duration = Duration::from_millis(5);
/// A failure's message is on its way, unless the kernel has written over the ring.
const LONGEST_WAIT_FOR_REASON: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Inbox {
    /// There is none until a module needs it.
    ring: Mutex<Option<Address>>,
    fault: Mutex<Option<Error>>,
    has_fault: AtomicBool,
}

impl Inbox {
    /// Starts reading a ring, in a thread that ends with [`Inbox::close`].
    ///
    /// # Safety
    /// `ring` is the address of a [`Ring`] of zeros, which lasts until then.
    pub unsafe fn open(self: &Arc<Self>, ring: Address) -> Result<()> {
        let (inbox, mut slot) = (Arc::clone(self), lock(&self.ring));
        let reader = move || {
            while inbox.read() == Some(ring) {
                thread::sleep(READING_INTERVAL);
            }
        };
        let started = thread::Builder::new().name("rosehip-printf".into()).spawn(reader);
        started
            .map_err(|error| Error::new(ErrorKind::OutOfMemory, format!("cannot start a thread: {error}")))?;
        *slot = Some(ring);
        Ok(())
    }

    /// Forgets the fault, and returns the ring.
    pub fn close(&self) -> Option<Address> {
        let ring = lock(&self.ring).take();
        self.has_fault.store(false, Ordering::Release);
        *lock(&self.fault) = None;
        ring
    }

    pub fn fault(&self) -> Option<Error> {
        self.has_fault.load(Ordering::Acquire).then(|| lock(&self.fault).clone()).flatten()
    }

    /// The first one is printed, and stays.
    pub fn set_fault(&self, error: Error) {
        lock(&self.fault).get_or_insert_with(|| {
            log::error(&error);
            error
        });
        self.has_fault.store(true, Ordering::Release);
    }

    /// Reads what work that has ended has sent.
    pub fn catch_up(&self) {
        // SAFETY: an open ring is valid.
        let has_failed = |ring| unsafe { (*(ring as *const Ring)).has_failed.load(Ordering::Acquire) != 0 };
        let start = Instant::now();
        while self.read().is_some() && self.fault().is_none() && lock(&self.ring).is_some_and(has_failed) {
            if start.elapsed() > LONGEST_WAIT_FOR_REASON {
                self.set_fault(damaged());
            }
            thread::yield_now();
        }
    }

    /// Returns the ring, if there is one.
    fn read(&self) -> Option<Address> {
        let slot = lock(&self.ring);
        let (ring, mut has_printed) = ((*slot)? as *mut Ring, false);
        // SAFETY: an open ring is valid, a message's size is checked, and a kernel leaves one alone once it has a size.
        unsafe {
            loop {
                let consumed = (*ring).consumed.load(Ordering::Relaxed);
                let start = (&raw mut (*ring).bytes).cast::<u8>().add(consumed as usize % RING_BYTES);
                let bytes = (*start.cast::<MessageHeader>()).bytes.load(Ordering::Acquire) as usize;
                if bytes == 0 {
                    break;
                } else if !bytes.is_multiple_of(16) || bytes > LONGEST_MESSAGE || !self.deliver(start, bytes)
                {
                    self.set_fault(damaged());
                    break;
                }
                start.write_bytes(0, bytes);
                (*ring).consumed.store(consumed + bytes as u64, Ordering::Release);
                has_printed = true;
            }
        }
        has_printed.then(printf::flush);
        *slot
    }

    /// Returns whether it made sense.
    ///
    /// # Safety
    /// A kernel has written a message of this size here.
    unsafe fn deliver(&self, start: *const u8, bytes: usize) -> bool {
        // SAFETY: the caller vouches for the message, whose arguments the kernel has packed as its format says.
        unsafe {
            let (header, message) =
                (&*start.cast::<MessageHeader>(), std::slice::from_raw_parts(start, bytes));
            let format = message.get(header.format_offset as usize..).map(CStr::from_bytes_until_nul);
            let Some(Ok(format)) = format else { return false };
            let arguments = start.add(size_of::<MessageHeader>());
            match header.kind {
                MessageHeader::PRINT => _ = printf::print(format.as_ptr(), arguments),
                MessageHeader::ASSERT => {
                    self.set_fault(Error::new(ErrorKind::Assert, printf::text(format, arguments)))
                }
                MessageHeader::FAILURE => {
                    self.set_fault(Error::new(ErrorKind::LaunchFailure, format.to_string_lossy()))
                }
                _ => return false,
            }
        }
        true
    }
}

fn damaged() -> Error {
    Error::new(
        ErrorKind::IllegalAddress,
        "a kernel has written over the buffer for printf; `rosehip check` can show where",
    )
}
