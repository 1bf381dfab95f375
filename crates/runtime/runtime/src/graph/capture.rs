//! Stream capture: the work given to some streams becomes a graph instead of running.
//!
//! Streams and events call in here before they act. While nothing is being captured, that costs one load.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::ThreadId;

use parking_lot::{Mutex, MutexGuard};

use super::{Action, Block, Graph, Id, Work};
use crate::memory::Pool;
use crate::{Address, Device, Error, Event, Operation, Result, Stream, StreamKind, ensure, unique_id};

/// Which threads a capture bars from calls that it cannot record, such as `hipMalloc`. The modes are
/// numbered as HIP numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureMode {
    Global,
    ThreadLocal,
    Relaxed,
}

#[derive(Default)]
pub struct StreamCapture {
    /// The id of the capture that the stream last joined. That capture may have ended.
    joined: AtomicU64,
    lent: Mutex<Vec<Id>>,
}

/// The capture in which the event was last recorded, and the nodes that it then stood for.
#[derive(Default)]
pub struct EventCapture(Mutex<(u64, Vec<Id>)>);

pub struct CaptureInfo {
    pub id: u64,
    pub is_invalidated: bool,
    pub graph: Id,
    /// What the stream's next node will depend on.
    pub dependencies: Vec<Id>,
}

struct Capture {
    id: u64,
    graph: Arc<Graph>,
    mode: CaptureMode,
    thread: ThreadId,
    origin: u64,
    is_invalidated: bool,
    /// By stream id.
    members: BTreeMap<u64, Member>,
}

struct Member {
    /// The ordinal of the device whose null stream this one is ordered with.
    blocks: Option<usize>,
    frontier: Vec<Id>,
}

struct Captures(BTreeMap<u64, Capture>);

static CAPTURES: Mutex<Captures> = Mutex::new(Captures(BTreeMap::new()));
static ANY_CAPTURE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static THREAD_MODE: Cell<CaptureMode> = const { Cell::new(CaptureMode::Global) };
}

fn active() -> Option<MutexGuard<'static, Captures>> {
    ANY_CAPTURE.load(Ordering::Acquire).then(|| CAPTURES.lock())
}

impl StreamCapture {
    /// Keeps `nodes` for the program to read, until a different list takes their place.
    pub fn lend(&self, nodes: Vec<Id>) -> *const Id {
        let mut lent = self.lent.lock();
        if *lent != nodes {
            *lent = nodes;
        }
        lent.as_ptr()
    }
}

impl Capture {
    fn join(&mut self, stream: &Stream) -> &mut Vec<Id> {
        stream.capture.joined.store(self.id, Ordering::Relaxed);
        let blocks = (stream.kind() == StreamKind::Blocking).then(|| stream.device().ordinal());
        &mut self.members.entry(stream.id()).or_insert(Member { blocks, frontier: Vec::new() }).frontier
    }

    fn blocks(&self, device: &Device) -> bool {
        self.members.values().any(|member| member.blocks == Some(device.ordinal()))
    }

    fn fail<T>(&mut self, error: Error) -> Result<T> {
        self.is_invalidated = true;
        Err(error)
    }

    fn check_valid(&self) -> Result<()> {
        ensure(!self.is_invalidated, Error::StreamCaptureInvalidated)
    }

    fn append(&mut self, stream: &Stream, make: impl FnOnce(&Graph, &[Id]) -> Result<Work>) -> Result<Work> {
        self.check_valid()?;
        let graph = self.graph.clone();
        let frontier = self.join(stream);
        let work = make(&graph, frontier)?;
        *frontier = vec![graph.add(work.clone(), frontier)?];
        Ok(work)
    }

    /// Whether the first stream has waited for all the work of the others.
    fn is_joined(&self) -> bool {
        let ends = || self.members.values().flat_map(|member| &member.frontier);
        let Some(&oldest) = ends().min() else { return true };
        let awaited = self.graph.lock().ancestry(&self.members[&self.origin].frontier, oldest);
        ends().all(|end| awaited.contains(end))
    }
}

impl Captures {
    fn of(&mut self, stream: &Stream) -> Option<&mut Capture> {
        self.0.get_mut(&stream.capture.joined.load(Ordering::Relaxed))
    }

    /// The capture that takes the stream's work, if there is one.
    fn taking(&mut self, stream: &Stream) -> Result<Option<&mut Capture>> {
        if stream.kind() == StreamKind::Null {
            self.forbid(Error::StreamCaptureImplicit, |capture| capture.blocks(stream.device()))?;
        }
        Ok(self.of(stream))
    }

    /// Fails, and invalidates them, if there are captures that object.
    fn forbid(&mut self, error: Error, objects: impl Fn(&Capture) -> bool) -> Result<()> {
        let mut result = Ok(());
        for capture in self.0.values_mut().filter(|capture| objects(capture)) {
            result = capture.fail(error);
        }
        result
    }

    fn check_unsafe_call(&mut self) -> Result<()> {
        let (thread, own_mode) = (std::thread::current().id(), THREAD_MODE.get());
        self.forbid(Error::StreamCaptureUnsupported, |capture| match (own_mode, capture.mode) {
            (CaptureMode::Relaxed, _) | (_, CaptureMode::Relaxed) => false,
            (CaptureMode::Global, CaptureMode::Global) => true,
            _ => capture.thread == thread,
        })
    }

    fn remove(&mut self, id: u64) -> Option<Capture> {
        let capture = self.0.remove(&id);
        ANY_CAPTURE.store(!self.0.is_empty(), Ordering::Release);
        capture
    }
}

/// The stream's first nodes will follow `dependencies`, which are nodes of `graph`.
pub fn begin_capture(
    stream: &Stream,
    mode: CaptureMode,
    graph: Arc<Graph>,
    dependencies: Vec<Id>,
) -> Result<()> {
    ensure(stream.kind() != StreamKind::Null, Error::StreamCaptureUnsupported)?;
    graph.lock().check_distinct_nodes(&dependencies)?;
    let mut captures = CAPTURES.lock();
    ensure(captures.of(stream).is_none(), Error::IllegalState)?;
    let (id, thread) = (unique_id(), std::thread::current().id());
    let mut capture = Capture {
        id,
        graph,
        mode,
        thread,
        origin: stream.id(),
        is_invalidated: false,
        members: BTreeMap::new(),
    };
    *capture.join(stream) = dependencies;
    captures.0.insert(id, capture);
    ANY_CAPTURE.store(true, Ordering::Release);
    Ok(())
}

pub fn end_capture(stream: &Stream) -> Result<Arc<Graph>> {
    let mut captures = CAPTURES.lock();
    let capture = captures.of(stream).ok_or(Error::IllegalState)?;
    ensure(capture.origin == stream.id(), Error::StreamCaptureUnmatched)?;
    let may_end = capture.mode == CaptureMode::Relaxed || capture.thread == std::thread::current().id();
    ensure(may_end, Error::StreamCaptureWrongThread)?;
    let id = capture.id;
    let capture = captures.remove(id).ok_or(Error::IllegalState)?;
    drop(captures);
    capture.check_valid()?;
    ensure(capture.is_joined(), Error::StreamCaptureUnjoined)?;
    Ok(capture.graph)
}

pub fn capture_info(stream: &Stream) -> Result<Option<CaptureInfo>> {
    let Some(mut captures) = active() else { return Ok(None) };
    if stream.kind() == StreamKind::Null {
        ensure(
            !captures.0.values().any(|capture| capture.blocks(stream.device())),
            Error::StreamCaptureImplicit,
        )?;
    }
    Ok(captures.of(stream).map(|capture| CaptureInfo {
        id: capture.id,
        is_invalidated: capture.is_invalidated,
        graph: capture.graph.id(),
        dependencies: capture.join(stream).clone(),
    }))
}

/// Adds `nodes` to what the stream's next node will depend on, or has them `replace` it.
pub fn update_capture_dependencies(stream: &Stream, nodes: &[Id], replace: bool) -> Result<()> {
    let mut captures = CAPTURES.lock();
    let capture = captures.of(stream).ok_or(Error::IllegalState)?;
    nodes.chunks(1).try_for_each(|node| capture.graph.lock().check_distinct_nodes(node))?;
    let frontier = capture.join(stream);
    if replace {
        frontier.clear();
    }
    extend_frontier(frontier, nodes);
    Ok(())
}

pub fn exchange_capture_mode(mode: CaptureMode) -> CaptureMode {
    THREAD_MODE.replace(mode)
}

fn extend_frontier(frontier: &mut Vec<Id>, nodes: &[Id]) {
    for node in nodes {
        if !frontier.contains(node) {
            frontier.push(*node);
        }
    }
}

/// If the stream is being captured, appends the work that `make` gives for a node after some others.
pub(super) fn capture_work(
    stream: &Stream,
    make: impl FnOnce(&Graph, &[Id]) -> Result<Work>,
) -> Result<Option<Work>> {
    let Some(mut captures) = active() else { return Ok(None) };
    captures.taking(stream)?.map(|capture| capture.append(stream, make)).transpose()
}

/// Whether a capture took the operation.
pub(crate) fn capture_operation(stream: &Stream, operation: &Operation) -> Result<bool> {
    if matches!(operation, Operation::Nothing) {
        return Ok(false);
    }
    Ok(capture_work(stream, |_, _| Ok(Work::new(Action::Run(operation.clone()), stream.device())))?.is_some())
}

pub(crate) fn capture_allocation(stream: &Stream, pool: &Pool, bytes: usize) -> Result<Option<Address>> {
    let work = capture_work(stream, |graph, after| graph.allocation(pool.device(), bytes, after))?;
    Ok(work.and_then(|work| match work.action {
        Action::Allocate(block, _) => Some(block.address()),
        _ => None,
    }))
}

pub(crate) fn capture_free(stream: &Stream, address: Address) -> Result<bool> {
    let free = |_: &Graph, _: &[Id]| Ok(Work::new(Action::Free(Block::find(address)?), stream.device()));
    Ok(capture_work(stream, free)?.is_some())
}

pub(crate) fn capture_record(stream: &Stream, event: &Arc<Event>, external: bool) -> Result<bool> {
    let Some(mut captures) = active() else { return Ok(false) };
    let Some(capture) = captures.taking(stream)? else {
        *event.capture.0.lock() = Default::default();
        return Ok(false);
    };
    if external {
        capture.append(stream, |_, _| Ok(Work::new(Action::Record(event.clone()), stream.device())))?;
    } else {
        capture.check_valid()?;
        *event.capture.0.lock() = (capture.id, capture.join(stream).clone());
    }
    Ok(true)
}

/// Waiting for a captured event is how a stream joins a capture.
pub(crate) fn capture_wait(stream: &Stream, event: &Arc<Event>, external: bool) -> Result<bool> {
    let Some(mut captures) = active() else { return Ok(false) };
    let (recorded_in, nodes) = event.capture.0.lock().clone();
    let is_event_captured = captures.0.contains_key(&recorded_in);
    match captures.taking(stream)? {
        Some(capture) if external => {
            capture.append(stream, |_, _| Ok(Work::new(Action::Wait(event.clone()), stream.device())))?;
            return Ok(true);
        }
        Some(capture) if capture.id == recorded_in => {}
        Some(capture) if is_event_captured => return capture.fail(Error::StreamCaptureMerge),
        Some(capture) if event.is_recorded() => return capture.fail(Error::StreamCaptureIsolation),
        Some(_) => return Ok(true),
        None => {}
    }
    let Some(capture) = captures.0.get_mut(&recorded_in) else { return Ok(false) };
    if stream.kind() == StreamKind::Null {
        return capture.fail(Error::StreamCaptureImplicit);
    }
    capture.check_valid()?;
    extend_frontier(capture.join(stream), &nodes);
    Ok(true)
}

/// Before the host waits for or queries a stream, or makes a synchronous copy or fill on it.
pub(crate) fn check_stream_wait(stream: &Stream) -> Result<()> {
    let Some(mut captures) = active() else { return Ok(()) };
    match captures.taking(stream)? {
        Some(capture) => capture.fail(Error::StreamCaptureUnsupported),
        None => captures.check_unsafe_call(),
    }
}

/// Before the host waits for, queries or times an event.
pub(crate) fn check_event_wait(event: &Event) -> Result<()> {
    let Some(mut captures) = active() else { return Ok(()) };
    let recorded_in = event.capture.0.lock().0;
    captures.forbid(Error::CapturedEvent, |capture| capture.id == recorded_in)
}

/// Before `hipDeviceSynchronize`.
pub(crate) fn check_device_wait(device: &Device) -> Result<()> {
    let Some(mut captures) = active() else { return Ok(()) };
    let thread = std::thread::current().id();
    captures.forbid(Error::StreamCaptureUnsupported, |capture| {
        capture.thread == thread && capture.blocks(device)
    })?;
    captures.check_unsafe_call()
}

/// Before a call that a capture's mode may forbid, such as `hipMalloc` or `hipFree`.
pub(crate) fn check_unsafe_call() -> Result<()> {
    active().map_or(Ok(()), |mut captures| captures.check_unsafe_call())
}

/// A capture ends with the stream that began it.
pub(crate) fn stream_destroyed(stream: &Stream) {
    let abandoned = active().and_then(|mut captures| {
        let id = captures.of(stream).filter(|capture| capture.origin == stream.id())?.id;
        captures.remove(id)
    });
    // The graph may hold user objects, whose destructors must not run under the lock.
    drop(abandoned);
}
