//! Turns one thread's code into a gang's: masks take the place of divergent branches.
//!
//! Blocks are visited in the nest's order. Each open end of the new graph carries the blocks that lanes
//! are still on their way to, with their masks and arguments. A block is entered from the ends that
//! have lanes for it, behind a test where there may be none. A uniform branch stays a branch, because
//! its two ends wait for different blocks. This is partial linearisation (Moll and Hack, 2018).
//!
//! After a site that forks, a copy of the gang goes on with any of its lanes, so no arrival is certain.

use std::collections::{BTreeMap, BTreeSet};

use super::meetings::Plan;
use crate::analysis::divergence::Divergence;
use crate::analysis::loops::Nest;
use crate::ir::{Binary, Block, Builder, Edge, Function, Op, Terminator, Type, Value, wait};

/// A block that costs no more than this runs even when no lane wants it.
const CHEAPER_THAN_A_TEST: u32 = 6;

#[derive(Clone)]
struct Arrival {
    mask: Value,
    arguments: Vec<Value>,
    /// Some lane is sure to be there by the time the block's turn comes.
    certain: bool,
}

#[derive(Clone)]
struct End {
    block: Block,
    awaited: BTreeMap<Block, Arrival>,
}

struct OpenLoop {
    header: Block,
    entry_mask: Value,
}

/// The original values stay; a parameter becomes a copy of what arrives.
pub fn run(function: &mut Function, nest: &Nest, divergence: &Divergence, plan: &Plan, entry_mask: Value) {
    let masks = vec![entry_mask; function.block_count()];
    let first = Arrival { mask: entry_mask, arguments: Vec::new(), certain: true };
    let start = function.add_block();
    let ends = vec![End { block: start, awaited: [(Block::ENTRY, first)].into() }];
    let forking_loops = plan.after_forks.keys().flat_map(|&block| nest.enclosing(block)).collect();
    let loops = BTreeMap::new();
    let mut lineariser = Lineariser {
        function,
        nest,
        divergence,
        plan,
        forking_loops,
        may_have_forked: false,
        masks,
        ends,
        loops,
    };
    nest.order.iter().for_each(|&block| lineariser.visit(block));
    function[Block::ENTRY] = std::mem::take(&mut function[start]);
}

struct Lineariser<'a> {
    function: &'a mut Function,
    nest: &'a Nest,
    divergence: &'a Divergence,
    plan: &'a Plan,
    forking_loops: BTreeSet<usize>,
    /// Holds from the first block that can follow a fork.
    may_have_forked: bool,
    /// By original block.
    masks: Vec<Value>,
    ends: Vec<End>,
    loops: BTreeMap<usize, OpenLoop>,
}

impl Lineariser<'_> {
    fn visit(&mut self, block: Block) {
        let heads_forking_loop =
            self.nest.headed_by(block).is_some_and(|index| self.forking_loops.contains(&index));
        self.may_have_forked |= heads_forking_loop || self.plan.after_forks.contains_key(&block);
        let Some(mut end) = self.enter(block) else { return };
        let mut arrival = end.awaited.remove(&block).expect("the end was chosen for awaiting it");
        if arrival.certain && !self.divergence.narrowed.contains(&block) {
            arrival.mask = match self.nest.left_by(block) {
                Some(index) => self.loops[&index].entry_mask,
                None => self.masks[self.nest.cfg.parent(block).index()],
            };
        }
        if let Some(index) = self.nest.headed_by(block) {
            self.open_loop(index, &mut end, &mut arrival);
        }
        if heads_forking_loop {
            end.awaited.values_mut().for_each(|other| other.certain = false);
        }
        arrival.mask = self.among_present(end.block, arrival.mask, false);
        self.masks[block.index()] = arrival.mask;
        self.move_body(block, &end, &arrival);
        self.leave(block, end, &arrival);
    }

    fn among_present(&mut self, block: Block, mask: Value, changed: bool) -> Value {
        if !self.may_have_forked {
            return mask;
        }
        let mut build = Builder::new(self.function, block);
        let present = build.push(Op::Present { changed }, Type::BOOL, &[]);
        build.binary(Binary::And, mask, present)
    }

    /// Gathers the ends that have lanes for `block`.
    fn enter(&mut self, block: Block) -> Option<End> {
        let (mut sure, mut unsure) = (Vec::new(), Vec::new());
        for mut end in self.ends.extract_if(.., |end| end.awaited.contains_key(&block)).collect::<Vec<_>>() {
            if let Some(&changed) = self.plan.after_forks.get(&block) {
                end.awaited.values_mut().for_each(|arrival| arrival.certain = false);
                self.among_present(end.block, self.masks[0], changed);
            }
            let alone = end.awaited.len() == 1;
            let arrival = end.awaited.get_mut(&block)?;
            arrival.certain |= alone;
            if arrival.certain { &mut sure } else { &mut unsure }.push(end);
        }
        if self.is_cheap(block) {
            sure.append(&mut unsure);
        }
        if let Some(tested) = self.merge(unsure) {
            let mask = self.among_present(tested.block, tested.awaited[&block].mask, false);
            let any = Builder::new(self.function, tested.block).any(mask);
            let [mut taken, mut skipped] = self.fork(tested, any);
            taken.awaited.get_mut(&block)?.certain = true;
            skipped.awaited.remove(&block);
            sure.push(taken);
            self.ends.push(skipped);
        }
        self.merge(sure)
    }

    fn is_cheap(&self, block: Block) -> bool {
        let data = &self.function[block];
        let cost = |&value: &Value| Some(self.function[value].op).filter(|op| op.is_pure()).map(Op::cost);
        let loops = self.nest.headed_by(block).is_some()
            || data.successors().any(|to| self.nest.cfg.is_back_edge(block, to));
        let forks = data.terminator.condition().is_some() && !self.divergence.branches.contains_key(&block);
        !loops
            && !forks
            && data.body.iter().map(cost).sum::<Option<u32>>().is_some_and(|cost| cost <= CHEAPER_THAN_A_TEST)
    }

    fn fork(&mut self, end: End, condition: Value) -> [End; 2] {
        let sides = [(); 2].map(|()| self.function.add_block());
        self.function[end.block].terminator = Terminator::Branch(condition, sides.map(Edge::to));
        sides.map(|block| End { block, awaited: end.awaited.clone() })
    }

    fn nobody(&mut self, block: Block) -> Arrival {
        let parameters = self.function[block].parameters.clone();
        let arguments = parameters.iter().map(|&p| self.function.undefined(self.function[p].ty)).collect();
        Arrival { mask: self.function.constant(Type::BOOL, 0), arguments, certain: false }
    }

    fn merge(&mut self, mut ends: Vec<End>) -> Option<End> {
        if ends.len() < 2 {
            return ends.pop();
        }
        let merged = self.function.add_block();
        let mut edges = vec![Edge::to(merged); ends.len()];
        let mut awaited = BTreeMap::new();
        for &target in ends.iter().flat_map(|end| end.awaited.keys()) {
            if awaited.contains_key(&target) {
                continue;
            }
            let nobody = self.nobody(target);
            let arrivals: Vec<&Arrival> =
                ends.iter().map(|end| end.awaited.get(&target).unwrap_or(&nobody)).collect();
            let mut choose = |pick: &dyn Fn(&Arrival) -> Value| {
                let first = pick(arrivals[0]);
                if arrivals.iter().all(|arrival| pick(arrival) == first) {
                    return first;
                }
                edges
                    .iter_mut()
                    .zip(&arrivals)
                    .for_each(|(edge, arrival)| edge.arguments.push(pick(arrival)));
                self.function.add_parameter(merged, self.function[first].ty)
            };
            let mask = choose(&|arrival| arrival.mask);
            let arguments =
                (0..nobody.arguments.len()).map(|at| choose(&|arrival| arrival.arguments[at])).collect();
            awaited.insert(target, Arrival { mask, arguments, certain: arrivals.iter().all(|a| a.certain) });
        }
        for (end, edge) in ends.iter().zip(edges) {
            self.function[end.block].terminator = Terminator::Jump(edge);
        }
        Some(End { block: merged, awaited })
    }

    /// What goes round a loop: the header's arguments and, if lanes leave it one by one, the mask of
    /// those that are left and what the others have taken to the exit.
    fn carried<'v>(&self, index: usize, end: &'v mut End, header: &'v mut Arrival) -> Vec<&'v mut Value> {
        let mut carried: Vec<&mut Value> = header.arguments.iter_mut().collect();
        if let Some(exit) = self.divergent_exit(index).and_then(|exit| end.awaited.get_mut(&exit)) {
            carried.extend([&mut header.mask, &mut exit.mask]);
            carried.extend(&mut exit.arguments);
        }
        carried
    }

    fn divergent_exit(&self, index: usize) -> Option<Block> {
        self.nest.loops[index].exit.filter(|_| self.divergence.loops.contains(&index))
    }

    fn await_block(&mut self, end: &mut End, block: Option<Block>, certain: bool) {
        if let Some(block) = block {
            end.awaited.entry(block).or_insert_with(|| self.nobody(block)).certain |= certain;
        }
    }

    fn open_loop(&mut self, index: usize, end: &mut End, arrival: &mut Arrival) {
        let header = self.function.add_block();
        self.loops.insert(index, OpenLoop { header, entry_mask: arrival.mask });
        let exit = self.divergent_exit(index);
        self.await_block(end, exit, true);
        let carried = self.carried(index, end, arrival);
        let enter = |value: &mut Value| {
            std::mem::replace(value, self.function.add_parameter(header, self.function[*value].ty))
        };
        let arguments = carried.into_iter().map(enter).collect();
        self.function[end.block].terminator = Terminator::Jump(Edge { target: header, arguments });
        end.block = header;
        let mut build = Builder::new(self.function, header);
        for kept in
            exit.and_then(|exit| end.awaited.get_mut(&exit)).into_iter().flat_map(|exit| &mut exit.arguments)
        {
            *kept = build.push(Op::Departed, build.ty(*kept), &[*kept, arrival.mask]);
        }
    }

    fn move_body(&mut self, from: Block, end: &End, arrival: &Arrival) {
        let parameters = self.function[from].parameters.clone();
        for (&parameter, &argument) in parameters.iter().zip(&arrival.arguments) {
            let copy = &mut self.function[parameter];
            (copy.op, copy.operands) = (Op::Copy, vec![argument]);
        }
        let mask = Some(arrival.mask).filter(|&mask| self.function.as_constant(mask).is_none());
        let body = std::mem::take(&mut self.function[from].body);
        self.function[end.block].body.extend(parameters);
        for value in body {
            let op = self.function[value].op;
            let is_masked = match op {
                Op::Stop(_) | Op::Fence(_) | Op::Prefetch | Op::Votes | Op::Result(_) => false,
                // Their operand is a `Wait`, which has lanes from the gang's other copies too.
                Op::Ballot | Op::Shuffle => !self.plan.forks(),
                _ => !op.is_pure(),
            };
            self.function[value].mask = mask.filter(|_| is_masked);
            if let Op::Wait(site) = op {
                self.name_riders(value, site, end);
            }
            self.function[end.block].body.push(value);
        }
    }

    fn name_riders(&mut self, wait: Value, site: usize, end: &End) {
        let [none, all] = [0, 1].map(|truth| self.function.constant(Type::BOOL, truth));
        let (mut busy, mut wanted, present) = (none, none, self.among_present(end.block, all, false));
        let mut build = Builder::new(self.function, end.block);
        for (target, arrival) in &end.awaited {
            let outlook = self.plan.outlooks[target.index()];
            if outlook.is_busy {
                busy = build.binary(Binary::Or, busy, arrival.mask);
            }
            if outlook.concerns(self.plan.sites[site].kind) {
                wanted = build.binary(Binary::Or, wanted, arrival.mask);
            }
        }
        self.function[wait].operands[wait::BUSY..wait::COUNTERS].copy_from_slice(&[busy, wanted, present]);
    }

    fn leave(&mut self, block: Block, mut end: End, here: &Arrival) {
        match self.function[block].terminator.clone() {
            Terminator::Return | Terminator::Suspend(_) => {}
            Terminator::Jump(edge) if self.nest.cfg.is_back_edge(block, edge.target) => {
                let index = self.nest.innermost(block).expect("a back edge is in a loop");
                let mut again = Arrival { arguments: edge.arguments, ..*here };
                let arguments =
                    self.carried(index, &mut end, &mut again).into_iter().map(|value| *value).collect();
                self.function[end.block].terminator =
                    Terminator::Jump(Edge { target: self.loops[&index].header, arguments });
            }
            Terminator::Jump(edge) => {
                self.send(&mut end, edge, here.mask, here.certain);
                self.ends.push(end);
            }
            Terminator::Branch(condition, edges) => match self.divergence.branches.get(&block) {
                Some(&meeting) => {
                    let inverse = Builder::new(self.function, end.block).not(condition);
                    let both_leave = edges[0].target == edges[1].target;
                    for (edge, condition) in edges.into_iter().zip([condition, inverse]) {
                        let mask =
                            Builder::new(self.function, end.block).binary(Binary::And, here.mask, condition);
                        // Lanes that stay in a loop overwrite their arguments when they do leave.
                        let leaves =
                            self.nest.left_by(edge.target).is_some() && !self.may_have_forked && !both_leave;
                        self.send_from(&mut end, edge, mask, if leaves { here.mask } else { mask }, false);
                    }
                    self.await_block(&mut end, meeting, here.certain);
                    self.ends.push(end);
                }
                None => {
                    for (mut side, edge) in self.fork(end, condition).into_iter().zip(edges) {
                        self.send(&mut side, edge, here.mask, here.certain);
                        self.ends.push(side);
                    }
                }
            },
        }
    }

    /// Adds the lanes of `mask` to those on their way to the edge's target.
    fn send(&mut self, end: &mut End, edge: Edge, mask: Value, certain: bool) {
        self.send_from(end, edge, mask, mask, certain);
    }

    /// The lanes of `writers`, which has those of `mask`, take the edge's arguments.
    fn send_from(&mut self, end: &mut End, edge: Edge, mask: Value, writers: Value, certain: bool) {
        let arrival = end.awaited.entry(edge.target).or_insert_with(|| self.nobody(edge.target));
        let mut build = Builder::new(self.function, end.block);
        // Away from a join, only one edge has any lanes, so a uniform argument can stay uniform.
        let chooser = match (self.divergence.joins.contains(&edge.target), certain) {
            (true, _) => writers,
            (false, true) => build.function.constant(Type::BOOL, 1),
            (false, false) => build.any(mask),
        };
        for (held, new) in arrival.arguments.iter_mut().zip(edge.arguments) {
            *held = build.select(chooser, new, *held);
        }
        arrival.mask = build.binary(Binary::Or, arrival.mask, mask);
        arrival.certain |= certain;
    }
}
