//! What all values have: a type, a name, operands and users.

use std::collections::HashSet;
use std::fmt;

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::{copy_text, handle, list, take_message};
use crate::{Context, Opcode, Type, ValueKind};

handle! {
    /// An instruction, argument, constant, function or variable.
    Value(LLVMValueRef)
}

impl<'c> Value<'c> {
    pub fn context(self) -> &'c Context {
        Context::of(llvm!(LLVMGetValueContext(self.raw)))
    }

    pub fn kind(self) -> ValueKind {
        ValueKind::new(llvm!(LLVMGetValueKind(self.raw)))
    }

    pub fn ty(self) -> Type<'c> {
        Type::new(llvm!(LLVMTypeOf(self.raw)))
    }

    pub fn name(self) -> String {
        copy_text(|length| llvm!(LLVMGetValueName2(self.raw, length)))
    }

    pub fn set_name(self, name: &str) {
        llvm!(LLVMSetValueName2(self.raw, name.as_ptr().cast(), name.len()));
    }

    pub fn is_instruction(self) -> bool {
        self.kind() == ValueKind::Instruction
    }

    pub fn is_function(self) -> bool {
        self.kind() == ValueKind::Function
    }

    pub fn is_variable(self) -> bool {
        self.kind() == ValueKind::GlobalVariable
    }

    /// A function, variable or alias.
    pub fn is_global(self) -> bool {
        matches!(self.kind(), ValueKind::Function | ValueKind::GlobalVariable | ValueKind::GlobalAlias)
    }

    /// True of globals too.
    pub fn is_constant(self) -> bool {
        llvm!(LLVMIsConstant(self.raw)) != 0
    }

    /// The opcode of an instruction or constant expression.
    pub fn opcode(self) -> Option<Opcode> {
        match self.kind() {
            ValueKind::Instruction => Some(Opcode::new(llvm!(LLVMGetInstructionOpcode(self.raw)))),
            ValueKind::ConstantExpr => Some(Opcode::new(llvm!(LLVMGetConstOpcode(self.raw)))),
            _ => None,
        }
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    pub fn operand_count(self) -> usize {
        if llvm!(LLVMIsAUser(self.raw)).is_null() { 0 } else { llvm!(LLVMGetNumOperands(self.raw)) as usize }
    }

    #[track_caller]
    pub fn operand(self, index: usize) -> Self {
        assert!(index < self.operand_count(), "{self:?} has no operand {index}");
        Self::new(llvm!(LLVMGetOperand(self.raw, index as u32)))
    }

    pub fn operands(self) -> Vec<Self> {
        let operand = |index| Self::optional(llvm!(LLVMGetOperand(self.raw, index)));
        (0..self.operand_count() as u32).filter_map(operand).collect()
    }

    #[track_caller]
    pub fn set_operand(self, index: usize, operand: Self) {
        assert!(index < self.operand_count(), "{self:?} has no operand {index}");
        llvm!(LLVMSetOperand(self.instruction(), index as u32, operand.raw));
    }

    /// Each user once. Numbers and other plain constants keep no list of users.
    pub fn users(self) -> Vec<Self> {
        let mut seen = HashSet::new();
        let uses = list(llvm!(LLVMGetFirstUse(self.raw)), LLVMGetNextUse);
        uses.into_iter()
            .map(|used| Self::new(llvm!(LLVMGetUser(used))))
            .filter(|&user| seen.insert(user))
            .collect()
    }

    pub fn is_used(self) -> bool {
        !llvm!(LLVMGetFirstUse(self.raw)).is_null()
    }

    #[track_caller]
    pub fn replace_all_uses_with(self, replacement: Self) {
        assert_eq!(self.ty(), replacement.ty(), "a replacement keeps the type");
        if self != replacement {
            llvm!(LLVMReplaceAllUsesWith(self.raw, replacement.raw));
        }
    }

    /// Replaces all uses, then erases `self`.
    #[track_caller]
    pub fn replace_with(self, replacement: Self) {
        self.replace_all_uses_with(replacement);
        self.erase();
    }

    /// Erases an instruction, function or variable. What still uses it gets poison.
    #[track_caller]
    pub fn erase(self) {
        if self.is_used() {
            self.replace_all_uses_with(self.ty().poison());
        }
        match self.kind() {
            ValueKind::Function => llvm!(LLVMDeleteFunction(self.raw)),
            ValueKind::GlobalVariable => llvm!(LLVMDeleteGlobal(self.raw)),
            _ => llvm!(LLVMInstructionEraseFromParent(self.instruction())),
        }
    }

    /// In bytes, of a global, alloca or memory access; 0 if a global states none.
    pub fn alignment(self) -> u32 {
        llvm!(LLVMGetAlignment(self.aligned()))
    }

    pub fn set_alignment(self, bytes: u32) {
        llvm!(LLVMSetAlignment(self.aligned(), bytes));
    }

    #[track_caller]
    fn aligned(self) -> LLVMValueRef {
        use Opcode::*;
        if self.is_function() || self.is_variable() {
            return self.raw;
        }
        self.expect_opcode(&[Alloca, Load, Store, AtomicRMW, AtomicCmpXchg])
    }

    #[track_caller]
    pub(crate) fn expect(self, kinds: &[ValueKind]) -> LLVMValueRef {
        assert!(kinds.contains(&self.kind()), "{self:?} is none of {kinds:?}");
        self.raw
    }

    #[track_caller]
    pub(crate) fn expect_opcode(self, opcodes: &[Opcode]) -> LLVMValueRef {
        assert!(
            self.opcode().is_some_and(|opcode| opcodes.contains(&opcode)),
            "{self:?} is none of {opcodes:?}"
        );
        self.raw
    }

    #[track_caller]
    pub(crate) fn instruction(self) -> LLVMValueRef {
        self.expect(&[ValueKind::Instruction])
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(take_message(llvm!(LLVMPrintValueToString(self.raw))).trim())
    }
}
