//! Tells a race that is a bug from one that does no harm.

use rosehip_code_object::cpu_abi::check::{Site, UNNUMBERED_SITE, site_flags::*};

use crate::memory::Record;
use crate::order::Distance;

pub const SAME_VALUE: &str = "both store the same value";

#[derive(Clone, Copy)]
pub struct Race {
    /// Both are of one statement in one launch.
    pub is_same_site: bool,
    pub other: Record,
    /// Why it does no harm.
    pub excuse: Option<&'static str>,
}

impl Race {
    /// Of an access at `site` with an earlier one.
    #[cold]
    pub fn new(site: &Site, other: Record, distance: Distance) -> Self {
        let is_known = distance != Distance::OtherOperation && site.number != UNNUMBERED_SITE;
        let is_same_site = is_known && site.number == other.site();
        let excuse = if !is_known {
            None
        } else if is_same_site {
            (site.flags & STORES_CONSTANT != 0).then_some(SAME_VALUE)
        } else {
            let is_in_step = distance == Distance::OtherLane && site.flags & IN_LOCK_STEP != 0;
            is_in_step.then_some("only AMD's lock step within a warp does")
        };
        Self { other, excuse, is_same_site }
    }

    /// A harmless race must not hide a bug.
    pub fn or_worse(self, earlier: Option<Self>) -> Self {
        earlier
            .filter(|earlier| earlier.excuse.is_none() && (self.excuse.is_some() || self.is_same_site))
            .unwrap_or(self)
    }
}
