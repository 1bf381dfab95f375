//! Gives each back edge a block of its own, which only the lanes that go round again enter.

use crate::analysis::cfg::Cfg;
use crate::ir::{Edge, Function, Terminator};

pub fn run(function: &mut Function) {
    let cfg = Cfg::new(function);
    for &block in &cfg.order {
        for side in 0..function[block].terminator.edges().len() {
            if cfg.is_back_edge(block, function[block].terminator.edges()[side].target) {
                let latch = function.add_block();
                let back =
                    std::mem::replace(&mut function[block].terminator.edges_mut()[side], Edge::to(latch));
                function[latch].terminator = Terminator::Jump(back);
            }
        }
    }
}
