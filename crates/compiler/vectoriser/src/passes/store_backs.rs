//! Where some lanes overwrite what all have just read from shared memory, as in a sorting network, lets the others
//! store what they read. That saves reading it again to blend, and no other gang can run in between.

use std::collections::{BTreeMap, HashSet};

use crate::Gang;
use crate::analysis::cfg::Cfg;
use crate::analysis::linear::Linear;
use crate::analysis::shapes::Shapes;
use crate::ir::{Block, Builder, Cast, Fence, Function, Op, Space, Value};

pub fn run(function: &mut Function, shapes: &Shapes, gang: Gang) {
    let cfg = Cfg::new(function);
    for &block in &cfg.order {
        let &[before] = cfg.predecessors(block) else { continue };
        let Some(pairs) = stores_and_loads(function, before, block) else { continue };
        if !are_apart(function, shapes, gang, pairs.keys().copied()) {
            continue;
        }
        for value in std::mem::take(&mut function[block].body) {
            let mut build = Builder { location: function[value].location, function, block };
            if let Some((&old, mask)) = pairs.get(&value).zip(build.function[value].mask) {
                let either = build.select(mask, build.function[value].operands[2], old);
                (build.function[value].operands[2], build.function[value].mask) = (either, None);
            }
            build.keep(value);
        }
    }
}

fn leaves_memory(op: Op) -> bool {
    op.is_removable() || matches!(op, Op::Fence(Fence::LockStep | Fence::Warp | Fence::Block) | Op::Prefetch)
}

/// If `block` does nothing but store to places that every lane reads at the end of `before`, each store's load.
fn stores_and_loads(function: &Function, before: Block, block: Block) -> Option<BTreeMap<Value, Value>> {
    let load_for = |store: Value| {
        let own = &function[store];
        let Op::Store(access) = own.op else { return None };
        (access.space == Space::Shared && !access.volatile && access.scale == 0).then_some(())?;
        let is_same_place = |&&load: &&Value| {
            let other = &function[load];
            matches!(other.op, Op::Load(_))
                && other.mask.is_none()
                && other.operands[..2] == own.operands[..2]
                && other.ty == function.accessed_type(store)
        };
        let latest =
            function[before].body.iter().rev().take_while(|&&value| leaves_memory(function[value].op));
        Some((store, *latest.into_iter().find(is_same_place)?))
    };
    function[block]
        .body
        .iter()
        .filter(|&&value| !leaves_memory(function[value].op))
        .map(|&store| load_for(store))
        .collect()
}

/// No byte is written twice, by one store or by two.
fn are_apart(
    function: &Function,
    shapes: &Shapes,
    gang: Gang,
    mut stores: impl Iterator<Item = Value>,
) -> bool {
    // Where the two extensions of an index differ, one of the addresses is far outside shared memory.
    let unextended = |term: Value| match function[term].op {
        Op::Cast(Cast::Extend { .. } | Cast::ExtendPositive)
            if function[function[term].operands[0]].ty.bits() == 32 =>
        {
            function[term].operands[0]
        }
        _ => term,
    };
    let (mut common, mut bytes) = (None, HashSet::new());
    stores.all(|store| {
        let address = function[store].operands[0];
        let Some(shape) = shapes[address].exact().filter(|shape| !shape.per_row) else { return false };
        let sum = Linear::of(function, address, |_| true);
        let mut terms: Vec<_> =
            sum.terms.into_iter().map(|(term, factor)| (unextended(term), factor)).collect();
        terms.sort_unstable();
        let size = i64::from(function.accessed_type(store).bytes());
        let mut own =
            (0..gang.lanes).flat_map(|lane| (0..size).map(move |byte| shape.offset(lane).wrapping_add(byte)));
        *common.get_or_insert_with(|| terms.clone()) == terms
            && own.all(|byte| bytes.insert(byte.wrapping_add(sum.constant)))
    })
}
