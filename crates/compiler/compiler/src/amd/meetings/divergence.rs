//! Finds the branches of a kernel that the threads of a block may take differently.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Block, Opcode, Ordering, Value};

use crate::portable::{LIBRARY_OPERATIONS, OPERATION_PREFIX, Operation, ProgramOrder};

pub struct Divergence<'c> {
    /// Each block that ends in such a branch, and where all its lanes are together again, if anywhere.
    pub branches: HashMap<Block<'c>, Option<Block<'c>>>,
    /// The blocks that some lanes may run while others stand elsewhere.
    pub parted: HashSet<Block<'c>>,
}

impl<'c> Divergence<'c> {
    pub fn new(order: &ProgramOrder<'c>) -> Self {
        let (joins, mut varying) = (post_dominators(order), HashSet::new());
        let mut found = Self { branches: HashMap::new(), parted: HashSet::new() };
        let mut pending: Vec<_> = order.blocks.iter().flat_map(|block| block.instructions()).collect();
        pending.retain(|&step| varies_by_itself(step));
        while let Some(value) = pending.pop() {
            if !varying.insert(value) {
                continue;
            }
            pending.extend(value.users());
            if value.opcode().is_some_and(Opcode::is_terminator) && live_successors(value.block()).len() > 1 {
                let (block, join) = (value.block(), joins.get(&value.block()).copied());
                found.branches.insert(block, join);
                let region = region(block, join);
                pending.extend(meeting_places(order, block, join, &region).into_iter().flat_map(Block::phis));
                found.parted.extend(region);
            }
        }
        found
    }
}

fn varies_by_itself(step: Value<'_>) -> bool {
    let is_arithmetic = |callee: Value<'_>| {
        let name = callee.name();
        callee.is_intrinsic()
            || name.strip_prefix(OPERATION_PREFIX).is_some_and(|name| LIBRARY_OPERATIONS.contains(&name))
    };
    match (step.opcode(), Operation::of_call(step)) {
        (_, Some(Operation::BlockIdx(_) | Operation::BlockDim(_) | Operation::GridDim(_))) => false,
        (Some(Opcode::Call), _) => !step.called_function().is_some_and(is_arithmetic),
        (Some(Opcode::Load), _) => step.is_volatile() || step.ordering() != Ordering::NotAtomic,
        (opcode, _) => matches!(opcode, Some(Opcode::Alloca | Opcode::AtomicRMW | Opcode::AtomicCmpXchg)),
    }
}

/// Lanes that fail end the launch, so they are nobody's concern.
pub fn live_successors(block: Block<'_>) -> Vec<Block<'_>> {
    let mut successors = block.successors();
    successors.retain(|next| !next.terminator().is_some_and(|end| end.is(Opcode::Unreachable)));
    successors
}

fn region<'c>(branch: Block<'c>, join: Option<Block<'c>>) -> HashSet<Block<'c>> {
    let (mut reached, mut pending) = (HashSet::new(), vec![branch]);
    while let Some(block) = pending.pop() {
        pending.extend(
            block.successors().into_iter().filter(|&next| Some(next) != join && reached.insert(next)),
        );
    }
    reached
}

/// The blocks that lanes which part at `branch` can reach by different ways, or in different rounds of a loop.
fn meeting_places<'c>(
    order: &ProgramOrder<'c>,
    branch: Block<'c>,
    join: Option<Block<'c>>,
    region: &HashSet<Block<'c>>,
) -> Vec<Block<'c>> {
    let is_left_apart = |index: &&usize| region.contains(&order.loops[**index].header);
    let loops_left_apart: Vec<_> = order.nest(branch).iter().filter(is_left_apart).collect();
    // For each block, the last one that every way from the branch to it passes through.
    let (mut ways, mut places) = (HashMap::new(), Vec::new());
    let later = order.blocks.iter().skip_while(|&&block| block != branch).skip(1);
    for &block in later.filter(|&&block| region.contains(&block) || Some(block) == join) {
        let sources = block.predecessors();
        let way = |from: &Block<'c>| if *from == branch { Some(block) } else { ways.get(from).copied() };
        let arriving: HashSet<_> = sources.iter().filter_map(way).collect();
        let is_exit = loops_left_apart.iter().any(|index| {
            !order.nest(block).contains(index) && sources.iter().any(|&from| order.nest(from).contains(index))
        });
        if is_exit || arriving.len() > 1 {
            places.push(block);
            ways.insert(block, block);
        } else if let Some(&way) = arriving.iter().next().filter(|_| Some(block) != join) {
            ways.insert(block, way);
        }
    }
    places
}

/// The nearest block that every way from each block to a return passes through.
fn post_dominators<'c>(order: &ProgramOrder<'c>) -> HashMap<Block<'c>, Block<'c>> {
    // Numbered in the postorder of the reversed flow, in which one last number stands for having returned.
    let returns = |block: &Block<'c>| block.terminator().is_some_and(|end| end.is(Opcode::Ret));
    let (mut blocks, mut seen) = (Vec::new(), HashSet::new());
    let mut path = vec![(None, order.blocks.iter().copied().filter(returns).collect::<Vec<_>>())];
    while let Some((block, unvisited)) = path.last_mut() {
        match unvisited.pop() {
            Some(next) if seen.insert(next) => path.push((Some(next), next.predecessors())),
            Some(_) => {}
            None => {
                blocks.extend(*block);
                path.pop();
            }
        }
    }
    let (end, numbers): (_, HashMap<_, _>) = (blocks.len(), blocks.iter().copied().zip(0..).collect());
    // Lanes that enter an endless loop never come back, as if they had returned.
    let number = |next: Block<'c>| numbers.get(&next).copied().unwrap_or(end);
    let successors = |block: &Block<'c>| match returns(block) {
        true => vec![end],
        false => live_successors(*block).into_iter().map(number).collect(),
    };
    let successors: Vec<Vec<usize>> = blocks.iter().map(successors).collect();
    let mut parents = vec![None; end];
    parents.push(Some(end));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for own in (0..end).rev() {
            let common = |mut first: usize, mut second: usize| {
                while first != second {
                    (first, second) = (parents[first.min(second)].unwrap_or(end), first.max(second));
                }
                first
            };
            let parent =
                successors[own].iter().copied().filter(|&next| parents[next].is_some()).reduce(common);
            has_changed |= std::mem::replace(&mut parents[own], parent) != parent;
        }
    }
    blocks.iter().zip(parents).filter_map(|(&block, parent)| Some((block, *blocks.get(parent?)?))).collect()
}
