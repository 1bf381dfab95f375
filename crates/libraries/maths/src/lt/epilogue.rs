//! What BLASLt does to a product: scales, a bias, an activation or its gradient, and sums for a bias's gradient.

use std::f64::consts::FRAC_2_PI;
use std::ffi::CStr;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Matmul;
use crate::blas::kernels::{axpy, sum};
use crate::blas::product::{combine, sums};
use crate::call::Call;
use crate::element::{Kind, Number};
use crate::failure::{Result, ensure, unsupported};
use crate::matrix::{Matrix, Scalar, Usage};
use crate::queue::{Queue, Site};
use crate::threads::Threads;
use crate::view::View;

// An epilogue's number is a sum of these.
const RELU: u64 = 2;
const BIAS: u64 = 4;
const RELU_GRADIENT: u64 = 8;
const SUM_D: u64 = 16;
const GELU: u64 = 32;
const GELU_GRADIENT: u64 = 64;
const AUX: u64 = 128;
const SUM_A: u64 = 256;
const SUM_B: u64 = 512;

#[derive(Clone, Copy)]
pub struct Epilogue {
    steps: u64,
    alpha: Scalar,
    /// In place of `alpha`, and of `beta`, one for each row.
    row_factors: [Option<Matrix>; 2],
    beta: Scalar,
    /// Of A, B, C, D and the auxiliary output.
    scales: [Option<Scalar>; 5],
    /// Of D and of the auxiliary output.
    largest: [Option<Matrix>; 2],
    bias: Matrix,
    aux: Matrix,
}

/// One run's numbers.
pub struct Factors<T> {
    pub alpha: T,
    pub beta: T,
    by_row: [Vec<T>; 2],
    /// Of D and of the auxiliary output, as are the bits of the `largest` magnitudes.
    scales: [T; 2],
    largest: [AtomicU64; 2],
}

pub fn check(matmul: &Matmul) -> Result<u64> {
    let steps = matmul.operation.get("epilogue");
    let known = [1, 2, 4, 6, 32, 36, 130, 134, 136, 152, 160, 164, 192, 208, 256, 512];
    ensure!(known.contains(&steps), "there is no epilogue {steps}");
    if steps != 1 && matmul.summed_in.is_complex() {
        return Err(unsupported!("an epilogue on complex numbers"));
    }
    Ok(steps)
}

impl Epilogue {
    pub fn of(call: &Call, queue: Queue, matmul: &Matmul) -> Result<Self> {
        let (steps, fields, [_, _, c, d]) = (check(matmul)?, &matmul.operation, matmul.matrices);
        let (m, n, mode) = (d.rows(), d.cols(), fields.get("pointer_mode"));
        let (scale_kind, queue) =
            (Kind::of_code(fields.get("scale_type"))?, queue.with_device_scalars(mode == 1));
        let by_row = |name: &'static CStr, key| Ok(Matrix::array(name, scale_kind, call.pointer(key)?, m));
        let row_factors = [
            (mode > 1).then(|| by_row(c"alpha", "alpha")).transpose()?,
            (mode == 2).then(|| by_row(c"beta", "beta")).transpose()?,
        ];
        if fields.get("alpha_vector_batch_stride") != 0 {
            return Err(unsupported!("a vector of alphas for each item of a batch"));
        }
        let alpha = if mode > 1 {
            Scalar::Host(1.0.into())
        } else {
            Scalar::read(call, queue, c"alpha", scale_kind)?
        };
        let beta = match mode {
            2 | 3 => Scalar::Host(f64::from(mode == 2).into()),
            _ => Scalar::read(call, queue, c"beta", scale_kind)?,
        };
        let cell = |name: &'static CStr| {
            let address = fields.get(&name.to_string_lossy()) as usize;
            (address != 0).then(|| Matrix::array(name, Kind::F32, address, 1))
        };
        let scales = [
            c"a_scale_pointer",
            c"b_scale_pointer",
            c"c_scale_pointer",
            c"d_scale_pointer",
            c"epilogue_aux_scale_pointer",
        ];
        let usual = match d.kind {
            Kind::I8 | Kind::I32 => scale_kind,
            tiny if tiny.is_tiny_float() => c.kind,
            _ => d.kind,
        };
        let kind = |name: &str| {
            if fields.get(name) as i64 == -1 { Ok(usual) } else { Kind::of_code(fields.get(name)) }
        };

        let has_bias = steps & (BIAS | SUM_D | SUM_A | SUM_B) != 0;
        let bias = Matrix::array(
            c"bias",
            kind("bias_data_type")?,
            fields.get("bias_pointer") as usize,
            if steps == SUM_B { n } else { m },
        );
        ensure!(!has_bias || bias.address != 0, "the epilogue needs a bias pointer");
        let (address, ld) = (fields.get("epilogue_aux_pointer") as usize, fields.size("epilogue_aux_ld")?);
        ensure!(
            steps & AUX == 0 || (address != 0 && ld >= m),
            "the epilogue needs an auxiliary pointer and leading dimension"
        );
        let stride = fields.get("epilogue_aux_batch_stride") as i64;
        let aux = match steps & (RELU | RELU_GRADIENT) {
            0 => Matrix::new(c"aux", kind("epilogue_aux_data_type")?, address, [m, n], ld as isize)
                .strided(stride),
            _ => Matrix::new(c"aux", Kind::U8, address, [m.div_ceil(8), n], ld.div_ceil(8) as isize)
                .strided(stride / 8),
        };
        Ok(Self {
            steps,
            alpha,
            row_factors,
            beta,
            scales: scales.map(|name| cell(name).map(Scalar::Device)),
            largest: [c"amax_d_pointer", c"epilogue_aux_amax_pointer"].map(cell),
            bias: bias.strided(fields.get("bias_batch_stride") as i64).used_if(has_bias),
            aux: aux.used_if(steps & AUX != 0),
        })
    }

    fn has(&self, step: u64) -> bool {
        self.steps & step != 0
    }

    pub fn is_plain(&self) -> bool {
        self.steps == 1
            && self.row_factors[0].is_none()
            && self.scales[3].is_none()
            && self.largest[0].is_none()
    }

    pub fn operands(&self) -> [(Matrix, Usage); 2] {
        let usage = |is_input: bool| if is_input { Usage::Read } else { Usage::Write };
        [(self.bias, usage(self.has(BIAS))), (self.aux, usage(self.has(RELU_GRADIENT | GELU_GRADIENT)))]
    }

    pub fn factors<T: Number>(&self, site: &Site) -> Result<Factors<T>> {
        let scale = |at: usize| self.scales[at].map_or(Ok(T::one()), |scale| scale.get(site));
        let by_row = |at: usize| {
            self.row_factors[at]
                .map_or(Ok(Vec::new()), |row| Ok(row.reach(site, Usage::Read)?.read(<[T]>::to_vec)))
        };
        Ok(Factors {
            alpha: self.alpha.get::<T>(site)? * scale(0)? * scale(1)?,
            beta: self.beta.get::<T>(site)? * scale(2)?,
            by_row: [by_row(0)?, by_row(1)?],
            scales: [scale(3)?, scale(4)?],
            largest: Default::default(),
        })
    }

    pub fn report_largest<T>(&self, site: &Site, factors: &Factors<T>) -> Result<()> {
        for (cell, bits) in
            self.largest.iter().zip(&factors.largest).filter_map(|(cell, bits)| Some(((*cell)?, bits)))
        {
            cell.reach(site, Usage::Write)?.set_value(0, 0, f64::from_bits(bits.load(Ordering::Relaxed)));
        }
        Ok(())
    }

    pub fn multiply<T: Number>(
        &self,
        threads: Threads,
        factors: &Factors<T>,
        [a, b, c, d, bias, aux]: [View<'_>; 6],
    ) {
        let offsets = if self.has(BIAS) { bias.read(<[T]>::to_vec) } else { Vec::new() };
        sums(threads, [d.rows, d.cols], a, b, &|rows, col, run: &mut [T]| {
            let [alphas, betas] = &factors.by_row;
            run.iter_mut().zip(alphas.iter().skip(rows.start)).for_each(|(sum, &alpha)| *sum *= alpha);
            combine(
                factors.alpha,
                run,
                if betas.is_empty() { factors.beta } else { T::zero() },
                c,
                rows.clone(),
                col,
            );
            for (row, &beta) in betas.iter().enumerate().take(rows.end).skip(rows.start) {
                run[row - rows.start] += beta * factors.beta * T::of(c.value(row, col));
            }
            axpy(T::one(), offsets.get(rows.clone()).unwrap_or_default(), run);
            self.activate(factors, run, aux, rows.clone(), col);
            self.store(factors, 0, run, d.block(rows, col..col + 1));
        });
        match self.steps & (SUM_A | SUM_B | SUM_D) {
            SUM_A => sum_rows::<T>(threads, a, bias),
            SUM_B => sum_rows::<T>(threads, b.t(), bias),
            SUM_D => sum_rows::<T>(threads, d, bias),
            _ => {}
        }
    }

    fn store<T: Number>(&self, factors: &Factors<T>, output: usize, run: &[T], to: View<'_>) {
        if self.largest[output].is_some() {
            let largest = run.iter().map(|element| element.taxicab()).fold(0.0, f64::max);
            factors.largest[output].fetch_max(largest.to_bits(), Ordering::Relaxed);
        }
        match factors.scales[output] {
            one if one.is_one() => to.store(run),
            scale => to.update(T::zero(), |scaled| axpy(scale, run, scaled)),
        }
    }

    fn activate<T: Number>(
        &self,
        factors: &Factors<T>,
        run: &mut [T],
        aux: View<'_>,
        rows: Range<usize>,
        col: usize,
    ) {
        let real = |element: T| element.wide().re;
        let mask =
            || aux.block(rows.start / 8..rows.end.div_ceil(8), col..col + 1).raw::<u8>().unwrap_or_default();
        let kept = || aux.block(rows.clone(), col..col + 1);
        match self.steps & (RELU | RELU_GRADIENT | GELU | GELU_GRADIENT) {
            RELU => {
                let bits = |eight: &[T]| {
                    eight.iter().rfold(0, |bits, &element| bits << 1 | u8::from(real(element) >= 0.0))
                };
                if self.has(AUX) {
                    mask().iter_mut().zip(run.chunks(8)).for_each(|(byte, eight)| *byte = bits(eight));
                }
                run.iter_mut()
                    .for_each(|element| *element = if real(*element) < 0.0 { T::zero() } else { *element });
            }
            RELU_GRADIENT => {
                let mask = mask();
                run.iter_mut()
                    .enumerate()
                    .filter(|(at, _)| mask[at / 8] >> (at % 8) & 1 == 0)
                    .for_each(|(_, element)| *element = T::zero());
            }
            GELU => {
                if self.has(AUX) {
                    self.store(factors, 1, run, kept());
                }
                run.iter_mut().for_each(|element| *element *= T::of_real(gate(real(*element))));
            }
            GELU_GRADIENT => kept().read(|inputs: &[T]| {
                run.iter_mut()
                    .zip(inputs)
                    .for_each(|(element, &input)| *element *= T::of_real(gelu_slope(real(input))));
            }),
            _ => {}
        }
    }
}

const CUBIC: f64 = 0.044715;

/// GELU's approximation by a hyperbolic tangent is `x` times this.
fn gate(x: f64) -> f64 {
    1.0 / (1.0 + (-2.0 * FRAC_2_PI.sqrt() * x * (1.0 + CUBIC * x * x)).exp())
}

fn gelu_slope(x: f64) -> f64 {
    let gate = gate(x);
    gate + x * gate * (1.0 - gate) * 2.0 * FRAC_2_PI.sqrt() * (1.0 + 3.0 * CUBIC * x * x)
}

fn sum_rows<T: Number>(threads: Threads, of: View<'_>, to: View<'_>) {
    threads.ranges(of.rows, 1024, &|rows| {
        let part = of.some_rows(rows.clone());
        to.some_rows(rows).update(T::zero(), |totals: &mut [T]| match part.is_by_rows() {
            true => (0..).zip(totals).for_each(|(row, total)| {
                *total = part.t().column(row).read(|run| sum(run, run, |x: T, _| x))
            }),
            false => (0..part.cols).for_each(|col| part.column(col).read(|run| axpy(T::one(), run, totals))),
        });
    });
}
