//! What a thread may yet do from the start of each block, as far as other threads could tell.

use super::cfg::Cfg;
use crate::ir::{Function, Meeting, Op, Space, Stop};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Outlook {
    /// Anything but return.
    pub is_busy: bool,
    /// A barrier, or a warp function with a mask.
    meets: bool,
    /// Something that could end another thread's wait, with no barrier before it.
    acts: bool,
}

impl Outlook {
    /// Whether it could matter to the lanes at `meeting` that this thread runs before they go on.
    pub fn concerns(self, meeting: Meeting) -> bool {
        match meeting {
            Meeting::ActiveMask | Meeting::Step => false,
            Meeting::Exchange(_) => self.meets,
            Meeting::WarpBarrier | Meeting::Barrier => self.is_busy,
            Meeting::Sleep | Meeting::Poll { .. } => self.acts,
        }
    }

    fn before(self, op: Op) -> Self {
        match op {
            Op::Stop(Stop::Barrier) => Self { is_busy: true, meets: true, acts: false },
            Op::Meet(Meeting::Exchange(_) | Meeting::WarpBarrier) => {
                Self { is_busy: true, meets: true, acts: true }
            }
            Op::Load(access) => Self { is_busy: self.is_busy || access.volatile, ..self },
            Op::Store(access) if access.space == Space::Private => self,
            Op::Store(_) | Op::Atomic { .. } | Op::CompareExchange(_) | Op::Call { .. } => {
                Self { is_busy: true, acts: true, ..self }
            }
            _ => self,
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            is_busy: self.is_busy | other.is_busy,
            meets: self.meets | other.meets,
            acts: self.acts | other.acts,
        }
    }
}

/// By block.
pub fn of_blocks(function: &Function, cfg: &Cfg) -> Vec<Outlook> {
    let mut outlooks = vec![Outlook::default(); function.block_count()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in cfg.order.iter().rev() {
            let after = function[block]
                .successors()
                .map(|next| outlooks[next.index()])
                .fold(Outlook::default(), Outlook::or);
            let own =
                function[block].body.iter().rfold(after, |later, &value| later.before(function[value].op));
            changed |= std::mem::replace(&mut outlooks[block.index()], own) != own;
        }
    }
    outlooks
}
