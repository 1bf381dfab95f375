//! Parses GCN inline assembly, and turns it into a straight list of calls to `device-lib/gcn/`.
//!
//! Every generation's spellings are accepted, whichever GPU the program behaves as. Scalar instructions
//! run in each lane, on that lane's copy of the registers.

mod constraints;
mod instruction;
mod machine;
mod memory;
mod modifiers;
mod program;
mod syntax;
pub mod table;

pub use program::{Node, NodeId, Program};

/// One `asm` statement, as LLVM holds it.
#[derive(Clone, Debug)]
pub struct Statement<'a> {
    /// With `$0` for the source's `%0`.
    pub text: &'a str,
    pub constraints: &'a str,
    /// The width in bits of each result.
    pub results: Vec<u32>,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub bits: u32,
    pub constant: Option<i64>,
}

/// The GPU that the statement was written for.
#[derive(Clone, Copy, Debug)]
pub struct Gpu {
    pub warp_size: u32,
    /// From gfx10 on, a 16-bit result leaves the upper half of its register alone.
    pub keeps_upper_halves: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("inline PTX is not supported ('{0}'); use a HIP function or GCN assembly in its place")]
    Ptx(String),
    #[error("the assembly instruction '{0}' is not supported")]
    Unknown(String),
    #[error("in the assembly '{line}': {reason}")]
    Invalid { line: String, reason: String },
}

/// Why a line cannot be translated.
type Reason = String;

pub fn translate(statement: &Statement<'_>, gpu: Gpu) -> Result<Program, Error> {
    let invalid = |line: &str| {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ").replace('$', "%");
        |reason| Error::Invalid { line, reason }
    };
    // LLVM escapes a bar, which in braces would separate the syntaxes of two assemblers.
    let lines = syntax::lines(&statement.text.replace("$|", "|"));
    if let Some(line) = lines.iter().find(|line| syntax::is_ptx(line)) {
        return Err(Error::Ptx(syntax::mnemonic(line.trim_start_matches(['{', ' ', '\t', '\n'])).into()));
    }
    let operands = constraints::Operands::new(statement).map_err(invalid(statement.text))?;
    let mut machine = machine::Machine::new(&operands, gpu);
    if operands.touch_memory {
        machine.program.call("compiler_fence", &[]);
    }
    for line in &lines {
        let mnemonic = syntax::mnemonic(line);
        let forms = table::forms(mnemonic);
        if forms.is_empty() {
            return Err(Error::Unknown(mnemonic.into()));
        }
        instruction::run(&mut machine, forms, &line[mnemonic.len()..]).map_err(invalid(line))?;
    }
    if operands.touch_memory && !lines.is_empty() {
        machine.program.call("compiler_fence", &[]);
    }
    Ok(machine.finish())
}
