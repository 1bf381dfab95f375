//! Batched QR factors, and least squares.

use super::factors::{first_zero_on_diagonal, integers, report, with_info};
use super::triangle::Triangle;
use super::{A, Blas, C, Names, kernels};
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, unsupported};
use crate::matrix::{Usage, each_item};
use crate::view::View;

const TAU: Names = Names(c"tau", "tau", "", "", "");

/// Clears column `at` below the diagonal, as LAPACK does, and reflects the later columns and `others` alike.
fn reflect<T: Number>(a: View<'_>, at: usize, others: View<'_>) -> T {
    let from_diagonal = |view: View<'_>, col: usize, work: &mut dyn FnMut(&mut T, &mut [T])| {
        view.block(at..view.rows, col..col + 1).update(T::one(), |run: &mut [T]| {
            let (head, tail) = run.split_at_mut(1);
            work(&mut head[0], tail);
        });
    };
    let mut tau = T::zero();
    from_diagonal(a, at, &mut |head, vector| {
        let (alpha, rest) = (head.wide(), kernels::norm(vector));
        if rest == 0.0 && alpha.im == 0.0 {
            return;
        }
        let beta = -alpha.norm().hypot(rest).copysign(alpha.re);
        vector.iter_mut().for_each(|element| *element /= T::of(alpha - beta));
        (*head, tau) = (T::of_real(beta), T::of((beta - alpha) / beta));
        for (view, col) in
            (at + 1..a.cols).map(|col| (a, col)).chain((0..others.cols).map(|col| (others, col)))
        {
            from_diagonal(view, col, &mut |head, tail| {
                let step = tau.conjugate() * (*head + kernels::dot(true, vector, tail));
                *head -= step;
                kernels::axpy(-step, vector, tail);
            });
        }
    });
    tau
}

pub fn geqrf(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (m, n, count) = (blas.call.size("m")?, blas.call.size("n")?, blas.count);
        let operands =
            [(blas.matrix(&A, m, n)?, Usage::Update), (blas.operand(&TAU, [m.min(n), 1], 0)?, Usage::Write)];
        blas.submit(move |site| {
            each_item(site, count, m * n * n / 2, operands, &|_, [a, tau], _| {
                (0..tau.rows).for_each(|at| tau.set(at, 0, reflect::<T>(a, at, View::EMPTY)));
                Ok(())
            })
        })
    }
    let blas = Blas::new(call)?;
    with_info(call, || for_kind!(call.kind("")?, typed(&blas)))
}

pub fn gels(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (call, count) = (blas.call, blas.count);
        let (m, n, sides) = (call.size("m")?, call.size("n")?, call.size("nrhs")?);
        if m < n || call.word("trans") != 0 {
            return Err(unsupported!("the system is transposed, or has more unknowns than equations"));
        }
        let (a, c, infos) = (blas.matrix(&A, m, n)?, blas.matrix(&C, m, sides)?, integers(call, c"infos", 1));
        let operands = [(a, Usage::Update), (c, Usage::Update), (infos, Usage::Write)];
        blas.submit(move |site| {
            each_item(site, count, m * n * (n + sides) / 2, operands, &|_, [a, c, info], threads| {
                (0..n).for_each(|at| _ = reflect::<T>(a, at, c));
                let (elements, singular) = (a.some_rows(0..n), first_zero_on_diagonal::<T>(a));
                report(info, singular);
                if singular == 0 {
                    Triangle { elements, is_lower: false, is_unit: false }.apply::<T>(
                        threads,
                        true,
                        c.some_rows(0..n),
                    );
                }
                Ok(())
            })
        })
    }
    let blas = Blas::new(call)?;
    with_info(call, || for_kind!(call.kind("")?, typed(&blas)))
}
