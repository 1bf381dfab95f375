//! Building debug information.

use std::marker::PhantomData;
use std::ptr::null_mut;

use llvm_sys::debuginfo::*;
use llvm_sys::prelude::LLVMDIBuilderRef;

use crate::ffi::UNNAMED;
use crate::{Context, Metadata, Module, Value};

const DW_OP_DEREF: u64 = 0x06;

/// How a debugger shows a number, as DWARF codes it.
#[derive(Clone, Copy)]
pub enum Encoding {
    Float = 0x04,
    Signed = 0x05,
    Unsigned = 0x07,
}

/// A function as a debugger sees it: on its own, or as one of its inlined copies.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DebugFrame<'c> {
    subprogram: Metadata<'c>,
    inlined_at: Option<Metadata<'c>>,
}

impl<'c> Value<'c> {
    /// The frame that an instruction is in, then each that it was inlined into.
    pub fn debug_frames(self) -> Vec<DebugFrame<'c>> {
        let caller =
            |location: &Metadata<'c>| Metadata::optional(llvm!(LLVMDILocationGetInlinedAt(location.raw)));
        let frame = |location: Metadata<'c>| {
            let mut scope = Metadata::new(llvm!(LLVMDILocationGetScope(location.raw)));
            while !matches!(
                llvm!(LLVMGetMetadataKind(scope.raw)),
                LLVMMetadataKind::LLVMDISubprogramMetadataKind
            ) {
                // A lexical block's operands are its file and its parent.
                scope = scope.as_value(self.context()).metadata_operands()[1]?.as_metadata();
            }
            Some(DebugFrame { subprogram: scope, inlined_at: caller(&location) })
        };
        std::iter::successors(self.debug_location(), caller).filter_map(frame).collect()
    }

    /// The name and the type that a global variable has in the source.
    pub fn debug_variable(self) -> Option<(String, Metadata<'c>)> {
        let variable =
            Metadata::optional(llvm!(LLVMDIGlobalVariableExpressionGetVariable(self.metadata("dbg")?.raw)))?;
        // A variable's operands are its scope, name, file and type.
        let operands = variable.as_value(self.context()).metadata_operands();
        Some((operands[1]?.as_metadata_string()?, operands[3]?.as_metadata()))
    }
}

/// Adds variables to functions that have debug information already.
pub struct DebugBuilder<'m, 'c> {
    raw: LLVMDIBuilderRef,
    context: &'c Context,
    module: PhantomData<&'m Module<'c>>,
}

impl<'m, 'c> DebugBuilder<'m, 'c> {
    pub fn new(module: &'m Module<'c>) -> Self {
        let raw = llvm!(LLVMCreateDIBuilderDisallowUnresolved(module.raw));
        Self { raw, context: module.context(), module: PhantomData }
    }

    pub fn number_type(&self, name: &str, bits: u64, encoding: Encoding) -> Metadata<'c> {
        Metadata::new(llvm!(LLVMDIBuilderCreateBasicType(
            self.raw,
            name.as_ptr().cast(),
            name.len(),
            bits,
            encoding as u32,
            LLVMDIFlagZero
        )))
    }

    /// `None` points to `void`.
    pub fn pointer_type(&self, pointee: Option<Metadata<'c>>) -> Metadata<'c> {
        let pointee = pointee.map_or(null_mut(), |pointee| pointee.raw);
        Metadata::new(llvm!(LLVMDIBuilderCreatePointerType(self.raw, pointee, 64, 0, 0, UNNAMED, 0)))
    }

    /// A struct whose members are all of one number type.
    pub fn struct_type(&self, name: &str, members: &[&str], member_type: Metadata<'c>) -> Metadata<'c> {
        let bits = llvm!(LLVMDITypeGetSizeInBits(member_type.raw));
        let member = |(name, index): (&&str, u64)| {
            let (text, none) = (name.as_ptr().cast(), null_mut());
            llvm!(LLVMDIBuilderCreateMemberType(
                self.raw,
                none,
                text,
                name.len(),
                none,
                0,
                bits,
                0,
                index * bits,
                LLVMDIFlagZero,
                member_type.raw
            ))
        };
        let mut members: Vec<_> = members.iter().zip(0..).map(member).collect();
        let (text, none, count) = (name.as_ptr().cast(), null_mut(), members.len() as u32);
        Metadata::new(llvm!(LLVMDIBuilderCreateStructType(
            self.raw,
            none,
            text,
            name.len(),
            none,
            0,
            bits * u64::from(count),
            0,
            LLVMDIFlagZero,
            none,
            members.as_mut_ptr(),
            count,
            0,
            none,
            UNNAMED,
            0,
        )))
    }

    /// Gives `frame` a variable that lies in the alloca `slot` or, if `indirect`, where that points.
    pub fn declare(
        &self,
        frame: DebugFrame<'c>,
        name: &str,
        ty: Metadata<'c>,
        slot: Value<'c>,
        indirect: bool,
    ) {
        let scope = frame.subprogram.raw;
        let variable = llvm!(LLVMDIBuilderCreateAutoVariable(
            self.raw,
            scope,
            name.as_ptr().cast(),
            name.len(),
            null_mut(),
            0,
            ty.raw,
            0,
            LLVMDIFlagZero,
            0
        ));
        let expression =
            llvm!(LLVMDIBuilderCreateExpression(self.raw, [DW_OP_DEREF].as_mut_ptr(), indirect.into()));
        let inlined_at = frame.inlined_at.map_or(null_mut(), |call| call.raw);
        let location = llvm!(LLVMDIBuilderCreateDebugLocation(self.context.raw, 0, 0, scope, inlined_at));
        let next = slot.next().expect("an alloca ends no block");
        llvm!(LLVMDIBuilderInsertDeclareRecordBefore(
            self.raw, slot.raw, variable, expression, location, next.raw
        ));
    }
}

impl Drop for DebugBuilder<'_, '_> {
    fn drop(&mut self) {
        llvm!(LLVMDisposeDIBuilder(self.raw));
    }
}
