//! The results of warp functions on the scalar path.

use rosehip_code_object::cpu_abi::Stop;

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

    /// What the stop returns to `lane`. `offered` has a value for each lane of the warp, and `votes` a bit.
    pub fn result(self, lane: usize, released: u64, offered: &[u32], votes: u64) -> u64 {
        match self.kind {
            Stop::ActiveMask => released,
            Stop::Ballot => votes & self.mask,
            Stop::ShuffleIdx | Stop::ShuffleUp | Stop::ShuffleDown | Stop::ShuffleXor => {
                offered[self.source(lane as u32) as usize % offered.len()].into()
            }
            Stop::Barrier | Stop::WarpBarrier | Stop::Step | Stop::Poll => 0,
        }
    }

    /// The lane that HIP's `__shfl*` reads, in HIP's own wrapping, signed arithmetic.
    fn source(self, lane: u32) -> u32 {
        let Self { kind, operand, width, .. } = self;
        let within = width.wrapping_sub(1);
        let first = lane & !within;
        let (source, outside) = match kind {
            Stop::ShuffleUp => {
                (lane.wrapping_sub(operand), (lane.wrapping_sub(operand) as i32) < first as i32)
            }
            Stop::ShuffleDown => (lane.wrapping_add(operand), (lane & within).wrapping_add(operand) >= width),
            Stop::ShuffleXor => (lane ^ operand, (lane ^ operand) as i32 >= first.wrapping_add(width) as i32),
            _ => (first.wrapping_add(operand & within), false),
        };
        if outside { lane } else { source }
    }
}
