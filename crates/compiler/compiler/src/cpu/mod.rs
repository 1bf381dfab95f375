//! The portable form to CPU code.
//!
//! A kernel goes through [`prepare`], then the [`vector`] path or the [`scalar`] one, and [`bind`] ties
//! either to the launch ABI.

mod arithmetic;
mod bind;
mod byte_dots;
mod check;
mod contraction;
mod debugger;
mod dots;
mod effects;
mod exports;
mod extremes;
mod inlining;
mod link;
mod parts;
mod prepare;
mod processor;
mod scalar;
mod shared_memory;
mod vector;

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context as _, Result, bail};
use rosehip_code_object::{
    CodeObject, CpuMode, Image, ImageKind, Kernel, KnownArgument, Parts, Request, SymbolKind,
};
use rosehip_llvm::{Context, Module, Value, demangle};

use crate::portable;
use crate::portable::lock_step::{Conflicts, SharedAccesses};
use effects::{CallEffects, Effects};
use exports::{Descriptor, GangSizes, Path};
use prepare::Inlining;
use processor::Processor;
use shared_memory::{SharedLayout, SharedVariable};

/// The entry's name until the kernel has given up its own, by which profilers then show the entry.
const ENTRY: &str = "rosehip.entry";
/// Loops are the program's own here: widening them would cost more to compile than it saves.
const SCALAR_PIPELINE: &str = "default<O1>";

const VECTORISER_FAILED: &str = "the vectoriser failed; please report this";

/// LLVM's better register allocator takes time in the square of a straight run's instructions.
const MAX_OPTIMISED_BLOCK: usize = 50_000;

/// A shared object for this machine's processor.
pub fn compile(code: &CodeObject, request: &Request) -> Result<Vec<u8>> {
    let processor = Processor::host()?;
    let object = match request {
        Request::CpuModule { mode } => Job::new(code, *mode, &processor).symbols_object()?,
        Request::CpuKernel { name, block, wide_grid, parts, known, mode } => {
            let kernel = code.manifest.kernel(name).with_context(|| format!("there is no kernel {name}"))?;
            Job { wide_grid: *wide_grid, parts: *parts, known, ..Job::new(code, *mode, &processor) }
                .kernel_object(kernel, block.map(|whole| parts.map_or(whole, |parts| parts.block(whole))))?
        }
        _ => bail!("{request:?} is not for CPU code"),
    };
    link::shared_object(processor.set, &[object])
}

/// One shared object with the symbols and every kernel, for any block shape.
pub fn ahead_of_time(code: &CodeObject, processor: &str) -> Result<Image> {
    let processor = Processor::named(processor)?;
    let job = Job::new(code, CpuMode::Fastest, &processor);
    let kernels = code.manifest.kernels.iter().map(|kernel| job.kernel_object(kernel, None));
    let objects = [job.symbols_object()].into_iter().chain(kernels).collect::<Result<Vec<_>>>()?;
    let kind = ImageKind::Cpu { processor: processor.name.clone(), features: processor.required_features() };
    Ok(Image { kind, bytes: link::shared_object(processor.set, &objects)? })
}

/// What makes each kernel slow on the CPU: gathers, scatters, atomics, calls and falling back to the scalar path.
pub fn remarks(code: &CodeObject) -> Result<Vec<String>> {
    let processor = Processor::host()?;
    let job = Job::new(code, CpuMode::Fastest, &processor);
    let mut remarks = Vec::new();
    for kernel in &code.manifest.kernels {
        let context = Context::new();
        let loaded = job.load_for_vectors(&context, kernel)?;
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
    wide_grid: bool,
    parts: Option<Parts>,
    known: &'a [KnownArgument],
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
        Self { code, mode, processor, wide_grid: false, parts: None, known: &[] }
    }

    fn optimises(&self) -> bool {
        // The checker follows pointers to their objects, which needs variables to be in registers.
        self.code.manifest.optimise || self.checks()
    }

    fn checks(&self) -> bool {
        matches!(self.mode, CpuMode::Checked | CpuMode::Screened)
    }

    fn inlining(&self) -> Inlining {
        match () {
            // The screen gives up at a call.
            () if self.checks() => Inlining::Most,
            () if self.optimises() => Inlining::Usual,
            () => Inlining::None,
        }
    }

    fn lay_out(&self, common: Vec<SharedVariable>, own: Vec<SharedVariable>) -> Result<SharedLayout> {
        // With gaps, a pointer to the end of one variable is not also one to the start of the next.
        SharedLayout::new(common, own, u64::from(self.checks()))
    }

    fn keep_debuggable<'c>(&self, module: Module<'c>) -> Result<Module<'c>> {
        if self.optimises() { Ok(module) } else { debugger::adapt(module, &self.code.manifest) }
    }

    fn prepare<'c>(&self, context: &'c Context, kernel: &Kernel, also: &[&str]) -> Result<Module<'c>> {
        let annotate = if self.checks() { check::note_copies } else { |_: &Module<'_>| {} };
        let module =
            self.keep_debuggable(portable::load_kernel(context, self.code, &kernel.name, also, annotate)?)?;
        self.parts.into_iter().for_each(|parts| parts::rejoin(&module, parts));
        let is_kept = |function: Value<'_>| {
            self.mode == CpuMode::Fastest && vector::is_emitted_whole(function, &self.processor.abilities)
        };
        prepare::run(&module, self.inlining(), self.processor, &[&[&*kernel.name], also].concat(), &is_kept)?;
        Ok(module)
    }

    fn load_for_vectors<'c>(&self, context: &'c Context, kernel: &Kernel) -> Result<Loaded<'c>> {
        let loaded = self.load(context, kernel)?;
        if !self.optimises() || !effects::has_indirect_calls(&loaded.module) {
            return Ok(loaded);
        }
        let manifest = &self.code.manifest;
        let functions = manifest.symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Function);
        let targets: Vec<&str> =
            functions.map(|symbol| &*symbol.name).filter(|name| manifest.kernel(name).is_none()).collect();
        let module = self.prepare(context, kernel, &targets)?;
        vector::indirect::make_direct(
            &module,
            &kernel.name,
            &targets,
            loaded.indirect,
            &self.processor.optimising,
        )?;
        Ok(Loaded { module, ..loaded })
    }

    fn load<'c>(&self, context: &'c Context, kernel: &Kernel) -> Result<Loaded<'c>> {
        let module = self.prepare(context, kernel, &[])?;
        let (indirect, common) = match effects::has_indirect_calls(&module) {
            true => self.survey_address_taken(&portable::load_symbols(context, self.code)?),
            false => Default::default(),
        };
        let shared = self.lay_out(common, shared_memory::variables(&module))?;
        Ok(Loaded { module, indirect, shared })
    }

    /// What the functions whose addresses are taken may do, and the shared variables that they use.
    fn survey_address_taken(&self, symbols: &Module<'_>) -> (Effects, Vec<SharedVariable>) {
        let direct = CallEffects::of_module(symbols, Effects::NONE).all();
        (CallEffects::of_module(symbols, direct).all(), shared_memory::variables(symbols))
    }

    /// The plain accesses before which a warp's lanes wait for each other on the scalar path. CUDA promises
    /// nothing here, but old CUDA code that reads what its warp has just written gets the vector path's answer.
    fn steps<'c>(&self, module: &Module<'c>, kernel: Option<Value<'c>>) -> HashSet<Value<'c>> {
        let conflicts =
            if self.code.manifest.promises_lock_step() { Conflicts::All } else { Conflicts::ReadsWithWrites };
        let accesses = SharedAccesses::new(module, shared_memory::is_dynamic, conflicts);
        let functions = module.defined_functions().into_iter();
        functions.flat_map(|function| accesses.steps(function, Some(function) != kernel)).collect()
    }

    fn vectorise<'c>(
        &self,
        loaded: &Loaded<'c>,
        kernel: &Kernel,
        block: Option<[u32; 3]>,
    ) -> Result<vector::Compiled<'c>, String> {
        if !self.optimises() {
            return Err("it was built with -O0".into());
        }
        let options = vector::Options {
            indirect: loaded.indirect,
            lock_step: self.code.manifest.promises_lock_step(),
            parameters: &kernel.parameters,
            block,
            wide_grid: self.wide_grid,
            known: self.known,
            warp_size: self.code.manifest.warp_size,
            calls_for_gangs: !self.checks(),
            entry_name: ENTRY,
            machine: &self.processor.optimising,
            isa: &self.processor.abilities,
        };
        // The scalar path shares no code with the vectoriser, so it can still give the right answer.
        let attempt =
            catch_unwind(AssertUnwindSafe(|| vector::compile(&loaded.module, &kernel.name, &options)));
        let fault = match attempt {
            Ok(Ok(compiled)) => match loaded.module.verify() {
                Ok(()) => return Ok(compiled),
                Err(error) => format!("{VECTORISER_FAILED}: {error}"),
            },
            Ok(Err(reason)) => return Err(reason),
            Err(_) => VECTORISER_FAILED.into(),
        };
        assert!(!crate::verifies(), "{fault}");
        Err(fault)
    }

    fn kernel_object(&self, kernel: &Kernel, block: Option<[u32; 3]>) -> Result<Vec<u8>> {
        let context = Context::new();
        let reason = match self.mode {
            CpuMode::Scalar => "ROSEHIP_SCALAR is set".into(),
            CpuMode::Checked => "it is being checked".into(),
            CpuMode::Screened => {
                let loaded = self.load_for_vectors(&context, kernel)?;
                check::follow_undefined_values(&loaded.module);
                let marked = check::screen(&loaded.module, &self.code.manifest, &kernel.name);
                match marked.and_then(|()| self.vectorise(&loaded, kernel, block)) {
                    Ok(compiled) if compiled.flags == 0 => {
                        return self.finish_vector(&loaded, kernel, &compiled);
                    }
                    Ok(_) => "it is being checked, and its threads may wait for each other".into(),
                    Err(reason) => format!("it is being checked, and {reason}"),
                }
            }
            CpuMode::Fastest => {
                let loaded = self.load_for_vectors(&context, kernel)?;
                match self.vectorise(&loaded, kernel, block) {
                    Ok(compiled) => return self.finish_vector(&loaded, kernel, &compiled),
                    Err(reason) => reason,
                }
            }
        };
        self.finish_scalar(&self.load(&context, kernel)?, kernel, reason)
    }

    fn finish_vector<'c>(
        &self,
        loaded: &Loaded<'c>,
        kernel: &Kernel,
        compiled: &vector::Compiled<'c>,
    ) -> Result<Vec<u8>> {
        let mut callees = loaded.module.defined_functions();
        callees.retain(|&function| {
            function != compiled.entry && !vector::gang_calls::is_entry_name(&function.name())
        });
        scalar::lower(&loaded.module, &callees, loaded.indirect, &HashSet::new());
        scalar::order_accesses(&callees, self.processor.abilities.order);
        let descriptor = Descriptor {
            path: Path::Vector,
            stack_bytes: compiled.stack_bytes + scalar::stack_bytes(&loaded.module, &callees),
            blocks_per_call: compiled.gang.blocks() as u32,
            flags: compiled.flags,
            checked: self.checks(),
            gangs: compiled.gangs,
        };
        self.finish_kernel(loaded, kernel, &descriptor, &vector::pipeline(&loaded.module, compiled))
    }

    fn finish_scalar(&self, loaded: &Loaded<'_>, kernel: &Kernel, reason: String) -> Result<Vec<u8>> {
        let module = &loaded.module;
        let function = module.function(&kernel.name).context("the kernel is missing")?;
        if self.checks() {
            check::follow_undefined_values(module);
        }
        let functions = module.defined_functions();
        let effects = scalar::lower(module, &functions, loaded.indirect, &self.steps(module, Some(function)));
        if self.checks() {
            check::instrument(module, &self.code.manifest, check::KERNEL_SITES);
        }
        scalar::order_accesses(&functions, self.processor.abilities.order);
        let stack_bytes = scalar::stack_bytes(module, &functions);
        scalar::make_entry(module, function, &kernel.parameters, ENTRY);
        let descriptor = Descriptor {
            path: Path::Scalar { reason },
            stack_bytes,
            blocks_per_call: 1,
            flags: (effects | loaded.indirect).scalar_flags(),
            checked: self.checks(),
            gangs: GangSizes::default(),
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
        prepare::run(&module, self.inlining(), self.processor, &names, &|_| false)?;
        if self.checks() {
            check::follow_undefined_values(&module);
        }
        scalar::lower(&module, &module.defined_functions(), indirect, &self.steps(&module, None));
        if self.checks() {
            check::instrument(&module, manifest, check::MODULE_SITES);
        }
        scalar::order_accesses(&module.defined_functions(), self.processor.abilities.order);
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
        if self.optimises() && dots::has_instructions(&self.processor.abilities) {
            byte_dots::select(module, &self.processor.abilities);
        }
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
