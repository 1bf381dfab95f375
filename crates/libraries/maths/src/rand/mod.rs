//! RAND's host API.

mod engines;
mod lanes;
mod poisson;
mod sobol;

use std::sync::{Arc, Mutex};

use lanes::{Distribution, Sequence};

use crate::call::Call;
use crate::element::Kind;
use crate::failure::{Failure, Result, ensure, unsupported};
use crate::matrix::{Matrix, Usage};
use crate::nvidia::{self, Twin};
use crate::objects::{self, Fields, lock};
use crate::queue::{Queue, checked, hipFree, hipMalloc};
use crate::view::View;

const TYPE_ERROR: i64 = 103;
const LENGTH_NOT_MULTIPLE: i64 = 105;

const SEEDED_ORDERING: u64 = 102;
const LEGACY_ORDERING: u64 = 103;
const QUASI_ORDERING: u64 = 201;

#[derive(Clone, Copy, PartialEq)]
enum Engine {
    Xorwow,
    Mrg,
    Philox,
    Sobol32,
    Sobol64,
}

/// How far a generator has come. Each change to its settings starts another, and leaves this to the jobs that wait.
#[derive(Default)]
pub struct Progress {
    sequence: Mutex<Option<Box<dyn Sequence>>>,
    pub twin: Twin,
}

impl Engine {
    fn of(code: u64) -> Result<Self> {
        match code {
            100 | 101 => Ok(Self::Xorwow),
            121 => Ok(Self::Mrg),
            161 => Ok(Self::Philox),
            200 | 201 => Ok(Self::Sobol32),
            203 => Ok(Self::Sobol64),
            _ => Err(unsupported!("the generators are XORWOW, MRG32k3a, Philox and plain Sobol")),
        }
    }

    fn is_quasi(self) -> bool {
        matches!(self, Self::Sobol32 | Self::Sobol64)
    }

    fn start(self, fields: &Fields, is_cuda: bool) -> Box<dyn Sequence> {
        let (seed, offset) = (fields.find("seed"), fields.get("offset"));
        let count = |cuda: usize, amd: usize| if is_cuda { cuda } else { amd };
        match self {
            Self::Xorwow => lanes::start(
                engines::Xorwow::new(seed.unwrap_or(0), is_cuda),
                count(4096, 1 << 17),
                offset,
                is_cuda,
            ),
            Self::Mrg => {
                let cuda = if fields.get("ordering") == LEGACY_ORDERING { 4096 } else { 81920 };
                lanes::start(
                    engines::Mrg::new(seed.unwrap_or(0), is_cuda),
                    count(cuda, 1 << 17),
                    offset,
                    is_cuda,
                )
            }
            Self::Philox => {
                let seed = seed.unwrap_or(if is_cuda { 0 } else { 0xdead_beef_dead_beef });
                lanes::start(engines::Philox::new(seed), count(1 << 16, 1), offset, is_cuda)
            }
            Self::Sobol32 | Self::Sobol64 => {
                let (dimensions, is_wide) = (dimensions(fields), self == Self::Sobol64);
                Box::new(sobol::Points { dimensions, next: offset, is_wide, is_cuda })
            }
        }
    }
}

fn dimensions(fields: &Fields) -> usize {
    fields.get("dimensions").max(1) as usize
}

fn require_type(condition: bool, reason: &str) -> Result<()> {
    condition.then_some(()).ok_or_else(|| Failure::Status(TYPE_ERROR, reason.into()))
}

pub fn create(call: &Call) -> Result<()> {
    Engine::of(call.word("type")).and_then(|_| objects::create(call))
}

pub fn configure(call: &Call) -> Result<()> {
    let is_quasi = Engine::of(objects::fields(call, "generator")?.get("type"))?.is_quasi();
    require_type(!(call.has("seed") && is_quasi), "a quasirandom generator has no seed")?;
    if let Some(dimensions) = call.find("dimensions") {
        require_type(is_quasi, "a pseudorandom generator has no dimensions")?;
        ensure!(
            (1..=sobol::DIMENSIONS as u64).contains(&dimensions),
            "there may be 1 to {} dimensions",
            sobol::DIMENSIONS
        );
    }
    if let Some(ordering) = call.find("ordering") {
        ensure!((ordering == QUASI_ORDERING) == is_quasi, "the ordering is for another kind of generator");
        if ordering == SEEDED_ORDERING {
            return Err(unsupported!("the seeded ordering"));
        }
    }
    objects::set(call)?;
    objects::with(call, "generator", |object| object.state = None)
}

/// The states are made as they are needed.
pub fn generate_seeds(call: &Call) -> Result<()> {
    objects::with(call, "generator", |_| ())
}

fn generate(call: &Call, distribution: Distribution) -> Result<()> {
    let (fields, progress) =
        objects::with(call, "generator", |object| (object.fields.clone(), object.state::<Progress>()))?;
    let (engine, is_cuda, n) = (Engine::of(fields.get("type"))?, call.function.face.is_cuda, call.size("n")?);
    let kind = if call.width("output") == 8 { Kind::U64 } else { Kind::U32 };
    let multiple = match distribution {
        _ if engine.is_quasi() => dimensions(&fields),
        Distribution::Normal { .. } if is_cuda && engine != Engine::Philox => 2,
        _ => 1,
    };
    let is_bits = matches!(distribution, Distribution::Bits);
    require_type(
        !is_bits || (kind == Kind::U64) == (engine == Engine::Sobol64),
        "the generator's numbers have another width",
    )?;
    if n % multiple != 0 {
        return Err(Failure::Status(
            LENGTH_NOT_MULTIPLE,
            format!("n is {n}, but must be a multiple of {multiple}"),
        ));
    }
    if n == 0 {
        return Ok(());
    }
    let (address, on_host) = (call.pointer("output")?, fields.get("onHost") == 1);
    let queue = if on_host { None } else { Some(Queue::of(call)?) };
    if let Some(outcome) =
        queue.filter(|_| is_cuda).and_then(|queue| nvidia::rand::forward(call, queue, &fields, &progress))
    {
        return outcome;
    }
    let fill = move |output: View<'_>| {
        lock(&progress.sequence)
            .get_or_insert_with(|| engine.start(&fields, is_cuda))
            .fill(&distribution, output);
        Ok(())
    };
    match queue {
        Some(queue) => queue
            .submit(move |site| fill(Matrix::array(c"output", kind, address, n).reach(site, Usage::Write)?)),
        None => fill(View::of_bytes(kind, call.host_bytes("output", n * kind.bytes())?)),
    }
}

pub fn bits(call: &Call) -> Result<()> {
    generate(call, Distribution::Bits)
}

pub fn uniform(call: &Call) -> Result<()> {
    generate(call, Distribution::Uniform)
}

pub fn normal(call: &Call) -> Result<()> {
    generate(
        call,
        Distribution::Normal {
            mean: call.real("mean"),
            deviation: call.real("stddev"),
            is_log: call.has("logarithmic"),
        },
    )
}

pub fn poisson(call: &Call) -> Result<()> {
    generate(call, Distribution::Poisson(Arc::new(poisson::Table::new(call.real("lambda"))?)))
}

/// Puts a table on the device, as `rosehip/random/distributions.h` reads it.
pub fn create_distribution(call: &Call) -> Result<()> {
    call.pointer("distribution")?;
    let (table, queue, mut address) = (poisson::Table::new(call.real("lambda"))?, Queue::on(call, 0)?, 0);
    let header = u64::from(table.first) | (table.cumulative.len() as u64) << 32;
    let words: Vec<u64> =
        [header].into_iter().chain(table.cumulative.iter().map(|sum| sum.to_bits())).collect();
    let bytes = size_of_val(&*words);
    checked(hipMalloc(&mut address, bytes)).map_err(|_| Failure::NoMemory)?;
    queue.copy((address, bytes), (words.as_ptr() as usize, bytes), bytes, 1)?;
    queue.wait()?;
    call.write("distribution", address as u64)
}

pub fn destroy_distribution(call: &Call) -> Result<()> {
    checked(hipFree(call.pointer("distribution")?))
}

pub fn direction_vectors(call: &Call) -> Result<()> {
    let address = match (call.word("set"), call.has("set32")) {
        (101, true) => sobol::NARROW.as_ptr() as u64,
        (103, false) => sobol::WIDE.as_ptr() as u64,
        (102, true) | (104, false) => return Err(unsupported!("scrambled direction vectors")),
        _ => return Err(Failure::Invalid("the set has another width".into())),
    };
    call.write("vectors", address)
}
