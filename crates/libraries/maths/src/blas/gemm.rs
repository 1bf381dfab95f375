//! `gemm` in all its forms and types.

use super::product::{self, combine, multiply, sums};
use super::{A, B, Blas, C, D};
use crate::call::Call;
use crate::element::{Kind, Number, for_kind};
use crate::failure::{Result, ensure, unsupported};
use crate::matrix::{Matrix, Usage, each_item, scaled_by};

/// A product of 8-bit integers this long is exact in single precision.
const EXACT_IN_SINGLE: usize = 1024;

/// The real type that a compute type names. cuBLAS also takes a data type here.
pub fn precision(compute_type: u64) -> Result<Kind> {
    match compute_type {
        64 | 65 => Ok(Kind::F16),
        68 | 69 | 74 | 75 | 77 => Ok(Kind::F32),
        70 | 71 => Ok(Kind::F64),
        72 | 73 => Ok(Kind::I32),
        _ => Kind::of_code(compute_type).map(Kind::real),
    }
}

/// The type in which to sum, if the vendors have this combination.
pub fn summed_in(precision: Kind, [a, b, c]: [Kind; 3], depth: usize) -> Result<Kind> {
    use Kind::*;
    let allowed = match (precision, a, c) {
        (F32, ..) if a.is_tiny_float() && b.is_tiny_float() => !c.is_complex() && c.computed() == F32,
        _ if a != b => false,
        (F16, F16, F16) | (I32, I8, I32 | I8) | (F64, F64, F64) | (F64, C64, C64) => true,
        (F32, F16 | BF16, _) => c == a || c == F32,
        (F32, I8 | F32, F32) | (F32, CI8 | C32, C32) => true,
        _ => false,
    };
    match allowed {
        false => Err(unsupported!("{a:?} times {b:?} into {c:?}, computed in {precision:?}")),
        true if a == I8 && (precision == I32 || depth > EXACT_IN_SINGLE) => Ok(F64),
        true => Ok(a.computed()),
    }
}

pub fn gemm(call: &Call) -> Result<()> {
    let blas = Blas::new(call)?;
    let (m, n, k) = (call.size("m")?, call.size("n")?, call.size("k")?);
    let (a, b, c) =
        (blas.operated(&A, "transa", m, k)?, blas.operated(&B, "transb", k, n)?, blas.matrix(&C, m, n)?);
    let d = if call.has("D") { blas.matrix(&D, m, n)? } else { c };
    ensure!(d.address != 0 || m * n * blas.count == 0, "the output is null");
    let stated = call.find("computeType").or(call.find("executionType"));
    let precision = stated.map_or(Ok(Kind::of_letter(call.function.letter).real()), precision)?;
    let kind = summed_in(precision, [a.kind, b.kind, d.kind], k)?;
    let factors = if d.kind.is_complex() { d.kind } else { precision };
    for_kind!(kind, typed(&blas, [a, b, c, d], factors))
}

fn typed<T: Number>(blas: &Blas<'_>, [a, b, c, d]: [Matrix; 4], factors: Kind) -> Result<()> {
    let (alpha, beta, count) = (blas.scalar(c"alpha", factors)?, blas.scalar(c"beta", factors)?, blas.count);
    let (shape, in_place) = ([d.rows(), d.cols()], !blas.call.has("D"));
    let is_native = in_place && a.kind == T::KIND && d.kind == T::KIND;
    blas.submit(move |site| {
        let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
        let multiplies = !alpha.is_zero() && !shape.contains(&0);
        let operands = [
            (a.used_if(multiplies), Usage::Read),
            (b.used_if(multiplies), Usage::Read),
            (c.used_if(!in_place && !beta.is_zero()), Usage::Read),
            (d, if in_place { scaled_by(beta) } else { Usage::Write }),
        ];
        each_item(
            site,
            count,
            product::nanoseconds(shape[0], shape[1], a.cols()),
            operands,
            &|_, [a, b, c, d], threads| {
                match is_native {
                    true => multiply(threads, alpha, a, b, beta, d),
                    false => sums(threads, shape, a, b, &|rows, col, run| {
                        combine(alpha, run, beta, if in_place { d } else { c }, rows.clone(), col);
                        d.block(rows, col..col + 1).store(run);
                    }),
                }
                Ok(())
            },
        )
    })
}
