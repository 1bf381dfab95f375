//! Builds a whole PTX module in the shape of clang's AMDGPU bitcode, so that one lowering serves both.

mod body;
mod pointers;
mod variables;

use anyhow::{Result, anyhow};
use rosehip_llvm::{Builder, Context, DataLayout, LineTables, Linkage, Module, Place, Type, Value};
use rosehip_ptx::{self as ptx, Function, Passed};

use crate::lower::kernels::{AMD_KERNEL_CONVENTION, MAX_THREADS_ATTRIBUTE, MIN_BLOCKS_ATTRIBUTE};
use crate::lower::libraries;
use crate::lower::nvptx::AMD_TRIPLE;
use crate::portable::instructions::{Expander, SharedAddresses, joint_type};
use crate::portable::{self, OPERATION_PREFIX, space};

/// Stands for `exit` until it has been inlined into a kernel.
const EXIT: &str = "rosehip.ptx.exit";
const MOST_THREADS: u64 = 1024;
const PLAIN_INTEGERS: &str = "always-inline,function(sroa,instsimplify,simplifycfg,early-cse,adce)";

/// A module's text, and what stands for its symbols.
struct Source<'a, 'c> {
    ptx: &'a ptx::Module,
    /// Those of local variables and parameters are made by their functions.
    variables: Vec<Option<Value<'c>>>,
    functions: Vec<Value<'c>>,
}

/// Returns the module and its target's number.
pub fn read<'c>(context: &'c Context, name: &str, text: &[u8]) -> Result<(Module<'c>, u32)> {
    let text = String::from_utf8_lossy(text);
    let ptx = ptx::Module::parse(text.trim_end_matches('\0'));
    let ptx = ptx.map_err(|error| anyhow!("{name}, line {}: {error}", error.line))?;
    let module = Module::new(context, name);
    module.set_triple(AMD_TRIPLE);
    module.set_data_layout(&DataLayout::new(portable::DATA_LAYOUT));

    let mut source = Source { ptx: &ptx, variables: Vec::new(), functions: Vec::new() };
    let own: Vec<_> = ptx.functions.iter().map(|function| source.declare(&module, function)).collect();
    source.functions = ptx
        .functions
        .iter()
        .zip(&own)
        .map(|(ptx, &value)| ptx.alias_of.map_or(value, |other| own[other]))
        .collect();
    source.variables = variables::define(&module, &ptx, &source.functions)?;
    let (expander, lines) =
        (Expander::new(&module, SharedAddresses::Relative)?, LineTables::new(&module, name));
    for (function, &value) in ptx.functions.iter().zip(&own).filter(|(function, _)| function.steps.is_some())
    {
        body::build(&source, &module, &expander, &lines, function, value);
    }
    drop(lines);

    libraries::link_one(&module, expander.into_library())?;
    module.run_passes(PLAIN_INTEGERS, None)?;
    pointers::recover(&module);
    end_threads(&module)?;
    Ok((module, ptx.sm))
}

fn linkage(linkage: ptx::Linkage) -> Linkage {
    match linkage {
        ptx::Linkage::Own => Linkage::Internal,
        ptx::Linkage::Weak => Linkage::WeakODR,
        ptx::Linkage::Visible | ptx::Linkage::Extern => Linkage::External,
    }
}

/// PTX that we wrote has our own library's names.
fn own_name(name: &str) -> String {
    if name.starts_with(OPERATION_PREFIX) { format!("ptx.{name}") } else { name.into() }
}

impl<'c> Source<'_, 'c> {
    /// The integer that carries a parameter or a result. Any other goes by its address.
    fn carrier(&self, context: &'c Context, passed: Passed) -> Option<Type<'c>> {
        match passed {
            Passed::Register(register) => Some(context.int(self.ptx.translator.bits(register))),
            Passed::Constant { bits, .. } => Some(context.int(bits)),
            Passed::Variable(index) => {
                let bytes = self.ptx.variables[index].bytes;
                (bytes.is_power_of_two() && bytes <= 8).then(|| context.int(8 * bytes as u32))
            }
        }
    }

    /// The addresses of long results follow the parameters.
    fn function_type(&self, context: &'c Context, results: &[Passed], parameters: &[Passed]) -> Type<'c> {
        let carrier = |&passed: &Passed| self.carrier(context, passed);
        let long_results = results.iter().filter(|result| carrier(result).is_none());
        let types: Vec<_> = parameters
            .iter()
            .chain(long_results)
            .map(|passed| carrier(passed).unwrap_or(context.ptr()))
            .collect();
        joint_type(context, &results.iter().filter_map(carrier).collect::<Vec<_>>()).function(&types)
    }

    fn declare(&self, module: &Module<'c>, function: &Function) -> Value<'c> {
        let context = module.context();
        let value = match function.is_kernel {
            true => self.declare_kernel(module, function),
            false => module.add_function(
                &own_name(&function.name),
                self.function_type(context, &function.results, &function.parameters),
            ),
        };
        ["convergent", "nounwind"].into_iter().for_each(|flag| value.add_flag(flag));
        value.set_linkage(if function.steps.is_some() {
            linkage(function.linkage)
        } else {
            Linkage::External
        });
        value
    }

    fn declare_kernel(&self, module: &Module<'c>, function: &Function) -> Value<'c> {
        let context = module.context();
        let variable = |passed: &Passed| match *passed {
            Passed::Variable(index) => &self.ptx.variables[index],
            _ => unreachable!("the parser refuses it"),
        };
        let variables: Vec<_> = function.parameters.iter().map(variable).collect();
        let number = |own: &ptx::Variable| {
            own.scalar
                .filter(|ty| ty.bits <= 64 && ty.bits == 8 * own.alignment)
                .map(|ty| context.int(ty.bits))
        };
        let types: Vec<_> =
            variables.iter().map(|own| number(own).unwrap_or(context.ptr_in(space::CONSTANT))).collect();
        let kernel = module.add_function(&function.name, context.void().function(&types));
        kernel.set_calling_convention(AMD_KERNEL_CONVENTION);
        for (index, own) in variables.into_iter().enumerate().filter(|(_, own)| number(own).is_none()) {
            let place = Place::Parameter(index);
            kernel.add_attribute(place, context.type_attribute("byref", context.i8().array_of(own.bytes)));
            kernel.add_attribute(place, context.int_attribute("align", own.alignment.into()));
        }
        let max_threads = function.max_threads.map(|most| format!("1,{}", most.min(MOST_THREADS)));
        let min_blocks = function.min_blocks.map(|least| least.to_string());
        for (key, bound) in [(MAX_THREADS_ATTRIBUTE, max_threads), (MIN_BLOCKS_ATTRIBUTE, min_blocks)] {
            bound
                .inspect(|bound| kernel.add_attribute(Place::Function, context.string_attribute(key, bound)));
        }
        kernel
    }
}

/// A function that can end its thread is inlined. Where it cannot be, it traps: LLVM writes `exit` for what is
/// never reached.
fn end_threads(module: &Module<'_>) -> Result<()> {
    let Some(exit) = module.function(EXIT) else { return Ok(()) };
    let is_kernel = |function: Value<'_>| function.calling_convention() == AMD_KERNEL_CONVENTION;
    let mut pending = exit.calls();
    while let Some(function) = pending.pop().map(Value::function) {
        if !is_kernel(function) && !function.has_flag("alwaysinline") {
            function.add_flag("alwaysinline");
            pending.extend(function.calls());
        }
    }
    module.run_passes("always-inline", None)?;
    for call in module.function(EXIT).map(Value::calls).unwrap_or_default() {
        let builder = Builder::before(call);
        if is_kernel(call.function()) {
            call.block().terminator().into_iter().for_each(Value::erase);
            builder.position_at_end(call.block());
            builder.ret(None);
        } else {
            builder.intrinsic("llvm.trap", &[], &[]);
        }
        call.erase();
    }
    Ok(())
}
