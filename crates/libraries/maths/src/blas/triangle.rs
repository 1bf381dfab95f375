//! Multiplies by a triangular matrix, or solves with one, in place. Halving it leaves most of the work to `gemm`.

use super::product::multiply_here;
use crate::element::Number;
use crate::threads::{Threads, vectorised};
use crate::view::View;

const LEAF: usize = 16;
const PANEL: usize = 32;

#[derive(Clone, Copy)]
pub struct Triangle<'a> {
    pub elements: View<'a>,
    pub is_lower: bool,
    pub is_unit: bool,
}

impl Triangle<'_> {
    pub fn t(self) -> Self {
        Self { elements: self.elements.t(), is_lower: !self.is_lower, ..self }
    }

    /// `b = A⁻¹ b` if it `solves`, and else `b = A b`.
    pub fn apply<T: Number>(self, threads: Threads, solves: bool, b: View<'_>) {
        threads.ranges(b.cols, 1024, &|cols| self.halve::<T>(solves, b.some_cols(cols)));
    }

    fn halve<T: Number>(self, solves: bool, b: View<'_>) {
        let n = b.rows;
        if n <= LEAF {
            let panel = |col: usize| b.some_cols(col..b.cols.min(col + PANEL));
            return (0..b.cols).step_by(PANEL).for_each(|col| self.substitute::<T>(solves, panel(col)));
        }
        let middle = (n / 2).next_multiple_of(LEAF);
        // The rows that depend on no others come first.
        let (free, bound) = if self.is_lower { (0..middle, middle..n) } else { (middle..n, 0..middle) };
        let corner = self.elements.block(bound.clone(), free.clone());
        let [(first, free), (second, bound)] = [free, bound].map(|rows| {
            (Self { elements: self.elements.block(rows.clone(), rows.clone()), ..self }, b.some_rows(rows))
        });
        if solves {
            first.halve::<T>(solves, free);
            multiply_here(-T::one(), corner, free, T::one(), bound);
            second.halve::<T>(solves, bound);
        } else {
            second.halve::<T>(solves, bound);
            multiply_here(T::one(), corner, free, T::one(), bound);
            first.halve::<T>(solves, free);
        }
    }

    fn substitute<T: Number>(self, solves: bool, b: View<'_>) {
        let (n, mut panel) = (b.rows, [[T::zero(); PANEL]; LEAF]);
        (0..n).for_each(|row| b.t().column(row).load(&mut panel[row][..b.cols]));
        vectorised(
            #[inline(always)]
            || {
                for row in (0..n).map(|step| if self.is_lower == solves { step } else { n - 1 - step }) {
                    let diagonal = if self.is_unit { T::one() } else { self.elements.get(row, row) };
                    let mut sums = panel[row];
                    if !solves {
                        sums.iter_mut().for_each(|sum| *sum *= diagonal);
                    }
                    for other in if self.is_lower { 0..row } else { row + 1..n } {
                        let factor: T = self.elements.get(row, other);
                        let factor = if solves { -factor } else { factor };
                        sums.iter_mut()
                            .zip(&panel[other])
                            .for_each(|(sum, &element)| *sum += factor * element);
                    }
                    if solves && !self.is_unit {
                        sums.iter_mut().for_each(|sum| *sum /= diagonal);
                    }
                    panel[row] = sums;
                }
            },
        );
        (0..n).for_each(|row| b.t().column(row).store(&panel[row][..b.cols]));
    }
}
