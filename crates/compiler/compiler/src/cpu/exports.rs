//! The tables that a unit exports. Everything else in it is internal, so that no name of the program's
//! can stand in for one of the unit's.

use std::mem::offset_of;
use std::ops::Range;

use anyhow::{Context as _, Result};
use rosehip_code_object::Manifest;
use rosehip_code_object::cpu_abi::{self, KernelDescriptor};
use rosehip_llvm::{Linkage, Module, Value, demangle};

use super::shared_memory::SharedLayout;

/// Programs may treat a variable's address as they would an allocation's.
const VARIABLE_ALIGNMENT: u32 = 256;

pub enum Path {
    Vector,
    Scalar { reason: String },
}

pub struct Descriptor {
    pub path: Path,
    pub stack_bytes: u64,
    pub blocks_per_call: u32,
    pub flags: u32,
    pub checked: bool,
    pub gangs: GangSizes,
}

/// All zero unless the kernel's gangs may wait.
#[derive(Clone, Copy, Default)]
pub struct GangSizes {
    pub lanes: u32,
    pub record_bytes: u32,
    pub private_bytes: u64,
}

pub fn kernel<'c>(
    module: &Module<'c>,
    name: &str,
    entry: Value<'c>,
    descriptor: &Descriptor,
    shared: &SharedLayout,
) {
    const { assert!(offset_of!(KernelDescriptor, private_bytes) == 64, "the fields below follow the struct's") };
    let context = module.context();
    let null = context.ptr().zero();
    let [blocks, thread, reason] = match &descriptor.path {
        Path::Vector => [entry, null, null],
        Path::Scalar { reason } => {
            [null, entry, module.add_constant("reason", context.const_c_string(reason.as_bytes()), 0)]
        }
    };
    let describe = |(name, place): (&String, &Range<u64>)| {
        let name = module.add_constant("name", context.const_c_string(demangle(name).as_bytes()), 0);
        let [offset, bytes] =
            [place.start, place.end - place.start].map(|number| context.const_i32(number as u32));
        context.const_struct(&[name, offset, bytes], false)
    };
    let variables: Vec<_> = shared.places().iter().filter(|_| descriptor.checked).map(describe).collect();
    let fields = [
        blocks,
        thread,
        reason,
        context.const_i64(descriptor.stack_bytes),
        context.const_i32(shared.static_bytes()),
        context.const_i32(descriptor.blocks_per_call),
        context.const_i32(descriptor.flags),
        context.const_i32(variables.len() as u32),
        module.add_constant("shared", context.const_struct(&variables, false), 0),
        context.const_i32(descriptor.gangs.lanes),
        context.const_i32(descriptor.gangs.record_bytes),
        context.const_i64(descriptor.gangs.private_bytes),
    ];
    export(module, &format!("{}{name}", cpu_abi::DESCRIPTOR_PREFIX), context.const_struct(&fields, false));
}

pub fn symbols(module: &Module<'_>, manifest: &Manifest) -> Result<()> {
    let pointer = module.context().ptr();
    let mut addresses = Vec::new();
    for symbol in &manifest.symbols {
        let global =
            module.global(&symbol.name).with_context(|| format!("the symbol {} is missing", symbol.name))?;
        if global.is_variable() {
            // The host may write any of them, `__constant__` ones too.
            global.set_read_only(false);
            global.set_unnamed_address(false);
            global.set_alignment(global.alignment().max(VARIABLE_ALIGNMENT));
        }
        addresses.push(global.const_pointer_cast(pointer));
    }
    export(module, cpu_abi::SYMBOLS, pointer.array_of(addresses.len() as u64).const_aggregate(&addresses));
    Ok(())
}

fn export<'c>(module: &Module<'c>, name: &str, value: Value<'c>) {
    for global in module.globals() {
        let special = [cpu_abi::SERVICES, cpu_abi::LAYOUT].contains(&&*global.name())
            || global.linkage() == Linkage::Appending;
        if !global.is_declaration() && !special && global.linkage() != Linkage::Private {
            global.set_linkage(Linkage::Internal);
        }
    }
    let table = module.add_variable(name, value.ty(), 0);
    table.set_initialiser(Some(value));
    table.set_read_only(true);
}
