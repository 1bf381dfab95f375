//! Makes the debug information that clang wrote for an AMD GPU serve a stock debugger.

use std::collections::HashSet;

use anyhow::Result;
use rosehip_code_object::Manifest;
use rosehip_llvm::{Builder, DebugBuilder, DebugFrame, Encoding, Metadata, Module, TypeKind, Value};

use super::shared_memory::{is_dynamic, is_shared};
use crate::portable::{Axis, Operation};

type Coordinate = fn(Axis) -> Operation;

const COORDINATES: [(&str, Coordinate); 4] = [
    ("threadIdx", Operation::ThreadIdx),
    ("blockIdx", Operation::BlockIdx),
    ("blockDim", Operation::BlockDim),
    ("gridDim", Operation::GridDim),
];

/// Does nothing to a module that was built without `-g`.
pub fn adapt<'c>(module: Module<'c>, manifest: &Manifest) -> Result<Module<'c>> {
    // The C API can neither change a variable's location nor remove one, so this goes through text.
    let text = module.to_string();
    if !text.contains("emissionKind: FullDebug") {
        return Ok(module);
    }
    let lines: Vec<_> = text.lines().map(without_gpu_locations).collect();
    let module = Module::parse_text(module.context(), &lines.join("\n"))?;
    let is_bound = |variable: &Value<'_>| {
        is_shared(*variable) || manifest.symbols.iter().any(|symbol| symbol.name == variable.name())
    };
    let bound: Vec<_> = module.variables().into_iter().filter(is_bound).collect();
    bound.iter().for_each(|variable| variable.expand_constant_users());
    module.defined_functions().into_iter().for_each(|function| add_variables(&module, function, &bound));
    Ok(module)
}

/// Drops the address spaces, which gdb cannot evaluate, and the globals, which have no fixed address here.
fn without_gpu_locations(line: &str) -> String {
    let cut = |from: &str, to: &str| {
        let start = line.find(from)?;
        let end = start + from.len() + line[start + from.len()..].find(to)? + to.len();
        Some([&line[..start], line[end..].trim_start_matches(", ")].concat())
    };
    let edited = match line.trim_start() {
        record if record.starts_with("#dbg_") => cut("DW_OP_constu, ", ", DW_OP_swap, DW_OP_xderef"),
        node if node.starts_with('!') && node.contains(" = distinct !DICompileUnit(") => {
            cut(" globals: !", ",")
        }
        _ => None,
    };
    edited.unwrap_or_else(|| line.into())
}

/// The coordinates, and the shared and device variables that `function` uses, become its local variables.
fn add_variables<'c>(module: &Module<'c>, function: Value<'c>, bound: &[Value<'c>]) {
    let (context, debug) = (module.context(), DebugBuilder::new(module));
    let mut seen = HashSet::new();
    let frames = function.instructions().into_iter().flat_map(Value::debug_frames);
    let frames: Vec<DebugFrame<'c>> = frames.filter(|&frame| seen.insert(frame)).collect();
    let builder = Builder::new(context);
    let add = |name: &str, ty: Metadata<'c>, indirect: bool, values: &dyn Fn() -> Vec<Value<'c>>| {
        let slot = function.add_alloca(context.i64().array_of(2));
        builder.position_after(slot);
        for (value, offset) in values().into_iter().zip((0..).step_by(size_of::<u32>())) {
            builder.store(value, builder.offset(slot, offset));
        }
        frames.iter().for_each(|&frame| debug.declare(frame, name, ty, slot, indirect));
    };
    let uint3 = debug.struct_type(
        "uint3",
        &["x", "y", "z"],
        debug.number_type("unsigned int", 32, Encoding::Unsigned),
    );
    for (name, coordinate) in COORDINATES {
        add(name, uint3, false, &|| Axis::ALL.map(|axis| coordinate(axis).call(&builder, &[])).to_vec());
    }
    let is_used_here = |variable: &&Value<'c>| {
        variable.users().iter().any(|user| user.is_instruction() && user.function() == function)
    };
    for &variable in bound.iter().filter(is_used_here) {
        if let Some((name, ty)) = variable.debug_variable() {
            add(&name, ty, true, &|| vec![variable]);
        } else if is_dynamic(variable) {
            add(&variable.name(), debug.pointer_type(element_type(&debug, variable)), false, &|| {
                vec![variable]
            });
        }
    }
}

/// clang describes no `extern` variable, so the dynamic array's type is all there is to go by.
fn element_type<'c>(debug: &DebugBuilder<'_, 'c>, array: Value<'c>) -> Option<Metadata<'c>> {
    let ty = array.value_type();
    let element = if ty.kind() == TypeKind::Array { ty.element() } else { ty };
    let (name, encoding) = match (element.kind(), element.bits()?) {
        (TypeKind::Float, _) => ("float", Encoding::Float),
        (TypeKind::Double, _) => ("double", Encoding::Float),
        (TypeKind::Integer, 8) => ("char", Encoding::Signed),
        (TypeKind::Integer, 16) => ("short", Encoding::Signed),
        (TypeKind::Integer, 32) => ("int", Encoding::Signed),
        (TypeKind::Integer, 64) => ("long", Encoding::Signed),
        _ => return None,
    };
    Some(debug.number_type(name, element.bits()?.into(), encoding))
}
