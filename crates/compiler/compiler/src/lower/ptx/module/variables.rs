//! A module's global, constant and shared variables.

use anyhow::{Result, ensure};
use rosehip_code_object::MANAGED_SUFFIX;
use rosehip_llvm::{Context, Linkage, Module, Type, Value};
use rosehip_ptx::{self as ptx, Space, Symbol, Variable};

use super::linkage;
use crate::portable::space;

/// Whole words where it can have them, by which the CPU lays out the lanes' copies of a local variable.
pub fn storage<'c>(context: &'c Context, variable: &Variable) -> Type<'c> {
    match variable.bytes % 4 {
        0 => context.i32().array_of(variable.bytes / 4),
        _ => context.i8().array_of(variable.bytes),
    }
}

/// For a managed variable, the result has the pointer to it.
pub fn define<'c>(
    module: &Module<'c>,
    ptx: &ptx::Module,
    functions: &[Value<'c>],
) -> Result<Vec<Option<Value<'c>>>> {
    let context = module.context();
    let add = |variable: &Variable, name: &str, ty: Type<'c>, space: u32| {
        let global = module.add_variable(name, ty, space);
        global.set_alignment(variable.alignment);
        if variable.linkage != ptx::Linkage::Extern {
            global.set_initialiser(Some(if space == space::SHARED { ty.undef() } else { ty.zero() }));
            global.set_linkage(if space == space::SHARED {
                Linkage::Internal
            } else {
                linkage(variable.linkage)
            });
            global.set_externally_initialised(space != space::SHARED);
        }
        global
    };
    // A value's type does not depend on what its addresses are of.
    let value_type = |variable: &Variable| value(context, variable, |_| context.ptr().zero()).ty();
    let declare = |variable: &Variable| match variable.space {
        Space::Local | Space::Parameter => None,
        Space::Global if variable.is_managed => {
            let pointer = add(variable, &variable.name, context.ptr_in(space::GLOBAL), space::GLOBAL);
            pointer.set_alignment(8);
            Some(pointer)
        }
        Space::Global => Some(add(variable, &variable.name, value_type(variable), space::GLOBAL)),
        Space::Constant => Some(add(variable, &variable.name, value_type(variable), space::CONSTANT)),
        Space::Shared => Some(add(variable, &variable.name, storage(context, variable), space::SHARED)),
    };
    let globals: Vec<_> = ptx.variables.iter().map(declare).collect();
    for (variable, global) in ptx.variables.iter().zip(&globals) {
        let is_managed =
            |symbol: Symbol| matches!(symbol, Symbol::Variable(index) if ptx.variables[index].is_managed);
        ensure!(
            !variable.addresses.iter().any(|address| is_managed(address.1)),
            "the value of '{}' has a managed variable's address, which is not supported",
            variable.name
        );
        let global = match *global {
            Some(pointer) if variable.is_managed && !pointer.is_declaration() => add(
                variable,
                &format!("{}{MANAGED_SUFFIX}", pointer.name()),
                value_type(variable),
                space::GLOBAL,
            ),
            Some(global) if !variable.contents.is_empty() => global,
            _ => continue,
        };
        global.set_initialiser(Some(value(context, variable, |symbol| match symbol {
            Symbol::Function(index) => functions[index],
            Symbol::Variable(index) => {
                globals[index].expect("the parser refuses others").const_pointer_cast(context.ptr())
            }
        })));
    }
    Ok(globals)
}

fn value<'c>(context: &'c Context, variable: &Variable, address: impl Fn(Symbol) -> Value<'c>) -> Value<'c> {
    if variable.contents.is_empty() {
        return storage(context, variable).zero();
    }
    let (mut fields, mut start) = (Vec::new(), 0);
    for &(at, symbol, offset) in &variable.addresses {
        fields.extend([
            context.const_bytes(&variable.contents[start..at]),
            address(symbol).const_offset(offset as u64),
        ]);
        start = at + 8;
    }
    let zeros = context.i8().array_of(variable.bytes - variable.contents.len() as u64).zero();
    fields.extend([context.const_bytes(&variable.contents[start..]), zeros]);
    context.const_struct(&fields, true)
}
