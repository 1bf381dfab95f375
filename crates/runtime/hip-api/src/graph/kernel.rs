//! Kernel nodes.

use parking_lot::Mutex;
use rosehip_runtime::Operation;
use rosehip_runtime::code::{KernelLaunch, Shape};
use rosehip_runtime::graph::{Action, Id, Work};

use super::node::{Place, set, set_in, stated, stating, work_of};
use crate::code::launch::{Arguments, prepare, shape};
use crate::device::properties::describe;
use crate::prelude::*;

/// What a kernel node has beside its launch.
#[derive(Clone, Default)]
struct Extras {
    /// Hints, which are kept and not acted on.
    window: hipAccessPolicyWindow,
    priority: i32,
    shown: Option<Arc<ShownArguments>>,
}

/// The arguments as `hipGraphKernelNodeGetParams` shows them. Programs keep the pointers, edit what they
/// point to and set them again, so the memory stays in place while the node keeps its function.
struct ShownArguments {
    node: Id,
    /// Packed, and aligned for any of them.
    values: Mutex<Box<[u128]>>,
    addresses: Mutex<Box<[Address]>>,
}

impl ShownArguments {
    fn new(node: Id, launch: &KernelLaunch) -> Result<Arc<Self>> {
        let values = vec![0; launch.arguments().len().div_ceil(size_of::<u128>())];
        let addresses = vec![0; launch.function().declaration()?.parameters.len()];
        Ok(Arc::new(Self {
            node,
            values: Mutex::new(values.into()),
            addresses: Mutex::new(addresses.into()),
        }))
    }

    fn show(&self, launch: &KernelLaunch) -> Result<*mut *mut c_void> {
        let (mut values, mut addresses) = (self.values.lock(), self.addresses.lock());
        for (word, bytes) in values.iter_mut().zip(launch.arguments().chunks(size_of::<u128>())) {
            *word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u128::from(byte));
        }
        for (address, parameter) in addresses.iter_mut().zip(&launch.function().declaration()?.parameters) {
            *address = values.as_mut_ptr() as Address + parameter.offset as usize;
        }
        Ok(addresses.as_mut_ptr().cast())
    }
}

fn parts(work: &Work) -> Result<(&KernelLaunch, Extras)> {
    match &work.action {
        Action::Run(Operation::Launch(launch)) => Ok((launch, stated(work).cloned().unwrap_or_default())),
        // CUDA says the same of a library's kernels, and programs that walk a graph expect it.
        Action::Run(Operation::Native(_)) => Err(Error::InvalidDeviceFunction),
        _ => Err(Error::InvalidValue),
    }
}

/// The work keeps the device and the attributes of the `old` work that it replaces.
pub fn kernel(parameters: hipKernelNodeParams, old: Option<&Work>) -> Result<Work> {
    let hipKernelNodeParams { func, gridDim, blockDim, sharedMemBytes, kernelParams, extra } = parameters;
    ensure(!func.is_null(), Error::InvalidValue)?;
    // SAFETY: both are fields of the caller's argument.
    let arguments =
        unsafe { Arguments::either(In::from_field(kernelParams.cast()), In::from_field(extra.cast())) }?;
    let device = old.map_or_else(thread::device, |old| old.device);
    let (old_launch, mut extras) = old.map(parts).transpose()?.unzip();

    let cooperative = old_launch.is_some_and(|launch| launch.shape().cooperative);
    let shape = Shape { cooperative, ..shape(gridDim, blockDim, sharedMemBytes as usize) };
    let launch = prepare(device, func.addr(), shape, arguments)?;
    if let (Some(old), Some(extras)) = (old_launch, &mut extras) {
        extras.shown.take_if(|_| !Arc::ptr_eq(old.function(), launch.function()));
    }
    Ok(stating(extras.unwrap_or_default(), Work::new(Action::Run(Operation::Launch(launch)), device)))
}

fn set_attributes(node: Id, work: &Work, cooperative: bool, extras: Extras) -> Result<()> {
    let (old, _) = parts(work)?;
    let shape = Shape { cooperative, ..old.shape() };
    let launch =
        KernelLaunch::new(work.device, old.function().clone(), old.alias, shape, old.arguments().to_vec())?;
    set(node, stating(extras, Work::new(Action::Run(Operation::Launch(launch)), work.device)))
}

fn check_window(window: &hipAccessPolicyWindow, work: &Work) -> Result<()> {
    let fits = window.num_bytes <= describe(work.device).accessPolicyMaxWindowSize as usize;
    let has_policies =
        window.hitProp <= hipAccessPropertyPersisting && window.missProp < hipAccessPropertyPersisting;
    ensure(fits && has_policies && (0.0..=1.0).contains(&window.hitRatio), Error::InvalidValue)
}

entry_points! {
    fn hipGraphAddKernelNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, launch: In<hipKernelNodeParams>) {
        Place::new(node, graph, after, count)?.add(kernel(launch.read()?, None)?)
    }

    fn hipGraphKernelNodeGetParams(node: Id, parameters: Out<hipKernelNodeParams>) {
        parameters.check()?;
        let work = work_of(node)?;
        let (launch, mut extras) = parts(&work)?;
        // A clone starts with its original's memory.
        let own = extras.shown.take().filter(|shown| shown.node == node);
        let shown = own.map_or_else(|| ShownArguments::new(node, launch), Ok)?;
        let Shape { grid, block, dynamic_shared_bytes, .. } = launch.shape();
        parameters.set(hipKernelNodeParams {
            func: launch.alias as *mut c_void,
            gridDim: grid.into(),
            blockDim: block.into(),
            sharedMemBytes: dynamic_shared_bytes as u32,
            kernelParams: shown.show(launch)?,
            extra: std::ptr::null_mut(),
        })?;
        set(node, stating(Extras { shown: Some(shown), ..extras }, work))
    }

    fn hipGraphKernelNodeSetParams(node: Id, launch: In<hipKernelNodeParams>) {
        let work = kernel(launch.read()?, Some(&work_of(node)?))?;
        if let (launch, Extras { shown: Some(shown), .. }) = parts(&work)? && shown.node == node {
            shown.show(launch)?;
        }
        set(node, work)
    }

    fn hipGraphExecKernelNodeSetParams(executable: hipGraphExec_t, node: Id, launch: In<hipKernelNodeParams>) {
        set_in(executable, node, kernel(launch.read()?, Some(&work_of(node)?))?)
    }

    fn hipGraphKernelNodeGetAttribute(node: Id, attribute: hipLaunchAttributeID, value: Out<c_void>) {
        let work = work_of(node)?;
        let (launch, extras) = parts(&work)?;
        match attribute {
            hipLaunchAttributeAccessPolicyWindow => value.cast().set(extras.window),
            hipLaunchAttributeCooperative => value.cast().set(i32::from(launch.shape().cooperative)),
            hipLaunchAttributePriority => value.cast().set(extras.priority),
            _ => Err(Error::InvalidValue),
        }
    }

    fn hipGraphKernelNodeSetAttribute(node: Id, attribute: hipLaunchAttributeID, value: In<c_void>) {
        let work = work_of(node)?;
        let (launch, mut extras) = parts(&work)?;
        let mut cooperative = launch.shape().cooperative;
        match attribute {
            hipLaunchAttributeAccessPolicyWindow => extras.window = value.cast().read()?,
            hipLaunchAttributeCooperative => cooperative = value.cast::<i32>().read()? != 0,
            hipLaunchAttributePriority => extras.priority = value.cast().read()?,
            _ => return Err(Error::InvalidValue),
        }
        check_window(&extras.window, &work)?;
        set_attributes(node, &work, cooperative, extras)
    }

    fn hipGraphKernelNodeCopyAttributes(from: Id, to: Id) {
        let (source, target) = (work_of(from)?, work_of(to)?);
        let (launch, extras) = parts(&source)?;
        set_attributes(to, &target, launch.shape().cooperative, Extras { shown: parts(&target)?.1.shown, ..extras })
    }
}
