//! A kernel, apart from any device, and how many of its blocks a device can hold.

use std::ffi::{CStr, CString};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rosehip_code_object::SymbolKind;
use rosehip_device::{Kernel, KernelLimits, log};

use super::Program;
use crate::{Device, Error, Result, ensure};

pub struct Function {
    program: Arc<Program>,
    name: CString,
    index: OnceLock<Result<usize>>,
    pub preferences: Mutex<Preferences>,
}

/// What the program has set. A launch may always use all the shared memory that the device has.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub max_dynamic_shared_bytes: Option<u32>,
    pub shared_carveout_percent: Option<u32>,
}

impl Function {
    pub(super) fn new(program: &Arc<Program>, name: &str) -> Self {
        let name = CString::new(name).unwrap_or_default();
        Self { program: program.clone(), name, index: OnceLock::new(), preferences: Mutex::default() }
    }

    /// The mangled name.
    pub fn name(&self) -> &CStr {
        &self.name
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    fn index(&self) -> Result<usize> {
        *self.index.get_or_init(|| {
            let name = self.name.to_string_lossy();
            self.program.contents()?.kernels.get(&*name).copied().ok_or_else(|| {
                log::error(format_args!("the kernel {name} exists in the host code only"));
                Error::InvalidDeviceFunction
            })
        })
    }

    /// The manifest's entry, with the parameters.
    pub fn declaration(&self) -> Result<&rosehip_code_object::Kernel> {
        Ok(&self.program.manifest()?.kernels[self.index()?])
    }

    pub fn on(&self, device: &'static Device) -> Result<Arc<dyn Kernel>> {
        device.instances.get(device, &self.program)?.kernel(self.index()?)
    }

    pub fn limits(&self, device: &'static Device) -> Result<KernelLimits> {
        let limits = self.on(device)?.limits()?;
        let bound = self.declaration()?.max_threads.unwrap_or(u32::MAX);
        Ok(KernelLimits { max_threads: limits.max_threads.min(bound), ..limits })
    }

    /// The size of the module's `__constant__` variables.
    pub fn constant_bytes(&self) -> Result<usize> {
        let symbols = self.program.manifest()?.symbols.iter();
        Ok(symbols
            .filter(|symbol| symbol.kind == SymbolKind::Constant)
            .map(|symbol| symbol.bytes as usize)
            .sum())
    }

    /// The shared memory that the kernel's own variables leave for a launch.
    pub fn dynamic_shared_room(&self, device: &Device) -> Result<u32> {
        let total = device.properties().shared_bytes_per_block;
        total.checked_sub(self.declaration()?.static_shared_bytes).ok_or(Error::InvalidValue)
    }

    /// How many such blocks one multiprocessor holds at once: none, if they cannot be launched.
    pub fn resident_blocks(
        &self,
        device: &'static Device,
        threads: u32,
        dynamic_shared_bytes: usize,
    ) -> Result<u32> {
        ensure(threads != 0, Error::InvalidValue)?;
        if threads > self.limits(device)?.max_threads
            || dynamic_shared_bytes > self.dynamic_shared_room(device)? as usize
        {
            return Ok(0);
        }
        Ok(self.on(device)?.resident_blocks(threads, dynamic_shared_bytes as u32)?)
    }

    /// The most dynamic shared memory with which a multiprocessor still holds `blocks` blocks.
    pub fn shared_room_for(&self, device: &'static Device, threads: u32, blocks: u32) -> Result<usize> {
        let (mut fits, mut too_much) = (0, self.dynamic_shared_room(device)? as usize + 1);
        while too_much - fits > 1 {
            let middle = usize::midpoint(fits, too_much);
            if self.resident_blocks(device, threads, middle)? >= blocks {
                fits = middle;
            } else {
                too_much = middle;
            }
        }
        Ok(fits)
    }

    /// The largest block of at most `max_threads` that fills the device best, and how many of them do.
    pub fn fullest_shape(
        &self,
        device: &'static Device,
        dynamic_shared_bytes: usize,
        max_threads: u32,
    ) -> Result<(u32, u32)> {
        let max_threads = max_threads.min(self.limits(device)?.max_threads);
        let warp_size = self.program.manifest()?.warp_size.max(1);
        let (mut best_threads, mut best_blocks) = (0, 0);
        for warps in (1..=max_threads.div_ceil(warp_size)).rev() {
            let threads = max_threads.min(warps * warp_size);
            let blocks = self.resident_blocks(device, threads, dynamic_shared_bytes)?;
            if threads * blocks > best_threads * best_blocks {
                (best_threads, best_blocks) = (threads, blocks);
            }
        }
        Ok((best_threads, best_blocks * device.properties().multiprocessors))
    }
}
