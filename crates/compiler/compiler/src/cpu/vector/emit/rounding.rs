//! Directed rounding, for as many of a gang's vectors at once as the registers hold.

use rosehip_isa::Rounded;
use rosehip_llvm::{InlineAssembly, Place, Value};

use super::Parts;
use super::code::Code;
use crate::portable::instructions::joint_type;
use crate::portable::unbundle;

impl<'c> Code<'c, '_> {
    /// Each operand is some scalars or vectors of one type, and so is the result.
    pub fn rounded(&self, rounded: Rounded, operands: &[Parts<'c>]) -> Parts<'c> {
        let code = self.isa.rounding.expect("the operation was inlined if there is no such code");
        let (ty, parts) = (operands[0][0].ty(), operands[0].len());
        let (element, own) = (ty.scalar(), ty.lanes() as usize);
        let bits = element.bits().expect("it is a float");
        let per_register = (code.register_bits / bits) as usize;
        let regroup = |from: &[Value<'c>], old: usize, new: usize, count: usize| -> Parts<'c> {
            let pick = |lane: usize| (lane < parts * own).then_some((lane / old, lane % old));
            let group = |index: usize| (index * new..(index + 1) * new).map(pick).collect::<Vec<_>>();
            (0..count).map(|index| self.assemble(element, from, &group(index))).collect()
        };
        let count = (parts * own).div_ceil(per_register);
        let registers: Vec<Parts<'c>> =
            operands.iter().map(|parts| regroup(parts, own, per_register, count)).collect();
        let at_once = |first: usize| {
            let range = first..count.min(first + code.most_registers);
            let [text, constraints] = (code.assembly)(rounded, bits == 64, range.len());
            let arguments: Parts<'c> =
                registers.iter().flat_map(|operand| &operand[range.clone()]).copied().collect();
            let results = joint_type(self.context(), &vec![arguments[0].ty(); range.len()]);
            let call = self.assembly(
                &InlineAssembly { text, constraints, has_side_effects: false },
                results,
                &arguments,
            );
            call.add_attribute(Place::Function, self.context().int_attribute("memory", 0));
            unbundle(self, call)
        };
        let results: Parts<'c> = (0..count).step_by(code.most_registers).flat_map(at_once).collect();
        let as_given =
            |vector| if ty.is_vector() { vector } else { self.extract_element(vector, self.i32(0)) };
        regroup(&results, per_register, own, parts).into_iter().map(as_given).collect()
    }
}
