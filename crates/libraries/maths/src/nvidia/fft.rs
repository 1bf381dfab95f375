//! cuFFT or hipFFT, with a plan of its own for each of ours.

use std::sync::Arc;

use super::{Made, Vendor};
use crate::call::Call;
use crate::failure::Result;
use crate::fft::{Plan, Shape};
use crate::queue::Queue;

fn plan(vendor: &'static Vendor, shape: &Shape) -> Result<Made> {
    let ends = [[c"cufftCreate", c"hipfftCreate"], [c"cufftDestroy", c"hipfftDestroy"]];
    let (made, mut work_bytes) = (vendor.make(ends.map(|names| vendor.own(names)), &[])?, 0usize);
    let side = |side: usize| match &shape.embeddings {
        Some(both) => {
            [both[side].sizes.as_ptr() as u64, both[side].stride as u64, both[side].distance as u64]
        }
        None => [0, 1, 0],
    };
    let head = [made.word, shape.sizes.len() as u64, shape.sizes.as_ptr() as u64];
    let tail = [shape.code, shape.batch as u64, &raw mut work_bytes as u64];
    vendor.call(
        vendor.own([c"cufftMakePlanMany64", c"hipfftMakePlanMany64"]),
        &[head, side(0), side(1), tail].concat(),
    )?;
    Ok(made)
}

pub fn forward(call: &Call, queue: Queue, ours: &Arc<Plan>, is_inverse: bool) -> Option<Result<()>> {
    let ((vendor, name), ours) = (Vendor::of(call, queue)?, Arc::clone(ours));
    let (input, output, direction) =
        (call.word("input"), call.word("output"), if is_inverse { 1 } else { u64::MAX });
    Some(queue.submit(move |site| {
        let run = |plan: u64| {
            vendor
                .call(vendor.own([c"cufftSetStream", c"hipfftSetStream"]), &[plan, site.driver_stream()])?;
            vendor.call(name, &[plan, input, output, direction])
        };
        ours.twin.with(|| plan(vendor, &ours.shape), run)
    }))
}
