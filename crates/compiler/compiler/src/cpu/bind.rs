//! Ties code to the launch ABI: coordinates, shared variables and the module's symbols are read through
//! the thread's `Context`, and the other operations become calls to `Services`.

use std::collections::HashMap;
use std::mem::offset_of;

use rosehip_code_object::Manifest;
use rosehip_code_object::cpu_abi::{self, Context, Layout, Services, Stop};
use rosehip_llvm::{Builder, Linkage, Module, Opcode, Ordering, Place, Type, Value, Visibility};

use super::shared_memory::{self, SharedLayout};
use crate::portable::{Operation, Scope, Shuffle};

/// The variables by which the target library finds each kind of memory, and the fields that hold their addresses.
const MEMORY_BOUNDS: [(&str, usize); 6] = [
    ("rosehip.dynamic_shared_bytes", offset_of!(Context, dynamic_shared_bytes)),
    ("rosehip.shared_start", offset_of!(Context, shared)),
    ("rosehip.stack_start", offset_of!(Context, stacks)),
    ("rosehip.stack_end", offset_of!(Context, stacks) + size_of::<usize>()),
    ("rosehip.fibre_stacks_start", offset_of!(Context, stacks) + 2 * size_of::<usize>()),
    ("rosehip.fibre_stacks_end", offset_of!(Context, stacks) + 3 * size_of::<usize>()),
];

/// An operation of our own passes, which stays a named call until it is bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hook {
    Stop,
    Polled,
    Position,
    SetPosition,
    CheckAccess,
    CheckEvent,
    SetSourceLine,
    Wait,
    Probe,
    MoreBlocks,
}

impl Hook {
    const ALL: [Self; 10] = {
        use Hook::*;
        [Stop, Polled, Position, SetPosition, CheckAccess, CheckEvent, SetSourceLine, Wait, Probe, MoreBlocks]
    };

    fn name(self) -> &'static str {
        match self {
            Self::Stop => "rosehip.stop",
            Self::Polled => "rosehip.polled",
            Self::Position => "rosehip.position",
            Self::SetPosition => "rosehip.set_position",
            Self::CheckAccess => "rosehip.check_access",
            Self::CheckEvent => "rosehip.check_event",
            Self::SetSourceLine => "rosehip.set_source_line",
            Self::Wait => "rosehip.wait",
            Self::Probe => "rosehip.probe",
            Self::MoreBlocks => "rosehip.more_blocks",
        }
    }

    pub fn of_call(step: Value<'_>) -> Option<Self> {
        let name = step.called_function()?.name();
        Self::ALL.into_iter().find(|hook| hook.name() == name)
    }

    pub fn call<'c>(self, builder: &Builder<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let context = builder.context();
        let result = match self {
            Self::Stop => context.i64(),
            Self::Probe => context.i32(),
            Self::Position | Self::CheckAccess | Self::CheckEvent | Self::Wait => context.ptr(),
            Self::Polled | Self::SetPosition | Self::SetSourceLine | Self::MoreBlocks => context.void(),
        };
        builder.call_named(self.name(), result, arguments)
    }

    pub fn set_source_line(builder: &Builder<'_>, line: &str) {
        Self::SetSourceLine.call(builder, &[c_string(builder, line)]);
    }
}

pub fn c_string<'c>(builder: &Builder<'c>, text: &str) -> Value<'c> {
    builder.constant_in_memory("text", builder.context().const_c_string(text.as_bytes()))
}

/// The stop of a warp function that has a mask.
pub fn masked_stop(operation: Operation) -> Stop {
    match operation {
        Operation::Ballot => Stop::Ballot,
        Operation::Shuffle(Shuffle::Idx) => Stop::ShuffleIdx,
        Operation::Shuffle(Shuffle::Up) => Stop::ShuffleUp,
        Operation::Shuffle(Shuffle::Down) => Stop::ShuffleDown,
        Operation::Shuffle(Shuffle::Xor) => Stop::ShuffleXor,
        Operation::WarpBarrier => Stop::WarpBarrier,
        _ => unreachable!("{operation:?} has no mask"),
    }
}

pub fn run<'c>(module: &Module<'c>, manifest: &Manifest, entry: Option<Value<'c>>, shared: &SharedLayout) {
    define_layout(module);
    let mut binder = Binder { services: define_services(module), entry, contexts: HashMap::new() };
    for function in module.defined_functions() {
        // Lets debuggers and profilers walk the stack.
        function.add_attribute(Place::Function, module.context().int_attribute("uwtable", 2));
        function
            .instructions()
            .into_iter()
            .for_each(|step| binder.bind_instruction(step, manifest.warp_size));
    }
    for variable in module.variables().into_iter().filter(|&variable| shared_memory::is_shared(variable)) {
        let (field, offset) = match shared.offset(variable) {
            Some(offset) => (offset_of!(Context, shared), offset),
            None if entry.is_some() => (offset_of!(Context, shared), shared.static_bytes().into()),
            None => (offset_of!(Context, dynamic_shared), 0),
        };
        binder.bind_global(variable, &|builder, context| {
            builder.offset(load_field(builder, context, field, builder.context().ptr()), offset)
        });
        variable.erase();
    }
    for (name, field) in MEMORY_BOUNDS {
        let Some(bound) = module.variable(name) else { continue };
        binder.bind_global(bound, &|builder, context| {
            load_field(builder, context, field, builder.context().ptr())
        });
        bound.erase();
    }
    for (index, symbol) in manifest.symbols.iter().enumerate() {
        let Some(global) = module.global(&symbol.name) else { continue };
        binder.bind_global(global, &|builder, context| {
            let pointer = builder.context().ptr();
            let table = load_field(builder, context, offset_of!(Context, symbols), pointer);
            load_field(builder, table, index * size_of::<*mut u8>(), pointer)
        });
    }
}

fn define_layout(module: &Module<'_>) {
    let (context, Layout { services_bytes, descriptor_bytes }) = (module.context(), Layout::CURRENT);
    let sizes = context
        .const_struct(&[services_bytes, descriptor_bytes].map(|bytes| context.const_i32(bytes)), false);
    let layout = module.add_variable(cpu_abi::LAYOUT, sizes.ty(), 0);
    layout.set_initialiser(Some(sizes));
    layout.set_read_only(true);
    layout.set_linkage(Linkage::WeakAny);
}

/// Every object defines the table, and the linker keeps one.
fn define_services<'c>(module: &Module<'c>) -> Value<'c> {
    let ty = module.context().ptr().array_of((size_of::<Services>() / size_of::<usize>()) as u64);
    let services = module.add_variable(cpu_abi::SERVICES, ty, 0);
    services.set_initialiser(Some(ty.zero()));
    services.set_linkage(Linkage::WeakAny);
    services.set_visibility(Visibility::Protected);
    // Zeroes would go after the program's own, which may be too many for the code to reach past.
    services.set_section(".data");
    services
}

fn load_field<'c>(builder: &Builder<'c>, base: Value<'c>, offset: usize, ty: Type<'c>) -> Value<'c> {
    builder.load(ty, builder.offset(base, offset as u64))
}

struct Binder<'c> {
    services: Value<'c>,
    entry: Option<Value<'c>>,
    /// The context of each other function that needs one.
    contexts: HashMap<Value<'c>, Value<'c>>,
}

impl<'c> Binder<'c> {
    /// The thread's `Context`, available throughout `function`.
    fn context(&mut self, function: Value<'c>) -> Value<'c> {
        if Some(function) == self.entry {
            return function.parameter(0);
        }
        let services = self.services;
        *self.contexts.entry(function).or_insert_with(|| {
            let builder = Builder::new(function.context());
            builder.position_at_start(function.entry_block());
            let pointer = function.context().ptr();
            let service = load_field(&builder, services, offset_of!(Services, context), pointer);
            builder.call_indirect(pointer.function(&[]), service, &[])
        })
    }

    /// A builder at the first point of `function` that has the context.
    fn prologue(&mut self, function: Value<'c>) -> (Builder<'c>, Value<'c>) {
        let (builder, context) = (Builder::new(function.context()), self.context(function));
        if context.is_instruction() {
            builder.position_after(context);
        } else {
            builder.position_at_start(function.entry_block());
        }
        (builder, context)
    }

    /// Replaces a global's address in each function. Direct calls keep the unit's own copy of a function.
    fn bind_global(&mut self, global: Value<'c>, address: &dyn Fn(&Builder<'c>, Value<'c>) -> Value<'c>) {
        global.expand_constant_users();
        let mut addresses = HashMap::new();
        for user in global.users().into_iter().filter(|user| user.is_instruction()) {
            let operands = if user.called_function().is_some() { user.arguments() } else { user.operands() };
            for (index, _) in operands.into_iter().enumerate().filter(|&(_, operand)| operand == global) {
                let bound = addresses.entry(user.function()).or_insert_with(|| {
                    let (builder, context) = self.prologue(user.function());
                    builder.pointer_cast(address(&builder, context), global.ty())
                });
                user.set_operand(index, *bound);
            }
        }
    }

    fn bind_instruction(&mut self, step: Value<'c>, warp_size: u32) {
        if let Some(operation) = Operation::of_call(step) {
            self.bind_operation(step, operation, warp_size);
        } else if let Some(hook) = Hook::of_call(step) {
            self.bind_hook(step, hook);
        } else if let Some(intrinsic) = step.called_function().and_then(Value::intrinsic_name) {
            if matches!(&*intrinsic, "llvm.trap" | "llvm.debugtrap" | "llvm.ubsantrap") {
                self.call_service(step, offset_of!(Services, trap), &[]);
            }
        } else if step.is(Opcode::Fence)
            || (step.accessed_pointer().is_some() && step.ordering() != Ordering::NotAtomic)
        {
            // A block never leaves its thread, and code generators know only these two scopes.
            let within_block =
                matches!(Scope::of(step), Some(Scope::SingleThread | Scope::Warp | Scope::Block));
            let scope =
                if within_block && step.is(Opcode::Fence) { Scope::SingleThread } else { Scope::System };
            step.set_sync_scope(scope.id(step.context()));
        }
    }

    fn bind_operation(&mut self, call: Value<'c>, operation: Operation, warp_size: u32) {
        let (thread_idx, block_dim) = (offset_of!(Context, thread_idx), offset_of!(Context, block_dim));
        let service = match operation {
            Operation::ThreadIdx(axis) => {
                return call.replace_with(self.coordinate(call, thread_idx, axis.index()));
            }
            Operation::BlockDim(axis) => {
                return call.replace_with(self.coordinate(call, block_dim, axis.index()));
            }
            Operation::BlockIdx(axis) => {
                return call.replace_with(self.coordinate(
                    call,
                    offset_of!(Context, block_idx),
                    axis.index(),
                ));
            }
            Operation::GridDim(axis) => {
                return call.replace_with(self.coordinate(call, offset_of!(Context, grid_dim), axis.index()));
            }
            Operation::LaneId => {
                let [x, y, z] = [0, 1, 2].map(|axis| self.coordinate(call, thread_idx, axis));
                let [width, height] = [0, 1].map(|axis| self.coordinate(call, block_dim, axis));
                let builder = Builder::before(call);
                let linear = builder.add(x, builder.mul(width, builder.add(y, builder.mul(height, z))));
                return call.replace_with(builder.and(linear, call.context().const_i32(warp_size - 1)));
            }
            Operation::GridBarrier => offset_of!(Services, grid_barrier),
            Operation::Sleep => offset_of!(Services, sleep),
            Operation::Clock => offset_of!(Services, clock),
            Operation::WallClock => offset_of!(Services, wall_clock),
            Operation::Printf => offset_of!(Services, printf),
            Operation::AssertFail => offset_of!(Services, assert_fail),
            Operation::Malloc => offset_of!(Services, malloc),
            Operation::Free => offset_of!(Services, free),
            // Each path lowers these itself, so they are left only in blocks that cannot be reached.
            Operation::Barrier
            | Operation::BarrierCount
            | Operation::ActiveMask
            | Operation::Ballot
            | Operation::Shuffle(_)
            | Operation::WarpBarrier => offset_of!(Services, trap),
        };
        self.call_service(call, service, &call.arguments());
    }

    fn coordinate(&mut self, call: Value<'c>, field: usize, axis: usize) -> Value<'c> {
        let context = self.context(call.function());
        load_field(&Builder::before(call), context, field + axis * size_of::<u32>(), call.ty())
    }

    fn bind_hook(&mut self, call: Value<'c>, hook: Hook) {
        let service = match hook {
            Hook::Stop => offset_of!(Services, stop),
            Hook::Polled => offset_of!(Services, polled),
            Hook::CheckAccess => return self.call_checker(call, offset_of!(Services, check_access)),
            Hook::CheckEvent => return self.call_checker(call, offset_of!(Services, check_event)),
            Hook::Probe => return self.call_checker(call, offset_of!(Services, probe)),
            Hook::Position => {
                let context = self.context(call.function());
                return call.replace_with(load_field(
                    &Builder::before(call),
                    context,
                    offset_of!(Context, position),
                    call.ty(),
                ));
            }
            Hook::Wait => offset_of!(Services, wait),
            Hook::MoreBlocks => offset_of!(Services, more_blocks),
            Hook::SetPosition => return self.set_field(call, offset_of!(Context, position)),
            Hook::SetSourceLine => return self.set_field(call, offset_of!(Context, source_line)),
        };
        self.call_service(call, service, &call.arguments());
    }

    fn set_field(&mut self, call: Value<'c>, field: usize) {
        let (context, builder) = (self.context(call.function()), Builder::before(call));
        builder.store(call.operand(0), builder.offset(context, field as u64));
        call.erase();
    }

    fn call_checker(&mut self, call: Value<'c>, service: usize) {
        let arguments = [vec![self.context(call.function())], call.arguments()].concat();
        self.call_service(call, service, &arguments);
    }

    fn call_service(&self, call: Value<'c>, offset: usize, arguments: &[Value<'c>]) {
        let builder = Builder::before(call);
        let service = load_field(&builder, self.services, offset, call.context().ptr());
        let parameters: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
        let bound = builder.call_indirect(call.ty().function(&parameters), service, arguments);
        bound.add_flag("nounwind");
        call.replace_with(bound);
    }
}

/// AMD's GPUs accept a `float4` at any address, and x86's aligned moves would fault there for no gain.
/// This comes last, because LLVM's optimiser infers alignments.
pub fn relax_alignment(module: &Module<'_>) {
    const MOST: u32 = 8;
    for step in module.defined_functions().into_iter().flat_map(Value::instructions) {
        if step.is(Opcode::Load) || step.is(Opcode::Store) {
            let is_local = step
                .accessed_pointer()
                .is_some_and(|pointer| super::effects::underlying_object(pointer).is(Opcode::Alloca));
            let is_streamed = step.is_volatile() && step.metadata("nontemporal").is_some();
            if !is_local && !is_streamed && step.ordering() == Ordering::NotAtomic {
                step.set_alignment(step.alignment().min(MOST));
            }
        } else if step
            .called_function()
            .and_then(Value::intrinsic_name)
            .is_some_and(|name| name.starts_with("llvm.mem"))
        {
            (0..2).for_each(|index| step.remove_attribute(Place::Parameter(index), "align"));
        }
    }
}
