//! A worker's table of the atomics that it has yet to apply, by address.
//!
//! Integers are summed. Partial sums of floats would round as no order of the atomics does, so those are
//! listed, as are counts that wrap round, and a list is applied in order with one locked instruction.

use rosehip_llvm::{AtomicOperation, IntPredicate, Ordering, Value};
use rosehip_vectoriser::ir;

use super::atomics::Update;
use super::code::{Code, int};
use super::lanes::Held;
use super::loads::Location;

/// The entries, and the operands that each lists: for any addresses, and for lanes that all have the same.
const SCATTERED: (u64, u64) = (4096, 32);
const UNIFORM: (u64, u64) = (32, 256);

pub struct Table<'c> {
    operation: AtomicOperation,
    ty: ir::Type,
    entries: u64,
    lists: Option<Lists<'c>>,
    /// Arrays: each entry's address, or all ones; its sum or its list; and the entries that are in use.
    addresses: Value<'c>,
    operands: Value<'c>,
    used: Value<'c>,
    /// Variables: how many are in use, the bytes that they span, and how many more misses than hits are borne.
    count: Value<'c>,
    start: Value<'c>,
    end: Value<'c>,
    credit: Value<'c>,
}

struct Lists<'c> {
    depth: u64,
    lengths: Value<'c>,
    /// Arrays: what each address held when its list began, and what the list makes of that. Kept as the operands
    /// come, the steps of different lists overlap, and a list is gone through only if another core got in between.
    forecast: Option<[Value<'c>; 2]>,
}

pub fn is_summed(operation: AtomicOperation) -> bool {
    use AtomicOperation::*;
    matches!(operation, Add | Sub | Min | Max | UMin | UMax | And | Or | Xor)
}

impl<'c> Code<'c, '_> {
    pub fn new_table(&self, operation: AtomicOperation, ty: ir::Type, is_uniform: bool) -> Table<'c> {
        let (entries, depth) = if is_uniform { UNIFORM } else { SCATTERED };
        let (context, word) = (self.context(), self.context().i64());
        let addresses = self.array(word, entries);
        self.prologue.memset((addresses, 8), context.i8().all_ones(), context.const_i64(8 * entries));
        let [count, start, end, credit] = [0, i64::MAX, 0, entries as i64].map(|first| {
            let variable = self.variable(word);
            self.prologue.store(int(word, first), variable);
            variable
        });
        let lists = (!is_summed(operation)).then(|| Lists {
            depth,
            lengths: self.array(context.i16(), entries),
            forecast: (!is_uniform).then(|| [(); 2].map(|()| self.array(self.scalar_type(ty), entries))),
        });
        let operands = self.array(self.scalar_type(ty), entries * if lists.is_some() { depth } else { 1 });
        let used = self.array(context.i16(), entries);
        Table { operation, ty, entries, lists, addresses, operands, used, count, start, end, credit }
    }

    pub fn may_touch(&self, table: &Table<'c>, place: &Location<'c>) -> Value<'c> {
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

    fn list_length(&self, lists: &Lists<'c>, index: Value<'c>) -> Value<'c> {
        self.resize_unsigned(
            self.load(self.context().i16(), self.entry(lists.lengths, index)),
            self.context().i64(),
        )
    }

    fn bits_at(&self, table: &Table<'c>, address: Value<'c>) -> Value<'c> {
        let found = self.load(self.context().int(table.ty.bits()), self.pointer(address));
        found.set_volatile(true);
        found
    }

    /// The bits that a list makes of `start`.
    fn replay(&self, table: &Table<'c>, lists: &Lists<'c>, index: Value<'c>, start: Value<'c>) -> Value<'c> {
        let (ty, first) = (self.scalar_type(table.ty), self.mul(index, index.ty().const_int(lists.depth)));
        let end = self.add(first, self.list_length(lists, index));
        let [_, last] = self.repeat([first, self.bitcast(start, ty)], |[next, old]| {
            let operand = self.load(ty, self.entry(table.operands, next));
            let (next, new) =
                (self.plus(next, 1), self.updated(Update::Modify(table.operation), old, &[operand]));
            ([next, new], self.icmp(IntPredicate::Ne, next, end))
        });
        self.bitcast(last, start.ty())
    }

    fn apply_list(&self, table: &Table<'c>, lists: &Lists<'c>, index: Value<'c>, address: Value<'c>) {
        let (bits, system) = (self.context().int(table.ty.bits()), self.context().sync_scope(""));
        let attempt = match lists.forecast {
            Some(arrays) => arrays.map(|array| self.load(bits, self.entry(array, index))),
            None => {
                let seen = self.bits_at(table, address);
                [seen, self.replay(table, lists, index, seen)]
            }
        };
        self.repeat(attempt, |[seen, new]| {
            let exchange =
                self.compare_exchange(self.pointer(address), seen, new, [Ordering::Monotonic; 2], system);
            let found = self.extract_value(exchange, 0);
            let failed = self.icmp(IntPredicate::Ne, found, seen);
            let new = self.if_else(failed, || vec![self.replay(table, lists, index, found)], || vec![new])[0];
            ([found, new], failed)
        });
    }

    fn apply_entry(&self, table: &Table<'c>, index: Value<'c>, address: Value<'c>) {
        if let Some(lists) = &table.lists {
            return self.apply_list(table, lists, index, address);
        }
        let sum = self.load(self.scalar_type(table.ty), self.entry(table.operands, index));
        self.atomic_rmw(
            table.operation,
            self.pointer(address),
            sum,
            Ordering::Monotonic,
            self.context().sync_scope(""),
        );
    }

    pub fn apply_table(&self, table: &Table<'c>) {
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

    fn place_in(&self, table: &Table<'c>, address: Value<'c>) -> (Value<'c>, Value<'c>) {
        let word = self.context().i64();
        let element = self.lshr(address, word.const_int(table.ty.bytes().ilog2().into()));
        let index = self.and(element, word.const_int(table.entries - 1));
        (index, self.load(word, self.entry(table.addresses, index)))
    }

    /// Applies what the entry has for the address that it `held`, and gives it to `address`.
    fn take_entry(&self, table: &Table<'c>, index: Value<'c>, held: Value<'c>, address: Value<'c>) {
        let word = self.context().i64();
        let take = || {
            let count = self.get(table.count);
            self.store(self.resize_unsigned(index, self.context().i16()), self.entry(table.used, count));
            self.store(self.plus(count, 1), table.count);
            Vec::new()
        };
        let evict = || {
            self.apply_entry(table, index, held);
            let penalty = int(word, 2 * self.gang.lanes.min(4) as i64);
            let penalty = self.select(self.icmp(IntPredicate::Eq, held, address), word.zero(), penalty);
            self.store(self.sub(self.get(table.credit), penalty), table.credit);
            Vec::new()
        };
        self.if_else(self.is_zero(self.not(held)), take, evict);
        self.store(address, self.entry(table.addresses, index));
        let end = self.plus(address, table.ty.bytes().into());
        for (variable, name, bound) in [(table.start, "llvm.smin", address), (table.end, "llvm.smax", end)] {
            self.store(self.intrinsic(name, &[word], &[self.get(variable), bound]), variable);
        }
    }

    fn add_to_table(&self, table: &Table<'c>, address: Value<'c>, operand: Value<'c>) {
        if let Some(lists) = &table.lists {
            let first = self.extend_list(table, lists, address, self.context().const_i64(1));
            self.store(operand, self.entry(table.operands, first));
            if let Some([_, results]) = lists.forecast {
                let result = self.entry(results, self.place_in(table, address).0);
                self.store(
                    self.updated(
                        Update::Modify(table.operation),
                        self.load(operand.ty(), result),
                        &[operand],
                    ),
                    result,
                );
            }
            return;
        }
        let (index, held) = self.place_in(table, address);
        let sum = self.entry(table.operands, index);
        let combining =
            if table.operation == AtomicOperation::Sub { AtomicOperation::Add } else { table.operation };
        let hit = || vec![self.updated(Update::Modify(combining), self.load(operand.ty(), sum), &[operand])];
        let miss = || {
            self.take_entry(table, index, held, address);
            vec![operand]
        };
        self.store(self.if_likely(self.icmp(IntPredicate::Eq, held, address), hit, miss)[0], sum);
    }

    /// Returns the place among the operands for the first of `more`, which is at most a list's depth.
    fn extend_list(
        &self,
        table: &Table<'c>,
        lists: &Lists<'c>,
        address: Value<'c>,
        more: Value<'c>,
    ) -> Value<'c> {
        let (word, (index, held)) = (self.context().i64(), self.place_in(table, address));
        let start_afresh = || {
            self.take_entry(table, index, held, address);
            if let Some(arrays) = lists.forecast {
                let seen = self.bits_at(table, address);
                arrays.into_iter().for_each(|array| _ = self.store(seen, self.entry(array, index)));
            }
            vec![word.zero()]
        };
        let (depth, length) = (word.const_int(lists.depth), self.list_length(lists, index));
        // A free entry has no length yet.
        let fits = self.icmp(IntPredicate::Ule, self.add(self.freeze(length), more), depth);
        let continues = self.and(self.icmp(IntPredicate::Eq, held, address), fits);
        let length = self.if_likely(continues, || vec![length], start_afresh)[0];
        let longer = self.resize_unsigned(self.add(length, more), self.context().i16());
        self.store(longer, self.entry(lists.lengths, index));
        self.add(self.mul(index, depth), length)
    }

    fn list_gang(&self, table: &Table<'c>, lists: &Lists<'c>, place: &Location<'c>, operand: &Held<'c>) {
        let (word, address) = (self.context().i64(), self.uniform_address(place));
        let Some(mask) = &place.mask else {
            let first = self.extend_list(table, lists, address, word.const_int(self.gang.lanes as u64));
            for (chunk, vector) in self.vectors(operand).into_iter().enumerate() {
                let at = self.entry(table.operands, self.plus(first, (chunk * self.width) as i64));
                self.store(vector, at).set_alignment(1);
            }
            return;
        };
        let active = self.intrinsic("llvm.ctpop", &[self.bits_type()], &[self.bits(mask)]);
        let next = self.variable(word);
        self.store(self.extend_list(table, lists, address, self.resize_unsigned(active, word)), next);
        self.each_lane(Some(mask), std::slice::from_ref(operand), &[], |_, lane| {
            self.store(lane[0], self.entry(table.operands, self.get(next)));
            self.store(self.plus(self.get(next), 1), next);
            Vec::new()
        });
    }

    /// A table that mostly misses is passed by, and tried again now and then.
    pub fn tally(&self, table: &Table<'c>, place: &Location<'c>, operand: &Held<'c>, unrolls: bool) {
        let (update, credit) = (Update::Modify(table.operation), self.get(table.credit));
        self.store(self.plus(credit, 1), table.credit);
        if self.gang.lanes > 1 && place.is_uniform() {
            if let Some(total) = self.total(table.operation, place, operand) {
                return self.add_to_table(table, self.uniform_address(place), total);
            }
            if let Some(lists) = table.lists.as_ref().filter(|lists| lists.forecast.is_none()) {
                return self.list_gang(table, lists, place, operand);
            }
        }
        let inputs = [place.address.clone(), place.index.clone(), operand.clone()];
        let add = |_, lane: &[Value<'c>]| {
            self.add_to_table(table, self.indexed(place, lane[0], lane[1]), lane[2]);
            Vec::new()
        };
        // With a mask, the loop holds one copy of the code.
        let all = (!unrolls).then(|| Held::uniform(ir::Type::BOOL, self.context().const_bool(true)));
        let in_table = || {
            self.each_lane(place.mask.as_ref().or(all.as_ref()), &inputs, &[], add)
                .into_iter()
                .flat_map(|none| none.parts)
                .collect()
        };
        let directly = || {
            // A thread's operands must reach an address in the order that it added them.
            table.lists.iter().for_each(|_| self.apply_table(table));
            self.atomic(update, place, std::slice::from_ref(operand), false)
                .map_or(Vec::new(), |none| none.parts)
        };
        self.if_else(self.icmp(IntPredicate::Sgt, credit, credit.ty().zero()), in_table, directly);
    }
}
