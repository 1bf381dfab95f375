//! Functions that are not inlined, yet run for a whole gang at once.
//!
//! Each becomes a kernel of one block with a thread for each of the caller's lanes. Its one argument is the address
//! of a record with a slot for each scalar that goes in or out.

use std::collections::HashSet;

use rosehip_llvm::{Builder, IntPredicate, Module, Opcode, Ordering, Place, Type, Value, ValueKind};
use rosehip_vectoriser::ir;

use super::scalars::{leaves, put_together, take_apart};
use crate::cpu::effects::{is_indirect_call, underlying_object};
use crate::cpu::shared_memory;
use crate::portable::{Axis, Operation};

/// What a slot has for each lane.
const LANE_BYTES: usize = 8;
/// The slot that says which lanes are active. The arguments follow, and then the results.
pub const MASK_SLOT: usize = 0;
const ENTRY_PREFIX: &str = "rosehip.gang.";

/// One form of a function.
pub struct GangCall<'c> {
    /// Any call of it, for its attributes.
    pub call: Value<'c>,
    /// For each scalar of the arguments, whether all lanes pass the same, which then stands once in its slot.
    pub is_uniform: Vec<bool>,
    /// Only declared, until the caller is complete.
    pub entry: Value<'c>,
}

pub fn entry_name(number: usize) -> String {
    format!("{ENTRY_PREFIX}{number}")
}

pub fn is_entry_name(name: &str) -> bool {
    name.starts_with(ENTRY_PREFIX)
}

pub fn slot_offset(slot: usize, lanes: usize) -> u64 {
    (slot * lanes * LANE_BYTES) as u64
}

/// How a scalar lies in its slot.
pub fn slot_type(ty: ir::Type) -> ir::Type {
    match ty {
        ir::Type::Int(bits) => ir::Type::Int(bits.next_multiple_of(32)),
        _ => ty,
    }
}

/// Whether a function cannot tell which thread runs it, or in what order with others.
pub fn suits(function: Value<'_>) -> bool {
    let signature = function.value_type();
    let mut types = signature.parameters().into_iter().chain([signature.return_type()]).flat_map(leaves);
    !function.is_declaration()
        && !signature.is_variadic()
        && types.all(|leaf| leaf.is_some_and(|ty| ty.bytes() as usize <= LANE_BYTES))
        && is_oblivious(function, &mut Vec::new(), &mut HashSet::new())
}

fn is_oblivious<'c>(
    function: Value<'c>,
    path: &mut Vec<Value<'c>>,
    cleared: &mut HashSet<Value<'c>>,
) -> bool {
    if path.contains(&function) || cleared.contains(&function) {
        return cleared.contains(&function);
    }
    path.push(function);
    let is_plain = |step: Value<'c>| match (step.accessed_pointer(), step.called_function()) {
        (Some(pointer), _) => {
            let object = underlying_object(pointer);
            !step.is_volatile() && step.ordering() == Ordering::NotAtomic && !shared_memory::is_shared(object)
        }
        (_, Some(callee)) if callee.is_declaration() => {
            callee.is_intrinsic() && !callee.name().ends_with("trap")
        }
        (_, Some(callee)) => is_oblivious(callee, path, cleared),
        _ => !step.is(Opcode::Fence) && !is_indirect_call(step),
    };
    let is_oblivious = function.instructions().into_iter().all(is_plain);
    path.pop();
    is_oblivious && cleared.insert(function)
}

/// Whether a function that [`suits`] touches no memory but constants and its own variables.
pub fn is_formula(function: Value<'_>) -> bool {
    let touches_nothing = |function: Value<'_>| {
        function.attribute(Place::Function, "memory").is_some_and(|effects| effects.int_value() == Some(0))
    };
    let is_own =
        |step: Value<'_>| match (step.accessed_pointer().map(underlying_object), step.called_function()) {
            (Some(object), _) => {
                object.is(Opcode::Alloca)
                    || object.kind() == ValueKind::GlobalVariable && object.is_read_only()
            }
            (_, Some(callee)) => touches_nothing(callee),
            _ => true,
        };
    touches_nothing(function) || function.instructions().into_iter().all(is_own)
}

impl<'c> GangCall<'c> {
    /// The kernel, and its call of the function.
    pub fn kernel(&self, module: &Module<'c>, lanes: usize) -> (Value<'c>, Value<'c>) {
        let context = module.context();
        let kernel = module.add_function("rosehip.gang", context.void().function(&[context.ptr()]));
        let [start, active, end] = [(); 3].map(|()| kernel.append_block());
        let builder = Builder::at_end(start);
        let lane = Operation::ThreadIdx(Axis::X).call(&builder, &[]);
        let place = |slot: usize, ty: Type<'c>, lane: Value<'c>| {
            builder.gep(ty, builder.offset(kernel.parameter(0), slot_offset(slot, lanes)), &[lane])
        };
        let widened = |ty: Type<'c>| match ty.bits().filter(|_| ty.is_int()) {
            Some(bits) => context.int(bits.next_multiple_of(32)),
            None => ty,
        };
        let resize = |value: Value<'c>, ty: Type<'c>| {
            if ty.is_int() { builder.resize_unsigned(value, ty) } else { value }
        };

        let (zero, arguments) = (context.const_i32(0), self.call.arguments());
        let types =
            arguments.iter().flat_map(|argument| take_apart(&builder, argument.ty().zero())).map(Value::ty);
        let read = |(slot, (ty, &is_uniform)): (usize, (Type<'c>, &bool))| {
            let address = place(slot, widened(ty), if is_uniform { zero } else { lane });
            resize(builder.load(widened(ty), address), ty)
        };
        let scalars: Vec<_> = (MASK_SLOT + 1..).zip(types.zip(&self.is_uniform)).map(read).collect();
        let mask = builder.load(context.i32(), place(MASK_SLOT, context.i32(), lane));
        builder.branch(builder.icmp(IntPredicate::Ne, mask, zero), active, end);

        builder.position_at_end(active);
        let mut rest = &scalars[..];
        let passed: Vec<_> =
            arguments.iter().map(|own| put_together(&builder, own.ty(), &mut rest)).collect();
        let call = super::scalars::copy_call(&builder, self.call, passed.into_iter().enumerate());
        let results = take_apart(&builder, call);
        builder.jump(end);

        // Every lane stores, which needs no mask.
        builder.position_at_end(end);
        let join = |result: Value<'c>| {
            let phi = builder.phi(result.ty());
            phi.add_incoming(result, active);
            phi.add_incoming(result.ty().zero(), start);
            phi
        };
        let results: Vec<_> = results.into_iter().map(join).collect();
        for (slot, result) in (MASK_SLOT + 1 + scalars.len()..).zip(results) {
            let ty = widened(result.ty());
            builder.store(resize(result, ty), place(slot, ty, lane));
        }
        builder.ret(None);
        (kernel, call)
    }
}
