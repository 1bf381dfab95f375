//! Batched LU factors, and solving and inverting with them.

use std::ffi::CStr;
use std::ops::Range;

use super::product::{self, multiply};
use super::triangle::Triangle;
use super::{A, B, Blas, C, kernels};
use crate::call::Call;
use crate::element::{Kind, Number, for_kind};
use crate::failure::{Result, ensure};
use crate::matrix::{Matrix, Usage, each_item};
use crate::threads::{Threads, with_scratch};
use crate::view::View;

const PANEL: usize = 32;

/// So many for each item, or none if the pointer is null.
pub(super) fn integers(call: &Call, name: &'static CStr, count: usize) -> Matrix {
    let address = call.word(&name.to_string_lossy()) as usize;
    Matrix::array(name, Kind::I32, address, count).strided(count as i64).used_if(address != 0)
}

/// Reports on the arguments through `info`, which is on the host, as LAPACK does.
pub(super) fn with_info(call: &Call, outcome: impl FnOnce() -> Result<()>) -> Result<()> {
    call.write("info", 0)?;
    outcome().inspect_err(|failure| {
        let named = |name: &str| matches!(failure, crate::failure::Failure::Invalid(reason) if reason.split(' ').next() == Some(name));
        let place = call.function.parameters.iter().position(|parameter| named(parameter.name));
        _ = call.write("info", place.unwrap_or(0).wrapping_neg() as u64);
    })
}

fn swap_rows<T: Number>(view: View<'_>, first: usize, second: usize) {
    for col in 0..view.cols {
        let kept: T = view.get(first, col);
        view.set(first, col, view.get::<T>(second, col));
        view.set(second, col, kept);
    }
}

fn factor_panel<T: Number>(a: View<'_>, pivots: &mut [i32], cols: Range<usize>) {
    let below = |row: usize, col: usize| &mut a.stored::<T>(col)[row..];
    for at in cols.clone() {
        if let Some(pivot) = pivots.get_mut(at) {
            let sizes = (at..).zip(below(at, at).iter().map(|element| element.taxicab()));
            let row = sizes
                .reduce(|best, next| if next.1 > best.1 { next } else { best })
                .map_or(at, |best| best.0);
            swap_rows::<T>(a, at, row);
            *pivot = row as i32 + 1;
        }
        let (diagonal, multipliers) = (a.get::<T>(at, at), below(at + 1, at));
        if !diagonal.is_zero() {
            multipliers.iter_mut().for_each(|element| *element /= diagonal);
        }
        (at + 1..cols.end)
            .for_each(|col| kernels::axpy(-a.get::<T>(at, col), multipliers, below(at + 1, col)));
    }
}

/// With no room for pivots, it does not pivot.
fn factor<T: Number>(threads: Threads, a: View<'_>, pivots: &mut [i32]) {
    let n = a.rows;
    for start in (0..n).step_by(PANEL) {
        let (panel, rest) = (start..n.min(start + PANEL), n.min(start + PANEL)..n);
        factor_panel::<T>(a, pivots, panel.clone());
        let (beside, elements) =
            (a.block(panel.clone(), rest.clone()), a.block(panel.clone(), panel.clone()));
        Triangle { elements, is_lower: true, is_unit: true }.apply::<T>(Threads::ONE, true, beside);
        multiply(
            threads,
            -T::one(),
            a.block(rest.clone(), panel),
            beside,
            T::one(),
            a.block(rest.clone(), rest),
        );
    }
}

/// Counted from 1, or else 0.
pub(super) fn first_zero_on_diagonal<T: Number>(a: View<'_>) -> usize {
    (0..a.cols).position(|at| a.get::<T>(at, at).is_zero()).map_or(0, |at| at + 1)
}

pub(super) fn report(info: View<'_>, value: usize) {
    info.raw::<i32>().into_iter().flatten().for_each(|info| *info = value as i32);
}

fn solve<T: Number>(
    threads: Threads,
    operation: u64,
    a: View<'_>,
    pivots: &[i32],
    b: View<'_>,
) -> Result<()> {
    let stray = pivots.iter().find(|&&pivot| !(1..=a.rows as i32).contains(&pivot));
    ensure!(stray.is_none(), "a pivot is {}, which is no row", stray.unwrap_or(&0));
    let elements = a.conjugate_if(operation == 2);
    let (lower, upper) = (
        Triangle { elements, is_lower: true, is_unit: true },
        Triangle { elements, is_lower: false, is_unit: false },
    );
    let swap = |(row, &pivot): (usize, &i32)| swap_rows::<T>(b, row, pivot as usize - 1);
    if operation == 0 {
        pivots.iter().enumerate().for_each(swap);
        [lower, upper].iter().for_each(|triangle| triangle.apply::<T>(threads, true, b));
    } else {
        [upper, lower].iter().for_each(|triangle| triangle.t().apply::<T>(threads, true, b));
        pivots.iter().enumerate().rev().for_each(swap);
    }
    Ok(())
}

pub fn getrf(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (n, count) = (blas.call.size("n")?, blas.count);
        let (pivots, infos) = (integers(blas.call, c"pivots", n), integers(blas.call, c"infos", 1));
        let operands =
            [(blas.matrix(&A, n, n)?, Usage::Update), (pivots, Usage::Write), (infos, Usage::Write)];
        blas.submit(move |site| {
            each_item(
                site,
                count,
                4 * product::nanoseconds(n, n, n),
                operands,
                &|_, [a, pivots, info], threads| {
                    factor::<T>(threads, a, pivots.raw().unwrap_or_default());
                    report(info, first_zero_on_diagonal::<T>(a));
                    Ok(())
                },
            )
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

pub fn getrs(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (n, sides, count, operation) =
            (blas.call.size("n")?, blas.call.size("nrhs")?, blas.count, blas.call.word("trans"));
        let pivots = integers(blas.call, c"pivots", n);
        let operands = [
            (blas.matrix(&A, n, n)?, Usage::Read),
            (pivots, Usage::Read),
            (blas.matrix(&B, n, sides)?, Usage::Update),
        ];
        blas.submit(move |site| {
            each_item(
                site,
                count,
                4 * product::nanoseconds(n, sides, n),
                operands,
                &|_, [a, pivots, b], threads| {
                    solve::<T>(threads, operation, a, pivots.raw().unwrap_or_default(), b)
                },
            )
        })
    }
    let blas = Blas::new(call)?;
    with_info(call, || for_kind!(call.kind("")?, typed(&blas)))
}

pub fn invert(call: &Call) -> Result<()> {
    fn from_factors<T: Number>(
        threads: Threads,
        a: View<'_>,
        pivots: &[i32],
        c: View<'_>,
        info: View<'_>,
    ) -> Result<()> {
        report(info, first_zero_on_diagonal::<T>(a));
        c.scale(T::zero());
        (0..c.rows).for_each(|at| c.set(at, at, T::one()));
        solve::<T>(threads, 0, a, pivots, c)
    }
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (n, count, is_factored) = (blas.call.size("n")?, blas.count, blas.call.has("factored"));
        ensure!(is_factored || n <= 32, "n is {n}, but must be at most 32");
        let (pivots, infos) = (integers(blas.call, c"pivots", n), integers(blas.call, c"infos", 1));
        let (a, c) = (blas.matrix(&A, n, n)?, blas.matrix(&C, n, n)?);
        let operands = [(a, Usage::Read), (pivots, Usage::Read), (c, Usage::Write), (infos, Usage::Write)];
        blas.submit(move |site| {
            each_item(
                site,
                count,
                4 * product::nanoseconds(n, n, n),
                operands,
                &|_, [a, pivots, c, info], threads| {
                    if is_factored {
                        return from_factors::<T>(threads, a, pivots.raw().unwrap_or_default(), c, info);
                    }
                    with_scratch(n * n, |copy: &mut [T]| {
                        let (factors, pivots) = (View::of(copy, n, n), &mut [0; 32][..n]);
                        factors.assign(T::one(), a);
                        factor::<T>(threads, factors, pivots);
                        from_factors::<T>(threads, factors, pivots, c, info)
                    })
                },
            )
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}
