//! Accesses neighbouring bytes and halves as one word. Taking a vector of words apart costs two shifts
//! a field, where picking out every fourth byte costs several shuffles, and only words can be gathered.

use std::collections::{HashMap, HashSet};

use crate::Gang;
use crate::analysis::records;
use crate::analysis::shape::Regular;
use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Builder, Function, Op, Space, Type, Value};

const WORD_BYTES: u32 = 4;

pub fn run(function: &mut Function, shapes: &Shapes, gang: Gang) {
    for block in function.blocks() {
        let is_narrow = |access: Value| {
            let (field, ty) = (&function[access], function.accessed_type(access));
            // Neighbouring lanes of a stencil share their fields, and each field is a plain vector.
            // Those of three-field pixels are shuffled out of vectors.
            let apart = |shape: &Regular| {
                shape.stride(gang) > ty.bytes().into() && shape.stride(gang) != (3 * ty.bytes()).into()
            };
            matches!(ty, Type::Int(8 | 16))
                && shapes[field.operands[0]].regular().is_none_or(apart)
                && field.op.access().is_some_and(|access| access.space != Space::Private)
        };
        let found = records::find(function, block, is_narrow).into_iter();
        let found: HashMap<Value, Vec<Value>> = found.map(|record| (record.anchor, record.fields)).collect();
        let moved: HashSet<Value> = found.values().flatten().copied().collect();
        for value in std::mem::take(&mut function[block].body) {
            let mut build = Builder { location: function[value].location, function, block };
            match found.get(&value) {
                Some(fields) => merge(&mut build, value, fields),
                None if moved.contains(&value) => {}
                None => build.keep(value),
            }
        }
    }
}

fn merge(build: &mut Builder, anchor: Value, fields: &[Value]) {
    let (ty, original) = (build.function.accessed_type(anchor), build.function[anchor].clone());
    let anchor_position = fields.iter().position(|&field| field == anchor).expect("the anchor is a field");
    let mut first = 0;
    while first < fields.len() {
        let count = ((WORD_BYTES / ty.bytes()) as usize).min(1 << (fields.len() - first).ilog2());
        let word_type = Type::Int(ty.bits() * count as u32);
        let distance = (first as i128 - anchor_position as i128) * i128::from(ty.bytes());
        let address = build.with_constant(Binary::Add, original.operands[0], distance);
        let placed = fields[first..first + count].iter().copied().zip((0..).step_by(ty.bits() as usize));
        if let Op::Load(_) = original.op {
            let word = build.push(original.op, word_type, &[address, original.operands[1]]);
            for (field, start) in placed {
                let shifted = build.with_constant(Binary::Shr { signed: false }, word, start);
                let part = build.resize(shifted, ty, false);
                (build.function[field].op, build.function[field].operands) = (Op::Copy, vec![part]);
                build.keep(field);
            }
        } else {
            let zero = build.function.constant(word_type, 0);
            let word = placed.fold(zero, |word, (field, start)| {
                let wide = build.resize(build.function[field].operands[2], word_type, false);
                let shifted = build.with_constant(Binary::Shl, wide, start);
                build.binary(Binary::Or, word, shifted)
            });
            build.push(original.op, Type::Void, &[address, original.operands[1], word]);
        }
        first += count;
    }
}
