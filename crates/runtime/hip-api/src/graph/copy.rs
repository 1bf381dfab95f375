//! Copy and fill nodes.

use rosehip_runtime::Operation;
use rosehip_runtime::code::registry;
use rosehip_runtime::graph::{Action, Id, Work};
use rosehip_runtime::memory::{self, Direction, Extent, Fill, Region, Transfer};

use super::node::{Place, set, set_in, stated, stating, work, work_of};
use crate::memory::copy::linear;
use crate::memory::copy_3d::{from_3d, from_driver_3d};
use crate::memory::symbol;
use crate::prelude::*;

pub fn copy_3d(parameters: hipMemcpy3DParms) -> Result<Work> {
    Ok(stating(parameters, work(Action::Run(from_3d(&parameters)?))))
}

fn driver_copy(parameters: HIP_MEMCPY3D) -> Result<Work> {
    Ok(stating(parameters, work(Action::Run(from_driver_3d(&parameters)?))))
}

fn copy_1d(to: Address, from: Address, bytes: usize, kind: hipMemcpyKind) -> Result<Work> {
    ensure(to != 0 && from != 0, Error::InvalidValue)?;
    Ok(work(Action::Run(linear(to, from, bytes, kind)?)))
}

/// Unlike a new node, a changed one may not copy between ranges that overlap.
fn changed_1d(to: Address, from: Address, bytes: usize, kind: hipMemcpyKind) -> Result<Work> {
    ensure(to.abs_diff(from) >= bytes, Error::InvalidValue)?;
    copy_1d(to, from, bytes, kind)
}

/// `other` is the end that is no symbol.
fn with_symbol(copy: Result<Operation>, other: Address, kind: hipMemcpyKind) -> Result<Work> {
    let copy = copy
        .map_err(|error| if error == Error::InvalidMemcpyDirection { Error::InvalidValue } else { error })?;
    let is_shadow =
        registry::variable(thread::device(), other).is_ok_and(|variable| variable.address != other);
    let is_reachable = kind != hipMemcpyDeviceToDevice || memory::find(other).is_some();
    ensure(other != 0 && !is_shadow && is_reachable, Error::InvalidValue)?;
    Ok(work(Action::Run(copy)))
}

fn to_symbol(
    symbol: Address,
    from: Address,
    bytes: usize,
    offset: usize,
    kind: hipMemcpyKind,
) -> Result<Work> {
    with_symbol(symbol::copy_to(symbol, from, bytes, offset, kind), from, kind)
}

fn from_symbol(
    to: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: hipMemcpyKind,
) -> Result<Work> {
    with_symbol(symbol::copy_from(to, symbol, bytes, offset, kind), to, kind)
}

pub fn fill(parameters: hipMemsetParams) -> Result<Work> {
    let hipMemsetParams { dst, elementSize, height, pitch, value, width } = parameters;
    ensure(matches!(elementSize, 1 | 2 | 4) && height != 0, Error::InvalidValue)?;
    let device = memory::find(dst.addr()).ok_or(Error::InvalidValue)?.device();
    let row_bytes = width.checked_mul(elementSize as usize).ok_or(Error::InvalidValue)?;
    let to =
        if height == 1 { Region::linear(dst.addr()) } else { Region::pitched(dst.addr(), pitch, height) };
    let fill = Fill::operation(to, Extent { row_bytes, rows: height, slices: 1 }, value, elementSize as u8)?;
    Ok(stating(parameters, Work::new(Action::Run(fill), device)))
}

fn transfer(work: &Work) -> Result<&Transfer> {
    match &work.action {
        Action::Run(Operation::Copy(transfer)) => Ok(transfer),
        _ => Err(Error::InvalidValue),
    }
}

/// Describes a copy that was captured, or made in another form.
fn describe(transfer: &Transfer) -> hipMemcpy3DParms {
    let Extent { row_bytes, rows, slices } = transfer.command().extent;
    let element_bytes = |region: &Region| region.array.map(|array| array.element_bytes);
    let end = |region: &Region| {
        let [x, y, z] = region.offset;
        let position = hipPos { x: x / element_bytes(region).unwrap_or(1), y, z };
        let (pitch, ysize) = (region.row_pitch.unwrap_or(row_bytes), region.rows_per_slice);
        match region.array {
            Some(array) => (array.handle as hipArray_t, position, hipPitchedPtr::default()),
            None => {
                let pointer =
                    hipPitchedPtr { ptr: region.base as *mut c_void, pitch, xsize: row_bytes, ysize };
                (std::ptr::null_mut(), position, pointer)
            }
        }
    };
    let ((srcArray, srcPos, srcPtr), (dstArray, dstPos, dstPtr)) = (end(transfer.from()), end(transfer.to()));
    let width = row_bytes / element_bytes(transfer.from()).or(element_bytes(transfer.to())).unwrap_or(1);
    let kind = match transfer.direction() {
        Direction::HostToHost => hipMemcpyHostToHost,
        Direction::HostToDevice => hipMemcpyHostToDevice,
        Direction::DeviceToHost => hipMemcpyDeviceToHost,
        Direction::DeviceToDevice => hipMemcpyDeviceToDevice,
        Direction::Unstated => hipMemcpyDefault,
    };
    let extent = hipExtent { width, height: rows, depth: slices };
    hipMemcpy3DParms { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind }
}

fn describe_for_driver(transfer: &Transfer) -> HIP_MEMCPY3D {
    let hipMemcpy3DParms { srcArray, srcPtr, dstArray, dstPtr, extent, .. } = describe(transfer);
    let memory_type =
        |array: hipArray_t| if array.is_null() { hipMemoryTypeUnified } else { hipMemoryTypeArray };
    let ([srcXInBytes, srcY, srcZ], [dstXInBytes, dstY, dstZ]) =
        (transfer.from().offset, transfer.to().offset);
    HIP_MEMCPY3D {
        srcMemoryType: memory_type(srcArray),
        srcArray,
        srcDevice: srcPtr.ptr,
        srcPitch: srcPtr.pitch,
        srcHeight: srcPtr.ysize,
        srcXInBytes,
        srcY,
        srcZ,
        dstMemoryType: memory_type(dstArray),
        dstArray,
        dstDevice: dstPtr.ptr,
        dstPitch: dstPtr.pitch,
        dstHeight: dstPtr.ysize,
        dstXInBytes,
        dstY,
        dstZ,
        WidthInBytes: transfer.command().extent.row_bytes,
        Height: extent.height,
        Depth: extent.depth,
        ..Default::default()
    }
}

entry_points! {
    fn hipGraphAddMemcpyNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, copy: In<hipMemcpy3DParms>) {
        Place::new(node, graph, after, count)?.add(copy_3d(copy.read()?)?)
    }

    fn hipGraphMemcpyNodeGetParams(node: Id, copy: Out<hipMemcpy3DParms>) {
        let work = work_of(node)?;
        copy.set(stated(&work).copied().unwrap_or(describe(transfer(&work)?)))
    }

    fn hipGraphMemcpyNodeSetParams(node: Id, copy: In<hipMemcpy3DParms>) {
        set(node, copy_3d(copy.read()?)?)
    }

    fn hipGraphExecMemcpyNodeSetParams(executable: hipGraphExec_t, node: Id, copy: In<hipMemcpy3DParms>) {
        // This call has no code of its own for a short pitch.
        set_in(executable, node, copy_3d(copy.read()?).map_err(|_| Error::InvalidValue)?)
    }

    fn hipDrvGraphAddMemcpyNode(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, copy: In<HIP_MEMCPY3D>, _context: hipCtx_t,
    ) {
        Place::new(node, graph, after, count)?.add(driver_copy(copy.read()?)?)
    }

    fn hipDrvGraphMemcpyNodeGetParams(node: Id, copy: Out<HIP_MEMCPY3D>) {
        let work = work_of(node)?;
        copy.set(stated(&work).copied().unwrap_or(describe_for_driver(transfer(&work)?)))
    }

    fn hipDrvGraphMemcpyNodeSetParams(node: Id, copy: In<HIP_MEMCPY3D>) {
        set(node, driver_copy(copy.read()?)?)
    }

    fn hipDrvGraphExecMemcpyNodeSetParams(
        executable: hipGraphExec_t, node: Id, copy: In<HIP_MEMCPY3D>, _context: hipCtx_t,
    ) {
        set_in(executable, node, driver_copy(copy.read()?)?)
    }

    fn hipGraphAddMemcpyNode1D(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, to: Address, from: Address, bytes: usize,
        kind: hipMemcpyKind,
    ) {
        Place::new(node, graph, after, count)?.add(copy_1d(to, from, bytes, kind)?)
    }

    fn hipGraphMemcpyNodeSetParams1D(node: Id, to: Address, from: Address, bytes: usize, kind: hipMemcpyKind) {
        set(node, changed_1d(to, from, bytes, kind)?)
    }

    fn hipGraphExecMemcpyNodeSetParams1D(
        executable: hipGraphExec_t, node: Id, to: Address, from: Address, bytes: usize, kind: hipMemcpyKind,
    ) {
        set_in(executable, node, changed_1d(to, from, bytes, kind)?)
    }

    fn hipGraphAddMemcpyNodeToSymbol(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, symbol: Address, from: Address, bytes: usize,
        offset: usize, kind: hipMemcpyKind,
    ) {
        Place::new(node, graph, after, count)?.add(to_symbol(symbol, from, bytes, offset, kind)?)
    }

    fn hipGraphMemcpyNodeSetParamsToSymbol(
        node: Id, symbol: Address, from: Address, bytes: usize, offset: usize, kind: hipMemcpyKind,
    ) {
        set(node, to_symbol(symbol, from, bytes, offset, kind)?)
    }

    fn hipGraphExecMemcpyNodeSetParamsToSymbol(
        executable: hipGraphExec_t, node: Id, symbol: Address, from: Address, bytes: usize, offset: usize,
        kind: hipMemcpyKind,
    ) {
        set_in(executable, node, to_symbol(symbol, from, bytes, offset, kind)?)
    }

    fn hipGraphAddMemcpyNodeFromSymbol(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, to: Address, symbol: Address, bytes: usize,
        offset: usize, kind: hipMemcpyKind,
    ) {
        Place::new(node, graph, after, count)?.add(from_symbol(to, symbol, bytes, offset, kind)?)
    }

    fn hipGraphMemcpyNodeSetParamsFromSymbol(
        node: Id, to: Address, symbol: Address, bytes: usize, offset: usize, kind: hipMemcpyKind,
    ) {
        set(node, from_symbol(to, symbol, bytes, offset, kind)?)
    }

    fn hipGraphExecMemcpyNodeSetParamsFromSymbol(
        executable: hipGraphExec_t, node: Id, to: Address, symbol: Address, bytes: usize, offset: usize,
        kind: hipMemcpyKind,
    ) {
        set_in(executable, node, from_symbol(to, symbol, bytes, offset, kind)?)
    }

    fn hipGraphAddMemsetNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, parameters: In<hipMemsetParams>) {
        Place::new(node, graph, after, count)?.add(fill(parameters.read()?)?)
    }

    fn hipDrvGraphAddMemsetNode(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, parameters: In<hipMemsetParams>, _context: hipCtx_t,
    ) {
        Place::new(node, graph, after, count)?.add(fill(parameters.read()?)?)
    }

    fn hipGraphMemsetNodeGetParams(node: Id, parameters: Out<hipMemsetParams>) {
        let work = work_of(node)?;
        let Action::Run(Operation::Fill(fill)) = &work.action else { return Err(Error::InvalidValue) };
        let rosehip_device::Fill { to, extent, value, element_bytes } = fill.command();
        parameters.set(stated(&work).copied().unwrap_or(hipMemsetParams {
            dst: to.address as *mut c_void,
            elementSize: element_bytes.into(),
            height: extent.rows * extent.slices,
            pitch: to.row_pitch,
            value,
            width: extent.row_bytes / usize::from(element_bytes),
        }))
    }

    fn hipGraphMemsetNodeSetParams(node: Id, parameters: In<hipMemsetParams>) {
        set(node, fill(parameters.read()?)?)
    }

    fn hipGraphExecMemsetNodeSetParams(executable: hipGraphExec_t, node: Id, parameters: In<hipMemsetParams>) {
        set_in(executable, node, fill(parameters.read()?)?)
    }

    fn hipDrvGraphExecMemsetNodeSetParams(
        executable: hipGraphExec_t, node: Id, parameters: In<hipMemsetParams>, _context: hipCtx_t,
    ) {
        set_in(executable, node, fill(parameters.read()?)?)
    }
}
