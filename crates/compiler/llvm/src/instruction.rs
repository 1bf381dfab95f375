//! Reading and editing instructions.

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::Opcode::{self, *};
use crate::ffi::copy_text;
use crate::{
    AtomicOperation, Block, FastMath, FloatPredicate, GepFlags, IntPredicate, Ordering, SyncScope, Type,
    Value, ValueKind,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InlineAssembly {
    pub text: String,
    pub constraints: String,
    pub has_side_effects: bool,
}

/// Declares the getter and setter of a flag. The getter is false for other instructions than those listed.
macro_rules! flag {
    ($get:ident = $raw_get:ident, $set:ident = $raw_set:ident, $opcodes:expr) => {
        pub fn $get(self) -> bool {
            self.is_instruction()
                && $opcodes.iter().any(|&opcode| self.is(opcode))
                && llvm!($raw_get(self.raw)) != 0
        }

        #[track_caller]
        pub fn $set(self, on: bool) {
            self.instruction();
            llvm!($raw_set(self.expect_opcode(&$opcodes), on.into()));
        }
    };
}

const ORDERED: [Opcode; 5] = [Load, Store, Fence, AtomicRMW, AtomicCmpXchg];

impl<'c> Value<'c> {
    flag!(no_signed_wrap = LLVMGetNSW, set_no_signed_wrap = LLVMSetNSW, [Add, Sub, Mul, Shl, Trunc]);
    flag!(no_unsigned_wrap = LLVMGetNUW, set_no_unsigned_wrap = LLVMSetNUW, [Add, Sub, Mul, Shl, Trunc]);
    flag!(is_exact = LLVMGetExact, set_exact = LLVMSetExact, [UDiv, SDiv, LShr, AShr]);
    flag!(is_non_negative = LLVMGetNNeg, set_non_negative = LLVMSetNNeg, [ZExt, UIToFP]);
    flag!(is_disjoint = LLVMGetIsDisjoint, set_disjoint = LLVMSetIsDisjoint, [Or]);
    flag!(is_same_sign = LLVMGetICmpSameSign, set_same_sign = LLVMSetICmpSameSign, [ICmp]);
    flag!(
        is_volatile = LLVMGetVolatile,
        set_volatile = LLVMSetVolatile,
        [Load, Store, AtomicRMW, AtomicCmpXchg]
    );
    flag!(is_weak = LLVMGetWeak, set_weak = LLVMSetWeak, [AtomicCmpXchg]);
    flag!(is_tail_call = LLVMIsTailCall, set_tail_call = LLVMSetTailCall, [Call]);

    pub fn block(self) -> Block<'c> {
        Block::new(llvm!(LLVMGetInstructionParent(self.instruction())))
    }

    /// The function that an instruction or argument belongs to.
    pub fn function(self) -> Self {
        match self.kind() {
            ValueKind::Argument => Self::new(llvm!(LLVMGetParamParent(self.raw))),
            _ => self.block().function(),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::optional(llvm!(LLVMGetNextInstruction(self.instruction())))
    }

    pub fn previous(self) -> Option<Self> {
        Self::optional(llvm!(LLVMGetPreviousInstruction(self.instruction())))
    }

    pub fn fast_math(self) -> FastMath {
        if self.takes_fast_math() { FastMath(llvm!(LLVMGetFastMathFlags(self.raw))) } else { FastMath::NONE }
    }

    /// Adds to the flags of a floating-point instruction, and leaves any other value alone.
    pub fn add_fast_math(self, flags: FastMath) {
        if self.takes_fast_math() {
            llvm!(LLVMSetFastMathFlags(self.raw, flags.0));
        }
    }

    fn takes_fast_math(self) -> bool {
        self.is_instruction() && llvm!(LLVMCanValueUseFastMathFlags(self.raw)) != 0
    }

    pub fn int_predicate(self) -> IntPredicate {
        IntPredicate::new(llvm!(LLVMGetICmpPredicate(self.expect_opcode(&[ICmp]))))
    }

    pub fn float_predicate(self) -> FloatPredicate {
        FloatPredicate::new(llvm!(LLVMGetFCmpPredicate(self.expect_opcode(&[FCmp]))))
    }

    pub fn allocated_type(self) -> Type<'c> {
        Type::new(llvm!(LLVMGetAllocatedType(self.expect_opcode(&[Alloca]))))
    }

    pub fn source_element_type(self) -> Type<'c> {
        Type::new(llvm!(LLVMGetGEPSourceElementType(self.expect_opcode(&[GetElementPtr]))))
    }

    pub fn gep_flags(self) -> GepFlags {
        GepFlags(llvm!(LLVMGEPGetNoWrapFlags(self.expect_opcode(&[GetElementPtr]))))
    }

    /// The path of an `extractvalue` or `insertvalue`.
    pub fn indices(self) -> Vec<u32> {
        let raw = self.expect_opcode(&[ExtractValue, InsertValue]);
        // SAFETY: the instruction keeps as many indices as it counts.
        unsafe { std::slice::from_raw_parts(LLVMGetIndices(raw), LLVMGetNumIndices(raw) as usize) }.to_vec()
    }

    /// `None` is a poison element.
    pub fn shuffle_mask(self) -> Vec<Option<u32>> {
        let raw = self.expect_opcode(&[ShuffleVector]);
        let element = |index| llvm!(LLVMGetMaskValue(raw, index)).try_into().ok();
        (0..llvm!(LLVMGetNumMaskElements(raw))).map(element).collect()
    }

    /// The address that a load, store or atomic operation accesses.
    pub fn accessed_pointer(self) -> Option<Self> {
        match self.opcode()? {
            Load | AtomicRMW | AtomicCmpXchg => Some(self.operand(0)),
            Store => Some(self.operand(1)),
            _ => None,
        }
    }

    /// `NotAtomic` for all but atomic accesses and fences. For a `cmpxchg`, the ordering on success.
    pub fn ordering(self) -> Ordering {
        match self.opcode() {
            Some(AtomicCmpXchg) => Ordering::new(llvm!(LLVMGetCmpXchgSuccessOrdering(self.raw))),
            Some(Load | Store | Fence | AtomicRMW) => Ordering::new(llvm!(LLVMGetOrdering(self.raw))),
            _ => Ordering::NotAtomic,
        }
    }

    pub fn set_ordering(self, ordering: Ordering) {
        if self.is(AtomicCmpXchg) {
            llvm!(LLVMSetCmpXchgSuccessOrdering(self.raw, ordering.raw()));
        } else {
            llvm!(LLVMSetOrdering(self.expect_opcode(&ORDERED), ordering.raw()));
        }
    }

    /// The scope of an atomic access or fence.
    pub fn sync_scope(self) -> Option<SyncScope> {
        (self.ordering() != Ordering::NotAtomic).then(|| SyncScope(llvm!(LLVMGetAtomicSyncScopeID(self.raw))))
    }

    #[track_caller]
    pub fn set_sync_scope(self, scope: SyncScope) {
        assert_ne!(self.ordering(), Ordering::NotAtomic);
        llvm!(LLVMSetAtomicSyncScopeID(self.raw, scope.0));
    }

    pub fn atomic_operation(self) -> AtomicOperation {
        AtomicOperation::new(llvm!(LLVMGetAtomicRMWBinOp(self.expect_opcode(&[AtomicRMW]))))
    }

    /// What a call calls: a function, a pointer or inline assembly.
    pub fn callee(self) -> Self {
        Self::new(llvm!(LLVMGetCalledValue(self.call_raw())))
    }

    /// The function that this value calls, if it is a direct call.
    pub fn called_function(self) -> Option<Self> {
        self.is(Call).then(|| self.callee()).filter(|callee| callee.is_function())
    }

    pub fn arguments(self) -> Vec<Self> {
        (0..llvm!(LLVMGetNumArgOperands(self.call_raw())) as usize).map(|index| self.operand(index)).collect()
    }

    /// The assembly that this value runs, if it is a call to some.
    pub fn inline_assembly(self) -> Option<InlineAssembly> {
        let is_call = self.is(Call) || self.is(CallBr);
        let callee = is_call.then(|| self.callee()).filter(|callee| callee.kind() == ValueKind::InlineAsm)?;
        Some(InlineAssembly {
            text: copy_text(|length| llvm!(LLVMGetInlineAsmAsmString(callee.raw, length))),
            constraints: copy_text(|length| llvm!(LLVMGetInlineAsmConstraintString(callee.raw, length))),
            has_side_effects: llvm!(LLVMGetInlineAsmHasSideEffects(callee.raw)) != 0,
        })
    }

    pub fn incoming(self) -> Vec<(Self, Block<'c>)> {
        let raw = self.expect_opcode(&[Phi]);
        let edge =
            |index| (self.operand(index as usize), Block::new(llvm!(LLVMGetIncomingBlock(raw, index))));
        (0..llvm!(LLVMCountIncoming(raw))).map(edge).collect()
    }

    pub fn add_incoming(self, value: Self, block: Block<'c>) {
        let (mut value, mut block) = (value.raw, block.raw);
        llvm!(LLVMAddIncoming(self.expect_opcode(&[Phi]), &mut value, &mut block, 1));
    }

    /// A branch lists its true target first, and a switch its default.
    pub fn successors(self) -> Vec<Block<'c>> {
        assert!(self.opcode().is_some_and(Opcode::is_terminator));
        let successor = |index| Block::new(llvm!(LLVMGetSuccessor(self.raw, index)));
        (0..llvm!(LLVMGetNumSuccessors(self.raw))).map(successor).collect()
    }

    pub fn set_successor(self, index: usize, block: Block<'c>) {
        assert!(index < self.successors().len());
        llvm!(LLVMSetSuccessor(self.raw, index as u32, block.raw));
    }

    /// What a conditional branch or a switch tests.
    pub fn condition(self) -> Option<Self> {
        match self.opcode()? {
            Br if llvm!(LLVMIsConditional(self.raw)) != 0 => {
                Some(Self::new(llvm!(LLVMGetCondition(self.raw))))
            }
            Switch => Some(self.operand(0)),
            _ => None,
        }
    }

    /// A switch's cases, without the default.
    pub fn cases(self) -> Vec<(Self, Block<'c>)> {
        let raw = self.expect_opcode(&[Switch]);
        let case = |(block, index)| (Self::new(llvm!(LLVMGetSwitchCaseValue(raw, index))), block);
        self.successors().into_iter().zip(0..).skip(1).map(case).collect()
    }

    #[track_caller]
    pub(crate) fn call_raw(self) -> LLVMValueRef {
        self.expect_opcode(&[Call, CallBr, Invoke])
    }
}
