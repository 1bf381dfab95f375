//! Answers the probes of the gangs that run in one place.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use rosehip_code_object::cpu_abi::check::{Probe, Site, Window, site_flags::*};
use rosehip_cpu_device::{BlockMonitor, Surroundings, lanes_in, lock};
use rosehip_device::Address;

use super::runs::Runs;
use super::shared::Shared;
use super::tags::{SLACK, THREAD_BITS};
use super::{Attempt, Doubt, Ledger, Reach, hull};
use crate::order::Work;
use crate::watch::objects::{Object, Objects, holds};

/// A window grows over a gap of this many bytes, or of its own length.
const BRIDGED_GAP: usize = 64 << 10;

type Verdict = Result<(), Doubt>;

/// The object that a site last used.
struct Recent {
    base: Address,
    bounds: Range<Address>,
    object: Object,
    flags: u32,
    may_have_window: bool,
    /// What it may read with no record. The code's own copy is lost whenever its entry returns.
    window: Range<Address>,
    reach: Range<Address>,
}

pub struct Watcher {
    attempt: Arc<Attempt>,
    objects: Objects,
    shared: Shared,
    /// By site.
    recent: Vec<Option<Recent>>,
    vectors: pulp::Arch,
}

impl BlockMonitor for Watcher {
    unsafe fn probe(&mut self, probe: &Probe) -> bool {
        if self.attempt.has_stopped.load(Ordering::Relaxed) {
            return false;
        }
        // SAFETY: the caller vouches for the site, and for a window for each site that has made an access.
        let (site, set_window) =
            unsafe { (&*probe.site, |site: u32, window| *probe.windows.add(site as usize) = window) };
        let close = |site: u32| set_window(site, Window::default());
        let verdict = match site.flags {
            flags if flags & (READS | WRITES) != 0 => {
                // SAFETY: an access has an address for each lane, and perhaps a base.
                let lanes =
                    |first: *const usize| unsafe { std::slice::from_raw_parts(first, probe.width as usize) };
                let (addresses, open) = (lanes(probe.addresses), |window| set_window(site.number, window));
                match probe.bases.is_null() {
                    _ if probe.bytes == 0 || probe.lanes == 0 => Ok(()),
                    true => self.vectors.dispatch(once(
                        #[inline(always)]
                        || self.access(probe, site, addresses, (probe.base, probe.lanes), open),
                    )),
                    false => self.access_by_lane(probe, site, addresses, lanes(probe.bases)),
                }
            }
            flags if flags & PASSES_BARRIER != 0 => self.shared.pass_barrier(probe, close),
            flags if flags & STARTS_BLOCK != 0 => {
                self.shared.start_block(probe, close);
                Ok(())
            }
            _ => Err(Doubt::Unclean),
        };
        let Err(doubt) = verdict else { return true };
        // What other workers see from here on comes of this one's stopping.
        if !self.attempt.has_stopped.swap(true, Ordering::Relaxed) {
            let may_be_ordered = matches!(doubt, Doubt::Unclean) && self.shared.phase(probe.block) > 0;
            lock(&self.attempt.doubts).push(if may_be_ordered { Doubt::UncleanAfterBarrier } else { doubt });
        }
        false
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        (0..self.recent.len()).for_each(|site| self.retire(site));
    }
}

impl Watcher {
    pub fn new(attempt: Arc<Attempt>, surroundings: &Surroundings<'_>) -> rosehip_device::Result<Self> {
        let objects = Objects::new(&attempt.checker.allocations, surroundings);
        Ok(Self {
            shared: Shared::new(&objects)?,
            objects,
            attempt,
            recent: Vec::new(),
            vectors: pulp::Arch::new(),
        })
    }

    #[inline(never)]
    fn access_by_lane(
        &mut self,
        probe: &Probe,
        site: &Site,
        addresses: &[Address],
        bases: &[Address],
    ) -> Verdict {
        lanes_in(probe.lanes)
            .try_for_each(|lane| self.access(probe, site, addresses, (bases[lane], 1 << lane), |_| {}))
    }

    /// The `lanes` of a probe whose addresses all come from `base`.
    #[inline(always)]
    fn access(
        &mut self,
        probe: &Probe,
        site: &Site,
        addresses: &[Address],
        (base, lanes): (Address, u64),
        open: impl Fn(Window),
    ) -> Verdict {
        let runs = Runs::new(probe, site, addresses, lanes);
        let (number, range) =
            (site.number as usize, runs.hull(site.alignment as usize).ok_or(Doubt::Unclean)?);
        let serves = |recent: &Recent| {
            (base == recent.base || recent.bounds.contains(&base)) && holds(&recent.bounds, &range)
        };
        if !self.recent.get(number).and_then(Option::as_ref).is_some_and(serves) {
            self.look_up(site, base, &range)?;
        }
        let recent = self.recent[number].as_mut().expect("it has been looked up");
        match &recent.object {
            Object::Unwatched => open(Window { start: recent.bounds.start, end: recent.bounds.end, base }),
            &Object::Shared(index) => {
                match recent
                    .may_have_window
                    .then(|| self.shared.open(index, &recent.bounds, site.number, base))
                    .flatten()
                {
                    Some(window) => open(window),
                    None if let Some(lanes) = runs.scattered(&range, site.alignment) => {
                        self.shared.tag(index, site.flags, lanes)?
                    }
                    None => self.shared.tag(index, site.flags, runs)?,
                }
            }
            Object::Global(_, shadow) => {
                let (ledger, attempt) = (Ledger::of(shadow).ok_or(Doubt::Unclean)?, &*self.attempt);
                let phase = self.shared.phase(probe.block).min((1 << attempt.barrier_bits) - 1);
                let phase = probe.block << attempt.barrier_bits | u64::from(phase);
                let first_thread = attempt.first_owner + (phase << THREAD_BITS) + SLACK;
                recent.reach = hull(&recent.reach, &range);
                for mut run in runs {
                    if recent.may_have_window && !holds(&recent.window, &run.range) {
                        let opened =
                            |range: &Range<Address>| ledger.open(shadow, range, &recent.bounds, attempt);
                        recent.window = widened(&recent.window, &run.range, opened);
                    }
                    if !holds(&recent.window, &run.range) {
                        run.first_thread += first_thread;
                        ledger.tag(shadow, &run, &recent.bounds, attempt)?;
                    }
                }
                open(Window { start: recent.window.start, end: recent.window.end, base });
            }
        }
        Ok(())
    }

    #[cold]
    fn look_up(&mut self, site: &Site, base: Address, range: &Range<Address>) -> Verdict {
        let (object, bounds) = self.objects.find(base, range).map_err(|_| Doubt::Unclean)?;
        if let Work::Launch(launch) = &self.attempt.operation.work {
            launch.note_site(site);
        }
        let number = site.number as usize;
        self.recent.resize_with(self.recent.len().max(number + 1), || None);
        self.retire(number);
        let may_have_window =
            site.flags & (WRITES | ATOMIC) == 0 && !self.attempt.tagged_sites.contains(&site.number);
        self.recent[number] = Some(Recent {
            base,
            bounds,
            object,
            flags: site.flags,
            may_have_window,
            window: 0..0,
            reach: 0..0,
        });
        Ok(())
    }

    fn retire(&mut self, site: usize) {
        if let Some(Recent { object: Object::Global(_, shadow), bounds, reach, flags, .. }) =
            self.recent[site].take()
            && !reach.is_empty()
        {
            let mut reaches = lock(&self.attempt.reaches);
            let known =
                reaches.entry((site as u32, bounds.start)).or_insert(Reach { shadow, range: 0..0, flags });
            known.range = hull(&known.range, &reach);
        }
    }
}

/// Makes a closure `FnOnce` alone. Any other is called through a shim, which is not compiled for wide vectors.
fn once<Work: FnOnce() -> Verdict>(work: Work) -> Work {
    work
}

/// A window that holds `range` too, if that can be `opened`; or one that holds it instead, if it is far away.
fn widened(
    window: &Range<Address>,
    range: &Range<Address>,
    opened: impl Fn(&Range<Address>) -> Option<Range<Address>>,
) -> Range<Address> {
    let Some(pages) = opened(range) else { return window.clone() };
    let gap = window.end.min(pages.end)..window.start.max(pages.start);
    let is_near = !window.is_empty() && gap.len() <= BRIDGED_GAP.max(window.len());
    if is_near && (gap.is_empty() || opened(&gap).is_some()) { hull(window, &pages) } else { pages }
}
