//! LLVM's enumerations and flag sets, under Rust names.

use llvm_sys::*;

/// Declares an enum that converts to and from one of the C API's.
macro_rules! mirror {
    ($(#[$doc:meta])* $name:ident: $raw:ident { $($variant:ident = $raw_variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($variant,)*
            /// One that device code has no use for.
            Other,
        }

        #[allow(dead_code, unreachable_patterns)]
        impl $name {
            pub(crate) fn new(raw: $raw) -> Self {
                match raw {
                    $($raw::$raw_variant => Self::$variant,)*
                    _ => Self::Other,
                }
            }

            pub(crate) fn raw(self) -> $raw {
                match self {
                    $(Self::$variant => $raw::$raw_variant,)*
                    Self::Other => panic!(concat!(stringify!($name), "::Other cannot be built")),
                }
            }
        }
    };
}

/// Declares a set of the C API's bit flags.
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident { $($flag:ident = $bits:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub u32);

        impl $name {
            $(pub const $flag: Self = Self($bits);)*

            pub fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

mirror! {
    Opcode: LLVMOpcode {
        Ret = LLVMRet, Br = LLVMBr, Switch = LLVMSwitch, IndirectBr = LLVMIndirectBr, Invoke = LLVMInvoke,
        CallBr = LLVMCallBr, Unreachable = LLVMUnreachable, FNeg = LLVMFNeg, Add = LLVMAdd, FAdd = LLVMFAdd,
        Sub = LLVMSub, FSub = LLVMFSub, Mul = LLVMMul, FMul = LLVMFMul, UDiv = LLVMUDiv, SDiv = LLVMSDiv,
        FDiv = LLVMFDiv, URem = LLVMURem, SRem = LLVMSRem, FRem = LLVMFRem, Shl = LLVMShl, LShr = LLVMLShr,
        AShr = LLVMAShr, And = LLVMAnd, Or = LLVMOr, Xor = LLVMXor, Alloca = LLVMAlloca, Load = LLVMLoad,
        Store = LLVMStore, GetElementPtr = LLVMGetElementPtr, Trunc = LLVMTrunc, ZExt = LLVMZExt,
        SExt = LLVMSExt, FPToUI = LLVMFPToUI, FPToSI = LLVMFPToSI, UIToFP = LLVMUIToFP, SIToFP = LLVMSIToFP,
        FPTrunc = LLVMFPTrunc, FPExt = LLVMFPExt, PtrToInt = LLVMPtrToInt, PtrToAddr = LLVMPtrToAddr,
        IntToPtr = LLVMIntToPtr, BitCast = LLVMBitCast, AddrSpaceCast = LLVMAddrSpaceCast, ICmp = LLVMICmp,
        FCmp = LLVMFCmp, Phi = LLVMPHI, Call = LLVMCall, Select = LLVMSelect, VAArg = LLVMVAArg,
        ExtractElement = LLVMExtractElement, InsertElement = LLVMInsertElement,
        ShuffleVector = LLVMShuffleVector, ExtractValue = LLVMExtractValue, InsertValue = LLVMInsertValue,
        Freeze = LLVMFreeze, Fence = LLVMFence, AtomicCmpXchg = LLVMAtomicCmpXchg,
        AtomicRMW = LLVMAtomicRMW,
    }
}

mirror! {
    TypeKind: LLVMTypeKind {
        Void = LLVMVoidTypeKind, Half = LLVMHalfTypeKind, BFloat = LLVMBFloatTypeKind,
        Float = LLVMFloatTypeKind, Double = LLVMDoubleTypeKind, Integer = LLVMIntegerTypeKind,
        Function = LLVMFunctionTypeKind, Struct = LLVMStructTypeKind, Array = LLVMArrayTypeKind,
        Pointer = LLVMPointerTypeKind, Vector = LLVMVectorTypeKind, Label = LLVMLabelTypeKind,
        Metadata = LLVMMetadataTypeKind, Token = LLVMTokenTypeKind,
    }
}

mirror! {
    ValueKind: LLVMValueKind {
        Argument = LLVMArgumentValueKind, Block = LLVMBasicBlockValueKind, Function = LLVMFunctionValueKind,
        GlobalAlias = LLVMGlobalAliasValueKind, GlobalVariable = LLVMGlobalVariableValueKind,
        ConstantExpr = LLVMConstantExprValueKind, ConstantArray = LLVMConstantArrayValueKind,
        ConstantStruct = LLVMConstantStructValueKind, ConstantVector = LLVMConstantVectorValueKind,
        Undef = LLVMUndefValueValueKind, Poison = LLVMPoisonValueKind,
        ConstantAggregateZero = LLVMConstantAggregateZeroValueKind,
        ConstantDataArray = LLVMConstantDataArrayValueKind,
        ConstantDataVector = LLVMConstantDataVectorValueKind, ConstantInt = LLVMConstantIntValueKind,
        ConstantFP = LLVMConstantFPValueKind, ConstantPointerNull = LLVMConstantPointerNullValueKind,
        Metadata = LLVMMetadataAsValueValueKind, InlineAsm = LLVMInlineAsmValueKind,
        Instruction = LLVMInstructionValueKind,
    }
}

mirror! {
    Linkage: LLVMLinkage {
        External = LLVMExternalLinkage, AvailableExternally = LLVMAvailableExternallyLinkage,
        LinkOnceAny = LLVMLinkOnceAnyLinkage, LinkOnceODR = LLVMLinkOnceODRLinkage,
        WeakAny = LLVMWeakAnyLinkage, WeakODR = LLVMWeakODRLinkage, Appending = LLVMAppendingLinkage,
        Internal = LLVMInternalLinkage, Private = LLVMPrivateLinkage,
        ExternalWeak = LLVMExternalWeakLinkage, Common = LLVMCommonLinkage,
    }
}

mirror! {
    Visibility: LLVMVisibility {
        Default = LLVMDefaultVisibility, Hidden = LLVMHiddenVisibility, Protected = LLVMProtectedVisibility,
    }
}

mirror! {
    IntPredicate: LLVMIntPredicate {
        Eq = LLVMIntEQ, Ne = LLVMIntNE, Ugt = LLVMIntUGT, Uge = LLVMIntUGE, Ult = LLVMIntULT,
        Ule = LLVMIntULE, Sgt = LLVMIntSGT, Sge = LLVMIntSGE, Slt = LLVMIntSLT, Sle = LLVMIntSLE,
    }
}

mirror! {
    FloatPredicate: LLVMRealPredicate {
        False = LLVMRealPredicateFalse, Oeq = LLVMRealOEQ, Ogt = LLVMRealOGT, Oge = LLVMRealOGE,
        Olt = LLVMRealOLT, Ole = LLVMRealOLE, One = LLVMRealONE, Ord = LLVMRealORD, Uno = LLVMRealUNO,
        Ueq = LLVMRealUEQ, Ugt = LLVMRealUGT, Uge = LLVMRealUGE, Ult = LLVMRealULT, Ule = LLVMRealULE,
        Une = LLVMRealUNE, True = LLVMRealPredicateTrue,
    }
}

mirror! {
    Ordering: LLVMAtomicOrdering {
        NotAtomic = LLVMAtomicOrderingNotAtomic, Unordered = LLVMAtomicOrderingUnordered,
        Monotonic = LLVMAtomicOrderingMonotonic, Acquire = LLVMAtomicOrderingAcquire,
        Release = LLVMAtomicOrderingRelease, AcquireRelease = LLVMAtomicOrderingAcquireRelease,
        SequentiallyConsistent = LLVMAtomicOrderingSequentiallyConsistent,
    }
}

mirror! {
    AtomicOperation: LLVMAtomicRMWBinOp {
        Xchg = LLVMAtomicRMWBinOpXchg, Add = LLVMAtomicRMWBinOpAdd, Sub = LLVMAtomicRMWBinOpSub,
        And = LLVMAtomicRMWBinOpAnd, Nand = LLVMAtomicRMWBinOpNand, Or = LLVMAtomicRMWBinOpOr,
        Xor = LLVMAtomicRMWBinOpXor, Max = LLVMAtomicRMWBinOpMax, Min = LLVMAtomicRMWBinOpMin,
        UMax = LLVMAtomicRMWBinOpUMax, UMin = LLVMAtomicRMWBinOpUMin, FAdd = LLVMAtomicRMWBinOpFAdd,
        FSub = LLVMAtomicRMWBinOpFSub, FMax = LLVMAtomicRMWBinOpFMax, FMin = LLVMAtomicRMWBinOpFMin,
        UIncWrap = LLVMAtomicRMWBinOpUIncWrap, UDecWrap = LLVMAtomicRMWBinOpUDecWrap,
        USubCond = LLVMAtomicRMWBinOpUSubCond, USubSat = LLVMAtomicRMWBinOpUSubSat,
        FMaximum = LLVMAtomicRMWBinOpFMaximum, FMinimum = LLVMAtomicRMWBinOpFMinimum,
    }
}

flags! {
    FastMath {
        NONE = LLVMFastMathNone,
        REASSOCIATE = LLVMFastMathAllowReassoc,
        NO_NANS = LLVMFastMathNoNaNs,
        NO_INFINITIES = LLVMFastMathNoInfs,
        NO_SIGNED_ZEROS = LLVMFastMathNoSignedZeros,
        RECIPROCAL = LLVMFastMathAllowReciprocal,
        CONTRACT = LLVMFastMathAllowContract,
        APPROXIMATE = LLVMFastMathApproxFunc,
        ALL = LLVMFastMathAll,
    }
}

flags! {
    /// What a `getelementptr` promises not to overflow.
    GepFlags {
        NONE = 0,
        IN_BOUNDS = LLVMGEPFlagInBounds,
        NUSW = LLVMGEPFlagNUSW,
        NUW = LLVMGEPFlagNUW,
    }
}

impl Opcode {
    pub fn is_binary(self) -> bool {
        use Opcode::*;
        matches!(self, Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor)
            || matches!(self, FAdd | FSub | FMul | FDiv | FRem)
    }

    pub fn is_cast(self) -> bool {
        use Opcode::*;
        matches!(self, Trunc | ZExt | SExt | FPToUI | FPToSI | UIToFP | SIToFP | FPTrunc | FPExt)
            || matches!(self, PtrToInt | PtrToAddr | IntToPtr | BitCast | AddrSpaceCast)
    }

    pub fn is_terminator(self) -> bool {
        use Opcode::*;
        matches!(self, Ret | Br | Switch | IndirectBr | Invoke | CallBr | Unreachable)
    }
}
