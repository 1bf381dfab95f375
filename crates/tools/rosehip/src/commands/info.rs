use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use libloading::Library;
use rosehip_api_table::types::{hipDeviceProp_tR0600, hipError_t, hipSuccess};

use crate::toolchain;

/// List the devices and the toolchain
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<ExitCode> {
    println!("rosehip {} (HIP {})", env!("CARGO_PKG_VERSION"), rosehip_driver::HIP_VERSION);
    println!("\nToolchain");
    let status = toolchain::report();
    println!("\nDevices");
    for (number, device) in devices().context("cannot list the devices")?.iter().enumerate() {
        let name = device.name.map(|letter| letter as u8);
        let name = CStr::from_bytes_until_nul(&name)?.to_string_lossy();
        let gibibytes = device.totalGlobalMem as f64 / f64::from(1 << 30);
        let (units, lanes) = (device.multiProcessorCount, device.warpSize);
        println!("  {number}  {name}: {units} multiprocessors, {gibibytes:.1} GiB, warps of {lanes}");
    }
    if std::env::var_os("ROSEHIP_DEVICE").is_none_or(|request| request != "amd") {
        rosehip_amd_device::notices().iter().for_each(|notice| println!("  {notice}"));
    }
    Ok(status)
}

/// Asks the runtime itself, so that the list is the one that a program would get.
fn devices() -> Result<Vec<hipDeviceProp_tR0600>> {
    type Count = unsafe extern "C" fn(*mut c_int) -> hipError_t;
    type Properties = unsafe extern "C" fn(*mut hipDeviceProp_tR0600, c_int) -> hipError_t;
    type Explain = unsafe extern "C" fn(hipError_t) -> *const c_char;

    let path = rosehip_layout::runtime_library()?;
    // SAFETY: the library is ours, and these are its functions' types. Each call gets room for its
    // result, which is read only after a success.
    unsafe {
        let library = Library::new(&path)?;
        let explain = library.get::<Explain>(b"hipGetErrorString")?;
        let check = |error: hipError_t| {
            if error != hipSuccess {
                bail!("{}", CStr::from_ptr(explain(error)).to_string_lossy());
            }
            Ok(())
        };
        let mut count = 0;
        check(library.get::<Count>(b"hipGetDeviceCount")?(&mut count))?;
        let properties = library.get::<Properties>(b"hipGetDevicePropertiesR0600")?;
        let describe = |number| {
            let mut device = MaybeUninit::zeroed();
            check(properties(device.as_mut_ptr(), number)).map(|()| device.assume_init())
        };
        (0..count).map(describe).collect()
    }
}
