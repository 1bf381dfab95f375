//! Making and reading types.

use std::fmt;

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::{handle, take_message};
use crate::{Context, TypeKind};

handle!(Type(LLVMTypeRef));

impl Context {
    pub fn void(&self) -> Type<'_> {
        Type::new(llvm!(LLVMVoidTypeInContext(self.raw)))
    }

    pub fn int(&self, bits: u32) -> Type<'_> {
        Type::new(llvm!(LLVMIntTypeInContext(self.raw, bits)))
    }

    pub fn i1(&self) -> Type<'_> {
        self.int(1)
    }

    pub fn i8(&self) -> Type<'_> {
        self.int(8)
    }

    pub fn i16(&self) -> Type<'_> {
        self.int(16)
    }

    pub fn i32(&self) -> Type<'_> {
        self.int(32)
    }

    pub fn i64(&self) -> Type<'_> {
        self.int(64)
    }

    pub fn f16(&self) -> Type<'_> {
        Type::new(llvm!(LLVMHalfTypeInContext(self.raw)))
    }

    pub fn bf16(&self) -> Type<'_> {
        Type::new(llvm!(LLVMBFloatTypeInContext(self.raw)))
    }

    pub fn f32(&self) -> Type<'_> {
        Type::new(llvm!(LLVMFloatTypeInContext(self.raw)))
    }

    pub fn f64(&self) -> Type<'_> {
        Type::new(llvm!(LLVMDoubleTypeInContext(self.raw)))
    }

    /// A pointer into address space 0.
    pub fn ptr(&self) -> Type<'_> {
        self.ptr_in(0)
    }

    pub fn ptr_in(&self, address_space: u32) -> Type<'_> {
        Type::new(llvm!(LLVMPointerTypeInContext(self.raw, address_space)))
    }

    pub fn struct_type<'c>(&'c self, fields: &[Type<'c>], packed: bool) -> Type<'c> {
        let count = fields.len() as u32;
        Type::new(llvm!(LLVMStructTypeInContext(self.raw, Type::array(fields), count, packed.into())))
    }
}

impl<'c> Type<'c> {
    pub fn context(self) -> &'c Context {
        Context::of(llvm!(LLVMGetTypeContext(self.raw)))
    }

    pub fn kind(self) -> TypeKind {
        TypeKind::new(llvm!(LLVMGetTypeKind(self.raw)))
    }

    pub fn array_of(self, length: u64) -> Self {
        Self::new(llvm!(LLVMArrayType2(self.raw, length)))
    }

    pub fn vector_of(self, length: u32) -> Self {
        Self::new(llvm!(LLVMVectorType(self.raw, length)))
    }

    /// The type of a function that returns `self`.
    pub fn function(self, parameters: &[Self]) -> Self {
        Self::new(llvm!(LLVMFunctionType(self.raw, Self::array(parameters), parameters.len() as u32, 0)))
    }

    pub fn is_void(self) -> bool {
        self.kind() == TypeKind::Void
    }

    pub fn is_int(self) -> bool {
        self.kind() == TypeKind::Integer
    }

    pub fn is_float(self) -> bool {
        matches!(self.kind(), TypeKind::Half | TypeKind::BFloat | TypeKind::Float | TypeKind::Double)
    }

    pub fn is_pointer(self) -> bool {
        self.kind() == TypeKind::Pointer
    }

    pub fn is_vector(self) -> bool {
        self.kind() == TypeKind::Vector
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.kind(), TypeKind::Struct | TypeKind::Array)
    }

    pub fn is_sized(self) -> bool {
        llvm!(LLVMTypeIsSized(self.raw)) != 0
    }

    /// The width of an integer, a float or a vector of them.
    pub fn bits(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Integer => Some(llvm!(LLVMGetIntTypeWidth(self.raw))),
            TypeKind::Half | TypeKind::BFloat => Some(16),
            TypeKind::Float => Some(32),
            TypeKind::Double => Some(64),
            TypeKind::Vector => Some(self.element().bits()? * self.length() as u32),
            _ => None,
        }
    }

    /// The address space of a pointer or a vector of pointers.
    pub fn address_space(self) -> Option<u32> {
        let scalar = self.scalar();
        scalar.is_pointer().then(|| llvm!(LLVMGetPointerAddressSpace(scalar.raw)))
    }

    /// The element of a vector, or else the type itself.
    pub fn scalar(self) -> Self {
        if self.is_vector() { self.element() } else { self }
    }

    /// The element of an array or vector.
    pub fn element(self) -> Self {
        Self::new(llvm!(LLVMGetElementType(self.expect(&[TypeKind::Array, TypeKind::Vector]))))
    }

    /// A scalar has one.
    pub fn lanes(self) -> u32 {
        if self.is_vector() { self.length() as u32 } else { 1 }
    }

    /// The number of elements or fields.
    pub fn length(self) -> u64 {
        match self.kind() {
            TypeKind::Array => llvm!(LLVMGetArrayLength2(self.raw)),
            TypeKind::Vector => llvm!(LLVMGetVectorSize(self.raw)).into(),
            _ => llvm!(LLVMCountStructElementTypes(self.expect(&[TypeKind::Struct]))).into(),
        }
    }

    pub fn fields(self) -> Vec<Self> {
        self.expect(&[TypeKind::Struct]);
        self.contained()
    }

    pub fn is_packed(self) -> bool {
        llvm!(LLVMIsPackedStruct(self.expect(&[TypeKind::Struct]))) != 0
    }

    pub fn return_type(self) -> Self {
        Self::new(llvm!(LLVMGetReturnType(self.expect(&[TypeKind::Function]))))
    }

    pub fn parameters(self) -> Vec<Self> {
        self.expect(&[TypeKind::Function]);
        self.contained().split_off(1)
    }

    pub fn is_variadic(self) -> bool {
        llvm!(LLVMIsFunctionVarArg(self.expect(&[TypeKind::Function]))) != 0
    }

    fn contained(self) -> Vec<Self> {
        let mut types = vec![std::ptr::null_mut(); llvm!(LLVMGetNumContainedTypes(self.raw)) as usize];
        llvm!(LLVMGetSubtypes(self.raw, types.as_mut_ptr()));
        types.into_iter().map(Self::new).collect()
    }

    #[track_caller]
    pub(crate) fn expect(self, kinds: &[TypeKind]) -> LLVMTypeRef {
        assert!(kinds.contains(&self.kind()), "{self:?} is none of {kinds:?}");
        self.raw
    }
}

impl fmt::Debug for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&take_message(llvm!(LLVMPrintTypeToString(self.raw))))
    }
}
