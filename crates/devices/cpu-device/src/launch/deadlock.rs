//! Describes a block in which no thread can go on.

use std::collections::BTreeMap;
use std::ffi::CStr;

use rosehip_code_object::cpu_abi::Stop;

use super::warp::Warp;

/// Each place at which threads wait, with how many do and the first of them. Each warp has `size` lanes.
pub fn describe<'a>(warps: impl Iterator<Item = &'a Warp>, size: usize) -> String {
    let mut places: BTreeMap<(String, &str), (u32, usize)> = BTreeMap::new();
    for (index, waiting) in warps.enumerate().flat_map(|(at, warp)| warp.waiting().map(move |own| (at, own)))
    {
        let line = match waiting.source_line.is_null() {
            true => "an unknown line".into(),
            // SAFETY: the line is a C string in a unit, which the launch keeps loaded.
            false => unsafe { CStr::from_ptr(waiting.source_line) }.to_string_lossy().into_owned(),
        };
        let what = match waiting.kind {
            Stop::Barrier => "a barrier",
            Stop::Ballot => "a vote",
            Stop::WarpBarrier => "a warp barrier",
            _ => "a shuffle",
        };
        let (count, first) = places.entry((line, what)).or_insert((0, usize::MAX));
        *count += waiting.lanes.count_ones();
        *first = (index * size + waiting.lanes.trailing_zeros() as usize).min(*first);
    }
    let mut text = "deadlock: a warp function's mask names threads that wait elsewhere".to_owned();
    for ((line, what), (count, first)) in places {
        text += &match count {
            1 => format!("\n  {line}: thread {first} waits at {what}"),
            _ => format!("\n  {line}: {count} threads, from thread {first}, wait at {what}"),
        };
    }
    text
}
