//! Modules: reading, writing, linking and running passes.

use std::fmt;
use std::ptr::null_mut;

use llvm_sys::analysis::{LLVMVerifierFailureAction, LLVMVerifyModule};
use llvm_sys::bit_reader::{LLVMGetBitcodeModuleInContext2, LLVMParseBitcodeInContext2};
use llvm_sys::bit_writer::LLVMWriteBitcodeToMemoryBuffer;
use llvm_sys::core::*;
use llvm_sys::debuginfo::LLVMStripModuleDebugInfo;
use llvm_sys::error::{LLVMDisposeErrorMessage, LLVMGetErrorMessage};
use llvm_sys::ir_reader::LLVMParseIRInContext2;
use llvm_sys::linker::LLVMLinkModules2;
use llvm_sys::prelude::*;
use llvm_sys::transforms::pass_builder::*;

use crate::ffi::{c_string, copy_c_string, copy_text, list, new_buffer, take_buffer, take_message};
use crate::{Context, DataLayout, Error, Linkage, Result, TargetMachine, Type, TypeKind, Value};

pub struct Module<'c> {
    pub(crate) raw: LLVMModuleRef,
    context: &'c Context,
}

/// How the `default<O3>` pipelines and their kin are tuned.
#[derive(Clone, Copy, Debug)]
pub struct PassOptions {
    pub vectorise_loops: bool,
    pub vectorise_straight_lines: bool,
    pub interleave_loops: bool,
    pub unroll_loops: bool,
    pub inline_threshold: Option<i32>,
}

impl Default for PassOptions {
    fn default() -> Self {
        Self {
            vectorise_loops: true,
            vectorise_straight_lines: false,
            interleave_loops: true,
            unroll_loops: true,
            inline_threshold: None,
        }
    }
}

impl<'c> Module<'c> {
    pub fn new(context: &'c Context, name: &str) -> Self {
        let name = c_string(name);
        Self { raw: llvm!(LLVMModuleCreateWithNameInContext(name.as_ptr(), context.raw)), context }
    }

    pub fn parse(context: &'c Context, bitcode: &[u8]) -> Result<Self> {
        let (buffer, mut raw) = (new_buffer(bitcode), null_mut());
        let failed = llvm!(LLVMParseBitcodeInContext2(context.raw, buffer, &mut raw));
        llvm!(LLVMDisposeMemoryBuffer(buffer));
        context.check(failed != 0).map(|()| Self { raw, context })
    }

    /// Reads all but the functions' bodies. Such a module is good for looking at and relinking its globals,
    /// and as the source of [`Module::link`], which reads the bodies that it needs.
    pub fn parse_lazily(context: &'c Context, bitcode: &[u8]) -> Result<Self> {
        let mut raw = null_mut();
        let failed = llvm!(LLVMGetBitcodeModuleInContext2(context.raw, new_buffer(bitcode), &mut raw));
        context.check(failed != 0).map(|()| Self { raw, context })
    }

    pub fn parse_text(context: &'c Context, text: &str) -> Result<Self> {
        let (buffer, mut raw, mut message) = (new_buffer(text.as_bytes()), null_mut(), null_mut());
        let failed = llvm!(LLVMParseIRInContext2(context.raw, buffer, &mut raw, &mut message));
        llvm!(LLVMDisposeMemoryBuffer(buffer));
        if failed != 0 { Err(Error(take_message(message))) } else { Ok(Self { raw, context }) }
    }

    pub fn to_bitcode(&self) -> Vec<u8> {
        take_buffer(llvm!(LLVMWriteBitcodeToMemoryBuffer(self.raw)))
    }

    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Brings in `source`'s external globals, and those `linkonce` and internal ones that are then used.
    /// Handles to the declarations that it defines end here.
    pub fn link(&self, source: Self) -> Result<()> {
        let source = std::mem::ManuallyDrop::new(source);
        self.context.check(llvm!(LLVMLinkModules2(self.raw, source.raw)) != 0)
    }

    pub fn verify(&self) -> Result<()> {
        let mut message = null_mut();
        let action = LLVMVerifierFailureAction::LLVMReturnStatusAction;
        let failed = llvm!(LLVMVerifyModule(self.raw, action, &mut message));
        let message = take_message(message);
        if failed != 0 { Err(Error(message)) } else { Ok(()) }
    }

    /// Runs a pipeline written as for `opt -passes=`.
    pub fn run_passes(&self, passes: &str, machine: Option<&TargetMachine>) -> Result<()> {
        self.run_passes_with(passes, machine, PassOptions::default())
    }

    pub fn run_passes_with(
        &self,
        passes: &str,
        machine: Option<&TargetMachine>,
        tuning: PassOptions,
    ) -> Result<()> {
        run(self.context, self.raw, LLVMRunPasses, passes, machine, tuning)
    }

    pub fn triple(&self) -> String {
        copy_c_string(llvm!(LLVMGetTarget(self.raw)))
    }

    pub fn set_triple(&self, triple: &str) {
        let triple = c_string(triple);
        llvm!(LLVMSetTarget(self.raw, triple.as_ptr()));
    }

    pub fn data_layout(&self) -> DataLayout {
        DataLayout::new(&copy_c_string(llvm!(LLVMGetDataLayoutStr(self.raw))))
    }

    pub fn set_data_layout(&self, layout: &DataLayout) {
        let layout = c_string(&layout.to_string());
        llvm!(LLVMSetDataLayout(self.raw, layout.as_ptr()));
    }

    /// Takes the machine's triple and data layout.
    pub fn set_target(&self, machine: &TargetMachine) {
        self.set_triple(&machine.triple());
        self.set_data_layout(&machine.data_layout());
    }

    pub fn source_file_name(&self) -> String {
        copy_text(|length| llvm!(LLVMGetSourceFileName(self.raw, length)))
    }

    /// Assembly at file scope.
    pub fn assembly(&self) -> String {
        copy_text(|length| llvm!(LLVMGetModuleInlineAsm(self.raw, length)))
    }

    pub fn strip_debug_info(&self) {
        llvm!(LLVMStripModuleDebugInfo(self.raw));
    }

    pub fn functions(&self) -> Vec<Value<'c>> {
        list(llvm!(LLVMGetFirstFunction(self.raw)), LLVMGetNextFunction).into_iter().map(Value::new).collect()
    }

    pub fn defined_functions(&self) -> Vec<Value<'c>> {
        self.functions().into_iter().filter(|function| !function.is_declaration()).collect()
    }

    pub fn variables(&self) -> Vec<Value<'c>> {
        list(llvm!(LLVMGetFirstGlobal(self.raw)), LLVMGetNextGlobal).into_iter().map(Value::new).collect()
    }

    pub fn aliases(&self) -> Vec<Value<'c>> {
        list(llvm!(LLVMGetFirstGlobalAlias(self.raw)), LLVMGetNextGlobalAlias)
            .into_iter()
            .map(Value::new)
            .collect()
    }

    /// The variables, then the functions.
    pub fn globals(&self) -> Vec<Value<'c>> {
        [self.variables(), self.functions()].concat()
    }

    pub fn function(&self, name: &str) -> Option<Value<'c>> {
        Value::optional(llvm!(LLVMGetNamedFunctionWithLength(self.raw, name.as_ptr().cast(), name.len())))
    }

    pub fn variable(&self, name: &str) -> Option<Value<'c>> {
        Value::optional(llvm!(LLVMGetNamedGlobalWithLength(self.raw, name.as_ptr().cast(), name.len())))
    }

    /// The function or variable of this name.
    pub fn global(&self, name: &str) -> Option<Value<'c>> {
        self.function(name).or_else(|| self.variable(name))
    }

    /// Adds a function; a name that is taken gets a suffix.
    pub fn add_function(&self, name: &str, ty: Type<'c>) -> Value<'c> {
        let name = c_string(name);
        Value::new(llvm!(LLVMAddFunction(self.raw, name.as_ptr(), ty.expect(&[TypeKind::Function]))))
    }

    /// Declares a variable; a name that is taken gets a suffix.
    pub fn add_variable(&self, name: &str, ty: Type<'c>, address_space: u32) -> Value<'c> {
        let name = c_string(name);
        Value::new(llvm!(LLVMAddGlobalInAddressSpace(self.raw, ty.raw, name.as_ptr(), address_space)))
    }

    /// Adds a private, read-only variable that holds `value`.
    pub fn add_constant(&self, name: &str, value: Value<'c>, address_space: u32) -> Value<'c> {
        add_constant(self.raw, name, value, address_space)
    }

    /// Declares an intrinsic, such as `llvm.fma`, for the types that it is overloaded on.
    pub fn intrinsic(&self, name: &str, overloads: &[Type<'c>]) -> Value<'c> {
        declare_intrinsic(self.raw, name, overloads)
    }
}

impl Value<'_> {
    /// Runs a pipeline of function passes on this function alone.
    pub fn run_passes(self, passes: &str, machine: Option<&TargetMachine>) -> Result<()> {
        assert!(!self.is_declaration());
        run(
            self.context(),
            self.function_raw(),
            LLVMRunPassesOnFunction,
            passes,
            machine,
            PassOptions::default(),
        )
    }
}

type Runner<T> = unsafe extern "C" fn(
    T,
    *const std::ffi::c_char,
    llvm_sys::target_machine::LLVMTargetMachineRef,
    LLVMPassBuilderOptionsRef,
) -> llvm_sys::error::LLVMErrorRef;

fn run<T>(
    context: &Context,
    subject: T,
    runner: Runner<T>,
    passes: &str,
    machine: Option<&TargetMachine>,
    tuning: PassOptions,
) -> Result<()> {
    let options = llvm!(LLVMCreatePassBuilderOptions());
    llvm!(LLVMPassBuilderOptionsSetLoopVectorization(options, tuning.vectorise_loops.into()));
    llvm!(LLVMPassBuilderOptionsSetSLPVectorization(options, tuning.vectorise_straight_lines.into()));
    llvm!(LLVMPassBuilderOptionsSetLoopInterleaving(options, tuning.interleave_loops.into()));
    llvm!(LLVMPassBuilderOptionsSetLoopUnrolling(options, tuning.unroll_loops.into()));
    if let Some(threshold) = tuning.inline_threshold {
        llvm!(LLVMPassBuilderOptionsSetInlinerThreshold(options, threshold));
    }
    let passes = c_string(passes);
    let error =
        llvm!(runner(subject, passes.as_ptr(), machine.map_or(null_mut(), |machine| machine.raw), options));
    llvm!(LLVMDisposePassBuilderOptions(options));
    if error.is_null() {
        return context.check(false);
    }
    let message = llvm!(LLVMGetErrorMessage(error));
    let text = copy_c_string(message);
    llvm!(LLVMDisposeErrorMessage(message));
    Err(Error(text))
}

pub(crate) fn add_constant<'c>(
    module: LLVMModuleRef,
    name: &str,
    value: Value<'c>,
    address_space: u32,
) -> Value<'c> {
    let name = c_string(name);
    let variable =
        Value::new(llvm!(LLVMAddGlobalInAddressSpace(module, value.ty().raw, name.as_ptr(), address_space)));
    variable.set_initialiser(Some(value));
    variable.set_read_only(true);
    variable.set_linkage(Linkage::Private);
    variable.set_unnamed_address(true);
    variable
}

#[track_caller]
pub(crate) fn declare_intrinsic<'c>(module: LLVMModuleRef, name: &str, overloads: &[Type<'c>]) -> Value<'c> {
    let id = llvm!(LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()));
    assert_ne!(id, 0, "LLVM has no intrinsic {name}");
    assert_eq!(llvm!(LLVMIntrinsicIsOverloaded(id)) != 0, !overloads.is_empty(), "the overloads of {name}");
    Value::new(llvm!(LLVMGetIntrinsicDeclaration(module, id, Type::array(overloads), overloads.len())))
}

impl Clone for Module<'_> {
    fn clone(&self) -> Self {
        Self { raw: llvm!(LLVMCloneModule(self.raw)), context: self.context }
    }
}

impl Drop for Module<'_> {
    fn drop(&mut self) {
        llvm!(LLVMDisposeModule(self.raw));
    }
}

impl fmt::Display for Module<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&take_message(llvm!(LLVMPrintModuleToString(self.raw))))
    }
}
