//! Level 2. Full, banded and packed matrices all keep each column's elements together, so one loop serves them all.

use std::ops::Range;

use super::kernels::{axpy, dot};
use super::{A, AP, Blas, X, Y};
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, ensure};
use crate::matrix::{Matrix, Usage, each_item, scaled_by};
use crate::view::View;

/// So many elements of the output stay in the nearest cache.
const PIECE: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Full,
    Banded,
    Packed,
}

/// Which elements a matrix has, by its diagonals below and above the main one.
#[derive(Clone, Copy)]
struct Band {
    rows: usize,
    cols: usize,
    below: usize,
    above: usize,
    storage: Storage,
}

impl Band {
    fn of(blas: &Blas<'_>) -> Result<(Self, Matrix)> {
        let (call, cols) = (blas.call, blas.call.size("n")?);
        let rows = if call.has("m") { call.size("m")? } else { cols };
        let is_banded = call.has("k") || call.has("kl");
        let width = if call.has("k") { call.size("k")? } else { rows.max(cols) };
        let (below, above) = match call.has("uplo") {
            true if blas.is_lower()? => (width, 0),
            true => (0, width),
            false if is_banded => (call.size("kl")?, call.size("ku")?),
            false => (width, width),
        };
        let (storage, matrix) = match call.has("AP") {
            true => (Storage::Packed, blas.operand(&AP, [cols * (cols + 1) / 2, 1], 0)?),
            false if is_banded => (Storage::Banded, blas.matrix(&A, below + above + 1, cols)?),
            false => (Storage::Full, blas.matrix(&A, rows, cols)?),
        };
        Ok((Self { rows, cols, below, above, storage }, matrix))
    }

    fn is_whole(self) -> bool {
        self.storage == Storage::Full && self.below > 0 && self.above > 0
    }

    fn reading(self) -> Usage {
        if self.is_whole() { Usage::Read } else { Usage::ReadPart }
    }

    fn nanoseconds(self) -> usize {
        self.cols * self.rows.min(self.below + self.above + 1) / 4
    }

    /// The rows among `wanted` that a column has, and their elements.
    fn part<'a, T: Number>(
        self,
        a: View<'a>,
        col: usize,
        wanted: Range<usize>,
    ) -> (Range<usize>, &'a mut [T]) {
        let first = col.saturating_sub(self.above).max(wanted.start);
        let rows = first..wanted.end.min(col + self.below + 1);
        if rows.is_empty() {
            return (wanted.start..wanted.start, &mut []);
        }
        let (start, col) = match self.storage {
            Storage::Full => (first, col),
            Storage::Banded => (self.above + first - col, col),
            Storage::Packed if self.below == 0 => (col * (col + 1) / 2 + first, 0),
            Storage::Packed => (col * self.rows - col * (col + 1) / 2 + first, 0),
        };
        let elements = &mut a.stored(col)[start..start + rows.len()];
        (rows, elements)
    }

    /// Of a triangle.
    fn off_diagonal<'a, T: Number>(self, a: View<'a>, col: usize) -> (Range<usize>, &'a mut [T]) {
        self.part(a, col, if self.below == 0 { 0..col } else { col + 1..self.rows })
    }

    fn diagonal<T: Number>(self, a: View<'_>, col: usize) -> T {
        self.part(a, col, col..col + 1).1[0]
    }
}

fn operation(call: &Call) -> Result<(bool, bool)> {
    ensure!(call.word("trans") < 3, "trans must be N, T or C");
    Ok((call.word("trans") != 0, call.word("trans") == 2))
}

pub fn general(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let ((band, a), (transposed, conjugate)) = (Band::of(blas)?, operation(blas.call)?);
        let (outputs, inputs) = if transposed { (band.cols, band.rows) } else { (band.rows, band.cols) };
        let (x, y) = (blas.moving_vector(&X, inputs)?, blas.moving_vector(&Y, outputs)?);
        let (alpha, beta, count) = (blas.alpha()?, blas.beta()?, if inputs == 0 { 0 } else { blas.count });
        blas.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let adds = !alpha.is_zero();
            let operands =
                [(a.used_if(adds), band.reading()), (x.used_if(adds), Usage::Read), (y, scaled_by(beta))];
            each_item(site, count, band.nanoseconds(), operands, &|_, [a, x, y], threads| {
                let add = |x: &[T], wanted: Range<usize>, y: &mut [T]| match transposed {
                    _ if !adds => {}
                    true => wanted.zip(y).for_each(|(col, y)| {
                        let (rows, column) = band.part(a, col, 0..band.rows);
                        *y += alpha * dot(conjugate, column, &x[rows]);
                    }),
                    false => (wanted.start.saturating_sub(band.below)..inputs.min(wanted.end + band.above))
                        .for_each(|col| {
                            let (rows, column) = band.part(a, col, wanted.clone());
                            axpy(alpha * x[col], column, &mut y[rows.start - wanted.start..]);
                        }),
                };
                x.read(|x| {
                    threads.ranges(outputs, PIECE, &|rows| {
                        y.some_rows(rows.clone()).update(beta, |y| add(x, rows, y))
                    })
                });
                Ok(())
            })
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

pub fn symmetric(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let ((band, a), conjugate) = (Band::of(blas)?, blas.call.has("conjugate"));
        let (x, y) = (blas.moving_vector(&X, band.cols)?, blas.moving_vector(&Y, band.cols)?);
        let (alpha, beta, count) = (blas.alpha()?, blas.beta()?, blas.count);
        blas.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let adds = !alpha.is_zero();
            let operands =
                [(a.used_if(adds), Usage::ReadPart), (x.used_if(adds), Usage::Read), (y, scaled_by(beta))];
            each_item(site, count, band.nanoseconds(), operands, &|_, [a, x, y], _| {
                let add = |x: &[T], y: &mut [T]| {
                    for (col, &factor) in x.iter().enumerate() {
                        let ((rows, column), diagonal) =
                            (band.off_diagonal(a, col), band.diagonal::<T>(a, col));
                        let diagonal = if conjugate { T::of_real(diagonal.wide().re) } else { diagonal };
                        y[col] += alpha * (diagonal * factor + dot(conjugate, column, &x[rows.clone()]));
                        axpy(alpha * factor, column, &mut y[rows]);
                    }
                };
                x.read(|x| y.update(beta, |y| add(x, y)));
                Ok(())
            })
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

/// Multiplies by a triangle, or solves with one.
pub fn triangular(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let ((band, a), (transposed, conjugate)) = (Band::of(blas)?, operation(blas.call)?);
        let (x, count, n) = (blas.moving_vector(&X, band.cols)?, blas.count, band.cols);
        let (is_unit, solves) = (blas.call.word("diag") == 1, blas.call.has("solve"));
        let forwards = blas.is_lower()? ^ transposed == solves;
        let sweep = move |a: View<'_>, x: &mut [T]| {
            for col in (0..n).map(|step| if forwards { step } else { n - 1 - step }) {
                let (rows, column) = band.off_diagonal(a, col);
                let diagonal =
                    if is_unit { T::one() } else { band.diagonal::<T>(a, col).conjugate_if(conjugate) };
                match (solves, transposed) {
                    (true, true) => x[col] = (x[col] - dot(conjugate, column, &x[rows])) / diagonal,
                    (false, true) => x[col] = x[col] * diagonal + dot(conjugate, column, &x[rows]),
                    (true, false) => {
                        x[col] /= diagonal;
                        axpy(-x[col], column, &mut x[rows]);
                    }
                    (false, false) => {
                        axpy(x[col], column, &mut x[rows]);
                        x[col] *= diagonal;
                    }
                }
            }
        };
        blas.submit(move |site| {
            each_item(
                site,
                count,
                band.nanoseconds(),
                [(a, Usage::ReadPart), (x, Usage::Update)],
                &|_, [a, x], _| {
                    x.update(T::one(), |x| sweep(a, x));
                    Ok(())
                },
            )
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

/// Updates of rank one and two.
pub fn outer(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (call, (band, a)) = (blas.call, Band::of(blas)?);
        let x = blas.moving_vector(&X, band.rows)?;
        let y = if call.has("y") { blas.moving_vector(&Y, band.cols)? } else { x };
        let (is_triangle, conjugate) = (call.has("uplo"), call.has("conjugate"));
        let (is_twice, alpha, count) = (is_triangle && call.has("y"), blas.alpha()?, blas.count);
        let add = move |a: View<'_>, alpha: T, [x, y]: [&[T]; 2], col: usize| {
            let (rows, column) = band.part(a, col, 0..band.rows);
            axpy(alpha * y[col].conjugate_if(conjugate), &x[rows.clone()], column);
            if is_twice {
                axpy((alpha * x[col]).conjugate_if(conjugate), &y[rows.clone()], column);
            }
            if is_triangle && conjugate {
                column[col - rows.start] = T::of_real(column[col - rows.start].wide().re);
            }
        };
        blas.submit(move |site| {
            let alpha: T = alpha.get(site)?;
            let usage = if is_triangle { Usage::UpdatePart } else { Usage::Update };
            let operands = [(a, usage), (x, Usage::Read), (y, Usage::Read)];
            each_item(
                site,
                if alpha.is_zero() { 0 } else { count },
                band.nanoseconds(),
                operands,
                &|_, [a, x, y], threads| {
                    let all = |x: &[T], y: &[T]| {
                        threads.ranges(band.cols, 64, &|cols| cols.for_each(|col| add(a, alpha, [x, y], col)))
                    };
                    x.read(|x| y.read(|y| all(x, y)));
                    Ok(())
                },
            )
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}
