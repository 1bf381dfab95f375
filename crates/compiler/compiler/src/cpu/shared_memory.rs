//! Where each shared variable lies in a block's shared memory.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context as _, Result};
use rosehip_llvm::{Module, Value};

use crate::portable::space;

/// Marks the static variables, once they are declarations like the dynamic one.
pub const STATIC_SECTION: &str = "rosehip.static_shared";
/// Arrays start a cache line, so that a warp's access crosses as few as it can.
const ARRAY_ALIGNMENT: u64 = 64;
const DYNAMIC_ALIGNMENT: u64 = 256;

pub struct SharedVariable {
    name: String,
    bytes: u64,
    alignment: u64,
}

pub fn is_shared(variable: Value<'_>) -> bool {
    variable.ty().address_space() == Some(space::SHARED)
}

pub fn is_dynamic(variable: Value<'_>) -> bool {
    is_shared(variable) && variable.is_declaration() && variable.section() != STATIC_SECTION
}

/// All dynamic arrays are the same memory, and LLVM takes different variables to be apart.
pub fn merge_dynamic(module: &Module<'_>) {
    let mut dynamic = module.variables().into_iter().filter(|&variable| is_dynamic(variable));
    if let Some(first) = dynamic.next() {
        dynamic.for_each(|other| other.replace_with(first));
    }
}

/// A module's static shared variables.
pub fn variables(module: &Module<'_>) -> Vec<SharedVariable> {
    let layout = module.data_layout();
    let variables =
        module.variables().into_iter().filter(|&variable| is_shared(variable) && !is_dynamic(variable));
    let describe = |variable: Value<'_>| {
        let bytes = layout.size_of(variable.value_type());
        let least = if bytes >= ARRAY_ALIGNMENT { ARRAY_ALIGNMENT } else { 1 };
        SharedVariable {
            name: variable.name(),
            bytes,
            alignment: least.max(layout.alignment_of_variable(variable).into()),
        }
    };
    variables.map(describe).collect()
}

pub struct SharedLayout {
    places: BTreeMap<String, Range<u64>>,
    static_bytes: u32,
}

impl SharedLayout {
    /// The `common` variables, which functions reached through pointers use, come first and in an order
    /// of their own, so that they have the same places in every unit. `gap` bytes follow each variable.
    pub fn new(mut common: Vec<SharedVariable>, own: Vec<SharedVariable>, gap: u64) -> Result<Self> {
        common.sort_by(|first, second| first.name.cmp(&second.name));
        let (mut places, mut end) = (BTreeMap::new(), 0u64);
        for SharedVariable { name, bytes, alignment } in common.into_iter().chain(own) {
            places.entry(name).or_insert_with(|| {
                let start = end.next_multiple_of(alignment);
                end = start + bytes + gap;
                start..start + bytes
            });
        }
        let static_bytes = u32::try_from(end.next_multiple_of(DYNAMIC_ALIGNMENT)).ok();
        Ok(Self { places, static_bytes: static_bytes.context("the shared variables take more than 4 GiB")? })
    }

    /// `None` is the dynamic array, which starts at `static_bytes`.
    pub fn offset(&self, variable: Value<'_>) -> Option<u64> {
        self.places.get(&variable.name()).map(|place| place.start)
    }

    pub fn places(&self) -> &BTreeMap<String, Range<u64>> {
        &self.places
    }

    pub fn static_bytes(&self) -> u32 {
        self.static_bytes
    }
}
