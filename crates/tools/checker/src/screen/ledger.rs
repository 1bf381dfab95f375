//! What the screen keeps for an allocation: how each page is used, the words' tags, and the pages as they were.

use std::ops::Range;
use std::slice;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering};

use rosehip_code_object::cpu_abi::check::site_flags::WRITES;
use rosehip_cpu_device::{Mapping, lanes_in};
use rosehip_device::Address;

use super::tags::{Era, Run, changed_bytes};
use super::{Attempt, Doubt};
use crate::memory::{Shadow, WORD};

/// Arrays that are carved from one allocation seldom share a page this small.
pub const PAGE: usize = 256;
/// A larger ledger is worth huge pages.
const HUGE: usize = 4 << 20;

/// A page's state has an attempt's number above its use.
const USE_BITS: u32 = 2;
pub const MAX_ATTEMPT: u32 = u32::MAX >> USE_BITS;
/// Some site has a window on it.
const ONLY_READ: u32 = 0;
const TAGGED: u32 = 1;
/// It is tagged too, and its copy is being made, or has been.
const SAVING: u32 = 2;
const SAVED: u32 = 3;

/// Its mapping costs memory only where the allocation is used, and mostly where it is written.
pub struct Ledger {
    first_page: usize,
    pages: usize,
    mapping: Mapping,
}

impl Ledger {
    #[inline]
    pub fn of(shadow: &Shadow) -> Option<&Self> {
        shadow.ledger.get_or_init(|| Self::new(shadow.clamp(0..usize::MAX))).as_ref()
    }

    fn new(object: Range<Address>) -> Option<Self> {
        let (first_page, words) = (object.start / PAGE, PAGE / WORD);
        let pages = object.end.div_ceil(PAGE) - first_page;
        let mapping =
            Mapping::new(pages * (words * size_of::<u64>() + PAGE + words + size_of::<u32>())).ok()?;
        mapping.prefer_huge_pages(object.len() > HUGE);
        Some(Self { first_page, pages, mapping })
    }

    fn tag_of(&self, address: Address) -> *mut u64 {
        (self.mapping.range().start as *mut u64).wrapping_add((address - self.first_page * PAGE) / WORD)
    }

    fn saved_byte(&self, address: Address) -> *mut u8 {
        self.tag_of((self.first_page + self.pages) * PAGE)
            .cast::<u8>()
            .wrapping_add(address - self.first_page * PAGE)
    }

    /// Which of a word's bytes had been written.
    fn saved_marks(&self, address: Address) -> *mut u8 {
        self.saved_byte((self.first_page + self.pages) * PAGE)
            .wrapping_add((address - self.first_page * PAGE) / WORD)
    }

    /// The pages that a range within the allocation touches, each with its state.
    #[inline(always)]
    fn pages(&self, range: &Range<Address>) -> impl Iterator<Item = (Range<Address>, &AtomicU32)> {
        let first = self.saved_marks((self.first_page + self.pages) * PAGE).cast::<AtomicU32>();
        // SAFETY: the states are the mapping's last part, and zeroes are valid in them.
        let states = unsafe { slice::from_raw_parts(first, self.pages) };
        (range.start / PAGE..range.end.div_ceil(PAGE))
            .map(move |page| (page * PAGE..(page + 1) * PAGE, &states[page - self.first_page]))
    }

    /// The part of `bounds` in the pages of `range`, if the attempt may treat that as only read.
    #[inline]
    pub(super) fn open(
        &self,
        shadow: &Shadow,
        range: &Range<Address>,
        bounds: &Range<Address>,
        attempt: &Attempt,
    ) -> Option<Range<Address>> {
        let within = |range: Range<Address>| range.start.max(bounds.start)..range.end.min(bounds.end);
        let only_read = attempt.number << USE_BITS | ONLY_READ;
        let is_open = |(page, state): (Range<Address>, &AtomicU32)| {
            let old = state.load(Ordering::Relaxed);
            old == only_read
                || old < only_read
                    && shadow.is_written(within(page))
                    && state.fetch_max(only_read, Ordering::Relaxed) <= only_read
        };
        self.pages(range)
            .all(is_open)
            .then(|| within(range.start / PAGE * PAGE..range.end.next_multiple_of(PAGE)))
    }

    /// Records a run within `bounds`, the allocation's.
    #[inline(always)]
    pub(super) fn tag(
        &self,
        shadow: &Shadow,
        run: &Run,
        bounds: &Range<Address>,
        attempt: &Attempt,
    ) -> Result<(), Doubt> {
        let (writes, only_read) = (run.flags & WRITES != 0, attempt.number << USE_BITS | ONLY_READ);
        let wanted = only_read | if writes { SAVED } else { TAGGED };
        for (page, state) in self.pages(&run.range) {
            loop {
                let old = state.load(Ordering::Acquire);
                let next = only_read | if writes { SAVING } else { TAGGED };
                if old == only_read && writes {
                    return Err(Doubt::WindowAt(page.start.max(bounds.start)));
                } else if old >= wanted || old == only_read {
                    break;
                } else if old == next
                    || state.compare_exchange(old, next, Ordering::Relaxed, Ordering::Relaxed).is_err()
                {
                    std::hint::spin_loop();
                } else if writes {
                    self.save(shadow, page.start.max(bounds.start)..page.end.min(bounds.end));
                    state.store(wanted, Ordering::Release);
                }
            }
        }
        // SAFETY: the tags lie in the mapping. Workers update them without a lock, as they do histories: two that
        // meet at one word at the same instant may miss each other, and any bits are a valid tag.
        let tags = unsafe { slice::from_raw_parts_mut(self.tag_of(run.range.start), run.words().len()) };
        run.record(tags, Era::new(attempt.first_owner, attempt.barrier_bits), shadow)
            .then_some(())
            .ok_or(Doubt::Unclean)
    }

    #[inline(never)]
    fn save(&self, shadow: &Shadow, part: Range<Address>) {
        let marks = shadow.written(part.clone()).unwrap_or_default();
        // SAFETY: the part lies in the allocation and its copy in the mapping. No worker writes either until this is done.
        unsafe {
            self.saved_byte(part.start).copy_from_nonoverlapping(part.start as *const u8, part.len());
            self.saved_marks(part.start).copy_from_nonoverlapping(marks.as_ptr().cast(), marks.len());
        }
    }

    /// Puts back what the attempt has written in `range`. The host may have written other bytes meanwhile.
    pub(super) fn undo(&self, shadow: &Shadow, range: &Range<Address>, attempt: &Attempt) {
        let saved = attempt.number << USE_BITS | SAVED;
        for (page, _) in self.pages(range).filter(|(_, state)| state.load(Ordering::Relaxed) == saved) {
            let part = page.start.max(range.start)..page.end.min(range.end);
            for word in shadow.words(part) {
                // SAFETY: the word lies in the allocation and in a page that was saved, and no worker is running.
                unsafe {
                    for byte in lanes_in(
                        (changed_bytes(*self.tag_of(word.address), attempt.first_owner) & word.bytes).into(),
                    ) {
                        *((word.address + byte) as *mut u8) = *self.saved_byte(word.address + byte);
                    }
                    let marks: Option<&AtomicU8> =
                        shadow.written(word.address..word.address + 1).and_then(<[_]>::first);
                    marks
                        .into_iter()
                        .for_each(|marks| marks.store(*self.saved_marks(word.address), Ordering::Relaxed));
                }
            }
        }
    }
}
