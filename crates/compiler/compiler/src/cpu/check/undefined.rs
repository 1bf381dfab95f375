//! Follows values that a GPU leaves undefined: unset locals, and shuffles from lanes that take no part.
//!
//! Computing with one is harmless, and reductions do it all the time. So each value that could be one gets a flaw
//! beside it, one of [`misuse`], which is noted only where it decides a branch or an address or goes to global memory.

use std::collections::{HashMap, HashSet};

use rosehip_code_object::cpu_abi::check::{Event, misuse};
use rosehip_llvm::{Builder, DataLayout, IntPredicate, Module, Opcode, Value};

use super::note;
use crate::cpu::shared_memory::is_shared;
use crate::portable::lock_step::underlying_objects;
use crate::portable::pointers::intrinsic;
use crate::portable::{Operation, ProgramOrder, users_place};

/// A shuffled flaw has its lane's number plus one below it, so that a lane that takes no part gives zero.
const LANE_BITS: u32 = 8;

pub fn follow_undefined_values(module: &Module<'_>) {
    let layout = module.data_layout();
    for function in module.defined_functions() {
        let steps: Vec<_> =
            ProgramOrder::new(function).blocks.iter().flat_map(|block| block.instructions()).collect();
        let arrays = steps.iter().filter_map(|&step| Some((step, shadow_array(step, &layout)?))).collect();
        Follower { layout: &layout, arrays, flaws: HashMap::new() }.run(&steps);
    }
}

fn is_number(value: Value<'_>) -> bool {
    value.ty().is_int() || value.ty().is_float() || value.ty().is_pointer()
}

fn is_shuffle(step: Value<'_>) -> bool {
    matches!(Operation::of_call(step), Some(Operation::Shuffle(_)))
}

/// Whether its result is undefined if an operand is. Masks and shifts are how padding is dropped, so they are not.
fn passes_on(step: Value<'_>) -> bool {
    use Opcode::*;
    let computes = matches!(
        step.opcode(),
        Some(
            Add | Sub
                | Mul
                | UDiv
                | SDiv
                | URem
                | SRem
                | Xor
                | FAdd
                | FSub
                | FMul
                | FDiv
                | FNeg
                | ICmp
                | FCmp
        ) | Some(
            SExt | ZExt
                | Trunc
                | FPExt
                | FPTrunc
                | SIToFP
                | UIToFP
                | FPToSI
                | FPToUI
                | BitCast
                | GetElementPtr
        ) | Some(AddrSpaceCast | Phi | Select)
    );
    is_number(step) && (computes || !intrinsic(step).is_empty())
}

/// For a local variable whose every access can be seen, a byte for each of its own, which is zero until that is set.
fn shadow_array<'c>(variable: Value<'c>, layout: &DataLayout) -> Option<(Value<'c>, u64)> {
    let count = variable.is(Opcode::Alloca).then(|| variable.operand(0).as_u64())??;
    let mut pointers = vec![variable];
    while let Some(pointer) = pointers.pop() {
        for user in pointer.users() {
            match user.opcode()? {
                Opcode::GetElementPtr | Opcode::AddrSpaceCast => pointers.push(user),
                Opcode::Load => {}
                Opcode::Store if user.operand(0) != pointer => {}
                _ if intrinsic(user).starts_with("llvm.lifetime.") => {}
                _ if intrinsic(user).starts_with("llvm.mem") && user.operand(2).is_constant() => {}
                _ => return None,
            }
        }
    }
    let (context, bytes) = (variable.context(), count * layout.size_of(variable.allocated_type()));
    let shadow = variable.function().add_alloca(context.i8().array_of(bytes));
    shadow.set_alignment(variable.alignment());
    Builder::before(variable).memset((shadow, 1), context.i8().zero(), context.const_i64(bytes));
    Some((shadow, bytes))
}

struct Follower<'c, 'a> {
    layout: &'a DataLayout,
    /// By variable.
    arrays: HashMap<Value<'c>, (Value<'c>, u64)>,
    flaws: HashMap<Value<'c>, Value<'c>>,
}

impl<'c> Follower<'c, '_> {
    fn run(mut self, steps: &[Value<'c>]) {
        let suspects = self.suspects(steps);
        let phis: Vec<_> =
            steps.iter().copied().filter(|step| step.is(Opcode::Phi) && suspects.contains(step)).collect();
        self.flaws.extend(phis.iter().map(|&phi| (phi, Builder::before(phi).phi(phi.context().i32()))));
        for &step in steps.iter().filter(|step| !step.is(Opcode::Phi)) {
            let builder = Builder::before(step);
            self.note_uses(&builder, step);
            self.mark_set(&builder, step);
            if suspects.contains(&step) {
                let flaw = self.flaw_of(&builder, step);
                self.flaws.insert(step, flaw);
            }
        }
        for phi in phis {
            phi.incoming()
                .into_iter()
                .for_each(|(value, from)| self.flaws[&phi].add_incoming(self.flaw(value), from));
        }
    }

    fn array_of(&self, pointer: Value<'c>) -> Option<Value<'c>> {
        underlying_objects(pointer).into_iter().find(|object| self.arrays.contains_key(object))
    }

    fn suspects(&self, steps: &[Value<'c>]) -> HashSet<Value<'c>> {
        let is_source = |step: &Value<'c>| {
            is_shuffle(*step)
                || passes_on(*step) && step.operands().into_iter().any(Value::is_undef)
                || step.is(Opcode::Load) && is_number(*step) && self.array_of(step.operand(0)).is_some()
        };
        let (mut pending, mut all): (Vec<_>, _) =
            (steps.iter().copied().filter(is_source).collect(), HashSet::new());
        while let Some(suspect) = pending.pop() {
            if all.insert(suspect) {
                pending.extend(suspect.users().into_iter().filter(|&user| passes_on(user)));
            }
        }
        all
    }

    fn flaw(&self, value: Value<'c>) -> Value<'c> {
        let unknown = if value.is_undef() && is_number(value) { misuse::UNSET_LOCAL } else { misuse::NONE };
        self.flaws.get(&value).copied().unwrap_or(value.context().const_i32(unknown))
    }

    fn worst(&self, builder: &Builder<'c>, flaws: impl IntoIterator<Item = Value<'c>>) -> Value<'c> {
        let flaws = flaws.into_iter().filter(|flaw| !flaw.is_zero());
        flaws
            .reduce(|a, b| builder.intrinsic("llvm.umax", &[a.ty()], &[a, b]))
            .unwrap_or(builder.context().const_i32(misuse::NONE))
    }

    fn flaw_of(&self, builder: &Builder<'c>, step: Value<'c>) -> Value<'c> {
        let (context, operands) = (builder.context(), step.operands());
        if step.is(Opcode::Load) {
            let ty = context.int(8 * self.layout.store_size_of(step.ty()) as u32);
            let Some(shadow) = self.shadow_of(builder, operands[0], self.layout.store_size_of(ty)) else {
                return self.flaw(step);
            };
            let marks = builder.load(ty, shadow);
            marks.set_alignment(step.alignment());
            builder.resize_unsigned(builder.icmp(IntPredicate::Eq, marks, ty.zero()), context.i32())
        } else if step.is(Opcode::Select) {
            let chosen =
                builder.select(builder.freeze(operands[0]), self.flaw(operands[1]), self.flaw(operands[2]));
            self.worst(builder, [chosen, self.flaw(operands[0])])
        } else if is_shuffle(step) {
            let number = |value: u32| context.const_i32(value);
            let own = builder.add(
                builder.shl(self.flaw(operands[1]), number(LANE_BITS)),
                builder.add(lane(builder), number(1)),
            );
            let theirs = builder.copy(step);
            theirs.set_operand(1, own);
            let source = builder.sub(builder.and(theirs, number((1 << LANE_BITS) - 1)), number(1));
            let took_part = builder
                .and(builder.icmp(IntPredicate::Ne, theirs, number(0)), names(builder, operands[0], source));
            let line = users_place(step.debug_location()).map_or(0, |place| place.line);
            builder.select(
                took_part,
                builder.lshr(theirs, number(LANE_BITS)),
                number(misuse::ABSENT_LANE + line),
            )
        } else {
            self.worst(builder, operands.into_iter().map(|operand| self.flaw(operand)))
        }
    }

    /// An access out of bounds is reported as that, and here counts as one to the array's end.
    fn shadow_of(&self, builder: &Builder<'c>, pointer: Value<'c>, bytes: u64) -> Option<Value<'c>> {
        let (context, variable) = (builder.context(), self.array_of(pointer)?);
        let (shadow, size) = self.arrays[&variable];
        let [address, start] = [pointer, variable]
            .map(|at| builder.cast(Opcode::PtrToInt, builder.pointer_cast(at, context.ptr()), context.i64()));
        let last = context.const_i64(size.checked_sub(bytes)?);
        let offset = builder.intrinsic("llvm.umin", &[last.ty()], &[builder.sub(address, start), last]);
        Some(builder.gep(context.i8(), shadow, &[offset]))
    }

    fn mark_set(&self, builder: &Builder<'c>, step: Value<'c>) {
        let context = builder.context();
        let (pointer, bytes) = match step.is(Opcode::Store) {
            true => (step.operand(1), self.layout.store_size_of(step.operand(0).ty())),
            false if intrinsic(step).starts_with("llvm.mem") => {
                (step.operand(0), step.operand(2).as_u64().unwrap_or(0))
            }
            false => return,
        };
        if let Some(shadow) = self.shadow_of(builder, pointer, bytes) {
            let alignment = if step.is(Opcode::Store) { step.alignment() } else { 1 };
            builder.memset((shadow, alignment), context.i8().all_ones(), context.const_i64(bytes));
        }
    }

    fn note_uses(&self, builder: &Builder<'c>, step: Value<'c>) {
        let report = |flaw: Value<'c>| {
            if !flaw.is_zero() {
                note(builder, Event::Misuse, flaw);
            }
        };
        if matches!(
            Operation::of_call(step),
            Some(Operation::Ballot | Operation::Shuffle(_) | Operation::WarpBarrier)
        ) {
            let [none, absent] =
                [misuse::NONE, misuse::CALLER_NOT_IN_MASK].map(|flaw| builder.context().const_i32(flaw));
            return report(builder.select(names(builder, step.operand(0), lane(builder)), none, absent));
        }
        let mut used: Vec<_> = step.accessed_pointer().into_iter().collect();
        let is_global = |pointer| {
            underlying_objects(pointer)
                .into_iter()
                .all(|object| !object.is(Opcode::Alloca) && !is_shared(object))
        };
        match step.opcode() {
            Some(Opcode::Br) => used.extend(step.condition()),
            Some(Opcode::Switch) => used.push(step.operand(0)),
            // The pieces of a struct's copy have no type, and may be members that nobody reads.
            Some(Opcode::Store) if step.metadata("tbaa").is_some() && is_global(step.operand(1)) => {
                used.push(step.operand(0))
            }
            Some(Opcode::AtomicRMW) => used.push(step.operand(1)),
            _ => {}
        }
        let flaw = self.worst(builder, used.into_iter().map(|value| self.flaw(value)));
        // CUB sorts and scans whole tiles, and drops what came of the unset items.
        if !flaw.is_zero()
            && step.absolute_source_locations().first().is_some_and(|place| !place.file.contains("/cccl/"))
        {
            report(flaw);
        }
    }
}

fn lane<'c>(builder: &Builder<'c>) -> Value<'c> {
    Operation::LaneId.call(builder, &[])
}

fn names<'c>(builder: &Builder<'c>, mask: Value<'c>, lane: Value<'c>) -> Value<'c> {
    let lane = builder.and(builder.resize_unsigned(lane, mask.ty()), mask.ty().const_int(63));
    builder.resize_unsigned(builder.lshr(mask, lane), builder.context().i1())
}
