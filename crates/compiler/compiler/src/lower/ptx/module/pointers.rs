//! PTX's addresses are integers. Where one is surely a variable's address plus an offset, this makes it a pointer
//! into that variable again, so that a local array can go into registers and a shared one needs no conversions.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{Builder, Module, Opcode, Value};

use crate::portable::describe_pure;

/// These stand for their arithmetic until the pointers have been found.
const ADDRESS_OF: &str = "rosehip.ptx.address_of";
const WIDENED: &str = "rosehip.ptx.widened";
const SHARED_CONVERSIONS: [&str; 2] =
    ["__rosehip_ptx.cvta.shared.u64(u64)", "__rosehip_ptx.cvta.to.shared.u64(u64)"];
/// Up to this, a constant cannot make a 32-bit offset wrap that ends within a variable.
const MOST_CONSTANT: i64 = 1 << 24;

pub fn address_of<'c>(builder: &Builder<'c>, variable: Value<'c>) -> Value<'c> {
    marker(builder, ADDRESS_OF, &[variable])
}

/// The address with these low 32 bits that is nearest to `near`.
pub fn widened<'c>(builder: &Builder<'c>, short: Value<'c>, near: Value<'c>) -> Value<'c> {
    marker(builder, WIDENED, &[short, near])
}

fn marker<'c>(builder: &Builder<'c>, name: &str, arguments: &[Value<'c>]) -> Value<'c> {
    let call = builder.call_named(name, builder.context().i64(), arguments);
    describe_pure(call.callee());
    call
}

pub fn recover(module: &Module<'_>) {
    let context = module.context();
    let calls = |name: &str| module.function(name).map(Value::calls).unwrap_or_default();
    let derived = derived_from(calls(ADDRESS_OF));
    let addresses = addresses(&derived);
    let mut splitter = Splitter { addresses: &addresses, done: HashMap::new() };
    // The order of the instructions decides that of the new ones, and so keeps the output the same from run to run.
    let steps = module.defined_functions().into_iter().flat_map(Value::instructions);
    for cast in steps
        .filter(|step| step.is(Opcode::IntToPtr) && addresses.contains(&step.operand(0)))
        .collect::<Vec<_>>()
    {
        let (Parts { base, offset, constant, .. }, builder) =
            (splitter.split(cast.operand(0)), Builder::before(cast));
        let distances = [builder.resize_signed(offset, context.i64()), context.const_i64(constant as u64)];
        let pointer = distances
            .into_iter()
            .fold(base, |pointer, distance| builder.gep(context.i8(), pointer, &[distance]));
        cast.replace_with(builder.pointer_cast(pointer, cast.ty()));
    }
    for call in calls(ADDRESS_OF) {
        call.replace_with(Builder::before(call).cast(Opcode::PtrToInt, call.operand(0), call.ty()));
    }
    for call in calls(WIDENED) {
        let (builder, short) = (Builder::before(call), call.operand(0));
        let near = builder.cast(Opcode::PtrToInt, call.operand(1), call.ty());
        let distance = builder.sub(short, builder.resize_unsigned(near, short.ty()));
        call.replace_with(builder.add(near, builder.resize_signed(distance, call.ty())));
    }
}

fn callee(value: Value<'_>) -> String {
    value.called_function().map(Value::name).unwrap_or_default()
}

/// Whether it is its first operand's address, in another width or space.
fn is_conversion(value: Value<'_>) -> bool {
    let resizes = matches!(value.opcode(), Some(Opcode::ZExt | Opcode::SExt | Opcode::Trunc));
    (resizes && matches!(value.ty().bits(), Some(32 | 64)))
        || [WIDENED].iter().chain(&SHARED_CONVERSIONS).any(|name| callee(value) == *name)
}

/// The integers that are computed from variables' addresses, each with the least alignment of those variables.
fn derived_from<'c>(roots: Vec<Value<'c>>) -> HashMap<Value<'c>, u64> {
    let alignment = |pointer: Value<'c>| match pointer.strip_pointer_casts() {
        variable if variable.is_variable() || variable.is(Opcode::Alloca) => variable.alignment().into(),
        _ => 1,
    };
    let mut pending: Vec<_> = roots.into_iter().map(|root| (root, alignment(root.operand(0)))).collect();
    let mut derived = HashMap::new();
    while let Some((value, alignment)) = pending.pop() {
        if derived.get(&value).is_none_or(|&known| alignment < known) {
            derived.insert(value, alignment);
            let users =
                value.users().into_iter().filter(|user| user.ty().is_int() && user.ty().bits() > Some(1));
            pending.extend(users.map(|user| (user, alignment)));
        }
    }
    derived
}

/// Those that are one such address plus an offset which owes nothing to any.
fn addresses<'c>(derived: &HashMap<Value<'c>, u64>) -> HashSet<Value<'c>> {
    let mut addresses: HashSet<_> = derived.keys().copied().collect();
    let mut pending: Vec<_> = derived.keys().copied().collect();
    while let Some(value) = pending.pop() {
        let is_address = |index: usize| addresses.contains(&value.operand(index));
        let is_offset = |index: usize| !derived.contains_key(&value.operand(index));
        let changes_low_bits = |bits: Option<i64>| bits.is_some_and(|bits| (bits as u64) < derived[&value]);
        let holds = match value.opcode() {
            _ if !addresses.contains(&value) => continue,
            _ if is_conversion(value) => is_address(0),
            Some(Opcode::Call) => callee(value) == ADDRESS_OF,
            Some(Opcode::Add) => (is_address(0) && is_offset(1)) || (is_address(1) && is_offset(0)),
            Some(Opcode::Sub) => is_address(0) && is_offset(1),
            Some(Opcode::Or | Opcode::Xor) => is_address(0) && changes_low_bits(value.operand(1).as_i64()),
            Some(Opcode::And) => {
                is_address(0) && changes_low_bits(value.operand(1).as_i64().map(|mask| !mask))
            }
            Some(Opcode::Select) => is_address(1) && is_address(2),
            Some(Opcode::Phi) => (0..value.operand_count()).all(is_address),
            _ => false,
        };
        if !holds {
            addresses.remove(&value);
            pending.extend(value.users());
        }
    }
    addresses
}

/// An address is `base`, `offset` and `constant`. The offset wraps in the address's own width.
#[derive(Clone, Copy)]
struct Parts<'c> {
    base: Value<'c>,
    offset: Value<'c>,
    constant: i64,
    /// The offset and the constant together.
    total: Value<'c>,
}

struct Splitter<'a, 'c> {
    addresses: &'a HashSet<Value<'c>>,
    done: HashMap<Value<'c>, Parts<'c>>,
}

impl<'c> Splitter<'_, 'c> {
    /// Builds the parts beside the address.
    fn split(&mut self, address: Value<'c>) -> Parts<'c> {
        if let Some(&parts) = self.done.get(&address) {
            return parts;
        }
        let (builder, ty) = (Builder::before(address), address.ty());
        if address.is(Opcode::Phi) {
            let (base, offset) = (builder.phi(builder.context().ptr()), builder.phi(ty));
            self.done.insert(address, Parts { base, offset, constant: 0, total: offset });
            for (incoming, block) in address.incoming() {
                let parts = self.split(incoming);
                base.add_incoming(parts.base, block);
                offset.add_incoming(parts.total, block);
            }
            return self.done[&address];
        }
        let operands = address.operands().into_iter().filter(|operand| self.addresses.contains(operand));
        let own: Vec<_> =
            operands.collect::<Vec<_>>().into_iter().map(|operand| self.split(operand)).collect();
        // Round a loop, an operand may have needed this one.
        if let Some(&parts) = self.done.get(&address) {
            return parts;
        }
        let (base, offset, constant) = match (address.opcode(), &*own) {
            (_, []) => (address.operand(0), ty.zero(), 0),
            (Some(Opcode::Select), [then, otherwise]) => {
                let select = |then, otherwise| builder.select(address.operand(0), then, otherwise);
                (select(then.base, otherwise.base), select(then.total, otherwise.total), 0)
            }
            (Some(opcode @ (Opcode::Add | Opcode::Sub)), [own]) => {
                let other = address.operand(usize::from(self.addresses.contains(&address.operand(0))));
                let sum = other
                    .as_i64()
                    .filter(|_| opcode == Opcode::Add)
                    .and_then(|step| step.checked_add(own.constant));
                match sum.filter(|sum| (-MOST_CONSTANT..MOST_CONSTANT).contains(sum)) {
                    Some(sum) => (own.base, own.offset, sum),
                    None => (own.base, builder.binary(opcode, own.offset, other), own.constant),
                }
            }
            (Some(opcode @ (Opcode::Or | Opcode::Xor | Opcode::And)), [own]) => {
                (own.base, builder.binary(opcode, own.total, address.operand(1)), 0)
            }
            (_, [own, ..]) => (own.base, builder.resize_signed(own.offset, ty), own.constant),
        };
        let parts =
            Parts { base, offset, constant, total: builder.add(offset, ty.const_int(constant as u64)) };
        self.done.insert(address, parts);
        parts
    }
}
