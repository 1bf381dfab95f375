//! Level 1's routines that give a number. Pieces have a fixed size, so the result does not depend on the threads.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Blas, X, Y, kernels};
use crate::call::Call;
use crate::element::{C64, Kind, Number, for_kind};
use crate::failure::Result;
use crate::matrix::{Matrix, Usage, each_item};
use crate::view::View;

const PIECE: usize = 8 << 10;

/// `part` is given the place of a piece, and that piece of each vector.
fn reduce(
    blas: &Blas<'_>,
    [x, y]: [Matrix; 2],
    kind: Kind,
    part: impl Fn(usize, View<'_>, View<'_>) -> C64 + Send + Sync + 'static,
    whole: fn(&mut dyn Iterator<Item = C64>) -> C64,
) -> Result<()> {
    let (result, count) = (blas.result(c"result", kind, 1)?, blas.count);
    blas.submit_for_result(move |site| {
        let operands = [(x, Usage::Read), (y, Usage::Read), (result, Usage::Write)];
        each_item(site, count, x.rows() / 4, operands, &|_, [x, y, result], threads| {
            let parts = vec![OnceLock::new(); x.rows.div_ceil(PIECE)];
            threads.each(parts.len(), &|piece| {
                let rows = |of: View<'_>| -> Range<usize> {
                    of.rows.min(piece * PIECE)..of.rows.min((piece + 1) * PIECE)
                };
                parts[piece].get_or_init(|| part(piece * PIECE, x.some_rows(rows(x)), y.some_rows(rows(y))));
            });
            result.set_value(0, 0, whole(&mut parts.into_iter().filter_map(OnceLock::into_inner)));
            Ok(())
        })
    })
}

/// Such a vector counts as empty unless its increment is positive.
fn alone(blas: &Blas<'_>) -> Result<[Matrix; 2]> {
    let x = blas.vector(&X, blas.length())?;
    Ok([x.used_if(x.ld > 0), x.used_if(false)])
}

pub fn dot(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let vectors = [blas.vector(&X, blas.length())?, blas.vector(&Y, blas.length())?];
        let conjugate = blas.call.has("conjugate");
        let part = move |_, x: View<'_>, y: View<'_>| {
            x.read(|x| y.read(|y| kernels::dot::<T>(conjugate, x, y))).wide()
        };
        reduce(blas, vectors, blas.call.kind("resultType")?, part, |parts| parts.sum())
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

pub fn nrm2(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let part = |_, x: View<'_>, _: View<'_>| x.read(kernels::norm::<T>).into();
        let whole = |parts: &mut dyn Iterator<Item = C64>| kernels::norm(&parts.collect::<Vec<_>>()).into();
        reduce(blas, alone(blas)?, blas.call.kind("resultType")?.real(), part, whole)
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

pub fn asum(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let part =
            |_, x: View<'_>, _: View<'_>| x.read(|x: &[T]| kernels::sum(x, x, |x, _| x.taxicab())).into();
        reduce(blas, alone(blas)?, blas.call.kind("resultType")?.real(), part, |parts| parts.sum())
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

/// The place, from 1, of the first element that is largest or smallest.
pub fn extreme(call: &Call) -> Result<()> {
    /// A candidate's real part is its place, and its imaginary part its score.
    fn best(candidates: impl Iterator<Item = C64>) -> C64 {
        candidates.reduce(|best, next| if next.im > best.im { next } else { best }).unwrap_or_default()
    }
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let sign = if blas.call.has("largest") { 1.0 } else { -1.0 };
        let part = move |first: usize, x: View<'_>, _: View<'_>| {
            let size = |element: T| T::of_real(element.taxicab()).wide().re;
            let candidate = |(at, &element): (usize, &T)| {
                C64::new(at as f64, (sign * size(element)).max(f64::NEG_INFINITY))
            };
            x.read(|x: &[T]| best((first + 1..).zip(x).map(candidate)))
        };
        let kind = if blas.call.width("result") == 4 { Kind::I32 } else { Kind::I64 };
        reduce(blas, alone(blas)?, kind, part, |parts| best(parts))
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}
