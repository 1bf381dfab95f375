//! The C functions: handles, out-pointers and result codes.
//!
//! Each is unsafe in the same way: a pointer that is not null must be valid as `hip/hiprtc.h` describes.

#![allow(non_snake_case)]

mod handles;
mod link;
mod nvrtc;
mod program;

use std::ffi::{CStr, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rosehip_api_table::types::*;

type Result<T> = std::result::Result<T, hiprtcResult>;

/// Runs the body of a C function. No panic may cross into the caller.
fn entry(body: impl FnOnce() -> Result<()>) -> hiprtcResult {
    let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(HIPRTC_ERROR_INTERNAL_ERROR));
    result.err().unwrap_or(HIPRTC_SUCCESS)
}

fn required<T>(argument: Option<T>) -> Result<T> {
    argument.ok_or(HIPRTC_ERROR_INVALID_INPUT)
}

/// # Safety
/// `pointer` is null or a C string that outlives the result.
unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise.
    required((!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_bytes()))
}

/// # Safety
/// `pointer` is null or leads to `count` items that outlive the result.
unsafe fn list<'a, T>(pointer: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: the caller's promise.
    required((!pointer.is_null()).then(|| unsafe { std::slice::from_raw_parts(pointer, count) }))
}

#[unsafe(no_mangle)]
extern "C" fn hiprtcVersion(major: Option<&mut c_int>, minor: Option<&mut c_int>) -> hiprtcResult {
    entry(|| {
        // hiprtc's own version, which is not HIP's.
        (*required(major)?, *required(minor)?) = (9, 0);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn hiprtcGetErrorString(result: hiprtcResult) -> *const c_char {
    name_of(result, false)
}

fn name_of(result: hiprtcResult, is_nvrtc: bool) -> *const c_char {
    macro_rules! names {
        ($($ending:literal)*) => {
            [$([concat!("HIPRTC_", $ending, "\0"), concat!("NVRTC_", $ending, "\0")]),*]
        };
    }
    // In the order of their numbers.
    const NAMES: [[&str; 2]; 12] = names!(
        "SUCCESS" "ERROR_OUT_OF_MEMORY" "ERROR_PROGRAM_CREATION_FAILURE" "ERROR_INVALID_INPUT" "ERROR_INVALID_PROGRAM"
        "ERROR_INVALID_OPTION" "ERROR_COMPILATION" "ERROR_BUILTIN_OPERATION_FAILURE"
        "ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION" "ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION"
        "ERROR_NAME_EXPRESSION_NOT_VALID" "ERROR_INTERNAL_ERROR"
    );
    let own =
        if result == HIPRTC_ERROR_LINKING { "HIPRTC_ERROR_LINKING\0" } else { "Invalid HIPRTC error code\0" };
    NAMES.get(result as usize).unwrap_or(&[own, "NVRTC_ERROR unknown\0"])[usize::from(is_nvrtc)]
        .as_ptr()
        .cast()
}
