//! Calls about the library itself: start-up, versions, and finding functions by name.

use std::ffi::CString;
use std::sync::LazyLock;

use rosehip_api_table::{HIP_VERSION, exports};

use crate::arguments::only_flags;
use crate::entry::{self, plain_entry_points};
use crate::error::report;
use crate::prelude::*;

pub const VERSION: i32 = (HIP_VERSION[0] * 10_000_000 + HIP_VERSION[1] * 100_000 + HIP_VERSION[2]) as i32;
/// From this version on, two functions have the suffix `R0600`. Callers write 6.0 as 600 or as 60000000.
const FIRST_VERSION_WITH_SUFFIX: i32 = 600;

plain_entry_points! {
    fn hipRuntimeGetVersion(version: Out<i32>) -> hipError_t {
        report("hipRuntimeGetVersion", version.set(VERSION))
    } else { hipErrorUnknown }

    fn hipDriverGetVersion(version: Out<i32>) -> hipError_t {
        report("hipDriverGetVersion", version.set(VERSION))
    } else { hipErrorUnknown }

    /// Functions are numbered from 1, in the order of the API table.
    fn hipApiName(id: u32) -> *const c_char {
        static NAMES: LazyLock<Vec<CString>> = LazyLock::new(|| {
            exports::symbols().into_iter().flat_map(|symbol| CString::new(symbol.name)).collect()
        });
        NAMES.get(id.wrapping_sub(1) as usize).map_or(c"unknown", CString::as_c_str).as_ptr()
    } else { std::ptr::null() }
}

entry_points! {
    fn hipInit(flags: u32) {
        only_flags(flags, 0)
    }

    /// `rosehip trace` records the whole run, so it is always started.
    fn hipProfilerStart() {
        Ok(())
    }

    fn hipProfilerStop() {
        Ok(())
    }

    fn hipGetProcAddress / hipGetProcAddress_spt(
        name: Text, function: Out<Address>, version: i32, flags: u64, found: Out<u32>,
    ) {
        look_up(name, function, version, flags, found)
    }

    fn hipGetDriverEntryPoint / hipGetDriverEntryPoint_spt(
        name: Text, function: Out<Address>, flags: u64, found: Out<u32>,
    ) {
        look_up(name, function, VERSION, flags, found)
    }
}

fn look_up(name: Text, function: Out<Address>, version: i32, flags: u64, found: Out<u32>) -> Result<()> {
    let name = name.name()?;
    let per_thread = match u32::try_from(flags) {
        Ok(hipEnableDefault) => entry::is_per_thread_twin(),
        Ok(hipEnableLegacyStream) => false,
        Ok(hipEnablePerThreadDefaultStream) => true,
        _ => return Err(Error::InvalidValue),
    };
    let suffixes =
        [per_thread.then_some("_spt"), (version >= FIRST_VERSION_WITH_SUFFIX).then_some("R0600"), Some("")];
    let address = match name.starts_with("cu") {
        true => {
            let twins = ["_ptsz", "_ptds"].into_iter().filter(|_| per_thread);
            twins.chain([""]).find_map(|suffix| exported(&format!("rosehip_{name}{suffix}")))
        }
        false => suffixes.into_iter().flatten().find_map(|suffix| exported(&format!("{name}{suffix}"))),
    };
    function.set(address.unwrap_or(0))?;
    found.set_if_given(
        address.map_or(HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, |_| HIP_GET_PROC_ADDRESS_SUCCESS),
    );
    ensure(address.is_some(), Error::InvalidValue)
}

fn exported(name: &str) -> Option<Address> {
    // The loader would also search the libraries that this one uses.
    (name.trim_start_matches('_').starts_with("hip") || name.starts_with("rosehip_")).then_some(())?;
    let (library, name) = (CString::new(exports::SONAME).ok()?, CString::new(name).ok()?);
    // SAFETY: both are C strings, and the library is this one, which is loaded and never unloaded.
    let address = unsafe {
        libc::dlsym(libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD), name.as_ptr())
    };
    (!address.is_null()).then_some(address as Address)
}
