//! Basic blocks.

use std::fmt;

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::{handle, list};
use crate::{Builder, Opcode, Value, ValueKind};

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

    pub fn move_after(self, other: Self) {
        llvm!(LLVMMoveBasicBlockAfter(self.raw, other.raw));
    }

    #[track_caller]
    pub fn erase(self) {
        assert!(!self.as_value().is_used(), "a block that is erased has no predecessors");
        llvm!(LLVMDeleteBasicBlock(self.raw));
    }
}

impl<'c> Value<'c> {
    pub fn as_block(self) -> Option<Block<'c>> {
        (self.kind() == ValueKind::Block).then(|| Block::new(llvm!(LLVMValueAsBasicBlock(self.raw))))
    }

    /// Moves the instructions before this one into a new block, which takes over the predecessors and is
    /// returned without a terminator. This instruction keeps its block, so later phis stay right.
    pub fn split_block_before(self) -> Block<'c> {
        let tail = self.block();
        let head = tail.function().append_block();
        head.move_before(tail);
        for branch in tail.predecessors().into_iter().filter_map(Block::terminator) {
            let edges = branch.successors().into_iter().enumerate().filter(|&(_, target)| target == tail);
            edges.for_each(|(index, _)| branch.set_successor(index, head));
        }
        let builder = Builder::new(self.context());
        builder.position_at_end(head);
        tail.instructions()
            .into_iter()
            .take_while(|&earlier| earlier != self)
            .for_each(|earlier| builder.take(earlier));
        head
    }
}

impl fmt::Debug for Block<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_value().fmt(formatter)
    }
}
