//! A thread's copy of an argument or a constant table must be made whole if it is indexed. This reads the
//! original instead, and from the copy only the words that the thread has changed. LLVM then drops the rest.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use rosehip_llvm::{Builder, DataLayout, IntPredicate, Opcode, Ordering, Place, Value};

use crate::portable::lock_step::underlying_objects;
use crate::portable::pointers::{constant_base, intrinsic};
use crate::portable::space;

/// Each costs a comparison at every indexed load.
const MAX_CHANGED_WORDS: usize = 16;
/// How many copies of copies are followed.
const MAX_DEPTH: u32 = 8;

/// A place in memory that stays the same throughout a launch, or in a thread's copy of that.
#[derive(Clone)]
struct Original<'c> {
    object: Value<'c>,
    object_bytes: u64,
    offset: i64,
    /// The bytes that may differ in the copy, from `offset`.
    changed: Vec<Range<i64>>,
}

/// All that is done with a local variable.
#[derive(Default)]
struct Uses<'c> {
    /// The bytes of each store or copy into it.
    writes: Vec<(Value<'c>, Range<i64>)>,
    /// Loads, copies and comparisons at offsets that are not constants.
    indexed: Vec<Value<'c>>,
}

pub fn read_originals(kernel: Value<'_>, layout: &DataLayout) {
    let finder = Finder { kernel, layout };
    for variable in kernel.entry_block().instructions().into_iter().filter(|step| step.is(Opcode::Alloca)) {
        if let Some(uses) = finder.uses(variable).filter(|uses| !uses.indexed.is_empty())
            && let Some(original) = finder.original_of(&uses, 0)
        {
            redirect(variable, &original, &uses.indexed, layout);
        }
    }
}

struct Finder<'c, 'a> {
    kernel: Value<'c>,
    layout: &'a DataLayout,
}

impl<'c> Finder<'c, '_> {
    /// `None` if its address escapes, or it is written at an offset that is not a constant.
    fn uses(&self, variable: Value<'c>) -> Option<Uses<'c>> {
        let (mut uses, mut pointers, mut next) = (Uses::default(), vec![variable], 0);
        let is_inside = |pointer: Value<'c>| underlying_objects(pointer) == [variable];
        while let Some(&pointer) = pointers.get(next) {
            next += 1;
            let offset = Some(constant_base(pointer, self.layout))
                .filter(|place| place.0 == variable)
                .map(|place| place.1);
            for user in pointer.users() {
                let name = intrinsic(user);
                let written = match user.opcode()? {
                    Opcode::GetElementPtr | Opcode::AddrSpaceCast | Opcode::Phi | Opcode::Select => {
                        (user.ty().is_pointer() && is_inside(user)).then_some(())?;
                        pointers.extend((!pointers.contains(&user)).then_some(user));
                        continue;
                    }
                    Opcode::Load | Opcode::Store
                        if user.is_volatile() || user.ordering() != Ordering::NotAtomic =>
                    {
                        return None;
                    }
                    Opcode::Load => None,
                    Opcode::ICmp if user.operands().into_iter().all(is_inside) => None,
                    Opcode::Store if user.operand(0) != pointer => {
                        Some(self.layout.store_size_of(user.operand(0).ty()))
                    }
                    _ if name.starts_with("llvm.lifetime.") => continue,
                    _ if name == "llvm.memcpy" && user.operand(0) != pointer => None,
                    _ if (name == "llvm.memcpy" || name == "llvm.memset") && user.operand(1) != pointer => {
                        Some(user.operand(2).as_u64()?)
                    }
                    _ => return None,
                };
                match written {
                    Some(bytes) => uses.writes.push((user, offset?..offset?.checked_add_unsigned(bytes)?)),
                    None if offset.is_none() && !uses.indexed.contains(&user) => uses.indexed.push(user),
                    None => {}
                }
            }
        }
        Some(uses)
    }

    fn original_at(&self, pointer: Value<'c>, depth: u32) -> Option<Original<'c>> {
        let (object, offset) = constant_base(pointer, self.layout);
        if object.is(Opcode::Alloca) {
            let whole = self.original_of(&self.uses(object).filter(|_| depth < MAX_DEPTH)?, depth + 1)?;
            return Some(whole.moved(offset));
        }
        let ty = match self.kernel.parameters().iter().position(|&parameter| parameter == object) {
            Some(index) => self.kernel.attribute(Place::Parameter(index), "byref")?.type_value()?,
            None if !object.is_variable() => return None,
            None if object.is_read_only() || object.ty().address_space() == Some(space::CONSTANT) => {
                object.value_type()
            }
            None => return None,
        };
        Some(Original { object, object_bytes: self.layout.size_of(ty), offset, changed: Vec::new() })
    }

    /// The original of the longest write. The other writes count as changes, unless they copy the same.
    fn original_of(&self, uses: &Uses<'c>, depth: u32) -> Option<Original<'c>> {
        let source = |(write, bytes): &(Value<'c>, Range<i64>)| {
            let from = match write.is(Opcode::Store) {
                true => Some(write.operand(0)).filter(|value| value.is(Opcode::Load))?.operand(0),
                false if intrinsic(*write) == "llvm.memcpy" => write.operand(1),
                false => return None,
            };
            // Only copies are followed into other variables, so that the search stays short.
            let depth = if write.is(Opcode::Store) { MAX_DEPTH } else { depth };
            Some(self.original_at(from, depth)?.moved(-bytes.start))
        };
        let sources: Vec<_> = uses.writes.iter().map(|write| (source(write), write.1.clone())).collect();
        let longest = sources.iter().max_by_key(|(_, bytes)| bytes.end - bytes.start)?;
        let mut original = Original { changed: Vec::new(), ..longest.0.clone()? };
        for (source, bytes) in sources {
            match source.filter(|source| (source.object, source.offset) == (original.object, original.offset))
            {
                Some(source) => {
                    let within =
                        |changed: Range<i64>| changed.start.max(bytes.start)..changed.end.min(bytes.end);
                    original
                        .changed
                        .extend(source.changed.into_iter().map(within).filter(|part| !part.is_empty()));
                }
                None => original.changed.push(bytes),
            }
        }
        Some(original)
    }
}

impl Original<'_> {
    fn moved(self, distance: i64) -> Self {
        let changed = self.changed.iter().map(|bytes| bytes.start - distance..bytes.end - distance).collect();
        Self { offset: self.offset + distance, changed, ..self }
    }
}

fn redirect<'c>(variable: Value<'c>, original: &Original<'c>, indexed: &[Value<'c>], layout: &DataLayout) {
    let bytes = layout.size_of(variable.allocated_type()) as i64;
    let size = |load: &Value<'c>| {
        let size = load.is(Opcode::Load).then(|| layout.store_size_of(load.ty()))?;
        let is_plain =
            load.ty().is_pointer() || load.ty().bits().is_some_and(|bits| u64::from(bits) == 8 * size);
        (is_plain && size.is_power_of_two() && size <= load.alignment().min(8).into()).then_some(size as i64)
    };
    let reads = || indexed.iter().filter(|user| !user.is(Opcode::ICmp));
    let word = reads().map(size).try_fold(1, |most, size| Some(size?.max(most)));
    let words_of = |word: i64, changed: &Range<i64>| changed.start / word..(changed.end + word - 1) / word;
    let words: BTreeSet<i64> = match word {
        _ if original.offset < 0 || original.offset + bytes > original.object_bytes as i64 => return,
        _ if original.changed.is_empty() => BTreeSet::new(),
        Some(word) if bytes % word == 0 && i64::from(variable.alignment()) >= word => original
            .changed
            .iter()
            .flat_map(|changed| words_of(word, changed).take(MAX_CHANGED_WORDS + 1))
            .collect(),
        _ => return,
    };
    if words.len() > MAX_CHANGED_WORDS {
        return;
    }
    let (builder, context) = (Builder::before(variable), variable.context());
    let start = builder.offset(builder.pointer_cast(original.object, context.ptr()), original.offset as u64);
    let mut twins = HashMap::from([(variable, start)]);
    for &user in indexed {
        let pointers = if user.is(Opcode::ICmp) {
            0..2
        } else if user.is(Opcode::Load) {
            0..1
        } else {
            1..2
        };
        let pointers: Vec<_> = pointers.map(|index| twin(user.operand(index), &mut twins)).collect();
        let builder = Builder::before(user);
        if user.is(Opcode::ICmp) {
            user.replace_with(builder.icmp(user.int_predicate(), pointers[0], pointers[1]));
        } else if user.is(Opcode::Load) {
            let value = builder.load(user.ty(), pointers[0]);
            value.set_alignment(1);
            let [address, start] =
                [pointers[0], start].map(|at| builder.cast(Opcode::PtrToInt, at, context.i64()));
            let offset = builder.resize_unsigned(builder.sub(address, start), context.i32());
            let patch =
                |value, &index: &i64| patched(&builder, value, offset, variable, index, word.unwrap_or(1));
            user.replace_with(words.iter().fold(value, patch));
        } else {
            builder.memcpy((user.operand(0), 1), (pointers[0], 1), user.operand(2));
            user.erase();
        }
    }
}

/// The pointer to the same place in the original.
fn twin<'c>(pointer: Value<'c>, twins: &mut HashMap<Value<'c>, Value<'c>>) -> Value<'c> {
    if let Some(&known) = twins.get(&pointer) {
        return known;
    }
    let (builder, operands) = (Builder::before(pointer), pointer.operands());
    let new = match pointer.opcode() {
        Some(Opcode::GetElementPtr) => {
            builder.gep(pointer.source_element_type(), twin(operands[0], twins), &operands[1..])
        }
        Some(Opcode::Select) => {
            builder.select(operands[0], twin(operands[1], twins), twin(operands[2], twins))
        }
        Some(Opcode::Phi) => {
            let phi = builder.phi(pointer.context().ptr());
            twins.insert(pointer, phi);
            pointer
                .incoming()
                .into_iter()
                .for_each(|(value, from)| phi.add_incoming(twin(value, twins), from));
            phi
        }
        _ => twin(operands[0], twins),
    };
    twins.insert(pointer, new);
    new
}

/// `value`, unless `offset` lies in the variable's word of that index.
fn patched<'c>(
    builder: &Builder<'c>,
    value: Value<'c>,
    offset: Value<'c>,
    variable: Value<'c>,
    index: i64,
    word_bytes: i64,
) -> Value<'c> {
    let (context, ty) = (value.context(), value.ty());
    let word = builder
        .load(context.int(8 * word_bytes as u32), builder.offset(variable, (index * word_bytes) as u64));
    let within = builder.sub(offset, context.const_i32((index * word_bytes) as u32));
    let bits = ty.bits().unwrap_or(64);
    let place = builder.and(within, context.const_i32(word_bytes as u32 - bits / 8));
    let shifted =
        builder.lshr(word, builder.resize_unsigned(builder.shl(place, context.const_i32(3)), word.ty()));
    let own = builder.resize_unsigned(shifted, context.int(bits));
    let own =
        if ty.is_pointer() { builder.cast(Opcode::IntToPtr, own, ty) } else { builder.bitcast(own, ty) };
    builder.select(builder.icmp(IntPredicate::Ult, within, context.const_i32(word_bytes as u32)), own, value)
}
