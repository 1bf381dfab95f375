//! CUDA's own ABI, over the same runtime and the same handles.
//!
//! Most of its functions are HIP's under another name, and the build script writes those. The files here hold the
//! ones that `cuda.api` gives anew.

mod conditional;
mod device;
mod driver;
mod errors;
mod graph;
mod kernel;
mod layouts;
mod memory;

use crate::entry;
use crate::prelude::*;

/// HIP's functions, called as C calls them. The pointers that they get are the caller's own, or to our locals.
#[allow(dead_code)]
mod hip {
    use rosehip_api_table::types::*;

    include!(concat!(env!("OUT_DIR"), "/cuda_calls.rs"));
}

mod own {
    pub(super) use super::{conditional::*, device::*, driver::*, errors::*, graph::*, kernel::*, memory::*};
}

#[allow(clippy::missing_transmute_annotations, clippy::useless_transmute, clippy::redundant_closure)]
#[allow(clippy::transmutes_expressible_as_ptr_casts)]
mod exports {
    use super::layouts::{exchanged, given};
    use super::*;
    use crate::device::context::{Needs, as_driver_call};
    use crate::entry::not_implemented;
    use crate::exports::symbol;

    macro_rules! argument {
        ($value:ident) => {
            // SAFETY: `In` and `Out` are the raw pointers that the table names, with the caller's promise.
            unsafe { std::mem::transmute($value) }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/cuda_exports.rs"));
}

fn in_cudas_terms(is_per_thread: bool, call: impl FnOnce() -> hipError_t) -> hipError_t {
    match if is_per_thread { entry::as_per_thread_twin(call) } else { call() } {
        hipErrorInvalidChannelDescriptor => errors::INVALID_CHANNEL_DESCRIPTOR,
        // The driver API has no code of its own for this.
        hipErrorInvalidConfiguration if crate::device::context::is_in_driver_call() => hipErrorInvalidValue,
        hipErrorInvalidTexture => errors::INVALID_TEXTURE,
        status => status,
    }
}

/// Ends the call `name`, which has found its own arguments wrong.
fn refuse(name: &'static str, error: Error) -> hipError_t {
    entry::call(name, || Err(error))
}
