//! Incomplete LU and Cholesky factors, which keep to the matrix's own pattern.

use std::sync::Mutex;

use super::legacy::csr;
use super::pattern::{Pattern, store_indices};
use crate::call::Call;
use crate::element::{Kind, Number, for_kind};
use crate::failure::{Failure, Result};
use crate::matrix::{Matrix, Usage};
use crate::objects::{self, lock};
use crate::queue::Queue;

const ZERO_PIVOT: i64 = 9;

/// The first row whose diagonal is missing or zero, counted from the matrix's base.
type ZeroPivot = Mutex<Option<usize>>;

/// Factors row by row, whose entries are sorted. Without `values` it only looks for the diagonal.
fn eliminate<T: Number>(pattern: &Pattern<'_>, values: &mut [T], is_cholesky: bool) -> Result<Option<usize>> {
    let (mut diagonals, mut places) = (vec![None; pattern.lines], vec![None; pattern.lines]);
    let (mut entries, mut first_zero) = (Vec::new(), None);
    for row in 0..pattern.lines {
        pattern.walk(row, |at, col| entries.push((at, col)))?;
        entries.iter().for_each(|&(at, col)| places[col] = Some(at));
        let lower = if values.is_empty() {
            &[][..]
        } else {
            &entries[..entries.partition_point(|entry| entry.1 <= row)]
        };
        for &(at, col) in lower {
            let pivot = diagonals[col].map_or(T::zero(), |diagonal: usize| values[diagonal]);
            if is_cholesky {
                let mut sum = values[at];
                pattern.walk(col, |other, inner| {
                    places[inner]
                        .filter(|_| inner < col)
                        .into_iter()
                        .for_each(|own| sum -= values[own] * values[other].conjugate());
                })?;
                values[at] = if col == row { T::of_real(sum.wide().re.abs().sqrt()) } else { sum / pivot };
            } else if col < row {
                let factor = values[at] / pivot;
                values[at] = factor;
                pattern.walk(col, |other, later| {
                    let step = factor * values[other];
                    places[later].filter(|_| later > col).into_iter().for_each(|own| values[own] -= step);
                })?;
            }
        }
        diagonals[row] = places[row];
        if places[row].is_none_or(|at| values.get(at).is_some_and(T::is_zero)) {
            first_zero.get_or_insert(row);
        }
        entries.drain(..).for_each(|(_, col)| places[col] = None);
    }
    Ok(first_zero)
}

pub fn factor(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue) -> Result<()> {
        let (matrix, is_cholesky) = (csr(call, call.size("m")?)?, call.has("cholesky"));
        let (values, zero) = (
            matrix.values.used_if(!call.has("prepares")),
            objects::with(call, "info", |info| info.state::<ZeroPivot>())?,
        );
        queue.submit(move |site| {
            let values: &mut [T] = values.reach(site, Usage::Update)?.raw().unwrap_or_default();
            *lock(&zero) =
                eliminate(&matrix.pattern(site, 0, 0)?, values, is_cholesky)?.map(|row| row + matrix.base);
            Ok(())
        })
    }
    for_kind!(call.kind("")?, typed(call, Queue::of(call)?))
}

pub fn zero_pivot(call: &Call) -> Result<()> {
    let (queue, zero) = (Queue::of(call)?, objects::with(call, "info", |info| info.state::<ZeroPivot>())?);
    let position = Matrix {
        on_host: !queue.device_scalars,
        ..Matrix::array(c"position", Kind::I32, call.pointer("position")?, 1)
    };
    queue.wait()?;
    let row = *lock(&zero);
    queue.submit(move |site| {
        position.reach(site, Usage::Write).map(|to| store_indices(to, 0, [row.unwrap_or(usize::MAX)]))
    })?;
    queue.wait()?;
    row.map_or(Ok(()), |_| Err(Failure::Status(ZERO_PIVOT, String::new())))
}
