//! Holds a stream back until a word in memory has a value.
//!
//! A one-thread kernel does it, since the driver's own wait takes no mask and its comparison wraps.

use std::ptr;

use rosehip_device::{Address, Comparison, Result};

use crate::context::Context;
use crate::driver::Handle;

const PTX: &str = concat!(include_str!("wait_value.ptx"), "\0");

/// # Safety
/// The word stays valid until the wait is over.
pub unsafe fn submit(
    context: &Context,
    stream: Handle,
    address: Address,
    bytes: u8,
    value: u64,
    mask: u64,
    comparison: Comparison,
) -> Result<()> {
    let kernel = context.wait_kernel.get_or_init(|| load(context)).clone()?;
    let all = u64::MAX >> (64 - 8 * bytes);
    let [mask, flip, low, high] = range_test(comparison, value & all, mask & all);
    let values = [address as u64, bytes.into(), mask, flip, low, high];
    let arguments = values.each_ref().map(|value| ptr::from_ref(value).cast());
    // SAFETY: these are the kernel's parameters, and the caller vouches for the word.
    context.call(|driver| unsafe {
        (driver.cuLaunchKernel)(kernel, 1, 1, 1, 1, 1, 1, 0, stream, arguments.as_ptr(), ptr::null())
    })
}

/// The kernel's `mask`, `flip`, `low` and `high`.
fn range_test(comparison: Comparison, value: u64, mask: u64) -> [u64; 4] {
    match comparison {
        Comparison::AtLeast => [mask, 0, value, u64::MAX],
        Comparison::Equal => [mask, 0, value, value],
        Comparison::And => [mask & value, 0, 1, u64::MAX],
        Comparison::Nor => [mask & !value, mask & !value, 1, u64::MAX],
    }
}

/// The module goes when the context does.
fn load(context: &Context) -> Result<Handle> {
    // SAFETY: the text ends with a zero, and the driver fills in the handle.
    let module = context.query(|driver, module| unsafe {
        (driver.cuModuleLoadDataEx)(module, PTX.as_ptr().cast(), 0, ptr::null(), ptr::null_mut())
    })?;
    // SAFETY: the module is loaded, and the driver fills in the handle.
    context.query(|driver, kernel| unsafe {
        (driver.cuModuleGetFunction)(kernel, module, c"wait_value".as_ptr())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_comparison_becomes_the_same_range_test() {
        for (word, value, mask) in (0..512u64).map(|bits| (bits & 7, bits >> 3 & 7, bits >> 6)) {
            for (comparison, expected) in [
                (Comparison::AtLeast, word & mask >= value),
                (Comparison::Equal, word & mask == value),
                (Comparison::And, word & mask & value != 0),
                (Comparison::Nor, !(word | value) & mask != 0),
            ] {
                let [mask, flip, low, high] = range_test(comparison, value, mask);
                assert_eq!((low..=high).contains(&(word & mask ^ flip)), expected);
            }
        }
    }
}
