//! Decides which of a warp's waiting lanes go on next, on both paths (`docs/execution-model.md`).
//!
//! Lanes run until all have stopped. Then the earliest in program order go on, so lanes meet where they
//! would in lock step. Later ones go first only past a call that waits for them, or past lanes that keep polling.

use std::ffi::c_char;

use rosehip_code_object::cpu_abi::Stop;

use super::patience::{Pass, Patience, Timer};

/// A warp lets others run once it has polled this often to no effect, or this often in all.
const IDLE_POLLS_PER_TURN: u64 = 16;
const POLLS_PER_TURN: u64 = 4096;
/// A pass has helped if the lanes that it left behind go on within this many polls.
const TRIAL_POLLS: u64 = 64;

pub fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// Lanes, and the `file:line` at which they wait. The line may be null.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub lanes: u64,
    pub kind: Stop,
    pub source_line: *const c_char,
}

/// The lanes that have stopped at one position.
struct Party {
    waiting: Waiting,
    position: Vec<u32>,
    /// The warp's count of polls when a lane last joined.
    since: u64,
    timer: Timer,
}

/// A loop whose lanes have kept riders waiting.
struct Carrier {
    place: u32,
    /// Which run of the loop it is.
    outer_position: Vec<u32>,
    timer: Timer,
}

/// A pass whose effect is not known yet.
struct Trial {
    pass: Pass,
    behind: u64,
    deadline: u64,
}

pub enum Next {
    /// These lanes go on, and [`Warp::offered`] has their values.
    Release { lanes: u64, kind: Stop },
    /// The riders of these lanes go on without them.
    Detach(u64),
    /// The warp is polling, and others should have a turn.
    Pause,
    /// Each lane has returned or is at a barrier.
    Settled,
    /// Each lane that has not is in a call that cannot complete.
    Stuck,
}

#[derive(Default)]
pub struct Warp {
    live: u64,
    /// In program order.
    parties: Vec<Party>,
    at_barrier: Vec<Waiting>,
    masks: Vec<u64>,
    values: Vec<u32>,
    offered: Vec<u32>,
    /// On the vector path: the waiting lanes that have riders, and those whose riders they may be waiting for.
    pub carrying: u64,
    pub wanting: u64,
    carriers: Vec<Carrier>,
    /// How many polls a [`Stop::Poll`] stands for.
    poll_weight: u64,
    polls: u64,
    /// The count of polls at the start of this turn, and when it last had an effect.
    turn_start: u64,
    last_effect: u64,
    /// The lanes that have polled since the others last had their chance, and the earliest that poll.
    polled: u64,
    front: u64,
    trial: Option<Trial>,
    spare_positions: Vec<Vec<u32>>,
}

impl Warp {
    /// `count` of its `size` lanes hold a thread.
    pub fn start(&mut self, count: usize, size: usize, poll_weight: u64) {
        self.spare_positions.extend(self.parties.drain(..).map(|party| party.position));
        self.at_barrier.clear();
        self.carriers.clear();
        self.masks.resize(size, 0);
        self.values.resize(size, 0);
        self.offered.resize(size, 0);
        (self.live, self.poll_weight, self.trial) = (u64::MAX >> (64 - count), poll_weight, None);
        (self.carrying, self.wanting, self.polled, self.front) = (0, 0, 0, 0);
        (self.polls, self.turn_start, self.last_effect) = (0, 0, 0);
    }

    pub fn live(&self) -> u64 {
        self.live
    }

    pub fn polls(&self) -> u64 {
        self.polls
    }

    pub fn leave(&mut self, lanes: u64) {
        self.live &= !lanes;
    }

    /// What a lane brings to a call with a mask.
    pub fn offer(&mut self, lane: usize, mask: u64, value: u32) {
        let lanes = u64::MAX >> (64 - self.masks.len());
        (self.masks[lane], self.values[lane]) = (mask & lanes, value);
    }

    /// By lane; zero for those that were not in the last release.
    pub fn offered(&self) -> &[u32] {
        &self.offered
    }

    pub fn arrive(&mut self, waiting: Waiting, position: &[u32]) {
        if waiting.kind == Stop::Barrier {
            match self.at_barrier.iter_mut().find(|other| other.source_line == waiting.source_line) {
                Some(other) => other.lanes |= waiting.lanes,
                None => self.at_barrier.push(waiting),
            }
            return;
        }
        let (since, timer) = (self.polls, Timer::default());
        let order = |party: &Party| {
            party
                .position
                .as_slice()
                .cmp(position)
                .then((party.waiting.kind as u32).cmp(&(waiting.kind as u32)))
        };
        match self.parties.binary_search_by(order) {
            Ok(index) => {
                let party = &mut self.parties[index];
                party.waiting.lanes |= waiting.lanes;
                (party.since, party.timer) = (since, timer);
            }
            Err(index) => {
                let mut own = self.spare_positions.pop().unwrap_or_default();
                position.clone_into(&mut own);
                self.parties.insert(index, Party { waiting, position: own, since, timer });
            }
        }
    }

    /// Returns the lanes that were at a barrier.
    pub fn open_barrier(&mut self) -> u64 {
        self.at_barrier.drain(..).fold(0, |lanes, waiting| lanes | waiting.lanes)
    }

    pub fn waiting(&self) -> impl Iterator<Item = Waiting> {
        self.parties.iter().map(|party| party.waiting).chain(self.at_barrier.iter().copied())
    }

    /// Splits `lanes` by the masks that they last gave.
    pub fn by_mask(&self, mut lanes: u64) -> impl Iterator<Item = (u64, u64)> {
        std::iter::from_fn(move || {
            let mask = self.masks[lanes_in(lanes).next()?];
            let group = self.with_mask(lanes, mask);
            lanes &= !group;
            Some((mask, group))
        })
    }

    fn with_mask(&self, among: u64, mask: u64) -> u64 {
        lanes_in(among).fold(0, |group, lane| group | u64::from(self.masks[lane] == mask) << lane)
    }

    /// The party's lanes that need wait no longer, with those that meet them from elsewhere.
    fn ready(&self, index: usize) -> u64 {
        let Waiting { lanes, kind, .. } = self.parties[index].waiting;
        if !kind.has_mask() {
            return lanes;
        }
        let alike = self.parties.iter().filter(|party| party.waiting.kind == kind);
        let elsewhere = alike.fold(0, |all, party| all | party.waiting.lanes) & !lanes;
        let groups = self.by_mask(lanes).map(|(mask, group)| (mask, group | self.with_mask(elsewhere, mask)));
        groups.filter(|(mask, group)| mask & self.live & !group == 0).fold(0, |all, (_, group)| all | group)
    }

    /// Call it when no lane is running.
    pub fn next(&mut self, patience: Patience<'_>) -> Next {
        for index in 0..self.parties.len() {
            let (Waiting { lanes, kind, .. }, ready) = (self.parties[index].waiting, self.ready(index));
            if lanes & !ready & self.carrying != 0 {
                return Next::Detach(lanes);
            } else if kind == Stop::Poll {
                return self.poll_or_pass(index, patience);
            } else if ready != 0 {
                return self.release(ready, kind);
            }
        }
        self.judge_trial(0, patience);
        self.end_turn();
        if self.parties.is_empty() { Next::Settled } else { Next::Stuck }
    }

    /// The party at `first` is the earliest that can go on, and it polls.
    fn poll_or_pass(&mut self, first: usize, patience: Patience<'_>) -> Next {
        let front = self.parties[first].waiting.lanes;
        self.judge_trial(front, patience);
        if std::mem::replace(&mut self.front, front) != front {
            self.last_effect = self.polls;
        }
        if front & !self.polled == 0 {
            if let Some(next) = self.pass(first, patience) {
                return next;
            }
            self.polled = 0;
            if self.polls >= (self.last_effect + IDLE_POLLS_PER_TURN).min(self.turn_start + POLLS_PER_TURN) {
                self.end_turn();
                return Next::Pause;
            }
        }
        self.poll(first, patience)
    }

    fn poll(&mut self, index: usize, patience: Patience<'_>) -> Next {
        let lanes = self.parties[index].waiting.lanes;
        if lanes & self.wanting != 0 && self.has_carried_long_enough(index, patience) {
            self.begin_trial(Pass::Order, lanes);
            return Next::Detach(lanes);
        }
        self.polls += self.poll_weight;
        self.polled |= lanes;
        self.release(lanes, Stop::Poll)
    }

    /// Each later party gets one poll in a round. The earliest pollers get one after each other pass, so
    /// that they catch up as soon as they can.
    fn pass(&mut self, first: usize, patience: Patience<'_>) -> Option<Next> {
        let least = u64::from(patience.polls_before_passing());
        for index in first + 1..self.parties.len() {
            let (Waiting { lanes, kind, .. }, since) =
                (self.parties[index].waiting, self.parties[index].since);
            let pass = Pass::at(kind);
            if lanes & !self.polled == 0
                || self.polls < since + least
                || !patience.allows(pass, &mut self.parties[index].timer)
            {
                continue;
            }
            let (ready, earlier) = (self.ready(index), self.parties[..index].iter());
            // Riders are out of sight, and may belong before this party or in it.
            let hiding = earlier.fold(lanes & !ready, |all, party| all | party.waiting.lanes) & self.carrying;
            if hiding != 0 {
                return Some(Next::Detach(hiding));
            } else if ready != 0 {
                self.begin_trial(pass, self.front);
                if kind == Stop::Poll {
                    return Some(self.poll(index, patience));
                }
                self.polled &= !self.front;
                return Some(self.release(ready, kind));
            }
        }
        None
    }

    fn has_carried_long_enough(&mut self, index: usize, patience: Patience<'_>) -> bool {
        let position = self.parties[index].position.as_slice();
        // Without the site's place and the iteration of its loop.
        let (place, outer) = (position[position.len() - 1], &position[..position.len().saturating_sub(2)]);
        let known = self.carriers.iter().position(|carrier| carrier.place == place).unwrap_or_else(|| {
            self.carriers.push(Carrier { place, outer_position: Vec::new(), timer: Timer::default() });
            self.carriers.len() - 1
        });
        let carrier = &mut self.carriers[known];
        if carrier.outer_position != outer {
            outer.clone_into(&mut carrier.outer_position);
            carrier.timer = Timer::default();
        }
        patience.allows(Pass::Order, &mut carrier.timer)
    }

    fn begin_trial(&mut self, pass: Pass, behind: u64) {
        let pass = self.trial.as_ref().map_or(pass, |trial| trial.pass.max(pass));
        self.trial = Some(Trial { pass, behind, deadline: self.polls + TRIAL_POLLS });
    }

    fn judge_trial(&mut self, still_polling: u64, patience: Patience<'_>) {
        self.trial.take_if(|trial| self.polls > trial.deadline);
        if let Some(trial) = self.trial.take_if(|trial| trial.behind & !still_polling != 0) {
            patience.has_helped(trial.pass);
        }
    }

    fn end_turn(&mut self) {
        (self.turn_start, self.last_effect) = (self.polls, self.polls);
    }

    fn release(&mut self, lanes: u64, kind: Stop) -> Next {
        self.parties.iter_mut().for_each(|party| party.waiting.lanes &= !lanes);
        let empty = self.parties.extract_if(.., |party| party.waiting.lanes == 0);
        self.spare_positions.extend(empty.map(|party| party.position));
        if kind.has_mask() || kind == Stop::ActiveMask {
            self.offered.fill(0);
            lanes_in(lanes)
                .for_each(|lane| self.offered[lane] = if kind.has_mask() { self.values[lane] } else { 1 });
        }
        Next::Release { lanes, kind }
    }
}
