//! Calls to scalar code and to the runtime.

use rosehip_llvm::{Opcode, Type, Value, demangle};
use rosehip_vectoriser::ir;

use super::Parts;
use super::code::Code;
use super::frame::Frame;
use super::lanes::Held;
use crate::cpu::effects::never_waits;
use crate::cpu::vector::import::{members, scalar_type};

impl<'c> Code<'c, '_> {
    pub fn call_once(&self, original: Value<'c>) -> Vec<Held<'c>> {
        let results = leaf_types(original.ty()).into_iter().zip(self.repeat_call(original, &[]));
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
        let operands: Vec<_> =
            variable.map(|(index, operand)| (index, self.put_together(operand.ty(), &mut scalars))).collect();
        let call = self.copy(original);
        call.set_debug_location(None);
        call.set_tail_call(false);
        ["alias.scope", "noalias"].into_iter().for_each(|kind| call.set_metadata(kind, None));
        operands.into_iter().for_each(|(index, operand)| call.set_operand(index, operand));
        self.take_apart(call)
    }

    fn put_together(&self, ty: Type<'c>, scalars: &mut &[Value<'c>]) -> Value<'c> {
        let Some(members) = members(ty) else {
            let scalar = *scalars.split_off_first().expect("each leaf was imported");
            return if ty.is_pointer() { self.cast(Opcode::IntToPtr, scalar, ty) } else { scalar };
        };
        members.into_iter().enumerate().fold(ty.poison(), |whole, (index, member)| {
            let member = self.put_together(member, scalars);
            match ty.is_vector() {
                true => self.insert_element(whole, member, self.i32(index)),
                false => self.insert_value(whole, member, index as u32),
            }
        })
    }

    fn take_apart(&self, value: Value<'c>) -> Parts<'c> {
        let member = |index: usize| match value.ty().is_vector() {
            true => self.extract_element(value, self.i32(index)),
            false => self.extract_value(value, index as u32),
        };
        match members(value.ty()) {
            Some(members) => (0..members.len()).flat_map(|index| self.take_apart(member(index))).collect(),
            None if value.ty().is_pointer() => vec![self.cast(Opcode::PtrToInt, value, self.context().i64())],
            None => vec![value],
        }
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
    match members(ty) {
        Some(members) => members.into_iter().flat_map(leaf_types).collect(),
        None => scalar_type(ty).into_iter().collect(),
    }
}
