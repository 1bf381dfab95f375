//! What the numbers in the vectoriser's IR stand for.

use rosehip_code_object::cpu_abi::Stop;
use rosehip_isa::Rounded;
use rosehip_llvm::{AtomicOperation, FastMath, FloatPredicate, Metadata, Opcode, Value};

use crate::cpu::check::Mark;

#[derive(Default)]
pub struct Handles<'c> {
    pub externals: Table<External<'c>>,
    pub functions: Table<Elementwise>,
    pub atomics: Table<AtomicOperation>,
    pub exchanges: Table<Stop>,
    /// A call to copy. Its operands that are not constants are the IR's, taken apart into scalars.
    pub calls: Table<Value<'c>>,
    pub marks: Vec<Mark<'c>>,
    pub locations: Vec<Option<Metadata<'c>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum External<'c> {
    /// The value at this offset in the packed arguments.
    Argument(u64),
    ArgumentAddress(u64),
    /// A constant that only LLVM can evaluate, such as an address.
    Constant(Value<'c>),
}

#[derive(Clone, PartialEq)]
pub enum Elementwise {
    Binary(Opcode, FastMath),
    Negate,
    Compare(FloatPredicate),
    Cast(Opcode),
    /// From a float to an integer, clamping; NaN gives zero.
    Saturate {
        signed: bool,
    },
    /// The third operand plus the dot product of the others' four bytes.
    Dot {
        signed: bool,
    },
    Rounded(Rounded),
    /// A word of two halves, from those or from floats.
    Pair,
    /// A function of halves, on both of each word's.
    OnPairs(Box<Elementwise>),
    /// Overloaded on the type of its first operand, and with at most one constant argument, the last.
    Intrinsic {
        name: String,
        immediate: Option<(u32, u64)>,
        flags: FastMath,
    },
}

pub struct Table<T>(Vec<T>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Table<T> {
    pub fn handle(&mut self, item: T) -> u32 {
        self.0.iter().position(|known| *known == item).unwrap_or_else(|| {
            self.0.push(item);
            self.0.len() - 1
        }) as u32
    }
}

impl<T> std::ops::Index<u32> for Table<T> {
    type Output = T;

    fn index(&self, handle: u32) -> &T {
        &self.0[handle as usize]
    }
}
