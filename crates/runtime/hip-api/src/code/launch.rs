//! The many ways to launch one kernel.

use rosehip_runtime::code::{Function, KernelLaunch, Shape};
use rosehip_runtime::{Device, Operation};

use super::function;
use crate::arguments::only_flags;
use crate::entry::unsupported;
use crate::prelude::*;
use crate::{event, stream};

/// `void**`: the address of each argument, or the list of extras.
pub type Pointers = In<In<c_void>>;

#[derive(Clone, Copy)]
pub enum Arguments<'a> {
    Separate(Pointers),
    /// Tags and values, which give a buffer of packed arguments and its size.
    Extra(Pointers),
    Packed(&'a [u8]),
}

impl Arguments<'_> {
    /// For the calls that take both forms, of which a caller may use one.
    pub fn either(separate: Pointers, extra: Pointers) -> Result<Self> {
        match (separate.is_null(), extra.is_null()) {
            (_, true) => Ok(Self::Separate(separate)),
            (true, false) => Ok(Self::Extra(extra)),
            (false, false) => Err(Error::InvalidValue),
        }
    }

    fn pack(self, function: &Function) -> Result<Vec<u8>> {
        let declaration = function.declaration()?;
        let mut packed = vec![0; declaration.argument_bytes()];
        let mut take_buffer = |buffer: &[u8]| {
            let bytes = packed.len();
            packed.copy_from_slice(buffer.get(..bytes).ok_or(Error::InvalidValue)?);
            Ok::<(), Error>(())
        };
        match self {
            Self::Packed(buffer) => take_buffer(buffer)?,
            Self::Extra(_) if declaration.parameters.is_empty() => {}
            Self::Extra(list) => {
                let buffer = extra_value(list, HIP_LAUNCH_PARAM_BUFFER_POINTER)?.cast::<u8>();
                // Programs pass the size as an `int` as well as a `size_t`.
                let bytes = extra_value(list, HIP_LAUNCH_PARAM_BUFFER_SIZE)?.cast::<u32>().read()?;
                take_buffer(buffer.slice(bytes as usize)?)?;
            }
            Self::Separate(pointers) => {
                for (index, parameter) in declaration.parameters.iter().enumerate() {
                    let (argument, bytes) = (pointers.at(index)?.cast::<u8>(), parameter.bytes as usize);
                    packed[parameter.offset as usize..][..bytes].copy_from_slice(argument.slice(bytes)?);
                }
            }
        }
        Ok(packed)
    }
}

/// The list holds the two known tags with their values, in either order.
fn extra_value(list: Pointers, tag: *mut c_void) -> Result<In<c_void>> {
    for index in [0, 2] {
        match list.at(index)?.address() as *mut c_void {
            found if found == tag => return list.at(index + 1),
            found if found.is_null() || found == HIP_LAUNCH_PARAM_END => break,
            _ => {}
        }
    }
    Err(Error::InvalidValue)
}

pub fn shape(grid: impl Into<[u32; 3]>, block: impl Into<[u32; 3]>, dynamic_shared_bytes: usize) -> Shape {
    Shape { grid: grid.into(), block: block.into(), dynamic_shared_bytes, cooperative: false }
}

pub fn cooperative(shape: Shape) -> Shape {
    Shape { cooperative: true, ..shape }
}

/// `kernel` is a host stub or a `hipFunction_t`.
pub fn prepare(
    device: &'static Device,
    kernel: Address,
    shape: Shape,
    arguments: Arguments,
) -> Result<KernelLaunch> {
    let function = function::resolve(kernel)?;
    let packed = arguments.pack(&function)?;
    KernelLaunch::new(device, function, kernel, shape, packed)
}

pub(super) fn start(kernel: Address, shape: Shape, arguments: Arguments, stream: hipStream_t) -> Result<()> {
    let stream = stream::resolve(stream)?;
    stream.enqueue(Operation::Launch(prepare(stream.device(), kernel, shape, arguments)?))
}

/// Records the two events, either of which may be null, before and after the kernel.
fn start_timed(
    kernel: Address,
    shape: Shape,
    arguments: Arguments,
    stream: hipStream_t,
    events: [hipEvent_t; 2],
) -> Result<()> {
    let stream = stream::resolve(stream)?;
    let launch = prepare(stream.device(), kernel, shape, arguments)?;
    let optional = |handle: hipEvent_t| (!handle.is_null()).then(|| event::resolve(handle)).transpose();
    let [before, after] = events.map(|handle| optional(handle).map_err(|_| Error::InvalidValue));
    let (before, after) = (before?, after?);
    before.iter().try_for_each(|event| event.record(&stream, false))?;
    stream.enqueue(Operation::Launch(launch))?;
    after.iter().try_for_each(|event| event.record(&stream, false))
}

/// The module calls have a code of their own for a bad function.
pub(super) fn module_kernel(handle: hipFunction_t) -> Result<Address> {
    function::resolve_handle(handle).map(|_| handle.addr())
}

/// They also report a shape past the device's limits as a bad value.
fn module_error(error: Error) -> Error {
    if error == Error::InvalidConfiguration { Error::InvalidValue } else { error }
}

/// The shape of a launch that counts threads, not blocks.
fn shape_in_threads(threads: [u32; 3], block: [u32; 3], shared_bytes: usize) -> Result<Shape> {
    ensure(!threads.contains(&0) && !block.contains(&0), Error::InvalidValue)?;
    let max_block = thread::device().properties().max_block;
    ensure((0..3).all(|axis| block[axis] <= max_block[axis]), Error::InvalidValue)?;
    let block: [u32; 3] = std::array::from_fn(|axis| block[axis].min(threads[axis]));
    if (0..3).any(|axis| !threads[axis].is_multiple_of(block[axis])) {
        return Err(unsupported("a launch whose last block is only partly filled"));
    }
    Ok(shape(std::array::from_fn(|axis| threads[axis] / block[axis]), block, shared_bytes))
}

/// Of the launch attributes, only cooperation can change a result.
fn with_attributes(mut shape: Shape, attributes: *const hipLaunchAttribute, count: u32) -> Result<Shape> {
    // SAFETY: the pointer is a field of the caller's configuration.
    let attributes = unsafe { In::from_field(attributes) };
    for attribute in attributes.slice(count as usize)? {
        match attribute.id {
            hipLaunchAttributeCooperative => {
                // SAFETY: the id says which member holds the value.
                shape.cooperative = unsafe { attribute.anonymous.value.cooperative } != 0
            }
            hipLaunchAttributeAccessPolicyWindow
            | hipLaunchAttributeSynchronizationPolicy
            | hipLaunchAttributePriority
            | hipLaunchAttributeMemSyncDomainMap
            | hipLaunchAttributeMemSyncDomain => {}
            _ => return Err(Error::InvalidValue),
        }
    }
    Ok(shape)
}

entry_points! {
    fn hipLaunchKernel / hipLaunchKernel_spt(
        kernel: Address, grid: dim3, block: dim3, arguments: Pointers, shared_bytes: usize,
        stream: hipStream_t,
    ) {
        start(kernel, shape(grid, block, shared_bytes), Arguments::Separate(arguments), stream)
    }

    fn hipLaunchCooperativeKernel / hipLaunchCooperativeKernel_spt(
        kernel: Address, grid: dim3, block: dim3, arguments: Pointers, shared_bytes: u32, stream: hipStream_t,
    ) {
        let shape = cooperative(shape(grid, block, shared_bytes as usize));
        ensure(!shape.is_empty(), Error::InvalidConfiguration)?;
        start(kernel, shape, Arguments::Separate(arguments), stream)
    }

    fn hipLaunchKernelExC(configuration: In<hipLaunchConfig_t>, kernel: Address, arguments: Pointers) {
        let given = configuration.read()?;
        let plain = shape(given.gridDim, given.blockDim, given.dynamicSmemBytes);
        start(
            kernel,
            with_attributes(plain, given.attrs, given.numAttrs)?,
            Arguments::Separate(arguments),
            given.stream,
        )
    }

    /// Running in order is one of the orders that the flag allows.
    fn hipExtLaunchKernel(
        kernel: Address, grid: dim3, block: dim3, arguments: Pointers, shared_bytes: usize,
        stream: hipStream_t, before: hipEvent_t, after: hipEvent_t, flags: u32,
    ) {
        only_flags(flags, hipExtAnyOrderLaunch)?;
        start_timed(
            kernel,
            shape(grid, block, shared_bytes),
            Arguments::Separate(arguments),
            stream,
            [before, after],
        )
    }

    fn hipModuleLaunchKernel(
        function: hipFunction_t, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32,
        block_z: u32, shared_bytes: u32, stream: hipStream_t, arguments: Pointers, extra: Pointers,
    ) {
        let shape = shape([grid_x, grid_y, grid_z], [block_x, block_y, block_z], shared_bytes as usize);
        start(module_kernel(function)?, shape, Arguments::either(arguments, extra)?, stream).map_err(module_error)
    }

    fn hipModuleLaunchCooperativeKernel(
        function: hipFunction_t, grid_x: u32, grid_y: u32, grid_z: u32, block_x: u32, block_y: u32,
        block_z: u32, shared_bytes: u32, stream: hipStream_t, arguments: Pointers,
    ) {
        let shape = shape([grid_x, grid_y, grid_z], [block_x, block_y, block_z], shared_bytes as usize);
        start(module_kernel(function)?, cooperative(shape), Arguments::Separate(arguments), stream).map_err(module_error)
    }

    fn hipDrvLaunchKernelEx(
        configuration: In<HIP_LAUNCH_CONFIG>, function: hipFunction_t, arguments: Pointers, extra: Pointers,
    ) {
        let given = configuration.read()?;
        let grid = [given.gridDimX, given.gridDimY, given.gridDimZ];
        let plain =
            shape(grid, [given.blockDimX, given.blockDimY, given.blockDimZ], given.sharedMemBytes as usize);
        let shape = with_attributes(plain, given.attrs, given.numAttrs)?;
        start(module_kernel(function)?, shape, Arguments::either(arguments, extra)?, given.hStream)
    }

    fn hipExtModuleLaunchKernel(
        function: hipFunction_t, threads_x: u32, threads_y: u32, threads_z: u32, block_x: u32, block_y: u32,
        block_z: u32, shared_bytes: usize, stream: hipStream_t, arguments: Pointers, extra: Pointers,
        before: hipEvent_t, after: hipEvent_t, flags: u32,
    ) {
        only_flags(flags, hipExtAnyOrderLaunch)?;
        let kernel = module_kernel(function)?;
        let shape =
            shape_in_threads([threads_x, threads_y, threads_z], [block_x, block_y, block_z], shared_bytes)?;
        start_timed(kernel, shape, Arguments::either(arguments, extra)?, stream, [before, after]).map_err(module_error)
    }

    fn hipHccModuleLaunchKernel(
        function: hipFunction_t, threads_x: u32, threads_y: u32, threads_z: u32, block_x: u32, block_y: u32,
        block_z: u32, shared_bytes: usize, stream: hipStream_t, arguments: Pointers, extra: Pointers,
        before: hipEvent_t, after: hipEvent_t,
    ) {
        let kernel = module_kernel(function)?;
        let shape =
            shape_in_threads([threads_x, threads_y, threads_z], [block_x, block_y, block_z], shared_bytes)?;
        start_timed(kernel, shape, Arguments::either(arguments, extra)?, stream, [before, after]).map_err(module_error)
    }
}
