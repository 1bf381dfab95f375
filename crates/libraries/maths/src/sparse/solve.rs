//! SpSV and SpSM: solving with one triangle of a sparse matrix. Entries in the other are ignored.

use super::pattern::Pattern;
use super::{compute_kind, dense, factors, prepare, require_product, sparse};
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, ensure};
use crate::matrix::Usage;
use crate::objects;
use crate::queue::Queue;
use crate::threads::Threads;

fn substitute<T: Number>(
    a: &Pattern<'_>,
    values: &[T],
    is_lower: bool,
    is_unit: bool,
    x: &mut [T],
) -> Result<()> {
    for line in (0..a.lines).map(|step| if is_lower { step } else { a.lines - 1 - step }) {
        let is_inside = |index: usize| index != line && (index < line) == (is_lower ^ a.is_transposed);
        let (mut sum, mut diagonal) = (x[line], T::zero());
        a.walk(line, |at, index| match index == line {
            true => diagonal += values[at],
            false if !a.is_transposed && is_inside(index) => sum -= values[at] * x[index],
            false => {}
        })?;
        let solved = if is_unit { sum } else { sum / diagonal };
        x[line] = solved;
        if a.is_transposed {
            a.walk(line, |at, index| {
                if is_inside(index) {
                    x[index] -= values[at] * solved;
                }
            })?;
        }
    }
    Ok(())
}

pub fn solve(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue) -> Result<()> {
        objects::with(call, "solver", |_| ())?;
        let ((a, fields), operation) = (sparse(call, c"matA")?, call.word("opA"));
        let names = if call.has("vecX") { [c"vecX", c"vecY"] } else { [c"matB", c"matC"] };
        let (b, x) = (dense(call, names[0])?.0.op(call.word("opB")), dense(call, names[1])?.0);
        ensure!(a.rows == a.cols, "matA is not square");
        require_product(a.shape(0), &x, (b.rows(), b.cols()))?;
        let (alpha, _) = factors(call, queue, compute_kind(call, &[a.values, b, x])?)?;
        let (is_lower, is_unit) =
            ((fields.get("fill_mode") == 0) ^ (operation != 0), fields.get("diag_type") == 1);
        if call.has("prepares") {
            return prepare(call);
        }
        queue.submit(move |site| {
            let (pattern, b, x) =
                (a.pattern(site, 0, operation)?, b.reach(site, Usage::Read)?, x.reach(site, Usage::Write)?);
            let alpha: T = alpha.get(site)?;
            // The solution may replace the right-hand side, laid out otherwise.
            let overlaps = b.parts().0 == x.parts().0 && !b.is_same(x);
            let copy: Vec<T> = if overlaps {
                (0..b.cols).flat_map(|col| b.column(col).read(<[T]>::to_vec)).collect()
            } else {
                Vec::new()
            };
            if overlaps {
                copy.chunks(x.rows.max(1)).enumerate().for_each(|(col, run)| x.column(col).store(run));
            }
            x.assign(alpha, if overlaps { x } else { b });
            a.with_values(site, 0, operation, |values| {
                Threads::all().worth(2 * a.nnz() * x.cols).try_ranges(x.cols, 16, &|mut cols| {
                    cols.try_for_each(|col| {
                        let mut outcome = Ok(());
                        x.column(col).update(T::one(), |x| {
                            outcome = substitute(&pattern, values, is_lower, is_unit, x)
                        });
                        outcome
                    })
                })
            })
        })
    }
    for_kind!(call.kind("computeType")?, typed(call, Queue::of(call)?))
}
