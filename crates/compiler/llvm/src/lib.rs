//! A small safe wrapper over LLVM's C API.
//!
//! [`Value`], [`Type`], [`Block`] and [`Metadata`] are `Copy` handles that cannot outlive their
//! [`Context`]. A method that suits one kind of value checks the kind, and panics on another. One rule is
//! left to the caller: a handle ends when what it names is erased, whether directly, by a pass, by
//! linking or with its module.

/// Makes one call to the C API whose arguments are handles, numbers and borrowed buffers.
macro_rules! llvm {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        // SAFETY: handles are live and of the kind that the wrapping method checked, and each buffer is
        // borrowed for the call and passed with its own length.
        unsafe { $function($($argument),*) }
    }};
}

mod annotations;
mod attribute;
mod block;
mod builder;
mod constant;
mod context;
mod debug_info;
mod demangle;
mod enums;
mod ffi;
mod global;
mod instruction;
mod instrument;
mod line_tables;
mod metadata;
mod module;
mod target;
mod types;
mod value;
mod vector_ir;

pub use attribute::{Attribute, Place};
pub use block::Block;
pub use builder::Builder;
pub use context::{Context, SyncScope};
pub use demangle::demangle;
pub use enums::{
    AtomicOperation, FastMath, FloatPredicate, GepFlags, IntPredicate, Linkage, Opcode, Ordering, TypeKind,
    ValueKind, Visibility,
};
pub use instruction::InlineAssembly;
pub use line_tables::LineTables;
pub use metadata::{Metadata, SourceLocation};
pub use module::{Module, PassOptions};
pub use target::{DataLayout, OptLevel, TargetMachine, set_options};
pub use types::Type;
pub use value::Value;
#[allow(unused_imports)]
pub use {annotations::*, debug_info::*, instrument::*, vector_ir::*};

/// A message from LLVM.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

pub type Result<T> = std::result::Result<T, Error>;
