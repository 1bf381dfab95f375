use std::borrow::Cow;
use std::ffi::{c_char, c_int};
use std::ptr::NonNull;

use rosehip_api_table::types::*;

use super::handles::{Handle, Handles};
use super::{Result, entry, list, required, text};
use crate::options::Options;
use crate::program::{Compiled, File, Program};

pub static PROGRAMS: Handles<Program> = Handles::new(HIPRTC_ERROR_INVALID_PROGRAM);

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hiprtcCreateProgram(
    program: Option<&mut Handle>,
    source: *const c_char,
    name: *const c_char,
    header_count: c_int,
    headers: *const *const c_char,
    header_names: *const *const c_char,
) -> hiprtcResult {
    entry(|| {
        let program = program.ok_or(HIPRTC_ERROR_INVALID_PROGRAM)?;
        // SAFETY: these are C strings, and lists of `header_count` of them.
        let (source, name, headers, header_names) = unsafe {
            (text(source)?, text(name), texts(headers, header_count)?, texts(header_names, header_count)?)
        };
        let file = |(name, text): (&[u8], &[u8])| File {
            name: String::from_utf8_lossy(name).into(),
            text: text.into(),
        };
        let name = name.ok().filter(|name| !name.is_empty()).unwrap_or(b"default_program");
        let headers = header_names.into_iter().zip(headers).map(file).collect();
        *program = PROGRAMS.insert(Program::new(file((name, source)), headers));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hiprtcDestroyProgram(program: Option<&mut Handle>) -> hiprtcResult {
    entry(|| PROGRAMS.remove(std::mem::take(required(program)?)))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hiprtcCompileProgram(
    program: Handle,
    count: c_int,
    options: *const *const c_char,
) -> hiprtcResult {
    // SAFETY: `options` is a list of `count` C strings.
    unsafe { compile(program, count, options, false) }
}

/// # Safety
/// `options` is a list of `count` C strings.
pub unsafe fn compile(
    program: Handle,
    count: c_int,
    options: *const *const c_char,
    is_nvrtc: bool,
) -> hiprtcResult {
    entry(|| {
        // SAFETY: the caller's promise.
        let mut options = Options::new(&unsafe { texts(options, count) }?);
        options.is_cuda |= is_nvrtc;
        PROGRAMS.with(program, |program| match program.compile(options) {
            true => Ok(()),
            false if is_nvrtc && program.has_refused_option() => Err(HIPRTC_ERROR_INVALID_OPTION),
            false => Err(HIPRTC_ERROR_COMPILATION),
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hiprtcAddNameExpression(program: Handle, expression: *const c_char) -> hiprtcResult {
    entry(|| {
        // SAFETY: `expression` is a C string.
        let expression = String::from_utf8_lossy(unsafe { text(expression) }?);
        PROGRAMS.with(program, |program| {
            if program.compiled.is_some() {
                return Err(HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
            }
            program.add_name_expression(expression.into());
            Ok(())
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hiprtcGetLoweredName(
    program: Handle,
    expression: *const c_char,
    name: Option<&mut *const c_char>,
) -> hiprtcResult {
    entry(|| {
        // SAFETY: `expression` is a C string.
        let expression = String::from_utf8_lossy(unsafe { text(expression) }?);
        let name = required(name)?;
        PROGRAMS.with(program, |program| {
            let compiled =
                program.compiled.as_ref().ok_or(HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION)?;
            *name =
                compiled.lowered_name(&expression).ok_or(HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID)?.as_ptr();
            Ok(())
        })
    })
}

/// Defines the two functions by which a caller sizes and then fills a buffer with one of the products.
macro_rules! getters {
    ($product:path, fn $get_size:ident(), fn $get:ident()) => {
        #[unsafe(no_mangle)]
        extern "C" fn $get_size(program: Handle, size: Option<&mut usize>) -> hiprtcResult {
            entry(|| {
                let size = required(size)?;
                PROGRAMS.with(program, |program| $product(program).map(|bytes| *size = bytes.len()))
            })
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $get(program: Handle, buffer: Option<NonNull<u8>>) -> hiprtcResult {
            entry(|| {
                let buffer = required(buffer)?.as_ptr();
                PROGRAMS.with(program, |program| {
                    // SAFETY: the buffer has the size that the other function gave.
                    $product(program).map(|bytes| unsafe { buffer.copy_from(bytes.as_ptr(), bytes.len()) })
                })
            })
        }
    };
}
pub(super) use getters;

getters!(log, fn hiprtcGetProgramLogSize(), fn hiprtcGetProgramLog());
getters!(code, fn hiprtcGetCodeSize(), fn hiprtcGetCode());
getters!(bitcode, fn hiprtcGetBitcodeSize(), fn hiprtcGetBitcode());

/// Callers take a size of zero to mean that there is nothing to show.
fn log(program: &Program) -> Result<Cow<'_, [u8]>> {
    Ok(if program.log.is_empty() { Cow::default() } else { [&*program.log, b"\0"].concat().into() })
}

/// NVRTC's users ask for relocatable code in this way too. CuPy drops the last byte, taking it for a terminator.
pub fn code(program: &Program) -> Result<Cow<'_, [u8]>> {
    let Compiled { code_object, bitcode, .. } = compiled(program)?;
    Ok(code_object.as_ref().map_or(bitcode.into(), |code| [&**code, b"\0"].concat().into()))
}

pub fn bitcode(program: &Program) -> Result<&[u8]> {
    compiled(program).map(|compiled| &*compiled.bitcode)
}

fn compiled(program: &Program) -> Result<&Compiled> {
    program.compiled.as_ref().ok_or(HIPRTC_ERROR_INVALID_PROGRAM)
}

/// # Safety
/// `pointers` is null or leads to `count` pointers, each null or a C string that outlives the result.
unsafe fn texts<'a>(pointers: *const *const c_char, count: c_int) -> Result<Vec<&'a [u8]>> {
    // SAFETY: the caller's promise.
    unsafe {
        list(pointers, required(count.try_into().ok())?)?.iter().map(|&pointer| text(pointer)).collect()
    }
}
