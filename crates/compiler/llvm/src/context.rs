//! The owner of all types, constants and metadata.

use std::cell::RefCell;
use std::ffi::c_void;
use std::marker::PhantomPinned;
use std::pin::Pin;

use llvm_sys::LLVMDiagnosticSeverity;
use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::Error;
use crate::ffi::take_message;

pub struct Context {
    pub(crate) raw: LLVMContextRef,
    errors: RefCell<Vec<String>>,
    /// LLVM holds this struct's address, for the diagnostic handler and [`Context::of`].
    _pinned: PhantomPinned,
}

/// The threads that an atomic operation or fence synchronises with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SyncScope(pub(crate) u32);

impl Context {
    pub fn new() -> Pin<Box<Self>> {
        let raw = llvm!(LLVMContextCreate());
        let context = Box::pin(Self { raw, errors: RefCell::default(), _pinned: PhantomPinned });
        let address = std::ptr::from_ref::<Self>(&context).cast_mut().cast();
        llvm!(LLVMContextSetDiagnosticHandler(raw, Some(record_error), address));
        context
    }

    pub(crate) fn of<'c>(raw: LLVMContextRef) -> &'c Self {
        // SAFETY: `new` stored the pinned context's address, and `raw` came from a handle that borrows it.
        unsafe { &*LLVMContextGetDiagnosticContext(raw).cast() }
    }

    /// Drops the names of instructions, blocks and arguments, which saves time and space.
    pub fn discard_value_names(&self, discard: bool) {
        llvm!(LLVMContextSetDiscardValueNames(self.raw, discard.into()));
    }

    /// The empty name is the default scope, the whole system.
    pub fn sync_scope(&self, name: &str) -> SyncScope {
        SyncScope(llvm!(LLVMGetSyncScopeID(self.raw, name.as_ptr().cast(), name.len())))
    }

    /// Fails with the errors that LLVM has reported since the last check, or if `failed`.
    pub(crate) fn check(&self, failed: bool) -> crate::Result<()> {
        let errors = self.errors.take();
        if failed || !errors.is_empty() { Err(Error(errors.join("\n"))) } else { Ok(()) }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        llvm!(LLVMContextDispose(self.raw));
    }
}

extern "C" fn record_error(diagnostic: LLVMDiagnosticInfoRef, context: *mut c_void) {
    if llvm!(LLVMGetDiagInfoSeverity(diagnostic)) == LLVMDiagnosticSeverity::LLVMDSError {
        // SAFETY: `Context::new` registered this handler with the pinned context's address.
        let context = unsafe { &*context.cast::<Context>() };
        context.errors.borrow_mut().push(take_message(llvm!(LLVMGetDiagInfoDescription(diagnostic))));
    }
}
