//! Asks AMD's runtime what a GPU is.

use std::ffi::c_char;

use rosehip_api_table::types::hipDeviceProp_tR0600;
use rosehip_code_object::amd_abi;
use rosehip_device::{DeviceKind, Properties, Result};

use crate::runtime::Runtime;

/// What AMD's runtime has always had.
const PRIORITIES: (i32, i32) = (1, -1);

/// Also returns the card, such as `gfx942`, and whether the host may touch managed memory while kernels run.
pub fn read(runtime: &Runtime, ordinal: i32) -> Result<(Properties, String, bool)> {
    // SAFETY: it holds only numbers, and has AMD's layout, which the runtime fills in.
    let device = unsafe {
        let mut device: hipDeviceProp_tR0600 = std::mem::zeroed();
        (runtime.hipGetDevicePropertiesR0600)(&mut device, ordinal).result()?;
        device
    };
    // Features follow the name, as in `gfx90a:sramecc+:xnack-`.
    let card = text(&device.gcnArchName).split(':').next().unwrap_or_default().to_owned();
    let properties = Properties {
        kind: DeviceKind::Amd,
        name: Some(text(&device.name)).filter(|name| !name.is_empty()).unwrap_or(format!("AMD {card}")),
        uuid: device.uuid.bytes.map(|byte| byte.to_ne_bytes()[0]),
        pci: [device.pciDomainID, device.pciBusID, device.pciDeviceID].map(|number| number as u32),
        compute_capability: (device.major as u32, device.minor as u32),
        total_memory: device.totalGlobalMem,
        l2_cache_bytes: device.l2CacheSize as usize,
        multiprocessors: device.multiProcessorCount as u32,
        max_threads_per_multiprocessor: device.maxThreadsPerMultiProcessor as u32,
        // The runtime's own figure counts blocks of the largest size.
        max_blocks_per_multiprocessor: (device.maxThreadsPerMultiProcessor / device.warpSize.max(1)) as u32,
        max_grid: device.maxGridSize.map(|blocks| blocks as u32),
        max_block: device.maxThreadsDim.map(|threads| threads as u32),
        max_threads_per_block: device.maxThreadsPerBlock as u32,
        shared_bytes_per_block: (device.sharedMemPerBlock as u32).min(amd_abi::SHARED_BYTES),
        shared_bytes_per_multiprocessor: device.maxSharedMemoryPerMultiProcessor as u32,
        registers_per_block: device.regsPerBlock as u32,
        clock_khz: device.clockRate as u32,
        wall_clock_khz: amd_abi::wall_clock_khz(&card),
        memory_clock_khz: device.memoryClockRate as u32,
        memory_bus_bits: device.memoryBusWidth as u32,
        priorities: PRIORITIES,
    };
    Ok((properties, card, device.concurrentManagedAccess != 0))
}

fn text(letters: &[c_char]) -> String {
    letters
        .iter()
        .map(|letter| char::from(letter.to_ne_bytes()[0]))
        .take_while(|&letter| letter != '\0')
        .collect()
}
