//! Modules and their kernels. The driver turns a module's PTX into machine code as it loads it.

use std::ffi::{CStr, CString};
use std::sync::{Arc, OnceLock};

use rosehip_code_object::{CodeObject, ImageKind, Request, ptx_abi};
use rosehip_device::{
    Address, Error, ErrorKind, Kernel, KernelLimits, Launch, Module, Properties, Result, log,
};
use rosehip_kernel_cache::Source;

use crate::context::Context;
use crate::driver::Handle;
use crate::explained;

const WARP_SIZE: u32 = 32;
/// The loader's options for the error log: its buffer, and that buffer's size.
const ERROR_LOG_OPTIONS: [u32; 2] = [5, 6];

/// The driver's `CUfunction_attribute`.
#[derive(Clone, Copy)]
enum Attribute {
    MaxThreads = 0,
    StaticSharedBytes = 1,
    LocalBytes = 3,
    Registers = 4,
    MaxDynamicSharedBytes = 8,
}

/// The driver's module, which its kernels keep loaded.
struct Loaded {
    context: Arc<Context>,
    handle: Handle,
    code: Arc<CodeObject>,
    shared_bytes_per_block: u32,
}

pub struct GpuModule {
    loaded: Arc<Loaded>,
    kernels: Vec<Arc<GpuKernel>>,
}

pub struct GpuKernel {
    module: Arc<Loaded>,
    index: usize,
    function: Handle,
    static_shared_bytes: u32,
    opted_in: OnceLock<Result<()>>,
}

impl GpuModule {
    pub fn load(context: Arc<Context>, gpu: &Properties, code: &Arc<CodeObject>) -> Result<Self> {
        let ptx = c_string(ptx_for(gpu, code)?)?;
        let mut error_log = vec![0u8; 4096];
        let mut values = [error_log.as_mut_ptr() as usize, error_log.len() - 1];
        // SAFETY: the options match their values, and the log has the size that it is given.
        let handle = context.query(|driver, handle| unsafe {
            (driver.cuModuleLoadDataEx)(
                handle,
                ptx.as_ptr(),
                2,
                ERROR_LOG_OPTIONS.as_ptr(),
                values.as_mut_ptr(),
            )
        });
        let handle = handle.map_err(|error| {
            let detail = CStr::from_bytes_until_nul(&error_log).unwrap_or_default().to_string_lossy();
            let detail = detail.lines().next().map_or(String::new(), |line| format!(": {line}"));
            explained(
                error.kind,
                format!("NVIDIA's driver cannot load this program's kernels ({error}){detail}"),
            )
        })?;

        let shared_bytes_per_block = gpu.shared_bytes_per_block;
        let loaded = Arc::new(Loaded { context, handle, code: Arc::clone(code), shared_bytes_per_block });
        // Finding a kernel later could wait for the GPU, where another kernel may be waiting for it.
        let kernels = (0..code.manifest.kernels.len()).map(|index| GpuKernel::find(&loaded, index));
        Ok(Self { kernels: kernels.collect::<Result<_>>()?, loaded })
    }
}

/// The newest embedded PTX that the GPU runs, or else PTX made now.
fn ptx_for(gpu: &Properties, code: &Arc<CodeObject>) -> Result<Vec<u8>> {
    let (name, sm) = (&gpu.name, gpu.compute_capability.0 * 10 + gpu.compute_capability.1);
    let no_code =
        |reason: String| explained(ErrorKind::NoCode, format!("{reason}, or set ROSEHIP_DEVICE=cpu"));
    if sm < ptx_abi::OLDEST_SM {
        return Err(no_code(format!("{name} is too old (sm_{sm}); use a GPU of sm_{}", ptx_abi::OLDEST_SM)));
    }
    if code.manifest.warp_size != WARP_SIZE {
        let architecture = &code.manifest.architecture;
        return Err(no_code(format!(
            "this program was built for {architecture}, with 64-lane warps, and {name} has 32; \
             rebuild it with --offload-arch=gfx1030"
        )));
    }

    let embedded = code.images.iter().filter_map(|image| match image.kind {
        ImageKind::Ptx { sm: needed } if needed <= sm => Some((needed, &image.bytes)),
        _ => None,
    });
    if let Some((needed, ptx)) = embedded.max_by_key(|(needed, _)| *needed) {
        log::info(format_args!("loading the embedded PTX for sm_{needed}"));
        return Ok(ptx.clone());
    }
    let request = Request::Ptx { sm: sm.min(ptx_abi::NEWEST_SM) };
    match Source::new(Arc::clone(code)).unit(&request) {
        Ok(unit) => {
            let origin = if unit.was_cached() { "from the cache" } else { "just compiled" };
            log::info(format_args!("loading PTX for sm_{sm}, {origin}"));
            Ok(unit.bytes().to_vec())
        }
        Err(rosehip_kernel_cache::Error::NoCompiler(cause)) => Err(explained(
            ErrorKind::NoCode,
            format!(
                "this program has no PTX for {name}; rebuild it with --offload-arch=sm_{sm}, since we {cause}"
            ),
        )),
        Err(error) => Err(explained(ErrorKind::CompilerFailed, error.to_string())),
    }
}

fn c_string(text: impl Into<Vec<u8>>) -> Result<CString> {
    CString::new(text).map_err(|_| explained(ErrorKind::InvalidImage, "this code object's PTX is damaged"))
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

impl GpuKernel {
    fn find(module: &Arc<Loaded>, index: usize) -> Result<Arc<Self>> {
        let name = c_string(ptx_abi::kernel_name(&module.code.manifest.kernels[index].name))?;
        // SAFETY: the module is loaded, and the driver fills in the handle.
        let function = module.context.query(|driver, function| unsafe {
            (driver.cuModuleGetFunction)(function, module.handle, name.as_ptr())
        })?;
        let module = Arc::clone(module);
        let mut kernel = Self { module, index, function, static_shared_bytes: 0, opted_in: OnceLock::new() };
        kernel.static_shared_bytes = kernel.attribute(Attribute::StaticSharedBytes)?;
        Ok(Arc::new(kernel))
    }

    /// # Safety
    /// `stream` belongs to the kernel's context, and the arguments suit the kernel.
    #[inline]
    pub unsafe fn launch(&self, launch: &Launch, stream: Handle) -> Result<()> {
        let Launch { grid: [gx, gy, gz], block: [bx, by, bz], .. } = *launch;
        let shared = self.prepare_shared(launch.dynamic_shared_bytes)?;
        let parameters = &self.description().parameters;
        let arguments: Vec<*const u8> = parameters
            .iter()
            .map(|parameter| launch.arguments[parameter.offset as usize..].as_ptr())
            .collect();
        let arguments = if arguments.is_empty() { std::ptr::null() } else { arguments.as_ptr() };
        // SAFETY: there is a pointer for each parameter; the caller vouches for the rest.
        self.module.context.call(|driver| unsafe {
            if launch.cooperative {
                (driver.cuLaunchCooperativeKernel)(
                    self.function,
                    gx,
                    gy,
                    gz,
                    bx,
                    by,
                    bz,
                    shared,
                    stream,
                    arguments,
                )
            } else {
                let extra = std::ptr::null();
                (driver.cuLaunchKernel)(
                    self.function,
                    gx,
                    gy,
                    gz,
                    bx,
                    by,
                    bz,
                    shared,
                    stream,
                    arguments,
                    extra,
                )
            }
        })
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
        let most = self.module.shared_bytes_per_block - self.static_shared_bytes;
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
            max_threads: self.attribute(Attribute::MaxThreads)?,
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
