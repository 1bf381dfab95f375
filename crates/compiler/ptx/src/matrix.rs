//! Which lane holds which element of a matrix.
//!
//! In every layout, of NVIDIA's or AMD's, each bit of an element's row and column is one bit of the lane's number
//! or of the element's place in that lane.

use std::ops::Range;

use crate::{Instruction, Type};

/// The product of an M by K matrix and a K by N one, for each of some independent blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    M,
    N,
    K,
    Block,
}

/// One bit of an index. `None` stands where both values of a lane's or a place's bit hold the same element.
pub type Bit = Option<(Axis, u32)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    pub element: Type,
    /// What each bit of the lane's number means, the lowest first.
    pub lane: Vec<Bit>,
    /// Likewise for the place among the lane's elements, which are packed into its registers.
    pub place: Vec<Bit>,
}

pub fn bits(axis: Axis, range: Range<u32>) -> Vec<Bit> {
    range.map(|bit| Some((axis, bit))).collect()
}

impl Fragment {
    pub fn places(&self) -> usize {
        1 << self.place.len()
    }

    /// The length of the matrix along an axis.
    pub fn extent(&self, axis: Axis) -> u32 {
        1 << self.lane.iter().chain(&self.place).flatten().filter(|bit| bit.0 == axis).count()
    }

    /// The type of a lane's registers, and how many there are.
    pub fn registers(&self) -> (Type, usize) {
        let ty = if matches!(self.element.name, "f32" | "f64") { self.element } else { Type::known("b32") };
        (ty, self.places() * self.element.bits as usize / ty.bits as usize)
    }
}

/// The base-2 logarithms of M, N and K.
fn shape(instruction: &Instruction) -> [u32; 3] {
    let parse = |modifier: &&str| {
        let sizes =
            modifier.strip_prefix('m')?.split(['n', 'k']).map(|size| size.parse().ok().map(u32::ilog2));
        sizes.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    instruction.modifiers.iter().find_map(parse).expect("a matrix instruction has a shape")
}

/// `role` is `A`, `B`, `C` or `D` in a product, and `fragment` in a load or store.
pub fn fragment(instruction: &Instruction, role: &str) -> Fragment {
    let types: Vec<Type> = instruction.types().collect();
    let position = match role {
        "fragment" => ["d", "a", "b", "c"].iter().position(|name| instruction.has(name)),
        _ => "DABC".find(role),
    };
    let position = position.expect("a fragment has a role");
    let element = match (&*types, position) {
        (&[only], _) => only,
        // `wmma.mma` leaves out its factors' type if that is f16.
        (&[result, _], 0) | (&[_, result], 3) => result,
        (&[_, _], _) => Type::known("f16"),
        _ => types[position],
    };
    let [m, n, k] = shape(instruction);
    let axis = match position {
        1 => Some(Axis::M),
        2 => Some(Axis::N),
        _ => None,
    };
    if instruction.opcode() == "mma" && k == 2 && types[1].name == "f16" {
        return quad_pairs(instruction, element, axis);
    }
    // The hardware's tile is 16 by 8, so it makes a flat product as the transpose of a tall one.
    let (tall, flat) = if n > m { ((Axis::N, n), (Axis::M, m)) } else { ((Axis::M, m), (Axis::N, n)) };
    let Some(axis) = axis else {
        return Fragment {
            element,
            lane: [bits(flat.0, 1..3), bits(tall.0, 0..3)].concat(),
            place: [bits(flat.0, 0..1), bits(tall.0, 3..tall.1), bits(flat.0, 3..flat.1)].concat(),
        };
    };
    let packed = (32 / element.bits).max(1).ilog2();
    let (size, early) = if axis == tall.0 { (tall.1, tall.1.min(4)) } else { (flat.1, 3) };
    let mut place = [
        bits(Axis::K, 0..packed),
        bits(axis, 3..early),
        bits(Axis::K, packed + 2..k),
        bits(axis, early..size),
    ]
    .concat();
    if instruction.opcode() == "wmma" && element.name == "f16" {
        // These kept the eight registers that they had on sm_70.
        place.resize(4, None);
    }
    Fragment { element, lane: [bits(Axis::K, packed..packed + 2), bits(axis, 0..3)].concat(), place }
}

/// `mma.m8n8k4` on halves makes four products, each in eight lanes.
fn quad_pairs(instruction: &Instruction, element: Type, axis: Option<Axis>) -> Fragment {
    let orders: Vec<_> =
        instruction.modifiers.iter().filter(|order| matches!(**order, "row" | "col")).collect();
    let (low, place) = match axis {
        Some(Axis::M) if *orders[0] == "row" => (bits(Axis::M, 0..2), bits(Axis::K, 0..2)),
        Some(Axis::N) if *orders[1] == "col" => (bits(Axis::N, 0..2), bits(Axis::K, 0..2)),
        Some(axis) => (bits(Axis::K, 0..2), bits(axis, 0..2)),
        None if element.name == "f16" => (bits(Axis::M, 0..2), bits(Axis::N, 0..3)),
        None => {
            let ([m0, m1], [n0, n1, n2]) =
                ([0, 1].map(|bit| Some((Axis::M, bit))), [0, 1, 2].map(|bit| Some((Axis::N, bit))));
            (vec![m0, n1], vec![n0, m1, n2])
        }
    };
    Fragment {
        element,
        lane: [low, bits(Axis::Block, 0..2), bits(axis.unwrap_or(Axis::M), 2..3)].concat(),
        place,
    }
}
