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
    Module(ModuleStep),
}

/// A step that only a whole module has, and no `asm` statement.
#[derive(Clone, Debug)]
pub enum ModuleStep {
    /// Where the next steps are from.
    At(Place),
    /// Gives a register of 64 bits a symbol's address: the generic one, or else that in its own space.
    Locate {
        register: Register,
        symbol: Symbol,
        offset: i64,
        generic: bool,
    },
    /// Makes a whole address from the low 32 bits of one that is in the same space as the variable `near`.
    Widen {
        register: Register,
        short: Register,
        near: usize,
    },
    /// Gives a register one half of the address of the words through which a grid's blocks meet.
    GridWords {
        register: Register,
        upper: bool,
    },
    Call {
        callee: Callee,
        results: Vec<Passed>,
        arguments: Vec<Passed>,
    },
    Switch {
        index: Source,
        targets: Vec<Label>,
    },
    Return,
}

/// An index into a module's variables or functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Variable(usize),
    Function(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Function(usize),
    Pointer(Source),
}

/// A function's parameter or result, or what a call gives for one.
#[derive(Clone, Copy, Debug)]
pub enum Passed {
    Register(Register),
    Constant { value: u64, bits: u32 },
    Variable(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The number of a `.file`. `None` is the PTX itself.
    pub file: Option<u32>,
    pub line: u32,
    pub column: u32,
}
