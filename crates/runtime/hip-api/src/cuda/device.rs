//! A device as CUDA describes it.

use std::sync::atomic::{AtomicUsize, Ordering};

use rosehip_runtime::Device;
use rosehip_runtime::code::registry;

use super::hip;
use crate::arguments::only_flags;
use crate::device::properties::{describe, is_cpu};
use crate::entry::call;
use crate::prelude::*;

/// The CPU runs code for any architecture, and claims at least this one, which has every feature that programs ask for.
const LEAST_CPU_CAPABILITY: u32 = 80;

/// CUDA's limits from `cudaLimitDevRuntimeSyncDepth` on. They are kept, and bound nothing.
static HINTS: [AtomicUsize; 4] =
    [AtomicUsize::new(2), AtomicUsize::new(2048), AtomicUsize::new(64), AtomicUsize::new(0)];

/// As in `sm_86`. Libraries choose code by it, so the CPU's is that of the program's kernels.
pub fn capability(device: &Device) -> u32 {
    if is_cpu(device) {
        return registry::cuda_architecture().unwrap_or_default().max(LEAST_CPU_CAPABILITY);
    }
    let (major, minor) = device.properties().compute_capability;
    major * 10 + minor
}

fn major_and_minor(device: &Device) -> (i32, i32) {
    let capability = capability(device) as i32;
    (capability / 10, capability % 10)
}

pub fn cudaRuntimeGetVersion(version: Out<i32>) -> hipError_t {
    crate::error::report("cudaRuntimeGetVersion", version.set(rosehip_api_table::cuda::VERSION))
}

pub fn cudaGetDeviceProperties(properties: Out<cudaDeviceProp>, device: i32) -> hipError_t {
    let in_cudas_layout = |device: &Device| {
        // SAFETY: the table makes CUDA's structure from the first fields of HIP's.
        let start: cudaDeviceProp = unsafe { std::mem::transmute_copy(&describe(device)) };
        let (major, minor) = major_and_minor(device);
        cudaDeviceProp { major, minor, ..start }
    };
    call("cudaGetDeviceProperties", || properties.fill(|| platform::device(device).map(in_cudas_layout)))
}

pub fn cudaChooseDevice(device: *mut i32, wanted: In<cudaDeviceProp>) -> hipError_t {
    let widened = wanted.read().ok().map(|wanted| {
        let mut whole = hipDeviceProp_tR0600::default();
        // SAFETY: the table makes CUDA's structure from the first fields of HIP's.
        unsafe { std::ptr::from_mut(&mut whole).cast::<cudaDeviceProp>().write(wanted) };
        whole
    });
    hip::hipChooseDeviceR0600(device, widened.as_ref().map_or(std::ptr::null(), std::ptr::from_ref))
}

pub fn cuDeviceComputeCapability(major: Out<i32>, minor: Out<i32>, device: i32) -> hipError_t {
    call("cuDeviceComputeCapability", || {
        let capability = major_and_minor(platform::device(device)?);
        major.set(capability.0).and(minor.set(capability.1))
    })
}

pub fn cudaDeviceGetAttribute(value: Out<i32>, attribute: u32, device: i32) -> hipError_t {
    call("cudaDeviceGetAttribute", || value.fill(|| number(platform::device(device)?, attribute)))
}

fn number(device: &Device, attribute: u32) -> Result<i32> {
    const GPU_OVERLAP: u32 = 15;
    const POSIX_HANDLES: u32 = 103;
    let all = || describe(device);
    Ok(match (attribute, hipDeviceAttribute_t_from_cuda(attribute)) {
        (GPU_OVERLAP, _) => all().deviceOverlap,
        (_, Some(hipDeviceAttributeComputeCapabilityMajor)) => major_and_minor(device).0,
        (_, Some(hipDeviceAttributeComputeCapabilityMinor)) => major_and_minor(device).1,
        (_, Some(shared)) => crate::device::attribute::number(device, shared)?,
        (cudaDevAttrMaxTexture1DLayeredLayers, _) => all().maxTexture1DLayered[1],
        (cudaDevAttrMaxTexture2DLayeredLayers, _) => all().maxTexture2DLayered[2],
        (cudaDevAttrMaxTextureCubemapLayeredLayers, _) => all().maxTextureCubemapLayered[1],
        (cudaDevAttrMaxSurface1DLayeredLayers, _) => all().maxSurface1DLayered[1],
        (cudaDevAttrMaxSurface2DLayeredLayers, _) => all().maxSurface2DLayered[2],
        (cudaDevAttrMaxSurfaceCubemapLayeredLayers, _) => all().maxSurfaceCubemapLayered[1],
        (cudaDevAttrMemSyncDomainCount | cudaDevAttrIpcEventSupport | POSIX_HANDLES, _) => 1,
        (cudaDevAttrNumaId, _) => -1,
        // The rest ask after features that no device here offers.
        (1..=cudaDevAttrMpsEnabled, None) => 0,
        _ => return Err(Error::InvalidValue),
    })
}

fn hint(limit: hipLimit_t) -> Option<&'static AtomicUsize> {
    HINTS.get(limit.checked_sub(cudaLimitDevRuntimeSyncDepth)? as usize)
}

pub fn cudaDeviceGetLimit(value: Out<usize>, limit: hipLimit_t) -> hipError_t {
    match hint(limit) {
        Some(hint) => call("cudaDeviceGetLimit", || value.set(hint.load(Ordering::Relaxed))),
        None => hip::hipDeviceGetLimit(value.as_input().address() as *mut usize, limit),
    }
}

pub fn cudaDeviceSetLimit(limit: hipLimit_t, value: usize) -> hipError_t {
    let Some(hint) = hint(limit) else { return hip::hipDeviceSetLimit(limit, value) };
    hint.store(value, Ordering::Relaxed);
    call("cudaDeviceSetLimit", || Ok(()))
}

pub fn cudaInitDevice(device: i32, device_flags: u32, flags: u32) -> hipError_t {
    call("cudaInitDevice", || {
        let device = platform::device(device)?;
        only_flags(flags, cudaInitDeviceFlagsAreValid)?;
        if flags == 0 { Ok(()) } else { crate::device::set_flags(device, device_flags) }
    })
}

/// No device here sets cache lines aside.
pub fn cudaCtxResetPersistingL2Cache() -> hipError_t {
    call("cudaCtxResetPersistingL2Cache", || Ok(()))
}
