//! Affine functions of the thread's coordinates: what the compiler's analysis of shapes feeds on.

use super::Generator;
use super::scope::Scope;
use super::types::Type;
use crate::code::{Code, code};

/// An `int` expression that never overflows, with the least and the greatest value that it can have.
pub(super) struct Bounded {
    pub code: Code,
    pub lowest: i64,
    pub highest: i64,
}

impl Generator {
    /// A value in `0..=highest`.
    fn coordinate(&mut self, scope: &Scope, uniform: bool) -> (String, i64) {
        let [threads, total] = [self.shape.block_threads(), self.shape.total_threads()].map(i64::from);
        let ([width, height, depth], [across, down, _]) =
            (self.shape.block.map(i64::from), self.shape.grid.map(i64::from));
        let mut choices = vec![("small", 7), ("block", total / threads - 1), ("blockIdx.x", across - 1)];
        if !uniform {
            choices = vec![
                ("gid", total - 1),
                ("gid", total - 1),
                ("tid", threads - 1),
                ("tid", threads - 1),
                ("lane", 63),
                ("threadIdx.x", width - 1),
                ("threadIdx.y", height - 1),
                ("threadIdx.z", depth - 1),
                ("column", width * across - 1),
                ("row", height * down - 1),
                self.pick(&[("(tid / 16)", threads / 16), ("(tid % 8)", 7), ("(tid >> 5)", threads / 32)]),
                self.pick(&[
                    ("(gid / 2)", total / 2),
                    ("(tid ^ 1)", threads),
                    ("(gid | 3)", total + 3),
                    ("(gid % 24)", 23),
                ]),
                ("small", 7),
            ];
        }
        let counters = scope.counters.iter().filter(|counter| counter.uniform || !uniform);
        choices.extend(counters.flat_map(|counter| [(counter.name.as_str(), counter.highest); 2]));
        let (name, highest) = self.pick(&choices);
        (name.to_owned(), highest)
    }

    pub(super) fn bounded_affine(&mut self, scope: &Scope, uniform: bool) -> Bounded {
        let (mut terms, mut lowest, mut highest) = (Vec::new(), 0, 0);
        for position in 0..self.random.u8(1..4) {
            let uniform = uniform || (position > 0 && self.chance(50));
            let (name, top) = self.coordinate(scope, uniform);
            let factor: i64 = self.pick(&[1, 1, 1, 1, 1, -1, 2, 3, 4, -2, 16, 33]);
            (lowest, highest) = (lowest + (factor * top).min(0), highest + (factor * top).max(0));
            terms.push(if factor == 1 { format!("(i32){name}") } else { format!("(i32){name} * {factor}") });
        }
        Bounded { code: code!("($)", terms.join(" + ")), lowest, highest }
    }

    /// It may wrap between two lanes of a warp, at 8, 16, 31 or 32 bits, and then be widened.
    pub(super) fn wrapping_affine(&mut self, scope: &Scope, uniform: bool) -> Code {
        use Type::*;
        let affine = self.bounded_affine(scope, uniform).code;
        match self.random.u8(..6) {
            0..3 => affine,
            3 => code!("($)((u32)$ + edge)", self.pick(&[U32, I32]), affine),
            4 => code!(
                "($)($ + $)",
                self.pick(&[U8, I8, U16, I16]),
                affine,
                self.pick(&[0, 100, 120, 250, 32760, 65500])
            ),
            _ => code!(
                "((u32)$ $)",
                affine,
                self.pick(&["- 1", "- 40", "- bound", "<< 27", "* 0x10000001u", "+ 0x7ffffff0u"])
            ),
        }
    }

    pub(super) fn affine_comparison(&mut self, scope: &Scope, uniform: bool, comparison: &str) -> Code {
        let affine = self.bounded_affine(scope, uniform);
        let middle = self.random.i64(affine.lowest..=affine.highest);
        match self.random.u8(..6) {
            0 | 1 => code!("($ $ $)", affine.code, comparison, middle),
            2 => code!("($ $ (i32)bound)", affine.code, comparison),
            3 => code!("((u32)($ - $) $ bound)", affine.code, middle, comparison),
            4 => code!("($ $ $)", affine.code, comparison, self.bounded_affine(scope, uniform).code),
            _ => {
                let ty = self.pick(&[Type::I32, Type::U32, Type::I64, Type::U64]);
                let (left, right) = (self.wrapping_affine(scope, uniform), self.wrapping_affine(scope, true));
                code!("(($)$ $ ($)$)", ty, left, comparison, ty, right)
            }
        }
    }

    /// An index below `count`.
    pub(super) fn index_below(&mut self, scope: &Scope, count: u32, uniform: bool, depth: u32) -> Code {
        let affine = self.bounded_affine(scope, uniform);
        let spare = i64::from(count) - 1 - (affine.highest - affine.lowest);
        let group = self.pick(&[4, 8, 16]);
        match self.random.u8(..9) {
            8 if !uniform && count > group => {
                code!("((const u8*)in)[tid / $] % $ + tid % $", group, count - group + 1, group)
            }
            0 => code!("$", self.random.u32(..count)),
            1..6 if spare >= 0 => {
                // Mostly against one end, beyond which an access faults or changes a neighbour.
                let anywhere = self.random.i64(0..=spare);
                let start = self.pick(&[0, spare, anywhere]) - affine.lowest;
                code!("($)$ + $", self.pick(&["i32", "i32", "i64"]), affine.code, start)
            }
            6 => code!("(u32)$ % $", self.wrapping_affine(scope, uniform), count),
            _ => code!("$ % $", self.value(scope, Type::U32, uniform, depth), count),
        }
    }

    /// An index that is often out of range, and a condition that holds when it is below `count`.
    pub(super) fn guarded_index(&mut self, scope: &Scope, count: u32, uniform: bool) -> (Code, Code) {
        let affine = self.bounded_affine(scope, uniform);
        let across_an_end =
            self.pick(&[0, i64::from(count)]) - self.random.i64(affine.lowest..=affine.highest);
        let index = match self.random.u8(..6) {
            0..2 => code!("($ + $)", affine.code, across_an_end),
            2 => code!("((u32)$ + (u32)$)", affine.code, across_an_end),
            3 => code!("((i64)(i32)((u32)$ + edge) - (i32)edge)", affine.code),
            4 => code!("((i64)$ + $)", self.wrapping_affine(scope, uniform), self.pick(&[0, 128, -5])),
            _ => self.value(scope, Type::I16, uniform, 0),
        };
        let guard = match self.chance(50) {
            true => code!("((u64)$ < $)", &index, count),
            false => code!("($ >= 0 && $ < $)", &index, &index, count),
        };
        (index, guard)
    }
}
