//! The IR as text, for people.

use std::fmt::{self, Write};

use super::{Function, Op, Terminator, Value};
use crate::analysis::cfg::reverse_postorder;

impl Function {
    /// `note` adds a comment to each value.
    pub fn print(&self, out: &mut impl Write, note: impl Fn(Value) -> String) -> fmt::Result {
        for block in reverse_postorder(self, super::Block::ENTRY) {
            writeln!(out, "b{}:", block.index())?;
            for value in self[block].definitions() {
                let instruction = &self[value];
                write!(out, "  v{}: {:?} = {:?}", value.index(), instruction.ty, instruction.op)?;
                write!(out, " {}", self.names(&instruction.operands))?;
                if let Some(mask) = instruction.mask {
                    write!(out, " if {}", self.names(&[mask]))?;
                }
                writeln!(out, "  ; {}", note(value))?;
            }
            match &self[block].terminator {
                Terminator::Return => write!(out, "  return")?,
                Terminator::Jump(_) => write!(out, "  jump")?,
                Terminator::Branch(condition, _) => write!(out, "  branch {}", self.names(&[*condition]))?,
                Terminator::Suspend(region) => write!(out, "  resume in region {region}")?,
            }
            for edge in self[block].terminator.edges() {
                write!(out, " b{}({})", edge.target.index(), self.names(&edge.arguments))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn names(&self, values: &[Value]) -> String {
        let name = |&value: &Value| match self[value].op {
            Op::Constant(bits) => self.as_constant(value).unwrap_or(bits as i128).to_string(),
            Op::External { handle, .. } => format!("external{handle}"),
            op if op.floats() => format!("{op:?}"),
            _ => format!("v{}", value.index()),
        };
        values.iter().map(name).collect::<Vec<_>>().join(", ")
    }
}
