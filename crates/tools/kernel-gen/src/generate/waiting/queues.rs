//! Protocols that hand out items in no fixed order. Only a sum over the items is kept.
//!
//! A cell holds a flag and an item. The first also holds the queue's head and tail.

use super::polling::Reach;
use crate::code::{Code, code};
use crate::generate::Generator;
use crate::generate::scope::Scope;

/// Other statements leave this counter alone.
const CONSUME: &str = "atomicAdd(counters + 32, item * item + (item >> 7));\n";

impl Generator {
    pub(super) fn queue(&mut self, scope: &Scope) -> Option<Code> {
        let protocols: [fn(&mut Self, Reach) -> Code; 4] =
            [Self::ring, Self::ring, Self::growing_work, Self::linked_list];
        let protocol = self.pick(&protocols);
        self.team(scope, protocol)
    }

    /// A slot's flag counts its fillings and emptyings, so producers wait for room as consumers do for items.
    fn ring(&mut self, reach: Reach) -> Code {
        let [produce, consume] = [
            (3, "", "slot[1] = own + i;\n".to_owned()),
            (2, " + 1", format!("const u32 item = slot[1];\n{CONSUME}")),
        ]
        .map(|(end, phase, work)| {
            let then = code!("$$", work, self.set_flag(reach, "slot", "state + 1"));
            code!(
                "const u32 ticket = atomicAdd(cell(0) + $, 1u), state = ticket / capacity * 2$;\n\
                         u32* slot = cell(ticket % capacity);\n$",
                end,
                phase,
                self.await_flag(reach, "slot", "== state", then)
            )
        });
        let (items, produces) = (self.random.u8(1..3), self.pick(&["rank % 2", "rank >= size / 2"]));
        let roles = match self.chance(50) {
            true => code!(
                "for (u32 i = 0; i < $; i++) {\nif ($) {\n$} else {\n$}\n}\n",
                items,
                produces,
                produce,
                consume
            ),
            false => code!(
                "if ($) {\nfor (u32 i = 0; i < $; i++) {\n$}\n} else {\nfor (u32 i = 0; i < $; i++) {\n$}\n}\n",
                produces,
                items,
                produce,
                items,
                consume
            ),
        };
        code!(
            "const u32 capacity = lesser(size, $u);\nif (rank < size / 2 * 2) {\n$}\n",
            self.pick(&[1, 2, 4, 64]),
            roles
        )
    }

    /// Workers claim slots before they are filled. Each node of a tree puts in its children.
    fn growing_work(&mut self, reach: Reach) -> Code {
        let [root, child] = [("own", "1u"), ("item * 5 + child", "child")].map(|(item, node)| {
            let text = "u32* slot = cell(atomicAdd(cell(0) + 3, 1u));\nslot[1] = $;\n$";
            code!(text, item, self.set_flag(reach, "slot", node))
        });
        let attempt = code!("((node = $) != 0)", self.read_flag("cell(ticket)"));
        let then = code!(
            "$const u32 item = cell(ticket)[1];\n$\
             for (u32 child = 2 * node; child <= 2 * node + 1 && child <= size; child++) {\n$}\n",
            self.fence(reach),
            CONSUME,
            child
        );
        let text = "if (rank == 0) {\n$}\nfor (u32 ticket, node; (ticket = atomicAdd(cell(0) + 2, 1u)) < size;) {\n$}\n";
        code!(text, root, self.retry(attempt, then))
    }

    /// The first member follows the links that the others append.
    fn linked_list(&mut self, reach: Reach) -> Code {
        let attempt = code!("((next = $) != 0)", self.read_flag("cell(last)"));
        let then = code!("$own += cell(next)[1];\n", self.fence(reach));
        code!(
            "if (rank == 0) {\nfor (u32 i = 1, last = 0, next; i < size; i++, last = next) {\n$}\n} else {\n\
             cell(rank)[1] = own;\nconst u32 last = atomicExch(cell(0) + 3, rank);\n$}\n",
            self.retry(attempt, then),
            self.set_flag(reach, "cell(last)", "rank")
        )
    }
}
