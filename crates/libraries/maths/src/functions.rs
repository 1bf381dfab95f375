//! What the table says of each face and function.

use std::ffi::CStr;

use crate::call::Call;
use crate::failure::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Library {
    Blas,
    Lt,
    Rand,
    Fft,
    Sparse,
}

pub struct Face {
    pub library: Library,
    pub is_cuda: bool,
    /// The first is the status.
    pub choices: &'static [Choice],
}

/// An enum.
pub struct Choice {
    pub name: &'static str,
    pub members: &'static [Member],
}

pub struct Member {
    pub name: &'static CStr,
    /// The name's ending, in lower case.
    pub key: &'static str,
    pub value: i64,
    /// The core uses CUDA's values.
    pub canonical: i64,
}

pub struct Function {
    pub name: &'static CStr,
    pub face: &'static Face,
    pub run: fn(&Call) -> Result<()>,
    pub letter: Option<char>,
    pub parameters: &'static [Parameter],
    pub constants: &'static [(&'static str, i64)],
    pub returns_status: bool,
    /// NVIDIA's function with the same parameters.
    pub nvidia: Option<&'static CStr>,
}

pub struct Parameter {
    pub name: &'static str,
    pub shape: Shape,
    /// Of the value, or of what it points to.
    pub choice: Option<&'static Choice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Value,
    /// A pointer to four bytes.
    Narrow,
    /// Any other plain pointer.
    Wide,
    /// A pointer to a pointer for each item of a batch.
    Table,
}

impl Face {
    pub fn choice(&self, ending: &str) -> &'static Choice {
        self.choices.iter().find(|choice| choice.name.ends_with(ending)).expect("the table has this enum")
    }
}

impl Choice {
    pub fn by_value(&self, value: i64) -> Option<&'static Member> {
        self.members.iter().find(|member| member.value == value)
    }

    pub fn by_canonical(&self, canonical: i64) -> Option<&'static Member> {
        self.members.iter().find(|member| member.canonical == canonical)
    }
}

include!(concat!(env!("OUT_DIR"), "/functions.rs"));
