//! Kernels, and their launch.

use std::ptr;
use std::sync::Arc;

use rosehip_code_object::amd_abi::SHARED_BYTES;
use rosehip_device::gpu::{Handle, explained};
use rosehip_device::{ErrorKind, Kernel, KernelLimits, Launch, Result};

use crate::module::Loaded;

/// The runtime's `hipFunction_attribute`.
#[derive(Clone, Copy)]
enum Attribute {
    MaxThreads = 0,
    StaticSharedBytes = 1,
    LocalBytes = 3,
    Registers = 4,
}

pub struct GpuKernel {
    module: Arc<Loaded>,
    index: usize,
    function: Handle,
    static_shared_bytes: u32,
}

impl GpuKernel {
    pub fn new(module: &Arc<Loaded>, index: usize) -> Result<Self> {
        let kernel = Self {
            function: module.function(index)?,
            module: Arc::clone(module),
            index,
            static_shared_bytes: 0,
        };
        Ok(Self { static_shared_bytes: kernel.attribute(Attribute::StaticSharedBytes)?, ..kernel })
    }

    /// # Safety
    /// `stream` belongs to the kernel's GPU, and the arguments suit the kernel.
    pub unsafe fn launch(&self, launch: &Launch, stream: Handle) -> Result<()> {
        self.check_size(launch)?;
        let parameters = self.description().parameters.iter();
        let pointers: Vec<_> =
            parameters.map(|own| launch.arguments[own.offset as usize..].as_ptr()).collect();
        let (&Launch { grid: [x, y, z], block, dynamic_shared_bytes: shared, .. }, f) =
            (launch, self.function);
        let ([width, height, depth], values) = (block, pointers.as_ptr());
        // SAFETY: there is a pointer for each parameter; the caller vouches for the rest.
        self.module.context.call(|runtime| unsafe {
            match launch.cooperative {
                true => (runtime.hipModuleLaunchCooperativeKernel)(
                    f, x, y, z, width, height, depth, shared, stream, values,
                ),
                false => (runtime.hipModuleLaunchKernel)(
                    f,
                    x,
                    y,
                    z,
                    width,
                    height,
                    depth,
                    shared,
                    stream,
                    values,
                    ptr::null(),
                ),
            }
        })
    }

    /// AMD's runtime gives no reason for the first of these, and aborts the process for the second.
    fn check_size(&self, launch: &Launch) -> Result<()> {
        let shared = u64::from(self.static_shared_bytes) + u64::from(launch.dynamic_shared_bytes);
        let excess = if (0..3).any(|axis| launch.grid[axis].checked_mul(launch.block[axis]).is_none()) {
            "2^32 threads or more along one axis".into()
        } else if shared > SHARED_BYTES.into() {
            format!("{shared} bytes of shared memory")
        } else {
            return Ok(());
        };
        Err(explained(
            ErrorKind::InvalidValue,
            format!("a launch of {} has {excess}, too many for an AMD GPU", self.name()),
        ))
    }

    fn description(&self) -> &rosehip_code_object::Kernel {
        &self.module.code.manifest.kernels[self.index]
    }

    fn attribute(&self, attribute: Attribute) -> Result<u32> {
        let number = attribute as u32;
        // SAFETY: the function's module is loaded, and the runtime fills in the value.
        self.module
            .context
            .query(|runtime, value| unsafe { (runtime.hipFuncGetAttribute)(value, number, self.function) })
    }
}

impl Kernel for GpuKernel {
    fn name(&self) -> &str {
        &self.description().name
    }

    fn limits(&self) -> Result<KernelLimits> {
        let [max_threads, registers, private_bytes] =
            [Attribute::MaxThreads, Attribute::Registers, Attribute::LocalBytes]
                .map(|own| self.attribute(own));
        Ok(KernelLimits {
            max_threads: max_threads?,
            registers: registers?,
            private_bytes: private_bytes? as usize,
        })
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let shared = dynamic_shared_bytes as usize;
        // SAFETY: the function's module is loaded, and the runtime fills in the count.
        self.module.context.query(|runtime, blocks| unsafe {
            (runtime.hipModuleOccupancyMaxActiveBlocksPerMultiprocessor)(
                blocks,
                self.function,
                threads,
                shared,
            )
        })
    }
}
