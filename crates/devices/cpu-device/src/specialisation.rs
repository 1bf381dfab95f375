//! Which facts about a launch a kernel's code may take for granted.

use std::sync::LazyLock;

use rosehip_code_object::{Kernel, KnownArgument};

use crate::pool;

/// A kernel that is launched with more block shapes than this gets code that serves every shape.
const MOST_SHAPES: usize = 4;
/// A kernel whose arguments change more often than this gets code that serves all.
const MOST_WITH_KNOWN_ARGUMENTS: usize = 2;

/// Blocks with shorter rows than this may run side by side, if the grid's rows have that many threads.
const SHORT_ROW: u32 = 32;
const WIDE_GRID: u64 = 192;

/// Smaller launches are what test suites make, with many sizes each, and compiling takes longer than they do.
static LARGE_LAUNCH: LazyLock<u64> =
    LazyLock::new(|| if std::env::var_os("ROSEHIP_COMPILER_KNOW_ARGUMENTS").is_some() { 1 } else { 1 << 12 });
/// A loop or a stride gains little from being known to be longer than this.
const SMALL_EXTENT: u64 = 64;

#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub arguments: &'a [u8],
}

impl Launch<'_> {
    pub fn is_large(&self) -> bool {
        self.grid.iter().chain(&self.block).fold(1, |all: u64, &size| all.saturating_mul(size.into()))
            >= *LARGE_LAUNCH
    }

    pub fn has_wide_grid(&self, kernel: &Kernel) -> bool {
        let columns = u64::from(self.grid[0]) * u64::from(self.block[0]);
        self.block[0] < SHORT_ROW
            && kernel.static_shared_bytes == 0
            && columns >= WIDE_GRID
            && columns.saturating_mul(u64::from(self.grid[1]) * u64::from(self.grid[2]))
                >= WIDE_GRID * pool::cores() as u64
    }

    /// Zero is left out, because it is where counters start.
    pub fn arguments_worth_knowing(&self, kernel: &Kernel) -> Vec<KnownArgument> {
        let extents = kernel.extents.iter().filter(|place| !kernel.divisors.contains(place));
        let limits = extents.map(|&place| (place, SMALL_EXTENT));
        let limits = limits.chain(kernel.divisors.iter().map(|&place| (place, u32::MAX.into())));
        let read = |(place, most)| {
            KnownArgument::read(place, self.arguments).filter(|known| (1..=most).contains(&known.value))
        };
        limits.filter_map(read).collect()
    }
}

#[derive(Default)]
pub struct Facts {
    /// `None` for any shape.
    pub block: Option<[u32; 3]>,
    pub wide_grid: bool,
    pub known: Vec<KnownArgument>,
}

impl Facts {
    /// Those for a kernel's next variant. An argument that has changed since an `earlier` one is not tried again.
    pub fn after(earlier: &[&Self], block: [u32; 3], wide_grid: bool, mut known: Vec<KnownArgument>) -> Self {
        let mut shapes: Vec<_> = earlier.iter().map(|facts| (facts.block, facts.wide_grid)).collect();
        shapes.push((Some(block), wide_grid));
        shapes.sort_unstable();
        shapes.dedup();
        if shapes.len() > MOST_SHAPES {
            return Self::default();
        }
        let tried: Vec<_> = earlier.iter().filter(|facts| !facts.known.is_empty()).collect();
        known.retain(|own| {
            tried.len() < MOST_WITH_KNOWN_ARGUMENTS && tried.iter().all(|facts| facts.known.contains(own))
        });
        Self { block: Some(block), wide_grid, known }
    }

    pub fn hold(&self, launch: &Launch<'_>, wide_grid: bool) -> bool {
        self.block.is_none_or(|shape| shape == launch.block && self.wide_grid == wide_grid)
            && self
                .known
                .iter()
                .all(|&known| KnownArgument::read(known.place, launch.arguments) == Some(known))
    }
}

impl std::fmt::Display for Facts {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Some([x, y, z]) = self.block else { return write!(out, "blocks of any shape") };
        write!(out, "blocks of {x}x{y}x{z}")?;
        let mut known = self.known.iter();
        known.try_for_each(|known| {
            write!(out, ", {} at byte {} of its arguments", known.value, known.place.offset)
        })
    }
}

#[cfg(test)]
mod tests {
    use rosehip_code_object::Parameter;

    use super::*;

    const BLOCK: [u32; 3] = [256, 1, 1];

    fn known(values: &[u64]) -> Vec<KnownArgument> {
        let at = |(&value, index): (&u64, u32)| KnownArgument {
            place: Parameter { offset: 4 * index, bytes: 4 },
            value,
        };
        values.iter().zip(0..).map(at).collect()
    }

    #[test]
    fn an_argument_that_changes_is_given_up_and_then_all_are() {
        let first = Facts::after(&[], BLOCK, false, known(&[8, 3, 1]));
        let second = Facts::after(&[&first], BLOCK, false, known(&[8, 3, 2]));
        let third = Facts::after(&[&first, &second], BLOCK, false, known(&[8, 4, 3]));
        assert_eq!([first.known, second.known, third.known], [known(&[8, 3, 1]), known(&[8, 3]), known(&[])]);
    }

    #[test]
    fn only_small_extents_and_any_divisors_are_worth_knowing() {
        let places: Vec<Parameter> = known(&[0; 5]).iter().map(|known| known.place).collect();
        let kernel =
            Kernel { extents: places[..4].to_vec(), divisors: places[3..].to_vec(), ..Kernel::default() };
        // The last place lies beyond the arguments.
        let arguments: Vec<u8> = [64u32, 65, 0, 1000].into_iter().flat_map(u32::to_le_bytes).collect();
        let found =
            Launch { grid: BLOCK, block: BLOCK, arguments: &arguments }.arguments_worth_knowing(&kernel);
        assert_eq!(found.iter().map(|known| known.value).collect::<Vec<_>>(), [64, 1000]);
    }
}
