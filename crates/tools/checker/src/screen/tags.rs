//! A tag for each word: who has touched it since some point, and which bytes, how.
//!
//! | Bits | Content |
//! |---|---|
//! | 0 to 3, 4 to 7 | The bytes that were read, and written |
//! | 8, 9 | It was accessed atomically; it was accessed by another owner too |
//! | 10, 11 | The bytes that each thread has: 1, 2 or all |
//! | 12 to 14 | In global memory: its block read it before a barrier, or changed it then; another block has accessed it |
//! | The rest | The thread that has its first byte. Those that have the others follow it. |
//!
//! In global memory a thread's number counts its block, its block's barriers, and then the thread.

use std::ops::{Add, BitAnd, BitOr, BitXor, Range};
use std::sync::atomic::Ordering;

use rosehip_code_object::cpu_abi::check::site_flags;
use rosehip_device::Address;

use crate::memory::{ALL_BYTES, Shadow, WORD};

const WRITTEN_SHIFT: u32 = 4;
const PLAIN: u64 = 0xff;
const ATOMIC: u64 = 1 << 8;
const MIXED: u64 = 1 << 9;
const SIZE_SHIFT: u32 = 10;
const PAST: u64 = 1 << 12;
const PAST_CHANGE: u64 = 1 << 13;
const FOREIGN: u64 = 1 << 14;
/// Enough for the lanes of any block's gangs.
pub const THREAD_BITS: u32 = 12;
/// A word's owner may be this far before its thread.
pub const SLACK: u64 = WORD as u64;

const THREADS_PER_WORD: [u32; 65] = {
    let (mut paces, mut bytes) = ([0; 65], 1);
    while bytes < paces.len() {
        paces[bytes] = (WORD << 16).div_ceil(bytes) as u32;
        bytes += 1;
    }
    paces
};

pub trait Tag:
    Copy
    + Eq
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Into<u64>
{
    const OWNER_SHIFT: u32;
    fn of(bits: u64) -> Self;
    /// All ones if it is less than `other`, and otherwise zero. Neither has its highest bit set.
    fn below(self, other: Self) -> Self;
}

macro_rules! tags {
    ($($unsigned:ty: $signed:ty, $shift:literal);*) => {$(
        impl Tag for $unsigned {
            const OWNER_SHIFT: u32 = $shift;

            #[inline(always)]
            fn of(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn below(self, other: Self) -> Self {
                (self.wrapping_sub(other) as $signed >> (Self::BITS - 1)) as Self
            }
        }
    )*};
}
tags!(u32: i32, 12; u64: i64, 15);

/// How many owners fit in a tag.
pub const fn owners<T: Tag>() -> u64 {
    1 << (8 * size_of::<T>() as u32 - 1 - T::OWNER_SHIFT)
}

/// Threads with consecutive numbers, each of which accesses the `bytes` after the last one's.
pub struct Run {
    pub range: Range<Address>,
    pub bytes: usize,
    pub first_thread: u64,
    pub flags: u32,
}

impl Run {
    #[inline(always)]
    pub fn words(&self) -> Range<usize> {
        self.range.start / WORD..self.range.end.div_ceil(WORD)
    }

    /// Whether the threads' accesses can be taken together.
    #[inline(always)]
    pub fn suits(address: Address, bytes: usize) -> bool {
        (bytes <= 2 || bytes.is_multiple_of(WORD)) && bytes <= 64 && address & (bytes.min(WORD) - 1) == 0
    }

    /// What an access to these bytes adds to a tag, and what it clashes with in another owner's.
    #[inline(always)]
    fn marks(&self, bytes: u8) -> (u64, u64) {
        let (read, written) = (u64::from(bytes), u64::from(bytes) << WRITTEN_SHIFT);
        match self.flags {
            flags if flags & site_flags::ATOMIC != 0 => (ATOMIC, PLAIN),
            flags if flags & site_flags::WRITES != 0 => (written, read | written | ATOMIC),
            _ => (read, written | ATOMIC),
        }
    }

    /// Adds itself to the tags of its words.
    /// Returns whether it clashes with none, and reads only what has been written.
    #[inline(always)]
    pub fn record<T: Tag>(&self, tags: &mut [T], era: Era<T>, shadow: &Shadow) -> bool {
        let reads = self.flags & site_flags::READS != 0;
        if let [tag] = tags
            && self.bytes == WORD
        {
            // Scattered lanes come here one by one.
            let owner = T::of(self.first_thread << T::OWNER_SHIFT | 2 << SIZE_SHIFT);
            let marks = shadow.written(self.range.clone()).and_then(<[_]>::first);
            if !reads && let Some(marks) = marks {
                marks.store(ALL_BYTES, Ordering::Relaxed);
            }
            return touch(tag, owner, self.marks(ALL_BYTES), era) == T::of(0)
                && marks.is_none_or(|marks| marks.load(Ordering::Relaxed) == ALL_BYTES);
        }
        if !reads {
            shadow.mark_written(self.range.clone());
        }
        self.tag(tags, era) && (!reads || shadow.is_written(self.range.clone()))
    }

    #[inline(always)]
    fn tag<T: Tag>(&self, tags: &mut [T], era: Era<T>) -> bool {
        let Range { start, end } = self.range.clone();
        let suits = Self::suits(start, self.bytes);
        let size = if suits { self.bytes.next_power_of_two().ilog2() } else { usize::BITS - 1 };
        // Threads to a word, in 16 bits of fraction. No run is so long that rounding up shows.
        let pace = if suits { THREADS_PER_WORD[self.bytes] } else { 0 };
        let first = self.first_thread - ((start % WORD) >> size) as u64;
        let first = T::of(first << T::OWNER_SHIFT | u64::from(size.min(2)) << SIZE_SHIFT);
        let owner = |word: usize| first + T::of(u64::from((word as u32 * pace) >> 16) << T::OWNER_SHIFT);
        let mut clashes = T::of(0);
        if (start | end) % WORD == 0 && size <= 2 {
            let (marks, step) = (self.marks(ALL_BYTES), T::of((WORD as u64 >> size) << T::OWNER_SHIFT));
            let mut owner = first;
            for tag in tags {
                clashes = clashes | touch(tag, owner, marks, era);
                owner = owner + step;
            }
        } else if (start | end) % WORD == 0 {
            let marks = self.marks(ALL_BYTES);
            for (word, tag) in tags.iter_mut().enumerate() {
                clashes = clashes | touch(tag, owner(word), marks, era);
            }
        } else {
            let last = tags.len() - 1;
            for (word, tag) in tags.iter_mut().enumerate() {
                let before = if word == 0 { start % WORD } else { 0 };
                let after = if word == last { end.wrapping_neg() % WORD } else { 0 };
                let bytes = ALL_BYTES << before & ALL_BYTES >> after;
                clashes = clashes | touch(tag, owner(word), self.marks(bytes), era);
            }
        }
        clashes == T::of(0)
    }
}

/// Which tags count, and how their owners are numbered.
#[derive(Clone, Copy)]
pub struct Era<T> {
    /// Lower tags are from before it.
    oldest: T,
    /// The bits that number a block, if those below them count its barriers.
    block: Option<T>,
}

impl<T: Tag> Era<T> {
    #[inline(always)]
    pub fn new(first_owner: u64, barrier_bits: u32) -> Self {
        let block =
            (barrier_bits > 0).then(|| T::of(u64::MAX << (T::OWNER_SHIFT + THREAD_BITS + barrier_bits)));
        Self { oldest: T::of(first_owner << T::OWNER_SHIFT), block }
    }
}

/// Returns zero unless the access clashes. It has no branches on a tag, so that its loops are vectorised.
#[inline(always)]
fn touch<T: Tag>(tag: &mut T, owner: T, (adds, clashes_with): (u64, u64), era: Era<T>) -> T {
    let has = |tag: T, bits: T| T::of(0).below(tag & bits);
    let choose = |mask: T, then: T, otherwise: T| otherwise ^ ((otherwise ^ then) & mask);
    let (mut old, mut clash) = (choose(tag.below(era.oldest), owner, *tag), T::of(0));
    if let Some(block) = era.block {
        let (all, phase) = (T::of(u64::MAX), T::of(u64::MAX << (T::OWNER_SHIFT + THREAD_BITS)));
        let is_foreign = has(old ^ owner, block);
        let is_past = (old & phase).below(owner & phase) & ((is_foreign | has(old, T::of(FOREIGN))) ^ all);
        let changed = has(old, T::of(ATOMIC | PAST_CHANGE | u64::from(ALL_BYTES) << WRITTEN_SHIFT));
        old = choose(is_past, owner | T::of(PAST) | (changed & T::of(PAST_CHANGE)), old)
            | (is_foreign & T::of(FOREIGN));
        let only_reads = clashes_with & u64::from(ALL_BYTES) == 0;
        clash = is_foreign & old & T::of(if only_reads { PAST_CHANGE } else { PAST });
    }
    let history = if era.block.is_some() { PAST | PAST_CHANGE | FOREIGN } else { 0 };
    let is_other = has(old ^ owner, T::of(!(PLAIN | ATOMIC | history)));
    *tag = old | T::of(adds) | (is_other & T::of(MIXED));
    clash | (is_other & old & T::of(clashes_with))
}

/// The bytes that may have been changed since `first_owner`.
pub fn changed_bytes(tag: u64, first_owner: u64) -> u8 {
    match tag {
        _ if tag >> u64::OWNER_SHIFT < first_owner => 0,
        _ if tag & (ATOMIC | PAST_CHANGE) != 0 => ALL_BYTES,
        _ => (tag >> WRITTEN_SHIFT) as u8 & ALL_BYTES,
    }
}
