//! Loops over slices.

use crate::element::Number;
use crate::threads::vectorised;

/// Sums are kept apart so that the additions can overlap. The number is fixed, so every processor gives the same bits.
const LANES: usize = 16;

/// `y += factor * x`
pub fn axpy<T: Number>(factor: T, x: &[T], y: &mut [T]) {
    vectorised(
        #[inline(always)]
        || y.iter_mut().zip(x).for_each(|(y, &x)| *y += factor * x),
    );
}

#[inline(always)]
pub fn sum<T: Copy, S: Number>(x: &[T], y: &[T], term: impl Fn(T, T) -> S) -> S {
    vectorised(
        #[inline(always)]
        || {
            let ((x, x_rest), (y, y_rest)) = (x.as_chunks::<LANES>(), y.as_chunks::<LANES>());
            let rest = x_rest.iter().zip(y_rest).fold(S::zero(), |sum, (&x, &y)| sum + term(x, y));
            if x.is_empty() {
                return rest;
            }
            let mut sums = [S::zero(); LANES];
            for (x, y) in x.iter().zip(y) {
                (0..LANES).for_each(|lane| sums[lane] += term(x[lane], y[lane]));
            }
            sums.into_iter().fold(rest, |total, sum| total + sum)
        },
    )
}

pub fn dot<T: Number>(conjugate_x: bool, x: &[T], y: &[T]) -> T {
    if conjugate_x && T::KIND.is_complex() {
        sum(x, y, |x, y| x.conjugate() * y)
    } else {
        sum(x, y, |x, y| x * y)
    }
}

/// The Euclidean norm, even where the squares overflow or vanish.
pub fn norm<T: Number>(x: &[T]) -> f64 {
    let scaled = |scale: f64| sum(x, x, |x, _| (x.wide() * scale).norm_sqr()).sqrt() / scale;
    match scaled(1.0) {
        f64::INFINITY => scaled(2f64.powi(-600)),
        small if small < 1e-140 => scaled(2f64.powi(600)),
        norm => norm,
    }
}
