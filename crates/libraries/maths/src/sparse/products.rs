//! A sparse matrix times a dense one, and a dense product sampled at a pattern.

use super::pattern::Pattern;
use super::{compute_kind, dense, factors, prepare, require_product, sparse};
use crate::blas::kernels::{axpy, dot};
use crate::blas::product::combine;
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, ensure};
use crate::matrix::{Usage, scaled_by};
use crate::nvidia;
use crate::queue::{Queue, Site};
use crate::threads::{Threads, with_scratch};
use crate::view::View;

const LINES: usize = 2048;
/// A narrower dense matrix is taken a column at a time.
const LEAST_WIDTH: usize = 4;

fn batch(counts: [usize; 3]) -> Result<usize> {
    ensure!(
        counts.iter().all(|&count| count == 1 || count == counts[2]),
        "the batches have {counts:?} items"
    );
    Ok(counts[2])
}

fn submit(
    call: &Call,
    queue: Queue,
    job: impl Fn(&Site) -> Result<()> + Send + Sync + 'static,
) -> Result<()> {
    match call.has("prepares") {
        true => prepare(call),
        false => nvidia::sparse::forward(call, queue).unwrap_or_else(|| queue.submit(job)),
    }
}

fn times_vector<T: Number>(
    threads: Threads,
    (a, values): (&Pattern<'_>, &[T]),
    [alpha, beta]: [T; 2],
    x: &[T],
    y: View<'_>,
) -> Result<()> {
    let mut outcome = Ok(());
    if a.is_transposed {
        let add = |y: &mut [T], line: usize| a.walk(line, |at, row| y[row] += values[at] * (alpha * x[line]));
        y.update(beta, |y| outcome = (0..a.lines).try_for_each(|line| add(y, line)));
        return outcome;
    }
    threads.try_ranges(a.lines, LINES, &|rows| {
        with_scratch(rows.len(), |sums: &mut [T]| {
            for (row, total) in rows.clone().zip(&mut *sums) {
                let mut sum = T::zero();
                a.walk(row, |at, col| sum += values[at] * x[col])?;
                *total = sum;
            }
            combine(alpha, sums, beta, y, rows.clone(), 0);
            y.some_rows(rows).store(sums);
            Ok(())
        })
    })
}

/// `b` and `c` are transposed, and `b` is packed.
fn times_matrix<T: Number>(
    threads: Threads,
    (a, values): (&Pattern<'_>, &[T]),
    [alpha, beta]: [T; 2],
    b: View<'_>,
    c: View<'_>,
) -> Result<()> {
    let finish = |rows: std::ops::Range<usize>, col: usize, sums: &mut [T]| {
        combine(alpha, sums, beta, c, rows.clone(), col);
        c.block(rows, col..col + 1).store(sums);
    };
    if a.is_transposed {
        return threads.try_ranges(c.rows, 64, &|part| {
            let (mut sums, width) = (vec![T::zero(); part.len() * c.cols], part.len());
            for line in 0..a.lines {
                a.walk(line, |at, row| {
                    axpy(values[at], &b.stored(line)[part.clone()], &mut sums[row * width..][..width])
                })?;
            }
            sums.chunks_mut(width).enumerate().for_each(|(row, sums)| finish(part.clone(), row, sums));
            Ok(())
        });
    }
    threads.try_ranges(a.lines, 64, &|rows| {
        with_scratch(c.rows, |sums: &mut [T]| {
            for row in rows {
                sums.fill(T::zero());
                a.walk(row, |at, col| axpy(values[at], b.stored(col), sums))?;
                finish(0..c.rows, row, sums);
            }
            Ok(())
        })
    })
}

/// SpMV and SpMM.
pub fn spmm(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue) -> Result<()> {
        let ((a, fields), operation) = (sparse(call, c"matA")?, call.word("opA"));
        let names = if call.has("vecX") { [c"vecX", c"vecY"] } else { [c"matB", c"matC"] };
        let ((b, b_count), (c, c_count)) = (dense(call, names[0])?, dense(call, names[1])?);
        let (b, count) = (b.op(call.word("opB")), batch([fields.size("batchCount")?, b_count, c_count])?);
        require_product(a.shape(operation), &b, (c.rows(), c.cols()))?;
        let (alpha, beta) = factors(call, queue, compute_kind(call, &[a.values, b, c])?)?;
        submit(call, queue, move |site| {
            let factors: [T; 2] = [alpha.get(site)?, beta.get(site)?];
            let threads = Threads::all().worth((a.nnz() + c.rows()) * c.cols().div_ceil(4));
            (0..count).try_for_each(|item| {
                let (b, c) = (
                    b.reach_item(site, item, Usage::Read)?,
                    c.reach_item(site, item, scaled_by(factors[1]))?,
                );
                let pattern = a.pattern(site, item, operation)?;
                a.with_values(site, item, operation, |values| match c.cols < LEAST_WIDTH {
                    true => (0..c.cols).try_for_each(|col| {
                        b.column(col)
                            .read(|x| times_vector(threads, (&pattern, values), factors, x, c.column(col)))
                    }),
                    false => {
                        b.t().packed::<T, _>(|b| times_matrix(threads, (&pattern, values), factors, b, c.t()))
                    }
                })
            })
        })
    }
    for_kind!(call.kind("computeType")?, typed(call, Queue::of(call)?))
}

pub fn sddmm(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue) -> Result<()> {
        let ((a, a_count), (b, b_count), (c, fields)) =
            (dense(call, c"matA")?, dense(call, c"matB")?, sparse(call, c"matC")?);
        let (a, b, count) = (
            a.op(call.word("opA")),
            b.op(call.word("opB")),
            batch([a_count, b_count, fields.size("batchCount")?])?,
        );
        require_product((a.rows(), a.cols()), &b, c.shape(0))?;
        let (alpha, beta) = factors(call, queue, compute_kind(call, &[a, b, c.values])?)?;
        submit(call, queue, move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let threads = Threads::all().worth(c.nnz() * (4 + a.cols() / 8));
            (0..count).try_for_each(|item| {
                let (pattern, values) =
                    (c.pattern(site, item, 0)?, c.values.reach_item(site, item, scaled_by(beta))?);
                let sample = |a: View<'_>, b: View<'_>, line: usize| {
                    pattern.walk(line, |at, index| {
                        let (row, col) = pattern.place(line, index);
                        let product = alpha * dot::<T>(false, a.stored(row), b.stored(col));
                        values.some_rows(at..at + 1).update(beta, |value| value[0] += product);
                    })
                };
                let (a, b) = (a.reach_item(site, item, Usage::Read)?, b.reach_item(site, item, Usage::Read)?);
                a.t().packed::<T, _>(|a| {
                    b.packed::<T, _>(|b| {
                        threads.try_ranges(pattern.lines, 16, &|mut lines| {
                            lines.try_for_each(|line| sample(a, b, line))
                        })
                    })
                })
            })
        })
    }
    for_kind!(call.kind("computeType")?, typed(call, Queue::of(call)?))
}
