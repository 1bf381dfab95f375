//! What a piece of PTX does, with every name resolved.

use crate::Instruction;

/// Numbered within a function; see [`Translator::bits`](crate::Translator::bits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register(pub usize);

impl Register {
    /// The condition code, which lives from one statement to the next.
    pub const CARRY: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub usize);

/// A value is a string of bits. A register that is wider than its use gives its low bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Register(Register),
    Not(Register),
    Constant(u64),
    Address { base: Option<Register>, offset: i64 },
}

#[derive(Clone, Debug)]
pub enum Step {
    Label(Label),
    Jump {
        guard: Option<Source>,
        target: Label,
    },
    /// Ends the thread.
    Exit {
        guard: Option<Source>,
    },
    /// The operands are those of the instruction's signature, with vectors spelt out.
    Run {
        guard: Option<Source>,
        instruction: Instruction,
        results: Vec<Option<Register>>,
        sources: Vec<Source>,
    },
}
