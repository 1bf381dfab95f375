//! Running on Arm64.

use std::arch::{asm, naked_asm};

pub const SET: &crate::InstructionSet = &super::SET;

/// The kinds of relocation that store a symbol's address.
pub const ADDRESS_RELOCATIONS: [u32; 3] = [257, 1025, 1026];

/// Rounds to nearest, keeps subnormals, and traps on nothing.
pub const DEFAULT_FLOAT_CONTROL: u32 = 0;

/// [`crate::InstructionSet::jump`], for `global_asm`.
#[macro_export]
macro_rules! jump {
    () => {
        "b"
    };
}

crate::define_detection!(is_aarch64_feature_detected:
    "neon" => "neon", "lse" => "lse", "fullfp16" => "fp16", "dotprod" => "dotprod"
);

/// # Safety
/// `new` is the default or an earlier result.
#[inline]
pub unsafe fn replace_float_control(new: u32) -> u32 {
    let old: u64;
    // SAFETY: the caller vouches for the value.
    unsafe {
        asm!("mrs {}, fpcr", out(reg) old, options(nostack));
        // A write drains the pipeline on many cores.
        if old != u64::from(new) {
            asm!("msr fpcr, {}", in(reg) u64::from(new), options(nostack));
        }
    }
    old as u32
}

macro_rules! suspend {
    () => {
        "stp x29, x30, [sp, #-160]!
        stp x19, x20, [sp, #16]; stp x21, x22, [sp, #32]; stp x23, x24, [sp, #48]
        stp x25, x26, [sp, #64]; stp x27, x28, [sp, #80]
        stp d8, d9, [sp, #96]; stp d10, d11, [sp, #112]; stp d12, d13, [sp, #128]; stp d14, d15, [sp, #144]
        mov x9, sp; str x9, [x0]"
    };
}

macro_rules! resume {
    () => {
        "ldp x19, x20, [sp, #16]; ldp x21, x22, [sp, #32]; ldp x23, x24, [sp, #48]
        ldp x25, x26, [sp, #64]; ldp x27, x28, [sp, #80]
        ldp d8, d9, [sp, #96]; ldp d10, d11, [sp, #112]; ldp d12, d13, [sp, #128]; ldp d14, d15, [sp, #144]
        ldp x29, x30, [sp], #160
        ret"
    };
}

/// Suspends the caller, whose stack pointer goes to `from`, and resumes the code that was suspended at `to`.
///
/// # Safety
/// `to` came from this function or [`call_on_stack`], and that stack holds what it held then.
#[unsafe(naked)]
pub unsafe extern "C" fn switch_stacks(from: *mut usize, to: usize) {
    naked_asm!(suspend!(), "mov sp, x1", resume!())
}

/// Suspends the caller as [`switch_stacks`] does, and calls `entry` on the stack that ends at `top`. When
/// that returns, it resumes whatever `from` holds then.
///
/// # Safety
/// `top` is a multiple of 16 and ends a stack that is free, and `entry` accepts the other arguments.
#[unsafe(naked)]
pub unsafe extern "C" fn call_on_stack<T>(
    from: *mut usize,
    top: usize,
    entry: unsafe extern "C" fn(*mut T, u64, u64),
    first: *mut T,
    second: u64,
    third: u64,
) {
    naked_asm!(
        suspend!(),
        "mov sp, x1",
        "mov x19, x0",
        // The chain of frames ends here, for those who walk it.
        "mov x29, xzr",
        "mov x9, x2; mov x0, x3; mov x1, x4; mov x2, x5",
        "blr x9",
        "ldr x9, [x19]; mov sp, x9",
        resume!(),
    )
}
