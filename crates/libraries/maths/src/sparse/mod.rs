//! SPARSE. This file reads its descriptors.

pub mod convert;
pub mod incomplete;
pub mod legacy;
mod pattern;
pub mod products;
pub mod solve;
pub mod spgemm;
pub mod vectors;

use std::ffi::CStr;

use pattern::{Format, Sparse};

use crate::call::Call;
use crate::element::Kind;
use crate::failure::{Failure, Result, ensure, unsupported};
use crate::matrix::{Matrix, Scalar};
use crate::objects::{self, Fields};
use crate::queue::Queue;

const ROW_ORDER: u64 = 2;
/// No call needs a buffer, but programs take a null one to mean that they have not asked yet.
const BUFFER_BYTES: u64 = 16;

pub fn describe(call: &Call) -> Result<()> {
    let (rows, cols) = (call.size("rows")?, call.size("cols")?);
    ["size", "nnz"].iter().try_for_each(|name| call.size(name).map(drop))?;
    if call.has("ld") {
        call.at_least("ld", if call.word("order") == ROW_ORDER { cols } else { rows })?;
    }
    call.kind("valueType")?;
    objects::create(call)
}

pub fn prepare(call: &Call) -> Result<()> {
    objects::with(call, "handle", |_| ())?;
    let mut sizes = ["bufferSize", "computeBufferSize"].into_iter().filter(|name| call.word(name) != 0);
    ensure!(!call.has("bufferSize") || call.word("bufferSize") != 0, "bufferSize is null");
    sizes.try_for_each(|name| call.write(name, BUFFER_BYTES))
}

/// The descriptor's fields, if it has the one that marks its kind.
fn descriptor(call: &Call, name: &'static CStr, mark: &str) -> Result<Fields> {
    let name = name.to_str().map_err(|_| Failure::Fault)?;
    let fields = objects::fields(call, name)?;
    ensure!(fields.find(mark).is_some(), "{name} is another kind of descriptor");
    Ok(fields)
}

fn index_kind(code: u64) -> Result<Kind> {
    match code {
        2 => Ok(Kind::I32),
        3 => Ok(Kind::I64),
        _ => Err(unsupported!("16-bit indices")),
    }
}

fn values(fields: &Fields, name: &'static CStr, count: usize) -> Result<Matrix> {
    let array =
        Matrix::array(name, Kind::of_code(fields.get("valueType"))?, fields.get("values") as usize, count);
    Ok(array.strided(if fields.get("batchCount") > 1 { fields.get("batchStride") as i64 } else { 0 }))
}

/// A vector or a matrix, and how many there are.
fn dense(call: &Call, name: &'static CStr) -> Result<(Matrix, usize)> {
    if name.to_bytes().starts_with(b"vec") {
        let fields = descriptor(call, name, "size")?;
        return Ok((values(&fields, name, fields.size("size")?)?, 1));
    }
    let fields = descriptor(call, name, "ld")?;
    let (rows, cols, transposed) =
        (fields.size("rows")?, fields.size("cols")?, fields.get("order") == ROW_ORDER);
    let (shape, ld) = (if transposed { [cols, rows] } else { [rows, cols] }, fields.size("ld")? as isize);
    Ok((Matrix { shape, ld, transposed, ..values(&fields, name, 0)? }, fields.size("batchCount")?))
}

fn sparse(call: &Call, name: &'static CStr) -> Result<(Sparse, Fields)> {
    let fields = descriptor(call, name, "format")?;
    let (rows, cols, nnz) = (fields.size("rows")?, fields.size("cols")?, fields.size("nnz")?);
    let values = values(&fields, name, nnz)?;
    let array = |name: &'static CStr, kind: &str, count: usize| -> Result<Matrix> {
        let address = fields.get(&name.to_string_lossy()) as usize;
        Ok(Matrix {
            items: values.items,
            ..Matrix::array(name, index_kind(fields.get(kind))?, address, count)
        })
    };
    let offsets = |lines: usize| {
        Ok(array(c"offsets", "offsetType", lines + 1)?.strided(fields.get("offsetsStride") as i64))
    };
    let (format, lines) = match fields.get("format") {
        1 => (Format::Rows, offsets(rows)?),
        2 => (Format::Columns, offsets(cols)?),
        _ => (Format::Coordinates, array(c"rowIndices", "indexType", nnz)?),
    };
    let (indices, base) = (array(c"indices", "indexType", nnz)?, fields.get("base") as usize);
    Ok((Sparse { format, rows, cols, lines, indices, values, base }, fields))
}

fn factors(call: &Call, queue: Queue, kind: Kind) -> Result<(Scalar, Scalar)> {
    let read = |name| Scalar::read(call, queue, name, kind);
    Ok((read(c"alpha")?, if call.has("beta") { read(c"beta")? } else { Scalar::Host(0.0.into()) }))
}

fn compute_kind(call: &Call, operands: &[Matrix]) -> Result<Kind> {
    let kind = call.kind("computeType")?;
    let fits = |operand: &&Matrix| {
        operand.kind.real().bytes() <= kind.real().bytes() && operand.kind.is_complex() <= kind.is_complex()
    };
    let misfit = operands.iter().find(|operand| !fits(operand));
    misfit.map_or(Ok(kind), |operand| Err(unsupported!("{:?} computed in {kind:?}", operand.kind)))
}

fn require_product(a: (usize, usize), b: &Matrix, c: (usize, usize)) -> Result<()> {
    let b = (b.rows(), b.cols());
    ensure!(a.1 == b.0 && (a.0, b.1) == c, "the shapes {a:?} times {b:?} do not give {c:?}");
    Ok(())
}
