//! Protocols in which a thread waits for a flag that one other sets. A cell holds a flag and then its data.

use super::polling::Reach;
use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::Scope;
use crate::generate::types::Type;

impl Generator {
    pub(super) fn flags(&mut self, scope: &Scope) -> Option<Code> {
        let protocols: [fn(&mut Self, Reach) -> Code; 7] = [
            Self::chain,
            Self::tree,
            Self::swap,
            Self::gather,
            Self::turns,
            Self::counting_barrier,
            Self::look_back,
        ];
        let protocol = self.pick(&protocols);
        self.team(scope, protocol)
    }

    fn publish(&mut self, reach: Reach) -> Code {
        code!("cell(rank)[1] = own;\n$", self.set_flag(reach, "cell(rank)", "1u"))
    }

    fn receive(&mut self, reach: Reach, sender: &str, then: Code) -> Code {
        let then = code!("own = own * 3 + cell($)[1];\n$", sender, then);
        self.await_flag(reach, &format!("cell({sender})"), "!= 0", then)
    }

    fn chain(&mut self, reach: Reach) -> Code {
        let (first, later) = (self.publish(reach), self.publish(reach));
        match self.chance(50) {
            true => code!("if (rank > 0) {\n$} else {\n$}\n", self.receive(reach, "rank - 1", later), first),
            false => code!("if (rank > 0) {\n$}\n$", self.receive(reach, "rank - 1", Code::default()), later),
        }
    }

    fn tree(&mut self, reach: Reach) -> Code {
        let text = "for (u32 child = 2 * rank + 1; child < size && child <= 2 * rank + 2; child++) {\n$}\n$";
        code!(text, self.receive(reach, "child", Code::default()), self.publish(reach))
    }

    fn swap(&mut self, reach: Reach) -> Code {
        let partner = self.pick(&["(rank + 1) % size", "size - 1 - rank", "(rank + small) % size"]);
        code!("$$", self.publish(reach), self.receive(reach, partner, Code::default()))
    }

    fn gather(&mut self, reach: Reach) -> Code {
        code!(
            "if (rank == 0) {\nfor (u32 other = 1; other < size; other++) {\n$}\n$} else {\n$$}\n",
            self.receive(reach, "other", Code::default()),
            self.publish(reach),
            self.publish(reach),
            self.receive(reach, "0", Code::default())
        )
    }

    fn turns(&mut self, reach: Reach) -> Code {
        let pass_on = self.set_flag(reach, "cell(0)", "turn + 1");
        let then = code!("own = cell(0)[1] = cell(0)[1] * 31 + own;\n$", pass_on);
        let text = "for (u32 turn = rank; turn < $ * size; turn += size) {\n$}\n";
        code!(text, self.random.u8(1..3), self.await_flag(reach, "cell(0)", "== turn", then))
    }

    /// Rounds take turns with two words, so that one barrier a round is enough.
    fn counting_barrier(&mut self, reach: Reach) -> Code {
        let then = code!("own = own * 3 + cell((rank + 1) % size)[1 + pass % 2];\n");
        code!(
            "for (u32 pass = 0; pass < $; pass++) {\ncell(rank)[1 + pass % 2] = own;\n$atomicAdd(cell(0), 1u);\n$}\n",
            self.random.u8(1..4),
            self.fence(reach),
            self.await_flag(reach, "cell(0)", ">= size * (pass + 1)", then)
        )
    }

    /// A scan. A flag of 1 offers the member's own value, and one of 2 the sum up to it.
    fn look_back(&mut self, reach: Reach) -> Code {
        let attempt = code!("((status = $) != 0)", self.read_flag("cell(earlier)"));
        let then = code!("$own += cell(earlier)[status];\n", self.fence(reach));
        code!(
            "$for (u32 earlier = rank, status = 0; status != 2 && earlier-- > 0;) {\n$}\ncell(rank)[2] = own;\n$",
            self.publish(reach),
            self.retry(attempt, then),
            self.set_flag(reach, "cell(rank)", "2u")
        )
    }

    /// Whole warps or whole blocks wait, for the one before them or for all the others. The flag is the data.
    pub(super) fn collective_wait(&mut self, scope: &Scope) -> Option<Code> {
        self.is_reached_once_by_all(scope).then_some(())?;
        let reach = self.pick(&[Reach::Block, Reach::Grid]);
        let (units, unit, leads, memory) = match reach {
            Reach::Block => (
                "(threads + warpSize - 1) / warpSize",
                "tid / warpSize",
                "lane == 0",
                self.scratch_for_each_thread(1)?,
            ),
            Reach::Grid => {
                ("total / threads", "block", "tid == 0", self.scratch(self.shape.total_threads())?)
            }
        };
        let protocol = if self.chance(50) {
            let wait = self.wait_together(reach, "flags + unit - 1", "!= 0");
            let set = self.set_flag(reach, "flags + unit", "own | 1");
            code!("if (unit > 0) {\n$own += 3 * peek(flags + unit - 1);\n}\nif (leads) {\n$}\n", wait, set)
        } else {
            let wait = self.wait_together(reach, "flags", "% 256 == units");
            code!("if (leads) atomicAdd(flags, own << 8 | 1);\n$own += peek(flags);\n", wait)
        };
        let unit = code!(self.pick(&["$", "units - 1 - $", "units - 1 - $"]), unit);
        let (own, kept) = (self.value(scope, Type::U32, false, 1), self.keep(code!("own"), Type::U32));
        let text = "const u32 units = $, unit = $;\nconst bool leads = $;\nu32* flags = $;\nu32 own = $;\n$$";
        Some(self.rejoined(code!(text, units, unit, leads, memory, own, protocol, kept)))
    }

    fn wait_together(&mut self, reach: Reach, flag: &str, test: &str) -> Code {
        let (sync, votes) = match reach {
            Reach::Block => (
                "__syncwarp(lanes);\n",
                ["__any_sync(lanes, $)", "__all_sync(lanes, $)", "__shfl_sync(lanes, (i32)(leads && $), 0)"],
            ),
            Reach::Grid => (
                "__syncthreads();\n",
                ["__syncthreads_or($)", "__syncthreads_and($)", "__syncthreads_count(leads && $)"],
            ),
        };
        match self.random.u8(..5) {
            0 => self.await_flag(reach, flag, test, Code::default()),
            1 | 2 => code!("if (leads) {\n$}\n$", self.await_flag(reach, flag, test, Code::default()), sync),
            _ => {
                let attempt = code!(self.pick(&votes), code!("$ $", self.read_flag(flag), test));
                self.retry(attempt, code!("$", sync))
            }
        }
    }
}
