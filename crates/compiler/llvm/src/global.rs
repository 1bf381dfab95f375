//! Functions and variables.

use llvm_sys::LLVMUnnamedAddr;
use llvm_sys::comdat::LLVMSetComdat;
use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::{UNNAMED, c_string, copy_c_string, copy_text, list};
use crate::{Block, Builder, Linkage, Opcode, Type, Value, ValueKind, Visibility};

impl<'c> Value<'c> {
    /// The type of a function, or of what a variable holds.
    pub fn value_type(self) -> Type<'c> {
        Type::new(llvm!(LLVMGlobalGetValueType(self.global())))
    }

    pub fn is_declaration(self) -> bool {
        llvm!(LLVMIsDeclaration(self.global())) != 0
    }

    pub fn linkage(self) -> Linkage {
        Linkage::new(llvm!(LLVMGetLinkage(self.global())))
    }

    /// Also takes the global out of any comdat, which would override the linkage.
    pub fn set_linkage(self, linkage: Linkage) {
        llvm!(LLVMSetLinkage(self.global(), linkage.raw()));
        if self.kind() != ValueKind::GlobalAlias {
            llvm!(LLVMSetComdat(self.raw, std::ptr::null_mut()));
        }
    }

    pub fn visibility(self) -> Visibility {
        Visibility::new(llvm!(LLVMGetVisibility(self.global())))
    }

    pub fn set_visibility(self, visibility: Visibility) {
        llvm!(LLVMSetVisibility(self.global(), visibility.raw()));
    }

    pub fn section(self) -> String {
        copy_c_string(llvm!(LLVMGetSection(self.global())))
    }

    pub fn set_section(self, section: &str) {
        let section = c_string(section);
        llvm!(LLVMSetSection(self.object(), section.as_ptr()));
    }

    /// Whether only the content matters, so that equal constants may share an address.
    pub fn has_unnamed_address(self) -> bool {
        llvm!(LLVMGetUnnamedAddress(self.global())) == LLVMUnnamedAddr::LLVMGlobalUnnamedAddr
    }

    pub fn set_unnamed_address(self, unnamed: bool) {
        let kind =
            if unnamed { LLVMUnnamedAddr::LLVMGlobalUnnamedAddr } else { LLVMUnnamedAddr::LLVMNoUnnamedAddr };
        llvm!(LLVMSetUnnamedAddress(self.global(), kind));
    }

    pub fn aliasee(self) -> Self {
        Self::new(llvm!(LLVMAliasGetAliasee(self.expect(&[ValueKind::GlobalAlias]))))
    }

    pub fn initialiser(self) -> Option<Self> {
        Self::optional(llvm!(LLVMGetInitializer(self.variable())))
    }

    /// `None` leaves a declaration.
    pub fn set_initialiser(self, value: Option<Self>) {
        assert!(value.is_none_or(Self::is_constant));
        llvm!(LLVMSetInitializer(self.variable(), value.map_or(std::ptr::null_mut(), |value| value.raw)));
    }

    pub fn is_read_only(self) -> bool {
        llvm!(LLVMIsGlobalConstant(self.variable())) != 0
    }

    pub fn set_read_only(self, read_only: bool) {
        llvm!(LLVMSetGlobalConstant(self.variable(), read_only.into()));
    }

    pub fn is_externally_initialised(self) -> bool {
        llvm!(LLVMIsExternallyInitialized(self.variable())) != 0
    }

    pub fn set_externally_initialised(self, external: bool) {
        llvm!(LLVMSetExternallyInitialized(self.variable(), external.into()));
    }

    pub fn is_intrinsic(self) -> bool {
        self.intrinsic_id() != 0
    }

    pub(crate) fn intrinsic_id(self) -> u32 {
        llvm!(LLVMGetIntrinsicID(self.raw))
    }

    /// An intrinsic's name without the suffixes for its types, such as `llvm.fma`.
    pub fn intrinsic_name(self) -> Option<String> {
        let id = self.intrinsic_id();
        (id != 0).then(|| copy_text(|length| llvm!(LLVMIntrinsicGetName(id, length))))
    }

    pub fn parameters(self) -> Vec<Self> {
        list(llvm!(LLVMGetFirstParam(self.function_raw())), LLVMGetNextParam)
            .into_iter()
            .map(Self::new)
            .collect()
    }

    #[track_caller]
    pub fn parameter(self, index: usize) -> Self {
        assert!(index < llvm!(LLVMCountParams(self.function_raw())) as usize);
        Self::new(llvm!(LLVMGetParam(self.raw, index as u32)))
    }

    pub fn blocks(self) -> Vec<Block<'c>> {
        let first = llvm!(LLVMGetFirstBasicBlock(self.function_raw()));
        list(first, LLVMGetNextBasicBlock).into_iter().map(Block::new).collect()
    }

    #[track_caller]
    pub fn entry_block(self) -> Block<'c> {
        Block::new(llvm!(LLVMGetFirstBasicBlock(self.function_raw())))
    }

    pub fn append_block(self) -> Block<'c> {
        Block::new(llvm!(LLVMAppendBasicBlockInContext(self.context().raw, self.function_raw(), UNNAMED)))
    }

    /// All of a function's instructions, in layout order.
    pub fn instructions(self) -> Vec<Self> {
        self.blocks().into_iter().flat_map(Block::instructions).collect()
    }

    /// The calls that name this function as their callee.
    pub fn calls(self) -> Vec<Self> {
        self.users().into_iter().filter(|user| user.is(Opcode::Call) && user.callee() == self).collect()
    }

    /// Moves this function's blocks to the end of `destination`. The caller replaces the parameters.
    pub fn move_blocks_to(self, destination: Self) {
        for block in self.blocks() {
            llvm!(LLVMRemoveBasicBlockFromParent(block.raw));
            llvm!(LLVMAppendExistingBasicBlock(destination.function_raw(), block.raw));
        }
    }

    /// Adds an alloca to the start of this function.
    pub fn add_alloca(self, ty: Type<'c>) -> Self {
        let builder = Builder::new(self.context());
        builder.position_at_start(self.entry_block());
        builder.alloca(ty)
    }

    /// LLVM's number for the calling convention of a function or call; C's is 0.
    pub fn calling_convention(self) -> u32 {
        if self.is_function() {
            llvm!(LLVMGetFunctionCallConv(self.raw))
        } else {
            llvm!(LLVMGetInstructionCallConv(self.call_raw()))
        }
    }

    pub fn set_calling_convention(self, convention: u32) {
        if self.is_function() {
            llvm!(LLVMSetFunctionCallConv(self.raw, convention));
        } else {
            llvm!(LLVMSetInstructionCallConv(self.call_raw(), convention));
        }
    }

    pub(crate) fn module(self) -> LLVMModuleRef {
        llvm!(LLVMGetGlobalParent(self.global()))
    }

    #[track_caller]
    fn global(self) -> LLVMValueRef {
        self.expect(&[ValueKind::Function, ValueKind::GlobalVariable, ValueKind::GlobalAlias])
    }

    #[track_caller]
    pub(crate) fn object(self) -> LLVMValueRef {
        self.expect(&[ValueKind::Function, ValueKind::GlobalVariable])
    }

    #[track_caller]
    fn variable(self) -> LLVMValueRef {
        self.expect(&[ValueKind::GlobalVariable])
    }

    #[track_caller]
    pub(crate) fn function_raw(self) -> LLVMValueRef {
        self.expect(&[ValueKind::Function])
    }
}
