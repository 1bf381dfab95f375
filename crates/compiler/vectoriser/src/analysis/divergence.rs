//! Where threads that part at a branch run apart, and where they meet again.

use std::collections::{BTreeMap, BTreeSet};

use super::loops::Nest;
use crate::ir::{Block, Function};

#[derive(Default)]
pub struct Divergence {
    /// Each divergent branch, with the first block that all its threads reach.
    pub branches: BTreeMap<Block, Option<Block>>,
    /// Blocks that threads enter together by different edges, or from different iterations.
    pub joins: BTreeSet<Block>,
    /// Blocks that some threads may run while others are elsewhere.
    pub apart: BTreeSet<Block>,
    /// Blocks that may run with only some of the threads of their immediate dominator.
    pub narrowed: BTreeSet<Block>,
    /// Loops that threads leave in different iterations.
    pub loops: BTreeSet<usize>,
}

impl Divergence {
    /// Follows both sides of the branch that ends `branch`, each under its own label. A block that
    /// two labels reach is a join, and passes on a label of its own.
    pub fn add_branch(&mut self, function: &Function, nest: &Nest, positions: &[usize], branch: Block) {
        let mut frontier: BTreeMap<usize, usize> = BTreeMap::new();
        for (side, target) in function[branch].successors().enumerate() {
            self.reach(&mut frontier, target, positions, usize::MAX - side);
        }
        let own_loop = nest.innermost(branch);
        let meeting = loop {
            let Some((position, label)) = frontier.pop_first() else { break None };
            let block = nest.order[position];
            if frontier.is_empty() {
                break Some(block);
            }
            self.apart.insert(block);
            if nest.cfg.dominates(nest.cfg.parent(block), branch) {
                self.narrowed.insert(block);
            }
            if let Some(index) = own_loop.filter(|&index| nest.loops[index].latch == block) {
                let own = &nest.loops[index];
                self.loops.insert(index);
                self.joins.extend(own.exit);
                self.apart.extend(&own.blocks);
                break own.exit;
            }
            for target in function[block].successors().filter(|&to| !nest.cfg.is_back_edge(block, to)) {
                self.reach(&mut frontier, target, positions, label);
            }
        };
        self.branches.insert(branch, meeting);
    }

    fn reach(
        &mut self,
        frontier: &mut BTreeMap<usize, usize>,
        block: Block,
        positions: &[usize],
        label: usize,
    ) {
        let position = positions[block.index()];
        let held = frontier.entry(position).or_insert(label);
        if *held != label {
            *held = position;
            self.joins.insert(block);
        }
    }
}
