//! Guesses which loads read neighbouring elements in groups of lanes, as when each four lanes share a row
//! that they have looked up. The code must still test it.

use super::shapes::Shapes;
use crate::Gang;
use crate::ir::{Binary, Function, Op, Value};

/// Smaller groups are no quicker than a gather.
const LEAST_LANES: usize = 4;
const MOST_DEPTH: u32 = 8;

/// The largest such group, of at most `most` lanes.
pub fn likely_group(
    function: &Function,
    shapes: &Shapes,
    gang: Gang,
    load: Value,
    most: usize,
) -> Option<usize> {
    let (operands, scale) = (&function[load].operands, function[load].op.access()?.scale);
    let is_consecutive = |&lanes: &usize| {
        let groups = Groups { function, shapes, gang, lanes };
        let steps = groups.step(operands[0], 0).zip(groups.step(operands[1], 0));
        steps.map(|(address, index)| address.wrapping_add(index.wrapping_mul(scale.into())))
            == Some(function.accessed_type(load).bytes().into())
    };
    std::iter::successors(Some(most), |lanes| Some(lanes / 2))
        .take_while(|&lanes| lanes >= LEAST_LANES)
        .find(is_consecutive)
}

struct Groups<'a> {
    function: &'a Function,
    shapes: &'a Shapes,
    gang: Gang,
    lanes: usize,
}

impl Groups<'_> {
    /// The difference between neighbouring lanes of each group.
    fn step(&self, value: Value, depth: u32) -> Option<i64> {
        if let Some(shape) = self.shapes[value].regular() {
            let step = |lane: usize| shape.offset(lane).wrapping_sub(shape.offset(lane - 1));
            let mut inner = (0..self.gang.lanes).filter(|lane| lane % self.lanes != 0);
            let within_rows = !shape.per_row || self.gang.row_lanes.is_multiple_of(self.lanes);
            return (within_rows && inner.all(|lane| step(lane) == step(1))).then(|| step(1));
        }
        let instruction = &self.function[value];
        let of = |position: usize| {
            (depth < MOST_DEPTH).then(|| self.step(instruction.operands[position], depth + 1))?
        };
        let constant = || self.function.as_constant(instruction.operands[1]).map(|constant| constant as i64);
        match instruction.op {
            Op::Copy | Op::Cast(_) => of(0),
            Op::Binary(Binary::Add | Binary::Or, _) => Some(of(0)?.wrapping_add(of(1)?)),
            Op::Binary(Binary::Sub, _) => Some(of(0)?.wrapping_sub(of(1)?)),
            Op::Binary(Binary::Mul, _) if let Some(factor) = constant() => Some(of(0)?.wrapping_mul(factor)),
            Op::Binary(Binary::Shl, _) if let Some(bits) = constant() => {
                Some(of(0)?.wrapping_shl(bits as u32))
            }
            Op::Shuffle => of(1).filter(|&step| step == 0),
            op if op.is_pure() || matches!(op, Op::Load(_)) => {
                (0..instruction.operands.len()).all(|position| of(position) == Some(0)).then_some(0)
            }
            _ => None,
        }
    }
}
