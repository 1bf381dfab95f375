//! The scopes of atomics and fences.

use rosehip_llvm::{Context, SyncScope, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    SingleThread,
    Warp,
    Block,
    Device,
    System,
}

impl Scope {
    pub const ALL: [Self; 5] = [Self::SingleThread, Self::Warp, Self::Block, Self::Device, Self::System];

    pub fn name(self) -> &'static str {
        match self {
            Self::SingleThread => "singlethread",
            Self::Warp => "warp",
            Self::Block => "block",
            Self::Device => "device",
            Self::System => "",
        }
    }

    pub fn id(self, context: &Context) -> SyncScope {
        context.sync_scope(self.name())
    }

    /// The scope of an atomic access or fence.
    pub fn of(instruction: Value<'_>) -> Option<Self> {
        let id = instruction.sync_scope()?;
        Self::ALL.into_iter().find(|scope| scope.id(instruction.context()) == id)
    }
}
