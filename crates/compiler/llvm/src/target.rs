//! Data layouts, code generation and LLVM's own options.

use std::fmt;
use std::ptr::null_mut;
use std::sync::Once;

use llvm_sys::support::LLVMParseCommandLineOptions;
use llvm_sys::target::*;
use llvm_sys::target_machine::*;

use crate::ffi::{UNNAMED, c_string, take_buffer, take_message};
use crate::{Error, Module, Result, Type, TypeKind, Value};

/// Sets options as `opt` and `llc` take them, for the whole process.
pub fn set_options(options: &[&str]) {
    let arguments: Vec<_> = ["rosehip"].iter().chain(options).map(|option| c_string(option)).collect();
    let pointers: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).collect();
    llvm!(LLVMParseCommandLineOptions(pointers.len() as i32, pointers.as_ptr(), UNNAMED));
}

pub struct DataLayout {
    pub(crate) raw: LLVMTargetDataRef,
}

impl DataLayout {
    pub fn new(description: &str) -> Self {
        let description = c_string(description);
        Self { raw: llvm!(LLVMCreateTargetData(description.as_ptr())) }
    }

    /// The distance between array elements of this type.
    pub fn size_of(&self, ty: Type<'_>) -> u64 {
        llvm!(LLVMABISizeOfType(self.raw, sized(ty)))
    }

    /// The bytes that a store of this type writes.
    pub fn store_size_of(&self, ty: Type<'_>) -> u64 {
        llvm!(LLVMStoreSizeOfType(self.raw, sized(ty)))
    }

    pub fn alignment_of(&self, ty: Type<'_>) -> u32 {
        llvm!(LLVMABIAlignmentOfType(self.raw, sized(ty)))
    }

    /// The alignment that a variable states, or else its type's.
    pub fn alignment_of_variable(&self, variable: Value<'_>) -> u32 {
        Some(variable.alignment())
            .filter(|&bytes| bytes != 0)
            .unwrap_or_else(|| self.alignment_of(variable.value_type()))
    }

    pub fn offset_of(&self, structure: Type<'_>, field: u32) -> u64 {
        assert!(u64::from(field) < structure.length());
        llvm!(LLVMOffsetOfElement(self.raw, structure.expect(&[TypeKind::Struct]), field))
    }
}

#[track_caller]
fn sized(ty: Type<'_>) -> llvm_sys::prelude::LLVMTypeRef {
    assert!(ty.is_sized(), "{ty:?} has no size");
    ty.raw
}

impl fmt::Display for DataLayout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&take_message(llvm!(LLVMCopyStringRepOfTargetData(self.raw))))
    }
}

impl Drop for DataLayout {
    fn drop(&mut self) {
        llvm!(LLVMDisposeTargetData(self.raw));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptLevel {
    None,
    Less,
    Default,
    Aggressive,
}

/// A generator of position-independent code for a CPU or an AMD GPU, or of PTX.
pub struct TargetMachine {
    pub(crate) raw: LLVMTargetMachineRef,
}

impl TargetMachine {
    /// `features` reads like `+avx2,-avx512f`.
    pub fn new(triple: &str, processor: &str, features: &str, level: OptLevel) -> Result<Self> {
        static INITIALISE: Once = Once::new();
        INITIALISE.call_once(initialise_targets);
        let [triple, processor, features] = [triple, processor, features].map(c_string);
        let (mut target, mut message) = (null_mut(), null_mut());
        if llvm!(LLVMGetTargetFromTriple(triple.as_ptr(), &mut target, &mut message)) != 0 {
            return Err(Error(take_message(message)));
        }
        let level = match level {
            OptLevel::None => LLVMCodeGenOptLevel::LLVMCodeGenLevelNone,
            OptLevel::Less => LLVMCodeGenOptLevel::LLVMCodeGenLevelLess,
            OptLevel::Default => LLVMCodeGenOptLevel::LLVMCodeGenLevelDefault,
            OptLevel::Aggressive => LLVMCodeGenOptLevel::LLVMCodeGenLevelAggressive,
        };
        let raw = llvm!(LLVMCreateTargetMachine(
            target,
            triple.as_ptr(),
            processor.as_ptr(),
            features.as_ptr(),
            level,
            LLVMRelocMode::LLVMRelocPIC,
            LLVMCodeModel::LLVMCodeModelDefault,
        ));
        Ok(Self { raw })
    }

    pub fn host_processor() -> String {
        take_message(llvm!(LLVMGetHostCPUName()))
    }

    pub fn host_features() -> String {
        take_message(llvm!(LLVMGetHostCPUFeatures()))
    }

    pub fn triple(&self) -> String {
        take_message(llvm!(LLVMGetTargetMachineTriple(self.raw)))
    }

    pub fn processor(&self) -> String {
        take_message(llvm!(LLVMGetTargetMachineCPU(self.raw)))
    }

    /// As given to [`TargetMachine::new`], without those that the processor implies.
    pub fn features(&self) -> String {
        take_message(llvm!(LLVMGetTargetMachineFeatureString(self.raw)))
    }

    pub fn data_layout(&self) -> DataLayout {
        DataLayout { raw: llvm!(LLVMCreateTargetDataLayout(self.raw)) }
    }

    pub fn emit_object(&self, module: &Module<'_>) -> Result<Vec<u8>> {
        self.emit(module, LLVMCodeGenFileType::LLVMObjectFile)
    }

    pub fn emit_assembly(&self, module: &Module<'_>) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.emit(module, LLVMCodeGenFileType::LLVMAssemblyFile)?).into_owned())
    }

    fn emit(&self, module: &Module<'_>, kind: LLVMCodeGenFileType) -> Result<Vec<u8>> {
        let (mut message, mut buffer) = (null_mut(), null_mut());
        if llvm!(LLVMTargetMachineEmitToMemoryBuffer(self.raw, module.raw, kind, &mut message, &mut buffer))
            != 0
        {
            return Err(Error(take_message(message)));
        }
        let bytes = take_buffer(buffer);
        module.context().check(false).map(|()| bytes)
    }
}

impl Drop for TargetMachine {
    fn drop(&mut self) {
        llvm!(LLVMDisposeTargetMachine(self.raw));
    }
}

fn initialise_targets() {
    llvm!(LLVMInitializeX86TargetInfo());
    llvm!(LLVMInitializeX86Target());
    llvm!(LLVMInitializeX86TargetMC());
    llvm!(LLVMInitializeX86AsmPrinter());
    llvm!(LLVMInitializeX86AsmParser());
    llvm!(LLVMInitializeAArch64TargetInfo());
    llvm!(LLVMInitializeAArch64Target());
    llvm!(LLVMInitializeAArch64TargetMC());
    llvm!(LLVMInitializeAArch64AsmPrinter());
    llvm!(LLVMInitializeAArch64AsmParser());
    llvm!(LLVMInitializeNVPTXTargetInfo());
    llvm!(LLVMInitializeNVPTXTarget());
    llvm!(LLVMInitializeNVPTXTargetMC());
    llvm!(LLVMInitializeNVPTXAsmPrinter());
    llvm!(LLVMInitializeAMDGPUTargetInfo());
    llvm!(LLVMInitializeAMDGPUTarget());
    llvm!(LLVMInitializeAMDGPUTargetMC());
    llvm!(LLVMInitializeAMDGPUAsmPrinter());
    llvm!(LLVMInitializeAMDGPUAsmParser());
}
