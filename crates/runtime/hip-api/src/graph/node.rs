//! What adding and changing a node is for every kind, and the kinds that need little more.

use std::any::Any;

use rosehip_runtime::graph::{Action, Graph, Id, Node, NodeKind, Work};
use rosehip_runtime::{Event, HostFunction, Operation};

use super::{InOut, copy, executable, kernel, memory};
use crate::entry::unsupported;
use crate::prelude::*;
use crate::{event, stream};

/// CUDA's type of node. HIP has this number for a type that no node reports.
pub const CONDITIONAL: hipGraphNodeType = 13;

/// Where a new node goes.
pub struct Place {
    out: Out<Id>,
    pub graph: Arc<Graph>,
    pub after: Vec<Id>,
}

impl Place {
    pub fn new(out: Out<Id>, graph: Id, after: In<Id>, count: usize) -> Result<Self> {
        out.check()?;
        let graph = Graph::find(graph)?;
        let after = dependencies(&graph, after, count)?;
        Ok(Self { out, graph, after })
    }

    pub fn add(&self, work: Work) -> Result<()> {
        self.out.set(self.graph.add(work, &self.after)?)
    }
}

pub fn dependencies(graph: &Graph, nodes: In<Id>, count: usize) -> Result<Vec<Id>> {
    ensure(count <= graph.node_count(), Error::InvalidValue)?;
    nodes.slice(count).map(<[Id]>::to_vec)
}

/// Work for the current device.
pub fn work(action: Action) -> Work {
    Work::new(action, thread::device())
}

/// Keeps `parameters` with the work, for a later query to give back as they were.
pub fn stating(parameters: impl Any + Send + Sync, work: Work) -> Work {
    Work { stated: Some(Arc::new(parameters)), ..work }
}

pub fn stated<T: Any>(work: &Work) -> Option<&T> {
    work.stated.as_ref()?.downcast_ref()
}

pub fn work_of(node: Id) -> Result<Work> {
    Node::find(node)?.work()
}

pub fn set(node: Id, work: Work) -> Result<()> {
    Node::find(node)?.set_work(work)
}

pub fn set_in(executable: hipGraphExec_t, node: Id, work: Work) -> Result<()> {
    executable::resolve(executable)?.set_work(&Node::find(node)?, work)
}

fn host(parameters: hipHostNodeParams) -> Result<Work> {
    // SAFETY: the program asks for this call at each launch.
    let function =
        unsafe { HostFunction::new(parameters.r#fn.ok_or(Error::InvalidValue)?, parameters.userData) };
    Ok(work(Action::Run(Operation::Host(function))))
}

fn child(graph: Id) -> Result<Work> {
    Ok(work(Action::Child(Graph::find(graph)?.duplicate()?)))
}

fn on_event(action: fn(Arc<Event>) -> Action, event: hipEvent_t) -> Result<Work> {
    Ok(work(action(event::resolve(event).map_err(|_| Error::InvalidValue)?)))
}

fn event_of(node: Id, kind: NodeKind) -> Result<hipEvent_t> {
    let work = work_of(node)?;
    match &work.action {
        Action::Record(event) | Action::Wait(event) if work.kind() == kind => {
            Ok(event::EVENTS.insert(event.clone()))
        }
        _ => Err(Error::InvalidValue),
    }
}

fn batch(parameters: hipBatchMemOpNodeParams) -> Result<Work> {
    ensure(parameters.flags == 0, Error::InvalidValue)?;
    // SAFETY: it is a field of the caller's argument.
    let entries = unsafe { In::from_field(parameters.paramArray.cast_const()) };
    let entries = entries.slice(parameters.count as usize)?.to_vec();
    let action = Action::Batch(stream::operations(&entries)?);
    Ok(stating(
        (hipBatchMemOpNodeParams { paramArray: entries.as_ptr().cast_mut(), ..parameters }, entries),
        work(action),
    ))
}

/// The work for parameters of any kind but an allocation. `old` is what it will replace.
fn of_any_kind(parameters: &hipGraphNodeParams, old: Option<&Work>) -> Result<Work> {
    let union = &parameters.anonymous;
    // SAFETY: the type says which member the caller has filled in, and all are plain data.
    unsafe {
        match parameters.r#type {
            hipGraphNodeTypeKernel => kernel::kernel(union.kernel, old),
            hipGraphNodeTypeMemcpy => copy::copy_3d(union.memcpy.copyParams),
            hipGraphNodeTypeMemset => copy::fill(union.memset),
            hipGraphNodeTypeHost => host(union.host),
            hipGraphNodeTypeGraph => child(Id(union.graph.graph.addr())),
            hipGraphNodeTypeEmpty => Ok(work(Action::Run(Operation::Nothing))),
            hipGraphNodeTypeWaitEvent => on_event(Action::Wait, union.eventWait.event),
            hipGraphNodeTypeEventRecord => on_event(Action::Record, union.eventRecord.event),
            hipGraphNodeTypeMemFree if old.is_none() => memory::free(union.free.dptr.addr()),
            hipGraphNodeTypeMemAlloc | hipGraphNodeTypeMemFree => Err(Error::NotSupported),
            hipGraphNodeTypeExtSemaphoreSignal | hipGraphNodeTypeExtSemaphoreWait => {
                Err(unsupported("a graph node for an external semaphore"))
            }
            _ => Err(Error::InvalidValue),
        }
    }
}

fn node_type(kind: NodeKind) -> hipGraphNodeType {
    match kind {
        NodeKind::Empty => hipGraphNodeTypeEmpty,
        NodeKind::Kernel => hipGraphNodeTypeKernel,
        NodeKind::Copy => hipGraphNodeTypeMemcpy,
        NodeKind::Fill => hipGraphNodeTypeMemset,
        NodeKind::Host => hipGraphNodeTypeHost,
        NodeKind::Batch => hipGraphNodeTypeBatchMemOp,
        NodeKind::Child => hipGraphNodeTypeGraph,
        NodeKind::Conditional => CONDITIONAL,
        NodeKind::Record => hipGraphNodeTypeEventRecord,
        NodeKind::Wait => hipGraphNodeTypeWaitEvent,
        NodeKind::Allocate => hipGraphNodeTypeMemAlloc,
        NodeKind::Free => hipGraphNodeTypeMemFree,
    }
}

entry_points! {
    fn hipGraphNodeGetType(node: Id, kind: Out<hipGraphNodeType>) {
        kind.set(node_type(work_of(node)?.kind()))
    }

    fn hipGraphAddNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, given: InOut<hipGraphNodeParams>) {
        let (place, mut parameters) = (Place::new(node, graph, after, count)?, given.read()?);
        if parameters.r#type != hipGraphNodeTypeMemAlloc {
            return place.add(of_any_kind(&parameters, None)?);
        }
        // SAFETY: the type says that the caller has filled in this member.
        memory::add_allocation(&place, unsafe { &mut parameters.anonymous.alloc })?;
        given.set(parameters)
    }

    fn hipGraphNodeSetParams(node: Id, parameters: In<hipGraphNodeParams>) {
        set(node, of_any_kind(&parameters.read()?, Some(&work_of(node)?))?)
    }

    fn hipGraphExecNodeSetParams(executable: hipGraphExec_t, node: Id, parameters: In<hipGraphNodeParams>) {
        set_in(executable, node, of_any_kind(&parameters.read()?, Some(&work_of(node)?))?)
    }

    fn hipGraphAddEmptyNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize) {
        Place::new(node, graph, after, count)?.add(work(Action::Run(Operation::Nothing)))
    }

    fn hipGraphAddHostNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, call: In<hipHostNodeParams>) {
        Place::new(node, graph, after, count)?.add(host(call.read()?)?)
    }

    fn hipGraphHostNodeGetParams(node: Id, call: Out<hipHostNodeParams>) {
        let Action::Run(Operation::Host(function)) = work_of(node)?.action else { return Err(Error::InvalidValue) };
        let (function, userData) = function.parts();
        call.set(hipHostNodeParams { r#fn: Some(function), userData })
    }

    fn hipGraphHostNodeSetParams(node: Id, call: In<hipHostNodeParams>) {
        set(node, host(call.read()?)?)
    }

    fn hipGraphExecHostNodeSetParams(executable: hipGraphExec_t, node: Id, call: In<hipHostNodeParams>) {
        set_in(executable, node, host(call.read()?)?)
    }

    fn hipGraphAddChildGraphNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, inner: Id) {
        Place::new(node, graph, after, count)?.add(child(inner)?)
    }

    fn hipGraphChildGraphNodeGetGraph(node: Id, graph: Out<Id>) {
        let Action::Child(inner) = work_of(node)?.action else { return Err(Error::InvalidValue) };
        graph.set(inner.id())
    }

    fn hipGraphExecChildGraphNodeSetParams(executable: hipGraphExec_t, node: Id, inner: Id) {
        set_in(executable, node, child(inner)?)
    }

    fn hipGraphAddEventRecordNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, event: hipEvent_t) {
        Place::new(node, graph, after, count)?.add(on_event(Action::Record, event)?)
    }

    fn hipGraphEventRecordNodeGetEvent(node: Id, event: Out<hipEvent_t>) {
        event.fill(|| event_of(node, NodeKind::Record))
    }

    fn hipGraphEventRecordNodeSetEvent(node: Id, event: hipEvent_t) {
        set(node, on_event(Action::Record, event)?)
    }

    fn hipGraphExecEventRecordNodeSetEvent(executable: hipGraphExec_t, node: Id, event: hipEvent_t) {
        set_in(executable, node, on_event(Action::Record, event)?)
    }

    fn hipGraphAddEventWaitNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, event: hipEvent_t) {
        Place::new(node, graph, after, count)?.add(on_event(Action::Wait, event)?)
    }

    fn hipGraphEventWaitNodeGetEvent(node: Id, event: Out<hipEvent_t>) {
        event.fill(|| event_of(node, NodeKind::Wait))
    }

    fn hipGraphEventWaitNodeSetEvent(node: Id, event: hipEvent_t) {
        set(node, on_event(Action::Wait, event)?)
    }

    fn hipGraphExecEventWaitNodeSetEvent(executable: hipGraphExec_t, node: Id, event: hipEvent_t) {
        set_in(executable, node, on_event(Action::Wait, event)?)
    }

    fn hipGraphAddBatchMemOpNode(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, parameters: In<hipBatchMemOpNodeParams>,
    ) {
        Place::new(node, graph, after, count)?.add(batch(parameters.read()?)?)
    }

    fn hipGraphBatchMemOpNodeGetParams(node: Id, parameters: Out<hipBatchMemOpNodeParams>) {
        let work = work_of(node)?;
        ensure(work.kind() == NodeKind::Batch, Error::InvalidValue)?;
        let kept: Option<&(hipBatchMemOpNodeParams, Vec<hipStreamBatchMemOpParams>)> = stated(&work);
        parameters.set(kept.ok_or_else(|| unsupported("reading back a captured memory operation"))?.0)
    }

    fn hipGraphBatchMemOpNodeSetParams(node: Id, parameters: In<hipBatchMemOpNodeParams>) {
        set(node, batch(parameters.read()?)?)
    }

    fn hipGraphExecBatchMemOpNodeSetParams(
        executable: hipGraphExec_t, node: Id, parameters: In<hipBatchMemOpNodeParams>,
    ) {
        set_in(executable, node, batch(parameters.read()?)?)
    }
}
