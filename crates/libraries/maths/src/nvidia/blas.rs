//! cuBLAS or hipBLAS takes each call as it stands, with its own handle.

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
        let mut arguments = Arguments::of(call)?;
        if vendor.amd_face.is_some() {
            crate::amd::renumber(call.function, &mut arguments.words)?;
        }
        queue.submit(move |site| {
            let run = |handle: u64| {
                vendor.call(
                    vendor.own([c"cublasSetStream_v2", c"hipblasSetStream"]),
                    &[handle, site.driver_stream()],
                )?;
                vendor.call(
                    vendor.own([c"cublasSetPointerMode_v2", c"hipblasSetPointerMode"]),
                    &[handle, queue.device_scalars.into()],
                )?;
                // A mode only allows shortcuts, and hipBLAS refuses most.
                if vendor.amd_face.is_none() {
                    vendor.call(c"cublasSetMathMode", &[handle, math])?;
                }
                arguments.with(|words| {
                    words[0] = handle;
                    vendor.call(name, words)
                })
            };
            let ends = [[c"cublasCreate_v2", c"hipblasCreate"], [c"cublasDestroy_v2", c"hipblasDestroy"]];
            twin.with(|| vendor.make(ends.map(|names| vendor.own(names)), &[]), run)
        })
    };
    Some(submit())
}
