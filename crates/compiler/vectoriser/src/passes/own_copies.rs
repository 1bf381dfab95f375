//! Gives gangs that go in step their own copies of a region, in which the gang's index is a constant. So is then
//! a mask such as `threadIdx.x < 4`, and perhaps every address in shared memory.

use std::collections::HashMap;

use super::clean;
use crate::analysis::shape::Shape;
use crate::analysis::shapes::{Shapes, View};
use crate::analysis::shared_words;
use crate::ir::{Function, Op, Type, Value};
use crate::{Program, Region};

/// The most instructions in all of a block's copies.
const MOST_INSTRUCTIONS: usize = 1500;
/// Values that are read more often than this do not stay in registers, and are best broadcast from memory.
const MOST_REUSE: usize = 3;
/// Each round of folding may decide more branches.
const ROUNDS: usize = 3;

/// Copies every region if shared memory can then stay in registers, and else those that only one gang runs.
pub fn run(program: &mut Program, gangs: usize, register_lanes: usize) {
    let busy: Vec<usize> = program.regions.iter().map(|region| program.busy_gangs(region, gangs)).collect();
    let all = in_registers(program, &busy, register_lanes);
    let lone = |(region, &busy): (&Region, &usize)| {
        (busy == 1).then(|| copy(program, region, 0)).into_iter().collect()
    };
    let copies = all.unwrap_or_else(|| program.regions.iter().zip(&busy).map(lone).collect());
    program.regions.iter_mut().zip(copies).for_each(|(region, copies)| region.copies = copies);
}

fn in_registers(program: &Program, busy: &[usize], register_lanes: usize) -> Option<Vec<Vec<Region>>> {
    let [loads, stores]: [usize; 2] = [0, 1].map(|kind| {
        let of_region =
            |(region, busy): (&Region, &usize)| busy * shared_words::traffic(region, program.gang)[kind];
        program.regions.iter().zip(busy).map(of_region).sum()
    });
    if !(1..=MOST_REUSE * stores).contains(&loads) {
        return None;
    }
    let (mut room, mut types) = (MOST_INSTRUCTIONS, HashMap::new());
    let mut one = |region: &Region, index: usize| {
        let mut copy = copy(program, region, index);
        room = room.checked_sub(copy.function.body().count())?;
        copy.words = shared_words::find(&copy, program.gang, register_lanes, &mut types)?;
        Some(copy)
    };
    let each = |(region, &busy): (&Region, &usize)| (0..busy).map(|index| one(region, index)).collect();
    program.regions.iter().zip(busy).map(each).collect()
}

fn copy(program: &Program, region: &Region, index: usize) -> Region {
    let mut function = region.function.clone();
    let (gang, number) =
        (function.floating(Op::Gang, Type::I32), function.constant(Type::I32, index as i128));
    function.rename(|value| if value == gang { number } else { value });
    let kept: Vec<Shape> = program.slots.iter().map(|slot| slot.shape.clone()).collect();
    for _ in 0..ROUNDS {
        let shapes = Shapes::of_gang(&function, program.gang, View::Careful, &kept);
        fold(&mut function, &shapes, program.gang.lanes);
        clean::everything(&mut function);
    }
    Region::new(function, region.after, program.gang, &program.slots)
}

fn fold(function: &mut Function, shapes: &Shapes, lanes: usize) {
    let mut replacements: HashMap<Value, Value> = HashMap::new();
    function.rewrite(|build, value| {
        let instruction = build.function[value].clone();
        let known = match instruction.op {
            Op::Any => shapes[instruction.operands[0]]
                .constant(Type::BOOL)
                .map(|mask| (0..lanes).any(|lane| mask.low_part(lane) & 1 == 1).into()),
            _ => shapes[value]
                .constant(instruction.ty)
                .filter(|own| own.is_uniform())
                .map(|own| own.low_part(0)),
        };
        let new = match known {
            _ if !instruction.op.is_pure() => return build.keep(value),
            Some(known) => build.function.constant(instruction.ty, known.into()),
            None => {
                let newest = |operand: &Value| *replacements.get(operand).unwrap_or(operand);
                build.push(
                    instruction.op,
                    instruction.ty,
                    &instruction.operands.iter().map(newest).collect::<Vec<_>>(),
                )
            }
        };
        replacements.insert(value, new);
    });
    clean::replace(function, &replacements);
}
