//! cuRAND, with a generator of its own for each setting of ours.

use std::sync::Arc;

use super::{Made, Vendor};
use crate::call::Call;
use crate::failure::Result;
use crate::objects::Fields;
use crate::queue::Queue;
use crate::rand::Progress;

fn generator(vendor: &'static Vendor, fields: &Fields) -> Result<Made> {
    let made = vendor.make([c"curandCreateGenerator", c"curandDestroyGenerator"], &[fields.get("type")])?;
    let settings = [
        ("ordering", c"curandSetGeneratorOrdering"),
        ("seed", c"curandSetPseudoRandomGeneratorSeed"),
        ("dimensions", c"curandSetQuasiRandomGeneratorDimensions"),
        ("offset", c"curandSetGeneratorOffset"),
    ];
    for (field, setter) in settings {
        fields.find(field).map_or(Ok(()), |value| vendor.call(setter, &[made.word, value]))?;
    }
    Ok(made)
}

pub fn forward(call: &Call, queue: Queue, fields: &Fields, progress: &Arc<Progress>) -> Option<Result<()>> {
    let ((vendor, name), fields, progress) = (Vendor::of(call, queue)?, fields.clone(), Arc::clone(progress));
    // A `float` travels in the low half of a `double`'s register.
    let real = |name: &str| match call.width("output") {
        4 => f64::from_bits((call.real(name) as f32).to_bits().into()),
        _ => call.real(name),
    };
    let reals = if call.has("lambda") { [call.real("lambda"), 0.0] } else { [real("mean"), real("stddev")] };
    let (output, n) = (call.word("output"), call.word("n"));
    Some(queue.submit(move |site| {
        let run = |generator: u64| {
            vendor.call(c"curandSetStream", &[generator, site.driver_stream()])?;
            vendor.call_with_reals(name, &[generator, output, n], reals)
        };
        progress.twin.with(|| generator(vendor, &fields), run)
    }))
}
