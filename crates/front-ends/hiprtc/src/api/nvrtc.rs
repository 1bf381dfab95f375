//! NVRTC's functions, over the same programs.

use std::borrow::Cow;
use std::ffi::{c_char, c_int};
use std::ptr::NonNull;

use rosehip_api_table::cuda::VERSION;
use rosehip_api_table::types::*;

use super::handles::Handle;
use super::program::{self, PROGRAMS, getters};
use super::{Result, entry, required};
use crate::program::Program;

const ARCHITECTURES: [c_int; 8] = [70, 72, 75, 80, 86, 87, 89, 90];

macro_rules! same_as {
    ($($name:ident = $target:ident($($parameter:ident: $type:ty),*);)*) => {$(
        #[unsafe(no_mangle)]
        #[allow(unused_unsafe)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> hiprtcResult {
            // SAFETY: the two have the same requirements.
            unsafe { program::$target($($parameter),*) }
        }
    )*};
}

type Texts = *const *const c_char;

same_as! {
    nvrtcCreateProgram = hiprtcCreateProgram(
        program: Option<&mut Handle>, source: *const c_char, name: *const c_char, count: c_int, headers: Texts, names: Texts
    );
    nvrtcDestroyProgram = hiprtcDestroyProgram(program: Option<&mut Handle>);
    nvrtcAddNameExpression = hiprtcAddNameExpression(program: Handle, expression: *const c_char);
    nvrtcGetLoweredName = hiprtcGetLoweredName(program: Handle, expression: *const c_char, name: Option<&mut *const c_char>);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn nvrtcCompileProgram(program: Handle, count: c_int, options: Texts) -> hiprtcResult {
    // SAFETY: `options` is a list of `count` C strings.
    unsafe { program::compile(program, count, options, true) }
}

getters!(log, fn nvrtcGetProgramLogSize(), fn nvrtcGetProgramLog());
getters!(ptx, fn nvrtcGetPTXSize(), fn nvrtcGetPTX());
getters!(program::code, fn nvrtcGetCUBINSize(), fn nvrtcGetCUBIN());
getters!(program::bitcode, fn nvrtcGetLTOIRSize(), fn nvrtcGetLTOIR());

/// Even an empty one has its terminator.
fn log(program: &mut Program) -> Result<Vec<u8>> {
    Ok([&*program.log, b"\0"].concat())
}

fn ptx(program: &mut Program) -> Result<Cow<'_, [u8]>> {
    program::code(program)?;
    program.ptx().map(Cow::from).ok_or(HIPRTC_ERROR_COMPILATION)
}

#[unsafe(no_mangle)]
extern "C" fn nvrtcVersion(major: Option<&mut c_int>, minor: Option<&mut c_int>) -> hiprtcResult {
    entry(|| {
        (*required(major)?, *required(minor)?) = (VERSION / 1000, VERSION % 1000 / 10);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nvrtcGetNumSupportedArchs(count: Option<&mut c_int>) -> hiprtcResult {
    entry(|| required(count).map(|count| *count = ARCHITECTURES.len() as c_int))
}

#[unsafe(no_mangle)]
extern "C" fn nvrtcGetSupportedArchs(list: Option<&mut [c_int; ARCHITECTURES.len()]>) -> hiprtcResult {
    entry(|| required(list).map(|list| *list = ARCHITECTURES))
}

#[unsafe(no_mangle)]
extern "C" fn nvrtcGetErrorString(result: hiprtcResult) -> *const c_char {
    super::name_of(result, true)
}
