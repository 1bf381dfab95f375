//! The copies that a structure describes. Their ends may be arrays.

use rosehip_runtime::Operation;
use rosehip_runtime::memory::{ArrayMemory, Region};

use super::copy::{between, enqueue_batch, perform};
use crate::prelude::*;
use crate::{stream, texture};

fn array(handle: hipArray_t) -> Result<ArrayMemory> {
    texture::array_memory(handle).map_err(|_| Error::InvalidValue)
}

/// Where an array takes part, widths count its elements.
fn element_bytes(to: &Region, from: &Region) -> Result<usize> {
    match [to, from].map(|region| region.array.map(|array| array.element_bytes)) {
        [Some(first), Some(second)] if first != second => Err(Error::InvalidValue),
        [first, second] => Ok(first.or(second).unwrap_or(1)),
    }
}

fn times(count: usize, bytes: usize) -> Result<usize> {
    count.checked_mul(bytes).ok_or(Error::InvalidValue)
}

fn array_at(handle: hipArray_t, [x, y, z]: [usize; 3]) -> Result<Region> {
    let array = array(handle)?;
    Ok(Region::array(array).at([times(x, array.element_bytes)?, y, z]))
}

pub fn from_3d(copy: &hipMemcpy3DParms) -> Result<Operation> {
    let end = |array: hipArray_t, hipPos { x, y, z }: hipPos, pointer: hipPitchedPtr| match (
        array.is_null(),
        pointer.ptr.is_null(),
    ) {
        (false, true) => array_at(array, [x, y, z]),
        (true, false) => {
            Ok(Region::pitched(pointer.ptr as Address, pointer.pitch, pointer.ysize).at([x, y, z]))
        }
        _ => Err(Error::InvalidValue),
    };
    let to = end(copy.dstArray, copy.dstPos, copy.dstPtr)?;
    let from = end(copy.srcArray, copy.srcPos, copy.srcPtr)?;
    let hipExtent { width, height, depth } = copy.extent;
    between(to, from, [times(width, element_bytes(&to, &from)?)?, height, depth], copy.kind)
}

fn from_peer_3d(copy: &hipMemcpy3DPeerParms) -> Result<Operation> {
    let hipMemcpy3DPeerParms { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, .. } = *copy;
    platform::device(copy.srcDevice).and(platform::device(copy.dstDevice))?;
    let kind = hipMemcpyDeviceToDevice;
    from_3d(&hipMemcpy3DParms { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind })
}

/// One end of a driver-style copy, whose memory type says which of its three places counts.
struct DriverEnd {
    memory_type: hipMemoryType,
    host: Address,
    device: Address,
    array: hipArray_t,
    pitch: usize,
    height: usize,
    offset: [usize; 3],
}

impl DriverEnd {
    /// A pitch or height of zero is that of the box itself.
    fn region(&self, [row_bytes, rows, _]: [usize; 3]) -> Result<Region> {
        let or_tight = |given: usize, axis: usize, size: usize| match given {
            0 => self.offset[axis].saturating_add(size),
            _ => given,
        };
        let pitched = |base: Address| {
            Region::pitched(base, or_tight(self.pitch, 0, row_bytes), or_tight(self.height, 1, rows))
        };
        let region = match self.memory_type {
            hipMemoryTypeHost => pitched(self.host),
            hipMemoryTypeDevice | hipMemoryTypeUnified | hipMemoryTypeManaged => pitched(self.device),
            hipMemoryTypeArray => Region::array(array(self.array)?),
            _ => return Err(Error::InvalidValue),
        };
        Ok(region.at(self.offset))
    }
}

pub fn from_driver_3d(copy: &HIP_MEMCPY3D) -> Result<Operation> {
    let size = [copy.WidthInBytes, copy.Height, copy.Depth];
    if size.contains(&0) {
        return Ok(Operation::Nothing);
    }
    let to = DriverEnd {
        memory_type: copy.dstMemoryType,
        host: copy.dstHost as Address,
        device: copy.dstDevice as Address,
        array: copy.dstArray,
        pitch: copy.dstPitch,
        height: copy.dstHeight,
        offset: [copy.dstXInBytes, copy.dstY, copy.dstZ],
    };
    let from = DriverEnd {
        memory_type: copy.srcMemoryType,
        host: copy.srcHost as Address,
        device: copy.srcDevice as Address,
        array: copy.srcArray,
        pitch: copy.srcPitch,
        height: copy.srcHeight,
        offset: [copy.srcXInBytes, copy.srcY, copy.srcZ],
    };
    let kind = match (from.memory_type, to.memory_type) {
        (hipMemoryTypeUnified, _) | (_, hipMemoryTypeUnified) => hipMemcpyDefault,
        (hipMemoryTypeHost, hipMemoryTypeHost) => hipMemcpyHostToHost,
        (hipMemoryTypeHost, _) => hipMemcpyHostToDevice,
        (_, hipMemoryTypeHost) => hipMemcpyDeviceToHost,
        _ => hipMemcpyDeviceToDevice,
    };
    // The driver API has no code of its own for a short pitch.
    between(to.region(size)?, from.region(size)?, size, kind).map_err(|_| Error::InvalidValue)
}

fn from_driver_2d(flat: &hip_Memcpy2D) -> Result<Operation> {
    macro_rules! with_fields {
        ($($field:ident)*) => { HIP_MEMCPY3D { $($field: flat.$field,)* Depth: 1, ..Default::default() } };
    }
    from_driver_3d(&with_fields! {
        srcXInBytes srcY srcMemoryType srcHost srcDevice srcArray srcPitch
        dstXInBytes dstY dstMemoryType dstHost dstDevice dstArray dstPitch WidthInBytes Height
    })
}

fn from_batch_entry(copy: &hipMemcpy3DBatchOp) -> Result<Operation> {
    let hipExtent { width, height, depth } = copy.extent;
    let end = |operand: &hipMemcpy3DOperand, element_bytes: usize| {
        // SAFETY: both members hold only numbers.
        let (pointer, array) = unsafe { (operand.op.ptr, operand.op.array) };
        match operand.r#type {
            hipMemcpyOperandTypeArray => {
                array_at(array.array, [array.offset.x, array.offset.y, array.offset.z])
            }
            hipMemcpyOperandTypePointer => {
                let row_length = if pointer.rowLength == 0 { width } else { pointer.rowLength };
                let rows = if pointer.layerHeight == 0 { height } else { pointer.layerHeight };
                Ok(Region::pitched(pointer.ptr as Address, times(row_length, element_bytes)?, rows))
            }
            _ => Err(Error::InvalidValue),
        }
    };
    // A pointer's row length counts the elements of the array at the other end.
    let bytes = element_bytes(&end(&copy.dst, 1)?, &end(&copy.src, 1)?)?;
    between(
        end(&copy.dst, bytes)?,
        end(&copy.src, bytes)?,
        [times(width, bytes)?, height, depth],
        hipMemcpyDefault,
    )
}

entry_points! {
    fn hipMemcpy3D / hipMemcpy3D_spt(copy: In<hipMemcpy3DParms>) {
        perform(from_3d(&copy.read()?)?)
    }

    fn hipMemcpy3DAsync / hipMemcpy3DAsync_spt(copy: In<hipMemcpy3DParms>, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(from_3d(&copy.read()?)?)
    }

    fn hipMemcpy3DPeer(copy: In<hipMemcpy3DPeerParms>) {
        stream::resolve(stream::DEFAULT)?.perform_between_peers(from_peer_3d(&copy.read()?)?)
    }

    fn hipMemcpy3DPeerAsync(copy: In<hipMemcpy3DPeerParms>, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(from_peer_3d(&copy.read()?)?)
    }

    fn hipMemcpy3DBatchAsync(
        count: usize, copies: In<hipMemcpy3DBatchOp>, failed: Out<usize>, flags: u64, stream: hipStream_t,
    ) {
        ensure(flags == 0, Error::InvalidValue)?;
        enqueue_batch(count, |index| from_batch_entry(&copies.at(index)?), failed, stream)
    }

    fn hipDrvMemcpy3D(copy: In<HIP_MEMCPY3D>) {
        perform(from_driver_3d(&copy.read()?)?)
    }

    fn hipDrvMemcpy3DAsync(copy: In<HIP_MEMCPY3D>, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(from_driver_3d(&copy.read()?)?)
    }

    fn hipMemcpyParam2D(copy: In<hip_Memcpy2D>) {
        perform(from_driver_2d(&copy.read()?)?)
    }

    fn hipDrvMemcpy2DUnaligned(copy: In<hip_Memcpy2D>) {
        perform(from_driver_2d(&copy.read()?)?)
    }

    fn hipMemcpyParam2DAsync(copy: In<hip_Memcpy2D>, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(from_driver_2d(&copy.read()?)?)
    }
}
