//! Makes code report its accesses, fences and barriers to the checker.

mod copies;
mod intent;
mod origins;
mod screen;
mod undefined;

use std::collections::HashSet;
use std::ops::Range;

use rosehip_code_object::Manifest;
use rosehip_code_object::cpu_abi::Stop;
use rosehip_code_object::cpu_abi::check::{
    Event, FIRST_MODULE_SITE, Site, UNKNOWN_EXTENT, UNNUMBERED_SITE, site_flags::*,
};
use rosehip_llvm::{
    Builder, DataLayout, IntPredicate, Linkage, Module, Opcode, Ordering, Place, Value, ValueKind,
};

use super::bind::Hook;
use super::shared_memory::is_shared;
use crate::portable::pointers::constant_base;
use crate::portable::{Operation, Scope};
pub use copies::note_copies;
use origins::Origins;
pub use screen::{Mark, screen};
pub use undefined::follow_undefined_values;

pub const KERNEL_SITES: Range<u32> = 0..FIRST_MODULE_SITE;
pub const MODULE_SITES: Range<u32> = FIRST_MODULE_SITE..UNNUMBERED_SITE;

/// No GPU has a wider access, so none faults for want of more alignment than this.
const WIDEST_ACCESS: u32 = 16;

/// Stands for an event until the code is instrumented.
const NOTE: &str = "rosehip.note";

fn note<'c>(builder: &Builder<'c>, event: Event, operand: Value<'c>) {
    let context = builder.context();
    builder.call_named(NOTE, context.void(), &[context.const_i32(event as u32), operand]);
}

fn is_note(step: Value<'_>) -> bool {
    step.called_function().is_some_and(|callee| callee.name() == NOTE)
}

/// Runs after the stops are in, and before LLVM optimises, so that the accesses are those of the source.
pub fn instrument(module: &Module<'_>, manifest: &Manifest, numbers: Range<u32>) {
    let mut pass = Instrumenter::new(module, manifest, numbers);
    for function in module.defined_functions() {
        // It now calls out, whatever it promised before.
        function.remove_flag("memory");
        function.instructions().into_iter().for_each(|step| pass.visit(step));
    }
    pass.finish();
}

struct Instrumenter<'a, 'c> {
    module: &'a Module<'c>,
    layout: DataLayout,
    symbols: HashSet<Value<'c>>,
    origins: Origins<'c>,
    promises_lock_step: bool,
    /// Stands for the array of sites until its length is known.
    table: Value<'c>,
    sites: Vec<Value<'c>>,
    numbers: Range<u32>,
    /// Accesses get a [`Mark`] in place of a call to the checker.
    screens: bool,
    /// Those that are not marked yet.
    records: Vec<screen::Record<'c>>,
}

struct Access<'c> {
    /// Which operand is the address.
    operand: usize,
    bytes: Value<'c>,
    alignment: u32,
    flags: u32,
}

impl<'a, 'c> Instrumenter<'a, 'c> {
    fn new(module: &'a Module<'c>, manifest: &Manifest, numbers: Range<u32>) -> Self {
        Self {
            module,
            layout: module.data_layout(),
            symbols: manifest.symbols.iter().filter_map(|symbol| module.global(&symbol.name)).collect(),
            origins: Origins::default(),
            promises_lock_step: manifest.promises_lock_step(),
            table: module.add_variable("sites", module.context().i8(), 0),
            sites: Vec::new(),
            numbers,
            screens: false,
            records: Vec::new(),
        }
    }

    fn finish(self) {
        let sites = self.module.context().const_struct(&self.sites, false);
        let table = self.module.add_constant("sites", sites, 0);
        table.set_unnamed_address(false);
        table.set_linkage(Linkage::Internal);
        self.table.replace_with(table);
    }

    fn visit(&mut self, step: Value<'c>) {
        let builder = Builder::before(step);
        if is_note(step) {
            self.visit_note(&builder, step);
        } else if step.accessed_pointer().is_some() {
            self.visit_access(&builder, step);
        } else if step.is(Opcode::Fence) {
            self.fence(&builder, step);
        } else if Hook::of_call(step) == Some(Hook::Stop) {
            if step.operand(0).as_u64() == Some(Stop::Barrier as u64) {
                self.event(&builder, step, Event::AtBarrier, None);
            }
        } else if let Some(operation) = Operation::of_call(step) {
            self.visit_operation(&builder, step, operation);
        } else if let Some(intrinsic) = step.called_function().and_then(Value::intrinsic_name) {
            match intrinsic.trim_end_matches(".inline") {
                "llvm.memcpy" | "llvm.memmove" => {
                    self.visit_bulk(&builder, step, &[(1, READS | COPIES), (0, WRITES)])
                }
                "llvm.memset" => self.visit_bulk(&builder, step, &[(0, WRITES)]),
                _ => {}
            }
        }
    }

    fn visit_note(&mut self, builder: &Builder<'c>, call: Value<'c>) {
        let (event, operand) = (call.operand(0), call.operand(1));
        if self.screens {
            let is_misuse = event.as_u64() == Some(Event::Misuse as u64);
            let is_wrong = builder.icmp(IntPredicate::Ne, operand, operand.ty().zero());
            self.mark_event(
                builder,
                call,
                GIVES_UP,
                if is_misuse { is_wrong } else { is_wrong.ty().all_ones() },
            );
        } else {
            let operand = builder.cast(Opcode::IntToPtr, operand, builder.context().ptr());
            Hook::CheckEvent.call(builder, &[self.site(call, 1, 0), event, operand]);
        }
        call.erase();
    }

    fn visit_operation(&mut self, builder: &Builder<'c>, call: Value<'c>, operation: Operation) {
        match operation {
            Operation::Malloc => {
                let bytes = builder.cast(Opcode::IntToPtr, call.operand(0), call.ty());
                call.replace_with(self.event(builder, call, Event::Allocate, Some(bytes)));
            }
            Operation::Free => {
                self.event(builder, call, Event::Free, Some(call.operand(0)));
                call.erase();
            }
            Operation::GridBarrier => {
                self.event(builder, call, Event::BeforeGridBarrier, None);
                builder.position_after(call);
                self.event(builder, call, Event::AfterGridBarrier, None);
            }
            _ => {}
        }
    }

    fn visit_access(&mut self, builder: &Builder<'c>, step: Value<'c>) {
        let (operand, ty, mut flags) = match step.opcode() {
            Some(Opcode::Load) => (0, step.ty(), READS | intent::of_load(step)),
            Some(Opcode::Store) if step.operand(0).is_constant() => {
                (1, step.operand(0).ty(), WRITES | STORES_CONSTANT)
            }
            Some(Opcode::Store) => (1, step.operand(0).ty(), WRITES),
            _ if intent::is_blind_exchange(step) => (0, step.operand(1).ty(), WRITES),
            _ => (0, step.operand(1).ty(), READS | WRITES),
        };
        let (pointer, ordering) = (step.operand(operand), step.ordering());
        let is_atomic = step.is_volatile() || ordering != Ordering::NotAtomic;
        if is_atomic || step.is(Opcode::Load) && intent::is_first_guess(step) {
            flags |= ATOMIC;
        }
        if matches!(ordering, Ordering::Release | Ordering::AcquireRelease | Ordering::SequentiallyConsistent)
            && flags & WRITES != 0
        {
            self.fence(builder, step);
        }
        let bytes = builder.context().const_i64(self.layout.store_size_of(ty));
        if self
            .check(builder, step, Access { operand, bytes, alignment: intent::alignment(step, ty), flags })
            .is_none()
        {
            return;
        }
        if ordering == Ordering::NotAtomic {
            step.set_alignment(1);
        }
        if is_atomic && step.is_used() {
            builder.position_after(step);
            self.event(builder, step, Event::Observed, Some(pointer));
        }
    }

    /// A copy or fill with a bad end is skipped as a whole.
    fn visit_bulk(&mut self, builder: &Builder<'c>, call: Value<'c>, ends: &[(usize, u32)]) {
        let length = call.operand(2);
        let bytes = builder.resize_unsigned(length, builder.context().i64());
        let atomic = if call.operand(3).is_zero() { 0 } else { ATOMIC };
        for &(operand, flags) in ends {
            let (wanted, place) = (call.operand(operand), Place::Parameter(operand as _));
            let alignment =
                call.attribute(place, "align").and_then(|align| align.int_value()).unwrap_or(1) as u32;
            call.remove_attribute(place, "align");
            let access = Access { operand, bytes, alignment, flags: flags | atomic };
            if let Some(granted) = self.check(builder, call, access)
                && !call.callee().name().contains(".inline")
            {
                let allowed = builder.icmp(IntPredicate::Eq, granted, wanted);
                call.set_operand(2, builder.select(allowed, call.operand(2), length.ty().zero()));
            }
        }
    }

    /// Makes the access go where the checker says, unless it is plainly right. Returns that address.
    fn check(&mut self, builder: &Builder<'c>, step: Value<'c>, access: Access<'c>) -> Option<Value<'c>> {
        let context = builder.context();
        let pointer = step.operand(access.operand);
        let origin = self.origins.of(pointer);
        let (extent, (root, offset)) = (self.extent(origin), constant_base(pointer, &self.layout));
        let end = u64::try_from(offset).ok().filter(|_| root == origin).zip(access.bytes.as_u64());
        if end
            .and_then(|(offset, bytes)| offset.checked_add(bytes))
            .zip(extent)
            .is_some_and(|(end, extent)| end <= extent)
        {
            return None;
        }
        if self.screens {
            self.mark_access(builder, step, &access, origin, extent);
            return None;
        }
        let local = if origin.is_variable() { 0 } else { LOCAL };
        let site = self.site(step, access.alignment.min(WIDEST_ACCESS), access.flags | local);
        let [address, base] =
            [pointer, origin].map(|pointer| builder.freeze(builder.pointer_cast(pointer, context.ptr())));
        let extent = context.const_i64(extent.unwrap_or(UNKNOWN_EXTENT));
        let granted = Hook::CheckAccess.call(builder, &[site, address, access.bytes, base, extent]);
        let granted = builder.pointer_cast(granted, pointer.ty());
        step.set_operand(access.operand, granted);
        Some(granted)
    }

    /// The size of an object that no other thread can change, and that the checker knows nothing of.
    fn extent(&self, origin: Value<'c>) -> Option<u64> {
        if origin.is(Opcode::Alloca) {
            return Some(self.layout.size_of(origin.allocated_type()) * origin.operand(0).as_u64()?);
        }
        if origin.is_variable() {
            let is_constant = !is_shared(origin) && !self.symbols.contains(&origin);
            return is_constant.then(|| self.layout.size_of(origin.value_type()));
        }
        let function = (origin.kind() == ValueKind::Argument).then(|| origin.function())?;
        let index = function.parameters().iter().position(|&parameter| parameter == origin)?;
        Some(self.layout.size_of(function.attribute(Place::Parameter(index as _), "byref")?.type_value()?))
    }

    fn fence(&mut self, builder: &Builder<'c>, step: Value<'c>) {
        let event = match Scope::of(step) {
            Some(Scope::SingleThread) => return,
            _ if step.ordering() == Ordering::Acquire => return,
            Some(Scope::Warp | Scope::Block) => Event::BlockFence,
            _ => Event::DeviceFence,
        };
        self.event(builder, step, event, None);
    }

    fn event(
        &mut self,
        builder: &Builder<'c>,
        step: Value<'c>,
        event: Event,
        operand: Option<Value<'c>>,
    ) -> Value<'c> {
        let context = builder.context();
        if self.screens {
            return self.mark_event(builder, step, GIVES_UP, context.const_bool(true));
        }
        let operand =
            operand.map_or(context.ptr().zero(), |operand| builder.pointer_cast(operand, context.ptr()));
        Hook::CheckEvent.call(builder, &[self.site(step, 1, 0), context.const_i32(event as u32), operand])
    }

    fn site(&mut self, step: Value<'c>, alignment: u32, mut flags: u32) -> Value<'c> {
        let context = self.module.context();
        let lines = step.absolute_source_locations();
        // CUDA source is meant for NVIDIA's GPUs, whichever command has built it.
        let is_cuda = lines.iter().any(|place| place.file.ends_with(".cu") || place.file.ends_with(".cuh"));
        if self.promises_lock_step && !is_cuda {
            flags |= IN_LOCK_STEP;
        }
        let places: String =
            lines.iter().map(|place| format!("{}:{}:{}\n", place.line, place.column, place.file)).collect();
        let places = self.module.add_constant("places", context.const_c_string(places.as_bytes()), 0);
        let [number, alignment, flags] =
            [self.numbers.next().unwrap_or(UNNUMBERED_SITE), alignment.max(1), flags]
                .map(|word| context.const_i32(word));
        self.sites.push(context.const_struct(&[places, number, alignment, flags], false));
        self.table.const_offset(((self.sites.len() - 1) * size_of::<Site>()) as u64)
    }
}
