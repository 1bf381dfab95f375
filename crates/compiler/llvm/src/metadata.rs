//! Metadata, and the source locations in it.

use std::ffi::CString;
use std::fmt;

use llvm_sys::core::*;
use llvm_sys::debuginfo::*;
use llvm_sys::prelude::*;

use crate::ffi::{copy_text, handle};
use crate::{Context, Module, Value};

handle!(Metadata(LLVMMetadataRef));

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SourceLocation {
    /// As the compiler was given it.
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

impl Context {
    pub fn metadata_string(&self, text: &str) -> Metadata<'_> {
        Metadata::new(llvm!(LLVMMDStringInContext2(self.raw, text.as_ptr().cast(), text.len())))
    }

    pub fn metadata_node<'c>(&'c self, operands: &[Metadata<'c>]) -> Metadata<'c> {
        Metadata::new(llvm!(LLVMMDNodeInContext2(self.raw, Metadata::array(operands), operands.len())))
    }

    fn metadata_kind(&self, name: &str) -> u32 {
        llvm!(LLVMGetMDKindIDInContext(self.raw, name.as_ptr().cast(), name.len() as u32))
    }
}

impl<'c> Module<'c> {
    /// Adds a node to the module's list of this name.
    pub fn add_named_metadata(&self, list: &str, node: Metadata<'c>) {
        let list = CString::new(list).expect("a list's name has no NUL");
        llvm!(LLVMAddNamedMetadataOperand(self.raw, list.as_ptr(), node.as_value(self.context()).raw));
    }
}

impl<'c> Metadata<'c> {
    pub fn as_value(self, context: &'c Context) -> Value<'c> {
        Value::new(llvm!(LLVMMetadataAsValue(context.raw, self.raw)))
    }

    /// For a debug location: its place, then that of each call that it was inlined into.
    pub fn source_locations(self) -> Vec<SourceLocation> {
        assert!(matches!(llvm!(LLVMGetMetadataKind(self.raw)), LLVMMetadataKind::LLVMDILocationMetadataKind));
        let caller = |location: &Self| Self::optional(llvm!(LLVMDILocationGetInlinedAt(location.raw)));
        let describe = |location: Self| {
            let scope = llvm!(LLVMDILocationGetScope(location.raw));
            let file = Self::optional(llvm!(LLVMDIScopeGetFile(scope)))?;
            Some(SourceLocation {
                file: copy_text(|length| llvm!(LLVMDIFileGetFilename(file.raw, length))),
                line: llvm!(LLVMDILocationGetLine(location.raw)),
                column: llvm!(LLVMDILocationGetColumn(location.raw)),
            })
        };
        std::iter::successors(Some(self), caller).filter_map(describe).collect()
    }
}

impl<'c> Value<'c> {
    pub fn as_metadata(self) -> Metadata<'c> {
        Metadata::new(llvm!(LLVMValueAsMetadata(self.raw)))
    }

    /// The text of a metadata string that is held as a value.
    pub fn as_metadata_string(self) -> Option<String> {
        let string = Self::optional(llvm!(LLVMIsAMDString(self.raw)))?;
        Some(copy_text(|length| llvm!(LLVMGetMDString(string.raw, length))))
    }

    /// The operands of a metadata node that is held as a value; constants come back as themselves.
    pub fn metadata_operands(self) -> Vec<Option<Self>> {
        assert!(!llvm!(LLVMIsAMDNode(self.raw)).is_null(), "{self:?} is no metadata node");
        let mut operands = vec![std::ptr::null_mut(); llvm!(LLVMGetMDNodeNumOperands(self.raw)) as usize];
        llvm!(LLVMGetMDNodeOperands(self.raw, operands.as_mut_ptr()));
        operands.into_iter().map(Self::optional).collect()
    }

    /// The node of this kind on an instruction, function or variable.
    pub fn metadata(self, kind: &str) -> Option<Metadata<'c>> {
        let kind = self.context().metadata_kind(kind);
        if self.is_instruction() {
            return Self::optional(llvm!(LLVMGetMetadata(self.raw, kind))).map(Self::as_metadata);
        }
        let mut count = 0;
        let entries = llvm!(LLVMGlobalCopyAllMetadata(self.object(), &mut count));
        let found =
            (0..count as u32).find(|&index| llvm!(LLVMValueMetadataEntriesGetKind(entries, index)) == kind);
        let node =
            found.map(|index| Metadata::new(llvm!(LLVMValueMetadataEntriesGetMetadata(entries, index))));
        llvm!(LLVMDisposeValueMetadataEntries(entries));
        node
    }

    pub fn set_metadata(self, kind: &str, node: Option<Metadata<'c>>) {
        let kind = self.context().metadata_kind(kind);
        match (self.is_instruction(), node) {
            (true, Some(node)) => llvm!(LLVMSetMetadata(self.raw, kind, node.as_value(self.context()).raw)),
            (true, None) => llvm!(LLVMSetMetadata(self.raw, kind, std::ptr::null_mut())),
            (false, Some(node)) => llvm!(LLVMGlobalSetMetadata(self.object(), kind, node.raw)),
            (false, None) => llvm!(LLVMGlobalEraseMetadata(self.object(), kind)),
        }
    }

    pub fn debug_location(self) -> Option<Metadata<'c>> {
        Metadata::optional(llvm!(LLVMInstructionGetDebugLoc(self.instruction())))
    }

    pub fn set_debug_location(self, location: Option<Metadata<'c>>) {
        let location = location.map_or(std::ptr::null_mut(), |location| location.raw);
        llvm!(LLVMInstructionSetDebugLoc(self.instruction(), location));
    }

    /// An instruction's place, then that of each call that it was inlined into.
    pub fn source_locations(self) -> Vec<SourceLocation> {
        self.debug_location().map_or_else(Vec::new, Metadata::source_locations)
    }

    /// Makes the debug records of an otherwise unused pointer describe `replacement`, which may be in
    /// another address space.
    pub fn redirect_debug_records(self, replacement: Self) {
        assert!(!self.is_used() && self.ty().is_pointer() && replacement.ty().is_pointer());
        llvm!(LLVMReplaceAllUsesWith(self.instruction(), replacement.raw));
    }

    /// A function's debug information.
    pub fn subprogram(self) -> Option<Metadata<'c>> {
        Metadata::optional(llvm!(LLVMGetSubprogram(self.function_raw())))
    }
}
