//! C++ names as their authors wrote them.

use std::ffi::{c_char, c_int};
use std::ptr::null_mut;

use crate::ffi::{c_string, take_message};

#[link(name = "stdc++")]
unsafe extern "C" {
    fn __cxa_demangle(
        name: *const c_char,
        buffer: *mut c_char,
        length: *mut usize,
        status: *mut c_int,
    ) -> *mut c_char;
}

/// A name that is not mangled comes back as it is.
pub fn demangle(name: &str) -> String {
    let mangled = c_string(name);
    // Without the prefix, a C name such as `f` would be read as a type. LLVM frees messages with `free`.
    let plain = name
        .starts_with("_Z")
        .then(|| take_message(llvm!(__cxa_demangle(mangled.as_ptr(), null_mut(), null_mut(), null_mut()))));
    plain.filter(|plain| !plain.is_empty()).unwrap_or_else(|| name.into())
}
