//! Global atomics whose results nobody wants are gathered in a table of the worker's own, and applied when the entry
//! returns. A locked instruction is slow, and slower for each core that wants the same line.
//!
//! Other blocks can tell only through a fence, which such a kernel does not have. An access by the block itself
//! first applies any table whose addresses it may touch.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::AtomicOperation;
use rosehip_vectoriser::ir::{self, Fence, Function, Op, Space};
use rosehip_vectoriser::{Program, Region, reverse_postorder};

use super::code::Code;
use super::loads::Location;
use super::streaming::roots;
use super::tally_table::{Table, is_summed};
use crate::cpu::vector::handles::Handles;

const MAX_TABLES: usize = 8;
/// The code for one takes several times as long to compile as a locked instruction's.
const MAX_ATOMICS: usize = 32;
const FEW_ATOMICS: usize = 4;

/// An operation, its type, and the array that it is on, if that is known.
type Key = (u32, ir::Type, Option<u32>);

#[derive(Default)]
pub struct Tallies<'c> {
    tables: HashMap<Key, Table<'c>>,
    /// The accesses that come before any atomic, if there is only one region.
    early: HashSet<ir::Value>,
    /// So few atomics that their loops over the lanes are worth unrolling.
    pub are_few: bool,
}

fn key(function: &Function, atomic: ir::Value, handles: &Handles<'_>) -> Option<Key> {
    use AtomicOperation::*;
    let (Op::Atomic { handle, access, .. }, ty) = (function[atomic].op, function[atomic].ty) else {
        return None;
    };
    let combines = is_summed(handles.atomics[handle])
        || matches!(handles.atomics[handle], UIncWrap | UDecWrap)
        || ty.is_float() && matches!(handles.atomics[handle], FAdd | FSub | FMin | FMax);
    let array = || roots(function, atomic).next().map(|(handle, _)| handle);
    (combines && access.space == Space::Global && ty.bytes() >= 4).then(|| (handle, ty, array()))
}

fn early_accesses(function: &Function) -> HashSet<ir::Value> {
    let mut early: HashSet<_> = function.body().collect();
    for block in function.blocks() {
        let body = &function[block].body;
        let Some(first) = body.iter().position(|&value| matches!(function[value].op, Op::Atomic { .. }))
        else {
            continue;
        };
        let later = function[block].successors().flat_map(|next| reverse_postorder(function, next));
        body[first..]
            .iter()
            .chain(later.flat_map(|later| &function[later].body))
            .for_each(|value| _ = early.remove(value));
    }
    early
}

impl<'c> Tallies<'c> {
    pub fn new(code: &Code<'c, '_>, program: &Program, handles: &Handles<'c>) -> Self {
        let mut uses: Vec<(Key, bool)> = Vec::new();
        for Region { function, shapes, .. } in &program.regions {
            let used = function.used_values();
            for value in function.body() {
                match function[value].op {
                    Op::Fence(Fence::AcquireRelease | Fence::SequentiallyConsistent) => {
                        return Self::default();
                    }
                    Op::Call { once: false, is_formula: false, .. } | Op::Wait(_) | Op::Probe(_) => {
                        return Self::default();
                    }
                    op if op.access().is_some_and(|own| own.volatile && own.space == Space::Global) => {
                        // Atomics that order others' accesses do so with no fence of their own.
                        if used.contains(&value) || !matches!(op, Op::Atomic { .. }) {
                            return Self::default();
                        }
                        let is_uniform = code.gang.lanes > 1
                            && function[value].operands[..2].iter().all(|&part| shapes[part].is_uniform());
                        let Some(key) = key(function, value, handles) else { return Self::default() };
                        uses.push((key, is_uniform));
                    }
                    _ => {}
                }
            }
        }
        if uses.len() > MAX_ATOMICS
            || !(1..=MAX_TABLES).contains(&uses.iter().map(|own| own.0).collect::<HashSet<_>>().len())
        {
            return Self::default();
        }
        uses.sort_by_key(|&(_, is_uniform)| is_uniform);
        let mut tables = HashMap::new();
        let are_few = uses.len() <= FEW_ATOMICS;
        for (key, is_uniform) in uses {
            tables.entry(key).or_insert_with(|| code.new_table(handles.atomics[key.0], key.1, is_uniform));
        }
        let early =
            if let [only] = &*program.regions { early_accesses(&only.function) } else { HashSet::new() };
        Self { tables, early, are_few }
    }

    /// In a fixed order, so that the same code comes of the same kernel.
    fn tables(&self) -> Vec<(&Key, &Table<'c>)> {
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_key(|((handle, ty, array), _)| (*handle, ty.bits(), *array));
        tables
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    /// Whether a table may have to be applied just before the access, which must then stay in its place.
    pub fn may_precede(&self, access: ir::Value) -> bool {
        !self.tables.is_empty() && !self.early.contains(&access)
    }

    /// Applies what the access could tell from. Returns its own table, if it has one.
    pub fn before(
        &self,
        code: &Code<'c, '_>,
        function: &Function,
        access: ir::Value,
        place: &Location<'c>,
        handles: &Handles<'c>,
    ) -> Option<&Table<'c>> {
        if place.access.space != Space::Global || !self.may_precede(access) {
            return None;
        }
        let own = key(function, access, handles);
        for (other, table) in self.tables() {
            // A sum is the same in any order.
            let commutes = |own: Key| {
                own == *other || (own.0, own.1) == (other.0, other.1) && is_summed(handles.atomics[own.0])
            };
            if !own.is_some_and(commutes) {
                code.when(code.freeze(code.may_touch(table, place)), || code.apply_table(table));
            }
        }
        self.tables.get(&own?)
    }

    pub fn finish(&self, code: &Code<'c, '_>) {
        self.tables().into_iter().for_each(|(_, table)| code.apply_table(table));
    }
}
