//! The storage of `__managed__` variables.
//!
//! It is host memory that each device registers. The host may use such a variable before `main`, before
//! any device has started, and across a reset. A GPU's atomics on such memory are not atomic for the host,
//! so a program that has system-wide ones gets the GPU's own managed memory.

use std::alloc::{self, Layout};

use super::{Program, Variable};
use crate::memory::{self, Allocation, Kind, Owner, page_bytes};
use crate::{Address, Error, Result, ensure, platform};

pub(super) struct ManagedVariable {
    address: Address,
    bytes: usize,
    /// Unless a GPU keeps the memory.
    layout: Option<Layout>,
}

impl ManagedVariable {
    /// It has pages of its own.
    pub fn new(program: &Program, bytes: usize, alignment: usize) -> Result<Self> {
        let bytes = bytes.max(1);
        let gpu = platform::devices()
            .iter()
            .find(|device| device.is_gpu() && device.backend().shares_managed_memory());
        let (address, layout) =
            match gpu.filter(|_| program.manifest().is_ok_and(|manifest| manifest.has_system_atomics)) {
                Some(gpu) => (gpu.backend().allocate_for_good(bytes.next_multiple_of(page_bytes()))?, None),
                None => {
                    let layout = Layout::from_size_align(bytes, alignment.max(page_bytes()))
                        .map_err(|_| Error::OutOfMemory)?;
                    // SAFETY: the size is not zero.
                    (
                        unsafe { alloc::alloc_zeroed(layout.pad_to_align()) } as Address,
                        Some(layout.pad_to_align()),
                    )
                }
            };
        ensure(address != 0, Error::OutOfMemory)?;
        memory::insert(Allocation::new(address, bytes, Kind::Managed, Owner::Module, 0));
        Ok(Self { address, bytes, layout })
    }

    pub fn needs_registering(&self) -> bool {
        self.layout.is_some()
    }

    pub fn with_value(program: &Program, value: &[u8], alignment: usize) -> Result<Self> {
        let variable = Self::new(program, value.len(), alignment)?;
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
        if let Some(layout) = self.layout {
            // SAFETY: `new` allocated it so, and every instance that registered it has gone.
            unsafe { alloc::dealloc(self.address as *mut u8, layout) };
        }
    }
}
