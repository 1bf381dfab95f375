//! The order that fences and atomics make.
//!
//! A thread that has fenced and then writes a word atomically leaves a note there of what it had done; one
//! that reads the word takes the note. Notes point to earlier ones, so both cost the same however much is
//! known, and the graph is searched only for an access that would otherwise be a race.

use std::collections::{BinaryHeap, HashMap};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rosehip_cpu_device::lock;

use super::{OperationId, Owner, Tick};

/// With this many notes, they are forgotten at the next chance.
const CROWDED: usize = 1 << 20;

/// The accesses of one block that a fence has covered: those before each of three times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Covered {
    pub owner: Owner,
    /// Otherwise it counts only within the block.
    pub device_wide: bool,
    pub block_time: Tick,
    pub warp: u16,
    pub warp_time: Tick,
    pub thread: u16,
    pub thread_time: Tick,
    /// The thread's atomics count up to this time, and so include the one that left the note.
    pub release_time: Tick,
}

impl Covered {
    fn includes(&self, access: &Sought) -> bool {
        (self.device_wide || self.owner == access.seeker)
            && (access.tick < self.block_time
                || access.warp == self.warp && access.tick < self.warp_time
                || access.thread == self.thread && access.tick < self.thread_time
                || access.thread == self.thread && access.is_atomic && access.tick <= self.release_time)
    }
}

/// A note with all that it points to. Later notes are higher.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Knowledge(u32);

impl Knowledge {
    pub const NONE: Self = Self(0);
}

struct Note {
    covered: Option<Covered>,
    earlier: [Knowledge; 2],
    /// Higher than any tick that it can cover.
    horizon: Tick,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Channel {
    Word(usize),
    /// The same address is another word in each block.
    SharedWord(Owner, usize),
    GridBarrier(OperationId),
}

#[derive(Default)]
pub struct Releases {
    graph: Mutex<Graph>,
    /// Lets programs without fences skip the lock.
    notes: AtomicUsize,
}

#[derive(Default)]
struct Graph {
    notes: Vec<Note>,
    channels: HashMap<Channel, Knowledge>,
}

impl Graph {
    fn note(&self, knowledge: Knowledge) -> Option<&Note> {
        self.notes.get(knowledge.0.checked_sub(1)? as usize)
    }

    fn add(&mut self, covered: Option<Covered>, earlier: [Knowledge; 2], horizon: Tick) -> Knowledge {
        let horizon = self.notes.last().map_or(horizon, |last| last.horizon.max(horizon));
        self.notes.push(Note { covered, earlier, horizon });
        Knowledge(self.notes.len() as u32)
    }

    fn join(&mut self, first: Knowledge, second: Knowledge) -> Knowledge {
        let (older, newer) = (first.min(second), first.max(second));
        let is_known = older == Knowledge::NONE || older == newer;
        if is_known || self.note(newer).is_some_and(|note| note.earlier.contains(&older)) {
            return newer;
        }
        self.add(None, [older, newer], 0)
    }
}

impl Releases {
    pub fn release(&self, channel: Channel, covered: Covered, known: Knowledge, horizon: Tick) {
        let mut graph = lock(&self.graph);
        let present = graph.channels.get(&channel).copied().unwrap_or_default();
        // A thread that spins on a lock would otherwise leave a note for each try.
        if graph.note(present).is_none_or(|note| note.covered != Some(covered)) {
            let note = graph.add(Some(covered), [present, known], horizon);
            graph.channels.insert(channel, note);
            self.notes.store(graph.notes.len(), Ordering::SeqCst);
        }
    }

    /// Adds what has been released through `channel` to what is `known`.
    pub fn acquire(&self, channel: Channel, known: Knowledge) -> Knowledge {
        if self.notes.load(Ordering::SeqCst) == 0 {
            return known;
        }
        let mut graph = lock(&self.graph);
        let present = graph.channels.get(&channel).copied().unwrap_or_default();
        graph.join(known, present)
    }

    pub fn join(&self, all: impl Iterator<Item = Knowledge>) -> Knowledge {
        let mut distinct: Vec<_> = all.collect();
        distinct.sort_unstable();
        distinct.dedup();
        let mut graph = lock(&self.graph);
        distinct.into_iter().fold(Knowledge::NONE, |sum, knowledge| graph.join(sum, knowledge))
    }

    pub fn is_crowded(&self) -> bool {
        self.notes.load(Ordering::Relaxed) > CROWDED
    }

    pub fn clear(&self) {
        *lock(&self.graph) = Graph::default();
        self.notes.store(0, Ordering::SeqCst);
    }
}

/// An earlier access, and the block that asks about it.
pub struct Sought {
    pub owner: Owner,
    pub warp: u16,
    pub thread: u16,
    pub tick: Tick,
    pub is_atomic: bool,
    pub seeker: Owner,
}

/// Walks some knowledge from its newest note back, only as far as the questions so far have needed.
#[derive(Default)]
pub struct Search {
    root: Knowledge,
    frontier: BinaryHeap<Knowledge>,
    found: HashMap<Owner, Vec<Covered>>,
    /// The operations from which something was released, and whose predecessors are therefore done.
    operations: Vec<OperationId>,
}

impl Search {
    /// `precedes` says whether the access's operation is ordered before the given one.
    pub fn finds(
        &mut self,
        releases: &Releases,
        root: Knowledge,
        access: &Sought,
        precedes: impl Fn(OperationId) -> bool,
    ) -> bool {
        if root == Knowledge::NONE {
            return false;
        }
        if root != self.root {
            *self = Self { root, frontier: BinaryHeap::from([root]), ..Self::default() };
        }
        let found =
            self.found.get(&access.owner).into_iter().flatten().any(|covered| covered.includes(access));
        found
            || self.operations.iter().any(|&operation| precedes(operation))
            || self.go_on(releases, access, precedes)
    }

    fn go_on(
        &mut self,
        releases: &Releases,
        access: &Sought,
        precedes: impl Fn(OperationId) -> bool,
    ) -> bool {
        let graph = lock(&releases.graph);
        while let Some(&newest) = self.frontier.peek()
            && let Some(note) = graph.note(newest).filter(|note| note.horizon > access.tick)
        {
            // A note that several others point to is there several times, all now at the top.
            while self.frontier.peek() == Some(&newest) {
                self.frontier.pop();
            }
            self.frontier.extend(note.earlier);
            let Some(covered) = note.covered else { continue };
            self.found.entry(covered.owner).or_default().push(covered);
            let operation = covered.owner.operation();
            let is_new = !self.operations.contains(&operation);
            if is_new {
                self.operations.push(operation);
            }
            if covered.owner == access.owner && covered.includes(access) || is_new && precedes(operation) {
                return true;
            }
        }
        false
    }
}
