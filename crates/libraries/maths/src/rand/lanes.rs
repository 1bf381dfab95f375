//! Deals a generator's subsequences into the output as the vendors do: each is a lane, and the lanes take turns.

use std::sync::{Arc, Mutex};

use bytemuck::Pod;

use super::engines::Engine;
use super::poisson::Table;
use crate::element::Kind;
use crate::objects::lock;
use crate::threads::Threads;
use crate::view::View;

/// Lanes are made, and given to threads, this many at a time.
const CHUNK: usize = 512;

pub enum Distribution {
    Bits,
    Uniform,
    Normal { mean: f64, deviation: f64, is_log: bool },
    Poisson(Arc<Table>),
}

pub trait Sequence: Send {
    /// The output's kind gives only its width.
    fn fill(&mut self, distribution: &Distribution, output: View<'_>);
}

struct Lanes<E> {
    count: usize,
    is_cuda: bool,
    /// How many outputs a lane gives in a turn, unless they come in pairs.
    group: usize,
    chunks: Vec<Mutex<Vec<E>>>,
    next_to_make: E,
    /// The offset has given so many lanes a turn more than the others.
    ahead: usize,
    turn: usize,
    /// How many outputs of that lane's group are already out.
    taken: usize,
}

pub fn start<E: Engine>(mut first: E, count: usize, offset: u64, is_cuda: bool) -> Box<dyn Sequence> {
    let group = if E::IS_GROUPED && is_cuda { 4 } else { 1 };
    let round = (count * group) as u64;
    first.skip(offset / round * group as u64);
    let (ahead, taken) = ((offset % round) as usize / group, offset as usize % group);
    Box::new(Lanes {
        count,
        is_cuda,
        group,
        chunks: Vec::new(),
        next_to_make: first,
        ahead,
        turn: ahead,
        taken,
    })
}

impl<E: Engine> Lanes<E> {
    fn make_up_to(&mut self, end: usize) {
        for first in (self.chunks.len() * CHUNK..end.min(self.count)).step_by(CHUNK) {
            let make = |lane: usize| {
                let mut engine = self.next_to_make;
                self.next_to_make.next_subsequence();
                (0..if lane < self.ahead { self.group } else { 0 }).for_each(|_| _ = engine.draw());
                engine
            };
            let chunk = (first..self.count.min(first + CHUNK)).map(make).collect();
            self.chunks.push(Mutex::new(chunk));
        }
    }

    #[inline(always)]
    fn deal<T: Pod, const N: usize>(&mut self, output: View<'_>, next: impl Fn(&mut E) -> [T; N] + Sync) {
        let (group, taken, count, first_lane) = (self.group.max(N), self.taken, self.count, self.turn);
        let (end, is_grouped) = (taken + output.rows, self.group > 1);
        let turns = end.div_ceil(group);
        self.make_up_to(first_lane + turns);
        let take_turn = |engine: &mut E, turn: usize, all: &mut [T]| {
            let (start, before, mut values) = (turn * group, *engine, [T::zeroed(); 4]);
            (0..group / N).for_each(|at| values[at * N..][..N].copy_from_slice(&next(engine)));
            (start.max(taken)..end.min(start + group)).for_each(|at| all[at - taken] = values[at - start]);
            // The next call makes a part-used group again.
            if is_grouped && start + group > end {
                *engine = before;
            }
        };
        let chunks = &self.chunks;
        Threads::all().worth(4 * output.rows).each(chunks.len(), &|chunk| {
            let (mut lanes, all) = (lock(&chunks[chunk]), output.raw().unwrap_or_default());
            for round in (0..first_lane + turns).step_by(count) {
                let start = round + chunk * CHUNK;
                for place in start.max(first_lane)..(start + lanes.len()).min(first_lane + turns) {
                    take_turn(&mut lanes[place - start], place - first_lane, all);
                }
            }
        });
        let done = if is_grouped { end / group } else { turns };
        (self.turn, self.taken) = ((first_lane + done) % count, if is_grouped { end % group } else { 0 });
    }
}

macro_rules! normal_pair {
    ($ty:ident, $radial:expr, $angular:expr, $mean:expr, $deviation:expr, $is_log:expr) => {{
        let radius = (-2.0 * $radial.ln()).sqrt();
        let pair: [$ty; 2] = ($angular * std::$ty::consts::TAU).sin_cos().into();
        let pair = pair.map(|part| part * radius * $deviation as $ty + $mean as $ty);
        if $is_log { pair.map($ty::exp) } else { pair }
    }};
}

impl<E: Engine> Sequence for Lanes<E> {
    fn fill(&mut self, distribution: &Distribution, output: View<'_>) {
        let cuda = self.is_cuda;
        match (distribution, output.kind == Kind::U64) {
            (Distribution::Bits, _) => self.deal(output, |engine| [engine.bits(cuda)]),
            (Distribution::Uniform, false) => self.deal(output, |engine| [engine.single(cuda)]),
            (Distribution::Uniform, true) => self.deal(output, |engine| [engine.double(cuda)]),
            (&Distribution::Normal { mean, deviation, is_log }, false) => {
                self.deal(output, |engine| {
                    normal_pair!(f32, engine.single(cuda), engine.single(cuda), mean, deviation, is_log)
                });
            }
            (&Distribution::Normal { mean, deviation, is_log }, true) => self.deal(output, |engine| {
                normal_pair!(
                    f64,
                    engine.double_for_normal(cuda),
                    engine.double_for_normal(cuda),
                    mean,
                    deviation,
                    is_log
                )
            }),
            (Distribution::Poisson(table), _) => self.deal(output, |engine| [table.pick(engine.bits(cuda))]),
        }
    }
}
