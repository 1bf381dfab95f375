//! Program order: a function's blocks in an order in which every edge leads forward but a loop's way
//! back, and each loop's blocks stand together. Any control flow has one, irreducible flow included.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Block, Value};

/// `fix-irreducible` loses values that pass through phis when cycles nest, so it is shown none.
pub const GIVE_LOOPS_ONE_ENTRY: &str = "reg2mem,fix-irreducible,mem2reg";

pub struct Loop<'c> {
    /// Each pass through it starts an iteration.
    pub header: Block<'c>,
    /// The blocks outside from which the loop is entered.
    pub entrances: Vec<Block<'c>>,
    /// All of them lead to the header.
    pub has_one_entry: bool,
}

pub struct ProgramOrder<'c> {
    pub blocks: Vec<Block<'c>>,
    pub loops: Vec<Loop<'c>>,
    /// The loops round each block that has any, the outermost first.
    nests: HashMap<Block<'c>, Vec<usize>>,
}

impl<'c> ProgramOrder<'c> {
    pub fn new(function: Value<'c>) -> Self {
        let mut order = Self { blocks: Vec::new(), loops: Vec::new(), nests: HashMap::new() };
        order.arrange(function.entry_block(), &function.blocks().into_iter().collect(), &[]);
        order
    }

    pub fn nest(&self, block: Block<'c>) -> &[usize] {
        self.nests.get(&block).map_or(&[], |nest| nest)
    }

    /// A block that dominates each but the entry: the nearest, if every loop has one entry.
    pub fn dominators(&self) -> HashMap<Block<'c>, Block<'c>> {
        let positions: HashMap<_, _> = self.blocks.iter().copied().zip(0..).collect();
        let is_reducible = self.loops.iter().all(|own| own.has_one_entry);
        let mut parents = vec![0; self.blocks.len()];
        for (position, block) in self.blocks.iter().enumerate().filter(|_| is_reducible) {
            let sources = block.predecessors().into_iter().filter_map(|from| positions.get(&from).copied());
            let common = |mut first: usize, mut second: usize| {
                while first != second {
                    (first, second) = (parents[first.max(second)], first.min(second));
                }
                first
            };
            parents[position] = sources.filter(|&from| from < position).reduce(common).unwrap_or(0);
        }
        self.blocks.iter().zip(parents).skip(1).map(|(&block, parent)| (block, self.blocks[parent])).collect()
    }

    /// Appends the blocks of `region`, leaving out the edges back to `start`.
    fn arrange(&mut self, start: Block<'c>, region: &HashSet<Block<'c>>, nest: &[usize]) {
        let forward = reverse_postorder(start, region);
        let mut unplaced: HashSet<_> = forward.iter().copied().collect();
        // Kosaraju: taken in this order, each block's unplaced ancestors are its strong component.
        for first in forward {
            if !unplaced.remove(&first) {
                continue;
            }
            let mut component = vec![first];
            let mut searched = usize::from(first == start);
            while let Some(block) = component.get(searched) {
                let ancestors = block.predecessors();
                component.extend(ancestors.into_iter().filter(|ancestor| unplaced.remove(ancestor)));
                searched += 1;
            }
            if component.len() > 1 || (first != start && first.successors().contains(&first)) {
                self.arrange_loop(&component, nest);
                continue;
            }
            self.blocks.push(first);
            if !nest.is_empty() {
                self.nests.insert(first, nest.to_vec());
            }
        }
    }

    fn arrange_loop(&mut self, blocks: &[Block<'c>], outer: &[usize]) {
        let members: HashSet<_> = blocks.iter().copied().collect();
        let entrances =
            blocks.iter().flat_map(|block| block.predecessors()).filter(|block| !members.contains(block));
        let nest = [outer, &[self.loops.len()]].concat();
        let has_one_entry =
            blocks[1..].iter().flat_map(|block| block.predecessors()).all(|block| members.contains(&block));
        self.loops.push(Loop { header: blocks[0], entrances: entrances.collect(), has_one_entry });
        self.arrange(blocks[0], &members, &nest);
    }
}

/// The true side of a branch comes before the false one.
fn reverse_postorder<'c>(start: Block<'c>, region: &HashSet<Block<'c>>) -> Vec<Block<'c>> {
    let (mut finished, mut seen) = (Vec::new(), HashSet::from([start]));
    let mut path = vec![(start, start.successors())];
    while let Some((block, successors)) = path.last_mut() {
        match successors.pop() {
            Some(next) if region.contains(&next) && seen.insert(next) => path.push((next, next.successors())),
            Some(_) => {}
            None => {
                finished.push(*block);
                path.pop();
            }
        }
    }
    finished.reverse();
    finished
}

#[cfg(test)]
mod tests {
    use rosehip_llvm::{Context, Module};

    use super::*;

    /// Each block's name, followed by a `*` for each loop round it.
    fn ordered(body: &str) -> String {
        let context = Context::new();
        let module = Module::parse_text(&context, &format!("define void @f(i1 %c) {{\n{body}\n}}")).unwrap();
        let order = ProgramOrder::new(module.function("f").unwrap());
        let describe =
            |&block| format!("{}{}", Block::as_value(block).name(), "*".repeat(order.nest(block).len()));
        order.blocks.iter().map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_loop_stands_together_before_all_its_exits() {
        let body = "entry: br label %head
            head: br i1 %c, label %early, label %inner
            early: br label %end
            end: ret void
            inner: br i1 %c, label %inner, label %latch
            latch: br i1 %c, label %end, label %head";
        assert_eq!(ordered(body), "entry head* inner** latch* early end");
    }

    #[test]
    fn a_cycle_with_two_ways_in_is_one_loop() {
        let body = "entry: br i1 %c, label %a, label %b
            a: br label %b
            b: br i1 %c, label %a, label %end
            end: ret void";
        assert_eq!(ordered(body), "entry b* a* end");
    }
}
