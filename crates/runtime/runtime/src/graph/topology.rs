//! A graph that can still be edited: its nodes and the edges between them.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::{Mutex, MutexGuard};
use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::Condition;
use super::user_object::References;
use super::{Action, Block, Executable, Id, NodeKind, UserObject, Work};
use crate::{Address, Device, Error, Result, ensure};

pub struct Graph {
    id: Id,
    contents: Mutex<Contents>,
}

#[derive(Default)]
pub(super) struct Contents {
    /// In the order of their making.
    pub nodes: BTreeMap<Id, Entry>,
    pub references: Vec<References>,
    pub conditions: Vec<Arc<Condition>>,
    /// A graph with memory nodes or conditions has one executable at a time, because their addresses are fixed.
    pub executable: Weak<Executable>,
    /// For a clone, its node for each of the original's.
    clones: FxHashMap<Id, Id>,
    /// Memory nodes cannot be removed, so this stays set.
    pub has_memory_nodes: bool,
    /// The addresses of the graph's own allocations.
    allocated: FxHashSet<Address>,
    /// The nodes that free one of those, if no later node has taken it.
    spare: Vec<(Id, Arc<Block>)>,
}

pub(super) struct Entry {
    pub work: Work,
    pub dependencies: Vec<Id>,
    pub dependents: Vec<Id>,
}

/// A node, with the graph that holds it.
pub struct Node {
    graph: Arc<Graph>,
    id: Id,
}

impl Graph {
    pub fn new() -> Arc<Self> {
        Arc::new_cyclic(|graph| Self { id: Id::new(graph.clone()), contents: Mutex::default() })
    }

    pub fn find(id: Id) -> Result<Arc<Self>> {
        id.graph().and_then(|graph| ensure(graph.id == id, Error::InvalidValue).map(|()| graph))
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock()
    }

    pub fn node_count(&self) -> usize {
        self.lock().nodes.len()
    }

    pub fn nodes(&self) -> Vec<Id> {
        self.lock().nodes.keys().copied().collect()
    }

    pub fn roots(&self) -> Vec<Id> {
        self.lock()
            .nodes
            .iter()
            .filter(|(_, entry)| entry.dependencies.is_empty())
            .map(|(&id, _)| id)
            .collect()
    }

    pub fn edges(&self) -> Vec<(Id, Id)> {
        let contents = self.lock();
        let from_each =
            contents.nodes.iter().map(|(&from, entry)| entry.dependents.iter().map(move |&to| (from, to)));
        from_each.flatten().collect()
    }

    pub fn add(self: &Arc<Self>, work: Work, dependencies: &[Id]) -> Result<Id> {
        let mut contents = self.lock();
        contents.check_distinct_nodes(dependencies)?;
        let id = Id::new(Arc::downgrade(self));
        contents.has_memory_nodes |= work.kind().is_memory();
        match &work.action {
            Action::Allocate(block, _) => _ = contents.allocated.insert(block.address()),
            Action::Free(block) if contents.allocated.remove(&block.address()) => {
                contents.spare.push((id, block.clone()));
            }
            _ => {}
        }
        contents.nodes.insert(id, Entry { work, dependencies: Vec::new(), dependents: Vec::new() });
        dependencies.iter().for_each(|&from| contents.link(from, id));
        Ok(id)
    }

    /// Work that allocates after `dependencies`. It reuses memory that is sure to be free by then.
    pub fn allocation(&self, device: &'static Device, bytes: usize, dependencies: &[Id]) -> Result<Work> {
        let spare = self.lock().take_spare(device, bytes, dependencies)?;
        let block = spare.map_or_else(|| Block::new(device, bytes), Ok)?;
        Ok(Work::new(Action::Allocate(block, bytes), device))
    }

    /// Adds all of the edges, or none.
    pub fn add_edges(&self, edges: &[(Id, Id)]) -> Result<()> {
        let mut contents = self.lock();
        contents.check_edges(edges, false)?;
        edges.iter().for_each(|&(from, to)| contents.link(from, to));
        Ok(())
    }

    /// Removes all of the edges, or none.
    pub fn remove_edges(&self, edges: &[(Id, Id)]) -> Result<()> {
        let mut contents = self.lock();
        contents.check_edges(edges, true)?;
        ensure(edges.is_empty() || !contents.has_memory_nodes, Error::NotSupported)?;
        edges.iter().for_each(|&(from, to)| contents.unlink(from, to));
        Ok(())
    }

    /// A deep copy, with its own references to the user objects.
    pub fn duplicate(&self) -> Result<Arc<Self>> {
        let original = self.lock();
        ensure(!original.has_fixed_addresses(), Error::NotSupported)?;
        let clone = Self::new();
        let mut clones = FxHashMap::default();
        for (&id, entry) in &original.nodes {
            let mut work = entry.work.clone();
            if let Action::Child(child) = &mut work.action {
                *child = child.duplicate()?;
            }
            clones.insert(id, clone.add(work, &[])?);
        }
        let mut contents = clone.lock();
        for (id, entry) in &original.nodes {
            entry.dependencies.iter().for_each(|from| contents.link(clones[from], clones[id]));
        }
        contents.references = original.references.clone();
        contents.clones = clones;
        drop(contents);
        Ok(clone)
    }

    pub fn clone_of(&self, original: &Node) -> Result<Id> {
        let contents = self.lock();
        let clone = contents.clones.get(&original.id).filter(|id| contents.nodes.contains_key(id));
        clone.copied().ok_or(Error::InvalidValue)
    }

    /// Takes over `count` references that the caller holds.
    pub fn adopt(&self, object: &Arc<UserObject>, count: u32) {
        self.lock().references.push(References::adopt(object.clone(), count));
    }

    /// Gives up as many of the graph's references as it has, up to `count`.
    pub fn release(&self, object: &Arc<UserObject>, count: u32) {
        let released = References::take(&mut self.lock().references, object, count);
        // The program's destructor runs with the graph unlocked.
        drop(released);
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        self.id.retire();
        self.contents.get_mut().nodes.keys().for_each(|id| id.retire());
    }
}

impl Contents {
    pub fn has_fixed_addresses(&self) -> bool {
        let is_conditional = |entry: &Entry| entry.work.kind() == NodeKind::Conditional;
        self.has_memory_nodes || !self.conditions.is_empty() || self.nodes.values().any(is_conditional)
    }

    pub fn check_distinct_nodes(&self, ids: &[Id]) -> Result<()> {
        let mut seen = FxHashSet::default();
        ensure(ids.iter().all(|id| self.nodes.contains_key(id) && seen.insert(id)), Error::InvalidValue)
    }

    /// The nodes, from `oldest` on, that must have run once `ends` have.
    pub fn ancestry(&self, ends: &[Id], oldest: Id) -> FxHashSet<Id> {
        let mut reached = FxHashSet::default();
        let mut pending = ends.to_vec();
        while let Some(id) = pending.pop() {
            if id >= oldest && reached.insert(id) {
                pending.extend(self.nodes.get(&id).into_iter().flat_map(|entry| &entry.dependencies));
            }
        }
        reached
    }

    fn take_spare(
        &mut self,
        device: &Device,
        bytes: usize,
        dependencies: &[Id],
    ) -> Result<Option<Arc<Block>>> {
        self.check_distinct_nodes(dependencies)?;
        let Some(index) = self.spare.iter().rposition(|(_, block)| block.suits(device, bytes)) else {
            return Ok(None);
        };
        let freer = self.spare[index].0;
        Ok(self.ancestry(dependencies, freer).contains(&freer).then(|| self.spare.remove(index).1))
    }

    fn check_edges(&self, edges: &[(Id, Id)], should_exist: bool) -> Result<()> {
        let mut seen = FxHashSet::default();
        for &(from, to) in edges {
            let (Some(source), Some(target)) = (self.nodes.get(&from), self.nodes.get(&to)) else {
                return Err(Error::InvalidValue);
            };
            // Searching the shorter list keeps a wide fan-in or fan-out linear.
            let exists = match source.dependents.len() < target.dependencies.len() {
                true => source.dependents.contains(&to),
                false => target.dependencies.contains(&from),
            };
            ensure(from != to && exists == should_exist && seen.insert((from, to)), Error::InvalidValue)?;
        }
        Ok(())
    }

    fn entry(&mut self, id: Id) -> Result<&mut Entry> {
        self.nodes.get_mut(&id).ok_or(Error::InvalidValue)
    }

    fn link(&mut self, from: Id, to: Id) {
        self.nodes.entry(from).and_modify(|entry| entry.dependents.push(to));
        self.nodes.entry(to).and_modify(|entry| entry.dependencies.push(from));
    }

    fn unlink(&mut self, from: Id, to: Id) {
        self.nodes.entry(from).and_modify(|entry| entry.dependents.retain(|&id| id != to));
        self.nodes.entry(to).and_modify(|entry| entry.dependencies.retain(|&id| id != from));
    }
}

impl Node {
    pub fn find(id: Id) -> Result<Self> {
        let graph = id.graph()?;
        ensure(graph.id != id, Error::InvalidValue)?;
        Ok(Self { graph, id })
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn dependencies(&self) -> Result<Vec<Id>> {
        Ok(self.graph.lock().entry(self.id)?.dependencies.clone())
    }

    pub fn dependents(&self) -> Result<Vec<Id>> {
        Ok(self.graph.lock().entry(self.id)?.dependents.clone())
    }

    pub fn work(&self) -> Result<Work> {
        Ok(self.graph.lock().entry(self.id)?.work.clone())
    }

    /// A node keeps its kind.
    pub fn set_work(&self, work: Work) -> Result<()> {
        let mut contents = self.graph.lock();
        let entry = contents.entry(self.id)?;
        ensure(entry.work.kind() == work.kind(), Error::InvalidValue)?;
        let replaced = std::mem::replace(&mut entry.work, work);
        drop(contents);
        drop(replaced);
        Ok(())
    }

    pub fn destroy(self) -> Result<()> {
        let mut contents = self.graph.lock();
        let kind = contents.entry(self.id)?.work.kind();
        ensure(!kind.is_memory(), Error::NotSupported)?;
        let entry = contents.nodes.remove(&self.id).ok_or(Error::InvalidValue)?;
        entry.dependencies.iter().for_each(|&from| contents.unlink(from, self.id));
        entry.dependents.iter().for_each(|&to| contents.unlink(self.id, to));
        self.id.retire();
        drop(contents);
        Ok(())
    }
}
