//! The copies that take an array as an argument. Their widths and offsets count bytes.

use rosehip_runtime::Operation;
use rosehip_runtime::memory::Region;

use super::array_memory;
use crate::memory::copy::{between, perform};
use crate::prelude::*;
use crate::stream;

#[derive(Clone, Copy)]
enum Way {
    ToArray,
    FromArray,
}

impl Way {
    fn copy(self, array: Region, memory: Region, size: [usize; 2], kind: hipMemcpyKind) -> Result<Operation> {
        let (to, from) = match self {
            Self::ToArray => (array, memory),
            Self::FromArray => (memory, array),
        };
        between(to, from, [size[0], size[1], 1], kind)
    }

    /// Between a rectangle of the array and pitched memory.
    fn rectangle(
        self,
        (array, x, y): (hipArray_t, usize, usize),
        (address, pitch): (Address, usize),
        size: [usize; 2],
        kind: hipMemcpyKind,
    ) -> Result<Operation> {
        let array = corner(array, x, y)?;
        ensure(size[0] <= pitch, Error::InvalidPitchValue)?;
        self.copy(array, Region::pitched(address, pitch, size[1]), size, kind)
    }

    /// Between a part of the array's first row and linear memory.
    fn row(
        self,
        array: hipArray_t,
        x: usize,
        address: Address,
        bytes: usize,
        kind: hipMemcpyKind,
    ) -> Result<Operation> {
        self.copy(first_row(array, x)?, Region::linear(address), [bytes, 1], kind)
    }

    /// Between linear memory and a run of bytes that may pass from the end of one row into the next.
    fn run(
        self,
        (array, mut x, mut y): (hipArray_t, usize, usize),
        mut address: Address,
        mut bytes: usize,
        kind: hipMemcpyKind,
    ) -> Result<()> {
        let memory = array_memory(array).map_err(|_| Error::InvalidValue)?;
        let row_bytes = memory.extent[0] * memory.element_bytes;
        ensure(x < row_bytes, Error::InvalidValue)?;
        let mut pieces = Vec::new();
        while bytes > 0 {
            let size = if x == 0 && bytes >= row_bytes {
                [row_bytes, bytes / row_bytes]
            } else {
                [bytes.min(row_bytes - x), 1]
            };
            pieces.push(self.rectangle((array, x, y), (address, size[0]), size, kind)?);
            (x, y, address, bytes) = (0, y + size[1], address + size[0] * size[1], bytes - size[0] * size[1]);
        }
        pieces.into_iter().try_for_each(perform)
    }
}

fn corner(array: hipArray_t, x: usize, y: usize) -> Result<Region> {
    Ok(Region::array(array_memory(array)?).at([x, y, 0]))
}

fn first_row(array: hipArray_t, x: usize) -> Result<Region> {
    corner(array, x, 0).map_err(|_| Error::InvalidValue)
}

entry_points! {
    fn hipMemcpy2DToArray / hipMemcpy2DToArray_spt(
        to: hipArray_t, x: usize, y: usize, from: Address, pitch: usize, width: usize, height: usize,
        kind: hipMemcpyKind,
    ) {
        perform(Way::ToArray.rectangle((to, x, y), (from, pitch), [width, height], kind)?)
    }

    fn hipMemcpy2DToArrayAsync / hipMemcpy2DToArrayAsync_spt(
        to: hipArray_t, x: usize, y: usize, from: Address, pitch: usize, width: usize, height: usize,
        kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(Way::ToArray.rectangle((to, x, y), (from, pitch), [width, height], kind)?)
    }

    fn hipMemcpy2DFromArray / hipMemcpy2DFromArray_spt(
        to: Address, pitch: usize, from: hipArray_t, x: usize, y: usize, width: usize, height: usize,
        kind: hipMemcpyKind,
    ) {
        perform(Way::FromArray.rectangle((from, x, y), (to, pitch), [width, height], kind)?)
    }

    fn hipMemcpy2DFromArrayAsync / hipMemcpy2DFromArrayAsync_spt(
        to: Address, pitch: usize, from: hipArray_t, x: usize, y: usize, width: usize, height: usize,
        kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(Way::FromArray.rectangle((from, x, y), (to, pitch), [width, height], kind)?)
    }

    fn hipMemcpy2DArrayToArray(
        to: hipArray_t, to_x: usize, to_y: usize, from: hipArray_t, from_x: usize, from_y: usize, width: usize,
        height: usize, kind: hipMemcpyKind,
    ) {
        perform(between(corner(to, to_x, to_y)?, corner(from, from_x, from_y)?, [width, height, 1], kind)?)
    }

    fn hipMemcpyToArray(to: hipArray_t, x: usize, y: usize, from: Address, bytes: usize, kind: hipMemcpyKind) {
        Way::ToArray.run((to, x, y), from, bytes, kind)
    }

    fn hipMemcpyFromArray / hipMemcpyFromArray_spt(
        to: Address, from: hipArray_t, x: usize, y: usize, bytes: usize, kind: hipMemcpyKind,
    ) {
        Way::FromArray.run((from, x, y), to, bytes, kind)
    }

    fn hipMemcpyHtoA(to: hipArray_t, x: usize, from: Address, bytes: usize) {
        perform(Way::ToArray.row(to, x, from, bytes, hipMemcpyHostToDevice)?)
    }

    fn hipMemcpyHtoAAsync(to: hipArray_t, x: usize, from: Address, bytes: usize, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(Way::ToArray.row(to, x, from, bytes, hipMemcpyHostToDevice)?)
    }

    fn hipMemcpyDtoA(to: hipArray_t, x: usize, from: Address, bytes: usize) {
        perform(Way::ToArray.row(to, x, from, bytes, hipMemcpyDeviceToDevice)?)
    }

    fn hipMemcpyAtoH(to: Address, from: hipArray_t, x: usize, bytes: usize) {
        perform(Way::FromArray.row(from, x, to, bytes, hipMemcpyDeviceToHost)?)
    }

    fn hipMemcpyAtoHAsync(to: Address, from: hipArray_t, x: usize, bytes: usize, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(Way::FromArray.row(from, x, to, bytes, hipMemcpyDeviceToHost)?)
    }

    fn hipMemcpyAtoD(to: Address, from: hipArray_t, x: usize, bytes: usize) {
        perform(Way::FromArray.row(from, x, to, bytes, hipMemcpyDeviceToDevice)?)
    }

    fn hipMemcpyAtoA(to: hipArray_t, to_x: usize, from: hipArray_t, from_x: usize, bytes: usize) {
        perform(between(first_row(to, to_x)?, first_row(from, from_x)?, [bytes, 1, 1], hipMemcpyDeviceToDevice)?)
    }
}
