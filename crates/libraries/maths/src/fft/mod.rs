//! FFT's plans and calls.

mod pass;
mod transform;

use std::sync::Arc;

use transform::Transform;

use crate::call::Call;
use crate::element::Kind;
use crate::failure::{Failure, Result, ensure, unsupported};
use crate::matrix::{Matrix, Usage};
use crate::nvidia::{self, Twin};
use crate::objects::{self, Object};
use crate::queue::Queue;

const INVALID_TYPE: i64 = 3;
const INVALID_SIZE: i64 = 8;

/// Each type of transform, with what it reads and writes.
const TYPES: [(u64, [Kind; 2]); 6] = [
    (0x29, [Kind::C32, Kind::C32]),
    (0x2a, [Kind::F32, Kind::C32]),
    (0x2c, [Kind::C32, Kind::F32]),
    (0x69, [Kind::C64, Kind::C64]),
    (0x6a, [Kind::F64, Kind::C64]),
    (0x6c, [Kind::C64, Kind::F64]),
];

/// Where the elements of an input or an output are, in cuFFT's terms.
#[derive(Clone)]
pub struct Embedding {
    pub sizes: Vec<i64>,
    pub stride: i64,
    pub distance: i64,
}

pub struct Shape {
    pub code: u64,
    kinds: [Kind; 2],
    pub sizes: Vec<i64>,
    pub batch: i64,
    /// Of the input and the output, unless they are packed.
    pub embeddings: Option<[Embedding; 2]>,
}

pub struct Plan {
    pub shape: Shape,
    pub twin: Twin,
    transform: Transform,
}

/// A length, and how many elements apart its items are.
pub type Axis = (usize, usize);

fn require_size(name: &str, value: i64, least: i64) -> Result<i64> {
    let wrong = || Failure::Status(INVALID_SIZE, format!("{name} is {value}, but must be at least {least}"));
    (value >= least).then_some(value).ok_or_else(wrong)
}

impl Shape {
    fn of(call: &Call) -> Result<Self> {
        let (code, kinds) = match call.find("type") {
            Some(code) => {
                let unknown = || Failure::Status(INVALID_TYPE, format!("there is no type {code}"));
                TYPES.into_iter().find(|known| known.0 == code).ok_or_else(unknown)?
            }
            None => {
                let kinds = [call.kind("inputType")?, call.kind("outputType")?];
                TYPES
                    .into_iter()
                    .find(|known| known.1 == kinds)
                    .ok_or_else(|| unsupported!("a transform of {kinds:?}"))?
            }
        };
        let sizes = match call.find("rank") {
            Some(rank @ 1..=3) => call.read_integers("n", rank as usize)?,
            Some(rank) => {
                return Err(Failure::Invalid(format!("rank is {}, but must be 1, 2 or 3", rank as i64)));
            }
            None => ["nx", "ny", "nz"].iter().filter_map(|name| Some(call.find(name)? as i64)).collect(),
        };
        sizes.iter().try_for_each(|&size| require_size("a size", size, 1).map(drop))?;
        let batch = require_size("batch", call.find("batch").unwrap_or(1) as i64, 1)?;
        let embedding = |[sizes_name, stride, distance]: [&str; 3]| {
            let sizes = call.read_integers(sizes_name, sizes.len())?;
            sizes[1..].iter().try_for_each(|&size| require_size(sizes_name, size, 1).map(drop))?;
            let distance = require_size(distance, call.int(distance), 0)?;
            Ok(Embedding { sizes, stride: require_size(stride, call.int(stride), 1)?, distance })
        };
        let embeddings = match call.word("inembed") != 0 && call.word("onembed") != 0 {
            true => Some([
                embedding(["inembed", "istride", "idist"])?,
                embedding(["onembed", "ostride", "odist"])?,
            ]),
            false => None,
        };
        let elements = sizes.iter().try_fold(batch, |product, &size| product.checked_mul(size));
        elements.filter(|&elements| elements < 1 << 40).ok_or(Failure::NoMemory)?;
        Ok(Self { code, kinds, sizes, batch, embeddings })
    }

    /// The batch's axis and then the transform's, for the input (0) or the output (1).
    fn axes(&self, side: usize, in_place: bool) -> Vec<Axis> {
        let (mut lengths, last) = (self.sizes.clone(), self.sizes.len() - 1);
        let (is_real, half) = (!self.kinds[side].is_complex(), lengths[last] / 2 + 1);
        if !self.kinds[1 - side].is_complex() {
            lengths[last] = half;
        }
        let packed = || {
            let mut sizes = lengths.clone();
            if is_real && in_place {
                sizes[last] = 2 * half;
            }
            Embedding { distance: sizes.iter().product(), stride: 1, sizes }
        };
        let Embedding { sizes, stride, distance } =
            self.embeddings.as_ref().map_or_else(packed, |both| both[side].clone());
        let step =
            |axis: usize| sizes[axis + 1..].iter().fold(stride, |step, &size| step.saturating_mul(size));
        let axes = lengths.iter().enumerate().map(|(axis, &length)| (length, step(axis)));
        [(self.batch, distance)]
            .into_iter()
            .chain(axes)
            .map(|(length, step)| (length as usize, step as usize))
            .collect()
    }
}

fn plan(call: &Call) -> Result<Arc<Plan>> {
    let shape = Shape::of(call)?;
    Ok(Arc::new(Plan { transform: Transform::new(shape.kinds, &shape.sizes), shape, twin: Twin::default() }))
}

pub fn create(call: &Call) -> Result<()> {
    objects::add(call, Object { state: Some(plan(call)?), ..Object::default() })
}

pub fn make(call: &Call) -> Result<()> {
    objects::with(call, "plan", |_| ())?;
    let plan = plan(call)?;
    if call.word("workSize") != 0 {
        call.write("workSize", 0)?;
    }
    objects::with(call, "plan", |object| object.state = Some(plan))
}

/// A transform needs none of the device's memory.
pub fn estimate(call: &Call) -> Result<()> {
    Shape::of(call).and_then(|_| call.write("workSize", 0))
}

pub fn execute(call: &Call) -> Result<()> {
    let plan = objects::with(call, "plan", |object| object.state.clone()?.downcast::<Plan>().ok())?;
    let (plan, queue) = (plan.ok_or(Failure::NoHandle("plan"))?, Queue::of(call)?);
    let (shape, addresses) = (&plan.shape, [call.pointer("input")?, call.pointer("output")?]);
    ensure!(
        call.find("type").is_none_or(|code| code == shape.code),
        "the plan is for another type of transform"
    );
    let is_inverse = match shape.kinds.map(Kind::is_complex) {
        [true, true] => {
            ensure!(
                call.int("direction").abs() == 1,
                "direction is {}, but must be -1 or 1",
                call.int("direction")
            );
            call.int("direction") == 1
        }
        [is_inverse, _] => is_inverse,
    };
    if let Some(outcome) = nvidia::fft::forward(call, queue, &plan, is_inverse) {
        return outcome;
    }
    let in_place = addresses[0] == addresses[1];
    let axes = [0, 1].map(|side| shape.axes(side, in_place));
    let [input, output] = [(0, c"input"), (1, c"output")].map(|(side, name)| {
        let reach = |&(length, step): &Axis| (length - 1).saturating_mul(step);
        let span = axes[side].iter().map(reach).fold(1, usize::saturating_add);
        let is_whole = span == axes[side].iter().map(|axis| axis.0).product::<usize>();
        (Matrix::array(name, shape.kinds[side], addresses[side], span), is_whole)
    });
    queue.submit(move |site| {
        let from = input.0.reach(site, if input.1 { Usage::Read } else { Usage::ReadPart })?;
        let to = output.0.reach(site, if output.1 { Usage::Write } else { Usage::UpdatePart })?;
        plan.transform.run(is_inverse, (from, &axes[0]), (to, &axes[1]));
        Ok(())
    })
}
