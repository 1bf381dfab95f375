//! Which of a block's threads a gang holds.

use crate::ir::Binary;

pub const DIV: Binary = Binary::Div { signed: false };
pub const REM: Binary = Binary::Rem { signed: false };

/// The lanes of a gang. In a block whose rows are shorter than a gang, it spans several of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gang {
    pub lanes: usize,
    pub row_lanes: usize,
    /// Without one, lanes follow the threads' linear order, as a warp's do.
    pub tile: Option<Tile>,
}

/// A rectangle of threads. The lanes that are left over after its last row stay idle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The axis of a row: x or y. The rows lie along the other.
    pub along: usize,
    pub rows: usize,
    /// A row runs through this many neighbouring blocks, whole.
    pub blocks: usize,
    pub block: [usize; 3],
}

/// Unsigned 32-bit arithmetic in some IR.
pub trait Arithmetic {
    type Number: Copy;
    fn apply(&mut self, binary: Binary, left: Self::Number, right: Self::Number) -> Self::Number;
    fn number(&mut self, value: usize) -> Self::Number;

    fn by(&mut self, binary: Binary, left: Self::Number, right: usize) -> Self::Number {
        let right = self.number(right);
        self.apply(binary, left, right)
    }
}

impl Gang {
    pub const LONE: Self = Self { lanes: 1, row_lanes: 1, tile: None };

    pub fn rows(self) -> usize {
        self.lanes.div_ceil(self.row_lanes)
    }

    /// How many such gangs cover a block.
    pub fn count_in(self, block: [u32; 3]) -> usize {
        let linear = || (block.iter().product::<u32>() as usize).div_ceil(self.lanes);
        self.tile.map_or_else(linear, |tile| tile.counts(self.row_lanes).iter().product())
    }

    pub fn blocks(self) -> usize {
        self.tile.map_or(1, |tile| tile.blocks)
    }
}

impl Tile {
    /// How many tiles with rows of `length` cover the block: along a row, across the rows, and in z.
    pub fn counts(self, length: usize) -> [usize; 3] {
        let [along, across] = [self.block[self.along], self.block[1 - self.along]];
        [along.div_ceil(length), across.div_ceil(self.rows), self.block[2]]
    }

    /// A lane's thread index, and how many blocks it lies past the gang's first.
    pub fn position<A: Arithmetic>(
        self,
        length: usize,
        [gang, lane]: [A::Number; 2],
        with: &mut A,
    ) -> ([A::Number; 3], A::Number) {
        let (mut rest, zero) = (gang, with.number(0));
        let [column, band, z] = self.counts(length).map(|count| {
            let digit = if count == 1 { zero } else { with.by(REM, rest, count) };
            rest = with.by(DIV, rest, count);
            digit
        });
        let (place, row) = (with.by(REM, lane, length), with.by(DIV, lane, length));
        // Idle lanes stay in the last row, so that they spoil no bounds check.
        let row = with.by(Binary::Min { signed: false }, row, self.rows - 1);
        let (place, block) = match self.blocks {
            1 => (place, zero),
            _ => (with.by(REM, place, self.block[0]), with.by(DIV, place, self.block[0])),
        };
        let [along, across] =
            [(column, length, place), (band, self.rows, row)].map(|(tile, size, within)| {
                let first = with.by(Binary::Mul, tile, size);
                with.apply(Binary::Add, first, within)
            });
        (if self.along == 0 { [along, across, z] } else { [across, along, z] }, block)
    }
}
