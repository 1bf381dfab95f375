//! Building instructions. Constant operands are folded, so a result may be no instruction.

use llvm_sys::LLVMInlineAsmDialect;
use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::UNNAMED;
use crate::module::{add_constant, declare_intrinsic};
use crate::{
    AtomicOperation, Block, Context, FloatPredicate, GepFlags, InlineAssembly, IntPredicate, Metadata,
    Opcode, Ordering, SyncScope, Type, TypeKind, Value,
};

pub struct Builder<'c> {
    pub(crate) raw: LLVMBuilderRef,
    context: &'c Context,
}

/// Declares a method for each binary opcode.
macro_rules! binary_methods {
    ($($name:ident = $opcode:ident),* $(,)?) => {$(
        #[track_caller]
        pub fn $name(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
            self.binary(Opcode::$opcode, left, right)
        }
    )*};
}

impl<'c> Builder<'c> {
    binary_methods! {
        add = Add, sub = Sub, mul = Mul, udiv = UDiv, sdiv = SDiv, urem = URem, srem = SRem,
        shl = Shl, lshr = LShr, ashr = AShr, and = And, or = Or, xor = Xor,
        fadd = FAdd, fsub = FSub, fmul = FMul, fdiv = FDiv,
    }

    pub fn new(context: &'c Context) -> Self {
        Self { raw: llvm!(LLVMCreateBuilderInContext(context.raw)), context }
    }

    /// A builder placed before `instruction`, with its debug location.
    pub fn before(instruction: Value<'c>) -> Self {
        let builder = Self::new(instruction.context());
        builder.position_before(instruction);
        builder
    }

    pub fn at_end(block: Block<'c>) -> Self {
        let builder = Self::new(block.as_value().context());
        builder.position_at_end(block);
        builder
    }

    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Also takes the instruction's debug location.
    pub fn position_before(&self, instruction: Value<'c>) {
        llvm!(LLVMPositionBuilderBefore(self.raw, instruction.instruction()));
        self.set_debug_location(instruction.debug_location());
    }

    /// Also takes the instruction's debug location.
    pub fn position_after(&self, instruction: Value<'c>) {
        let next = instruction.next().map_or(std::ptr::null_mut(), |next| next.raw);
        llvm!(LLVMPositionBuilderBeforeDbgRecords(self.raw, instruction.block().raw, next));
        self.set_debug_location(instruction.debug_location());
    }

    /// After the block's phis, with no debug location.
    pub fn position_at_start(&self, block: Block<'c>) {
        let first = block.phis().last().map_or(block.first_instruction(), |phi| phi.next());
        let first = first.map_or(std::ptr::null_mut(), |first| first.raw);
        llvm!(LLVMPositionBuilderBeforeDbgRecords(self.raw, block.raw, first));
        self.set_debug_location(None);
    }

    pub fn position_at_end(&self, block: Block<'c>) {
        llvm!(LLVMPositionBuilderAtEnd(self.raw, block.raw));
    }

    pub fn block(&self) -> Block<'c> {
        Block::new(llvm!(LLVMGetInsertBlock(self.raw)))
    }

    pub fn set_debug_location(&self, location: Option<Metadata<'c>>) {
        llvm!(LLVMSetCurrentDebugLocation2(
            self.raw,
            location.map_or(std::ptr::null_mut(), |location| location.raw)
        ));
    }

    /// Moves an instruction here.
    pub fn take(&self, instruction: Value<'c>) {
        llvm!(LLVMInstructionRemoveFromParent(instruction.instruction()));
        self.insert(instruction);
    }

    /// Inserts a copy of an instruction, with the same operands, flags and metadata.
    pub fn copy(&self, instruction: Value<'c>) -> Value<'c> {
        let copy = Value::new(llvm!(LLVMInstructionClone(instruction.instruction())));
        self.insert(copy);
        copy
    }

    fn insert(&self, instruction: Value<'c>) {
        let location = instruction.debug_location();
        llvm!(LLVMInsertIntoBuilder(self.raw, instruction.raw));
        instruction.set_debug_location(location);
    }

    #[track_caller]
    pub fn binary(&self, opcode: Opcode, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        assert!(opcode.is_binary() && left.ty() == right.ty(), "{opcode:?} of {left:?} and {right:?}");
        Value::new(llvm!(LLVMBuildBinOp(self.raw, opcode.raw(), left.raw, right.raw, UNNAMED)))
    }

    pub fn not(&self, value: Value<'c>) -> Value<'c> {
        self.xor(value, value.ty().all_ones())
    }

    pub fn neg(&self, value: Value<'c>) -> Value<'c> {
        self.sub(value.ty().zero(), value)
    }

    pub fn fneg(&self, value: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildFNeg(self.raw, value.raw, UNNAMED)))
    }

    pub fn freeze(&self, value: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildFreeze(self.raw, value.raw, UNNAMED)))
    }

    #[track_caller]
    pub fn icmp(&self, predicate: IntPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        assert_eq!(left.ty(), right.ty());
        Value::new(llvm!(LLVMBuildICmp(self.raw, predicate.raw(), left.raw, right.raw, UNNAMED)))
    }

    #[track_caller]
    pub fn fcmp(&self, predicate: FloatPredicate, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        assert_eq!(left.ty(), right.ty());
        Value::new(llvm!(LLVMBuildFCmp(self.raw, predicate.raw(), left.raw, right.raw, UNNAMED)))
    }

    #[track_caller]
    pub fn select(&self, condition: Value<'c>, then: Value<'c>, otherwise: Value<'c>) -> Value<'c> {
        assert_eq!(then.ty(), otherwise.ty());
        Value::new(llvm!(LLVMBuildSelect(self.raw, condition.raw, then.raw, otherwise.raw, UNNAMED)))
    }

    /// A value that already has the type comes back as it is.
    pub fn cast(&self, opcode: Opcode, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        assert!(opcode.is_cast());
        Value::new(llvm!(LLVMBuildCast(self.raw, opcode.raw(), value.raw, ty.raw, UNNAMED)))
    }

    pub fn bitcast(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        self.cast(Opcode::BitCast, value, ty)
    }

    /// Truncates or zero-extends.
    pub fn resize_unsigned(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildIntCast2(self.raw, value.raw, ty.raw, 0, UNNAMED)))
    }

    /// Truncates or sign-extends.
    pub fn resize_signed(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildIntCast2(self.raw, value.raw, ty.raw, 1, UNNAMED)))
    }

    /// A pointer as one of another address space, or as an integer.
    pub fn pointer_cast(&self, pointer: Value<'c>, ty: Type<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildPointerCast(self.raw, pointer.raw, ty.raw, UNNAMED)))
    }

    pub fn alloca(&self, ty: Type<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildAlloca(self.raw, ty.raw, UNNAMED)))
    }

    pub fn array_alloca(&self, ty: Type<'c>, count: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildArrayAlloca(self.raw, ty.raw, count.raw, UNNAMED)))
    }

    /// With the type's natural alignment.
    pub fn load(&self, ty: Type<'c>, pointer: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildLoad2(self.raw, ty.raw, pointer.raw, UNNAMED)))
    }

    /// With the type's natural alignment.
    pub fn store(&self, value: Value<'c>, pointer: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildStore(self.raw, value.raw, pointer.raw)))
    }

    /// Each pointer comes with its alignment.
    pub fn memcpy(&self, to: (Value<'c>, u32), from: (Value<'c>, u32), bytes: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildMemCpy(self.raw, to.0.raw, to.1, from.0.raw, from.1, bytes.raw)))
    }

    pub fn memset(&self, to: (Value<'c>, u32), byte: Value<'c>, bytes: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildMemSet(self.raw, to.0.raw, byte.raw, bytes.raw, to.1)))
    }

    pub fn gep(&self, ty: Type<'c>, pointer: Value<'c>, indices: &[Value<'c>]) -> Value<'c> {
        self.gep_with(ty, pointer, indices, GepFlags::NONE)
    }

    pub fn gep_with(
        &self,
        ty: Type<'c>,
        pointer: Value<'c>,
        indices: &[Value<'c>],
        flags: GepFlags,
    ) -> Value<'c> {
        let (indices, count) = (Value::array(indices), indices.len() as u32);
        Value::new(llvm!(LLVMBuildGEPWithNoWrapFlags(
            self.raw,
            ty.raw,
            pointer.raw,
            indices,
            count,
            UNNAMED,
            flags.0
        )))
    }

    /// `pointer` moved by `bytes`, within its object.
    pub fn offset(&self, pointer: Value<'c>, bytes: u64) -> Value<'c> {
        self.gep_with(self.context.i8(), pointer, &[self.context.const_i64(bytes)], GepFlags::IN_BOUNDS)
    }

    pub fn fence(&self, ordering: Ordering, scope: SyncScope) -> Value<'c> {
        Value::new(llvm!(LLVMBuildFenceSyncScope(self.raw, ordering.raw(), scope.0, UNNAMED)))
    }

    pub fn atomic_rmw(
        &self,
        operation: AtomicOperation,
        pointer: Value<'c>,
        value: Value<'c>,
        ordering: Ordering,
        scope: SyncScope,
    ) -> Value<'c> {
        let (operation, ordering) = (operation.raw(), ordering.raw());
        Value::new(llvm!(LLVMBuildAtomicRMWSyncScope(
            self.raw,
            operation,
            pointer.raw,
            value.raw,
            ordering,
            scope.0
        )))
    }

    /// `orderings` are for success, then failure.
    pub fn compare_exchange(
        &self,
        pointer: Value<'c>,
        expected: Value<'c>,
        new: Value<'c>,
        orderings: [Ordering; 2],
        scope: SyncScope,
    ) -> Value<'c> {
        let [success, failure] = orderings.map(Ordering::raw);
        let [pointer, expected, new] = [pointer.raw, expected.raw, new.raw];
        Value::new(llvm!(LLVMBuildAtomicCmpXchgSyncScope(
            self.raw, pointer, expected, new, success, failure, scope.0
        )))
    }

    pub fn extract_element(&self, vector: Value<'c>, index: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildExtractElement(self.raw, vector.raw, index.raw, UNNAMED)))
    }

    pub fn insert_element(&self, vector: Value<'c>, element: Value<'c>, index: Value<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildInsertElement(self.raw, vector.raw, element.raw, index.raw, UNNAMED)))
    }

    /// `None` in the mask gives poison.
    pub fn shuffle_vector(&self, first: Value<'c>, second: Value<'c>, mask: &[Option<u32>]) -> Value<'c> {
        let int = self.context.i32();
        let mask: Vec<_> =
            mask.iter().map(|lane| lane.map_or(int.poison(), |lane| int.const_int(lane.into()))).collect();
        let mask = int.vector_of(mask.len() as u32).const_aggregate(&mask);
        Value::new(llvm!(LLVMBuildShuffleVector(self.raw, first.raw, second.raw, mask.raw, UNNAMED)))
    }

    pub fn vector(&self, elements: &[Value<'c>]) -> Value<'c> {
        let empty = elements[0].ty().vector_of(elements.len() as u32).poison();
        let insert =
            |vector, (&element, index)| self.insert_element(vector, element, self.context.const_i32(index));
        elements.iter().zip(0..).fold(empty, insert)
    }

    pub fn extract_value(&self, aggregate: Value<'c>, index: u32) -> Value<'c> {
        assert!(u64::from(index) < aggregate.ty().length());
        Value::new(llvm!(LLVMBuildExtractValue(self.raw, aggregate.raw, index, UNNAMED)))
    }

    pub fn insert_value(&self, aggregate: Value<'c>, field: Value<'c>, index: u32) -> Value<'c> {
        assert!(u64::from(index) < aggregate.ty().length());
        Value::new(llvm!(LLVMBuildInsertValue(self.raw, aggregate.raw, field.raw, index, UNNAMED)))
    }

    pub fn phi(&self, ty: Type<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildPhi(self.raw, ty.raw, UNNAMED)))
    }

    pub fn call(&self, function: Value<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let call = self.call_indirect(function.value_type(), function, arguments);
        call.set_calling_convention(function.calling_convention());
        call
    }

    pub fn call_indirect(&self, ty: Type<'c>, callee: Value<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let (ty, count) = (ty.expect(&[TypeKind::Function]), arguments.len() as u32);
        Value::new(llvm!(LLVMBuildCall2(self.raw, ty, callee.raw, Value::array(arguments), count, UNNAMED)))
    }

    /// Calls a function by name, declaring it if need be.
    pub fn call_named(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let (module, ty) = (self.block().function().module(), signature(result, arguments));
        let callee =
            Value::new(llvm!(LLVMGetOrInsertFunction(module, name.as_ptr().cast(), name.len(), ty.raw)));
        self.call_indirect(ty, callee, arguments)
    }

    /// The address of a constant that is added to the module being written.
    pub fn constant_in_memory(&self, name: &str, value: Value<'c>) -> Value<'c> {
        add_constant(self.block().function().module(), name, value, 0)
    }

    /// Calls an intrinsic, such as `llvm.fma`, at the types that it is overloaded on.
    #[track_caller]
    pub fn intrinsic(&self, name: &str, overloads: &[Type<'c>], arguments: &[Value<'c>]) -> Value<'c> {
        self.call(declare_intrinsic(self.block().function().module(), name, overloads), arguments)
    }

    pub fn assembly(
        &self,
        assembly: &InlineAssembly,
        result: Type<'c>,
        arguments: &[Value<'c>],
    ) -> Value<'c> {
        let InlineAssembly { text, constraints, has_side_effects } = assembly;
        let ty = signature(result, arguments);
        let callee = llvm!(LLVMGetInlineAsm(
            ty.raw,
            text.as_ptr().cast(),
            text.len(),
            constraints.as_ptr().cast(),
            constraints.len(),
            (*has_side_effects).into(),
            0,
            LLVMInlineAsmDialect::LLVMInlineAsmDialectATT,
            0,
        ));
        self.call_indirect(ty, Value::new(callee), arguments)
    }

    pub fn ret(&self, value: Option<Value<'c>>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildRet(self.raw, value.map_or(std::ptr::null_mut(), |value| value.raw))))
    }

    pub fn jump(&self, target: Block<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildBr(self.raw, target.raw)))
    }

    pub fn branch(&self, condition: Value<'c>, then: Block<'c>, otherwise: Block<'c>) -> Value<'c> {
        Value::new(llvm!(LLVMBuildCondBr(self.raw, condition.raw, then.raw, otherwise.raw)))
    }

    pub fn switch(
        &self,
        value: Value<'c>,
        default: Block<'c>,
        cases: &[(Value<'c>, Block<'c>)],
    ) -> Value<'c> {
        let switch = llvm!(LLVMBuildSwitch(self.raw, value.raw, default.raw, cases.len() as u32));
        cases.iter().for_each(|(case, block)| llvm!(LLVMAddCase(switch, case.raw, block.raw)));
        Value::new(switch)
    }

    pub fn unreachable(&self) -> Value<'c> {
        Value::new(llvm!(LLVMBuildUnreachable(self.raw)))
    }
}

fn signature<'c>(result: Type<'c>, arguments: &[Value<'c>]) -> Type<'c> {
    result.function(&arguments.iter().map(|argument| argument.ty()).collect::<Vec<_>>())
}

impl Drop for Builder<'_> {
    fn drop(&mut self) {
        llvm!(LLVMDisposeBuilder(self.raw));
    }
}
