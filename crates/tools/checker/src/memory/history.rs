//! The recent accesses to one word, and the test for a race among them.
//!
//! Four records cannot hold all who read a word, and need not. Threads form a tree (operations, blocks,
//! warps, lanes), and a write that is ordered after the two readers farthest apart in it is nearly always
//! ordered after those between.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::order::{Distance, Owner, TICK_BITS, Tick, Viewpoint};

const WRITE: u64 = 1 << 4;
const ATOMIC: u64 = 1 << 5;
const BYTES: u64 = 0b1111;
const THREAD_SHIFT: u32 = 6;
const SITE_SHIFT: u32 = 16;
const TICK_SHIFT: u32 = u64::BITS - TICK_BITS;

/// An access to some bytes of a word. One to no bytes is an empty slot, or a sign that it is full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Record(u64);

impl Record {
    #[inline]
    pub fn new(tick: Tick, site: u32, thread: u32, writes: bool, atomic: bool) -> Self {
        let kind = if writes { WRITE } else { 0 } | if atomic { ATOMIC } else { 0 };
        Self(tick << TICK_SHIFT | u64::from(site) << SITE_SHIFT | u64::from(thread) << THREAD_SHIFT | kind)
    }

    #[inline]
    pub fn to_bytes(self, bytes: u8) -> Self {
        Self(self.0 | u64::from(bytes))
    }

    #[inline]
    pub fn tick(self) -> Tick {
        self.0 >> TICK_SHIFT
    }

    pub fn site(self) -> u32 {
        (self.0 as u32 & ((1 << TICK_SHIFT) - 1)) >> SITE_SHIFT
    }

    #[inline]
    pub fn thread(self) -> u32 {
        u32::from(self.0 as u16) >> THREAD_SHIFT
    }

    #[inline]
    pub fn writes(self) -> bool {
        self.0 & WRITE != 0
    }

    pub fn is_atomic(self) -> bool {
        self.0 & ATOMIC != 0
    }

    #[inline]
    fn conflicts_with(self, other: Self) -> bool {
        (self.0 | other.0) & WRITE != 0 && self.0 & other.0 & ATOMIC == 0
    }

    /// Whether everything that conflicts with `other` conflicts with this too.
    #[inline]
    fn is_as_strong_as(self, other: Self) -> bool {
        let (own, others) = (self.0 ^ ATOMIC, other.0 ^ ATOMIC);
        others & !own & (BYTES | WRITE | ATOMIC) == 0
    }

    /// The signs that plain reads need no record: within the operation, until the block's next barrier, or
    /// by this warp until it next synchronises.
    #[inline]
    fn signs_of_enough_reads(self, view: &Viewpoint) -> [u64; 3] {
        let warp = u64::from(self.thread() >> view.warp_bits);
        [
            u64::from(view.owner.operation()) << TICK_SHIFT | WRITE,
            view.barrier_time << TICK_SHIFT | ATOMIC,
            view.now << TICK_SHIFT | warp << THREAD_SHIFT | WRITE | ATOMIC,
        ]
    }
}

/// Threads update these without a lock. Two that do so at the same instant may miss each other, which can
/// hide one instance of a race but never invent one.
#[derive(Default)]
#[repr(align(32))]
pub struct History([AtomicU64; 4]);

impl History {
    pub fn clear(&self) {
        self.0.iter().for_each(|slot| slot.store(0, Ordering::Relaxed));
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.0.iter().map(|slot| Record(slot.load(Ordering::Relaxed))).filter(|record| record.0 & BYTES != 0)
    }

    /// Deals with a plain access to the whole word, if that is easy: all that came before is ordered, or the
    /// word has been read so widely that another read can neither race nor tell anything.
    #[inline(always)]
    pub fn add_quickly(&self, view: &Viewpoint, new: Record, is_shared: bool) -> bool {
        let old = self.0.each_ref().map(|slot| slot.load(Ordering::Relaxed));
        let [operation, block, warp] = new.signs_of_enough_reads(view);
        if !new.writes() && (old[3] == operation) | (old[3] == block) | (old[3] == warp) {
            return true;
        }
        let settled_time = if is_shared { view.barrier_time } else { view.settled_time };
        if Record(old[0].max(old[1]).max(old[2]).max(old[3])).tick() >= settled_time {
            return false;
        }
        if new.writes() {
            self.0
                .iter()
                .zip([new.0, 0, 0, 0])
                .for_each(|(slot, record)| slot.store(record, Ordering::Relaxed));
            return true;
        }
        // Earlier writes must stay, for other queues' sake.
        let is_vacant = !Record(old[1]).writes();
        if is_vacant {
            self.0[1].store(new.0, Ordering::Relaxed);
        }
        is_vacant
    }

    /// Records an access, and tells of each earlier one with which it races.
    #[inline]
    pub fn add(
        &self,
        view: &mut Viewpoint,
        new: Record,
        is_shared: bool,
        mut race: impl FnMut(Record, Distance),
    ) {
        let (mut vacancy, mut stale, mut settled) = (None, None, None);
        let settled_time = if is_shared { view.barrier_time } else { view.settled_time };
        // Unordered accesses of the same kind: the first, and the spread to a second and its slot.
        let mut peer: Option<(Record, Owner, Distance)> = None;
        let mut pair = None;
        let mut leans_on_order = false;
        for (index, slot) in self.0.iter().enumerate() {
            let old = Record(slot.load(Ordering::Relaxed));
            if old.tick() < settled_time {
                settled = Some(index);
            }
            if old.0 & new.0 & BYTES == 0 {
                if old.0 & BYTES == 0 && vacancy.is_none() {
                    vacancy = Some(index);
                }
                continue;
            }
            if !is_shared && old.tick() < view.settled_time && !new.is_as_strong_as(old) {
                continue;
            }
            let owner = if is_shared { view.owner } else { view.owner_of(old.tick()) };
            let mut distance = view.distance(new.thread(), owner, old.thread(), old.tick());
            if new.conflicts_with(old) {
                if distance != Distance::Ordered {
                    if view.has_acquired(new.thread(), owner, old.thread(), old.tick(), old.is_atomic()) {
                        distance = Distance::Ordered;
                    } else {
                        race(old, distance);
                    }
                    leans_on_order = true;
                } else if owner.operation() == view.owner.operation() {
                    leans_on_order |= !is_shared || old.tick() >= view.barrier_time;
                }
            }
            if distance == Distance::Ordered && new.is_as_strong_as(old) {
                if let Some(earlier) = stale.replace(index) {
                    self.0[earlier].store(0, Ordering::Relaxed);
                }
            } else if distance != Distance::Ordered && (old.0 ^ new.0) & (BYTES | WRITE | ATOMIC) == 0 {
                match peer {
                    None => peer = Some((old, owner, distance)),
                    Some((first, first_owner, first_distance)) => {
                        let spread = spread(view, (first, first_owner), (old, owner));
                        pair = Some((spread, distance.min(first_distance), index));
                    }
                }
            }
        }

        let target = match (stale, pair) {
            (Some(index), _) => index,
            (None, Some((spread, nearest, _)))
                if nearest <= spread && nearest != Distance::OtherOperation =>
            {
                if new.0 & (BYTES | WRITE | ATOMIC) == BYTES && !leans_on_order {
                    self.note_enough_reads(view, new, spread);
                }
                return;
            }
            (None, Some((spread, _, index))) if spread != Distance::OtherOperation => index,
            // Slot 0 most often holds the last write, which is worth the most.
            _ => vacancy.or(settled).unwrap_or(1 + new.thread() as usize % 3),
        };
        self.0[target].store(new.0, Ordering::Relaxed);
        if new.writes() && self.0[3].load(Ordering::Relaxed) & BYTES == 0 {
            self.0[3].store(0, Ordering::Relaxed);
        }
    }

    fn note_enough_reads(&self, view: &Viewpoint, read: Record, spread: Distance) {
        let [operation, block, warp] = read.signs_of_enough_reads(view);
        let sign = match spread {
            Distance::OtherBlock => operation,
            Distance::OtherWarp => block,
            Distance::OtherLane => warp,
            Distance::Ordered | Distance::OtherOperation => return,
        };
        if self.0[3].load(Ordering::Relaxed) & BYTES == 0 {
            self.0[3].store(sign, Ordering::Relaxed);
        }
    }
}

/// How far apart two accesses are that are both unordered with a third.
#[inline]
fn spread(
    view: &Viewpoint,
    (first, first_owner): (Record, Owner),
    (second, second_owner): (Record, Owner),
) -> Distance {
    if first_owner.operation() != second_owner.operation() {
        Distance::OtherOperation
    } else if first_owner != second_owner {
        Distance::OtherBlock
    } else if (first.thread() ^ second.thread()) >> view.warp_bits != 0 {
        Distance::OtherWarp
    } else {
        Distance::OtherLane
    }
}
