//! Copies of one and two dimensions.

use rosehip_runtime::Operation;
use rosehip_runtime::memory::{Direction, Extent, Region, Transfer};

use crate::prelude::*;
use crate::stream;

pub fn direction(kind: hipMemcpyKind) -> Result<Direction> {
    match kind {
        hipMemcpyHostToHost => Ok(Direction::HostToHost),
        hipMemcpyHostToDevice => Ok(Direction::HostToDevice),
        hipMemcpyDeviceToHost => Ok(Direction::DeviceToHost),
        hipMemcpyDeviceToDevice | hipMemcpyDeviceToDeviceNoCU => Ok(Direction::DeviceToDevice),
        hipMemcpyDefault => Ok(Direction::Unstated),
        _ => Err(Error::InvalidMemcpyDirection),
    }
}

/// The one way from C's arguments to a copy. `size` is in bytes, rows and slices.
pub fn between(to: Region, from: Region, size: [usize; 3], kind: hipMemcpyKind) -> Result<Operation> {
    let [row_bytes, rows, slices] = size;
    // SAFETY: the regions hold a C caller's addresses, and HIP makes it answer for its host memory.
    unsafe { Transfer::operation(to, from, Extent { row_bytes, rows, slices }, direction(kind)?) }
}

pub fn linear(to: Address, from: Address, bytes: usize, kind: hipMemcpyKind) -> Result<Operation> {
    between(Region::linear(to), Region::linear(from), [bytes, 1, 1], kind)
}

/// Each end is an address and a pitch.
fn rows(
    to: (Address, usize),
    from: (Address, usize),
    size: [usize; 2],
    kind: hipMemcpyKind,
) -> Result<Operation> {
    let [row_bytes, rows] = size;
    let region = |(address, pitch): (Address, usize)| Region::pitched(address, pitch, rows);
    between(region(to), region(from), [row_bytes, rows, 1], kind)
}

fn peer(to: Address, to_device: i32, from: Address, from_device: i32, bytes: usize) -> Result<Operation> {
    platform::device(to_device).and(platform::device(from_device))?;
    linear(to, from, bytes, hipMemcpyDeviceToDevice)
}

/// Runs a synchronous call's operation on the default stream.
pub fn perform(operation: Operation) -> Result<()> {
    stream::resolve(stream::DEFAULT)?.perform(operation)
}

entry_points! {
    fn hipMemcpy / hipMemcpy_spt(to: Address, from: Address, bytes: usize, kind: hipMemcpyKind) {
        perform(linear(to, from, bytes, kind)?)
    }

    fn hipMemcpyAsync / hipMemcpyAsync_spt(
        to: Address, from: Address, bytes: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(linear(to, from, bytes, kind)?)
    }

    fn hipMemcpyWithStream(
        to: Address, from: Address, bytes: usize, kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.perform(linear(to, from, bytes, kind)?)
    }

    fn hipMemcpyHtoD(to: Address, from: Address, bytes: usize) {
        perform(linear(to, from, bytes, hipMemcpyHostToDevice)?)
    }

    fn hipMemcpyDtoH(to: Address, from: Address, bytes: usize) {
        perform(linear(to, from, bytes, hipMemcpyDeviceToHost)?)
    }

    fn hipMemcpyDtoD(to: Address, from: Address, bytes: usize) {
        perform(linear(to, from, bytes, hipMemcpyDeviceToDevice)?)
    }

    fn hipMemcpyHtoDAsync(to: Address, from: Address, bytes: usize, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(linear(to, from, bytes, hipMemcpyHostToDevice)?)
    }

    fn hipMemcpyDtoHAsync(to: Address, from: Address, bytes: usize, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(linear(to, from, bytes, hipMemcpyDeviceToHost)?)
    }

    fn hipMemcpyDtoDAsync(to: Address, from: Address, bytes: usize, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(linear(to, from, bytes, hipMemcpyDeviceToDevice)?)
    }

    fn hipMemcpyPeer(to: Address, to_device: i32, from: Address, from_device: i32, bytes: usize) {
        let copy = peer(to, to_device, from, from_device, bytes)?;
        stream::resolve(stream::DEFAULT)?.perform_between_peers(copy)
    }

    fn hipMemcpyPeerAsync(
        to: Address, to_device: i32, from: Address, from_device: i32, bytes: usize, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(peer(to, to_device, from, from_device, bytes)?)
    }

    fn hipMemcpy2D / hipMemcpy2D_spt(
        to: Address, to_pitch: usize, from: Address, from_pitch: usize, width: usize, height: usize,
        kind: hipMemcpyKind,
    ) {
        perform(rows((to, to_pitch), (from, from_pitch), [width, height], kind)?)
    }

    fn hipMemcpy2DAsync / hipMemcpy2DAsync_spt(
        to: Address, to_pitch: usize, from: Address, from_pitch: usize, width: usize, height: usize,
        kind: hipMemcpyKind, stream: hipStream_t,
    ) {
        stream::resolve(stream)?.enqueue(rows((to, to_pitch), (from, from_pitch), [width, height], kind)?)
    }

    /// The attributes only allow more freedom than stream order, so they can be ignored.
    fn hipMemcpyBatchAsync(
        to: In<Address>, from: In<Address>, sizes: In<usize>, count: usize, _attributes: Address,
        _attribute_starts: Address, _attribute_count: usize, failed: Out<usize>, stream: hipStream_t,
    ) {
        let copy = |index: usize| linear(to.at(index)?, from.at(index)?, sizes.at(index)?, hipMemcpyDefault);
        enqueue_batch(count, copy, failed, stream)
    }
}

/// Enqueues all the copies, or none and says which is wrong.
pub(super) fn enqueue_batch(
    count: usize,
    copy: impl Fn(usize) -> Result<Operation>,
    failed: Out<usize>,
    stream: hipStream_t,
) -> Result<()> {
    failed.set_if_given(usize::MAX);
    ensure(count != 0, Error::InvalidValue)?;
    let stream = stream::resolve(stream)?;
    let copies: Result<Vec<Operation>> =
        (0..count).map(|index| copy(index).inspect_err(|_| failed.set_if_given(index))).collect();
    copies?.into_iter().try_for_each(|copy| stream.enqueue(copy))
}
