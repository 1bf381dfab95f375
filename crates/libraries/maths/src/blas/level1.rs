//! Level 1's routines that change vectors.

use super::{Blas, X, Y, kernels};
use crate::call::Call;
use crate::element::{Kind, Number, for_kind};
use crate::failure::Result;
use crate::matrix::{Matrix, Usage, each_item};
use crate::queue::Site;
use crate::view::View;

const PIECE: usize = 16 << 10;

/// Works on matching pieces of two vectors, for each item of a batch.
fn each_piece(
    site: &Site,
    count: usize,
    vectors: [(Matrix, Usage); 2],
    work: &(dyn Fn(View<'_>, View<'_>) + Sync),
) -> Result<()> {
    let length = vectors[0].0.rows().min(vectors[1].0.rows());
    // With no increment, every step changes the same element.
    let is_serial = vectors.iter().any(|(vector, usage)| vector.ld == 0 && usage.writes());
    each_item(site, count, if is_serial { 0 } else { length / 4 }, vectors, &|_, [x, y], threads| {
        let most = if is_serial { 1 } else { PIECE };
        threads.ranges(length, most, &|rows| work(x.some_rows(rows.clone()), y.some_rows(rows)));
        Ok(())
    })
}

fn pair(blas: &Blas<'_>) -> Result<(Matrix, Matrix)> {
    Ok((blas.vector(&X, blas.length())?, blas.vector(&Y, blas.length())?))
}

pub fn scal(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let x = blas.vector(&X, blas.length())?;
        let (x, alpha, count) = (x.used_if(x.ld > 0), blas.alpha()?, blas.count);
        blas.submit(move |site| {
            let alpha: T = alpha.get(site)?;
            // Zero times a NaN is a NaN here, unlike with `beta`.
            let scale = |run: &mut [T]| run.iter_mut().for_each(|element| *element *= alpha);
            each_item(site, count, x.rows() / 4, [(x, Usage::Update)], &|_, [x], threads| {
                threads.ranges(x.rows, PIECE, &|rows| match alpha.is_zero() {
                    true => x.some_rows(rows).update(T::one(), scale),
                    false => x.some_rows(rows).scale(alpha),
                });
                Ok(())
            })
        })
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

pub fn axpy(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let ((x, y), alpha, count) = (pair(blas)?, blas.alpha()?, blas.count);
        blas.submit(move |site| {
            let alpha: T = alpha.get(site)?;
            let count = if alpha.is_zero() { 0 } else { count };
            each_piece(site, count, [(x, Usage::Read), (y, Usage::Update)], &|x, y| match x.is_same(y) {
                true => y.update(T::one(), |y| y.iter_mut().for_each(|y| *y += alpha * *y)),
                false => x.read(|x| y.update(T::one(), |y| kernels::axpy(alpha, x, y))),
            })
        })
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

pub fn copy(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let ((x, y), count) = (pair(blas)?, blas.count);
        let work = |x: View<'_>, y: View<'_>| match (x.run::<T>(), x.is_same(y)) {
            (Some(x), false) => y.store(x),
            _ => y.assign(T::one(), x),
        };
        blas.submit(move |site| each_piece(site, count, [(x, Usage::Read), (y, Usage::Write)], &work))
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

/// Replaces each pair of elements by `change` of it.
fn change_pairs<T: Number>(
    site: &Site,
    count: usize,
    (x, y): (Matrix, Matrix),
    change: impl Fn(T, T) -> (T, T) + Sync,
) -> Result<()> {
    each_piece(site, count, [(x, Usage::Update), (y, Usage::Update)], &|x, y| {
        let both =
            |x: &mut [T], y: &mut [T]| x.iter_mut().zip(y).for_each(|(x, y)| (*x, *y) = change(*x, *y));
        x.update(T::one(), |x| y.update(T::one(), |y| both(x, y)));
    })
}

pub fn swap(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (vectors, count) = (pair(blas)?, blas.count);
        blas.submit(move |site| change_pairs(site, count, vectors, |x: T, y| (y, x)))
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

pub fn rot(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>) -> Result<()> {
        let (vectors, count, kind) = (pair(blas)?, blas.count, blas.call.kind("csType")?);
        let cosine = blas.scalar(c"c", kind.real())?;
        let sine = blas.scalar(c"s", if blas.call.has("realSine") { kind.real() } else { kind })?;
        blas.submit(move |site| {
            let (c, s): (T, T) = (cosine.get(site)?, sine.get(site)?);
            change_pairs(site, count, vectors, |x, y| (c * x + s * y, c * y - s.conjugate() * x))
        })
    }
    for_kind!(call.kind("xType")?, typed(&Blas::new(call)?))
}

pub fn rotm(call: &Call) -> Result<()> {
    fn typed<T: Number>(blas: &Blas<'_>, kind: Kind) -> Result<()> {
        let (vectors, on_device) = (pair(blas)?, blas.result(c"param", kind, 5)?);
        let on_host = on_device.on_host.then(|| blas.call.host_bytes("param", 5 * kind.bytes()));
        let on_host: Option<Vec<T>> = on_host
            .transpose()?
            .map(|bytes| bytes.chunks(kind.bytes()).map(|each| T::of(kind.decode(each))).collect());
        blas.submit(move |site| {
            let mut h = on_host.clone().unwrap_or_else(|| vec![T::zero(); 5]);
            if on_host.is_none() {
                on_device.reach(site, Usage::ReadPart)?.load(&mut h);
            }
            let [h11, h21, h12, h22] = match h[0].wide().re {
                -2.0 => return Ok(()),
                ..0.0 => [h[1], h[2], h[3], h[4]],
                0.0 => [T::one(), h[2], h[3], T::one()],
                _ => [h[1], -T::one(), T::one(), h[4]],
            };
            change_pairs(site, 1, vectors, |x, y| (h11 * x + h12 * y, h21 * x + h22 * y))
        })
    }
    let kind = call.kind("")?;
    for_kind!(kind, typed(&Blas::new(call)?, kind))
}
