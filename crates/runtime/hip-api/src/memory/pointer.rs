//! Questions about an address.

use std::sync::atomic::Ordering;

use rosehip_runtime::memory::{self, Allocation, Kind, Owner};

use super::pool::POOLS;
use crate::arguments::only_flags;
use crate::device::context;
use crate::prelude::*;
use crate::texture;

fn known(address: Address) -> Result<Arc<Allocation>> {
    memory::find(address).ok_or(Error::InvalidValue)
}

fn seen_by_host(address: Address) -> Result<Arc<Allocation>> {
    memory::find(address).filter(|allocation| allocation.kind != Kind::Device).ok_or(Error::InvalidValue)
}

fn memory_type(allocation: &Allocation) -> hipMemoryType {
    match allocation.kind {
        Kind::Device => hipMemoryTypeDevice,
        Kind::Managed => hipMemoryTypeManaged,
        Kind::Pinned | Kind::Registered(_) => hipMemoryTypeHost,
    }
}

fn describe(address: Address) -> hipPointerAttribute_t {
    let Some(allocation) = memory::find(address) else {
        let is_array = texture::array_memory(address as hipArray_t).is_ok();
        return hipPointerAttribute_t {
            r#type: if is_array { hipMemoryTypeArray } else { hipMemoryTypeUnregistered },
            device: hipInvalidDeviceId,
            ..Default::default()
        };
    };
    hipPointerAttribute_t {
        r#type: memory_type(&allocation),
        device: allocation.device as i32,
        devicePointer: allocation.device_address(address) as *mut c_void,
        hostPointer: if allocation.kind == Kind::Device { 0 } else { address } as *mut c_void,
        isManaged: (allocation.kind == Kind::Managed).into(),
        allocationFlags: allocation.flags,
    }
}

/// The widths are those that AMD's runtime writes.
pub fn give_attribute(data: &Out<c_void>, attribute: hipPointer_attribute, address: Address) -> Result<()> {
    if attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && describe(address).r#type == hipMemoryTypeArray {
        return data.cast().set(hipMemoryTypeArray);
    }
    let allocation = known(address)?;
    let (number, pointer) = (data.cast::<u32>(), data.cast::<Address>());
    match attribute {
        HIP_POINTER_ATTRIBUTE_CONTEXT => data.cast().set(context::primary_handle(allocation.device())),
        HIP_POINTER_ATTRIBUTE_MEMORY_TYPE => number.set(memory_type(&allocation)),
        HIP_POINTER_ATTRIBUTE_DEVICE_POINTER => pointer.set(allocation.device_address(address)),
        HIP_POINTER_ATTRIBUTE_HOST_POINTER => seen_by_host(address).and_then(|_| pointer.set(address)),
        HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS => {
            data.cast().set(allocation.always_synchronous.load(Ordering::Relaxed))
        }
        HIP_POINTER_ATTRIBUTE_BUFFER_ID => number.set(allocation.id as u32),
        HIP_POINTER_ATTRIBUTE_IS_MANAGED => number.set((allocation.kind == Kind::Managed).into()),
        HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL => number.set(allocation.device as u32),
        HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR => pointer.set(allocation.address),
        HIP_POINTER_ATTRIBUTE_RANGE_SIZE => {
            number.set(allocation.bytes.try_into().or(Err(Error::NotSupported))?)
        }
        HIP_POINTER_ATTRIBUTE_MAPPED => number.set(1),
        HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS => number.set(hipMemAccessFlagsProtReadWrite),
        HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE => data.cast::<hipMemPool_t>().set(match &allocation.owner {
            Owner::Pool(pool, _) => POOLS.insert(pool.clone()),
            _ => std::ptr::null_mut(),
        }),
        HIP_POINTER_ATTRIBUTE_P2P_TOKENS
        | HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
        | HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
        | HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE => Err(Error::NotSupported),
        _ => Err(Error::InvalidValue),
    }
}

entry_points! {
    fn hipPointerGetAttributes(attributes: Out<hipPointerAttribute_t>, address: Address) {
        attributes.set(describe(address))
    }

    fn hipPointerGetAttribute(data: Out<c_void>, attribute: hipPointer_attribute, address: Address) {
        give_attribute(&data, attribute, address)
    }

    fn hipDrvPointerGetAttributes(
        count: u32, attributes: In<hipPointer_attribute>, data: In<Out<c_void>>, address: Address,
    ) {
        ensure(count != 0, Error::InvalidValue)?;
        let mut requests = data.slice(count as usize)?.iter().zip(attributes.slice(count as usize)?);
        requests.try_for_each(|(data, &attribute)| match attribute {
            // One attribute that does not apply must not hide the others.
            HIP_POINTER_ATTRIBUTE_HOST_POINTER => data.cast().set(describe(address).hostPointer),
            _ => give_attribute(data, attribute, address),
        })
    }

    /// Only the first byte is read, since programs pass both `bool` and `int`.
    fn hipPointerSetAttribute(value: In<u8>, attribute: hipPointer_attribute, address: Address) {
        let value = value.read()?;
        ensure(attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS && address != 0, Error::InvalidValue)?;
        let allocation = memory::find(address).ok_or(Error::InvalidDevicePointer)?;
        allocation.always_synchronous.store(value != 0, Ordering::Relaxed);
        Ok(())
    }

    fn hipMemPtrGetInfo(address: Address, bytes: Out<usize>) {
        bytes.set(if address == 0 { 0 } else { known(address)?.bytes })
    }

    fn hipMemGetAddressRange(base: Out<Address>, bytes: Out<usize>, address: Address) {
        let allocation = memory::find(address).ok_or(Error::NotFound)?;
        base.set_if_given(allocation.address);
        bytes.set_if_given(allocation.bytes);
        Ok(())
    }

    fn hipHostGetDevicePointer(device_address: Out<Address>, address: Address, flags: u32) {
        only_flags(flags, 0)?;
        device_address.set(seen_by_host(address)?.device_address(address))
    }

    fn hipHostGetFlags(flags: Out<u32>, address: Address) {
        flags.set(seen_by_host(address)?.flags)
    }
}
