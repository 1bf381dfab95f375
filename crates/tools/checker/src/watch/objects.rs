//! Finds the object that a pointer belongs to.

use std::ffi::CStr;
use std::ops::Range;
use std::sync::Arc;

use rosehip_cpu_device::{Surroundings, page_bytes};
use rosehip_device::Address;

use crate::backtrace::LoadedFile;
use crate::memory::{Allocation, Allocations, Origin, Shadow};

/// No system maps anything this low, so such an address is an offset from null.
const NULL_BYTES: usize = 64 << 10;
/// A pointer this near to shared memory is taken to be meant for it.
const SHARED_MARGIN: usize = 64 << 10;

#[derive(Clone)]
pub enum Object {
    Global(Arc<Allocation>, Arc<Shadow>),
    /// An index into the shared variables.
    Shared(usize),
    /// Stacks, arguments and constants, whose bounds are checked where the compiler knows them.
    Unwatched,
}

pub enum Misuse {
    Outside(Arc<Allocation>),
    OutsideShared(usize),
    Freed(Arc<Allocation>),
    Null,
    Host,
    Unmapped,
}

pub struct SharedVariable {
    pub name: Option<String>,
    pub range: Range<Address>,
}

pub struct Objects {
    allocations: &'static Allocations,
    pub shared: Range<Address>,
    /// The last is the dynamic array.
    pub shared_variables: Vec<SharedVariable>,
    unwatched: Vec<Range<Address>>,
}

#[inline]
pub fn holds(object: &Range<Address>, access: &Range<Address>) -> bool {
    object.start <= access.start && access.end <= object.end
}

impl Objects {
    pub fn new(allocations: &'static Allocations, surroundings: &Surroundings<'_>) -> Self {
        let start = surroundings.shared;
        let statics = surroundings.shared_variables.iter().map(|variable| SharedVariable {
            // SAFETY: the name is a C string in the kernel's unit.
            name: Some(unsafe { CStr::from_ptr(variable.name) }.to_string_lossy().into_owned()),
            range: start + variable.offset as usize..start + (variable.offset + variable.bytes) as usize,
        });
        let dynamic = start + surroundings.dynamic_shared.start..start + surroundings.dynamic_shared.end;
        Self {
            allocations,
            shared: start..dynamic.end,
            shared_variables: statics.chain([SharedVariable { name: None, range: dynamic }]).collect(),
            unwatched: surroundings.private.clone(),
        }
    }

    /// The object that `access` may use, with its bounds. It is the one that `base` points to; if that
    /// is none, as with the pointers of one-based arrays, it is the one at the address.
    pub fn find(
        &mut self,
        base: Address,
        access: &Range<Address>,
    ) -> Result<(Object, Range<Address>), Misuse> {
        let near_shared = self.shared.start - SHARED_MARGIN..self.shared.end + SHARED_MARGIN;
        if near_shared.contains(&base) {
            return self.find_shared(base, access);
        }
        if let Some(range) = self.unwatched.iter().find(|range| holds(range, access)) {
            return Ok((Object::Unwatched, range.clone()));
        }
        if let Some(found) = self.allocations.find(base) {
            // The start of one variable or registered range can be the end of another.
            let adjoins = matches!(found.0.origin, Origin::Variable(_) | Origin::Registered);
            let before = (adjoins && access.end <= base).then(|| self.allocations.find(base - 1)).flatten();
            return within(before.unwrap_or(found), access);
        }
        if let Some(found) = self.allocations.find(access.start) {
            return within(found, access);
        }
        if near_shared.contains(&access.start) {
            return self.find_shared(access.start, access);
        }
        if LoadedFile::containing(access.start).is_some_and(|file| file.is_unit()) {
            let pages = access.start - access.start % page_bytes()..access.end.next_multiple_of(page_bytes());
            self.unwatched.push(pages.clone());
            return Ok((Object::Unwatched, pages));
        }
        Err(match self.allocations.nearest(access.start) {
            _ if base < NULL_BYTES || access.start < NULL_BYTES => Misuse::Null,
            Some(allocation) => Misuse::Outside(allocation),
            None if is_mapped(access.start) => Misuse::Host,
            None => Misuse::Unmapped,
        })
    }

    fn find_shared(
        &self,
        base: Address,
        access: &Range<Address>,
    ) -> Result<(Object, Range<Address>), Misuse> {
        let variables = || self.shared_variables.iter().map(|variable| &variable.range).enumerate();
        let gap = |range: &Range<Address>| range.start.saturating_sub(base) + base.saturating_sub(range.end);
        let named = variables().find(|(_, range)| gap(range) == 0);
        let reached = || variables().find(|(_, range)| holds(range, access));
        let nearest = || variables().min_by_key(|(_, range)| gap(range));
        let (index, range) =
            named.or_else(reached).or_else(nearest).expect("there is always the dynamic array");
        if holds(range, access) {
            Ok((Object::Shared(index), range.clone()))
        } else {
            Err(Misuse::OutsideShared(index))
        }
    }
}

fn within(
    (allocation, shadow): (Arc<Allocation>, Option<Arc<Shadow>>),
    access: &Range<Address>,
) -> Result<(Object, Range<Address>), Misuse> {
    let range = allocation.range.clone();
    match shadow {
        None => Err(Misuse::Freed(allocation)),
        Some(shadow) if holds(&range, access) => Ok((Object::Global(allocation, shadow), range)),
        Some(_) => Err(Misuse::Outside(allocation)),
    }
}

fn is_mapped(address: Address) -> bool {
    // SAFETY: `mincore` accepts any address, and writes one byte for the one page.
    unsafe { libc::mincore((address - address % page_bytes()) as *mut _, 1, &mut 0) == 0 }
}
