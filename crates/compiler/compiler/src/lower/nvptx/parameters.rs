//! NVPTX passes a structure `byval`, which hides a copy. The portable form makes each copy in the open.

use rosehip_llvm::{Builder, Module, Opcode, Place, Type, Value};

use crate::lower::kernels::{AMD_KERNEL_CONVENTION, MAX_THREADS_ATTRIBUTE, MIN_BLOCKS_ATTRIBUTE};
use crate::portable::space;

const PTX_KERNEL_CONVENTION: u32 = 71;
const GRID_CONSTANT: &str = "nvvm.grid_constant";

pub fn convert(module: &Module<'_>) {
    for function in module.functions() {
        let steps = if function.is_declaration() { Vec::new() } else { function.instructions() };
        for call in steps.into_iter().filter(|step| step.is(Opcode::Call)) {
            (0..call.arguments().len())
                .for_each(|index| call.remove_attribute(Place::Parameter(index), "byval"));
        }
        if function.is_declaration() {
            continue;
        }
        copy_structures(module, function);
        if function.calling_convention() == PTX_KERNEL_CONVENTION {
            reshape_kernel(module, function);
        } else {
            (0..function.parameters().len())
                .for_each(|index| function.remove_attribute(Place::Parameter(index), "byval"));
        }
    }
}

fn structure(function: Value<'_>, index: usize) -> Option<Type<'_>> {
    function.attribute(Place::Parameter(index), "byval")?.type_value()
}

fn copy_structures<'c>(module: &Module<'c>, function: Value<'c>) {
    let (context, layout) = (module.context(), module.data_layout());
    for (index, parameter) in function.parameters().into_iter().enumerate() {
        let attribute = |name| function.attribute(Place::Parameter(index), name);
        let Some(ty) = structure(function, index).filter(|_| attribute(GRID_CONSTANT).is_none()) else {
            continue;
        };
        let stated = attribute("align").and_then(|align| align.int_value());
        let alignment = stated.map_or(layout.alignment_of(ty), |bytes| bytes as u32);
        let copy = function.add_alloca(ty);
        copy.set_alignment(alignment);
        parameter.replace_all_uses_with(copy);
        let builder = Builder::new(context);
        builder.position_after(copy);
        builder.memcpy((copy, alignment), (parameter, alignment), context.const_i64(layout.size_of(ty)));
    }
}

/// A kernel's pointers are to global memory, and its structures are read where the launch put them.
fn reshape_kernel<'c>(module: &Module<'c>, old: Value<'c>) {
    let (context, name) = (module.context(), old.name());
    let retyped = |(index, parameter): (usize, Value<'c>)| match structure(old, index) {
        Some(_) => context.ptr_in(space::CONSTANT),
        None if parameter.ty() == context.ptr() => context.ptr_in(space::GLOBAL),
        None => parameter.ty(),
    };
    let types: Vec<_> = old.parameters().into_iter().enumerate().map(retyped).collect();
    let kernel = module.add_function("", context.void().function(&types));
    kernel.set_calling_convention(AMD_KERNEL_CONVENTION);
    kernel.set_linkage(old.linkage());
    kernel.set_metadata("dbg", old.subprogram());
    old.set_metadata("dbg", None);
    let copy_attributes =
        |place| old.attributes(place).into_iter().for_each(|each| kernel.add_attribute(place, each));
    copy_attributes(Place::Function);
    if !kernel.has_flag("optnone") {
        kernel.remove_flag("noinline");
    }
    for (theirs, ours, prefix) in
        [("nvvm.maxntid", MAX_THREADS_ATTRIBUTE, "1,"), ("nvvm.minctasm", MIN_BLOCKS_ATTRIBUTE, "")]
    {
        if let Some(bound) = old.attribute(Place::Function, theirs).and_then(|bound| bound.string_value()) {
            kernel
                .add_attribute(Place::Function, context.string_attribute(ours, &format!("{prefix}{bound}")));
        }
    }
    old.move_blocks_to(kernel);

    let builder = Builder::new(context);
    builder.position_at_start(kernel.entry_block());
    for (index, parameter) in old.parameters().into_iter().enumerate() {
        let place = Place::Parameter(index);
        let new = kernel.parameter(index);
        parameter.replace_all_uses_with(if new.ty() == parameter.ty() {
            new
        } else {
            builder.pointer_cast(new, parameter.ty())
        });
        copy_attributes(place);
        if let Some(ty) = structure(old, index) {
            ["byval", GRID_CONSTANT].into_iter().for_each(|name| kernel.remove_attribute(place, name));
            kernel.add_attribute(place, context.type_attribute("byref", ty));
        }
    }
    old.replace_with(kernel);
    kernel.set_name(&name);
}
