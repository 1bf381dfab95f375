//! The commands that only touch memory: copies, fills, and writing or awaiting a word.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use rosehip_device::{Address, Command, Comparison, Copy, Extent, Fill, Strided};

use crate::fault::Fault;
use crate::pool::{self, Busy};
use crate::ranges::Ranges;

/// Less than this is not worth another thread's while.
const BYTES_PER_THREAD: usize = 256 << 10;
/// Nothing announces a change to a word, so it is polled, ever less often.
const POLL_INTERVALS: Range<Duration> = Duration::from_micros(5)..Duration::from_millis(1);

/// # Safety
/// Every address in `command` is valid.
pub unsafe fn run(command: &Command, fault: &Fault, busy: &Busy) {
    // SAFETY: the caller vouches for the addresses.
    unsafe {
        match *command {
            Command::Copy(ref job) => copy(job),
            Command::Fill(ref job) => fill(job),
            Command::WriteValue { address, bytes, value } => store_word(address, bytes, value),
            Command::WaitValue { address, bytes, value, mask, comparison } => busy.idle_during(|| {
                let mut interval = POLL_INTERVALS.start;
                let mask = mask & (u64::MAX >> (64 - 8 * u32::from(bytes)));
                while !holds(load_word(address, bytes), value, mask, comparison) && !fault.is_raised() {
                    std::thread::sleep(interval);
                    interval = POLL_INTERVALS.end.min(interval + interval / 4);
                }
            }),
            Command::Native(ref job) => crate::native::run(&**job, fault),
            Command::Launch(_) | Command::Host(_) => unreachable!("the queue runs these itself"),
        }
    }
}

fn holds(word: u64, value: u64, mask: u64, comparison: Comparison) -> bool {
    let word = word & mask;
    match comparison {
        Comparison::AtLeast => word >= value,
        Comparison::Equal => word == value,
        Comparison::And => word & value != 0,
        Comparison::Nor => !(word | value) & mask != 0,
    }
}

unsafe fn store_word(address: Address, bytes: u8, value: u64) {
    // SAFETY: the caller vouches for the word.
    unsafe {
        match bytes {
            4 => AtomicU32::from_ptr(address as *mut u32).store(value as u32, Ordering::Release),
            _ => AtomicU64::from_ptr(address as *mut u64).store(value, Ordering::Release),
        }
    }
}

unsafe fn load_word(address: Address, bytes: u8) -> u64 {
    // SAFETY: the caller vouches for the word.
    unsafe {
        match bytes {
            4 => AtomicU32::from_ptr(address as *mut u32).load(Ordering::Acquire).into(),
            _ => AtomicU64::from_ptr(address as *mut u64).load(Ordering::Acquire),
        }
    }
}

unsafe fn copy(&Copy { to, from, extent }: &Copy) {
    let (target, source) = (span(to, extent), span(from, extent));
    let overlaps = target.start < source.end && source.start < target.end;
    for_each_piece(extent, !overlaps, &|row, bytes| {
        let (to, from) = (row_start(to, extent, row), row_start(from, extent, row));
        // SAFETY: the piece lies inside both boxes, for which the caller vouches.
        unsafe {
            std::ptr::copy((from + bytes.start) as *const u8, (to + bytes.start) as *mut u8, bytes.len())
        };
    });
}

unsafe fn fill(&Fill { to, extent, value, element_bytes }: &Fill) {
    let pattern = match element_bytes {
        1 => (value & 0xff) * 0x0101_0101,
        2 => (value & 0xffff) * 0x0001_0001,
        _ => value,
    };
    let pattern = pattern.to_ne_bytes();
    for_each_piece(extent, true, &|row, bytes| {
        let start = row_start(to, extent, row) + bytes.start;
        // SAFETY: the piece lies inside the box, for which the caller vouches.
        let piece = unsafe { std::slice::from_raw_parts_mut(start as *mut u8, bytes.len()) };
        if pattern == [pattern[0]; 4] {
            return piece.fill(pattern[0]);
        }
        // Pieces start at whole elements, since their granule is a multiple of every element's size.
        let (words, rest) = piece.as_chunks_mut::<4>();
        words.fill(pattern);
        rest.copy_from_slice(&pattern[..rest.len()]);
    });
}

fn row_start(memory: Strided, extent: Extent, row: usize) -> Address {
    memory.address + row / extent.rows * memory.slice_pitch + row % extent.rows * memory.row_pitch
}

fn span(memory: Strided, extent: Extent) -> Range<Address> {
    memory.address..row_start(memory, extent, extent.rows * extent.slices - 1) + extent.row_bytes
}

/// Covers the box with pieces, each a row's number and some of its bytes.
fn for_each_piece(extent: Extent, parallel: bool, piece: &(dyn Fn(usize, Range<usize>) + Sync)) {
    let total = extent.row_bytes * extent.rows * extent.slices;
    let threads = if parallel { (total / BYTES_PER_THREAD).clamp(1, pool::cores()) } else { 1 };
    let ranges = Ranges::shrinking(total as u64, BYTES_PER_THREAD as u64, threads);
    pool::share(threads, &|| {
        while let Some(range) = ranges.claim() {
            let (start, end) = (range.start as usize, range.end as usize);
            for row in start / extent.row_bytes..end.div_ceil(extent.row_bytes) {
                let before = row * extent.row_bytes;
                piece(row, start.saturating_sub(before)..extent.row_bytes.min(end - before));
            }
        }
    });
}
