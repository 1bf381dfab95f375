//! cuBLAS takes each call as it stands, with its own handle.

use super::{Arguments, Twin, Vendor};
use crate::call::Call;
use crate::failure::Result;
use crate::objects;
use crate::queue::Queue;

pub fn forward(call: &Call, queue: Queue) -> Option<Result<()>> {
    let (vendor, name) = Vendor::of(call, queue)?;
    let submit = || {
        let (twin, math) =
            objects::with(call, "handle", |handle| (handle.state::<Twin>(), handle.fields.get("mathMode")))?;
        let arguments = Arguments::of(call)?;
        queue.submit(move |site| {
            let run = |handle: u64| {
                vendor.call(c"cublasSetStream_v2", &[handle, site.driver_stream()])?;
                vendor.call(c"cublasSetPointerMode_v2", &[handle, queue.device_scalars.into()])?;
                vendor.call(c"cublasSetMathMode", &[handle, math])?;
                arguments.with(|words| {
                    words[0] = handle;
                    vendor.call(name, words)
                })
            };
            twin.with(|| vendor.make([c"cublasCreate_v2", c"cublasDestroy_v2"], &[]), run)
        })
    };
    Some(submit())
}
