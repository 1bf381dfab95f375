//! The maths libraries' core. A face passes it a function's number and its arguments as words.
//!
//! A routine checks its arguments by name, so that one serves all of a function's vendors, types and forms.
//! Then it puts a job on the stream.

mod about;
mod amd;
mod blas;
mod call;
mod element;
mod failure;
mod fft;
mod functions;
mod lt;
mod matrix;
mod nvidia;
mod objects;
mod queue;
mod rand;
mod sparse;
mod threads;
mod view;

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use call::Call;
use failure::Failure;
use functions::{FACES, FUNCTIONS};

/// # Safety
/// `words` holds the function's arguments, which are valid as its vendor's manual requires.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __rosehipMathsCall(function: usize, words: *const u64) -> u64 {
    let function = &FUNCTIONS[function];
    // SAFETY: the face passes a word for each parameter.
    let words = unsafe { std::slice::from_raw_parts(words, function.parameters.len()) };
    let run = || {
        let call = Call::new(function, words)?;
        (function.run)(&call).map(|()| call.result())
    };
    match catch_unwind(AssertUnwindSafe(run)).unwrap_or(Err(Failure::Fault)) {
        Ok(result) => result,
        Err(failure) => {
            failure.report(function.name);
            if function.returns_status { failure.status(function.face) } else { 0 }
        }
    }
}

/// # Safety
/// `name` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __rosehipMathsLack(face: usize, name: *const c_char) -> u64 {
    let failure = Failure::Unsupported("this function is not implemented".into());
    // SAFETY: as the caller vouches.
    failure.report(unsafe { CStr::from_ptr(name) });
    failure.status(&FACES[face])
}
