//! The product of two sparse matrices. One call counts its entries and a later one writes them, so none is kept between.

use std::sync::Mutex;

use super::convert::count_entries;
use super::pattern::{Format, Pattern, Sparse, store_indices};
use super::{compute_kind, factors, prepare, sparse};
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, ensure, unsupported};
use crate::matrix::{Usage, scaled_by};
use crate::objects::{self, lock};
use crate::queue::{Queue, Site};
use crate::threads::Threads;

type Visit<'a, T> = dyn Fn(usize, &mut [usize], &[T]) + Sync + 'a;

/// Gives `visit` each row of the product: its columns, and a sum for every column.
fn each_row<T: Number>(site: &Site, [a, b]: [Sparse; 2], visit: &Visit<'_, T>) -> Result<()> {
    let patterns: [Pattern<'_>; 2] = [a.pattern(site, 0, 0)?, b.pattern(site, 0, 0)?];
    let threads = Threads::all().worth(4 * a.nnz() * (1 + b.nnz() / b.rows.max(1)));
    let multiply = |left: &[T], right: &[T], rows: std::ops::Range<usize>| {
        let (mut sums, mut last_row, mut cols) =
            (vec![T::zero(); b.cols], vec![usize::MAX; b.cols], Vec::new());
        let mut terms = Vec::new();
        for row in rows {
            patterns[0].walk(row, |at, inner| terms.push((left[at], inner)))?;
            for (factor, inner) in terms.drain(..) {
                patterns[1].walk(inner, |at, col| {
                    if std::mem::replace(&mut last_row[col], row) != row {
                        sums[col] = T::zero();
                        cols.push(col);
                    }
                    sums[col] += factor * right[at];
                })?;
            }
            visit(row, &mut cols, &sums);
            cols.clear();
        }
        Ok(())
    };
    a.with_values(site, 0, 0, |left| {
        b.with_values(site, 0, 0, |right| {
            threads.try_ranges(a.rows, a.rows.div_ceil(4 * threads.0).max(1), &|rows| {
                multiply(left, right, rows)
            })
        })
    })
}

fn typed<T: Number>(call: &Call, queue: Queue, [a, b, c]: [Sparse; 3]) -> Result<()> {
    let (alpha, beta) = factors(call, queue, compute_kind(call, &[a.values, b.values, c.values])?)?;
    if call.has("prepares") || (call.has("counts") && call.word("buffer") == 0) {
        return prepare(call);
    }
    let offsets = objects::with(call, "product", |object| object.state::<Mutex<Vec<usize>>>())?;
    if call.has("counts") {
        return count_entries(call, queue, "matC", move |site| {
            *lock(&offsets) = vec![0; a.rows + 1];
            each_row::<T>(site, [a, b], &|row, cols, _| lock(&offsets)[row + 1] = cols.len())?;
            let mut offsets = lock(&offsets);
            (0..a.rows).for_each(|row| offsets[row + 1] += offsets[row]);
            Ok(offsets[a.rows])
        });
    }
    let offsets = lock(&offsets).clone();
    ensure!(offsets.len() == c.rows + 1 && offsets[c.rows] == c.nnz(), "this product has not been computed");
    queue.submit(move |site| {
        let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
        store_indices(c.lines.reach(site, Usage::Write)?, c.base, offsets.iter().copied());
        let (indices, values) =
            (c.indices.reach(site, Usage::Write)?, c.values.reach(site, scaled_by(beta))?);
        each_row::<T>(site, [a, b], &|row, cols, sums| {
            cols.sort_unstable();
            let span = offsets[row]..offsets[row + 1];
            store_indices(indices.some_rows(span.clone()), c.base, cols.iter().copied());
            values.some_rows(span).update(beta, |run| {
                run.iter_mut().zip(&*cols).for_each(|(value, &col)| *value += alpha * sums[col])
            });
        })
    })
}

pub fn multiply(call: &Call) -> Result<()> {
    let (queue, matrices) =
        (Queue::of(call)?, [sparse(call, c"matA")?.0, sparse(call, c"matB")?.0, sparse(call, c"matC")?.0]);
    if call.word("opA") != 0
        || call.word("opB") != 0
        || matrices.iter().any(|matrix| matrix.format != Format::Rows)
    {
        return Err(unsupported!("a matrix is transposed, or is not CSR"));
    }
    let [a, b, c] = matrices.map(|matrix| matrix.shape(0));
    ensure!(a.1 == b.0 && (a.0, b.1) == c, "the shapes {a:?} times {b:?} do not give {c:?}");
    for_kind!(call.kind("computeType")?, typed(call, queue, matrices))
}
