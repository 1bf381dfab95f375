//! AMD GPUs as devices, over AMD's own HIP runtime.

mod context;
mod gpu;
mod kernel;
mod library;
mod machine;
mod messages;
mod module;
mod properties;
mod queue;
mod runtime;
mod services;
mod transfer;

use std::sync::{Arc, LazyLock};

use gpu::Gpu;
pub use machine::notices;
use rosehip_device::gpu::explained;
use rosehip_device::{Device, Error, ErrorKind, Result, log};
use runtime::Runtime;

const WAY_OUT: &str = "or unset ROSEHIP_DEVICE";

/// The machine's GPUs that we make code for. There is at least one, or else the cause has been printed.
pub fn devices() -> Result<Vec<Arc<dyn Device>>> {
    Ok(gpus()?.iter().map(|gpu| Arc::clone(gpu) as Arc<dyn Device>).collect())
}

fn gpus() -> Result<&'static [Arc<Gpu>]> {
    static GPUS: LazyLock<Result<Vec<Arc<Gpu>>>> = LazyLock::new(|| {
        let (runtime, count) = Runtime::start()?;
        let all = (0..count).map(|ordinal| Gpu::new(runtime, ordinal).map(Arc::new));
        let all = all.collect::<Result<Vec<_>>>()?;
        // A processor's own graphics often stand beside the card that is meant.
        let (known, unknown): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|gpu| machine::is_known(&gpu.card));
        for gpu in &unknown {
            let reason = format!("{} is a {}", gpu.properties().name, machine::unknown_card(&gpu.card));
            if known.is_empty() {
                return Err(explained(ErrorKind::NoDevice, format!("{reason}; use one of those, {WAY_OUT}")));
            }
            log::info(reason);
        }
        // Registered after the runtime's own handlers, so that it runs while that still works.
        // SAFETY: our library is never unloaded.
        unsafe { libc::atexit(finish_work) };
        Ok(known)
    });
    GPUS.as_deref().map_err(Error::clone)
}

/// Lets queued callbacks run and kernels' `printf` output appear, as they do on the CPU.
extern "C" fn finish_work() {
    gpus().unwrap_or_default().iter().for_each(|gpu| gpu.context.finish_at_exit());
}
