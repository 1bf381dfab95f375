//! Asks the driver what a GPU is. This needs no context, so listing devices stays quick.

use std::ffi::CStr;

use rosehip_device::{DeviceKind, Properties, Result};

use crate::driver::Driver;

/// `wall_clock64` reads a counter of nanoseconds.
const WALL_CLOCK_KHZ: u32 = 1_000_000;
/// The driver tells the range only within a context, and clamps what it is given.
const PRIORITIES: (i32, i32) = (0, -5);

/// The driver's `CUdevice_attribute`.
#[derive(Clone, Copy)]
pub enum Attribute {
    MaxThreadsPerBlock = 1,
    MaxBlockX = 2,
    MaxBlockY = 3,
    MaxBlockZ = 4,
    MaxGridX = 5,
    MaxGridY = 6,
    MaxGridZ = 7,
    RegistersPerBlock = 12,
    ClockKhz = 13,
    Multiprocessors = 16,
    PciBus = 33,
    PciDevice = 34,
    MemoryClockKhz = 36,
    MemoryBusBits = 37,
    L2CacheBytes = 38,
    MaxThreadsPerMultiprocessor = 39,
    PciDomain = 50,
    Major = 75,
    Minor = 76,
    SharedBytesPerMultiprocessor = 81,
    ConcurrentManagedAccess = 89,
    SharedBytesPerBlockOptIn = 97,
    VirtualMemory = 102,
    MaxBlocksPerMultiprocessor = 106,
    ReadOnlyRegistration = 113,
}

pub fn has(driver: &Driver, device: i32, feature: Attribute) -> bool {
    // SAFETY: the driver fills in the value.
    driver
        .query(|value| unsafe { (driver.cuDeviceGetAttribute)(value, feature as u32, device) })
        .is_ok_and(|value| value != 0)
}

pub fn read(driver: &Driver, device: i32) -> Result<Properties> {
    use Attribute::*;
    let get = |attribute: Attribute| {
        // SAFETY: the driver fills in the value.
        driver.query(|value| unsafe { (driver.cuDeviceGetAttribute)(value, attribute as u32, device) })
    };
    let mut name = [0; 256];
    // SAFETY: the driver writes at most that many bytes.
    driver.query(|_: *mut ()| unsafe { (driver.cuDeviceGetName)(name.as_mut_ptr(), 255, device) })?;
    Ok(Properties {
        kind: DeviceKind::Nvidia,
        name: CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into(),
        // SAFETY: the driver fills in 16 bytes.
        uuid: driver.query(|uuid| unsafe { (driver.cuDeviceGetUuid_v2)(uuid, device) })?,
        pci: [get(PciDomain)?, get(PciBus)?, get(PciDevice)?],
        compute_capability: (get(Major)?, get(Minor)?),
        // SAFETY: the driver fills in the size.
        total_memory: driver.query(|bytes| unsafe { (driver.cuDeviceTotalMem_v2)(bytes, device) })?,
        l2_cache_bytes: get(L2CacheBytes)? as usize,
        multiprocessors: get(Multiprocessors)?,
        max_threads_per_multiprocessor: get(MaxThreadsPerMultiprocessor)?,
        max_blocks_per_multiprocessor: get(MaxBlocksPerMultiprocessor)?,
        max_grid: [get(MaxGridX)?, get(MaxGridY)?, get(MaxGridZ)?],
        max_block: [get(MaxBlockX)?, get(MaxBlockY)?, get(MaxBlockZ)?],
        max_threads_per_block: get(MaxThreadsPerBlock)?,
        // HIP has no opting in, so a launch that needs more than the default does it by itself.
        shared_bytes_per_block: get(SharedBytesPerBlockOptIn)?,
        shared_bytes_per_multiprocessor: get(SharedBytesPerMultiprocessor)?,
        registers_per_block: get(RegistersPerBlock)?,
        clock_khz: get(ClockKhz)?,
        wall_clock_khz: WALL_CLOCK_KHZ,
        memory_clock_khz: get(MemoryClockKhz)?,
        memory_bus_bits: get(MemoryBusBits)?,
        priorities: PRIORITIES,
    })
}
