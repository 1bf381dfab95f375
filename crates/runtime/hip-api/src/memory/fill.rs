//! Fills.

use rosehip_runtime::Operation;
use rosehip_runtime::memory::{Extent, Fill, Region};

use super::copy::perform;
use crate::prelude::*;
use crate::stream;

/// Fills a box whose width counts elements of the type of `value`.
fn elements<T: Into<u32>>(to: Region, value: T, [width, rows, slices]: [usize; 3]) -> Result<Operation> {
    let row_bytes = width.checked_mul(size_of::<T>()).ok_or(Error::InvalidValue)?;
    Fill::operation(to, Extent { row_bytes, rows, slices }, value.into(), size_of::<T>() as u8)
}

fn linear(to: Address, value: impl Into<u32>, count: usize) -> Result<Operation> {
    elements(Region::linear(to), value, [count, 1, 1])
}

fn rows(to: Address, pitch: usize, value: impl Into<u32>, width: usize, height: usize) -> Result<Operation> {
    elements(Region::pitched(to, pitch, height), value, [width, height, 1])
}

fn slices(to: hipPitchedPtr, value: i32, hipExtent { width, height, depth }: hipExtent) -> Result<Operation> {
    elements(Region::pitched(to.ptr as Address, to.pitch, to.ysize), value as u8, [width, height, depth])
}

entry_points! {
    fn hipMemset / hipMemset_spt(to: Address, value: i32, bytes: usize) {
        perform(linear(to, value as u8, bytes)?)
    }

    fn hipMemsetAsync / hipMemsetAsync_spt(to: Address, value: i32, bytes: usize, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(linear(to, value as u8, bytes)?)
    }

    fn hipMemset2D / hipMemset2D_spt(to: Address, pitch: usize, value: i32, width: usize, height: usize) {
        perform(rows(to, pitch, value as u8, width, height)?)
    }

    fn hipMemset2DAsync / hipMemset2DAsync_spt(
        to: Address, pitch: usize, value: i32, width: usize, height: usize, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(rows(to, pitch, value as u8, width, height)?)
    }

    fn hipMemset3D / hipMemset3D_spt(to: hipPitchedPtr, value: i32, extent: hipExtent) {
        perform(slices(to, value, extent)?)
    }

    fn hipMemset3DAsync / hipMemset3DAsync_spt(
        to: hipPitchedPtr, value: i32, extent: hipExtent, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(slices(to, value, extent)?)
    }
}

/// The driver-style fills for one type of element.
macro_rules! typed_fills {
    ($element:ty: fn $linear:ident fn $linear_async:ident fn $rows:ident fn $rows_async:ident) => {
        entry_points! {
            fn $linear(to: Address, value: $element, count: usize) {
                perform(linear(to, value, count)?)
            }

            fn $linear_async(to: Address, value: $element, count: usize, stream: hipStream_t) {
                stream::resolve(stream)?.enqueue(linear(to, value, count)?)
            }

            fn $rows(to: Address, pitch: usize, value: $element, width: usize, height: usize) {
                perform(rows(to, pitch, value, width, height)?)
            }

            fn $rows_async(
                to: Address, pitch: usize, value: $element, width: usize, height: usize, stream: hipStream_t,
            ) {
                stream::resolve(stream)?.enqueue(rows(to, pitch, value, width, height)?)
            }
        }
    };
}

typed_fills! { u8: fn hipMemsetD8 fn hipMemsetD8Async fn hipMemsetD2D8 fn hipMemsetD2D8Async }
typed_fills! { u16: fn hipMemsetD16 fn hipMemsetD16Async fn hipMemsetD2D16 fn hipMemsetD2D16Async }
typed_fills! { u32: fn hipMemsetD32 fn hipMemsetD32Async fn hipMemsetD2D32 fn hipMemsetD2D32Async }
