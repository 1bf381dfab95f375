//! Has the driver assemble and link PTX.

use std::ffi::{CStr, CString};
use std::ptr;

use rosehip_device::{Error, Result};

use crate::context::Context;
use crate::driver::Handle;

const LOG_BYTES: usize = 16 << 10;
/// The driver's `CUjitInputType`.
const PTX_INPUT: u32 = 1;

/// The driver's `CUjit_option`.
#[repr(u32)]
enum JitOption {
    ErrorLog = 5,
    ErrorLogBytes = 6,
    MaxRegisters = 0,
}

/// Returns the module. An error's message ends with the driver's log.
pub fn load(context: &Context, texts: &[CString], max_registers: Option<u32>) -> Result<Handle> {
    let mut log = vec![0u8; LOG_BYTES];
    let options = [JitOption::ErrorLog, JitOption::ErrorLogBytes, JitOption::MaxRegisters];
    let mut values = [log.as_mut_ptr() as usize, log.len() - 1, max_registers.unwrap_or(0) as usize];
    let (count, options, values) =
        (2 + u32::from(max_registers.is_some()), options.as_ptr().cast(), values.as_mut_ptr());
    // SAFETY: the options match their values, and the log has the size that it is given. All outlive the linker,
    // which holds its image until it is destroyed.
    let module = unsafe {
        match texts {
            [text] => context.query(|driver, module| {
                (driver.cuModuleLoadDataEx)(module, text.as_ptr(), count, options, values)
            }),
            _ => context
                .query(|driver, linker| (driver.cuLinkCreate_v2)(count, options, values, linker))
                .and_then(|linker| {
                    let module = link_and_load(context, linker, texts);
                    let _ = context.status(|driver| (driver.cuLinkDestroy)(linker));
                    module
                }),
        }
    };
    module.map_err(|error| {
        let log = CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
        let message = format!("NVIDIA's driver cannot load the kernels ({error}): {log}");
        Error::new(error.kind, message.trim_end_matches([':', ' ', '\n']))
    })
}

/// # Safety
/// `linker` is a live one of this context.
unsafe fn link_and_load(context: &Context, linker: Handle, texts: &[CString]) -> Result<Handle> {
    let (no_options, no_values, mut image) = (ptr::null(), ptr::null_mut(), ptr::null());
    // SAFETY: each text has the size that it is given, and the driver fills in the image and the module.
    unsafe {
        for text in texts {
            let (start, bytes) = (text.as_ptr(), text.count_bytes() + 1);
            context.call(|driver| {
                (driver.cuLinkAddData_v2)(
                    linker,
                    PTX_INPUT,
                    start,
                    bytes,
                    c"PTX".as_ptr(),
                    0,
                    no_options,
                    no_values,
                )
            })?;
        }
        context.call(|driver| (driver.cuLinkComplete)(linker, &mut image, &mut 0))?;
        context.query(|driver, module| (driver.cuModuleLoadDataEx)(module, image, 0, no_options, no_values))
    }
}
