//! Stream-ordered allocation and its pools.

use rosehip_runtime::memory::{self, Pool, PoolSharing, PoolState, Pools};
use rosehip_runtime::{Device, Stream};

use super::interprocess::is_exportable;
use crate::prelude::*;
use crate::stream;

pub static POOLS: Table<Pool> = Table::new();

pub fn resolve(handle: hipMemPool_t) -> Result<Arc<Pool>> {
    POOLS.get(handle).ok_or(Error::InvalidValue)
}

/// These calls have a code of their own for a stale stream.
fn resolve_stream(handle: hipStream_t) -> Result<Arc<Stream>> {
    stream::resolve(handle).map_err(|_| Error::InvalidHandle)
}

pub fn device_at(location: hipMemLocation) -> Result<&'static Device> {
    ensure(location.r#type == hipMemLocationTypeDevice, Error::InvalidValue)?;
    platform::device(location.id)
}

fn reuse_policy(state: &mut PoolState, attribute: hipMemPoolAttr) -> Result<&mut bool> {
    match attribute {
        hipMemPoolReuseFollowEventDependencies => Ok(&mut state.follows_events),
        hipMemPoolReuseAllowOpportunistic => Ok(&mut state.reuses_finished),
        hipMemPoolReuseAllowInternalDependencies => Ok(&mut state.inserts_waits),
        _ => Err(Error::InvalidValue),
    }
}

entry_points! {
    fn hipMallocAsync(pointer: Out<Address>, bytes: usize, stream: hipStream_t) {
        pointer.set(0)?;
        let stream = resolve_stream(stream)?;
        pointer.set(Pools::current_of(stream.device()).allocate(&stream, bytes)?)
    }

    fn hipMallocFromPoolAsync(pointer: Out<Address>, bytes: usize, pool: hipMemPool_t, stream: hipStream_t) {
        pointer.set(0)?;
        pointer.set(resolve(pool)?.allocate(&resolve_stream(stream)?, bytes)?)
    }

    fn hipFreeAsync(address: Address, stream: hipStream_t) {
        let stream = resolve_stream(stream)?;
        if address == 0 { Ok(()) } else { memory::free_async(&stream, address) }
    }

    fn hipDeviceGetDefaultMemPool(pool: Out<hipMemPool_t>, device: i32) {
        pool.fill(|| Ok(POOLS.insert(Pools::default_of(platform::device(device)?))))
    }

    fn hipDeviceGetMemPool(pool: Out<hipMemPool_t>, device: i32) {
        let device = platform::device(device).map_err(|_| Error::InvalidValue)?;
        pool.set(POOLS.insert(Pools::current_of(device)))
    }

    fn hipDeviceSetMemPool(device: i32, pool: hipMemPool_t) {
        let pool = resolve(pool)?;
        let device = platform::device(device).map_err(|_| Error::InvalidValue)?;
        ensure(pool.device().ordinal() == device.ordinal(), Error::InvalidDevice)?;
        pool.make_current();
        Ok(())
    }

    fn hipMemPoolCreate(pool: Out<hipMemPool_t>, properties: In<hipMemPoolProps>) {
        let properties = properties.read()?;
        ensure(properties.allocType == hipMemAllocationTypePinned, Error::InvalidValue)?;
        let device = device_at(properties.location).map_err(|_| Error::InvalidValue)?;
        let max_bytes = if properties.maxSize == 0 { usize::MAX } else { properties.maxSize };
        let sharing = if is_exportable(properties.handleTypes)? { PoolSharing::Exportable } else { PoolSharing::Private };
        pool.fill(|| Ok(POOLS.insert(Pool::new(device, max_bytes, sharing))))
    }

    fn hipMemPoolDestroy(pool: hipMemPool_t) {
        resolve(pool)?.destroy()?;
        POOLS.remove(pool).map(drop).ok_or(Error::InvalidValue)
    }

    fn hipMemPoolTrimTo(pool: hipMemPool_t, bytes: usize) {
        resolve(pool).map(|pool| pool.trim(bytes))
    }

    fn hipMemPoolGetAttribute(pool: hipMemPool_t, attribute: hipMemPoolAttr, value: Out<c_void>) {
        let pool = resolve(pool)?;
        let (mut state, bytes) = (pool.state(), value.cast::<usize>());
        match attribute {
            hipMemPoolAttrReleaseThreshold => value.cast().set(state.release_threshold),
            hipMemPoolAttrReservedMemCurrent => bytes.set(state.reserved()),
            hipMemPoolAttrReservedMemHigh => bytes.set(state.reserved_peak),
            hipMemPoolAttrUsedMemCurrent => bytes.set(state.used()),
            hipMemPoolAttrUsedMemHigh => bytes.set(state.used_peak),
            _ => value.cast::<i32>().set((*reuse_policy(&mut state, attribute)?).into()),
        }
    }

    fn hipMemPoolSetAttribute(pool: hipMemPool_t, attribute: hipMemPoolAttr, value: In<c_void>) {
        let pool = resolve(pool)?;
        let mut state = pool.state();
        // A peak can only be reset.
        let zero = || ensure(value.cast::<u64>().read()? == 0, Error::InvalidValue).map(|()| 0);
        match attribute {
            hipMemPoolAttrReleaseThreshold => state.release_threshold = value.cast().read()?,
            hipMemPoolAttrReservedMemHigh => state.reserved_peak = zero()?,
            hipMemPoolAttrUsedMemHigh => state.used_peak = zero()?,
            _ => *reuse_policy(&mut state, attribute)? = value.cast::<i32>().read()? != 0,
        }
        Ok(())
    }

    fn hipMemPoolGetAccess(flags: Out<hipMemAccessFlags>, pool: hipMemPool_t, location: In<hipMemLocation>) {
        let device = device_at(location.read()?).map_err(|_| Error::InvalidValue)?;
        let is_open = resolve(pool)?.is_open_to(device);
        flags.set(if is_open { hipMemAccessFlagsProtReadWrite } else { hipMemAccessFlagsProtNone })
    }

    fn hipMemPoolSetAccess(pool: hipMemPool_t, grants: In<hipMemAccessDesc>, count: usize) {
        let (pool, grants) = (resolve(pool)?, grants.slice(count)?);
        ensure(count <= platform::devices().len(), Error::InvalidDevice)?;
        grants.iter().try_for_each(|grant| {
            let device = device_at(grant.location)?;
            match grant.flags {
                hipMemAccessFlagsProtNone => pool.set_open_to(device, false),
                hipMemAccessFlagsProtRead | hipMemAccessFlagsProtReadWrite => pool.set_open_to(device, true),
                _ => Err(Error::InvalidValue),
            }
        })
    }
}
