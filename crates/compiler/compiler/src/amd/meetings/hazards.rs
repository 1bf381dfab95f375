//! Decides whether lock step gives a kernel the meaning that the execution model does. In doubt it does not.

use std::collections::HashSet;

use rosehip_llvm::{Block, Opcode, Value};

use super::divergence::{Divergence, live_successors};
use super::sites::{Polls, Site};
use crate::portable::{Operation, ProgramOrder};

pub fn suits_lock_step<'c>(order: &ProgramOrder<'c>, polls: &Polls<'c>) -> bool {
    let divergence = Divergence::new(order);
    let meets_apart = |kind| {
        let search = Search::new(order, kind);
        divergence.branches.iter().any(|(&branch, &join)| search.meets_apart(branch, join))
    };
    !polls.loops(order).into_iter().any(|index| divergence.parted.contains(&order.loops[index].header))
        && ![Site::Barrier, Site::WarpCall].into_iter().any(meets_apart)
}

/// The first thing of concern that a lane may come to after a branch.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Next<'c> {
    Site(Value<'c>),
    /// Another round of a loop that has a site.
    Round(Block<'c>),
    /// Where the lanes are together again, with something of concern beyond.
    Join,
    /// A write on the way to returning, which those that wait at a barrier must see.
    LastWrite,
}

struct Search<'a, 'c> {
    order: &'a ProgramOrder<'c>,
    kind: Site,
    loops_with_sites: HashSet<usize>,
    /// The blocks from which a site can be reached.
    before_sites: HashSet<Block<'c>>,
}

impl<'a, 'c> Search<'a, 'c> {
    fn new(order: &'a ProgramOrder<'c>, kind: Site) -> Self {
        let mut pending = order.blocks.clone();
        pending.retain(|block| block.instructions().into_iter().any(|step| Site::of(step) == Some(kind)));
        let loops_with_sites = pending.iter().flat_map(|&block| order.nest(block)).copied().collect();
        let mut before_sites = HashSet::new();
        while let Some(block) = pending.pop() {
            if before_sites.insert(block) {
                pending.extend(block.predecessors());
            }
        }
        Self { order, kind, loops_with_sites, before_sites }
    }

    /// Whether lanes that take one way could wait at a site for lanes that take another.
    fn meets_apart(&self, branch: Block<'c>, join: Option<Block<'c>>) -> bool {
        if !self.before_sites.contains(&branch) {
            return false;
        }
        let ways: HashSet<_> = live_successors(branch).into_iter().collect();
        let ways: Vec<_> = ways.into_iter().map(|way| self.first_from(branch, way, join)).collect();
        let conflict = |own: Next<'c>, other: Next<'c>| match (own, other) {
            (Next::Site(site), Next::LastWrite) => orders_memory(site),
            (Next::Round(_), Next::LastWrite) => self.kind == Site::Barrier || self.has_warp_barriers(),
            (Next::Site(_) | Next::Round(_), _) => own != other,
            _ => false,
        };
        ways.iter().enumerate().any(|(index, own)| {
            let others = ways.iter().enumerate().filter(|other| other.0 != index).flat_map(|other| other.1);
            others.into_iter().any(|&other| own.iter().any(|&own| conflict(own, other)))
        })
    }

    fn has_warp_barriers(&self) -> bool {
        let mut steps = self.before_sites.iter().flat_map(|block| block.instructions());
        steps.any(|step| Site::of(step) == Some(Site::WarpCall) && orders_memory(step))
    }

    fn first_from(&self, from: Block<'c>, start: Block<'c>, join: Option<Block<'c>>) -> HashSet<Next<'c>> {
        let (mut found, mut seen, mut pending) = (HashSet::new(), HashSet::new(), vec![(from, start)]);
        while let Some((from, block)) = pending.pop() {
            let own_loop =
                self.order.nest(block).last().filter(|&&own| self.order.loops[own].header == block);
            let may_meet = self.before_sites.contains(&block);
            if own_loop
                .is_some_and(|own| self.loops_with_sites.contains(own) && self.order.nest(from).contains(own))
            {
                found.insert(Next::Round(block));
            } else if Some(block) == join && may_meet {
                found.insert(Next::Join);
            } else if seen.insert(block) {
                let concern = |step: Value<'c>| match Site::of(step) {
                    Some(kind) if kind == self.kind => Some(Some(Next::Site(step))),
                    // A lane whose warp waited for it while it stood at a barrier would never go on.
                    Some(Site::Barrier) => Some(None),
                    _ => (!may_meet && may_write(step)).then_some(Some(Next::LastWrite)),
                };
                match block.instructions().into_iter().find_map(concern) {
                    Some(next) => found.extend(next),
                    None => pending.extend(live_successors(block).into_iter().map(|next| (block, next))),
                }
            }
        }
        found
    }
}

fn orders_memory(site: Value<'_>) -> bool {
    !matches!(Operation::of_call(site), Some(Operation::Ballot | Operation::Shuffle(_)))
}

fn may_write(step: Value<'_>) -> bool {
    let writes = |callee: Value<'_>| !callee.is_declaration() || callee.name().starts_with("llvm.mem");
    match step.opcode() {
        Some(Opcode::Call) => step.called_function().is_none_or(writes),
        opcode => matches!(opcode, Some(Opcode::Store | Opcode::AtomicRMW | Opcode::AtomicCmpXchg)),
    }
}
