//! Critical sections whose updates commute, so that the order in which threads get a lock does not show.
//!
//! Each statement has locks of its own. Nested ones are thus always taken in one order, and cannot deadlock.

use super::polling::Reach;
use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::Scope;
use crate::generate::types::Type;

/// A lock, the number that it serves, and two words that it guards.
const WORDS_PER_LOCK: u32 = 4;
const MOST_LOCKS_IN_STATEMENT: u32 = 4;
/// Where the grid's locks lie among the counters.
const COUNTERS_FOR_LOCKS: std::ops::Range<u32> = 2048..4096;

impl Generator {
    pub(super) fn critical_section(&mut self, scope: &Scope) -> Option<Code> {
        if !self.may_wait(scope) {
            return None;
        }
        let reach = self.pick(&[Reach::Block, Reach::Grid]);
        let count = self.pick(&[1, 1, 2, MOST_LOCKS_IN_STATEMENT]);
        let locks = self.locks(reach, count * WORDS_PER_LOCK)?;
        let inside = scope.apart();
        let (which, value) = (self.value(scope, Type::U32, false, 0), self.value(scope, Type::U32, false, 1));
        // Whoever gets which number, each is handed out once.
        let update = code!(
            "u32 number = guarded[0], sum = guarded[1];\n$guarded[0] = number + 1;\nguarded[1] = sum + $;\n\
             atomicAdd(counters + 1024 + number % 1021, 1u);\n",
            self.filler(&inside),
            value
        );
        let locked = self.locked(reach, code!("{\n$}\n", update));
        let (contends, access) = (self.contenders(scope, reach), self.pick(&["", "volatile "]));
        let text = "if ($) {\nu32* lock = $ + $ * ($ % $);\n$u32* guarded = lock + 2;\n$}\n";
        Some(self.rejoined(code!(text, contends, locks, WORDS_PER_LOCK, which, count, access, locked)))
    }

    /// Zeroed words, whose last values reach the digest.
    fn locks(&mut self, reach: Reach, words: u32) -> Option<String> {
        if reach == Reach::Grid {
            let start =
                COUNTERS_FOR_LOCKS.start + self.waiting.locks * MOST_LOCKS_IN_STATEMENT * WORDS_PER_LOCK;
            self.waiting.locks += 1;
            return COUNTERS_FOR_LOCKS.contains(&start).then(|| format!("counters + {start}"));
        }
        let (memory, name) = (self.shared_words(words)?, self.fresh_name("locks"));
        let text = "u32* $ = $;\nfor (u32 i = tid; i < $; i += threads) $[i] = 0;\n__syncthreads();";
        self.declare(&name, code!(text, &name, memory, words, &name));
        let text = "__syncthreads();\nfor (u32 i = 0; i < $; i++) mix(hash, $[i]);\n";
        self.waiting.observations.push(code!(text, words, &name));
        Some(name)
    }

    /// Picks few enough threads for a test to be quick, since a fair lock costs the square of their number.
    fn contenders(&mut self, scope: &Scope, reach: Reach) -> Code {
        let threads =
            if reach == Reach::Grid { self.shape.total_threads() } else { self.shape.block_threads() };
        let stride = threads.div_ceil(if scope.counters.is_empty() { 64 } else { 16 });
        match self.random.u8(..4) {
            0 => code!("gid % $ == 0", stride.max(32)),
            1 => code!("gid % $ == 0", stride),
            _ => code!("gid % $ < 8", 8 * stride),
        }
    }

    fn locked(&mut self, reach: Reach, section: Code) -> Code {
        if self.chance(25) {
            let release = self.set_flag(reach, "lock + 1", "ticket + 1");
            let turn = self.await_flag(reach, "lock + 1", "== ticket", code!("$$", section, release));
            return code!("const u32 ticket = atomicAdd(lock, 1u);\n$", turn);
        }
        let take = self.pick(&[
            "atomicCAS(lock, 0u, 1u) == 0",
            "atomicCAS(lock, 0u, gid + 1u) == 0",
            "atomicExch(lock, 1u) == 0",
            "atomicOr(lock, 1u) == 0",
            "atomicMax(lock, 1u) == 0",
        ]);
        let attempt = match self.chance(25) {
            true => code!("($ == 0 && $)", self.read_flag("lock"), take),
            false => code!("($)", take),
        };
        let (fence, release) = (self.fence(reach), self.set_flag(reach, "lock", "0u"));
        self.retry(attempt, code!("$$$", fence, section, release))
    }
}
