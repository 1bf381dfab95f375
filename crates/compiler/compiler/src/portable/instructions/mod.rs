//! PTX's instructions in the portable form.
//!
//! The plain ones are expanded when a program is lowered. Each of the others is an operation, which the NVIDIA back
//! end writes out again, and which is expanded for any device that lacks it.

mod barriers;
mod matrices;
mod memory;
mod registers;

use anyhow::{Context as _, Result};
pub use barriers::Barriers;
use rosehip_code_object::Manifest;
use rosehip_llvm::{Builder, Context, Module, Type, Value};
use rosehip_ptx::table::Treatment;
use rosehip_ptx::{Instruction, Kind, Slot};

use super::gpu::Callers;
use super::{Library, Operation, bundle, describe_pure, link_library, neutral, reinterpret, unbundle};

/// How a 32-bit shared address becomes a pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SharedAddresses {
    /// It is the pointer.
    Native,
    /// It counts from a fixed distance before the dynamic shared memory.
    Relative,
}

/// The type that an operation has for one of its operands.
pub fn value_type(context: &Context, slot: Slot) -> Type<'_> {
    match slot.ty.name {
        "b64" if slot.kind == Kind::Address => context.ptr(),
        "f32" => context.f32(),
        "f64" => context.f64(),
        _ => context.int(slot.ty.bits),
    }
}

/// None, one or a struct.
pub fn joint_type<'c>(context: &'c Context, types: &[Type<'c>]) -> Type<'c> {
    match *types {
        [] => context.void(),
        [only] => only,
        _ => context.struct_type(types, false),
    }
}

/// Tells the optimiser what it may do with a call, or with all those of a declaration.
pub fn describe(instruction: &Instruction, callee_or_call: Value<'_>) {
    callee_or_call.add_flag("nounwind");
    match instruction.treatment() {
        Treatment::Plain | Treatment::Pure => describe_pure(callee_or_call),
        Treatment::Effect => {}
        Treatment::Collective => callee_or_call.add_flag("convergent"),
    }
}

/// Every call of such an operation.
pub fn calls<'c>(module: &Module<'c>) -> Result<Vec<(Value<'c>, Instruction)>> {
    let mut found = Vec::new();
    for function in
        module.functions().into_iter().filter(|function| Instruction::is_operation(&function.name()))
    {
        let name = function.name();
        let instruction = Instruction::of_operation(&name)
            .with_context(|| format!("this rosehip lacks the operation {name}"))?;
        found.extend(function.calls().into_iter().map(|call| (call, instruction.clone())));
    }
    Ok(found)
}

/// `barriers` are those that `kernel` may use outside `module`.
pub fn expand_for_cpu<'c>(
    module: &Module<'c>,
    kernel: Option<Value<'c>>,
    mut barriers: Barriers,
) -> Result<()> {
    let calls = calls(module)?;
    calls.iter().for_each(|(call, instruction)| barriers.note(instruction, &call.arguments()));
    if calls.is_empty() && barriers.is_empty() {
        return Ok(());
    }
    let mut expander = Expander::new(module, SharedAddresses::Relative)?;
    expander.barriers = barriers;
    kernel.into_iter().for_each(|kernel| expander.clear_barriers(kernel));
    expander.replace(&calls)
}

pub fn expand_for_amd(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    let (calls, mut expander) = (calls(module)?, Expander::new(module, SharedAddresses::Native)?);
    calls.iter().for_each(|(call, instruction)| expander.barriers.note(instruction, &call.arguments()));
    let waits: Vec<_> =
        calls.iter().filter(|call| call.1.actions().any(|action| action == "@barrier")).collect();
    let waiting = Callers::of(module, |_| false, |step| waits.iter().any(|call| call.0 == step));
    let kernels = manifest.kernels.iter().filter_map(|kernel| module.function(&kernel.name));
    kernels
        .filter(|kernel| waiting.functions().contains(kernel))
        .for_each(|kernel| expander.clear_barriers(kernel));
    expander.replace(&calls)
}

pub struct Expander<'a, 'c> {
    pub builder: Builder<'c>,
    module: &'a Module<'c>,
    library: Module<'c>,
    shared_addresses: SharedAddresses,
    barriers: Barriers,
}

impl<'a, 'c> Expander<'a, 'c> {
    pub fn new(module: &'a Module<'c>, shared_addresses: SharedAddresses) -> Result<Self> {
        let library = Module::parse_lazily(module.context(), Library::Ptx.bitcode())?;
        Ok(Self {
            builder: Builder::new(module.context()),
            module,
            library,
            shared_addresses,
            barriers: Barriers::default(),
        })
    }

    /// For a back end: expands these calls of operations, and links what that needs.
    pub fn replace(&self, calls: &[(Value<'c>, Instruction)]) -> Result<()> {
        for (call, instruction) in calls {
            self.builder.position_before(*call);
            bundle(&self.builder, *call, &self.expand(instruction, &call.arguments()));
        }
        link_library(self.module, Library::Ptx)?;
        for function in self.module.functions().into_iter().filter(|function| function.is_declaration()) {
            if let Some(operation) = Operation::from_name(&function.name()) {
                neutral::strip_attributes(function);
                operation.describe(function);
                if operation.is_coordinate() {
                    function.calls().into_iter().for_each(|call| call.remove_flag("convergent"));
                }
            }
        }
        Ok(())
    }

    /// For lowering, which links the library when it has done.
    pub fn into_library(self) -> Module<'c> {
        self.library
    }

    /// The portable form of an instruction. Its sources and results have their [`value_type`]s.
    pub fn emit(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        if instruction.treatment() == Treatment::Plain {
            return self.expand(instruction, sources);
        }
        let ty = joint_type(self.context(), &self.result_types(instruction));
        let call = self.builder.call_named(&instruction.operation(), ty, sources);
        describe(instruction, call.callee());
        unbundle(&self.builder, call)
    }

    fn expand(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        let actions: Vec<String> = instruction.actions().collect();
        let results = match &*actions[0] {
            "@move" => self.moved(instruction, sources),
            "@select" => vec![self.selected(instruction, sources)],
            "@set" => vec![self.set(instruction, sources)],
            "@match_all" => self.match_all(instruction, sources),
            "@is_in_space" => vec![self.is_in_space(instruction, sources[0])],
            "@to_shared" => vec![self.shared_address(sources[0])],
            "@from_shared" => vec![self.pointer(self.convert(sources[0], self.context().i32()))],
            "@load" => self.load(instruction, sources[0]),
            "@store" => self.store(instruction, sources),
            "@update" => self.update(instruction, sources),
            "@fence" => self.fence(instruction),
            "@barrier" => vec![self.barrier(instruction, sources)],
            "@load_rows" => self.load_rows(instruction, sources[0]),
            "@store_rows" => self.store_rows(instruction, sources),
            "@load_tile" | "@store_tile" => self.move_tile(instruction, sources),
            "@product" => self.product(instruction, sources),
            _ => {
                let slots = instruction.signature().each_source().collect::<Vec<_>>();
                let pass = |(slot, &source): (&Slot, &Value<'c>)| {
                    if slot.kind == Kind::Address { self.pointer(source) } else { source }
                };
                let sources: Vec<_> = slots.iter().zip(sources).map(pass).collect();
                actions
                    .iter()
                    .map(|action| self.call(action, instruction.modifier_bits(), &sources))
                    .collect()
            }
        };
        self.result_types(instruction)
            .into_iter()
            .zip(results)
            .map(|(ty, result)| self.convert(result, ty))
            .collect()
    }

    fn result_types(&self, instruction: &Instruction) -> Vec<Type<'c>> {
        instruction.signature().each_result().map(|slot| value_type(self.context(), slot)).collect()
    }

    /// Calls a function of `device-lib/ptx/`.
    fn call(&self, function: &str, modifiers: u128, sources: &[Value<'c>]) -> Value<'c> {
        let name = format!("rosehip.ptx.{function}");
        let ty =
            self.library.function(&name).unwrap_or_else(|| panic!("the library lacks {name}")).value_type();
        let halves = [modifiers as u64, (modifiers >> 64) as u64].map(|half| self.context().const_i64(half));
        let sources = [&halves, sources].concat();
        let pass = |(index, ty): (usize, Type<'c>)| {
            sources.get(index).map_or(ty.zero(), |&source| self.convert(source, ty))
        };
        let arguments: Vec<_> = ty.parameters().into_iter().enumerate().map(pass).collect();
        self.builder.call_named(&name, ty.return_type(), &arguments)
    }

    pub fn convert(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match value.ty().is_pointer() && ty.is_pointer() {
            true => self.builder.pointer_cast(value, ty),
            false => reinterpret(&self.builder, value, ty),
        }
    }

    fn context(&self) -> &'c Context {
        self.module.context()
    }

    fn number(&self, value: u32) -> Value<'c> {
        self.context().const_i32(value)
    }
}
