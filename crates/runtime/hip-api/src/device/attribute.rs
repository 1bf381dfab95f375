//! A device's properties, one number at a time.

use rosehip_runtime::Device;

use super::properties::describe;
use crate::prelude::*;

entry_points! {
    fn hipDeviceGetAttribute(value: Out<c_void>, attribute: hipDeviceAttribute_t, device: i32) {
        value.check()?;
        let device = platform::device(device)?;
        match attribute {
            // Pointers to registers that only AMD's GPUs have.
            hipDeviceAttributeHdpMemFlushCntl | hipDeviceAttributeHdpRegFlushCntl => {
                value.cast::<Address>().set(0)
            }
            _ => value.cast::<i32>().set(number(device, attribute)?),
        }
    }
}

pub fn number(device: &Device, attribute: hipDeviceAttribute_t) -> Result<i32> {
    let all = describe(device);
    let narrow = |bytes: usize| i32::try_from(bytes).unwrap_or(i32::MAX);
    Ok(match attribute {
        hipDeviceAttributeAccessPolicyMaxWindowSize => all.accessPolicyMaxWindowSize,
        hipDeviceAttributeAsicRevision => all.asicRevision,
        hipDeviceAttributeAsyncEngineCount => all.asyncEngineCount,
        hipDeviceAttributeCanMapHostMemory => all.canMapHostMemory,
        hipDeviceAttributeCanUseHostPointerForRegisteredMem => all.canUseHostPointerForRegisteredMem,
        hipDeviceAttributeCanUseStreamWaitValue => 1,
        hipDeviceAttributeClockInstructionRate => all.clockInstructionRate,
        hipDeviceAttributeClockRate => all.clockRate,
        hipDeviceAttributeComputeCapabilityMajor => all.major,
        hipDeviceAttributeComputeCapabilityMinor => all.minor,
        hipDeviceAttributeComputeMode => all.computeMode,
        hipDeviceAttributeComputePreemptionSupported => all.computePreemptionSupported,
        hipDeviceAttributeConcurrentKernels => all.concurrentKernels,
        hipDeviceAttributeConcurrentManagedAccess => all.concurrentManagedAccess,
        hipDeviceAttributeCooperativeLaunch => all.cooperativeLaunch,
        hipDeviceAttributeCooperativeMultiDeviceLaunch => all.cooperativeMultiDeviceLaunch,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim => {
            all.cooperativeMultiDeviceUnmatchedBlockDim
        }
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc => all.cooperativeMultiDeviceUnmatchedFunc,
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim => {
            all.cooperativeMultiDeviceUnmatchedGridDim
        }
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem => {
            all.cooperativeMultiDeviceUnmatchedSharedMem
        }
        hipDeviceAttributeDeviceOverlap => all.deviceOverlap,
        hipDeviceAttributeDirectManagedMemAccessFromHost => all.directManagedMemAccessFromHost,
        hipDeviceAttributeEccEnabled => all.ECCEnabled,
        hipDeviceAttributeFineGrainSupport => 1,
        hipDeviceAttributeGlobalL1CacheSupported => all.globalL1CacheSupported,
        hipDeviceAttributeHostNativeAtomicSupported => all.hostNativeAtomicSupported,
        hipDeviceAttributeHostRegisterSupported => all.hostRegisterSupported,
        hipDeviceAttributeImageSupport => 1,
        hipDeviceAttributeIntegrated => all.integrated,
        hipDeviceAttributeIsLargeBar => all.isLargeBar,
        hipDeviceAttributeIsMultiGpuBoard => all.isMultiGpuBoard,
        hipDeviceAttributeKernelExecTimeout => all.kernelExecTimeoutEnabled,
        hipDeviceAttributeL2CacheSize => all.l2CacheSize,
        hipDeviceAttributeLocalL1CacheSupported => all.localL1CacheSupported,
        hipDeviceAttributeLuid => all.luid[0].into(),
        hipDeviceAttributeLuidDeviceNodeMask => all.luidDeviceNodeMask as i32,
        hipDeviceAttributeManagedMemory => all.managedMemory,
        hipDeviceAttributeMaxAvailableVgprsPerThread => 256,
        hipDeviceAttributeMaxBlockDimX => all.maxThreadsDim[0],
        hipDeviceAttributeMaxBlockDimY => all.maxThreadsDim[1],
        hipDeviceAttributeMaxBlockDimZ => all.maxThreadsDim[2],
        hipDeviceAttributeMaxBlocksPerMultiProcessor => all.maxBlocksPerMultiProcessor,
        hipDeviceAttributeMaxGridDimX => all.maxGridSize[0],
        hipDeviceAttributeMaxGridDimY => all.maxGridSize[1],
        hipDeviceAttributeMaxGridDimZ => all.maxGridSize[2],
        hipDeviceAttributeMaxPitch => narrow(all.memPitch),
        hipDeviceAttributeMaxRegistersPerBlock => all.regsPerBlock,
        hipDeviceAttributeMaxRegistersPerMultiprocessor => all.regsPerMultiprocessor,
        hipDeviceAttributeMaxSharedMemoryPerBlock => narrow(all.sharedMemPerBlock),
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor => narrow(all.maxSharedMemoryPerMultiProcessor),
        hipDeviceAttributeMaxSurface1D => all.maxSurface1D,
        hipDeviceAttributeMaxSurface1DLayered => all.maxSurface1DLayered[0],
        hipDeviceAttributeMaxSurface2D => all.maxSurface2D[0],
        hipDeviceAttributeMaxSurface2DLayered => all.maxSurface2DLayered[0],
        hipDeviceAttributeMaxSurface3D => all.maxSurface3D[0],
        hipDeviceAttributeMaxSurfaceCubemap => all.maxSurfaceCubemap,
        hipDeviceAttributeMaxSurfaceCubemapLayered => all.maxSurfaceCubemapLayered[0],
        hipDeviceAttributeMaxTexture1DLayered => all.maxTexture1DLayered[0],
        hipDeviceAttributeMaxTexture1DLinear => all.maxTexture1DLinear,
        hipDeviceAttributeMaxTexture1DMipmap => all.maxTexture1DMipmap,
        hipDeviceAttributeMaxTexture1DWidth => all.maxTexture1D,
        hipDeviceAttributeMaxTexture2DGather => all.maxTexture2DGather[0],
        hipDeviceAttributeMaxTexture2DHeight => all.maxTexture2D[1],
        hipDeviceAttributeMaxTexture2DLayered => all.maxTexture2DLayered[0],
        hipDeviceAttributeMaxTexture2DLinear => all.maxTexture2DLinear[0],
        hipDeviceAttributeMaxTexture2DMipmap => all.maxTexture2DMipmap[0],
        hipDeviceAttributeMaxTexture2DWidth => all.maxTexture2D[0],
        hipDeviceAttributeMaxTexture3DAlt => all.maxTexture3DAlt[0],
        hipDeviceAttributeMaxTexture3DDepth => all.maxTexture3D[2],
        hipDeviceAttributeMaxTexture3DHeight => all.maxTexture3D[1],
        hipDeviceAttributeMaxTexture3DWidth => all.maxTexture3D[0],
        hipDeviceAttributeMaxTextureCubemap => all.maxTextureCubemap,
        hipDeviceAttributeMaxTextureCubemapLayered => all.maxTextureCubemapLayered[0],
        hipDeviceAttributeMaxThreadsDim => all.maxThreadsDim[0],
        hipDeviceAttributeMaxThreadsPerBlock => all.maxThreadsPerBlock,
        hipDeviceAttributeMaxThreadsPerMultiProcessor => all.maxThreadsPerMultiProcessor,
        hipDeviceAttributeMemoryBusWidth => all.memoryBusWidth,
        hipDeviceAttributeMemoryClockRate => all.memoryClockRate,
        hipDeviceAttributeMemoryPoolSupportedHandleTypes => all.memoryPoolSupportedHandleTypes as i32,
        hipDeviceAttributeMemoryPoolsSupported => all.memoryPoolsSupported,
        hipDeviceAttributeMultiGpuBoardGroupID => all.multiGpuBoardGroupID,
        hipDeviceAttributeMultiprocessorCount => all.multiProcessorCount,
        hipDeviceAttributeNumberOfXccs => 1,
        hipDeviceAttributePageableMemoryAccess => all.pageableMemoryAccess,
        hipDeviceAttributePageableMemoryAccessUsesHostPageTables => {
            all.pageableMemoryAccessUsesHostPageTables
        }
        hipDeviceAttributePciBusId => all.pciBusID,
        hipDeviceAttributePciChipId => 0,
        hipDeviceAttributePciDeviceId => all.pciDeviceID,
        hipDeviceAttributePciDomainId => all.pciDomainID,
        hipDeviceAttributePersistingL2CacheMaxSize => all.persistingL2CacheMaxSize,
        hipDeviceAttributePhysicalMultiProcessorCount => all.multiProcessorCount,
        hipDeviceAttributeReservedSharedMemPerBlock => narrow(all.reservedSharedMemPerBlock),
        hipDeviceAttributeSharedMemPerBlockOptin => narrow(all.sharedMemPerBlockOptin),
        hipDeviceAttributeSharedMemPerMultiprocessor => narrow(all.sharedMemPerMultiprocessor),
        hipDeviceAttributeSingleToDoublePrecisionPerfRatio => all.singleToDoublePrecisionPerfRatio,
        hipDeviceAttributeStreamPrioritiesSupported => all.streamPrioritiesSupported,
        hipDeviceAttributeSurfaceAlignment => narrow(all.surfaceAlignment),
        hipDeviceAttributeTccDriver => all.tccDriver,
        hipDeviceAttributeTextureAlignment => narrow(all.textureAlignment),
        hipDeviceAttributeTexturePitchAlignment => narrow(all.texturePitchAlignment),
        hipDeviceAttributeTotalConstantMemory => narrow(all.totalConstMem),
        hipDeviceAttributeTotalGlobalMem => narrow(all.totalGlobalMem),
        hipDeviceAttributeUnifiedAddressing => all.unifiedAddressing,
        hipDeviceAttributeVirtualMemoryManagementSupported => {
            device.backend().virtual_memory().is_some().into()
        }
        hipDeviceAttributeWallClockRate => device.properties().wall_clock_khz as i32,
        hipDeviceAttributeWarpSize => all.warpSize,
        _ => return Err(Error::InvalidValue),
    })
}
