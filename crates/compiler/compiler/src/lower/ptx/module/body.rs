//! Builds one function of a whole module.

use std::collections::HashMap;

use rosehip_llvm::{Block, Builder, LineTables, Module, Opcode, Type, Value};
use rosehip_ptx::{self as ptx, Callee, Function, ModuleStep, Passed, Space, Step, Symbol};

use super::super::emit::Emitter;
use super::{EXIT, Source, pointers, variables};
use crate::portable::instructions::Expander;
use crate::portable::{Operation, space, unbundle};

/// NVIDIA's driver gives each cooperative launch such words. Their barrier leaves them fit for the next.
const GRID_WORDS: &str = "__rosehip_grid_words";
/// The functions that the driver provides.
const SYSTEM_CALLS: [(&str, Operation); 4] = [
    ("vprintf", Operation::Printf),
    ("__assertfail", Operation::AssertFail),
    ("malloc", Operation::Malloc),
    ("free", Operation::Free),
];

struct Body<'a, 'c> {
    source: &'a Source<'a, 'c>,
    module: &'a Module<'c>,
    expander: &'a Expander<'a, 'c>,
    builder: &'a Builder<'c>,
    emitter: Emitter<'a, 'c>,
    function: Value<'c>,
    /// The block that returns.
    end: Block<'c>,
    /// The address of each local variable and parameter.
    own: HashMap<usize, Value<'c>>,
}

pub fn build<'a, 'c>(
    source: &'a Source<'a, 'c>,
    module: &'a Module<'c>,
    expander: &'a Expander<'a, 'c>,
    lines: &LineTables<'_, 'c>,
    ptx: &Function,
    function: Value<'c>,
) {
    let (builder, context) = (&expander.builder, module.context());
    let (start, end) = (function.append_block(), function.append_block());
    lines.describe(function, ptx.line);
    builder.position_at_end(start);
    builder.set_debug_location(Some(lines.location(function, None, ptx.line, 0)));
    let emitter = Emitter::new(expander, &source.ptx.translator, function).in_whole_module();
    let mut body = Body { source, module, expander, builder, emitter, function, end, own: HashMap::new() };

    let long_results = ptx.results.iter().filter(|&&result| source.carrier(context, result).is_none());
    for (&passed, parameter) in ptx.parameters.iter().chain(long_results).zip(function.parameters()) {
        match passed {
            Passed::Variable(index) if parameter.ty().is_pointer() => {
                body.own.insert(index, builder.pointer_cast(parameter, context.ptr()));
            }
            _ => body.set(passed, parameter),
        }
    }
    for step in ptx.steps.iter().flatten() {
        match step {
            Step::Module(ModuleStep::At(place)) => {
                let path = place.file.and_then(|number| source.ptx.files.get(&number));
                builder.set_debug_location(Some(lines.location(
                    function,
                    path.map(|path| &**path),
                    place.line,
                    place.column,
                )));
            }
            Step::Module(step) => body.step(step),
            &Step::Exit { guard } if !ptx.is_kernel => {
                let (here, exit) = (builder.block(), body.emitter.new_block(end));
                builder.position_at_end(exit);
                builder.call_named(EXIT, context.void(), &[]);
                builder.unreachable();
                builder.position_at_end(here);
                body.emitter.leave_if(guard, exit, end);
            }
            _ => body.emitter.step(step, end),
        }
    }
    builder.jump(end);
    builder.position_at_end(end);
    body.emitter.forget();
    let short_results = ptx.results.iter().filter(|&&result| source.carrier(context, result).is_some());
    let results: Vec<_> = short_results.map(|&result| body.get(result)).collect();
    let insert = |fields, (&field, index)| builder.insert_value(fields, field, index);
    builder.ret(match *results {
        [] | [_] => results.first().copied(),
        _ => Some(results.iter().zip(0..).fold(function.value_type().return_type().poison(), insert)),
    });
}

impl<'c> Body<'_, 'c> {
    fn step(&mut self, step: &ModuleStep) {
        let (builder, context) = (self.builder, self.builder.context());
        match *step {
            ModuleStep::At(_) => {}
            ModuleStep::Locate { register, symbol, offset, generic } => {
                let address = match symbol {
                    Symbol::Function(index) => self.source.functions[index],
                    Symbol::Variable(index) if generic => self.variable(index),
                    Symbol::Variable(index) => {
                        let start = pointers::address_of(builder, self.variable(index));
                        let is_shared = self.source.ptx.variables[index].space == Space::Shared;
                        let start = if is_shared {
                            self.expander.convert_address("cvta.to.shared.u64", start)
                        } else {
                            start
                        };
                        builder.add(start, context.const_i64(offset as u64))
                    }
                };
                self.emitter.write(register, address);
            }
            ModuleStep::Widen { register, short, near } => {
                let short = self.emitter.read(short, context.i32());
                let address = pointers::widened(builder, short, self.variable(near));
                self.emitter.write(register, address);
            }
            ModuleStep::GridWords { register, upper } => {
                let address = builder.cast(Opcode::PtrToInt, self.grid_words(), context.i64());
                self.emitter.write(register, builder.lshr(address, context.const_i64(32 * u64::from(upper))));
            }
            ModuleStep::Call { callee, ref results, ref arguments } => self.call(callee, results, arguments),
            ModuleStep::Switch { index, ref targets } => {
                let index = self.emitter.source(index, context.i32());
                let case =
                    |(&label, number)| (context.const_i32(number), self.emitter.label(label, self.end));
                let cases: Vec<_> = targets.iter().zip(0..).map(case).collect();
                builder.switch(index, cases[0].1, &cases[1..]);
                builder.position_at_end(self.emitter.new_block(self.end));
            }
            ModuleStep::Return => self.emitter.leave_if(None, self.end, self.end),
        }
    }

    fn grid_words(&self) -> Value<'c> {
        self.module.variable(GRID_WORDS).unwrap_or_else(|| {
            let ty = self.module.context().i64();
            let words = self.module.add_variable(GRID_WORDS, ty, space::GLOBAL);
            words.set_initialiser(Some(ty.zero()));
            words.set_linkage(rosehip_llvm::Linkage::WeakODR);
            words
        })
    }

    /// Its generic address.
    fn variable(&mut self, index: usize) -> Value<'c> {
        let (context, variable) = (self.builder.context(), &self.source.ptx.variables[index]);
        match self.source.variables[index] {
            Some(pointer) if variable.is_managed => {
                self.builder.pointer_cast(self.builder.load(pointer.value_type(), pointer), context.ptr())
            }
            Some(global) => global.const_pointer_cast(context.ptr()),
            None => *self.own.entry(index).or_insert_with(|| {
                let slot = self.function.add_alloca(variables::storage(context, variable));
                slot.set_alignment(variable.alignment.max(8));
                slot
            }),
        }
    }

    /// Its value, or its address if no integer carries it.
    fn get(&mut self, passed: Passed) -> Value<'c> {
        match (passed, self.source.carrier(self.builder.context(), passed)) {
            (Passed::Variable(index), None) => self.variable(index),
            (Passed::Variable(index), Some(ty)) => self.builder.load(ty, self.variable(index)),
            (Passed::Register(register), Some(ty)) => self.emitter.read(register, ty),
            (Passed::Constant { value, .. }, Some(ty)) => ty.const_int(value),
            _ => unreachable!("only a variable goes by its address"),
        }
    }

    fn set(&mut self, passed: Passed, value: Value<'c>) {
        match passed {
            Passed::Variable(index) => _ = self.builder.store(value, self.variable(index)),
            Passed::Register(register) => self.emitter.write(register, value),
            Passed::Constant { .. } => {}
        }
    }

    fn call(&mut self, callee: Callee, results: &[Passed], arguments: &[Passed]) {
        let (builder, context, source) = (self.builder, self.builder.context(), self.source);
        let (short, long): (Vec<Passed>, Vec<_>) =
            results.iter().partition(|&&result| source.carrier(context, result).is_some());
        let values: Vec<_> = arguments.iter().chain(&long).map(|&passed| self.get(passed)).collect();
        let ty = source.function_type(context, results, arguments);
        let call = match callee {
            Callee::Function(index) => self
                .system_call(&source.ptx.functions[index], &values, ty)
                .unwrap_or_else(|| builder.call_indirect(ty, source.functions[index], &values)),
            Callee::Pointer(pointer) => {
                let call = builder.call_indirect(ty, self.emitter.source(pointer, context.ptr()), &values);
                call.add_flag("convergent");
                call
            }
        };
        short.into_iter().zip(unbundle(builder, call)).for_each(|(result, value)| self.set(result, value));
    }

    fn system_call(&self, function: &ptx::Function, values: &[Value<'c>], ty: Type<'c>) -> Option<Value<'c>> {
        let (_, operation) =
            SYSTEM_CALLS.into_iter().find(|entry| function.steps.is_none() && function.name == entry.0)?;
        let wanted = operation.function_type(self.builder.context());
        let returns = !ty.return_type().is_void();
        if values.len() < wanted.parameters().len()
            || ty.return_type().is_aggregate()
            || (returns && wanted.return_type().is_void())
        {
            return None;
        }
        let arguments: Vec<_> = values
            .iter()
            .zip(wanted.parameters())
            .map(|(&value, ty)| self.expander.convert(value, ty))
            .collect();
        let call = operation.call(self.builder, &arguments);
        Some(if returns { self.expander.convert(call, ty.return_type()) } else { call })
    }
}
