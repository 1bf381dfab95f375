//! A function's control flow, by block number. The entry block is 0.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Block, Value};

pub struct Flow<'c> {
    pub blocks: Vec<Block<'c>>,
    pub numbers: HashMap<Block<'c>, usize>,
    /// Both list a block once for each edge.
    pub successors: Vec<Vec<usize>>,
    pub predecessors: Vec<Vec<usize>>,
}

impl<'c> Flow<'c> {
    /// Blocks are numbered breadth first, so each but the entry has its nearest predecessor first.
    pub fn new(function: Value<'c>) -> Self {
        let entry = function.entry_block();
        let (mut blocks, mut numbers) = (vec![entry], HashMap::from([(entry, 0)]));
        let (mut successors, mut predecessors) = (Vec::new(), vec![Vec::new()]);
        while let Some(&block) = blocks.get(successors.len()) {
            let from = successors.len();
            let follow = |target| {
                let to = *numbers.entry(target).or_insert_with(|| {
                    blocks.push(target);
                    predecessors.push(Vec::new());
                    blocks.len() - 1
                });
                predecessors[to].push(from);
                to
            };
            successors.push(block.successors().into_iter().map(follow).collect());
        }
        Self { blocks, numbers, successors, predecessors }
    }

    /// The blocks that can follow `start` on paths that stay clear of `avoid`.
    pub fn after(&self, start: usize, avoid: impl Fn(usize) -> bool) -> HashSet<usize> {
        flood(&self.successors, start, avoid)
    }

    pub fn before(&self, start: usize, avoid: impl Fn(usize) -> bool) -> HashSet<usize> {
        flood(&self.predecessors, start, avoid)
    }

    /// The blocks of the innermost loop around `block`, if there is one.
    pub fn loop_around(&self, block: usize) -> Option<HashSet<usize>> {
        // The nearer to the entry a cycle may go, the wider its loop.
        std::iter::once(block).chain(self.way_back(block)).find_map(|header| {
            let outside = |other: usize| other < header;
            let after = self.after(block, outside);
            after.contains(&block).then(|| &after & &self.before(block, outside))
        })
    }

    /// A shortest path from `block` back to the entry. It has every block that dominates `block`.
    pub fn way_back(&self, block: usize) -> impl Iterator<Item = usize> {
        let nearest = |&block: &usize| self.predecessors[block].first().copied();
        std::iter::successors(nearest(&block), nearest)
    }
}

fn flood(edges: &[Vec<usize>], start: usize, avoid: impl Fn(usize) -> bool) -> HashSet<usize> {
    let (mut reached, mut pending) = (HashSet::new(), vec![start]);
    while let Some(block) = pending.pop() {
        pending.extend(edges[block].iter().filter(|&&next| !avoid(next) && reached.insert(next)));
    }
    reached
}
