//! Sobol's points, with Joe and Kuo's direction numbers.

use std::f64::consts::{SQRT_2, TAU};
use std::sync::LazyLock;

use bytemuck::Pod;
use sobol::Sobol;
use sobol::params::JoeKuoD6;

use super::engines::{TWO_TO_MINUS_32, TWO_TO_MINUS_53, single_of};
use super::lanes::{Distribution, Sequence};
use crate::element::Kind;
use crate::threads::Threads;
use crate::view::View;

pub const DIMENSIONS: usize = 20_000;

pub static WIDE: LazyLock<Vec<u64>> =
    LazyLock::new(|| Sobol::<u64>::init_direction_vals(DIMENSIONS, 64, &JoeKuoD6::extended()).concat());
pub static NARROW: LazyLock<Vec<u32>> = LazyLock::new(|| {
    WIDE.chunks(64).flat_map(|vectors| &vectors[..32]).map(|vector| (vector >> 32) as u32).collect()
});

pub struct Points {
    pub dimensions: usize,
    pub next: u64,
    pub is_wide: bool,
    pub is_cuda: bool,
}

unsafe extern "C" {
    safe fn erfc(x: f64) -> f64;
}

/// The point beyond which a standard normal has probability `tail`, up to a half.
fn quantile(tail: f64) -> f64 {
    let t = (-2.0 * tail.ln()).sqrt();
    // Abramowitz and Stegun's 26.2.23, then Halley's method.
    let guess = t
        - (2.515517 + t * (0.802853 + t * 0.010328)) / (1.0 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
    (0..2).fold(guess, |x, _| {
        let step = (erfc(x / SQRT_2) / 2.0 - tail) * TAU.sqrt() * (x * x / 2.0).exp();
        x + step / (1.0 - x * step / 2.0)
    })
}

impl Points {
    /// Each dimension's points lie together. `convert` is given a point's bits at the top of a word.
    fn deal<T: Pod>(&mut self, output: View<'_>, convert: impl Fn(u64) -> T + Sync) {
        let (points, first) = (output.rows / self.dimensions, self.next);
        let kept = if self.is_wide { u64::MAX } else { u32::MAX.into() };
        Threads::all().worth(4 * output.rows).each(self.dimensions, &|dimension| {
            let (vectors, gray) =
                (&WIDE[64 * dimension..][..64], |index: u64| (index & kept) ^ (index & kept) >> 1);
            let mut point =
                (0..64).filter(|bit| gray(first) >> bit & 1 == 1).fold(0, |point, bit| point ^ vectors[bit]);
            let outputs =
                output.some_rows(dimension * points..(dimension + 1) * points).raw().unwrap_or_default();
            for (index, output) in (0..).map(|step| first.wrapping_add(step)).zip(outputs) {
                *output = convert(point);
                point ^= vectors[(gray(index) ^ gray(index.wrapping_add(1))).trailing_zeros() as usize];
            }
        });
        self.next = first.wrapping_add(points as u64);
    }
}

impl Sequence for Points {
    fn fill(&mut self, distribution: &Distribution, output: View<'_>) {
        let (is_wide, is_cuda, is_double) = (self.is_wide, self.is_cuda, output.kind == Kind::U64);
        let top = |point: u64| (point >> 32) as u32;
        let normal = |point: u64, mean: f64, deviation: f64, is_log: bool| {
            let (shift, unit) =
                if is_wide && is_double { (11, TWO_TO_MINUS_53) } else { (32, TWO_TO_MINUS_32) };
            let is_upper = point >> shift > 1 << (63 - shift);
            let size = quantile(((if is_upper { !point } else { point } >> shift) as f64 + 0.5) * unit);
            let value = mean + deviation * if is_upper { size } else { -size };
            if is_log { value.exp() } else { value }
        };
        match (distribution, is_double) {
            (Distribution::Bits, false) => self.deal(output, top),
            (Distribution::Bits, true) => self.deal(output, |point| point),
            (Distribution::Uniform, false) => self.deal(output, |point| single_of(top(point), is_cuda)),
            (Distribution::Uniform, true) => self.deal(output, |point| match is_wide {
                true => {
                    (point >> 11) as f64 * TWO_TO_MINUS_53 + TWO_TO_MINUS_53 / if is_cuda { 2.0 } else { 1.0 }
                }
                false => (f64::from(top(point)) + 1.0) * TWO_TO_MINUS_32,
            }),
            (&Distribution::Normal { mean, deviation, is_log }, false) => {
                self.deal(output, |point| normal(point, mean, deviation, is_log) as f32)
            }
            (&Distribution::Normal { mean, deviation, is_log }, true) => {
                self.deal(output, |point| normal(point, mean, deviation, is_log))
            }
            (Distribution::Poisson(table), _) => self.deal(output, |point| table.pick(top(point))),
        }
    }
}
