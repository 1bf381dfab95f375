//! The loop nest of a function in canonical form, and an order in which to run its blocks.
//!
//! Canonical form: the graph is reducible, and each loop has one back edge and at most one exit
//! block, which only that loop enters and which lies in the enclosing loop.

use super::cfg::Cfg;
use crate::Unsupported;
use crate::ir::{Block, Function};

pub struct Loop {
    pub header: Block,
    pub latch: Block,
    pub exit: Option<Block>,
    pub parent: Option<usize>,
    /// With those of inner loops.
    pub blocks: Vec<Block>,
}

pub struct Nest {
    pub cfg: Cfg,
    /// Outer loops come before inner ones.
    pub loops: Vec<Loop>,
    /// A topological order in which each loop, and all that each block dominates, is contiguous.
    pub order: Vec<Block>,
    innermost: Vec<Option<usize>>,
}

impl Nest {
    pub fn new(function: &Function) -> Result<Self, Unsupported> {
        let cfg = Cfg::new(function);
        let mut nest =
            Self { loops: Vec::new(), order: Vec::new(), innermost: vec![None; function.block_count()], cfg };
        for header in nest.cfg.order.clone() {
            let mut latches =
                nest.cfg.predecessors(header).iter().filter(|&&from| nest.cfg.is_back_edge(from, header));
            let Some(&latch) = latches.next() else { continue };
            if latches.next().is_some() || !nest.cfg.dominates(header, latch) {
                return Err(Unsupported::ControlFlow);
            }
            nest.add_loop(function, header, latch)?;
        }
        let exits_to_parent = |l: &Loop| l.exit.is_none_or(|exit| nest.innermost(exit) == l.parent);
        if !nest.loops.iter().all(exits_to_parent) {
            return Err(Unsupported::ControlFlow);
        }
        nest.order = nest.compact_order();
        Ok(nest)
    }

    fn add_loop(&mut self, function: &Function, header: Block, latch: Block) -> Result<(), Unsupported> {
        let this = Some(self.loops.len());
        let parent = std::mem::replace(&mut self.innermost[header.index()], this);
        let (mut blocks, mut pending) = (vec![header], vec![latch]);
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut self.innermost[block.index()], this) != this {
                blocks.push(block);
                pending.extend(self.cfg.predecessors(block));
            }
        }
        let inside = |block: Block| self.innermost(block) == this;
        let mut exits =
            blocks.iter().flat_map(|&block| function[block].successors()).filter(|&to| !inside(to));
        let exit = exits.next();
        let shared = exit.is_some_and(|exit| !self.cfg.predecessors(exit).iter().all(|&from| inside(from)));
        if shared || exits.any(|other| Some(other) != exit) {
            return Err(Unsupported::ControlFlow);
        }
        self.loops.push(Loop { header, latch, exit, parent, blocks });
        Ok(())
    }

    /// A preorder of the dominator tree, with each loop's exit as its header's last child.
    fn compact_order(&self) -> Vec<Block> {
        let mut children = vec![Vec::new(); self.innermost.len()];
        for &block in self.cfg.order[1..].iter().filter(|&&block| self.left_by(block).is_none()) {
            children[self.cfg.parent(block).index()].push(block);
        }
        self.loops.iter().for_each(|l| children[l.header.index()].extend(l.exit));
        let (mut order, mut pending) = (Vec::new(), vec![Block::ENTRY]);
        while let Some(block) = pending.pop() {
            order.push(block);
            pending.extend(children[block.index()].iter().rev());
        }
        order
    }

    pub fn innermost(&self, block: Block) -> Option<usize> {
        self.innermost[block.index()]
    }

    /// The loops round `block`, from the inside out.
    pub fn enclosing(&self, block: Block) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.innermost(block), |&index| self.loops[index].parent)
    }

    pub fn contains(&self, index: usize, block: Block) -> bool {
        self.enclosing(block).any(|enclosing| enclosing == index)
    }

    pub fn headed_by(&self, block: Block) -> Option<usize> {
        self.innermost(block).filter(|&index| self.loops[index].header == block)
    }

    /// The loop whose exit `block` is.
    pub fn left_by(&self, block: Block) -> Option<usize> {
        let from = *self.cfg.predecessors(block).first()?;
        self.innermost(from).filter(|&index| self.loops[index].exit == Some(block))
    }

    pub fn is_innermost(&self, index: usize) -> bool {
        self.loops[index].blocks.iter().all(|&block| self.innermost(block) == Some(index))
    }
}
