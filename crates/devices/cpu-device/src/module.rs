//! Modules and their kernels, which are compiled when they are first needed.

use std::ffi::CStr;
use std::sync::{Arc, Mutex, RwLock};

use rosehip_code_object::cpu_abi::KernelDescriptor;
use rosehip_code_object::{CodeObject, CpuMode, ImageKind, Manifest, Request};
use rosehip_device::{Address, Error, ErrorKind, Kernel, KernelLimits, Module, Result, log};
use rosehip_kernel_cache::{self as cache, Source};

use crate::launch::Experience;
use crate::unit::{Unit, processor_has};
use crate::{lock, pool, properties};

/// A kernel that is launched with more block shapes than this gets code that serves every shape.
const SPECIALISED_SHAPES: usize = 4;

/// Blocks with shorter rows than this may run side by side, if the grid's rows have that many threads.
const SHORT_ROW: u32 = 32;
const WIDE_GRID: u64 = 192;

pub struct CpuModule(Arc<Instance>);

struct Instance {
    source: Source,
    mode: CpuMode,
    /// The unit that holds this instance's variables.
    symbols: Mutex<Option<Arc<Unit>>>,
    embedded: Mutex<Option<Arc<Unit>>>,
}

impl CpuModule {
    pub fn new(code: &Arc<CodeObject>, mode: CpuMode) -> Self {
        let source = Source::new(code.clone());
        Self(Arc::new(Instance { source, mode, symbols: Mutex::default(), embedded: Mutex::default() }))
    }
}

impl Module for CpuModule {
    fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>> {
        if index >= self.0.manifest().kernels.len() {
            return Err(Error::new(ErrorKind::InvalidValue, format!("the module has no kernel {index}")));
        }
        Ok(Arc::new(CpuKernel::new(self.0.clone(), index, self.0.mode)))
    }

    fn symbol(&self, index: usize) -> Result<Address> {
        if index >= self.0.manifest().symbols.len() {
            return Err(Error::new(ErrorKind::InvalidValue, format!("the module has no symbol {index}")));
        }
        let table = self.0.symbol_table().inspect_err(log_error)?;
        // SAFETY: the table has an entry for each of the manifest's symbols.
        Ok(unsafe { *table.add(index) } as Address)
    }
}

impl Instance {
    fn manifest(&self) -> &Manifest {
        &self.source.code().manifest
    }

    /// Valid for as long as the instance lives.
    fn symbol_table(&self) -> Result<*const *mut u8> {
        if self.manifest().symbols.is_empty() {
            return Ok(std::ptr::null());
        }
        let request = Request::CpuModule { mode: self.mode };
        get_or_load(&self.symbols, || self.load(&request, Unit::instance))?.symbols()
    }

    /// Code compiled here knows its block shape and processor, so embedded code is the second choice.
    fn load(&self, request: &Request, open: fn(&cache::Unit) -> Result<Unit>) -> Result<Arc<Unit>> {
        match self.source.unit(request) {
            Ok(compiled) => open(&compiled).map(Arc::new),
            Err(cache::Error::NoCompiler(reason)) => {
                get_or_load(&self.embedded, || self.load_embedded(&reason))
            }
            Err(error) => Err(Error::new(ErrorKind::CompilerFailed, error.to_string())),
        }
    }

    fn load_embedded(&self, no_compiler: &str) -> Result<Arc<Unit>> {
        let no_code = |advice: &str| Error::new(ErrorKind::NoCode, format!("{no_compiler}; {advice}"));
        if self.mode == CpuMode::Checked {
            return Err(no_code("the checker needs it"));
        }
        let fitting = self.source.code().images.iter().filter_map(|image| match &image.kind {
            ImageKind::Cpu { processor, features } if features.iter().all(|name| processor_has(name)) => {
                Some((features.len(), processor, &image.bytes))
            }
            _ => None,
        });
        let (_, processor, bytes) = fitting.max_by_key(|(features, ..)| *features).ok_or_else(|| {
            no_code("the program has no code for this processor either (see hipcc's --offload-arch)")
        })?;
        log::info(format_args!("using the program's own code for {processor}, as there is no compiler"));
        Unit::from_bytes(bytes).map(Arc::new)
    }
}

fn get_or_load(
    slot: &Mutex<Option<Arc<Unit>>>,
    load: impl FnOnce() -> Result<Arc<Unit>>,
) -> Result<Arc<Unit>> {
    let mut slot = lock(slot);
    match &*slot {
        Some(unit) => Ok(unit.clone()),
        None => Ok(slot.insert(load()?).clone()),
    }
}

fn log_error(error: &Error) {
    log::error(error);
}

pub struct CpuKernel {
    module: Arc<Instance>,
    index: usize,
    mode: CpuMode,
    /// Under the checker, the same kernel in its other mode.
    screened: Option<Box<CpuKernel>>,
    variants: RwLock<Vec<Arc<Variant>>>,
    /// Held while compiling, so that threads that need the same variant wait for one compiler.
    compiling: Mutex<()>,
}

/// A kernel's code for one block shape, or for all.
/// Aligned, to keep it off the cache line of its reference count, which submitters write.
#[repr(align(64))]
pub struct Variant {
    block: Option<[u32; 3]>,
    wide_grid: bool,
    descriptor: KernelDescriptor,
    pub experience: Experience,
    pub symbols: *const *mut u8,
    index: usize,
    module: Arc<Instance>,
    _unit: Arc<Unit>,
}

// SAFETY: the pointers lead to constant tables in units that the variant keeps loaded.
unsafe impl Send for Variant {}
// SAFETY: as above.
unsafe impl Sync for Variant {}

impl Variant {
    pub fn descriptor(&self) -> &KernelDescriptor {
        &self.descriptor
    }

    pub fn name(&self) -> String {
        readable(&self.module.manifest().kernels[self.index].name)
    }

    pub fn warp_size(&self) -> u32 {
        self.module.manifest().warp_size
    }

    pub fn promises_lock_step(&self) -> bool {
        self.module.manifest().promises_lock_step()
    }

    fn path(&self) -> String {
        match self.descriptor().scalar_reason {
            reason if reason.is_null() => "vector path".into(),
            // SAFETY: the reason is a C string in `_unit`.
            reason => format!("scalar path ({})", unsafe { CStr::from_ptr(reason) }.to_string_lossy()),
        }
    }
}

/// A kernel's name as its source spells it.
pub fn readable(mangled: &str) -> String {
    let options = cpp_demangle::DemangleOptions::new().no_params().no_return_type();
    let symbol = cpp_demangle::Symbol::new(mangled).ok().filter(|_| mangled.starts_with("_Z"));
    symbol.and_then(|symbol| symbol.demangle(&options).ok()).unwrap_or_else(|| mangled.to_owned())
}

impl CpuKernel {
    fn new(module: Arc<Instance>, index: usize, mode: CpuMode) -> Self {
        let has_twin = mode == CpuMode::Checked && module.manifest().optimise;
        let screened = has_twin.then(|| Box::new(Self::new(module.clone(), index, CpuMode::Screened)));
        Self { module, index, mode, screened, variants: RwLock::default(), compiling: Mutex::default() }
    }

    /// `None` if the kernel cannot be screened.
    pub fn screened_variant(&self, grid: [u32; 3], block: [u32; 3]) -> Result<Option<Arc<Variant>>> {
        let variant = self.screened.as_ref().map(|kernel| kernel.variant(grid, block)).transpose()?;
        Ok(variant.filter(|variant| variant.descriptor.blocks.is_some()))
    }

    fn description(&self) -> &rosehip_code_object::Kernel {
        &self.module.manifest().kernels[self.index]
    }

    pub fn variant(&self, grid: [u32; 3], block: [u32; 3]) -> Result<Arc<Variant>> {
        let columns = u64::from(grid[0]) * u64::from(block[0]);
        let wide_grid = block[0] < SHORT_ROW
            && self.description().static_shared_bytes == 0
            && self.mode == CpuMode::Fastest
            && columns >= WIDE_GRID
            && columns.saturating_mul(u64::from(grid[1]) * u64::from(grid[2]))
                >= WIDE_GRID * pool::cores() as u64;
        self.find(block, wide_grid).or_else(|_| self.compile(block, wide_grid).inspect_err(log_error))
    }

    fn is_specialised(&self) -> bool {
        matches!(self.mode, CpuMode::Fastest | CpuMode::Screened) && self.module.manifest().optimise
    }

    /// Fails with the number of variants that there are.
    fn find(&self, block: [u32; 3], wide_grid: bool) -> std::result::Result<Arc<Variant>, usize> {
        let variants = self.variants.read().unwrap_or_else(std::sync::PoisonError::into_inner);
        let fits = |variant: &&Arc<Variant>| {
            variant.block.is_none_or(|shape| shape == block && variant.wide_grid == wide_grid)
        };
        variants.iter().find(fits).cloned().ok_or(variants.len())
    }

    fn compile(&self, block: [u32; 3], wide_grid: bool) -> Result<Arc<Variant>> {
        let _compiling = lock(&self.compiling);
        let shapes = match self.find(block, wide_grid) {
            Ok(variant) => return Ok(variant),
            Err(shapes) => shapes,
        };
        let module = &self.module;
        let block = (self.is_specialised() && shapes < SPECIALISED_SHAPES).then_some(block);
        let wide_grid = wide_grid && block.is_some();
        let request = Request::CpuKernel { name: self.name().to_owned(), block, wide_grid, mode: self.mode };
        let unit = module.load(&request, Unit::shared)?;
        let variant = Arc::new(Variant {
            block,
            wide_grid,
            descriptor: unit.descriptor(self.name())?,
            experience: Experience::default(),
            symbols: module.symbol_table()?,
            index: self.index,
            module: module.clone(),
            _unit: unit,
        });
        if log::info_enabled() {
            let shape = block.map_or("any shape".into(), |[x, y, z]| format!("{x}x{y}x{z}"));
            log::info(format_args!(
                "kernel {} on the CPU, blocks of {shape}: {}",
                variant.name(),
                variant.path()
            ));
        }
        self.variants.write().unwrap_or_else(std::sync::PoisonError::into_inner).push(variant.clone());
        Ok(variant)
    }
}

impl Kernel for CpuKernel {
    fn name(&self) -> &str {
        &self.description().name
    }

    fn limits(&self) -> Result<KernelLimits> {
        let most = properties::MAX_THREADS_PER_BLOCK;
        let max_threads = self.description().max_threads.map_or(most, |bound| bound.min(most));
        // Registers never limit a launch here; this many would not on a GPU either.
        Ok(KernelLimits { max_threads, registers: 32, private_bytes: 0 })
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let shared_bytes = self.description().static_shared_bytes.saturating_add(dynamic_shared_bytes);
        Ok(properties::resident_blocks(threads, shared_bytes))
    }
}
