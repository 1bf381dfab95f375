//! BLASLt's calls, and the descriptors that they read.

mod epilogue;

use std::ffi::CStr;

use epilogue::Epilogue;

use crate::blas::gemm::{precision, summed_in};
use crate::blas::{level3, product};
use crate::call::Call;
use crate::element::{Kind, Number, for_kind};
use crate::failure::{Result, ensure, unsupported};
use crate::matrix::{Matrix, Scalar, Usage, each_item};
use crate::nvidia;
use crate::objects::{self, Fields};
use crate::queue::Queue;

/// Gives the matrix, and how many there are.
fn layout(call: &Call, descriptor: &'static str, name: &'static CStr) -> Result<(Matrix, usize)> {
    let fields = objects::fields(call, descriptor)?;
    let (rows, cols, ld) = (fields.size("rows")?, fields.size("cols")?, fields.size("ld")?);
    let shape = match (fields.get("order"), fields.get("plane_offset")) {
        (0, 0) => [rows, cols],
        (1, 0) => [cols, rows],
        _ => return Err(unsupported!("{descriptor} is tiled or planar")),
    };
    ensure!(ld >= shape[0], "{descriptor}'s leading dimension is {ld}, but must be at least {}", shape[0]);
    let address = call.word(&name.to_string_lossy()) as usize;
    let matrix = Matrix::new(name, Kind::of_code(fields.get("type"))?, address, shape, ld as isize);
    let matrix = Matrix { transposed: fields.get("order") == 1, ..matrix };
    Ok((matrix.strided(fields.get("strided_batch_offset") as i64), fields.size("batch_count")?))
}

struct Matmul {
    operation: Fields,
    /// A and B, with their operations applied, then C and D.
    matrices: [Matrix; 4],
    count: usize,
    summed_in: Kind,
}

impl Matmul {
    fn of(call: &Call) -> Result<Self> {
        let operation = objects::fields(call, "operation")?;
        let (d, count) = layout(call, "Ddesc", c"D")?;
        let input = |descriptor, name, trans| {
            let (matrix, own_count) = layout(call, descriptor, name)?;
            ensure!(
                own_count == count || own_count == 1,
                "{descriptor} has a batch of {own_count}, and Ddesc of {count}"
            );
            Ok(if own_count == 1 { matrix.strided(0) } else { matrix }.op(operation.get(trans)))
        };
        let (a, b) = (input("Adesc", c"A", "transa")?, input("Bdesc", c"B", "transb")?);
        let c = if call.word("Cdesc") == 0 {
            Matrix { address: 0, ..d }
        } else {
            input("Cdesc", c"C", "transc")?
        };
        let [a_shape, b_shape, c_shape, d_shape] = [a, b, c, d].map(|matrix| (matrix.rows(), matrix.cols()));
        ensure!(
            a_shape.1 == b_shape.0 && (a_shape.0, b_shape.1) == d_shape && c_shape == d_shape,
            "the shapes {a_shape:?} times {b_shape:?} plus {c_shape:?} do not give {d_shape:?}"
        );
        if operation.find("fill_mode").is_some_and(|mode| mode != 2) {
            return Err(unsupported!("a fill mode other than full"));
        }
        let summed_in =
            summed_in(precision(operation.get("compute_type"))?, [a.kind, b.kind, d.kind], a.cols())?;
        Ok(Self { operation, matrices: [a, b, c, d], count, summed_in })
    }

    fn submit<T: Number>(self, call: &Call, queue: Queue) -> Result<()> {
        let (epilogue, Self { matrices: [a, b, c, d], count, .. }) =
            (Epilogue::of(call, queue, &self)?, self);
        ensure!(d.address != 0 || d.rows() * d.cols() * count == 0, "D is null");
        if let Some(outcome) = nvidia::lt::forward_matmul(call, queue) {
            return outcome;
        }
        queue.submit(move |site| {
            let factors = epilogue.factors::<T>(site)?;
            let is_native = epilogue.is_plain() && [a, c, d].iter().all(|matrix| matrix.kind == T::KIND);
            let [bias, aux] = epilogue.operands();
            let c = c.used_if(!factors.beta.is_zero());
            let operands =
                [(a, Usage::Read), (b, Usage::Read), (c, Usage::Read), (d, Usage::Write), bias, aux];
            let nanoseconds = product::nanoseconds(d.rows(), d.cols(), a.cols());
            each_item(site, count, nanoseconds, operands, &|_, [a, b, c, d, bias, aux], threads| {
                let holds_c = factors.beta.is_zero() || c.is_same(d);
                match is_native && holds_c {
                    true => product::multiply(threads, factors.alpha, a, b, factors.beta, d),
                    false => epilogue.multiply(threads, &factors, [a, b, c, d, bias, aux]),
                }
                Ok(())
            })?;
            epilogue.report_largest(site, &factors)
        })
    }
}

pub fn matmul(call: &Call) -> Result<()> {
    fn typed<T: Number>(matmul: Matmul, call: &Call, queue: Queue) -> Result<()> {
        matmul.submit::<T>(call, queue)
    }
    let (queue, matmul) = (Queue::of(call)?, Matmul::of(call)?);
    for_kind!(matmul.summed_in, typed(matmul, call, queue))
}

/// There is one algorithm, which needs no workspace.
pub fn heuristic(call: &Call) -> Result<()> {
    objects::with(call, "handle", |_| ())?;
    if call.has("found") {
        call.at_least("requested", 1)?;
        call.write("found", 0)?;
    }
    epilogue::check(&Matmul::of(call)?)?;
    let algorithm_bytes = if call.function.face.is_cuda { 64 } else { 24 };
    // After the algorithm come the workspace's size, the status, the number of waves and four reserved words.
    let result = call.host_bytes("results", algorithm_bytes + 32)?;
    result.fill(0);
    result[algorithm_bytes + 12..][..4].copy_from_slice(&1f32.to_le_bytes());
    if call.has("found") { call.write("found", 1) } else { Ok(()) }
}

pub fn transform(call: &Call) -> Result<()> {
    fn typed<T: Number>(call: &Call, queue: Queue, fields: &Fields, kind: Kind) -> Result<()> {
        let (c, count) = layout(call, "Cdesc", c"C")?;
        let input = |descriptor, name: &'static CStr, factor, trans| {
            if call.word(&name.to_string_lossy()) == 0 {
                return Ok((Scalar::Host(0.0.into()), c));
            }
            let matrix = layout(call, descriptor, name)?.0.op(fields.get(trans));
            ensure!(
                (matrix.rows(), matrix.cols()) == (c.rows(), c.cols()),
                "{descriptor}'s shape is not Cdesc's"
            );
            Ok((Scalar::read(call, queue, factor, kind)?, matrix))
        };
        let ((alpha, a), (beta, b)) =
            (input("Adesc", c"A", c"alpha", "transa")?, input("Bdesc", c"B", c"beta", "transb")?);
        if let Some(outcome) = nvidia::lt::forward_transform(call, queue) {
            return outcome;
        }
        queue.submit(move |site| {
            let (alpha, beta): (T, T) = (alpha.get(site)?, beta.get(site)?);
            let operands = [
                (a.used_if(!alpha.is_zero()), Usage::Read),
                (b.used_if(!beta.is_zero()), Usage::Read),
                (c, Usage::Write),
            ];
            each_item(site, count, c.rows() * c.cols(), operands, &|_, [a, b, c], threads| {
                level3::add(threads, (alpha, a), (beta, b), c);
                Ok(())
            })
        })
    }
    let (queue, fields) = (Queue::of(call)?, objects::fields(call, "transform")?);
    let kind = Kind::of_code(fields.get("scale_type"))?;
    for_kind!(kind, typed(call, queue.with_device_scalars(fields.get("pointer_mode") == 1), &fields, kind))
}
