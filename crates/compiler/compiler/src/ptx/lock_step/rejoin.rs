//! Brings together lanes that the hardware would leave apart.
//!
//! NVIDIA's assembler rejoins a warp after ordinary branches and loops. It does not after a loop in which
//! lanes might wait for each other, and the active mask then names only some of them. From there on, the
//! mask is worked out from the branches taken, as on AMD's GPUs, and warp functions wait for all of it.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Builder, IntPredicate, Module, Opcode, Ordering, Value};

use super::flow::Flow;
use super::waits::{names_its_lanes, polls};
use crate::portable::gpu::{Callers, is_real_call};
use crate::ptx::interface::is_entry;

pub const ACTIVE_MASK: &str = "llvm.nvvm.activemask";

/// Runs after the optimiser, which would not keep masks and branches in step.
pub fn rejoin_parted_lanes(module: &Module<'_>) {
    let in_step = Callers::of(module, is_entry, |step| calls(step, ACTIVE_MASK));
    let waiting = Callers::of(module, is_entry, |step| may_yield(step) || names_its_lanes(step));
    for function in module.defined_functions() {
        rejoin_in(function, &in_step, &waiting);
    }
}

fn rejoin_in<'c>(function: Value<'c>, in_step: &Callers<'c>, waiting: &Callers<'c>) {
    let flow = Flow::new(function);
    let instructions: Vec<_> = flow.blocks.iter().flat_map(|block| block.instructions()).collect();
    let needs_lanes = |value: Value<'c>| calls(value, ACTIVE_MASK) || in_step.are_called_by(value);
    if !instructions.iter().any(|&instruction| needs_lanes(instruction)) {
        return;
    }
    let mut masks =
        Masks { flow: &flow, is_kernel: is_entry(function), blocks: HashMap::new(), edges: HashMap::new() };
    let (mut partings, mut waits) = (Vec::new(), Vec::new());
    for &instruction in &instructions {
        let block = flow.numbers[&instruction.block()];
        if is_real_call(instruction) {
            partings.push(instruction);
        } else if may_yield(instruction) && flow.loop_around(block).is_some() {
            partings.push(instruction);
            waits.extend(polls(instruction, &flow).then_some(instruction));
        }
        // Under a branch, such a call may wait for lanes that have gone on.
        let may_meet = names_its_lanes(instruction) || waiting.are_called_by(instruction);
        waits.extend((may_meet && !masks.has_all_lanes(block)).then_some(instruction));
    }
    let (parted, after_waiting) = (until_barrier(partings), until_barrier(waits));
    for point in instructions.into_iter().filter(|&point| needs_lanes(point) && parted.contains(&point)) {
        // A lane that has waited may hold a lock that the others want, which CUDA allows. Only AMD code
        // votes and shuffles without a mask, and there the lock would never have been won.
        let votes =
            calls(point, ACTIVE_MASK) && point.users().into_iter().all(|user| is_vote_by(user, point));
        if votes || !after_waiting.contains(&point) {
            wait_for(point, masks.of_block(flow.numbers[&point.block()]));
        }
    }
}

fn wait_for<'c>(point: Value<'c>, mask: Value<'c>) {
    let builder = Builder::before(point);
    if is_real_call(point) {
        builder.intrinsic("llvm.nvvm.bar.warp.sync", &[], &[mask]);
        return;
    }
    // The mask may name lanes that have returned, which an instruction ignores but a program would not.
    for user in point.users().into_iter().filter(|&user| is_vote_by(user, point)) {
        user.set_operand(mask_position(user), mask);
    }
    if point.is_used() {
        point.replace_all_uses_with(ballot(&builder, mask, point.context().const_bool(true)));
    }
    point.erase();
}

fn ballot<'c>(builder: &Builder<'c>, mask: Value<'c>, predicate: Value<'c>) -> Value<'c> {
    builder.intrinsic("llvm.nvvm.vote.ballot.sync", &[], &[mask, predicate])
}

pub fn calls(instruction: Value<'_>, prefix: &str) -> bool {
    instruction.called_function().is_some_and(|callee| callee.name().starts_with(prefix))
}

fn is_vote_by(user: Value<'_>, mask: Value<'_>) -> bool {
    is_exchange(user) && user.operand(mask_position(user)) == mask
}

pub fn is_exchange(step: Value<'_>) -> bool {
    ["shfl.", "vote.", "match.", "redux."].iter().any(|kind| calls(step, &format!("llvm.nvvm.{kind}")))
}

fn mask_position(call: Value<'_>) -> usize {
    calls(call, "llvm.nvvm.redux.").into()
}

fn may_be_collective(call: Value<'_>) -> bool {
    call.is(Opcode::Call) && call.called_function().unwrap_or(call).has_flag("convergent")
}

/// Whether the assembler lets other lanes run when a loop has this instruction.
pub fn may_yield(instruction: Value<'_>) -> bool {
    instruction.ordering() != Ordering::NotAtomic
        || instruction.is_volatile()
        || instruction.inline_assembly().is_some()
        || calls(instruction, "llvm.nvvm.nanosleep")
}

/// The instructions that can follow `starts` with no block barrier between, which rejoins every warp.
fn until_barrier(starts: Vec<Value<'_>>) -> HashSet<Value<'_>> {
    following(starts, |step| calls(step, "llvm.nvvm.barrier."))
}

/// The instructions that can follow `starts`, up to and with the first that `ends` each way.
pub fn following<'c>(starts: Vec<Value<'c>>, ends: impl Fn(Value<'c>) -> bool) -> HashSet<Value<'c>> {
    let (mut reached, mut pending) = (HashSet::new(), starts);
    while let Some(instruction) = pending.pop() {
        let targets =
            || instruction.successors().into_iter().filter_map(|block| block.first_instruction()).collect();
        let next: Vec<_> = instruction.next().map_or_else(targets, |next| vec![next]);
        pending.extend(next.into_iter().filter(|&next| reached.insert(next) && !ends(next)));
    }
    reached
}

/// Builds, as they are asked for, the masks of the lanes that run each block and take each edge.
struct Masks<'a, 'c> {
    flow: &'a Flow<'c>,
    is_kernel: bool,
    blocks: HashMap<usize, Value<'c>>,
    edges: HashMap<(usize, usize), Value<'c>>,
}

impl<'c> Masks<'_, 'c> {
    fn has_all_lanes(&self, block: usize) -> bool {
        let same = |&earlier: &usize| self.have_same_lanes(earlier, block);
        block == 0 || self.flow.way_back(block).find(same).is_some_and(|earlier| self.has_all_lanes(earlier))
    }

    fn of_block(&mut self, block: usize) -> Value<'c> {
        if let Some(&mask) = self.blocks.get(&block) {
            return mask;
        }
        let (flow, context) = (self.flow, self.flow.blocks[0].as_value().context());
        let builder = Builder::new(context);
        builder.position_at_start(flow.blocks[block]);
        let mask = match flow.way_back(block).find(|&earlier| self.have_same_lanes(earlier, block)) {
            Some(earlier) => self.of_block(earlier),
            None if block == 0 && self.is_kernel => context.i32().all_ones(),
            None if block == 0 => builder.intrinsic(ACTIVE_MASK, &[], &[]),
            None => {
                let phi = builder.phi(context.i32());
                self.blocks.insert(block, phi);
                for &from in &flow.predecessors[block] {
                    phi.add_incoming(self.of_edge(from, block), flow.blocks[from]);
                }
                phi
            }
        };
        *self.blocks.entry(block).or_insert(mask)
    }

    fn of_edge(&mut self, from: usize, to: usize) -> Value<'c> {
        let mask = self.of_block(from);
        let (branch, target) = (self.flow.blocks[from].terminator(), self.flow.blocks[to]);
        let Some((branch, condition)) = branch.and_then(|branch| Some((branch, branch.condition()?))) else {
            return mask;
        };
        *self.edges.entry((from, to)).or_insert_with(|| {
            let (builder, context) = (Builder::before(branch), branch.context());
            // A two-way branch is a switch whose only case is false.
            let successors = branch.successors();
            let cases = if branch.is(Opcode::Switch) {
                branch.cases()
            } else {
                vec![(context.const_bool(false), successors[1])]
            };
            let takes = cases.into_iter().fold(
                context.const_bool(successors[0] == target),
                |takes, (value, block)| {
                    builder.select(
                        builder.icmp(IntPredicate::Eq, condition, value),
                        context.const_bool(block == target),
                        takes,
                    )
                },
            );
            ballot(&builder, mask, takes)
        })
    }

    /// Whether each lane that runs `earlier` then runs `later` once before it could run `earlier` again,
    /// or else ends without waiting for anyone, and no other lane runs `later`.
    fn have_same_lanes(&self, earlier: usize, later: usize) -> bool {
        let leading_in = self.flow.before(later, |block| block == earlier);
        if leading_in.contains(&later) || leading_in.contains(&0) {
            return false;
        }
        let between = self.flow.after(earlier, |block| block == later);
        let ends_quietly = |&block: &usize| {
            let lingers =
                |step: Value<'_>| may_be_collective(step) || (step.is(Opcode::Ret) && !self.is_kernel);
            !self.flow.blocks[block].instructions().into_iter().any(lingers)
        };
        !between.contains(&earlier) && between.difference(&leading_in).all(ends_quietly)
    }
}
