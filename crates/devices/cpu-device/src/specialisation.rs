//! Which facts about a launch a kernel's code may take for granted.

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
const LARGE_LAUNCH: u64 = 1 << 12;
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
        self.grid.iter().chain(&self.block).fold(1, |all: u64, &size| all.saturating_mul(size.into())) >= LARGE_LAUNCH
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
        let read = |(place, most)| KnownArgument::read(place, self.arguments).filter(|known| (1..=most).contains(&known.value));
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
            && self.known.iter().all(|&known| KnownArgument::read(known.place, launch.arguments) == Some(known))
    }
}

impl std::fmt::Display for Facts {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Some([x, y, z]) = self.block else { return write!(out, "blocks of any shape") };
        write!(out, "blocks of {x}x{y}x{z}")?;
        let mut known = self.known.iter();
        known.try_for_each(|known| write!(out, ", {} at byte {} of its arguments", known.value, known.place.offset))
    }
}
