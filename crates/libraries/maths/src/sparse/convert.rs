//! Between sparse and dense matrices.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::pattern::{Format, Sparse, store_indices};
use super::{dense, prepare, sparse};
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, ensure, unsupported};
use crate::matrix::{Matrix, Usage};
use crate::objects;
use crate::queue::{Queue, Site};

fn require_alike(sparse: &Sparse, dense: &Matrix) -> Result<()> {
    let shapes = (sparse.shape(0), (dense.rows(), dense.cols()));
    ensure!(shapes.0 == shapes.1, "the shapes {shapes:?} differ");
    if sparse.values.kind == dense.kind { Ok(()) } else { Err(unsupported!("matrices of two types")) }
}

/// Runs a job that counts a matrix's entries, and notes the count in its descriptor.
pub(super) fn count_entries(
    call: &Call,
    queue: Queue,
    descriptor: &'static str,
    job: impl Fn(&Site) -> Result<usize> + Send + Sync + 'static,
) -> Result<()> {
    let count = Arc::new(AtomicU64::new(0));
    let shared = Arc::clone(&count);
    queue.submit(move |site| job(site).map(|count| shared.store(count as u64, Ordering::Relaxed)))?;
    queue.wait()?;
    objects::with(call, descriptor, |object| object.fields.set("nnz", count.load(Ordering::Relaxed)))
}

pub fn to_dense(call: &Call) -> Result<()> {
    fn typed<T: Number>(queue: Queue, from: Sparse, to: Matrix) -> Result<()> {
        queue.submit(move |site| {
            let (pattern, to) = (from.pattern(site, 0, 0)?, to.reach(site, Usage::Write)?);
            let by_lines = if pattern.is_transposed { to } else { to.t() };
            by_lines.scale(T::zero());
            from.with_values(site, 0, 0, |values: &[T]| {
                let put = |line: usize| {
                    pattern.walk(line, |at, index| by_lines.set_value(index, line, values[at].wide()))
                };
                (0..pattern.lines).try_for_each(put)
            })
        })
    }
    let (queue, from, to) = (Queue::of(call)?, sparse(call, c"matA")?.0, dense(call, c"matB")?.0);
    require_alike(&from, &to)?;
    if call.has("prepares") { prepare(call) } else { for_kind!(to.kind, typed(queue, from, to)) }
}

pub fn from_dense(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue, from: Matrix, to: Sparse) -> Result<()> {
        let only_counts = call.has("counts");
        let job = move |site: &Site| {
            let by_lines =
                if to.format == Format::Columns { from } else { from.t() }.reach(site, Usage::Read)?;
            let output = |array: Matrix| array.used_if(!only_counts).reach(site, Usage::Write);
            let (indices, values, mut offsets) = (output(to.indices)?, output(to.values)?, vec![0]);
            for line in 0..by_lines.cols {
                let kept =
                    |run: &[T]| run.iter().copied().enumerate().filter(|entry| !entry.1.is_zero()).unzip();
                let (own_indices, own_values): (Vec<usize>, Vec<T>) = by_lines.column(line).read(kept);
                let span = offsets[line]..offsets[line] + own_values.len();
                offsets.push(span.end);
                if !only_counts && !span.is_empty() {
                    ensure!(
                        span.end <= values.rows,
                        "matA has more entries than it had when it was analysed"
                    );
                    store_indices(indices.some_rows(span.clone()), to.base, own_indices);
                    values.some_rows(span).store(&own_values);
                }
            }
            let rows =
                offsets.windows(2).enumerate().flat_map(|(row, span)| (span[0]..span[1]).map(move |_| row));
            match to.format {
                Format::Coordinates => store_indices(output(to.lines)?, to.base, rows),
                _ if only_counts && to.lines.address == 0 => {}
                _ => store_indices(to.lines.reach(site, Usage::Write)?, to.base, offsets.iter().copied()),
            }
            Ok(offsets[by_lines.cols])
        };
        if only_counts {
            count_entries(call, queue, "matB", job)
        } else {
            queue.submit(move |site| job(site).map(drop))
        }
    }
    let (queue, from, to) = (Queue::of(call)?, dense(call, c"matA")?.0, sparse(call, c"matB")?.0);
    require_alike(&to, &from)?;
    if call.has("prepares") { prepare(call) } else { for_kind!(from.kind, typed(call, queue, from, to)) }
}
