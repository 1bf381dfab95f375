//! Kernels' attributes, and launches that CUDA words in its own way.

use super::device::capability;
use super::layouts::Convert;
use super::{hip, refuse};
use crate::arguments::{only_flags, positive};
use crate::code::function::{FUNCTIONS, describe, resolve, resolve_handle};
use crate::entry::{call, unsupported};
use crate::prelude::*;
use crate::stream;

pub fn cudaFuncGetAttributes(attributes: Out<cudaFuncAttributes>, kernel: Address) -> hipError_t {
    let all = || {
        let function = resolve(kernel)?;
        let device = capability(thread::device());
        let compiled = function.program().manifest()?.sm().unwrap_or(device);
        let (ptxVersion, binaryVersion) = (compiled as i32, device.max(compiled) as i32);
        Ok(cudaFuncAttributes { ptxVersion, binaryVersion, ..Convert::convert(describe(&function)?) })
    };
    call("cudaFuncGetAttributes", || attributes.fill(all))
}

pub fn cudaFuncGetName(name: Out<*const c_char>, kernel: Address) -> hipError_t {
    call("cudaFuncGetName", || name.fill(|| Ok(resolve(kernel)?.name().as_ptr())))
}

pub fn cudaGetKernel(handle: Out<hipKernel_t>, kernel: Address) -> hipError_t {
    call("cudaGetKernel", || handle.fill(|| Ok(FUNCTIONS.insert(resolve(kernel)?))))
}

pub fn cudaLaunchCooperativeKernel(
    kernel: *const c_void,
    grid: dim3,
    block: dim3,
    arguments: *mut *mut c_void,
    shared_bytes: usize,
    stream: hipStream_t,
) -> hipError_t {
    hip::hipLaunchCooperativeKernel(
        kernel,
        grid,
        block,
        arguments,
        shared_bytes.try_into().unwrap_or(u32::MAX),
        stream,
    )
}

pub fn cudaLaunchKernelExC(
    configuration: In<hipLaunchConfig_t>,
    kernel: *const c_void,
    arguments: *mut *mut c_void,
) -> hipError_t {
    match configuration.read().and_then(|given| Ok((given, attributes_for_hip(&given)?))) {
        Ok((given, mut kept)) => {
            let (attrs, numAttrs) = (kept.as_mut_ptr().cast(), kept.len() as u32);
            hip::hipLaunchKernelExC(&hipLaunchConfig_t { attrs, numAttrs, ..given }, kernel, arguments)
        }
        Err(error) => refuse("cudaLaunchKernelExC", error),
    }
}

/// Leaves out those that are CUDA's alone and that running in order, with no clusters, satisfies.
fn attributes_for_hip(configuration: &hipLaunchConfig_t) -> Result<Vec<cudaLaunchAttribute>> {
    // SAFETY: the pointer is a field of the caller's configuration.
    let attributes = unsafe { In::from_field(configuration.attrs.cast::<cudaLaunchAttribute>()) };
    let mut kept = Vec::new();
    for attribute in attributes.slice(configuration.numAttrs as usize)? {
        // SAFETY: the members hold only numbers and pointers.
        let cluster = unsafe { attribute.val.clusterDim };
        match attribute.id {
            cudaLaunchAttributeClusterDimension if cluster.x.max(cluster.y).max(cluster.z) > 1 => {
                return Err(unsupported("a launch with thread block clusters"));
            }
            cudaLaunchAttributeProgrammaticEvent | cudaLaunchAttributeLaunchCompletionEvent => {
                return Err(unsupported("a launch attribute that records an event"));
            }
            cudaLaunchAttributeIgnore
            | cudaLaunchAttributeClusterDimension
            | cudaLaunchAttributeClusterSchedulingPolicyPreference
            | cudaLaunchAttributeProgrammaticStreamSerialization => {}
            _ => kept.push(*attribute),
        }
    }
    Ok(kept)
}

pub fn cudaStreamGetAttribute(
    stream: hipStream_t,
    id: hipLaunchAttributeID,
    value: Out<[u64; 4]>,
) -> hipError_t {
    if id != hipLaunchAttributeAccessPolicyWindow {
        return hip::hipStreamGetAttribute(stream, id, value.as_input().address() as *mut _);
    }
    call("cudaStreamGetAttribute", || value.set(stream::resolve(stream)?.hints.lock().access_window))
}

pub fn cudaStreamSetAttribute(
    stream: hipStream_t,
    id: hipLaunchAttributeID,
    value: In<[u64; 4]>,
) -> hipError_t {
    if id != hipLaunchAttributeAccessPolicyWindow {
        return hip::hipStreamSetAttribute(stream, id, value.address() as *const _);
    }
    call("cudaStreamSetAttribute", || {
        stream::resolve(stream)?.hints.lock().access_window = value.read()?;
        Ok(())
    })
}

pub fn cuOccupancyMaxPotentialBlockSize(
    blocks: Out<u32>,
    threads: Out<u32>,
    function: hipFunction_t,
    shared_bytes_of: CUoccupancyB2DSize,
    shared_bytes: usize,
    max_threads: i32,
) -> hipError_t {
    cuOccupancyMaxPotentialBlockSizeWithFlags(
        blocks,
        threads,
        function,
        shared_bytes_of,
        shared_bytes,
        max_threads,
        0,
    )
}

/// With `shared_bytes_of`, the answer is the largest block that fits with the shared memory that it needs.
pub fn cuOccupancyMaxPotentialBlockSizeWithFlags(
    blocks: Out<u32>,
    threads: Out<u32>,
    function: hipFunction_t,
    shared_bytes_of: CUoccupancyB2DSize,
    shared_bytes: usize,
    max_threads: i32,
    flags: u32,
) -> hipError_t {
    const WARP: u32 = 32;
    call("cuOccupancyMaxPotentialBlockSize", || {
        only_flags(flags, hipOccupancyDisableCachingOverride)?;
        let (function, device) = (resolve_handle(function)?, thread::device());
        let asked = positive(max_threads).map_or(u32::MAX, |threads| threads as u32);
        let mut limit = asked.min(function.limits(device)?.max_threads);
        loop {
            // SAFETY: the program asked for this call.
            let shared_bytes =
                shared_bytes_of.map_or(shared_bytes, |bytes_of| unsafe { bytes_of(limit as i32) });
            let best = function.fullest_shape(device, shared_bytes, limit)?;
            if best.1 != 0 || limit <= WARP {
                return threads.set(best.0).and(blocks.set(best.1));
            }
            limit = (limit - 1) / WARP * WARP;
        }
    })
}
