//! Choosing, configuring and resetting devices, and access between them.

pub mod attribute;
pub mod context;
pub mod properties;

use rosehip_device::{Limit, Waiting};
use rosehip_runtime::Device;

use crate::arguments::{only_flags, positive};
use crate::entry::{self, plain_entry_points};
use crate::event::EVENTS;
use crate::memory::pool::POOLS;
use crate::prelude::*;
use crate::stream::STREAMS;

/// HSA's number for a link over PCI Express.
const PCIE_LINK: u32 = 2;

plain_entry_points! {
    fn hipGetDeviceCount(count: Out<i32>) -> hipError_t {
        // Programs read the count even when the call fails.
        count.set_if_given(0);
        entry::call("hipGetDeviceCount", || count.set(platform::devices().len() as i32))
    } else { hipErrorUnknown }
}

entry_points! {
    fn hipDeviceGet(device: Out<hipDevice_t>, ordinal: i32) {
        device.fill(|| platform::device(ordinal).map(|_| ordinal))
    }

    fn hipGetDevice(ordinal: Out<i32>) {
        ordinal.set(thread::device().ordinal() as i32)
    }

    fn hipSetDevice(ordinal: i32) {
        context::select(platform::device(ordinal)?);
        Ok(())
    }

    fn hipSetValidDevices(ordinals: In<i32>, count: i32) {
        if count == 0 {
            return Ok(());
        }
        ensure(positive(count)? <= platform::devices().len(), Error::InvalidValue)?;
        let devices: Result<Vec<&Device>> =
            ordinals.slice(count as usize)?.iter().map(|&ordinal| platform::device(ordinal)).collect();
        context::select(devices?[0]);
        Ok(())
    }

    fn hipDeviceSynchronize() {
        thread::device().synchronize()
    }

    fn hipDeviceReset() {
        reset(thread::device())
    }

    fn hipGetDeviceFlags(flags: Out<u32>) {
        flags.set(thread::device().settings.lock().flags)
    }

    fn hipSetDeviceFlags(flags: u32) {
        set_flags(thread::device(), flags)
    }

    fn hipDeviceGetLimit(bytes: Out<usize>, limit: hipLimit_t) {
        bytes.fill(|| Ok(thread::device().limit(parse_limit(limit)?)))
    }

    fn hipDeviceSetLimit(limit: hipLimit_t, bytes: usize) {
        thread::device().set_limit(parse_limit(limit)?, bytes)
    }

    fn hipDeviceGetCacheConfig(config: Out<hipFuncCache_t>) {
        config.set(thread::device().settings.lock().cache_config)
    }

    fn hipCtxGetCacheConfig(config: Out<hipFuncCache_t>) {
        config.set(thread::device().settings.lock().cache_config)
    }

    fn hipDeviceSetCacheConfig(config: hipFuncCache_t) {
        set_cache_config(config)
    }

    fn hipCtxSetCacheConfig(config: hipFuncCache_t) {
        set_cache_config(config)
    }

    fn hipDeviceGetSharedMemConfig(config: Out<hipSharedMemConfig>) {
        config.set(hipSharedMemBankSizeFourByte)
    }

    fn hipCtxGetSharedMemConfig(config: Out<hipSharedMemConfig>) {
        config.set(hipSharedMemBankSizeFourByte)
    }

    fn hipDeviceSetSharedMemConfig(config: hipSharedMemConfig) {
        check_bank_size(config)
    }

    fn hipCtxSetSharedMemConfig(config: hipSharedMemConfig) {
        check_bank_size(config)
    }

    fn hipDeviceGetStreamPriorityRange(least_urgent: Out<i32>, most_urgent: Out<i32>) {
        let (least, most) = thread::device().properties().priorities;
        least_urgent.set_if_given(least);
        most_urgent.set_if_given(most);
        Ok(())
    }

    fn hipDeviceCanAccessPeer(can_access: Out<i32>, device: i32, peer: i32) {
        can_access.fill(|| Ok(platform::device(device)?.can_reach(platform::device(peer)?).into()))
    }

    fn hipDeviceEnablePeerAccess(peer: i32, flags: u32) {
        only_flags(flags, 0)?;
        thread::device().enable_peer(platform::device(peer)?)
    }

    fn hipDeviceDisablePeerAccess(peer: i32) {
        thread::device().disable_peer(platform::device(peer)?)
    }

    fn hipDeviceGetP2PAttribute(value: Out<i32>, attribute: hipDeviceP2PAttr, device: i32, peer: i32) {
        value.check()?;
        ensure(device != peer, Error::InvalidDevice)?;
        let (device, peer) = (platform::device(device)?, platform::device(peer)?);
        value.set(match attribute {
            hipDevP2PAttrPerformanceRank => 0,
            hipDevP2PAttrAccessSupported | hipDevP2PAttrHipArrayAccessSupported => {
                device.can_reach(peer).into()
            }
            hipDevP2PAttrNativeAtomicSupported => {
                (device.can_reach(peer) && properties::is_cpu(device)).into()
            }
            _ => return Err(Error::InvalidValue),
        })
    }

    fn hipExtGetLinkTypeAndHopCount(first: i32, second: i32, link_type: Out<u32>, hops: Out<u32>) {
        ensure(first != second && first >= 0 && second >= 0, Error::InvalidValue)?;
        platform::device(first.max(second))?;
        link_type.set(PCIE_LINK)?;
        hops.set(1)
    }
}

fn reset(device: &'static Device) -> Result<()> {
    device.wait().or_else(|error| ensure(error != Error::IllegalState, error))?;
    let is_here = |owner: &Device| owner.ordinal() == device.ordinal();
    STREAMS.remove_where(|stream| is_here(stream.device()));
    POOLS.remove_where(|pool| is_here(pool.device()));
    // As on AMD's runtime, events outlive a reset.
    EVENTS.all().iter().filter(|event| is_here(event.device())).for_each(|event| event.forget_recording());
    device.reset()
}

fn check_flags(flags: u32) -> Result<()> {
    only_flags(flags, hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax)?;
    ensure((flags & hipDeviceScheduleMask).count_ones() <= 1, Error::InvalidValue)
}

/// Only the scheduling policy is kept: host memory is always mapped, and stacks never shrink.
pub fn set_flags(device: &Device, flags: u32) -> Result<()> {
    check_flags(flags)?;
    device.backend().set_waiting(match flags & hipDeviceScheduleMask {
        hipDeviceScheduleSpin => Waiting::Spin,
        hipDeviceScheduleYield => Waiting::Yield,
        hipDeviceScheduleBlockingSync => Waiting::Sleep,
        _ => Waiting::Automatic,
    })?;
    device.settings.lock().flags = flags & hipDeviceScheduleMask;
    Ok(())
}

fn parse_limit(limit: hipLimit_t) -> Result<Limit> {
    match limit {
        hipLimitStackSize => Ok(Limit::Stack),
        hipLimitPrintfFifoSize => Ok(Limit::PrintfBuffer),
        hipLimitMallocHeapSize => Ok(Limit::Heap),
        _ => Err(Error::UnsupportedLimit),
    }
}

fn set_cache_config(config: hipFuncCache_t) -> Result<()> {
    check_cache_config(config)?;
    thread::device().settings.lock().cache_config = config;
    Ok(())
}

/// It is a preference, and each device divides its own cache.
pub fn check_cache_config(config: hipFuncCache_t) -> Result<()> {
    ensure(config <= hipFuncCachePreferEqual, Error::InvalidValue)
}

/// It is a preference, and no device has a choice of bank size.
pub fn check_bank_size(config: hipSharedMemConfig) -> Result<()> {
    ensure(config <= hipSharedMemBankSizeEightByte, Error::InvalidValue)
}
