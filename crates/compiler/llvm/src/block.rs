//! Basic blocks.

use std::fmt;

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::{handle, list};
use crate::{Opcode, Value};

handle!(Block(LLVMBasicBlockRef));

impl<'c> Block<'c> {
    pub fn as_value(self) -> Value<'c> {
        Value::new(llvm!(LLVMBasicBlockAsValue(self.raw)))
    }

    pub fn function(self) -> Value<'c> {
        Value::new(llvm!(LLVMGetBasicBlockParent(self.raw)))
    }

    pub fn instructions(self) -> Vec<Value<'c>> {
        list(llvm!(LLVMGetFirstInstruction(self.raw)), LLVMGetNextInstruction)
            .into_iter()
            .map(Value::new)
            .collect()
    }

    pub fn first_instruction(self) -> Option<Value<'c>> {
        Value::optional(llvm!(LLVMGetFirstInstruction(self.raw)))
    }

    pub fn phis(self) -> Vec<Value<'c>> {
        let instructions = std::iter::successors(self.first_instruction(), |instruction| instruction.next());
        instructions.take_while(|instruction| instruction.is(Opcode::Phi)).collect()
    }

    pub fn terminator(self) -> Option<Value<'c>> {
        Value::optional(llvm!(LLVMGetBasicBlockTerminator(self.raw)))
    }

    pub fn successors(self) -> Vec<Self> {
        self.terminator().map_or_else(Vec::new, Value::successors)
    }

    /// Each predecessor once.
    pub fn predecessors(self) -> Vec<Self> {
        self.as_value().users().into_iter().filter(|user| user.is_instruction()).map(Value::block).collect()
    }

    pub fn move_before(self, other: Self) {
        llvm!(LLVMMoveBasicBlockBefore(self.raw, other.raw));
    }

    #[track_caller]
    pub fn erase(self) {
        assert!(!self.as_value().is_used(), "a block that is erased has no predecessors");
        llvm!(LLVMDeleteBasicBlock(self.raw));
    }
}

impl fmt::Debug for Block<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_value().fmt(formatter)
    }
}
