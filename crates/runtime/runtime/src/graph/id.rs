//! Names for graphs and nodes, and the way from a name to its graph.

use std::sync::{Arc, LazyLock, Weak};

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::Graph;
use crate::{Error, Result, unique_id};

/// Names a graph or a node, and serves as its handle. Ids rise, and none is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Id(pub usize);

static GRAPHS: LazyLock<RwLock<FxHashMap<Id, Weak<Graph>>>> = LazyLock::new(RwLock::default);

/// Keeps ids far from the small numbers and the addresses that an uninitialised handle may hold.
const FIRST: usize = 0x6e0d << 48;

impl Id {
    /// The id of `graph` itself, or of a node in it.
    pub(super) fn new(graph: Weak<Graph>) -> Self {
        let id = Self(FIRST + unique_id() as usize);
        GRAPHS.write().insert(id, graph);
        id
    }

    pub(super) fn retire(self) {
        GRAPHS.write().remove(&self);
    }

    /// The graph of this name, or the one that holds the node of this name.
    pub(super) fn graph(self) -> Result<Arc<Graph>> {
        GRAPHS.read().get(&self).and_then(Weak::upgrade).ok_or(Error::InvalidValue)
    }

    pub(super) fn number(self) -> usize {
        self.0 - FIRST
    }
}
