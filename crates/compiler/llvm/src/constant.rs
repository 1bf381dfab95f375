//! Making and reading constants.

use llvm_sys::core::*;

use crate::ffi::copy_bytes;
use crate::{Builder, Context, Opcode, Type, TypeKind, Value, ValueKind};

impl Context {
    pub fn const_bool(&self, value: bool) -> Value<'_> {
        self.i1().const_int(value.into())
    }

    pub fn const_i32(&self, value: u32) -> Value<'_> {
        self.i32().const_int(value.into())
    }

    pub fn const_i64(&self, value: u64) -> Value<'_> {
        self.i64().const_int(value)
    }

    /// An array of bytes, with a NUL added.
    pub fn const_c_string(&self, text: &[u8]) -> Value<'_> {
        Value::new(llvm!(LLVMConstStringInContext2(self.raw, text.as_ptr().cast(), text.len(), 0)))
    }

    pub fn const_bytes(&self, bytes: &[u8]) -> Value<'_> {
        Value::new(llvm!(LLVMConstStringInContext2(self.raw, bytes.as_ptr().cast(), bytes.len(), 1)))
    }

    pub fn const_struct<'c>(&'c self, fields: &[Value<'c>], packed: bool) -> Value<'c> {
        let types: Vec<_> = fields.iter().map(|field| field.ty()).collect();
        self.struct_type(&types, packed).const_aggregate(fields)
    }
}

impl<'c> Type<'c> {
    /// The low bits of `value`, in every element if this is a vector.
    #[track_caller]
    pub fn const_int(self, value: u64) -> Value<'c> {
        let scalar = self.scalar().expect(&[TypeKind::Integer]);
        let unused_bits = 64u32.saturating_sub(llvm!(LLVMGetIntTypeWidth(scalar)));
        self.splat(Value::new(llvm!(LLVMConstInt(scalar, value << unused_bits >> unused_bits, 0))))
    }

    /// `value` rounded to this type, in every element if this is a vector.
    #[track_caller]
    pub fn const_float(self, value: f64) -> Value<'c> {
        assert!(self.scalar().is_float(), "{self:?} is no float");
        self.splat(Value::new(llvm!(LLVMConstReal(self.scalar().raw, value))))
    }

    fn splat(self, scalar: Value<'c>) -> Value<'c> {
        if self.is_vector() { self.const_aggregate(&vec![scalar; self.length() as usize]) } else { scalar }
    }

    pub fn zero(self) -> Value<'c> {
        Value::new(llvm!(LLVMConstNull(self.raw)))
    }

    pub fn all_ones(self) -> Value<'c> {
        Value::new(llvm!(LLVMConstAllOnes(self.raw)))
    }

    pub fn undef(self) -> Value<'c> {
        Value::new(llvm!(LLVMGetUndef(self.raw)))
    }

    pub fn poison(self) -> Value<'c> {
        Value::new(llvm!(LLVMGetPoison(self.raw)))
    }

    /// A constant of this struct, array or vector type.
    #[track_caller]
    pub fn const_aggregate(self, elements: &[Value<'c>]) -> Value<'c> {
        assert!(
            elements.len() as u64 == self.length() && elements.iter().all(|element| element.is_constant())
        );
        let (array, count) = (Value::array(elements), elements.len() as u32);
        Value::new(match self.kind() {
            TypeKind::Array => llvm!(LLVMConstArray2(self.element().raw, array, count.into())),
            TypeKind::Vector => llvm!(LLVMConstVector(array, count)),
            _ => llvm!(LLVMConstNamedStruct(self.raw, array, count)),
        })
    }
}

impl<'c> Value<'c> {
    /// An integer constant of up to 64 bits, zero-extended.
    pub fn as_u64(self) -> Option<u64> {
        self.is_small_int().then(|| llvm!(LLVMConstIntGetZExtValue(self.raw)))
    }

    /// An integer constant of up to 64 bits, sign-extended.
    pub fn as_i64(self) -> Option<i64> {
        self.is_small_int().then(|| llvm!(LLVMConstIntGetSExtValue(self.raw)))
    }

    fn is_small_int(self) -> bool {
        self.kind() == ValueKind::ConstantInt && self.ty().is_int() && self.ty().bits() <= Some(64)
    }

    pub fn as_f64(self) -> Option<f64> {
        (self.kind() == ValueKind::ConstantFP).then(|| llvm!(LLVMConstRealGetDouble(self.raw, &mut 0)))
    }

    /// The content of a constant array of bytes, with any final NUL.
    pub fn as_bytes(self) -> Option<Vec<u8>> {
        let is_text =
            self.kind() == ValueKind::ConstantDataArray && llvm!(LLVMIsConstantString(self.raw)) != 0;
        is_text.then(|| copy_bytes(|length| llvm!(LLVMGetAsString(self.raw, length))))
    }

    /// A constant whose bits are all zero.
    pub fn is_zero(self) -> bool {
        llvm!(LLVMIsNull(self.raw)) != 0
    }

    /// True of poison too.
    pub fn is_undef(self) -> bool {
        llvm!(LLVMIsUndef(self.raw)) != 0
    }

    /// An element of a constant struct, array or vector.
    pub fn const_element(self, index: u32) -> Option<Self> {
        let has_elements = self.is_constant() && (self.ty().is_aggregate() || self.ty().is_vector());
        has_elements.then(|| Self::optional(llvm!(LLVMGetAggregateElement(self.raw, index)))).flatten()
    }

    /// A constant pointer as one of another address space, or as an integer.
    #[track_caller]
    pub fn const_pointer_cast(self, ty: Type<'c>) -> Self {
        assert!(self.is_constant() && self.ty().is_pointer());
        Self::new(llvm!(LLVMConstPointerCast(self.raw, ty.raw)))
    }

    #[track_caller]
    pub fn const_int_to_pointer(self, ty: Type<'c>) -> Self {
        assert!(self.is_constant() && self.ty().is_int());
        Self::new(llvm!(LLVMConstIntToPtr(self.raw, ty.expect(&[TypeKind::Pointer]))))
    }

    /// A constant pointer moved by `bytes`.
    #[track_caller]
    pub fn const_offset(self, bytes: u64) -> Self {
        assert!(self.is_constant() && self.ty().is_pointer());
        let offset = [self.context().const_i64(bytes)];
        Self::new(llvm!(LLVMConstGEP2(self.context().i8().raw, self.raw, Self::array(&offset), 1)))
    }

    /// The pointer under any casts between address spaces.
    pub fn strip_pointer_casts(self) -> Self {
        if self.is(Opcode::AddrSpaceCast) { self.operand(0).strip_pointer_casts() } else { self }
    }

    /// A constant that is made of other constants, which are its operands.
    pub fn is_compound_constant(self) -> bool {
        use ValueKind::*;
        matches!(self.kind(), ConstantExpr | ConstantArray | ConstantStruct | ConstantVector)
    }

    /// Turns each constant expression or aggregate through which an instruction reaches this global into
    /// instructions. Afterwards every use in a function is a direct operand.
    pub fn expand_constant_users(self) {
        let builder = Builder::new(self.context());
        for constant in self.users().into_iter().filter(|user| user.is_compound_constant()) {
            constant.expand_constant_users();
            for user in constant.users().into_iter().filter(|user| user.is_instruction()) {
                builder.replace_operand(user, constant, || builder.expand(constant));
            }
        }
    }
}

impl<'c> Builder<'c> {
    /// Replaces each use of `old` by `user` with what `build` makes, just before the use.
    pub fn replace_operand(&self, user: Value<'c>, old: Value<'c>, mut build: impl FnMut() -> Value<'c>) {
        if !user.is(Opcode::Phi) {
            self.position_before(user);
            let new = build();
            let places = (0..user.operand_count()).filter(|&index| user.operand(index) == old);
            return places.for_each(|index| user.set_operand(index, new));
        }
        // A phi that lists a block twice must give one value for it.
        let mut built = std::collections::HashMap::new();
        for (index, (_, block)) in user.incoming().into_iter().enumerate().filter(|(_, edge)| edge.0 == old) {
            self.position_before(block.terminator().expect("a phi's predecessor is complete"));
            user.set_operand(index, *built.entry(block).or_insert_with(&mut build));
        }
    }

    /// Builds a compound constant's top level as instructions.
    fn expand(&self, constant: Value<'c>) -> Value<'c> {
        // The builder folds constant operands, so they are put in afterwards.
        let operands = constant.operands();
        let opaque: Vec<_> = operands.iter().map(|&operand| self.freeze(operand)).collect();
        let elements = opaque.iter().zip(0..);
        let result = match constant.opcode() {
            Some(Opcode::GetElementPtr) => {
                self.gep_with(constant.source_element_type(), opaque[0], &operands[1..], constant.gep_flags())
            }
            Some(opcode) if opcode.is_cast() => self.cast(opcode, opaque[0], constant.ty()),
            Some(opcode) if opcode.is_binary() => self.binary(opcode, opaque[0], opaque[1]),
            Some(Opcode::ExtractElement) => self.extract_element(opaque[0], opaque[1]),
            Some(Opcode::InsertElement) => self.insert_element(opaque[0], opaque[1], opaque[2]),
            Some(opcode) => panic!("a constant {opcode:?} cannot be expanded"),
            None if constant.ty().is_vector() => self.vector(&opaque),
            None => elements
                .fold(constant.ty().poison(), |sum, (&field, index)| self.insert_value(sum, field, index)),
        };
        opaque.into_iter().zip(operands).for_each(|(stand_in, operand)| stand_in.replace_with(operand));
        result
    }
}
