//! Which facts about a launch a kernel's code may take for granted.

use std::sync::LazyLock;

use rosehip_code_object::{Kernel, KnownArgument, Parts};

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

/// Tests divide blocks as a larger machine would.
static CORES: LazyLock<usize> = LazyLock::new(|| {
    std::env::var("ROSEHIP_COMPILER_CORES")
        .ok()
        .and_then(|cores| cores.parse().ok())
        .unwrap_or_else(pool::cores)
});

/// How a launch's blocks are put together or divided.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout {
    pub wide_grid: bool,
    pub parts: Option<Parts>,
}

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

    pub fn layout(&self, kernel: &Kernel, warp_size: u32) -> Layout {
        let parts = kernel.is_divisible.then(|| self.parts(warp_size, *CORES)).flatten();
        Layout { parts, wide_grid: parts.is_none() && self.has_wide_grid(kernel) }
    }

    /// With fewer blocks than cores, each is cut between its warps. The count does not depend on the grid, so
    /// that few variants are needed.
    fn parts(&self, warp_size: u32, cores: usize) -> Option<Parts> {
        let blocks: u64 = self.grid.iter().copied().map(u64::from).product();
        let axis = self.block.iter().rposition(|&size| size > 1).filter(|_| blocks < cores as u64)?;
        let threads: u32 = self.block.iter().product();
        let fits = |count: &u32| {
            self.block[axis].is_multiple_of(*count) && threads.is_multiple_of(count * warp_size)
        };
        (2..=(threads / warp_size).min(cores as u32)).rev().find(fits).map(|count| Parts { axis, count })
    }

    fn has_wide_grid(&self, kernel: &Kernel) -> bool {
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
    pub layout: Layout,
    pub known: Vec<KnownArgument>,
}

impl Facts {
    /// Those for a kernel's next variant. An argument that has changed since an `earlier` one is not tried again.
    pub fn after(earlier: &[&Self], block: [u32; 3], layout: Layout, mut known: Vec<KnownArgument>) -> Self {
        let mut shapes: Vec<_> = earlier.iter().map(|facts| (facts.block, facts.layout.wide_grid)).collect();
        shapes.push((Some(block), layout.wide_grid));
        shapes.sort_unstable();
        shapes.dedup();
        if shapes.len() > MOST_SHAPES {
            return Self::default();
        }
        let tried: Vec<_> = earlier.iter().filter(|facts| !facts.known.is_empty()).collect();
        known.retain(|own| {
            tried.len() < MOST_WITH_KNOWN_ARGUMENTS && tried.iter().all(|facts| facts.known.contains(own))
        });
        Self { block: Some(block), layout, known }
    }

    pub fn hold(&self, launch: &Launch<'_>, layout: Layout) -> bool {
        self.block.is_none_or(|shape| shape == launch.block && self.layout == layout)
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
        self.layout.parts.iter().try_for_each(|parts| write!(out, " in {} parts", parts.count))?;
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
        let first = Facts::after(&[], BLOCK, Layout::default(), known(&[8, 3, 1]));
        let second = Facts::after(&[&first], BLOCK, Layout::default(), known(&[8, 3, 2]));
        let third = Facts::after(&[&first, &second], BLOCK, Layout::default(), known(&[8, 4, 3]));
        assert_eq!([first.known, second.known, third.known], [known(&[8, 3, 1]), known(&[8, 3]), known(&[])]);
    }

    #[test]
    fn few_blocks_are_cut_between_warps() {
        let parts = |blocks, block, cores| {
            let parts = Launch { grid: [blocks, 1, 1], block, arguments: &[] }.parts(32, cores);
            parts.map(|parts| parts.block(block))
        };
        assert_eq!(parts(1, BLOCK, 2), Some([128, 1, 1]));
        assert_eq!(parts(1, BLOCK, 6), Some([64, 1, 1]));
        assert_eq!(parts(100, [16, 16, 1], 128), Some([16, 2, 1]));
        assert_eq!([parts(2, BLOCK, 2), parts(1, [100, 1, 1], 8), parts(1, [32, 1, 1], 8)], [None; 3]);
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
