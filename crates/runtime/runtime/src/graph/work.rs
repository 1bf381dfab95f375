//! What a node does.

use std::any::Any;
use std::sync::Arc;

use super::{Block, Conditional, Graph};
use crate::memory::{self, Allocation};
use crate::{Address, Device, Event, Operation};

#[derive(Clone)]
pub struct Work {
    pub action: Action,
    /// The device that was current when the node was made, or that of the stream that was captured.
    pub device: &'static Device,
    /// The parameters in the form that the program knows them, for the C API to hand back.
    pub stated: Option<Arc<dyn Any + Send + Sync>>,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "nearly every action is the large one")]
pub enum Action {
    Run(Operation),
    /// Writes of and waits for words, in order.
    Batch(Vec<Operation>),
    /// The node owns this graph.
    Child(Arc<Graph>),
    Conditional(Conditional),
    Record(Arc<Event>),
    Wait(Arc<Event>),
    /// That many bytes of the block.
    Allocate(Arc<Block>, usize),
    Free(Arc<Block>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Empty,
    Kernel,
    Copy,
    Fill,
    Host,
    Batch,
    Child,
    Conditional,
    Record,
    Wait,
    Allocate,
    Free,
}

impl Work {
    pub fn new(action: Action, device: &'static Device) -> Self {
        Self { action, device, stated: None }
    }

    pub fn kind(&self) -> NodeKind {
        match &self.action {
            Action::Run(Operation::Nothing | Operation::Prefetch(_)) => NodeKind::Empty,
            Action::Run(Operation::Launch(_) | Operation::Native(_)) => NodeKind::Kernel,
            Action::Run(Operation::Copy(_)) => NodeKind::Copy,
            Action::Run(Operation::Fill(_)) => NodeKind::Fill,
            Action::Run(Operation::Host(_) | Operation::Callback(_)) => NodeKind::Host,
            Action::Run(Operation::WriteValue { .. } | Operation::WaitValue { .. }) | Action::Batch(_) => {
                NodeKind::Batch
            }
            Action::Child(_) => NodeKind::Child,
            Action::Conditional(_) => NodeKind::Conditional,
            Action::Record(_) => NodeKind::Record,
            Action::Wait(_) => NodeKind::Wait,
            Action::Allocate(..) => NodeKind::Allocate,
            Action::Free(_) => NodeKind::Free,
        }
    }

    /// Where a copy or fill writes, and where a copy reads.
    pub(super) fn ends(&self) -> [Option<Address>; 2] {
        match &self.action {
            Action::Run(Operation::Copy(transfer)) => [Some(transfer.to().base), Some(transfer.from().base)],
            Action::Run(Operation::Fill(fill)) => [Some(fill.command().to.address), None],
            _ => [None, None],
        }
    }

    /// The ordinal of the device whose memory each end is in, if any.
    pub(super) fn end_devices(&self) -> [Option<usize>; 2] {
        let device =
            |allocation: Arc<Allocation>| (!allocation.is_host_memory()).then_some(allocation.device);
        self.ends().map(|end| end.and_then(memory::find).and_then(device))
    }
}

impl NodeKind {
    pub(super) fn is_memory(self) -> bool {
        matches!(self, Self::Allocate | Self::Free)
    }
}
