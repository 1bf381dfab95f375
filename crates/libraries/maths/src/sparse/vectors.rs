//! A sparse vector with a dense one.

use super::pattern::Indices;
use super::{dense, descriptor, factors, index_kind, prepare, values};
use crate::call::Call;
use crate::element::{C64, Kind, Number, for_kind};
use crate::failure::{Result, ensure};
use crate::matrix::{Matrix, Usage, scaled_by};
use crate::queue::{Queue, Site};
use crate::view::View;

#[derive(Clone, Copy)]
struct Pair {
    indices: Matrix,
    base: usize,
    x: Matrix,
    y: Matrix,
}

impl Pair {
    fn of(call: &Call) -> Result<(Queue, Self)> {
        let (queue, fields, y) =
            (Queue::of(call)?, descriptor(call, c"vecX", "nnz")?, dense(call, c"vecY")?.0);
        let (size, nnz) = (fields.size("size")?, fields.size("nnz")?);
        ensure!(size == y.rows(), "vecX has {size} elements, and vecY {}", y.rows());
        let indices = Matrix::array(
            c"indices",
            index_kind(fields.get("indexType"))?,
            fields.get("indices") as usize,
            nnz,
        );
        Ok((queue, Self { indices, base: fields.get("base") as usize, x: values(&fields, c"vecX", nnz)?, y }))
    }

    /// Visits each entry of x, as its place there and in `y`.
    fn walk(
        &self,
        site: &Site,
        usage: Usage,
        y: View<'_>,
        mut visit: impl FnMut(View<'_>, usize, usize),
    ) -> Result<()> {
        let (indices, x) =
            (Indices::new(self.indices.reach(site, Usage::Read)?, self.base), self.x.reach(site, usage)?);
        (0..x.rows).try_for_each(|at| indices.below(at, y.rows).map(|index| visit(x, at, index)))
    }
}

pub fn axpby(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue, pair: Pair) -> Result<()> {
        let (alpha, beta) = factors(call, queue, T::KIND)?;
        queue.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let (y, mut outcome) = (pair.y.reach(site, scaled_by(beta))?, Ok(()));
            y.update(beta, |sums| {
                outcome = pair
                    .walk(site, Usage::Read, y, |x, at, index| sums[index] += alpha * T::of(x.value(at, 0)))
            });
            outcome
        })
    }
    let (queue, pair) = Pair::of(call)?;
    for_kind!(pair.y.kind, typed(call, queue, pair))
}

pub fn gather(call: &Call) -> Result<()> {
    let (queue, pair) = Pair::of(call)?;
    queue.submit(move |site| {
        let y = pair.y.reach(site, Usage::ReadPart)?;
        pair.walk(site, Usage::Write, y, |x, at, index| x.set_value(at, 0, y.value(index, 0)))
    })
}

pub fn scatter(call: &Call) -> Result<()> {
    let (queue, pair) = Pair::of(call)?;
    queue.submit(move |site| {
        let y = pair.y.reach(site, Usage::UpdatePart)?;
        pair.walk(site, Usage::Read, y, |x, at, index| y.set_value(index, 0, x.value(at, 0)))
    })
}

pub fn dot(call: &Call) -> Result<()> {
    let ((queue, pair), conjugate) = (Pair::of(call)?, call.word("opA") == 2);
    if call.has("prepares") {
        return prepare(call);
    }
    let kind: Kind = call.kind("computeType")?;
    let result = Matrix {
        on_host: !queue.device_scalars,
        ..Matrix::array(c"result", kind, call.pointer("result")?, 1)
    };
    queue.submit(move |site| {
        let (y, mut sum) = (pair.y.reach(site, Usage::ReadPart)?, C64::ZERO);
        pair.walk(site, Usage::Read, y, |x, at, index| {
            sum += x.value(at, 0).conjugate_if(conjugate) * y.value(index, 0)
        })?;
        result.reach(site, Usage::Write)?.set_value(0, 0, sum);
        Ok(())
    })?;
    if result.on_host { queue.wait() } else { Ok(()) }
}
