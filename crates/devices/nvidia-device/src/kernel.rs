//! Kernels, and their launch.

use std::ptr;
use std::sync::{Arc, OnceLock};

use rosehip_code_object::ptx_abi;
use rosehip_device::{ErrorKind, Kernel, KernelLimits, Launch, Result};

use crate::driver::Handle;
use crate::explained;
use crate::module::Loaded;

/// The driver's `CUfunction_attribute`.
#[derive(Clone, Copy)]
enum Attribute {
    MaxThreads = 0,
    StaticSharedBytes = 1,
    LocalBytes = 3,
    Registers = 4,
    MaxDynamicSharedBytes = 8,
}

pub struct GpuKernel {
    module: Arc<Loaded>,
    index: usize,
    function: Handle,
    max_threads: u32,
    static_shared_bytes: u32,
    opted_in: OnceLock<Result<()>>,
    /// The same kernel with fewer registers, once a block has needed it.
    frugal: OnceLock<Result<Box<GpuKernel>>>,
}

impl GpuKernel {
    pub fn new(module: &Arc<Loaded>, index: usize) -> Result<Self> {
        let (function, module) = (module.function(index)?, Arc::clone(module));
        let (max_threads, static_shared_bytes, opted_in, frugal) = Default::default();
        let mut kernel = Self { module, index, function, max_threads, static_shared_bytes, opted_in, frugal };
        kernel.max_threads = kernel.attribute(Attribute::MaxThreads)?;
        kernel.static_shared_bytes = kernel.attribute(Attribute::StaticSharedBytes)?;
        Ok(kernel)
    }

    /// # Safety
    /// `stream` belongs to the kernel's context, and the arguments suit the kernel.
    #[inline]
    pub unsafe fn launch(&self, launch: &Launch, stream: Handle) -> Result<()> {
        let ([gx, gy, gz], [bx, by, bz]) = (launch.grid, launch.block);
        let kernel = self.for_block(bx * by * bz)?;
        let (f, shared) = (kernel.function, kernel.prepare_shared(launch.dynamic_shared_bytes)?);
        let offsets = self.description().parameters.iter().map(|parameter| parameter.offset as usize);
        let pointers: Vec<_> = offsets.map(|offset| launch.arguments[offset..].as_ptr()).collect();
        let values = if pointers.is_empty() { ptr::null() } else { pointers.as_ptr() };
        // SAFETY: there is a pointer for each parameter; the caller vouches for the rest.
        self.module.context.call(|driver| unsafe {
            if launch.cooperative {
                (driver.cuLaunchCooperativeKernel)(f, gx, gy, gz, bx, by, bz, shared, stream, values)
            } else {
                (driver.cuLaunchKernel)(f, gx, gy, gz, bx, by, bz, shared, stream, values, ptr::null())
            }
        })
    }

    /// On AMD's GPUs, a kernel without launch bounds takes a block of any size.
    #[inline]
    fn for_block(&self, threads: u32) -> Result<&Self> {
        if threads <= self.max_threads {
            return Ok(self);
        }
        let find = || match self.module.frugal_twin() {
            Some(twin) => Self::new(&twin.clone()?, self.index).map(Box::new),
            None => Err(explained(
                ErrorKind::LaunchOutOfResources,
                format!(
                    "{} has registers for only {} threads on this GPU; give it __launch_bounds__({threads})",
                    self.name(),
                    self.max_threads
                ),
            )),
        };
        self.frugal.get_or_init(find).as_deref().map_err(Clone::clone)
    }

    /// Returns the dynamic shared memory to ask the driver for, having opted in if that takes it.
    #[inline]
    fn prepare_shared(&self, asked: u32) -> Result<u32> {
        let bytes = match ptx_abi::appended_shared_bytes(self.description()) {
            0 => asked,
            appended => asked.next_multiple_of(ptx_abi::APPENDED_SHARED_ALIGNMENT).saturating_add(appended),
        };
        if self.static_shared_bytes.saturating_add(bytes) <= ptx_abi::DEFAULT_SHARED_BYTES {
            return Ok(bytes);
        }
        let most = self.module.gpu.shared_bytes_per_block - self.static_shared_bytes;
        let opt_in = || {
            // SAFETY: the function's module is loaded.
            self.module.context.call(|driver| unsafe {
                (driver.cuFuncSetAttribute)(self.function, Attribute::MaxDynamicSharedBytes as u32, most)
            })
        };
        self.opted_in.get_or_init(opt_in).clone().map(|()| bytes)
    }

    fn description(&self) -> &rosehip_code_object::Kernel {
        &self.module.code.manifest.kernels[self.index]
    }

    fn attribute(&self, attribute: Attribute) -> Result<u32> {
        // SAFETY: the function's module is loaded, and the driver fills in the value.
        self.module.context.query(|driver, value| unsafe {
            (driver.cuFuncGetAttribute)(value, attribute as u32, self.function)
        })
    }
}

impl Kernel for GpuKernel {
    fn name(&self) -> &str {
        &self.description().name
    }

    fn limits(&self) -> Result<KernelLimits> {
        Ok(KernelLimits {
            max_threads: self.max_threads,
            registers: self.attribute(Attribute::Registers)?,
            private_bytes: self.attribute(Attribute::LocalBytes)? as usize,
        })
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let shared = self.prepare_shared(dynamic_shared_bytes)? as usize;
        // SAFETY: the function's module is loaded, and the driver fills in the count.
        self.module.context.query(|driver, blocks| unsafe {
            (driver.cuOccupancyMaxActiveBlocksPerMultiprocessor)(blocks, self.function, threads, shared)
        })
    }
}
