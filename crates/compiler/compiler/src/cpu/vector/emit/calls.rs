//! Calls to scalar code and to the runtime.

use std::mem::offset_of;

use rosehip_code_object::cpu_abi::Context;
use rosehip_llvm::{Type, Value, demangle};
use rosehip_vectoriser::ir;

use super::Parts;
use super::code::{CACHE_LINE, Code};
use super::frame::Frame;
use super::lanes::Held;
use crate::cpu::effects::never_waits;
use crate::cpu::vector::gang_calls::{MASK_SLOT, slot_offset, slot_type};
use crate::cpu::vector::scalars::{copy_call, leaves, put_together, take_apart};

impl<'c> Code<'c, '_> {
    pub fn call_once(&self, original: Value<'c>, operands: &[Held<'c>]) -> Vec<Held<'c>> {
        let operands: Parts<'c> = operands.iter().map(|operand| self.scalar(operand)).collect();
        let results = leaf_types(original.ty()).into_iter().zip(self.repeat_call(original, &operands));
        results.map(|(ty, result)| Held::uniform(ty, result)).collect()
    }

    pub fn call_each_lane(
        &self,
        frame: &Frame<'c, '_>,
        original: Value<'c>,
        operands: &[Held<'c>],
        mask: Option<&Held<'c>>,
    ) -> Vec<Held<'c>> {
        // With a mask, the loop holds one copy of the call.
        let all = Held::uniform(ir::Type::BOOL, self.context().const_bool(true));
        self.each_lane(mask.or(Some(&all)), operands, &leaf_types(original.ty()), |lane, operands| {
            if !original.called_function().is_some_and(Value::is_intrinsic) {
                frame.publish_position(lane);
            }
            self.repeat_call(original, operands)
        })
    }

    fn repeat_call(&self, original: Value<'c>, mut scalars: &[Value<'c>]) -> Parts<'c> {
        let variable =
            original.operands().into_iter().enumerate().filter(|(_, operand)| !operand.is_constant());
        let operands: Vec<_> = variable
            .map(|(index, operand)| (index, put_together(self, operand.ty(), &mut scalars)))
            .collect();
        take_apart(self, copy_call(self, original, operands))
    }

    pub fn call_for_gang(
        &self,
        frame: &Frame<'c, '_>,
        original: Value<'c>,
        operands: &[Held<'c>],
        mask: Option<&Held<'c>>,
    ) -> Vec<Held<'c>> {
        let mut operands = operands.iter().cloned();
        let mut scalars = |argument: Value<'c>| -> Vec<Held<'c>> {
            let types = leaf_types(argument.ty()).into_iter();
            match argument.is_constant() {
                true => {
                    types.zip(take_apart(self, argument)).map(|(ty, own)| Held::uniform(ty, own)).collect()
                }
                false => operands.by_ref().take(types.len()).collect(),
            }
        };
        let inputs: Vec<Held<'c>> = original.arguments().into_iter().flat_map(&mut scalars).collect();
        let (results, lanes) = (leaf_types(original.ty()), self.gang.lanes);
        let first_result = MASK_SLOT + 1 + inputs.len();
        // The context, the kernel's argument, and the slots.
        let start = (size_of::<Context>() + 8).next_multiple_of(CACHE_LINE as usize) as u64;
        let context = self.record((start + slot_offset(first_result + results.len(), lanes)) as usize);
        let (argument, slots) = (self.offset(context, start - 8), self.offset(context, start));
        self.store(argument, self.offset(context, offset_of!(Context, arguments) as u64));
        self.store(slots, argument);
        self.store(
            self.context().i32().vector_of(3).const_int(1),
            self.offset(context, offset_of!(Context, grid_dim) as u64),
        )
        .set_alignment(4);

        let place = |slot: usize, ty: Type<'c>, chunk: usize| {
            self.gep(
                ty.scalar(),
                self.offset(slots, slot_offset(slot, lanes)),
                &[self.i32(chunk * self.width)],
            )
        };
        let fill = |slot: usize, parts: Parts<'c>| {
            for (chunk, part) in parts.into_iter().enumerate() {
                self.store(part, place(slot, part.ty(), chunk)).set_alignment(1);
            }
        };
        let convert = |value: Value<'c>, to: ir::Type| self.restore_type(value, self.scalar_type(to));
        let active = self.masks_or_all(mask).into_iter().map(|own| convert(own, ir::Type::I32));
        fill(MASK_SLOT, active.collect());
        for (slot, input) in (MASK_SLOT + 1..).zip(&inputs) {
            let vectors = || self.vectors(input).into_iter().map(|own| self.unpack(own, input.ty)).collect();
            let parts: Parts<'c> =
                if input.shape.is_uniform() { vec![self.scalar(input)] } else { vectors() };
            fill(slot, parts.into_iter().map(|part| convert(part, slot_type(input.ty))).collect());
        }
        let entry = frame.gang_entry(original, inputs.iter().map(|input| input.shape.is_uniform()).collect());
        self.call(entry, &[context, self.context().const_i64(0), self.context().const_i64(1)]);
        let result = |(slot, ty): (usize, ir::Type)| {
            let stored = self.scalar_type(slot_type(ty)).vector_of(self.width as u32);
            let chunk = |chunk: usize| {
                let vector = self.load(stored, place(slot, stored, chunk));
                vector.set_alignment(1);
                self.pack(convert(vector, ty), ty)
            };
            Held::varying(ty, (0..self.chunks()).map(chunk).collect())
        };
        (first_result..).zip(results).map(result).collect()
    }
}

/// The name of a function of the program's that was not inlined.
pub fn slow_callee(call: Value<'_>) -> Option<String> {
    match call.called_function() {
        Some(callee) => (!callee.is_declaration()).then(|| demangle(&callee.name())),
        None => (!never_waits(call)).then(|| "a function behind a pointer".into()),
    }
}

fn leaf_types(ty: Type<'_>) -> Vec<ir::Type> {
    leaves(ty).into_iter().flatten().collect()
}
