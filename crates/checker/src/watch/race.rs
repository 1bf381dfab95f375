//! Tells a race that is a bug from one that does no harm.

use rosehip_code_object::cpu_abi::check::{Site, UNNUMBERED_SITE, site_flags::*};

use crate::memory::Record;
use crate::order::Distance;

#[derive(Clone, Copy)]
pub struct Race {
    pub other: Record,
    /// Why it does no harm.
    pub excuse: Option<&'static str>,
}

impl Race {
    /// Of an access at `site` with an earlier one.
    #[cold]
    pub fn new(site: &Site, other: Record, distance: Distance) -> Self {
        let excuse = if distance == Distance::OtherOperation || site.number == UNNUMBERED_SITE {
            None
        } else if site.number == other.site() {
            (site.flags & STORES_CONSTANT != 0).then_some("both store the same value")
        } else {
            let is_in_step = distance == Distance::OtherLane && site.flags & IN_LOCK_STEP != 0;
            is_in_step.then_some("only AMD's lock step within a warp does")
        };
        Self { other, excuse }
    }

    /// A harmless race must not hide a bug.
    pub fn or_worse(self, earlier: Option<Self>) -> Self {
        earlier.filter(|earlier| earlier.excuse.is_none() && self.excuse.is_some()).unwrap_or(self)
    }
}
