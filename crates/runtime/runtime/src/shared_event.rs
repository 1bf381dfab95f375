//! An event's recordings, as counts in memory that several processes map.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{io, thread};

use rosehip_device::shared_file::{Purpose, SharedFile, Ticket};
use rosehip_device::{Address, ErrorKind, IpcHandle, Marker, log};

use crate::{Error, Result};

const PURPOSE: Purpose = Purpose("event");
const LONGEST_PAUSE: Duration = Duration::from_millis(1);

#[repr(C)]
struct Counts {
    recorded: AtomicU64,
    reached: AtomicU64,
    /// Where the last to record holds the file, which shows whether it is still alive.
    recorder: AtomicU64,
}

pub(crate) struct SharedEvent {
    file: SharedFile,
    counts: Address,
}

/// The recording that has this number.
struct Recording(Arc<SharedEvent>, u64);

impl SharedEvent {
    pub fn new() -> Result<Arc<Self>> {
        SharedFile::new(PURPOSE, size_of::<Counts>()).and_then(Self::mapped).map_err(|_| Error::OutOfMemory)
    }

    pub fn open(handle: &IpcHandle) -> Result<Arc<Self>> {
        let ticket = Ticket::read(handle);
        if ticket.is_of_this_process() {
            return Err(Error::InvalidContext);
        }
        SharedFile::open(PURPOSE, ticket).and_then(Self::mapped).map_err(|cause| {
            log::error(format_args!("cannot open a handle of another process's event: {cause}"));
            Error::InvalidValue
        })
    }

    fn mapped(file: SharedFile) -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self { counts: file.map(size_of::<Counts>())?, file }))
    }

    fn counts(&self) -> &Counts {
        // SAFETY: the mapping lasts until the drop, and every process uses it atomically.
        unsafe { &*(self.counts as *const Counts) }
    }

    pub fn handle(&self) -> IpcHandle {
        self.file.ticket().handle()
    }

    /// Returns the new recording's number.
    pub fn record(&self) -> u64 {
        self.counts().recorder.store(self.file.ticket().holder, Ordering::Relaxed);
        self.counts().recorded.fetch_add(1, Ordering::AcqRel) + 1
    }

    pub fn reach(&self, number: u64) {
        self.counts().reached.fetch_max(number, Ordering::AcqRel);
    }

    /// The latest recording, unless it has the number `own`.
    pub fn latest_but(self: &Arc<Self>, own: u64) -> Option<Arc<dyn Marker>> {
        let latest = self.counts().recorded.load(Ordering::Acquire);
        (latest != own).then(|| Arc::new(Recording(self.clone(), latest)) as _)
    }
}

impl Drop for SharedEvent {
    fn drop(&mut self) {
        // SAFETY: `mapped` made this mapping, and nothing refers to it now.
        unsafe { libc::munmap(self.counts as *mut libc::c_void, size_of::<Counts>()) };
    }
}

impl Marker for Recording {
    fn is_reached(&self) -> rosehip_device::Result<bool> {
        let (event, counts) = (&self.0, self.0.counts());
        let is_reached = || counts.reached.load(Ordering::Acquire) >= self.1;
        let recorder = Ticket { holder: counts.recorder.load(Ordering::Relaxed), ..event.file.ticket() };
        match is_reached() || recorder.is_held(PURPOSE) || is_reached() {
            true => Ok(is_reached()),
            false => Err(rosehip_device::Error::new(
                ErrorKind::InvalidHandle,
                "the process that recorded the event has ended",
            )),
        }
    }

    fn synchronize(&self) -> rosehip_device::Result<()> {
        let mut pause = Duration::from_micros(10);
        while !self.is_reached()? {
            thread::sleep(pause);
            pause = LONGEST_PAUSE.min(2 * pause);
        }
        Ok(())
    }

    fn time(&self) -> rosehip_device::Result<Duration> {
        Err(rosehip_device::Error::new(ErrorKind::InvalidHandle, "an event between processes has no time"))
    }
}
