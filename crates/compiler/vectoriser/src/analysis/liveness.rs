//! Which values are live on entry to each block.

use std::collections::BTreeSet;

use super::cfg::Cfg;
use crate::ir::{Function, Value};

/// By block. A block's own parameters and floating values are left out.
pub fn live_in(function: &Function, cfg: &Cfg) -> Vec<BTreeSet<Value>> {
    let homes = function.homes();
    let mut live = vec![BTreeSet::new(); function.block_count()];
    for &block in &cfg.order {
        let data = &function[block];
        for value in data.body.iter().flat_map(|&user| function[user].uses()).chain(data.terminator.uses()) {
            let Some(home) = homes[value.index()] else { continue };
            let mut pending = vec![block];
            while let Some(at) = pending.pop() {
                if at != home && live[at.index()].insert(value) {
                    pending.extend(cfg.predecessors(at));
                }
            }
        }
    }
    live
}
