//! Matrix products, in tiles that threads share. A sum is never split between threads.

use std::ops::Range;

use crate::element::Number;
use crate::threads::{Threads, with_scratch};
use crate::view::View;

/// Beyond this, the kernel's blocks fall out of the caches.
const NATIVE_TILE: usize = 1024;
/// For operands that are converted first, in each dimension.
const CONVERTED_TILE: usize = 512;
/// Whole vectors, and whole bytes of a mask.
const ROW_UNIT: usize = 16;
const COL_UNIT: usize = 4;

pub fn nanoseconds(m: usize, n: usize, k: usize) -> usize {
    (m * n).saturating_mul(k) / 32 + (m * n + m * k + k * n) / 4
}

pub fn each_tile(
    threads: Threads,
    [m, n]: [usize; 2],
    most: usize,
    work: &(dyn Fn(Range<usize>, Range<usize>) + Sync),
) {
    if m == 0 || n == 0 {
        return;
    }
    // The slowest thread's time, as its products and the operands that it packs.
    let cost = |&(down, across): &(usize, usize)| {
        let (rows, cols) =
            (m.div_ceil(down).next_multiple_of(ROW_UNIT), n.div_ceil(across).next_multiple_of(COL_UNIT));
        (down * across).div_ceil(threads.0) * (rows * cols + 16 * rows + 8 * cols)
    };
    let (least_down, least_across) = (m.div_ceil(most), n.div_ceil(most));
    let grids = (least_down..least_down + threads.0).flat_map(|down| {
        let across = least_across.max(threads.0.div_ceil(down));
        [(down, least_across), (down, across), (down, across + 1)]
    });
    let (down, across) = grids.min_by_key(cost).unwrap_or((1, 1));
    let (rows, cols) =
        (m.div_ceil(down).next_multiple_of(ROW_UNIT), n.div_ceil(across).next_multiple_of(COL_UNIT));
    let down = m.div_ceil(rows);
    threads.each(down * n.div_ceil(cols), &|tile| {
        let (row, col) = (tile % down * rows, tile / down * cols);
        work(row..m.min(row + rows), col..n.min(col + cols));
    });
}

/// `c = alpha * a * b + beta * c` on this thread, where all are of type `T`.
pub fn multiply_here<T: Number>(alpha: T, a: View<'_>, b: View<'_>, beta: T, c: View<'_>) {
    if alpha.is_zero() || a.cols == 0 || c.is_empty() {
        return c.scale(beta);
    }
    assert!(
        [a, b, c].iter().all(|view| view.kind == T::KIND)
            && (a.rows, a.cols, b.cols) == (c.rows, b.rows, c.cols)
    );
    let [(a_at, a_steps, a_conjugated), (b_at, b_steps, b_conjugated), (c_at, c_steps, c_conjugated)] =
        [a, b, c].map(View::parts);
    assert!(!c_conjugated);
    // SAFETY: the views hold `T`, and their shapes agree.
    unsafe {
        gemm::gemm(
            c.rows,
            c.cols,
            a.cols,
            c_at as *mut T,
            c_steps[1],
            c_steps[0],
            !beta.is_zero(),
            a_at as *const T,
            a_steps[1],
            a_steps[0],
            b_at as *const T,
            b_steps[1],
            b_steps[0],
            beta,
            alpha,
            false,
            a_conjugated,
            b_conjugated,
            gemm::Parallelism::None,
        );
    }
}

pub fn multiply<T: Number>(threads: Threads, alpha: T, a: View<'_>, b: View<'_>, beta: T, c: View<'_>) {
    if c.is_by_rows() {
        return multiply(threads, alpha, b.t(), a.t(), beta, c.t());
    }
    each_tile(threads, [c.rows, c.cols], NATIVE_TILE, &|rows, cols| match alpha.is_zero() {
        true => c.block(rows, cols).scale(beta),
        false => multiply_here(
            alpha,
            a.some_rows(rows.clone()),
            b.some_cols(cols.clone()),
            beta,
            c.block(rows, cols),
        ),
    });
}

/// Lends `view` as type `T`.
fn converted<T: Number>(view: View<'_>, work: &mut dyn FnMut(View<'_>)) {
    if view.kind == T::KIND {
        return work(view);
    }
    let by_rows = view.is_by_rows() || (view.rows == 1 && view.cols > 1);
    if by_rows { view.t().packed::<T, _>(|copy| work(copy.t())) } else { view.packed::<T, _>(work) }
}

pub type Finish<'a, T> = dyn Fn(Range<usize>, usize, &mut [T]) + Sync + 'a;

/// Sums `a * b` in type `T`, whatever they hold, and gives `finish` each run of a column. Empty operands give zeros.
pub fn sums<T: Number>(
    threads: Threads,
    shape: [usize; 2],
    a: View<'_>,
    b: View<'_>,
    finish: &Finish<'_, T>,
) {
    each_tile(threads, shape, CONVERTED_TILE, &|rows, cols| {
        with_scratch(rows.len() * cols.len(), |tile: &mut [T]| {
            if a.cols == 0 {
                tile.fill(T::zero());
            }
            let sums = View::of(tile, rows.len(), cols.len());
            let depth = a.cols.div_ceil(a.cols.div_ceil(CONVERTED_TILE).max(1)).max(1);
            for start in (0..a.cols).step_by(depth) {
                let (inner, keep) = (start..a.cols.min(start + depth), T::of_real(f64::from(start > 0)));
                converted::<T>(a.block(rows.clone(), inner.clone()), &mut |a| {
                    converted::<T>(b.block(inner.clone(), cols.clone()), &mut |b| {
                        multiply_here(T::one(), a, b, keep, sums)
                    });
                });
            }
            tile.chunks_mut(rows.len())
                .zip(cols.clone())
                .for_each(|(run, col)| finish(rows.clone(), col, run));
        });
    });
}

/// `sums = alpha * sums + beta * c`, where `c` holds any type and is not read if `beta` is zero.
pub fn combine<T: Number>(alpha: T, sums: &mut [T], beta: T, c: View<'_>, rows: Range<usize>, col: usize) {
    if !alpha.is_one() {
        sums.iter_mut().for_each(|sum| *sum *= alpha);
    }
    if !beta.is_zero() {
        c.block(rows, col..col + 1).read(|c| super::kernels::axpy(beta, c, sums));
    }
}
