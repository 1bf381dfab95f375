//! A snapshot of a graph, with its nodes in an order in which they can run.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::condition::Condition;
use super::topology::Contents;
use super::user_object::References;
use super::{Action, Conditional, Graph, Id, NodeKind, Work};
use crate::{Address, Error, Operation, Result, Stream, ensure, memory};

#[derive(Default)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    positions: FxHashMap<Id, usize>,
    references: Vec<References>,
    /// Also those of the graphs within it.
    conditions: Vec<Arc<Condition>>,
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
    Conditional(Conditional<Plan>),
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
            conditions: contents.conditions.clone(),
        };
        while let Some(Reverse(node)) = ready.pop() {
            let entry = &contents.nodes[&node];
            let mut dependencies: Vec<usize> =
                entry.dependencies.iter().map(|id| plan.positions[id]).collect();
            dependencies.sort_unstable();
            plan.positions.insert(node, plan.steps.len());
            let task = Task::new(entry.work.clone())?;
            plan.conditions.extend(task.plans().iter().flat_map(|inner| inner.conditions.clone()));
            plan.steps.push(Step { node, dependencies, is_enabled: true, task });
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
            None => self
                .steps
                .iter_mut()
                .find_map(|step| step.task.plans_mut().iter_mut().find_map(|inner| inner.step(node))),
        }
    }

    pub fn holds_user_objects(&self) -> bool {
        !self.references.is_empty()
            || self.steps.iter().flat_map(|step| step.task.plans()).any(Self::holds_user_objects)
    }

    pub fn reset_conditions(&self, stream: &Arc<Stream>) -> Result<()> {
        self.conditions.iter().try_for_each(|condition| condition.reset(stream))
    }

    pub fn writes_pageable_memory(&self) -> bool {
        self.steps.iter().filter(|step| step.is_enabled).any(|step| match &step.task {
            Task::Own { work, allocated_ends } => {
                work.kind() == NodeKind::Copy && allocated_ends[0].is_none()
            }
            task => task.plans().iter().any(Self::writes_pageable_memory),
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
        std::mem::swap(&mut self.conditions, &mut other.conditions);
        for (ours, theirs) in self.steps.iter_mut().zip(&mut other.steps) {
            ours.task.exchange_work(&mut theirs.task);
        }
    }

    /// A graph that does what the plan does now.
    pub fn to_graph(&self, device: &'static crate::Device) -> Result<Arc<Graph>> {
        ensure(self.conditions.is_empty(), Error::StreamCaptureUnsupported)?;
        let graph = Graph::new();
        let mut nodes = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            ensure(!step.task.kind().is_memory(), Error::StreamCaptureUnsupported)?;
            let work = match &step.task {
                _ if !step.is_enabled => Work::new(Action::Run(Operation::Nothing), device),
                Task::Own { work, .. } => work.clone(),
                Task::Child(child) => Work::new(Action::Child(child.to_graph(device)?), device),
                Task::Conditional(_) => return Err(Error::StreamCaptureUnsupported),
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
        if let Action::Conditional(Conditional { condition, control, bodies }) = work.action {
            let plan = |body: &Arc<Graph>| {
                let contents = body.lock();
                ensure(!contents.has_memory_nodes, Error::InvalidValue).and_then(|()| Plan::new(&contents))
            };
            let bodies = bodies.iter().map(plan).collect::<Result<_>>()?;
            return Ok(Self::Conditional(Conditional { condition, control, bodies }));
        }
        let allocated_ends = work.ends().map(|end| end.filter(|&address| memory::find(address).is_some()));
        Ok(Self::Own { work, allocated_ends })
    }

    pub fn kind(&self) -> NodeKind {
        match self {
            Self::Own { work, .. } => work.kind(),
            Self::Child(_) => NodeKind::Child,
            Self::Conditional(_) => NodeKind::Conditional,
        }
    }

    fn plans(&self) -> &[Plan] {
        match self {
            Self::Own { .. } => &[],
            Self::Child(child) => std::slice::from_ref(child),
            Self::Conditional(conditional) => &conditional.bodies,
        }
    }

    fn plans_mut(&mut self) -> &mut [Plan] {
        match self {
            Self::Own { .. } => &mut [],
            Self::Child(child) => std::slice::from_mut(child),
            Self::Conditional(conditional) => &mut conditional.bodies,
        }
    }

    pub fn mismatch(&self, newer: &Self) -> Option<MismatchKind> {
        match (self, newer) {
            (Self::Child(old), Self::Child(new)) => old.mismatch(new).map(|mismatch| mismatch.kind),
            (Self::Conditional(old), Self::Conditional(new)) => {
                if (old.control, old.bodies.len()) != (new.control, new.bodies.len()) {
                    return Some(MismatchKind::Parameters);
                }
                old.bodies.iter().zip(&new.bodies).find_map(|(old, new)| Some(old.mismatch(new)?.kind))
            }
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
            (Self::Conditional(ours), Self::Conditional(theirs)) => {
                std::mem::swap(&mut ours.condition, &mut theirs.condition);
                ours.bodies
                    .iter_mut()
                    .zip(&mut theirs.bodies)
                    .for_each(|(ours, theirs)| ours.exchange_work(theirs));
            }
            (ours, theirs) => std::mem::swap(ours, theirs),
        }
    }
}
