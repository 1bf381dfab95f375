//! BLAS. This file reads the arguments that its routines share.

pub mod factors;
pub mod gemm;
pub mod helpers;
pub mod householder;
pub mod kernels;
pub mod level1;
pub mod level2;
pub mod level3;
pub mod product;
pub mod reductions;
pub mod rotations;
mod triangle;

use std::ffi::CStr;

use crate::call::Call;
use crate::element::Kind;
use crate::failure::{Result, ensure};
use crate::functions::Shape;
use crate::matrix::{Items, Matrix, Scalar};
use crate::nvidia;
use crate::queue::{Queue, Site};

/// The parameters that give an operand's address, type, leading dimension or increment, and stride in a batch.
pub struct Names(&'static CStr, &'static str, &'static str, &'static str, &'static str);

const A: Names = Names(c"A", "A", "Atype", "lda", "strideA");
const AP: Names = Names(c"AP", "AP", "", "", "strideAP");
const B: Names = Names(c"B", "B", "Btype", "ldb", "strideB");
const C: Names = Names(c"C", "C", "Ctype", "ldc", "strideC");
const D: Names = Names(c"D", "D", "Dtype", "ldd", "strideD");
const X: Names = Names(c"x", "x", "xType", "incx", "stridex");
const Y: Names = Names(c"y", "y", "yType", "incy", "stridey");

/// A call to a function that computes.
pub struct Blas<'a> {
    call: &'a Call,
    queue: Queue,
    /// Of the batch.
    count: usize,
}

impl<'a> Blas<'a> {
    fn new(call: &'a Call) -> Result<Self> {
        Ok(Self { call, queue: Queue::of(call)?, count: call.batch_count()? })
    }

    fn operand(&self, names: &Names, shape: [usize; 2], ld: isize) -> Result<Matrix> {
        let (call, &Names(name, address, kind, _, stride)) = (self.call, names);
        let is_table = call.parameter(address).is_some_and(|parameter| parameter.shape == Shape::Table);
        let items = if is_table { Items::Table } else { Items::Strided(call.int(stride)) };
        Ok(Matrix { items, ..Matrix::new(name, call.kind(kind)?, call.word(address) as usize, shape, ld) })
    }

    fn matrix(&self, names: &Names, rows: usize, cols: usize) -> Result<Matrix> {
        self.operand(names, [rows, cols], self.call.at_least(names.3, rows.max(1))? as isize)
    }

    /// A matrix that has this shape once the operation in the argument `trans` is applied.
    fn operated(&self, names: &Names, trans: &str, rows: usize, cols: usize) -> Result<Matrix> {
        let operation = self.call.word(trans);
        let (rows, cols) = if matches!(operation, 1 | 2) { (cols, rows) } else { (rows, cols) };
        Ok(self.matrix(names, rows, cols)?.op(operation))
    }

    /// Seen as a column.
    fn vector(&self, names: &Names, length: usize) -> Result<Matrix> {
        Ok(self.operand(names, [1, length], self.call.int(names.3) as isize)?.t())
    }

    fn moving_vector(&self, names: &Names, length: usize) -> Result<Matrix> {
        ensure!(self.call.int(names.3) != 0, "{} is 0", names.3);
        self.vector(names, length)
    }

    /// Level 1 takes a negative length as zero.
    fn length(&self) -> usize {
        self.call.int("n").max(0) as usize
    }

    fn scalar(&self, name: &'static CStr, kind: Kind) -> Result<Scalar> {
        Scalar::read(self.call, self.queue, name, kind)
    }

    /// `alpha` or `beta`, which a constant may say is real.
    fn factor(&self, name: &'static CStr, is_real: &str) -> Result<Scalar> {
        let kind = self.call.kind("alphaType")?;
        self.scalar(name, if self.call.has(is_real) { kind.real() } else { kind })
    }

    fn alpha(&self) -> Result<Scalar> {
        self.factor(c"alpha", "realAlpha")
    }

    fn beta(&self) -> Result<Scalar> {
        self.factor(c"beta", "realBeta")
    }

    /// Elements for each item, where the pointer mode says.
    fn result(&self, name: &'static CStr, kind: Kind, count: usize) -> Result<Matrix> {
        let array = Matrix::array(name, kind, self.call.pointer(&name.to_string_lossy())?, count);
        Ok(Matrix { on_host: !self.queue.device_scalars, ..array.strided(count as i64) })
    }

    fn is_lower(&self) -> Result<bool> {
        ensure!(self.call.word("uplo") < 2, "uplo must be the lower or the upper triangle");
        Ok(self.call.word("uplo") == 0)
    }

    fn is_left(&self) -> Result<bool> {
        ensure!(self.call.word("side") < 2, "side must be the left or the right");
        Ok(self.call.word("side") == 0)
    }

    fn submit(&self, job: impl Fn(&Site) -> Result<()> + Send + Sync + 'static) -> Result<()> {
        nvidia::blas::forward(self.call, self.queue).unwrap_or_else(|| self.queue.submit(job))
    }

    /// For a job with a `result`.
    fn submit_for_result(&self, job: impl Fn(&Site) -> Result<()> + Send + Sync + 'static) -> Result<()> {
        self.submit(job)?;
        if self.queue.device_scalars { Ok(()) } else { self.queue.wait() }
    }
}
