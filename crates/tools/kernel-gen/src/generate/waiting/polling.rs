//! The many ways to read a flag, to set one, and to go round until something succeeds.

use crate::code::{Code, code};
use crate::generate::Generator;

/// The threads that share a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Block,
    Grid,
}

impl Generator {
    pub(super) fn fence(&mut self, reach: Reach) -> &'static str {
        if reach == Reach::Block && self.chance(60) {
            "__threadfence_block();\n"
        } else {
            "__threadfence();\n"
        }
    }

    pub(super) fn read_flag(&mut self, flag: &str) -> Code {
        let text = self.pick(&[
            "peek($)",
            "peek($)",
            "atomicAdd($, 0u)",
            "atomicOr($, 0u)",
            "atomicCAS($, 0u, 0u)",
            "__hip_atomic_load($, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)",
            "__hip_atomic_load($, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT)",
        ]);
        code!(text, flag)
    }

    /// Whoever sees the value, and then has a fence, also sees what this thread wrote before.
    pub(super) fn set_flag(&mut self, reach: Reach, flag: &str, value: &str) -> Code {
        match self.random.u8(..5) {
            0 => {
                code!("__hip_atomic_store($, $, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);\n", flag, value)
            }
            1 | 2 => code!("$atomicExch($, $);\n", self.fence(reach), flag, value),
            _ => code!("$*(volatile u32*)($) = $;\n", self.fence(reach), flag, value),
        }
    }

    /// Waits for the flag's value to pass `test`, and then sees what was written before that was set.
    pub(super) fn await_flag(&mut self, reach: Reach, flag: &str, test: &str, then: Code) -> Code {
        let (attempt, fence) = (code!("($ $)", self.read_flag(flag), test), self.fence(reach));
        self.retry(attempt, code!("$$", fence, then))
    }

    /// Evaluates `attempt` until it first holds, and runs `then` once. Threads whose attempts end alike take
    /// the same way, so an attempt may hold a barrier.
    pub(super) fn retry(&mut self, attempt: Code, then: Code) -> Code {
        let pause = self.pick(&["", "", "", "__nanosleep(20);\n", "__threadfence();\n"]);
        let label = self.fresh_name("retry");
        let attempt = match self.random.u8(..8) {
            0..4 if self.waiting.hides_waits => code!("ask_by_pointer([&] { return $; })", attempt),
            0 => code!("[&]() __attribute__((noinline)) { return $; }()", attempt),
            _ => attempt,
        };
        let waiting = match self.random.u8(..13) {
            0 => return code!("for (;;) {\nif ($) {\n$break;\n}\n$}\n", attempt, then, pause),
            1 | 2 => {
                return code!(
                    "for (bool done = false; !done;) {\nif ($) {\n$done = true;\n}\n$}\n",
                    attempt,
                    then,
                    pause
                );
            }
            3 => code!("$:\nif (!$) {\n$goto $;\n}\n", &label, attempt, pause, &label),
            4 => code!(
                "for (bool done = false; !done;) {\n$for (u32 tries = 0; tries < 3 + small && !done; tries++) done = $;\n}\n",
                pause,
                attempt
            ),
            5 => code!("while (!$ && !$) {\n$}\n", &attempt, &attempt, pause),
            6 => code!("for (bool done = $; !done; done = $) {\n$}\n", &attempt, &attempt, pause),
            7 => code!(
                "for (u32 delay = 8; !$; delay = lesser(2 * delay, 256u)) __nanosleep(delay);\n",
                attempt
            ),
            8 => {
                code!("for (u64 spins = 0; !$; spins++) {\nif (spins == 1ull << 60) __trap();\n}\n", attempt)
            }
            9 => code!("[&]() __attribute__((noinline)) {\nwhile (!$) {\n$}\n}();\n", attempt, pause),
            // A loop with two ways in.
            10 => code!(
                "if (small % 2) goto $_second;\n$:\nif ($) goto $_done;\n$_second:\nif (!$) goto $;\n$_done:;\n",
                &label,
                &label,
                &attempt,
                &label,
                &label,
                &attempt,
                &label,
                &label
            ),
            _ => code!("while (!$) {\n$}\n", attempt, pause),
        };
        code!("$$", waiting, then)
    }
}
