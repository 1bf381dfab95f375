//! Runs vector code on a stack whose contents can be copied away and back.
//!
//! A coroutine would do, but for needing to know where its live bytes start.

use std::arch::naked_asm;

use rosehip_code_object::cpu_abi::{BlocksEntry, Context};
use rosehip_device::Address;

/// Suspends the caller, whose stack pointer goes to `from`, and resumes the code that was suspended at `to`.
///
/// # Safety
/// `to` came from this function or [`start`], and that stack holds what it held then.
#[unsafe(naked)]
pub unsafe extern "C" fn switch(from: *mut Address, to: Address) {
    naked_asm!(
        "push rbp; push rbx; push r12; push r13; push r14; push r15",
        "mov [rdi], rsp",
        "mov rsp, rsi",
        "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp",
        "ret",
    )
}

/// Suspends the caller as [`switch`] does, and calls `entry` on the stack that ends at `top`. When that
/// returns, it resumes whatever `from` holds then.
///
/// # Safety
/// `top` is a multiple of 16 and ends a stack that is free, and `entry` accepts the other arguments.
#[unsafe(naked)]
pub unsafe extern "C" fn start(
    from: *mut Address,
    top: Address,
    entry: BlocksEntry,
    context: *mut Context,
    first: u64,
    end: u64,
) {
    naked_asm!(
        "push rbp; push rbx; push r12; push r13; push r14; push r15",
        "mov [rdi], rsp",
        "mov rsp, rsi",
        "mov rbx, rdi",
        "mov rax, rdx; mov rdi, rcx; mov rsi, r8; mov rdx, r9",
        "call rax",
        "mov rsp, [rbx]",
        "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp",
        "ret",
    )
}
