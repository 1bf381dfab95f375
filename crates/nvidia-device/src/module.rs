//! Modules. The driver turns a module's PTX into machine code as it loads it.

use std::ffi::{CStr, CString};
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use rosehip_code_object::{CodeObject, ptx_abi};
use rosehip_device::{Address, Error, ErrorKind, Kernel, Module, Properties, Result, log};

use crate::context::Context;
use crate::driver::Handle;
use crate::gpu::PRINTF_LIMIT;
use crate::kernel::GpuKernel;
use crate::{explained, image};

/// The driver's ring for `printf` is emptied only when the host waits, and its default of 1 MiB holds few lines.
const PRINTF_RING_BYTES: usize = 128 << 20;

/// The driver's `CUjit_option`.
#[repr(u32)]
enum LoadOption {
    ErrorLog = 5,
    ErrorLogBytes = 6,
    MaxRegisters = 0,
}

/// The driver's module, which its kernels keep loaded.
pub struct Loaded {
    pub context: Arc<Context>,
    pub code: Arc<CodeObject>,
    pub gpu: Properties,
    handle: Handle,
    frugal_twin: OnceLock<Result<Arc<Loaded>>>,
}

pub struct GpuModule {
    loaded: Arc<Loaded>,
    kernels: Vec<Arc<GpuKernel>>,
}

impl GpuModule {
    pub fn load(context: Arc<Context>, gpu: &Properties, code: &Arc<CodeObject>) -> Result<Self> {
        let loaded = Loaded::new(context, gpu, code, None)?;
        // Finding a kernel later could wait for the GPU, where another kernel may be waiting for it.
        let kernels =
            (0..code.manifest.kernels.len()).map(|index| GpuKernel::new(&loaded, index).map(Arc::new));
        Ok(Self { kernels: kernels.collect::<Result<_>>()?, loaded })
    }
}

impl Module for GpuModule {
    fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>> {
        let kernel =
            self.kernels.get(index).ok_or_else(|| Error::new(ErrorKind::InvalidValue, "no such kernel"))?;
        Ok(Arc::clone(kernel) as Arc<dyn Kernel>)
    }

    fn symbol(&self, index: usize) -> Result<Address> {
        let name = c_string(ptx_abi::symbol_name(index))?;
        // SAFETY: the module is loaded, and the driver fills in the address and the size.
        self.loaded.context.query(|driver, address| unsafe {
            (driver.cuModuleGetGlobal_v2)(address, &mut 0, self.loaded.handle, name.as_ptr())
        })
    }
}

impl Loaded {
    fn new(
        context: Arc<Context>,
        gpu: &Properties,
        code: &Arc<CodeObject>,
        max_registers: Option<u32>,
    ) -> Result<Arc<Self>> {
        let ptx = c_string(image::ptx_for(gpu, code)?)?;
        if ptx.to_string_lossy().contains("vprintf")
            && !context.has_sized_printf.swap(true, Ordering::Relaxed)
        {
            // SAFETY: the driver checks the size. If it refuses, the ring keeps the size that it has.
            let _ =
                context.status(|driver| unsafe { (driver.cuCtxSetLimit)(PRINTF_LIMIT, PRINTF_RING_BYTES) });
        }
        let mut log = vec![0u8; 4096];
        let options = [LoadOption::ErrorLog, LoadOption::ErrorLogBytes, LoadOption::MaxRegisters];
        let mut values = [log.as_mut_ptr() as usize, log.len() - 1, max_registers.unwrap_or(0) as usize];
        let count = 2 + u32::from(max_registers.is_some());
        // SAFETY: the options match their values, and the log has the size that it is given.
        let handle = context.query(|driver, handle| unsafe {
            (driver.cuModuleLoadDataEx)(
                handle,
                ptx.as_ptr(),
                count,
                options.as_ptr().cast(),
                values.as_mut_ptr(),
            )
        });
        let handle = handle.map_err(|error| {
            let log = CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
            let detail = log.lines().next().map_or(String::new(), |line| format!(": {line}"));
            explained(error.kind, format!("NVIDIA's driver cannot load the kernels ({error}){detail}"))
        })?;
        let (code, gpu) = (Arc::clone(code), gpu.clone());
        Ok(Arc::new(Self { context, code, gpu, handle, frugal_twin: OnceLock::new() }))
    }

    pub fn function(&self, index: usize) -> Result<Handle> {
        let name = c_string(ptx_abi::kernel_name(&self.code.manifest.kernels[index].name))?;
        // SAFETY: the module is loaded, and the driver fills in the handle.
        self.context.query(|driver, function| unsafe {
            (driver.cuModuleGetFunction)(function, self.handle, name.as_ptr())
        })
    }

    /// The same code with few enough registers for the largest block. A module with variables or function
    /// pointers has none, since the twin would not share them.
    pub fn frugal_twin(&self) -> Option<&Result<Arc<Self>>> {
        let load = || {
            let registers = self.gpu.registers_per_block / self.gpu.max_threads_per_block;
            log::info(format_args!("loading the kernels again with at most {registers} registers"));
            Self::new(Arc::clone(&self.context), &self.gpu, &self.code, Some(registers))
        };
        self.code.manifest.symbols.is_empty().then(|| self.frugal_twin.get_or_init(load))
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let handle = self.handle;
        // SAFETY: nothing can launch the module's kernels any more, and those launched are waited for.
        self.context.dispose(move |driver| unsafe {
            let _ = (driver.cuCtxSynchronize)();
            (driver.cuModuleUnload)(handle)
        });
    }
}

fn c_string(text: impl Into<Vec<u8>>) -> Result<CString> {
    CString::new(text).map_err(|_| explained(ErrorKind::InvalidImage, "this code object's PTX is damaged"))
}
