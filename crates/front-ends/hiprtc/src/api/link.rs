use std::ffi::{OsStr, c_char, c_uint, c_void};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::{fs, io};

use rosehip_api_table::types::*;

use super::handles::{Handle, Handles};
use super::{Result, entry, list, required, text};
use crate::linker::Linker;

static LINKS: Handles<Link> = Handles::new(HIPRTC_ERROR_INVALID_INPUT);

struct Link {
    linker: Linker,
    /// The address and size of the caller's buffer for errors, if it gave one.
    error_buffer: Option<(usize, usize)>,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hiprtcLinkCreate(
    count: c_uint,
    options: *const hipJitOption,
    values: *const usize,
    link: Option<&mut Handle>,
) -> hiprtcResult {
    entry(|| {
        let link = required(link)?;
        // SAFETY: each list has `count` items.
        let (options, values) = unsafe { (list(options, count as usize)?, list(values, count as usize)?) };
        // The other options tune a GPU's code generator, which runs here only when the module is loaded.
        let value = |wanted| options.iter().position(|&option| option == wanted).map(|index| values[index]);
        // The size is an `unsigned int` in a pointer's place.
        let size = value(hipJitOptionErrorLogBufferSizeBytes).map(|size| size as c_uint as usize);
        let error_buffer =
            value(hipJitOptionErrorLogBuffer).zip(size).filter(|&(at, size)| at != 0 && size != 0);
        *link = LINKS.insert(Link { linker: Linker::default(), error_buffer });
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hiprtcLinkAddData(
    link: Handle,
    kind: hipJitInputType,
    image: *const u8,
    size: usize,
    _name: *const c_char,
    _count: c_uint,
    _options: *const hipJitOption,
    _values: *const *mut c_void,
) -> hiprtcResult {
    // SAFETY: `image` has `size` bytes.
    entry(|| add(link, kind, || Ok(unsafe { list(image, size) }?.into())))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hiprtcLinkAddFile(
    link: Handle,
    kind: hipJitInputType,
    path: *const c_char,
    _count: c_uint,
    _options: *const hipJitOption,
    _values: *const *mut c_void,
) -> hiprtcResult {
    entry(|| {
        // SAFETY: `path` is a C string.
        let path = OsStr::from_bytes(unsafe { text(path) }?);
        add(link, kind, || fs::read(path).or(Err(HIPRTC_ERROR_PROGRAM_CREATION_FAILURE)))
    })
}

/// hipcc bundles nothing, so bundled bitcode is plain bitcode.
fn add(link: Handle, kind: hipJitInputType, read: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    required([hipJitInputLLVMBitcode, hipJitInputLLVMBundledBitcode].contains(&kind).then_some(()))?;
    LINKS.with(link, |link| {
        link.linker.inputs.push(required(Some(read()?).filter(|input| !input.is_empty()))?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hiprtcLinkComplete(
    link: Handle,
    code: Option<&mut *const u8>,
    size: Option<&mut usize>,
) -> hiprtcResult {
    entry(|| {
        let (code, size) = (required(code)?, required(size)?);
        LINKS.with(link, |Link { linker, error_buffer }| {
            let Err(failure) = linker.link() else {
                (*code, *size) = (linker.code_object.as_ptr(), linker.code_object.len());
                return Ok(());
            };
            let message = [&*linker.log, format!("hiprtc: error: {failure}\n").as_bytes()].concat();
            match *error_buffer {
                Some((address, size)) => {
                    let message = [&message[..message.len().min(size - 1)], b"\0"].concat();
                    // SAFETY: the caller keeps its buffer of `size` bytes for as long as the link.
                    unsafe { (address as *mut u8).copy_from(message.as_ptr(), message.len()) };
                }
                None => _ = io::stderr().write_all(&message),
            }
            Err(HIPRTC_ERROR_LINKING)
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn hiprtcLinkDestroy(link: Handle) -> hiprtcResult {
    entry(|| LINKS.remove(link))
}
