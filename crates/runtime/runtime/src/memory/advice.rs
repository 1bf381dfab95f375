//! Hints about managed memory. They change no result, but programs can read them back.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use rosehip_device::{Advice, Place};

use super::page_bytes;
use super::table::{self, Allocation, Kind, Owner};
use crate::{Address, Error, Operation, Result, Stream, ensure, platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    /// By ordinal.
    Device(usize),
    Host,
}

/// `true` sets a hint and `false` withdraws it.
#[derive(Clone, Copy)]
pub enum Hint {
    ReadMostly(bool),
    Preferred(Option<Location>),
    AccessedBy(Location, bool),
    CoarseGrain(bool),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageHints {
    pub read_mostly: bool,
    pub coarse_grain: bool,
    pub preferred: Option<Location>,
    pub last_prefetch: Option<Location>,
    pub accessed_by: BTreeSet<Location>,
}

impl PageHints {
    fn keep_common(mut self, other: &Self) -> Self {
        self.read_mostly &= other.read_mostly;
        self.coarse_grain &= other.coarse_grain;
        self.preferred.take_if(|location| other.preferred != Some(*location));
        self.last_prefetch.take_if(|location| other.last_prefetch != Some(*location));
        self.accessed_by.retain(|location| other.accessed_by.contains(location));
        self
    }
}

/// Each entry holds from its page up to the next entry's.
#[derive(Default)]
pub(super) struct HintMap(BTreeMap<usize, PageHints>);

impl HintMap {
    fn at(&self, page: usize) -> PageHints {
        self.0.range(..=page).next_back().map(|(_, hints)| hints.clone()).unwrap_or_default()
    }

    fn change(&mut self, pages: Range<usize>, change: impl Fn(&mut PageHints)) {
        for boundary in [pages.start, pages.end] {
            self.0.insert(boundary, self.at(boundary));
        }
        self.0.range_mut(pages).for_each(|(_, hints)| change(hints));
    }

    fn common(&self, pages: Range<usize>) -> PageHints {
        self.0.range(pages.clone()).fold(self.at(pages.start), |common, (_, hints)| common.keep_common(hints))
    }
}

#[derive(Clone)]
struct ManagedRange {
    allocation: Arc<Allocation>,
    address: Address,
    bytes: usize,
}

impl ManagedRange {
    fn new(address: Address, bytes: usize) -> Result<Self> {
        let allocation = table::holding(address, bytes)?;
        ensure(bytes != 0 && allocation.kind == Kind::Managed, Error::InvalidValue)?;
        Ok(Self { allocation, address, bytes })
    }

    fn pages(&self) -> Range<usize> {
        self.address / page_bytes()..(self.address + self.bytes).div_ceil(page_bytes())
    }

    fn change(&self, change: impl Fn(&mut PageHints)) {
        self.allocation.hints.lock().change(self.pages(), change);
    }

    /// The device to tell about `location`, and its word for it. Variables stay on the host, and no
    /// device can move memory that another kind of device allocated.
    fn messenger(&self, location: Location) -> Option<(usize, Place)> {
        let (ordinal, place) = match location {
            Location::Host => (self.allocation.device, Place::Host),
            Location::Device(ordinal) => (ordinal, Place::Device),
        };
        let same_kind =
            platform::devices()[ordinal].properties().kind == self.allocation.device().properties().kind;
        (same_kind && matches!(self.allocation.owner, Owner::Program)).then_some((ordinal, place))
    }

    fn tell(&self, location: Location, advice: impl Fn(Place) -> Advice) -> Result<()> {
        let Some((ordinal, place)) = self.messenger(location) else { return Ok(()) };
        Ok(platform::devices()[ordinal].backend().advise(self.address, self.bytes, advice(place))?)
    }
}

pub fn advise(address: Address, bytes: usize, hint: Hint) -> Result<()> {
    let range = ManagedRange::new(address, bytes)?;
    match hint {
        Hint::ReadMostly(set) => {
            range.tell(Location::Host, |_| Advice::ReadMostly(set))?;
            range.change(|hints| hints.read_mostly = set);
        }
        Hint::Preferred(location) => {
            range.tell(location.unwrap_or(Location::Host), |place| {
                Advice::Preferred(place, location.is_some())
            })?;
            range.change(|hints| hints.preferred = location);
        }
        Hint::AccessedBy(location, set) => {
            range.tell(location, |place| Advice::AccessedBy(place, set))?;
            range.change(|hints| {
                hints.accessed_by.remove(&location);
                hints.accessed_by.extend(set.then_some(location));
            });
        }
        Hint::CoarseGrain(set) => range.change(|hints| hints.coarse_grain = set),
    }
    Ok(())
}

/// The hints that hold for every page of a range of managed memory.
pub fn hints_of(address: Address, bytes: usize) -> Result<PageHints> {
    let range = ManagedRange::new(address, bytes)?;
    Ok(range.allocation.hints.lock().common(range.pages()))
}

#[derive(Clone)]
pub struct Prefetch {
    range: ManagedRange,
    to: Location,
}

impl Prefetch {
    /// A bad range is reported before a bad destination.
    pub fn operation(address: Address, bytes: usize, to: Result<Location>) -> Result<Operation> {
        Ok(Operation::Prefetch(Self { range: ManagedRange::new(address, bytes)?, to: to? }))
    }

    pub(crate) fn submit_to(&self, stream: &Arc<Stream>) -> Result<()> {
        self.range.change(|hints| hints.last_prefetch = Some(self.to));
        // A queue moves memory only to its own device or to the host. Elsewhere, pages move on first use.
        match self.range.messenger(self.to).filter(|&(ordinal, _)| ordinal == stream.device().ordinal()) {
            Some((_, place)) => {
                stream.in_order(|queue| queue.prefetch(self.range.address, self.range.bytes, place))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_is_reported_only_if_every_page_has_it() {
        let mut map = HintMap::default();
        map.change(2..6, |hints| hints.read_mostly = true);
        map.change(4..5, |hints| hints.read_mostly = false);
        let read_mostly = [1..3, 2..4, 3..6, 5..6, 5..7].map(|pages| map.common(pages).read_mostly);
        assert_eq!(read_mostly, [false, true, false, true, false]);
    }
}
