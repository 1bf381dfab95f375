//! Global atomics on integers whose results nobody wants are summed in a table of the worker's own, and applied when the entry
//! returns. A locked instruction is slow, and slower for each core that wants the same line. Floats are left out,
//! because partial sums round as no order of the atomics would.
//!
//! Other blocks can tell only through a fence, which such a kernel does not have. An access by the block itself
//! first applies any table whose addresses it may touch.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{AtomicOperation, IntPredicate, Ordering, Value};
use rosehip_vectoriser::ir::{self, Fence, Function, Op, Space};
use rosehip_vectoriser::{Program, Region, reverse_postorder};

use super::atomics::Update;
use super::code::{Code, int};
use super::lanes::Held;
use super::loads::Location;
use super::streaming::roots;
use crate::cpu::vector::handles::Handles;

const ENTRIES: u64 = 4096;
/// For atomics whose lanes all have one address.
const FEW_ENTRIES: u64 = 32;
const MAX_TABLES: usize = 4;

/// An operation, its type, and the array that it is on, if that is known.
type Key = (u32, ir::Type, Option<u32>);

pub struct Table<'c> {
    operation: AtomicOperation,
    ty: ir::Type,
    entries: u64,
    /// Arrays: each entry's address, or all ones; its sum; and the entries that are in use.
    addresses: Value<'c>,
    sums: Value<'c>,
    used: Value<'c>,
    /// Variables: how many are in use, the bytes that they span, and how many more misses than hits are borne.
    count: Value<'c>,
    start: Value<'c>,
    end: Value<'c>,
    credit: Value<'c>,
}

#[derive(Default)]
pub struct Tallies<'c> {
    tables: HashMap<Key, Table<'c>>,
    /// The accesses that come before any atomic, if there is only one region.
    early: HashSet<ir::Value>,
}

fn key(function: &Function, atomic: ir::Value, handles: &Handles<'_>) -> Option<Key> {
    use AtomicOperation::*;
    let (Op::Atomic { handle, access, .. }, ty) = (function[atomic].op, function[atomic].ty) else {
        return None;
    };
    let combines = matches!(handles.atomics[handle], Add | Sub | Min | Max | UMin | UMax | And | Or | Xor);
    let array = || roots(function, atomic).next().map(|(handle, _)| handle);
    (combines && access.space == Space::Global && ty.bytes() >= 4).then(|| (handle, ty, array()))
}

fn early_accesses(function: &Function) -> HashSet<ir::Value> {
    let mut early: HashSet<_> = function.body().collect();
    for block in function.blocks() {
        let body = &function[block].body;
        let Some(first) = body.iter().position(|&value| matches!(function[value].op, Op::Atomic { .. }))
        else {
            continue;
        };
        let later = function[block].successors().flat_map(|next| reverse_postorder(function, next));
        body[first..]
            .iter()
            .chain(later.flat_map(|later| &function[later].body))
            .for_each(|value| _ = early.remove(value));
    }
    early
}

impl<'c> Tallies<'c> {
    pub fn new(code: &Code<'c, '_>, program: &Program, handles: &Handles<'c>) -> Self {
        let mut sizes: Vec<(Key, u64)> = Vec::new();
        for Region { function, shapes, .. } in &program.regions {
            let used = function.used_values();
            for value in function.body() {
                match function[value].op {
                    Op::Fence(Fence::AcquireRelease | Fence::SequentiallyConsistent) => {
                        return Self::default();
                    }
                    Op::Call { once: false, .. } | Op::Wait(_) | Op::Probe(_) => return Self::default(),
                    op if op.access().is_some_and(|own| own.volatile && own.space == Space::Global) => {
                        // Atomics that order others' accesses do so with no fence of their own.
                        if used.contains(&value) || !matches!(op, Op::Atomic { .. }) {
                            return Self::default();
                        }
                        let is_uniform = code.gang.lanes > 1
                            && function[value].operands[..2].iter().all(|&part| shapes[part].is_uniform());
                        let Some(key) = key(function, value, handles) else { return Self::default() };
                        sizes.push((key, if is_uniform { FEW_ENTRIES } else { ENTRIES }));
                    }
                    _ => {}
                }
            }
        }
        if !(1..=MAX_TABLES).contains(&sizes.iter().map(|size| size.0).collect::<HashSet<_>>().len()) {
            return Self::default();
        }
        sizes.sort_by_key(|&(_, entries)| std::cmp::Reverse(entries));
        let mut tables = HashMap::new();
        for (key, entries) in sizes {
            tables.entry(key).or_insert_with(|| code.new_table(handles.atomics[key.0], key.1, entries));
        }
        let early =
            if let [only] = &*program.regions { early_accesses(&only.function) } else { HashSet::new() };
        Self { tables, early }
    }

    /// In a fixed order, so that the same code comes of the same kernel.
    fn tables(&self) -> Vec<(&Key, &Table<'c>)> {
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_key(|((handle, ty, array), _)| (*handle, ty.bits(), *array));
        tables
    }

    /// Whether a table may have to be applied just before the access, which must then stay in its place.
    pub fn may_precede(&self, access: ir::Value) -> bool {
        !self.tables.is_empty() && !self.early.contains(&access)
    }

    /// Applies what the access could tell from. Returns its own table, if it has one.
    pub fn before(
        &self,
        code: &Code<'c, '_>,
        function: &Function,
        access: ir::Value,
        place: &Location<'c>,
        handles: &Handles<'c>,
    ) -> Option<&Table<'c>> {
        if place.access.space != Space::Global || !self.may_precede(access) {
            return None;
        }
        let own = key(function, access, handles);
        for (other, table) in self.tables() {
            if own.is_none_or(|own| (own.0, own.1) != (other.0, other.1)) {
                code.when(code.freeze(code.may_touch(table, place)), || code.apply_table(table));
            }
        }
        self.tables.get(&own?)
    }

    pub fn finish(&self, code: &Code<'c, '_>) {
        self.tables().into_iter().for_each(|(_, table)| code.apply_table(table));
    }
}

impl<'c> Code<'c, '_> {
    fn new_table(&self, operation: AtomicOperation, ty: ir::Type, entries: u64) -> Table<'c> {
        let (context, word) = (self.context(), self.context().i64());
        let addresses = self.array(word, entries);
        self.prologue.memset((addresses, 8), context.i8().all_ones(), context.const_i64(8 * entries));
        let [count, start, end, credit] = [0, i64::MAX, 0, entries as i64].map(|first| {
            let variable = self.variable(word);
            self.prologue.store(int(word, first), variable);
            variable
        });
        let (sums, used) = (self.array(self.scalar_type(ty), entries), self.array(context.i16(), entries));
        Table { operation, ty, entries, addresses, sums, used, count, start, end, credit }
    }

    fn may_touch(&self, table: &Table<'c>, place: &Location<'c>) -> Value<'c> {
        let (start, end) = (self.plus(self.get(table.start), -place.bytes()), self.get(table.end));
        let overlaps = |[low, high]: [Value<'c>; 2], [start, end]: [Value<'c>; 2]| {
            self.and(self.icmp(IntPredicate::Sgt, high, start), self.icmp(IntPredicate::Slt, low, end))
        };
        let is_modest =
            |shape: &&rosehip_vectoriser::Regular| shape.span().1.abs_diff(shape.span().0) < 1 << 32;
        if let Some(shape) = place.address.shape.exact().filter(is_modest).filter(|_| place.access.scale == 0)
        {
            let ends = |base| [shape.span().0, shape.span().1].map(|offset| self.plus(base, offset));
            let rows = self
                .bases(&place.address, shape.per_row)
                .into_iter()
                .map(|base| overlaps(ends(base), [start, end]));
            return rows.reduce(|any, row| self.or(any, row)).expect("a gang has a row");
        }
        let lanes = self.vectors(&place.address).into_iter().zip(self.vectors(&place.index)).map(
            |(address, index)| {
                let address = self.indexed(place, address, index);
                self.pack(overlaps([address; 2], [start, end].map(|bound| self.splat(bound))), ir::Type::BOOL)
            },
        );
        self.any(&Held::varying(ir::Type::BOOL, lanes.collect()))
    }

    fn entry(&self, array: Value<'c>, index: Value<'c>) -> Value<'c> {
        self.gep(array.allocated_type().element(), array, &[index])
    }

    fn apply_entry(&self, table: &Table<'c>, index: Value<'c>, address: Value<'c>) {
        let sum = self.load(self.scalar_type(table.ty), self.entry(table.sums, index));
        self.atomic_rmw(
            table.operation,
            self.pointer(address),
            sum,
            Ordering::Monotonic,
            self.context().sync_scope(""),
        );
    }

    fn apply_table(&self, table: &Table<'c>) {
        let word = self.context().i64();
        self.when(self.not(self.is_zero(self.get(table.count))), || {
            self.repeat([word.zero()], |[done]| {
                let index =
                    self.resize_unsigned(self.load(self.context().i16(), self.entry(table.used, done)), word);
                self.apply_entry(table, index, self.load(word, self.entry(table.addresses, index)));
                self.store(word.all_ones(), self.entry(table.addresses, index));
                let done = self.plus(done, 1);
                ([done], self.icmp(IntPredicate::Ne, done, self.get(table.count)))
            });
        });
        for (variable, value) in [(table.count, 0), (table.start, i64::MAX), (table.end, 0)] {
            self.store(int(word, value), variable);
        }
    }

    fn add_to_table(&self, table: &Table<'c>, address: Value<'c>, operand: Value<'c>) {
        let (word, bytes) = (self.context().i64(), table.ty.bytes());
        let index = self
            .and(self.lshr(address, word.const_int(bytes.ilog2().into())), word.const_int(table.entries - 1));
        let (held, sum) =
            (self.load(word, self.entry(table.addresses, index)), self.entry(table.sums, index));
        let combining =
            if table.operation == AtomicOperation::Sub { AtomicOperation::Add } else { table.operation };
        let hit = || vec![self.updated(Update::Modify(combining), self.load(operand.ty(), sum), &[operand])];
        let miss = || {
            let take = || {
                self.store(
                    self.resize_unsigned(index, self.context().i16()),
                    self.entry(table.used, self.get(table.count)),
                );
                self.store(self.plus(self.get(table.count), 1), table.count);
                Vec::new()
            };
            let evict = || {
                self.apply_entry(table, index, held);
                self.store(
                    self.plus(self.get(table.credit), -2 * self.gang.lanes.min(4) as i64),
                    table.credit,
                );
                Vec::new()
            };
            self.if_else(self.is_zero(self.not(held)), take, evict);
            self.store(address, self.entry(table.addresses, index));
            for (variable, name, bound) in [
                (table.start, "llvm.smin", address),
                (table.end, "llvm.smax", self.plus(address, bytes.into())),
            ] {
                self.store(self.intrinsic(name, &[word], &[self.get(variable), bound]), variable);
            }
            vec![operand]
        };
        self.store(self.if_likely(self.icmp(IntPredicate::Eq, held, address), hit, miss)[0], sum);
    }

    /// A table that mostly misses is passed by, and tried again now and then.
    pub fn tally(&self, table: &Table<'c>, place: &Location<'c>, operand: &Held<'c>) {
        let (update, credit) = (Update::Modify(table.operation), self.get(table.credit));
        self.store(self.plus(credit, 1), table.credit);
        if self.gang.lanes > 1
            && place.is_uniform()
            && let Some(total) = self.total(table.operation, place, operand)
        {
            return self.add_to_table(table, self.uniform_address(place), total);
        }
        let inputs = [place.address.clone(), place.index.clone(), operand.clone()];
        let add = |_, lane: &[Value<'c>]| {
            self.add_to_table(table, self.indexed(place, lane[0], lane[1]), lane[2]);
            Vec::new()
        };
        let in_table = || {
            self.each_lane(place.mask.as_ref(), &inputs, &[], add)
                .into_iter()
                .flat_map(|none| none.parts)
                .collect()
        };
        let directly = || {
            self.atomic(update, place, std::slice::from_ref(operand), false)
                .map_or(Vec::new(), |none| none.parts)
        };
        self.if_else(self.icmp(IntPredicate::Sgt, credit, credit.ty().zero()), in_table, directly);
    }
}
