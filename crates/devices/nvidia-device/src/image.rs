//! Finds a code object's PTX for a GPU, or says why there is none.

use std::sync::Arc;

use rosehip_code_object::{CodeObject, ImageKind, Request, ptx_abi};
use rosehip_device::{ErrorKind, Properties, Result, log};
use rosehip_kernel_cache::Source;

use crate::explained;

const WARP_SIZE: u32 = 32;

/// The newest embedded PTX that the GPU runs, or else PTX made now.
pub fn ptx_for(gpu: &Properties, code: &Arc<CodeObject>) -> Result<Vec<u8>> {
    let (name, sm) = (&gpu.name, gpu.compute_capability.0 * 10 + gpu.compute_capability.1);
    let no_code =
        |reason: String| explained(ErrorKind::NoCode, format!("{reason}, or set ROSEHIP_DEVICE=cpu"));
    if sm < ptx_abi::OLDEST_SM {
        return Err(no_code(format!("{name} is too old (sm_{sm}); use a GPU of sm_{}", ptx_abi::OLDEST_SM)));
    }
    if code.manifest.warp_size != WARP_SIZE {
        let architecture = &code.manifest.architecture;
        return Err(no_code(format!(
            "this program was built for {architecture}, with 64-lane warps, and {name} has 32; \
             rebuild it with --offload-arch=gfx1030"
        )));
    }

    let embedded = code.images.iter().filter_map(|image| match image.kind {
        ImageKind::Ptx { sm: needed } if needed <= sm => Some((needed, &image.bytes)),
        _ => None,
    });
    if let Some((needed, ptx)) = embedded.max_by_key(|(needed, _)| *needed) {
        log::info(format_args!("loading the embedded PTX for sm_{needed}"));
        return Ok(ptx.clone());
    }
    let request = Request::Ptx { sm: sm.min(ptx_abi::NEWEST_SM) };
    match Source::new(Arc::clone(code)).unit(&request) {
        Ok(unit) => {
            let origin = if unit.was_cached() { "from the cache" } else { "just compiled" };
            log::info(format_args!("loading PTX for sm_{sm}, {origin}"));
            Ok(unit.bytes().to_vec())
        }
        Err(rosehip_kernel_cache::Error::NoCompiler(cause)) => Err(explained(
            ErrorKind::NoCode,
            format!(
                "this program has no PTX for {name}; rebuild it with --offload-arch=sm_{sm}, since we {cause}"
            ),
        )),
        Err(error) => Err(explained(ErrorKind::CompilerFailed, error.to_string())),
    }
}
