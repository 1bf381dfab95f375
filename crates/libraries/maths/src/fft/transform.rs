//! A transform as a pass along each axis.

use std::sync::{Arc, LazyLock};

use num_complex::Complex;
use num_traits::Zero;
use realfft::RealFftPlanner;
use rustfft::{Fft, FftDirection, FftNum, FftPlanner};

use super::Axis;
use super::pass::{Array, Line, pass};
use crate::element::{Kind, Number};
use crate::threads::with_scratch;
use crate::view::View;

type Run = Box<dyn Fn(Array<'_>, Array<'_>) + Send + Sync>;

/// Forwards and inverse, each prepared at first use.
pub struct Transform([LazyLock<Run, Box<dyn FnOnce() -> Run + Send>>; 2]);

impl Transform {
    pub fn new(kinds: [Kind; 2], sizes: &[i64]) -> Self {
        Self([FftDirection::Forward, FftDirection::Inverse].map(|direction| {
            let sizes: Vec<_> = sizes.iter().map(|&size| size as usize).collect();
            let prepare = if kinds[0].real() == Kind::F32 { prepare::<f32> } else { prepare::<f64> };
            LazyLock::new(Box::new(move || prepare(kinds.map(Kind::is_complex), &sizes, direction)) as Box<_>)
        }))
    }

    pub fn run(&self, is_inverse: bool, from: Array<'_>, to: Array<'_>) {
        let run = &self.0[usize::from(is_inverse)];
        let (last, bytes) = (from.1.len() - 1, [from, to].map(|array| array.0.kind.bytes()));
        let starts_alike =
            |(one, other): (&Axis, &Axis)| one.0 == 1 || one.1 * bytes[0] == other.1 * bytes[1];
        let lines_agree = from.1[..last].iter().zip(to.1).all(starts_alike)
            && from.1[last].1 == to.1[last].1
            && (bytes[0] == bytes[1] || to.1[last].1 == 1);
        if from.0.parts().0 != to.0.parts().0 || lines_agree {
            return run(from, to);
        }
        // One line's output would land on another's input.
        with_scratch(from.0.rows * bytes[0], |copy: &mut [u8]| run((from.0.copied_to(copy), from.1), to));
    }
}

fn complex_line<T: FftNum>(fft: &Arc<dyn Fft<T>>) -> Line<'_, Complex<T>, Complex<T>> {
    let scratch = fft.get_inplace_scratch_len().max(fft.get_immutable_scratch_len());
    let apply = |from: Option<&[Complex<T>]>, to: &mut [Complex<T>], scratch: &mut [Complex<T>]| match from {
        Some(from) => fft.process_immutable_with_scratch(from, to, scratch),
        None => fft.process_with_scratch(to, scratch),
    };
    Line { scratch, apply: Box::new(apply) }
}

fn prepare<T: FftNum + Number>(is_complex: [bool; 2], sizes: &[usize], direction: FftDirection) -> Run
where
    Complex<T>: Number,
{
    let (mut planner, last) = (FftPlanner::<T>::new(), sizes.len());
    let complex_axes = if is_complex == [true; 2] { last } else { last - 1 };
    let ffts: Vec<_> = sizes[..complex_axes].iter().map(|&size| planner.plan_fft(size, direction)).collect();
    // The innermost axis goes first, since it is the one that can read the input where it lies.
    let complex_passes = move |from: Array<'_>, to: Array<'_>| {
        for (axis, fft) in ffts.iter().enumerate().rev() {
            pass(axis + 1, if axis + 1 == ffts.len() { from } else { to }, to, &complex_line(fft));
        }
    };
    match is_complex {
        [true, true] => Box::new(complex_passes),
        [false, _] => {
            let fft = RealFftPlanner::<T>::new().plan_fft_forward(sizes[last - 1]);
            Box::new(move |from, to| {
                let own = fft.get_scratch_len();
                let apply = |from: Option<&[T]>, to: &mut [Complex<T>], scratch: &mut [Complex<T>]| {
                    let (scratch, copy) = scratch.split_at_mut(own);
                    let copy = &mut bytemuck::cast_slice_mut(copy)[..fft.len()];
                    copy.copy_from_slice(from.unwrap_or_else(|| &bytemuck::cast_slice(to)[..fft.len()]));
                    fft.process_with_scratch(copy, to, scratch).expect("the lengths are the plan's");
                };
                pass(last, from, to, &Line { scratch: own + fft.complex_len(), apply: Box::new(apply) });
                complex_passes(to, to);
            })
        }
        [true, false] => {
            let fft = RealFftPlanner::<T>::new().plan_fft_inverse(sizes[last - 1]);
            let real_pass = move |from: Array<'_>, to: Array<'_>| {
                let (own, n) = (2 * fft.get_scratch_len(), fft.len());
                let apply = |from: Option<&[Complex<T>]>, to: &mut [T], scratch: &mut [T]| {
                    let (scratch, copy) =
                        bytemuck::cast_slice_mut::<T, Complex<T>>(scratch).split_at_mut(own / 2);
                    copy.copy_from_slice(from.unwrap_or_else(|| bytemuck::cast_slice(to)));
                    // No real signal has these.
                    copy[0].im = Zero::zero();
                    copy[n / 2 * (1 - n % 2)].im = Zero::zero();
                    fft.process_with_scratch(copy, &mut to[..n], scratch)
                        .expect("the lengths are the plan's");
                };
                pass(last, from, to, &Line { scratch: own + 2 * fft.complex_len(), apply: Box::new(apply) });
            };
            Box::new(move |from, to| match last {
                1 => real_pass(from, to),
                _ => with_scratch(from.0.rows, |between: &mut [Complex<T>]| {
                    let between = (View::of(between, from.0.rows, 1), from.1);
                    complex_passes(from, between);
                    real_pass(between, to);
                }),
            })
        }
    }
}
