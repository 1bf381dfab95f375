//! The gang of about a given width that covers a block best.

use super::MAX_LANES;
use crate::{Gang, Target, Tile};

/// Lanes in linear order keep a base for each row only if rows are at least this long.
const SHORTEST_ROW: usize = 4;
/// What it costs to start a gang, and to keep a row's bases, in lanes' work.
const GANG_COST: f64 = 8.0;
const ROW_COST: f64 = 3.0;
/// How much slower a gang is whose masks are constants, and one that needs the careful version.
const MASKED: f64 = 1.4;
const CAREFUL: f64 = 2.5;

/// What a kernel allows and prefers.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub along: usize,
    /// Neighbouring blocks may share a gang.
    pub joins_blocks: bool,
    /// Its time goes in a loop, where rows often share their loads.
    pub loops: bool,
}

pub fn linear(lanes: usize, target: &Target) -> Gang {
    let threads = target.block.map_or(usize::MAX, |block| block.iter().product::<u32>() as usize);
    exactly(lanes.min(threads).next_power_of_two(), target)
}

/// In linear order, even if the block has fewer threads.
pub fn exactly(lanes: usize, target: &Target) -> Gang {
    let row = target.block.filter(|[_, y, z]| y * z > 1).map(|[x, ..]| x as usize);
    let row = row.filter(|&row| row.is_power_of_two() && row >= SHORTEST_ROW);
    Gang { lanes, row_lanes: row.unwrap_or(lanes).min(lanes), tile: None }
}

pub fn best(lanes: usize, target: &Target, wishes: Wishes) -> Gang {
    let plain = linear(lanes, target);
    let Some(block) = target.block.filter(|_| lanes > 1).map(|block| block.map(|size| size as usize)) else {
        return plain;
    };
    let Wishes { along, joins_blocks, loops } = wishes;
    let is_flat = block[1] * block[2] == 1;
    let suits_linear = along == 0 && (is_flat || block[0] == 1 || block[0] % plain.row_lanes == 0);
    let joins_blocks = joins_blocks && along == 0 && !(loops && suits_linear && plain.lanes == lanes);
    if suits_linear && !joins_blocks {
        return plain;
    }
    let within_block = [block[along], lanes, lanes / 2].into_iter().filter(|&length| length <= block[along]);
    let across_blocks = (2..=MAX_LANES).filter(|_| joins_blocks).map(|blocks| (blocks * block[0], blocks));
    let rows_of = |(length, blocks): (usize, usize)| {
        (1..=block[1 - along].min(MAX_LANES / length)).map(move |rows| {
            let (used, tile) = (length * rows, Tile { along, rows, blocks, block });
            let lanes = used.next_multiple_of(target.register_lanes.min(used.next_power_of_two()));
            Gang { lanes, row_lanes: length, tile: Some(tile) }
        })
    };
    let gangs = within_block.map(|length| (length, 1)).chain(across_blocks).flat_map(rows_of);
    let cost = |gang: &Gang| gang.tile.map_or(0.0, |tile| cost(*gang, tile, lanes, target, loops));
    gangs.filter(|gang| gang.lanes <= 2 * lanes).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(plain)
}

/// For one block.
fn cost(gang: Gang, tile: Tile, wanted_lanes: usize, target: &Target, loops: bool) -> f64 {
    let vector = target.register_lanes;
    let straddling = if gang.row_lanes.is_multiple_of(vector) { 1.0 } else { 1.2 };
    let masking = if gang.row_lanes * tile.rows < gang.lanes { MASKED } else { 1.0 };
    let misfit = 0.5 * gang.lanes.abs_diff(wanted_lanes) as f64;
    let rows = if loops && tile.rows > 1 { 0.0 } else { ROW_COST * tile.rows as f64 };
    let each = gang.lanes as f64 * straddling * masking + misfit + GANG_COST + rows;
    let gangs: usize = tile.counts(gang.row_lanes).iter().product();
    let whole_along = tile.block[tile.along] * tile.blocks / gang.row_lanes;
    let whole = whole_along * (tile.block[1 - tile.along] / tile.rows) * tile.block[2];
    each * (whole as f64 + CAREFUL * (gangs - whole) as f64) / tile.blocks as f64
}
