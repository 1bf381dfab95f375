//! Parses PTX, and checks it against a table of instructions.
//!
//! [`syntax`] reads text into items. A [`Translator`] holds one function's registers and scopes, and turns items
//! into [`Step`]s, each with an [`Instruction`] of the [`table`]. [`Translator::statement`] does both for one
//! `asm` statement, and [`Module::parse`] for a whole module. An [`Outline`] has only a module's declarations.

mod calls;
mod declarations;
mod expression;
mod inline;
mod instruction;
mod lexer;
pub mod matrix;
mod module;
mod operands;
mod outline;
mod program;
mod scopes;
pub mod syntax;
pub mod table;
mod translator;
mod types;
mod video;
mod writing;

pub use declarations::{Linkage, Space, Variable};
pub use inline::{Statement, Translated};
pub use instruction::{Instruction, Kind, Signature, Slot};
pub use module::{Bounds, Function, Module};
pub use outline::{Entry, Outline};
pub use program::{Callee, Label, ModuleStep, Passed, Place, Register, Source, Step, Symbol};
pub use translator::{Ties, Translator};
pub use types::{Class, Type};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct Error {
    /// In the text that was given, counting from 1.
    pub line: u32,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("malformed PTX near '{near}': {reason}")]
    Syntax { near: String, reason: String },
    #[error("unknown PTX instruction '{0}'")]
    Unknown(String),
    #[error("the PTX instruction '{0}' has an unknown, missing or unsupported modifier")]
    Modifiers(String),
    #[error("the PTX instruction '{0}' is not supported")]
    Unsupported(String),
    #[error("the PTX instruction '{name}' needs sm_{needed} or later, but is compiled for sm_{sm}")]
    Architecture { name: String, needed: u32, sm: u32 },
    #[error("in the PTX instruction '{name}': {reason}")]
    Operands { name: String, reason: String },
}

/// Why something cannot be translated.
type Reason = String;
