//! NVIDIA GPUs as devices, through the driver alone.

mod context;
mod driver;
mod gpu;
mod image;
mod jit;
mod kernel;
mod library;
mod module;
mod properties;
mod queue;
mod sharing;
mod transfer;
mod vendor;
mod wait_value;

use std::sync::{Arc, LazyLock};

use rosehip_device::gpu::explained;
use rosehip_device::{Device, Error, Result};

use driver::Driver;
use gpu::Gpu;

/// The machine's GPUs; none if it has no driver. A driver or GPU that cannot serve is an error.
pub fn devices() -> Result<Vec<Arc<dyn Device>>> {
    Ok(gpus()?.iter().map(|gpu| Arc::clone(gpu) as Arc<dyn Device>).collect())
}

fn gpus() -> Result<&'static [Arc<Gpu>]> {
    static GPUS: LazyLock<Result<Vec<Arc<Gpu>>>> = LazyLock::new(|| {
        let Some(driver) = Driver::start()? else { return Ok(Vec::new()) };
        // SAFETY: the driver fills in the count.
        let count = driver.query(|count| unsafe { (driver.cuDeviceGetCount)(count) })?;
        (0..count).map(|ordinal| Gpu::new(driver, ordinal).map(Arc::new)).collect()
    });
    GPUS.as_deref().map_err(Error::clone)
}
