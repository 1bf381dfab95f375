//! Modules. The driver turns a module's PTX into machine code as it loads it.

use std::ffi::CString;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use rosehip_code_object::{CodeObject, ptx_abi};
use rosehip_device::{Address, Error, ErrorKind, Kernel, Module, Properties, Result, log};

use crate::context::Context;
use crate::driver::Handle;
use crate::gpu::PRINTF_LIMIT;
use crate::kernel::GpuKernel;
use crate::{explained, image, jit};

/// The driver's ring for `printf` is emptied only when the host waits, and its default of 1 MiB holds few lines.
const PRINTF_RING_BYTES: usize = 128 << 20;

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
    /// A linker may have dropped some.
    kernels: Vec<Result<Arc<GpuKernel>>>,
}

impl GpuModule {
    pub fn load(context: Arc<Context>, gpu: &Properties, code: &Arc<CodeObject>) -> Result<Self> {
        let loaded = Loaded::new(context, gpu, code, None)?;
        // Finding a kernel later could wait for the GPU, where another kernel may be waiting for it.
        let kernels =
            (0..code.manifest.kernels.len()).map(|index| GpuKernel::new(&loaded, index).map(Arc::new));
        Ok(Self { kernels: kernels.collect(), loaded })
    }
}

impl Module for GpuModule {
    fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>> {
        let kernel =
            self.kernels.get(index).ok_or_else(|| Error::new(ErrorKind::InvalidValue, "no such kernel"))?;
        Ok(kernel.clone()? as Arc<dyn Kernel>)
    }

    fn symbol(&self, index: usize) -> Result<Address> {
        let code = &self.loaded.code;
        let own = code.manifest.symbols.get(index).filter(|_| ptx_abi::is_verbatim(code));
        let name = c_string(own.map_or_else(|| ptx_abi::symbol_name(index), |symbol| symbol.name.clone()))?;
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
        let texts = match ptx_abi::is_verbatim(code) {
            true => code.images.iter().map(|image| c_string(&*image.bytes)).collect::<Result<_>>()?,
            false => vec![c_string(image::ptx_for(gpu, code)?)?],
        };
        if texts.iter().any(|text| text.to_string_lossy().contains("vprintf"))
            && !context.has_sized_printf.swap(true, Ordering::Relaxed)
        {
            // SAFETY: the driver checks the size. If it refuses, the ring keeps the size that it has.
            let _ =
                context.status(|driver| unsafe { (driver.cuCtxSetLimit)(PRINTF_LIMIT, PRINTF_RING_BYTES) });
        }
        // The runtime gives the log about a user's own PTX to the user.
        let handle = jit::load(&context, &texts, max_registers).inspect_err(|error| {
            if !ptx_abi::is_verbatim(code) {
                log::error(error.to_string().lines().next().unwrap_or_default());
            }
        })?;
        let (code, gpu) = (Arc::clone(code), gpu.clone());
        Ok(Arc::new(Self { context, code, gpu, handle, frugal_twin: OnceLock::new() }))
    }

    pub fn function(&self, index: usize) -> Result<Handle> {
        let own = &self.code.manifest.kernels[index].name;
        let name =
            c_string(if ptx_abi::is_verbatim(&self.code) { own.clone() } else { ptx_abi::kernel_name(own) })?;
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
