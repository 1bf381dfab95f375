//! Finds the accesses to plain shared memory that could tell whether a warp's lanes run in step.
//!
//! If the lanes that are together wait for each other before each of these, the rest may run in any order.

use std::collections::{HashMap, HashSet};
use std::ops::BitOr;

use rosehip_llvm::{Block, Module, Opcode, Value};

use super::{Operation, ProgramOrder, space};

/// A set of shared variables. Several may share a bit.
type Variables = u64;
const DYNAMIC_ARRAYS: Variables = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conflicts {
    /// Leaves out a write that needs the values of all the reads before it.
    ReadsWithIndependentWrites,
    ReadsWithWrites,
    /// Also a write with an earlier write.
    All,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Touched {
    read: Variables,
    written: Variables,
}

impl Touched {
    const EVERYTHING: Self = Self { read: Variables::MAX, written: Variables::MAX };
}

impl BitOr for Touched {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { read: self.read | other.read, written: self.written | other.written }
    }
}

#[derive(Clone, Copy)]
enum Event {
    Access(Touched),
    Call,
    WarpBarrier,
    Barrier,
}

pub struct SharedAccesses<'c> {
    bits: HashMap<Value<'c>, Variables>,
    /// The variables that a pointer of unknown origin may lead to.
    escaped: Variables,
    /// The parameters of functions that nothing calls. Those are kernels, or else in a module of their own.
    launch_arguments: HashSet<Value<'c>>,
    /// The functions that neither touch shared memory nor call any that might.
    harmless: HashSet<Value<'c>>,
    conflicts: Conflicts,
}

impl<'c> SharedAccesses<'c> {
    /// `is_dynamic` tells the arrays that are all the same memory.
    pub fn new(module: &Module<'c>, is_dynamic: fn(Value<'c>) -> bool, conflicts: Conflicts) -> Self {
        let shared =
            module.variables().into_iter().filter(|own| own.ty().address_space() == Some(space::SHARED));
        let bit = |(index, own)| (own, if is_dynamic(own) { DYNAMIC_ARRAYS } else { 2u64 << (index % 63) });
        let bits: HashMap<_, _> = shared.enumerate().map(bit).collect();
        let escaped = bits.iter().filter(|&(&own, _)| escapes(own)).fold(0, |all, (_, bit)| all | bit);
        let uncalled = module.defined_functions().into_iter().filter(|function| !function.is_used());
        let launch_arguments = uncalled.flat_map(Value::parameters).collect();
        let mut accesses = Self { bits, escaped, launch_arguments, harmless: HashSet::new(), conflicts };
        let is_harmless = |function: &Value<'c>| {
            function.is_used()
                && function.instructions().into_iter().all(|step| accesses.event(step).is_none())
        };
        accesses.harmless = module.defined_functions().into_iter().filter(is_harmless).collect();
        accesses
    }

    /// If `is_called`, the function's callers may have left any access unfinished.
    pub fn steps(&self, function: Value<'c>, is_called: bool) -> HashSet<Value<'c>> {
        if self.bits.is_empty() {
            return HashSet::new();
        }
        let order = ProgramOrder::new(function);
        let event = |step| Some((step, self.event(step)?));
        let events =
            |&block: &Block<'c>| (block, block.instructions().into_iter().filter_map(event).collect());
        let flow =
            Flow { events: order.blocks.iter().map(events).collect(), parents: order.dominators(), order };
        let sources: Vec<_> = flow.order.blocks.iter().map(|&block| flow.sources(block)).collect();

        let mut on_entry = vec![Touched::default(); sources.len()];
        on_entry[0] = if is_called { Touched::EVERYTHING } else { Touched::default() };
        let mut on_exit: HashMap<Block<'c>, Touched> = HashMap::new();
        loop {
            let (mut steps, mut changed) = (HashSet::new(), false);
            for ((&block, (between, earlier)), held) in
                flow.order.blocks.iter().zip(&sources).zip(&mut on_entry)
            {
                let arriving = earlier.iter().filter_map(|from| on_exit.get(from));
                *held = arriving.fold(*held | *between, |all, &one| all | one);
                let left = self.walk(&flow.events[&block], *held, &mut steps);
                changed |= on_exit.insert(block, left) != Some(left);
            }
            if !changed {
                return steps;
            }
        }
    }

    /// Whether `store` follows nothing since a barrier but loads that only it uses, as in `a[i] += a[i + n]`.
    /// Lanes that make it together have then finished those, with no step.
    fn waits_by_itself(&self, store: Value<'c>) -> bool {
        if !store.is(Opcode::Store) {
            return false;
        }
        let (mut feeding, mut seen) = (HashSet::from([store]), HashSet::new());
        let mut pending = vec![store];
        while let Some(later) = pending.pop() {
            let earlier: Vec<Value<'c>> = match later.previous() {
                Some(previous) => vec![previous],
                None => later.block().predecessors().into_iter().filter_map(Block::terminator).collect(),
            };
            if earlier.is_empty() {
                return false;
            }
            for step in earlier.into_iter().filter(|&step| seen.insert(step)) {
                let is_plain = step.is(Opcode::Load) && !step.is_volatile() || self.event(step).is_none();
                let is_near =
                    step.block() == store.block() && !step.is(Opcode::Phi) && !step.is(Opcode::Store);
                let is_call =
                    step.is(Opcode::Call) && !step.called_function().is_some_and(Value::is_intrinsic);
                let only_feeds = || step.is_used() && step.users().iter().all(|user| feeding.contains(user));
                match self.event(step) {
                    Some(Event::Barrier) => continue,
                    _ if is_plain && is_near && !is_call && only_feeds() => _ = feeding.insert(step),
                    Some(_) => return false,
                    None => {}
                }
                pending.push(step);
            }
        }
        true
    }

    /// Returns what is unfinished after `events`.
    fn walk(
        &self,
        events: &[(Value<'c>, Event)],
        mut held: Touched,
        steps: &mut HashSet<Value<'c>>,
    ) -> Touched {
        for &(step, event) in events {
            held = match event {
                Event::Access(own) => {
                    let overwrites = if self.conflicts == Conflicts::All { held.written } else { 0 };
                    if own.read & held.written | own.written & (held.read | overwrites) == 0
                        || self.conflicts == Conflicts::ReadsWithIndependentWrites
                            && self.waits_by_itself(step)
                    {
                        held | own
                    } else {
                        steps.insert(step);
                        own
                    }
                }
                Event::Call => Touched::EVERYTHING,
                Event::WarpBarrier | Event::Barrier => Touched::default(),
            };
        }
        held
    }

    fn event(&self, step: Value<'c>) -> Option<Event> {
        let variables = |pointer| self.variables(pointer);
        let touched = match (step.opcode()?, step.called_function().and_then(Value::intrinsic_name)) {
            (Opcode::Load, _) => Touched { read: variables(step.operand(0)), written: 0 },
            (Opcode::Store, _) => Touched { read: 0, written: variables(step.operand(1)) },
            (Opcode::AtomicRMW | Opcode::AtomicCmpXchg, _) => {
                let written = variables(step.operand(0));
                Touched { read: if step.is_used() { written } else { 0 }, written }
            }
            (_, Some(name)) if name.starts_with("llvm.mem") => {
                let read = if step.operand(1).ty().is_pointer() { variables(step.operand(1)) } else { 0 };
                Touched { read, written: variables(step.operand(0)) }
            }
            (Opcode::Call, None) => {
                return match Operation::of_call(step) {
                    Some(Operation::Barrier | Operation::BarrierCount) => Some(Event::Barrier),
                    Some(Operation::WarpBarrier) => Some(Event::WarpBarrier),
                    _ if step.called_function().is_some_and(Value::is_declaration) => None,
                    _ if step.called_function().is_some_and(|callee| self.harmless.contains(&callee)) => None,
                    _ => Some(Event::Call),
                };
            }
            _ => return None,
        };
        (touched != Touched::default()).then_some(Event::Access(touched))
    }

    fn variables(&self, pointer: Value<'c>) -> Variables {
        let of_object = |object: Value<'c>| match (self.bits.get(&object), object.ty().address_space()) {
            (Some(&bit), _) => bit,
            (None, Some(space::SHARED)) => Variables::MAX,
            _ if self.launch_arguments.contains(&object) => 0,
            (None, Some(space::GENERIC)) if !object.is(Opcode::Alloca) && !object.is_global() => self.escaped,
            _ => 0,
        };
        underlying_objects(pointer).into_iter().map(of_object).fold(0, Variables::bitor)
    }
}

/// Everything that a pointer may be an offset from.
pub fn underlying_objects(pointer: Value<'_>) -> Vec<Value<'_>> {
    let (mut objects, mut seen, mut pending) = (Vec::new(), HashSet::new(), vec![pointer]);
    while let Some(pointer) = pending.pop() {
        match pointer.opcode() {
            _ if !seen.insert(pointer) => {}
            Some(Opcode::GetElementPtr | Opcode::AddrSpaceCast | Opcode::Freeze) => {
                pending.push(pointer.operand(0))
            }
            Some(Opcode::Select) => pending.extend(&pointer.operands()[1..]),
            Some(Opcode::Phi) => pending.extend(pointer.operands()),
            _ => objects.push(pointer),
        }
    }
    objects
}

/// Whether its address goes anywhere that [`underlying_objects`] cannot follow back.
fn escapes(variable: Value<'_>) -> bool {
    use Opcode::*;
    let (mut seen, mut pending) = (HashSet::new(), vec![variable]);
    while let Some(pointer) = pending.pop() {
        for user in pointer.users() {
            match user.opcode() {
                Some(GetElementPtr | AddrSpaceCast | Freeze | Select | Phi) => {
                    pending.extend(seen.insert(user).then_some(user));
                }
                Some(Load | ICmp) => {}
                Some(Store) if user.operand(0) != pointer => {}
                Some(AtomicRMW | AtomicCmpXchg) if !user.operands()[1..].contains(&pointer) => {}
                Some(Call)
                    if user.called_function().is_some_and(Value::is_intrinsic) && user.ty().is_void() => {}
                _ => return true,
            }
        }
    }
    false
}

struct Flow<'c> {
    order: ProgramOrder<'c>,
    parents: HashMap<Block<'c>, Block<'c>>,
    events: HashMap<Block<'c>, Vec<(Value<'c>, Event)>>,
}

impl<'c> Flow<'c> {
    /// What may be unfinished on entry to `block`: some accesses, and whatever is so at the end of some blocks.
    /// A step counts only if all the lanes that enter together have made it together.
    fn sources(&self, block: Block<'c>) -> (Touched, Vec<Block<'c>>) {
        let nest = self.order.nest(block);
        let mut dominators = std::iter::successors(self.parents.get(&block), |above| self.parents.get(above));
        let Some(&together) = dominators.find(|&&above| nest.starts_with(self.order.nest(above))) else {
            return Default::default();
        };
        let (mut pending, mut earlier) = (block.predecessors(), Vec::new());
        pending.retain(|from| self.events.contains_key(from));
        let is_header = nest.last().is_some_and(|&own| self.order.loops[own].header == block);
        let latches: Vec<_> =
            pending.iter().copied().filter(|&from| self.order.nest(from).starts_with(nest)).collect();
        if is_header
            && let [latch] = latches[..]
            && self.order.nest(latch) == nest
        {
            pending.retain(|&from| from != latch);
            earlier.push(latch);
        }
        let (mut between, mut seen) = (Touched::default(), HashSet::new());
        'blocks: while let Some(from) = pending.pop() {
            let Some(events) = self.events.get(&from).filter(|_| seen.insert(from)) else { continue };
            if from == together {
                earlier.push(from);
                continue;
            }
            for &(_, event) in events.iter().rev() {
                match event {
                    Event::Access(own) => between = between | own,
                    Event::Call => between = Touched::EVERYTHING,
                    Event::WarpBarrier => {}
                    Event::Barrier => continue 'blocks,
                }
            }
            pending.extend(from.predecessors());
        }
        (between, earlier)
    }
}

#[cfg(test)]
mod tests {
    use rosehip_llvm::Context;

    use super::*;

    /// The names of the loads that need a step.
    fn steps(body: &str) -> String {
        let (context, space) = (Context::new(), "addrspace(3)");
        let body = body
            .replace("= load", "= load i32, ptr addrspace(3)")
            .replace("store", "store i32 0, ptr addrspace(3)");
        let body = body.replace("sync_warp", "call void @__rosehip_warp_barrier(i64 -1)");
        let text = format!(
            "@a = {space} global i32 undef\n@b = {space} global i32 undef
            define void @idle() {{ ret void }}\ndefine void @writer() {{ store i32 0, ptr {space} @a\nret void }}
            declare void @__rosehip_barrier()\ndeclare void @__rosehip_warp_barrier(i64)
            define void @f(i1 %c) {{\n{}\n}}",
            body.replace("sync_block", "call void @__rosehip_barrier()")
        );
        let module = Module::parse_text(&context, &text).unwrap();
        let accesses = SharedAccesses::new(&module, |_| false, Conflicts::ReadsWithWrites);
        let steps = accesses.steps(module.function("f").unwrap(), false);
        let mut names: Vec<_> = steps.into_iter().map(Value::name).filter(|name| !name.is_empty()).collect();
        names.sort();
        names.join(" ")
    }

    #[test]
    fn only_the_first_read_of_what_was_written_waits() {
        assert_eq!(steps("store @a\n%w = load @b\n%x = load @a\n%y = load @a\nret void"), "x");
        assert_eq!(steps("store @a\nsync_block\n%x = load @a\nret void"), "");
    }

    #[test]
    fn a_call_counts_only_if_it_can_reach_shared_memory() {
        assert_eq!(
            steps("call void @idle()\n%x = load @a\ncall void @writer()\n%y = load @a\nret void"),
            "y"
        );
    }

    #[test]
    fn a_store_waits_for_the_loads_that_only_it_uses() {
        let waits = |before: &str, after: &str| {
            let (context, at) = (Context::new(), "ptr addrspace(3) @a");
            let text = format!(
                "@a = addrspace(3) global i32 undef\ndeclare void @__rosehip_barrier()
                define void @f(ptr addrspace(1) %out) {{\ncall void @__rosehip_barrier()\n{before}
                %x = load i32, {at}\n%y = add i32 %x, 1\nstore i32 %y, {at}\n{after}\nret void\n}}"
            );
            let module = Module::parse_text(&context, &text).unwrap();
            let accesses = SharedAccesses::new(&module, |_| false, Conflicts::ReadsWithIndependentWrites);
            accesses.steps(module.function("f").unwrap(), false).is_empty()
        };
        assert!(waits("", ""));
        assert!(!waits("", "store i32 %x, ptr addrspace(1) %out"));
        assert!(!waits("%w = load i32, ptr addrspace(3) @a", "store i32 %w, ptr addrspace(1) %out"));
        assert!(!waits("store i32 0, ptr addrspace(3) @a", ""));
        assert!(!waits("", "store i32 0, ptr addrspace(3) @a"));
    }

    #[test]
    fn a_step_in_a_branch_does_not_cover_the_lanes_that_skip_it() {
        let body = "store @a\nbr i1 %c, label %then, label %end
            then: %x = load @a\nbr label %end
            end: %y = load @a\nret void";
        assert_eq!(steps(body), "x y");
    }

    #[test]
    fn a_loop_waits_for_its_own_last_iteration() {
        let body = |end| {
            format!(
                "br label %again\nagain: %x = load @a\nsync_warp\nstore @a\n{end}\nbr i1 %c, label %again, label %end\nend: ret void"
            )
        };
        assert_eq!(steps(&body("")), "x");
        assert_eq!(steps(&body("sync_warp")), "");
    }
}
