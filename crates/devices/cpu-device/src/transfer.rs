//! The commands that only touch memory: copies, fills, and writing or awaiting a word.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use rosehip_device::{Address, Command, Comparison, Copy, Extent, Fill, Strided};

use crate::fault::Fault;
use crate::mapping::HUGE_PAGE;
use crate::pool::{self, Busy};
use crate::ranges::Ranges;

/// Less than this is not worth another thread's while.
const BYTES_PER_THREAD: usize = 256 << 10;
/// So many threads are enough to keep the memory busy.
const PAGES_WORTH_KEEPING_WHOLE: usize = 32;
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
    for_each_piece(to, extent, !overlaps, &|rows, bytes| {
        let [first_to, first_from] =
            [to, from].map(|memory| row_start(memory, extent, rows.start) + bytes.start);
        with_length(bytes.len(), rows.len(), |row, length| {
            let (to, from) = (first_to + row * to.row_pitch, first_from + row * from.row_pitch);
            // SAFETY: the piece lies inside both boxes, for which the caller vouches.
            unsafe { std::ptr::copy(from as *const u8, to as *mut u8, length) };
        });
    });
}

/// Calls `each` with every row's number. A short length is a constant there, so that no row costs a call.
#[inline(always)]
fn with_length(length: usize, rows: usize, each: impl Fn(usize, usize)) {
    macro_rules! by_length {
        ($($short:literal)*) => {
            match length {
                $($short => (0..rows).for_each(|row| each(row, $short)),)*
                _ => (0..rows).for_each(|row| each(row, length)),
            }
        };
    }
    by_length!(1 2 3 4 8 12 16 24 32)
}

unsafe fn fill(&Fill { to, extent, value, element_bytes }: &Fill) {
    let pattern = match element_bytes {
        1 => (value & 0xff) * 0x0101_0101,
        2 => (value & 0xffff) * 0x0001_0001,
        _ => value,
    };
    let pattern = pattern.to_ne_bytes();
    for_each_piece(to, extent, true, &|rows, bytes| {
        let first = row_start(to, extent, rows.start) + bytes.start;
        with_length(
            bytes.len(),
            rows.len(),
            #[inline(always)]
            move |row, length| {
                // SAFETY: the piece lies inside the box, for which the caller vouches.
                let piece = unsafe {
                    std::slice::from_raw_parts_mut((first + row * to.row_pitch) as *mut u8, length)
                };
                if pattern == [pattern[0]; 4] {
                    return piece.fill(pattern[0]);
                }
                // Pieces start at whole elements, since their granule is a multiple of every element's size.
                let (words, rest) = piece.as_chunks_mut::<4>();
                words.fill(pattern);
                rest.copy_from_slice(&pattern[..rest.len()]);
            },
        );
    });
}

fn row_start(memory: Strided, extent: Extent, row: usize) -> Address {
    memory.address + row / extent.rows * memory.slice_pitch + row % extent.rows * memory.row_pitch
}

fn span(memory: Strided, extent: Extent) -> Range<Address> {
    memory.address..row_start(memory, extent, extent.rows * extent.slices - 1) + extent.row_bytes
}

/// Covers the box with pieces, each some rows of one slice and the same bytes of each.
fn for_each_piece(
    to: Strided,
    extent: Extent,
    parallel: bool,
    piece: &(dyn Fn(Range<usize>, Range<usize>) + Sync),
) {
    let total = extent.row_bytes * extent.rows * extent.slices;
    let threads = if parallel { (total / BYTES_PER_THREAD).clamp(1, pool::cores()) } else { 1 };
    // Threads that touch a new huge page together each clear one, and all but one are thrown away.
    let by_pages = threads > 1 && total / HUGE_PAGE >= PAGES_WORTH_KEEPING_WHOLE.min(4 * threads);
    let (granule, skew) =
        if by_pages { (HUGE_PAGE, to.address % HUGE_PAGE / 4 * 4) } else { (BYTES_PER_THREAD, 0) };
    let ranges = Ranges::shrinking((skew + total) as u64, granule as u64, threads);
    pool::share(threads, &|| {
        while let Some(range) = ranges.claim() {
            let (mut start, end) = ((range.start as usize).saturating_sub(skew), range.end as usize - skew);
            while start < end {
                let (row, first) = (start / extent.row_bytes, start % extent.row_bytes);
                let bytes = first..extent.row_bytes.min(first + end - start);
                let whole_rows = ((end - start) / extent.row_bytes).min(extent.rows - row % extent.rows);
                let rows = if bytes.len() == extent.row_bytes { whole_rows } else { 1 };
                start += rows * bytes.len();
                piece(row..row + rows, bytes);
            }
        }
    });
}
