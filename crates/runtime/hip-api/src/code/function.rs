//! A kernel's attributes and occupancy.

use rosehip_runtime::code::{Function, registry};

use crate::arguments::{only_flags, positive};
use crate::device::{check_bank_size, check_cache_config};
use crate::entry::plain_entry_points;
use crate::prelude::*;

pub static FUNCTIONS: Table<Function> = Table::new();

/// `kernel` is a host stub or a `hipFunction_t`.
pub fn resolve(kernel: Address) -> Result<Arc<Function>> {
    let by_handle = || FUNCTIONS.get(kernel as hipFunction_t);
    registry::function(kernel).or_else(by_handle).ok_or(Error::InvalidDeviceFunction)
}

pub fn resolve_handle(handle: hipFunction_t) -> Result<Arc<Function>> {
    FUNCTIONS.get(handle).ok_or(Error::InvalidHandle)
}

pub fn describe(function: &Function) -> Result<hipFuncAttributes> {
    let device = thread::device();
    let (limits, preferences) = (function.limits(device)?, *function.preferences.lock());
    let (major, minor) = device.properties().compute_capability;
    let version = (major * 10 + minor) as i32;
    let dynamic_shared_room = function.dynamic_shared_room(device)?;
    Ok(hipFuncAttributes {
        binaryVersion: version,
        ptxVersion: version,
        cacheModeCA: 0,
        constSizeBytes: function.constant_bytes()?,
        localSizeBytes: limits.private_bytes,
        sharedSizeBytes: function.declaration()?.static_shared_bytes as usize,
        maxDynamicSharedSizeBytes: preferences.max_dynamic_shared_bytes.unwrap_or(dynamic_shared_room) as i32,
        preferredShmemCarveout: preferences.shared_carveout_percent.map_or(-1, |percent| percent as i32),
        maxThreadsPerBlock: limits.max_threads as i32,
        numRegs: limits.registers as i32,
    })
}

fn name_of(kernel: Address) -> *const c_char {
    // The table or the registry keeps the function, and so its name, alive.
    resolve(kernel).map_or(std::ptr::null(), |function| function.name().as_ptr())
}

plain_entry_points! {
    fn hipKernelNameRef(function: Address) -> *const c_char {
        name_of(function)
    } else { std::ptr::null() }

    fn hipKernelNameRefByPtr(kernel: Address, _stream: hipStream_t) -> *const c_char {
        name_of(kernel)
    } else { std::ptr::null() }
}

entry_points! {
    fn hipGetFuncBySymbol(function: Out<hipFunction_t>, kernel: Address) {
        function.fill(|| Ok(FUNCTIONS.insert(resolve(kernel)?)))
    }

    fn hipKernelGetName(name: Out<*const c_char>, kernel: hipKernel_t) {
        name.set(resolve_handle(kernel.cast())?.name().as_ptr())
    }

    fn hipFuncGetAttributes(attributes: Out<hipFuncAttributes>, kernel: Address) {
        attributes.fill(|| describe(&*resolve(kernel)?))
    }

    fn hipFuncGetAttribute(value: Out<i32>, attribute: hipFunction_attribute, function: hipFunction_t) {
        value.check()?;
        let all = describe(&*resolve_handle(function)?)?;
        value.set(match attribute {
            HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK => all.maxThreadsPerBlock,
            HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES => all.sharedSizeBytes as i32,
            HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES => all.constSizeBytes as i32,
            HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES => all.localSizeBytes as i32,
            HIP_FUNC_ATTRIBUTE_NUM_REGS => all.numRegs,
            HIP_FUNC_ATTRIBUTE_PTX_VERSION => all.ptxVersion,
            HIP_FUNC_ATTRIBUTE_BINARY_VERSION => all.binaryVersion,
            HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA => all.cacheModeCA,
            HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES => all.maxDynamicSharedSizeBytes,
            HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT => all.preferredShmemCarveout,
            _ => return Err(Error::InvalidValue),
        })
    }

    fn hipFuncSetAttribute(kernel: Address, attribute: hipFuncAttribute, value: i32) {
        let function = resolve(kernel)?;
        let room = function.dynamic_shared_room(thread::device())? as i32;
        let mut preferences = function.preferences.lock();
        match attribute {
            hipFuncAttributeMaxDynamicSharedMemorySize if (0..=room).contains(&value) => {
                preferences.max_dynamic_shared_bytes = Some(value as u32);
            }
            hipFuncAttributePreferredSharedMemoryCarveout if (-1..=100).contains(&value) => {
                preferences.shared_carveout_percent = value.try_into().ok();
            }
            _ => return Err(Error::InvalidValue),
        }
        Ok(())
    }

    fn hipFuncSetCacheConfig(kernel: Address, config: hipFuncCache_t) {
        resolve(kernel).and(check_cache_config(config))
    }

    fn hipFuncSetSharedMemConfig(kernel: Address, config: hipSharedMemConfig) {
        resolve(kernel).and(check_bank_size(config))
    }

    fn hipOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks: Out<u32>, kernel: Address, threads: i32, shared: usize,
    ) {
        resident_blocks(blocks, kernel, threads, shared, hipOccupancyDefault)
    }

    fn hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        blocks: Out<u32>, kernel: Address, threads: i32, shared: usize, flags: u32,
    ) {
        resident_blocks(blocks, kernel, threads, shared, flags)
    }

    fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks: Out<u32>, function: Address, threads: i32, shared: usize,
    ) {
        resident_blocks(blocks, function, threads, shared, hipOccupancyDefault)
    }

    fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        blocks: Out<u32>, function: Address, threads: i32, shared: usize, flags: u32,
    ) {
        resident_blocks(blocks, function, threads, shared, flags)
    }

    fn hipOccupancyMaxPotentialBlockSize(
        blocks: Out<u32>, threads: Out<u32>, kernel: Address, shared: usize, max_threads: i32,
    ) {
        fullest_shape([blocks, threads], kernel, shared, max_threads, hipOccupancyDefault)
    }

    fn hipModuleOccupancyMaxPotentialBlockSize(
        blocks: Out<u32>, threads: Out<u32>, function: Address, shared: usize, max_threads: i32,
    ) {
        fullest_shape([blocks, threads], function, shared, max_threads, hipOccupancyDefault)
    }

    fn hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
        blocks: Out<u32>, threads: Out<u32>, function: Address, shared: usize, max_threads: i32, flags: u32,
    ) {
        fullest_shape([blocks, threads], function, shared, max_threads, flags)
    }

    fn hipOccupancyAvailableDynamicSMemPerBlock(
        shared: Out<usize>, kernel: Address, blocks: i32, threads: i32,
    ) {
        let (blocks, threads) = (positive(blocks)? as u32, positive(threads)? as u32);
        shared.fill(|| resolve(kernel)?.shared_room_for(thread::device(), threads, blocks))
    }
}

fn resident_blocks(blocks: Out<u32>, kernel: Address, threads: i32, shared: usize, flags: u32) -> Result<()> {
    only_flags(flags, hipOccupancyDisableCachingOverride)?;
    blocks.fill(|| resolve(kernel)?.resident_blocks(thread::device(), positive(threads)? as u32, shared))
}

/// A `max_threads` of zero sets no limit.
fn fullest_shape(
    out: [Out<u32>; 2],
    kernel: Address,
    shared: usize,
    max_threads: i32,
    flags: u32,
) -> Result<()> {
    only_flags(flags, hipOccupancyDisableCachingOverride)?;
    let max_threads = positive(max_threads).map_or(u32::MAX, |threads| threads as u32);
    let (threads, blocks) = resolve(kernel)?.fullest_shape(thread::device(), shared, max_threads)?;
    out[0].set(blocks)?;
    out[1].set(threads)
}
