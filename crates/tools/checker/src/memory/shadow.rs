//! For each word of an object, its recent accesses and which of its bytes have been written.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering};

use rosehip_cpu_device::Mapping;
use rosehip_device::{Address, Result};

use super::{History, Record};
use crate::order::Viewpoint;
use crate::screen::Ledger;

pub const WORD: usize = 4;
pub const ALL_BYTES: u8 = 0b1111;
const ALL_OF_EIGHT: u64 = u64::from_ne_bytes([ALL_BYTES; 8]);
/// A larger shadow is a mapping, which costs memory only where the object is used.
const MAPPED_WORDS: usize = 64 << 10;

enum Storage {
    Small { _histories: Box<[History]>, _written: Box<[AtomicU8]> },
    Mapped(Mapping),
}

pub struct Shadow {
    first_word: usize,
    words: usize,
    histories: *const History,
    written: *const AtomicU8,
    /// Set in every word's `written`, for an object whose writes cannot all be seen.
    presumed_written: u8,
    storage: Storage,
    /// Made when a screened launch first uses the object. `None` if there was no room.
    pub ledger: OnceLock<Option<Ledger>>,
}

// SAFETY: the pointers lead into `storage`, and only to atomics.
unsafe impl Send for Shadow {}
// SAFETY: as above.
unsafe impl Sync for Shadow {}

/// The part of an access that lies in one word.
pub struct Word<'a> {
    pub history: &'a History,
    written: &'a AtomicU8,
    presumed_written: u8,
    /// A bit for each byte.
    pub bytes: u8,
    pub address: Address,
}

impl Word<'_> {
    /// Those of `bytes` that have never been written.
    #[inline]
    pub fn unwritten(&self) -> u8 {
        self.bytes & !(self.written.load(Ordering::Relaxed) | self.presumed_written)
    }

    #[inline]
    pub fn mark_written(&self) {
        match self.unwritten() {
            0 => {}
            _ if self.bytes == ALL_BYTES => self.written.store(ALL_BYTES, Ordering::Relaxed),
            _ => drop(self.written.fetch_or(self.bytes, Ordering::Relaxed)),
        }
    }

    pub fn mark_unwritten(&self) {
        self.written.fetch_and(!self.bytes, Ordering::Relaxed);
    }
}

impl Shadow {
    pub fn new(object: Range<Address>, starts_unwritten: bool) -> Result<Self> {
        let first_word = object.start / WORD;
        let words = object.end.div_ceil(WORD) - first_word;
        let (histories, written, storage) = if words < MAPPED_WORDS {
            let histories: Box<[History]> = (0..words).map(|_| History::default()).collect();
            let written: Box<[AtomicU8]> = (0..words).map(|_| AtomicU8::new(0)).collect();
            (
                histories.as_ptr(),
                written.as_ptr(),
                Storage::Small { _histories: histories, _written: written },
            )
        } else {
            let mapping = Mapping::new(words * (size_of::<History>() + 1))
                .inspect_err(|_| crate::lacks_shadow(object.len()))?;
            mapping.prefer_huge_pages(true);
            let histories = mapping.range().start as *const History;
            (histories, histories.wrapping_add(words).cast(), Storage::Mapped(mapping))
        };
        let presumed_written = if starts_unwritten { 0 } else { ALL_BYTES };
        Ok(Self { first_word, words, histories, written, presumed_written, storage, ledger: OnceLock::new() })
    }

    /// The words that `range`, which lies within the object, touches.
    #[inline]
    pub fn words(&self, range: Range<Address>) -> impl Iterator<Item = Word<'_>> {
        let words = range.start / WORD..range.end.div_ceil(WORD);
        assert!(self.first_word <= words.start && words.end <= self.first_word + self.words);
        words.map(move |word| {
            let (address, index) = (word * WORD, word - self.first_word);
            let before = range.start.saturating_sub(address);
            let after = (address + WORD).saturating_sub(range.end);
            // SAFETY: the index is within both arrays, for which zeroes are valid.
            let (history, written) = unsafe { (&*self.histories.add(index), &*self.written.add(index)) };
            let bytes = ALL_BYTES << before & ALL_BYTES >> after;
            Word { history, written, presumed_written: self.presumed_written, bytes, address }
        })
    }

    /// Records a plain access to whole words of the object, unless any of them needs a closer look.
    #[inline(always)]
    pub fn add_quickly(
        &self,
        range: &Range<Address>,
        view: &Viewpoint,
        access: Record,
        is_shared: bool,
    ) -> bool {
        let indices = range.start / WORD - self.first_word..range.end / WORD - self.first_word;
        if !(range.start | range.end).is_multiple_of(WORD) || indices.end > self.words {
            return false;
        }
        for index in indices {
            // SAFETY: the index is within both arrays, for which zeroes are valid.
            let (history, written) = unsafe { (&*self.histories.add(index), &*self.written.add(index)) };
            if written.load(Ordering::Relaxed) | self.presumed_written != ALL_BYTES {
                if !access.writes() {
                    return false;
                }
                written.store(ALL_BYTES, Ordering::Relaxed);
            }
            if !history.add_quickly(view, access.to_bytes(ALL_BYTES), is_shared) {
                return false;
            }
        }
        true
    }

    /// The part of `range` that lies in the object's words.
    pub fn clamp(&self, range: Range<Address>) -> Range<Address> {
        range.start.max(self.first_word * WORD)..range.end.min((self.first_word + self.words) * WORD)
    }

    /// For each word that `range` touches, a bit for each byte that has been written, if that is kept.
    #[inline(always)]
    pub fn written(&self, range: Range<Address>) -> Option<&[AtomicU8]> {
        // SAFETY: the array has this length, and zeroes are valid in it.
        let all = unsafe { std::slice::from_raw_parts(self.written, self.words) };
        (self.presumed_written == 0)
            .then(|| &all[range.start / WORD - self.first_word..range.end.div_ceil(WORD) - self.first_word])
    }

    /// The marks of a range's whole words, and the parts of words at its ends.
    #[inline(always)]
    fn split(&self, range: Range<Address>) -> (&[AtomicU8], [Range<Address>; 2]) {
        let start = range.start.next_multiple_of(WORD).min(range.end);
        let end = (range.end / WORD * WORD).max(start);
        let whole = (start < end).then(|| self.written(start..end)).flatten();
        (whole.unwrap_or_default(), [range.start..start, end..range.end])
    }

    #[inline(always)]
    pub fn is_written(&self, range: Range<Address>) -> bool {
        let (whole, [first, last]) = self.split(range);
        let (before, eights, after) = in_eights(whole);
        let is_set = |word: &AtomicU8| word.load(Ordering::Relaxed) == ALL_BYTES;
        let is_part_set =
            |part: Range<Address>| part.is_empty() || self.words(part).all(|word| word.unwritten() == 0);
        eights.iter().all(|eight| eight.load(Ordering::Relaxed) == ALL_OF_EIGHT)
            && before.iter().all(is_set)
            && after.iter().all(is_set)
            && is_part_set(first)
            && is_part_set(last)
    }

    #[inline(always)]
    pub fn mark_written(&self, range: Range<Address>) {
        let (whole, ends) = self.split(range);
        let (before, eights, after) = in_eights(whole);
        eights.iter().for_each(|eight| eight.store(ALL_OF_EIGHT, Ordering::Relaxed));
        [before, after]
            .into_iter()
            .for_each(|words| words.iter().for_each(|word| word.store(ALL_BYTES, Ordering::Relaxed)));
        for part in ends.into_iter().filter(|part| !part.is_empty()) {
            self.words(part).for_each(|word| word.mark_written());
        }
    }

    /// Whether any byte of the object that lies in `range` has been written.
    pub fn has_any_written(&self, range: Range<Address>) -> bool {
        self.words(self.clamp(range)).any(|word| word.unwritten() != word.bytes)
    }

    pub fn forget_accesses(&self) {
        let start = self.histories as Address;
        let mut cleared = 0;
        if let Storage::Mapped(mapping) = &self.storage {
            let bytes = self.words * size_of::<History>();
            mapping.discard(start..start + bytes);
            cleared = (bytes - bytes % rosehip_cpu_device::page_bytes()) / size_of::<History>();
        }
        let rest = (self.first_word + cleared) * WORD..(self.first_word + self.words) * WORD;
        self.words(rest).for_each(|word| word.history.clear());
    }

    pub fn mark_all_unwritten(&mut self) {
        // SAFETY: the array has this length, zeroes are valid in it, and nothing else is using it.
        unsafe { self.written.cast_mut().write_bytes(0, self.words) };
    }

    /// For the next block's shared memory.
    pub fn renew(&mut self) {
        // SAFETY: the array has this length, zeroes are valid in it, and nothing else is using it.
        unsafe { self.histories.cast_mut().write_bytes(0, self.words) };
        self.mark_all_unwritten();
    }
}

#[inline]
fn in_eights(words: &[AtomicU8]) -> (&[AtomicU8], &[AtomicU64], &[AtomicU8]) {
    // SAFETY: both are atomic integers, and the processors that we run on let their accesses overlap.
    unsafe { words.align_to() }
}
