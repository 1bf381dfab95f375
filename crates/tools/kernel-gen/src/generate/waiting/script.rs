//! The masked warp calls that each lane of a group makes, in order.

use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::Scope;
use crate::generate::types::Type;

#[derive(Clone)]
pub(super) enum Step {
    Call(Call),
    /// `times` is at most `MOST_REPEATS`, and equal in all lanes of a group.
    Repeat {
        times: String,
        body: Vec<Step>,
    },
    /// Some lanes return. The calls after it still name them.
    Quit,
}

pub(super) const MOST_REPEATS: u32 = 3;

/// What must agree between calls that meet. Their operands need not.
#[derive(Clone)]
pub(super) enum Call {
    Shuffle {
        direction: &'static str,
        ty: Type,
        width: &'static str,
    },
    Vote(&'static str),
    MatchAny(Type),
    MatchAll(Type),
    Reduce(&'static str, Type),
    /// Writes the lane's word of this memory, then waits for the group.
    Publish(String),
    /// Reads another lane's word, then waits for the group.
    Collect(String),
}

impl Generator {
    pub(super) fn script(&mut self, depth: u32) -> Vec<Step> {
        let length = self.pick(&[1, 1, 2]);
        let parts = (0..length).map(|_| match depth > 0 && self.chance(40) {
            true => {
                let times = self.pick(&["2", "3", "small % 4", "(group_number + small) % 4"]).into();
                vec![Step::Repeat { times, body: self.script(depth - 1) }]
            }
            false => self.calls().into_iter().map(Step::Call).collect(),
        });
        parts.flatten().collect()
    }

    fn calls(&mut self) -> Vec<Call> {
        use Type::*;
        if self.chance(15)
            && let Some(memory) = self.words_for_each_thread(1)
        {
            return vec![Call::Publish(memory.clone()), Call::Collect(memory)];
        }
        vec![match self.random.u8(..12) {
            0..5 => Call::Shuffle {
                direction: self.pick(&["idx", "up", "down", "xor"]),
                ty: self.pick(&[U32, U32, I32, F32, U64, F64]),
                width: self.pick(&["warpSize", "warpSize", "16", "4"]),
            },
            5..8 => Call::Vote(self.pick(&["ballot", "ballot", "any", "all"])),
            8 => Call::MatchAny(self.pick(&[U32, U64])),
            9 => Call::MatchAll(self.pick(&[U32, U64])),
            10 => Call::Reduce(self.pick(&["add", "add", "and", "or", "xor"]), U32),
            _ => Call::Reduce(self.pick(&["min", "max"]), self.pick(&[U32, I32])),
        }]
    }

    /// One place that makes the call. The variable `present` holds the group's lanes that have not returned.
    pub(super) fn call_site(&mut self, scope: &Scope, call: &Call, mask: &str) -> Code {
        let (call, ty) = match *call {
            Call::Shuffle { direction, ty, width } => {
                let (value, operand) = (self.value(scope, ty, false, 1), self.shuffle_operand(scope));
                let text = "shuffle_$<$>($, lane, $, $, $, present)";
                (code!(text, direction, ty, mask, value, operand, width), ty)
            }
            Call::Vote(vote) => {
                (code!("(u64)__$_sync($, $)", vote, mask, self.condition(scope, false, 1)), Type::U64)
            }
            Call::MatchAny(ty) => {
                let (value, bits) = (self.value(scope, ty, false, 1), self.pick(&["3", "0x100000001"]));
                (code!("(u64)__match_any_sync($, ($)($ & $))", mask, ty, value, bits), Type::U64)
            }
            Call::MatchAll(ty) => {
                let value = self.value(scope, ty, false, 1);
                (code!("match_all<$>($, $ & $)", ty, mask, value, self.pick(&[0, 1, 32])), Type::U64)
            }
            Call::Reduce(operation, ty) => {
                (code!("__reduce_$_sync($, ($)$)", operation, mask, ty, self.value(scope, ty, false, 1)), ty)
            }
            Call::Publish(ref memory) => {
                let value = self.value(scope, Type::U32, false, 1);
                return code!("$[tid] = $;\n__syncwarp($);\n", memory, value, mask);
            }
            Call::Collect(ref memory) => {
                let read = code!(
                    "word_of($ + (tid - lane), lane ^ $, present)",
                    memory,
                    self.shuffle_operand(scope)
                );
                return code!("$__syncwarp($);\n", self.keep(read, Type::U32), mask);
            }
        };
        self.keep(call, ty)
    }
}
