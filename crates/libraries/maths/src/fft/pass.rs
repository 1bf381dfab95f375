//! Transforms every line along one axis of an array.

use std::ops::Range;

use super::Axis;
use crate::element::Number;
use crate::threads::{Threads, with_scratch};
use crate::view::View;

/// How many neighbouring lines are gathered together, so that each cache line is read once.
const GATHERED_BYTES: usize = 64;
/// Elements this far apart each cost a miss in the cache and the TLB, so more of their neighbours come along.
const FAR_BYTES: usize = 32 << 10;
const FAR_GATHERED_BYTES: usize = 512;
const FAR_TILE_BYTES: usize = 128 << 10;
/// The side of the squares that are transposed in registers.
const SQUARE: usize = 4;
const MOST_GATHERED_BYTES: usize = 2 << 20;

/// All of an array's memory as one column, and its axes.
pub type Array<'a> = (View<'a>, &'a [Axis]);

/// With no input, the output starts with it, and is long enough for either.
type Apply<'a, A, B> = dyn Fn(Option<&[A]>, &mut [B], &mut [B]) + Sync + 'a;

pub struct Line<'a, A, B> {
    pub scratch: usize,
    pub apply: Box<Apply<'a, A, B>>,
}

/// One side of a pass.
#[derive(Clone, Copy)]
struct Side<'a> {
    array: Array<'a>,
    length: usize,
    step: usize,
    /// From a line to its neighbour.
    gap: usize,
}

impl<'a> Side<'a> {
    fn elements<T: Number>(self, range: Range<usize>) -> &'a mut [T] {
        self.array.0.some_rows(range).stored(0)
    }

    /// Copies `lines` neighbours from `start` into `tile`, whose lines are `pitch` apart, or back if not `GATHER`.
    fn exchange<T: Number, const GATHER: bool>(
        self,
        start: usize,
        lines: usize,
        tile: &mut [T],
        pitch: usize,
    ) {
        let reach = (lines - 1) * self.gap + 1;
        let all = self.elements::<T>(start..start + (self.length - 1) * self.step + reach);
        let whole_lines = if self.gap == 1 { lines / SQUARE * SQUARE } else { 0 };
        let whole_length = self.length / SQUARE * SQUARE;
        for at in (0..whole_length).step_by(SQUARE) {
            for line in (0..whole_lines).step_by(SQUARE) {
                let (stored, held) = (&mut all[at * self.step + line..], &mut tile[line * pitch + at..]);
                match GATHER {
                    true => transpose_square(stored, self.step, held, pitch),
                    false => transpose_square(held, pitch, stored, self.step),
                }
            }
        }
        for at in if whole_lines == lines { whole_length } else { 0 }..self.length {
            for line in if at < whole_length { whole_lines } else { 0 }..lines {
                let (stored, held) =
                    (&mut all[at * self.step + line * self.gap], &mut tile[line * pitch + at]);
                if GATHER { *held = *stored } else { *stored = *held }
            }
        }
    }
}

#[inline(always)]
fn transpose_square<T: Number>(from: &[T], from_pitch: usize, to: &mut [T], to_pitch: usize) {
    let rows: [&[T]; SQUARE] = std::array::from_fn(|row| &from[row * from_pitch..][..SQUARE]);
    for column in 0..SQUARE {
        to[column * to_pitch..][..SQUARE].copy_from_slice(&rows.map(|row| row[column]));
    }
}

pub fn pass<A: Number, B: Number>(axis: usize, from: Array<'_>, to: Array<'_>, line: &Line<'_, A, B>) {
    let mut others: Vec<usize> = (0..to.1.len()).filter(|&other| other != axis).collect();
    others.sort_by_key(|&other| (to.1[other].0 == 1, to.1[other].1));
    let [from, to] = [from, to].map(|array| Side {
        array,
        length: array.1[axis].0,
        step: array.1[axis].1,
        gap: array.1[others[0]].1,
    });
    let (neighbours, count) =
        (to.array.1[others[0]].0, others.iter().map(|&other| to.array.1[other].0).product::<usize>());
    let start = |side: Side<'_>, line: usize| {
        let digit = |(start, rest): (usize, usize), &other: &usize| {
            let (length, step) = side.array.1[other];
            (start + rest % length * step, rest / length)
        };
        others.iter().fold((0, line), digit).0
    };
    let in_place = from.array.0.parts().0 == to.array.0.parts().0;
    let room = to.length.max((from.length * size_of::<A>()).div_ceil(size_of::<B>()));
    let is_direct = from.step == 1 && to.step == 1 && !(in_place && room > to.length);
    let far_bytes = if to.step * size_of::<B>() < FAR_BYTES { 0 } else { FAR_TILE_BYTES / room };
    let bytes = far_bytes.clamp(GATHERED_BYTES, FAR_GATHERED_BYTES);
    let width = (bytes / size_of::<B>()).min(MOST_GATHERED_BYTES / (room * size_of::<B>())).max(1);
    let width = if from.step == 1 && to.step == 1 { 1 } else { width };
    // Lines that are a power of two apart would share one set of the cache.
    let pitch = room.next_multiple_of(8) + 8;

    let directly = |first: usize, lines: usize, scratch: &mut [B]| {
        let (from_start, to_start) = (start(from, first), start(to, first));
        for (from_at, to_at) in
            (0..lines).map(|next| (from_start + next * from.gap, to_start + next * to.gap))
        {
            let input = (!in_place).then(|| &*from.elements(from_at..from_at + from.length));
            (line.apply)(input, to.elements(to_at..to_at + to.length), scratch);
        }
    };
    let gathered = |first: usize, lines: usize, scratch: &mut [B], tile: &mut [B]| {
        let from_pitch = pitch * size_of::<B>() / size_of::<A>();
        from.exchange::<A, true>(start(from, first), lines, bytemuck::cast_slice_mut(tile), from_pitch);
        tile.chunks_mut(pitch).take(lines).for_each(|held| (line.apply)(None, &mut held[..room], scratch));
        to.exchange::<B, false>(start(to, first), lines, tile, pitch);
    };
    let threads = Threads::all().worth(count * room * size_of::<B>() / 4);
    threads.ranges(count, count.div_ceil(4 * threads.0).max(4 * width), &|mut rest| {
        with_scratch(line.scratch, |scratch: &mut [B]| {
            with_scratch(if is_direct { 0 } else { width * pitch }, |tile: &mut [B]| {
                while !rest.is_empty() {
                    let in_row = rest.len().min(neighbours - rest.start % neighbours);
                    let lines = if is_direct { in_row } else { in_row.min(width) };
                    if is_direct {
                        directly(rest.start, lines, scratch)
                    } else {
                        gathered(rest.start, lines, scratch, tile)
                    }
                    rest.start += lines;
                }
            });
        });
    });
}
