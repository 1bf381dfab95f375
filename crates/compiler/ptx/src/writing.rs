//! An instruction as text again.

use crate::{Instruction, Kind, Slot};

impl Instruction {
    /// `operand` spells each result and then each source, but not the carry, which is never written.
    pub fn write(&self, mut operand: impl FnMut(Slot) -> String) -> String {
        let signature = self.signature();
        let mut text = String::new();
        for &slot in signature.results.iter().chain(&signature.sources) {
            if matches!(slot.kind, Kind::Carry | Kind::Selectors) {
                continue;
            }
            let values = (0..slot.count).map(|_| operand(slot)).collect::<Vec<_>>().join(", ");
            let separator = if text.is_empty() { " " } else { ", " };
            text += &match slot.kind {
                Kind::Second => format!("|{values}"),
                Kind::Sink => format!("{separator}_"),
                Kind::Address => format!("{separator}[{values}]"),
                _ if slot.in_braces => format!("{separator}{{{values}}}"),
                _ => format!("{separator}{values}"),
            };
        }
        match self.opcode().starts_with('%') {
            true => format!("mov.{}{text}, {};", signature.results[0].ty.name, self.mnemonic()),
            false => format!("{}{text};", self.mnemonic()),
        }
    }
}
