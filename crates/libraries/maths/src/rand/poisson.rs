//! Poisson draws, by looking a uniform one up in the cumulative distribution.

use super::engines::TWO_TO_MINUS_32;
use crate::failure::{Result, ensure};

pub struct Table {
    /// Smaller counts are too rare to be drawn.
    pub first: u32,
    pub cumulative: Vec<f64>,
}

impl Table {
    pub fn new(lambda: f64) -> Result<Self> {
        ensure!(lambda > 0.0 && lambda <= 4e9, "lambda is {lambda}, but must be positive and at most 4e9");
        let reach = 8.0 * lambda.sqrt() + 16.0;
        let (first, last) = ((lambda - reach) as u32, (lambda + reach) as u32);
        let weights = (first..=last).scan((1.0, 0.0), |(weight, sum), count| {
            (*sum, *weight) = (*sum + *weight, *weight * lambda / f64::from(count + 1));
            Some(*sum)
        });
        let sums: Vec<f64> = weights.collect();
        Ok(Self { first, cumulative: sums.iter().map(|sum| sum / sums[sums.len() - 1]).collect() })
    }

    pub fn pick(&self, bits: u32) -> u32 {
        let uniform = (f64::from(bits) + 0.5) * TWO_TO_MINUS_32;
        self.first + self.cumulative.partition_point(|&sum| sum < uniform) as u32
    }
}
