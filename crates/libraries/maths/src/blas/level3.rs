//! Level 3 beyond `gemm`, with `geam` and `dgmm`.

use super::product::{self, combine, each_tile, multiply, multiply_here};
use super::triangle::Triangle;
use super::{A, B, Blas, C, X};
use crate::call::Call;
use crate::element::{Number, for_kind};
use crate::failure::{Result, ensure};
use crate::matrix::{Matrix, Usage, each_item, scaled_by};
use crate::threads::{Threads, with_scratch};
use crate::view::View;

const STRIP: usize = 128;

/// Makes a product from the right into one from the left.
fn from_left(view: View<'_>, is_left: bool) -> View<'_> {
    if is_left { view } else { view.t() }
}

pub fn symm(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (m, n, is_left, is_lower) =
            (blas.call.size("m")?, blas.call.size("n")?, blas.is_left()?, blas.is_lower()?);
        let (order, conjugate) = (if is_left { m } else { n }, blas.call.has("conjugate"));
        let (a, b, c) = (blas.matrix(&A, order, order)?, blas.matrix(&B, m, n)?, blas.matrix(&C, m, n)?);
        let (alpha, beta, count) = (blas.alpha()?, blas.beta()?, blas.count);
        let element = move |a: View<'_>, row: usize, col: usize| match row == col {
            true if conjugate => T::of_real(a.get::<T>(row, col).wide().re),
            _ if (row > col) == is_lower || row == col => a.get(row, col),
            _ => a.get::<T>(col, row).conjugate_if(conjugate),
        };
        blas.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let adds = !alpha.is_zero();
            let operands =
                [(a.used_if(adds), Usage::ReadPart), (b.used_if(adds), Usage::Read), (c, scaled_by(beta))];
            each_item(site, count, product::nanoseconds(m, n, order), operands, &|_, [a, b, c], threads| {
                with_scratch(a.rows * a.cols, |whole: &mut [T]| {
                    let whole = View::of(whole, a.rows, a.cols);
                    each_tile(threads, [a.rows, a.cols], 64, &|rows, cols| {
                        cols.for_each(|col| {
                            rows.clone().for_each(|row| whole.set(row, col, element(a, row, col)))
                        });
                    });
                    let (left, right) = if is_left { (whole, b) } else { (b, whole) };
                    multiply(threads, alpha, left, right, beta, c);
                });
                Ok(())
            })
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

/// Sets one triangle of `c` to `beta` times itself, plus products.
fn update_triangle<T: Number>(
    threads: Threads,
    is_lower: bool,
    terms: &[(T, View<'_>, View<'_>)],
    beta: T,
    c: View<'_>,
) {
    let add_to = |block: View<'_>, rows: std::ops::Range<usize>, cols: std::ops::Range<usize>, beta: T| {
        block.scale(beta);
        for &(alpha, left, right) in terms {
            multiply_here(
                alpha,
                left.some_rows(rows.clone()),
                right.some_cols(cols.clone()),
                T::one(),
                block,
            );
        }
    };
    threads.ranges(c.cols, STRIP, &|cols| {
        let (size, beside) = (cols.len(), if is_lower { cols.end..c.rows } else { 0..cols.start });
        add_to(c.block(beside.clone(), cols.clone()), beside, cols.clone(), beta);
        with_scratch(size * size, |square: &mut [T]| {
            add_to(View::of(square, size, size), cols.clone(), cols.clone(), T::zero());
            for (at, run) in square.chunks_mut(size).enumerate() {
                let kept = if is_lower { at..size } else { 0..at + 1 };
                let (rows, col) = (cols.start + kept.start..cols.start + kept.end, cols.start + at);
                combine(T::one(), &mut run[kept.clone()], beta, c, rows.clone(), col);
                c.block(rows, col..col + 1).store(&run[kept]);
            }
        });
    });
}

/// Symmetric and Hermitian updates of rank k and 2k.
pub fn syrk(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let call = blas.call;
        let (n, k, is_lower) = (call.size("n")?, call.size("k")?, blas.is_lower()?);
        let (conjugate, is_twice, trans) = (call.has("conjugate"), call.has("twice"), call.word("trans"));
        let other = if conjugate { 2 } else { 1 };
        ensure!(
            trans == 0 || trans == other || (trans == 2 && !T::KIND.is_complex()),
            "trans does not suit this function"
        );
        let a = blas.operated(&A, "trans", n, k)?;
        let b = if call.has("B") { blas.operated(&B, "trans", n, k)? } else { a };
        let (c, alpha, beta, count) = (blas.matrix(&C, n, n)?, blas.alpha()?, blas.beta()?, blas.count);
        blas.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let adds = !alpha.is_zero() && k > 0;
            let operands =
                [(a.used_if(adds), Usage::Read), (b.used_if(adds), Usage::Read), (c, Usage::UpdatePart)];
            let count = if !adds && beta.is_one() { 0 } else { count };
            each_item(site, count, product::nanoseconds(n, n, k) / 2, operands, &|_, [a, b, c], threads| {
                let terms = [
                    (alpha, a, b.t().conjugate_if(conjugate)),
                    (alpha.conjugate_if(conjugate), b, a.t().conjugate_if(conjugate)),
                ];
                update_triangle(
                    threads,
                    is_lower,
                    &terms[..usize::from(adds) << usize::from(is_twice)],
                    beta,
                    c,
                );
                if conjugate {
                    (0..n).for_each(|at| c.set(at, at, T::of_real(c.get::<T>(at, at).wide().re)));
                }
                Ok(())
            })
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

/// `c = alpha * op(A) * b` or its like, where `c` may be `b`.
fn with_triangle<T: Number>(blas: &Blas<'_>, solves: bool) -> Result<()> {
    let call = blas.call;
    let (m, n, is_left) = (call.size("m")?, call.size("n")?, blas.is_left()?);
    let order = if is_left { m } else { n };
    let (a, b) = (blas.operated(&A, "trans", order, order)?, blas.matrix(&B, m, n)?);
    let c = if solves { b } else { blas.matrix(&C, m, n)? };
    let (is_lower, is_unit, alpha, count) =
        (blas.is_lower()? ^ a.transposed, call.word("diag") == 1, blas.alpha()?, blas.count);
    blas.submit(move |site| {
        let alpha: T = alpha.get(site)?;
        let works = !alpha.is_zero();
        let output = if solves { scaled_by(alpha) } else { Usage::Write };
        let operands =
            [(a.used_if(works), Usage::ReadPart), (b.used_if(works && !solves), Usage::Read), (c, output)];
        each_item(
            site,
            count,
            product::nanoseconds(m, n, order),
            operands,
            &|_, [elements, b, c], threads| {
                let b = if b.is_empty() { c } else { b };
                threads.ranges(n, STRIP, &|cols| c.some_cols(cols.clone()).assign(alpha, b.some_cols(cols)));
                let triangle = Triangle { elements, is_lower, is_unit };
                if works {
                    if is_left { triangle } else { triangle.t() }.apply::<T>(
                        threads,
                        solves,
                        from_left(c, is_left),
                    );
                }
                Ok(())
            },
        )
    })
}

pub fn trsm(call: &Call) -> Result<()> {
    for_kind!(call.kind("")?, with_triangle(&Blas::new(call)?, true))
}

pub fn trmm(call: &Call) -> Result<()> {
    for_kind!(call.kind("")?, with_triangle(&Blas::new(call)?, false))
}

/// `c = alpha * a + beta * b`, of any types, where `c` may be either.
pub fn add<T: Number>(threads: Threads, (alpha, a): (T, View<'_>), (beta, b): (T, View<'_>), c: View<'_>) {
    if c.is_by_rows() {
        return add(threads, (alpha, a.t()), (beta, b.t()), c.t());
    }
    // Square tiles suit a transpose.
    let most = if a.is_by_rows() || b.is_by_rows() { 64 } else { 4096 };
    each_tile(threads, [c.rows, c.cols], most, &|rows, cols| {
        with_scratch(rows.len(), |run: &mut [T]| {
            for col in cols {
                if alpha.is_zero() {
                    run.fill(alpha)
                } else {
                    a.block(rows.clone(), col..col + 1).load(run)
                }
                combine(alpha, run, beta, b, rows.clone(), col);
                c.block(rows.clone(), col..col + 1).store(run);
            }
        });
    });
}

pub fn geam(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (m, n) = (blas.call.size("m")?, blas.call.size("n")?);
        let (a, b, c) =
            (blas.operated(&A, "transa", m, n)?, blas.operated(&B, "transb", m, n)?, blas.matrix(&C, m, n)?);
        let is_apart_or_same =
            |input: Matrix| input.address != c.address || (!input.transposed && input.ld == c.ld);
        ensure!(
            m * n == 0 || (is_apart_or_same(a) && is_apart_or_same(b)),
            "an input that is also C must be laid out as C is"
        );
        let (alpha, beta, count) = (blas.alpha()?, blas.beta()?, blas.count);
        blas.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let operands = [
                (a.used_if(!alpha.is_zero()), Usage::Read),
                (b.used_if(!beta.is_zero()), Usage::Read),
                (c, Usage::Write),
            ];
            each_item(site, count, m * n / 2, operands, &|_, [a, b, c], threads| {
                add(threads, (alpha, a), (beta, b), c);
                Ok(())
            })
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}

pub fn dgmm(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (m, n, is_left, count) =
            (blas.call.size("m")?, blas.call.size("n")?, blas.is_left()?, blas.count);
        let (a, x, c) =
            (blas.matrix(&A, m, n)?, blas.vector(&X, if is_left { m } else { n })?, blas.matrix(&C, m, n)?);
        let scale = move |a: View<'_>, x: &[T], c: View<'_>, col: usize| {
            c.column(col).assign(T::one(), a.column(col));
            c.column(col).update(T::one(), |run: &mut [T]| match is_left {
                true => run.iter_mut().zip(x).for_each(|(element, &factor)| *element *= factor),
                false => run.iter_mut().for_each(|element| *element *= x[col]),
            });
        };
        blas.submit(move |site| {
            each_item(
                site,
                count,
                m * n / 2,
                [(a, Usage::Read), (x, Usage::Read), (c, Usage::Write)],
                &|_, [a, x, c], threads| {
                    x.read(|x| threads.ranges(n, STRIP, &|cols| cols.for_each(|col| scale(a, x, c, col))));
                    Ok(())
                },
            )
        })
    }
    for_kind!(call.kind("")?, typed(&Blas::new(call)?))
}
