//! An instantiated graph: launching it, and changing its parameters.

use std::sync::Arc;

use parking_lot::Mutex;
use rosehip_device::{Marker, log};
use rustc_hash::FxHashSet;

use super::plan::{Plan, Step, Task};
use super::streams::SideStreams;
use super::{Action, Block, Graph, Mismatch, Node, NodeKind, Work, capture};
use crate::{Error, Operation, Result, Stream, ensure};

pub struct Executable {
    /// As the program gave them.
    pub flags: u64,
    /// Whether a launch may take again the memory that the last one allocated and nobody has freed.
    frees_on_launch: bool,
    state: Mutex<State>,
}

struct State {
    plan: Plan,
    /// The blocks that must be free when a launch starts.
    fresh_blocks: Vec<Arc<Block>>,
    side_streams: SideStreams,
    last_launch: Option<(Arc<Stream>, Arc<dyn Marker>)>,
}

impl Executable {
    pub fn new(graph: &Graph, flags: u64, frees_on_launch: bool) -> Result<Arc<Self>> {
        let mut contents = graph.lock();
        ensure(
            contents.executable.strong_count() == 0 || !contents.has_fixed_addresses(),
            Error::NotSupported,
        )?;
        let plan = Plan::new(&contents)?;
        let fresh_blocks = fresh_blocks(&plan);
        let state = State { plan, fresh_blocks, side_streams: SideStreams::default(), last_launch: None };
        let executable = Arc::new(Self { flags, frees_on_launch, state: Mutex::new(state) });
        contents.executable = Arc::downgrade(&executable);
        Ok(executable)
    }

    /// Launches of one executable run one after another, whichever streams they go to.
    pub fn launch(&self, stream: &Arc<Stream>) -> Result<()> {
        let device = stream.device();
        let as_child = || Ok(Work::new(Action::Child(self.state.lock().plan.to_graph(device)?), device));
        if capture::capture_work(stream, |_, _| as_child())?.is_some() {
            return Ok(());
        }
        // As after any copy to pageable memory on AMD's runtime, programs read it without waiting.
        if self.submit(stream)? { stream.wait() } else { Ok(()) }
    }

    /// Says whether the work writes pageable memory.
    fn submit(&self, stream: &Arc<Stream>) -> Result<bool> {
        let state = &mut *self.state.lock();
        if !self.frees_on_launch && state.fresh_blocks.iter().any(Block::is_in_use) {
            log::error("a graph was launched again before the memory that it had allocated was freed");
            return Err(Error::InvalidValue);
        }
        if let Some((_, finished)) = state.last_launch.as_ref().filter(|(last, _)| !Arc::ptr_eq(last, stream))
        {
            stream.wait_for(finished)?;
        }
        state.plan.reset_conditions(stream)?;
        state.side_streams.submit(&state.plan, stream)?;
        state.last_launch = Some((stream.clone(), stream.mark(false)?));
        Ok(state.plan.writes_pageable_memory())
    }

    /// Takes the parameters of a graph of the same shape. If the shape differs, nothing changes.
    pub fn update(&self, graph: &Graph) -> Result<Option<Mismatch>> {
        let mut newer = Plan::new(&graph.lock())?;
        let mut state = self.state.lock();
        let mismatch = state.plan.mismatch(&newer);
        if mismatch.is_none() {
            state.plan.exchange_work(&mut newer);
            state.fresh_blocks = fresh_blocks(&state.plan);
            state.keep_for_last_launch(newer);
        }
        Ok(mismatch)
    }

    /// Changes what later launches do for `node`. The memory of a copy or fill must stay on its device.
    pub fn set_work(&self, node: &Node, work: Work) -> Result<()> {
        let mut newer = Task::new(work)?;
        ensure(!newer.kind().is_memory(), Error::NotSupported)?;
        let mut state = self.state.lock();
        let task = &mut state.step(node)?.task;
        ensure(task.mismatch(&newer).is_none() && has_same_form(task, &newer), Error::InvalidValue)?;
        task.exchange_work(&mut newer);
        if let Task::Child(replaced) = newer {
            state.keep_for_last_launch(replaced);
        }
        Ok(())
    }

    pub fn is_enabled(&self, node: &Node) -> Result<bool> {
        Ok(self.state.lock().switchable_step(node)?.is_enabled)
    }

    pub fn set_enabled(&self, node: &Node, is_enabled: bool) -> Result<()> {
        self.state.lock().switchable_step(node)?.is_enabled = is_enabled;
        Ok(())
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        let state = self.state.get_mut();
        let plan = std::mem::take(&mut state.plan);
        state.keep_for_last_launch(plan);
    }
}

impl State {
    fn step(&mut self, node: &Node) -> Result<&mut Step> {
        self.plan.step(node.id()).ok_or(Error::InvalidValue)
    }

    fn switchable_step(&mut self, node: &Node) -> Result<&mut Step> {
        let step = self.step(node)?;
        ensure(
            matches!(step.task.kind(), NodeKind::Kernel | NodeKind::Copy | NodeKind::Fill),
            Error::InvalidValue,
        )?;
        Ok(step)
    }

    /// Drops `plan`, and with it its references to user objects, once no launch can be using them.
    fn keep_for_last_launch(&self, plan: Plan) {
        let Some((stream, finished)) = self.last_launch.as_ref().filter(|_| plan.holds_user_objects()) else {
            return;
        };
        if finished.is_reached() == Ok(false) {
            let plan = Mutex::new(Some(plan));
            // This fails only after a fault, when no work is left to use them.
            let _ = stream.submit(Operation::Callback(Arc::new(move |_| drop(plan.lock().take()))));
        }
    }
}

fn fresh_blocks(plan: &Plan) -> Vec<Arc<Block>> {
    let mut seen = FxHashSet::default();
    let first_allocation = |step: &Step| match &step.task {
        Task::Own { work: Work { action: Action::Allocate(block, _), .. }, .. } => {
            seen.insert(block.address()).then(|| block.clone())
        }
        Task::Own { work: Work { action: Action::Free(block), .. }, .. } => {
            seen.insert(block.address());
            None
        }
        _ => None,
    };
    plan.steps.iter().filter_map(first_allocation).collect()
}

/// A single node's update keeps the direction of a copy, and the shape of a fill that has several rows.
fn has_same_form(old: &Task, new: &Task) -> bool {
    let (Task::Own { work: old, .. }, Task::Own { work: new, .. }) = (old, new) else { return true };
    match (&old.action, &new.action) {
        (Action::Run(Operation::Copy(old)), Action::Run(Operation::Copy(new))) => {
            old.direction() == new.direction()
        }
        (Action::Run(Operation::Fill(old)), Action::Run(Operation::Fill(new))) => {
            let (old, new) = (old.command().extent, new.command().extent);
            old.rows == new.rows && (old.rows == 1 || old.row_bytes == new.row_bytes)
        }
        _ => true,
    }
}
