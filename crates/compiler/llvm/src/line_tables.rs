//! Line tables for a module that is built from nothing.

use std::ptr::null_mut;

use llvm_sys::LLVMModuleFlagBehavior;
use llvm_sys::core::LLVMAddModuleFlag;
use llvm_sys::debuginfo::*;
use llvm_sys::prelude::LLVMDIBuilderRef;

use crate::ffi::UNNAMED;
use crate::{Metadata, Module, Value};

/// Drop it before the module is used.
pub struct LineTables<'m, 'c> {
    raw: LLVMDIBuilderRef,
    module: &'m Module<'c>,
    file: Metadata<'c>,
}

fn file<'c>(builder: LLVMDIBuilderRef, path: &str) -> Metadata<'c> {
    Metadata::new(llvm!(LLVMDIBuilderCreateFile(builder, path.as_ptr().cast(), path.len(), UNNAMED, 0)))
}

impl<'m, 'c> LineTables<'m, 'c> {
    pub fn new(module: &'m Module<'c>, path: &str) -> Self {
        const VERSION: &str = "Debug Info Version";
        let version = module.context().const_i32(llvm!(LLVMDebugMetadataVersion())).as_metadata();
        let behaviour = LLVMModuleFlagBehavior::LLVMModuleFlagBehaviorWarning;
        llvm!(LLVMAddModuleFlag(module.raw, behaviour, VERSION.as_ptr().cast(), VERSION.len(), version.raw));
        let raw = llvm!(LLVMCreateDIBuilder(module.raw));
        let (file, language) = (file(raw, path), LLVMDWARFSourceLanguage::LLVMDWARFSourceLanguageC);
        let kind = LLVMDWARFEmissionKind::LLVMDWARFEmissionKindLineTablesOnly;
        #[rustfmt::skip]
        llvm!(LLVMDIBuilderCreateCompileUnit(
            raw, language, file.raw, UNNAMED, 0, 1, UNNAMED, 0, 0, UNNAMED, 0, kind, 0, 0, 0, UNNAMED, 0, UNNAMED, 0
        ));
        Self { raw, module, file }
    }

    pub fn describe(&self, function: Value<'c>, line: u32) {
        let (name, file) = (function.name(), self.file.raw);
        let ty = llvm!(LLVMDIBuilderCreateSubroutineType(self.raw, file, null_mut(), 0, LLVMDIFlagZero));
        #[rustfmt::skip]
        let subprogram = llvm!(LLVMDIBuilderCreateFunction(
            self.raw, file, name.as_ptr().cast(), name.len(), UNNAMED, 0, file, line, ty, 0, 1, line, LLVMDIFlagZero, 1
        ));
        llvm!(LLVMSetSubprogram(function.raw, subprogram));
    }

    /// A place in a function that has been described. Without a `path`, it is in the module's own file.
    pub fn location(&self, function: Value<'c>, path: Option<&str>, line: u32, column: u32) -> Metadata<'c> {
        let own = function.subprogram().expect("the function has been described").raw;
        let in_file =
            |path| llvm!(LLVMDIBuilderCreateLexicalBlockFile(self.raw, own, file(self.raw, path).raw, 0));
        let (context, scope) = (self.module.context().raw, path.map_or(own, in_file));
        Metadata::new(llvm!(LLVMDIBuilderCreateDebugLocation(context, line, column, scope, null_mut())))
    }
}

impl Drop for LineTables<'_, '_> {
    fn drop(&mut self) {
        llvm!(LLVMDIBuilderFinalize(self.raw));
        llvm!(LLVMDisposeDIBuilder(self.raw));
    }
}
