//! Running on x86-64.

use std::arch::{asm, naked_asm};

pub const SET: &crate::InstructionSet = &super::SET;

/// The kinds of relocation that store a symbol's address.
pub const ADDRESS_RELOCATIONS: [u32; 3] = [1, 6, 7];

/// Rounds to nearest, keeps subnormals, and traps on nothing.
pub const DEFAULT_FLOAT_CONTROL: u32 = 0x1f80;

/// [`crate::InstructionSet::jump`], for `global_asm`.
#[macro_export]
macro_rules! jump {
    () => {
        "jmp"
    };
}

crate::define_detection!(is_x86_feature_detected:
    "sse2" => "sse2", "sse4.2" => "sse4.2", "popcnt" => "popcnt", "cx16" => "cmpxchg16b", "avx" => "avx",
    "avx2" => "avx2", "fma" => "fma", "f16c" => "f16c", "bmi" => "bmi1", "bmi2" => "bmi2",
    "lzcnt" => "lzcnt", "movbe" => "movbe", "avx512f" => "avx512f", "avx512bw" => "avx512bw",
    "avx512cd" => "avx512cd", "avx512dq" => "avx512dq", "avx512vl" => "avx512vl"
);

/// # Safety
/// `new` is the default or an earlier result.
#[inline]
pub unsafe fn replace_float_control(new: u32) -> u32 {
    let mut old = 0u32;
    // SAFETY: both operands point to locals, and the caller vouches for the value.
    unsafe { asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &mut old, in(reg) &new, options(nostack)) };
    old
}

macro_rules! suspend {
    () => {
        "push rbp; push rbx; push r12; push r13; push r14; push r15; mov [rdi], rsp"
    };
}

macro_rules! resume {
    () => {
        "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp; ret"
    };
}

/// Suspends the caller, whose stack pointer goes to `from`, and resumes the code that was suspended at `to`.
///
/// # Safety
/// `to` came from this function or [`call_on_stack`], and that stack holds what it held then.
#[unsafe(naked)]
pub unsafe extern "C" fn switch_stacks(from: *mut usize, to: usize) {
    naked_asm!(suspend!(), "mov rsp, rsi", resume!())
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
        "mov rsp, rsi",
        "mov rbx, rdi",
        "mov rax, rdx; mov rdi, rcx; mov rsi, r8; mov rdx, r9",
        "call rax",
        "mov rsp, [rbx]",
        resume!(),
    )
}
