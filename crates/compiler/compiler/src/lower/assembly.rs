//! Replaces GCN inline assembly with the calls that `rosehip-gcn` makes of it.

use anyhow::Result;
use rosehip_gcn::{Argument, Gpu, Node, Program, Statement};
use rosehip_llvm::{Builder, DataLayout, InlineAssembly, Module, Opcode, Type, TypeKind, Value};

use super::{Dialect, SourceErrors};
use crate::portable::{Library, bundle, reinterpret};

/// Returns whether there was any.
pub fn lower(module: &Module<'_>, dialect: &Dialect) -> Result<bool> {
    if let Some(sm) = dialect.sm {
        return super::ptx::lower(module, sm, dialect.optimise);
    }
    let instructions = module.defined_functions().into_iter().flat_map(Value::instructions);
    let statements: Vec<_> = instructions.filter_map(|call| Some((call, call.inline_assembly()?))).collect();
    if statements.is_empty() {
        return Ok(false);
    }
    let library = Module::parse_lazily(module.context(), Library::Gcn.bitcode())?;
    let gpu =
        Gpu { warp_size: dialect.warp_size, keeps_upper_halves: dialect.architecture.starts_with("gfx1") };
    let (layout, mut errors) = (module.data_layout(), SourceErrors::default());
    for (call, assembly) in statements {
        if !call.is(Opcode::Call) {
            errors.add(call, "'asm goto' is not supported in device code");
            continue;
        }
        match rosehip_gcn::translate(&statement(call, &assembly, &layout), gpu) {
            Ok(program) => {
                Emitter { builder: Builder::before(call), library: &library }.replace(call, &program)
            }
            Err(error) => errors.add(call, error),
        }
    }
    errors.into_result()?;
    super::libraries::link_one(module, library)?;
    Ok(true)
}

fn statement<'a>(call: Value<'_>, assembly: &'a InlineAssembly, layout: &DataLayout) -> Statement<'a> {
    let argument =
        |value: Value<'_>| Argument { bits: width(value.ty(), layout), constant: constant_bits(value) };
    Statement {
        text: &assembly.text,
        constraints: &assembly.constraints,
        results: result_types(call).into_iter().map(|ty| width(ty, layout)).collect(),
        arguments: call.arguments().into_iter().map(argument).collect(),
    }
}

pub fn constant_bits(value: Value<'_>) -> Option<i64> {
    match value.ty().kind() {
        TypeKind::Float => value.as_f64().map(|number| (number as f32).to_bits().into()),
        _ if value.ty().bits() == Some(1) => value.as_u64().map(|bit| bit as i64),
        _ => value.as_i64(),
    }
}

pub fn result_types(call: Value<'_>) -> Vec<Type<'_>> {
    match call.ty().kind() {
        TypeKind::Void => Vec::new(),
        TypeKind::Struct => call.ty().fields(),
        _ => vec![call.ty()],
    }
}

/// An aggregate fits no register, and counts as empty.
fn width(ty: Type<'_>, layout: &DataLayout) -> u32 {
    ty.bits().unwrap_or_else(|| if ty.is_pointer() { 8 * layout.size_of(ty) as u32 } else { 0 })
}

struct Emitter<'a, 'c> {
    builder: Builder<'c>,
    library: &'a Module<'c>,
}

impl<'c> Emitter<'_, 'c> {
    fn replace(&self, call: Value<'c>, program: &Program) {
        let (builder, context) = (&self.builder, self.builder.context());
        let mut values: Vec<Value<'c>> = Vec::new();
        for node in &program.nodes {
            values.push(match node {
                &Node::Argument(index) => call.operand(index),
                &Node::Constant(bits) => context.const_i64(bits),
                &Node::Word(whole, index) => {
                    let words = self.convert(values[whole.0], context.int(32 * (index + 1)));
                    builder.resize_unsigned(
                        builder.lshr(words, words.ty().const_int(32 * u64::from(index))),
                        context.i32(),
                    )
                }
                Node::Join(words) => {
                    let ty = context.int(32 * words.len() as u32);
                    let placed = |(word, shift): (&rosehip_gcn::NodeId, u64)| {
                        builder.shl(
                            self.convert(self.convert(values[word.0], context.i32()), ty),
                            ty.const_int(shift),
                        )
                    };
                    words
                        .iter()
                        .zip((0..).step_by(32))
                        .map(placed)
                        .fold(ty.zero(), |sum, word| builder.or(word, sum))
                }
                Node::Call(operation, arguments) => {
                    self.call(operation, arguments.iter().map(|argument| values[argument.0]))
                }
            });
        }
        let results = program
            .results
            .iter()
            .zip(result_types(call))
            .map(|(result, ty)| self.convert(values[result.0], ty));
        let results: Vec<_> = results.collect();
        bundle(builder, call, &results);
    }

    fn call(&self, operation: &str, arguments: impl Iterator<Item = Value<'c>>) -> Value<'c> {
        let name = format!("rosehip.gcn.{operation}");
        let ty =
            self.library.function(&name).unwrap_or_else(|| panic!("the library lacks {name}")).value_type();
        let arguments: Vec<_> =
            arguments.zip(ty.parameters()).map(|(value, ty)| self.convert(value, ty)).collect();
        assert_eq!(arguments.len(), ty.parameters().len(), "the arguments of {name}");
        self.builder.call_named(&name, ty.return_type(), &arguments)
    }

    fn convert(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        reinterpret(&self.builder, value, ty)
    }
}
