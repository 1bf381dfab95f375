//! Launching one kernel on several devices at once.

use rosehip_runtime::code::{KernelLaunch, Shape};
use rosehip_runtime::{Operation, Stream};

use super::launch::{self, Arguments};
use crate::arguments::{only_flags, positive};
use crate::entry::unsupported;
use crate::prelude::*;
use crate::stream;

/// One device's part.
struct Part {
    stream: Arc<Stream>,
    launch: KernelLaunch,
}

impl Part {
    fn new(kernel: Address, shape: Shape, arguments: *mut *mut c_void, stream: hipStream_t) -> Result<Self> {
        let stream = stream::resolve(stream)?;
        // SAFETY: the pointer is a field of the caller's list.
        let arguments = Arguments::Separate(unsafe { In::from_field(arguments.cast()) });
        Ok(Self { launch: launch::prepare(stream.device(), kernel, shape, arguments)?, stream })
    }

    fn from_stub(part: hipLaunchParams, cooperative: bool) -> Result<Self> {
        let shape = Shape { cooperative, ..launch::shape(part.gridDim, part.blockDim, part.sharedMem) };
        Self::new(part.func as Address, shape, part.args, part.stream)
    }

    fn from_module(part: hipFunctionLaunchParams) -> Result<Self> {
        let grid = [part.gridDimX, part.gridDimY, part.gridDimZ];
        let shape = launch::shape(
            grid,
            [part.blockDimX, part.blockDimY, part.blockDimZ],
            part.sharedMemBytes as usize,
        );
        Self::new(
            launch::module_kernel(part.function)?,
            launch::cooperative(shape),
            part.kernelParams,
            part.hStream,
        )
    }

    fn matches(&self, other: &Self) -> bool {
        self.launch.function().name() == other.launch.function().name()
            && self.launch.shape() == other.launch.shape()
    }
}

fn start(count: i32, part: impl Fn(usize) -> Result<Part>, flags: u32) -> Result<()> {
    only_flags(flags, hipCooperativeLaunchMultiDeviceNoPreSync | hipCooperativeLaunchMultiDeviceNoPostSync)?;
    ensure(positive(count)? <= platform::devices().len(), Error::InvalidValue)?;
    let parts: Vec<Part> = (0..count as usize).map(part).collect::<Result<_>>()?;
    for (index, part) in parts.iter().enumerate() {
        let shares_device = |other: &Part| other.stream.device().ordinal() == part.stream.device().ordinal();
        ensure(part.matches(&parts[0]) && !parts[..index].iter().any(shares_device), Error::InvalidValue)?;
    }
    if parts.len() > 1 && parts[0].launch.shape().cooperative {
        return Err(unsupported("a cooperative launch across several devices"));
    }
    if flags & hipCooperativeLaunchMultiDeviceNoPreSync == 0 {
        join(&parts)?;
    }
    parts.iter().try_for_each(|part| part.stream.enqueue(Operation::Launch(part.launch.clone())))?;
    if flags & hipCooperativeLaunchMultiDeviceNoPostSync == 0 {
        join(&parts)?;
    }
    Ok(())
}

/// Makes each part's stream wait for the work of all the others.
fn join(parts: &[Part]) -> Result<()> {
    let markers: Vec<_> = parts.iter().map(|part| part.stream.mark(false)).collect::<Result<_>>()?;
    parts.iter().try_for_each(|part| markers.iter().try_for_each(|marker| part.stream.wait_for(marker)))
}

entry_points! {
    fn hipExtLaunchMultiKernelMultiDevice(parts: In<hipLaunchParams>, count: i32, flags: u32) {
        start(count, |index| Part::from_stub(parts.at(index)?, false), flags)
    }

    fn hipLaunchCooperativeKernelMultiDevice(parts: In<hipLaunchParams>, count: i32, flags: u32) {
        start(count, |index| Part::from_stub(parts.at(index)?, true), flags)
    }

    fn hipModuleLaunchCooperativeKernelMultiDevice(
        parts: In<hipFunctionLaunchParams>, count: i32, flags: u32,
    ) {
        start(count, |index| Part::from_module(parts.at(index)?), flags)
    }
}
