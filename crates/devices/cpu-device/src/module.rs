//! Modules and their kernels, which are compiled when they are first needed.

use std::cmp::Reverse;
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};

use rosehip_code_object::cpu_abi::KernelDescriptor;
use rosehip_code_object::{CodeObject, CpuMode, ImageKind, Manifest, Parts, Request};
use rosehip_device::{Address, Error, ErrorKind, Kernel, KernelLimits, Module, Result, log};
use rosehip_kernel_cache::{self as cache, Source};

use crate::launch::{Experience, Pace};
use crate::specialisation::{Facts, Launch, Layout};
use crate::unit::{Unit, processor_has};
use crate::{lock, pool, properties};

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
        match self.source.unit_with_idle_cores(request, pool::cores() - 1) {
            Ok(compiled) => open(&compiled).map(Arc::new),
            Err(cache::Error::NoCompiler(reason)) => {
                get_or_load(&self.embedded, || self.load_embedded(&reason))
            }
            Err(error) => Err(Error::new(ErrorKind::CompilerFailed, error.to_string())),
        }
    }

    /// Such code was made for no launch in particular.
    fn is_embedded(&self, unit: &Arc<Unit>) -> bool {
        lock(&self.embedded).as_ref().is_some_and(|embedded| Arc::ptr_eq(embedded, unit))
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
    /// Those that know more arguments come first.
    variants: RwLock<Vec<Arc<Variant>>>,
    had_large_launch: AtomicBool,
    /// Held while compiling, so that threads that need the same variant wait for one compiler.
    compiling: Mutex<()>,
}

/// A kernel's code for the launches of which some facts hold.
/// Aligned, to keep it off the cache line of its reference count, which submitters write.
#[repr(align(64))]
pub struct Variant {
    facts: Facts,
    descriptor: KernelDescriptor,
    pub experience: Experience,
    pub pace: Pace,
    /// The code takes each block of its launch for such a part.
    pub parts: Option<Parts>,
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
        Self {
            module,
            index,
            mode,
            screened,
            variants: RwLock::default(),
            had_large_launch: false.into(),
            compiling: Mutex::default(),
        }
    }

    /// `None` if the kernel cannot be screened.
    pub fn screened_variant(&self, launch: &Launch<'_>) -> Result<Option<Arc<Variant>>> {
        let variant = self.screened.as_ref().map(|kernel| kernel.variant(launch)).transpose()?;
        Ok(variant.filter(|variant| variant.descriptor.blocks.is_some()))
    }

    fn description(&self) -> &rosehip_code_object::Kernel {
        &self.module.manifest().kernels[self.index]
    }

    pub fn variant(&self, launch: &Launch<'_>) -> Result<Arc<Variant>> {
        let is_fastest = self.mode == CpuMode::Fastest;
        let warp_size = self.module.manifest().warp_size;
        let layout =
            if is_fastest { launch.layout(self.description(), warp_size) } else { Layout::default() };
        let is_large = is_fastest && launch.is_large();
        let is_first_large = is_large && !self.had_large_launch.load(Ordering::Relaxed);
        if !is_first_large && let Some(variant) = self.find(launch, layout) {
            return Ok(variant);
        }
        let _compiling = lock(&self.compiling);
        let is_first_large = is_large && !self.had_large_launch.swap(true, Ordering::Relaxed);
        let facts = self.next_facts(launch, layout, is_large);
        match self.find(launch, layout) {
            Some(variant) if !is_first_large || facts.known.is_empty() => Ok(variant),
            _ => self.compile(facts).inspect_err(log_error),
        }
    }

    fn variants(&self) -> RwLockReadGuard<'_, Vec<Arc<Variant>>> {
        self.variants.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, launch: &Launch<'_>, layout: Layout) -> Option<Arc<Variant>> {
        self.variants().iter().find(|variant| variant.facts.hold(launch, layout)).cloned()
    }

    fn next_facts(&self, launch: &Launch<'_>, layout: Layout, is_large: bool) -> Facts {
        if !matches!(self.mode, CpuMode::Fastest | CpuMode::Screened) || !self.module.manifest().optimise {
            return Facts::default();
        }
        let known = if is_large { launch.arguments_worth_knowing(self.description()) } else { Vec::new() };
        let variants = self.variants();
        let earlier: Vec<&Facts> = variants.iter().map(|variant| &variant.facts).collect();
        Facts::after(&earlier, launch.block, layout, known)
    }

    fn compile(&self, facts: Facts) -> Result<Arc<Variant>> {
        let (module, block, Layout { wide_grid, parts }) = (&self.module, facts.block, facts.layout);
        let (name, known) = (self.name().to_owned(), facts.known.clone());
        let unit = module.load(
            &Request::CpuKernel { name, block, wide_grid, parts, known, mode: self.mode },
            Unit::shared,
        )?;
        let variant = Arc::new(Variant {
            facts,
            descriptor: unit.descriptor(self.name())?,
            experience: Experience::default(),
            pace: Pace::default(),
            parts: parts.filter(|_| !module.is_embedded(&unit)),
            symbols: module.symbol_table()?,
            index: self.index,
            module: module.clone(),
            _unit: unit,
        });
        if log::info_enabled() {
            let (name, facts, path) = (variant.name(), &variant.facts, variant.path());
            log::info(format_args!("kernel {name} on the CPU, {facts}: {path}"));
        }
        let mut variants = self.variants.write().unwrap_or_else(PoisonError::into_inner);
        variants.push(variant.clone());
        variants.sort_by_key(|variant| Reverse(variant.facts.known.len()));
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
