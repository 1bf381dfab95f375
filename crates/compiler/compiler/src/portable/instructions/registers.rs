//! Moving and choosing among registers.

use rosehip_llvm::{FloatPredicate, IntPredicate, Value};
use rosehip_ptx::{Class, Instruction, Type};

use super::Expander;

fn two_types(instruction: &Instruction) -> [Type; 2] {
    let types: Vec<_> = instruction.types().collect();
    [types[0], types[types.len() - 1]]
}

impl<'c> Expander<'_, 'c> {
    /// Also packs a vector into a register, and unpacks it.
    pub(super) fn moved(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        let (builder, signature) = (&self.builder, instruction.signature());
        let (to, from) = (signature.results[0], signature.sources[0]);
        if to.count == from.count {
            return sources[..to.count].to_vec();
        }
        let whole = self.context().int(to.ty.bits.max(from.ty.bits));
        let start = |index: usize| whole.const_int(index as u64 * u64::from(to.ty.bits.min(from.ty.bits)));
        if from.count == 1 {
            return (0..to.count).map(|index| builder.lshr(sources[0], start(index))).collect();
        }
        let placed = sources
            .iter()
            .enumerate()
            .map(|(index, &part)| builder.shl(self.convert(part, whole), start(index)));
        placed.reduce(|low, high| builder.or(low, high)).into_iter().collect()
    }

    /// `selp` and `slct`.
    pub(super) fn selected(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Value<'c> {
        let (builder, selector, ty) = (&self.builder, sources[2], sources[2].ty());
        let condition = match instruction.opcode() {
            "selp" => selector,
            _ if ty.is_int() => builder.icmp(IntPredicate::Sge, selector, ty.zero()),
            _ if instruction.has("ftz") => {
                builder.fcmp(FloatPredicate::Ogt, selector, ty.const_float((-f32::MIN_POSITIVE).into()))
            }
            _ => builder.fcmp(FloatPredicate::Oge, selector, ty.zero()),
        };
        builder.select(condition, sources[0], sources[1])
    }

    pub(super) fn set(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Value<'c> {
        let [to, from] = two_types(instruction);
        let truth: u32 = match (to.class, to.name) {
            (Class::Float, "f32") => 1f32.to_bits(),
            (Class::Float, "f16" | "f16x2") => 0x3c00,
            (Class::Float, _) => 0x3f80,
            _ => !0,
        };
        let test = |part: &str, truth: u32| {
            let holds = self.call(&format!("setp.{part}{}", from.name), instruction.modifier_bits(), sources);
            self.builder.select(holds, self.number(truth), self.number(0))
        };
        match from.name.ends_with("x2") {
            true => self.builder.or(test("low.", truth & 0xffff), test("high.", truth << 16)),
            false => test("", truth),
        }
    }

    pub(super) fn match_all(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        let members = self.call(&format!("match.all.{}", two_types(instruction)[0].name), 0, sources);
        vec![members, self.builder.icmp(IntPredicate::Ne, members, self.number(0))]
    }
}
