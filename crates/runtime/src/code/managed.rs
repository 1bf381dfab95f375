//! The storage of `__managed__` variables.
//!
//! It is host memory that each device registers. The host may use such a variable before `main`, before
//! any device has started, and across a reset.

use std::alloc::{self, Layout};

use super::Variable;
use crate::memory::{self, Allocation, Kind, Owner, PAGE_BYTES};
use crate::{Address, Error, Result, ensure};

pub(super) struct ManagedVariable {
    address: Address,
    bytes: usize,
    layout: Layout,
}

impl ManagedVariable {
    /// Starts as zeros, on pages of its own.
    pub fn new(bytes: usize, alignment: usize) -> Result<Self> {
        let bytes = bytes.max(1);
        let layout =
            Layout::from_size_align(bytes, alignment.max(PAGE_BYTES)).map_err(|_| Error::OutOfMemory)?;
        let layout = layout.pad_to_align();
        // SAFETY: the size is not zero.
        let address = unsafe { alloc::alloc_zeroed(layout) } as Address;
        ensure(address != 0, Error::OutOfMemory)?;
        memory::insert(Allocation::new(address, bytes, Kind::Managed, Owner::Module, 0));
        Ok(Self { address, bytes, layout })
    }

    pub fn with_value(value: &[u8], alignment: usize) -> Result<Self> {
        let variable = Self::new(value.len(), alignment)?;
        // SAFETY: the storage is new, and at least as long as the value.
        unsafe { value.as_ptr().copy_to_nonoverlapping(variable.address as *mut u8, value.len()) };
        Ok(variable)
    }

    pub fn place(&self) -> Variable {
        Variable { address: self.address, bytes: self.bytes }
    }
}

impl Drop for ManagedVariable {
    fn drop(&mut self) {
        memory::remove(self.address);
        // SAFETY: `new` allocated it so, and every instance that registered it has gone.
        unsafe { alloc::dealloc(self.address as *mut u8, self.layout) };
    }
}
