//! Large allocations that share mappings. Linux allows a process only about 65,000 mappings, and the
//! program needs its share of them.

use std::collections::BTreeMap;

use rosehip_device::Address;

use crate::mapping::{HUGE_PAGE, Mapping};

const SLAB_BYTES: usize = 1 << 30;
/// In a smaller slot, too much of the last huge page could be waste.
const SMALLEST_WITH_HUGE_PAGES: usize = 4 * HUGE_PAGE;

/// A slab is cut into slots of one size, a power of two. Only what is touched of a slot costs memory.
pub struct Slabs {
    /// By address. They stay for good, as address space.
    slabs: BTreeMap<Address, (Mapping, usize)>,
    /// By size.
    vacant: BTreeMap<usize, Vec<Address>>,
}

impl Slabs {
    pub const fn new() -> Self {
        Self { slabs: BTreeMap::new(), vacant: BTreeMap::new() }
    }

    /// A zeroed slot.
    pub fn take(&mut self, bytes: usize) -> Option<Address> {
        let slot_bytes = bytes.checked_next_power_of_two()?;
        let vacant = self.vacant.entry(slot_bytes).or_default();
        if vacant.is_empty() {
            let slab = Mapping::aligned(SLAB_BYTES.max(slot_bytes), HUGE_PAGE).ok()?;
            slab.prefer_huge_pages(slot_bytes >= SMALLEST_WITH_HUGE_PAGES);
            vacant.extend(slab.range().step_by(slot_bytes).rev());
            self.slabs.insert(slab.range().start, (slab, slot_bytes));
        }
        vacant.pop()
    }

    /// Frees the slot in which `address` lies. Returns false if there is none.
    pub fn give_back(&mut self, address: Address) -> bool {
        let before = self.slabs.range(..=address).next_back();
        let Some((start, (slab, slot_bytes))) =
            before.filter(|(_, (slab, _))| slab.range().contains(&address))
        else {
            return false;
        };
        let slot = address - (address - start) % slot_bytes;
        slab.discard(slot..slot + slot_bytes);
        self.vacant.entry(*slot_bytes).or_default().push(slot);
        true
    }
}
