//! The portable form to CPU code.
//!
//! A kernel goes through [`prepare`], then the [`vector`] path or the [`scalar`] one, and [`bind`] ties
//! either to the launch ABI.

mod bind;
mod check;
mod contraction;
mod debugger;
mod effects;
mod exports;
mod link;
mod prepare;
mod processor;
mod rendezvous;
mod scalar;
mod shared_memory;
mod vector;

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context as _, Result, bail};
use rosehip_code_object::cpu_abi::flags;
use rosehip_code_object::{CodeObject, CpuMode, Image, ImageKind, Kernel, Request};
use rosehip_llvm::{Context, Module, Value, demangle};

use crate::portable;
use effects::Effects;
use exports::{Descriptor, Path};
use processor::Processor;
use shared_memory::{SharedLayout, SharedVariable};

/// The entry's name until the kernel has given up its own, by which profilers then show the entry.
const ENTRY: &str = "rosehip.entry";
/// Loops are the program's own here: widening them would cost more to compile than it saves.
const SCALAR_PIPELINE: &str = "default<O1>";

/// LLVM's better register allocator takes time in the square of a straight run's instructions.
const MAX_OPTIMISED_BLOCK: usize = 50_000;

/// A shared object for this machine's processor.
pub fn compile(code: &CodeObject, request: &Request) -> Result<Vec<u8>> {
    let object = match request {
        Request::CpuModule { mode } => Job::new(code, *mode, &Processor::host()?).symbols_object()?,
        Request::CpuKernel { name, block, mode } => {
            let kernel = code.manifest.kernel(name).with_context(|| format!("there is no kernel {name}"))?;
            Job::new(code, *mode, &Processor::host()?).kernel_object(kernel, *block)?
        }
        Request::Ptx { .. } => bail!("PTX is not CPU code"),
    };
    link::shared_object(&[object])
}

/// One shared object with the symbols and every kernel, for any block shape.
pub fn ahead_of_time(code: &CodeObject, processor: &str) -> Result<Image> {
    let processor = Processor::named(processor)?;
    let job = Job::new(code, CpuMode::Fastest, &processor);
    let kernels = code.manifest.kernels.iter().map(|kernel| job.kernel_object(kernel, None));
    let objects = [job.symbols_object()].into_iter().chain(kernels).collect::<Result<Vec<_>>>()?;
    let kind = ImageKind::Cpu { processor: processor.name.clone(), features: processor.required_features() };
    Ok(Image { kind, bytes: link::shared_object(&objects)? })
}

/// What makes each kernel slow on the CPU: gathers, scatters and falling back to the scalar path.
pub fn remarks(code: &CodeObject) -> Result<Vec<String>> {
    let processor = Processor::host()?;
    let job = Job::new(code, CpuMode::Fastest, &processor);
    let mut remarks = Vec::new();
    for kernel in &code.manifest.kernels {
        let context = Context::new();
        let loaded = job.load(&context, kernel, None)?;
        let function = loaded.module.function(&kernel.name).context("the kernel is missing")?;
        let place = function.instructions().into_iter().find_map(|step| step.source_locations().pop());
        let place = place.map_or(String::new(), |place| format!("{place}: "));
        match job.vectorise(&loaded, kernel, None) {
            Ok(compiled) => remarks.extend(compiled.remarks),
            Err(reason) => remarks
                .push(format!("{place}kernel {} takes the scalar path: {reason}", demangle(&kernel.name))),
        }
    }
    Ok(remarks)
}

struct Job<'a> {
    code: &'a CodeObject,
    mode: CpuMode,
    processor: &'a Processor,
}

/// A kernel after the steps that both paths share.
struct Loaded<'c> {
    module: Module<'c>,
    /// What the kernel's indirect calls may do.
    indirect: Effects,
    shared: SharedLayout,
}

impl<'a> Job<'a> {
    fn new(code: &'a CodeObject, mode: CpuMode, processor: &'a Processor) -> Self {
        Self { code, mode, processor }
    }

    fn optimises(&self) -> bool {
        // The checker follows pointers to their objects, which needs variables to be in registers.
        self.code.manifest.optimise || self.checks()
    }

    fn checks(&self) -> bool {
        self.mode == CpuMode::Checked
    }

    fn lay_out(&self, common: Vec<SharedVariable>, own: Vec<SharedVariable>) -> Result<SharedLayout> {
        // With gaps, a pointer to the end of one variable is not also one to the start of the next.
        SharedLayout::new(common, own, u64::from(self.checks()))
    }

    fn keep_debuggable<'c>(&self, module: Module<'c>) -> Result<Module<'c>> {
        if self.optimises() { Ok(module) } else { debugger::adapt(module, &self.code.manifest) }
    }

    fn load<'c>(&self, context: &'c Context, kernel: &Kernel, block: Option<[u32; 3]>) -> Result<Loaded<'c>> {
        let module = self.keep_debuggable(portable::load_kernel(context, self.code, &kernel.name)?)?;
        prepare::run(&module, self.optimises(), self.processor, &[&kernel.name])?;
        if self.optimises() {
            let warps = rendezvous::Warps { size: self.code.manifest.warp_size, block };
            module
                .defined_functions()
                .into_iter()
                .try_for_each(|function| rendezvous::run(function, warps))?;
        }
        let (indirect, common) = match effects::has_indirect_calls(&module) {
            true => self.survey_address_taken(&portable::load_symbols(context, self.code)?),
            false => Default::default(),
        };
        let shared = self.lay_out(common, shared_memory::variables(&module))?;
        Ok(Loaded { module, indirect, shared })
    }

    /// What the functions whose addresses are taken may do, and the shared variables that they use.
    fn survey_address_taken(&self, symbols: &Module<'_>) -> (Effects, Vec<SharedVariable>) {
        (Effects::of_all(symbols), shared_memory::variables(symbols))
    }

    fn vectorise(
        &self,
        loaded: &Loaded<'_>,
        kernel: &Kernel,
        block: Option<[u32; 3]>,
    ) -> Result<vector::Compiled, String> {
        if !self.optimises() {
            return Err("it was built with -O0".into());
        }
        if loaded.indirect.needs_other_threads() {
            return Err("an indirect call may reach a barrier or a warp function".into());
        }
        let options = vector::Options {
            parameters: &kernel.parameters,
            block,
            warp_size: self.code.manifest.warp_size,
            entry_name: ENTRY,
            machine: &self.processor.optimising,
            features: &self.processor.features,
        };
        // The scalar path shares no code with the vectoriser, so it can still give the right answer.
        let attempt =
            catch_unwind(AssertUnwindSafe(|| vector::compile(&loaded.module, &kernel.name, &options)));
        let compiled = attempt.unwrap_or_else(|_| Err("the vectoriser failed; please report this".into()))?;
        loaded
            .module
            .verify()
            .map_err(|error| format!("the vectoriser failed; please report this: {error}"))?;
        Ok(compiled)
    }

    fn kernel_object(&self, kernel: &Kernel, block: Option<[u32; 3]>) -> Result<Vec<u8>> {
        let context = Context::new();
        let reason = match self.mode {
            CpuMode::Scalar => "ROSEHIP_SCALAR is set".into(),
            CpuMode::Checked => "it is being checked".into(),
            CpuMode::Fastest => {
                let loaded = self.load(&context, kernel, block)?;
                match self.vectorise(&loaded, kernel, block) {
                    Ok(compiled) => return self.finish_vector(&loaded, kernel, &compiled),
                    Err(reason) => reason,
                }
            }
        };
        self.finish_scalar(&self.load(&context, kernel, block)?, kernel, reason)
    }

    fn finish_vector(
        &self,
        loaded: &Loaded<'_>,
        kernel: &Kernel,
        compiled: &vector::Compiled,
    ) -> Result<Vec<u8>> {
        let entry = loaded.module.function(ENTRY).context("the vectoriser made no entry")?;
        let mut callees = loaded.module.defined_functions();
        callees.retain(|&function| function != entry);
        let effects = scalar::lower(&loaded.module, &callees, None, loaded.indirect) | loaded.indirect;
        let descriptor = Descriptor {
            path: Path::Vector,
            stack_bytes: compiled.stack_bytes + scalar::stack_bytes(&loaded.module, &callees),
            blocks_per_call: 1,
            flags: if compiled.spins || effects.contains(Effects::POLLS) { flags::SPINS } else { 0 },
            checked: false,
        };
        self.finish_kernel(loaded, kernel, &descriptor, vector::PIPELINE)
    }

    fn finish_scalar(&self, loaded: &Loaded<'_>, kernel: &Kernel, reason: String) -> Result<Vec<u8>> {
        let module = &loaded.module;
        let function = module.function(&kernel.name).context("the kernel is missing")?;
        let functions = module.defined_functions();
        let effects = scalar::lower(module, &functions, Some(function), loaded.indirect) | loaded.indirect;
        if self.checks() {
            check::instrument(module, &self.code.manifest, check::KERNEL_SITES);
        }
        let stack_bytes = scalar::stack_bytes(module, &functions);
        scalar::make_entry(module, function, &kernel.parameters, ENTRY);
        let descriptor = Descriptor {
            path: Path::Scalar { reason },
            stack_bytes,
            blocks_per_call: 1,
            flags: effects.scalar_flags(),
            checked: self.checks(),
        };
        self.finish_kernel(loaded, kernel, &descriptor, SCALAR_PIPELINE)
    }

    fn finish_kernel(
        &self,
        loaded: &Loaded<'_>,
        kernel: &Kernel,
        descriptor: &Descriptor,
        pipeline: &str,
    ) -> Result<Vec<u8>> {
        let module = &loaded.module;
        let entry = module.function(ENTRY).context("the entry is missing")?;
        bind::run(module, &self.code.manifest, Some(entry), &loaded.shared);
        entry.set_name(&kernel.name);
        exports::kernel(module, &kernel.name, entry, descriptor, &loaded.shared);
        self.emit(module, pipeline, &kernel.name)
    }

    /// The module's variables, and the functions that are called through pointers.
    fn symbols_object(&self) -> Result<Vec<u8>> {
        let manifest = &self.code.manifest;
        let context = Context::new();
        let module = self.keep_debuggable(portable::load_symbols(&context, self.code)?)?;
        let (indirect, common) = self.survey_address_taken(&module);
        let names: Vec<&str> = manifest.symbols.iter().map(|symbol| &*symbol.name).collect();
        prepare::run(&module, self.optimises(), self.processor, &names)?;
        scalar::lower(&module, &module.defined_functions(), None, indirect);
        if self.checks() {
            check::instrument(&module, manifest, check::MODULE_SITES);
        }
        bind::run(&module, manifest, None, &self.lay_out(common, Vec::new())?);
        exports::symbols(&module, manifest)?;
        self.emit(&module, SCALAR_PIPELINE, "symbols")
    }

    fn emit(&self, module: &Module<'_>, pipeline: &str, name: &str) -> Result<Vec<u8>> {
        module.verify().with_context(|| format!("the CPU code of {name} is malformed"))?;
        let mut machine = if self.optimises() { &self.processor.optimising } else { &self.processor.plain };
        if self.optimises() {
            module.strip_debug_info();
        }
        module.run_passes(if self.optimises() { pipeline } else { "globaldce" }, Some(machine))?;
        let mut blocks = module.defined_functions().into_iter().flat_map(Value::blocks);
        if blocks.any(|block| block.instructions().len() > MAX_OPTIMISED_BLOCK) {
            machine = &self.processor.plain;
        }
        bind::relax_alignment(module);
        link::define_missing_helpers(module)?;
        if let Some(folder) = std::env::var_os("ROSEHIP_COMPILER_DUMP") {
            let stem = std::path::Path::new(&folder).join(name.chars().take(200).collect::<String>());
            std::fs::write(stem.with_added_extension("ll"), module.to_string())?;
            std::fs::write(stem.with_added_extension("s"), machine.emit_assembly(&module.clone())?)?;
        }
        Ok(machine.emit_object(module)?)
    }
}
