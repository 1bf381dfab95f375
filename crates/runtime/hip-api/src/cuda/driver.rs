//! Where the driver API is stricter about contexts than HIP, or has more for libraries.

use super::hip;
use crate::device::context;
use crate::error::status;
use crate::prelude::*;

pub fn cuInit(flags: u32) -> hipError_t {
    let outcome = hip::hipInit(flags);
    if outcome == hipSuccess {
        context::note_initialised();
    }
    outcome
}

pub fn cuCtxGetCurrent(current: *mut hipCtx_t) -> hipError_t {
    // SAFETY: the pointer is the caller's.
    let none =
        || status(unsafe { Out::<hipCtx_t>::at_address(current as Address) }.set(std::ptr::null_mut()));
    if context::has_current() { hip::hipCtxGetCurrent(current) } else { none() }
}

pub fn cuCtxSetCurrent(current: hipCtx_t) -> hipError_t {
    context::uncover();
    hip::hipCtxSetCurrent(current)
}

pub fn cuCtxPopCurrent(popped: *mut hipCtx_t) -> hipError_t {
    let is_pushed = context::has_pushed();
    context::uncover();
    match is_pushed {
        true => hip::hipCtxPopCurrent(popped),
        false if popped.is_null() => hipSuccess,
        false => hip::hipCtxGetCurrent(popped),
    }
}

pub fn cuDevicePrimaryCtxGetState(device: hipDevice_t, flags: *mut u32, is_active: Out<i32>) -> hipError_t {
    let mut is_retained = 0;
    let outcome = hip::hipDevicePrimaryCtxGetState(device, flags, &raw mut is_retained);
    is_active.set_if_given((is_retained != 0 || context::has_used_runtime()).into());
    outcome
}

/// A kernel's handle is already a function's, which finds its context as it is used.
pub fn cuKernelGetFunction(function: Out<hipKernel_t>, kernel: hipKernel_t) -> hipError_t {
    let mut name = std::ptr::null();
    match hip::hipKernelGetName(&raw mut name, kernel) {
        hipSuccess => status(function.set(kernel)),
        failure => failure,
    }
}

pub fn cuLibraryGetModule(module: Out<hipLibrary_t>, library: hipLibrary_t) -> hipError_t {
    status(crate::code::module::resolve(library).and_then(|_| module.set(library)))
}

pub fn cuLibraryGetGlobal(
    address: *mut hipDeviceptr_t,
    bytes: *mut usize,
    library: hipLibrary_t,
    name: *const c_char,
) -> hipError_t {
    hip::hipModuleGetGlobal(address, bytes, library.cast(), name)
}

pub fn cuKernelGetAttribute(
    value: *mut i32,
    attribute: hipFunction_attribute,
    kernel: hipKernel_t,
    _: hipDevice_t,
) -> hipError_t {
    hip::hipFuncGetAttribute(value, attribute, kernel.cast())
}

pub fn cuKernelSetAttribute(
    attribute: hipFunction_attribute,
    value: i32,
    kernel: hipKernel_t,
    _: hipDevice_t,
) -> hipError_t {
    hip::hipFuncSetAttribute(kernel.cast(), attribute, value)
}
