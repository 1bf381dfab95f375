//! The calls about memory whose arguments or answers differ from HIP's.

use rosehip_runtime::memory::{self, Kind};

use super::hip;
use crate::entry::call;
use crate::memory::pointer::give_attribute;
use crate::prelude::*;

type Pointer = *mut c_void;

pub use super::hip::hipMallocHost as cudaMallocHost;

pub fn cuPointerGetAttribute(
    data: Out<c_void>,
    attribute: hipPointer_attribute,
    address: Address,
) -> hipError_t {
    call("cuPointerGetAttribute", || give(&data, attribute, address))
}

/// Unlike the call for one attribute, it answers with zeros for what it does not know.
pub fn cuPointerGetAttributes(
    count: u32,
    attributes: In<hipPointer_attribute>,
    data: In<Out<c_void>>,
    address: Address,
) -> hipError_t {
    call("cuPointerGetAttributes", || {
        let mut requests = data.slice(count as usize)?.iter().zip(attributes.slice(count as usize)?);
        requests.try_for_each(|(data, &attribute)| {
            give(data, attribute, address).or_else(|_| give_nothing(data, attribute))
        })
    })
}

/// The widths are those that NVIDIA's driver writes.
fn give(data: &Out<c_void>, attribute: hipPointer_attribute, address: Address) -> Result<()> {
    let allocation = memory::find(address).ok_or(Error::InvalidValue)?;
    match attribute {
        HIP_POINTER_ATTRIBUTE_BUFFER_ID => data.cast::<u64>().set(allocation.id),
        HIP_POINTER_ATTRIBUTE_RANGE_SIZE => data.cast().set(allocation.bytes),
        HIP_POINTER_ATTRIBUTE_MEMORY_TYPE if allocation.kind == Kind::Managed => {
            data.cast().set(hipMemoryTypeDevice)
        }
        HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
        | HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
        | HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES => give_nothing(data, attribute),
        _ => give_attribute(data, attribute, address),
    }
}

fn give_nothing(data: &Out<c_void>, attribute: hipPointer_attribute) -> Result<()> {
    match attribute {
        HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL => data.cast().set(hipInvalidDeviceId),
        HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS => data.cast().set(false),
        HIP_POINTER_ATTRIBUTE_CONTEXT
        | HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
        | HIP_POINTER_ATTRIBUTE_HOST_POINTER
        | HIP_POINTER_ATTRIBUTE_BUFFER_ID
        | HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
        | HIP_POINTER_ATTRIBUTE_RANGE_SIZE
        | HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
        | HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE => data.cast().set(0u64),
        HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
        | HIP_POINTER_ATTRIBUTE_IS_MANAGED
        | HIP_POINTER_ATTRIBUTE_MAPPED
        | HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS
        | HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
        | HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE => data.cast().set(0u32),
        _ => Err(Error::InvalidValue),
    }
}

pub fn cuMemcpy(to: Pointer, from: Pointer, bytes: usize) -> hipError_t {
    hip::hipMemcpy(to, from, bytes, hipMemcpyDefault)
}

pub fn cuMemcpyAsync(to: Pointer, from: Pointer, bytes: usize, stream: hipStream_t) -> hipError_t {
    hip::hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream)
}

/// All devices share one address space, so the addresses say which contexts are meant.
pub fn cuMemcpyPeer(to: Pointer, _: hipCtx_t, from: Pointer, _: hipCtx_t, bytes: usize) -> hipError_t {
    cuMemcpy(to, from, bytes)
}

pub fn cuMemcpyPeerAsync(
    to: Pointer,
    _: hipCtx_t,
    from: Pointer,
    _: hipCtx_t,
    bytes: usize,
    stream: hipStream_t,
) -> hipError_t {
    cuMemcpyAsync(to, from, bytes, stream)
}

pub fn cuStreamWaitValue32(stream: hipStream_t, address: Pointer, value: u32, flags: u32) -> hipError_t {
    hip::hipStreamWaitValue32(stream, address, value, flags, u32::MAX)
}

pub fn cuStreamWaitValue64(stream: hipStream_t, address: Pointer, value: u64, flags: u32) -> hipError_t {
    hip::hipStreamWaitValue64(stream, address, value, flags, u64::MAX)
}

/// The two structures name an array in the same way, and a surface can have no other resource.
pub fn cuSurfObjectCreate(
    surface: *mut hipSurfaceObject_t,
    resource: *const HIP_RESOURCE_DESC,
) -> hipError_t {
    hip::hipCreateSurfaceObject(surface, resource.cast())
}
