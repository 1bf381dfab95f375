//! Splits a varying address into a uniform base and a 32-bit index, where that is exact. Half as many
//! registers then hold it, and it is the form that gather instructions take.

use crate::analysis::linear::{Linear, add_up};
use crate::analysis::shape::Shape;
use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Builder, Cast, Function, Op, Space, Type, Value};

const MAX_SCALE_BITS: u32 = 3;
/// An index that is short of so many bytes still cannot wrap.
const MOST_OFFSET: u64 = 1 << 24;

struct Indexed {
    base: Value,
    index: Value,
    scale: u32,
}

/// An address that is regular in the `hopeful` view stays whole, to keep its shape.
pub fn run(function: &mut Function, careful: &Shapes, hopeful: &Shapes) {
    function.rewrite(|build, value| {
        if let Some(access) = build.function[value].op.access()
            && let address = build.function[value].operands[0]
            && hopeful[address] == Shape::Varying
            && let Some(split) = by_narrow_terms(build, careful, address).or_else(|| {
                (access.space != Space::Global).then(|| from_root(build, careful, address)).flatten()
            })
        {
            let instruction = &mut build.function[value];
            instruction.operands[..2].copy_from_slice(&[split.base, split.index]);
            instruction.op.access_mut().into_iter().for_each(|access| access.scale = split.scale);
        }
        build.keep(value);
    });
}

/// For an address whose varying terms are extended from so few bits that their sum cannot overflow.
fn by_narrow_terms(build: &mut Builder, shapes: &Shapes, address: Value) -> Option<Indexed> {
    let sum = Linear::of(build.function, address, |value| !shapes[value].is_uniform());
    let (uniform, varying): (Vec<_>, Vec<_>) =
        sum.terms.into_iter().partition(|&(term, _)| shapes[term].is_uniform());
    let scale = common_scale(varying.iter().map(|&(_, factor)| factor));
    let narrow = |&(term, factor): &(Value, i64)| match build.function[term].op {
        Op::Cast(cast) => {
            Some((build.function[term].operands[0], cast != Cast::Extend { signed: false }, factor / scale))
        }
        _ => None,
    };
    let narrow: Vec<(Value, bool, i64)> = varying.iter().map(narrow).collect::<Option<_>>()?;
    let (index, constant) = match *narrow {
        [(term, true, 1)] if build.ty(term) == Type::I32 => (term, sum.constant),
        [(term, false, 1)] if build.ty(term) == Type::I32 => {
            (build.with_constant(Binary::Xor, term, i32::MIN.into()), sum.constant.wrapping_add(scale << 31))
        }
        _ => {
            let reach = |&(term, _, factor): &(Value, bool, i64)| {
                u128::from(factor.unsigned_abs()) << build.ty(term).bits().min(32)
            };
            if narrow.iter().map(reach).sum::<u128>() >= 1 << 31 {
                return None;
            }
            let terms = varying.iter().map(|&(term, factor)| (term, factor / scale));
            (add_up(build, Type::I32, terms, 0), sum.constant)
        }
    };
    Some(Indexed { base: add_up(build, Type::I64, uniform, constant), index, scale: scale as u32 })
}

/// For an address in a shared or private array, which is never far from the array's start.
fn from_root(build: &mut Builder, shapes: &Shapes, address: Value) -> Option<Indexed> {
    let mut sum = Linear::of(build.function, address, |_| true);
    let is_root = |term: Value| {
        matches!(
            build.function[term].op,
            Op::PrivateArray(_) | Op::External { space: Some(Space::Shared), .. }
        )
    };
    let (&base, _) = sum.terms.iter().find(|&(&term, &factor)| factor == 1 && is_root(term))?;
    sum.terms.remove(&base);
    // Kept out of the index, a field's offset leaves the same index to the other fields.
    let offset =
        if sum.constant.unsigned_abs() < MOST_OFFSET { std::mem::take(&mut sum.constant) } else { 0 };
    let base = build.with_constant(Binary::Add, base, offset.into());
    let scale = common_scale(sum.terms.values().copied().chain([sum.constant]));
    let mut terms: Vec<_> = sum.terms.into_iter().map(|(term, factor)| (term, factor / scale)).collect();
    terms.sort_by_key(|&(term, _)| (!shapes[term].is_uniform(), shapes[term].exact().is_none()));
    Some(Indexed { base, index: add_up(build, Type::I32, terms, sum.constant / scale), scale: scale as u32 })
}

fn common_scale(factors: impl Iterator<Item = i64>) -> i64 {
    1 << factors.map(i64::trailing_zeros).fold(MAX_SCALE_BITS, u32::min)
}
