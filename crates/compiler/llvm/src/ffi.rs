//! Strings, buffers and lists as the C API passes them.

use std::ffi::{CStr, CString, c_char};

use llvm_sys::core::*;
use llvm_sys::prelude::LLVMMemoryBufferRef;

/// The name of an instruction or block that needs none.
pub(crate) const UNNAMED: *const c_char = c"".as_ptr();

pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text).expect("names given to LLVM hold no NUL")
}

/// Copies the bytes that `get` points to; it stores their length through its argument.
pub(crate) fn copy_bytes<N: Default + TryInto<usize>>(get: impl FnOnce(*mut N) -> *const c_char) -> Vec<u8> {
    let mut length = N::default();
    let start = get(&mut length);
    let Some(length) = length.try_into().ok().filter(|_| !start.is_null()) else { return Vec::new() };
    // SAFETY: LLVM has just said that `start` points to `length` bytes.
    unsafe { std::slice::from_raw_parts(start.cast(), length) }.to_vec()
}

pub(crate) fn copy_text<N: Default + TryInto<usize>>(get: impl FnOnce(*mut N) -> *const c_char) -> String {
    String::from_utf8_lossy(&copy_bytes(get)).into_owned()
}

/// Copies a C string that LLVM keeps.
pub(crate) fn copy_c_string(text: *const c_char) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: callers pass what LLVM returned as a C string.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}

/// Copies and frees a message that LLVM allocated.
pub(crate) fn take_message(message: *mut c_char) -> String {
    let text = copy_c_string(message);
    llvm!(LLVMDisposeMessage(message));
    text
}

pub(crate) fn new_buffer(bytes: &[u8]) -> LLVMMemoryBufferRef {
    llvm!(LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes.as_ptr().cast(), bytes.len(), UNNAMED))
}

pub(crate) fn take_buffer(buffer: LLVMMemoryBufferRef) -> Vec<u8> {
    let (start, length) = (llvm!(LLVMGetBufferStart(buffer)), llvm!(LLVMGetBufferSize(buffer)));
    // SAFETY: a buffer holds as many bytes as its size says, until it is disposed of below.
    let bytes = unsafe { std::slice::from_raw_parts(start.cast(), length) }.to_vec();
    llvm!(LLVMDisposeMemoryBuffer(buffer));
    bytes
}

/// Collects a linked list, so that its members may be erased while the caller walks it.
pub(crate) fn list<T>(first: *mut T, next: unsafe extern "C" fn(*mut T) -> *mut T) -> Vec<*mut T> {
    let present = |raw: *mut T| (!raw.is_null()).then_some(raw);
    std::iter::successors(present(first), |&raw| present(llvm!(next(raw)))).collect()
}

/// Declares a `Copy` handle to something that a context owns.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($raw:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name<'c> {
            pub(crate) raw: $raw,
            context: std::marker::PhantomData<&'c crate::Context>,
        }

        #[allow(dead_code)]
        impl $name<'_> {
            #[track_caller]
            pub(crate) fn new(raw: $raw) -> Self {
                Self::optional(raw).expect("LLVM returned no handle")
            }

            pub(crate) fn optional(raw: $raw) -> Option<Self> {
                (!raw.is_null()).then_some(Self { raw, context: std::marker::PhantomData })
            }

            /// The C API asks for mutable arrays that it only reads.
            pub(crate) fn array(handles: &[Self]) -> *mut $raw {
                handles.as_ptr().cast_mut().cast()
            }
        }
    };
}
pub(crate) use handle;
