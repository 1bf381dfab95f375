//! Lock step for a warp whose lanes are fibres.
//!
//! Lanes run until all have stopped. Then the group that is earliest in program order goes on, so lanes
//! meet exactly where they would in SIMD registers. The one exception keeps a lock from hanging its
//! own warp: while the earliest lanes only spin, later ones may pass.

use rosehip_code_object::cpu_abi::Stop;

/// A lane that has read nothing new this many times in a row is spinning.
const FRUITLESS_POLLS: u32 = 24;
/// How many different reads a spin loop can make and still be recognised at once.
const REMEMBERED_POLLS: usize = 4;
/// Any other loop is taken for a spin once it has kept later lanes waiting for this many polls.
const ENDLESS_POLLS: u32 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Request {
    pub kind: Stop,
    pub mask: u64,
    pub value: u32,
    pub operand: u32,
    pub width: u32,
}

impl Request {
    pub const NONE: Self = Self { kind: Stop::Step, mask: 0, value: 0, operand: 0, width: 0 };
}

impl Default for Request {
    fn default() -> Self {
        Self::NONE
    }
}

#[derive(Default)]
pub struct Lane {
    pub request: Request,
    pub position: Vec<u32>,
    pub result: u64,
    /// The place and digest of the latest polls.
    recent_polls: [(u32, u64); REMEMBERED_POLLS],
    fruitless_polls: u32,
}

impl Lane {
    pub fn reset(&mut self) {
        self.fruitless_polls = 0;
    }

    fn place(&self) -> u32 {
        self.position.last().copied().unwrap_or(0)
    }

    /// Records what the lane read after the poll at which it last stopped.
    pub fn note_poll(&mut self, digest: u64) {
        let poll = (self.place(), digest);
        if self.recent_polls.contains(&poll) {
            self.fruitless_polls = self.fruitless_polls.saturating_add(1);
        } else {
            self.fruitless_polls = 0;
            self.recent_polls.rotate_right(1);
            self.recent_polls[0] = poll;
        }
    }

    pub fn is_spinning(&self) -> bool {
        self.request.kind == Stop::Poll
            && self.fruitless_polls >= FRUITLESS_POLLS
            && self.recent_polls.iter().any(|&(place, _)| place == self.place())
    }
}

/// Sets of lanes. A lane in none of them has returned.
pub struct Warp {
    pub runnable: u64,
    pub stopped: u64,
    pub at_barrier: u64,
    /// Polls since all stopped lanes were last together.
    polls_apart: u32,
    /// Later lanes have just passed the spinning ones, whose turn it is again.
    passed: bool,
}

pub fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

impl Warp {
    pub fn new(lanes: usize) -> Self {
        Self { runnable: u64::MAX >> (64 - lanes), stopped: 0, at_barrier: 0, polls_apart: 0, passed: false }
    }

    /// Makes the next group of stopped lanes runnable, and returns it.
    pub fn release_next(&mut self, lanes: &[Lane]) -> u64 {
        let mut group = earliest(lanes, self.stopped);
        let polls = lanes[group.trailing_zeros() as usize].request.kind == Stop::Poll;
        self.polls_apart =
            if group == self.stopped { 0 } else { self.polls_apart.saturating_add(polls.into()) };
        if polls
            && !std::mem::take(&mut self.passed)
            && (self.polls_apart > ENDLESS_POLLS || lanes_in(group).all(|lane| lanes[lane].is_spinning()))
            && let Some(later) = self.group_that_may_pass(lanes, group)
        {
            self.passed = true;
            group = later;
        }
        self.stopped &= !group;
        self.runnable = group;
        group
    }

    /// A warp function never passes lanes that it names: its result would lack them.
    fn group_that_may_pass(&self, lanes: &[Lane], mut behind: u64) -> Option<u64> {
        let mut still_spinning = None;
        while behind != self.stopped {
            let group = earliest(lanes, self.stopped & !behind);
            if lanes_in(group).all(|lane| lanes[lane].is_spinning()) {
                // Of several spinning groups, the one that has tried least often goes next.
                let tries = lanes[group.trailing_zeros() as usize].fruitless_polls;
                still_spinning = Some(
                    still_spinning.map_or((tries, group), |other: (u32, u64)| other.min((tries, group))),
                );
            } else if lanes_in(group).all(|lane| lanes[lane].request.mask & behind == 0) {
                return Some(group);
            }
            behind |= group;
        }
        still_spinning.map(|(_, group)| group)
    }
}

fn earliest(lanes: &[Lane], among: u64) -> u64 {
    let mut group = among & among.wrapping_neg();
    for lane in lanes_in(among).skip(1) {
        match lanes[lane].position.cmp(&lanes[group.trailing_zeros() as usize].position) {
            std::cmp::Ordering::Less => group = 1 << lane,
            std::cmp::Ordering::Equal => group |= 1 << lane,
            std::cmp::Ordering::Greater => {}
        }
    }
    group
}

/// Gives each lane of `group` the result of the operation at which they have met.
pub fn exchange(lanes: &mut [Lane], group: u64, warp_size: u32) {
    let votes =
        lanes_in(group).fold(0, |votes, lane| votes | u64::from(lanes[lane].request.value != 0) << lane);
    for lane in lanes_in(group) {
        let request = lanes[lane].request;
        lanes[lane].result = match request.kind {
            Stop::ActiveMask => group,
            Stop::Ballot => votes & request.mask,
            Stop::ShuffleIdx | Stop::ShuffleUp | Stop::ShuffleDown | Stop::ShuffleXor => {
                let source = shuffle_source(lane as u32, request) % warp_size;
                if group >> source & 1 == 0 { 0 } else { lanes[source as usize].request.value.into() }
            }
            Stop::Barrier | Stop::WarpBarrier | Stop::Step | Stop::Poll => 0,
        };
    }
}

/// The lane that HIP's `__shfl*` reads, in HIP's own wrapping, signed arithmetic.
fn shuffle_source(lane: u32, Request { kind, operand, width, .. }: Request) -> u32 {
    let within = width.wrapping_sub(1);
    let first = lane & !within;
    let (source, outside) = match kind {
        Stop::ShuffleUp => (lane.wrapping_sub(operand), (lane.wrapping_sub(operand) as i32) < first as i32),
        Stop::ShuffleDown => (lane.wrapping_add(operand), (lane & within).wrapping_add(operand) >= width),
        Stop::ShuffleXor => (lane ^ operand, (lane ^ operand) as i32 >= first.wrapping_add(width) as i32),
        _ => (first.wrapping_add(operand & within), false),
    };
    if outside { lane } else { source }
}
