//! Graphs: making, cloning and inspecting them, and their edges.

mod capture;
mod copy;
mod executable;
mod kernel;
mod memory;
pub mod node;
mod user_object;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use parking_lot::Mutex;
use rosehip_runtime::graph::{self, Graph, Id, Node, NodeKind};

use crate::prelude::*;

/// The graphs that the program owns. A child graph belongs to its node, and a captured one to its capture.
static OWNED: Mutex<BTreeMap<Id, Arc<Graph>>> = Mutex::new(BTreeMap::new());

const NO_ID: Id = Id(0);

fn hand_over(graph: Arc<Graph>) -> Id {
    let id = graph.id();
    OWNED.lock().insert(id, graph);
    id
}

/// A graph that has been destroyed may leave memory that nothing names.
fn tidy_memory() {
    // This fails only after a fault, which the program will hear of, or in a callback.
    let _ = graph::release_unused_memory();
}

/// With no array, gives the count. With one, fills it, padding with nulls, and says how many are real.
fn list(ids: Vec<Id>, array: &Out<Id>, count: &InOut<usize>) -> Result<()> {
    let room = count.read()?;
    if array.is_null() {
        return count.set(ids.len());
    }
    count.set(room.min(ids.len()))?;
    array.set_all(ids.into_iter().chain(std::iter::repeat(NO_ID)).take(room))
}

fn edges(from: In<Id>, to: In<Id>, count: usize) -> Result<Vec<(Id, Id)>> {
    // Stopping at the first stray value keeps a wrong count from running far.
    let node = |ids: In<Id>, index: usize| Ok::<Id, Error>(Node::find(ids.at(index)?)?.id());
    (0..count).map(|index| Ok((node(from, index)?, node(to, index)?))).collect()
}

fn is_detailed(flags: u32, kind: NodeKind) -> bool {
    let own_flag = match kind {
        NodeKind::Kernel => hipGraphDebugDotFlagsKernelNodeParams,
        NodeKind::Copy => hipGraphDebugDotFlagsMemcpyNodeParams,
        NodeKind::Fill => hipGraphDebugDotFlagsMemsetNodeParams,
        NodeKind::Host => hipGraphDebugDotFlagsHostNodeParams,
        _ => 0,
    };
    flags & (own_flag | hipGraphDebugDotFlagsVerbose) != 0
}

/// `T*`, to be read and written.
#[repr(transparent)]
struct InOut<T>(In<T>);

impl<T: Copy> InOut<T> {
    fn read(&self) -> Result<T> {
        self.0.read()
    }

    fn set(&self, value: T) -> Result<()> {
        ensure(!self.0.is_null(), Error::InvalidValue)?;
        // SAFETY: as for `Out`, the caller promises that the pointer is valid.
        unsafe { (self.0.address() as *mut T).write_unaligned(value) };
        Ok(())
    }
}

entry_points! {
    fn hipGraphCreate(graph: Out<Id>, flags: u32) {
        ensure(flags == 0, Error::InvalidValue)?;
        graph.fill(|| Ok(hand_over(Graph::new())))
    }

    fn hipGraphDestroy(graph: Id) {
        let owned = OWNED.lock().remove(&graph);
        drop(owned.ok_or(Error::InvalidValue)?);
        tidy_memory();
        Ok(())
    }

    fn hipGraphClone(clone: Out<Id>, original: Id) {
        clone.fill(|| Ok(hand_over(Graph::find(original)?.duplicate()?)))
    }

    fn hipGraphNodeFindInClone(node: Out<Id>, original: Id, clone: Id) {
        node.fill(|| Graph::find(clone)?.clone_of(&Node::find(original)?))
    }

    fn hipGraphGetNodes(graph: Id, nodes: Out<Id>, count: InOut<usize>) {
        list(Graph::find(graph)?.nodes(), &nodes, &count)
    }

    fn hipGraphGetRootNodes(graph: Id, nodes: Out<Id>, count: InOut<usize>) {
        list(Graph::find(graph)?.roots(), &nodes, &count)
    }

    fn hipGraphGetEdges(graph: Id, from: Out<Id>, to: Out<Id>, count: InOut<usize>) {
        ensure(from.is_null() == to.is_null(), Error::InvalidValue)?;
        let (sources, targets) = Graph::find(graph)?.edges().into_iter().unzip();
        let room = count.read()?;
        list(sources, &from, &count)?;
        count.set(room)?;
        list(targets, &to, &count)
    }

    fn hipGraphNodeGetDependencies(node: Id, nodes: Out<Id>, count: InOut<usize>) {
        list(Node::find(node)?.dependencies()?, &nodes, &count)
    }

    fn hipGraphNodeGetDependentNodes(node: Id, nodes: Out<Id>, count: InOut<usize>) {
        list(Node::find(node)?.dependents()?, &nodes, &count)
    }

    fn hipGraphAddDependencies(graph: Id, from: In<Id>, to: In<Id>, count: usize) {
        Graph::find(graph)?.add_edges(&edges(from, to, count)?)
    }

    fn hipGraphRemoveDependencies(graph: Id, from: In<Id>, to: In<Id>, count: usize) {
        Graph::find(graph)?.remove_edges(&edges(from, to, count)?)
    }

    fn hipGraphDestroyNode(node: Id) {
        Node::find(node)?.destroy()
    }

    fn hipGraphDebugDotPrint(graph: Id, path: Text, flags: u32) {
        let text = graph::dot(&*Graph::find(graph)?, &|kind| is_detailed(flags, kind));
        let path = OsStr::from_bytes(path.read()?.to_bytes());
        std::fs::write(path, text).map_err(|error| {
            rosehip_device::log::error(format_args!("cannot write the graph to {path:?}: {error}"));
            Error::OperatingSystem
        })
    }
}
