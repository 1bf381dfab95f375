//! Virtual memory management.

use std::os::fd::IntoRawFd;

use rosehip_runtime::Device;
use rosehip_runtime::memory::mapped::{self, Access, Physical};

use super::interprocess::{is_exportable, with_descriptor};
use super::pool::device_at;
use crate::device::context;
use crate::prelude::*;

static PHYSICAL: Table<Physical> = Table::new();

const ACCESSES: [(hipMemAccessFlags, Access); 3] = [
    (hipMemAccessFlagsProtNone, Access::None),
    (hipMemAccessFlagsProtRead, Access::Read),
    (hipMemAccessFlagsProtReadWrite, Access::ReadWrite),
];

/// `hipMemAllocationProp`, up to its last field that matters here.
#[derive(Clone, Copy)]
#[repr(C)]
struct Properties {
    kind: hipMemAllocationType,
    handle_kinds: hipMemAllocationHandleType,
    location: hipMemLocation,
    rest: [u64; 2],
}
const _: () = assert!(size_of::<Properties>() == size_of::<hipMemAllocationProp>());

type Handle = hipMemGenericAllocationHandle_t;

fn resolve(handle: Handle) -> Result<Arc<Physical>> {
    PHYSICAL.get(handle).ok_or(Error::InvalidValue)
}

fn device_of(properties: Properties) -> Result<&'static Device> {
    ensure(
        [hipMemAllocationTypePinned, hipMemAllocationTypeUncached].contains(&properties.kind),
        Error::InvalidValue,
    )?;
    // The vendors differ in their code for a device that does not exist.
    device_at(properties.location)
        .map_err(|error| if context::is_in_driver_call() { error } else { Error::InvalidValue })
}

entry_points! {
    fn hipMemGetAllocationGranularity(bytes: Out<usize>, properties: In<Properties>, option: u32) {
        ensure(option <= hipMemAllocationGranularityRecommended, Error::InvalidValue)?;
        bytes.fill(|| mapped::granularity(device_of(properties.read()?).map_err(|_| Error::InvalidValue)?))
    }

    fn hipMemAddressReserve(pointer: Out<Address>, bytes: usize, alignment: usize, wish: Address, flags: u64) {
        ensure(flags == 0, Error::InvalidValue)?;
        pointer.fill(|| mapped::reserve(thread::device(), bytes, alignment, wish))
    }

    fn hipMemAddressFree(address: Address, bytes: usize) {
        mapped::unreserve(address, bytes)
    }

    fn hipMemCreate(handle: Out<Handle>, bytes: usize, properties: In<Properties>, flags: u64) {
        let properties = properties.read()?;
        ensure(flags == 0, Error::InvalidValue)?;
        let (device, is_exportable) = (device_of(properties)?, is_exportable(properties.handle_kinds)?);
        handle.fill(|| Ok(PHYSICAL.insert(Physical::create(device, bytes, is_exportable)?)))
    }

    fn hipMemRelease(handle: Handle) {
        let physical = resolve(handle)?;
        let mut references = physical.references.lock();
        *references = references.checked_sub(1).ok_or(Error::InvalidValue)?;
        if *references == 0 {
            PHYSICAL.remove(handle);
        }
        Ok(())
    }

    fn hipMemRetainAllocationHandle(handle: Out<Handle>, address: Address) {
        handle.fill(|| {
            let physical = mapped::mapping_at(address)?.1.physical.clone();
            let mut references = physical.references.lock();
            *references += 1;
            Ok(PHYSICAL.insert(physical.clone()))
        })
    }

    fn hipMemGetAllocationPropertiesFromHandle(properties: Out<Properties>, handle: Handle) {
        let physical = resolve(handle)?;
        let location = hipMemLocation { r#type: hipMemLocationTypeDevice, id: physical.device.ordinal() as i32 };
        let handle_kinds = physical.is_exportable.into();
        properties.set(Properties { kind: hipMemAllocationTypePinned, handle_kinds, location, rest: [0; 2] })
    }

    fn hipMemMap(address: Address, bytes: usize, offset: usize, handle: Handle, flags: u64) {
        ensure(flags == 0, Error::InvalidValue)?;
        resolve(handle)?.map(address, bytes, offset)
    }

    fn hipMemUnmap(address: Address, bytes: usize) {
        mapped::unmap(address, bytes)
    }

    fn hipMemSetAccess(address: Address, bytes: usize, grants: In<hipMemAccessDesc>, count: usize) {
        ensure(count != 0, Error::InvalidValue)?;
        grants.slice(count)?.iter().try_for_each(|grant| {
            let access = ACCESSES.iter().find(|known| known.0 == grant.flags).ok_or(Error::InvalidValue)?.1;
            mapped::set_access(device_at(grant.location).map_err(|_| Error::InvalidValue)?, address, bytes, access)
        })
    }

    fn hipMemGetAccess(flags: Out<u64>, location: In<hipMemLocation>, address: Address) {
        let device = device_at(location.read()?).map_err(|_| Error::InvalidValue)?;
        let access = mapped::mapping_at(address)?.1.access_of(device);
        flags.set(ACCESSES.iter().find(|known| known.1 == access).map_or(0, |known| known.0.into()))
    }

    fn hipMemExportToShareableHandle(descriptor: Out<i32>, handle: Handle, kind: hipMemAllocationHandleType, flags: u64) {
        ensure(flags == 0 && is_exportable(kind)?, Error::InvalidValue)?;
        descriptor.fill(|| Ok(resolve(handle)?.export()?.into_raw_fd()))
    }

    fn hipMemImportFromShareableHandle(handle: Out<Handle>, descriptor: usize, kind: hipMemAllocationHandleType) {
        handle.fill(|| Ok(PHYSICAL.insert(with_descriptor(descriptor, kind, |file| Physical::import(thread::device(), file))?)))
    }
}
