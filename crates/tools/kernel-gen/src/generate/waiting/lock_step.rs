//! Lanes in lock step exchange values through plain shared memory, with nothing between a store and a load.

use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::{Scope, WarpAccess};
use crate::generate::types::Type;

impl Generator {
    pub(super) fn lock_step_exchange(&mut self, scope: &Scope) -> Option<Code> {
        if scope.warp != WarpAccess::LockStep {
            return None;
        }
        let memory = self.shared_words(self.shape.block_threads())?;
        // While no lane is missing, the kernel need not have any warp function to give it away.
        let is_whole = scope.uniform && !self.waiting.has_returned && self.chance(60);
        self.waiting.needs_everyone |= is_whole;
        let here = if is_whole { "lanes" } else { "__activemask()" };
        let first = self.value(scope, Type::U32, false, 1);
        let rounds: Code = (0..self.random.u8(1..3))
            .map(|_| {
                let round = self.lock_step_round(scope);
                self.optional(round, "")
            })
            .collect();
        let last = code!("word_of(words, lane ^ $, here)", self.shuffle_operand(scope));
        let text = "{\nconst u64 here = $;\nu32* words = $ + (tid - lane);\nwords[lane] = $;\n$$}\n";
        Some(code!(text, here, memory, first, rounds, self.keep(last, Type::U32)))
    }

    fn lock_step_round(&mut self, scope: &Scope) -> Code {
        let value = self.value(scope, Type::U32, false, 1);
        let hint = self.pick(&["", "#pragma unroll\n", "#pragma unroll 1\n"]);
        match self.random.u8(..6) {
            0 => code!(
                "$for (u32 step = 16; step > 0; step /= 2) {\n\
                 if (lane < step) words[lane] += word_of(words, lane + step, here);\n}\n",
                hint
            ),
            1 => code!(
                "$for (u32 step = 1; step < 32; step *= 2) {\n\
                 if (lane >= step) words[lane] += word_of(words, lane - step, here);\n}\n",
                hint
            ),
            2 => code!(
                "if (lane == __builtin_ctzll(here)) words[lane] = $;\nmix(hash, words[__builtin_ctzll(here)]);\n",
                value
            ),
            3 => code!(
                "for (u32 turn = 0; turn < small; turn++) {\n\
                 if (lane == turn) words[__builtin_ctzll(here)] = words[__builtin_ctzll(here)] * 3 + $;\n}\n",
                value
            ),
            4 => code!(
                "for (u32 turn = 0; turn < small; turn++) words[lane] = word_of(words, (lane + 1) % 32, here) + $;\n",
                value
            ),
            _ => code!(
                "words[lane] = word_of(words, lane ^ $, here) * 5 + $;\n",
                self.shuffle_operand(scope),
                value
            ),
        }
    }
}
