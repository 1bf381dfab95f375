//! Watches the blocks that run in one place, one after another.

use std::collections::HashMap;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;

use rosehip_code_object::cpu_abi::check::{Event, Site, UNKNOWN_EXTENT, misuse, site_flags::*};
use rosehip_cpu_device::{BlockMonitor, LaunchMonitor, Surroundings};
use rosehip_device::{Address, Result};

use super::copies::Copies;
use super::explain::{Access, Problem, Reporter, site_stack};
use super::objects::{Misuse, Object, Objects};
use super::race::{Race, SAME_VALUE};
use crate::Checker;
use crate::finding::Stack;
use crate::memory::{Caller, Origin, Record, Shadow};
use crate::order::{FenceScope, LaunchWork, Running, Viewpoint, Work};

const REMEMBERED_SITES: usize = 128;
/// A struct's padding lies no further than this from a member.
const PADDING_REACH: usize = 16;

pub struct WatchedLaunch {
    pub checker: &'static Checker,
    pub running: Running,
}

impl WatchedLaunch {
    pub fn work(&self) -> &LaunchWork {
        let Work::Launch(launch) = &self.running.operation.work else { unreachable!("it is a launch") };
        launch
    }
}

impl LaunchMonitor for WatchedLaunch {
    fn may_screen(&self) -> bool {
        self.checker.screen.suits(self)
    }

    fn screen(&self, run: &dyn Fn(Arc<dyn LaunchMonitor>) -> bool) -> bool {
        self.checker.screen.run(self, run)
    }

    fn watch(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Box<dyn BlockMonitor>> {
        let checker = self.checker;
        let threads = self.work().block.iter().product::<u32>() as usize;
        let objects = Objects::new(&checker.allocations, surroundings);
        let view = Viewpoint::new(checker, self.running.operation.clone(), threads, surroundings.warp_size);
        checker.deferred.catch_up(checker, &view);
        Ok(Box::new(Watcher {
            view,
            recent: std::array::from_fn(|_| Recent {
                site: ptr::null(),
                base: 0,
                bounds: 0..0,
                object: Object::Unwatched,
            }),
            shared: Shadow::new(objects.shared.clone(), true)?,
            objects,
            barriers: Vec::new(),
            overwrite: None,
            copies: Copies::default(),
            heap_sites: HashMap::new(),
            scratch: Vec::new(),
            has_announced: false,
            reporter: Reporter::new(checker),
            launch: self,
        }))
    }
}

/// The object that a site last used, which it nearly always uses again.
struct Recent {
    site: *const Site,
    base: Address,
    bounds: Range<Address>,
    object: Object,
}

impl Recent {
    #[inline]
    fn serves(&self, site: &Site, base: Address, access: &Range<Address>) -> bool {
        let Range { start, end } = self.bounds;
        let is_same_object = base == self.base || (start..end).contains(&base);
        ptr::eq(self.site, site)
            && is_same_object
            && start <= access.start
            && access.end <= end
            && !matches!(&self.object, Object::Global(allocation, _) if allocation.freed_by.get().is_some())
    }
}

/// The threads that are waiting at one barrier.
pub struct Waiting {
    pub site: *const Site,
    pub first: u32,
    pub count: u32,
}

/// A store that races with another of the same statement. Whether it changes the value shows once it is made.
struct Overwrite {
    thread: u32,
    site: *const Site,
    range: Range<Address>,
    old: Vec<u8>,
    object: Object,
    race: Race,
}

fn contents(range: &Range<Address>) -> Vec<u8> {
    // SAFETY: the range lies in a live object, which the kernel has just been let write.
    range.clone().map(|address| unsafe { (address as *const u8).read_volatile() }).collect()
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.judge_overwrite();
    }
}

struct Watcher {
    overwrite: Option<Overwrite>,
    view: Viewpoint,
    recent: [Recent; REMEMBERED_SITES],
    objects: Objects,
    shared: Shadow,
    barriers: Vec<Waiting>,
    copies: Copies,
    heap_sites: HashMap<*const Site, Arc<Stack>>,
    /// Where bad accesses are sent.
    scratch: Vec<u128>,
    has_announced: bool,
    reporter: Reporter,
    launch: Arc<WatchedLaunch>,
}

impl BlockMonitor for Watcher {
    fn start_block(&mut self, linear_index: u64) {
        self.judge_overwrite();
        self.view.start_block(linear_index);
        self.shared.renew();
        self.copies.clear();
    }

    fn access(
        &mut self,
        thread: u32,
        site: &Site,
        address: Address,
        bytes: usize,
        (base, extent): (Address, u64),
    ) -> Address {
        self.judge_overwrite();
        let access = Access { thread, site, range: address..address.saturating_add(bytes) };
        if self.copies.are_in_use()
            && self.objects.shared.contains(&address)
            && let Some(copy) = self.copies.access(thread, &access.range, site.flags & WRITES != 0)
        {
            self.reporter.unawaited_copy(&self.view, &access, copy);
        }
        let recent = &self.recent[site.number as usize % REMEMBERED_SITES];
        if recent.serves(site, base, &access.range) && site.flags & ATOMIC == 0 && access.is_aligned() {
            let record = Record::new(self.view.now, site.number, thread, site.flags & WRITES != 0, false);
            let is_done = match &recent.object {
                Object::Global(_, shadow) => shadow.add_quickly(&access.range, &self.view, record, false),
                Object::Shared(_) => self.shared.add_quickly(&access.range, &self.view, record, true),
                Object::Unwatched => true,
            };
            if is_done {
                return address;
            }
        }
        self.check(&access, base, extent)
    }

    fn event(&mut self, thread: u32, site: &Site, event: Event, operand: usize) -> usize {
        self.judge_overwrite();
        match event {
            Event::BlockFence => self.view.fence(thread, FenceScope::Block),
            Event::DeviceFence => self.view.fence(thread, FenceScope::Device),
            Event::Observed => {
                self.view.acquire(thread, Some((operand, self.objects.shared.contains(&operand))))
            }
            Event::AtBarrier => match self.barriers.iter_mut().find(|waiting| ptr::eq(waiting.site, site)) {
                Some(waiting) => waiting.count += 1,
                None => self.barriers.push(Waiting { site, first: thread, count: 1 }),
            },
            Event::BeforeGridBarrier => {
                self.view.fence(thread, FenceScope::Device);
                self.view.release(thread, None);
            }
            Event::AfterGridBarrier => self.view.acquire(thread, None),
            Event::Allocate => return self.allocate(site, operand),
            Event::Free => self.free(thread, site, operand),
            Event::Misuse if operand as u32 == misuse::NONE => {}
            Event::Misuse => self.reporter.misuse(&self.view, thread, site, operand as u32),
            Event::BeginCopy => self.copies.set_site(thread, Some(site)),
            Event::EndCopy => self.copies.set_site(thread, None),
            Event::CommitCopies => self.copies.commit(thread),
            Event::AwaitCopies => self.copies.wait(thread, operand),
        }
        0
    }

    fn barrier_released(&mut self) {
        if self.barriers.len() > 1 {
            self.reporter.divergent_barrier(&self.view, &mut self.barriers);
        }
        self.barriers.clear();
        self.view.barrier();
    }

    fn lanes_met(&mut self, warp: usize, lanes: u64) {
        self.view.lanes_meet(warp, lanes);
    }
}

impl Watcher {
    #[inline]
    fn judge_overwrite(&mut self) {
        if self.overwrite.is_some()
            && let Some(Overwrite { thread, site, range, old, object, race }) = self.overwrite.take()
        {
            let race = Race { excuse: (contents(&range) == old).then_some(SAME_VALUE), ..race };
            // SAFETY: the site lies in the running kernel's unit.
            self.report(&Access { thread, site: unsafe { &*site }, range }, Problem::Race(object, race));
        }
    }

    #[inline(never)]
    fn check(&mut self, access: &Access<'_>, base: Address, extent: u64) -> Address {
        let (site, address, bytes) = (access.site, access.range.start, access.range.len());
        if extent != UNKNOWN_EXTENT {
            let bounds = base..base + extent as usize;
            let is_inside = bounds.start <= address && access.range.end <= bounds.end;
            return if is_inside || bytes == 0 {
                address
            } else {
                self.refuse(access, Problem::OutsideKnown(bounds))
            };
        }
        let slot = site.number as usize % REMEMBERED_SITES;
        if !self.recent[slot].serves(site, base, &access.range)
            && let Some(address) = self.look_up(slot, base, access)
        {
            return address;
        }
        if !access.is_aligned() {
            self.report(access, Problem::Misaligned(self.recent[slot].object.clone()));
        }
        self.record(slot, access);
        address
    }

    /// Remembers the access's object, or returns where the access goes if it has none.
    #[cold]
    fn look_up(&mut self, slot: usize, base: Address, access: &Access<'_>) -> Option<Address> {
        if access.range.is_empty() {
            return Some(access.range.start);
        }
        match self.objects.find(base, &access.range) {
            Ok((object, bounds)) => {
                self.launch.work().note_site(access.site);
                self.recent[slot] = Recent { site: access.site, base, bounds, object };
                None
            }
            Err(misuse) => Some(self.refuse(access, Problem::Misuse(misuse))),
        }
    }

    #[inline]
    fn record(&mut self, slot: usize, access: &Access<'_>) {
        let (shadow, is_shared) = match &self.recent[slot].object {
            Object::Global(_, shadow) => (&**shadow, false),
            Object::Shared(_) => (&self.shared, true),
            Object::Unwatched => return,
        };
        let flags = access.site.flags;
        let (writes, atomic) = (flags & WRITES != 0, flags & ATOMIC != 0);
        let record = Record::new(self.view.now, access.site.number, access.thread, writes, atomic);
        let (mut race, mut unwritten) = (None, 0);
        for word in shadow.words(access.range.clone()) {
            unwritten |= word.unwritten();
            if writes {
                word.mark_written();
            }
            word.history.add(&mut self.view, record.to_bytes(word.bytes), is_shared, |other, distance| {
                race = Some(Race::new(access.site, other, distance).or_worse(race));
            });
        }
        if race.is_some() || unwritten != 0 && flags & READS != 0 {
            self.report_suspect(slot, access, race);
        }
        if writes && atomic {
            self.release(slot, access, is_shared);
        }
    }

    #[cold]
    fn report_suspect(&mut self, slot: usize, access: &Access<'_>, race: Option<Race>) {
        let object = self.recent[slot].object.clone();
        if let Some(race) = race {
            let is_repeated_store =
                access.site.flags & (READS | WRITES | ATOMIC) == WRITES && race.is_same_site;
            if is_repeated_store && race.excuse.is_none() && access.range.len() <= size_of::<u128>() {
                let (thread, site, range) = (access.thread, ptr::from_ref(access.site), access.range.clone());
                self.overwrite = Some(Overwrite { thread, site, old: contents(&range), range, object, race });
                return;
            }
            return self.report(access, Problem::Race(object, race));
        }
        let shadow = if let Object::Global(_, shadow) = &object { &**shadow } else { &self.shared };
        let (flags, Range { start, end }) = (access.site.flags, &access.range);
        let may_be_padding = flags & COPIES != 0 && shadow.has_any_written(start - PADDING_REACH..*end);
        if flags & IGNORES_VALUE == 0 && !may_be_padding {
            self.report(access, Problem::Unwritten(object));
        }
    }

    fn release(&mut self, slot: usize, access: &Access<'_>, is_shared: bool) {
        let is_fenced = self.view.release(access.thread, Some((access.range.start, is_shared)));
        let is_visible = matches!(&self.recent[slot].object, Object::Global(allocation, _) if allocation.is_host_visible());
        if is_fenced && is_visible && !std::mem::replace(&mut self.has_announced, true) {
            self.launch.checker.timeline.announce(&self.view.operation);
        }
    }

    fn report(&mut self, access: &Access<'_>, problem: Problem) {
        self.reporter.access(&self.view, &self.objects, access, problem);
    }

    /// Reports an access that must not be made, and gives it zeroes to work on, so that the run can go on.
    #[cold]
    fn refuse(&mut self, access: &Access<'_>, problem: Problem) -> Address {
        /// Longer accesses are copies and fills, which are skipped.
        const LONGEST: usize = 1 << 20;
        self.report(access, problem);
        self.scratch.clear();
        self.scratch.resize(access.range.len().min(LONGEST) / size_of::<u128>() + 1, 0);
        self.scratch.as_mut_ptr() as Address
    }

    fn caller(&mut self, site: &Site) -> Caller {
        Caller::Kernel(self.heap_sites.entry(site).or_insert_with(|| Arc::new(site_stack(site))).clone())
    }

    fn allocate(&mut self, site: &Site, bytes: usize) -> Address {
        let (checker, caller) = (self.launch.checker, self.caller(site));
        let fits = bytes <= checker.backends[0].properties().total_memory;
        fits.then(|| checker.allocations.allocate(Origin::Heap, bytes, caller).ok()).flatten().unwrap_or(0)
    }

    fn free(&mut self, thread: u32, site: &Site, address: Address) {
        let allocations = &self.launch.checker.allocations;
        let problem = match allocations.find(address) {
            _ if address == 0 => return,
            Some((allocation, None)) => Problem::Misuse(Misuse::Freed(allocation)),
            Some((allocation, _))
                if allocation.origin == Origin::Heap && allocation.range.start == address =>
            {
                return allocations.free(address, self.caller(site));
            }
            _ => Problem::NotFromHeap,
        };
        self.report(&Access { thread, site, range: address..address }, problem);
    }
}
