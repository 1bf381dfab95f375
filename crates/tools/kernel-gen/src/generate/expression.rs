//! Expressions with no side effect and no undefined behaviour. A `uniform` one is equal across the block.

use super::Generator;
use super::scope::Scope;
use super::types::Type;
use crate::code::{Code, code};

impl Generator {
    pub(super) fn value(&mut self, scope: &Scope, ty: Type, uniform: bool, depth: u32) -> Code {
        // Operands that are uniform in fact make the compiler choose between scalar and vector code.
        let uniform = uniform || self.chance(12);
        let value = match self.random.u8(..10) {
            _ if depth == 0 => self.leaf(scope, ty, uniform),
            0 => self.leaf(scope, ty, uniform),
            1 => {
                let condition = self.condition(scope, uniform, depth - 1);
                let [left, right] = self.values(scope, ty, uniform, depth - 1);
                code!("($ ? $ : $)", condition, left, right)
            }
            2 => {
                let from = self.any_type();
                convert(self.value(scope, from, uniform, depth - 1), from, ty)
            }
            3 | 4 => {
                let (loaded, from) = self.load(scope, uniform, depth - 1);
                convert(loaded, from, ty)
            }
            _ if ty.is_float() => self.float_operation(scope, ty, uniform, depth - 1),
            _ => self.integer_operation(scope, ty, uniform, depth - 1),
        };
        self.optional(value, ty.one())
    }

    pub(super) fn values<const N: usize>(
        &mut self,
        scope: &Scope,
        ty: Type,
        uniform: bool,
        depth: u32,
    ) -> [Code; N] {
        std::array::from_fn(|_| self.value(scope, ty, uniform, depth))
    }

    fn leaf(&mut self, scope: &Scope, ty: Type, uniform: bool) -> Code {
        let usable: Vec<_> =
            self.variables.iter().filter(|variable| variable.uniform || !uniform).cloned().collect();
        match self.random.u8(..10) {
            0..4 if !usable.is_empty() => {
                let variable = self.pick(&usable);
                convert(code!("$", variable.name), variable.ty, ty)
            }
            4 if !uniform && !self.arrays.is_empty() => convert(code!("hash"), Type::U32, ty),
            5 => self.constant(ty),
            6 => code!("($)$", ty, self.pick(&["small", "bound", "edge", "any", "block", "threads"])),
            _ => code!("($)$", ty, self.wrapping_affine(scope, uniform)),
        }
    }

    fn constant(&mut self, ty: Type) -> Code {
        if ty.is_float() {
            return code!(
                "($)$",
                ty,
                self.pick(&["0.0", "-0.0", "0.5", "3.0", "-1.25", "0.1", "1e-20", "4096.0"])
            );
        }
        let top = 1_u64 << (ty.bytes() * 8 - 1);
        let random = self.random.u64(..);
        code!("($)$ull", ty, self.pick(&[0, 1, 2, 3, 7, 16, 31, 32, 255, top, top - 1, u64::MAX, random]))
    }

    fn integer_operation(&mut self, scope: &Scope, ty: Type, uniform: bool, depth: u32) -> Code {
        let [left, right] = self.values(scope, ty, uniform, depth);
        let (wide, last_bit) = (ty.wrapping(), ty.bytes() * 8 - 1);
        let operation = match self.random.u8(..20) {
            0..8 => {
                code!("($)$ $ ($)$", wide, left, self.pick(&["+", "+", "-", "*", "^", "&", "|"]), wide, right)
            }
            8 => code!("($)$ << ($ & $)", wide, left, right, last_bit),
            9 => code!("$ >> ($ & $)", left, right, last_bit),
            10 => code!("$ >> $", left, self.random.u32(..=last_bit)),
            11 | 12 => code!("$<$>($, $)", self.pick(&["quotient", "modulo"]), ty, left, right),
            13 => code!("$ $ $", left, self.pick(&["/", "%"]), self.pick(&[2, 3, 7, 8, 16, 32, 100])),
            14 | 15 => code!("$<$>($, $)", self.pick(&["lesser", "greater"]), ty, left, right),
            16 => code!("$($)", self.pick(&["__popc", "__clz", "__brev", "__popcll", "~"]), left),
            17 => code!("__umulhi($, $)", left, right),
            18 => self.condition(scope, uniform, depth),
            _ => match self.random.u8(..4) {
                0 => code!("descend($ & 3, $)", left, right),
                1 => code!("call_one($ & 1, $)", left, right),
                _ => code!("count_down($)", left),
            },
        };
        code!("($)($)", ty, operation)
    }

    fn float_operation(&mut self, scope: &Scope, ty: Type, uniform: bool, depth: u32) -> Code {
        let [left, right] = self.values(scope, ty, uniform, depth);
        let suffix = if ty == Type::F32 { "f" } else { "" };
        match self.random.u8(..10) {
            0..6 => code!("($ $ $)", left, self.pick(&["+", "-", "*", "+", "*", "/"]), right),
            6 => code!("$<$>($, $)", self.pick(&["lesser", "greater"]), ty, left, right),
            7 => code!("fma$($, $, $)", suffix, left, right, self.value(scope, ty, uniform, 0)),
            8 => code!("sqrt$(fabs$($))", suffix, suffix, left),
            _ => code!("$$($)", self.pick(&["floor", "ceil", "trunc", "rint", "-fabs"]), suffix, left),
        }
    }

    pub(super) fn condition(&mut self, scope: &Scope, uniform: bool, depth: u32) -> Code {
        let uniform = uniform || self.chance(15);
        let comparison = self.pick(&["<", "<", "<=", ">", ">=", "!="]);
        let condition = match self.random.u8(..12) {
            0 | 1 if depth > 0 => {
                let (left, right) =
                    (self.condition(scope, uniform, depth - 1), self.condition(scope, uniform, depth - 1));
                code!("($ $ $)", left, self.pick(&["&&", "||", "&&", "||", "!=", "&"]), right)
            }
            0..4 if uniform => code!("(small $ $)", comparison, self.random.u8(1..7)),
            2 => code!("(gid $ bound)", comparison),
            3 => code!(
                "($ $ $)",
                self.pick(&["tid", "lane", "threadIdx.x"]),
                self.pick(&["==", "!=", "<"]),
                self.pick(&["0", "1", "16", "32", "small"])
            ),
            4..7 => self.affine_comparison(scope, uniform, comparison),
            7..10 => {
                let value = self.value(scope, Type::U32, uniform, depth);
                code!("(($ & $) $ 0)", value, self.pick(&[1, 2, 3, 4, 7, 32]), self.pick(&["==", "!="]))
            }
            _ => {
                let ty = self.any_type();
                let [left, right] = self.values(scope, ty, uniform, depth);
                code!("($ $ $)", left, comparison, right)
            }
        };
        self.optional(condition, "true")
    }
}

pub(super) fn convert(value: Code, from: Type, to: Type) -> Code {
    match (from.is_float(), to.is_float()) {
        _ if from == to => value,
        (true, false) => code!("($)whole($)", to, value),
        _ => code!("($)$", to, value),
    }
}
