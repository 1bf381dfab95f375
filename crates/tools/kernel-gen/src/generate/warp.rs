//! Shuffles and votes, and the control flow that keeps track of their masks.

use super::Generator;
use super::scope::{Scope, WarpAccess};
use super::types::Type;
use crate::code::{Code, code};

impl Generator {
    pub(super) fn warp_function(&mut self, scope: &Scope) -> Option<Code> {
        let mask = match &scope.warp {
            WarpAccess::None => return None,
            WarpAccess::LockStep => None,
            WarpAccess::Masked(mask) => Some(mask),
        };
        if self.chance(40) {
            let (vote, condition) =
                (self.pick(&["ballot", "ballot", "any", "all"]), self.condition(scope, false, 1));
            let call = match mask {
                Some(mask) => code!("(u64)__$_sync($, $)", vote, mask, condition),
                None if self.chance(20) => code!("(u64)__activemask()"),
                None => code!("(u64)__$($)", vote, condition),
            };
            return Some(self.keep(call, Type::U64));
        }
        let ty = self.pick(&[Type::U32, Type::I32, Type::F32, Type::U64, Type::F64]);
        let value = self.value(scope, ty, false, 1);
        let (direction, width) =
            (self.pick(&["idx", "up", "down", "xor"]), self.pick(&["warpSize", "warpSize", "16", "4"]));
        let operand = self.shuffle_operand(scope);
        let call = match (mask, direction) {
            (Some(mask), _) => {
                code!("shuffle_$<$>($, lane, $, $, $)", direction, ty, mask, value, operand, width)
            }
            (None, _) if self.waiting.is_wanted() => {
                code!("unmasked_$<$>(lane, $, $, $)", direction, ty, value, operand, width)
            }
            (None, "idx") => code!("__shfl($, $, $)", value, operand, width),
            (None, _) => code!("__shfl_$($, $, $)", direction, value, operand, width),
        };
        Some(self.keep(call, ty))
    }

    /// A number below 32.
    pub(super) fn shuffle_operand(&mut self, scope: &Scope) -> Code {
        match self.random.u8(..4) {
            0 | 1 => code!("$", self.pick(&[0, 1, 2, 4, 8, 16, 5])),
            choice => code!("$ % 32", self.value(scope, Type::U32, choice == 2, 0)),
        }
    }

    pub(super) fn masked_branch(&mut self, scope: &Scope, outer: &str, condition: Code) -> Code {
        let (taken, others) = (self.fresh_name("taken"), self.fresh_name("others"));
        let masks =
            code!("u64 $ = __ballot_sync($, takes), $ = $ & ~$;", &taken, outer, &others, outer, &taken);
        let (first, second) = (self.block(&scope.masked(&taken)), self.block(&scope.masked(&others)));
        code!("{\nbool takes = $;\n$\nif (takes) {\n$} else {\n$}\n}\n", condition, masks, first, second)
    }

    /// Both sides shuffle with one mask, once or in a loop, and so read each other's values.
    pub(super) fn meeting_branch(&mut self, scope: &Scope, mask: &str, condition: Code) -> Code {
        let (inner, ty) = (scope.diverged(), self.pick(&[Type::U32, Type::F32, Type::U64]));
        let (direction, distance) = (self.pick(&["idx", "up", "down", "xor"]), self.pick(&[1, 2, 5, 16]));
        let repetition = self.pick(&["", "", "for (u32 turn = 0; turn < small % 3; turn++) "]);
        let [first, second] = [(); 2].map(|()| {
            let (before, value) = (self.statement(&inner), self.value(scope, ty, false, 1));
            let call = code!("shuffle_$<$>($, lane, $, $, warpSize)", direction, ty, mask, value, distance);
            code!("${\n$$$}\n", repetition, before, self.keep(call, ty), self.statement(&inner))
        });
        code!("if ($) {\n$} else {\n$}\n", condition, first, second)
    }

    /// Runs `counter` up to the caller's `limit`.
    pub(super) fn masked_loop(&mut self, scope: &Scope, outer: &str, counter: &str) -> Code {
        let mask = self.fresh_name("looping");
        let body = self.block(&scope.masked(&mask).with_counter(counter, 6).with_jump("break;"));
        let test =
            code!("$ = __ballot_sync($, $ < limit);\nif ($ >= limit) break;", &mask, &mask, counter, counter);
        code!("for (u64 $ = $;; $++) {\n$\n$}\n", &mask, outer, counter, test, body)
    }
}
