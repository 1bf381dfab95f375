//! Modules: finding a code object's code for a card, and loading it.

use std::ffi::CString;
use std::sync::Arc;

use rosehip_code_object::{CodeObject, ImageKind, Request, amd_abi, ptx_abi};
use rosehip_device::gpu::{Handle, explained, lock, rocm};
use rosehip_device::{Address, Error, ErrorKind, Kernel, Module, Result, log};
use rosehip_kernel_cache::Source;

use crate::context::Context;
use crate::gpu::Gpu;
use crate::kernel::GpuKernel;

/// The runtime's module, which its kernels keep loaded.
pub struct Loaded {
    pub context: Arc<Context>,
    pub code: Arc<CodeObject>,
    handle: Handle,
    /// The runtime reads it in place.
    image: Vec<u8>,
}

pub struct GpuModule {
    loaded: Arc<Loaded>,
    kernels: Vec<Arc<GpuKernel>>,
}

impl GpuModule {
    pub fn load(gpu: &Gpu, code: &Arc<CodeObject>) -> Result<Self> {
        let (context, image) = (Arc::clone(&gpu.context), image_for(&gpu.card, code)?);
        // SAFETY: the image is whole, and is kept.
        let handle =
            context.query(|runtime, handle| unsafe { (runtime.hipModuleLoadData)(handle, image.as_ptr()) });
        let handle = handle.map_err(|error| {
            explained(
                error.kind,
                format!("AMD's runtime cannot load the kernels ({error}); AMD_LOG_LEVEL=1 shows why"),
            )
        })?;
        let loaded = Arc::new(Loaded { context, code: Arc::clone(code), handle, image });

        // Asking the runtime for a variable that is not there would make it complain.
        let has = |name: &str| rocm::contains(&loaded.image, format!("\0{name}\0").as_bytes());
        let mut services = lock(&gpu.services);
        for name in [amd_abi::MESSAGES, amd_abi::HEAP].into_iter().filter(|name| has(name)) {
            let address = if name == amd_abi::HEAP { services.heap() } else { services.messages() }?;
            services.write(loaded.variable(name)?, &address.to_le_bytes())?;
        }
        let kernels =
            (0..code.manifest.kernels.len()).map(|index| GpuKernel::new(&loaded, index).map(Arc::new));
        Ok(Self { kernels: kernels.collect::<Result<_>>()?, loaded })
    }
}

/// The embedded code for the card, or else code made now.
fn image_for(card: &str, code: &Arc<CodeObject>) -> Result<Vec<u8>> {
    let kind = ImageKind::Amd { card: card.into() };
    if let Some(image) = code.images.iter().find(|image| image.kind == kind) {
        log::info(format_args!("loading the embedded code for {card}"));
        return Ok(image.bytes.clone());
    }
    match Source::new(Arc::clone(code)).unit(&Request::Amd { card: card.into() }) {
        Ok(unit) => {
            let origin = if unit.was_cached() { "from the cache" } else { "just compiled" };
            log::info(format_args!("loading code for {card}, {origin}"));
            Ok(unit.bytes().to_vec())
        }
        Err(rosehip_kernel_cache::Error::NoCompiler(cause)) => Err(explained(
            ErrorKind::NoCode,
            format!(
                "this program has no code for {card}; add --amd-code --offload-arch={card}, since we {cause}"
            ),
        )),
        Err(error) => Err(explained(ErrorKind::CompilerFailed, error.to_string())),
    }
}

impl Module for GpuModule {
    fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>> {
        let kernel = self.kernels.get(index).map(|kernel| Arc::clone(kernel) as Arc<dyn Kernel>);
        kernel.ok_or_else(|| Error::new(ErrorKind::InvalidValue, "no such kernel"))
    }

    fn symbol(&self, index: usize) -> Result<Address> {
        self.loaded.variable(&ptx_abi::symbol_name(index))
    }
}

impl Loaded {
    fn variable(&self, name: &str) -> Result<Address> {
        let name = CString::new(name).unwrap_or_default();
        // SAFETY: the module is loaded, and the runtime fills in the address and the size.
        self.context.query(|runtime, at| unsafe {
            (runtime.hipModuleGetGlobal)(at, &mut 0, self.handle, name.as_ptr())
        })
    }

    pub fn function(&self, index: usize) -> Result<Handle> {
        let name =
            CString::new(ptx_abi::kernel_name(&self.code.manifest.kernels[index].name)).unwrap_or_default();
        // SAFETY: the module is loaded, and the runtime fills in the handle.
        self.context.query(|runtime, found| unsafe {
            (runtime.hipModuleGetFunction)(found, self.handle, name.as_ptr())
        })
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let (handle, image) = (self.handle, std::mem::take(&mut self.image));
        // SAFETY: nothing can launch the module's kernels any more, and those launched are waited for.
        self.context.dispose(move |runtime| unsafe {
            let _ = (runtime.hipDeviceSynchronize)();
            let status = (runtime.hipModuleUnload)(handle);
            drop(image);
            status
        });
    }
}
