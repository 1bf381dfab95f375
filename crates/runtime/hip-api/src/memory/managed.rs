//! Advice about managed memory, and prefetching it.

use rosehip_runtime::memory::{self, Hint, Kind, Location, Prefetch};

use crate::arguments::only_flags;
use crate::prelude::*;
use crate::stream;

fn location(device: i32) -> Result<Location> {
    match device {
        hipCpuDeviceId => Ok(Location::Host),
        _ => Ok(Location::Device(platform::device(device)?.ordinal())),
    }
}

fn device_id(location: Option<Location>) -> i32 {
    match location {
        Some(Location::Device(ordinal)) => ordinal as i32,
        Some(Location::Host) => hipCpuDeviceId,
        None => hipInvalidDeviceId,
    }
}

fn typed_location(place: hipMemLocation) -> Result<Location> {
    match place.r#type {
        hipMemLocationTypeDevice => Ok(Location::Device(platform::device(place.id)?.ordinal())),
        hipMemLocationTypeHost..=hipMemLocationTypeHostNumaCurrent => Ok(Location::Host),
        _ => Err(Error::InvalidValue),
    }
}

/// Most advice ignores the location, even a bad one.
fn advise(address: Address, bytes: usize, advice: hipMemoryAdvise, location: Result<Location>) -> Result<()> {
    let hint = match advice {
        hipMemAdviseSetReadMostly => Hint::ReadMostly(true),
        hipMemAdviseUnsetReadMostly => Hint::ReadMostly(false),
        hipMemAdviseSetPreferredLocation => Hint::Preferred(Some(location?)),
        hipMemAdviseUnsetPreferredLocation => Hint::Preferred(None),
        hipMemAdviseSetAccessedBy => Hint::AccessedBy(location?, true),
        hipMemAdviseUnsetAccessedBy => Hint::AccessedBy(location?, false),
        hipMemAdviseSetCoarseGrain => Hint::CoarseGrain(true),
        hipMemAdviseUnsetCoarseGrain => Hint::CoarseGrain(false),
        _ => return Err(Error::InvalidValue),
    };
    memory::advise(address, bytes, hint)
}

fn give_attribute(
    data: &Out<c_void>,
    data_bytes: usize,
    attribute: hipMemRangeAttribute,
    address: Address,
    bytes: usize,
) -> Result<()> {
    let (data, count) = (data.cast::<i32>(), data_bytes / size_of::<i32>());
    ensure(count != 0 && data_bytes.is_multiple_of(size_of::<i32>()), Error::InvalidValue)?;
    ensure(count == 1 || attribute == hipMemRangeAttributeAccessedBy, Error::InvalidValue)?;
    let hints = || memory::hints_of(address, bytes);
    match attribute {
        hipMemRangeAttributeReadMostly => data.set(hints()?.read_mostly.into()),
        hipMemRangeAttributePreferredLocation => data.set(device_id(hints()?.preferred)),
        hipMemRangeAttributeLastPrefetchLocation => data.set(device_id(hints()?.last_prefetch)),
        hipMemRangeAttributeAccessedBy => {
            let mut accessors = hints()?.accessed_by.into_iter();
            data.set_all((0..count).map(|_| device_id(accessors.next())))
        }
        hipMemRangeAttributeCoherencyMode => {
            let allocation = memory::holding(address, bytes)?;
            let is_coarse = match allocation.kind {
                Kind::Managed => hints()?.coarse_grain,
                Kind::Device => allocation.flags != hipDeviceMallocFinegrained,
                Kind::Pinned => allocation.flags & hipHostMallocNonCoherent != 0,
                Kind::Registered(_) => allocation.flags & hipExtHostRegisterCoarseGrained != 0,
            };
            let mode = if is_coarse {
                hipMemRangeCoherencyModeCoarseGrain
            } else {
                hipMemRangeCoherencyModeFineGrain
            };
            data.set(mode as i32)
        }
        _ => Err(Error::InvalidValue),
    }
}

entry_points! {
    fn hipMemAdvise(address: Address, bytes: usize, advice: hipMemoryAdvise, device: i32) {
        advise(address, bytes, advice, location(device))
    }

    fn hipMemAdvise_v2(address: Address, bytes: usize, advice: hipMemoryAdvise, place: hipMemLocation) {
        advise(address, bytes, advice, typed_location(place))
    }

    fn hipMemPrefetchAsync(address: Address, bytes: usize, device: i32, stream: hipStream_t) {
        stream::resolve(stream)?.enqueue(Prefetch::operation(address, bytes, location(device))?)
    }

    fn hipMemPrefetchAsync_v2(
        address: Address, bytes: usize, place: hipMemLocation, flags: u32, stream: hipStream_t,
    ) {
        only_flags(flags, 0)?;
        stream::resolve(stream)?.enqueue(Prefetch::operation(address, bytes, typed_location(place))?)
    }

    fn hipMemRangeGetAttribute(
        data: Out<c_void>, data_bytes: usize, attribute: hipMemRangeAttribute, address: Address, bytes: usize,
    ) {
        give_attribute(&data, data_bytes, attribute, address, bytes)
    }

    fn hipMemRangeGetAttributes(
        data: In<Out<c_void>>, data_bytes: In<usize>, attributes: In<hipMemRangeAttribute>, count: usize,
        address: Address, bytes: usize,
    ) {
        ensure(count != 0, Error::InvalidValue)?;
        data.slice(count)?.iter().enumerate().try_for_each(|(index, data)| {
            give_attribute(data, data_bytes.at(index)?, attributes.at(index)?, address, bytes)
        })
    }

    /// The host and every stream may always use managed memory, so no attachment can narrow or widen that.
    fn hipStreamAttachMemAsync(stream: hipStream_t, address: Address, bytes: usize, flags: u32) {
        stream::resolve(stream)?;
        let allocation = memory::holding(address, bytes)?;
        ensure(
            allocation.kind == Kind::Managed && [0, allocation.bytes].contains(&bytes),
            Error::InvalidValue,
        )?;
        let is_single = flags == hipMemAttachSingle && !stream.is_null();
        ensure(is_single || matches!(flags, hipMemAttachGlobal | hipMemAttachHost), Error::InvalidValue)
    }
}
