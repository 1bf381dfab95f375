//! Holds a stream back until markers of other devices are reached.
//!
//! Waiting inside a callback would stop the callbacks of every stream. So the stream waits for a word in pinned memory,
//! which a thread of ours counts up.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use super::{Handle, PAGE_BYTES, Vendor, lock};
use crate::{Address, Error, ErrorKind, Marker, Result};

/// Pinned words that no gate is using.
pub type SpareWords = Mutex<Vec<Address>>;

pub struct Gate {
    word: Address,
    /// What the word will be when every marker so far is reached.
    last: u32,
    markers: mpsc::Sender<Arc<dyn Marker>>,
}

impl Gate {
    pub fn new(context: &Arc<impl Vendor>) -> Result<Self> {
        let word = take_word(&**context)?;
        // SAFETY: the word lasts as long as the context, which is released only after its streams' work.
        let count = unsafe { AtomicU32::from_ptr(word as *mut u32) };
        let last = count.load(Ordering::Acquire);
        let (markers, awaited) = mpsc::channel::<Arc<dyn Marker>>();
        let context = Arc::clone(context);
        let keeper = move || {
            for marker in awaited {
                // The other device reports its own faults.
                let _ = marker.synchronize();
                if !context.is_released() {
                    count.fetch_add(1, Ordering::Release);
                }
            }
            lock(context.spare_words()).push(word);
        };
        let started = thread::Builder::new().name("rosehip-gate".into()).spawn(keeper);
        started
            .map_err(|error| Error::new(ErrorKind::OutOfMemory, format!("cannot start a thread: {error}")))?;
        Ok(Self { word, last, markers })
    }

    pub fn hold(&mut self, context: &impl Vendor, stream: Handle, marker: &Arc<dyn Marker>) -> Result<()> {
        self.markers
            .send(Arc::clone(marker))
            .map_err(|_| Error::new(ErrorKind::Unknown, "a waiting thread has died"))?;
        self.last = self.last.wrapping_add(1);
        context.wait_for_count(stream, self.word, self.last)
    }
}

/// Words are never freed, since that would wait for every stream.
fn take_word(context: &impl Vendor) -> Result<Address> {
    let mut spare = lock(context.spare_words());
    if let Some(word) = spare.pop() {
        return Ok(word);
    }
    let page = context.pinned_page()?;
    spare.extend((page..page + PAGE_BYTES).step_by(size_of::<u32>()).skip(1));
    Ok(page)
}
