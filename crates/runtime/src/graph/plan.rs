//! A snapshot of a graph, with its nodes in an order in which they can run.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::topology::Contents;
use super::user_object::References;
use super::{Action, Graph, Id, NodeKind, Work};
use crate::{Address, Error, Operation, Result, ensure, memory};

#[derive(Default)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    positions: FxHashMap<Id, usize>,
    references: Vec<References>,
}

pub(super) struct Step {
    node: Id,
    /// The positions of earlier steps, in rising order.
    pub dependencies: Vec<usize>,
    pub is_enabled: bool,
    pub task: Task,
}

#[allow(clippy::large_enum_variant, reason = "nearly every task is the large one")]
pub(super) enum Task {
    Own {
        work: Work,
        /// The ends of a copy or fill that lay in allocations, and so must still do at a launch.
        allocated_ends: [Option<Address>; 2],
    },
    Child(Plan),
}

/// Why one graph cannot stand in for another.
pub struct Mismatch {
    pub kind: MismatchKind,
    /// A node of the newer graph.
    pub node: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MismatchKind {
    Topology,
    NodeKind,
    KernelDevice,
    Parameters,
}

impl Plan {
    /// Fails if the graph has a cycle.
    pub fn new(contents: &Contents) -> Result<Self> {
        let mut unmet: FxHashMap<Id, usize> =
            contents.nodes.iter().map(|(&id, entry)| (id, entry.dependencies.len())).collect();
        // Taking the oldest first gives graphs that were built alike the same order.
        let mut ready: BinaryHeap<Reverse<Id>> =
            unmet.iter().filter(|(_, count)| **count == 0).map(|(&id, _)| Reverse(id)).collect();
        let mut plan = Self {
            steps: Vec::new(),
            positions: FxHashMap::default(),
            references: contents.references.clone(),
        };
        while let Some(Reverse(node)) = ready.pop() {
            let entry = &contents.nodes[&node];
            let mut dependencies: Vec<usize> =
                entry.dependencies.iter().map(|id| plan.positions[id]).collect();
            dependencies.sort_unstable();
            plan.positions.insert(node, plan.steps.len());
            plan.steps.push(Step {
                node,
                dependencies,
                is_enabled: true,
                task: Task::new(entry.work.clone())?,
            });
            for &dependent in &entry.dependents {
                if *unmet.entry(dependent).and_modify(|count| *count -= 1).or_default() == 0 {
                    ready.push(Reverse(dependent));
                }
            }
        }
        ensure(plan.steps.len() == contents.nodes.len(), Error::InvalidValue)?;
        Ok(plan)
    }

    /// The step for a node of the graph or of one of its children.
    pub fn step(&mut self, node: Id) -> Option<&mut Step> {
        match self.positions.get(&node) {
            Some(&position) => Some(&mut self.steps[position]),
            None => self.steps.iter_mut().find_map(|step| match &mut step.task {
                Task::Child(child) => child.step(node),
                Task::Own { .. } => None,
            }),
        }
    }

    pub fn holds_user_objects(&self) -> bool {
        let in_child = |step: &Step| matches!(&step.task, Task::Child(child) if child.holds_user_objects());
        !self.references.is_empty() || self.steps.iter().any(in_child)
    }

    pub fn writes_pageable_memory(&self) -> bool {
        self.steps.iter().filter(|step| step.is_enabled).any(|step| match &step.task {
            Task::Own { work, allocated_ends } => {
                work.kind() == NodeKind::Copy && allocated_ends[0].is_none()
            }
            Task::Child(child) => child.writes_pageable_memory(),
        })
    }

    pub fn mismatch(&self, newer: &Self) -> Option<Mismatch> {
        if self.steps.len() != newer.steps.len() {
            return Some(Mismatch { kind: MismatchKind::Topology, node: None });
        }
        self.steps.iter().zip(&newer.steps).find_map(|(old, new)| {
            let kind = if old.dependencies != new.dependencies {
                MismatchKind::Topology
            } else {
                old.task.mismatch(&new.task)?
            };
            Some(Mismatch { kind, node: Some(new.node) })
        })
    }

    /// Swaps what the steps do with a matching plan. Each keeps its nodes and which of them are enabled.
    pub fn exchange_work(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.references, &mut other.references);
        for (ours, theirs) in self.steps.iter_mut().zip(&mut other.steps) {
            ours.task.exchange_work(&mut theirs.task);
        }
    }

    /// A graph that does what the plan does now.
    pub fn to_graph(&self, device: &'static crate::Device) -> Result<Arc<Graph>> {
        let graph = Graph::new();
        let mut nodes = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            ensure(!step.task.kind().is_memory(), Error::StreamCaptureUnsupported)?;
            let work = match &step.task {
                _ if !step.is_enabled => Work::new(Action::Run(Operation::Nothing), device),
                Task::Own { work, .. } => work.clone(),
                Task::Child(child) => Work::new(Action::Child(child.to_graph(device)?), device),
            };
            let dependencies: Vec<Id> = step.dependencies.iter().map(|&position| nodes[position]).collect();
            nodes.push(graph.add(work, &dependencies)?);
        }
        graph.lock().references = self.references.clone();
        Ok(graph)
    }
}

impl Task {
    pub fn new(work: Work) -> Result<Self> {
        if let Action::Child(child) = &work.action {
            return Plan::new(&child.lock()).map(Self::Child);
        }
        let allocated_ends = work.ends().map(|end| end.filter(|&address| memory::find(address).is_some()));
        Ok(Self::Own { work, allocated_ends })
    }

    pub fn kind(&self) -> NodeKind {
        match self {
            Self::Own { work, .. } => work.kind(),
            Self::Child(_) => NodeKind::Child,
        }
    }

    pub fn mismatch(&self, newer: &Self) -> Option<MismatchKind> {
        match (self, newer) {
            (Self::Child(old), Self::Child(new)) => old.mismatch(new).map(|mismatch| mismatch.kind),
            (Self::Own { work: old, .. }, Self::Own { work: new, .. }) if old.kind() == new.kind() => {
                if old.kind() == NodeKind::Kernel && old.device.ordinal() != new.device.ordinal() {
                    return Some(MismatchKind::KernelDevice);
                }
                // Memory that has been freed since no longer says where it was.
                let moved = self.is_memory_present() && old.end_devices() != new.end_devices();
                moved.then_some(MismatchKind::Parameters)
            }
            _ => Some(MismatchKind::NodeKind),
        }
    }

    pub fn is_memory_present(&self) -> bool {
        let Self::Own { allocated_ends, .. } = self else { return true };
        allocated_ends.iter().flatten().all(|&address| memory::find(address).is_some())
    }

    pub fn exchange_work(&mut self, other: &mut Self) {
        match (self, other) {
            (Self::Child(ours), Self::Child(theirs)) => ours.exchange_work(theirs),
            (ours, theirs) => std::mem::swap(ours, theirs),
        }
    }
}
