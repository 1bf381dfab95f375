//! Block order, predecessors and dominators.

use crate::ir::{Block, Function};

/// The blocks that `entry` reaches. Where the order is free, a branch's first target comes first.
pub fn reverse_postorder(function: &Function, entry: Block) -> Vec<Block> {
    let mut seen = vec![false; function.block_count()];
    let mut order = Vec::new();
    let mut path = vec![(entry, function[entry].terminator.edges())];
    seen[entry.index()] = true;
    while let Some((block, edges)) = path.last_mut() {
        match edges.split_off_last() {
            Some(edge) if !std::mem::replace(&mut seen[edge.target.index()], true) => {
                path.push((edge.target, function[edge.target].terminator.edges()));
            }
            Some(_) => {}
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

pub struct Cfg {
    /// Reverse postorder.
    pub order: Vec<Block>,
    positions: Vec<usize>,
    predecessors: Vec<Vec<Block>>,
    parents: Vec<Block>,
}

impl Cfg {
    pub fn new(function: &Function) -> Self {
        Self::from_entry(function, Block::ENTRY)
    }

    pub fn from_entry(function: &Function, entry: Block) -> Self {
        let count = function.block_count();
        let mut cfg = Self {
            order: reverse_postorder(function, entry),
            positions: vec![usize::MAX; count],
            predecessors: vec![Vec::new(); count],
            parents: vec![entry; count],
        };
        for (position, &block) in cfg.order.iter().enumerate() {
            cfg.positions[block.index()] = position;
            function[block].successors().for_each(|next| cfg.predecessors[next.index()].push(block));
        }
        // In a reducible graph, back edges do not bear on dominance, so one pass finds it.
        for &block in &cfg.order[1..] {
            let forward = cfg.predecessors(block).iter().filter(|&&from| !cfg.is_back_edge(from, block));
            let parent = forward.copied().reduce(|a, b| cfg.common_dominator(a, b));
            cfg.parents[block.index()] = parent.unwrap_or(entry);
        }
        cfg
    }

    pub fn reaches(&self, block: Block) -> bool {
        self.position(block) != usize::MAX
    }

    pub fn position(&self, block: Block) -> usize {
        self.positions[block.index()]
    }

    /// One entry for each edge.
    pub fn predecessors(&self, block: Block) -> &[Block] {
        &self.predecessors[block.index()]
    }

    pub fn is_back_edge(&self, from: Block, to: Block) -> bool {
        self.position(to) <= self.position(from)
    }

    /// The immediate dominator; the entry is its own.
    pub fn parent(&self, block: Block) -> Block {
        self.parents[block.index()]
    }

    pub fn dominates(&self, above: Block, mut below: Block) -> bool {
        while self.position(below) > self.position(above) {
            below = self.parent(below);
        }
        above == below
    }

    fn common_dominator(&self, mut a: Block, mut b: Block) -> Block {
        while a != b {
            if self.position(a) > self.position(b) {
                a = self.parent(a);
            } else {
                b = self.parent(b);
            }
        }
        a
    }
}
