//! Conversions and sorting, whose calls take plain arrays of `int`.

use std::ffi::CStr;

use super::pattern::{Format, Indices, Sparse, offsets_of, store_indices};
use super::prepare;
use crate::call::Call;
use crate::element::{C64, Kind};
use crate::failure::Result;
use crate::matrix::{Matrix, Usage};
use crate::objects;
use crate::queue::Queue;
use crate::view::View;

fn array(call: &Call, name: &'static CStr, kind: Kind, count: usize) -> Matrix {
    Matrix::array(name, kind, call.word(&name.to_string_lossy()) as usize, count)
}

fn integers(call: &Call, name: &'static CStr, count: usize) -> Matrix {
    array(call, name, Kind::I32, count)
}

pub(super) fn csr(call: &Call, cols: usize) -> Result<Sparse> {
    let (rows, nnz) = (call.size("m")?, call.size("nnz")?);
    let base =
        if call.has("descr") { objects::fields(call, "descr")?.get("base") } else { call.word("base") };
    let (lines, indices) = (integers(call, c"offsets", rows + 1), integers(call, c"indices", nnz));
    let values = array(call, c"values", call.kind("valueType")?, nnz);
    Ok(Sparse { format: Format::Rows, rows, cols, lines, indices, values, base: base as usize })
}

pub fn expand_offsets(call: &Call) -> Result<()> {
    let (queue, matrix) = (Queue::of(call)?, csr(call, 0)?);
    let rows = integers(call, c"rowIndices", matrix.nnz());
    queue.submit(move |site| {
        let offsets =
            Indices::new(matrix.lines.used_if(matrix.nnz() > 0).reach(site, Usage::Read)?, matrix.base);
        let each = (1..offsets.len())
            .flat_map(|next| (offsets.get(next - 1)..offsets.get(next)).map(move |_| next - 1));
        store_indices(rows.reach(site, Usage::Write)?, matrix.base, each);
        Ok(())
    })
}

pub fn compress_rows(call: &Call) -> Result<()> {
    let (queue, matrix) = (Queue::of(call)?, csr(call, 0)?);
    let rows = integers(call, c"rowIndices", matrix.nnz());
    queue.submit(move |site| {
        let rows = Indices::new(rows.reach(site, Usage::Read)?, matrix.base);
        let offsets = offsets_of(matrix.rows, (0..rows.len()).map(|at| rows.below(at, matrix.rows)))?;
        store_indices(matrix.lines.reach(site, Usage::Write)?, matrix.base, offsets);
        Ok(())
    })
}

/// From CSR to CSC.
pub fn transpose(call: &Call) -> Result<()> {
    let (queue, from, has_values) = (Queue::of(call)?, csr(call, call.size("n")?)?, call.word("action") == 1);
    let (offsets, indices) =
        (integers(call, c"newOffsets", from.cols + 1), integers(call, c"newIndices", from.nnz()));
    let values = array(call, c"newValues", from.values.kind, from.nnz()).used_if(has_values);
    if call.has("prepares") {
        return prepare(call);
    }
    queue.submit(move |site| {
        let (pattern, cols) =
            (from.pattern(site, 0, 0)?, Indices::new(from.indices.reach(site, Usage::Read)?, from.base));
        let mut next = offsets_of(from.cols, (0..cols.len()).map(|at| cols.below(at, from.cols)))?;
        store_indices(offsets.reach(site, Usage::Write)?, from.base, next.iter().copied());
        let (old, new) =
            (from.values.used_if(has_values).reach(site, Usage::Read)?, values.reach(site, Usage::Write)?);
        let indices: &mut [i32] = indices.reach(site, Usage::Write)?.raw().unwrap_or_default();
        (0..from.rows).try_for_each(|row| {
            pattern.walk(row, |at, col| {
                indices[next[col]] = (row + from.base) as i32;
                if has_values {
                    new.bytes_of(next[col], 0).copy_from_slice(old.bytes_of(at, 0));
                }
                next[col] += 1;
            })
        })
    })
}

pub fn identity(call: &Call) -> Result<()> {
    let (queue, permutation) = (Queue::of(call)?, integers(call, c"permutation", call.size("nnz")?));
    queue.submit(move |site| permutation.reach(site, Usage::Write).map(|to| store_indices(to, 0, 0..)))
}

/// Sorts by the first `keys` of the arrays, and moves the others along.
fn sort<const N: usize>(arrays: [View<'_>; N], keys: usize) {
    let arrays = arrays.map(|array| array.raw::<i32>().unwrap_or_default());
    let entry = |at: usize| arrays.each_ref().map(|array| array.get(at).copied().unwrap_or(0));
    let mut entries: Vec<_> = (0..arrays[0].len()).map(entry).collect();
    entries.sort_by(|one, other| one[..keys].cmp(&other[..keys]));
    for (field, array) in arrays.into_iter().enumerate() {
        array.iter_mut().zip(&entries).for_each(|(element, entry)| *element = entry[field]);
    }
}

fn permutation(call: &Call) -> Result<Matrix> {
    Ok(integers(call, c"permutation", call.size("nnz")?).used_if(call.word("permutation") != 0))
}

/// Sorts each row of CSR, or each column of CSC.
pub fn sort_runs(call: &Call) -> Result<()> {
    let (queue, matrix, permutation) = (Queue::of(call)?, csr(call, call.size("n")?)?, permutation(call)?);
    queue.submit(move |site| {
        let pattern = matrix.pattern(site, 0, 0)?;
        let arrays = [matrix.indices.reach(site, Usage::Update)?, permutation.reach(site, Usage::Update)?];
        (0..matrix.rows).try_for_each(|line| {
            let span = pattern.span(line)?;
            sort(arrays.map(|array| if array.is_empty() { array } else { array.some_rows(span.clone()) }), 1);
            Ok(())
        })
    })
}

pub fn sort_pairs(call: &Call) -> Result<()> {
    let (queue, nnz) = (Queue::of(call)?, call.size("nnz")?);
    let arrays = [integers(call, c"major", nnz), integers(call, c"minor", nnz), permutation(call)?];
    queue.submit(move |site| {
        let [major, minor, permutation] = arrays.map(|array| array.reach(site, Usage::Update));
        sort([major?, minor?, permutation?], 2);
        Ok(())
    })
}

/// Counts the entries in each row or column of a dense matrix.
pub fn count(call: &Call) -> Result<()> {
    let (queue, m, n) = (Queue::of(call)?, call.size("m")?, call.size("n")?);
    let dense =
        Matrix::new(c"A", call.kind("")?, call.word("A") as usize, [m, n], call.at_least("lda", m)? as isize);
    let by_rows = call.word("direction") == 0;
    let counts = integers(call, c"counts", if by_rows { m } else { n });
    let total = Matrix {
        on_host: !queue.device_scalars,
        ..Matrix::array(c"total", Kind::I32, call.pointer("total")?, 1)
    };
    queue.submit(move |site| {
        let (dense, mut found) = (dense.reach(site, Usage::Read)?, vec![0; counts.rows()]);
        for col in 0..n {
            (0..m).for_each(|row| {
                found[if by_rows { row } else { col }] += usize::from(dense.value(row, col) != C64::ZERO)
            });
        }
        store_indices(total.reach(site, Usage::Write)?, 0, [found.iter().sum()]);
        store_indices(counts.reach(site, Usage::Write)?, 0, found);
        Ok(())
    })?;
    if total.on_host { queue.wait() } else { Ok(()) }
}
