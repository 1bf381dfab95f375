//! Builds one function's PTX statements in place. Each register is a variable, which the clean-up promotes.

use std::collections::HashMap;

use rosehip_llvm::{Block, Builder, Ordering, Type, Value};
use rosehip_ptx::{Class, Instruction, Label, Register, Source, Step, Translated, Translator};

use crate::lower::assembly::result_types;
use crate::portable::instructions::{Expander, value_type};
use crate::portable::{Scope, bundle};

pub struct Emitter<'a, 'c> {
    expander: &'a Expander<'a, 'c>,
    builder: &'a Builder<'c>,
    translator: &'a Translator,
    function: Value<'c>,
    variables: HashMap<Register, Value<'c>>,
    labels: HashMap<Label, Block<'c>>,
    /// What registers surely hold here. Such a value keeps its type, so that a pointer stays one.
    known: HashMap<Register, Value<'c>>,
    is_in_whole_module: bool,
}

impl<'a, 'c> Emitter<'a, 'c> {
    pub fn new(expander: &'a Expander<'a, 'c>, translator: &'a Translator, function: Value<'c>) -> Self {
        let (variables, labels, known) = Default::default();
        Self {
            expander,
            builder: &expander.builder,
            translator,
            function,
            variables,
            labels,
            known,
            is_in_whole_module: false,
        }
    }

    /// There, a compiler wrote the loads and stores, and they become ordinary ones.
    pub fn in_whole_module(self) -> Self {
        Self { is_in_whole_module: true, ..self }
    }

    /// For the start of a block that several others lead to.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    pub fn replace(&mut self, call: Value<'c>, statement: &Translated) {
        let builder = self.builder;
        let branches = statement.steps.iter().any(|step| !matches!(step, Step::Run { guard: None, .. }));
        builder.position_before(call);
        if branches {
            builder.position_at_end(split_before(call));
        }
        self.known.clear();
        statement.inputs.iter().for_each(|&(index, register)| self.write(register, call.operand(index)));
        statement.steps.iter().for_each(|step| self.step(step, call.block()));
        if branches {
            builder.jump(call.block());
            builder.position_before(call);
        }
        if statement.steps.is_empty()
            && call.inline_assembly().is_some_and(|own| own.constraints.contains("~{memory}"))
        {
            builder.fence(Ordering::SequentiallyConsistent, Scope::SingleThread.id(builder.context()));
        }
        let results = statement.results.iter().zip(result_types(call));
        let results: Vec<_> = results.map(|(&register, ty)| self.read(register, ty)).collect();
        bundle(builder, call, &results);
    }

    /// New blocks go before `end`.
    pub fn step(&mut self, step: &Step, end: Block<'c>) {
        let builder = self.builder;
        match *step {
            Step::Label(label) => {
                let block = self.label(label, end);
                builder.jump(block);
                builder.position_at_end(block);
                self.known.clear();
            }
            Step::Module(_) => unreachable!("the module's own builder takes these"),
            Step::Jump { guard, target } => {
                let target = self.label(target, end);
                self.leave_if(guard, target, end);
            }
            Step::Exit { guard } => {
                let exit = self.new_block(end);
                Builder::at_end(exit).ret(None);
                self.leave_if(guard, exit, end);
            }
            Step::Run { guard: None, ref instruction, ref results, ref sources } => {
                self.run(instruction, results, sources)
            }
            Step::Run { guard: Some(guard), ref instruction, ref results, ref sources } => {
                let (taken, next) = (self.new_block(end), self.new_block(end));
                builder.branch(self.source(guard, builder.context().i1()), taken, next);
                builder.position_at_end(taken);
                self.run(instruction, results, sources);
                builder.jump(next);
                builder.position_at_end(next);
                results.iter().flatten().for_each(|register| _ = self.known.remove(register));
            }
        }
    }

    pub fn leave_if(&mut self, guard: Option<Source>, target: Block<'c>, end: Block<'c>) {
        let (truth, next) = (self.builder.context().i1(), self.new_block(end));
        self.builder.branch(self.source(guard.unwrap_or(Source::Constant(1)), truth), target, next);
        self.builder.position_at_end(next);
    }

    fn run(&mut self, instruction: &Instruction, results: &[Option<Register>], sources: &[Source]) {
        let (context, signature) = (self.builder.context(), instruction.signature());
        let sources = sources.iter().zip(signature.each_source());
        let sources: Vec<_> =
            sources.map(|(&source, slot)| self.source(source, value_type(context, slot))).collect();
        let ordinary = self.is_in_whole_module.then(|| self.expander.ordinary_access(instruction, &sources));
        let values = ordinary.flatten().unwrap_or_else(|| self.expander.emit(instruction, &sources));
        for ((register, slot), value) in results.iter().zip(signature.each_result()).zip(values) {
            let Some(register) = *register else { continue };
            let is_signed = slot.ty.class == Class::Signed;
            self.write(
                register,
                if is_signed { self.builder.resize_signed(value, self.ty(register)) } else { value },
            );
        }
    }

    pub fn source(&mut self, source: Source, ty: Type<'c>) -> Value<'c> {
        let (builder, context) = (self.builder, self.builder.context());
        match source {
            Source::Register(register) => self.read(register, ty),
            Source::Not(register) => builder.not(self.read(register, ty)),
            Source::Constant(bits) => self.expander.convert(context.const_i64(bits), ty),
            Source::Address { base, offset } => {
                let base = base.map_or(ty.zero(), |base| self.read(base, ty));
                match offset {
                    0 => base,
                    _ if ty.is_pointer() => {
                        builder.gep(context.i8(), base, &[context.const_i64(offset as u64)])
                    }
                    _ => builder.add(base, ty.const_int(offset as u64)),
                }
            }
        }
    }

    pub fn read(&mut self, register: Register, ty: Type<'c>) -> Value<'c> {
        let value = match self.known.get(&register) {
            Some(&value) => value,
            None => self.builder.load(self.ty(register), self.variable(register)),
        };
        self.expander.convert(value, ty)
    }

    pub fn write(&mut self, register: Register, value: Value<'c>) {
        let bits = self.expander.convert(value, self.ty(register));
        self.builder.store(bits, self.variable(register));
        self.known
            .insert(register, if value.ty().bits().or(Some(64)) == bits.ty().bits() { value } else { bits });
    }

    fn ty(&self, register: Register) -> Type<'c> {
        self.builder.context().int(self.translator.bits(register))
    }

    /// It starts as zero, because LLVM may do anything with a value that was never set.
    fn variable(&mut self, register: Register) -> Value<'c> {
        let (ty, function) = (self.ty(register), self.function);
        *self.variables.entry(register).or_insert_with(|| {
            let start = Builder::new(function.context());
            start.position_at_start(function.entry_block());
            let variable = start.alloca(ty);
            start.store(ty.zero(), variable);
            variable
        })
    }

    pub fn label(&mut self, label: Label, end: Block<'c>) -> Block<'c> {
        let block = self.labels.get(&label).copied().unwrap_or_else(|| self.new_block(end));
        *self.labels.entry(label).or_insert(block)
    }

    pub fn new_block(&self, end: Block<'c>) -> Block<'c> {
        let block = self.function.append_block();
        block.move_before(end);
        block
    }
}

/// Moves all that precedes `call` in its block to a new one, which has no end yet. The phis of the blocks that
/// follow then stay right.
fn split_before(call: Value<'_>) -> Block<'_> {
    let (rest, head) = (call.block(), call.function().append_block());
    head.move_before(rest);
    for end in rest.predecessors().into_iter().filter_map(Block::terminator) {
        let edges = end.successors().into_iter().enumerate().filter(|&(_, target)| target == rest);
        edges.for_each(|(index, _)| end.set_successor(index, head));
    }
    let builder = Builder::at_end(head);
    rest.instructions().into_iter().take_while(|&step| step != call).for_each(|step| builder.take(step));
    head
}
